// Everything that can be on a farm, as data. These names are in saved farms, so none may change.

/** @import { ThingName } from "../speech/en/farm.js" */
/** @import { UseName } from "./uses.js" */
/**
 * @typedef {object} Thing
 * @property {number} size beside a sheep
 * @property {UseName} use what an animal does with it
 * @property {[number, number]} place where that animal's feet go, in hundredths of the picture
 * @property {string[]} [moves] how a thing answers a touch: transforms, from rest and back to it. An animal has its tricks
 * @property {"left" | "right"} [faces] where it looks in its picture. Only an animal has this.
 * @property {string} [treat] the picture of what falls from it, to be eaten
 * @property {string} [part] where its moving part is hinged. Without one, the whole thing moves.
 * @property {boolean} [isFlat] whether it lies in the grass, and so casts no shadow
 * @property {boolean} [spins] whether the last move already looks like rest
 */
/** @typedef {ThingName | keyof typeof SIX | "puddle"} FigureName */

/** @param {string[]} moves */
const twice = (...moves) => [...moves, ...moves];

/** The animals of the game, who live on every farm. @satisfies {Record<string, Thing>} */
export const SIX = {
  pony: { size: 1.1, faces: "left", use: "ride", place: [64, 54] },
  goat: { size: 0.95, faces: "right", use: "ride", place: [32, 50] },
  rabbit: { size: 0.72, faces: "left", use: "greet", place: [112, 100] },
  duck: { size: 0.7, faces: "left", use: "greet", place: [-26, 100] },
  chicken: { size: 0.75, faces: "left", use: "greet", place: [-26, 100] },
  mouse: { size: 0.6, faces: "left", use: "greet", place: [-30, 100] },
};

/** What presents hold, in the order in which they do. Each three are a plaything, an animal and something else. @type {Record<ThingName, Thing>} */
export const THINGS = {
  slide: {
    size: 1.35,
    use: "slide",
    place: [26, 33],
    part: "38% 24%",
    moves: ["translate(16%, 15%)", "translate(34%, 44%)", "translate(56%, 52%)", "translate(35%, -20%)"],
  },
  pig: { size: 0.95, faces: "right", use: "ride", place: [26, 44] },
  tree: {
    size: 1.6,
    treat: "player-apple",
    use: "eat",
    place: [102, 100],
    moves: twice("skewX(5deg)", "skewX(-5deg)"),
  },
  pond: {
    size: 1.4,
    isFlat: true,
    use: "splash",
    place: [46, 84],
    part: "50% 64%",
    spins: true,
    moves: ["translateY(6%) rotate(-40deg)", "translateY(-45%) rotate(120deg) scale(1.4)", "rotate(360deg)"],
  },
  dog: { size: 0.9, faces: "right", use: "greet", place: [118, 100] },
  haystack: {
    size: 1.15,
    use: "hide",
    place: [46, 26],
    moves: ["scale(1.06) rotate(-5deg)", "scale(1.14) rotate(-9deg)", "scale(1.2, .72)"],
  },
  swing: {
    size: 1.4,
    use: "swing",
    place: [50, 74],
    part: "50% 14%",
    moves: [...twice("rotate(26deg)", "rotate(-26deg)"), "rotate(10deg)"],
  },
  cow: { size: 1.25, faces: "right", use: "ride", place: [26, 46] },
  sunflower: {
    size: 1.05,
    use: "sniff",
    place: [-16, 100],
    moves: ["scale(1.1, 1.3)", "scale(1.1, 1.3) rotate(-9deg)", "scale(1.1, 1.3) rotate(9deg)"],
  },
  sandpit: {
    size: 1.15,
    isFlat: true,
    use: "dig",
    place: [52, 78],
    moves: ["scaleY(.8)", "scaleY(1.1)", "scaleY(.9)", "scaleY(1.3)"],
  },
  cat: { size: 0.8, faces: "right", use: "greet", place: [118, 100] },
  windmill: { size: 1.7, use: "whirl", place: [50, 14], part: "50% 37%", spins: true, moves: ["rotate(540deg)"] },
  tent: {
    size: 1.35,
    use: "hide",
    place: [50, 96],
    moves: twice("skewX(10deg) scaleY(1.06)", "skewX(-10deg) scaleY(.95)"),
  },
  sheep: { size: 1, faces: "right", use: "ride", place: [28, 34] },
  pumpkin: {
    size: 0.75,
    use: "bounce",
    place: [50, 30],
    moves: ["scale(1.25)", "scale(1.15)", "scale(1.5)", "scale(.9)"],
  },
  wheelbarrow: {
    size: 1,
    use: "roll",
    place: [54, 47],
    moves: ["rotate(10deg)", "translateX(35%) rotate(10deg)", "translateX(35%) rotate(24deg)"],
  },
  frog: { size: 0.65, faces: "right", use: "dance", place: [124, 100] },
  beehive: {
    size: 0.95,
    treat: "honey",
    use: "eat",
    place: [-48, 100],
    part: "50% 45%",
    spins: true,
    moves: ["rotate(360deg) scale(1.3)", "rotate(720deg) scale(1)"],
  },
  well: {
    size: 1.2,
    use: "splash",
    place: [50, 69],
    part: "50% 38%",
    moves: ["scaleY(1.25)", "scaleY(1.25)", ...twice("rotate(24deg)", "rotate(-24deg)")],
  },
  donkey: { size: 1.2, faces: "right", use: "ride", place: [26, 48] },
  tulips: { size: 0.75, use: "sniff", place: [-36, 100], moves: twice("skewX(-18deg)", "skewX(18deg)") },
  scarecrow: {
    size: 1.3,
    use: "bounce",
    place: [18, 37],
    moves: ["scaleX(-1)", "scaleX(1) rotate(8deg)", "scaleX(-1) rotate(8deg)"],
  },
  hedgehog: { size: 0.7, faces: "right", use: "greet", place: [128, 100] },
  squirrel: { size: 0.75, faces: "right", use: "greet", place: [122, 100] },
  kennel: {
    size: 1.1,
    use: "hide",
    place: [50, 93],
    part: "50% 95%",
    moves: twice("scale(1.5) rotate(-10deg)", "scale(1.4) rotate(10deg)"),
  },
  alpaca: { size: 1.2, faces: "right", use: "ride", place: [32, 48] },
  campfire: {
    size: 0.85,
    use: "doze",
    place: [-66, 100],
    part: "50% 78%",
    moves: twice("scale(1.1, 1.45) skewX(8deg)", "scale(.95, 1.1) skewX(-8deg)"),
  },
  birdhouse: {
    size: 1.2,
    use: "dance",
    place: [-4, 100],
    part: "50% 48%",
    moves: ["translate(42%, -22%) scale(1.4)", "translateY(-55%) scale(-1.4, 1.4)", "translate(-42%, -22%) scale(1.4)"],
  },
  tortoise: { size: 0.75, faces: "right", use: "ride", place: [36, 40] },
  peacock: { size: 1.1, faces: "right", use: "dance", place: [116, 100] },
};

/** @type {Record<FigureName, Thing>} */
export const FIGURES = {
  ...THINGS,
  ...SIX,
  puddle: { size: 1, use: "stomp", place: [50, 88], moves: ["scale(1.15)"] },
};

export const THING_NAMES = /** @type {ThingName[]} */ (Object.keys(THINGS));
export const SIX_NAMES = /** @type {(keyof typeof SIX)[]} */ (Object.keys(SIX));

/** A newer release may have saved a name that this one lacks. @param {string | null} name @returns {name is ThingName} */
export const isThing = (name) => name !== null && Object.hasOwn(THINGS, name);

/** @param {FigureName} name */
export const isAnimal = (name) => Boolean(FIGURES[name].faces);
