// A few of her things come along to the start page. They watch from wherever there is room, and cheer.

import { el, setBox } from "../core/dom.js";
import { flourish } from "../core/motion.js";
import { latestThings } from "../household/farms.js";
import { home } from "../saved/home.js";
import { actorIn } from "../stage/actor.js";
import { perches } from "./perches.js";
import { pictureOf } from "./pictures.js";
import { isAnimal, isThing } from "./things.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Person } from "../household/people.js" */

const MOST = 3;
const AMONG_THE_LATEST = 8;
const SWAY = ["rotate(-8deg)", "rotate(8deg)", "rotate(-4deg)"];

/** Animals first, and of those the newest. @param {Person} child */
function keenest(child) {
  const names = latestThings(home(), child.id, AMONG_THE_LATEST).filter(isThing);
  return [...new Set(names)].sort((one, other) => Number(isAnimal(other)) - Number(isAnimal(one))).slice(0, MOST);
}

export class Companions {
  element = el("div", { class: "companions", "aria-hidden": "true" });
  /** @type {{ owner: string, element: HTMLElement }[]} */
  #shown = [];
  #shownFor = "";
  /** @type {{ field: Box, taken: Box[] } | undefined} */
  #room;

  /** Children take turns to bring one. Returns whether others have come. @param {(Person | undefined)[]} players */
  show(players) {
    const children = players.flatMap((child) => child ?? []);
    const all = children.flatMap((child) => keenest(child).map((name, rank) => ({ owner: child.id, name, rank })));
    const coming = all.sort((one, other) => one.rank - other.rank).slice(0, MOST);
    if (JSON.stringify(coming) === this.#shownFor) return false;
    this.#shownFor = JSON.stringify(coming);
    this.#shown = coming.map(({ owner, name }) => ({ owner, element: el("span", "companion", pictureOf(name)) }));
    this.element.replaceChildren(...this.#shown.map(({ element }) => element));
    if (this.#room) this.lay(this.#room.field, this.#room.taken);
    return true;
  }

  /** One for whom there is no room stays at home. @param {Box} field the grass @param {Box[]} taken */
  lay(field, taken) {
    this.#room = { field, taken };
    const boxes = perches(field, taken, this.#shown.length);
    for (const [at, { element }] of this.#shown.entries()) {
      const box = boxes[at];
      element.hidden = !box;
      if (box) setBox(element, box);
      actorIn(element)?.face(box && box.x > field.w / 2 ? -1 : 1);
    }
  }

  /** @param {(Person | undefined | false)[]} players those whose companions cheer */
  cheer(players) {
    for (const { owner, element } of this.#shown)
      if (players.some((child) => child && child.id === owner))
        actorIn(element)?.perform("cheer") ?? flourish(element, SWAY, 1200);
  }
}
