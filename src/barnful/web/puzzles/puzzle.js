// The screen of one level. It asks Python about each move, and keeps the puzzle in the household.

import { backend } from "../backend/backend.js";
import { keepAwake } from "../core/awake.js";
import { el } from "../core/dom.js";
import { Refused } from "../core/refused.js";
import * as climb from "../household/climb.js";
import { openPuzzles, PUZZLES, thisScreen } from "../parts/navigation.js";
import { openTrouble, save } from "../parts/notice.js";
import { scenery } from "../parts/scenery.js";
import { showTable, today } from "../saved/day.js";
import { home } from "../saved/home.js";
import { Reward } from "./reward.js";
import { prepare, takePuzzle } from "./supply.js";
import { PuzzleTable } from "./table.js";
import { puzzleWords } from "./words.js";

/** @import { Command } from "../backend/visit.js" */
/** @import { UnderWay } from "../household/climb.js" */
/** @import { Person } from "../household/people.js" */
/** @import { Screen } from "../parts/navigation.js" */

/**
 * @param {Person} person
 * @param {number} level
 * @returns {Screen}
 */
export function puzzleScreen(person, level) {
  const [screen, { id }] = [thisScreen(), person];
  const waiting = scenery();
  const element = el("div", "table puzzle", el("h1", "unseen", "Barnful"), waiting);
  /** @type {{ puzzle: UnderWay, table: PuzzleTable } | undefined} */
  let current;
  let isAsking = false;
  const toTheTree = () => openPuzzles({ person: id });
  /** @param {boolean} isOver */
  const tellTheDay = (isOver) => showTable({ id: PUZZLES, isOver, isLesson: false, isOneWay: true });

  /** Her puzzle under way with its position, or a new one. One that Python refuses is damaged, and is replaced. */
  async function find() {
    const kept = climb.underWay(home(), id, level);
    const state = kept && (await backend.puzzles.position(kept.attempt).catch(unlessDamaged));
    if (kept && state && !state.winners.length) return { puzzle: kept, state };
    const puzzle = await takePuzzle(level);
    save((now) => climb.keepPuzzle(now, id, level, puzzle));
    return { puzzle, state: await backend.puzzles.position(puzzle.attempt) };
  }

  async function begin() {
    const { puzzle, state } = await find();
    if (screen.aborted) return;
    waiting.remove();
    const ways = { command, beginAgain: () => move([]), toTheTree };
    const table = new PuzzleTable(element, person, puzzle.attempt, state, ways);
    current = { puzzle, table };
    const noteSeen = () => save((now) => climb.noteSeen(now, id, table.kind));
    table.begin(climb.hasSeen(home(), id, table.kind) ? undefined : noteSeen);
    prepare(level);
  }

  /**
   * Asks Python one thing at a time, and acts on the answer unless the screen has been left. Returns whether it asked.
   * @template T
   * @param {() => Promise<T>} question
   * @param {(answer: T) => void} act
   */
  function ask(question, act) {
    if (isAsking) return false;
    isAsking = true;
    question()
      .finally(() => {
        isAsking = false;
      })
      .then(
        (answer) => screen.aborted || act(answer),
        (error) => screen.aborted || openTrouble(error),
      );
    return true;
  }

  /** @param {number[]} placings */
  function move(placings) {
    const playing = current;
    if (!playing) return false;
    const attempt = { ...playing.puzzle.attempt, placings };
    return ask(
      () => backend.puzzles.position(attempt),
      (state) => {
        const puzzle = { ...playing.puzzle, attempt };
        playing.puzzle = puzzle;
        playing.table.follow(attempt, state);
        if (state.winners.length) finish(playing.table, puzzle);
        else save((now) => climb.keepPuzzle(now, id, level, puzzle));
      },
    );
  }

  /** @param {Command} wish */
  function command(wish) {
    const playing = current;
    if (!playing) return false;
    const { attempt } = playing.puzzle;
    if (wish.type === "place") return move([...attempt.placings, wish.stall]);
    if (wish.type === "undo") return move(attempt.placings.slice(0, -1));
    return ask(
      () => backend.puzzles.hint(attempt),
      (hint) => {
        const puzzle = { ...playing.puzzle, isHinted: true };
        playing.puzzle = puzzle;
        save((now) => climb.keepPuzzle(now, id, level, puzzle));
        playing.table.showHint(hint);
      },
    );
  }

  /**
   * @param {PuzzleTable} table
   * @param {UnderWay} puzzle
   */
  async function finish(table, puzzle) {
    const before = climb.acornsOf(home(), id, level);
    await save((now) => climb.noteSolved(now, id, level, puzzle));
    if (screen.aborted) return;
    tellTheDay(true);
    const count = climb.acornsOf(home(), id, level);
    const hasRosette = count > before && count === climb.TO_CLIMB;
    const goOn = hasRosette ? toTheTree : () => openPuzzles({ person: id, level });
    const { rosette, acorn, withHint } = puzzleWords();
    const remark = hasRosette ? rosette : count > before ? acorn : puzzle.isHinted ? withHint : "";
    table.celebrate(new Reward(count, count > before, today().phase === "day" ? goOn : undefined), remark);
    prepare(climb.topLevel(home(), id));
  }

  tellTheDay(false);
  keepAwake(true);
  begin().catch((error) => {
    if (screen.aborted) return;
    toTheTree();
    openTrouble(error);
  });
  addEventListener("resize", () => current?.table.resize(), { signal: screen });
  return {
    element,
    leave() {
      keepAwake(false);
      current?.table.leave();
    },
  };
}

/** @param {unknown} error */
function unlessDamaged(error) {
  if (!(error instanceof Refused && ["malformed", "illegal"].includes(error.code))) throw error;
}
