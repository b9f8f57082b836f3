"""The lessons with hands. What the owl says is judged from snapshots, with none of the rules' code."""

from collections import Counter
from random import Random

import pytest

from barnful.rules import Card, Deal, Play
from barnful.table import dealing, lessons
from barnful.table.messages import PlayCommand, UndoCommand
from tests.table.owl import ALL, CHILD, ROBOT
from tests.table.test_hands import HAND_MODES
from tests.table.test_lessons import lesson, tick

RELEASED_HAND = """mouse duck+mouse pony+duck+mouse pony+goat+chicken duck+mouse pony+chicken
    goat+rabbit+duck goat+rabbit+duck mouse pony+chicken pony+chicken rabbit"""
HOLDING = {"choose", "refill", "secret", "last_cards"}
TAUGHT = {
    "hand": HOLDING
    | {"fits", "only_new", "mixed", "find_filler", "fill", "took_full", "one_is_enough", "most"}
    | {"anywhere"},
    "hand_avoid": HOLDING | {"mixed", "almost", "only_new", "danger", "one_is_enough", "took_full", "fewest"},
    "match": HOLDING
    | {"last_card", "one_shared", "not_last", "sixth", "no_match", "hold_back"}
    | {"took_sixth", "took_row", "fewest"},
}


def animals(*cards):
    return set("+".join(cards).split("+")) & ALL


def begun(sit, mode):
    at = lesson(sit, mode)
    tick(at)
    return at


def takes(state, card, stall):
    row = state.stalls[stall - 1]
    if state.variant.matches:
        return len(row) == 5 or not animals(row[-1]) & animals(card)
    return animals(card, *row) == ALL


def check_unchosen(state, before):
    """`before` is the snapshot before the latest play that stands."""
    said, hers = state.lesson, state.turn == CHILD
    row, after = [each.stalls[(said.stall or 1) - 1] for each in (before or state, state)]
    took = before and sum(state.scores) > sum(before.scores) and row != after
    safe = [any(not takes(state, card, each) for each in stalls) for card, stalls in state.plays.items()]
    truths = {
        "choose": hers,
        "refill": not hers and before.left > state.left,
        "secret": state.hand_sizes[1] > 0 and state.hands[1] is None,
        "last_cards": state.left == 0,
        "find_filler": hers and said.stall and any(takes(state, card, said.stall) for card in state.plays),
        "hold_back": any(safe) and not all(safe),
        "took_full": took and not after,
        "took_sixth": took and after and len(row) == 5 and animals(row[-1]) & animals(*after),
        "took_row": took and after and not any(animals(each[-1]) & animals(*after) for each in before.stalls),
        state.variant.goal: True,
    }
    assert truths[said.topic], state
    assert [each.card for each in said.chosen] == list(state.plays)
    assert (said.card, said.place) in ([(each.card, each.place) for each in said.chosen] or [(None, None)])


def check_chosen(state, said):
    card, stall, legal = animals(said.card), said.stall, state.plays[said.card]
    row = state.stalls[stall - 1] if stall else ()
    home, last = animals(*row), animals(*row[-1:])
    there = stall == said.place
    taking = stall in legal and takes(state, said.card, stall)
    truths = {
        "fits": there and card - home,
        "only_new": len(card) == 1 and card <= home and stall not in legal,
        "mixed": there and len(card) > 1,
        "one_is_enough": there and card - home and card & home,
        "anywhere": all(card <= animals(*each) for each in state.stalls),
        "almost": there and len(home | card) == 5,
        "fill": there and taking and state.variant.goal == "most",
        "danger": taking and not takes(state, said.card, said.place) and state.variant.goal == "fewest",
        "costly": there and taking,
        "last_card": there and not taking and card == last,
        "one_shared": there and not taking and card & last,
        "not_last": stall not in legal and card & home,
        "fifth": there and card & last and len(row) == 4,
        "sixth": taking and card & last and len(row) == 5,
        "no_match": there and not any(card & animals(*each[-1:]) for each in state.stalls),
    }
    assert truths[said.topic], (said, state)
    assert said.place in legal


@pytest.mark.parametrize("mode", HAND_MODES)
def test_following_the_finger_shows_every_rule_and_wins_within_two_minutes(sit, mode):
    at, heard = begun(sit, mode), set()
    while (state := at.state()).phase != "over":
        said = state.lesson
        heard |= {said.topic, *(each.topic for each in said.chosen if each.card == said.card)}
        if state.turn == CHILD:
            at.wait(10)
            at.send("host", PlayCommand, said.card, said.place)
        else:
            tick(at)
    assert heard == TAUGHT[mode]
    assert (state.winners, at.now < 120) == ((CHILD,), True)
    assert len(at.rematch().setup.deck) == 52


def ways_on(at, state):
    for card, stalls in state.plays.items():
        for stall in stalls:
            (other := at.fork()).send("host", PlayCommand, card, stall)
            yield other
    if state.turn != CHILD:
        tick(other := at.fork())
        yield other


@pytest.mark.slow
@pytest.mark.parametrize("mode", HAND_MODES)
def test_the_owl_is_right_on_every_path(sit, mode):
    stack, met = [(begun(sit, mode), None)], set()
    while stack:
        at, before = stack.pop()
        state = at.state()
        if state.phase == "over":
            continue
        check_unchosen(state, before)
        for said in state.lesson.chosen:
            check_chosen(state, said)
        for other in ways_on(at, state):
            game = other.table.ledger.game
            # Tables that differ only in the order of their stalls, or in what was won earlier, go on alike.
            rows = sorted(
                (sorted(animals(*row)), len(row), row[-1:] if state.variant.matches else ())
                for row in game.stalls
            )
            if (key := repr((rows, game.hands, other.table.events[0].taken))) not in met:
                met.add(key)
                stack.append((other, state))
    assert len(met) > 100


def played_at_random(at, rng):
    """Plays a lesson out. Yields the game before each of the partner's plays, and the snapshot after it."""
    while (state := at.state()).phase != "over":
        if state.turn == CHILD:
            card = rng.choice(list(state.plays))
            at.send("host", PlayCommand, card, rng.choice(state.plays[card]))
        else:
            game = at.table.ledger.game
            tick(at)
            yield game, at.state()


@pytest.mark.parametrize("mode", ["hand", "match"])
def test_the_partner_passes_over_no_row_that_its_card_takes(sit, mode):
    chances = 0
    for rng in map(Random, range(10)):
        # The cards of the present `hand` seldom give the partner a chance.
        tick(at := lesson(sit, mode, Counter(RELEASED_HAND.split()) if mode == "hand" else None))
        for game, after in played_at_random(at, rng):
            cards = game.hands[ROBOT] if mode == "hand" else game.hands[ROBOT][:1]
            could = any(option.take for option in game.options if option.card in cards)
            assert (after.scores[ROBOT] > game.scores[ROBOT]) == could
            chances += could
    assert chances


def test_a_half_played_lesson_with_the_cards_of_the_last_release_is_played_out_with_true_words(sit):
    cards = RELEASED_HAND.split()
    moves = [*(Deal(Card(card)) for card in cards[:6]), Play(Card(cards[0]), 1), Deal(Card(cards[6]))]
    at = lesson(sit, "hand", Counter(cards), moves)
    for _, after in played_at_random(at, Random(0)):
        for said in after.lesson.chosen:
            check_chosen(after, said)
    assert (at.state().phase, at.state().card_no) == ("over", len(cards))


def test_a_learner_who_plays_at_random_still_fills_a_barn(sit):
    filled = 0
    for rng in map(Random, range(30)):
        at = begun(sit, "hand")
        *_, (_, last) = played_at_random(at, rng)
        filled += last.scores[CHILD] > 0
    assert filled >= 24


@pytest.mark.parametrize("mode", HAND_MODES)
def test_after_a_take_back_the_lesson_is_where_it_was(sit, mode):
    at = begun(sit, mode)
    first = at.state()
    at.send("host", PlayCommand, first.lesson.chosen[-1].card, first.lesson.chosen[-1].place)
    at.send("host", UndoCommand)
    assert at.state().lesson == first.lesson
    assert dealing.top_card(at.table.ledger, None) == lessons.next_card(at.table.ledger.game)
