import { adults } from "./adults.js";

const TENS = ["vierzig", "fünfzig", "sechzig", "siebzig", "achtzig", "neunzig"];

/** From 42 to 99, for numbers that end in 2 or more. @param {number} n */
const inWords = (n) => `${adults.digits[(n % 10) - 1]}und${TENS[Math.floor(n / 10) - 4]}`;

/** @type {typeof import("../en/room.js").room} */
export const room = {
  pages: {
    thisGame: "Dieses Spiel",
    rules: "Wie geht das Spiel?",
    people: "Wer spielt mit?",
    nextGame: "Welches Spiel?",
    bedtime: "Wie lange?",
    games: "Spielstände",
    device: "Dieses Gerät",
    realCards: "Mit echten Karten",
  },
  everybody: "Zur Übersicht",
  howMuchHelp: "Wie viel Hilfe?",
  helpSteps: {
    1: { name: "Sofort Licht", does: "Passende Ställe leuchten gleich." },
    2: { name: "Schatten", does: "Schatten zeigen, wer fehlt. Licht gibt es nach 4 Sekunden oder am falschen Stall." },
    3: { name: "Ohne Schatten", does: "Licht gibt es nach 8 Sekunden oder am falschen Stall." },
    4: { name: "Nur Karten", does: "Kartenreihen ohne Licht, wie beim echten Spiel." },
  },
  keepStep: "Bei dieser Stufe bleiben",
  aboutSteps:
    "Sonst wechselt die Hilfe nach einem Spiel zwischen „Schatten“ und „Ohne Schatten“, je nachdem, wie oft gleich der erste Stall passt.",
  readyForCards: "Bereit für „Nur Karten“?",
  cardsAreDue: (name) => `${name} findet die passenden Ställe schon ohne Hilfe. Probiert doch mal „Nur Karten“.`,
  hands: "Wenn das Tippen schwerfällt",
  anyTouch: "Jede Berührung zählt, auch langes Drücken oder Wischen",
  pileTurns: "Der Stapel deckt die Karte von selbst auf",
  wantsFarm: "Geschenke und ein Bauernhof, wie bei den Kindern",
  wantsLessons: "Die Eule erklärt jedes neue Spiel",
  visitors: "Besuch",
  aboutVisitors:
    "Besuch steigt auf den Wagen, wenn Platz ist, und bleibt am Zaun, bis du ihn verabschiedest. Dabei werden auch die Spiele gelöscht, in denen sonst niemand mitspielt.",
  namesHerself: (who) => `${who} wählt Namen und Bild auf dem eigenen Gerät.`,
  hasCome: (who) => `Hinzugefügt: ${who}`,
  sendAway: "Verabschieden",
  inAGroup: "In Kita oder Schule",
  atTheTable: "Am Tisch",
  minutesADay: "Minuten pro Tag",
  noLimit: "Beliebig",
  aboutMinutesADay:
    "Sie gelten für alle an diesem Gerät zusammen. Sind sie um, darf das laufende Spiel noch höchstens zehn Minuten dauern.",
  asleepUntilMorning: "Die Tiere schlafen bis 6 Uhr morgens.",
  unfinished: "Angefangene Spiele",
  noneUnfinished: "Gerade ist kein Spiel angefangen.",
  wakeFirst: "Angefangene Spiele bleiben erhalten. Sie stehen wieder hier, sobald die Tiere wach sind.",
  music: "Musik, Wind und Regen",
  ownVoice: "Immer Barnfuls eigene Stimme nehmen",
  speakers: {
    device: (name) => `Du hörst die Stimme „${name}“ dieses Geräts.`,
    robotic: "Sie klingt blechern.",
    mayBeRemote:
      "Sie nutzt vielleicht das Internet und nennt darum alle nur nach ihrem Bild. Bleibt sie stumm, spricht sie " +
      "Englisch oder wollt ihr die Namen hören, dann wähle Barnfuls eigene Stimme.",
    brought: "Barnful spricht mit seiner eigenen Stimme. Die braucht kein Internet.",
    coming: "Barnful lädt gerade seine eigene Stimme.",
    none: "Barnful bleibt stumm, weil dieses Gerät keine deutsche Stimme hat.",
    off: "Die Stimme ist ausgeschaltet.",
    install:
      "Eine deutsche Stimme kannst du in den Einstellungen des Geräts laden, unter „Gesprochene Inhalte“ oder „Sprachausgabe“.",
    notLoaded: "Barnfuls eigene Stimme ist noch nicht geladen. Dafür braucht es einmal Internet.",
    notFetched:
      "Dem Computer fehlt noch Barnfuls eigene Stimme. „./run“ oder „barnful site“ holt sie, wenn er Internet hat.",
  },
  hearVoice: "Stimme anhören",
  voiceSample: "Hallo! Ein Gewitter zieht auf. Hilfst du den Tieren in den Stall?",
  pin: "Eine PIN für diesen Bereich",
  withoutPin: "Wer vier Zahlwörter lesen kann, kommt hier herein. Mit einer PIN geht das nicht mehr.",
  withPin:
    "Das Schloss fragt nach deiner PIN. Vergisst du sie, hilft eine schwere Rechenaufgabe, und nichts geht verloren.",
  setPin: "PIN festlegen",
  changePin: "PIN ändern",
  removePin: "PIN entfernen",
  newPin: "Wähle vier Ziffern.",
  repeatPin: "Noch einmal dieselben vier Ziffern.",
  pinsDiffer: "Das waren andere Ziffern.",
  enterPin: "Für Erwachsene: Gib die PIN ein.",
  wrongPin: "Die PIN stimmt nicht.",
  forgotPin: "PIN vergessen?",
  sum: (one, other) => `Wie viel ist ${inWords(one)} mal ${inWords(other)}?`,
  wrongSum: "Das stimmt nicht.",
  pinRemoved: "Die PIN ist entfernt, alles andere bleibt. Unter „Dieses Gerät“ kannst du eine neue festlegen.",
  erase: "Letzte Ziffer löschen",
  digitsTyped: (count) => `${count} von 4 Ziffern`,
  waitSeconds: (seconds) => `Nächster Versuch in ${seconds} s.`,
  practises: {
    title: "Was übt das Spiel?",
    looking: "Genau hinschauen: Welches Tier ist schon da, welches fehlt?",
    counting: "Bis sechs zählen und sehen, wer mehr hat.",
    planning: "Vorausdenken: Was kann der Nächste nach meiner Karte tun?",
    waiting: "Warten, bis man dran ist, und mal gewinnen, mal verlieren.",
    noClaim: "Das tun Kinder beim Spielen. Dass Barnful etwas davon fördert, hat keine Studie gezeigt.",
  },
  atTheKitchenTable: {
    title: "Am Küchentisch",
    layOut:
      "1. Ihr braucht das Kartenspiel 6 nimmt! Junior. Legt die vier Ställe aus und mischt die Tiere zu einem Stapel.",
    play: "2. Deckt reihum eine Karte auf und legt sie an einen Stall, in dem das Tier fehlt. Frag dein Kind: „Wer fehlt noch?“",
    take: "3. Wer die sechste Tierart bringt, nimmt die Reihe. Am Ende legt jeder seine Karten zu einer Schlange: Die längste gewinnt.",
    bridge:
      "Echte Karten haben weder Schatten noch Licht. Mit „Nur Karten“ unter „Wer spielt mit?“ sieht es hier genauso aus.",
  },
};
