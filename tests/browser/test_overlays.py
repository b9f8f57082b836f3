"""Nothing covers what matters, and nothing passes a tap on to something else."""

import pytest
from playwright.sync_api import expect

from barnful.rules import MODES
from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, SMALL_TABLET, TABLET, TABLET_UPRIGHT
from tests.browser.tables import played

pytestmark = [pytest.mark.slow, pytest.mark.exact]

NAMES = ("Maximiliane Rosemarie", "Wolfgang Amadeus", "Wilhelmine", "Bartholomäus", "Annemarie-Luise")

# Fills the caption with the longest thing that can stand in it, and lists the faults of the screen.
FAULTS = """async ([name, language]) => {
    const { tell, caption } = await import("/static/speech/voice.js");
    const said = (await import(`/static/speech/${language}/all.js`))[language];
    const animals = ["pony", "goat", "rabbit", "duck", "chicken"].map((each) => said.animals[each]);
    const five = new Intl.ListFormat(language).format(animals);
    const texts = [
        said.stillMissing(five, 5), said.cannotPay(name), said.passOn(name), said.nextGameWaits,
        ...Object.values(said.reasons).map((reason) => reason(five, 5, 25)),
        Object.values(said.lesson).join(" ").slice(0, caption.dataset.letters),
    ];
    tell(texts.sort((a, b) => b.length - a.length)[0]);
    const range = document.createRange();
    range.selectNodeContents(caption);
    // A typeface's box is higher than its letters, by about this much at the top and at the bottom.
    const [lines, air] = [range.getBoundingClientRect(), parseFloat(getComputedStyle(caption).fontSize) / 5];
    const letters = new DOMRect(lines.x, lines.y + air, lines.width, lines.height - 2 * air);
    const boxOf = (e) => (e === caption ? letters : e.getBoundingClientRect());
    const all = (selector) => [...document.querySelectorAll(selector)]
        .filter((e) => e.checkVisibility({ visibilityProperty: true }));
    const side = (a, b, from, to) => Math.max(0, Math.min(a[to], b[to]) - Math.max(a[from], b[from]));
    const share = (a, b) => side(a, b, "left", "right") * side(a, b, "top", "bottom") / b.width / b.height;
    const faults = [];
    const matters = all(`.berth .animal, .gable-sign, .queue > .card, .open-card, .hand-card, .pile, .paw,
        .player .figures, .player .name, .barn-lamp, .caption`);
    for (const overlay of all(".sign, .owl, .stage > *, .caption")) {
        const box = boxOf(overlay);
        // An actor may touch its neighbours, as the animals in a barn do. Words touch nothing.
        const most = overlay.matches(".sign, .caption") ? 0.02 : 0.34;
        // With more than four lanterns, one hangs where the owl perches for the length of a hint.
        const isExcused = (thing) => overlay.matches(".owl[data-away]") && thing.matches(".barn-lamp");
        const others = matters.filter((thing) => thing !== overlay && !isExcused(thing));
        for (const thing of others.filter((thing) => share(box, boxOf(thing)) > most))
            faults.push(`${overlay.className} hides ${thing.className}`);
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        if (x < 0 || y < 0 || x > innerWidth || y > innerHeight)
            faults.push(`${overlay.className} is outside`);
        const hit = document.elementFromPoint(x, y)?.closest("button");
        const standsIn = hit?.matches(".stall") && overlay.matches(".stage > *")
            && share(boxOf(hit), box) > 0.5;
        const sitsOn = overlay.matches(".owl") && hit?.querySelector(".perch");
        if (hit && !overlay.contains(hit) && !standsIn && !sitsOn)
            faults.push(`${overlay.className} passes a tap on`);
    }
    if (letters.height > caption.offsetHeight + 4) faults.push("the words leave their place");
    return faults.map((fault) => `${innerWidth} x ${innerHeight}: ${fault}`);
}"""


def name_everybody(device):
    labels = device.page.locator(".player .name")
    labels.evaluate_all("(all, names) => all.forEach((each, at) => each.append(names[at]))", NAMES)


def faults_at(device, *sizes):
    found = []
    for size in sizes:
        device.resize(size)
        expect(device.page.locator(".acting, .flying")).to_have_count(0)
        for language in "de", "en":
            found += device.page.evaluate(FAULTS, [NAMES[0], language])
    return found


@pytest.mark.all_only
def test_no_overlay_hides_a_stall_a_card_a_player_or_a_sentence(server, new_device):
    device, found = new_device(locale="de-DE", reduced_motion="reduce"), []
    for mode in MODES:
        link = played(server, 9, mode, [None] * 5, reveal=mode in ("classic", "avoid", "together"), look_ms=0)
        device.open(link)
        if mode == "race":
            device.act(device.pile)
        if device.state["may_hint"]:
            device.tap(device.page.get_by_test_id("owl"))
            device.page.locator(".hinted").wait_for()
        name_everybody(device)
        sizes = (PHONE, PHONE_SIDEWAYS, SMALL_TABLET, TABLET_UPRIGHT, LAPTOP, TABLET)
        found += [(mode, fault) for fault in faults_at(device, *sizes)]
        with server.connect(device.table_id.partition("#")[0], link.partition("#token=")[2]) as host:
            host.insist("hand_over", seat=4, to="device")
        device.page.locator(".sign[data-kind=wait]").wait_for()
        found += [(mode, "sign", fault) for fault in faults_at(device, PHONE, PHONE_SIDEWAYS, TABLET)]
    assert not found, "\n".join(sorted({" ".join(fault) for fault in found}))
