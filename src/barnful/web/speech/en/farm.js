// What is said on a child's own farm.

import { third } from "../grammar.js";
/** @typedef {keyof typeof farm.things} ThingName */

export const farm = {
  welcome: "This is your farm. Carry an animal to whatever you like!",
  welcomeWide: "This is your farm. Push the grass aside, and see what else there is!",
  first: "This is your farm, and the animals live here. After each game you get a present for it.",
  present: "A present for you! Open it!",
  unwrap: "Open the present",
  pick: "Which one would you like for your farm?",
  justLook: "Pick later, and look at the farm",
  later: "This is your farm. Your present will keep.",
  /** @param {number} count */
  waiting: (count) => (count > 1 ? `${count} presents` : "A present"),
  /** @param {string} thing */
  young: (thing) => thing.replace(" ", " little "),
  /** @param {string} thing */
  arrived: (thing) => `${thing}! Tap the grass to choose a place.`,
  howToPlay:
    "Choose an animal, and then a thing for it to play with. The arrow keys move both. Page Up and Page Down slide the land.",
  /** @param {number} across @param {number} y */
  where: (across, y) => `${third(y, ["Back", "Middle", "Front"])}, ${third(across, ["left", "centre", "right"])}`,
  places: { yard: "The yard", orchard: "The orchard", brook: "The brook", hill: "The hill", wood: "The wood" },
  /** @type {(count: number) => string} */
  rosettes: (count) => (count === 1 ? "1 rosette" : `${count} rosettes`),
  barn: "The barn",
  /** @param {string} animal */
  goesIn: (animal) => `${animal} goes into the barn.`,
  sun: "The sun: let it shine",
  cloud: "The cloud: let it rain",
  rains: "It's raining! Quick, into the barn!",
  shines: "The sun is out. Look, puddles!",
  tuckIn: "It's getting dark. Put the animals to bed!",
  lamp: "Turn the lamp off",
  lampNext: "Everybody is in bed. Now turn the lamp off.",
  /** @param {string} animal */
  toBed: (animal) => `Put ${animal.replace(/^The /, "the ")} to bed`,
  /** @param {string} animal */
  sleepWell: (animal) => `${animal} goes to bed.`,
  /** @param {string} animal */
  asleep: (animal) => `${animal} is in bed`,
  /** @param {string} name */
  goesLast: (name) => `${name} may stay up until the others are in bed.`,
  /** @param {string[]} names */
  youngNext: (names) => `And now it's bedtime for ${names.join(" and ")}.`,
  /** @type {Record<import("../../farm/uses.js").UseName, string>} */
  does: {
    slide: "slides down",
    swing: "swings",
    whirl: "flies round and round",
    splash: "has a bath",
    stomp: "jumps in the puddle",
    dig: "digs",
    hide: "plays hide-and-seek",
    eat: "has a snack",
    sniff: "has to sneeze",
    bounce: "bounces",
    ride: "gets a ride",
    roll: "is wheeled about",
    dance: "dances",
    greet: "says hello",
    doze: "is warm and sleepy",
  },
  /** @type {Record<import("../../farm/uses.js").Pair, string>} */
  surprises: {
    "pig pond": "Oh, the pig makes the pond all muddy!",
    "duck pond": "Look, here come the ducklings!",
    "pony pond": "The pony splashes up a rainbow!",
    "frog well": "The frog is a king!",
    "chicken haystack": "Look, a chick has hatched!",
    "dog sandpit": "The dog digs up a bone!",
    "mouse sandpit": "The mouse finds a treasure!",
    "rabbit sandpit": "The rabbit digs up a carrot!",
    "goat scarecrow": "The goat borrows a hat!",
    "pony tulips": "The pony has flowers in its mane!",
    "cow sunflower": "A butterfly lands on the cow!",
    "mouse pumpkin": "The pumpkin turns into a coach!",
    "cat birdhouse": "The cat has a new friend!",
    "tortoise slide": "The tortoise is as fast as a rocket!",
    "squirrel tree": "The squirrel finds its acorns!",
    "sheep windmill": "The sheep's wool makes a cloud!",
    "alpaca tent": "The alpaca finds a balloon!",
    "duck swing": "The duck catches a kite!",
  },
  others: {
    pony: "The pony",
    goat: "The goat",
    rabbit: "The rabbit",
    duck: "The duck",
    chicken: "The chicken",
    mouse: "The mouse",
    puddle: "The puddle",
  },
  things: {
    cow: "The cow",
    cat: "The cat",
    tree: "The apple tree",
    swing: "The swing",
    pig: "The pig",
    pond: "The pond",
    dog: "The dog",
    sunflower: "The sunflower",
    sheep: "The sheep",
    windmill: "The windmill",
    hedgehog: "The hedgehog",
    slide: "The slide",
    donkey: "The donkey",
    beehive: "The beehive",
    frog: "The frog",
    tent: "The tent",
    peacock: "The peacock",
    tulips: "The tulips",
    scarecrow: "The scarecrow",
    squirrel: "The squirrel",
    sandpit: "The sandpit",
    alpaca: "The alpaca",
    well: "The well",
    pumpkin: "The pumpkin",
    kennel: "The dog house",
    tortoise: "The tortoise",
    campfire: "The campfire",
    birdhouse: "The birdhouse",
    wheelbarrow: "The wheelbarrow",
    haystack: "The haystack",
  },
};
