import assert from "node:assert/strict";
import { register } from "node:module";
import { test } from "node:test";

import { plain, sayableName } from "../../src/barnful/web/speech/brought/spelling.js";
import { withSpokenNames } from "../../src/barnful/web/speech/names.js";

register("./listener.js", import.meta.url);
globalThis.navigator ??= { languages: [] };
const { choiceName, nameOf, shortNames, words } = await import("../../src/barnful/web/speech/words.js");

const turnOf = (name, picture = "star") => words().yourTurn(nameOf({ name, named: true, picture }), 0);
const withoutNames = (text) => withSpokenNames(text, words(), () => "");

test("the brought voice gets a name that it can say, or else her picture's", () => {
  const said = { Маша: "Star", "🦄": "Star", さくら: "Star", "Li 李": "Star", "?*": "Star", Łucja: "Lucja" };
  Object.assign(said, { MIA: "Mia", "ANNA-LENA": "Anna-Lena", Şükrü: "Sükrü", Zoë: "Zoë", Nguyễn: "Nguyen" });
  for (const [name, spoken] of Object.entries(said))
    assert.equal(plain(withSpokenNames(turnOf(name), words(), sayableName)), `Your turn, ${spoken}!`);
});

test("a name can give the brought voice no command, and no full stop makes it an abbreviation", () => {
  assert.equal(plain('Los, <pitch level="50">Zoë 🦄! It’s Max. 2.5'), "Los, pitch level 50 Zoë ! It's Max . 2.5");
});

test("a name gives way to its picture wherever it stands, at a table or away from one", () => {
  const [mia, miaLou] = [
    choiceName({ name: "Mia", picture: "boat" }),
    choiceName({ name: "Mia Lou", picture: "kite" }),
  ];
  assert.equal(
    withoutNames(`${mia}, ${miaLou} and Miami. It is ${mia}'s turn.`),
    "Boat, Kite and Miami. It is Boat's turn.",
  );
  assert.equal(withoutNames(turnOf("Mia", "apple")), "Your turn, Apple!");
});

test("a name that is a number or one of the game's words changes no other sentence", () => {
  for (const name of ["2", "mouse", "The", " "]) turnOf(name);
  assert.equal(withoutNames("The mouse gets 2 cards."), "The mouse gets 2 cards.");
});

test("names that begin alike keep as much of their beginning as there is room for, and their difference", () => {
  const short = (names, room) =>
    shortNames(
      names.map((name) => ({ name, named: true })),
      room,
    );
  const twins = ["Maximilian", "Maximiliane", "Tom"];
  assert.deepEqual(short(twins, 10), twins);
  assert.deepEqual(short(twins, 7), ["Maxi…ian", "Maxi…ane", "Tom"]);
  assert.deepEqual(short(["Grandma Rosemarie", "Grandpa Wolfgang"], 4), ["Rosemarie", "Wolfgang"]);
  const alike = ["Maximilian", "Maximiliane", "Maximiliano", "Anna-Lena", "Anna-Lisa"];
  for (let room = 4; room < 12; room++) {
    const seen = short(alike, room).map((name) => name.slice(0, name.length > room + 1 ? room : undefined));
    assert.equal(new Set(seen).size, alike.length, `${seen}`);
  }
});
