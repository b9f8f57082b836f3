// The barn in the ending of those who play together. The lanterns hang on it, and whoever does not parade is inside.

import { setBox } from "../../core/dom.js";
import { barn } from "../../parts/barn.js";
import { animalsOn } from "../../parts/card.js";
import { lanternsOnOneBarn } from "../../parts/gables.js";
import { Lanterns } from "../../parts/lanterns.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Snapshot } from "../../protocol.js" */

export class Refuge {
  #lanterns;

  /**
   * @param {Snapshot} state
   * @param {readonly string[]} cards those whose animals are inside
   */
  constructor({ barns, filled }, cards) {
    const { element, animals } = barn(1);
    const inside = animalsOn(...cards);
    for (const { name, element } of animals) if (!inside.includes(name)) element.remove();
    this.animals = animals.filter(({ name }) => inside.includes(name));
    this.#lanterns = new Lanterns(barns ?? 0);
    this.#lanterns.show(filled ?? 0);
    this.element = element;
    element.classList.add("refuge");
    element.append(this.#lanterns.element);
  }

  /**
   * @param {Box} box
   * @param {number} berth
   */
  lay(box, berth) {
    setBox(this.element, box, berth);
    this.#lanterns.hang(lanternsOnOneBarn(berth, this.#lanterns.all.length));
  }
}
