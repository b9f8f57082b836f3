// Checks for values that come from storage or from a file, where anything may be damaged.

/** @param {unknown} value @param {number} most */
export const isWholeUpTo = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether a value has all of the example's fields, each of the same type. @param {any} value @param {any} example @returns {boolean} */
export function isShapedLike(value, example) {
  if (Array.isArray(example))
    return Array.isArray(value) && value.every((item) => isShapedLike(item, example[0] ?? ""));
  if (!isObject(example)) return typeof value === typeof example;
  return isObject(value) && Object.keys(example).every((key) => isShapedLike(value[key], example[key]));
}

/** Whether two JSON values are equal, in whatever order their keys stand. @param {any} one @param {any} other @returns {boolean} */
export function areEqual(one, other) {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => areEqual(one[key], other[key]));
}

/** Text that is no JSON gives undefined, so that one damaged entry costs only itself. @param {string} text @returns {any} */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
