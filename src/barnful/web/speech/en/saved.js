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
  gamesOnServer: "The games are on the computer that runs Barnful. Children, farms and settings are in this browser.",
  loadedChildren: "Loaded: the children, their farms and the settings.",
  gamesNotLoaded: "The file's games open only in the edition for a tablet alone.",
  loadedWithGaps: "Part of the file is damaged and was left out. If you have another file, load that too.",
  loadDevice: "Load a saved file",
  /** @type {OfNumber} */
  loaded: (n) => `Loaded: children and settings, and ${n === 1 ? "1 game" : `${n} games`} that this device lacked.`,

  bringBack: "Bring back our farms",
  bringBackTag: "Bring back",
  whichCopy: "Whose farms shall come back?",
  copies: "The copy on the computer",
  ownCopy: {
    none: "Once a game is begun here, the computer keeps a copy of this browser's people, farms and settings.",
    kept: "The computer has a copy of this browser's people, farms and settings, with the PIN.",
    behind: "The computer's copy is not up to date. It catches up by itself as soon as it can.",
    tooLarge: "There is too much in this browser for the computer's copy, so that is not kept up to date. Keep a file.",
    tooMany: "The computer has no room for another copy. Delete an old one there, on this page, or keep a file.",
    public: "With a public address, Barnful keeps no copy of people and farms. Keep a file.",
  },
  copiesHere:
    "If the farms seem gone, a browser without people can bring a copy back on its start page. Another device may do so only once you allow it here.",
  copiesElsewhere:
    "If the farms seem gone, open this page on the computer itself, and allow another device to bring its copy back.",
  allowCopy: "Allow another device",
  stopAllowing: "Stop allowing",
  /** @type {OfNumber} */
  copyAllowed: (n) =>
    `For ${n === 1 ? "1 more minute" : `${n} more minutes`}, one device can tap “Bring back” on its start page.`,
  deleteCopy: "Delete the copy",
};
