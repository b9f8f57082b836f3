"""What the page acts for real snapshots of lessons and games, judged with none of the page's code."""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from barnful import coach
from barnful.coach.hints import HintReason
from barnful.rules import MODES
from barnful.server.protocol import encode
from barnful.table.lessons import Topic
from barnful.table.messages import DrawCommand, PlaceCommand, PlayCommand
from tests.hosting.needs import program
from tests.table.owl import ALL
from tests.table.test_hand_lessons import animals
from tests.table.test_lessons import follow_the_finger, lesson, tick

ACTS = Path(__file__).parents[1] / "page" / "acts.js"


def wander(at, rng, hints):
    """Every snapshot of a game in which the child plays at random, and grabs nothing."""
    while (state := at.state()).phase != "over":
        hint = coach.hint(at.table.ledger.game) if hints and state.may_hint else None
        yield {"state": json.loads(encode(state)), "hint": hint and asdict(hint)}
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
        yield {"state": json.loads(encode(state)), "hint": None}


def check(act):
    steps = act["script"]
    assert steps
    offers = {offer["stall"]: offer for offer in act["offers"]}
    for step in steps:
        row = act["stalls"][step.get("stall", 1) - 1]
        inside = animals(*row[-1:]) if act["matches"] else animals(*row)
        if step["does"] == "refuse":
            shaken = set(step["animals"])
            assert shaken and (not shaken & inside if act["matches"] else shaken <= inside)
        elif step["does"] == "welcome":
            assert offers[step["stall"]]["fits"]
        elif step["does"] == "lack":
            assert not set(step["animals"]) & inside
        elif step["does"] == "take" and act["name"] not in ("hint leaves", "hint fifth"):
            assert offers[step["stall"]]["takes"]
        elif step["does"] == "wave":
            assert all(offer["anywhere"] for offer in offers.values())
    if "advised" in act:
        assert [step for step in steps if step["does"] == "fly"][-1]["stall"] == act["advised"]
    elif act["name"].startswith("refusal"):
        is_costly = all(offer["takes"] for offer in offers.values() if not offer["against"])
        assert is_costly or (steps[-1]["does"], offers[steps[-1]["stall"]]["against"]) == ("welcome", None)


@pytest.mark.slow
def test_every_topic_refusal_and_hint_is_acted_and_no_act_shows_anything_untrue(sit):
    given = json.dumps(list(positions(sit)))
    done = subprocess.run([program("node"), ACTS], input=given, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    acts = json.loads(done.stdout)
    for act in acts:
        try:
            check(act)
        except AssertionError as error:
            raise AssertionError(act) from error
    refusals = {f"refusal {why}" for why in ("nothing_new", "no_match", "would_fill")}
    everything = {*get_args(Topic), *refusals, *(f"hint {reason}" for reason in get_args(HintReason))}
    assert everything - {act["name"] for act in acts} == set()
