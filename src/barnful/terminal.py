"""Text for people at a terminal."""

from collections.abc import Sequence

from barnful.rules import Game, in_order


def printable(text: object) -> str:
    """Users' text with anything that could steer a terminal spelt out."""
    text = str(text)
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def columns(rows: Sequence[Sequence[str]], text: Sequence[int]) -> str:
    """A table with numbers aligned right and the `text` columns left. Rich's would cut names in a pipe."""
    from rich.cells import cell_len  # Imported late, because most commands print no columns.

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        room = " " * (widths[column] - cell_len(cell))
        return cell + room if column in text else room + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)


def cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"


def describe(game: Game, names: Sequence[str] = ()) -> str:
    """The stalls, the scores and what comes next, as plain lines. Of a view, only the hands that it shows."""
    names = [printable(name) for name in names] or [f"seat {seat}" for seat in range(game.players)]
    lines = []
    for stall, row in enumerate(game.rows, 1):
        note = cards(len(row.cards)) if game.variant.matches else f"lacks {', '.join(in_order(row.missing))}"
        lines.append(
            f"Stall {stall}: {_laid_out(row.cards)}  ({note})" if row.cards else f"Stall {stall}: empty"
        )
    if any(sizes := game.hand_sizes):
        held = (_laid_out(sorted(hand)) or cards(size) for hand, size in zip(game.hands, sizes, strict=True))
        lines.append("In hand: " + ", ".join(f"{n} {hand}" for n, hand in zip(names, held, strict=True)))
    lines.append(
        "Cards won: " + ", ".join(f"{n} {score}" for n, score in zip(names, game.scores, strict=True))
    )
    if progress := game.variant.goal.describe(game):
        lines.append(progress)
    lines.append(f"Pile: {game.left}" + (f", set aside: {game.set_aside}" if game.set_aside else ""))
    return "\n".join([*lines, status(game, names)])


def status(game: Game, names: Sequence[str]) -> str:
    if game.turn is None:
        why = (
            "Finished early. "
            if game.finished
            else ""
            if game.winners
            else game.variant.goal.describe_loss(game)
        )
        winners = " and ".join(names[seat] for seat in game.winners) or "Nobody"
        return f"{why}{winners} {'win' if len(game.winners) > 1 else 'wins'}."
    if game.hands:
        return f"{names[game.turn]} plays a card{' after the deal' * (game.phase == 'deal')}."
    if game.phase == "grab":
        return f"{names[game.turn]} has revealed {game.card}; everybody may grab."
    return f"{names[game.turn]} " + (f"places {game.card}." if game.card else "reveals the next card.")


def _laid_out(row: Sequence[str]) -> str:
    return " ".join(f"[{card}]" for card in row)
