// Ties everything that is heard to the page's life: its touches, its switches, and whether it shows.

import { onChange, setting } from "../saved/home.js";
import { closeOutput, openOutput, wakeOutput } from "./audio/output.js";
import { followMusic } from "./music.js";
import { followVoices, speaker, stopSpeaking, unlockVoice, watchVoices } from "./speaker.js";

let wasTouched = false;

const needsOutput = () => setting("sounds") || setting("music") || ["brought", "coming"].includes(speaker().kind);

function onTouch() {
  wasTouched = true;
  if (needsOutput()) wakeOutput();
  unlockVoice();
}

function onVisibility() {
  if (document.hidden) {
    stopSpeaking();
    closeOutput();
  } else if (wasTouched && needsOutput()) wakeOutput();
}

function onSettings() {
  followVoices();
  followMusic();
  if (!needsOutput()) closeOutput();
  else if (wasTouched) openOutput();
}

export function startHearing() {
  // Phones allow sound only from inside a gesture, and again after every screen lock. They differ in what counts.
  for (const gesture of ["pointerup", "touchend", "click", "keydown"]) addEventListener(gesture, onTouch, true);
  document.addEventListener("visibilitychange", onVisibility);
  onChange(onSettings);
  watchVoices();
}
