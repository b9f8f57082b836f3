"""`classic`, `avoid`, `together` and the four simple bots, compiled by Numba: a copy of the rules, for speed.

Some hundred games, the lanes, are played side by side. Each step is a short loop over all lanes that
has no branch (a conditional between two ready values is none), so the compiler turns it into vector
instructions. Numba widens all arithmetic to 64 bits, and the casts narrow it again: without them, an
instruction serves an eighth of the lanes.

All compiled code stands in this file, and whatever other modules decide comes in as an argument,
because Numba's cache notices changes to this file alone.
"""

from collections.abc import Sequence
from hashlib import shake_128
from typing import Any, TypeVar, cast

import numpy as np
from numba import from_dtype, njit, types
from numpy import float64, int16, uint8, uint16, uint32, uint64
from numpy.typing import NDArray

from barnful.bots.partner import PER_EMPTY_PLACE
from barnful.bots.simple import GENTLE_NOTICES
from barnful.lab.winners import ScoresAndWins, best_scores
from barnful.rules import ANIMALS, AVOID, CLASSIC, TOGETHER, Card, Setup
from barnful.rules.together import BARNS

SUPPORTED = (CLASSIC, AVOID, TOGETHER)
RANDOM, GENTLE, GREEDY, CAREFUL, HELPFUL = range(5)
# How each bot plays against the others, and how it plays where all have one goal.
AS_RIVAL = {"random": RANDOM, "gentle": GENTLE, "greedy": GREEDY, "careful": CAREFUL}
AS_PARTNER = {"random": RANDOM, "gentle": GREEDY, "greedy": GREEDY, "careful": HELPFUL}
BOTS = tuple(AS_RIVAL)

LANES = 512
STALLS, SEATS, SPECIES, KINDS = 4, 5, 6, 63
FULL = 0b111111  # A card or a row is one bit per animal.
DIE = 12  # Faces of the die that breaks ties: they divide evenly among one to four stalls.
NO_FIT = 255  # More cards than any row can hold.
CACHE_LINE = 64

# One record, so that the compiler knows every offset and sees that no two arrays overlap.
# No count exceeds a deck's 200 cards, and no worth 101 * 100: cards in a row times cards in the pile.
TABLE = np.dtype(
    [
        ("card_stream", uint32, (4, LANES)),
        ("luck_stream", uint32, (4, LANES)),
        ("depth", uint8, LANES),  # Where in the sorted pile the next card lies.
        ("die", uint8, LANES),
        ("notices", uint8, LANES),
        ("card", uint8, LANES),
        ("animals", uint8, (STALLS, LANES)),
        ("length", uint8, (STALLS, LANES)),
        ("choices", uint8, (STALLS, LANES)),  # Masks: the stalls that the rules, and then the bot, leave.
        ("worth", int16, (STALLS, LANES)),
        ("taken", uint8, LANES),
        ("score", uint8, (SEATS, LANES)),
        ("replies", uint8, (2, STALLS, LANES)),  # The next player's take, without and with our card.
        ("unseen", uint8, (KINDS, LANES)),
        ("rows_to_fill", uint8, LANES),  # How many more a shared goal needs. At 0 the lane's game is won.
        ("supply", uint8, (SPECIES, LANES)),  # How many of each animal can still help to fill a row.
        ("scarcest", uint8, LANES),
        ("empty_places", uint8, (STALLS, LANES)),
        ("cost", float64, (STALLS, LANES)),
    ]
)
Table = Any
Bytes = NDArray[uint8]
F = TypeVar("F")


def _step(function: F) -> F:
    """Compile for use inside the kernel only. Leaving out the ways in from Python saves compile time."""
    options: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(F, njit(**options)(function))


@_step
def _mask(condition: Any) -> uint8:
    """All bits or none, so that `value & _mask(condition)` stands for an `if`."""
    return uint8(-uint8(condition))


@_step
def _roll(stream: NDArray[uint32], g: int) -> uint32:
    """The lane's next 32 random bits, by xoshiro128+."""
    a, b, c, d = stream[0, g], stream[1, g], stream[2, g], stream[3, g]
    bits, c, d = uint32(a + d), uint32(c ^ a), uint32(d ^ b)
    stream[0, g], stream[1, g], stream[2, g], stream[3, g] = a ^ d, b ^ c, c ^ b << 9, d << 11 | d >> 21
    return bits


@_step
def _reveal(t: Table, kinds: Bytes, left: int) -> None:
    """Draw one of the cards left. Counting through the kinds vectorises, and swapping cards would not."""
    for g in range(LANES):
        # With 24 bits, no card's chance is off by more than 1 part in 80,000.
        t.depth[g] = uint32((_roll(t.card_stream, g) >> 8) * uint8(left)) >> 24
        t.card[g] = 0
    for kind in range(min(len(kinds), KINDS)):  # The bound tells the compiler that nothing overlaps.
        animals = kinds[kind]
        for g in range(LANES):
            depth, count = t.depth[g], t.unseen[kind, g]
            found = _mask(depth < count)
            t.card[g] |= animals & found
            t.unseen[kind, g] = count - (found & 1)
            t.depth[g] = depth - count  # Once found, it wraps round to more than the rest of the pile.


@_step
def _roll_luck(t: Table, gentle_notices: uint16) -> None:
    for g in range(LANES):
        bits = _roll(t.luck_stream, g)
        t.die[g] = uint32((bits >> 16) * DIE) >> 16
        t.notices[g] = uint16(bits & 0x7FFF) < gentle_notices


@_step
def _fits(animals: uint8, card: uint8) -> Any:
    return uint8(animals | card) != animals


@_step
def _take(animals: uint8, length: uint8, card: uint8) -> uint8:
    return uint8((length + 1) & _mask(uint8(animals | card) == FULL))


@_step
def _allow_fitting(t: Table) -> None:
    for g in range(LANES):
        nowhere = True
        for s in range(STALLS):
            nowhere &= not _fits(t.animals[s, g], t.card[g])
        for s in range(STALLS):
            t.choices[s, g] = _mask(_fits(t.animals[s, g], t.card[g]) | nowhere)


@_step
def _keep_best(t: Table, sign: int) -> None:
    """Narrow the choices to those of the highest worth, or with a sign of -1 the lowest."""
    for g in range(LANES):
        best = worst = int16(-32768)
        for s in range(STALLS):
            worth = int16(t.worth[s, g] * int16(sign))
            best = max(best, worth if t.choices[s, g] else worst)
        for s in range(STALLS):
            t.choices[s, g] &= _mask(int16(t.worth[s, g] * int16(sign)) == best)


@_step
def _value_take(t: Table, weight: int) -> None:
    for s in range(STALLS):
        for g in range(LANES):
            t.worth[s, g] = _take(t.animals[s, g], t.length[s, g], t.card[g]) * int16(weight)


@_step
def _value_filling(t: Table, if_noticed: bool) -> None:
    """1 for filling a row, or for not filling one that `gentle` has overlooked."""
    for s in range(STALLS):
        for g in range(LANES):
            overlooked = if_noticed & (t.notices[g] == 0)
            t.worth[s, g] = (uint8(t.animals[s, g] | t.card[g]) == FULL) ^ overlooked


@_step
def _reply(animals: uint8, length: uint8, card: uint8, avoid: bool) -> uint8:
    """The next player's take from a row, turned so that they like the lowest number best."""
    take = _take(animals, length, card)
    dodge = take if _fits(animals, card) else uint8(NO_FIT)
    return dodge if avoid else uint8(NO_FIT - take)


@_step
def _value_advantage(t: Table, kinds: Bytes, left: int, avoid: bool) -> None:
    """Own take less the next player's expected one, times the pile's size."""
    _value_take(t, max(left, 1))
    for kind in range(min(len(kinds), KINDS)):
        card = kinds[kind]
        for s in range(STALLS):
            for g in range(LANES):
                animals, length = t.animals[s, g], t.length[s, g]
                t.replies[0, s, g] = _reply(animals, length, card, avoid)
                animals, length = _after(animals, length, t.card[g], _mask(True))
                t.replies[1, s, g] = _reply(animals, length, card, avoid)
        for g in range(LANES):
            count = t.unseen[kind, g]
            for s in range(STALLS):
                best = t.replies[1, s, g]
                for other in range(1, STALLS):
                    best = min(best, t.replies[0, (s + other) % STALLS, g])
                dodge = uint8(0) if best == NO_FIT else best
                t.worth[s, g] -= int16(count * (dodge if avoid else uint8(NO_FIT - best)))


@_step
def _count_supply(t: Table, kinds: Bytes) -> None:
    """Count each animal on the open card, in the rows and in the pile, and find the lowest count."""
    for animal in range(SPECIES):
        bit = uint8(1 << animal)
        for g in range(LANES):
            count = uint8(uint8(t.card[g] & bit) != 0)
            for s in range(STALLS):
                count = uint8(count + (uint8(t.animals[s, g] & bit) != 0))
            t.supply[animal, g] = count
        for kind in range(min(len(kinds), KINDS)):
            if kinds[kind] & bit:
                for g in range(LANES):
                    t.supply[animal, g] += t.unseen[kind, g]
    for g in range(LANES):
        scarcest = t.supply[0, g]
        for animal in range(1, SPECIES):
            scarcest = min(scarcest, t.supply[animal, g])
        t.scarcest[g] = scarcest


@_step
def _halved(times: uint8) -> Any:
    """0.5 ** times. It is written straight into a float's exponent, because a power does not vectorise."""
    return uint64((1023 - times) << 52).view(float64)


@_step
def _value_help(t: Table, kinds: Bytes, per_empty_place: float) -> None:
    """As `partner.helpfulness`. The costs are floats, so a stall's worth is how many others cost more."""
    _count_supply(t, kinds)
    for s in range(STALLS):
        for g in range(LANES):
            there, empty = uint8(t.animals[s, g] | t.card[g]), uint8(SPECIES)
            for animal in range(SPECIES):
                empty = uint8(empty - (uint8(there & 1 << animal) != 0))
            t.empty_places[s, g] = empty
    for g in range(LANES):
        for s in range(STALLS):
            wasted, waste = uint64(t.animals[s, g] & t.card[g]), 0.0
            for animal in range(SPECIES):
                weight = _halved(uint8(t.supply[animal, g] - t.scarcest[g]))
                waste += weight if wasted & uint64(1 << animal) else 0.0
            t.cost[s, g] = waste + per_empty_place * t.empty_places[s, g]
    for g in range(LANES):
        for s in range(STALLS):
            dearer = 0
            for other in range(STALLS):
                dearer += t.cost[other, g] > t.cost[s, g]
            t.worth[s, g] = dearer


@_step
def _choose(t: Table, bot: int, kinds: Bytes, left: int, card_worth: int, per_empty_place: float) -> None:
    avoid = card_worth < 0
    if bot == HELPFUL:
        _value_help(t, kinds, per_empty_place)
        _keep_best(t, 1)
    elif bot == GREEDY:
        _value_take(t, 1)
        _keep_best(t, card_worth)
    elif bot == GENTLE and not avoid:
        _value_filling(t, True)
        _keep_best(t, 1)
    elif bot != RANDOM:
        _value_advantage(t, kinds, left, avoid)
        _keep_best(t, card_worth if bot == CAREFUL else 1)


@_step
def _after(animals: uint8, length: uint8, card: uint8, here: uint8) -> tuple[uint8, uint8]:
    """A row after the card has been placed, here or elsewhere."""
    animals, length = uint8(animals | card & here), uint8(length + (here & 1))
    stays = _mask(animals != FULL)
    return uint8(animals & stays), uint8(length & stays)


@_step
def _place(t: Table) -> None:
    """Let the die pick one of the choices: the one at which die * choices, counted down, is below DIE."""
    for g in range(LANES):
        card, die, ticket, taken = t.card[g], t.die[g], uint8(0), uint8(0)
        for s in range(STALLS):
            ticket = uint8(ticket + (die & t.choices[s, g]))
        for s in range(STALLS):
            here = uint8(t.choices[s, g] & _mask(ticket < DIE))
            ticket = uint8(ticket - (DIE & t.choices[s, g]))  # Wraps round once it is used.
            taken = uint8(taken | _take(t.animals[s, g], t.length[s, g], card) & here)
            t.animals[s, g], t.length[s, g] = _after(t.animals[s, g], t.length[s, g], card, here)
        t.taken[g] = taken


@_step
def _count_toward_goal(t: Table) -> None:
    """A lane whose goal is reached plays on with the others, but its takes no longer count."""
    for g in range(LANES):
        t.taken[g] &= _mask(t.rows_to_fill[g] != 0)
        t.rows_to_fill[g] -= uint8(t.taken[g] != 0)


@_step
def _score(t: Table, seat: int) -> None:
    for g in range(LANES):
        t.score[seat, g] += t.taken[g]


@_step
def _fill(rows: Bytes, row: int, value: int) -> None:
    for g in range(LANES):
        rows[row, g] = value


def _play(
    table: Table,
    kinds: Bytes,
    counts: Bytes,
    bots: Bytes,
    first: int,
    card_worth: int,
    must_dodge: bool,
    rows_to_fill: int,  # 0 where each plays for itself.
    gentle_notices: uint16,
    per_empty_place: float,
    scores: Bytes,
    reached: NDArray[np.bool_],
    trace: Table,
) -> None:
    t, cards = table[0], int(counts.sum())
    for start in range(0, scores.shape[1], LANES):
        for s in range(STALLS):
            _fill(t.animals, s, 0)
            _fill(t.length, s, 0)
        for seat in range(SEATS):
            _fill(t.score, seat, 0)
        for kind in range(len(kinds)):
            _fill(t.unseen, kind, counts[kind])
        for g in range(LANES):
            t.rows_to_fill[g] = rows_to_fill
        for turn in range(cards):
            seat = (first + turn) % len(bots)
            _reveal(t, kinds, cards - turn)
            _roll_luck(t, gentle_notices)
            _allow_fitting(t)
            if must_dodge:
                _value_filling(t, False)
                _keep_best(t, -1)
            _choose(t, bots[seat], kinds, cards - turn - 1, card_worth, per_empty_place)
            _place(t)
            if rows_to_fill:
                _count_toward_goal(t)
            _score(t, seat)
            if turn < len(trace):
                trace[turn] = t
        for seat in range(len(bots)):
            finished = scores[seat, start : start + LANES]
            for g in range(len(finished)):
                finished[g] = t.score[seat, g]
        all_won = reached[start : start + LANES]
        for g in range(len(all_won)):
            all_won[g] = t.rows_to_fill[g] == 0


def _compile() -> Any:
    tables, row, whole, flag = from_dtype(TABLE)[::1], types.uint8[::1], types.intp, types.boolean
    rules, tuning = (whole, whole, flag, whole), (types.uint16, types.float64)
    signature = (tables, row, row, row, *rules, *tuning, types.uint8[:, ::1], flag[::1], tables)
    try:
        return njit(signature, nogil=True, cache=True)(_play)
    except Exception:  # No folder is writable, or the cache is damaged. Any other error comes again.
        return njit(signature, nogil=True)(_play)


_compiled_play = _compile()


def bits(card: Card) -> int:
    return sum(1 << ANIMALS.index(animal) for animal in card.animals)


def play(
    setup: Setup,
    bots: Sequence[str],
    games: int,
    card_seed: str,
    luck_seed: str,
    trace: Table | None = None,
) -> ScoresAndWins:
    """The scores and the winners, by seat and game. The order of the cards depends on `card_seed` alone.

    `trace`, an array of `TABLE`, receives the last lanes' state after each card.
    """
    setup.variant.check_among(SUPPORTED, "the kernel")
    memory = np.zeros(TABLE.itemsize + CACHE_LINE, uint8)
    table = memory[-memory.ctypes.data % CACHE_LINE :][: TABLE.itemsize].view(TABLE)
    for stream, seed in ("card_stream", card_seed), ("luck_stream", luck_seed):
        table[stream] = np.frombuffer(shake_128(seed.encode()).digest(16 * LANES), "<u4").reshape(4, LANES)
    counts, goal = setup.deck.counts(), setup.variant.goal
    ways = AS_PARTNER if goal.is_shared else AS_RIVAL
    scores, reached = np.empty((setup.players, games), uint8), np.empty(games, np.bool_)
    _compiled_play(
        table,
        np.array([bits(card) for card in counts], uint8),
        np.array(list(counts.values()), uint8),
        np.array([ways[bot] for bot in bots], uint8),
        setup.first,
        setup.variant.card_worth,
        setup.must_dodge,
        BARNS.rows_to_fill(setup) if goal.is_shared else 0,
        round(GENTLE_NOTICES * 0x8000),
        PER_EMPTY_PLACE,
        scores,
        reached,
        np.empty(0, TABLE) if trace is None else trace,
    )
    return scores, np.tile(reached, (setup.players, 1)) if goal.is_shared else best_scores(setup, scores)
