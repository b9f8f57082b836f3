// The puzzles' own words, which are loaded with them.

import { puzzles as de } from "../speech/de/puzzles.js";
import { puzzles as en } from "../speech/en/puzzles.js";
import { language } from "../speech/words.js";

export const puzzleWords = () => (language() === "de" ? de : en);
