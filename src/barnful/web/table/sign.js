// A sign below the table while something holds the game up: a free seat, a lost connection, somebody's lesson or bedtime.

import { art, el, fill, set, textButton } from "../core/dom.js";
import { isMissing } from "../household/seats.js";
import { waitingPicture } from "../parts/arrival.js";
import { troublePicture } from "../parts/notice.js";
import { seatMedal } from "../parts/player.js";
import { speak } from "../speech/voice.js";
import { nameOf, words } from "../speech/words.js";
import { waitingWords } from "./narration.js";
import { awaited } from "./turn.js";

/** @import { Device } from "../backend/types.js" */
/** @import { Content } from "../core/dom.js" */
/** @import { Trouble } from "../core/refused.js" */
/** @import { Snapshot } from "../protocol.js" */

export class Sign {
  element = el("div", { class: "sign", role: "status", hidden: true });
  #showing = "";

  /** @param {string} key the sign is redrawn only when this changes @param {Content[]} children */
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

  /** @param {Snapshot} state @param {{ invite: () => void, adults: () => void }} actions */
  draw(state, { invite, adults }) {
    const free = state.seats.filter((seat) => seat.free);
    const learner = state.seats.find((seat) => seat.learning && !seat.mine);
    const absent = state.host ? awaited(state).find(isMissing) : undefined;
    /** @param {typeof free} seats */
    const key = (seats) => seats.map((seat) => seat.picture).join();
    const sleeper = state.seats.find((seat) => seat.bedtime && !seat.mine && (seat.away || state.phase === "over"));
    if (sleeper) {
      const text = words().dayIsOver(nameOf(sleeper));
      const isNews = !this.#showing.startsWith("bedtime");
      this.#show(`bedtime ${text}`, el("div", {}, seatMedal(sleeper), art("moon")), el("p", {}, text));
      if (isNews) speak(text, true);
    } else if (state.phase === "wait") {
      const pictures = el("div", {}, art("device"), ...free.map(seatMedal));
      const remedy = state.host && free.some((seat) => seat.left) && textButton(words().reseat, adults);
      const text = waitingWords(state);
      this.#show(`wait ${key(free)} ${text}`, pictures, el("p", {}, text), textButton(words().invite, invite), remedy);
    } else if (absent) {
      const text = words().isAway(nameOf(absent));
      this.#show(
        `absent ${text}`,
        el("div", {}, seatMedal(absent)),
        el("p", {}, text),
        textButton(words().invite, invite),
      );
    } else if (learner) {
      const text = words().guests.isLearning(nameOf(learner));
      this.#show(`learning ${text}`, el("div", {}, seatMedal(learner), art("owl")), el("p", {}, text));
    } else {
      this.#show("");
    }
  }
}
