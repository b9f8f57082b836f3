"""The rules of a puzzle once more, on plain sets and with nothing of the source, to try every way."""

from fractions import Fraction

SIX = {"pony", "goat", "rabbit", "duck", "chicken", "mouse"}


def animals(*cards):
    return {animal for card in cards for animal in card.split("+")}


def rows_of(puzzle):
    return [animals(*cards) for cards in puzzle.stalls]


def allowed(rows, card):
    return [at for at in range(4) if animals(card) - rows[at]] or list(range(4))


def ways(rows, cards, choose=allowed):
    """Every way to place the cards: its stalls, the barns that it fills, and its chance."""
    if not cards:
        yield (), 0, Fraction(1)
        return
    choices = choose(rows, cards[0])
    for at in choices:
        row = rows[at] | animals(cards[0])
        after = [*rows[:at], set() if row == SIX else row, *rows[at + 1 :]]
        for stalls, barns, chance in ways(after, cards[1:], choose):
            yield (at + 1, *stalls), barns + (row == SIX), chance / len(choices)


def habit(best):
    def choose(rows, card):
        sizes = {at: len(rows[at] | animals(card)) for at in allowed(rows, card)}
        return [at for at in sizes if sizes[at] == best(sizes.values())]

    return choose
