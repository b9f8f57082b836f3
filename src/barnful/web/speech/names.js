// Finds people's names in a sentence, so that each voice gets them in a form that it may have and can say.

/** @import { Picture } from "../protocol.js" */

/** @type {Map<string, Picture>} Every name that has been put into words, with the picture of its latest bearer. */
const pictures = new Map();
/** @type {WeakMap<object, Set<string>>} The single words of each language's texts. */
const vocabularies = new WeakMap();

/**
 * Remembers that this is a person's name, and returns it.
 * @param {string} name
 * @param {Picture} picture
 */
export function noteName(name, picture) {
  pictures.set(name.trim(), picture);
  return name;
}

/**
 * @param {unknown} texts a text, or an object that holds texts
 * @returns {string[]}
 */
function wordsIn(texts) {
  if (typeof texts === "string") return texts.match(/\p{L}+/gu) ?? [];
  return Object.values(texts ?? {}).flatMap(wordsIn);
}

/** @param {string} text */
const escaped = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/**
 * Replaces each name by its spoken form, or by the name of its bearer's picture if it has none. A number and a word
 * that the game says anyway are left, or a child called "Maus" would rename the mouse.
 * @param {string} text
 * @param {{ pictures: Record<Picture, string> }} words those of the text's language
 * @param {(name: string) => string} spokenForm
 */
export function withSpokenNames(text, words, spokenForm) {
  const vocabulary = vocabularies.get(words) ?? new Set(wordsIn(words));
  vocabularies.set(words, vocabulary);
  const names = [...pictures.keys()].filter((name) => /\D/.test(name) && !vocabulary.has(name));
  if (!names.length) return text;
  const longestFirst = names.sort((a, b) => b.length - a.length).map(escaped);
  const wholeName = new RegExp(`(^|[^\\p{L}\\p{N}])(${longestFirst.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  return text.replace(wholeName, (_, before, name) => {
    const picture = /** @type {Picture} */ (pictures.get(name));
    return before + (spokenForm(name) || words.pictures[picture]);
  });
}
