import { art, el, fill, set, toy } from "../core/dom.js";
import { VARIANTS } from "../core/variants.js";
import { chosenPeople, isLocked, nextMode } from "../household/line-up.js";
import { chooseMode } from "../household/wagon.js";
import { save } from "../parts/notice.js";
import { home } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { modeLabel, words } from "../speech/words.js";

/** @import { Person } from "../household/people.js" */
/** @import { Mode } from "../protocol.js" */

const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));
const LEARNT_BEFORE_HANDS = 3;

/** Whether two modes are for the same age: both with a pile, or both with hands. @param {Mode} one @param {Mode} other */
export const areKin = (one, other) => VARIANTS[one].hand_size === VARIANTS[other].hand_size;

/** Leads to the other kind of modes. A child who is still learning her first three does not see it. */
export function otherModesButton() {
  const hasHands = (mode = nextMode(home())) => VARIANTS[mode].hand_size > 0;
  /** @type {Mode[]} A second tap leads back to the mode that the first one left. */
  let left = [];
  function turn() {
    const before = nextMode(home());
    const mode = [...left, ...MODES].find((each) => !areKin(each, before)) ?? before;
    left = [before];
    save((now) => chooseMode(now, mode));
    tell(words().modes[mode]);
  }
  const element = toy("round once other-modes", "", turn);
  /** @param {Person} child */
  const isReady = ({ learnt, getsLessons }) =>
    !getsLessons ||
    MODES.some((mode) => hasHands(mode) && learnt.includes(mode)) ||
    learnt.length >= LEARNT_BEFORE_HANDS;
  function draw() {
    const picture = hasHands() ? "pile-cards" : "hand-cards";
    if (element.dataset.shows !== picture) fill(element, art(picture));
    const hidden = isLocked(home()) || !(hasHands() || chosenPeople(home()).some(isReady));
    set(element, { hidden, "data-shows": picture, "aria-label": hasHands() ? words().pileModes : words().handModes });
  }
  return { element, draw };
}

/** @param {(mode: Mode) => boolean} isOffered @param {(mode: Mode) => boolean} hasGame whether the riders have one to go on with */
export function modeTiles(isOffered, hasGame = () => false) {
  const tiles = MODES.map((mode) => {
    const choose = () => {
      if (!isLocked(home())) save((now) => chooseMode(now, mode));
      tell(words().modes[mode]);
    };
    const label = el("span", "label", modeLabel(mode));
    const marks = [art("check", "chosen"), art("play-on", "waits")];
    return { mode, tile: toy("tile mode", words().modes[mode], choose, art(`mode-${mode}`), label, ...marks) };
  });
  function draw() {
    for (const { mode, tile } of tiles)
      set(tile, {
        hidden: !isOffered(mode),
        "data-waits": hasGame(mode),
        "aria-pressed": `${mode === nextMode(home())}`,
      });
  }
  return { element: el("div", "modes", ...tiles.map(({ tile }) => tile)), draw };
}
