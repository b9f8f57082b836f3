// Draws a snapshot. Elements are made once and only updated, so focus survives every move.

import { adultsButton } from "../adults/settings.js";
import { art, el, set, setBox, toy } from "../core/dom.js";
import { goHome } from "../parts/navigation.js";
import { Player } from "../parts/player.js";
import { scenery, setStorm } from "../parts/scenery.js";
import { Shed } from "../parts/shed.js";
import { STALLS, Stall } from "../parts/stall.js";
import { caption, repeatButton } from "../speech/voice.js";
import { shortNames, words } from "../speech/words.js";
import { Pads } from "./pads.js";
import { cardsInAll, isLooking, isMyTurn, mover, openCard } from "./turn.js";

/** @import { Aids } from "./household.js" */
/** @import { Command } from "../backend/visit.js" */
/** @import { Hint, Snapshot } from "../protocol.js" */
/** @import { Layout } from "./layout/frame.js" */
/** @import { Grab } from "./pads.js" */

/**
 * @typedef {object} Actions
 * @property {(pile: Element) => void} pile
 * @property {(stall: number) => void} stall
 * @property {(grab: Grab) => void} grab
 * @property {(event: Event) => void} drop a card is let go
 * @property {(command: "undo" | "hint", button: Element) => void} extra
 * @property {() => void} redraw something has changed that no snapshot tells of
 * @property {() => void} skip the lesson
 * @property {() => void} repeat
 * @property {() => void} adults
 */

/**
 * Where the card to place comes from, with the buttons that belong to that.
 * @typedef {object} Yard
 * @property {HTMLElement[]} beforeStalls in the order of the focus
 * @property {HTMLElement[]} afterStalls
 * @property {HTMLElement} card the one to place
 * @property {(state: Snapshot) => Layout} lay
 * @property {(snapshot: Snapshot) => Snapshot} see the snapshot as this screen is to show it
 * @property {(board: Board) => void} draw
 * @property {(stall: number) => Command} moveTo
 * @property {(target: Element | null) => boolean} isHurriedBy whether a touch there hurries a robot
 * @property {() => void} focus
 * @property {(key: string) => void} [press]
 */

/** The mode, with a sign if the house rule is on. @param {Snapshot} state */
function goalPicture({ mode, free_take }) {
  const label = free_take ? `${words().modes[mode]}. ${words().freeTake}` : words().modes[mode];
  const pictures = [art(`mode-${mode}`), free_take && art("home", "house-rule")];
  return el("div", { class: "goal", role: "img", "aria-label": label, title: label }, ...pictures);
}

export class Board {
  scenery = scenery();
  /** Flying cards, walking animals and speech bubbles. */
  stage = el("div", { class: "stage", "aria-hidden": "true" });
  /** @type {Hint | undefined} It holds until the next move. */
  hint;
  /** While grabs are being explained, no stall is offered. */
  waiting = false;
  #snapshot;

  /** @param {Snapshot} state @param {Yard} yard @param {Actions} actions @param {(seat: number) => Aids} aidsOf */
  constructor(state, yard, actions, aidsOf) {
    this.#snapshot = state;
    /** What the board shows, which the yard makes of the snapshot. */
    this.state = yard.see(state);
    this.yard = yard;
    this.aidsOf = aidsOf;
    const Building = state.variant.matches ? Shed : Stall;
    this.stalls = STALLS.map((number) => new Building(number, () => actions.stall(number)));
    this.players = state.seats.map(() => new Player());
    this.pads = new Pads(state.seats.length, actions.grab);
    this.home = toy("round once home-button", words().home, goHome, art("home"));
    this.repeat = repeatButton(actions.repeat);
    this.adults = adultsButton(actions.adults);
    this.goal = state.lesson
      ? toy("round once skip", words().skip, actions.skip, art("skip"), art("learn", "locked"))
      : goalPicture(state);
    const stalls = this.stalls.map((stall) => stall.element);
    const seats = this.players.flatMap((player, seat) => [player.element, this.pads.groups[seat]]);
    this.field = el("div", "field", ...yard.beforeStalls, ...stalls, ...yard.afterStalls, ...seats, caption, this.goal);
    this.element = el(
      "div",
      { class: "board", "data-grabs": state.variant.grabs },
      this.scenery,
      this.field,
      this.home,
      this.repeat,
      this.adults,
      this.stage,
    );
    this.layout = this.lay();
  }

  /** @param {number} number */
  stall = (number) => /** @type {Stall | Shed} */ (this.stalls[number - 1]);

  /** @param {number} seat */
  player = (seat) => /** @type {Player} */ (this.players[seat]);

  /** Those of the player on turn, or else of whoever plays next on this screen. */
  get aids() {
    const { seats, turn } = this.state;
    const inTurn = seats.map((_, after) => ((turn ?? 0) + after) % seats.length);
    return this.aidsOf(inTurn.find((seat) => seats[seat]?.mine) ?? 0);
  }

  /** The stall that a hint has named for the open card. */
  get hinted() {
    const { hint, state } = this;
    return hint && (hint.card ?? state.card) === state.card ? hint.stall : undefined;
  }

  get mayPlace() {
    return isMyTurn(this.state) && this.state.legal.length > 0 && !this.waiting;
  }

  lay() {
    const layout = this.yard.lay(this.state);
    this.layout = layout;
    const sizes = { horizon: layout.horizon, "weather-width": layout.weather.w, "weather-height": layout.weather.h };
    for (const [name, size] of Object.entries(sizes)) this.scenery.style.setProperty(`--${name}`, `${size}px`);
    for (const [at, plot] of layout.plots.entries()) this.stalls[at]?.lay(plot);
    for (const part of /** @type {const} */ (["home", "repeat", "adults", "goal"])) setBox(this[part], layout[part]);
    caption.classList.toggle("unseen", !layout.caption);
    if (layout.caption) setBox(caption, layout.caption);
    for (const [seat, box] of layout.seats.entries()) this.player(seat).lay(box);
    this.pads.lay(layout.seats.map((box) => box.pads));
    return layout;
  }

  draw(snapshot = this.#snapshot) {
    const state = this.yard.see(snapshot);
    const reseated = state.seats.some((seat, at) => seat.mine !== this.state.seats[at]?.mine);
    if (state.seq !== this.state.seq) this.hint = undefined;
    [this.#snapshot, this.state] = [snapshot, state];
    if (reseated) this.lay();
    const cards = cardsInAll(state);
    setStorm(this.scenery, state.card_no / cards);
    set(this.element, { "data-phase": state.phase, "data-mine": isMyTurn(state) });
    this.yard.draw(this);
    this.#drawStalls(state);
    // All lines have one scale, on which a good share of the cards just fits.
    const longest = Math.max(Math.ceil((cards * 1.1) / state.seats.length), ...state.scores);
    const best = Math[state.variant.goal === "most" ? "max" : "min"](...state.scores);
    const isLevel = state.scores.every((score) => score === best);
    const names = shortNames(state.seats);
    for (const [at, seat] of state.seats.entries()) {
      const onTurn = seat === mover(state);
      const calling = state.calls.some((call) => call.seat === at);
      const score = state.scores[at] ?? 0;
      const leads = score === best && !isLevel;
      this.player(at).show(seat, { name: names[at] ?? "", score, longest, onTurn, calling, leads });
    }
    this.pads.draw(state, this.aidsOf);
  }

  /** @param {Snapshot} state */
  #drawStalls(state) {
    const [{ lesson }, { aids }] = [state, this];
    // A lesson has the aids that the game will have.
    const aided = aids.whileLooking || !isLooking(state);
    const look = !aids.places ? "cards" : aided ? "silhouettes" : "animals";
    const offered = mover(state) && !this.waiting ? openCard(state) : null;
    // A robot's card lights nothing, so that a lit barn always means "tap me".
    const helps = aided && offered && isMyTurn(state);
    const lit = helps && aids.lights;
    const advised = this.hinted ?? (lesson ? !lesson.grab && lesson.place : undefined);
    for (const stall of this.stalls) {
      const outshone = this.hinted !== undefined && this.hinted !== stall.number;
      const light = !lit ? null : !state.fits.includes(stall.number) ? "unfit" : outshone ? null : "fits";
      // While everybody looks, a barn would give the grab away to all: her own pad sparkles instead.
      const isFilled = helps && aids.sparkle && !isLooking(state) && state.fills.includes(stall.number);
      const omen = !isFilled ? null : state.variant.goal === "most" ? "sparkle" : "warning";
      stall.show(state.stalls[stall.number - 1] ?? [], { look, light, offered, omen, anywhere: state.anywhere });
      const takesIt = this.mayPlace && state.legal.includes(stall.number);
      stall.element.classList.toggle("placing", takesIt);
      stall.element.classList.toggle("hinted", this.hinted === stall.number);
      set(stall.element, { "data-next": takesIt && (advised === undefined || advised === stall.number) });
    }
  }
}
