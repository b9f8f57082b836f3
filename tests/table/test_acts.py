"""What the page acts for real snapshots of lessons and games, judged by the rules alone."""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

import pytest

from barnful import Game, coach
from barnful.coach.hints import Hint, HintReason
from barnful.rules import MODES
from barnful.server.protocol import encode
from barnful.table.ledger import Ledger
from barnful.table.lessons import Topic
from barnful.table.messages import DrawCommand, PlaceCommand, PlayCommand, Snapshot
from tests.hosting.needs import program
from tests.table.owl import ALL
from tests.table.test_hand_lessons import animals
from tests.table.test_lessons import follow_the_finger, lesson, tick

ACTS = Path(__file__).parents[1] / "page" / "acts.js"


class Position(NamedTuple):
    game: Game
    state: Snapshot
    hint: Hint | None

    def for_the_page(self):
        return {"state": json.loads(encode(self.state)), "hint": self.hint and asdict(self.hint)}


def wander(at, rng, hints):
    """Every position of a game in which the child plays at random, and grabs nothing."""
    while (state := at.state()).phase != "over":
        hint = coach.hint(at.table.ledger.game) if hints and state.may_hint else None
        yield Position(at.table.ledger.game, state, hint)
        if not state.seats[state.turn].mine or (state.phase != "draw" and not (state.legal or state.plays)):
            tick(at)
        elif state.phase == "draw":
            at.send("host", DrawCommand)
        elif state.plays:
            card = rng.choice(list(state.plays))
            at.send("host", PlayCommand, card, rng.choice(state.plays[card]))
        else:
            at.send("host", PlaceCommand, rng.choice(state.legal))


def positions(sit):
    for mode in MODES:
        for seed in range(4):
            yield from wander(lesson(sit, mode), Random(seed), hints=False)
        for seed in range(2):
            yield from wander(sit("host", "host", mode=mode), Random(seed), hints=True)
    for mode in "avoid", "hand_avoid":  # Each card of this deck takes a row.
        yield from wander(lesson(sit, mode, {"+".join(ALL): 6}), Random(0), hints=False)
    hasty = lesson(sit, "race")
    hasty.draw("host")
    hasty.grab("host", 0, 1, 0)
    for state in follow_the_finger(hasty):
        yield Position(Ledger.replay(hasty.log[: state.seq]).game, state, None)


def check(act, position):
    game, state, hint = position
    steps = act["script"]
    assert steps
    card = game.card if act["chosen"] is None else state.hands[game.turn][act["chosen"]]
    options = {option.stall: option for option in game.options_for(card)} if card else {}
    fits_nowhere = bool(card) and not any(option.fits for option in options.values())
    matches = game.variant.matches
    for step in steps:
        row = game.stalls[step.get("stall", 1) - 1]
        inside = animals(*row[-1:]) if matches else animals(*row)
        if step["does"] == "refuse":
            shaken = set(step["animals"])
            assert shaken and (not shaken & inside if matches else shaken <= inside)
        elif step["does"] == "welcome":
            assert options[step["stall"]].against is None
        elif step["does"] == "lack":
            assert not set(step["animals"]) & inside
        elif step["does"] == "take" and act["name"] not in ("hint leaves", "hint fifth"):
            assert step["cards"] == options[step["stall"]].take > 0
        elif step["does"] == "wave":
            assert fits_nowhere
        elif step["does"] == "bar":
            assert options[step["stall"]].against == "would_fill"
        elif step["does"] == "shun":
            assert options[step["stall"]].against is None
        elif step["does"] == "grab":
            stalls = [grab["stall"] for grab in step["grabs"]]
            assert all(options[stall].take for stall in stalls)
            assert len(set(stalls)) == (2 if act["name"] == "several" else 1)
            assert ("slower" in step) == (act["name"] == "grab_any_time")
    if act["name"].startswith("hint"):
        assert [step for step in steps if step["does"] == "fly"][-1]["stall"] == hint.stall
    elif "refused" in act:
        reasons = {"misfit": "no_match" if matches else "nothing_new", "would_fill": "would_fill"}
        assert act["name"] == f"refusal {reasons.get(options[act['refused']].against)}"
        is_costly = all(option.take for option in options.values() if not option.against)
        assert is_costly or (steps[-1]["does"], options[steps[-1]["stall"]].against) == ("welcome", None)


@pytest.mark.slow
def test_every_topic_refusal_and_hint_is_acted_and_no_act_shows_anything_untrue(sit):
    seen = list(positions(sit))
    given = json.dumps([position.for_the_page() for position in seen])
    done = subprocess.run([program("node"), ACTS], input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    acted = set()
    for position, acts in zip(seen, json.loads(done.stdout), strict=True):
        for act in acts:
            acted.add(act["name"])
            try:
                check(act, position)
            except AssertionError as error:
                raise AssertionError(act, position.state) from error
    refusals = {f"refusal {why}" for why in ("nothing_new", "no_match", "would_fill")}
    everything = {*get_args(Topic), *refusals, *(f"hint {reason}" for reason in get_args(HintReason))}
    assert everything - acted == set()
