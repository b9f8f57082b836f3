/** @type {Record<string, [one: string, several: string]>} One is in the accusative. */
const MARCHERS = {
  pony: ["ein Pony", "Ponys"],
  goat: ["eine Ziege", "Ziegen"],
  rabbit: ["einen Hasen", "Hasen"],
  duck: ["eine Ente", "Enten"],
  chicken: ["ein Huhn", "Hühner"],
  mouse: ["eine Maus", "Mäuse"],
};

/** @param {number} n */
const have = (n) => (n > 1 ? "haben" : "hat");

/** @type {typeof import("../en/ending.js").ending} */
export const ending = {
  allSafe: "Da kommt das Gewitter! Alle sind im Trockenen.",
  counting: "Da kommen sie raus!",
  wins: (names, n) => `${names} ${have(n)} gewonnen!`,
  hooray: (names, n) => `Hurra! ${names} ${have(n)} gewonnen!`,
  robotWins: (names, n) => `Diesmal ${have(n)} ${names} gewonnen.`,
  sharedWin: (n) => `${n} haben gewonnen!`,
  noWinner: "Keiner hat gewonnen, keiner verloren.",
  wellPlayed: "Ihr habt alle toll gespielt!",
  wasPractice: "Gut geübt! Jetzt geht es richtig los.",
  kindly: {
    close: (name, n) => `Das war ganz knapp, ${name}! Nur ${n > 1 ? `${n} Karten` : "eine Karte"} Unterschied.`,
    barns: (name, n) => `${name}, du hast ${n > 1 ? `${n} Ställe` : "einen Stall"} ganz voll gemacht!`,
    friends: (name, n, animal) =>
      `Schau mal, ${name}: Du hast ${n > 1 ? `${n} ${MARCHERS[animal]?.[1]}` : MARCHERS[animal]?.[0]} ins Trockene gebracht!`,
    allSix: (name) => `Schau mal, ${name}: Bei dir laufen alle sechs Tierarten mit!`,
    company: (name) => `Schau mal, ${name}: Du hast Besuch aus dem Stall!`,
    joined: (name) => `Schön, dass du mitgespielt hast, ${name}!`,
  },
};
