"""A puzzle in the terminal."""

from rich.console import Console
from rich.text import Text

from barnful.cli.terminal_turn import show_rows
from barnful.puzzles import Puzzle
from barnful.puzzles.hints import hint
from barnful.rules import STALLS, Game, IllegalMove

_WAYS = "(b)ack, (a)gain, (h)int or (q)uit"
_WORDS = ("back", "again", "hint", "quit")


def play(puzzle: Puzzle, command: str) -> None:
    """Ask for placings until the puzzle is solved or given up. `command` brings the same puzzle again."""
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    aim = f"fill {puzzle.barns} barn{'s' * (puzzle.barns > 1)}" if puzzle.barns else "fill no barn"
    console.print(f"Level {puzzle.level}: place every card, and {aim}.", style="bold")
    placings: list[int] | None = []
    try:
        while placings is not None and not (game := puzzle.game(placings)).winners:
            _show(console, game, puzzle.cards[len(placings) :])
            placings = _ask(console, puzzle, placings, game)
    except EOFError:
        placings = None
    except KeyboardInterrupt:
        console.print(f"\nThe same puzzle again: {command}")
        raise SystemExit(130) from None
    if placings is None:
        console.print(f"The same puzzle again: {command}")
    else:
        console.print("Solved!", style="bold green")


def _show(console: Console, game: Game, coming: tuple[str, ...]) -> None:
    show_rows(console, game)
    goal = game.variant.goal
    if game.over:
        console.print(goal.describe_loss(game).strip(), style="yellow")
    else:
        console.print(f"{goal.describe(game)}. To come: {' '.join(f'[{card}]' for card in coming)}")


def _ask(console: Console, puzzle: Puzzle, placings: list[int], game: Game) -> list[int] | None:
    """The placings after her next answer that changes them, or None if she quits."""
    question = f"Type {_WAYS}: " if game.over else f"Which stall for {game.card}, or {_WAYS}? "
    while True:
        answer = console.input(Text(question, "bold")).strip().casefold()
        match next((word for word in _WORDS if answer in (word, word[0])), answer):
            case "back":
                return placings[:-1]
            case "again":
                return []
            case "quit":
                return None
            case "hint":
                console.print(_hint_words(puzzle, placings))
            case _ if answer in map(str, STALLS) and not game.over:
                try:
                    game.place(int(answer))
                except IllegalMove as error:
                    console.print(f"Not there: {error}.", style="yellow")
                else:
                    return [*placings, int(answer)]
            case _:
                console.print(
                    f"Please type {'' if game.over else '1, 2, 3, 4, '}b, a, h or q.", style="yellow"
                )


def _hint_words(puzzle: Puzzle, placings: list[int]) -> str:
    given = hint(puzzle, placings)
    later = " and ".join(f"[{puzzle.cards[len(placings) + at]}]" for at in given.joining)
    match given.reason:
        case "back":
            return "The goal is out of reach from here. Take a card back."
        case "fills":
            return f"Stall {given.stall}: " + (f"{later} can then fill it." if later else "that fills it.")
        case "spares":
            return f"Stall {given.stall}: this card is not needed, and {later} can fill stall {given.barn}."
        case "trap" if later:
            return (
                f"Stall {given.stall}: after stall {given.tempting}, {later} would fill stall {given.barn}."
            )
        case "trap":
            return f"Stall {given.stall}: stall {given.tempting} would be full."
        case "any":
            return f"Stall {given.stall} will do, and so will any other that takes the card."
