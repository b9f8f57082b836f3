// The yard of the modes where each turn reveals a card: the pile, the open card, and the take-back beside them.

import { art, el, refill, set, setBox, toy } from "../../core/dom.js";
import { cardElement } from "../../parts/card.js";
import { cardWords } from "../../speech/words.js";
import { pileLayout } from "../layout/pile.js";
import { raceLayout } from "../layout/race.js";
import { isLooking } from "../options.js";
import { isMyTurn } from "../turn.js";
import { Pile, TurnMarker, UndoButton } from "./markers.js";

/** @import { Input } from "../input.js" */
/** @import { Situation } from "../situation.js" */
/** @import { Yard } from "./yard.js" */

/** @implements {Yard} */
export class PileYard {
  card = el("div", { class: "open-card", role: "img", "data-testid": "card" });
  /** The open card's place. */
  #spot = el("div", "spot");
  turn = new TurnMarker();
  #timeLeft = el("span");
  /** A pair of eyes, over a bar that runs out with the looking time. */
  #clock = el("div", "clock", art("eye"), el("span", "time", this.#timeLeft));
  #isClockRunning = false;
  /** Counts down on the pile, while the card is covered. */
  #countdown = el("div", "countdown");

  /** @param {Situation} now @param {Input} input */
  constructor(now, input) {
    this.now = now;
    /** @type {Pile} */
    this.pile = new Pile(toy("pile once", "", () => input.draw(this.pile.element)));
    this.undo = new UndoButton((button) => input.takeBack(button));
    this.card.addEventListener("drop", (event) => input.drop(event));
    this.beforeStalls = [this.pile.element, this.#spot, this.card, this.turn.element, this.#clock, this.#countdown];
    this.afterStalls = [this.undo.element];
  }

  slotsOf = () => [];
  slotOf = () => undefined;

  /** @type {Yard["lay"]} */
  lay(w, h, company) {
    const { variant } = this.now.state;
    const layout = (variant.grabs ? raceLayout : pileLayout)(w, h, company);
    setBox(this.pile.element, layout.pile, layout.pile.w);
    for (const each of [this.#spot, this.card, this.turn.element, this.#clock, this.#countdown])
      setBox(each, layout.card, layout.card.w);
    if (layout.undo) setBox(this.undo.element, layout.undo);
    return layout;
  }

  draw() {
    const { state, card, mayPlace } = this.now;
    refill(this.card, card, () => card && cardElement(card));
    set(this.card, { hidden: !card, "aria-label": card && cardWords(card) });
    this.card.classList.toggle("draggable", mayPlace);
    this.pile.draw(state);
    set(this.pile.element, { "data-next": state.phase === "draw" && isMyTurn(state) });
    this.turn.draw(this.now);
    this.turn.element.classList.toggle("aside", Boolean(card) || state.variant.grabs);
    this.turn.element.classList.toggle("tappable", state.quiet);
    // The arrow is about to go, and the focus would go with it.
    if (!state.undo && this.undo.element.matches(":focus")) this.focus();
    this.undo.draw(state, !state.variant.grabs);
    refill(this.#countdown, state.countdown_ms, () =>
      state.countdown_ms ? [3, 2, 1].map((n) => el("b", {}, `${n}`)) : [],
    );
    set(this.#countdown, { hidden: !state.countdown_ms });

    const isRunning = isLooking(state) && state.look_left_ms > 0 && card !== null;
    if (isRunning && !this.#isClockRunning) this.#timeLeft.style.animationDuration = `${state.look_left_ms}ms`;
    this.#isClockRunning = isRunning;
    set(this.#clock, { hidden: !isRunning });
  }

  focus() {
    this.pile.element.focus({ preventScroll: true });
  }

  awaited() {
    const { state, card } = this.now;
    if (isLooking(state)) return this.#clock;
    return !isMyTurn(state) ? this.turn.element : card ? undefined : this.pile.element;
  }

  isHurriedBy = () => true;

  /** @type {Yard["poseOf"]} */
  poseOf = ({ card: { x, y, w, h } }) => ({ x: x + w / 2, y: y + h / 2, width: w, angle: 0 });

  /** @type {Yard["bringIn"]} */
  bringIn(timeline, { pile, card }) {
    const [x, y] = [pile.x + (pile.w - card.w) / 2 - card.x, pile.y + (pile.h - card.h) / 2 - card.y];
    const lying = `translate(${x}px, ${y}px) scale(0.1, ${pile.h / card.h})`;
    return timeline.move(this.card, [{ transform: lying }, { transform: "none" }], 240);
  }
}
