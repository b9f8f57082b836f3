"""How hard a group's next goal is, where all play together. It moves so that they win three games in four."""

from barnful.table.ledger import Ledger

FIRST_LEVEL = 0.6
# A loss takes back what three wins have added, so the level rests where three games in four are won.
_AFTER_A_WIN, _AFTER_A_LOSS = 0.0225, -0.0675


def level_after(level: float, has_won: bool) -> float:
    return round(min(max(level + (_AFTER_A_WIN if has_won else _AFTER_A_LOSS), 0.0), 1.0), 4)


def level_of(ledger: Ledger) -> float | None:
    """The level with which the table was opened, or else the one that its goal comes to."""
    return ledger.game.variant.goal.level(ledger.game.setup) if ledger.level is None else ledger.level


def next_level(ledger: Ledger) -> float | None:
    """The level for these people's next game. A lesson does not move it, nor a game that was ended early."""
    game = ledger.game
    if not game.over or game.finished or ledger.settings.lesson or (level := level_of(ledger)) is None:
        return None
    return level_after(level, bool(game.winners))
