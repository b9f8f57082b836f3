"""What only the host may change: the table's settings, and how a rematch differs from the game before it."""

from dataclasses import replace

from barnful.rules import STANDARD_DECK, Malformed
from barnful.table.entries import Opened
from barnful.table.growing import grown_seats
from barnful.table.ledger import Ledger
from barnful.table.messages import PlanCommand, RematchCommand, SettingsCommand
from barnful.table.moving_goal import level_of
from barnful.table.opening import at_level, with_deck
from barnful.table.refusal import Refusal
from barnful.table.seats import Settings


def rematch(ledger: Ledger, key: str, command: RematchCommand, plan: PlanCommand | None = None) -> Opened:
    """The host's plan counts unless the command has options of its own, which only the host may give."""
    if command == RematchCommand(command.seq):
        return next_game(ledger, plan or command)
    check_host(ledger, key)
    return next_game(ledger, command)


def next_game(ledger: Ledger, command: RematchCommand | PlanCommand) -> Opened:
    """The same players again, with the next seat starting. After a lesson comes a real game."""
    setup, seats, starts = ledger.game.setup, grown_seats(ledger), command.head_starts_ms
    deck = STANDARD_DECK if ledger.settings.lesson else ledger.whole_deck or setup.deck
    short = ledger.whole_deck is not None if command.short is None else command.short
    setup = replace(
        setup,
        first=(setup.first + 1) % setup.players,
        free_take=setup.free_take if command.free_take is None else command.free_take,
    )
    if starts is not None:
        if len(starts) != len(seats):
            raise Malformed("head_starts_ms has one number for each seat")
        seats = tuple(replace(seat, head_start_ms=ms) for seat, ms in zip(seats, starts, strict=True))
    settings = replace(changed_settings(ledger.settings, command), lesson=False)
    level = command.level
    if level is None and not ledger.settings.lesson:
        level = level_of(ledger)  # The goal stays as hard, even with another deck.
    setup = with_deck(setup, deck, short)
    setup = setup if level is None else at_level(setup, level)
    return Opened(setup, seats, ledger.host, settings, deck if short else None, level)


def changed_settings(settings: Settings, command: SettingsCommand | RematchCommand | PlanCommand) -> Settings:
    return replace(
        settings,
        hints=settings.hints if command.hints is None else command.hints,
        look_ms=settings.look_ms if command.look_ms is None else command.look_ms,
        tempo=settings.tempo if command.tempo is None else command.tempo,
    )


def check_host(ledger: Ledger, key: str) -> None:
    if key != ledger.host:
        raise Refusal("forbidden", "only the host can do that")
