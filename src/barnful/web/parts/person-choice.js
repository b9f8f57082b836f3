// Asks which of several people is meant, by their pictures.

import { el, toy } from "../core/dom.js";
import { tell } from "../speech/voice.js";
import { openDialog } from "./dialog.js";

/** @import { Person } from "../household/people.js" */

/**
 * Resolves to the one who is tapped, or to nobody if the dialog is closed.
 * @param {string} question
 * @param {{ person: Person, label: string, picture: Element }[]} choices
 * @returns {Promise<Person | undefined>}
 */
export const askWho = (question, choices) =>
  new Promise((resolve) => {
    const tiles = choices.map(({ person, label, picture }) => {
      const choose = () => {
        resolve(person);
        dialog.close();
      };
      const tile = toy("tile once", label, choose, picture, person.name.trim() && el("span", "name", person.name));
      tile.dataset.next = "";
      return tile;
    });
    const dialog = openDialog("picker", question, el("h2", {}, question), el("div", "gallery few", ...tiles));
    dialog.querySelector(".close")?.removeAttribute("data-next");
    dialog.addEventListener("close", () => resolve(undefined));
    tell(question);
  });
