// A seeded state machine. Two tablets with two tabs each run the page's own store and games on an IndexedDB in memory,
// while a plain model beside them counts the presents that each child is owed. Visitors and guests come, share pictures
// and names with the children, and seats are handed on.

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { catchUp, credit } from "../../src/barnful/web/household/credit.js";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import { groupValues } from "../../src/barnful/web/household/groups.js";
import { lineUp, nextMode, playersHere, ridingGroup } from "../../src/barnful/web/household/line-up.js";
import { travelling } from "../../src/barnful/web/household/merging.js";
import { changePerson, people, personWith } from "../../src/barnful/web/household/people.js";
import { forgetPerson, partAt } from "../../src/barnful/web/household/removal.js";
import { idsAt } from "../../src/barnful/web/household/seats.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { watchedTables } from "../../src/barnful/web/household/tables.js";
import { theirGame } from "../../src/barnful/web/household/their-game.js";
import { chooseMode, getReady, hop, noteSetOff, onShow } from "../../src/barnful/web/household/wagon.js";
import { isPartlyDamaged, readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { Store } from "../../src/barnful/web/saved/store.js";
import { adding, farSeatOf, table, tableOfRiders, visiting } from "./households.js";

const SEEDS = 6;
const STEPS = 250;
const MOVES_IN_A_GAME = 3;
const MODES = ["classic", "avoid"];
const PICTURES = ["tractor", "apple", "flower"];
const NAMES = ["Mia", "Tom", ""];

// No tab ever hears of another's change, which is the worst that a browser can do.
globalThis.BroadcastChannel = class {
  postMessage() {}
};

/** After so many more writes the browser dies, and their transaction with it. */
let writesLeft = Infinity;
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (--writesLeft < 0) throw new DOMException("killed", "UnknownError");
  return put.apply(this, values);
};

function dice(seed) {
  let state = seed * 7919;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Stands in for a table: a game is over after three moves, and its first entry has the seats as they were opened. */
function saveOf(id, entries, after = 0) {
  const [{ seats, mode }, ...rest] = entries.map((entry) => JSON.parse(entry));
  for (const { kind, number, seat } of rest) if (kind === "reseated") seats[number] = seat;
  const card_no = rest.filter(({ kind }) => kind === "move").length;
  const over = card_no === MOVES_IN_A_GAME;
  const isGrowing = seats.some(({ bot }) => bot === "growing");
  const grown = over && isGrowing ? { skill: (entries.join().length % 10) / 10, games: 1 } : null;
  const info = table(id, seats, { mode, card_no, grown, phase: over ? "over" : "draw" });
  return { id, after, entries: entries.slice(after), info, unfinished: !over };
}

class Tablet {
  /** For each child, the whole logs of the finished games that she has sat at. */
  owed = new Map();

  static async open(name) {
    const tablet = Object.assign(new Tablet(), { name });
    // Each tablet gets a copy of the module, which stays connected to a database of its own.
    globalThis.indexedDB = new IDBFactory();
    tablet.disk = indexedDB;
    tablet.games = await import(`../../src/barnful/web/device/games.js?${name}`);
    await tablet.restart();
    return tablet;
  }

  async restart() {
    globalThis.indexedDB = this.disk;
    this.tabs = [new Store(this.name), new Store(this.name)];
    await Promise.all([this.games.allTables(), ...this.tabs.map((tab) => tab.refresh())]);
  }

  async onDisk() {
    const store = new Store(this.name);
    await store.refresh();
    return store.home;
  }

  /** The table as a server would tell of it, with its far seats, whose players have gone. */
  async info(id) {
    const info = (await this.games.tableInfo(id)) && saveOf(id, await this.games.readLog(id)).info;
    return info && { ...info, seats: info.seats.map((seat) => ({ ...seat, away: !seat.mine })) };
  }

  async unfinished() {
    return Promise.all((await this.games.unfinishedTables()).map(async ({ id }) => ({ info: await this.info(id) })));
  }

  /** Saves an entry of a game, which `tab` has open. */
  async append(tab, id, entry) {
    const log = [...(await this.games.readLog(id)), JSON.stringify(entry)];
    const save = saveOf(id, log, log.length - 1);
    await tab.change((now) => visiting(save.info)(now));
    await this.games.append([save]);
    return { ...save, log };
  }

  async catchUp() {
    const [tab] = this.tabs;
    await tab.refresh();
    const tables = await Promise.all(watchedTables(tab.home).map(({ id }) => this.info(id)));
    await tab.change((now) => catchUp(now, tables.filter(Boolean)));
    return tab.home;
  }

  async save() {
    const home = await this.catchUp();
    const games = (await this.games.allGames()).map(({ id, entries }) => JSON.stringify({ id, entries }));
    return { text: await writeBackup(home, games).text(), owed: structuredClone(this.owed) };
  }

  async load({ text, owed }) {
    await this.catchUp();
    const backup = readBackup(text);
    assert.ok(!isPartlyDamaged(backup));
    const saves = backup.games.map(({ id, entries }) => ({ ...saveOf(id, entries), touched: 1 }));
    const { renamed } = await this.games.merge(saves, () => {});
    await this.tabs[1].change((now) => takeInBackup(now, backup, renamed));
    for (const [id, logs] of owed) this.owed.set(id, new Set([...(this.owed.get(id) ?? []), ...logs]));
  }

  async everything() {
    return [travelling(await this.catchUp()), (await this.games.allGames()).map(({ id, entries }) => [id, entries])];
  }
}

/** All that is one person's own. Whether she is the first with her picture depends on the others. */
const hers = (home, { twin: _, ...person }) => [
  person,
  thingsOf(home, person.id),
  MODES.map((mode) => skillFor(home, [person.id], mode)),
  ["mode", "robots"].map((name) => groupValues(home, [person.id], name)),
];

const idsInSeats = (home, seats) => seats.flatMap(({ bot, person }) => (!bot && personWith(home, person)?.id) || []);

/** Each step returns the ids of those whom it may change. */
const STEPS_OF_AN_EVENING = {
  async add({ tab, pick }) {
    const kind = pick(["child", "child", "grown-up", "visitor", "guest"]);
    await tab.change(adding({ kind, picture: pick(PICTURES), name: pick(NAMES) }));
    return [];
  },
  async change({ tab, person, pick }) {
    const values = [
      { name: pick(NAMES) },
      { picture: pick(PICTURES) },
      { pinnedStep: pick([0, 1]) },
      { headStartMs: 500 },
    ];
    await tab.change((now) => changePerson(now, person.id, pick(values)));
    return [person.id];
  },
  async choose({ tab, pick, home }) {
    const { id, bot } = pick([...onShow(home), ...lineUp(home), ...lineUp(home)]);
    await tab.change((now) => hop(now, id));
    return bot && ridingGroup(home).length === 1 ? ridingGroup(home) : [];
  },
  async tapMode({ tab, pick, home }) {
    await tab.change((now) => chooseMode(now, pick(MODES)));
    return ridingGroup(home).length === 1 ? ridingGroup(home) : [];
  },
  async begin({ tablet, tab, newId }) {
    await tab.change(getReady);
    if (!playersHere(tab.home).length) return [];
    const { id, seats, mode } = tableOfRiders(tab.home, newId());
    const save = saveOf(id, [JSON.stringify({ kind: "opened", id, seats, mode })]);
    // Nobody can move before the table shows, so a kill just before that is no other case.
    writesLeft = Infinity;
    await tablet.games.append([save]);
    await tab.change((now) => visiting(save.info)(noteSetOff(now)));
    const games = [{ info: save.info }];
    assert.equal(theirGame(tab.home, games), games[0], "green goes on with the game that the riders have just left");
    return ridingGroup(tab.home);
  },
  /** A seat goes to a robot, to this device, or to another device, on which its player or somebody else sits down. */
  async handOn({ tablet, tab, pick, below, newId, home, seen }) {
    const { info } = pick((await tablet.unfinished()).slice(0, 3)) ?? {};
    if (!info) return [];
    const number = below(info.seats.length);
    const was = info.seats[number];
    const guest = pick(people(home).filter(({ kind }) => kind === "guest"));
    const seat = pick([
      { ...was, bot: "gentle", mine: false },
      { ...was, bot: null, mine: true },
      farSeatOf({ ...was, id: newId(), bot: null }),
      farSeatOf({ id: newId(), picture: "castle", name: pick(NAMES) }),
      guest ? farSeatOf({ ...guest, name: pick(NAMES) }) : was,
    ]);
    writesLeft = Infinity;
    const save = await tablet.append(tab, info.id, { kind: "reseated", number, seat });
    seen.handed++;
    // Only a guest's own device changes anybody: its own player.
    return idsInSeats(tab.home, save.info.seats).filter((id) => personWith(tab.home, id).kind === "guest");
  },
  async move({ tablet, tab, pick, below, home }) {
    const { id } = pick((await tablet.games.unfinishedTables()).slice(0, 3)) ?? {};
    if (!id) return [];
    const save = await tablet.append(tab, id, { kind: "move", stall: below(2) });
    const ids = idsInSeats(home, save.info.seats);
    if (save.unfinished) return ids.filter((each) => personWith(home, each).kind === "guest");
    for (const each of ids.filter((one) => personWith(home, one).kind === "child"))
      tablet.owed.set(each, (tablet.owed.get(each) ?? new Set()).add(save.log.join()));
    // Nobody, one tab or both see the end.
    const watching = tablet.tabs.slice(below(3));
    await Promise.allSettled(watching.map((each) => each.change((now) => credit(now, id, save.info, true))));
    if (writesLeft < 0) throw new Error("killed");
    writesLeft = Infinity;
    return ids;
  },
  async pick({ tab, person, pick, below, home }) {
    const thing = pick(thingsOf(home, person.id));
    if (thing) await tab.change((now) => placeThing(now, thing.id, { thing: thing.thing ?? "cow", x: below(9), y: 0 }));
    return [person.id];
  },
  async remove({ tablet, tab, person }) {
    writesLeft = Infinity;
    const home = await tablet.catchUp();
    const tables = await Promise.all((await tablet.games.allTables()).map(({ id }) => tablet.info(id)));
    const ids = tables
      .filter(({ id, seats }) => partAt(home, person.id, seats, idsAt(home, id, seats)).goes)
      .map(({ id }) => id);
    for (const id of ids) await tablet.games.remove(id);
    await tab.change((now) => forgetPerson(now, person.id, ids));
    tablet.owed.delete(person.id);
    return [person.id];
  },
};
const CHANCES = {
  add: 2,
  change: 3,
  choose: 5,
  tapMode: 1,
  begin: 4,
  handOn: 2,
  move: 14,
  pick: 3,
  remove: 1,
  swap: 1,
};

async function assertPresents(tablet) {
  const home = await tablet.catchUp();
  for (const { id } of people(home))
    assert.equal(thingsOf(home, id).length, tablet.owed.get(id)?.size ?? 0, "each finished game gives one present");
}

async function assertGreen(tablet, home, seen) {
  const games = await tablet.unfinished();
  const { id, seats, mode } = theirGame(home, games)?.info ?? {};
  if (!id) return;
  seen.resumed++;
  const seated = [...new Set(idsInSeats(home, seats))].sort();
  assert.deepEqual(
    [seated, mode],
    [ridingGroup(home).sort(), nextMode(home)],
    "green opens a game of exactly the riders",
  );
  assert.ok(
    seats.every(({ bot, mine, person }) => bot || mine || personWith(home, person)),
    "green waits for no stranger",
  );
}

async function swap(tablets) {
  const visit = async (tablet, job) => {
    globalThis.indexedDB = tablet.disk;
    return job(tablet);
  };
  const once = async () => {
    const files = [await visit(tablets[0], (one) => one.save()), await visit(tablets[1], (one) => one.save())];
    const states = [];
    for (const [at, tablet] of tablets.entries()) {
      await visit(tablet, (one) => one.load(files[1 - at]));
      await assertPresents(tablet);
      states.push(await tablet.everything());
    }
    return states;
  };
  const states = await once();
  assert.deepEqual(await once(), states, "swapping again changes nothing");
  assert.equal(states[0][1].length, states[1][1].length, "both tablets have the same games");
}

async function evenings(seed, seen) {
  const { below, pick } = dice(seed);
  const tablets = [await Tablet.open(`one-${seed}`), await Tablet.open(`other-${seed}`)];
  const bag = Object.entries(CHANCES).flatMap(([name, count]) => Array(count).fill(name));
  for (let step = 0; step < STEPS; step++) {
    const [name, tablet] = [pick(bag), pick(tablets)];
    if (name === "swap") {
      await swap(tablets);
      continue;
    }
    globalThis.indexedDB = tablet.disk;
    const home = await tablet.catchUp();
    const given = {
      tablet,
      home,
      pick,
      below,
      tab: pick(tablet.tabs),
      seen,
      person: pick(people(home)) ?? { id: "nobody" },
      newId: () => `${step}g${seed}`,
    };
    writesLeft = below(8) ? Infinity : below(3);
    let touched;
    try {
      touched = await STEPS_OF_AN_EVENING[name](given);
    } catch (error) {
      if (writesLeft >= 0 || error instanceof assert.AssertionError) throw error;
      writesLeft = Infinity;
      seen.kills++;
      const shown = tablet.tabs.map((tab) => travelling(tab.home));
      await tablet.restart();
      const kept = travelling(tablet.tabs[0].home);
      assert.ok(
        shown.some((each) => isDeepStrictEqual(each, kept)),
        "a kill leaves what was last shown, and nothing half done",
      );
    }
    writesLeft = Infinity;
    await assertPresents(tablet);
    const now = await tablet.onDisk();
    for (const person of touched ? people(home).filter(({ id }) => !touched.includes(id)) : []) {
      const same = people(now).find(({ id }) => id === person.id);
      assert.deepEqual(hers(now, same), hers(home, person), `${name} changes nothing of anybody else`);
    }
    await assertGreen(tablet, now, seen);
  }
  for (const tablet of tablets) {
    globalThis.indexedDB = tablet.disk;
    seen.twins += (await tablet.games.allTables()).filter(({ id }) => id.includes("-")).length;
    for (const logs of tablet.owed.values()) seen.presents += logs.size;
  }
}

test("on seeded evenings no present is lost or doubled, nobody changes another, green is the riders', and swaps settle", async (context) => {
  let clock = 1_766_000_000_000;
  context.mock.method(Date, "now", () => ++clock);
  const seen = { kills: 0, twins: 0, presents: 0, handed: 0, resumed: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const luck = dice(seed + 1000);
    context.mock.method(crypto, "getRandomValues", (numbers) => numbers.map(() => luck.below(2 ** 31)));
    await evenings(seed, seen).catch((error) =>
      assert.fail(new Error(`seed ${seed}: ${error.message}`, { cause: error })),
    );
  }
  const isEnough = seen.kills > 25 && seen.twins > 3 && seen.presents > 50 && seen.handed > 25 && seen.resumed > 100;
  assert.ok(isEnough, JSON.stringify(seen));
});
