/** @type {typeof import("../en/saved.js").saved} */
export const saved = {
  notSaved: "Dieser Browser speichert Kinder und Bauernhöfe nicht: Sein Speicher ist abgeschaltet.",
  fileIsReady: "Die Datei ist fertig.",
  keepFile: "Ablegen oder senden",
  savedGames: "Was gespeichert ist",
  persistent: "Der Browser hat zugesagt, die Spiele zu behalten.",
  notPersistent: "Browser räumen ungenutzte Seiten auf. Leg Barnful auf den Home-Bildschirm und sichere eine Datei.",
  saveDevice: "Alles sichern",
  saveChildren: "Kinder und Einstellungen sichern",
  gamesOnServer:
    "Die Spiele liegen auf dem Computer, auf dem Barnful läuft. Kinder, Bauernhöfe und Einstellungen kennt nur dieser Browser.",
  loadedChildren: "Geladen: die Kinder, ihre Bauernhöfe und die Einstellungen.",
  gamesNotLoaded: "Die Spiele aus der Datei öffnet nur die Ausgabe für das Tablet allein.",
  loadDevice: "Sicherung laden",
  loaded: (n) =>
    `Geladen: Kinder, Einstellungen und ${n === 1 ? "ein Spiel, das hier fehlte" : `${n} Spiele, die hier fehlten`}.`,
};
