// The table screen: turns snapshots into scenes, and taps into commands.

import { behindGate } from "../adults/gate.js";
import { adultAwaitsInvitation, openInvitation } from "../adults/invite.js";
import { openGameSettings, reviewGame } from "../adults/this-game.js";
import { backend } from "../backend/backend.js";
import { Visit } from "../backend/visit.js";
import { keepAwake } from "../core/awake.js";
import { el, fill, set } from "../core/dom.js";
import { onStore, store, stored } from "../core/store.js";
import { forgetTouches, setTapPace } from "../core/taps.js";
import { Timeline } from "../core/timeline.js";
import { closeDialogs } from "../parts/dialog.js";
import { goHome, openTable } from "../parts/navigation.js";
import { openNotice } from "../parts/notice.js";
import { sound } from "../speech/sounds.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { Board } from "./board.js";
import { allowDragging } from "./drag.js";
import { Ending } from "./ending.js";
import { Guide } from "./guide.js";
import { playChange, sayCard, tellChange } from "./scenes.js";
import { Sign } from "./sign.js";
import { isLooking, isMyTurn, openCard } from "./turn.js";

/** @import { Key } from "../backend/types.js" */
/** @import { Screen } from "../parts/navigation.js" */
/** @import { Snapshot } from "../protocol.js" */

/** A connection that is back within this time is not worth a word. */
const BLIP_MS = 1200;

/** @param {Key} key @param {() => void} startGame what follows a lesson @returns {Screen} */
export function tableScreen(key, startGame) {
  const sign = new Sign();
  const element = el("div", "table", sign.element);
  const timeline = new Timeline();
  const leaving = new AbortController();
  /** @type {{ board: Board, guide: Guide } | undefined} */
  let view;
  /** @type {Ending | undefined} */
  let ending;
  /** @type {HTMLDialogElement | undefined} */
  let invitation;
  let troubleTimer = 0;

  const visit = new Visit(key, {
    onState,
    onTurnedAway,
    onUndone: (why) => sign.trouble(why),
    onHint: (hint) => visit.state && view?.guide.hint(visit.state, hint),
    onLost(why) {
      troubleTimer ||= setTimeout(() => sign.trouble(why), BLIP_MS);
    },
  });
  const invite = () => {
    invitation = backend.sharing && openInvitation(backend.sharing, key.id);
  };
  const gated = { invite: behindGate(invite), adults: behindGate(() => openGameSettings(visit, invite)) };

  /** @param {Snapshot} state @param {Snapshot | null} before */
  function onState(state, before) {
    clearTimeout(troubleTimer);
    troubleTimer = 0;
    if (state.next || state.lesson) backend.forget(key);
    if (state.next) return openTable({ ...key, id: state.next });
    view ??= build(state);
    set(element, { "data-phase": state.phase, "data-turn": state.turn, "data-card-no": state.card_no });
    const { board, guide } = view;
    timeline.pace = state.pace;
    setTapPace(state.pace);
    keepAwake(state.phase !== "over");
    sign.draw(state, board.layout, gated);
    if (state.phase !== "wait") invitation?.close();

    if (before?.seq === state.seq) {
      if (state.calls.length > before.calls.length) callOut();
      const card = openCard(state);
      if (card && !openCard(before)) sayCard(state, card);
      if (!timeline.busy) settle();
      return;
    }
    forgetTouches();
    guide.timeline.cancel();
    timeline.play(async () => {
      if (before && state.pace) await playChange(board, timeline, before, state);
      else tellChange(state, before);
      settle();
    });
  }

  function callOut() {
    sound("call");
    tell(words().call);
  }

  /** Shows the latest snapshot as it is. */
  function settle() {
    const { state } = visit;
    if (!state || !view) return;
    view.board.draw(state);
    view.guide.prompt(state);
    if (state.phase !== "over" || ending) return;
    if (state.lesson) store({ learnt: [...new Set([...stored().learnt, state.mode])] });
    const again = state.lesson ? startGame : () => visit.command({ type: "rematch" });
    ending = new Ending(state, { again, review: behindGate(() => reviewGame(visit)) });
    view.board.element.classList.add("ended");
    view.board.element.append(ending.element, view.board.adults, view.board.repeat);
    ending.begin();
  }

  /** @param {"gone" | "unseated"} why */
  function onTurnedAway(why) {
    if (why === "unseated") backend.forget(key);
    closeDialogs();
    goHome();
    openNotice("away", words()[why]);
  }

  /** @param {number | null} stall null if the card itself was tapped */
  function tapStall(stall) {
    const { state } = visit;
    if (!state || !view) return;
    if (!stall || !isMyTurn(state) || !state.card || isLooking(state)) view.guide.nudge(state);
    else if (!state.legal.includes(stall)) view.guide.refuse(state, stall);
    else if (visit.command({ type: "place", stall })) view.guide.lift(view.board.card);
  }

  function tapPile() {
    const { state } = visit;
    if (!state || !view) return;
    if (state.phase !== "draw" || !isMyTurn(state)) view.guide.nudge(state);
    else if (visit.command({ type: "draw" })) view.guide.lift(view.board.pile);
  }

  /** @param {Snapshot} state */
  function build(state) {
    const board = new Board(state, {
      pile: tapPile,
      stall: tapStall,
      grab: (grab) => visit.line.send({ type: "grab", ...grab }),
      extra: (type) => visit.command({ type }),
      repeat: () => visit.state && view?.guide.nudge(visit.state),
      adults: gated.adults,
    });
    const mayDrag = () => Boolean(visit.state?.legal.length && isMyTurn(visit.state));
    allowDragging(board, mayDrag, tapStall);
    fill(element, el("h1", "unseen", "Barnful"), board.element, sign.element);
    element.dataset.testid = "table";
    board.draw(state);
    board.pile.focus({ preventScroll: true });
    if (state.phase === "wait" && adultAwaitsInvitation()) invite();
    return { board, guide: new Guide(board) };
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    if (visit.state?.variant.grabs) view?.board.pads.press(event);
    else if (/^[1-4]$/.test(event.key)) tapStall(Number(event.key));
  }

  function onResize() {
    timeline.cancel();
    view?.guide.timeline.cancel();
    view?.board.lay();
    ending?.lay();
    settle();
  }

  addEventListener("keydown", onKey, { signal: leaving.signal });
  addEventListener("resize", onResize, { signal: leaving.signal });
  const stopListening = onStore(() => view?.board.draw(view.board.state));
  const stopWatching = backend.device && sign.watch(backend.device);
  return {
    element,
    leave() {
      stopWatching?.();
      visit.line.close();
      leaving.abort();
      stopListening();
      clearTimeout(troubleTimer);
      setTapPace(1);
      keepAwake(false);
      invitation?.close();
      for (const running of [timeline, view?.guide.timeline, ending?.timeline]) running?.cancel();
    },
  };
}
