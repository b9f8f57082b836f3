// Spells a text so that Pico reads it as it is meant.

/** Pico knows the letters of Latin-1, and drops others. These have no accent that could be taken off. */
const STAND_INS = new Map(
  Object.entries({ Ł: "L", ł: "l", Đ: "D", đ: "d", Ħ: "H", ħ: "h", ı: "i", Œ: "Oe", œ: "oe", ẞ: "SS" }),
);
const UNKNOWN_LETTER = /(?![a-zA-ZÀ-ÿŠšŽž])\p{L}/gu;

/** @param {string} text */
const inKnownLetters = (text) =>
  text
    .normalize("NFC")
    .replace(UNKNOWN_LETTER, (letter) => STAND_INS.get(letter) ?? letter.normalize("NFD"))
    .replace(/\p{M}/gu, "");

/**
 * Spells a name for Pico, or returns "" if Pico cannot say it. Capitals are lowered, since it would spell them out.
 * @param {string} name
 */
export function sayableName(name) {
  const letters = inKnownLetters(name);
  if (!/\p{L}/u.test(letters) || letters.match(UNKNOWN_LETTER)) return "";
  return letters.replace(/(\p{L})(\p{L}+)/gu, (_, first, rest) => first + rest.toLowerCase());
}

/**
 * Keeps only letters, digits and plain punctuation, since Pico takes what stands in angle brackets for a command. A
 * full stop is set apart, or in German "Max." would be "Maximum" and "Stall 3." an ordinal.
 * @param {string} text
 */
export const plain = (text) =>
  inKnownLetters(text)
    .replaceAll("’", "'")
    .replace(/\.(?=\s|$)/g, " .")
    .replace(/[^\p{Script=Latin}\d.,:;!?'%-]+/gu, " ")
    .trim();
