// The owl: a button on a branch, who flies to the stall that she speaks of.

import { art, el, set, setBox, toy } from "../../core/dom.js";
import { around } from "../../core/geometry.js";
import { Actor } from "../../stage/actor.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Barn } from "../../parts/barn.js" */
/** @import { Shed } from "../../parts/shed.js" */
/** @import { Feeling, TrickName } from "../../stage/moves.js" */
/** @import { OwlPose } from "./steps.js" */

/** @type {Record<OwlPose, { feeling: Feeling, stance?: string, trick?: TrickName }>} */
const POSES = {
  sits: { feeling: "content" },
  dozes: { feeling: "asleep" },
  points: { feeling: "content", stance: "points" },
  warns: { feeling: "worried", stance: "warns", trick: "refuse" },
  cheers: { feeling: "glad", stance: "cheers", trick: "cheer" },
  watches: { feeling: "content", stance: "watches" },
  hides: { feeling: "asleep", stance: "hides" },
};
const FLIGHT_MS = 700;

export class Owl {
  /** Her place on the branch. A tap there asks her while she is away. */
  roost = el("div", { class: "roost toy once", "aria-hidden": "true" }, art("branch", "branch"));
  #actor = new Actor("owl");
  #perch = el("span", "perch");
  /** @type {OwlPose} */
  #pose = "sits";
  /** @type {Barn | Shed | null} The stall on which she sits, or to which she is flying. */
  #stall = null;
  #isFlying = false;
  #isSpeaking = false;

  /** @param {() => void} onTap */
  constructor(onTap) {
    this.element = toy("owl once", "", onTap, this.#actor.element, art("hint", "lantern"));
    this.#actor.vehicle = this.element;
    set(this.element, { "data-testid": "owl", "data-pose": "sits" });
    this.roost.addEventListener("click", onTap);
  }

  /**
   * Puts her on her branch.
   * @param {Box} box
   */
  lay(box) {
    setBox(this.element, box);
    setBox(this.roost, box);
    this.flyTo(null, this.#pose, 0);
  }

  /**
   * @param {Barn | Shed | null} stall null for her branch
   * @param {OwlPose} pose
   * @param {number} pace
   */
  flyTo(stall, pose, pace) {
    const actor = this.#actor;
    const on = actor.timeline;
    const isThere = stall === this.#stall;
    const isNewPose = pose !== this.#pose;
    this.#stall = stall;
    this.#pose = pose;
    if (stall) this.#sitOn(stall);
    else this.#perch.remove();
    set(this.element, { "data-pose": pose, "data-offers": false, "data-away": Boolean(stall) });
    if (isThere && (this.#isFlying || !isNewPose)) return;
    on.play(async () => {
      on.pace = pace;
      if (!isThere) {
        this.#setFlying(true);
        await actor.walkTo(stall?.perch ?? null, { on, ms: FLIGHT_MS });
        // She points with the wing that is next to the berths.
        actor.face(1);
      }
      this.#setFlying(false);
      const { trick } = POSES[this.#pose];
      if (trick) await actor.perform(trick, { on });
    });
  }

  /** She wakes up and holds a light out, to show that she has a hint. */
  offerHint() {
    this.flyTo(null, "sits", 1);
    set(this.element, { "data-offers": true });
  }

  /**
   * Moves her beak. She does not talk in her sleep, but wakes for it.
   * @param {boolean} isSpeaking
   */
  speak(isSpeaking) {
    this.#isSpeaking = isSpeaking;
    this.#actor.speak(isSpeaking);
    this.#showPose();
  }

  /** @param {boolean} isFlying */
  #setFlying(isFlying) {
    this.#isFlying = isFlying;
    this.element.classList.toggle("flying", isFlying);
    this.#showPose();
  }

  #showPose() {
    const isRoused = this.#isFlying || (this.#isSpeaking && this.#pose === "dozes");
    const { feeling, stance } = POSES[isRoused ? "sits" : this.#pose];
    this.#actor.feel(feeling, stance);
  }

  /**
   * Makes a tap on her a tap on this stall.
   * @param {Barn | Shed} stall
   */
  #sitOn({ element, plot, perch }) {
    setBox(this.#perch, around(perch.x - plot.x, perch.y - plot.y, perch.width));
    element.append(this.#perch);
  }
}
