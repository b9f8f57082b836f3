// A picture as a puppet: its parts, their pivots, and its faces. docs/development/art.md says how to draw one.

import { artAddress, artSource, set } from "../core/dom.js";
import { clamp } from "../core/geometry.js";
import { clock } from "./clock.js";

/** @import { Point, Step } from "./gait.js" */
/** @import { Channels, GAITS } from "./moves.js" */
/** @typedef {[turn: number, x: number, y: number]} Shift */
/**
 * @typedef {object} Part
 * @property {Element} element
 * @property {string} name
 * @property {Point} pivot
 * @property {Point | undefined} foot a leg's, as seen from its pivot
 * @property {number} inward how far a leg moves towards its partner for a stride
 * @property {boolean} isArm or a wing
 * @property {number} raise
 * @property {Map<string, Shift>} poses
 * @property {string} shown its transform
 */
/** @typedef {{ feeling: string, stance: string, weight: number }} Mood A part that has a posture for the stance takes that one. */
/**
 * All that a puppet's parts do at one moment.
 * @typedef {object} Posture
 * @property {Channels} channels
 * @property {Mood[]} moods more than one while a new one takes the place of the last
 * @property {Step["feet"] | undefined} feet
 * @property {boolean} isStriding
 * @property {Point} gaze from -1 to 1 each way
 * @property {boolean} looksBack whether the head is turned over the shoulder
 */

const SVG = "http://www.w3.org/2000/svg";
const TRY_AGAIN_MS = 5000;
const WIDEST_SWING = 0.6; // Radians.
const GAZE = 2;
const RADIANS = Math.PI / 180;
/** How far a figure's middle is above its feet. */
const MIDDLE = 46;
const HIPS_TOGETHER = 0.4;
/** The legs that land together with the near foreleg. The others land half a cycle later. */
const FIRST_LEGS = ["fore-near", "hind-far", "leg-near"];

/** @type {Map<string, Promise<Rig>>} */
const loading = new Map();
/** @type {Map<string, Rig>} */
const loaded = new Map();
/** All puppets' gradients. One inside a puppet would fail for all of its kind while that puppet is hidden. */
export const sharedPaints = document.createElementNS(SVG, "svg");

/**
 * Downloads a puppet's picture once. Without a network it waits, and tries again.
 * @param {string} file
 */
export function loadPuppet(file) {
  /** @returns {Promise<Rig>} */
  async function download() {
    const text = await artSource(file);
    const svg = text && new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg[data-faces]");
    if (!svg) return new Promise((resolve) => clock.after(TRY_AGAIN_MS, () => resolve(download())));
    sharedPaints.append(...svg.querySelectorAll("radialGradient, linearGradient, clipPath"));
    sharedPaints.setAttribute("class", "unseen");
    sharedPaints.setAttribute("aria-hidden", "true");
    document.body.append(sharedPaints);
    const whole = document.createElementNS(SVG, "g");
    Object.assign(whole.dataset, { part: "figure", pivot: "50 96" });
    whole.append(...svg.children);
    svg.replaceChildren(whole);
    const model = new Rig(svg);
    loaded.set(file, model);
    return model;
  }
  if (!loading.has(file)) loading.set(file, download());
  return /** @type {Promise<Rig>} */ (loading.get(file));
}

/**
 * Gives the listener the rig that all of a kind share: at once if its picture is here, and otherwise when that has come.
 * @param {string} file
 * @param {(model: Rig, isLate: boolean) => void} onModel
 */
export function withModel(file, onModel) {
  const model = loaded.get(file);
  model ? onModel(model, false) : loadPuppet(file).then((late) => onModel(late, true));
}

/** @param {string | null | undefined} text */
const numbersIn = (text) => (text ?? "").trim().split(/\s+/).map(Number);

/** @param {Element} element @returns {Part} */
function partOf(element) {
  const [x = 0, y = 0] = numbersIn(element.getAttribute("data-pivot"));
  const [footX = 0, footY] = numbersIn(element.getAttribute("data-foot"));
  const poses = (element.getAttribute("data-poses") ?? "").split(";").map((pose) => {
    const [name = "", values] = pose.split(":");
    const [turn = 0, right = 0, down = 0] = numbersIn(values);
    return /** @type {[string, Shift]} */ ([name.trim(), [turn, right, down]]);
  });
  return {
    element,
    name: element.getAttribute("data-part") ?? "",
    pivot: { x, y },
    foot: footY === undefined ? undefined : { x: footX - x, y: footY - y },
    inward: 0,
    isArm: /^(arm|wing)/.test(element.getAttribute("data-part") ?? ""),
    raise: Number(element.getAttribute("data-raise")),
    poses: new Map(poses),
    shown: "",
  };
}

/**
 * Turns a leg towards where its foot is to be, and shifts it the rest of the way.
 * @param {Point} foot at rest, as seen from the hip
 * @param {Point} offset
 * @returns {Shift}
 */
function legShift(foot, offset) {
  const angle = clamp(-WIDEST_SWING, (-0.85 * offset.x) / foot.y, WIDEST_SWING);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = { x: foot.x * cos - foot.y * sin, y: foot.x * sin + foot.y * cos };
  return [(angle * 180) / Math.PI, foot.x + offset.x - turned.x, foot.y + offset.y - turned.y];
}

export class Rig {
  #parts;
  #faces;
  #face = "content content content";

  /** @param {Element} picture */
  constructor(picture) {
    this.picture = picture;
    this.element = /** @type {Element} */ (document.importNode(picture, true));
    this.gait = /** @type {keyof typeof GAITS} */ (picture.getAttribute("data-gait"));
    this.isFrontal = picture.getAttribute("data-faces") === "front";
    /** The way that it looks in its picture: 1 to the right, and -1 to the left. */
    this.way = picture.getAttribute("data-faces") === "left" ? -1 : 1;
    this.#parts = [...this.element.querySelectorAll("[data-part]")].map(partOf);
    this.#faces = [...this.element.querySelectorAll("[data-show]")].map((element) => ({
      element,
      states: element.getAttribute("data-show")?.split(" ") ?? [],
      of: element.closest('[data-part="eyes"], [data-part="mouth"]')?.getAttribute("data-part"),
    }));
    // Legs that stand apart would cross like an X at each step, so a pair swings from nearly one hip.
    for (const leg of this.#parts.filter(({ foot }) => foot)) {
      const partner = this.#parts.find((other) => other !== leg && other.name.startsWith(leg.name.slice(0, 4)));
      leg.inward = partner ? (partner.pivot.x - leg.pivot.x) * HIPS_TOGETHER : 0;
    }
    const shortestLeg = Math.min(...this.#parts.map(({ foot }) => foot?.y ?? Infinity), 20);
    /** How far a foot can be before or behind its place at rest. */
    this.reach = shortestLeg * Math.sin(WIDEST_SWING) + 3;
  }

  /**
   * Puts a picture where the puppet has room for one, so that it moves with that part.
   * @param {"picture" | "hat"} slot
   * @param {string} name
   */
  wear(slot, name) {
    this.element.querySelector(`[data-slot="${slot}"]`)?.setAttribute("href", artAddress(name));
  }

  /**
   * Adds a picture that moves with the puppet. One above its head goes with the head.
   * @param {string} name
   * @param {[x: number, y: number, size: number]} box in hundredths of the puppet
   */
  attach(name, [x, y, size]) {
    const image = document.createElementNS(SVG, "image");
    set(image, { href: artAddress(name), x, y, width: size, height: size, class: "prop" });
    this.element.querySelector(`[data-part="${y < 0 ? "head" : "body"}"]`)?.append(image);
    return image;
  }

  /**
   * @param {string} feeling
   * @param {string} eyes
   * @param {string} mouth
   */
  showFace(feeling, eyes, mouth) {
    if (this.#face === `${feeling} ${eyes} ${mouth}`) return;
    this.#face = `${feeling} ${eyes} ${mouth}`;
    for (const { element, states, of } of this.#faces) {
      const state = of === "eyes" ? eyes : of === "mouth" ? mouth : feeling;
      states.includes(state) ? element.removeAttribute("display") : element.setAttribute("display", "none");
    }
  }

  /** @param {Posture} posture */
  show(posture) {
    for (const part of this.#parts) {
      let [turn, x, y] = this.#shiftOf(part, posture);
      // An arm that a movement raises leaves its posture, or the two would add up to a full circle.
      const room = part.isArm ? Math.max(0, 1 - Math.abs((5 * turn) / (part.raise || 1))) : 1;
      for (const mood of posture.moods) {
        const pose = (mood.stance && part.poses.get(mood.stance)) || part.poses.get(mood.feeling);
        const weight = mood.weight * room;
        if (pose) [turn, x, y] = [turn + pose[0] * weight, x + pose[1] * weight, y + pose[2] * weight];
      }
      const squash = part.name === "figure" ? (posture.channels.squash ?? 0) : 0;
      const wide = this.#widthOf(part, posture);
      const transform =
        turn || x || y || squash || wide !== 1 ? matrix(part.pivot, [turn, x, y], wide, 1 - squash) : "";
      if (transform === part.shown) continue;
      part.shown = transform;
      transform ? part.element.setAttribute("transform", transform) : part.element.removeAttribute("transform");
    }
  }

  /**
   * The factor for a part's width. Below 0 it is mirrored.
   * @param {Part} part
   * @param {Posture} posture
   */
  #widthOf({ name }, { channels: { narrow = 0, squash = 0, twirl = 0 }, feet, isStriding, looksBack }) {
    if (name === "head") return (looksBack ? -1 : 1) / (1 - narrow);
    // A walker's feet keep their distance, or they would slide.
    if (feet && name === "body") return 1 - narrow;
    if (!feet && name === "figure") return (1 - narrow) * (1 + squash / 2) * Math.cos(twirl * RADIANS);
    // Seen from the front, the toes point apart. For a walk both point ahead.
    return this.isFrontal && isStriding && name === "leg-far" ? -1 : 1;
  }

  /**
   * @param {Part} part
   * @param {Posture} posture
   * @returns {Shift}
   */
  #shiftOf({ name, foot, inward, isArm, raise }, { channels: moved, feet, isStriding, gaze, looksBack }) {
    const { way } = this;
    if (foot) {
      const offset = feet?.[FIRST_LEGS.includes(name) ? 0 : 1];
      const [turn, x, y] = offset ? legShift(foot, offset) : [0, 0, 0];
      return [turn - way * ((name.startsWith("fore") ? moved.paws : moved.heels) ?? 0), isStriding ? x + inward : x, y];
    }
    if (name === "figure") {
      const { tilt = 0, spin = 0, ahead = 0, up = 0 } = moved;
      // Its pivot is at its feet, so in a spin they go round its middle.
      const [back, rise] = [MIDDLE * Math.sin(spin * RADIANS), MIDDLE * (1 - Math.cos(spin * RADIANS))];
      return [way * (tilt + spin), way * (ahead - back), -up - rise];
    }
    if (name === "body") return [way * (moved.lean ?? 0), 0, moved.crouch ?? 0];
    if (name === "head") return [(looksBack ? -way : way) * (moved.nod ?? 0), way * (moved.peck ?? 0), 0];
    if (name === "eyes") return [0, (looksBack ? -GAZE : GAZE) * gaze.x, GAZE * gaze.y];
    if (name === "tail") return [raise * (moved.tail ?? 0), 0, 0];
    if (!isArm) return [raise * (moved.ears ?? 0), 0, 0];
    const { arms = 0, hand = 0, swing = 0 } = moved;
    return [raise * clamp(-0.6, arms + (name.endsWith("near") ? hand + swing : -swing), 1), 0, 0];
  }
}

/**
 * The transform that scales and turns a part about its pivot, and then shifts it.
 * @param {Point} pivot
 * @param {Shift} shift
 * @param {number} wide
 * @param {number} high
 */
function matrix({ x, y }, [turn, right, down], wide, high) {
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const [a, b, c, d] = [cos * wide, sin * wide, -sin * high, cos * high];
  const values = [a, b, c, d, x + right - a * x - c * y, y + down - b * x - d * y];
  return `matrix(${values.map((value) => Math.round(value * 1000) / 1000).join(" ")})`;
}
