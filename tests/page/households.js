// Households and tables for the tests in Node.

import { credit } from "../../src/barnful/web/household/credit.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { lineUp } from "../../src/barnful/web/household/line-up.js";
import { addPerson, changePerson, people, withAChild } from "../../src/barnful/web/household/people.js";
import { sitDown, watch } from "../../src/barnful/web/household/tables.js";

const PICTURES = ["tractor", "apple", "flower", "boat", "balloon", "mushroom"];
const DAY = 86_400_000;
let clock = 1_000_000;

export const waitADay = () => {
  clock += DAY;
};

/** Applies pure functions one after the other, each at a later moment. */
export const after = (home, ...changes) =>
  changes.reduce(
    (next, change) => change(next.at({ now: ++clock, nextMorning: clock + DAY, luck: `l${clock}` })),
    home,
  );

export const newDevice = () => after(new Household(), withAChild);

export const knowing = (...names) =>
  after(newDevice(), ...names.map((name, at) => (home) => addPerson(home, PICTURES[at], name)));

export const named = (home, name) => people(home).find((child) => child.name === name);

export const seatOf = ({ picture, name = "" }) => ({
  picture,
  name,
  named: name !== "",
  bot: null,
  mine: true,
  head_start_ms: 0,
});
export const ROBOT = { picture: "robot", name: "", named: false, bot: "growing", mine: false, head_start_ms: 0 };

export const table = (id, seats, more = {}) => ({
  id,
  seats,
  mode: "classic",
  phase: "over",
  card_no: 52,
  next: null,
  host: true,
  admitted: true,
  ...more,
});

export const visiting = (info) => (home) =>
  sitDown(watch(home, { id: info.id, token: `secret-${info.id}` }), info.id, info);

export const who = (home) => lineUp(home).map((seat) => (seat.child ? seat.name : seat.who));
export const finishing = (info) => (home) => credit(visiting(info)(home), info.id, info, true);

/** Mia plays `avoid` against the gentle robot, and Tom `race` against the strong one. */
export function siblings() {
  const start = knowing("Mia", "Tom");
  const [mia, tom] = people(start).map(({ id }) => id);
  const home = after(
    start,
    (now) => changePerson(now, mia, { mode: "avoid", robot: "gentle" }),
    (now) => changePerson(now, tom, { mode: "race", robot: "strong" }),
  );
  return { home, mia, tom };
}
