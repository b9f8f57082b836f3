// What is said on a child's own farm.

import { language } from "./words.js";

/** @typedef {keyof typeof en.things} ThingName */

/** @param {number} share from 0 to 1 @param {string[]} thirds */
const third = (share, thirds) => thirds[Math.min(2, Math.floor(share * 3))];

const en = {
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

/** @type {typeof en} */
const de = {
  welcome: "Das ist dein Bauernhof. Tippe an, was du magst!",
  empty: "Das ist dein Hof. Nach jedem Spiel suchst du dir etwas dafür aus.",
  pick: "Such dir etwas für deinen Bauernhof aus!",
  justLook: "Später aussuchen und den Hof anschauen",
  later: "Das ist dein Bauernhof. Dein Geschenk läuft nicht weg.",
  waiting: (count) => (count > 1 ? `${count} neue Sachen aussuchen` : "Etwas Neues aussuchen"),
  owned: (thing) => `${thing}, schon auf deinem Hof`,
  arrived: (thing) => `${thing}! Tippe auf einen Platz im Gras.`,
  howToMove: "Mit den Pfeiltasten verschieben.",
  where: (across, y) => `${third(y, ["Hinten", "Mitte", "Vorne"])}, ${third(across, ["links", "mittig", "rechts"])}`,
  meadow: (number, count) => `Wiese ${number} von ${count}`,
  page: (number, count) => `Seite ${number} von ${count}`,
  meadowArrows: { back: "Vorige Wiese", on: "Nächste Wiese" },
  pageArrows: { back: "Vorige Sachen", on: "Mehr Sachen" },
  things: {
    cow: "Die Kuh",
    cat: "Die Katze",
    tree: "Der Apfelbaum",
    swing: "Die Schaukel",
    pig: "Das Schwein",
    pond: "Der Teich",
    dog: "Der Hund",
    sunflower: "Die Sonnenblume",
    sheep: "Das Schaf",
    windmill: "Die Windmühle",
    hedgehog: "Der Igel",
    slide: "Die Rutsche",
    donkey: "Der Esel",
    beehive: "Der Bienenkorb",
    frog: "Der Frosch",
    tent: "Das Zelt",
    peacock: "Der Pfau",
    tulips: "Die Tulpen",
    scarecrow: "Die Vogelscheuche",
    squirrel: "Das Eichhörnchen",
    sandpit: "Der Sandkasten",
    alpaca: "Das Alpaka",
    well: "Der Brunnen",
    pumpkin: "Der Kürbis",
    kennel: "Die Hundehütte",
    tortoise: "Die Schildkröte",
    campfire: "Das Lagerfeuer",
    birdhouse: "Das Vogelhaus",
    wheelbarrow: "Die Schubkarre",
    haystack: "Der Heuhaufen",
  },
};

export const farmWords = () => (language() === "de" ? de : en);
