from itertools import pairwise
from typing import get_args

import pytest

from barnful.rules import STALLS, Card, Grabs, Place, Reveal
from barnful.table import lessons
from barnful.table.messages import HurryCommand, UndoCommand
from barnful.table.seats import Settings
from tests.scripts import exported
from tests.table import owl
from tests.table.owl import CHILD, ROBOT

# The cards, in order, of lessons that the first release saved.
RELEASED = {
    "classic": "pony goat pony duck+chicken goat+rabbit rabbit mouse goat mouse",
    "avoid": "goat+rabbit+duck pony+chicken mouse mouse mouse mouse",
    "race": "goat+rabbit+duck pony+chicken mouse pony+duck+mouse goat+rabbit chicken",
}
PLACING = {"only_new", "mixed", "one_is_enough", "anywhere", "turns"}
TAUGHT = {
    "classic": PLACING | {"first", "fits", "almost", "fill", "most"},
    "avoid": PLACING | {"fewest", "danger", "dodge", "forced"},
    "race": PLACING
    | {"first", "fits", "most", "look", "grab", "grab_any_time", "several", "left_over", "penalty"},
}


def lesson(sit, mode, deck=None, moves=(), **settings):
    settings = Settings(**{"lesson": True, "look_ms": 5000} | settings)
    return sit(
        "host", "bot:gentle", mode=mode, deck=deck or lessons.deck(mode), moves=moves, settings=settings
    )


def tick(at):
    at.now = max(at.now, at.table.next_deadline)
    at.save(at.table.advance(at.now))


def follow_the_finger(at, thinking=2.0):
    """Every snapshot of a child who takes so long for each touch."""
    seen = []
    while (state := at.state()).phase != "over":
        seen.append(state)
        if state.lesson.grab and not state.calls:
            at.wait(thinking)
            at.grab("host", CHILD, state.lesson.grab, round(thinking * 1000))
        elif state.turn == CHILD and (state.legal or state.phase == "draw"):
            at.wait(thinking)
            at.place("host", state.lesson.place) if state.card else at.draw("host")
        else:
            tick(at)
    return [*seen, state]


@pytest.mark.parametrize("mode", TAUGHT)
def test_following_the_finger_shows_every_rule_and_wins_within_three_minutes(sit, mode):
    at = lesson(sit, mode)
    seen = follow_the_finger(at)
    assert {state.lesson.topic for state in seen} - {None} == TAUGHT[mode]
    assert seen[-1].winners == (CHILD,)
    assert at.now < 180
    assert len(at.rematch().setup.deck) == 52


@pytest.mark.parametrize(("look_ms", "thinking"), [(5000, 0), (5000, 9), (1000, 4)])
def test_the_race_shows_each_kind_of_grab_to_a_quick_or_a_slow_child(sit, look_ms, thinking):
    seen = follow_the_finger(lesson(sit, "race", look_ms=look_ms), thinking)
    rounds = {
        after.seq: (before.turn, len(before.calls), [(event.seat, event.gain) for event in after.events])
        for before, after in pairwise(seen)
        if after.seq > before.seq and after.events[0].type == "grabbed"
    }
    assert list(rounds.values()) == [
        (CHILD, 1, [(CHILD, 3)]),
        (ROBOT, 2, [(CHILD, 2), (ROBOT, 1)]),
        (CHILD, 1, [(ROBOT, -1)]),
        (ROBOT, 2, [(CHILD, 4)]),
    ]


def ways_on(at, state):
    """The table after each thing that the child can do now, and after her doing nothing."""
    if state.phase == "grab" and all(call.seat != CHILD for call in state.calls):
        for stall in STALLS:
            (other := at.fork()).grab("host", CHILD, stall, 0)
            yield other
    if state.turn == CHILD:
        for stall in state.legal:
            (other := at.fork()).place("host", stall)
            yield other
        if state.phase == "draw":
            (other := at.fork()).draw("host")
            yield other
    if state.undo:
        (other := at.fork()).send("host", UndoCommand)
        yield other
    if at.table.next_deadline is not None:
        tick(other := at.fork())
        yield other


def position(at, state):
    """Equal for tables that can only go on alike. Of a row, only its animals and its length count."""
    ledger = at.table.ledger
    rows = tuple((row.missing, len(row.cards)) for row in ledger.game.rows)
    calls = tuple((call.seat, call.stall) for call in state.calls)
    judged = state.events if state.phase == "place" else None
    robot = at.table.round and (tuple(at.table.round.plans), at.table.round.calls.get(ROBOT, (0, None))[1])
    back = state.undo and (ledger._game_after(ledger.last_placing.at).rows, ledger.coming)
    return state.card_no, state.phase, rows, state.scores, state.legal, calls, judged, robot, back


def walk_every_path(start):
    """The final snapshots. All that the owl says on the way is checked."""
    stack, met, endings = [(start, start.state())], set(), []
    while stack:
        at, state = stack.pop()
        ways = list(ways_on(at, state))
        assert bool(ways) != (state.phase == "over"), state
        if not ways:
            endings.append(state)
        for other in ways:
            after = other.state()
            if after.seq > state.seq and after.events[0].type != "taken_back":
                owl.check_promise(state.lesson, after)
            if (key := position(other, after)) not in met:
                met.add(key)
                owl.check(after)
                stack.append((other, after))
    return endings


@pytest.mark.parametrize("mode", ["classic", "avoid"])
def test_the_owl_is_right_on_every_path_and_the_child_never_loses(sit, mode):
    endings = walk_every_path(lesson(sit, mode))
    assert len(endings) > 20
    assert all(CHILD in state.winners for state in endings)


@pytest.mark.slow
@pytest.mark.all_only
def test_the_owl_is_right_on_every_path_of_the_race(sit):
    assert len(walk_every_path(lesson(sit, "race"))) > 100


@pytest.mark.parametrize("mode", RELEASED)
def test_a_lesson_of_the_first_release_is_played_out_with_true_words(sit, mode):
    cards = RELEASED[mode].split()
    grabs = [Grabs()] if mode == "race" else []
    moves = [Reveal(Card(cards[0])), *grabs, Place(2), Reveal(Card(cards[1])), *grabs, Place(2)]
    assert walk_every_path(lesson(sit, mode, {card: cards.count(card) for card in cards}, moves))


def test_a_child_who_has_to_take_a_row_is_told_so(sit):
    deck = {"pony+goat+rabbit+duck+chicken+mouse": 1}
    at = lesson(sit, "avoid", deck)
    at.draw("host")
    owl.check(at.state())
    assert at.state().lesson.topic == "must_take"


def at_topic(sit, topic, **settings):
    """A race, just as the owl begins to say this."""
    played = lesson(sit, "race", **settings)
    seq = next(state.seq for state in follow_the_finger(played) if state.lesson.topic == topic)
    at = lesson(sit, "race", moves=played.log[1 : seq - 1], **settings)
    at.save([played.log[seq - 1]])
    return at


@pytest.mark.parametrize(
    ("topic", "settings", "seconds"),
    [
        ("only_new", {"look_ms": 0}, 4.5),
        ("only_new", {"look_ms": 0, "tempo": "quick"}, 4.5),
        ("left_over", {}, 7.8),
    ],
)
def test_the_partner_waits_for_the_owl_unless_it_is_hurried(sit, topic, settings, seconds):
    at = at_topic(sit, topic, **settings)
    assert at.table.next_deadline == pytest.approx(seconds)
    at.send("host", HurryCommand)
    assert at.table.next_deadline == 1


def test_the_partner_keeps_its_promise_to_a_child_who_was_away(sit):
    at = at_topic(sit, "several")
    at.table.attend({}, at.now)
    at.wait(60)
    at.table.attend({"host": 0.0}, at.now)
    said = at.state()
    while at.state().seq == said.seq:
        tick(at)
    owl.check_promise(said.lesson, at.state())


def test_every_topic_has_a_short_sentence_in_both_languages():
    for sentences in exported("speech/en/all.js speech/de/all.js", "[it.en.lesson, it.de.lesson]"):
        assert set(sentences) == set(get_args(lessons.Topic))
        assert max(len(sentence.split()) for sentence in sentences.values()) <= 13


def test_in_together_she_and_her_partner_fill_the_barns_in_turn_and_both_win(sit):
    states = list(follow_the_finger(at := lesson(sit, "together")))
    topics = list(dict.fromkeys(state.lesson.topic for state in states if state.lesson.topic))
    assert topics == ["barns", "mixed", "lantern", "turns", "only_new", "for_all", "almost"]
    assert (at.state().winners, at.state().filled, at.state().scores) == ((0, 1), 3, (7, 2))
