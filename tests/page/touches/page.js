// The page in miniature: it brings contacts before the judge as core/touches.js does, and notes their effects.
// The table stands still meanwhile, so whatever counts is an effect, even if a real table would ignore it.

import { GRAB_AFTER_MS, isAtEdge, Judge, SLIP_PX } from "../../../src/barnful/web/core/judge.js";

/** As in table/grabs.js. */
const READY_MS = 1500;

/** Every step of every contact in order, each as a `down`, a `move` or an `up`. */
export const stepsOf = (contacts) =>
  contacts
    .flatMap(({ path }, finger) =>
      path.map(({ time, x, y, size }, at) => ({
        time,
        x,
        y,
        size,
        finger,
        type: !at ? "down" : at < path.length - 1 ? "move" : "up",
      })),
    )
    .sort((one, other) => one.time - other.time);

/** Each effect as `{ contact, effect }`, in order. */
export function play(screen, contacts) {
  const [judge, touches, effects] = [new Judge(), [], []];
  /** The hand that was tapped last. That does nothing by itself. */
  let ready;
  const note = (touch, effect = touch.target.id) => {
    // A tap on the open card or on the loudspeaker changes nothing.
    if (effect !== "card" && effect !== "repeat") effects.push({ contact: contacts[touches.indexOf(touch)], effect });
  };
  const asks = contacts.map(({ path }, finger) => ({ type: "ask", finger, time: path[0].time + GRAB_AFTER_MS }));
  for (const step of [...stepsOf(contacts), ...asks].sort((one, other) => one.time - other.time)) {
    const { type, finger, time, x, y, size } = step;
    const [touch, contact] = [touches[finger], { time, x, y, size, atEdge: isAtEdge(step, screen.w, screen.h) }];
    if (type === "down") {
      const target = contacts[finger].on ?? screen.at(step) ?? { kind: "none" };
      const paw = target.kind === "stall" && time <= ready?.until && ready.paw;
      touches[finger] = judge.down(contact, paw ? { kind: "grab", id: `${paw} to ${target.id}` } : target);
    }
    if (type === "move") judge.move(touch, contact);
    if (type === "ask" && touch.target.kind === "grab" && judge.grab(touch).kind === "grab") note(touch);
    if (type !== "up") continue;
    const [{ kind }, under, { id }] = [judge.up(touch, contact), screen.at(step), touch.target];
    if (kind === "drag" && under?.id.startsWith("stall")) note(touch, `${id} to ${under.id}`);
    else if (touch.target.kind !== "paw" && kind !== "nothing") note(touch);
    else if (kind !== "nothing" && touch.travel <= SLIP_PX) ready = { paw: id, until: time + READY_MS };
  }
  return effects;
}
