// The page in miniature: it brings contacts before the judge as core/touches.js does, and notes their effects.
// The table stands still meanwhile, so whatever counts is an effect, even if a real table would ignore it.

import { GRAB_AFTER_MS, isAtEdge, Judge } from "../../../src/barnful/web/core/judge.js";

/** A gesture begins at 0. A contact that began before the card showed is no grab, as in table/pads.js. */
const CARD_SHOWS_AT = -1000;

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
  const note = (touch, effect = touch.target.id) => {
    // A tap on the open card or on the loudspeaker changes nothing.
    if (effect !== "card" && effect !== "repeat") effects.push({ contact: contacts[touches.indexOf(touch)], effect });
  };
  const asks = contacts.map(({ path }, finger) => ({ type: "ask", finger, time: path[0].time + GRAB_AFTER_MS }));
  for (const step of [...stepsOf(contacts), ...asks].sort((one, other) => one.time - other.time)) {
    const { type, finger, time, x, y, size } = step;
    const [touch, contact] = [touches[finger], { time, x, y, size, atEdge: isAtEdge(step, screen.w, screen.h) }];
    if (type === "down")
      touches[finger] = judge.down(contact, contacts[finger].on ?? screen.at(step) ?? { kind: "none" });
    if (type === "move") judge.move(touch, contact);
    if (
      type === "ask" &&
      touch.target.kind === "pad" &&
      touch.start.time > CARD_SHOWS_AT &&
      judge.grab(touch).kind === "grab"
    )
      note(touch);
    if (type !== "up") continue;
    const [{ kind }, under] = [judge.up(touch, contact), screen.at(step)];
    if (kind === "tap") note(touch);
    if (kind === "drag") note(touch, under?.id.startsWith("stall") ? `${touch.target.id} to ${under.id}` : undefined);
  }
  return effects;
}
