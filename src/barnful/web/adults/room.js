// The grown-ups' room: a shelf with a picture for each page, and the page that is open.

import { art, el, fill, set, textButton } from "../core/dom.js";
import { openDialog } from "../parts/dialog.js";
import { words } from "../speech/words.js";
import { closeWhenLeft } from "./left-open.js";

/** @import { Content } from "../core/dom.js" */
/** @typedef {keyof typeof PICTURES} PageName */
/** @typedef {(leaving: AbortSignal) => Content[]} Page It is built each time that it is turned to. */

const PICTURES = {
  thisGame: "play-on",
  rules: "book",
  people: "child",
  nextGame: "pile-cards",
  bedtime: "moon",
  games: "chest",
  device: "device",
  realCards: "hand-cards",
};

/** @type {Partial<Record<string, number>>} How far each arrow key moves along the shelf. */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** @type {PageName | undefined} */
let bookmark;

/** Makes the room open at this page the next time. @param {PageName} name */
export function comeBackTo(name) {
  bookmark = name;
}

/** @param {Partial<Record<PageName, Page>>} pages in their order on the shelf */
export function openRoom(pages) {
  const names = /** @type {PageName[]} */ (Object.keys(pages));
  const paper = el("div", { id: "room-page", class: "page", role: "tabpanel", tabindex: 0 });
  let leaving = new AbortController();

  const tabs = names.map((name, at) => {
    const tab = textButton("", () => turnTo(name));
    fill(tab, art(PICTURES[name]), el("span", {}, words().pages[name]));
    set(tab, { class: null, role: "tab", "aria-controls": paper.id });
    tab.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      const next = tabs.at((at + step) % tabs.length);
      next?.focus();
      next?.click();
    });
    return tab;
  });

  /** @param {PageName} name */
  function turnTo(name) {
    leaving.abort();
    leaving = new AbortController();
    for (const [at, tab] of tabs.entries())
      set(tab, { "aria-selected": `${names[at] === name}`, tabindex: names[at] === name ? 0 : -1 });
    fill(paper, el("h2", {}, words().pages[name]), ...(pages[name]?.(leaving.signal) ?? []));
    set(paper, { "aria-label": words().pages[name] });
    paper.scrollTop = 0;
  }

  const shelf = el("div", { class: "shelf", role: "tablist", "aria-label": words().adults }, ...tabs);
  const room = openDialog("sheet room", words().adults, shelf, paper, art("parlour", "parlour"));
  closeWhenLeft(room);
  room.addEventListener("close", () => leaving.abort());
  turnTo(bookmark ?? names[0] ?? "rules");
  bookmark = undefined;
}
