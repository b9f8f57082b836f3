// The page "This device": language, voice, sounds, music and the PIN.

import { backend } from "../backend/backend.js";
import { art, el, textButton } from "../core/dom.js";
import { pinOf, setPin } from "../household/pin.js";
import { rebuild } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { home } from "../saved/home.js";
import { language, words } from "../speech/words.js";
import { buttons, cards, live, note, picks, section } from "./form.js";
import { option, saveSettings } from "./options.js";
import { choosePin } from "./pin.js";
import { comeBackTo } from "./room.js";
import { voiceNote } from "./voice-note.js";

const LANGUAGES = [
  { value: "de", text: "Deutsch", greeting: "Hallo!" },
  { value: "en", text: "English", greeting: "Hello!" },
];

export const focusLanguage = () =>
  /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] .languages :checked"))?.focus();

/** @param {() => void} reopen opens the room again, since a new language builds the screen anew */
export function devicePage(reopen) {
  /** @param {string} chosen */
  async function switchTo(chosen) {
    if (!(await saveSettings({ language: chosen }))) return;
    comeBackTo("device");
    rebuild();
    reopen();
    focusLanguage();
  }
  const options = LANGUAGES.map((each) => ({
    ...each,
    picture: el("span", "greeting", art("owl"), el("span", {}, each.greeting)),
  }));
  const { device } = backend;
  return [
    picks(words().language, options, () => /** @type {string} */ (language()), switchTo, "languages"),
    cards(option("voice"), option("sounds"), option("music"), option("ownVoice")),
    voiceNote(),
    section(
      words().pin,
      live(() => Boolean(pinOf(home())), pinNote),
    ),
    el("p", "small", words().about, " ", device && words().needsServer),
    device && el("a", { class: "small", href: device.licences, target: "_blank" }, words().licences),
  ];
}

/** @param {boolean} isSet */
const pinNote = (isSet) =>
  note(
    art("lock"),
    el("p", {}, isSet ? words().withPin : words().withoutPin),
    buttons(
      textButton(isSet ? words().changePin : words().setPin, choosePin),
      isSet && textButton(words().removePin, () => save((now) => setPin(now, null))),
    ),
  );
