// "Save everything" and "Load a saved file". With a server the games stay there, and the file holds the household alone.

import { backend } from "../backend/backend.js";
import { readBackup, takeInBackup, textOf, writeBackup } from "../saved/file.js";
import { change, home, settled } from "../saved/home.js";

export async function saveEverything() {
  await settled();
  // The household is read first, so that the file never credits a game whose end it lacks.
  return writeBackup(home(), (await backend.device?.exportGames()) ?? []);
}

/**
 * The games go first, since loading the file again completes a load that was interrupted between the two.
 * @param {Blob} file @param {(share: number) => void} onProgress
 * @returns {Promise<{ inFile: number, added?: number }>} how many games it holds, and how many were new or longer
 */
export async function loadEverything(file, onProgress) {
  const backup = readBackup(await textOf(file));
  const taken = await backend.device?.importGames(backup.games, onProgress);
  await change((now) => takeInBackup(now, backup, taken?.renamed));
  return { inFile: backup.games.length, added: taken?.added };
}
