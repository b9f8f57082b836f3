// Recognises a finished game in a file without replaying it, since thousands of replays take minutes.
// The rules still judge such a game when it is opened.

import { isObject, isWholeUpTo } from "../core/shapes.js";
import { LIMITS, PICTURES, VARIANTS } from "../core/variants.js";

/** @import { Mode, TableInfo } from "../protocol.js" */

const STANDARD_CARDS = 52;
const STALLS = 4;

/** @param {any} seat */
const isSeat = (seat) =>
  PICTURES.includes(seat?.picture) &&
  (seat.name === null || (typeof seat.name === "string" && seat.name.length <= 2 * LIMITS.nameLength)) &&
  (typeof seat.bot === "string" || (!seat.bot && seat.holder === "device"));

/** @param {any} entry */
const isOpening = (entry) =>
  entry?.kind === "opened" &&
  entry.host === "device" &&
  Object.keys(VARIANTS).includes(entry.mode) &&
  Array.isArray(entry.seats) &&
  entry.seats.length > 1 &&
  entry.seats.length <= LIMITS.mostPlayers &&
  entry.seats.every(isSeat);

/**
 * Whether an entry after the opening has the shape that the functions below rely on.
 * @param {any} entry
 * @param {number} seats how many the table has
 */
function isWellFormed(entry, seats) {
  switch (entry?.kind) {
    case "move":
      return isObject(entry.move);
    case "taken_back":
      return true;
    case "went_back":
      return Number.isInteger(entry.moves) && entry.moves > 0;
    case "reseated":
      return isWholeUpTo(entry.number, seats - 1) && isSeat(entry.seat);
    case "settings":
      return isObject(entry.settings);
    case "continued":
      return typeof entry.next === "string" && /^[a-z\d]+$/i.test(entry.next);
    default:
      return false;
  }
}

/** The moves that have not been taken back. @param {any[]} log */
function standingMoves(log) {
  const moves = [];
  for (const entry of log) {
    if (entry.kind === "move") moves.push(entry.move);
    else if (entry.kind === "taken_back") moves.pop();
    else if (entry.kind === "went_back") moves.splice(-entry.moves);
  }
  return moves;
}

/** Whether the moves have used up the deck. @param {any} opened @param {any[]} moves */
function haveUsedTheDeck({ mode, deck }, moves) {
  const cards = isObject(deck)
    ? Object.values(deck)
        .map(Number)
        .reduce((sum, count) => sum + count, 0)
    : STANDARD_CARDS;
  const { hand_size, matches } = VARIANTS[/** @type {Mode} */ (mode)];
  if (hand_size) return moves.filter((move) => "play" in move).length === cards - (matches ? STALLS : 0);
  return moves.filter((move) => "reveal" in move).length === cards && "place" in moves.at(-1);
}

/**
 * The summary of a game that is plainly over. For any other there is none, and it has to be replayed.
 * @param {string} id @param {any[]} log @param {boolean} isSaidToBeOver what the device that saved the file knew
 * @returns {TableInfo | undefined}
 */
export function summaryIfFinished(id, log, isSaidToBeOver) {
  const [opened, ...rest] = log;
  if (!isOpening(opened) || !rest.every((entry) => isWellFormed(entry, opened.seats.length))) return;
  const [moves, seats] = [standingMoves(rest), [...opened.seats]];
  for (const entry of rest) if (entry.kind === "reseated") seats[entry.number] = entry.seat;
  if (!moves.length) return;
  const next = rest.find((entry) => entry.kind === "continued")?.next ?? null;
  if (!isSaidToBeOver && !next && !moves.at(-1)?.finish && !haveUsedTheDeck(opened, moves)) return;
  const views = seats.map(({ picture, name, bot = null, head_start_ms = 0, person = null }) => {
    const seat = {
      picture,
      name: name ?? "",
      named: name !== null,
      bot,
      head_start_ms,
      person: typeof person === "string" ? person : null,
    };
    return { ...seat, mine: !bot, free: false, away: false, left: false };
  });
  const card_no = moves.filter((move) => "reveal" in move || "play" in move).length;
  return { id, mode: opened.mode, phase: "over", seats: views, scores: [], left: 0, next, card_no, admitted: true };
}
