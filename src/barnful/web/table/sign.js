// A sign over the table while something holds the game up: a free seat, a countdown, a lost connection.

import { backend } from "../backend/backend.js";
import { art, el, fill, set, textButton } from "../core/dom.js";
import { waitingPicture } from "../parts/arrival.js";
import { troublePicture } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { words } from "../speech/words.js";
import { awaited } from "./turn.js";

/** @import { Device } from "../backend/types.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Trouble } from "../core/refused.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Layout } from "./layout.js" */

export class Sign {
  element = el("div", { class: "sign", role: "status", hidden: true });
  #showing = "";

  /** @param {string} key the sign is redrawn only when this changes @param {Child[]} children */
  #show(key, ...children) {
    if (key === this.#showing) return;
    this.#showing = key;
    fill(this.element, ...children);
    set(this.element, { hidden: !key, "data-kind": key.split(" ")[0] });
  }

  /** @param {Trouble} why */
  trouble(why) {
    this.#show(`trouble ${why}`, art(troublePicture(why)), el("p", {}, words().troubles[why]));
  }

  /** Shows the wait whenever this device's Python is not there. Returns the function that stops it. @param {Device} device */
  watch(device) {
    const picture = waitingPicture(device);
    return device.watch((readiness) => {
      picture.show(readiness);
      if (readiness.python !== "ready") this.#show("waking", picture.element);
    });
  }

  /** @param {Snapshot} state @param {Layout} layout @param {{ invite: () => void, adults: () => void }} actions */
  draw(state, layout, { invite, adults }) {
    const free = state.seats.filter((seat) => seat.free);
    const away = awaited(state);
    const padless = state.variant.grabs && state.seats.some((seat, at) => seat.mine && !layout.seats[at]?.pads);
    /** @param {typeof free} seats */
    const key = (seats) => seats.map((seat) => seat.picture).join();
    if (state.phase === "wait") {
      const pictures = el("div", {}, art("device"), ...free.map(seatMedal));
      this.#show(`wait ${key(free)}`, pictures, el("p", {}, words().waiting), textButton(words().invite, invite));
    } else if (state.countdown_ms) {
      const dots = el("div", "countdown", ...[3, 2, 1].map((number) => el("b", {}, String(number))));
      this.#show(`countdown ${state.countdown_ms}`, art("eye"), dots);
    } else if (away.length) {
      this.#show(`away ${key(away)}`, el("div", {}, ...away.map(seatMedal), art("away")));
    } else if (padless && state.phase === "draw" && state.card_no === 0) {
      const remedy = backend.sharing && state.host && textButton(words().useDevices, adults);
      this.#show("crowded", el("p", {}, backend.sharing ? words().crowded : words().needsTablet), remedy);
    } else {
      this.#show("");
    }
  }
}
