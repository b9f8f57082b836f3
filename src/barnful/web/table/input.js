// Turns taps, drags and keys into commands. What is no move goes to the guide, which shows why.

import { keyAt } from "./grabs.js";
import { isMyTurn } from "./turn.js";
import { HAND_KEYS } from "./yards/held-cards.js";

/** @import { Command } from "../backend/visit.js" */
/** @import { Line } from "../backend/types.js" */
/** @import { Grab } from "./grabs.js" */
/** @import { Presentation } from "./presentation.js" */
/** @typedef {{ command(command: Command): boolean, line?: Line }} Commands What carries her moves out. */
/** @typedef {Pick<Presentation, "now" | "board" | "guide" | "scenes" | "ending" | "redraw">} Shown */

const HINT_WITHIN_MS = 20_000;

export class Input {
  #visit;
  #presentation;

  /**
   * @param {Commands} visit
   * @param {() => Shown} presentation it is built after this, with the buttons that call it
   */
  constructor(visit, presentation) {
    this.#visit = visit;
    this.#presentation = presentation;
  }

  /** Listens for what no single button does. @param {HTMLElement} table @param {AbortSignal} signal */
  listen(table, signal) {
    table.addEventListener("land", (event) => this.#hurry(event), { signal });
    table.addEventListener("grab", (event) => this.#grabStall(event), { signal, capture: true });
    addEventListener("keydown", (event) => this.#press(event), { signal });
  }

  /** The owl brings a hint if she has one, and otherwise repeats herself. */
  askOwl() {
    const { now, board, guide } = this.#presentation();
    if (!now.mayAskForHint) guide.repeat();
    else if (this.#visit.command({ type: "hint" })) guide.acknowledge(board.owl.element, HINT_WITHIN_MS);
  }

  /** @param {Element} pile */
  draw(pile) {
    const { now, guide } = this.#presentation();
    if (now.state.phase !== "draw" || !isMyTurn(now.state)) guide.nudge();
    else if (this.#visit.command({ type: "draw" })) guide.acknowledge(pile);
  }

  /** Draws for a player whose pile turns itself. */
  turnCard() {
    this.#visit.command({ type: "draw" });
  }

  /** @param {number} at a card's place in the hand */
  choose(at) {
    const { now, guide } = this.#presentation();
    if (at === now.chosen) return;
    if (now.choose(at)) this.#showChoice();
    else guide.nudge();
  }

  openCurtain() {
    this.#presentation().now.openCurtain();
    this.#showChoice();
  }

  shutCurtain() {
    const { now, guide } = this.#presentation();
    now.shutCurtain();
    guide.clear();
    this.#showChoice();
  }

  /** @param {number | null} stall null if the card was let go elsewhere */
  place(stall) {
    const { now, board, guide } = this.#presentation();
    const option = stall && now.mayPlace && now.offers[stall - 1];
    if (stall && board.grabs.tapStall(stall, performance.now())) return;
    // A row that she won in the lesson by placing its last card would teach her that a tap grabs.
    if (!option || (option.takes && now.lesson?.grab)) return guide.nudge(stall);
    now.noteTap(option);
    if (option.against) return guide.refuse(option);
    const { card } = option;
    if (this.#visit.command(now.chosen === null ? { type: "place", stall } : { type: "play", card, stall }))
      guide.acknowledge(board.yard.card);
  }

  /** Places a card that was dragged. Nothing needs dragging, but children will try. @param {Event} event */
  drop(event) {
    const { now, board, scenes } = this.#presentation();
    const { x, y } = /** @type {CustomEvent<{ x: number, y: number }>} */ (event).detail;
    const under = document.elementsFromPoint(x, y);
    // A card that is let go where it lies has only been tapped, which in a hand has chosen it.
    if (under.some((each) => each === event.target)) return now.chosen === null ? this.place(null) : undefined;
    const stall = board.stalls.find(({ element }) => under.some((each) => element.contains(each)))?.number ?? null;
    if (stall && now.mayPlace && !now.offers[stall - 1]?.against)
      scenes.dropped = { x, y, width: board.layout.card.w, angle: 0 };
    this.place(stall);
  }

  /** @param {Grab} grab */
  grab(grab) {
    this.#visit.line?.send({ type: "grab", ...grab });
  }

  /** @param {Element} button */
  takeBack(button) {
    if (this.#visit.command({ type: "undo" })) this.#presentation().guide.acknowledge(button);
  }

  /**
   * Acts on a finger that has landed on a stall while that could be grabbed.
   * @param {Event} event
   */
  #grabStall(event) {
    const { board, guide } = this.#presentation();
    const stall = board.stalls.find(({ element }) => element === event.target)?.number;
    if (stall && !board.grabs.tapStall(stall, /** @type {CustomEvent<number>} */ (event).detail)) guide.nudge(stall);
  }

  /** Lets the scenes catch up, since whoever looks at her cards must see the stalls as they are. */
  #showChoice() {
    this.#presentation().scenes.hurry();
    this.#presentation().redraw();
  }

  /** Hurries what she is only watching: a robot's turn, or the ending. @param {Event} event */
  #hurry(event) {
    const { now, board, scenes, ending } = this.#presentation();
    const target = event.target instanceof Element ? event.target : null;
    // A robot that is hurried places its card, and that would make her grab too late.
    const isGrab = now.state.phase === "grab" && target?.closest(".stall");
    if (now.isChecking || isGrab || target?.closest(".round, .owl, .roost, .paw")) return;
    ending?.hurry();
    const isAnyWay = !now.state.quiet && (event.type === "keydown" || board.yard.isHurriedBy(target));
    const hurriesRobot = now.state.may_hurry && (isAnyWay || this.#isPileOrRobot(target));
    if (ending || hurriesRobot) scenes.hurry();
    if (hurriesRobot) this.#visit.command({ type: "hurry" });
  }

  /**
   * Only these two hurry a robot while a full barn is enjoyed, since she may well pat her animals then.
   * @param {Element | null} target
   */
  #isPileOrRobot(target) {
    const { now, board } = this.#presentation();
    const robots = board.players.filter((_, seat) => now.state.seats[seat]?.bot);
    return [board.yard.pile, board.yard.turn, ...robots].some(({ element }) => element.contains(target));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || isInDialog(event)) return;
    const [{ now, board }, key] = [this.#presentation(), keyAt(event)];
    if (event.key === " " || event.key === "Enter") this.#hurry(event);
    // With one person on this screen, a stall's key does what a tap on that stall does.
    if (board.grabs.shown.length) board.grabs.press(event);
    else if (/^[1-4]$/.test(key)) this.place(Number(key));
    else if (now.state.variant.hand_size && HAND_KEYS.includes(key)) this.choose(HAND_KEYS.indexOf(key));
  }
}

/** The key that closes a dialog arrives here when that dialog has already gone. @param {Event} event */
const isInDialog = ({ target }) =>
  (target instanceof Element && target.closest("dialog")) || document.querySelector("dialog");
