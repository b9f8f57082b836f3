"""The guided games: a few cards in a set order, played on the real rules with a helpful partner.

The learner has seat 0 and may make any legal move. The partner builds on the fullest row and leaves the
filling to her, so most cards teach their rule wherever she has put the earlier ones. `topics.py` sees to it
that the owl tells the truth when they do not.
"""

from collections import Counter
from typing import Literal, NamedTuple, cast

from barnful.rules import Card, Deck, Game, Mode, Option, dodging_stalls
from barnful.table.round import is_worth_a_look

Topic = Literal[
    "first", "turns", "fits", "only_new", "mixed", "one_is_enough", "anywhere", "almost", "fill", "most",
    "fewest", "danger", "dodge", "forced", "must_take",
    "look", "grab", "grab_any_time", "several", "left_over", "wrong_grab", "penalty",
    "choose", "refill", "secret", "last_cards", "find_filler", "hold_back", "costly", "took_full",
    "last_card", "one_shared", "not_last", "fifth", "sixth", "no_match", "took_sixth", "took_row",
    "barns", "lantern", "for_all",
]  # fmt: skip


class Line(NamedTuple):
    card: str
    topic: Topic | None = None  # What the card is there to teach.
    partner: Literal["blunders", "is_slower"] | None = None  # A grab to show, if the position allows it.


_SCRIPTS: dict[Mode, tuple[Line, ...]] = {
    "classic": (
        Line("goat", "first"),
        Line("pony+rabbit", "mixed"),
        Line("pony", "only_new"),
        Line("pony", "turns"),
        Line("goat+rabbit+duck", "one_is_enough"),
        Line("pony", "fits"),
        Line("pony", "anywhere"),
        Line("chicken", "almost"),
        Line("mouse", "fill"),
        Line("goat", "most"),
    ),
    "avoid": (
        Line("goat+rabbit+duck", "fewest"),
        Line("pony+chicken", "mixed"),
        Line("duck+mouse", "danger"),
        Line("mouse", "dodge"),
        Line("duck", "only_new"),
        Line("duck", "turns"),
        Line("duck", "anywhere"),
        Line("duck+chicken", "one_is_enough"),
        Line("mouse", "danger"),
        Line("mouse", "forced"),
    ),
    "race": (
        Line("goat+rabbit+duck", "first"),
        Line("pony+duck+mouse", "one_is_enough"),
        Line("chicken", "grab"),
        Line("pony+goat+duck", "mixed"),
        Line("pony+goat+duck", "turns"),
        Line("duck", "only_new"),
        Line("duck", "fits"),
        Line("duck", "anywhere"),
        Line("pony", "most"),
        Line("rabbit+chicken+mouse", "several"),
        Line("pony", "look", "blunders"),
        Line("goat", "grab_any_time", "is_slower"),
    ),
    # With hands the cards are dealt in this order, and played in it by a learner who follows the finger.
    # In `hand`, her duck and mouse fit nowhere. Even playing at random, she nearly always fills one.
    "hand": (
        Line("duck+chicken", "mixed"),
        Line("pony+duck+mouse"),
        Line("goat", "fits"),
        *map(Line, ("pony+duck+mouse", "pony+duck+mouse", "pony+chicken", "chicken", "pony+duck+mouse")),
        *map(Line, ("duck+mouse", "duck+mouse", "goat+rabbit+duck", "goat")),
        Line("pony+chicken", "one_is_enough"),
        Line("pony+duck+mouse"),
    ),
    "hand_avoid": (
        Line("goat+rabbit", "mixed"),
        Line("pony+chicken"),
        Line("goat", "only_new"),
        Line("duck"),
        Line("mouse"),
        Line("rabbit"),
        Line("goat+duck", "one_is_enough"),
        Line("mouse"),
        Line("chicken"),
        Line("pony"),
    ),
    "match": (
        *map(Line, ("pony", "goat", "rabbit", "duck")),  # These start the rows.
        *map(Line, ("pony", "pony+chicken", "goat+duck", "chicken", "pony+rabbit")),
        *map(Line, ("chicken", "duck+chicken", "chicken", "mouse", "mouse")),
    ),
    # She fills the first and the third barn, and her partner the second. The last four cards are spare.
    "together": (
        Line("goat+rabbit+duck", "barns"),
        Line("pony+chicken", "mixed"),
        Line("mouse", "lantern"),
        Line("pony+goat+duck", "turns"),
        Line("goat", "only_new"),
        Line("rabbit+chicken+mouse", "for_all"),
        Line("pony+duck+mouse", "mixed"),
        Line("chicken", "almost"),
        Line("rabbit", "lantern"),
        *map(Line, ("pony+goat+duck", "rabbit+chicken+mouse") * 2),
    ),
}
_DECKS = {mode: Deck.from_counts(Counter(line.card for line in lines)) for mode, lines in _SCRIPTS.items()}
LEARNER, PARTNER = 0, 1


def deck(mode: Mode) -> Deck:
    return _DECKS[mode]


def _line(game: Game, number: int) -> Line | None:
    """The script's line for the card with this number. A lesson that was saved with other cards has none."""
    return _SCRIPTS[game.mode][number - 1] if game.setup.deck == deck(game.mode) else None


def open_line(game: Game) -> Line | None:
    return _line(game, game.card_no)


def line_to_play(game: Game, card: Card) -> Line | None:
    """This turn's line, if that is the card that the learner has chosen."""
    line = _line(game, game.variant.row_starters + game.card_no + 1)
    return line if line and line.card == card else None


def next_card(game: Game) -> Card:
    line = _line(game, len(game.setup.deck) - game.left + 1)
    return Card(line.card) if line and line.card in game.unseen.cards else game.unseen.cards[-1]


def filled_stalls(game: Game) -> list[int]:
    """The stalls that the open card fills, the longest row first."""
    options = sorted(game.options_for(cast(Card, game.card)), key=lambda option: -option.take)
    return [option.stall for option in options if option.take]


def stall_to_grab(game: Game) -> int | None:
    return next(iter(filled_stalls(game)), None) if game.phase == "grab" else None


def option_to_use(game: Game) -> Option:
    """Where the lesson wants the open card: on the fullest row. A rival leaves the filling to her."""
    card = cast(Card, game.card)
    options = game.options_for(card)
    is_for_her = game.turn == LEARNER or game.variant.goal.is_shared
    if is_for_her and game.variant.card_worth > 0 and (filled := filled_stalls(game)):
        return options[filled[0] - 1]
    return options[min(dodging_stalls(game.rows, card), key=lambda stall: game.row(stall).room) - 1]


def stall_to_share(game: Game, taken: int | None = None) -> int | None:
    """The stall that the partner grabs when several are full.

    It does so only on its own turn. On the learner's, she might place the card before it has grabbed.
    """
    filled = filled_stalls(game)
    if game.phase != "grab" or game.turn != PARTNER or len(filled) < 2:
        return None
    return [stall for stall in filled if stall != taken][-1]


def stall_to_blunder(game: Game) -> int | None:
    """The partner's wrong grab: only in a looking time, when it has a card to pay and spoils no right one."""
    line = open_line(game)
    is_due = line and line.partner == "blunders" and is_worth_a_look(game)
    if not is_due or not game.scores[PARTNER] or filled_stalls(game):
        return None
    return option_to_use(game).stall


def stall_to_follow(game: Game, grabbed: int) -> int | None:
    """What the partner grabs just after the learner has grabbed."""
    line = open_line(game)
    is_slower = line and line.partner == "is_slower" and grabbed in filled_stalls(game)
    return stall_to_share(game, grabbed) or (grabbed if is_slower else None)
