// The controls of the adults' sheets.

import { art, el, textButton } from "../core/dom.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { language, words } from "../speech/words.js";

/** @import { Content } from "../core/dom.js" */

/** @param {string} title @param {Content[]} children */
export const section = (title, ...children) => el("section", {}, el("h2", {}, title), ...children);

/** @param {string} picture @param {HTMLElement} button */
export function withPicture(picture, button) {
  button.prepend(art(picture));
  return button;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function toggle(label, checked, onChange) {
  const input = el("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return el("label", "setting", label, input);
}

/**
 * @param {string} label @param {[value: string, text: string][]} options @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function choice(label, options, chosen, onChange) {
  const items = options.map(([value, text]) => el("option", { value, selected: value === chosen }, text));
  const select = el("select", {}, ...items);
  select.addEventListener("change", () => onChange(select.value));
  return el("label", "setting", label, select);
}

/** @param {string} label @param {number[]} options ms @param {number} chosen @param {(ms: number) => void} onChange */
export function duration(label, options, chosen, onChange) {
  const all = [...new Set([...options, chosen])].sort((a, b) => a - b);
  /** @type {[string, string][]} */
  const texts = all.map((ms) => [String(ms), `${(ms / 1000).toLocaleString(language())} s`]);
  return choice(label, texts, String(chosen), (value) => onChange(Number(value)));
}

/** A button that acts only on its second press. @param {string} text @param {() => void} action */
export function confirmed(text, action) {
  let asked = false;
  const ask = () => {
    asked = true;
    button.textContent = words().sure;
  };
  const button = textButton(text, () => (asked ? action() : ask()), "danger");
  button.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), true);
  return button;
}

/** A button that asks for a file. @param {string} text @param {(file: File) => void} onFile */
export function upload(text, onFile) {
  const input = el("input", { type: "file" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = "";
  });
  return el("label", "plain upload", text, input);
}

const DOWNLOAD_WITHIN_MS = 60_000;

/** @param {File} file */
function offerDownload(file) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_WITHIN_MS);
}

/** On an iPad's home screen a download may do nothing, or open a preview with no way back. There the file is shared. @param {File} file */
function handOut(file) {
  const files = [file];
  if (!("standalone" in navigator && navigator.standalone && navigator.canShare?.({ files })))
    return offerDownload(file);
  navigator.share({ files }).catch((error) => {
    if (error.name === "AbortError") return;
    if (error.name !== "NotAllowedError") return offerDownload(file);
    // Sharing has to follow a tap closely, and making the file may have taken too long.
    const notice = openNotice(
      "check",
      words().fileIsReady,
      textButton(words().keepFile, () => {
        notice.close();
        handOut(file);
      }),
    );
  });
}

/** A link to a file that is made when it is asked for. @param {string} text @param {() => Promise<File>} make */
export function download(text, make) {
  const link = el("a", { class: "plain", href: "#" }, text);
  link.addEventListener("click", (event) => {
    event.preventDefault();
    whenAnswered(make(), handOut);
  });
  return link;
}
