// The controls of the grown-ups' room. Each has a picture, and always shows what is saved.

import { art, el, fill, set, textButton } from "../core/dom.js";
import { openNotice, whenAnswered } from "../parts/notice.js";
import { onChange } from "../saved/home.js";
import { language, words } from "../speech/words.js";

/** @import { Content } from "../core/dom.js" */

/** @param {string} title @param {Content[]} children */
export const section = (title, ...children) => el("section", {}, el("h3", {}, title), ...children);

/** Settings side by side, as far as there is room. @param {Content[]} children */
export const cards = (...children) => el("div", "settings", ...children);

/** @param {Content[]} children */
export const buttons = (...children) => el("div", "buttons", ...children);

/** A picture with a few sentences, and perhaps buttons. @param {Content} picture @param {Content[]} children */
export const note = (picture, ...children) => el("div", "setting note", shows(picture), el("div", {}, ...children));

/** @param {Content[]} pictures */
const shows = (...pictures) => el("span", { class: "shows", "aria-hidden": "true" }, ...pictures);

/** @param {string} picture @param {HTMLElement} button */
export function withPicture(picture, button) {
  button.prepend(art(picture));
  return button;
}

/** Draws now, and at each change of the household for as long as the element is on the page. @param {Element} element @param {() => void} draw */
export function keepDrawn(element, draw) {
  const stop = onChange(() => (element.isConnected ? draw() : stop()));
  draw();
}

/** Fills an element anew, and gives the focus to the control that takes the focused one's place. @param {Element} element @param {Content[]} children */
export function fillKeepingFocus(element, ...children) {
  const controls = () => [...element.querySelectorAll("a, button, input, select")];
  const focused = controls().findIndex((control) => control.matches(":focus"));
  fill(element, ...children);
  const next = focused < 0 ? undefined : (controls()[focused] ?? controls().at(-1));
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** A part of a page that is built anew whenever what `read` returns has changed. @template T @param {() => T} read @param {(value: T) => Content | Content[]} build */
export function live(read, build) {
  const holder = el("div", "live");
  /** @type {string | undefined | null} */
  let shown = null;
  keepDrawn(holder, () => {
    const value = read();
    if (JSON.stringify(value) === shown) return;
    shown = JSON.stringify(value);
    fillKeepingFocus(holder, ...[build(value)].flat());
  });
  return holder;
}

/**
 * Joins a control to what is saved. While its own change is under way it is left alone, and if that fails it goes back.
 * @param {HTMLElement} control @param {() => void} draw @param {() => unknown} write
 */
function bind(control, draw, write) {
  let writing = 0;
  control.addEventListener("change", async () => {
    writing++;
    await write();
    if (--writing === 0) draw();
  });
  keepDrawn(control, () => writing || draw());
  return control;
}

/**
 * A switch. With one picture, that fades while it is off.
 * @param {string} label @param {[on: Element, off?: Element]} pictures @param {() => boolean} read @param {(on: boolean) => unknown} write
 */
export function toggle(label, [on, off], read, write) {
  const input = el("input", { type: "checkbox" });
  const picture = off ? shows(el("span", "if-on", on), el("span", "if-off", off)) : shows(el("span", "fades", on));
  const draw = () => Object.assign(input, { checked: read() });
  return bind(el("label", "setting", input, picture, el("span", {}, label)), draw, () => write(input.checked));
}

let groups = 0;

/**
 * One of several pictures, as radio buttons.
 * @template T @param {string} label @param {{ value: T, text: string, picture: Content, more?: string }[]} options
 * @param {() => T | undefined} read @param {(value: T) => unknown} write
 */
export function picks(label, options, read, write, className = "") {
  const name = `picks-${++groups}`;
  const all = options.map((option) => ({ ...option, input: el("input", { type: "radio", name }) }));
  const tiles = all.map(({ input, picture, text, more }) =>
    el("label", "pick", input, el("span", {}, shows(picture), el("b", {}, text), more && el("small", {}, more))),
  );
  const attributes = { class: `picks ${className}`, role: "radiogroup", "aria-label": label };
  function draw() {
    for (const { input, value } of all) input.checked = value === read();
  }
  function writeChosen() {
    const chosen = all.find(({ input }) => input.checked);
    return chosen && write(chosen.value);
  }
  return section(label, bind(el("div", attributes, ...tiles), draw, writeChosen));
}

/**
 * A length of time. Its picture can show it by `--share`, which runs from 0 to 1.
 * @param {string} label @param {Content} picture @param {number[]} options ms @param {() => number} read @param {(ms: number) => unknown} write
 */
export function duration(label, picture, options, read, write) {
  const all = [...new Set([...options, read()])].sort((a, b) => a - b);
  const items = all.map((ms) => el("option", { value: ms }, `${(ms / 1000).toLocaleString(language())} s`));
  const select = el("select", {}, ...items);
  const element = el("label", "setting", shows(picture), el("span", {}, label), select);
  function draw() {
    select.value = String(read());
    element.style.setProperty("--share", String(read() / Math.max(...all)));
  }
  return bind(element, draw, () => write(Number(select.value)));
}

/**
 * A button that acts only on its second press in a row. It keeps its size meanwhile, so that no other slides under the finger.
 * @param {string} picture
 * @param {string} text
 * @param {() => void} action
 */
export function confirmed(picture, text, action) {
  function press() {
    if (button.hasAttribute("data-asked")) return action();
    Object.assign(button.style, { minWidth: `${button.offsetWidth}px`, minHeight: `${button.offsetHeight}px` });
    show(true);
    // Safari gives a pressed button no focus by itself.
    button.focus();
  }
  /** @param {boolean} isAsked */
  function show(isAsked) {
    fill(button, art(picture), isAsked ? words().sure : text);
    set(button, { "data-asked": isAsked });
  }
  const button = withPicture(picture, textButton(text, press, "final"));
  button.addEventListener("blur", () => show(false));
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
