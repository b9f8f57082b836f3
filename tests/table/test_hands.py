"""The modes with hands at a table: dealing, secrets, taking back and handing over."""

import json
import pickle
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from barnful import Record
from barnful.rules import VARIANTS, Card, Deal
from barnful.site.host import Host as DeviceHost
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.events import DealtEvent, HandedOverEvent, PlacedEvent, TakenBackEvent
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    DrawCommand,
    FinishCommand,
    HandOverCommand,
    HintRequest,
    HurryCommand,
    NewSeat,
    PlaceCommand,
    PlayCommand,
    RematchCommand,
    RewindCommand,
    UndoCommand,
)
from barnful.table.questions import answer
from barnful.table.refusal import Refusal
from barnful.table.seats import Handover, Seat
from barnful.table.session import Session
from tests.harness import opened
from tests.table.test_session import PERSON, REMOTE, STRONG, Host
from tests.table.twins import DECK, cards_named, twins

HAND_MODES = [name for name, variant in VARIANTS.items() if variant.hand_size]
ROBOT = NewSeat(bot="greedy")
SMALL = {"pony": 3, "goat": 3, "rabbit+duck": 3, "chicken+mouse": 3}
SAMPLE = json.loads((Path(__file__).with_name("samples") / "hands.json").read_text(encoding="utf-8"))


def with_guest(*more, mode="hand", **options):
    host = Host(PERSON, REMOTE, *more, mode=mode, **options)
    host.carry_out(host.session.join(1, "guest"))
    host.session.attend({"host": 0.0, "guest": 0.0}, host.now)
    return host


def play(host, key="host", which=0):
    card, stalls = list(host.state(key).plays.items())[which]
    host.send(PlayCommand, card, stalls[0], key=key)
    return card, stalls[0]


def refused(host, *request, **options):
    before = host.state(), host.session.ledger
    with pytest.raises(Refusal) as refusal:
        host.propose(*request, **options)
    assert (host.state(), host.session.ledger) == before
    return refusal.value


@pytest.mark.parametrize("mode", HAND_MODES)
def test_a_table_deals_by_itself_to_the_end_and_again_at_the_rematch(mode):
    host, phases = Host(PERSON, ROBOT, NewSeat(bot="growing"), mode=mode, short=True), set()
    while (state := host.state()).phase != "over":
        phases.add(state.phase)
        assert [hand and len(hand) for hand in state.hands[1:]] == [None, None]
        assert len(state.hands[0]) == state.hand_sizes[0]
        assert state.left == 0 or state.hand_sizes == (3, 3, 3)
        assert set(state.plays) == (set(state.hands[0]) if state.turn == 0 else set())
        play(host) if state.turn == 0 else host.advance()
    assert phases == {"play"}
    assert Record.parse(host.session.record_file().text).game().scores == state.scores
    host.send(RematchCommand)
    again = Ledger.replay(host.logs[host.state().next]).game
    assert (again.phase, again.turn, again.hand_sizes) == ("play", 1, (3, 3, 3))


def test_nothing_is_dealt_until_every_seat_is_taken():
    host = Host(PERSON, REMOTE, REMOTE, mode="match")
    host.carry_out(host.session.join(1, "guest"))
    state = host.state("guest")
    assert (state.phase, state.hands, state.stalls, state.plays) == ("wait", (None, (), None), ((),) * 4, {})
    host.send(HandOverCommand, 2, "bot")
    state = host.state("guest")
    assert (state.phase, len(state.hands[1]), state.handovers) == ("play", 3, ())
    assert state.events == tuple(map(DealtEvent, (0, 1, 2) * 3))


def test_a_log_that_stops_in_mid_deal_is_dealt_on(sit):
    at = sit("host", "guest", mode="hand", moves=[Deal(Card("pony"))])
    assert at.state().phase == "wait"
    at.wait(0)
    assert (at.state().phase, at.state().hands[0][0], at.state().hand_sizes) == ("play", "pony", (3, 3))


def test_a_snapshot_says_where_each_card_goes_and_where_it_takes(sit):
    rows, mine, others = ["pony", "pony", "goat", "rabbit"], ["pony", "goat+rabbit", "mouse"], ["goat"] * 3
    cards = rows + [card for pair in zip(mine, others, strict=True) for card in pair]
    at = sit("host", "guest", mode="match", moves=[Deal(Card(card)) for card in cards])
    state, anywhere = at.state(), (1, 2, 3, 4)
    assert state.plays == {"pony": (1, 2), "goat+rabbit": (3, 4), "mouse": anywhere}
    assert (state.takes, state.fit_nowhere) == (
        {"pony": (), "goat+rabbit": (), "mouse": anywhere},
        ("mouse",),
    )
    assert (at.state("guest").plays, at.state("guest").takes) == ({}, {})
    at.send("host", PlayCommand, "Maus", 3)
    state = at.state("guest")
    assert state.events == (PlacedEvent(0, "mouse", 3, 1, fills=False), DealtEvent(0))
    assert (state.card_no, state.left, state.card, state.legal) == (1, 41, None, ())


def test_each_wrong_move_is_told_its_cause_and_changes_nothing():
    host = with_guest(deck=DECK)
    play(host)
    held = host.state("guest").hands[1]
    not_held = refused(host, PlayCommand, host.state().hands[0][0], 2, key="guest")
    assert (not_held.code, cards_named(str(not_held))) == ("illegal", set(held))
    assert "not in the hand" in str(not_held)
    assert refused(host, PlayCommand, host.state().hands[0][0], 2).code == "not_your_turn"
    assert "unknown animal" in str(refused(host, PlayCommand, "cow", 2, key="guest"))
    assert "a stall is a number" in str(refused(host, PlayCommand, held[0], 5, key="guest"))
    for key in "host", "guest":
        assert "send play" in str(refused(host, DrawCommand, key=key))
        assert "send play" in str(refused(host, PlaceCommand, 1, key=key))
    assert "nobody holds cards in classic" in str(refused(Host(), PlayCommand, "pony", 1))
    ponies = Host(mode="hand", deck={"pony": 6})
    play(ponies)
    assert "already has the pony" in str(refused(ponies, PlayCommand, "pony", 1))


def test_a_deck_too_small_for_the_deal_is_refused_whole_short_or_at_a_rematch():
    for options, words in ({"deck": {"pony": 9}}, "only 9"), ({"deck": SMALL, "short": True}, "short game"):
        with pytest.raises(Refusal, match=f"dealing 10 cards.*{words}") as refusal:
            Host(mode="match", **options)
        assert (refusal.value.code, refusal.value.reason) == ("malformed", "small_deck")
    host = Host(mode="match", deck=SMALL)
    host.send(FinishCommand)
    assert refused(host, RematchCommand, short=True).reason == "small_deck"


def all_that_seat_0_is_told(mode, players, moves):
    seats = (None, *(Seat(picture, holder=picture) for picture in ("apple", "flower")[: players - 1]))
    log = [opened(None, mode, seats, deck=DECK, host="host"), *moves]
    session = Session("id", Ledger.replay(log[:-2]), Random(1))
    session.table.commit(log[-2:], 0)
    told, seq = [session.snapshot("host", 0), session.info("host"), session.info()], session.ledger.seq
    wishes = [PlayCommand(card, 1, seq) for card in DECK if card not in told[0].plays]
    for request in HintRequest(seq), DrawCommand(seq), RematchCommand(seq), *wishes:
        try:
            question = session.handle("host", request, 0).question
            told += [pickle.dumps(question.view.unseen), question.view.hands, answer(question)]
        except Refusal as refusal:
            told.append((refusal.code, str(refusal)))
    return told


@pytest.mark.parametrize("mode", HAND_MODES)
@pytest.mark.parametrize(("players", "plays"), [(2, 0), (2, 1), (2, 8), (3, 5), (3, 9)])
def test_games_that_differ_only_in_hidden_cards_look_the_same(mode, players, plays):
    moves, others, seen = twins(mode, players, plays, seed=plays)
    told = all_that_seat_0_is_told(mode, players, moves)
    assert told == all_that_seat_0_is_told(mode, players, others)
    assert cards_named(repr([each for each in told if not isinstance(each, bytes)])) == seen


def test_the_record_is_refused_until_the_game_is_over_on_a_device_too():
    host = Host(mode="hand_avoid")
    with pytest.raises(Refusal, match="until the game is over"):
        host.session.record_file()
    log = [json.dumps(entry_to_json(entry)) for entry in host.logs[host.id]]
    assert json.loads(DeviceHost().call("record", json.dumps(["id", log])))["reason"] == "secret_hands"
    host.send(FinishCommand)
    assert Record.parse(host.session.record_file().text).game().over
    assert host.state("nobody").hands == (None, None)


@pytest.mark.parametrize("command", [UndoCommand, RewindCommand])
def test_a_take_back_restores_the_hand_and_deals_the_same_card_after_a_restart_too(command):
    host = Host(PERSON, ROBOT, mode="hand", deck=DECK)
    before, (card, stall) = host.state(), play(host)
    drawn = host.state().hands[0][-1]
    host.send(command)
    assert host.state().events == (TakenBackEvent(0, card, stall),)
    assert replace(host.state(), seq=before.seq, events=(), follows=before.follows) == before
    host.session = Session(host.id, Ledger.replay(host.logs[host.id]), Random(99))
    play(host, which=1)
    assert host.state().hands[0][-1] == drawn


@pytest.mark.parametrize("command", [UndoCommand, RewindCommand])
def test_nobody_goes_back_over_another_seats_play(command):
    host = Host(PERSON, PERSON, ROBOT, mode="hand")
    play(host)
    play(host)
    host.send(command)
    assert (host.state().turn, host.state().undo, host.state().rewind) == (1, False, False)
    assert refused(host, command).code == "illegal"
    play(host)
    host.advance()
    assert (host.state().turn, host.state().undo, host.state().rewind) == (0, False, False)
    assert refused(host, command).code == "illegal"


def test_only_the_one_who_played_takes_it_back():
    host = with_guest()
    play(host)
    assert (host.state().undo, host.state("guest").undo) == (True, False)
    assert refused(host, UndoCommand, key="guest").code == "not_your_turn"
    play(host, "guest")
    assert refused(host, UndoCommand).code == "not_your_turn"


@pytest.mark.parametrize("tempo", ["normal", "quick"])
def test_a_robot_leaves_time_to_take_back_unless_it_is_hurried(tempo):
    host = Host(PERSON, ROBOT, ROBOT, mode="hand", tempo=tempo)
    play(host)
    assert host.session.next_deadline == 3
    host.send(HurryCommand)
    assert host.session.next_deadline == 1
    host.advance()
    assert host.session.next_deadline - host.now == pytest.approx(2 if tempo == "normal" else 1.2)


def test_everybody_is_told_who_has_had_a_hand_and_it_is_not_forgotten():
    host = with_guest(ROBOT)
    assert host.state().handovers == ()
    host.send(HandOverCommand, 2, "host")
    seq = host.state().seq
    assert host.state("guest").events == (HandedOverEvent(2, "host"),)
    assert [hand is not None for hand in host.state().hands] == [True, False, True]
    host.send(HandOverCommand, 2, "bot")
    host.send(HandOverCommand, 2, "bot", bot="careful")
    host.send(HandOverCommand, 0, "host")
    host.send(HandOverCommand, 2, "device")
    assert host.state().hands[2] is None
    host.carry_out(host.session.join(2, "the host's second device"))
    assert host.state("guest").events == (HandedOverEvent(2, "device"),)
    play(host)
    host.restart()
    told = (Handover(2, "host", seq), Handover(2, "bot", seq + 1), Handover(2, "device", seq + 5))
    assert host.state("guest").handovers == told


def test_a_guest_who_takes_her_own_seat_back_has_seen_nothing_new():
    host = with_guest(ROBOT)
    for leaver, joiner, told in ("guest", "guest", 0), ("guest", "stranger", 1):
        host.carry_out(host.session.leave(leaver))
        host.restart()
        host.carry_out(host.session.join(1, joiner))
        assert len(host.state().handovers) == told


@pytest.mark.parametrize("mode", HAND_MODES)
def test_a_slow_bot_is_asked_with_its_own_view_and_has_a_stand_in(mode):
    host = Host(STRONG, STRONG, mode=mode)
    for is_answered in True, False:
        question = pickle.loads(pickle.dumps(host.advance().question))
        assert [len(hand) for hand in question.view.hands] == ([3, 0] if is_answered else [0, 3])
        choice = answer(question) if is_answered else None
        [(_, _, [played, dealt])] = host.carry_out(host.session.answered(question, choice, host.now)).appends
        assert (played.card in question.view.hand, type(dealt)) == (True, Deal)
        assert choice in (None, played)


def test_the_sample_log_is_read_and_written_as_it_is():
    log = [entry_from_json(entry) for entry in SAMPLE]
    assert json.loads(json.dumps([entry_to_json(entry) for entry in log])) == SAMPLE
    ledger = Ledger.replay(log)
    assert (ledger.game.hands[0], ledger.game.over) == (("goat", "rabbit", "duck+mouse"), True)
    assert (ledger.handovers, Ledger.replay(log[:10]).coming) == ((Handover(1, "host", 11),), ("duck+mouse",))
