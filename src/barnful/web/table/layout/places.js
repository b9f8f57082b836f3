// The players' places along the screen's edges, and how each is divided between figure, hand and paddock.

import { clamp, isTablet } from "../../core/geometry.js";

/** @import { Box } from "../../core/geometry.js" */
/** @typedef {"bottom" | "left" | "top" | "right"} Edge */
/**
 * @typedef {object} Company
 * @property {boolean[]} mine which seats play on this screen
 * @property {"paw" | "cards"} [holds] what a player has before her: the hand that she grabs with, or her cards
 * @property {boolean} [isLesson]
 * @property {boolean} [isShared] whether several people share one seat, and so learn to grab with a paw
 */
/**
 * A player's place. `paw` and `hand` are there if she holds that.
 * @typedef {Box & { edge: Edge, figure: Box, name: Box, paddock: Box, paw?: Box, hand?: Box }} Place
 */

/** @type {Record<number, Edge[]>} Clockwise, for people who sit all round a tablet. */
const ALL_ROUND = {
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "bottom", "left", "top", "right"],
};
/** The size of what a player holds, in figures. */
const HELD = { paw: { w: 1, h: 1 }, hand: { w: 1.1, h: 0.5 }, nothing: { w: 0, h: 0 } };
const LARGEST_FIGURE = { tablet: 100, phone: 60 };
/** How far a place reaches into a tablet, as a share of the way across it. A hand of cards needs more of the table. */
const DEPTH = { usual: 0.112, withHands: 0.095 };
/** Of a place's height, if figure and hand stand side by side above the paddock. */
const HEAD_SHARE = 0.58;
/** In figures: the length that a paddock keeps, however short the place is. */
const LEAST_PADDOCK = { inARow: 1.2, inAColumn: 0.9 };
/** In pixels. */
const NAME = { widest: 100, h: 16 };
/** A place is at most so many times as long as it is deep. */
const LONGEST = 6;
/** A place with a paw is so many times as long as one without. */
const WITH_PAW = 1.4;

/** @param {Edge} edge */
export const isSide = (edge) => edge === "left" || edge === "right";

/** @param {Company} company */
const peopleOf = ({ mine }) => mine.filter(Boolean).length;

/**
 * Tells whether a seat has a paw. Somebody who races alone on her screen simply taps the barn.
 * @param {Company} company
 * @param {number} seat
 */
const hasPaw = (company, seat) =>
  company.holds === "paw" && (peopleOf(company) > 1 || company.isShared) && Boolean(company.mine[seat]);

/**
 * Tells whether a seat's cards lie at its place. Those of somebody who is alone on her screen are always shown large.
 * @param {Company} company
 * @param {number} seat
 */
const hasSmallHand = (company, seat) => company.holds === "cards" && !(company.mine[seat] && peopleOf(company) === 1);

/**
 * The edge of each place, clockwise. Three people or more sit all round a tablet. Any other company keeps to the edges
 * that cost the barns least.
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @returns {Edge[]}
 */
export function edgesFor(w, h, company) {
  const [players, people] = [company.mine.length, peopleOf(company)];
  /** @type {(first: Edge, second: Edge, atSecond: number) => Edge[]} */
  const two = (first, second, atSecond) => company.mine.map((_, at) => (at < players - atSecond ? first : second));
  const half = Math.floor(players / 2);
  if (isTablet(w, h) && people > 2) return ALL_ROUND[players] ?? [];
  if (isTablet(w, h)) return w > h ? two("left", "right", half) : two("bottom", "top", 1);
  if (w > h && company.holds !== "cards") return two("left", "right", half);
  return two("bottom", "top", company.holds === "paw" && people > 1 ? half : 0);
}

/**
 * How far the places on an edge reach into the screen.
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @param {Edge} edge
 */
export function depthOf(w, h, company, edge) {
  const hasPaws = company.mine.some((_, seat) => hasPaw(company, seat));
  const isCheap = isSide(edge) === w > h;
  const share = company.holds === "cards" ? DEPTH.withHands : DEPTH.usual;
  if (isTablet(w, h)) return clamp(80, (isCheap ? Math.max(w, h) : Math.min(w, h)) * share, 190);
  if (!isCheap) return 44;
  if (w > h) return clamp(hasPaws ? 98 : 68, w * 0.125, 110);
  return hasPaws ? clamp(84, h * 0.12, 110) : clamp(64, h * (company.holds === "cards" ? 0.125 : 0.145), 130);
}

/**
 * The seat at each place. The ring is turned so that the people of this screen have as many edges as they can, and
 * one of them the first place.
 * @param {Edge[]} edges
 * @param {boolean[]} mine
 */
function ringOf(edges, mine) {
  const rings = mine.map((_, start) => mine.map((_, at) => (start + at) % mine.length));
  /** @param {number[]} ring */
  function merit(ring) {
    const people = edges.filter((_, at) => mine[ring[at] ?? 0]);
    const mostAtOneEdge = Math.max(0, ...people.map((edge) => people.filter((each) => each === edge).length));
    return Number(mine[ring[0] ?? 0]) - 2 * mostAtOneEdge;
  }
  return rings.reduce((best, ring) => (merit(ring) > merit(best) ? ring : best));
}

/**
 * Divides a place so that its figure is as large as it can be: in a row, in a column, or with figure and hand above
 * the paddock.
 * @param {Box} place
 * @param {{ w: number, h: number }} held
 * @param {number} largest
 */
function divide({ x, y, w, h }, held, largest) {
  /** @type {(size: number, left: number, top: number, shape?: { w: number, h: number }) => Box} */
  const box = (size, left, top, shape = HELD.paw) => ({
    x: x + left,
    y: y + top,
    w: size * shape.w,
    h: size * shape.h,
  });
  const row = Math.min(largest, h, w / (1 + LEAST_PADDOCK.inARow + held.w));
  const column = Math.min(largest, w / Math.max(1, held.w), h / (1 + LEAST_PADDOCK.inAColumn + held.h));
  const stack = Math.min(largest, w / (1 + held.w), h * HEAD_SHARE);
  const [besideRow, belowColumn, indent] = [row * (1 + held.w), column * (1 + held.h), (w - stack * (1 + held.w)) / 2];
  const ways = [
    {
      figure: box(row, 0, (h - row) / 2),
      held: box(row, row, (h - row * held.h) / 2, held),
      paddock: { x: x + besideRow, y, w: w - besideRow, h },
    },
    {
      figure: box(column, (w - column) / 2, 0),
      held: box(column, (w - column * held.w) / 2, column, held),
      paddock: { x, y: y + belowColumn, w, h: h - belowColumn },
    },
    {
      figure: box(stack, indent, 0),
      held: box(stack, indent + stack, (stack * (1 - held.h)) / 2, held),
      paddock: { x, y: y + stack, w, h: h - stack },
    },
  ];
  /** Of two ways with the same figure, the one with the larger paddock is better. @param {(typeof ways)[0]} way */
  const merit = ({ figure, paddock }) => figure.w + (paddock.w * paddock.h) / (w * h);
  return ways.reduce((best, way) => (merit(way) > merit(best) ? way : best));
}

/**
 * The room for a name, which is wider than the figure. It lies on the fence below her, or else at her feet.
 * @param {Box} place
 * @param {Box} figure
 * @param {Box} paddock
 */
function nameIn(place, figure, paddock) {
  const w = Math.min(place.w, NAME.widest);
  const x = clamp(place.x, figure.x + (figure.w - w) / 2, place.x + place.w - w);
  const isAbovePaddock = paddock.y > figure.y + figure.h / 2;
  return { x, y: isAbovePaddock ? paddock.y - NAME.h / 2 : place.y + place.h - NAME.h, w, h: NAME.h };
}

/**
 * The place of somebody who races from an edge of her own. Her paw lies halfway along it, where she sits, so that
 * nobody has further to reach than the others.
 * @param {number} w
 * @param {number} h
 * @param {Box} band
 * @param {Edge} edge
 * @param {number} size of her figure and of her paw
 */
function withPawInTheMiddle(w, h, band, edge, size) {
  if (edge === "top") return { ...band, w: Math.min(band.w, w / 2 + 1.5 * size - band.x) };
  const from = (isSide(edge) ? h : w) / 2 - 1.5 * size;
  return isSide(edge)
    ? { ...band, y: from, h: band.y + band.h - from }
    : { ...band, x: from, w: band.x + band.w - from };
}

/**
 * Each seat's place.
 * @param {number} w
 * @param {number} h
 * @param {Company} company
 * @param {Record<Edge, Box>} bands the room along each edge
 * @param {number} gap
 * @returns {Place[]}
 */
export function placesIn(w, h, company, bands, gap) {
  const edges = edgesFor(w, h, company);
  const isOneLine = new Set(edges).size === 1;
  const ring = isOneLine ? [...company.mine.keys()] : ringOf(edges, company.mine);
  const largest = isTablet(w, h) ? LARGEST_FIGURE.tablet : LARGEST_FIGURE.phone;
  /** @param {number} seat */
  const weightOf = (seat) => (hasPaw(company, seat) ? WITH_PAW : 1);

  /** @type {Place[]} */
  const places = [];
  for (const edge of new Set(edges)) {
    const band = bands[edge];
    const seats = ring.filter((_, at) => edges[at] === edge);
    // Clockwise is upwards on the left and leftwards at the bottom. A single line simply reads from the left.
    if (!isOneLine && (edge === "left" || edge === "bottom")) seats.reverse();
    const [length, depth] = isSide(edge) ? [band.h, band.w] : [band.w, band.h];
    const gaps = gap * (seats.length - 1);
    const weight = seats.reduce((sum, seat) => sum + weightOf(seat), 0);
    const unit = Math.min((length - gaps) / weight, depth * LONGEST);
    let from = (length - gaps - unit * weight) / 2;
    for (const seat of seats) {
      const size = unit * weightOf(seat);
      const even = isSide(edge) ? { ...band, y: band.y + from, h: size } : { ...band, x: band.x + from, w: size };
      const holds = hasPaw(company, seat) ? "paw" : hasSmallHand(company, seat) && "hand";
      const isCentred = holds === "paw" && seats.length === 1 && isTablet(w, h);
      const box = isCentred ? withPawInTheMiddle(w, h, band, edge, Math.min(depth, largest)) : even;
      const parts = divide(box, HELD[holds || "nothing"], largest);
      /** The sky leaves a paddock no room to the right of the top edge's middle. @param {Box} part */
      const put = (part) => (isCentred && edge === "top" ? { ...part, x: 2 * box.x + box.w - part.x - part.w } : part);
      const [figure, paddock] = [put(parts.figure), put(parts.paddock)];
      const name = nameIn(box, figure, paddock);
      places[seat] = { ...box, edge, figure, name, paddock, ...(holds && { [holds]: put(parts.held) }) };
      from += size + gap;
    }
  }
  return places;
}
