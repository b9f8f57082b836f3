// Signs that show for a while and hold nothing up: a hand has gone to somebody else, or a user's bot was replaced.

import { art, el, fill } from "../core/dom.js";
import { medal } from "../parts/player.js";
import { tell } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";
import { arrow } from "./bubbles.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Snapshot } from "../protocol.js" */

const SHOWN_MS = 9000;
const MOST_HANDOVERS = 3;

class PassingSign {
  #timer = 0;

  /** @param {string} kind */
  constructor(kind) {
    this.element = el("div", { class: `sign ${kind}`, "data-kind": kind, "data-testid": kind });
  }

  /** @param {Element} parent @param {Content[]} content */
  show(parent, ...content) {
    fill(this.element, ...content);
    parent.append(this.element);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.element.remove(), SHOWN_MS);
  }
}

export class News {
  #handover = new PassingSign("handover");
  #standIn = new PassingSign("stand-in");
  #toldUpTo = 0;

  /** @param {Element} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Snapshot} state @param {Snapshot | null} before */
  follow(state, before) {
    if (before || state.phase !== "over") this.#tellOfStandIns(state, before);
    if (state.phase !== "over") this.#tellOfHandovers(state);
  }

  /** @param {Snapshot} state @param {Snapshot | null} before */
  #tellOfStandIns({ seats }, before) {
    if (!seats.some((seat, at) => seat.stand_in && seat.stand_in !== before?.seats[at]?.stand_in)) return;
    const { standIn } = words();
    const all = seats.flatMap(({ bot, stand_in }) =>
      stand_in ? `${bot} ${standIn[stand_in]}. ${standIn.instead}` : [],
    );
    const texts = [...new Set(all)];
    this.#standIn.show(this.table, art("robot-groaning"), ...texts.map((text) => el("p", {}, text)));
    tell(texts.join(" "), true);
  }

  /** Every snapshot lists all handovers, so a player who was away at the time is told too. @param {Snapshot} state */
  #tellOfHandovers({ handovers, seats, host }) {
    const news = handovers.filter(({ seq }) => seq > this.#toldUpTo);
    if (!news.length) return;
    this.#toldUpTo = Math.max(...news.map(({ seq }) => seq));
    const lines = news.map(({ seat, to }, at) => {
      const here = to === "host" ? host : to === "device" && seats[seat]?.mine;
      const text = words().handedOver[here ? "here" : to](nameOf(seats[seat]));
      tell(text, true);
      // There is room for the pictures of the latest one only.
      const picture = at === news.length - 1 && seats[seat]?.picture;
      const taker = to === "bot" ? "robot" : "eye";
      return [picture && el("div", {}, medal(picture), art("hand-cards"), arrow(), art(taker)), el("p", {}, text)];
    });
    this.#handover.show(this.table, ...lines.slice(-MOST_HANDOVERS).flat());
  }
}
