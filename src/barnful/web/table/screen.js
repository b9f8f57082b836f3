// The table's screen. It joins a visit to the household, the presentation and the input, for as long as it shows.

import { behindGate } from "../adults/gate.js";
import { awaitedInvitation, closeInvitation, openInvitation } from "../adults/invite.js";
import { focusLanguage } from "../adults/settings.js";
import { openGameSettings } from "../adults/this-game.js";
import { backend } from "../backend/backend.js";
import { Visit } from "../backend/visit.js";
import { keepAwake } from "../core/awake.js";
import { el } from "../core/dom.js";
import { isMissing } from "../household/seats.js";
import { goHome, openInvitationScreen, openTable, stayForResult } from "../parts/navigation.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { Story } from "../parts/story.js";
import { showTable } from "../saved/day.js";
import { words } from "../speech/words.js";
import { Greetings } from "./greetings.js";
import { Household } from "./household.js";
import { Input } from "./input.js";
import { markTable, Presentation } from "./presentation.js";
import { Sign } from "./sign.js";
import { welcome } from "./welcome.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { Snapshot } from "../protocol.js" */

/** A lost connection is shown only if it is not back within this time. */
const BLIP_MS = 1200;

/** @type {(() => void) | undefined} A change of language builds the screen anew. This asks the new one to open the room again. */
let openRoomOnArrival;

/**
 * @param {Key} key @param {{ startGame: () => void, learnBefore: import("./welcome.js").LearnBefore }} ways `startGame` follows a lesson
 * @param {boolean} forResult whether it stays although there is a rematch @returns {Screen}
 */
export function tableScreen(key, { startGame, learnBefore }, forResult) {
  const [sign, leaving] = [new Sign(), new AbortController()];
  /** @type {Household} */
  const household = new Household(key, (message) => visit.line.send(message));
  const element = el("div", "table", sign.element);
  /** @type {Presentation | undefined} It is built from the first snapshot. */
  let presentation;
  let [troubleTimer, isOver, roomIsDue] = [0, false, false];

  // The table is built when the story is over, so that no touch reaches it early and its first sentence is heard.
  let story = Story.running;
  story?.over.then(() => {
    story = undefined;
    if (visit.state && !leaving.signal.aborted) onState(visit.state, null);
  });

  const visit = new Visit(key, {
    onState(state, before) {
      showTable({ id: key.id, isOver: state.phase === "over", isLesson: Boolean(state.lesson) });
      story ? waitBehind(story, state) : onState(state, before);
    },
    onHint: (hint) => presentation?.showHint(hint),
    onReaction: (reaction) => presentation?.showReaction(reaction),
    onUndone: (why) => sign.trouble(why),
    onLost(why) {
      troubleTimer ||= setTimeout(() => sign.trouble(why), BLIP_MS);
    },
    onTurnedAway(why) {
      household.turnedAway();
      if (why === "unseated") return openInvitationScreen(key.id, true);
      goHome();
      openNotice("away", words().gone);
    },
  });
  const firstTaps = () => presentation?.now.search.takeCounted() ?? [];
  /** @param {boolean} isForAdult */
  const showInvitation = (isForAdult) => backend.sharing && openInvitation(backend.sharing, key.id, isForAdult);
  const invite = () => showInvitation(true);
  const openRoom = () => openGameSettings(visit, invite, () => openRoomOnArrival?.());
  openRoomOnArrival = () => {
    roomIsDue = true;
  };

  /** @param {Story} story @param {Snapshot} state */
  function waitBehind(story, state) {
    story.setPace(state.pace);
    markTable(element, state);
  }

  /** @param {Snapshot} state @param {Snapshot | null} before null after a gap */
  function onState(state, before) {
    clearTimeout(troubleTimer);
    troubleTimer = 0;
    if (state.next && !presentation && !forResult) return openTable({ ...key, id: state.next });
    household.follow(state, before);
    presentation ??= build(state);
    keepAwake(state.phase !== "over");
    if (!state.seats.some(isMissing)) closeInvitation();
    presentation.follow(state, before);
    if (roomIsDue) {
      roomIsDue = false;
      openRoom();
      focusLanguage();
    }
    if (state.phase === "over" && !isOver) end(state, before !== null);
  }

  /** Shows the ending once the game has been credited. @param {Snapshot} state @param {boolean} live */
  async function end(state, live) {
    isOver = true;
    stayForResult();
    await household.noteEnd(state, firstTaps());
    if (!leaving.signal.aborted) presentation?.showEnding(live);
  }

  /** @param {Snapshot} state */
  function build(state) {
    const exits = {
      invite: behindGate(invite),
      adults: behindGate(openRoom),
      skip: () => whenAnswered(household.skipLesson(state), () => startGame()),
      again: () => (state.lesson ? startGame() : household.playAgain(visit, visit.state ?? state)),
    };
    const greetings = new Greetings((message) => visit.line.send(message));
    const input = new Input(visit, () => built);
    /** @type {Presentation} */
    const built = new Presentation(element, state, { household, sign, input, exits, greetings });
    input.listen(element, leaving.signal);
    // An adult's pass outlasts the lesson that comes before the game.
    const awaited = !state.lesson && awaitedInvitation();
    if (awaited && state.host && state.seats.some(isMissing)) showInvitation(awaited.isForAdult);
    if (!state.host) welcome(visit, state, learnBefore);
    return built;
  }

  function onResize() {
    presentation?.resize();
    if (!troubleTimer) presentation?.drawSign();
  }

  addEventListener("resize", onResize, { signal: leaving.signal });
  const stopListening = household.subscribe(() => presentation?.redraw());
  const stopWatching = backend.device && sign.watch(backend.device);
  return {
    element,
    leave() {
      stopWatching?.();
      household.tellBedtime();
      visit.line.close();
      leaving.abort();
      story?.end();
      stopListening();
      clearTimeout(troubleTimer);
      keepAwake(false);
      household.noteLeaving(firstTaps());
      presentation?.leave();
    },
  };
}
