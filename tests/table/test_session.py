"""A Session under the simplest of hosts: no sockets, no database, and a clock that is a number."""

import pickle
from random import Random

import pytest

from barnful import Record, coach
from barnful.rules import Deck, Place, Reveal
from barnful.table.entries import Continued, Opened
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    DrawCommand,
    GrabCommand,
    HandOverCommand,
    HintReply,
    HintRequest,
    NewSeat,
    NewTable,
    PlaceCommand,
    RematchCommand,
    SettingsCommand,
    UndoCommand,
    VariantInfo,
)
from barnful.table.questions import answer
from barnful.table.refusal import Refusal
from barnful.table.session import Outcome, Session

PERSON, REMOTE, STRONG = NewSeat(), NewSeat(remote=True), NewSeat(bot="strong")


class Host:
    def __init__(self, *seats, **options):
        wish = NewTable(seats=list(seats or (PERSON, PERSON)), **options)
        self.id, _, entries = Session.open(wish, "host", Random(1))
        self.logs, self.now = {self.id: list(entries)}, 0.0
        self.restart()

    def restart(self):
        self.session = Session(self.id, Ledger.replay(self.logs[self.id]), Random(1))
        self.session.attend({"host": 0.0}, self.now)

    def carry_out(self, outcome):
        for table_id, after, entries in outcome.appends:
            assert after == len(self.logs.setdefault(table_id, []))
            self.logs[table_id] += entries
        self.session.commit(outcome, self.now)
        return outcome

    def propose(self, request, *arguments, key="host", **options):
        return self.session.handle(key, request(*arguments, seq=self.state().seq, **options), self.now)

    def send(self, *request, **options):
        return self.carry_out(self.propose(*request, **options))

    def advance(self):
        self.now = max(self.now, self.session.next_deadline)
        return self.carry_out(self.session.advance(self.now))

    def play(self, *stalls):
        for stall in stalls:
            self.send(DrawCommand)
            self.send(PlaceCommand, stall)

    def state(self, key="host"):
        return self.session.snapshot(key, self.now)


def code_of(act, *arguments, **options):
    with pytest.raises(Refusal) as refusal:
        act(*arguments, **options)
    return refusal.value.code


def test_a_new_table_has_the_hosts_deck_unless_it_brings_its_own():
    def deck(**options):
        wish = NewTable(seats=[PERSON, PERSON], **options)
        [opened] = Session.open(wish, "host", Random(1), Deck.from_counts({"goat": 2})).entries
        return opened.setup.deck.counts()

    assert (deck(), deck(deck={"duck": 3})) == ({"goat": 2}, {"duck": 3})
    assert code_of(Host, PERSON) == "malformed"


def test_nothing_changes_until_an_outcome_is_committed():
    host = Host()
    before, outcome = host.state(), host.propose(DrawCommand)
    [(table_id, after, [reveal])] = outcome.appends
    assert (table_id, after, outcome.audience, host.state()) == (host.id, 1, "everybody", before)
    host.carry_out(outcome)
    assert (host.state().seq, host.state().card) == (2, reveal.card)


def test_a_seat_is_joined_once_and_its_key_is_admitted_until_it_is_handed_over():
    host = Host(PERSON, REMOTE)
    assert (host.session.admits("guest"), host.session.info().phase) == (False, "wait")
    host.carry_out(host.session.join(1, "guest"))
    assert (host.session.admits("guest"), host.session.info().phase) == (True, "draw")
    assert code_of(host.session.join, 1, "other") == "too_late"
    assert host.session.misses_somebody
    assert host.session.attend({"host": 0.0, "guest": 0.0}, 0.0)
    assert not host.session.attend({"host": 0.1, "guest": 0.1}, 0.0)
    assert not host.session.misses_somebody
    host.send(HandOverCommand, 1, "bot")
    assert not host.session.admits("guest")


def test_a_rematch_is_opened_with_the_entry_that_points_to_it_and_only_once():
    host = Host(deck={"pony": 1})
    assert not host.session.would_open_table(RematchCommand(1))
    host.play(1)
    assert host.session.would_open_table(RematchCommand(3))
    host.send(RematchCommand)
    rematch = host.state().next
    assert host.logs[host.id][-1] == Continued(rematch)
    assert [type(entry) for entry in host.logs[rematch]] == [Opened]
    assert not host.session.would_open_table(RematchCommand(4))
    assert host.propose(RematchCommand) == Outcome(audience="sender")


def test_a_hint_is_a_question_that_can_be_answered_elsewhere():
    host = Host()
    assert code_of(host.propose, HintRequest) == "illegal"
    host.play(1)
    host.send(DrawCommand)
    outcome = host.propose(HintRequest)
    question = pickle.loads(pickle.dumps(outcome.question))
    assert (outcome.appends, outcome.audience, question.view.seat) == ((), "nobody", 1)
    assert answer(question) == HintReply(4, coach.hint(host.session.ledger.game))


def test_a_quick_bot_moves_at_its_deadline_and_not_before():
    host = Host(NewSeat(bot="greedy"), PERSON)
    assert host.session.advance(host.session.next_deadline - 0.01) == Outcome()
    assert [host.advance().question, host.advance().question] == [None, None]
    assert [type(entry) for entry in host.logs[host.id]] == [Opened, Reveal, Place]
    assert host.session.next_deadline is None


@pytest.fixture
def thinking():
    """A table at which `strong` has been asked where a goat goes. Only stall 3 is ruled out."""
    host = Host(PERSON, STRONG, deck={"goat": 3})
    host.play(3)
    host.advance()
    return host, host.advance().question


def test_a_slow_bot_waits_for_its_answer(thinking):
    host, question = thinking
    assert (question.bot, question.view.seat, host.session.next_deadline) == ("strong", 1, None)
    host.carry_out(host.session.answered(question, 4, host.now))
    assert host.logs[host.id][-1] == Place(4)
    assert host.session.answered(question, 2, host.now) == Outcome()


def test_a_stand_in_places_when_no_answer_could_be_had(thinking):
    host, question = thinking
    host.carry_out(host.session.answered(question, None, host.now))
    assert host.logs[host.id][-1] in (Place(1), Place(2), Place(4))


def test_an_answer_that_comes_after_a_change_is_dropped_and_the_bot_is_asked_again(thinking):
    host, question = thinking
    host.send(SettingsCommand, hints=False)
    assert host.session.answered(question, 4, host.now) == Outcome()
    assert host.advance().question.seq == question.seq + 1


def test_a_bot_is_asked_again_if_its_move_could_not_be_saved(thinking):
    host, question = thinking
    assert host.session.answered(question, 4, host.now).appends
    assert host.advance().question == question


def test_a_grab_is_shown_at_once_and_saved_when_its_round_closes():
    host = Host(mode="race", look_ms=0)
    host.send(DrawCommand)
    assert not host.session.is_timing_grabs
    assert host.session.handle("host", GrabCommand(1, 2, 1, 50), 0.05) == Outcome(audience="everybody")
    assert host.session.is_timing_grabs
    [(_, _, [settled])] = host.advance().appends
    assert settled.grabs == ((1, 2),)


def test_the_end_of_the_looking_time_is_shown_though_nothing_is_saved():
    host = Host(mode="race", deck={"pony+goat+rabbit+duck+chicken+mouse": 2})
    host.send(DrawCommand)
    assert host.advance() == Outcome(audience="everybody")
    assert host.state().legal == (1, 2, 3, 4)


def test_a_full_log_takes_only_what_ends_the_game(monkeypatch):
    monkeypatch.setattr("barnful.table.log_limits.MAX_ENTRIES_FOR_THE_HOST", 3)
    host = Host(deck={"pony": 2})
    host.play(1)
    assert code_of(host.propose, UndoCommand) == code_of(host.propose, SettingsCommand) == "illegal"
    host.play(2)
    assert host.state().phase == "over"


def test_the_record_holds_the_moves_that_stand_and_its_name_is_no_invitation():
    host = Host(mode="avoid", deck={"pony": 2})
    host.play(1)
    host.send(UndoCommand)
    name, text = host.session.record_file()
    assert name == f"barnful-avoid-{host.id[:6]}.json"
    assert Record.parse(text).moves == (Reveal("pony"),)


# What a snapshot says, so that a page need not know a rule.


@pytest.mark.parametrize(
    ("mode", "goal", "grabs"),
    [("classic", "most", False), ("avoid", "fewest", False), ("race", "most", True)],
)
def test_a_snapshot_says_what_its_mode_means(mode, goal, grabs):
    assert Host(mode=mode).state().variant == VariantInfo(goal, grabs, hand_size=0, matches=False)


def test_anywhere_tells_a_card_that_no_row_lacks_from_one_that_all_lack():
    host, seen = Host(deck={"pony": 5}), []
    for stall in 1, 2, 3, 4, 1:
        assert not host.state().anywhere
        host.send(DrawCommand)
        seen.append((len(host.state().fits), host.state().anywhere))
        host.send(PlaceCommand, stall)
    assert seen == [(4, False), (3, False), (2, False), (1, False), (4, True)]


@pytest.mark.parametrize(("mode", "covered"), [("race", True), ("classic", False)])
def test_only_a_race_covers_its_card_while_a_seat_is_free(mode, covered):
    host = Host(mode=mode)
    host.send(DrawCommand)
    assert not host.state().covered
    host.send(HandOverCommand, 1, "device")
    assert host.state().covered == covered


def test_after_a_restart_a_races_card_is_covered_until_the_countdown_ends():
    host = Host(mode="race")
    host.send(DrawCommand)
    host.restart()
    assert host.state().covered
    assert host.advance().audience == "everybody"
    assert not host.state().covered


def test_a_table_waits_for_whoever_is_on_turn_or_for_all_before_a_bot_reveals():
    host = Host(PERSON, REMOTE, NewSeat(bot="random"), REMOTE, deck={"pony": 4})
    host.carry_out(host.session.join(1, "one"))
    host.carry_out(host.session.join(3, "three"))
    assert host.state().waiting_for == ()
    host.play(1)
    assert host.state().waiting_for == (1,)
    host.send(DrawCommand, key="one")
    host.send(PlaceCommand, 2, key="one")
    assert (host.state().waiting_for, host.session.next_deadline) == ((1, 3), None)


def test_only_the_one_on_turn_may_ask_for_a_hint_and_only_where_it_would_be_given():
    host, race = Host(PERSON, REMOTE), Host(mode="race")
    host.carry_out(host.session.join(1, "guest"))
    assert not host.state().may_hint
    host.send(DrawCommand)
    race.send(DrawCommand)
    assert [state.may_hint for state in (host.state(), host.state("guest"), race.state())] == [1, 0, 0]
    host.send(SettingsCommand, hints=False)
    assert not host.state().may_hint


def test_a_lesson_says_whether_its_card_fills_and_needs_no_slow_thought():
    host, taught = Host(PERSON, STRONG, lesson=True), {}
    while (state := host.state()).phase != "over":
        taught[state.lesson.topic] = state.lesson.fills
        if state.turn:
            assert host.advance().question is None
        else:
            host.send(PlaceCommand, state.lesson.place) if state.card else host.send(DrawCommand)
    assert [taught[topic] for topic in (None, "one_is_enough", "fill")] == [False, False, True]
