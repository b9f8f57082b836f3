import pytest

from barnful.rules import Card, Grab, Grabs, Place, Reveal
from barnful.table.messages import HurryCommand, SettingsCommand, UndoCommand
from barnful.table.seats import Settings
from tests.positions import NEEDS_A_MOUSE, moves_for

ALL_SIX = "pony+goat+rabbit+duck+chicken+mouse"


def pause(at):
    """How long it is until the next entry."""
    start, seq = at.now, at.state().seq
    while at.state().seq == seq:
        at.now = max(at.now, at.table.next_deadline)
        at.save(at.table.advance(at.now))
    return round(at.now - start, 3)


def after_a_mouse(sit, stall, *bots, **settings):
    """A person has just placed the mouse that fills stall 1."""
    moves = [*moves_for(NEEDS_A_MOUSE), Reveal(Card("mouse"))]
    at = sit(
        "host", *bots or ["bot:greedy"], first=len(bots) // 2, moves=moves, settings=Settings(**settings)
    )
    at.place("host", stall)
    return at


@pytest.mark.parametrize(
    ("stall", "settings", "pauses"),
    [
        (2, {}, [0.9, 1.3]),
        (1, {}, [3.3, 1.3]),
        (1, {"tempo": "quick"}, [3.0, 1.0]),
        (1, {"tempo": "slow"}, [4.95, 1.95]),
        (2, {"tempo": "quick"}, [0.54, 1.0]),
        (2, {"tempo": "quick", "pace": 0.5}, [0.27, 0.5]),
        (1, {"tempo": "slow", "pace": 0}, [0, 0]),
    ],
)
def test_a_bots_pauses(sit, stall, settings, pauses):
    at = after_a_mouse(sit, stall, **settings)
    assert [pause(at), pause(at)] == pauses


@pytest.mark.parametrize(
    ("grabs", "seconds"), [([(0, 1)], 3.3), ([(0, 2)], 2.5), ([(0, 1), (1, 2), (2, 3)], 3.3)]
)
def test_a_bot_waits_once_for_a_round_of_grabs(sit, grabs, seconds):
    moves = [*moves_for(NEEDS_A_MOUSE, mode="race"), Reveal(Card("mouse"))]
    at = sit("bot:greedy", "host", "bot:greedy", mode="race", moves=moves)
    at.save([Grabs(tuple(Grab(*grab) for grab in grabs))])
    assert pause(at) == seconds


def test_a_person_goes_on_at_once_after_a_full_stall_and_the_robot_after_her_still_waits(sit):
    moves = [*moves_for(NEEDS_A_MOUSE), Reveal(Card("mouse"))]
    at = sit("host", "host", "bot:greedy", first=1, moves=moves)
    at.place("host", 1)
    at.draw("host")
    at.place("host", 1)
    assert (at.state().turn, at.state().quiet, pause(at), at.state().quiet) == (2, True, 3.3, False)


def test_no_robot_grabs_in_the_three_seconds_after_a_full_stall(sit):
    calls = []
    for seed in range(5):
        at = sit("host", "host", "bot:strong", mode="race", deck={ALL_SIX: 3}, seed=seed)
        at.save([Reveal(Card(ALL_SIX)), Grabs((Grab(0, 1),))])
        at.draw("host")
        at.wait(3)
        assert at.state().calls == []
        at.wait(0.31)
        calls += at.state().calls
    assert calls


def test_the_host_changes_the_tempo_and_a_rematch_keeps_it(sit):
    at = sit("host", "guest")
    assert (at.state().tempo, at.refusal(at.send, "guest", SettingsCommand, tempo="slow")) == (
        "normal",
        "forbidden",
    )
    assert at.refusal(at.send, "host", SettingsCommand, tempo="presto") == "malformed"
    at.send("host", SettingsCommand, tempo="slow")
    at.send("host", SettingsCommand, hints=False)
    assert at.state("guest").tempo == at.rematch().settings.tempo == "slow"


def test_a_hurry_leaves_only_the_cards_second_and_lasts_for_one_turn(sit):
    at = after_a_mouse(sit, 1, "bot:greedy", "bot:greedy", tempo="slow")
    seq = at.state().seq
    assert at.state().may_hurry
    at.send("host", HurryCommand)
    assert (at.state().seq, at.state().may_hurry) == (seq, False)
    assert [pause(at), pause(at), at.state().may_hurry, pause(at)] == [0, 1, True, 1.35]
    at.wait(0.4)
    at.send("host", HurryCommand)
    assert pause(at) == 0.6


def test_a_hurry_with_nothing_to_hurry_is_not_kept_for_later(sit):
    at = sit("host", "bot:greedy")
    at.draw("host")
    assert not at.state().may_hurry
    at.send("host", HurryCommand)
    at.place("host", 1)
    assert pause(at) == 0.9


def test_a_hurry_is_taken_back_with_its_turn(sit):
    at = after_a_mouse(sit, 2)
    at.send("host", HurryCommand)
    at.send("host", UndoCommand)
    at.place("host", 2)
    assert pause(at) == 0.9


@pytest.mark.parametrize(("look_ms", "usual", "hurried"), [(3000, 3.8, 3), (0, 1.3, 1)])
def test_a_hurry_never_shortens_the_looking_time(sit, look_ms, usual, hurried):
    moves = [Reveal(Card("pony+goat+rabbit")), Grabs(), Place(1)]
    table = {"mode": "race", "deck": {"pony+goat+rabbit": 3}, "moves": moves, "settings": Settings(look_ms)}
    calm, hasty = (sit("host", "bot:greedy", **table) for _ in range(2))
    hasty.send("host", HurryCommand)
    assert [pause(calm), calm.state().may_hurry, pause(calm)] == [0.9, not look_ms, usual]
    assert [pause(hasty), pause(hasty)] == [0, hurried]
