// The narrator: all that a table says in words. A screen reader's log gets every card and turn at once.
// Aloud, the narrator names them only while a game begins, and otherwise keeps its voice for what matters.

import { animalsOn } from "../parts/card.js";
import { sound } from "../speech/sounds.js";
import { announce, clearCaption, repeatWords, tell } from "../speech/voice.js";
import { and, animalList, cardWords, nameOf, words } from "../speech/words.js";
import { isLooking, openCard } from "./options.js";
import { awaited, goalTopic, isMyTurn, isTogether, mover, wantsCards } from "./turn.js";

/** @import { GrabbedEvent, Hint, PlacedEvent, SeatView, Snapshot, TakenBackEvent } from "../protocol.js" */
/** @import { Option } from "./options.js" */
/** @import { Praise } from "./praise.js" */
/** @import { Situation } from "./situation.js" */

/** For so many cards from the pile, the narrator names card and turn, and says what to tap. With hands, it does so for one round. */
const FIRST_CARDS = 2;

/**
 * An open card is counted in `card_no` already, and still belongs to the turn that revealed it.
 * @param {Snapshot} state
 */
export const isBeginning = ({ card_no, card, variant, seats }) =>
  card_no - (card ? 1 : 0) < (variant.hand_size ? seats.length : FIRST_CARDS);

/**
 * Says it aloud while the game begins, and later only to a screen reader.
 * @param {Snapshot} state
 * @param {string} text
 */
const sayAtFirst = (state, text, queued = true) => (isBeginning(state) ? tell(text, queued) : announce(text));

/** @param {Snapshot} state */
export function sayGreeting({ phase }) {
  if (phase !== "over") tell(words().greeting, true);
}

/**
 * Calls out a full barn. Its scene does this when the six have been counted.
 * @param {Snapshot} state
 * @param {number} seat whose barn it is
 * @param {number} cards
 */
export function sayFullBarn(state, seat, cards) {
  const name = nameOf(state.seats[seat]);
  const gain = state.barns ? words().together.lit(state.filled ?? 0, state.barns) : words().barnFor(name, cards);
  // Several barns can be grabbed at once, and a table without pauses has had no time to finish its praise.
  const queued = state.variant.grabs || !state.pace;
  tell(wantsCards(state) ? `${words().call} ${gain}` : words().neverMind(name), queued);
}

/** @param {Snapshot} state */
export function waitingWords({ seats }) {
  const gone = seats.filter((seat) => seat.left).map(nameOf);
  return gone.length ? words().hasLeft(and(gone), gone.length) : words().waiting;
}

/** Why nobody can move, if that is so. @param {Snapshot} state */
export function holdUpWords(state) {
  const [absent] = awaited(state);
  if (state.phase === "wait") return waitingWords(state);
  if (state.countdown_ms) return words().ready;
  if (!absent) return "";
  if (absent.bedtime) return words().dayIsOver(nameOf(absent));
  return (absent.learning ? words().guests.isLearning : words().isAway)(nameOf(absent));
}

/**
 * Says what has happened between two snapshots.
 * @param {Snapshot | null} before null after a gap
 * @param {Snapshot} after
 * @param {Praise} [praise] what the move has earned
 */
export function sayChange(before, after, praise) {
  const hasMoved = before?.seq !== after.seq;
  if (before && hasMoved) {
    clearCaption();
    if (praise) tell(words().praise[praise](Math.floor(before.card_no / before.seats.length)));
    for (const event of after.events) {
      if (event.type === "taken_back") sayTakeBack(event, after);
      if (event.type === "placed") sayPlacing(event, before, after);
      if (event.type === "grabbed") sayGrab(event, after);
    }
  } else if (before && after.calls.length > before.calls.length) {
    sound("call");
    announce(words().call);
  }
  const [card, topic] = [openCard(after), after.lesson?.topic];
  const isRevealed = !before || (hasMoved ? after.events.some(({ type }) => type === "revealed") : !openCard(before));
  if (card && isRevealed) {
    if (topic) announce(words().revealed(cardWords(card)));
    // What is said of a robot's card waits, so that it does not talk over what a child has just won.
    sayCard(card, after, after.lesson, !before || (!isMyTurn(after) && !after.variant.grabs));
  } else if (!hasMoved && topic && topic !== before.lesson?.topic && topic !== "look") {
    // The looking time is over, and the owl now says where the card goes.
    sayLesson(after.lesson, true);
  }
}

/** Says whose turn it is, or what to do with the card. @param {Situation} now */
export function sayPrompt(now) {
  const [holdUp, seat] = [holdUpWords(now.state), mover(now.state)];
  if (holdUp) return tell(holdUp, true);
  if (!seat) return;
  if (!now.card) return sayTurn(now, seat);
  if (now.chosen === null) askToPlace(now, seat);
  else sayChosen(now, now.card);
  sayLights(now);
}

/**
 * Says what the lights show, if they are on.
 * @param {Situation} now
 */
export function sayLights(now) {
  // The next player behind a curtain could read this in the log. The stalls' own labels say it too.
  if (now.isLit && !now.hasCurtain) {
    announce(words().canGo(and(now.offers.flatMap(({ stall, against }) => (against ? [] : [String(stall)])))));
  }
  if (!now.explainsAnywhere || now.isSecret) return;
  now.state.variant.matches ? tell(words().noMatch, true) : sayAnywhere();
}

export const sayAnywhere = () => tell(words().reasons.any?.("", 0, 0) ?? "", true);

/** Says the last thing again. Where that is an old move, she is told what to do now instead. @param {Situation} now */
export function sayAgain(now) {
  const { state, hint, lesson, card, isClosed } = now;
  if (hint && now.hinted) sayHint(now, hint);
  else if (lesson?.topic) sayLesson(lesson, false);
  else if (!isMyTurn(state) || isLooking(state) || isClosed) repeatWords();
  else tell(card ? words().tapStall : state.phase === "play" ? words().choose : words().tapPile);
}

/** @param {Situation} now @param {Hint} hint */
export function sayHint(now, { card, stall, reason, animals, cards }) {
  if (!now.hasCurtain) announce(`${card ? `${cardWords(card)}: ` : ""}${words().stallName(stall)}`);
  if (cards && isTogether(now.state)) return tell(words().together.fills);
  tell(now.isSecret ? words().thisOne : (words().reasons[reason]?.(animalList(animals), animals.length, cards) ?? ""));
}

/** @param {Situation} now @param {Option} option */
export function sayRefusal(now, { card, against }) {
  const animals = animalsOn(card);
  if (now.isSecret) tell(words().notHere);
  else if (against === "would_fill") tell(words().wouldFill);
  else if (against === "no_match") tell(words().lastCardDiffers);
  else tell(words().alreadyThere(animalList(animals), animals.length));
  sayLights(now);
}

/** Says what to tap, after a tap on her turn that was no move. @param {Situation} now @param {boolean} wasOnAStall */
export function sayNudge({ state, card, isClosed }, wasOnAStall) {
  if (state.phase !== "play") announce(card ? words().tapStall : words().tapPile);
  else if (wasOnAStall && !card && !isClosed) tell(words().chooseFirst);
}

/**
 * Names a card, or in a lesson says the owl's point about it.
 * @param {string} card
 * @param {Snapshot} state
 * @param {Snapshot["lesson"]} lesson
 */
function sayCard(card, state, lesson, queued = false) {
  if (lesson?.topic) sayLesson(lesson, queued);
  else sayAtFirst(state, words().revealed(cardWords(card)), queued);
}

/** Says the owl's point. A screen reader is told which stall she means, and where the card goes. @param {Snapshot["lesson"]} lesson @param {boolean} queued */
function sayLesson(lesson, queued) {
  if (!lesson?.topic) return;
  const { topic, stall, place, grab } = lesson;
  if (stall) announce(`${words().stallName(stall)}:`);
  tell(words().lesson[topic], queued);
  if (place && place !== stall && !grab && topic !== "look") announce(words().owlPointsAt(place));
}

/** @param {TakenBackEvent} event @param {Snapshot} after */
function sayTakeBack({ seat, card }, { seats }) {
  const animals = cardWords(card);
  tell(seats[seat]?.mine ? words().takenBack(animals) : words().tookBack(nameOf(seats[seat]), animals));
}

/** @param {PlacedEvent} event @param {Snapshot} before @param {Snapshot} after */
function sayPlacing(event, before, after) {
  const [seat, { card, stall, taken }] = [after.seats[event.seat], event];
  const name = nameOf(seat);
  if (before.phase === "play") announce(words().plays(name, cardWords(card)));
  announce(words().placed(name, stall));
  if (!taken) return;
  if (after.variant.grabs && !seat?.mine) tell(words().nobodyNoticed);
  if (!after.variant.matches) return noteFullBarn(after, event.seat, taken);
  // In a lesson the owl tells what was taken.
  (after.lesson ? announce : tell)(event.fills ? words().tookSixth(name) : words().tookRow(name, taken));
}

/**
 * A screen reader hears of a full barn at once. The call is left to its scene, unless the table plays none.
 * @param {Snapshot} state
 * @param {number} seat
 * @param {number} cards
 */
function noteFullBarn(state, seat, cards) {
  if (!state.barns) announce(words().took(nameOf(state.seats[seat]), cards));
  if (!state.pace) sayFullBarn(state, seat, cards);
}

/** @param {GrabbedEvent} event @param {Snapshot} after */
function sayGrab(event, after) {
  const [name, slower, { stall, missing, gain }] = [
    nameOf(after.seats[event.seat]),
    after.seats.filter((_, seat) => event.outrun.includes(seat)),
    event,
  ];
  announce(words().grabbed(name, stall));
  if (slower.length && !missing.length) tell(words().quicker(name, and(slower.map(nameOf))), true);
  if (!missing.length) return noteFullBarn(after, event.seat, gain);
  const price = gain ? words().pays(name) : words().cannotPay(name);
  // Where somebody else has won a row with the same card, the voice is hers.
  const isWon = after.events.some((each) => each.type === "grabbed" && !each.missing.length);
  for (const text of [words().stillMissing(animalList(missing), missing.length), price])
    isWon ? announce(text) : tell(text, true);
}

/** The start of a turn, before a card is revealed or chosen. @param {Situation} now @param {SeatView} seat */
function sayTurn({ state, lesson, isClosed, hasOpened, household }, seat) {
  const [name, next] = [nameOf(seat), state.phase === "play" ? words().choose : words().tapPile];
  if (seat.mine && !hasOpened) sound("turn");
  if (lesson?.topic) {
    if (state.card_no === 0) tell(words().lesson[goalTopic(state)], true);
    sayLesson(lesson, true);
    if (seat.mine && lesson.topic.startsWith("took")) tell(next, true);
  } else if (seat.bot) {
    // A robot would have moved before its name had been spoken.
    announce(words().theirTurn(name));
  } else if (!seat.mine) sayAtFirst(state, words().theirTurn(name));
  else if (isClosed) tell(words().passOn(name), true);
  else if (hasOpened) sayAtFirst(state, next, false);
  else if (household.matesOf(seat).length) tell(next, true);
  else if (isBeginning(state)) tell(`${words().yourTurn(name)} ${next}`, true);
  else announce(words().yourTurn(name));
}

/** What follows the naming of an open card. @param {Situation} now @param {SeatView} seat */
function askToPlace({ state, lesson }, seat) {
  // The owl's point about a round of grabs comes only now that the round has been explained.
  if (lesson?.topic && state.events.some(({ type }) => type === "grabbed")) sayLesson(lesson, true);
  if (lesson || !seat.mine || isLooking(state)) return;
  // After the looking time, and above all after grabs, it is easy to have forgotten whose turn it is.
  const prompt = `${nameOf(seat)}: ${words().tapStall}`;
  if (state.events.some(({ type }) => type === "grabbed")) tell(prompt, true);
  else if (state.variant.grabs) sayAtFirst(state, prompt);
  else if (isBeginning(state)) tell(words().tapStall, true);
}

/** @param {Situation} now @param {string} card */
function sayChosen({ state, lesson, isSecret, explainsAnywhere }, card) {
  if (isSecret) {
    sound("tick");
    return sayAtFirst(state, words().tapStall, false);
  }
  sayCard(card, state, lesson);
  if (!lesson?.topic && !explainsAnywhere && isBeginning(state)) tell(words().tapStall, true);
}
