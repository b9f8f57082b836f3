// The rules in pictures, so that they can be learnt with the sound off: for the goal, lessons, hints and refusals.

import { art, el } from "../core/dom.js";
import { BERTHS } from "../parts/animals.js";
import { animalsOn, cardElement, missingFrom } from "../parts/card.js";
import { seatMedal } from "../parts/player.js";
import { STALLS } from "../parts/shapes.js";
import { arrow, marked } from "./bubbles.js";
import { seatAfter, wantsCards } from "./turn.js";

/** @import { Content } from "../core/dom.js" */
/** @import { Hint, SeatView, Snapshot, Topic } from "../protocol.js" */
/** @import { Option } from "./options.js" */
/** @import { Situation } from "./situation.js" */
/** @typedef {(about: ReturnType<typeof subject>) => Content[]} Pictures */

/** What a rule is shown on: the card to place, one stall, and the players. @param {Situation} now @param {number} stall */
function subject({ state, card, lesson, options }, stall) {
  const row = state.stalls[stall - 1] ?? [];
  return {
    state,
    options,
    card: card ?? "",
    stall,
    row,
    last: row.at(-1) ?? "",
    missing: missingFrom(...row),
    stillMissing: missingFrom(...row, card ?? ""),
    place: lesson?.place ?? stall,
    me: seatAfter(state, 0),
    previous: seatAfter(state, -1),
  };
}

const plus = () => art("plus", "small-sign");
const equals = () => el("span", "equals");
const differs = () => el("span", "equals not");
const barn = (/** @type {number} */ stall) => art(`stall-${stall}`);
const crossed = (/** @type {string | null} */ card) => marked(cardElement(card), "cross");
const faces = (/** @type {string[]} */ animals) => animals.map((animal) => art(animal));
const little = (/** @type {(string | null)[]} */ cards) =>
  el("span", "little", ...cards.map((card) => cardElement(card)));
const fiveCards = () => little([null, null, null, null, null]);
const everyBarn = () => STALLS.map((stall) => marked(barn(stall), "check"));
const grabbers = (/** @type {Snapshot} */ state) => state.seats.map((seat) => marked(seatMedal(seat), "grab"));

/** @param {readonly string[]} missing */
const sixAnimals = (missing = []) =>
  el("span", "six", ...BERTHS.map((each) => el("span", missing.includes(each) ? "place" : "place filled", art(each))));

/** A player who gets cards. Where nobody wants them, they bring a rain cloud. @param {Snapshot} state @param {SeatView} seat */
const gets = (state, seat) =>
  el("span", "takes", seatMedal(seat), art("cards"), !wantsCards(state) && art("storm", "burden"));

/** @type {Pictures} */
const completes = ({ missing, card }) => [sixAnimals(missing), plus(), cardElement(card), arrow()];
/** @type {Pictures} */
const fills = (about) => [...completes(about), gets(about.state, about.me)];
/** @type {Pictures} */
const grabs = (about) => [...completes(about), marked(barn(about.stall), "grab")];
/** @type {Pictures} */
const notFull = ({ stall, stillMissing }) => [marked(barn(stall), "grab"), marked(sixAnimals(stillMissing), "cross")];
/** @type {Pictures} */
const wouldFill = ({ state, me }) => [art("warning"), sixAnimals(), arrow(), gets(state, me)];
/** @type {Pictures} */
const nothingNew = ({ card, stall }) => [
  el("span", "lodgers", barn(stall), ...faces(animalsOn(card))),
  equals(),
  crossed(card),
];
/** @type {Pictures} */
const matches = ({ last, card }) => [cardElement(last), equals(), cardElement(card)];
/** @type {Pictures} */
const notLast = ({ last, card }) => [cardElement(last), differs(), crossed(card)];
/** @type {Pictures} */
const matchesNothing = ({ state, card, me }) => [
  little(state.stalls.map((row) => row.at(-1) ?? null)),
  differs(),
  cardElement(card),
  arrow(),
  gets(state, me),
];
/** @type {Pictures} */
const wouldBeSixth = ({ state, card, me }) => [
  fiveCards(),
  plus(),
  marked(cardElement(card), "warning"),
  arrow(),
  gets(state, me),
];

/** @type {Record<Topic, Pictures>} Each of the owl's sentences, in at most six pictures. */
const TOPICS = {
  most: () => [sixAnimals(), arrow(), art("cards"), arrow(), art("crown")],
  fewest: ({ state }) => goalPictures(state),
  first: ({ card, place }) => [art("storm"), cardElement(card), arrow(), barn(place)],
  turns: ({ state }) => state.seats.flatMap((seat, at) => [at > 0 && arrow(), seatMedal(seat)]),

  fits: ({ card, stall }) => [cardElement(card), arrow(), marked(barn(stall), "check")],
  only_new: nothingNew,
  mixed: ({ card, stall }) => [...faces(animalsOn(card)), arrow(), barn(stall)],
  one_is_enough: ({ card, stall, missing }) => [
    ...animalsOn(card).map((each) =>
      missing.includes(each) ? marked(art(each), "check") : el("span", "faded", art(each)),
    ),
    arrow(),
    barn(stall),
  ],
  anywhere: ({ card }) => [cardElement(card), ...everyBarn()],
  almost: ({ card, stillMissing }) => [cardElement(card), arrow(), sixAnimals(stillMissing)],
  fill: fills,
  danger: wouldFill,
  dodge: wouldFill,
  forced: fills,
  must_take: fills,
  costly: fills,
  took_full: ({ state, previous }) => [sixAnimals(), arrow(), gets(state, previous)],

  look: ({ state, card }) => [
    art("eye"),
    cardElement(card),
    ...(state.card_no > 1 ? [] : [arrow(), marked(art("grab"), "cross")]),
  ],
  grab: grabs,
  grab_any_time: grabs,
  several: ({ state }) => [sixAnimals(), sixAnimals(), arrow(), ...grabbers(state)],
  left_over: ({ state, card, place }) => [...grabbers(state), cardElement(card), arrow(), barn(place)],
  wrong_grab: notFull,
  penalty: (about) => [...notFull(about), arrow(), marked(art("cards"), "minus"), art("bin")],

  choose: ({ place }) => [art("hand-cards"), art("finger"), arrow(), barn(place)],
  refill: () => [cardElement(null), arrow(), art("hand-cards")],
  secret: ({ me }) => [seatMedal(me), little([null, null, null]), marked(art("eye"), "cross")],
  last_cards: () => [crossed(null), art("hand-cards"), arrow(), barn(1)],
  find_filler: ({ state, missing, me }) => [sixAnimals(missing), plus(), art("hand-cards"), arrow(), gets(state, me)],
  hold_back: ({ options }) =>
    [...new Set(options.map(({ card }) => card))].map((card) => {
      const isSafe = options.some((option) => option.card === card && !option.against && !option.takes);
      return marked(cardElement(card), isSafe ? "check" : "warning");
    }),

  last_card: (about) => [...matches(about), art("check")],
  one_shared: ({ last, card }) => [
    cardElement(last),
    ...animalsOn(card).map((animal) => last.includes(animal) && marked(art(animal), "check")),
    cardElement(card),
  ],
  not_last: notLast,
  fifth: ({ card }) => [cardElement(card), arrow(), fiveCards(), art("check")],
  sixth: wouldBeSixth,
  no_match: matchesNothing,
  took_sixth: ({ state, last, previous }) => [fiveCards(), plus(), cardElement(last), arrow(), gets(state, previous)],
  took_row: ({ state, last, previous }) => [crossed(last), arrow(), gets(state, previous)],
};
/** The topics that warn. Those that begin with "took" only report, and all others invite. */
const WARNINGS =
  "only_new danger dodge forced must_take wrong_grab penalty hold_back costly not_last sixth no_match".split(" ");

const REFUSALS = { nothing_new: nothingNew, no_match: notLast, would_fill: wouldFill };

/** How this game is won. @param {Snapshot} state @returns {Content[]} */
export function goalPictures(state) {
  const { grabs, matches } = state.variant;
  if (wantsCards(state)) return [sixAnimals(), grabs && art("call"), arrow(), art("cards"), arrow(), art("crown")];
  const how = matches ? [cardElement("duck"), equals(), cardElement("duck")] : [marked(sixAnimals(), "warning")];
  return [...how, marked(art("cards"), "cross"), arrow(), art("crown")];
}

/** Why the card may go to any stall. @param {Situation} now */
export function anywherePictures(now) {
  return now.state.variant.matches ? matchesNothing(subject(now, 1)) : [cardElement(now.card), arrow(), ...everyBarn()];
}

/** @param {Situation} now @param {Option} option one that is refused */
export const refusalPictures = (now, { stall, against }) => (against ? REFUSALS[against](subject(now, stall)) : []);

/** What the owl shows now. Without a `stall`, it is about the whole table. @param {Situation} now */
export function lessonPoint(now) {
  const { topic, stall = null } = now.lesson ?? {};
  // "Hands off" must not stay up once she is to place the card.
  if (!topic || now.state.covered || (topic === "look" && now.mayPlace)) return;
  const tone = WARNINGS.includes(topic) ? "no" : topic.startsWith("took") ? "" : "yes";
  return { stall, tone, pictures: TOPICS[topic](subject(now, stall ?? 1)) };
}

/**
 * What goes on the stall that a hint names, and on the one that it warns of.
 * @param {Situation} now @param {Hint} hint @returns {{ good: Content[], bad?: Content[] }}
 */
export function hintPictures(now, { stall, reason, animals, cards }) {
  const [about, yes] = [subject(now, stall), [art("hint"), art("check")]];
  const { state, me, row, stillMissing } = about;
  if (reason === "prepares")
    return { good: [art("hint"), sixAnimals(stillMissing), plus(), cardElement(animals.join("+"))] };
  if (reason === "matches") return { good: [...yes, ...matches(about)] };
  if (reason === "would_be_sixth") return { good: [...yes, ...matches(about)], bad: wouldBeSixth(about) };
  if (reason === "fifth") return { good: [...yes, fiveCards(), art("warning")] };
  if (reason === "cheapest" || reason === "takes") return { good: [...yes, little(row), arrow(), gets(state, me)] };
  if (cards) return { good: [...yes, sixAnimals(), arrow(), gets(state, me)] };
  if (reason === "would_fill") return { good: yes, bad: wouldFill(about) };
  if (reason === "leaves")
    return { good: yes, bad: [art("warning"), sixAnimals(animals), arrow(), gets(state, seatAfter(state, 1))] };
  if (reason === "nearly_full" || reason === "roomy") return { good: [...yes, sixAnimals(animals)] };
  return { good: [...yes, ...faces(animals)] };
}
