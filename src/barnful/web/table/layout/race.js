// The table of `race`: the barns in a star around the pile, and the players' pads along two edges.

import { around, isTablet } from "../../core/geometry.js";
import { CARD_SHAPE } from "../../parts/card.js";
import { fourBarns } from "./barns.js";
import { cardWidth, measures, sky } from "./frame.js";

/** @import { Box } from "../../core/geometry.js" */
/** @import { Layout } from "./frame.js" */

const PADS_ON_ANY_SCREEN = 2;
const LEAST_BADGE = 1.1; // In buttons.
const CARD_SIZE = 0.82; // Of that in the other modes, since the pads need room too.
const PAD_GAP = 4;

/** A box with x and y swapped, so that one piece of arithmetic serves both ways of holding the screen. @param {Box} box @returns {Box} */
const turned = ({ x, y, w, h }) => ({ x: y, y: x, w: h, h: w });

/**
 * The seats of the left or lower band, and those of the other one, so that the turn goes round clockwise. The ring is
 * turned until the bands share the pads as evenly as they can.
 * @param {boolean[]} mine @returns {[number[], number[]]}
 */
function clockwise(mine) {
  const half = Math.ceil(mine.length / 2);
  const rings = mine.map((_, start) => mine.map((_, at) => (start + at) % mine.length));
  /** The first band should get the odd one, since it is the nearer. @param {number[]} ring */
  const unevenness = (ring) =>
    Math.abs(ring.reduce((sum, seat, at) => sum + (mine[seat] ? (at < half ? 1 : -1) : 0), -0.5));
  const ring = rings.reduce((best, each) => (unevenness(each) < unevenness(best) ? each : best));
  return [ring.slice(0, half).reverse(), ring.slice(half)];
}

/** How many of so many players can have pads. @param {number} w @param {number} h @param {number} players */
export function roomForPads(w, h, players) {
  if (isTablet(w, h)) return players;
  const { button, gap } = measures(w, h);
  const [pads, badge] = [2 * button + PAD_GAP, button * LEAST_BADGE];
  const inTwoBands = 2 * Math.floor((h - button - 3 * gap - Math.ceil(players / 2) * badge) / pads);
  return Math.max(PADS_ON_ANY_SCREEN, w > h ? inTwoBands : Math.floor((w - 2 * gap) / (pads + badge)));
}

/** @param {number} w @param {number} h @param {boolean[]} mine which seats play on this screen @returns {Layout} */
export function raceLayout(w, h, mine) {
  const { button, adults, gap, leastCard, caption } = measures(w, h);
  const [tablet, wide] = [isTablet(w, h), w > h];
  const here = mine.flatMap((isMine, seat) => (isMine ? [seat] : [])).slice(0, roomForPads(w, h, mine.length));
  const order = [...here, ...[...mine.keys()].filter((seat) => !here.includes(seat))];
  const pads = 2 * button + PAD_GAP;
  const band = pads + gap;

  // An upright phone has one band of pads, at the bottom, and a shelf among the buttons for whoever does not fit there.
  const shelved = !tablet && !wide;
  const allBelow = here.length * pads + mine.length * button * LEAST_BADGE <= w - 2 * gap;
  const onAPhone = shelved ? (allBelow ? order : here) : order.filter((_, at) => at % 2 === 0);
  const [firsts, seconds] = tablet ? clockwise(mine) : [onAPhone, order.filter((seat) => !onAPhone.includes(seat))];
  // Sideways the barns need all the height, so their fans of cards may reach a little into the words' line.
  const reach = wide ? PAD_GAP / 2 : 0;
  const field = wide
    ? {
        x: band + gap / 2,
        y: gap,
        w: w - 2 * band - gap,
        h: h - gap - caption + reach,
      }
    : {
        x: gap,
        y: shelved ? button + 2 * gap : band,
        w: w - 2 * gap,
        h: h - band - caption - (shelved ? button + 2 * gap : band),
      };

  const corner = { y: gap, w: button, h: button };
  const tools = {
    home: { ...corner, x: gap },
    owl: { ...corner, x: w - gap - button },
    adults: { x: w - gap - button - PAD_GAP - adults, y: gap, w: adults, h: adults },
    goal: { ...corner, x: gap + button + PAD_GAP },
  };
  if (tablet && !wide) {
    Object.assign(tools.adults, { x: w - gap - adults, y: gap + button + PAD_GAP });
    Object.assign(tools.goal, { x: gap, y: gap + button + PAD_GAP });
  }

  // From here on, x runs along the bands and y across them.
  const place = wide ? turned : (/** @type {Box} */ box) => box;
  const [along, across] = wide ? [h, w] : [w, h];
  const past = button + 2 * gap;
  const first = wide ? { x: past, y: gap, w: along - past - gap } : { x: gap, y: across - band, w: along - 2 * gap };
  const second = wide ? { ...first, y: across - band } : { x: past, y: gap, w: along - 2 * past };
  const shelf = { x: past + button, y: gap, w: along - 2 * (past + button), h: button };

  /** @type {Layout["seats"]} */
  const seats = [];
  /** @param {number[]} numbers @param {Box} strip */
  function seat(numbers, strip) {
    const padded = numbers.filter((number) => here.includes(number)).length;
    const badge = Math.min(
      (strip.w - padded * pads) / numbers.length - PAD_GAP,
      wide ? button * 0.85 : button * (shelved && allBelow ? 1.7 : 1.25),
    );
    const spare = (strip.w - padded * pads - numbers.length * badge) / numbers.length;
    let x = strip.x + spare / 2;
    for (const number of numbers) {
      const size = here.includes(number) ? pads : 0;
      const height = wide ? strip.h : Math.min(strip.h, badge * 1.25);
      const player = place({ x, y: strip.y + (strip.h - height) / 2, w: badge, h: height });
      seats[number] = size ? { ...player, pads: place({ x: x + badge, y: strip.y, w: size, h: size }) } : player;
      x += badge + size + spare;
    }
  }
  seat(firsts, { ...first, h: pads });
  seat(seconds, shelved ? shelf : { ...second, h: pads });

  const size = Math.max(leastCard, cardWidth(w, h) * CARD_SIZE);
  const barns = fourBarns(field, gap, { w: size, h: size * CARD_SHAPE, narrow: true });
  const pile = around(barns.yard.x + barns.yard.w / 2, barns.yard.y + barns.yard.h / 2, size, size * CARD_SHAPE);
  const words = { ...field, y: field.y + field.h - (wide ? 2 * reach : PAD_GAP / 2), h: caption };
  return { ...sky(w, barns), ...tools, caption: words, plots: barns.plots, pile, card: pile, seats };
}
