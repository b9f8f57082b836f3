"""`play` and `replay` with hands, an early finish and users' own bots."""

import io
import json
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from barnful import Game, Record, cli
from barnful.cli import terminal_game
from barnful.own_bots import process
from barnful.rules import Card, Deal, Finish, Play, Reveal

HAND_MODES = ["hand", "hand_avoid", "match"]
ANY_PLAY = "a1\na2\na3\na4\n" * 60
ANY_STALL = "1\n2\n3\n4\n" * 30


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """A command in a folder with `unruly.py` and a small deck. Gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parents[1] / "unruly.py", tmp_path)
    Path("deck.json").write_text('{"pony": 4, "goat": 4, "duck+mouse": 4}')

    def command(line, typed=""):
        monkeypatch.setattr(sys, "argv", ["barnful", *line.split(" ")])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code, *capsys.readouterr()

    return command


def dealt(file, names, cards, *moves, mode="hand"):
    deck = dict.fromkeys(("pony", "goat", "rabbit", "duck", "chicken", "mouse"), 3)
    deals = (Deal(Card(card)) for card in cards.split())
    record = Record(Game.new(len(names), mode, deck=deck).setup, names, (*deals, *moves))
    Path(file).write_text(record.dumps())
    return record


@pytest.mark.parametrize("mode", HAND_MODES)
def test_a_short_game_is_kept_resumed_and_played_to_its_end(run, mode):
    status, out, _ = run(f"play --mode {mode} --short --seed 1 --record game.json", ANY_PLAY[:24])
    kept = Record.read("game.json")
    assert (status, kept.players, kept.game().phase) == (130, ("Player", "gentle"), "play")
    assert "Pass the keyboard" not in out
    status, out, _ = run("play --resume game.json", ANY_PLAY)
    record = Record.read("game.json")
    assert (status, record.game().over, record.moves[: len(kept.moves)]) == (0, True, kept.moves)
    assert len(record.setup.deck) < 30
    assert " win" in out


@pytest.mark.parametrize("command", ["play --resume game.json", "replay game.json"])
def test_nothing_printed_depends_on_a_robots_hand(run, command):
    said = []
    for cards in "pony duck goat duck pony mouse", "pony chicken goat rabbit pony rabbit":
        dealt("game.json", ("Mia", "greedy"), cards)
        said.append(run(command, "duck 1\nrabbit 1\n"))
    assert said[0] == said[1]
    assert "Pile: 12" in said[0][1]


def test_bad_input_is_asked_again_with_the_cause(run):
    dealt(
        "game.json", ("Mia", "greedy"), "pony goat duck mouse pony duck goat duck rabbit mouse", mode="match"
    )
    answers = {
        "": "a card's letter or name",
        "1 2": "a card's letter or name",
        "d1": "the letters a, b, c",
        "cow 1": "unknown animal 'cow'",
        "duck 3": "you hold no duck",
        "a 5": "from 1 to 4, not 5",
        "a2": "stall 2 ends in goat",
    }
    _, out, _ = run("play --resume game.json", "\n".join([*answers, " ZIEGE, 2\n"]))
    complaints = re.findall(r"Not (?:understood|allowed): (.*?)Which", out, re.S)
    assert all(
        cause in " ".join(text.split()) for cause, text in zip(answers.values(), complaints, strict=True)
    )
    assert "c) rabbit: stall 1 (takes 1), 2 (takes 1)" in out
    assert Record.read("game.json").moves[10] == Play("goat", 2)


def test_between_people_a_hand_shows_only_after_a_pause_and_on_the_second_screen(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    dealt("game.json", ("Mia", "Tom"), "pony duck goat duck pony mouse")
    _, out, _ = run("play --resume game.json", "\na1\n\n")
    before, mias, between, toms, after = re.split(r"\x1b\[\?1049[hl]", out)
    assert "Pass the keyboard to Mia" in before
    assert re.findall(r"[abc]\) (\w+)", mias) == ["pony", "goat", "pony"]
    assert re.search("Mia puts pony in stall 1.*Pass the keyboard to Tom", between, re.S)
    assert re.findall(r"[abc]\) (\w+)", toms) == ["duck", "duck", "mouse"]
    assert not re.search("goat|duck|mouse", before + between + after)


@pytest.mark.parametrize("mode", ["classic", "race", "match"])
def test_a_record_that_was_finished_early_is_over(run, mode):
    game = Game.new(mode=mode)
    first = (Deal if game.hands else Reveal)(game.unseen.draw(Random(1)))
    record = Record(game.setup, ("Mia", "Tom"), (first,))
    Path("game.json").write_text(content := replace(record, moves=(first, Finish())).dumps())
    assert "Finished early. Mia and Tom win." in run("replay game.json")[1]
    assert json.loads(run("replay --json game.json")[1])["winners"] == [0, 1]
    status, out, _ = run("play --resume game.json")
    assert (status, Path("game.json").read_text()) == (0, content)
    assert out.startswith("This game is over already.")


def test_a_deck_too_small_for_the_deal_leaves_no_record(run):
    status, _, err = run("play --mode match --players A,B,C --deck deck.json --record game.json")
    assert (status, Path("game.json").exists()) == (1, False)
    assert "dealing 13 cards, but the deck has only 12" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "mode", "cause"),
    [
        ("raises", "classic", "raised KeyError: 'oops' (unruly.py, line"),
        ("ill_typed", "classic", "made an illegal move: a stall is a number from 1 to 4, not True"),
        (
            "ill_typed",
            "match",
            "made an illegal move: with cards in hand a bot returns (card, stall), not bool",
        ),
        ("cheats", "hand", "made an illegal move: it does not hold that card"),
        ("hangs_in_classic", "classic", "did not answer within 0.2 s"),
    ],
)
def test_an_own_bot_that_fails_is_named_and_replaced(run, monkeypatch, function, mode, cause):
    if "hangs" in function:
        monkeypatch.setattr(process, "LONGEST_THOUGHT", 0.2)
    status, _, err = run(f"play --players greedy,unruly:{function} --mode {mode} --deck deck.json --record g")
    [line] = err.splitlines()
    assert line.startswith(f"barnful: the bot unruly:{function} {cause}")
    assert (status, Record.read("g").game().over) == (0, True)


@pytest.mark.slow
def test_a_record_gets_its_own_bot_back_only_from_the_command_line(run):
    bot = "unruly.py:a_name_that_is_far_too_long_for_a_record"
    _, out, err = run(f"play --players Mia:),{bot} --deck deck.json --record game.json", "1\n")
    assert (err, Record.read("game.json").game().stalls[3] != ()) == ("", True)
    assert out.endswith(f'--resume "game.json" --players "{bot}"\n')
    for file in Path().glob("imported-*"):
        file.unlink()
    status, _, err = run("play --resume game.json --record copy.json", ANY_STALL)
    assert (status, list(Path().glob("imported-*"))) == (0, [])
    assert "the bot unruly:a_name_that_is_far_too_ is not named by --players; careful stands in" in err
    assert run(f"play --resume game.json --players {bot}", ANY_STALL)[::2] == (0, "")
    assert list(Path().glob("imported-*"))


@pytest.mark.parametrize(
    ("spelling", "cause"),
    [
        ("unruly:", "named as module:function"),
        (":last", "named as module:function"),
        ("nowhere.py:last", "no such file"),
        pytest.param("unruly:nothing", "no attribute 'nothing'", marks=pytest.mark.slow),
        pytest.param("unruly:os", "is not a function", marks=pytest.mark.slow),
    ],
)
def test_a_bad_spelling_seats_no_person(run, spelling, cause):
    status, out, err = run(f"play --players Mia,{spelling} --record game.json")
    assert (status, out, Path("game.json").exists()) == (1, "", False)
    assert cause in err


def test_names_with_a_colon_that_spell_no_bot_are_still_people():
    record = terminal_game.new_record("Mia :),Dr: No", "classic", 0, False, Game.new().setup.deck)
    assert terminal_game.Seats(record.players, []).people == [0, 1]
