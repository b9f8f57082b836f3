// The sounds of the things on her farm.

import { repeated, tune } from "./synth.js";

/** @type {Record<string, import("./synth.js").Note[]>} */
export const FARM = {
  munch: repeated([0, 0.14, 0.28], { length: 0.07, pitches: [170, 90], mouth: [1900, 1100], volume: 0.8 }),
  sneeze: [
    { at: 0, length: 0.5, pitches: [330, 520], mouth: [800, 1200], volume: 0.3 },
    { at: 0.68, length: 0.22, pitches: [700, 240], mouth: [3600, 900], tremble: [70, 160], volume: 0.6 },
  ],
  cow: [{ at: 0, length: 1.2, pitches: [105, 140, 148, 140, 98], mouth: [220, 520, 760, 380], volume: 0.7 }],
  cat: [{ at: 0, length: 0.75, pitches: [560, 820, 780, 500], mouth: [900, 2400, 1500, 700] }],
  pig: repeated([0, 0.22, 0.5], {
    length: 0.16,
    pitches: [110, 170, 90],
    mouth: [450, 1100],
    tremble: [42, 45],
    volume: 0.7,
  }),
  dog: repeated([0, 0.3], { length: 0.15, pitches: [240, 380, 170], mouth: [500, 1000, 450], volume: 0.7 }),
  sheep: [
    { at: 0, length: 0.85, pitches: [215, 245, 235, 205], mouth: [500, 1300, 1200], tremble: [7, 20], volume: 0.5 },
  ],
  donkey: [
    ...repeated([0, 0.62], { length: 0.24, pitches: [680, 800], mouth: [2200, 2600] }),
    ...repeated([0.26, 0.88], { length: 0.32, pitches: [240, 190], mouth: [900, 700], volume: 0.6 }),
  ],
  frog: repeated([0, 0.34], {
    length: 0.22,
    pitches: [130, 190],
    mouth: [600, 1500],
    tremble: [30, 70],
    wave: "square",
  }),
  peacock: repeated([0, 0.5], { length: 0.4, pitches: [720, 1180, 1100, 840], mouth: [1500, 2300, 1300] }),
  alpaca: [{ at: 0, length: 0.8, pitches: [300, 290, 310, 400], wave: "triangle", tremble: [5, 5] }],
  hedgehog: repeated([0, 0.1, 0.2, 0.45, 0.55], { length: 0.06, pitches: [90, 130], mouth: [2400, 3200], volume: 0.9 }),
  squirrel: repeated([0, 0.08, 0.16, 0.24, 0.32, 0.4], { length: 0.05, pitches: [1900, 1300], wave: "triangle" }),
  tortoise: tune([196, 247, 196], 0.28),
  tree: repeated([0.5, 1], { length: 0.14, pitches: [420, 130], wave: "sine", volume: 0.5 }),
  sunflower: tune([392, 523, 659, 784, 1047], 0.1),
  tulips: tune([1319, 1175, 1568], 0.16),
  pumpkin: [{ at: 0, length: 0.8, pitches: [140, 220, 190, 380], wave: "triangle", tremble: [14, 18], volume: 0.3 }],
  haystack: [
    ...repeated([0, 0.35], { length: 0.22, pitches: [300, 400], mouth: [800, 1000] }),
    { at: 0.85, length: 0.25, pitches: [700, 200], mouth: [3600, 900], tremble: [70, 160], volume: 0.6 },
  ],
  pond: [
    { at: 0.25, length: 0.3, pitches: [300, 900], wave: "sine" },
    ...repeated([1.05, 1.16, 1.3], { length: 0.09, pitches: [380, 1100], wave: "sine" }),
  ],
  swing: repeated([0, 0.45, 0.9], { length: 0.3, pitches: [760, 1020, 900], mouth: [1800, 2200], volume: 0.2 }),
  slide: [{ at: 0, length: 0.85, pitches: [1300, 1400, 900, 350], wave: "sine", volume: 0.22 }],
  windmill: repeated([0, 0.2, 0.4, 0.6, 0.8, 1], {
    length: 0.07,
    pitches: [210, 150],
    mouth: [900, 500],
    wave: "square",
  }),
  beehive: [{ at: 0, length: 1.3, pitches: [190, 240, 200, 250, 185], mouth: [1200, 1800, 1200], tremble: [26, 9] }],
  tent: repeated([0, 0.7], { length: 0.5, pitches: [58, 74, 62], mouth: [350, 700], volume: 0.9 }),
  scarecrow: repeated([0, 0.36, 0.72], { length: 0.24, pitches: [470, 400], mouth: [1400, 1100], tremble: [55, 90] }),
  sandpit: repeated([0, 0.28, 0.56], { length: 0.1, pitches: [330, 140], wave: "triangle", volume: 0.5 }),
  well: [0.4, 0.2, 0.1].map((volume, n) => ({
    at: 0.25 + n * 0.3,
    length: 0.14,
    pitches: [420, 980],
    wave: "sine",
    volume,
  })),
  kennel: repeated([0, 0.18, 0.5], { length: 0.1, pitches: [560, 820, 480], mouth: [1100, 1700, 900], volume: 0.5 }),
  campfire: repeated([0, 0.09, 0.3, 0.36, 0.6, 0.82, 0.9], {
    length: 0.03,
    pitches: [180, 60],
    mouth: [2600, 1400],
    volume: 0.9,
  }),
  birdhouse: repeated([0, 0.3, 0.6, 0.75], { length: 0.14, pitches: [3000, 2100, 2800], wave: "sine", volume: 0.14 }),
  wheelbarrow: repeated([0, 0.25, 0.5, 0.75], {
    length: 0.13,
    pitches: [1250, 1600],
    wave: "triangle",
    tremble: [35, 60],
    volume: 0.16,
  }),
};
