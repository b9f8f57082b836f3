// Features that a floor lacks and that are used all the same, each with the reason why that does no harm.

/** @type {Record<string, string>} */
const ANYWHERE = {
  "api.AudioContext.AudioContext.options_latencyHint_parameter": "Where it is ignored, sound costs a little more.",
  "api.Element.touchend_event": "Only Safari on a Mac lacks it, and that has no touch screen.",
  "api.Element.wheel_event": "On an iPad a finger or the keys slide the farm as well.",
  "api.HTMLElement.focus.options_preventScroll_parameter": "The screens do not scroll.",
  "api.KeyboardEvent.code": "Where it is empty, `key` is used.",
  "api.KeyboardEvent.repeat": "It is wrong only while several keys are held.",
  "css.at-rules.media.forced-colors": "Safari forces no colours.",
  "css.properties.accent-color": "Only the contrast is not corrected, and ours is dark enough.",
  "css.properties.cursor": "A touch screen has no cursor.",
  "css.properties.forced-color-adjust": "Safari forces no colours. In an old Firefox the pictures still show.",
  "css.properties.outline": "Its corners are square.",
  "api.TouchEvent": "Only a browser that has touch events sends one.",
  "api.TouchEvent.targetTouches": "Only a browser that has touch events sends one.",
  "api.TouchEvent.touches": "Only a browser that has touch events sends one.",
  "api.TouchList.length": "Only a browser that has touch events sends one.",
  "css.properties.overscroll-behavior": "At the table, where a bounce would matter, `touch-action` stops it.",
};

/** By file: what is used only after a test that it is there. @type {Record<string, string[]>} */
const TESTED_FOR = {
  "web/adults/form.js": ["api.Navigator.canShare", "api.Navigator.share"],
  "web/adults/invite.js": ["api.Navigator.share"],
  "web/core/awake.js": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  "web/speech/speaker.js": ["api.SpeechSynthesis.voiceschanged_event"],
  // Where the worker fails to start, the device's own voices are left.
  "web/speech/brought/voice.js": ["api.Worker.Worker.options_type_parameter"],
};

/** An entry covers what is below it, such as a property's values. @param {string} feature @param {string} file */
export const isAllowed = (feature, file) =>
  [...Object.keys(ANYWHERE), ...(TESTED_FOR[file] ?? [])].some((entry) => `${feature}.`.startsWith(`${entry}.`));
