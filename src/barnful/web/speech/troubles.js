// Words for everything that can go wrong. An error's `reason` is more exact than its `code`, and goes first.

/** @import { Refused, Trouble } from "../core/refused.js" */

/** @type {Record<"en" | "de", Record<Trouble | "unknown", string>>} `{move}` stands for the move's number. */
export const troubles = {
  en: {
    offline: "The game's computer does not answer. Your game is safe.",
    unavailable: "The game cannot be saved just now, so it has to wait. Nothing is lost.",
    full: "This device's storage is full, so the game has to wait. Nothing is lost: make some room.",
    blocked: "This browser does not let Barnful save games. Allow it to store site data, and try again.",
    missing: "A part of Barnful has not arrived yet. It needs the internet once more.",
    broken: "Barnful could not start here. Close other apps and try again, or update the browser. No game is lost.",
    no_backup: "This is not a file from “Save everything”. Nothing was changed.",
    newer_backup: "This file is from a newer Barnful. Go online, open Barnful again, and try once more.",
    damaged_backup: "This file is damaged or incomplete. Nothing was changed.",
    unknown: "That did not work. Load the page again, and try once more.",

    stale: "The game has moved on meanwhile. Please try again.",
    not_your_turn: "It is somebody else's turn.",
    illegal: "The rules do not allow that just now.",
    too_early: "It is too early for that.",
    too_late: "It is too late for that.",
    malformed: "Barnful did not understand that. Load the page again, and try once more.",
    forbidden: "This device is not allowed to do that.",
    too_fast: "That was too much at once. Wait a little, and try again.",
    gone: "This game is not here any more.",

    empty_file: "This file is empty.",
    too_large: "This file is too large to be the record of a game.",
    no_record: "This file is not the record of a game. Choose one from “Download the record”.",
    bad_encoding: "Some letters in this record cannot be read. Save it as UTF-8.",
    bad_json: "This record is cut short or has a typing slip: it is not valid JSON.",
    newer_format: "This record is from a newer Barnful. Please update Barnful.",
    bad_record: "This record does not say properly who played, or in which way.",
    bad_move: "Move {move} of this record cannot be read.",
    illegal_move: "Move {move} of this record is against the rules.",
    bad_name: "A name is empty or too long, or holds a character that cannot be shown.",
    bad_deck: "The deck holds an unknown card or an impossible count.",
    seat_taken: "Somebody else has just taken that seat.",
    log_full: "This game has been changed too often. It can only be played to its end.",
    damaged_game: "This saved game is damaged and cannot be opened.",
    too_many_tables: "Too many new games have been started from here. Wait a little.",
    too_many_sockets: "Barnful is open in too many windows. Close a few.",
    coach_busy: "The coach has too much to do. Try again in a moment.",
    coach_failed: "The coach could not answer. Please try again.",
    cannot_listen: "This computer cannot open Barnful to other devices. Start Barnful again with another --port.",
    needs_server: "To play on several devices, run Barnful on a computer.",
    small_deck: "There are too few cards to deal to everybody. Play with the whole deck, or with fewer players.",
    secret_hands: "The record and the review show everybody's cards. They are there once the game is over.",
  },
  de: {
    offline: "Der Computer mit dem Spiel antwortet nicht. Dein Spiel bleibt erhalten.",
    unavailable: "Speichern geht gerade nicht, darum muss das Spiel warten. Nichts ist verloren.",
    full: "Der Speicher des Geräts ist voll, darum muss das Spiel warten. Nichts ist verloren: Bitte Platz schaffen.",
    blocked: "Dieser Browser lässt Barnful keine Spiele speichern. Bitte Website-Daten erlauben.",
    missing: "Ein Teil von Barnful ist noch nicht da. Dafür braucht es noch einmal das Internet.",
    broken:
      "Barnful startet hier nicht. Bitte andere Apps schließen oder den Browser erneuern. Kein Spiel ist verloren.",
    no_backup: "Das ist keine Datei von „Alles sichern“. Nichts wurde geändert.",
    newer_backup: "Diese Datei ist von einem neueren Barnful. Bitte Barnful mit Internet neu öffnen.",
    damaged_backup: "Diese Datei ist beschädigt oder unvollständig. Nichts wurde geändert.",
    unknown: "Das hat nicht geklappt. Bitte die Seite neu laden und noch einmal versuchen.",

    stale: "Das Spiel ist inzwischen weitergegangen. Bitte noch einmal versuchen.",
    not_your_turn: "Jemand anderes ist dran.",
    illegal: "Das erlauben die Regeln gerade nicht.",
    too_early: "Dafür ist es noch zu früh.",
    too_late: "Dafür ist es zu spät.",
    malformed: "Das hat Barnful nicht verstanden. Bitte die Seite neu laden und noch einmal versuchen.",
    forbidden: "Von diesem Gerät aus geht das nicht.",
    too_fast: "Das war zu viel auf einmal. Bitte kurz warten und noch einmal versuchen.",
    gone: "Dieses Spiel gibt es nicht mehr.",

    empty_file: "Diese Datei ist leer.",
    too_large: "Diese Datei ist zu groß, um ein Spielprotokoll zu sein.",
    no_record: "Diese Datei ist kein Spielprotokoll. Bitte eine von „Protokoll herunterladen“ wählen.",
    bad_encoding: "Einige Buchstaben in diesem Protokoll sind nicht lesbar. Bitte als UTF-8 speichern.",
    bad_json: "Dieses Protokoll ist unvollständig oder enthält einen Tippfehler: Es ist kein gültiges JSON.",
    newer_format: "Dieses Protokoll ist von einem neueren Barnful. Bitte Barnful aktualisieren.",
    bad_record: "In diesem Protokoll steht nicht richtig, wer gespielt hat oder nach welchen Regeln.",
    bad_move: "Zug {move} in diesem Protokoll ist nicht lesbar.",
    illegal_move: "Zug {move} in diesem Protokoll verstößt gegen die Regeln.",
    bad_name: "Ein Name ist leer, zu lang oder enthält ein Zeichen, das sich nicht anzeigen lässt.",
    bad_deck: "Im Kartensatz steht eine unbekannte Karte oder eine unmögliche Anzahl.",
    seat_taken: "Diesen Platz hat gerade jemand anderes genommen.",
    log_full: "Dieses Spiel wurde zu oft geändert. Es lässt sich nur noch zu Ende spielen.",
    damaged_game: "Dieses gespeicherte Spiel ist beschädigt und lässt sich nicht öffnen.",
    too_many_tables: "Von hier wurden zu viele neue Spiele begonnen. Bitte kurz warten.",
    too_many_sockets: "Barnful ist in zu vielen Fenstern offen. Bitte einige schließen.",
    coach_busy: "Gerade laufen zu viele Tipps und Auswertungen. Bitte gleich noch einmal versuchen.",
    coach_failed: "Das Nachdenken hat nicht geklappt. Bitte noch einmal versuchen.",
    cannot_listen: "Barnful lässt sich nicht für andere Geräte öffnen. Bitte mit einem anderen --port neu starten.",
    needs_server: "Zum Spielen auf mehreren Geräten muss Barnful auf einem Computer laufen.",
    small_deck: "Die Karten reichen nicht zum Austeilen. Bitte mit allen Karten oder mit weniger Personen spielen.",
    secret_hands: "Protokoll und Auswertung zeigen alle Handkarten. Es gibt sie, sobald das Spiel zu Ende ist.",
  },
};

/** Here the English message says where in the record the slip is, which is worth more than the sentence. */
const LOCATED = ["bad_json", "bad_record", "bad_move", "illegal_move"];

/** @param {"en" | "de"} language @param {Pick<Refused, "code" | "reason" | "move" | "message">} error */
export function explain(language, { code, reason, move, message }) {
  if (language === "en" && message && reason && LOCATED.includes(reason)) return message;
  // A newer server may know troubles that this page does not.
  const all = troubles[language];
  return ((reason && all[reason]) || all[code] || all.unknown).replace("{move}", String(move));
}
