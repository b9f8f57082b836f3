// Pictures that must be there at once: in the middle of a scene, or when the server is gone.

import { art } from "./dom.js";

const NEEDED_AT_ONCE = `offline away cross check call warning grab bin sparkle heart crown again door rainbow
  hills shelter umbrella bunting balloon gift zzz curtain barrier thought`.split(/\s+/);

/** @type {HTMLImageElement[]} A browser keeps a picture ready only while an element holds it. */
const kept = [];

export function preloadArt() {
  kept.push(...NEEDED_AT_ONCE.map((name) => art(name)));
}
