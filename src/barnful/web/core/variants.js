// Generated from the Python models by tools/protocol_types.py. Do not edit.

/** @import { Mode, Variant } from "../protocol.js" */

// `free_take` says whether that house rule is allowed.
/** @type {Record<Mode, Variant & { free_take: boolean }>} */
export const VARIANTS = {
  classic: { goal: "most", grabs: false, hand_size: 0, free_take: false },
  avoid: { goal: "fewest", grabs: false, hand_size: 0, free_take: true },
  race: { goal: "most", grabs: true, hand_size: 0, free_take: false },
};
