// The day's show: her young animal hops to the middle of the screen, does its new trick, and hops back.
// It takes no touch, so whatever lies below it can be used meanwhile.

import { el } from "../core/dom.js";
import { noteShown, youngOf } from "../household/young.js";
import { home } from "../saved/home.js";
import { tell } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { stuntOfDay, stuntsAfter } from "../stage/stunts.js";
import { save } from "./notice.js";

/** @import { Timeline } from "../stage/timeline.js" */
/** @import { YoungActor } from "./young.js" */

const HOP_MS = 600;
/** It waits so long for the sentence that announces it. */
const ANNOUNCED_MS = 1200;

/**
 * Plays the show if she has not seen today's. One that is cut short comes again.
 * @param {Timeline} on
 * @param {YoungActor} figure
 * @param {string} childId
 */
export async function showNewTrick(on, figure, childId) {
  const young = youngOf(home(), childId);
  if (!young?.hasShow) return;
  const stunt = stuntOfDay(young.days);
  const isNew = stuntsAfter(young.days).length === young.days;
  tell(words().young[isNew ? "learnt" : "shows"](young.name, words().young.stunts[stunt]), true);

  const [from, keptPlace] = [figure.spot, el("span")];
  const ring = on.stage(document.body, el("div", { class: "show-ring", "aria-hidden": "true" }));
  const goBack = () => {
    if (!ring.contains(figure.element)) return;
    figure.standAt(null);
    keptPlace.replaceWith(figure.element);
    ring.remove();
  };
  on.onEnd(goBack);
  figure.timeline.cancel();
  figure.element.replaceWith(keptPlace);
  ring.append(figure.element);
  figure.standAt(from);
  await figure.hopTo(null, { on, ms: HOP_MS });
  await on.wait(ANNOUNCED_MS);
  await figure.doStunt(stunt, on);
  save((now) => noteShown(now, childId));
  await figure.perform("bow", { on });
  await figure.hopTo(from, { on, ms: HOP_MS });
  goBack();
}
