// Elements are only ever built from nodes, never from HTML text, so that a name stays text.

/** @import { Box } from "./geometry.js" */
/** @typedef {Node | string | false | null | undefined} Content */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string | Attributes} attributes or just the class @param {Content[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/** Sets attributes; `false` and `null` remove one. @param {Element} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {Element} element @param {Content[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child instanceof Node || typeof child === "string"));
}

/** @type {WeakMap<Element, unknown>} */
const filledFor = new WeakMap();

/** Fills an element anew, but only if `key` differs from last time. @param {Element} element @param {unknown} key @param {() => Content | Content[]} content */
export function refill(element, key, content) {
  if (filledFor.has(element) && filledFor.get(element) === key) return;
  filledFor.set(element, key);
  fill(element, ...[content()].flat());
}

/** Fills an element unless it has these children already, so that the focus stays. @param {Element} element @param {Element[]} wanted */
export function fillIfChanged(element, wanted) {
  if (wanted.length !== element.childElementCount || wanted.some((each, at) => each !== element.children[at]))
    fill(element, ...wanted);
}

/** @param {string} name */
export const artAddress = (name) => new URL(`../art/${name}.svg`, import.meta.url).pathname;

/**
 * Downloads a picture's source. It is empty if the picture cannot be had just now.
 * @param {string} name
 */
export const artSource = (name) =>
  fetch(artAddress(name))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");

/** One of our pictures. It has no text of its own: the element that holds it carries the label. @param {string} name */
export function art(name, className = "") {
  return el("img", { src: artAddress(name), alt: "", class: className || null, draggable: "false" });
}

/**
 * A button for a child: it answers to any finger, see touches.js.
 * @param {string} className @param {string} label @param {(event: Event) => void} onTap @param {Content[]} children
 */
export function toy(className, label, onTap, ...children) {
  const button = el("button", { type: "button", class: `toy ${className}`, "aria-label": label }, ...children);
  button.addEventListener("click", onTap);
  return button;
}

/** A button with words, for an adult. @param {string} text @param {() => void} onClick */
export function textButton(text, onClick, className = "") {
  const button = el("button", { type: "button", class: `plain ${className}` }, text);
  button.addEventListener("click", onClick);
  return button;
}

/** @param {HTMLElement} element @param {Box} box @param {number} [em] its font size, from which cards and medals take their size */
export function setBox(element, { x, y, w, h }, em) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
  if (em !== undefined) element.style.fontSize = `${em}px`;
}

/** @param {Element} element @returns {Box} */
export function boxOf(element) {
  const { x, y, width: w, height: h } = element.getBoundingClientRect();
  return { x, y, w, h };
}

/** @param {Element} element */
export function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** The part of a thing to point at: in a stall, the berth or the place that waits. @param {Element} element */
export const aimIn = (element) =>
  element.querySelector('[data-look="silhouettes"] .wanted, .free-place[data-due]') ??
  element.querySelector(".barn") ??
  element;

/** What the player sees in front: the last open dialog, or else the page. */
export const topLayer = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
