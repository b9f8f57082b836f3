// "Save everything" and "Load a saved file". With a server the games stay there, and the file holds the household alone.

import { backend } from "../backend/backend.js";
import { Refused } from "../core/refused.js";
import { isPartlyDamaged, readBackup, takeInBackup, textOf, writeBackup } from "../saved/file.js";
import { change, home, settled } from "../saved/home.js";

export async function saveEverything() {
  await settled();
  // The household is read first, so that the file never credits a game whose end it lacks.
  return writeBackup(home(), (await backend.device?.exportGames()) ?? []);
}

/**
 * Counts a file's games. To a family, a lesson is none.
 * @param {any[]} games
 */
const countOf = (games) => games.filter((game) => !game?.log?.[0]?.settings?.lesson).length;

/**
 * Loads a file, or throws a `Refused` and changes nothing.
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ inFile: number, added?: number, hasGaps: boolean }>} how many games it holds, how many were new
 *   or longer, and whether a damaged part of its household was left out
 */
export async function loadEverything(file, onProgress) {
  try {
    const backup = readBackup(await textOf(file));
    /** @param {Map<string, string>} [renamed] */
    const takeIn = (renamed) => change((now) => takeInBackup(now, backup, renamed));
    const news = { inFile: countOf(backup.games), hasGaps: isPartlyDamaged(backup) };
    if (!backend.device) return await takeIn().then(() => news);
    return { ...news, added: countOf(await backend.device.importGames(backup.games, onProgress, takeIn)) };
  } catch (error) {
    // Damage can take any shape, such as a value that is nested too deeply to be saved.
    throw error instanceof Refused ? error : new Refused("damaged_backup", { message: String(error) });
  }
}
