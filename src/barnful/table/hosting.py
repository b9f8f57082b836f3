"""What only the host may change: the settings, and who sits where."""

from dataclasses import replace

from barnful import bots
from barnful.table.entries import Entry, Reseated
from barnful.table.ledger import Ledger
from barnful.table.messages import HandOverCommand, SettingsCommand
from barnful.table.refusal import Refusal


def hosting(ledger: Ledger, key: str, command: HandOverCommand | SettingsCommand) -> Entry:
    if key != ledger.host:
        raise Refusal("forbidden", "only the host can do that")
    if isinstance(command, SettingsCommand):
        settings = ledger.settings
        return replace(
            settings,
            hints=settings.hints if command.hints is None else command.hints,
            look_ms=settings.look_ms if command.look_ms is None else command.look_ms,
            tempo=settings.tempo if command.tempo is None else command.tempo,
        )
    holder = key if command.to == "host" else None
    bot = (command.bot or bots.DEFAULT) if command.to == "bot" else None
    return Reseated(command.seat, ledger.seat(command.seat).taken_by(holder=holder, bot=bot))
