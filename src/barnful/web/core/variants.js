// Generated from the Python models by tools/protocol_types.py. Do not edit.

/** @import { Mode, Picture, Variant } from "../protocol.js" */

// `free_take` says whether that house rule is allowed.
/** @type {Record<Mode, Variant & { free_take: boolean }>} */
export const VARIANTS = {
  classic: { goal: "most", grabs: false, hand_size: 0, matches: false, free_take: false, is_shared: false },
  avoid: { goal: "fewest", grabs: false, hand_size: 0, matches: false, free_take: true, is_shared: false },
  race: { goal: "most", grabs: true, hand_size: 0, matches: false, free_take: false, is_shared: false },
  hand: { goal: "most", grabs: false, hand_size: 3, matches: false, free_take: false, is_shared: false },
  hand_avoid: { goal: "fewest", grabs: false, hand_size: 3, matches: false, free_take: false, is_shared: false },
  match: { goal: "fewest", grabs: false, hand_size: 3, matches: true, free_take: false, is_shared: false },
  together: { goal: "barns", grabs: false, hand_size: 0, matches: false, free_take: false, is_shared: true },
};

/** @type {Picture[]} */
export const PICTURES = ["tractor", "apple", "flower", "boat", "balloon", "mushroom", "star", "rainbow", "strawberry", "cherries", "banana", "carrot", "melon", "lolly", "cake", "rocket", "train", "car", "plane", "bicycle", "ball", "drum", "kite", "teddy", "ladybird", "butterfly", "snail", "fish", "umbrella", "castle", "mum", "dad", "grandma", "grandpa", "aunt", "uncle", "robot", "bolt", "cog", "beep"];
/** @type {Picture[]} */
export const GROWN_UP_PICTURES = ["mum", "dad", "grandma", "grandpa", "aunt", "uncle"];
/** @type {Picture[]} */
export const ROBOT_PICTURES = ["robot", "bolt", "cog", "beep"];
export const BOTS = ["gentle", "random", "greedy", "careful", "strong", "growing"];
export const FIRST_LEVEL = 0.6;
export const LIMITS = {
  fewestPlayers: 2,
  mostPlayers: 5,
  nameLength: 30,
  fileBytes: 262144,
  lookMs: 10000,
  headStartMs: 3000,
  games: 1000,
  puzzleLevels: 8,
};
