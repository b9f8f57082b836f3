"""The puppets, as the page moves them."""

from itertools import pairwise

import pytest

from barnful.rules import ANIMALS
from tests.browser.scenes import hold_scenes, on_stage
from tools.strips import FEELINGS, PUPPETS

pytestmark = pytest.mark.slow

_ON_A_BARE_STAGE = """async (value) => {
    const modules = await Promise.all(["stage/actor", "stage/rig", "stage/clock"].map(load));
    const { Actor, loadPuppet, clock } = Object.assign({}, ...modules);
    const enter = async (file) => {
        await loadPuppet(file);
        const actor = new Actor(file);
        actor.element.style.cssText = "position: fixed; left: 400px; top: 99px; width: 100px; height: 100px";
        document.body.append(actor.element);
        return actor;
    };
    const part = (actor, name) => actor.element.querySelector(`[data-part=${name}]`);
    const shown = (actor, name) => part(actor, name)?.querySelector("[data-show]:not([display])")?.outerHTML;
    return (%s)(value);
}"""


def on_a_bare_stage(device, server, script, value):
    device.open(server.url).page.get_by_test_id("play").wait_for()
    hold_scenes(device)
    return on_stage(device, _ON_A_BARE_STAGE % script, value)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_every_puppet_has_five_feelings_and_a_mouth_that_opens(server, new_device, motion):
    script = """async ([files, feelings]) => {
        const found = {};
        for (const file of files) {
            const actor = await enter(file), [looks, faces] = [new Set(), new Set()];
            actor.element.hidden = true;  // A hidden figure does not blink.
            for (const feeling of feelings) {
                actor.feel(feeling);
                await clock.step(200);
                looks.add(actor.body.innerHTML);
                faces.add(shown(actor, "eyes"));
            }
            const shut = shown(actor, "mouth");
            actor.speak(true);
            found[file] = [looks.size, faces.size, shut !== shown(actor, "mouth")];
            actor.element.remove();
        }
        return found;
    }"""
    found = on_a_bare_stage(new_device(reduced_motion=motion), server, script, [PUPPETS, FEELINGS])
    # A player's head is her picture, so only her posture tells how she feels.
    assert found.pop("figure") == [5, 1, False]
    assert set(ANIMALS) < set(found) and found == {file: [5, 5, True] for file in found}


def test_the_six_have_gaits_of_their_own_and_no_foot_slides_and_nobody_is_ever_flat(server, tablet):
    script = """async (names) => {
        const found = {};
        for (const name of names) {
            const actor = await enter(name), leg = actor.element.querySelector("[data-foot]");
            const foot = new DOMPoint(...leg.dataset.foot.split(" ").map(Number));
            const walk = { gait: actor.element.querySelector("svg").dataset.gait, feet: [], widths: [] };
            actor.walkTo({ ...actor.spot, x: actor.spot.x - actor.way * 200 });
            for (; actor.isMoving; await clock.step(8)) {
                const { x, y } = foot.matrixTransform(leg.getScreenCTM());
                walk.feet.push([x, y]);
                walk.widths.push(Math.abs(part(actor, "head").getScreenCTM().a));
            }
            found[name] = walk;
        }
        return found;
    }"""
    walks = on_a_bare_stage(tablet, server, script, list(ANIMALS))
    assert len({walk["gait"] for walk in walks.values()}) == len(ANIMALS)
    for name, walk in walks.items():
        assert min(walk["widths"]) > 0.8, name
        # The first 45 samples are the turn. A body goes on by 0.7 px or more from each sample to the next.
        moves = [abs(after[0] - before[0]) for before, after in pairwise(walk["feet"][45:])]
        assert sum(move < 0.3 for move in moves) > len(moves) / 5, name
        assert abs(walk["feet"][-1][0] - walk["feet"][0][0]) > 120, name
