import { art, el, set, toy } from "../core/dom.js";
import { chooseMode } from "../core/line-up.js";
import { stored } from "../core/store.js";
import { VARIANTS } from "../core/variants.js";
import { tell } from "../speech/voice.js";
import { modeLabel, words } from "../speech/words.js";

/** @import { Mode } from "../protocol.js" */

const MODES = /** @type {Mode[]} */ (Object.keys(VARIANTS));

/** Whether two modes are for the same age: both with a pile, or both with hands. @param {Mode} one @param {Mode} other */
export const areKin = (one, other) => VARIANTS[one].hand_size === VARIANTS[other].hand_size;

/** @param {(mode: Mode) => boolean} isOffered */
export function modeTiles(isOffered) {
  const tiles = MODES.map((mode) => {
    const choose = () => {
      chooseMode(mode);
      tell(words().modes[mode]);
    };
    const label = el("span", "label", modeLabel(mode));
    return {
      mode,
      tile: toy("tile mode", words().modes[mode], choose, art(`mode-${mode}`), label, art("check", "chosen")),
    };
  });
  function draw() {
    for (const { mode, tile } of tiles)
      set(tile, { hidden: !isOffered(mode), "aria-pressed": `${mode === stored().mode}` });
  }
  return { element: el("div", "modes", ...tiles.map(({ tile }) => tile)), draw };
}
