// Cards and other things on their way, and the sparkle of a full stall.

import { boxOf, centreOf } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { scatter } from "../../stage/particles.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @typedef {import("../../parts/shapes.js").Pose} Pose */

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
 * Lets stars and hearts fly from an element. A scene that takes no time has none.
 * @param {Timeline} timeline
 * @param {Element} stage
 * @param {Element} source
 */
export function sparkle(timeline, stage, source, count = 8) {
  const { w, h } = boxOf(source);
  const pictures = Array.from({ length: timeline.pace ? count : 0 }, (_, at) => (at % 3 ? "sparkle" : "heart"));
  scatter(stage, pictures, centreOf(source), { size: Math.min(44, w / 4), spread: w * 0.6, rise: h * 0.7 });
}
