// The table screen: turns snapshots into scenes, and taps into commands.

import { behindGate } from "../adults/gate.js";
import { adultAwaitsInvitation, openInvitation } from "../adults/invite.js";
import { focusLanguage } from "../adults/settings.js";
import { openGameSettings } from "../adults/this-game.js";
import { backend } from "../backend/backend.js";
import { Visit } from "../backend/visit.js";
import { keepAwake } from "../core/awake.js";
import { el, fill, set } from "../core/dom.js";
import { wiggle } from "../core/timeline.js";
import { outdateTouches, setTouchPace } from "../core/touches.js";
import { leaveForGood, openInvitationScreen, openTable, stayForResult } from "../parts/navigation.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { sound } from "../speech/sounds.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Ending } from "./ending.js";
import { Handovers } from "./handovers.js";
import { Household } from "./household.js";
import { sayCard } from "./narration.js";
import { keyAt } from "./pads.js";
import { Sign } from "./sign.js";
import { tellOfStandIns } from "./stand-ins.js";
import { isLooking, isMyTurn, openCard } from "./turn.js";
import { setTable } from "./ways.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { Snapshot } from "../protocol.js" */
/** @import { Actions, Board } from "./board.js" */

/** A connection that is back within this time is not worth a word. */
const BLIP_MS = 1200;
const HINT_WITHIN_MS = 20_000;

/** @type {(() => void) | undefined} For the newest table: a change of language builds the screen anew. */
let openSheetOnArrival;

/**
 * @param {Key} key @param {() => void} startGame what follows a lesson
 * @param {boolean} forResult whether it stays although there is a rematch @returns {Screen}
 */
export function tableScreen(key, startGame, forResult) {
  const [sign, handovers] = [new Sign(), new Handovers()];
  const element = el("div", "table", sign.element);
  const leaving = new AbortController();
  const household = new Household(key);
  /** @type {ReturnType<typeof setTable> | undefined} */
  let view;
  /** @type {Ending | undefined} */
  let ending;
  /** @type {HTMLDialogElement | undefined} */
  let invitation;
  let troubleTimer = 0;
  let isOver = false;
  let isLastGame = false;

  const visit = new Visit(key, {
    onState,
    onTurnedAway,
    onUndone: (why) => sign.trouble(why),
    onHint: (hint) => view?.guide.hint(hint),
    onLost(why) {
      troubleTimer ||= setTimeout(() => sign.trouble(why), BLIP_MS);
    },
  });
  const invite = () => {
    invitation = backend.sharing && openInvitation(backend.sharing, key.id);
  };
  const openSheet = () => openGameSettings(visit, invite, () => openSheetOnArrival?.());
  const gated = { invite: behindGate(invite), adults: behindGate(openSheet) };
  let sheetIsDue = false;
  openSheetOnArrival = () => {
    sheetIsDue = true;
  };

  /** @param {Snapshot} state @param {Snapshot | null} before */
  function onState(state, before) {
    clearTimeout(troubleTimer);
    troubleTimer = 0;
    if (state.next && !view && !forResult) return openTable({ ...key, id: state.next });
    household.follow(state, before);
    view ??= build(state);
    const { board, guide, scenes } = view;
    set(element, { "data-phase": state.phase, "data-turn": state.turn, "data-card-no": state.card_no });
    setTouchPace(state.pace);
    keepAwake(state.phase !== "over");
    if (state.phase !== "wait") invitation?.close();

    const moved = before?.seq !== state.seq;
    if (moved) {
      outdateTouches();
      guide.clear();
      if (!before) scenes.cancel();
    }
    board.draw(state);
    sign.draw(state, board.layout, gated);
    if (moved) {
      scenes.narrate(before, state);
      if (before && state.pace) scenes.play(before, state);
    } else {
      if (state.calls.length > before.calls.length) callOut();
      const card = openCard(state);
      const topic = state.lesson?.topic;
      if (card && !openCard(before)) sayCard(state, card);
      // Once she has looked, the owl has more to say.
      else if (topic && topic !== before.lesson?.topic && topic !== "look") tell(words().lesson[topic], true);
    }
    tellOfStandIns(element, state, before);
    handovers.draw(state);
    showLastGame();
    if (sheetIsDue) {
      sheetIsDue = false;
      openSheet();
      focusLanguage();
    }
    if (state.phase === "over") end(board, before !== null);
    if (state.next) ending?.beckon();
    offer();
  }

  function showLastGame() {
    if (household.isLastGame && !isLastGame) tell(words().comesLast, true);
    isLastGame = household.isLastGame;
    element.classList.toggle("last-game", isLastGame);
  }

  function callOut() {
    sound("call");
    tell(words().call);
  }

  /** Shows what can be done next, unless grabs are still being explained. */
  function offer() {
    if (!visit.state || !view || leaving.signal.aborted) return;
    const { board, guide, scenes } = view;
    if (board.waiting !== scenes.checking) {
      board.waiting = scenes.checking;
      board.draw();
    }
    if (!scenes.checking) guide.prompt();
  }

  /** @param {Board} board @param {boolean} live */
  async function end(board, live) {
    if (isOver) return;
    isOver = true;
    const { state } = board;
    stayForResult();
    await household.noteEnd(visit.state ?? state, live);
    if (leaving.signal.aborted) return;
    const again = () => (state.lesson ? startGame() : household.playAgain(visit, visit.state ?? state));
    ending = new Ending(board, again, household);
    board.field.after(ending.element);
    ending.begin(live);
    if (visit.state?.next) ending.beckon();
  }

  /** @param {"gone" | "unseated"} why */
  function onTurnedAway(why) {
    household.turnedAway();
    if (why === "unseated") return openInvitationScreen(key.id, true);
    leaveForGood();
    openNotice("away", words().gone);
  }

  /** Any touch hurries what she is only watching. @param {Event} event */
  function hurry(event) {
    const target = event.target instanceof Element ? event.target : null;
    if (!view || view.scenes.checking || target?.closest(".round, dialog")) return;
    ending?.hurry();
    const hurriesRobot = visit.state?.may_hurry && view.board.yard.isHurriedBy(target);
    if (ending || hurriesRobot) view.scenes.hurry();
    if (hurriesRobot) visit.command({ type: "hurry" });
  }

  /** @param {number | null} stall null if the card was let go elsewhere */
  function tapStall(stall) {
    if (!view) return;
    const { board, guide, scenes } = view;
    const { state, yard } = board;
    if (scenes.checking) wiggle(stall ? board.stall(stall).element : yard.card);
    else if (!stall || !isMyTurn(state) || !state.card || isLooking(state)) guide.nudge(Boolean(stall));
    else if (!state.legal.includes(stall)) guide.refuse(stall);
    else if (visit.command(yard.moveTo(stall))) guide.acknowledge(yard.card);
  }

  /** @param {Element} pile */
  function tapPile(pile) {
    const { state } = visit;
    if (!state || !view) return;
    if (state.phase !== "draw" || !isMyTurn(state)) view.guide.nudge();
    else if (visit.command({ type: "draw" })) view.guide.acknowledge(pile);
  }

  /** Nothing needs dragging, but children will try. @param {Event} event */
  function drop(event) {
    const { x, y } = /** @type {CustomEvent<{ x: number, y: number }>} */ (event).detail;
    const under = document.elementsFromPoint(x, y);
    const stall = under.includes(/** @type {Element} */ (event.target))
      ? null
      : under.find((each) => each.matches(".stall"));
    if (view && stall?.matches(".placing")) view.scenes.dropped = { x, y, width: view.board.layout.card.w, angle: 0 };
    tapStall(stall ? Number(stall.getAttribute("data-stall")) : null);
  }

  /** Whoever has chosen a card must see the barns as they are. */
  function redraw() {
    view?.scenes.hurry();
    view?.board.draw();
    offer();
  }

  /** @param {Snapshot} state */
  function build(state) {
    /** @type {Actions} */
    const actions = {
      pile: tapPile,
      stall: tapStall,
      drop,
      redraw,
      grab: (grab) => visit.line.send({ type: "grab", ...grab }),
      extra: (type, button) =>
        visit.command({ type }) && view?.guide.acknowledge(button, type === "hint" ? HINT_WITHIN_MS : undefined),
      skip: () => whenAnswered(household.skipLesson(state), () => startGame()),
      repeat: () => view?.guide.nudge(),
      adults: gated.adults,
    };
    const built = setTable(state, actions, household, () => queueMicrotask(offer));
    fill(element, el("h1", "unseen", "Barnful"), built.board.element, sign.element, handovers.element);
    element.dataset.testid = "table";
    built.board.draw();
    built.board.yard.focus();
    if (state.phase === "wait" && adultAwaitsInvitation()) invite();
    return built;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const inDialog = event.target instanceof Element && event.target.closest("dialog");
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || inDialog || document.querySelector("dialog"))
      return;
    if (event.key === " " || event.key === "Enter") hurry(event);
    if (visit.state?.variant.grabs) view?.board.pads.press(event);
    else if (/^[1-4]$/.test(keyAt(event))) tapStall(Number(keyAt(event)));
    else view?.board.yard.press?.(keyAt(event));
  }

  function onResize() {
    view?.scenes.cancel();
    view?.guide.clear();
    view?.board.lay();
    view?.board.draw();
    if (view && !troubleTimer) sign.draw(view.board.state, view.board.layout, gated);
    ending?.lay();
    offer();
  }

  element.addEventListener("pointerdown", hurry);
  addEventListener("keydown", onKey, { signal: leaving.signal });
  addEventListener("resize", onResize, { signal: leaving.signal });
  const stopListening = household.subscribe(() => {
    if (view) showLastGame();
    view?.board.draw();
    offer();
  });
  const stopWatching = backend.device && sign.watch(backend.device);
  return {
    element,
    mayStayUp: () => isOver,
    leave() {
      stopWatching?.();
      visit.line.close();
      leaving.abort();
      stopListening();
      clearTimeout(troubleTimer);
      setTouchPace(1);
      keepAwake(false);
      view?.scenes.cancel();
      view?.guide.clear();
      ending?.leave();
    },
  };
}
