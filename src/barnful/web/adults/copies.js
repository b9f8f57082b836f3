// The home server's copies in the grown-ups' room: how this browser's stands, and on the computer itself all of them.

import { art, el, textButton } from "../core/dom.js";
import { copyState, watchCopies } from "../games/copy.js";
import { copyPicture, timeOf } from "../parts/copies.js";
import { whenAnswered } from "../parts/notice.js";
import { words } from "../speech/words.js";
import { buttons, cards, confirmed, fillKeepingFocus, note, section, withPicture } from "./form.js";

/** @import { Copies } from "../backend/types.js" */
/** @import { Copy, CopyList } from "../protocol.js" */

/** @param {Copy} copy */
const minutesLeft = ({ allowed_for }) => Math.ceil(allowed_for / 60);

/**
 * @param {Copies} copies
 * @param {AbortSignal} leaving
 */
export function copiesSection(copies, leaving) {
  const status = el("p");
  const advice = el("p");
  const list = cards();
  const element = section(words().copies, note(art("my-farm"), status, advice), list);
  let shown = "";

  /** @param {CopyList} news */
  function draw({ at_home, at_the_computer, copies: known }) {
    const all = at_the_computer ? known : [];
    status.textContent = words().ownCopy[at_home ? copyState() : "public"];
    advice.textContent = !at_home ? "" : at_the_computer ? words().copiesHere : words().copiesElsewhere;
    const look = JSON.stringify(all.map((copy) => [copy.id, copy.people, timeOf(copy), minutesLeft(copy)]));
    if (look !== shown) fillKeepingFocus(list, ...all.map(card));
    shown = look;
  }

  /** @param {Promise<void>} done */
  const drawAfter = (done) => whenAnswered(done.then(copies.list), draw);

  /** @param {Copy} copy */
  function card(copy) {
    const minutes = minutesLeft(copy);
    const allow = textButton(minutes ? words().stopAllowing : words().allowCopy, () =>
      drawAfter(copies.allow(copy.id, !minutes)),
    );
    return el(
      "div",
      "setting kept-copy",
      copyPicture(copy),
      minutes > 0 && el("p", { role: "status" }, words().copyAllowed(minutes)),
      buttons(
        withPicture("device", allow),
        confirmed("bin", words().deleteCopy, () => drawAfter(copies.remove(copy.id))),
      ),
    );
  }

  status.textContent = words().ownCopy[copyState()];
  leaving.addEventListener("abort", watchCopies(copies, draw));
  return element;
}
