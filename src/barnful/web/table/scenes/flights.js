// Cards and animals on their way, and the sparkle of a full stall.

import { art, centreOf } from "../../core/dom.js";
import { mayFlourish } from "../../core/motion.js";
import { cardElement } from "../../parts/card.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @typedef {import("../../parts/shapes.js").Pose} Pose */

const HOPS = 3;
const FRAMES_IN_A_HOP = 6;

/** @param {Element} element @param {number} width @returns {Pose} */
export const poseAt = (element, width, angle = 0) => ({ ...centreOf(element), width, angle });

/** @param {Pose} pose @param {number} size the element's own width */
export const keyframe = ({ x, y, width, angle }, size) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg) scale(${width / size})`,
});

/**
 * @param {Timeline} timeline @param {Element} stage @param {string | null} card
 * @param {Pose} from @param {Pose} to @param {number} ms
 */
export async function fly(timeline, stage, card, from, to, ms, delay = 0) {
  const size = Math.max(from.width, to.width);
  const flying = timeline.stage(stage, cardElement(card, size));
  await timeline.move(flying, [keyframe(from, size), keyframe(to, size)], ms, delay);
  flying.remove();
}

/**
 * Moves an element from one pose to another, and leaves it there until the scene ends.
 * @param {Timeline} timeline @param {Element} stage @param {HTMLElement} element @param {[Pose, Pose]} poses @param {number} ms
 */
export function carry(timeline, stage, element, poses, ms, delay = 0) {
  const size = Math.max(...poses.map(({ width }) => width));
  timeline.stage(stage, element).classList.add("carried");
  element.style.fontSize = `${size}px`;
  return timeline.move(
    element,
    poses.map((pose) => keyframe(pose, size)),
    ms,
    delay,
  );
}

/**
 * @param {Timeline} timeline @param {Element} stage @param {string} animal
 * @param {Pose} from @param {Pose} to @param {number} ms
 */
export async function hop(timeline, stage, animal, from, to, ms, delay = 0) {
  const size = Math.max(from.width, to.width);
  const walker = timeline.stage(stage, art(animal, "walker"));
  walker.style.width = walker.style.height = `${size}px`;
  const frames = Array.from({ length: HOPS * FRAMES_IN_A_HOP + 1 }, (_, at) => {
    const share = at / (HOPS * FRAMES_IN_A_HOP);
    /** @param {"x" | "y" | "width"} part */
    const between = (part) => from[part] + (to[part] - from[part]) * share;
    const swing = Math.sin(share * HOPS * Math.PI);
    const y = between("y") - Math.abs(swing) * size * 0.3;
    return keyframe({ x: between("x"), y, width: between("width"), angle: swing * 9 }, size);
  });
  await timeline.move(walker, frames, ms, delay, "linear");
  return walker;
}

/** @param {Timeline} timeline @param {Element} stage @param {Element} source */
export function sparkle(timeline, stage, source, count = 8) {
  const { left, top, width, height } = source.getBoundingClientRect();
  for (let n = 0; n < (mayFlourish() ? count : 0); n++) {
    const star = timeline.stage(stage, art(n % 3 ? "sparkle" : "heart", "spark"));
    const [x, y] = [left + (width * (n + 0.5)) / count, top + height / 2];
    const rise = Math.min(height, 130) * (0.5 + ((n * 7) % 5) / 6) * (n % 2 ? -1 : 0.6);
    const frames = [0, 1.2, 0].map((scale, step) => ({
      transform: `translate(${x}px, ${y + (rise * step) / 2}px) rotate(${step * 25 - 25}deg) scale(${scale})`,
    }));
    timeline.move(star, frames, 1000, (n % 4) * 60);
  }
}
