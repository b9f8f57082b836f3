// What the words of both languages are built with.

/** @typedef {(a: string) => string} OfText */
/** @typedef {(a: number) => string} OfNumber */
/** @typedef {(a: string, b: number) => string} OfTextAndNumber */

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** One of a frequent line's forms. They take turns, so that none is heard twice in a row. @param {number} turn @param {string[]} forms */
export const inTurn = (turn, ...forms) => forms[turn % forms.length] ?? "";

/** The word for the third that a share lies in. @param {number} share from 0 to 1 @param {string[]} thirds */
export const third = (share, thirds) => thirds[Math.min(2, Math.floor(share * 3))];
