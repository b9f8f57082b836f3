// What is said on a child's own farm.

import { third } from "../grammar.js";
/** @typedef {keyof typeof farm.things} ThingName */

export const farm = {
  welcome: "This is your farm. Tap whatever you like!",
  empty: "This is your farm. After each game you pick something for it.",
  pick: "Pick something for your farm!",
  justLook: "Pick later, and look at the farm",
  later: "This is your farm. Your present will keep.",
  /** @param {number} count */
  waiting: (count) => (count > 1 ? `Pick ${count} new things` : "Pick a new thing"),
  /** @param {string} thing */
  owned: (thing) => `${thing}, already on your farm`,
  /** @param {string} thing */
  arrived: (thing) => `${thing}! Tap the grass to choose a place.`,
  howToMove: "Move it with the arrow keys.",
  /** @param {number} across @param {number} y */
  where: (across, y) => `${third(y, ["Back", "Middle", "Front"])}, ${third(across, ["left", "centre", "right"])}`,
  /** @param {number} number @param {number} count */
  meadow: (number, count) => `Meadow ${number} of ${count}`,
  /** @param {number} number @param {number} count */
  page: (number, count) => `Page ${number} of ${count}`,
  meadowArrows: { back: "Previous meadow", on: "Next meadow" },
  pageArrows: { back: "Previous things", on: "More things" },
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
