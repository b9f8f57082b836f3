"""The mixer, the music and the weather. The sounds themselves are tested in tests/page/sound.test.js."""

import math

import pytest

from tests.browser.device import play
from tests.browser.ears import MIX_RATE, mixed, set_hidden, sounding, with_ears, with_voices
from tests.browser.tables import link_to, played

pytestmark = pytest.mark.slow

STORM = (["music", "wind"], ["music", "rain"])
VOICE = ["voice", ["en", "The goat and the rabbit are already in this barn."]]
# The first two gains that are ever steered are the two channels that duck. This gives the lower one's aim.
LOWEST_AIM = """{
    const aims = new Map(), { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (aim, ...when) {
        aims.set(this, aim);
        return setTargetAtTime.call(this, aim, ...when);
    };
    window.lowestAim = () => Math.min(...[...aims.values()].slice(0, 2));
}"""


def decibels(samples):
    """The level, leaving out the moment that ducking takes."""
    later = samples[MIX_RATE // 5 :]
    return 10 * math.log10(sum(level * level for level in later) / len(later))


def in_the_rain(device, server):
    with_ears(device).open(played(server, 44, reveal=True)).page.keyboard.press("Shift")
    device.until(lambda: sounding(device) == {"weather"})
    return device


@pytest.mark.all_only
def test_the_worst_mix_never_clips_and_music_stays_under_the_voice(server_with_voice, tablet):
    page = tablet.open(server_with_voice.url).page
    drumming = [["effects", name] for name in ("thunder", "cheer", "fanfare", "cow", "duck") * 4]
    worst = mixed(page, VOICE, *STORM, ["music", "theme"], *drumming, seconds=2)
    assert 0.8 < max(map(abs, worst)) < 0.96
    voice = decibels(mixed(page, VOICE, seconds=2.5))
    for music in (STORM, [["music", "theme"]], [["music", "lullaby"]]):
        assert voice - 40 < decibels(mixed(page, *music, seconds=2.5, ducked=True)) < voice - 15


def test_the_mixer_ducks_while_the_devices_own_voice_speaks(server, tablet):
    with_voices(tablet, {"voiceURI": "Kate", "lang": "en-GB", "localService": True})
    tablet.context.add_init_script(LOWEST_AIM)
    page = in_the_rain(tablet, server).page
    assert page.evaluate("slow = true, lowestAim()") == 1
    tablet.tap(page.get_by_test_id("owl"))
    tablet.until(lambda: page.evaluate("lowestAim()") < 0.5)
    assert page.evaluate("queue.forEach((it) => it.onend()), lowestAim()") == 1


@pytest.mark.all_only
def test_the_weather_stops_when_hidden_and_when_left_and_bedtime_has_the_lullaby(server, tablet):
    set_hidden(in_the_rain(tablet, server), True)
    tablet.until(lambda: not sounding(tablet))
    set_hidden(tablet, False)
    tablet.until(lambda: sounding(tablet) == {"weather"})
    tablet.tap("Start page")
    tablet.until(lambda: sounding(tablet) == {"theme"})
    tablet.open_settings("How long?").get_by_role("button", name="sleep now").click()
    tablet.until(lambda: sounding(tablet) == {"lullaby"})


def test_the_weather_has_a_switch_and_passes_with_the_game(server, tablet):
    with_ears(tablet).open(link_to(server, then=["pony"]))
    switch = tablet.open_settings("This device").get_by_label("Music")
    for is_on in (False, True):
        switch.set_checked(is_on)
        tablet.until(lambda is_on=is_on: ("weather" in sounding(tablet)) == is_on)
    tablet.page.keyboard.press("Escape")
    play(tablet)
    tablet.until(lambda: not sounding(tablet))


@pytest.mark.parametrize(("name", "value"), [("state", "interrupted"), ("currentTime", 1)])
def test_a_context_that_a_screen_lock_has_left_dead_is_replaced(server, tablet, name, value):
    page = in_the_rain(tablet, server).page
    kill = "([name, value]) => { Object.defineProperty(window.dead = contexts.at(-1), name, { value }); }"
    page.evaluate(kill, [name, value])

    def is_replaced_after_a_touch():
        page.keyboard.press("Shift")
        return page.evaluate("contexts.at(-1) !== dead") and sounding(tablet) == {"weather"}

    tablet.until(is_replaced_after_a_touch)
