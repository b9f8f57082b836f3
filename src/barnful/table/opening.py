"""From a request for a table to the first entry of its log."""

from dataclasses import replace
from random import Random

from barnful import files
from barnful.rules import PARAMETER_NAMES, Deck, Malformed, Setup, short_deck
from barnful.table import lessons
from barnful.table.entries import Opened
from barnful.table.growing import starting_skill
from barnful.table.messages import NewSeat, NewTable
from barnful.table.refusal import Refusal
from barnful.table.seats import Picture, Seat, Settings, deal_pictures, seat_name


def new_table_id(rng: Random) -> str:
    return f"{rng.getrandbits(96):024x}"


def opening(wish: NewTable, host: str, default_deck: Deck) -> Opened:
    """A new table's first entry. Raises Malformed for nonsense, and a Refusal if the deck is too small."""
    deck = default_deck if wish.deck is None else files.deck_from_json(wish.deck)
    if wish.lesson:
        _check_lesson(wish)
        deck = lessons.deck(wish.mode)
    setup = with_deck(Setup(len(wish.seats), wish.mode, wish.first, wish.free_take), deck, wish.short)
    wished = {name: value for name in PARAMETER_NAMES if (value := getattr(wish, name)) is not None}
    if wished and wish.level is not None:
        raise Malformed(f"give {' and '.join(wished)} or level, not both")
    setup = replace(setup, parameters=wished) if wish.level is None else at_level(setup, wish.level)
    pictures = deal_pictures([seat.picture for seat in wish.seats])
    seats = tuple(_seat(seat, picture, host) for seat, picture in zip(wish.seats, pictures, strict=True))
    settings = Settings(wish.look_ms, wish.pace, wish.hints, wish.lesson, wish.tempo)
    return Opened(setup, seats, host, settings, deck if wish.short else None, wish.level)


def with_deck(setup: Setup, whole: Deck, short: bool) -> Setup:
    """The set-up with another deck, and with that deck's default goal."""
    deck = short_deck(whole) if short else whole
    try:
        return replace(setup, deck=deck, parameters={})
    except Malformed as error:  # Only the deck has changed, so it must have too little.
        halved = f"; a short game uses about half of these {len(whole)}" if short else ""
        raise Refusal("malformed", f"{error}{halved}", "small_deck") from None


def at_level(setup: Setup, level: float) -> Setup:
    """The set-up with a goal that is so hard, from 0 to 1."""
    return replace(setup, parameters=setup.variant.goal.parameters_at(level, setup.deck))


def _seat(wish: NewSeat, picture: Picture, host: str) -> Seat:
    if wish.remote and wish.bot is not None:
        raise Malformed("a seat is a bot or remote, not both")
    holder = None if wish.remote or wish.bot is not None else host
    skill = starting_skill(wish.bot, wish.skill)
    return Seat(
        picture,
        seat_name(wish.name),
        wish.bot,
        holder,
        wish.head_start_ms,
        skill=skill,
        games=wish.games,
        person=wish.person,
    )


def _check_lesson(wish: NewTable) -> None:
    if [seat.bot is None for seat in wish.seats] != [True, False] or wish.first != lessons.LEARNER:
        raise Malformed("a lesson has two seats: a person, who starts, and a bot")
    if wish.deck is not None or wish.short:
        raise Malformed("a lesson brings its own deck")
