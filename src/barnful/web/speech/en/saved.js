// What is saved, and the device's file.

/** @import { OfNumber } from "../grammar.js" */

export const saved = {
  notSaved: "This browser is not saving children and farms: its storage is switched off.",
  fileIsReady: "The file is ready.",
  keepFile: "Keep or send it",
  savedGames: "What is saved",
  persistent: "The browser has promised to keep the games.",
  notPersistent: "A browser may clear out a site that goes unused. Add Barnful to the home screen, and keep a file.",
  saveDevice: "Save everything",
  saveChildren: "Save children and settings",
  gamesOnServer:
    "The games are on the computer that runs Barnful. Children, farms and settings are in this browser only.",
  loadedChildren: "Loaded: the children, their farms and the settings.",
  gamesNotLoaded: "The file's games open only in the edition for a tablet alone.",
  loadDevice: "Load a saved file",
  /** @type {OfNumber} */
  loaded: (n) => `Loaded: children and settings, and ${n === 1 ? "1 game" : `${n} games`} that this device lacked.`,
};
