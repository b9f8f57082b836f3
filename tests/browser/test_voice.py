"""A test machine has no voices, so a stand-in notes what it is asked to say."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import play
from tests.browser.ears import said, set_hidden, with_voices
from tests.browser.scenes import hold_scenes
from tests.browser.tables import ended, link_to

pytestmark = pytest.mark.slow

LOCAL_ENGLISH = {"voiceURI": "here-en", "lang": "en-GB", "localService": True}
LOCAL_GERMAN = {"voiceURI": "here-de", "lang": "de_DE", "localService": True}
REMOTE_GERMAN = {"voiceURI": "cloud-de", "lang": "de-DE", "localService": False, "default": True}


def voice(address, lang, **more):
    return {"voiceURI": address, "lang": lang, "localService": True, "default": True, **more}


def started(device, server):
    """The start page, once it is drawn. The page reads its storage first, so that comes after the load."""
    device.open(server.url).page.get_by_test_id("play").wait_for()
    return device.page


def test_a_local_german_voice_says_the_greeting_and_the_reason_and_repeats_it(server, new_device):
    device = with_voices(new_device(locale="de-DE"), REMOTE_GERMAN, LOCAL_ENGLISH, LOCAL_GERMAN)
    device.open(link_to(server, [("goat+rabbit", 1), ("pony", 2)], ["goat+rabbit"] * 2, pace=0.1))
    device.act(device.pile)
    hold_scenes(device)
    device.tap(device.stall(1))
    device.button("Noch einmal sagen").dispatch_event("click")  # A tap could miss her, since she is flying.
    reason = "Die Ziege und der Hase sind schon in diesem Stall."
    assert said(device) == ["Hallo, die Tiere warten schon auf uns!", reason, reason]
    assert {(address, lang) for _, address, lang in device.page.evaluate("said")} == {("here-de", "de-DE")}


def test_without_a_local_voice_nothing_is_said_and_the_game_plays_as_well(server, new_device):
    device = with_voices(new_device(locale="de-DE"), REMOTE_GERMAN, LOCAL_ENGLISH)
    assert play(device.open(link_to(server, then=["pony"] * 2)))["phase"] == "over"
    assert said(device) == []


def test_a_voice_that_is_listed_but_not_installed_gives_way_to_the_next(server, tablet):
    with_voices(tablet, voice("missing", "en_GB", missing=True), voice("installed", "en_US"))
    started(tablet, server)
    assert [address for _, address, _ in tablet.page.evaluate("said")] == ["installed"]


def test_a_device_whose_voices_all_fail_stays_quiet(server, tablet):
    with_voices(tablet, voice("one", "en_GB", missing=True), voice("two", "en_US", missing=True))
    assert play(tablet.open(link_to(server, then=["pony"])))["phase"] == "over"
    assert said(tablet) == []


def test_each_touch_tries_to_unlock_speech_until_an_utterance_has_started(server, tablet):
    with_voices(tablet, LOCAL_ENGLISH).context.add_init_script("locked = true")
    page = started(tablet, server)

    def tries_at_a_touch():
        before = page.evaluate("blanks")
        page.touchscreen.tap(300, 5)
        tablet.next_frames()
        return page.evaluate("blanks") > before

    assert [tries_at_a_touch(), tries_at_a_touch()] == [True, True]
    page.evaluate("locked = false")
    assert [tries_at_a_touch(), tries_at_a_touch()] == [True, False]


@pytest.mark.parametrize(("sounds", "session"), [(True, "playback"), (False, "auto")])
def test_sounds_that_are_switched_on_outrank_the_silent_switch(server, tablet, sounds, session):
    tablet.context.add_init_script(f"""
        navigator.audioSession = {{ type: "auto" }};
        localStorage["barnful.1"] = '{json.dumps({"sounds": sounds})}';
    """)
    started(tablet, server).touchscreen.tap(300, 5)
    tablet.settle()
    assert tablet.page.evaluate("navigator.audioSession.type") == session


def test_short_lines_are_counted_aloud_the_winner_is_named_and_the_loser_is_praised(server, tablet):
    with_voices(tablet, LOCAL_ENGLISH).open(ended(server, [4, 5], pace=0.05))
    tablet.until(lambda: len(said(tablet)) >= 8)  # The news of a present may follow.
    assert said(tablet)[1:8] == [
        *"12345",
        "Hooray! Apple wins!",
        "That was so close, Tractor! Only one card apart.",
    ]


def test_a_hidden_tab_and_a_voice_that_is_switched_off_are_silent_at_once(server, tablet):
    with_voices(tablet, LOCAL_ENGLISH).context.add_init_script("slow = true")
    page = started(tablet, server)
    tablet.until(lambda: page.evaluate("queue.length"))
    set_hidden(tablet, True)
    before = said(tablet)
    # Timers fire in order, so this one follows the wait after a cancel.
    page.evaluate("""async () => {
        (await import("/static/speech/voice.js")).tell("Robi has played.", true);
        await new Promise((later) => setTimeout(later, 250));
    }""")
    assert (page.evaluate("queue"), said(tablet)) == ([], before)

    set_hidden(tablet, False)
    room = tablet.open_settings("This device")
    room.get_by_role("button", name="Hear the voice").click()
    tablet.until(lambda: page.evaluate("queue.at(-1)?.text.startsWith('Hello! A storm')"))
    room.get_by_label("Voice", exact=True).uncheck()
    expect(room).to_contain_text("The voice is switched off")
    assert page.evaluate("queue") == []
