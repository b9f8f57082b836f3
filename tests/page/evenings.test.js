// A seeded state machine. Two tablets with two tabs each run the page's own store and games on an IndexedDB in memory,
// while a plain model beside them counts the presents that each child is owed.

import { chosenPeople, hasPlayer, lineUp } from "../../src/barnful/web/household/line-up.js";
import { chooseMode, figures, getReady, hop, noteSetOff } from "../../src/barnful/web/household/wagon.js";
import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { bedtime, noteGameUnderWay, setBedtime } from "../../src/barnful/web/household/bedtime.js";
import { catchUp, credit } from "../../src/barnful/web/household/credit.js";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import { travelling } from "../../src/barnful/web/household/merging.js";
import { addPerson, changePerson, people, withAChild } from "../../src/barnful/web/household/people.js";
import { forgetPerson, isHersAlone } from "../../src/barnful/web/household/removal.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { watchedTables } from "../../src/barnful/web/household/tables.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import { Store } from "../../src/barnful/web/saved/store.js";
import { ROBOT, seatOf, table, visiting } from "./households.js";

const SEEDS = 6;
const STEPS = 200;
const MOVES_IN_A_GAME = 3;
const MODES = ["classic", "avoid"];
const PICTURES = ["tractor", "apple", "flower", "boat", "balloon", "mushroom"];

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

/** Stands in for the rules: a game is over after three moves. Its first entry says which children sat down. */
function saveOf(id, entries, after = 0) {
  const { seats, mode } = JSON.parse(entries[0]);
  const card_no = entries.length - 1;
  const over = card_no === MOVES_IN_A_GAME;
  const grown = over && seats.includes(null) ? { skill: (entries.join().length % 10) / 10, games: 1 } : null;
  const views = seats.map((seat) => (seat ? seatOf(seat) : ROBOT));
  const info = table(id, views, { mode, card_no, grown, phase: over ? "over" : "draw" });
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
    await Promise.all([this.games.allTables(), ...this.tabs.map((tab) => tab.change(withAChild))]);
  }

  async onDisk() {
    const store = new Store(this.name);
    await store.refresh();
    return store.home;
  }

  async catchUp() {
    const [tab] = this.tabs;
    await tab.refresh();
    const tables = await Promise.all(watchedTables(tab.home).map(({ id }) => this.games.tableInfo(id)));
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
    const saves = backup.games.map(({ id, entries }) => ({ ...saveOf(id, entries), touched: 1 }));
    const { renamed } = await this.games.merge(saves, () => {});
    await this.tabs[1].change((now) => takeInBackup(now, backup, renamed));
    for (const [id, logs] of owed) this.owed.set(id, new Set([...(this.owed.get(id) ?? []), ...logs]));
  }

  async everything() {
    return [travelling(await this.catchUp()), (await this.games.allGames()).map(({ id, entries }) => [id, entries])];
  }
}

/** All that is one child's own. Her picture is left out, since a twin's may stand in for it. */
const hers = (home, { picture: _, ...child }) => [
  child,
  thingsOf(home, child.id),
  MODES.map((mode) => skillFor(home, [child.id], mode)),
];

/** Each step returns the ids of the children whom it may change. */
const STEPS_OF_AN_EVENING = {
  async add({ tab, pick }) {
    const picture = pick(PICTURES);
    await tab.change((now) => addPerson(now, picture, picture.toUpperCase()));
    return [];
  },
  async change({ tab, child, pick }) {
    const values = pick([{ name: pick(["Mia", "Tom", ""]) }, { sparkle: pick([true, false]) }, { headStartMs: 500 }]);
    await tab.change((now) => changePerson(now, child.id, values));
    return [child.id];
  },
  async choose({ tab, pick, home }) {
    const { key } = pick(figures(home));
    await tab.change((now) => hop(chooseMode(now, pick(MODES)), key));
    return [];
  },
  async begin({ tablet, tab, pick, newId }) {
    await tab.change((now) => noteSetOff(getReady(now)));
    if (!hasPlayer(tab.home)) return [];
    const seats = lineUp(tab.home).map(({ child, picture }) => (child ? { child, picture } : null));
    const id = newId();
    const save = saveOf(id, [JSON.stringify({ kind: "opened", id, seats, mode: pick(MODES) })]);
    await tablet.games.append([save]);
    // Nobody can move before the table shows, so a kill just before that is no other case.
    writesLeft = Infinity;
    await tab.change(visiting(save.info));
    return chosenPeople(tab.home).map((child) => child.id);
  },
  async move({ tablet, tab, pick, below, home }) {
    const { id } = pick((await tablet.games.unfinishedTables()).slice(0, 3)) ?? {};
    if (!id) return [];
    const log = [...(await tablet.games.readLog(id)), JSON.stringify({ kind: "move", stall: below(2) })];
    const save = saveOf(id, log, log.length - 1);
    await tab.change((now) => noteGameUnderWay(visiting(save.info)(now), id));
    await tablet.games.append([save]);
    if (save.unfinished) return [];
    const ids = JSON.parse(log[0]).seats.flatMap(
      (seat) => people(home).find((child) => child.id === seat?.child)?.id ?? [],
    );
    for (const each of ids) tablet.owed.set(each, (tablet.owed.get(each) ?? new Set()).add(log.join()));
    const isLast = bedtime(tab.home).lastTable === id;
    // Nobody, one tab or both see the end.
    const watching = tablet.tabs.slice(below(3));
    await Promise.allSettled(watching.map((each) => each.change((now) => credit(now, id, save.info, true))));
    if (writesLeft < 0) throw new Error("killed");
    writesLeft = Infinity;
    if (isLast) assert.ok(bedtime(await tablet.catchUp()).asleep, "the animals sleep after the last game");
    return ids;
  },
  async pick({ tab, child, pick, below, home }) {
    const thing = pick(thingsOf(home, child.id));
    if (thing) await tab.change((now) => placeThing(now, thing.id, { thing: thing.thing ?? "cow", x: below(9), y: 0 }));
    return [child.id];
  },
  async bedtime({ tab, pick }) {
    await tab.change((now) => setBedtime(now, pick([{ lastGame: true }, { asleep: true }, {}])));
    return [];
  },
  async remove({ tablet, tab, child }) {
    writesLeft = Infinity;
    const home = await tablet.catchUp();
    const ids = (await tablet.games.allTables())
      .filter((each) => isHersAlone(home, child.id, each))
      .map(({ id }) => id);
    for (const id of ids) await tablet.games.remove(id);
    await tab.change((now) => forgetPerson(now, child.id, ids));
    tablet.owed.delete(child.id);
    return [child.id];
  },
};
const CHANCES = { add: 2, change: 2, choose: 4, begin: 3, move: 12, pick: 3, bedtime: 1, remove: 1, swap: 1 };

async function assertPresents(tablet) {
  const home = await tablet.catchUp();
  for (const { id } of people(home))
    assert.equal(thingsOf(home, id).length, tablet.owed.get(id)?.size ?? 0, "each finished game gives one present");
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
      child: pick(people(home)),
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
    for (const child of touched ? people(home).filter(({ id, known }) => known && !touched.includes(id)) : []) {
      const same = people(now).find(({ id }) => id === child.id);
      assert.deepEqual(hers(now, same), hers(home, child), `${name} changes nothing of another child`);
    }
  }
  for (const tablet of tablets) {
    globalThis.indexedDB = tablet.disk;
    seen.twins += (await tablet.games.allTables()).filter(({ id }) => id.includes("-")).length;
    for (const logs of tablet.owed.values()) seen.presents += logs.size;
  }
}

test("on seeded evenings no present is lost or doubled, no child changes another, and swaps settle", async (context) => {
  let clock = 1_766_000_000_000;
  context.mock.method(Date, "now", () => ++clock);
  const seen = { kills: 0, twins: 0, presents: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const luck = dice(seed + 1000);
    context.mock.method(crypto, "getRandomValues", (numbers) => numbers.map(() => luck.below(2 ** 31)));
    await evenings(seed, seen).catch((error) =>
      assert.fail(new Error(`seed ${seed}: ${error.message}`, { cause: error })),
    );
  }
  assert.ok(seen.kills > 25 && seen.twins > 3 && seen.presents > 50, JSON.stringify(seen));
});
