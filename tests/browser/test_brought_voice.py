"""The voice that Barnful brings, for a device that has no good one."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.ears import has_spoken, said, set_hidden, sounding, with_ears, with_voices

pytestmark = pytest.mark.slow

ROBOTIC = {"voiceURI": "English espeak-ng", "name": "eSpeak", "lang": "en-GB", "localService": True}
GOOD = {"voiceURI": "Kate", "name": "Kate", "lang": "en-GB", "localService": True}
# As Chromium on Android lists a voice, whether it is installed or not.
ANDROID = {"voiceURI": "English United Kingdom", "name": "English", "lang": "en_GB", "localService": True}
# Notes the sentences that are handed to the brought voice.
HANDED_OVER = """window.sentences = [];
window.Worker = class extends Worker {
    postMessage(...values) {
        if (values[0].text) sentences.push(values[0].text);
        super.postMessage(...values);
    }
};"""


def ready(device):
    return device.page.get_by_test_id("offline-ready")


def voice_files(paths):
    return sorted(path.rpartition("/")[2] for path in paths if path.endswith((".bin", "svoxpico.wasm")))


@pytest.mark.all_only
def test_it_is_stored_in_the_one_language_and_speaks_offline_with_the_sounds_off(own_static, new_device):
    tablet, files = with_ears(with_voices(new_device(secure=True, locale="de-DE"), GOOD)), own_static.files
    tablet.context.add_init_script(f"localStorage['barnful.1'] = '{json.dumps({'sounds': False})}'")
    files.meddle = lambda path, content: None if path.endswith("_sg.bin") else content
    expect(tablet.open(files.url).page.locator(".offline-copy")).to_have_attribute("data-copy", "stalled")
    files.meddle = lambda path, content: content
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready(tablet)).to_be_visible()
    sent = [path for path, _ in files.sent]
    assert voice_files(sent) == ["de-DE_gl0_sg.bin", "de-DE_ta.bin", "svoxpico.wasm"]
    assert sent.index(files.path_of("pyodide.asm.wasm")) < sent.index(files.path_of("svoxpico.wasm"))

    files.stop()
    tablet.context.set_offline(True)
    tablet.page.reload()
    expect(ready(tablet)).to_be_visible()
    tablet.tap("Noch einmal sagen")
    tablet.until(lambda: has_spoken(tablet))
    assert tablet.page.evaluate("[...new Set(sources.map((it) => it.kind))]") == ["voice"]


@pytest.mark.all_only
def test_a_device_with_a_good_voice_downloads_none_until_its_language_changes(own_static, new_device):
    tablet, files = with_voices(new_device(secure=True), GOOD), own_static.files
    expect(ready(tablet.open(files.url))).to_be_visible()
    room = tablet.open_settings("This device")
    expect(room).to_contain_text("voice “Kate” speaks")
    assert voice_files(path for path, _ in files.sent) == []
    room.get_by_role("radio", name="Deutsch").click()
    expect(room).to_contain_text("mit seiner eigenen Stimme")
    expect(ready(tablet)).to_be_attached()


def test_with_a_server_it_outranks_a_robotic_voice_and_falls_silent_when_hidden(server_with_voice, tablet):
    with_ears(with_voices(tablet, ROBOTIC)).open(server_with_voice.url)
    room = tablet.open_settings("This device")
    expect(room).to_contain_text("a voice of its own")
    switch = room.get_by_label("Voice", exact=True)
    # Hiding the page closes the room, so that comes last.
    for silence in (switch.uncheck, lambda: set_hidden(tablet, True)):
        switch.check()
        tablet.page.evaluate("sources.length = 0")
        room.get_by_role("button", name="Hear the voice").click()
        tablet.until(lambda: has_spoken(tablet))
        tablet.page.evaluate(
            "import('/static/speech/voice.js').then((it) => it.speak('A pony! '.repeat(200)))"
        )
        silence()
        tablet.until(lambda: "voice" not in sounding(tablet))
    assert said(tablet) == []


def test_no_name_reaches_androids_voice_and_ours_speaks_offline_or_if_chosen(server_with_voice, tablet):
    with_ears(with_voices(tablet, ANDROID)).context.add_init_script(HANDED_OVER)
    with tablet.page.expect_worker():  # Ours is loaded beside it.
        tablet.open(server_with_voice.create(seats=[{"name": "ŁUCJA"}, {"name": "Маша"}])["url"])
    tablet.until(lambda: len(said(tablet)) > 1)
    expect(tablet.announced).to_contain_text("Your turn, ŁUCJA!")
    assert said(tablet)[1:] == ["Your turn, Tractor! Tap the pile."]

    room = tablet.open_settings("This device")
    choice = room.get_by_label("Always use Barnful's own voice")
    choice.check()
    expect(room).to_contain_text("a voice of its own")
    room.get_by_role("button", name="Hear the voice").click()
    tablet.until(lambda: has_spoken(tablet))
    tablet.page.evaluate("import('/static/speech/voice.js').then((it) => it.speak('ŁUCJA and Маша!'))")
    assert tablet.page.evaluate("sentences.at(-1)") == "Lucja and Apple!"
    choice.uncheck()
    expect(room).to_contain_text("calls everybody by their picture")
    tablet.context.set_offline(True)
    expect(room).to_contain_text("a voice of its own")


@pytest.mark.parametrize(("voices", "told"), [([ROBOTIC], "It sounds robotic"), ([], "No voice speaks")])
def test_a_server_that_lacks_it_is_not_asked_for_it_and_the_room_says_what_to_do(
    server, tablet, voices, told
):
    requests = with_voices(tablet, *voices).watch_requests()
    room = tablet.open(server.url).open_settings("This device")
    expect(room).to_contain_text(told)
    expect(room).to_contain_text("barnful site")
    assert [path for url in requests if "/static/voice/" in (path := urlsplit(url).path)] == []
    assert bool(said(tablet)) == bool(voices)
