// The day. In a seeded state machine, two tabs share the page's own store while the date and the time zone change.
// A plain model beside them counts the time tick by tick, and reads the wall clock from Intl.

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  askForLastGame,
  dayOf,
  isDayStale,
  noteHidden,
  noteLeft,
  noteTime,
  noteUse,
  putLampOut,
  sleepNow,
  swapLastGame,
  wake,
} from "../../src/barnful/web/household/day.js";
import { Household } from "../../src/barnful/web/household/household.js";
import { setSettings } from "../../src/barnful/web/household/settings.js";
import { moment, Store } from "../../src/barnful/web/saved/store.js";

const SEEDS = 12;
const STEPS = 400;
const TICK = 10_000;
const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const YEAR = 364 * 24 * HOUR;
const ZONES = ["Europe/Berlin", "America/Los_Angeles", "Pacific/Kiritimati", "Asia/Kathmandu", "Australia/Lord_Howe"];
/** The evenings before Berlin's summer time begins and ends. */
const STARTS = ["2027-03-27T17:00Z", "2027-10-30T17:00Z"];

globalThis.BroadcastChannel = class {
  postMessage() {}
};

function dice(seed) {
  let state = seed * 7919;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

const WALL_CLOCKS = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }),
  ]),
);

class Model {
  limit = 0;
  zone = ZONES[0];
  /** The time that has really passed, and when that was for the last touch on a page that is still seen. */
  steady = 0;
  touched = -Infinity;
  mornings = 0;

  constructor(now) {
    this.now = now;
    this.date = this.#dateFromSix();
    this.#dawn();
  }

  #dateFromSix() {
    const [date, time] = WALL_CLOCKS.get(this.zone).format(this.now).split(" ");
    return Date.parse(date) - (time < "06:00" ? 24 * HOUR : 0);
  }

  #dawn() {
    Object.assign(this, { used: 0, toBegin: Infinity, duskAt: undefined, shown: null, touched: -Infinity });
  }

  get phase() {
    if (this.duskAt === undefined) return "day";
    return this.steady < this.duskAt ? "last" : this.steady < this.duskAt + 170_000 ? "dusk" : "night";
  }

  get left() {
    return this.phase === "day" ? Math.min(this.limit ? this.limit - this.used : Infinity, this.toBegin) : 0;
  }

  get isUsedUp() {
    return this.limit > 0 && this.used >= this.limit;
  }

  settle() {
    const date = this.#dateFromSix();
    if (date > this.date) {
      this.mornings += this.phase === "night";
      this.#dawn();
    }
    this.date = date;
    const isPlaying = this.shown && !this.shown.isOver;
    if (this.phase !== "day" || (this.left > 0 && !(isPlaying && this.toBegin < Infinity))) return;
    this.used = Math.min(this.used, this.limit);
    this.duskAt = this.steady + (isPlaying ? 10 * MINUTE : 0);
  }

  pass(ms) {
    for (let rest = ms; rest > 0; ) {
      const isInUse = this.steady < this.touched + 2 * MINUTE;
      const step = isInUse ? TICK : Math.min(rest, HOUR);
      if (isInUse && this.phase === "day") {
        this.used += this.limit ? step : 0;
        this.toBegin -= step;
      }
      this.now += step;
      this.steady += step;
      rest -= step;
      this.settle();
    }
  }

  wake() {
    Object.assign(this, { duskAt: undefined, toBegin: Infinity });
  }
}

/** Each step changes the model, and returns the change that a tab makes for it. */
const STEPS_OF_A_DAY = {
  touch(model, pick) {
    const shown = pick([
      null,
      ...["a", "b"].map((id) => ({ id, isOver: pick([false, false, true]), isLesson: false })),
    ]);
    model.touched = model.steady;
    if (model.phase === "day") model.shown = shown;
    else if (model.phase === "last" && shown?.isOver && shown.id === model.shown.id) model.duskAt = model.steady;
    return (home) => noteUse(home, shown, 2 * MINUTE);
  },
  wait: (model, pick) => model.pass(pick([TICK, 5 * TICK, 2 * MINUTE, 3 * MINUTE])),
  stayAway: (model, pick) => model.pass(pick([11 * MINUTE, HOUR, 5 * HOUR, 13 * HOUR])),
  hide(model) {
    model.touched = -Infinity;
    return noteHidden;
  },
  leave(model) {
    if (model.shown?.id === "a" && model.phase === "day") model.shown = null;
    else if (model.shown?.id === "a" && (model.toBegin === Infinity || model.isUsedUp))
      model.duskAt = Math.min(model.duskAt, model.steady);
    return (home) => noteLeft(home, "a");
  },
  setLimit(model, pick) {
    const minutesADay = pick([0, 5, 5, 10, 20]);
    if (model.phase !== "day" && (minutesADay * MINUTE || Infinity) > (model.limit || Infinity)) model.wake();
    model.limit = minutesADay * MINUTE;
    return (home) => noteTime(setSettings(noteTime(home), { minutesADay }));
  },
  askForLastGame(model) {
    model.toBegin = Math.min(model.toBegin, 10 * MINUTE);
    return (home) => askForLastGame(home, true);
  },
  sleepNow(model) {
    Object.assign(model, { shown: null, duskAt: Math.min(model.duskAt ?? Infinity, model.steady) });
    return sleepNow;
  },
  putLampOut(model) {
    if (model.phase === "dusk") Object.assign(model, { shown: null, duskAt: -Infinity });
    return putLampOut;
  },
  wake(model) {
    if (!["dusk", "night"].includes(model.phase)) return undefined;
    model.wake();
    Object.assign(model, { shown: null, used: Math.max(0, Math.min(model.used, model.limit - 10 * MINUTE)) });
    return (home) => noteUse(wake(home), null, 0);
  },
  /** The date goes a year ahead, or is corrected. */
  changeDate(model) {
    model.isAhead = !model.isAhead;
    model.now += model.isAhead ? YEAR : -YEAR;
  },
  setClockBack(model, pick) {
    model.now -= pick([MINUTE, HOUR, 9 * HOUR, 24 * HOUR]);
  },
  travel(model, pick) {
    model.zone = pick(ZONES);
    process.env.TZ = model.zone;
  },
};
const CHANCES = { touch: 40, wait: 40, stayAway: 5, hide: 4, leave: 4, setLimit: 3, reload: 6, wake: 2, putLampOut: 2 };
const MOVE_THE_CLOCK = ["changeDate", "setClockBack", "travel"];

async function days(seed, context, seen) {
  const pick = dice(seed);
  const model = new Model(Date.parse(pick(STARTS)));
  process.env.TZ = model.zone;
  context.mock.method(Date, "now", () => model.now);
  const tabs = [new Store(`day-${seed}`), new Store(`day-${seed}`)];
  const names = [...Object.keys(STEPS_OF_A_DAY), "reload"];
  const bag = names.flatMap((name) => Array(CHANCES[name] ?? 1).fill(name));
  for (let step = 0; step < STEPS; step++) {
    const [name, at] = [step ? pick(bag) : "setLimit", pick([0, 1])];
    // A page that is in use has saved the day a few seconds before.
    if (MOVE_THE_CLOCK.includes(name)) await tabs[at].change(noteTime);
    if (name === "reload") tabs[at] = new Store(`day-${seed}`);
    const change = STEPS_OF_A_DAY[name]?.(model, pick);
    model.settle();
    if (change) await tabs[at].change(change);
    if (MOVE_THE_CLOCK.includes(name)) await tabs[at].change((home) => (isDayStale(home) ? noteTime(home) : home));
    for (const tab of tabs) {
      await tab.refresh();
      const { phase, leftMs, sun } = dayOf(tab.home, moment());
      assert.deepEqual([phase, leftMs], [model.phase, model.left], `seed ${seed}, step ${step}: ${name}`);
      assert.ok(phase === "day" ? sun > 0 && sun <= 1 : sun === 0);
    }
    seen[model.phase]++;
  }
  seen.mornings += model.mornings;
}

test("on seeded days no tab, reload, wrong date or time zone gains time or loses a morning", async (context) => {
  const seen = { day: 0, last: 0, dusk: 0, night: 0, mornings: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) await days(seed, context, seen);
  assert.ok(Math.min(...Object.values(seen)) > 20, JSON.stringify(seen));
});

const GAME = { id: "a", isOver: false, isLesson: false };
/** The household at a local time, in a zone that is so many hours ahead. */
const at = (home, time, hours = 1) =>
  home.at({ now: Date.parse(`${time}Z`) - hours * HOUR, zoneMs: hours * HOUR, luck: "" });
const phases = (home, ...times) => times.map((time) => dayOf(at(home, time)).phase);
const evening = (minutesADay = 0) => setSettings(at(new Household(), "2027-01-05T18:00"), { minutesADay });

test("a night with the date a year ahead ends at the next six o'clock, whether or not the correction was seen", () => {
  const asleep = sleepNow(at(new Household(), "2028-01-05T19:00"));
  assert.deepEqual(phases(asleep, "2027-01-05T19:10", "2027-01-06T05:59", "2027-01-06T07:00"), ["dusk", "dusk", "day"]);
  const corrected = noteTime(at(asleep, "2027-01-05T19:10"));
  assert.deepEqual(phases(corrected, "2027-01-06T05:59", "2027-01-06T06:00"), ["night", "day"]);
});

test("in another time zone the night ends at six there", () => {
  const asleep = sleepNow(at(new Household(), "2027-01-05T22:30"));
  const inTokyo = (time) => dayOf(at(asleep, time, 9)).phase;
  const inLosAngeles = (time) => dayOf(at(asleep, time, -8)).phase;
  assert.deepEqual(
    [inTokyo("2027-01-06T11:00"), inLosAngeles("2027-01-06T05:59"), inLosAngeles("2027-01-06T06:00")],
    ["day", "night", "day"],
  );
});

test("after a last game that was not played, or only half, the next day is an ordinary one", () => {
  const asked = askForLastGame(evening(), true);
  for (const home of [asked, noteUse(asked, GAME, 2 * MINUTE)])
    assert.deepEqual(dayOf(at(home, "2027-01-06T08:00")), dayOf(at(new Household(), "2027-01-06T08:00")));
});

test("a lesson is not the last game, and the game after it has ten minutes whichever takes its place", () => {
  const learning = noteUse(askForLastGame(evening(), true), { ...GAME, isLesson: true }, 0);
  const playing = noteUse(at(learning, "2027-01-05T18:05"), GAME, 0);
  const swapped = swapLastGame(noteLeft(at(playing, "2027-01-05T18:14"), "a"), "b");
  assert.deepEqual([dayOf(learning).phase, dayOf(playing).table, dayOf(swapped).table], ["day", "a", "b"]);
  assert.deepEqual(phases(swapped, "2027-01-05T18:15", "2027-01-05T18:18"), ["dusk", "night"]);
});

test("the last result stays for a part of dusk, and puts the night off by nothing", () => {
  const over = noteUse(askForLastGame(noteUse(evening(), GAME, 0), true), { ...GAME, isOver: true }, 0);
  const days = ["18:01", "18:02", "18:03"].map((time) => dayOf(at(over, `2027-01-05T${time}`)));
  assert.deepEqual(
    days.map(({ phase, table }) => `${phase} ${table}`),
    ["dusk a", "dusk ", "night "],
  );
});

test("taking the last game back lifts no limit", () => {
  const takenBack = (minutes) => {
    const late = at(noteUse(evening(minutes), GAME, 2 * MINUTE), "2027-01-05T18:02");
    return dayOf(askForLastGame(askForLastGame(late, true), false)).phase;
  };
  assert.deepEqual([takenBack(1), takenBack(10)], ["last", "day"]);
});
