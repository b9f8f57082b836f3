// Tells an adult which voice speaks, and lets her hear it.

import { backend } from "../backend/backend.js";
import { art, el, textButton } from "../core/dom.js";
import { setting } from "../saved/home.js";
import { mayBeRemote } from "../speech/ranking.js";
import { speaker, speakerWatchers } from "../speech/speaker.js";
import { speak } from "../speech/voice.js";
import { words } from "../speech/words.js";
import { buttons, fillKeepingFocus, note, withPicture } from "./form.js";

/** @import { Speaker } from "../speech/speaker.js" */

/** @param {Speaker} now */
function sentencesFor(now) {
  const { speakers } = words();
  const lacking = backend.device ? speakers.notLoaded : speakers.notFetched;
  if (now.kind === "none") return [speakers.none, speakers.install, lacking];
  if (!("voice" in now)) return [speakers[now.kind]];
  return [
    speakers.device(now.voice.name),
    ...(mayBeRemote(now.voice) ? [speakers.mayBeRemote] : []),
    ...(now.kind === "robotic" ? [speakers.robotic, speakers.install] : []),
    ...(now.kind === "robotic" || setting("ownVoice") ? [lacking] : []),
  ];
}

export function voiceNote() {
  const holder = el("div", "live");
  let shown = "";
  function draw() {
    const now = speaker();
    const text = sentencesFor(now).join(" ");
    if (text === shown) return;
    shown = text;
    const hear = withPicture(
      "speaker",
      textButton(words().hearVoice, () => speak(words().voiceSample)),
    );
    const speaks = "voice" in now || now.kind === "brought";
    fillKeepingFocus(holder, note(art("owl"), el("p", {}, text), speaks && buttons(hear)));
  }
  const watcher = () => (holder.isConnected ? draw() : speakerWatchers.delete(watcher));
  speakerWatchers.add(watcher);
  draw();
  return holder;
}
