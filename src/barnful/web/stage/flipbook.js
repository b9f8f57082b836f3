// A walk that is drawn once, for all extras of a kind. Turning its pages only shifts a bitmap, whereas each moving limb
// of a rig makes the browser paint again.

import { el } from "../core/dom.js";
import { planWalk, QUICKEST_CYCLE_MS } from "./gait.js";
import { GAITS } from "./moves.js";
import { Rig, sharedPaints } from "./rig.js";

const PAGES = 10;
/** A page, in hundredths of the figure. It has room for ears and leaps. stage.css has the same measures. */
const PAGE = { x: -30, y: -45, w: 160, h: 150 };
/** The bitmap's pixels for each of those hundredths. */
const SHARPNESS = 1.2;
const SHEET = { width: PAGES * PAGE.w * SHARPNESS, height: PAGE.h * SHARPNESS };

/** @type {Map<Rig, Map<number, Promise<string>>>} Their addresses, by kind, and then by stride. */
const sheets = new Map();

/**
 * The moments of one stride, while something else moves the walker at an even pace.
 * @param {Rig} model
 * @param {number} stride in hundredths of the figure
 */
function momentsOf(model, stride) {
  const stepAt = planWalk({ ...GAITS[model.gait], stride }, { x: stride * model.way, y: 0 }, Infinity, model.reach);
  return Array.from({ length: PAGES }, (_, page) => {
    const step = stepAt(page / PAGES);
    return { ...step, ahead: (step.progress - page / PAGES) * stride };
  });
}

/**
 * Draws the pages side by side, and returns the bitmap's address. All walkers show that one image, since a canvas
 * for each would be copied to the compositor for each.
 * @param {Rig} model
 * @param {number} stride
 */
async function drawSheet(model, stride) {
  const [rig, writer] = [new Rig(model.picture), new XMLSerializer()];
  const moods = [{ feeling: "content", stance: "", weight: 1 }];
  const pages = momentsOf(model, stride).map(({ channels, feet, isStriding = false }, page) => {
    rig.show({ channels, moods, feet, isStriding, gaze: { x: 0, y: 0 }, looksBack: false });
    const place = { x: page * PAGE.w - PAGE.x, y: -PAGE.y, width: 100, height: 100, overflow: "visible" };
    for (const [name, value] of Object.entries(place)) rig.element.setAttribute(name, String(value));
    return writer.serializeToString(rig.element);
  });
  const size = `width="${SHEET.width}" height="${SHEET.height}" viewBox="0 0 ${PAGES * PAGE.w} ${PAGE.h}"`;
  const parts = [`<svg xmlns="http://www.w3.org/2000/svg" ${size}>`, writer.serializeToString(sharedPaints), ...pages];
  const image = el("img", { src: URL.createObjectURL(new Blob([...parts, "</svg>"], { type: "image/svg+xml" })) });
  await image.decode();
  const sheet = el("canvas", SHEET);
  sheet.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  /** @type {Blob | null} */
  const bitmap = await new Promise((resolve) => sheet.toBlob(resolve));
  return URL.createObjectURL(bitmap ?? new Blob());
}

/**
 * @param {Rig} model
 * @param {number} stride
 */
function sheetOf(model, stride) {
  const ofKind = sheets.get(model) ?? new Map();
  sheets.set(model, ofKind);
  if (!ofKind.has(stride)) ofKind.set(stride, drawSheet(model, stride));
  return /** @type {Promise<string>} */ (ofKind.get(stride));
}

export class Flipbook {
  #pages = el("img", { alt: "" });
  element = el("span", "flipbook", this.#pages);
  #isDrawn = false;
  #page = -1;
  #stride;
  #moments;
  #way;

  /**
   * @param {Rig} model
   * @param {number} speed in the figure's widths a second
   */
  constructor(model, speed) {
    const usual = GAITS[model.gait].stride;
    // A hurried walker's stride is doubled until the eye can follow her legs, so that few sheets are ever drawn.
    this.#stride = usual * 2 ** Math.max(0, Math.round(Math.log2((speed * QUICKEST_CYCLE_MS) / 10 / usual)));
    this.#moments = momentsOf(model, this.#stride);
    this.#way = model.way;
    this.#pages.addEventListener("load", () => {
      this.#isDrawn = true;
    });
    sheetOf(model, this.#stride).then((address) => {
      this.#pages.src = address;
    });
  }

  /**
   * Shows the walker as she is after so many of her widths. Returns whether the pages are there to be shown.
   * @param {number} widths
   */
  turnTo(widths) {
    const page = Math.floor((((widths * 100) / this.#stride) % 1) * PAGES);
    if (page === this.#page) return this.#isDrawn;
    this.#page = page;
    this.#pages.style.transform = `translateX(${(-100 * page) / PAGES}%)`;
    // Whoever hops stays behind while her feet are down, and catches up in the air.
    this.element.style.transform = `translateX(${(this.#way * (this.#moments[page]?.ahead ?? 0) * 100) / PAGE.w}%)`;
    return this.#isDrawn;
  }
}
