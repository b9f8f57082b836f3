// Tells everybody when a hand has gone to somebody else, also those who were away at the time.

import { art, el, fill } from "../core/dom.js";
import { medal } from "../parts/player.js";
import { tell } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";
import { arrow } from "./bubbles.js";

/** @import { Snapshot } from "../protocol.js" */

const SHOWN_MS = 9000;
const MOST_SHOWN = 3;

export class Handovers {
  element = el("div", { class: "sign", "data-kind": "handover", "data-testid": "handover", hidden: true });
  #toldUpTo = 0;
  #timer = 0;

  /** @param {Snapshot} state */
  draw({ handovers, seats, host, phase }) {
    const news = handovers.filter(({ seq }) => seq > this.#toldUpTo);
    if (!news.length || phase === "over") return;
    this.#toldUpTo = Math.max(...news.map(({ seq }) => seq));
    const lines = news.map(({ seat, to }) => {
      const here = to === "host" ? host : to === "device" && seats[seat]?.mine;
      const text = words().handedOver[here ? "here" : to](nameOf(seats[seat]));
      tell(text, true);
      const picture = seats[seat]?.picture;
      const pictures = [picture && medal(picture), art("hand-cards"), arrow(), art(to === "bot" ? "robot" : "eye")];
      return [el("div", {}, ...pictures), el("p", {}, text)];
    });
    // Only the latest has room for its pictures.
    fill(this.element, ...lines.slice(-MOST_SHOWN).flatMap((line, at, all) => line.slice(at < all.length - 1 ? 1 : 0)));
    this.element.hidden = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.toggleAttribute("hidden", true), SHOWN_MS);
  }
}
