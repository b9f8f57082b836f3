// Lets a figure be the one who speaks: her mouth moves with the voice, or with the caption where no voice is heard.

import { isAnyVoiceSpeaking, speakingWatchers } from "../speech/audio/output.js";
import { caption } from "../speech/voice.js";
import { clock } from "../stage/clock.js";

/** A caption without a voice is mouthed for so long. */
const MOUTHING_MS = 900;

/**
 * Moves a figure's mouth with all that is said, until the signal aborts.
 * @param {Pick<import("../stage/actor.js").Actor, "speak">} actor
 * @param {AbortSignal} signal
 */
export function speakWith(actor, signal) {
  if (signal.aborted) return;
  let callOff = () => {};
  function followVoice() {
    callOff();
    actor.speak(isAnyVoiceSpeaking());
  }
  const captions = new MutationObserver(() => {
    followVoice();
    if (isAnyVoiceSpeaking() || !caption.textContent) return;
    actor.speak(true);
    callOff = clock.after(MOUTHING_MS, followVoice);
  });
  captions.observe(caption, { childList: true });
  speakingWatchers.add(followVoice);
  signal.addEventListener("abort", () => {
    captions.disconnect();
    speakingWatchers.delete(followVoice);
    callOff();
    actor.speak(false);
  });
  followVoice();
}
