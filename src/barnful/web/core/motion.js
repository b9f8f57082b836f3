// Small movements that nothing waits for, and whether the player wants any.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things may move just for the fun of it. */
export const mayFlourish = () => !reducedMotion.matches;

/** A flourish that nothing waits for. @param {Element} element @param {string[]} transforms @param {number} ms */
export function flourish(element, transforms, ms) {
  if (mayFlourish()) element.animate({ transform: ["none", ...transforms, "none"], easing: "ease-in-out" }, ms);
}

/** A short shake that says "here" or "not this". @param {Element} element */
export function wiggle(element) {
  const shake = [0, -7, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  element.animate(mayFlourish() ? shake : { opacity: [1, 0.5, 1] }, 400);
}
