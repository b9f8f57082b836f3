// The start page's row of children: each taps her own picture. And the way to their farms.

import { art, el, fill, fillIfChanged, set, toy } from "../core/dom.js";
import { wiggle } from "../core/timeline.js";
import { openFarm } from "../farm/farm.js";
import { CHILD_PICTURES, children } from "../household/children.js";
import { hasFarm, hasPresent } from "../household/farms.js";
import { chooseAlone, chosenChildren, hasRoomFor, isLocked, lineUp, toggleChild } from "../household/line-up.js";
import { openChildPicker } from "../parts/child-picker.js";
import { openDialog } from "../parts/dialog.js";
import { save } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { and, choiceName, words } from "../speech/words.js";

/** @import { Child } from "../household/children.js" */

/** Who taps after such a pause has come alone, and does not join whoever was here before. */
const TOGETHER_MS = 20_000;

/** @param {() => void} onChoice also for one that changes nothing in the household */
export function childrenRow(onChoice) {
  const element = el("div", { class: "children", role: "group", "aria-label": words().children });
  let lastChoice = -Infinity;
  let timer = 0;
  /** @type {Map<string, HTMLElement>} */
  const tiles = new Map();

  const keepTogether = () => {
    lastChoice = performance.now();
    // Meanwhile the others wear a plus, which says that a tap brings them in.
    element.classList.add("joining");
    clearTimeout(timer);
    timer = setTimeout(() => element.classList.remove("joining"), TOGETHER_MS);
  };

  /** In a group the next child is seldom the last one, and the green button would give her another's game. */
  const isOpen = () => isLocked(home()) && lastChoice < 0 && children(home()).length > 1;

  /** @param {string} id */
  async function choose(id) {
    const joins = performance.now() - lastChoice < TOGETHER_MS;
    keepTogether();
    if (joins && !hasRoomFor(home(), id)) {
      wiggle(tiles.get(id) ?? element);
      return tell(words().tooMany);
    }
    if (!(await save((now) => (joins ? toggleChild : chooseAlone)(now, id))) || !element.isConnected) return;
    onChoice();
    tell(and(lineUp(home()).map(choiceName)));
  }

  function welcome() {
    // However long she looks at the pictures, she is still with those who were chosen just before.
    const joins = performance.now() - lastChoice < TOGETHER_MS;
    const picker = openChildPicker(undefined, (now, id) => {
      if (chosenChildren(now).some((child) => child.id === id)) return now;
      return (joins && hasRoomFor(now, id) ? toggleChild : chooseAlone)(now, id);
    });
    picker.addEventListener("close", keepTogether);
  }
  const newChild = toy("once new-child", words().newChild, welcome, art("new-child"));

  /** @param {Child} child @param {boolean} isChosen */
  function tile(child, isChosen) {
    const button = tiles.get(child.id) ?? toy("tile once child", "", () => choose(child.id));
    tiles.set(child.id, button);
    const look = `${child.picture} ${child.name}`;
    const name = child.name.trim() && el("span", "name", child.name);
    if (button.dataset.look !== look) fill(button, medal(child.picture), name || null, art("check", "chosen"));
    set(button, { "data-look": look, "aria-label": choiceName(child), "aria-pressed": `${isChosen}` });
    return button;
  }

  function draw() {
    const [all, chosen] = [children(home()), chosenChildren(home()).map(({ id }) => id)];
    const open = isOpen();
    const wanted = all.map((child) => tile(child, chosen.includes(child.id) && !open));
    if (!isLocked(home()) && all.length < CHILD_PICTURES.length) wanted.push(newChild);
    fillIfChanged(element, wanted);
    for (const each of wanted) set(each, { "data-next": open });
    return wanted.length;
  }
  return { element, draw, keepTogether, isOpen };
}

/** It is there once one of the chosen children has something on her farm. */
export function farmsButton() {
  const farmers = () => chosenChildren(home()).filter(({ id }) => hasFarm(home(), id));

  function visit() {
    const [first, ...others] = farmers();
    if (first && !others.length) return void openFarm(first);
    const gates = farmers().map((child) => {
      const enter = () => {
        dialog.close();
        openFarm(child);
      };
      return toy(
        "tile once",
        words().farmOf(choiceName(child)),
        enter,
        medal(child.picture, hasPresent(home(), child.id) ? "gift" : "my-farm"),
      );
    });
    const dialog = openDialog("picker", words().farms, el("div", "gallery few", ...gates));
    tell(words().whoseFarm);
  }

  const element = toy("tile once farms", "", visit, art("my-farm"), art("gift", "locked"));
  /** @param {boolean} isChosen whether it is known who plays */
  function draw(isChosen) {
    const [first, ...others] = farmers();
    element.classList.toggle("vacant", !first || !isChosen);
    element.classList.toggle(
      "with-gift",
      farmers().some(({ id }) => hasPresent(home(), id)),
    );
    set(element, { "aria-label": first && !others.length ? words().farmOf(choiceName(first)) : words().farms });
  }
  return { element, draw };
}
