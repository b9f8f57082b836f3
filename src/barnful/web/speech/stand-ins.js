// Why another robot plays for a programmer's own.

import { language } from "./words.js";

/** @import { SeatView } from "../protocol.js" */

const WORDS = {
  en: {
    absent: "is not here",
    failed: "has crashed",
    illegal: "has broken the rules",
    slow: "does not answer",
    instead: "Another robot plays in its place.",
  },
  de: {
    absent: "ist nicht da",
    failed: "ist abgestürzt",
    illegal: "hat gegen die Regeln verstoßen",
    slow: "antwortet nicht",
    instead: "Ein anderer Roboter springt ein.",
  },
};

/** @param {SeatView} seat */
export function standInWords({ bot, stand_in }) {
  const words = WORDS[language() === "de" ? "de" : "en"];
  return `${bot} ${words[stand_in ?? "absent"]}. ${words.instead}`;
}
