import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from barnful.rules import Card, Game, Malformed, Place, Reveal
from barnful.table.entries import TakenBack, entry_from_json, entry_to_json
from barnful.table.events import TakenBackEvent
from barnful.table.ledger import CHECKPOINT_EVERY, Ledger
from barnful.table.messages import HandOverCommand, RewindCommand, UndoCommand
from tests.positions import moves_for

SAMPLE = json.loads((Path(__file__).with_name("samples") / "entries.json").read_text(encoding="utf-8"))


def play(at, key="host"):
    """A person's turn, or the rest of it, and then the bots'."""
    if at.state().card is None:
        at.draw(key)
    at.place(key, at.state().legal[0])
    at.wait(60)


def cards(at):
    return [move.card for move in at.table.ledger.moves if isinstance(move, Reveal)]


@pytest.mark.parametrize(("seconds", "moves"), [(0, 1), (1, 2), (2.5, 3), (3.5, 4), (60, 5)])
def test_undo_reaches_back_past_bots_to_the_open_card(sit, seconds, moves):
    at = sit("host", "bot:greedy", "bot:careful")
    at.draw("host")
    before = at.table.ledger
    at.place("host", 3)
    at.wait(seconds)
    assert at.state().undo
    at.send("host", UndoCommand)
    assert (at.log[-1], at.table.ledger.record()) == (TakenBack(moves), before.record())
    assert at.table.ledger.game == before.game
    assert at.state().events == (TakenBackEvent(0, before.game.card, 3),)
    assert (at.state().undo, at.table.next_deadline) == (False, None)


@pytest.mark.parametrize("drawer", ["host", "guest"])
def test_a_persons_draw_ends_the_undo(sit, drawer):
    at = sit("host", "bot:greedy", drawer)
    play(at)
    assert (at.state("guest").undo, at.refusal(at.send, "guest", UndoCommand)) == (False, "not_your_turn")
    at.draw(drawer)
    assert (at.state().undo, at.refusal(at.send, "host", UndoCommand)) == (False, "illegal")


def test_a_persons_move_does_not_become_a_bots_when_the_seat_does(sit):
    at = sit("host", "guest")
    play(at)
    play(at, "guest")
    at.send("host", HandOverCommand, 1, "bot")
    assert at.refusal(at.send, "host", UndoCommand) == "illegal"


@pytest.mark.parametrize("command", [UndoCommand, RewindCommand])
@pytest.mark.parametrize("table", [{"deck": {"pony": 2}}, {"mode": "race"}], ids=["over", "race"])
def test_there_is_no_way_back_from_the_end_or_in_a_race(sit, command, table):
    at = sit("host", "bot:greedy", moves=moves_for(["pony"], mode=table.get("mode")), **table)
    at.wait(60)
    assert (at.state().undo, at.state().rewind, at.refusal(at.send, "host", command)) == (0, 0, "illegal")


def test_rewind_visits_each_open_card_of_a_person_back_to_the_first(sit):
    at, visited = sit("bot:greedy", "host", "host", "bot:gentle"), []
    at.wait(60)
    for _ in range(5):
        at.draw("host")
        visited.append(at.table.ledger.game)
        play(at)
    at.draw("host")
    for game in reversed(visited):
        assert at.state().rewind
        at.send("host", RewindCommand)
        assert at.table.ledger.game == game
        assert at.state().events == (TakenBackEvent(game.turn, game.card, game.legal_stalls[0]),)
    assert (at.state().rewind, at.refusal(at.send, "host", RewindCommand)) == (False, "illegal")


def long_game(sit):
    """A table at which 190 of 200 cards have been placed."""
    at = sit("host", "host", deck={"pony": 100, "goat+rabbit+duck+chicken+mouse": 100})
    for _ in range(190):
        play(at)
    return at


def test_a_rewind_replays_a_few_moves_and_never_the_whole_game(sit, monkeypatch):
    at, played, really_play = long_game(sit), [], Game.play
    for _ in range(20):
        at.send("host", RewindCommand)
        at.send("host", RewindCommand)
        play(at)
        play(at)
    monkeypatch.setattr(Game, "play", lambda game, move: played.append(move) or really_play(game, move))
    assert Ledger.replay(at.log) == at.table.ledger
    assert len(at.log) < len(played) < len(at.log) + 40 * CHECKPOINT_EVERY


def test_going_back_any_distance_and_on_by_another_way_gives_the_game_of_the_moves_that_stand(sit):
    at = long_game(sit)
    for back in range(1, 18):
        at.save([TakenBack(2 * back + 1)])
        assert at.table.ledger.game == at.table.ledger.record().game()
        at.save([Place(at.state().legal[-1])])
        for _ in range(back - 1):
            play(at)


@pytest.mark.parametrize("key", ["host", "guest"])
def test_nobody_rewinds_while_a_person_is_on_another_device(sit, key):
    at = sit("host", "guest", moves=moves_for(["pony", "goat"]))
    assert (at.state(key).rewind, at.refusal(at.send, key, RewindCommand)) == (False, "forbidden")


def test_the_same_cards_come_again_whatever_happens_in_between(sit):
    at, rng, order = sit("host", "bot:random", "host"), Random(2), []
    while at.state().phase != "over":
        at.seed += 1
        at.restart({"host": 0.0})
        state, luck = at.state(), rng.random()
        if luck < 0.15 and state.undo:
            at.send("host", UndoCommand)
        elif luck < 0.35 and state.rewind:
            at.send("host", RewindCommand)
        elif luck < 0.45:
            at.send("host", HandOverCommand, 2, "host" if state.seats[2].bot else "bot")
            at.wait(60)
        else:
            play(at)
        now = cards(at)
        assert now[: len(order)] == order[: len(now)]
        order = max(order, now, key=len)
    assert sum(isinstance(entry, Reveal) for entry in at.log) > len(order) + 10


def test_nothing_that_is_shown_or_asked_depends_on_the_cards_to_come(sit):
    def seen(coming):
        at = sit("host", "bot:greedy", moves=moves_for(["pony", coming]))
        at.send("host", UndoCommand)
        return at.state(), at.table.view_for_hint("host"), at.table.ledger.record()

    assert seen("goat") == seen("duck+mouse")


def test_a_log_that_goes_on_with_another_card_forgets_the_order(sit):
    moves = [*moves_for(["pony", "goat+rabbit"]), TakenBack(3), *moves_for(["pony", "duck"])[1:]]
    assert sit("host", "host", moves=moves).table.ledger.coming == ()


def test_saved_entries_keep_their_form_and_meaning():
    log = [entry_from_json(entry) for entry in SAMPLE]
    assert [entry_to_json(entry) for entry in log] == SAMPLE
    ledger = Ledger.replay(log)
    assert (ledger.moves, ledger.coming) == ((Reveal(Card("pony")),), ("goat+rabbit+duck",))
    assert ledger.settings == replace(log[0].settings, tempo="slow")


@pytest.mark.parametrize("moves", [0, -1, 2, 4, 5, True, "3", None])
def test_a_log_that_goes_back_to_no_placing_is_damaged(moves):
    with pytest.raises(Malformed):
        Ledger.replay([entry_from_json(entry) for entry in [*SAMPLE[:-1], SAMPLE[-1] | {"moves": moves}]])
