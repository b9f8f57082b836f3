"""Finishing early, short games, and the robot that grows, at a table."""

import json
from pathlib import Path

import pytest

from barnful.bots.growth import FIRST_SKILL
from barnful.rules import MODES, Deck, Finish
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    DrawCommand,
    FinishCommand,
    HandOverCommand,
    NewSeat,
    PlaceCommand,
    RematchCommand,
    UndoCommand,
)
from barnful.table.refusal import Refusal
from tests.table.test_session import PERSON, REMOTE, Host

SAMPLE = json.loads((Path(__file__).with_name("samples") / "bedtime.json").read_text(encoding="utf-8"))
ALL_SIX = "pony+goat+rabbit+duck+chicken+mouse"


def send(host, command, *arguments, key="host", **options):
    request = command(*arguments, seq=host.session.ledger.seq, **options)
    return host.carry_out(host.session.handle(key, request, host.now))


def rematch(host, **changes):
    request = RematchCommand(host.session.ledger.seq, **changes)
    host.logs[host.id] = list(host.session.handle("host", request, host.now).appends[1].entries)
    host.restart()
    return host.state()


@pytest.mark.parametrize("mode", MODES)
def test_the_host_finishes_at_any_point_and_nothing_follows(mode):
    host = Host(PERSON, NewSeat(bot="strong"), mode=mode)
    if host.state().phase == "draw":
        send(host, DrawCommand)
    send(host, FinishCommand)
    winners = () if mode == "together" else (0, 1)
    assert (host.state().phase, host.state().winners, host.session.next_deadline) == ("over", winners, None)
    assert host.session.ledger.record().moves[-1] == Finish()
    for command in (FinishCommand, UndoCommand, DrawCommand):
        with pytest.raises(Refusal) as refusal:
            send(host, command)
        assert refusal.value.code == "illegal"
    assert rematch(host).card_no == 0


def test_a_guest_cannot_finish():
    host = Host(PERSON, REMOTE)
    host.carry_out(host.session.join(1, "guest"))
    with pytest.raises(Refusal, match="only the host"):
        send(host, FinishCommand, key="guest")


def test_a_short_game_stays_short_and_finds_its_whole_deck_again():
    whole = dict.fromkeys(ALL_SIX.split("+"), 4)
    host = Host(deck=whole, short=True)
    lengths = [host.state().left]
    for changes in ({}, {"short": False}, {}, {"short": True}):
        send(host, FinishCommand)
        lengths.append(rematch(host, **changes).left)
    assert lengths == [12, 12, 24, 24, 12]
    assert host.session.ledger.whole_deck == Deck.from_counts(whole)


@pytest.mark.parametrize(("first", "moves"), [(0, 1), (1, -1)])
def test_the_growing_robot_comes_to_the_rematch_with_what_it_has_learnt(first, moves):
    host = Host(PERSON, NewSeat(bot="growing", skill=0.5), deck={ALL_SIX: 1}, first=first, pace=0)
    assert host.state().grown is None
    if first == 0:
        send(host, DrawCommand)
        send(host, PlaceCommand, 1)
    while host.state().phase != "over":
        host.carry_out(host.session.advance(host.now))
    grown = host.state().grown
    assert (grown.skill - 0.5) * moves > 0
    robot = rematch(host).seats[1]
    assert (robot.skill, robot.games) == (grown.skill, 1)


def test_a_game_that_is_finished_at_its_first_card_teaches_the_robot_next_to_nothing():
    host = Host(PERSON, NewSeat(bot="growing", skill=0.5))
    send(host, DrawCommand)
    send(host, FinishCommand)
    assert (host.state().grown.skill, host.state().grown.games) == (pytest.approx(0.5, abs=0.01), 0)


def test_a_seat_has_a_skill_only_while_the_growing_robot_sits_there():
    host = Host(PERSON, NewSeat(bot="growing"))
    skills = [host.state().seats[1].skill]
    for to, bot in (("bot", None), ("bot", "growing"), ("host", None)):
        send(host, HandOverCommand, 1, to, bot=bot)
        skills.append(host.state().seats[1].skill)
    assert skills == [FIRST_SKILL, None, FIRST_SKILL, None]


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        (NewSeat(bot="growing", skill=1.5), "from 0 to 1"),
        (NewSeat(bot="growing", skill=float("nan")), "from 0 to 1"),
        (NewSeat(bot="growing", games=-1), "games is a whole number"),
        (NewSeat(bot="gentle", skill=0.5), "only the bot growing"),
        (NewSeat(skill=0.5), "only the bot growing"),
    ],
)
def test_a_skill_that_makes_no_sense_is_refused(seat, cause):
    with pytest.raises(Refusal, match=cause):
        Host(PERSON, seat)


def test_a_saved_log_with_all_three_opens_and_is_written_back_unchanged():
    log = [entry_from_json(entry) for entry in SAMPLE]
    ledger = Ledger.replay(log)
    assert (ledger.game.over, ledger.seats[1].skill, len(ledger.whole_deck)) == (True, 0.3, 12)
    assert [entry_to_json(entry) for entry in log] == SAMPLE
