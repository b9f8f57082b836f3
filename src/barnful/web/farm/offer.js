// The things to pick from, in pages that fill the screen, so that nothing has to be scrolled.

import { el, fill, toy } from "../core/dom.js";
import { words } from "../speech/words.js";
import { THING_NAMES, thingPicture } from "./things.js";

/** @import { ThingName } from "../speech/en/farm.js" */

/** With the gap around it. */
const SMALLEST_TILE_PX = 104;

/** As few pages as there is room for, equally full, with the biggest tiles. @param {number} width @param {number} height */
function arrange(width, height) {
  const fit = (/** @type {number} */ length) => Math.max(1, Math.floor(length / SMALLEST_TILE_PX));
  const pages = Math.ceil(THING_NAMES.length / (fit(width) * fit(height)));
  const perPage = Math.ceil(THING_NAMES.length / pages);
  const sizes = Array.from({ length: perPage }, (_, at) =>
    Math.min(width / (at + 1), height / Math.ceil(perPage / (at + 1))),
  );
  return { pages: Math.ceil(THING_NAMES.length / perPage), perPage, tile: Math.floor(Math.max(...sizes)) };
}

export class Offer {
  element = el("div", { class: "offer", role: "group", "aria-label": words().farm.pick });
  page = 0;
  pages = 1;
  #drawn = "";
  #onPick;

  /** @param {(name: ThingName) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  /** What she has not got comes first. @param {Set<string | null>} owned */
  show(owned) {
    const { pages, perPage, tile } = arrange(this.element.clientWidth, this.element.clientHeight);
    [this.pages, this.page] = [pages, Math.min(this.page, pages - 1)];
    this.element.style.fontSize = `${tile}px`;
    const names = [...THING_NAMES]
      .sort((one, other) => Number(owned.has(one)) - Number(owned.has(other)))
      .slice(this.page * perPage, (this.page + 1) * perPage);
    const look = names.map((name) => `${name} ${owned.has(name)}`).join();
    if (look === this.#drawn) return;
    this.#drawn = look;
    fill(this.element, ...names.map((name) => this.#tile(name, owned.has(name))));
  }

  focus() {
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {ThingName} name @param {boolean} isOwned */
  #tile(name, isOwned) {
    const { things, owned } = words().farm;
    const label = isOwned ? owned(things[name]) : things[name];
    const tile = toy(`tile once ${isOwned ? "owned" : ""}`, label, () => this.#onPick(name), thingPicture(name));
    tile.dataset.thing = name;
    tile.dataset.next = "";
    return tile;
  }
}
