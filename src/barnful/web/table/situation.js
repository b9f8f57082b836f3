// The table as this screen has it: the latest snapshot, and what has been done here since that no snapshot tells of.
// All that is drawn or said follows from this one value. It knows no element.

import { AIDS, LESSON_STEP } from "../household/help.js";
import { missingFrom } from "../parts/card.js";
import { isLooking, openCard, optionsOf } from "./options.js";
import { Search } from "./search.js";
import { holderOf, isMyTurn, wantsCards } from "./turn.js";

/** @import { HelpStep } from "../household/help.js" */
/** @import { Marks } from "../parts/stall.js" */
/** @import { Hint, LessonView, Snapshot } from "../protocol.js" */
/** @import { Household } from "./household.js" */
/** @import { Option } from "./options.js" */

/** @type {Hint["reason"][]} These are about what a stall would lack. With hands, the table leaves those animals out. */
const ABOUT_THE_MISSING = ["leaves", "nearly_full", "roomy"];

export class Situation {
  /** @type {number | null} The chosen card's place in the hand. */
  chosen = null;
  /** @type {Hint | undefined} It holds until the next move. */
  hint;
  /** Whether the player on turn has opened the curtain. */
  hasOpened = false;
  /** Whether grabs are being explained. Help keeps still meanwhile, but a tap on a stall counts. */
  isChecking = false;
  /** @type {Set<number>} The stalls that have refused this card because it would fill them. */
  stopped = new Set();
  /** @type {Option | undefined} The refusal that is being acted. */
  refused;
  search = new Search();
  /** @type {Option[]} */
  #options = [];
  #turn = "";

  /** @param {Snapshot} state @param {Pick<Household, "curtain" | "stepOf" | "matesOf" | "takesAnyTouch">} household */
  constructor(state, household) {
    this.state = state;
    this.household = household;
    this.follow(state);
  }

  /**
   * Takes a new snapshot, or the same one again after the household has changed.
   * @param {Snapshot & { storm?: number }} state
   */
  follow(state) {
    if (state.seq !== this.state.seq) this.hint = undefined;
    this.state = state;
    this.#options = optionsOf(state);
    const turn = `${state.phase} ${state.turn} ${state.card_no} ${isMyTurn(state)} ${this.hasCurtain}`;
    if (turn === this.#turn) return;
    [this.#turn, this.chosen, this.hasOpened, this.stopped] = [turn, null, false, new Set()];
  }

  /** Returns whether the card at this place in the hand can be played. @param {number} at */
  choose(at) {
    const card = this.cardsOf(this.state.turn)[at];
    const isPlayable = this.options.some((option) => option.card === card);
    if (isPlayable) this.chosen = at;
    return isPlayable;
  }

  openCurtain() {
    this.hasOpened ||= this.isClosed;
  }

  /** Hides the hand again, with all that would give a card of it away. */
  shutCurtain() {
    this.hasOpened = false;
    this.chosen = null;
    this.hint = undefined;
    this.stopped = new Set();
  }

  /** Keeps a hint and chooses its card. Returns it, unless that card is hidden by now. @param {Hint} hint */
  takeHint(hint) {
    const { card, reason, other, stall } = hint;
    if (card && !this.choose(this.cardsOf(this.state.turn).indexOf(card))) return;
    this.search.help(this.state.card_no, this.card);
    const row = this.state.stalls[(other ?? stall) - 1] ?? [];
    this.hint = card && ABOUT_THE_MISSING.includes(reason) ? { ...hint, animals: missingFrom(...row, card) } : hint;
    return this.hint;
  }

  /**
   * Notes that she has tapped a stall to place her card there, whether it may go there or not.
   * @param {Option} option
   */
  noteTap(option) {
    const { state, step, isLit, offers } = this;
    this.search.tap({ cardNo: state.card_no, seat: state.turn ?? 0, step, isLit }, option, offers);
  }

  get #seatsHere() {
    return this.state.seats.flatMap((seat, at) => (seat.mine ? [at] : []));
  }

  /** Whether hands are hidden between turns. A player who is alone on a device has nobody to hide from. */
  get hasCurtain() {
    return this.state.variant.hand_size > 0 && this.household.curtain && this.#seatsHere.length > 1;
  }

  /** Whether the curtain waits for the player on turn. */
  get isClosed() {
    return this.hasCurtain && isMyTurn(this.state) && !this.hasOpened;
  }

  /** Whether the card must not be named aloud, because it is in a hand and another person may be listening. */
  get isSecret() {
    return this.chosen !== null && (this.hasCurtain || this.state.seats.some((seat) => !seat.mine && !seat.bot));
  }

  /** A seat's hand as it may be shown, with null for a card's back. @param {number | null} seat @returns {(string | null)[]} */
  cardsOf(seat) {
    const { hands, hand_sizes, turn } = this.state;
    if (seat === null) return [];
    const isShown = !this.hasCurtain || (this.hasOpened && seat === turn);
    return (isShown && hands[seat]) || Array.from({ length: hand_sizes[seat] ?? 0 }, () => null);
  }

  /** There are none behind a closed curtain, so nothing on the page can give a hidden card away. */
  get options() {
    return this.isClosed ? [] : this.#options;
  }

  /** The card that is about to be placed: the open one, or the chosen one. */
  get card() {
    return openCard(this.state) ?? this.cardsOf(this.state.turn)[this.chosen ?? -1] ?? null;
  }

  /** A text that changes whenever other cards are there to be played: the open card, or the large hand. */
  get cardsShown() {
    const { state } = this;
    return openCard(state) ? String(state.card_no) : this.cardsOf(holderOf(state)).join();
  }

  /** That card's option for each stall. */
  get offers() {
    const { card } = this;
    return this.options.filter((option) => option.card === card);
  }

  /** Whether a tap on a stall would now place the card, or be refused with a reason. */
  get mayPlace() {
    return isMyTurn(this.state) && this.card !== null && !isLooking(this.state);
  }

  /** Whether help may turn to that card. It would draw her eyes away from the verdict on a grab. */
  get mayHelp() {
    return this.mayPlace && !this.isChecking;
  }

  /** Whether to explain that the card may go anywhere, which would otherwise look like a mistake. */
  get explainsAnywhere() {
    return this.isLit && Boolean(this.offers[0]?.anywhere) && !this.state.lesson;
  }

  /** Whether the owl has a hint to bring. While she is showing something else, she repeats that instead. */
  get mayAskForHint() {
    return this.state.may_hint && !this.isClosed && !this.state.lesson && !this.hinted && !this.refused;
  }

  /** Whether several people share the learner's seat in a lesson. */
  get isSeatShared() {
    return this.state.seats.some((seat) => this.household.matesOf(seat).length > 0);
  }

  /** The seat for which a tap on a barn grabs. There is one only if a single person plays or learns on this screen. */
  get grabber() {
    const here = this.#seatsHere;
    return this.state.variant.grabs && here.length === 1 && !this.isSeatShared ? here[0] : undefined;
  }

  /**
   * Whether a tap on this barn is a grab now. On her own turn only a barn that fills is grabbed, so that placing never
   * costs her a card. The same holds in a lesson, where the owl points at barns all the time.
   * @param {number} stall
   */
  grabsOn(stall) {
    const { state, grabber, card } = this;
    if (grabber === undefined || state.phase !== "grab" || !card) return false;
    if (state.calls.some(({ seat }) => seat === grabber)) return false;
    return (!isMyTurn(state) && !state.lesson) || Boolean(this.offers[stall - 1]?.takes);
  }

  /** The stall that the hint names, while its card is the one to place. */
  get hinted() {
    const { hint, card } = this;
    return hint && (hint.card ?? card) === card ? hint.stall : undefined;
  }

  /**
   * The lesson, about the chosen card if there is one. It points at no stall if that card would cost her a row
   * and the lesson's own card would not.
   * @returns {LessonView | null}
   */
  get lesson() {
    const { lesson } = this.state;
    if (!lesson || this.chosen === null) return lesson;
    const { topic = null, stall = null, place = 0 } = lesson.chosen?.find(({ card }) => card === this.card) ?? {};
    const isCostly = !wantsCards(this.state) && this.offers[place - 1]?.takes && !lesson.fills;
    return { ...lesson, topic, stall, place: isCostly ? null : place };
  }

  /** The stalls that the finger points at: the one that a hint or the lesson names, or else those that are lit. */
  get pointedAt() {
    const { lesson } = this;
    if (lesson?.grab) return this.grabsOn(lesson.grab) ? [lesson.grab] : [];
    const advised = this.hinted ?? lesson?.place;
    const stalls = this.mayHelp ? this.offers.flatMap(({ stall, against }) => (against ? [] : [stall])) : [];
    return stalls.filter((stall) => (advised === undefined ? this.isLit : advised === stall));
  }

  /**
   * The step of help of the player on turn, or else of whoever plays next on this screen.
   * @returns {HelpStep}
   */
  get step() {
    if (this.state.lesson) return LESSON_STEP;
    const here = this.#seatsHere;
    return this.household.stepOf(here.find((seat) => seat >= (this.state.turn ?? 0)) ?? here[0] ?? 0);
  }

  get aids() {
    return AIDS[this.step];
  }

  /** Whether help now shows where the card may go. Until then, nothing on the table may give that away. */
  get isLit() {
    const { lights, waitMs } = this.aids;
    return this.mayHelp && lights && (!waitMs || this.search.isHelped(this.state.card_no, this.card));
  }

  /** Whether the move that is being made is her own find. */
  get isUnaided() {
    const { search, state, card } = this;
    return !state.lesson && (search.wasFound(state.card_no) ?? !(this.isLit || search.isHelped(state.card_no, card)));
  }

  /** In a race everybody searches every card, so the barns look as the one with the most help needs them. */
  get #look() {
    const { state, household } = this;
    if (!state.variant.grabs) return this.aids.look;
    const { look } = AIDS[/** @type {HelpStep} */ (Math.min(this.step, ...this.#seatsHere.map(household.stepOf)))];
    // A single shadow would show the grab.
    return look === "silhouettes" && isLooking(state) ? "animals" : look;
  }

  /** Whether any touch counts on the table: for the player on turn, or between turns for anybody on this screen. */
  get takesAnyTouch() {
    const { state, household } = this;
    return (isMyTurn(state) ? [state.turn ?? 0] : this.#seatsHere).some(household.takesAnyTouch);
  }

  /**
   * What help shows on a stall.
   * @param {number} stall
   * @returns {Marks}
   */
  marksOf(stall) {
    const [{ state, aids, hinted }, look, option] = [this, this.#look, this.offers[stall - 1]];
    if (!option || !(this.isLit || hinted === stall)) return { look };
    const isOutshone = hinted !== undefined && hinted !== stall;
    const light = option.against ? "unfit" : isOutshone ? null : "fits";
    // In a race a sparkling barn would show the grab to all, and in a lesson the owl acts it.
    const isOminous = aids.sparkle && option.takes && !state.variant.grabs && !state.lesson;
    const omen = isOminous ? (wantsCards(state) ? "sparkle" : "warning") : null;
    return { look, light, omen, offered: option.card, anywhere: option.anywhere };
  }
}
