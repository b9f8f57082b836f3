// Draws a situation. Elements are made once and only updated, so the focus survives every move.

import { adultsButton } from "../adults/settings.js";
import { el, set, setBox } from "../core/dom.js";
import { Barn } from "../parts/barn.js";
import { writeNames } from "../parts/name-tags.js";
import { goHome, mayHaveWindowControls } from "../parts/navigation.js";
import { placeSize } from "../parts/paddock-grid.js";
import { Player } from "../parts/player.js";
import { scenery, setStorm } from "../parts/scenery.js";
import { guardedToy } from "../parts/second-target.js";
import { STALLS } from "../parts/shapes.js";
import { Shed } from "../parts/shed.js";
import { caption } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Grabs } from "./grabs.js";
import { CAPTION_LETTERS } from "./layout/frame.js";
import { Outdoors } from "./scenes/weather.js";
import { Owl } from "./teaching/owl.js";
import { Team } from "./team.js";
import { isMyTurn, isTogether, mover, stormNearness, wantsCards } from "./turn.js";
import { HandYard } from "./yards/hand.js";
import { PileYard } from "./yards/pile.js";

/** @import { Box } from "../core/geometry.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Input } from "./input.js" */
/** @import { Situation } from "./situation.js" */
/** @import { Yard } from "./yards/yard.js" */
/** @typedef {{ adults: () => void, invite: () => void, skip: () => void, again: () => void }} Exits the buttons that lead away from the game */

export class Board {
  scenery = scenery();
  #hill = el("div", "hill");
  /** Flying cards and walking animals. */
  stage = el("div", { class: "stage", "aria-hidden": "true" });
  #outdoors = new Outdoors(this);
  /** Which seats were on this screen when it was laid out. */
  #laidFor = "";
  #namesShown = "";
  /** The height that signs take up below the table. */
  inset = 0;

  /**
   * @param {Situation} now
   * @param {Input} input
   * @param {Pick<Exits, "adults"> & Partial<Exits>} exits
   * @param {{ yard?: Yard, home?: HTMLElement, label?: string }} own the parts that take the place of a game's
   */
  constructor(now, input, exits, own = {}) {
    const { variant, seats, lesson, mode, free_take } = now.state;
    this.now = now;
    /** @type {Yard} */
    this.yard = own.yard ?? new (variant.hand_size ? HandYard : PileYard)(now, input);
    this.stalls = STALLS.map((number) => new (variant.matches ? Shed : Barn)(number, () => input.place(number)));
    this.players = seats.map((_, seat) => new Player(seat));
    this.team = isTogether(now.state) ? new Team(now.state) : undefined;
    this.grabs = new Grabs(this, (grab) => input.grab(grab));
    this.home = own.home ?? guardedToy("home-button", words().home, "home", goHome);
    this.owl = new Owl(() => input.askOwl());
    this.adults = adultsButton(exits.adults);
    this.skip = lesson && exits.skip && guardedToy("skip", words().skip, "skip", exits.skip);
    const { beforeStalls, afterStalls } = this.yard;
    const stalls = this.stalls.map((stall) => stall.element);
    const players = this.players.flatMap((player, seat) => [player.element, this.grabs.paws[seat]?.element]);
    const below = [...players, this.team?.element, caption, this.skip];
    const label = own.label ?? [words().modes[mode], free_take && words().freeTake].filter(Boolean).join(". ");
    const field = { class: "field", role: "group", "aria-label": label };
    this.field = el("div", field, ...beforeStalls, ...stalls, ...afterStalls, ...below);
    const behind = [this.scenery, this.#hill];
    const parts = [...behind, this.field, this.home, this.owl.roost, this.owl.element, this.adults, this.stage];
    this.element = el(
      "div",
      {
        class: "board",
        "data-grabs": variant.grabs,
        "data-hands": variant.hand_size > 0,
        "data-lesson": Boolean(lesson),
        "data-fewest": !wantsCards(now.state),
        "data-together": Boolean(this.team),
      },
      ...parts,
    );
    this.layout = this.lay();
  }

  /** @param {number} number */
  stall = (number) => /** @type {Barn | Shed} */ (this.stalls[number - 1]);

  /** @param {number} seat */
  player = (seat) => /** @type {Player} */ (this.players[seat]);

  get #seatsHere() {
    return this.now.state.seats.map((seat) => seat.mine).join();
  }

  lay() {
    const { seats, lesson } = this.now.state;
    const company = {
      mine: seats.map((seat) => seat.mine),
      isLesson: Boolean(lesson),
      isShared: this.now.isSeatShared,
    };
    const layout = this.yard.lay(innerWidth, innerHeight - this.inset, company);
    this.team?.lay(layout);
    this.element.style.bottom = `${this.inset}px`;
    this.layout = layout;
    this.#laidFor = this.#seatsHere;
    this.#namesShown = "";
    const { horizon, weather } = layout;
    const sizes = {
      horizon,
      "weather-x": weather.x + weather.w / 2,
      "weather-width": weather.w,
      "weather-height": weather.h,
    };
    for (const [name, size] of Object.entries(sizes)) this.scenery.style.setProperty(`--${name}`, `${size}px`);
    this.#hill.hidden = !layout.hill;
    if (layout.hill) setBox(this.#hill, layout.hill);
    for (const [at, plot] of layout.plots.entries()) this.stalls[at]?.lay(plot);
    setBox(this.adults, layout.adults);
    if (this.skip) setBox(this.skip, layout.skip);
    this.layCorners(layout);
    set(caption, { "data-letters": CAPTION_LETTERS });
    setBox(caption, layout.caption);
    for (const [seat, box] of layout.seats.entries()) this.player(seat).lay(box);
    this.grabs.lay(layout.seats);
    return layout;
  }

  /** A window's controls may cover the top left corner, so the house then changes places with the owl. @param {{ home: Box, owl: Box }} corners */
  layCorners({ home, owl }) {
    const isSwapped = mayHaveWindowControls();
    setBox(this.home, isSwapped ? owl : home);
    this.owl.lay(isSwapped ? home : owl);
  }

  draw() {
    const { state } = this.now;
    if (this.#laidFor !== this.#seatsHere) this.lay();
    setStorm(this.scenery, stormNearness(state), state.phase === "over");
    set(this.element, { "data-phase": state.phase, "data-mine": isMyTurn(state) });
    // Leaving a finished game loses nothing.
    if (state.phase === "over") set(this.home, { "data-guarded": false });
    this.yard.draw();
    this.#outdoors.follow();
    this.#drawStalls(this.now);
    this.#drawPlayers(state);
    this.team?.show(state);
    this.grabs.draw();
    this.labelOwl();
  }

  labelOwl() {
    set(this.owl.element, { "aria-label": this.now.mayAskForHint ? words().hint : words().repeat });
  }

  /** @param {Situation} now */
  #drawStalls(now) {
    const { state, mayPlace, hinted, pointedAt } = now;
    for (const stall of this.stalls) {
      const { number, element } = stall;
      stall.show(state.stalls[number - 1] ?? [], now.marksOf(number));
      element.classList.toggle("placing", mayPlace);
      element.classList.toggle("hinted", hinted === number);
      element.classList.toggle("stopped", now.stopped.has(number));
      set(element, { "data-next": pointedAt.includes(number) });
    }
  }

  /**
   * Fitting names measures them, so it is done only when they or their room have changed. A shared seat has none.
   * @param {Snapshot} state
   */
  #writeNames({ seats }) {
    const named = seats.map((seat) => ({
      name: seat.name,
      named: seat.named && !this.now.household.matesOf(seat).length,
    }));
    if (JSON.stringify(named) === this.#namesShown) return;
    this.#namesShown = JSON.stringify(named);
    writeNames(
      this.players.map((player) => player.nameTag),
      named,
    );
  }

  /** @param {Snapshot} state */
  #drawPlayers(state) {
    const paddocks = this.layout.seats.map((place) => place.paddock);
    const size = placeSize(paddocks, state.scores);
    const ahead = state.leaders;
    this.#writeNames(state);
    for (const [at, seat] of state.seats.entries()) {
      const mates = this.now.household.matesOf(seat);
      this.player(at).show(seat, {
        mates,
        cards: state.won[at] ?? [],
        size,
        onTurn: seat === mover(state),
        calling: state.calls.some((call) => call.seat === at),
        leads: ahead.includes(at),
      });
    }
  }
}
