// Small pictures that show what a setting does, made of the table's own parts.

import { art, el } from "../core/dom.js";
import { Barn } from "../parts/barn.js";
import { cardElement } from "../parts/card.js";
import { medal } from "../parts/player.js";

/** @import { Picture } from "../protocol.js" */

/** @param {(string | null)[]} cards null for a back */
export const row = (...cards) => el("span", "cards", ...cards.map((card) => cardElement(card)));

/** A picture with a small one at its corner. @param {Element} picture @param {string} corner */
export const marked = (picture, corner) => el("span", "cornered", picture, art(corner, "corner"));

/**
 * A barn that lacks only the mouse, as a child with these aids first sees it when she has drawn one.
 * @param {Partial<import("../household/help.js").Aids>} aids
 */
export function barnWith({ look = "silhouettes", lights = false, waitMs = 0, sparkle = false }) {
  const barn = new Barn(1);
  barn.show(["pony", "goat", "rabbit", "duck", "chicken"], {
    look,
    light: lights && !waitMs ? "fits" : null,
    omen: sparkle ? "sparkle" : null,
    offered: "mouse",
  });
  return el("span", "small-barn", barn.element);
}

/** A runner, who stands nearer to the flag the longer her head start is. @param {Picture} picture */
export const track = (picture) => el("span", "racecourse", art("flag"), medal(picture));

/** Eyes on a clock, whose face fills with the time. */
export const lookingClock = () => el("span", "looking-clock", art("eye"));
