// The logic behind the grown-ups' room: levels of help, and the PIN.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS, levelOf, setHelp, suggestedHelp } from "../../src/barnful/web/household/help.js";
import { travelling } from "../../src/barnful/web/household/merging.js";
import { changePerson } from "../../src/barnful/web/household/people.js";
import { forgiveGuesses, noteWrongAnswer, pinOf, secondsToWait, setPin } from "../../src/barnful/web/household/pin.js";
import { DEVICE } from "../../src/barnful/web/household/settings.js";
import { noteSkill } from "../../src/barnful/web/household/skills.js";
import { after, knowing, named } from "./households.js";

const mia = (home) => named(home, "Mia");
const helped = (level) => (home) => setHelp(home, mia(home).id, level);
const changed = (values) => (home) => changePerson(home, mia(home).id, values);
const grown = (skill, games) => (home) => noteSkill(home, [mia(home).id], "classic", { skill, games });

function suggestion(...changes) {
  const home = after(knowing("Mia"), ...changes);
  return suggestedHelp(home, mia(home));
}

test("a new child has the middle level, and each level can be set without touching her aid for a race", () => {
  const home = after(knowing("Mia"), changed({ whileLooking: true }));
  assert.equal(levelOf(mia(home)), "lit");
  for (const level of LEVELS) {
    const hers = mia(after(home, helped(level)));
    assert.deepEqual([levelOf(hers), hers.whileLooking], [level, true]);
  }
});

test("less help is suggested only after enough games against a robot that has had to become good", () => {
  assert.equal(suggestion(), undefined);
  assert.equal(suggestion(grown(0.9, 11)), undefined);
  assert.equal(suggestion(grown(0.7, 50)), undefined);
  assert.equal(suggestion(grown(0.75, 12)), "plain");
  assert.equal(suggestion(helped("sparkling"), grown(0.5, 5)), "lit");
});

test("she plays five games at a new level before the next is suggested", () => {
  assert.equal(suggestion(grown(0.9, 20), helped("lit"), grown(0.9, 24)), undefined);
  assert.equal(suggestion(grown(0.9, 20), helped("lit"), grown(0.9, 25)), "plain");
});

test("nothing is suggested for plain cards, for a mixture of aids, or to a grown-up", () => {
  for (const change of [helped("plain"), changed({ lights: false }), changed({ kind: "grown-up" })])
    assert.equal(suggestion(change, grown(1, 50)), undefined);
});

test("the PIN does not travel, and a damaged one locks nobody out", () => {
  const home = after(knowing("Mia"), (now) => setPin(now, "0420"));
  assert.equal(pinOf(home), "0420");
  assert.ok(!JSON.stringify(travelling(home)).includes('"0420"'));
  for (const pin of [420, "042", "abcd", null]) assert.equal(pinOf(home.set(DEVICE, { pin })), undefined);
});

test("wrong guesses bring ever longer waits, up to five minutes, until the right one", () => {
  let home = knowing("Mia");
  const waits = Array.from({ length: 7 }, () => {
    home = after(home, (now) => noteWrongAnswer(now, "pin"));
    return secondsToWait(home, "pin", home.moment.now);
  });
  const { now } = home.moment;
  assert.deepEqual(waits, [0, 0, 30, 60, 120, 300, 300]);
  assert.equal(secondsToWait(home, "pin", now + 299_500), 1);
  assert.equal(secondsToWait(home, "sum", now), 0);
  assert.equal(secondsToWait(home, "pin", now - 86_400_000), 0, "a clock that was set back");
  assert.equal(secondsToWait(forgiveGuesses(home), "pin", now), 0);
});
