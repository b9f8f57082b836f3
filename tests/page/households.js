// Households and tables for the tests in Node.

import { credit, followSeats } from "../../src/barnful/web/household/credit.js";
import { changeGroup } from "../../src/barnful/web/household/groups.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { lineUp, nextMode, toldApart } from "../../src/barnful/web/household/line-up.js";
import { addPerson, newId, people } from "../../src/barnful/web/household/people.js";
import { watch } from "../../src/barnful/web/household/tables.js";
import { hop, noteSetOff } from "../../src/barnful/web/household/wagon.js";

const PICTURES = ["tractor", "apple", "flower", "boat", "balloon", "mushroom"];
const DAY = 86_400_000;
let clock = 1_800_000_000_000;

export const waitADay = () => {
  clock += DAY;
};

/** Applies pure functions one after the other, each at a later moment. */
export const after = (home, ...changes) =>
  changes.reduce((next, change) => change(next.at({ now: ++clock, zoneMs: 0, luck: `l${clock}` })), home);

export const newDevice = () => new Household();

export const adding = (values) => (home) => addPerson(home, newId(home, values.picture), values);

export const knowing = (...names) =>
  after(newDevice(), ...names.map((name, at) => adding({ picture: PICTURES[at], name })));

export const named = (home, name) => people(home).find((person) => person.name === name);

export const hopping = (...ids) => ids.map((id) => (home) => hop(home, id));

/** The seat of a person at this device, or of a robot. */
export const seatOf = ({ id = null, picture, name = "", bot = null }) => ({
  person: bot ? null : id,
  picture,
  name,
  named: name !== "",
  bot: bot || null,
  mine: !bot,
  head_start_ms: 0,
});
export const farSeatOf = (person, more = {}) => ({ ...seatOf(person), mine: false, ...more });
export const ROBOT = seatOf({ picture: "robot", bot: "growing" });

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

/** The table that the green button would open, after its first card. */
export const tableOfRiders = (home, id) =>
  table(
    id,
    toldApart(home, lineUp(home)).map((each) => (each.kind === "guest" ? farSeatOf(each) : seatOf(each))),
    { mode: nextMode(home), phase: "draw", card_no: 1 },
  );

export const visiting = (info) => (home) =>
  followSeats(watch(home, { id: info.id, token: `secret-${info.id}` }), info.id, info);

/** The riders begin a game and leave it. It is added to the front of `games`. */
export const leavingAGame = (games) => (home) => {
  const info = tableOfRiders(home, `t${games.length}`);
  games.unshift({ info });
  return visiting(info)(noteSetOff(home));
};

export const who = (home) => lineUp(home).map(({ name, bot }) => bot || name);
export const finishing = (info) => (home) => credit(visiting(info)(home), info.id, info, true);

/** Mia plays `avoid` against the gentle robot, and Tom `race` against the strong one. */
export function siblings() {
  const start = knowing("Mia", "Tom");
  const [mia, tom] = people(start).map(({ id }) => id);
  const home = after(
    start,
    (now) => changeGroup(now, [mia], { mode: "avoid", robots: ["beep"] }),
    (now) => changeGroup(now, [tom], { mode: "race", robots: ["bolt"] }),
  );
  return { home, mia, tom };
}
