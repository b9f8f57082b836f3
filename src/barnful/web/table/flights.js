// Cards on their way, and the sparkle of a full stall.

import { art, centreOf } from "../core/dom.js";
import { cardElement } from "../parts/card.js";

/** @import { Timeline } from "../core/timeline.js" */
/** @import { Stall } from "../parts/stall.js" */
/** @typedef {{ x: number, y: number, width: number, angle: number }} Pose */

/** @param {Element} element @param {number} width @returns {Pose} */
export const poseAt = (element, width, angle = 0) => ({ ...centreOf(element), width, angle });

/** @param {Stall} stall @param {Element} [card] by default the newest */
export const poseIn = (stall, card = stall.cards.at(-1) ?? stall.element) => poseAt(card, stall.cardWidth, stall.angle);

/**
 * @param {Timeline} timeline @param {Element} stage @param {string | null} card
 * @param {Pose} from @param {Pose} to @param {number} ms
 */
export async function fly(timeline, stage, card, from, to, ms, delay = 0) {
  const width = Math.max(from.width, to.width);
  /** @param {Pose} pose */
  const frame = ({ x, y, width: now, angle }) => ({
    transform: `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg) scale(${now / width})`,
  });
  const flying = timeline.stage(stage, cardElement(card, width));
  await timeline.move(flying, [frame(from), frame(to)], ms, delay);
  flying.remove();
}

/** @param {Timeline} timeline @param {Element} stage @param {Element} source */
export function sparkle(timeline, stage, source, count = 10) {
  const { left, top, width, height } = source.getBoundingClientRect();
  for (let n = 0; n < count; n++) {
    const star = timeline.stage(stage, art(n % 3 ? "sparkle" : "heart", "spark"));
    const [x, y] = [left + (width * (n + 0.5)) / count, top + height / 2];
    const rise = Math.min(height, 130) * (0.5 + ((n * 7) % 5) / 6) * (n % 2 ? -1 : 0.6);
    const frames = [0, 1.2, 0].map((scale, step) => ({
      transform: `translate(${x}px, ${y + (rise * step) / 2}px) rotate(${step * 25 - 25}deg) scale(${scale})`,
    }));
    timeline.move(star, frames, 1100, (n % 4) * 70);
  }
}
