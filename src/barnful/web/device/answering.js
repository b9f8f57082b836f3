// A worker's end of the calls that remote.js makes.

import { Refused } from "../core/refused.js";

/** Something that nobody has asked for. @param {object} news */
export const report = (news) => postMessage({ news });

/** After any error but a refusal, nothing here can be trusted, and the page starts another worker. @param {unknown} error */
export function giveUp(error) {
  console.error(error);
  postMessage({ crashed: true });
}

/** @param {Record<string, (...values: any[]) => unknown>} functions */
export function answerCalls(functions) {
  addEventListener("message", async ({ data: { number, name, values } }) => {
    try {
      postMessage({ number, result: name && (await functions[name]?.(...values)) });
    } catch (error) {
      if (error instanceof Refused) postMessage({ number, refused: error.code, details: error.details });
      else giveUp(error);
    }
  });
}
