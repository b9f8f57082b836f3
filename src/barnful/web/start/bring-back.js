// The button with which a browser without people gets its family back from the home server.

import { backend } from "../backend/backend.js";
import { art, el, refill, set, toy } from "../core/dom.js";
import { bringBack, watchCopies } from "../games/copy.js";
import { hasNoPeople } from "../household/copy.js";
import { copyPicture, namesIn, timeOf } from "../parts/copies.js";
import { openDialog } from "../parts/dialog.js";
import { rebuild, thisScreen } from "../parts/navigation.js";
import { whenAnswered } from "../parts/notice.js";
import { medal } from "../parts/player.js";
import { home, onChange } from "../saved/home.js";
import { words } from "../speech/words.js";

/** @import { Copy } from "../protocol.js" */

const MOST_FACES = 3;

/**
 * Gives the place in which the button shows for as long as there is something to bring back.
 * It stands in for the button for a fresh game, which a browser without people does not need.
 */
export function bringBackOffer() {
  const copies = backend.sharing?.copies;
  if (!copies) return null;
  const place = el("div", "bring-back");
  /** @type {Copy[]} */
  let offered = [];
  let isBusy = false;

  /** @param {Copy} copy */
  const take = async ({ id }) => {
    if (isBusy || !hasNoPeople(home())) return;
    isBusy = true;
    set(place, { "aria-busy": "true" });
    await whenAnswered(bringBack(copies, id), rebuild);
    isBusy = false;
    set(place, { "aria-busy": null });
  };

  function choose() {
    const [first, other] = offered;
    if (!other) return first && take(first);
    const choices = offered.map((copy) => {
      const pick = () => {
        dialog.close();
        take(copy);
      };
      return toy("tile once", `${namesIn(copy)}, ${timeOf(copy)}`, pick, copyPicture(copy));
    });
    const dialog = openDialog("picker copies", words().whichCopy, el("h2", {}, words().whichCopy), ...choices);
  }

  function draw() {
    const everybody = hasNoPeople(home()) ? offered.flatMap(({ people }) => people) : [];
    const faces = everybody.slice(0, MOST_FACES).map(({ picture }) => picture);
    refill(place, faces.join(), () => {
      if (!faces.length) return null;
      const picture = [art("my-farm"), art("undo", "arrow")];
      const people = el("span", "returners", ...faces.map((face) => medal(face)));
      const tag = el("span", "tag", words().bringBackTag);
      const button = toy("tile once", words().bringBack, choose, ...picture, people, tag);
      set(button, { "data-testid": "bring-back" });
      return button;
    });
  }

  /** @param {{ copies: Copy[] }} list */
  function show(list) {
    offered = list.copies;
    draw();
  }
  for (const stop of [watchCopies(copies, show, () => hasNoPeople(home())), onChange(draw)])
    thisScreen().addEventListener("abort", stop);
  return place;
}
