import assert from "node:assert/strict";
import { test } from "node:test";
import { placeThing, thingsOf } from "../../src/barnful/web/household/farms.js";
import { lineUp } from "../../src/barnful/web/household/line-up.js";
import { changePerson, joinPeople, people } from "../../src/barnful/web/household/people.js";
import { forgetPerson } from "../../src/barnful/web/household/removal.js";
import { setSettings, settingOf } from "../../src/barnful/web/household/settings.js";
import { skillFor } from "../../src/barnful/web/household/skills.js";
import { addVisitor, visitors } from "../../src/barnful/web/household/wagon.js";
import { readBackup, takeInBackup, writeBackup } from "../../src/barnful/web/saved/file.js";
import {
  adding,
  after,
  finishing,
  hopping,
  knowing,
  named,
  newDevice,
  ROBOT,
  seatOf,
  siblings,
  table,
  who,
} from "./households.js";

const fileOf = async (home) => readBackup(await writeBackup(home, []).text());
const loading = (file) => (home) => takeInBackup(home, file);

test("loading a file keeps what was changed after it was saved, fact by fact", async () => {
  const { home, mia } = siblings();
  const file = await fileOf(home);
  const elsewhere = await fileOf(after(newDevice(), loading(file), (now) => changePerson(now, mia, { pinnedStep: 4 })));
  const renamed = after(
    home,
    (now) => changePerson(now, mia, { name: "Mimi", anyTouch: true }),
    loading(file),
    loading(elsewhere),
  );
  const { name, anyTouch, pinnedStep } = people(renamed)[0];
  assert.deepEqual([name, anyTouch, pinnedStep], ["Mimi", true, 4]);
});

test("a thing that was moved on one tablet moves on the other, and a file holds no token", async () => {
  const { home, mia } = siblings();
  const place = (x) => (now) => placeThing(now, `${mia}.aa`, { thing: "cow", x, y: 0.5 });
  const one = after(home, finishing(table("aa", [seatOf(named(home, "Mia")), ROBOT])), place(0.1));
  const other = after(newDevice(), loading(await fileOf(one)));
  const moved = await fileOf(after(one, place(0.8)));
  assert.deepEqual(
    thingsOf(after(other, loading(moved)), mia).map(({ x }) => x),
    [0.8],
  );
  assert.ok(!JSON.stringify(moved).includes("secret"));
});

test("a child who is there twice can be joined, and stays one on both tablets", async () => {
  const earn = (id) => (now) =>
    finishing(table(id, [seatOf(people(now)[0]), ROBOT], { grown: { skill: 0.5, games: id.length } }))(now);
  const old = after(knowing("Mia"), earn("aaa"));
  const file = await fileOf(old);
  const twice = after(knowing(""), earn("bb"), loading(file));
  assert.deepEqual(
    people(twice).map(({ picture }) => picture),
    ["tractor", "tractor"],
  );
  const [first, second] = people(twice).map(({ id }) => id);
  const joined = after(twice, (now) => joinPeople(now, second, first), loading(file));
  const reversed = after(twice, (now) => joinPeople(now, first, second), loading(await fileOf(joined)));
  for (const home of [joined, reversed, after(old, loading(await fileOf(joined)))]) {
    const [{ id, name, picture }, other] = people(home);
    assert.deepEqual(
      [name, picture, other, thingsOf(home, id).length, skillFor(home, [id], "classic").games],
      ["Mia", "tractor", undefined, 2, 3],
    );
  }
  assert.ok(!JSON.stringify(await fileOf(after(joined, (now) => forgetPerson(now, first, [])))).includes("Mia"));
});

test("a file brings back a child who was removed", async () => {
  const { home, mia, tom } = siblings();
  const back = after(home, (now) => forgetPerson(now, tom, []), loading(await fileOf(home)));
  assert.deepEqual(who(after(back, ...hopping(mia, tom))), ["Tom", "strong"]);
});

test("a damaged record or fact costs only itself", () => {
  const { home, mia, tom } = siblings();
  const damaged = home
    .withRows([{ key: `person/${tom}`, text: '{"na' }])
    .set(`person/${mia}`, { headStartMs: "7" })
    .set("settings", { riders: [null] });
  assert.deepEqual(
    people(damaged).map(({ picture, name, headStartMs }) => [picture, name, headStartMs]),
    [
      ["apple", "", 0],
      ["tractor", "Mia", 0],
    ],
  );
  assert.equal(lineUp(damaged).length, 2);
});

test("two devices' visitors are both there after a file is loaded", async () => {
  const [one, other] = [1, 2].map(() => after(newDevice(), (now) => addVisitor(now, "visitor")));
  assert.equal(visitors(after(one, loading(await fileOf(other)))).length, 2);
});

test("a fact with an impossible date wins nothing, and still fills a gap", async () => {
  const { home, mia } = siblings();
  const ahead = home.at({ ...home.moment, now: home.moment.now + 365 * 86_400_000 });
  const file = await fileOf(
    setSettings(changePerson(ahead, mia, { name: "Wrong", anyTouch: true }), { minutesADay: 0 }),
  );
  const here = after(
    home,
    (now) => setSettings(changePerson(now, mia, { name: "Mimi" }), { minutesADay: 20 }),
    loading(file),
  );
  assert.deepEqual(
    [people(here)[0].name, people(here)[0].anyTouch, settingOf(here, "minutesADay")],
    ["Mimi", true, 20],
  );
});

test("an unknown robot and a name that no table takes are left out of a file", async () => {
  const { home, mia } = siblings();
  const bad = after(home, adding({ picture: "cog", kind: "robot", bot: "terminator" }), (now) =>
    setSettings(changePerson(now, mia, { name: "Mi\ta" }), { riders: [mia, now.keys("person/cog")[0].slice(7)] }),
  );
  assert.deepEqual(who(after(home, loading(await fileOf(bad)))), ["Mia", "gentle"]);
});
