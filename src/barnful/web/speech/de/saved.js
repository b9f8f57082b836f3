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
    "Die Spiele liegen auf dem Computer, auf dem Barnful läuft. Kinder, Bauernhöfe und Einstellungen liegen in diesem Browser.",
  loadedChildren: "Geladen: die Kinder, ihre Bauernhöfe und die Einstellungen.",
  gamesNotLoaded: "Die Spiele aus der Datei öffnet nur die Ausgabe für das Tablet allein.",
  loadedWithGaps: "Ein Teil der Datei ist beschädigt und wurde ausgelassen. Eine andere Sicherung kann ihn ergänzen.",
  loadDevice: "Sicherung laden",
  loaded: (n) =>
    `Geladen: Kinder, Einstellungen und ${n === 1 ? "ein Spiel, das hier fehlte" : `${n} Spiele, die hier fehlten`}.`,

  bringBack: "Unsere Höfe zurückholen",
  bringBackTag: "Zurückholen",
  whichCopy: "Wessen Höfe sollen zurückkommen?",
  copies: "Die Kopie auf dem Computer",
  ownCopy: {
    none: "Sobald hier ein Spiel begonnen wird, hebt der Computer eine Kopie der Personen, Höfe und Einstellungen dieses Browsers auf.",
    kept: "Der Computer hat eine Kopie der Personen, Höfe und Einstellungen dieses Browsers, samt PIN.",
    behind: "Die Kopie auf dem Computer ist nicht aktuell. Das wird von selbst nachgeholt, sobald es geht.",
    tooLarge:
      "In diesem Browser liegt zu viel für die Kopie auf dem Computer. Sie bleibt deshalb nicht aktuell. Sichere eine Datei.",
    tooMany:
      "Der Computer hat keinen Platz für eine weitere Kopie. Lösch dort auf dieser Seite eine alte, oder sichere eine Datei.",
    public: "Mit einer öffentlichen Adresse hebt Barnful keine Kopie der Personen und Höfe auf. Sichere eine Datei.",
  },
  copiesHere:
    "Scheinen die Höfe weg zu sein, kann ein Browser ohne Personen auf seiner Startseite eine Kopie zurückholen. Ein anderes Gerät darf das erst, wenn du es hier erlaubst.",
  copiesElsewhere:
    "Scheinen die Höfe weg zu sein, öffne diese Seite am Computer selbst und erlaube dort einem anderen Gerät, seine Kopie zurückzuholen.",
  allowCopy: "Anderem Gerät erlauben",
  stopAllowing: "Nicht mehr erlauben",
  copyAllowed: (n) =>
    `Noch ${n === 1 ? "eine Minute" : `${n} Minuten`} lang kann ein Gerät auf seiner Startseite „Zurückholen“ antippen.`,
  deleteCopy: "Kopie löschen",
};
