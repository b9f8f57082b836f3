// What is acted for each lesson topic, hint and refusal, so that the rules can be learnt with the sound off.
// A script is a list of the few gestures in `gestures.js`. It is plain data, and knows no element.

import { animalsOn, missingFrom } from "../../parts/card.js";
import { STALLS } from "../../parts/shapes.js";
import { isLooking } from "../options.js";
import { isTogether, wantsCards } from "../turn.js";

/** @import { Hint, Topic } from "../../protocol.js" */
/** @import { Option } from "../options.js" */
/** @import { Situation } from "../situation.js" */
/** @import { Step, StepOf } from "./steps.js" */

/** Builds the parts that scripts share, for the card that is about to be placed. */
export class Parts {
  /** @param {Situation} now */
  constructor(now) {
    const { seats, turn } = now.state;
    this.now = now;
    this.state = now.state;
    this.animals = animalsOn(now.card ?? "");
    this.mover = turn ?? 0;
    this.next = (this.mover + 1) % seats.length;
    /** The seat of the child who is watching. */
    this.her = seats[this.mover]?.mine ? this.mover : seats.findIndex((seat) => seat.mine);
    this.other = (this.her + 1) % seats.length;
  }

  /** @param {number} stall */
  row = (stall) => this.state.stalls[stall - 1] ?? [];

  /** The animals knock, and are let in. @param {number} stall @returns {Step[]} */
  enter = (stall) => [
    { does: "fly", stall, pose: "points" },
    { does: "knock", stall, animals: this.animals },
    {
      does: "welcome",
      stall,
      animals: this.animals,
      isCostly: !wantsCards(this.state) && Boolean(this.now.offers[stall - 1]?.takes),
    },
  ];

  /** The animals knock, and those inside shake their heads. @param {number} stall @returns {Step[]} */
  turnAway = (stall) => [
    { does: "fly", stall, pose: "warns" },
    { does: "knock", stall, animals: this.animals },
    { does: "refuse", stall, animals: this.animals },
  ];

  /** @returns {Step[]} */
  turnAwayEverywhere = () =>
    STALLS.flatMap((stall) => this.turnAway(stall).map((step) => ({ ...step, quickly: true })));

  /** The empty places that the card would leave call for their animals. @param {number} stall @returns {Step} */
  lack = (stall) => ({ does: "lack", stall, animals: missingFrom(...this.row(stall), ...this.animals) });

  /** The row's cards go to a player. @param {number} stall @returns {Step} */
  take = (stall, seat = this.mover) => ({
    does: "take",
    stall,
    seat,
    cards: this.state.take_sizes[stall - 1] ?? 0,
  });

  /** The card completes the row, and the row is taken. @param {number} stall @returns {Step[]} */
  fill = (stall) => [...this.enter(stall), { does: "count", stall }, this.take(stall), this.verdict(stall)];

  /**
   * Shows why the card should not fill this stall. Where the rules forbid it, a barrier keeps the animals out. Where it
   * is only unwise, they go in, the cards go to the player, and a rain cloud is left on the stall.
   * @param {number} stall
   * @returns {Step[]}
   */
  shun(stall) {
    const isBarred = this.now.offers[stall - 1]?.against === "would_fill" && !this.state.free_take;
    if (!isBarred) return [...this.fill(stall), { does: "shun", stall }];
    return [...this.turnAway(stall).slice(0, 2), { does: "count", stall, quickly: true }, { does: "bar", stall }];
  }

  /** @param {number} stall @returns {Step} */
  verdict = (stall) => ({ does: "fly", stall, pose: wantsCards(this.state) ? "cheers" : "warns" });

  /**
   * The card completes each of these rows. Then the players' hands come down on them at once, and each takes her row.
   * @param {StepOf<"grab">["grabs"]} grabs
   * @param {StepOf<"grab">["slower"]} [slower]
   * @returns {Step[]}
   */
  grab(grabs, slower) {
    /** @type {Step[]} */
    const completing = grabs.flatMap(({ stall }) => [...this.enter(stall), { does: "count", stall }]);
    return [
      ...completing.map((step) => ({ ...step, quickly: true })),
      { does: "grab", grabs, slower },
      ...grabs.map(({ stall, seat }) => this.take(stall, seat)),
    ];
  }

  /** Why a card that no stall wants may go to any. @param {number | null} place @returns {Step[]} */
  anywhere = (place) => {
    if (!this.state.variant.matches)
      return [...this.turnAwayEverywhere(), { does: "fly", pose: "cheers" }, { does: "wave", animals: this.animals }];
    const stall = place ?? STALLS.reduce((best, each) => (this.row(each).length < this.row(best).length ? each : best));
    return [...this.turnAwayEverywhere(), this.verdict(stall), this.take(stall)];
  };

  /** Once somebody leads, the real lines show who would win. Pretended cards would be taken for a prize. @returns {Step[]} */
  goal = () => {
    const [leader] = this.state.leaders;
    if (leader !== undefined) return [{ does: "beckon", seat: leader }];
    return [isTogether(this.state) ? { does: "light" } : { does: "crown", winner: this.her, loser: this.other }];
  };

  /** Her cards rise one after another. @returns {Step[]} */
  showHand = () => [...new Set(this.now.cardsOf(this.her))].flatMap((card) => (card ? { does: "lift", card } : []));

  /** @param {string} card */
  isSafe = (card) => this.now.options.some((option) => option.card === card && !option.against && !option.takes);
}

/** @typedef {(parts: Parts, stall: number, place: number) => Step[]} Act `stall` is spoken of, and the card goes to `place` */

/** @type {Act} */
const enters = (parts, _, place) => parts.enter(place);
/** @type {Act} */
const goesNextDoor = (parts, stall, place) => [...parts.turnAway(stall), ...parts.enter(place)];
/** @type {Act} */
const fills = (parts, stall) => parts.fill(stall);
/** @type {Act} */
const dodges = (parts, stall, place) =>
  stall === place ? parts.fill(stall) : [...parts.shun(stall), ...parts.enter(place)];
/** @type {Act} Every stall that could spare the player turns the card away first. */
const hasNoChoice = (parts, stall) => [
  ...parts.now.offers.flatMap((offer) =>
    offer.fits ? [] : parts.turnAway(offer.stall).map((step) => ({ ...step, quickly: true })),
  ),
  ...parts.fill(stall),
];
/** @type {Act} */
const showsGoal = (parts, _, place) => [...parts.goal(), ...(parts.now.mayPlace ? parts.enter(place) : [])];
/** @type {Act} The real move is the act, so the owl only goes to where it is happening. */
const watchesTake = (parts, stall) => [parts.verdict(stall)];
/** @type {Act} The grab itself has been checked by now. What is left to show is the gap, and where the card goes. */
const missedGrab = (parts, stall, place) => [
  { does: "fly", stall, pose: "warns" },
  parts.lack(stall),
  { does: "hesitate", stall, seat: parts.other },
  ...parts.enter(place),
];

/** @type {Record<Topic, Act>} */
const TOPICS = {
  most: showsGoal,
  fewest: showsGoal,
  barns: enters, // The goal has just been acted, before the first card.
  first: enters,
  turns: (parts, _, place) => [
    ...[parts.next, parts.mover].map((seat) => /** @type {Step} */ ({ does: "beckon", seat })),
    ...parts.enter(place),
  ],

  fits: enters,
  only_new: goesNextDoor,
  mixed: enters,
  one_is_enough: (parts, stall) => {
    const [missing, { animals }] = [missingFrom(...parts.row(stall)), parts];
    return [
      ...parts.enter(stall).slice(0, 2),
      // The new animal goes in first, and the others follow it.
      { does: "welcome", stall, animals: animals.filter((animal) => missing.includes(animal)) },
      { does: "welcome", stall, animals },
    ];
  },
  anywhere: (parts) => parts.anywhere(null),
  almost: (parts, stall) => [...parts.enter(stall), parts.lack(stall)],
  fill: fills,
  lantern: fills,
  for_all: fills,
  danger: dodges,
  dodge: dodges,
  forced: hasNoChoice,
  must_take: hasNoChoice,
  costly: hasNoChoice,
  took_full: watchesTake,

  look: (parts, _, stall) =>
    isLooking(parts.state)
      ? [{ does: "fly", stall, pose: "watches" }, { does: "welcome", stall, animals: parts.animals }, parts.lack(stall)]
      : parts.enter(stall),
  grab: (parts, stall) => parts.grab([{ seat: parts.her, stall }]),
  grab_any_time: (parts, stall) => parts.grab([{ seat: parts.her, stall }], { seat: parts.other, stall }),
  several: (parts, stall) => {
    const second = parts.now.offers.find((offer) => offer.takes && offer.stall !== stall)?.stall;
    return parts.grab([...(second ? [{ seat: parts.other, stall: second }] : []), { seat: parts.her, stall }]);
  },
  left_over: enters,
  wrong_grab: missedGrab,
  penalty: missedGrab,

  choose: (parts) => parts.showHand(),
  refill: (parts) => [{ does: "deal", seat: parts.her }],
  secret: (parts) => [
    { does: "fly", pose: "hides" },
    { does: "hide", seat: parts.other },
  ],
  last_cards: (parts) => parts.showHand(),
  find_filler: (parts, stall) => [
    { does: "fly", stall, pose: "points" },
    parts.lack(stall),
    { does: "lift", card: parts.state.lesson?.card ?? "", omen: "heart" },
  ],
  hold_back: (parts) =>
    [...new Set(parts.now.options.map(({ card }) => card))].map((card) => ({
      does: "lift",
      card,
      omen: parts.isSafe(card) ? "heart" : "storm",
    })),

  last_card: enters,
  one_shared: enters,
  not_last: goesNextDoor,
  fifth: (parts, stall) => [...parts.enter(stall), { does: "count", stall }],
  sixth: dodges,
  no_match: (parts, stall) => parts.anywhere(stall),
  took_sixth: watchesTake,
  took_row: watchesTake,
};

/** @type {Record<Hint["reason"], (parts: Parts, hint: Hint, other: number) => Step[]>} `other` is the stall to beware of. */
const HINTS = {
  only: (parts, { stall, cards }) => [
    ...parts.now.offers
      .flatMap((offer) => (offer.fits ? [] : [parts.turnAway(offer.stall)]))
      .slice(0, 1)
      .flat(),
    ...(cards ? parts.fill(stall) : parts.enter(stall)),
  ],
  fills: (parts, { stall }) => parts.fill(stall),
  shortest: (parts, { stall }) => parts.fill(stall),
  cheapest: (parts, hint) => HINTS.takes(parts, hint, 0),
  takes: (parts, { stall }) => (parts.now.offers[stall - 1]?.anywhere ? parts.anywhere(stall) : parts.fill(stall)),
  would_fill: (parts, { stall }, other) => dodges(parts, other, stall),
  would_be_sixth: (parts, { stall }, other) => dodges(parts, other, stall),
  leaves: (parts, { stall }, other) => [
    ...parts.enter(other),
    parts.lack(other),
    parts.take(other, parts.next),
    { does: "shun", stall: other },
    ...parts.enter(stall),
  ],
  nearly_full: (parts, { stall }) => [...parts.enter(stall), parts.lack(stall)],
  roomy: (parts, { stall }) => [...parts.enter(stall), parts.lack(stall)],
  brings: (parts, { stall }) => parts.enter(stall),
  matches: (parts, { stall }) => parts.enter(stall),
  any: (parts, { stall }) => [...parts.anywhere(null), { does: "fly", stall, pose: "points" }],
  prepares: (parts, { stall, animals }) => [
    ...parts.enter(stall),
    parts.lack(stall),
    { does: "lift", card: animals.join("+"), omen: "heart" },
  ],
  fifth: (parts, { stall }) => [...parts.enter(stall), { does: "count", stall }, parts.take(stall, parts.next)],
};

/** What is acted by itself in this situation. It is empty for most of a game. @param {Situation} now @returns {Step[]} */
export function standingScript(now) {
  const [{ state, hint, lesson }, parts] = [now, new Parts(now)];
  const missed = state.events.find((event) => event.type === "placed" && event.taken && state.variant.grabs);
  if (state.phase === "wait" || state.phase === "over" || state.covered || parts.her < 0) return [];
  if (hint && now.hinted) return HINTS[hint.reason](parts, hint, hint.other ?? hint.stall);
  if (missed?.type === "placed") return [{ does: "fly", stall: missed.stall, pose: "warns" }];
  const isFirstTurn = state.card_no === 0 && !now.card;
  // Only a lesson acts who wins. In a real game the pretended lines of cards would look like a head start.
  const goal = isFirstTurn && (lesson || isTogether(state)) ? parts.goal() : [];
  if (!lesson?.topic) return now.explainsAnywhere ? parts.anywhere(null) : goal;
  const stall = lesson.stall ?? lesson.place ?? 1;
  return [...goal, ...TOPICS[lesson.topic](parts, stall, lesson.place ?? stall)];
}

/**
 * Why the card may not go to a stall. It then tries next door, unless the child plays without lit stalls.
 * @param {Situation} now @param {Option} option
 */
export function refusalScript(now, { stall, against }) {
  const parts = new Parts(now);
  const allowed = now.offers.filter((offer) => now.pointedAt.includes(offer.stall));
  /** A stall that costs her cards is the last choice. @param {Option} offer */
  const detour = (offer) => Math.abs(offer.stall - stall) + (offer.takes && !wantsCards(now.state) ? STALLS.length : 0);
  const [nextDoor] = now.aids.lights ? allowed.sort((one, other) => detour(one) - detour(other)) : [];
  return [
    ...(against === "would_fill" ? parts.shun(stall) : parts.turnAway(stall)),
    ...(nextDoor ? parts.enter(nextDoor.stall) : []),
  ];
}
