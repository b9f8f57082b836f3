// Draws a snapshot. Elements are made once and only updated, so focus survives every move.

import { adultsButton } from "../adults/settings.js";
import { art, el, fill, set, setBox, toy } from "../core/dom.js";
import { cardElement } from "../parts/card.js";
import { goHome } from "../parts/navigation.js";
import { Player, showMedal } from "../parts/player.js";
import { scenery, setStorm } from "../parts/scenery.js";
import { STALLS, Stall } from "../parts/stall.js";
import { caption, repeatButton } from "../speech/voice.js";
import { cardWords, shortNames, words } from "../speech/words.js";
import { turnsLayout } from "./layout.js";
import { Pads } from "./pads.js";
import { raceLayout } from "./race-layout.js";
import { isLooking, isMyTurn, mover, openCard } from "./turn.js";

/** @import { Aids } from "../core/children.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Grab } from "./pads.js" */

/**
 * @typedef {object} Actions
 * @property {() => void} pile
 * @property {(stall: number) => void} stall
 * @property {(grab: Grab) => void} grab
 * @property {(command: "undo" | "hint") => void} extra
 * @property {() => void} skip the lesson
 * @property {() => void} repeat
 * @property {() => void} adults
 */

/** What the button beside the pile does. @param {Snapshot} state */
const extraOf = (state) => (state.undo ? "undo" : state.may_hint ? "hint" : null);

/** The mode, with a sign if the house rule is on. @param {Snapshot} state */
function goalPicture({ mode, free_take }) {
  const label = free_take ? `${words().modes[mode]}. ${words().freeTake}` : words().modes[mode];
  const pictures = [art(`mode-${mode}`), free_take && art("home", "house-rule")];
  return el("div", { class: "goal", role: "img", "aria-label": label, title: label }, ...pictures);
}

export class Board {
  scenery = scenery();
  /** The open card's place. It shows whose turn it is. */
  spot = el("div", "spot");
  card = el("div", { class: "open-card draggable", "data-testid": "card" });
  #turnMedal = el("span");
  turn = el("div", "turn", art("robot-thinking", "thinker"), this.#turnMedal);
  #timeLeft = el("span");
  clock = el("div", "clock", art("eye"), el("span", "time", this.#timeLeft));
  /** Flying cards, walking animals and speech bubbles. */
  stage = el("div", { class: "stage", "aria-hidden": "true" });
  /** @type {number | undefined} The stall that a hint has named for the open card. */
  hinted;
  /** While grabs are being explained, no stall is offered. */
  waiting = false;
  #left = el("b", "left");

  /** @param {Snapshot} state @param {Actions} actions @param {(seat: number) => Aids} aidsOf */
  constructor(state, actions, aidsOf) {
    this.state = state;
    this.aidsOf = aidsOf;
    this.pile = toy("pile move", "", actions.pile, cardElement(null), this.#left);
    this.pile.dataset.testid = "pile";
    this.stalls = STALLS.map((number) => new Stall(number, () => actions.stall(number)));
    this.players = state.seats.map(() => new Player());
    this.pads = new Pads(state.seats.length, actions.grab);
    const tapExtra = () => {
      const command = extraOf(this.state);
      if (command) actions.extra(command);
    };
    this.extra = toy("round once extra", "", tapExtra, art("undo"), art("hint"));
    this.home = toy("round once", words().home, goHome, art("home"));
    this.repeat = repeatButton(actions.repeat);
    this.adults = adultsButton(actions.adults);
    this.goal = state.lesson
      ? toy("round once skip", words().skip, actions.skip, art("skip"), art("learn", "locked"))
      : goalPicture(state);
    const yard = [this.pile, this.spot, this.card, this.turn, this.clock];
    const stalls = this.stalls.map((stall) => stall.element);
    const seats = this.players.flatMap((player, seat) => [player.element, this.pads.groups[seat]]);
    this.field = el("div", "field", ...yard, ...stalls, this.extra, ...seats, caption, this.goal);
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
    this.clock.hidden = true;
    this.layout = this.lay();
  }

  /** @param {number} number */
  stall = (number) => /** @type {Stall} */ (this.stalls[number - 1]);

  /** @param {number} seat */
  player = (seat) => /** @type {Player} */ (this.players[seat]);

  /** Those of the player on turn, or else of whoever plays next on this screen. */
  get aids() {
    const { seats, turn } = this.state;
    const inTurn = seats.map((_, after) => ((turn ?? 0) + after) % seats.length);
    return this.aidsOf(inTurn.find((seat) => seats[seat]?.mine) ?? 0);
  }

  lay() {
    const { variant, seats } = this.state;
    const [w, h, mine] = [innerWidth, innerHeight, seats.map((seat) => seat.mine)];
    const layout = variant.grabs ? raceLayout(w, h, mine) : turnsLayout(w, h, seats.length);
    this.layout = layout;
    const sizes = { horizon: layout.horizon, "weather-width": layout.weather.w, "weather-height": layout.weather.h };
    for (const [name, size] of Object.entries(sizes)) this.scenery.style.setProperty(`--${name}`, `${size}px`);
    for (const [at, plot] of layout.plots.entries()) this.stalls[at]?.lay(plot);
    for (const part of /** @type {const} */ (["pile", "home", "repeat", "adults", "goal", "extra"])) {
      const box = layout[part];
      this[part].hidden = !box;
      if (box) setBox(this[part], box);
    }
    caption.classList.toggle("unseen", !layout.caption);
    if (layout.caption) setBox(caption, layout.caption);
    for (const element of [this.pile, this.spot, this.card, this.turn, this.clock]) {
      const box = element === this.pile ? layout.pile : layout.card;
      setBox(element, box);
      element.style.fontSize = `${box.w}px`;
    }
    for (const [seat, box] of layout.seats.entries()) this.player(seat).lay(box);
    this.pads.lay(layout.seats.map((box) => box.pads));
    return layout;
  }

  /** @param {Snapshot} state */
  draw(state = this.state) {
    const reseated = state.seats.some((seat, at) => seat.mine !== this.state.seats[at]?.mine);
    if (state.seq !== this.state.seq) this.hinted = undefined;
    this.state = state;
    if (reseated) this.lay();
    const cards = state.card_no + state.left;
    setStorm(this.scenery, state.card_no / cards);
    set(this.element, { "data-phase": state.phase, "data-mine": isMyTurn(state) });
    this.#drawYard(state);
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
  #drawYard(state) {
    const [card, seat, does] = [openCard(state), mover(state), extraOf(state)];
    if ((card ?? undefined) !== this.card.dataset.showing) fill(this.card, card && cardElement(card));
    set(this.card, { "data-showing": card, hidden: !card, role: "img", "aria-label": card && cardWords(card) });
    this.card.classList.toggle("draggable", this.#mayPlace(state));
    if (this.#left.textContent !== String(state.left)) this.#left.textContent = String(state.left);
    this.pile.style.setProperty("--height", (state.left / (state.left + state.card_no)).toFixed(1));
    set(this.pile, {
      "aria-label": words().pile(state.left),
      "data-empty": state.left === 0 && !state.countdown_ms,
      "data-next": state.phase === "draw" && isMyTurn(state),
    });
    set(this.turn, { hidden: !seat, "data-robot": Boolean(seat?.bot) });
    this.turn.classList.toggle("aside", Boolean(card) || state.variant.grabs);
    if (seat) showMedal(this.#turnMedal, seat);
    this.#drawClock(state);
    this.extra.classList.toggle("undo", does === "undo");
    set(this.extra, {
      "aria-label": state.undo ? words().undo : words().hint,
      "data-does": does,
      "aria-disabled": `${!does}`,
    });
  }

  /** The eyes, over a bar that runs out with the looking time. @param {Snapshot} state */
  #drawClock(state) {
    const wasHidden = this.clock.hidden;
    this.clock.hidden = !isLooking(state) || !state.look_left_ms || !openCard(state);
    if (wasHidden && !this.clock.hidden) this.#timeLeft.style.animationDuration = `${state.look_left_ms}ms`;
  }

  /** @param {Snapshot} state */
  #mayPlace(state) {
    return isMyTurn(state) && state.legal.length > 0 && !this.waiting;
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
      stall.show(state.stalls[stall.number - 1] ?? [], { look, light, offered, omen });
      const takesIt = this.#mayPlace(state) && state.legal.includes(stall.number);
      stall.element.classList.toggle("placing", takesIt);
      stall.element.classList.toggle("hinted", this.hinted === stall.number);
      set(stall.element, { "data-next": takesIt && (advised === undefined || advised === stall.number) });
    }
  }
}
