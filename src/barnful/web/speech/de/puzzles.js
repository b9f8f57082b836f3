/** @type {typeof import("../en/puzzles.js").puzzles} */
export const puzzles = {
  tree: "Der Baum der Eule",
  welcome: "Willkommen auf meinem Baum! Wo möchtest du knobeln?",
  level: (level, acorns, all) =>
    `Stufe ${level}: ${acorns === all ? "Rosette gewonnen" : `${acorns} von ${all} Eicheln`}`,
  closed: (level) => `Stufe ${level}: noch nicht offen`,
  notYet: "Mit fünf Eicheln geht es zum nächsten Ast.",
  puzzle: (level) => `Ein Rätsel der Stufe ${level}`,
  goal: (barns) =>
    barns
      ? `Mach ${["einen Stall", "zwei Ställe", "drei Ställe", "vier Ställe"][barns - 1] ?? `${barns} Ställe`} voll!`
      : "Diesmal darf kein Stall voll werden!",
  queue: (cards) => (cards.length ? `Danach, in dieser Reihenfolge: ${cards.join("; ")}` : "Es wartet niemand mehr"),
  startAgain: "Von vorn",
  next: "Das nächste Rätsel",
  introduction: {
    lanterns: ["Hier bleibt die Laterne dunkel.", "Hier wird der Stall voll, und die Laterne geht an!"],
    none: ["Oh! Ein voller Stall ist zu eng.", "Hier ist noch Platz, und alles ist gut!"],
  },
  missed: "Eine Laterne ist noch dunkel. Kommt alle zurück, wir probieren es noch einmal!",
  crowded: "Oh, der Stall ist voll. Kommt alle zurück, wir probieren es noch einmal!",
  solved: "Du hast es gelöst!",
  acorn: "Hier ist eine Eichel für dich.",
  withHint: "Das haben wir zusammen geschafft.",
  rosette: "Fünf Eicheln! Diese Rosette ist für deinen Stall.",
  hints: {
    back: "So geht es nicht mehr auf. Nimm eine Karte zurück.",
    fills: "Hier wird der Stall voll!",
    leads: "Geh hierhin. Schau, wer später kommt: Dann ist der Stall voll!",
    spares: "Den Stall dort machen die voll, die später kommen. Also geht diese Karte hierhin.",
    trap: "So wird ein Stall voll. Geh lieber hierhin.",
    any: "Jeder Stall, in den die Karte passt, ist gut.",
  },
};
