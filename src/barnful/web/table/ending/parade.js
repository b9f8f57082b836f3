// The parade: the paddocks move to their lanes, and the animals come out and are counted, one card on each beat.

import { sound } from "../../speech/sounds.js";
import { speak, tell } from "../../speech/voice.js";
import { words } from "../../speech/words.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Lane } from "./lane.js" */

const BEAT_MS = 620;
/** Lines of up to so many cards are counted aloud. Longer ones take no more time, and so go too fast for that. */
const COUNTED_ALOUD = 10;
const TROT_EVERY_MS = 1200;

/**
 * @param {Timeline} timeline
 * @param {Lane[]} lanes
 */
export async function parade(timeline, lanes) {
  const longest = Math.max(0, ...lanes.map(({ line }) => line.size));
  if (!longest) return;
  const beat = BEAT_MS * Math.min(1, COUNTED_ALOUD / longest);
  tell(words().counting, true);
  await Promise.all(lanes.map((lane) => lane.gather(timeline)));
  const marches = lanes.map((lane) => lane.march(timeline, beat));
  const firstOut = lanes[0]?.line.outMs(beat) ?? 0;
  // Every beat is timed from the start, so that the numbers keep up with the animals on a slow device.
  const beats = Array.from({ length: longest }, async (_, at) => {
    await timeline.wait(firstOut + at * beat);
    for (const lane of lanes) lane.count(at + 1);
    if (longest <= COUNTED_ALOUD) speak(String(at + 1));
    if (at % Math.ceil(TROT_EVERY_MS / beat) === 0) sound("trot");
  });
  await Promise.all([...marches, ...beats]);
  await timeline.wait(BEAT_MS);
}
