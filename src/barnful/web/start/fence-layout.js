// How large the stands at the fence can be. It knows no element.

const LARGEST = 132;
/** A finger needs so much. If the stands do not fit even then, the fence scrolls. */
const SMALLEST = 44;
/** Below this a row is hardly higher than wide, and its heads hide the legs of the row behind. */
const TIGHT_BELOW = 64;
const HEIGHT = { roomy: 1.22, tight: 1.08 };

/** @param {number} width @param {number} height of the fence, in px @param {number} count */
export function standSize(width, height, count) {
  for (let size = LARGEST; size > SMALLEST; size--) {
    const isTight = size < TIGHT_BELOW;
    const rows = Math.ceil(count / Math.max(1, Math.floor((width - 1) / size)));
    if (rows * size * HEIGHT[isTight ? "tight" : "roomy"] <= height) return { size, rows, isTight, scrolls: false };
  }
  const rows = Math.ceil(count / Math.max(1, Math.floor(width / SMALLEST)));
  return { size: SMALLEST, rows, isTight: true, scrolls: rows * SMALLEST * HEIGHT.tight > height };
}
