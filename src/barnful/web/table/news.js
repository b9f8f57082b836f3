// Signs that show for a while and hold nothing up: a hand has gone to somebody else, or a user's bot was replaced.

import { art, el, fill } from "../core/dom.js";
import { figureOf } from "../parts/figures.js";
import { medal } from "../parts/player.js";
import { announce, speak } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Snapshot } from "../protocol.js" */

const SHOWN_MS = 9000;
const MOST_HANDOVERS = 3;

/** The sign shows the words, so the caption is left to the game. @param {string} text */
function say(text) {
  announce(text);
  speak(text, true);
}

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

  /** @param {Element} parent @param {string} tableId */
  constructor(parent, tableId) {
    this.parent = parent;
    this.toldKey = `barnful.told.${tableId}`;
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
    const robot = figureOf({ picture: "robot" });
    robot.feel("worried");
    this.#standIn.show(this.parent, el("div", {}, robot.element), ...texts.map((text) => el("p", {}, text)));
    say(texts.join(" "));
  }

  /**
   * Every snapshot lists all handovers, so a player who was away at the time is told too. The tab remembers what it
   * has told, so that a reload does not tell it again.
   * @param {Snapshot} state
   */
  #tellOfHandovers({ handovers, seats, host }) {
    const news = handovers.filter(({ seq }) => seq > Number(sessionStorage.getItem(this.toldKey)));
    const latest = news.at(-1);
    if (!latest) return;
    sessionStorage.setItem(this.toldKey, String(latest.seq));
    const texts = news.map(({ seat, to }) => {
      const here = to === "host" ? host : to === "device" && seats[seat]?.mine;
      return words().handedOver[here ? "here" : to](nameOf(seats[seat]));
    });
    for (const text of texts) say(text);
    const picture = seats[latest.seat]?.picture;
    const pictures = el("div", {}, picture && medal(picture), art(latest.to === "bot" ? "robot" : "eye"));
    this.#handover.show(this.parent, pictures, el("p", {}, texts.slice(-MOST_HANDOVERS).join(" ")));
  }
}
