"""A person's turn in the terminal. All that is shown here comes from a view."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from string import ascii_lowercase

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from barnful.rules import ANIMALS, STALLS, Card, Choice, Game, IllegalMove, Malformed, Play, View

_CARD_AND_STALL = re.compile(r"(\D*[^\d\s,])[\s,]*([0-9]{1,9})")


def show(console: Console, view: View, names: Sequence[str]) -> None:
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, view.scores, strict=True))
    show_rows(console, view)
    console.print(f"Pile: {view.left}. Cards won: {scores}")


def show_rows(console: Console, view: Game) -> None:
    heads = ("row", "last card") if view.variant.matches else ANIMALS
    table = Table("stall", *heads, "cards", box=box.ROUNDED)
    for stall, row in enumerate(view.rows, 1):
        count = Text(str(len(row.cards)))
        if view.variant.matches:
            places = [Text(" ".join(row.cards[:-1]), "dim"), Text("".join(row.cards[-1:]), "green")]
            count += Text(" (full)" * (not row.room), "red")
        else:
            places = [Text("-", "dim") if each in row.missing else Text(each, "green") for each in ANIMALS]
        table.add_row(str(stall), *places, count)
    console.print(table)


def ask(console: Console, view: View, names: Sequence[str], name: str) -> Choice:
    show(console, view, names)
    return (_ask_for_a_stall if view.card else _ask_for_a_play)(console, view, name)


@contextmanager
def in_private(console: Console, name: str) -> Iterator[None]:
    """Show a turn on the terminal's second screen. That has no scrollback in which to find the hand."""
    console.input(Text(f"Pass the keyboard to {name}, then press Enter. ", "bold"))
    with console.screen(hide_cursor=False):
        try:
            yield
        finally:
            console.clear()  # Not every terminal has a second screen.


def _ask_for_a_stall(console: Console, view: View, name: str) -> int:
    while True:
        answer = console.input(Text(f"{name}, your card is {view.card}. Which stall? ", "bold")).strip()
        if answer not in map(str, STALLS):
            console.print("Please type 1, 2, 3 or 4.", style="yellow")
            continue
        try:
            view.place(int(answer))
        except IllegalMove as error:
            console.print(f"Not there: {error}.", style="yellow")
        else:
            return int(answer)


def _ask_for_a_play(console: Console, view: View, name: str) -> Play:
    hand = dict(zip(ascii_lowercase, view.hand, strict=False))
    console.print(f"{name}, your hand:")
    for letter, card in hand.items():
        options = [option for option in view.options if option.card == card]
        offers = (f"{each.stall} (takes {each.take})" if each.take else str(each.stall) for each in options)
        console.print(f"  {letter}) {card}: stall {', '.join(offers)}")
    example = f"a{view.plays[hand['a']][0]}"
    while True:
        answer = console.input(Text(f"Which card and stall, such as {example}? ", "bold"))
        try:
            return _read_play(answer, view, hand)
        except Malformed as error:
            console.print(f"Not understood: {error}.", style="yellow")
        except IllegalMove as error:
            console.print(f"Not allowed: {error}.", style="yellow")


def _read_play(answer: str, view: View, hand: dict[str, Card]) -> Play:
    if not (typed := _CARD_AND_STALL.fullmatch(answer.strip().casefold())):
        raise Malformed("type a card's letter or name, and then a stall from 1 to 4")
    which, stall = typed[1], int(typed[2])
    if len(which) == 1 and which not in hand:
        raise Malformed(f"your cards have the letters {', '.join(hand)}")
    card = hand.get(which) or Card(which)
    if card not in view.hand:
        raise IllegalMove(f"you hold no {card}")
    view.play_card(card, stall)
    return Play(card, stall)
