// Draws a snapshot. Elements are made once and only updated, so focus survives every move.

import { adultsButton } from "../adults/settings.js";
import { art, el, fill, set, setBox, toy } from "../core/dom.js";
import { stored } from "../core/store.js";
import { cardElement } from "../parts/card.js";
import { goHome } from "../parts/navigation.js";
import { Player, showMedal } from "../parts/player.js";
import { scenery, setStorm } from "../parts/scenery.js";
import { STALLS, Stall } from "../parts/stall.js";
import { caption, repeatButton } from "../speech/voice.js";
import { cardWords, words } from "../speech/words.js";
import { rowsLayout } from "./layout.js";
import { Pads } from "./pads.js";
import { raceLayout } from "./race-layout.js";
import { isLooking, isMyTurn, mover, openCard } from "./turn.js";

/** @import { Snapshot } from "../protocol.js" */
/** @import { Grab } from "./pads.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} pile
 * @property {(stall: number) => void} stall
 * @property {(grab: Grab) => void} grab
 * @property {(command: "undo" | "hint") => void} extra
 * @property {() => void} repeat
 * @property {() => void} adults
 */

/** What the button beside the pile does. @param {Snapshot} state */
const extraOf = (state) => (state.undo ? "undo" : state.may_hint ? "hint" : null);

export class Board {
  scenery = scenery();
  /** The open card's place. It shows whose turn it is. */
  spot = el("div", "spot");
  card = el("div", { class: "open-card", "data-testid": "card" });
  turn = el("div", "turn");
  #timeLeft = el("span");
  clock = el("div", "clock", art("eye"), el("span", "time", this.#timeLeft));
  /** Flying cards and speech bubbles. */
  stage = el("div", { class: "stage", "aria-hidden": "true" });
  #left = el("b", "left");

  /** @param {Snapshot} state @param {Actions} actions */
  constructor(state, actions) {
    this.state = state;
    this.pile = toy("pile once loose", "", actions.pile, cardElement(null), this.#left);
    this.pile.dataset.testid = "pile";
    this.stalls = STALLS.map((number) => new Stall(number, () => actions.stall(number)));
    this.players = state.seats.map(() => new Player());
    this.pads = new Pads(state.seats.length, actions.grab);
    this.seats = this.players.map((player, seat) => el("div", "seat-place", player.element, this.pads.groups[seat]));
    const tapExtra = () => {
      const command = extraOf(this.state);
      if (command) actions.extra(command);
    };
    this.extra = toy("round once extra", "", tapExtra, art("undo"), art("hint"));
    this.home = toy("round once", words().home, goHome, art("home"));
    this.repeat = repeatButton(actions.repeat);
    this.adults = adultsButton(actions.adults);
    this.goal = el("div", { class: "goal", role: "img", "aria-label": words().modes[state.mode] });
    fill(this.goal, art(state.lesson ? "learn" : `mode-${state.mode}`));
    const yard = [this.pile, this.spot, this.card, this.turn, this.clock];
    const stalls = this.stalls.map((stall) => stall.element);
    const tools = [this.home, this.repeat, this.adults, this.goal];
    this.field = el("div", "field", ...yard, ...stalls, this.extra, ...this.seats, caption, ...tools);
    this.element = el(
      "div",
      { class: "board", "data-grabs": state.variant.grabs },
      this.scenery,
      this.field,
      this.stage,
    );
    this.clock.hidden = true;
    this.layout = this.lay();
  }

  /** @param {number} number */
  stall = (number) => /** @type {Stall} */ (this.stalls[number - 1]);

  /** @param {number} seat */
  player = (seat) => /** @type {Player} */ (this.players[seat]).element;

  lay() {
    const { variant, seats } = this.state;
    const [w, h, mine] = [innerWidth, innerHeight, seats.map((seat) => seat.mine)];
    const layout = variant.grabs ? raceLayout(w, h, mine) : rowsLayout(w, h, seats.length);
    this.layout = layout;
    this.scenery.style.height = `${layout.sky + 14}px`;
    for (const [at, lane] of layout.lanes.entries()) this.stalls[at]?.lay(lane);
    for (const part of /** @type {const} */ (["pile", "home", "repeat", "adults", "goal", "extra"])) {
      const box = layout[part];
      this[part].hidden = !box;
      if (box) setBox(this[part], box);
    }
    caption.classList.toggle("unseen", !layout.caption);
    if (layout.caption) setBox(caption, layout.caption);
    for (const element of [this.pile, this.spot, this.card, this.turn, this.clock]) {
      setBox(element, element === this.pile ? layout.pile : layout.card);
      element.style.fontSize = `${layout.card.w}px`;
    }
    for (const [seat, box] of layout.seats.entries()) {
      const element = /** @type {HTMLElement} */ (this.seats[seat]);
      setBox(element, box);
      element.style.fontSize = `${box.h}px`;
    }
    this.pads.offer(layout.seats.map((box) => Boolean(box.pads)));
    return layout;
  }

  /** @param {Snapshot} state the latest, or a moment on the way to it */
  draw(state) {
    const reseated = state.seats.some((seat, at) => seat.mine !== this.state.seats[at]?.mine);
    this.state = state;
    if (reseated) this.lay();
    setStorm(this.scenery, state.card_no / (state.card_no + state.left));
    set(this.element, { "data-phase": state.phase, "data-mine": isMyTurn(state) });
    this.#drawYard(state);
    this.#drawStalls(state);
    for (const [at, seat] of state.seats.entries()) {
      const onTurn = seat === mover(state);
      const calling = state.calls.some((call) => call.seat === at);
      this.players[at]?.show(seat, { score: state.scores[at] ?? 0, onTurn, calling });
    }
    this.pads.draw(state);
  }

  /** @param {Snapshot} state */
  #drawYard(state) {
    const [card, seat] = [openCard(state), mover(state)];
    if ((card ?? undefined) !== this.card.dataset.showing) fill(this.card, card && cardElement(card));
    set(this.card, { "data-showing": card, hidden: !card, role: "img", "aria-label": card && cardWords(card) });
    this.#left.textContent = String(state.left);
    this.pile.style.setProperty("--height", (state.left / (state.left + state.card_no)).toFixed(2));
    set(this.pile, {
      "aria-label": words().pile(state.left),
      "data-empty": state.left === 0 && !state.countdown_ms,
      "data-next": state.phase === "draw" && isMyTurn(state),
    });
    this.turn.hidden = !seat;
    this.turn.classList.toggle("aside", Boolean(card) || state.variant.grabs);
    if (seat) showMedal(this.turn, seat);
    this.#drawClock(state);
    set(this.extra, {
      "aria-label": state.undo ? words().undo : words().hint,
      "data-does": extraOf(state),
      "aria-disabled": `${!extraOf(state)}`,
    });
  }

  /** The eyes, over a bar that runs out with the looking time. @param {Snapshot} state */
  #drawClock(state) {
    const wasHidden = this.clock.hidden;
    this.clock.hidden = !isLooking(state) || state.calls.length > 0 || !openCard(state);
    this.field.classList.toggle("looking", !this.clock.hidden);
    if (wasHidden && !this.clock.hidden) this.#timeLeft.style.animationDuration = `${state.look_left_ms}ms`;
  }

  /** @param {Snapshot} state */
  #drawStalls(state) {
    const { lesson } = state;
    const aided = Boolean(lesson) || stored().aidsWhileLooking || !isLooking(state);
    const places = aided && (Boolean(lesson) || stored().places);
    const lights = lesson ? !isLooking(state) : aided && stored().lights;
    const offered = mover(state) ? openCard(state) : null;
    for (const stall of this.stalls) {
      const fits = state.fits.includes(stall.number);
      const light = lights && offered ? (fits ? "fits" : "unfit") : null;
      stall.show(state.stalls[stall.number - 1] ?? [], { places, light, offered });
      const next = state.legal.includes(stall.number) && (!lesson || (lesson.place === stall.number && !lesson.grab));
      set(stall.element, { "data-next": next && isMyTurn(state) });
    }
  }
}
