/** @type {typeof import("../en/together.js").together} */
export const together = {
  lanterns: (lit, all) => `${lit} von ${all} Laternen ${lit === 1 ? "leuchtet" : "leuchten"}`,
  lit(lit, all) {
    if (lit === all) return "Alle Laternen leuchten!";
    if (lit === all - 1) return "Jetzt fehlt nur noch eine Laterne!";
    return lit === 1 ? "Die erste Laterne leuchtet." : "Noch eine Laterne geht an.";
  },
  fills: "Hier wird der Stall voll, und eine Laterne geht an!",
  verdict: (dark) =>
    dark > 2
      ? "Diesmal war das Gewitter schneller."
      : dark
        ? `Ganz knapp! Nur ${dark > 1 ? "zwei Laternen haben" : "eine Laterne hat"} gefehlt.`
        : "Geschafft! Wir waren schneller als das Gewitter!",
  keptOff: "Wie das leuchtet! Da dreht das Gewitter um.",
  allDry: "Alle Tiere sind trocken geblieben",
  stormWasFirst: "Es sind nicht alle Laternen angegangen.",
  lights: "Alle sechs, also geht eine Laterne an.",
  filledBarns: "Die vollen Ställe",
  goal: "Laternen bei „Wir gegen das Gewitter“",
  levels: { "": "Wächst mit", easy: "Wenige", medium: "Mehr", hard: "Viele" },
};

/** @type {typeof import("../en/together.js").guests} */
export const guests = {
  takeSeat: "Spiel mit! Tipp auf einen Platz mit grünem Pfeil.",
  whoAreYou: "Willkommen! Welches Bild ist deins? Wenn du magst, schreib deinen Namen dazu.",
  offer: "Ist das Spiel neu für dich? Die Eule zeigt es dir in zwei Minuten. Die anderen warten.",
  knowsIt: "Ich kenne das Spiel",
  isLearning: (name) => `Die Eule zeigt ${name} gerade das Spiel.`,
  share: "Link teilen",
  copy: "Link kopieren",
  copied: "Kopiert. Füge ihn in eine Nachricht an deinen Gast ein.",
  copyByHand: "Der Link ist markiert. Kopiere ihn und füge ihn in eine Nachricht ein.",
  message: "Spiel Barnful mit uns!",
  needsServer:
    "Dieses Barnful läuft nur auf diesem Gerät. Um mit jemandem in der Ferne zu spielen, braucht ihr einen Computer, " +
    "auf dem Barnful während des Spiels läuft und der aus dem Internet erreichbar ist. Euer Gast braucht dann nur einen " +
    "Link. Wer sich mit Computern auskennt, kann das einrichten; die Schritte stehen auf Barnfuls Seite für Eltern.",
  send: { wave: "Winken", clap: "Klatschen", heart: "Ein Herz schicken" },
  sent: {
    wave: (name) => `${name} winkt.`,
    clap: (name) => `${name} klatscht.`,
    heart: (name) => `${name} schickt ein Herz.`,
  },
};
