// Gestures that are meant and gestures that are not, described by what a hand does and without regard to the judge.
// The ranges are estimates from how small children are known to handle a screen. None was recorded from a child.
//
// A gesture is a list of contacts. A contact has a `path` of { time, x, y, size } with true sizes in pixels, and:
// - `wants`: the effect that it is meant to have. Without it, it should have none.
// - `isExcused`: it only sets the scene, so its effect is not looked at.
// - `isBystander`: it is not the gesture itself, but a thumb that holds the device or a sibling's hand.

const STEPS = 6;

/** The movements that all gestures are made of. */
function hands(luck, screen) {
  const { between, skewed, error, pick } = luck;
  const middle = ({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 });
  const within = ({ x, y, w, h }) => ({ x: x + between(0, w), y: y + between(0, h) });
  const off = ({ x, y }, far, angle = between(0, 2 * Math.PI)) => ({
    x: Math.min(screen.w - 1, Math.max(1, x + far * Math.cos(angle))),
    y: Math.min(screen.h - 1, Math.max(1, y + far * Math.sin(angle))),
  });
  /** Near a box's middle, and sometimes beside the box if the `spread` is over a half. */
  const near = (box, spread) => ({
    x: middle(box).x + error() * box.w * spread,
    y: middle(box).y + error() * box.h * spread,
  });
  function aim(thing) {
    const spot = near(thing.box, 0.48);
    return screen.at(spot) === thing ? spot : aim(thing);
  }
  /** One in twelve is laid flat. */
  const finger = () => (luck.odds(1 / 12) ? between(70, 129) : between(18, 65));
  /** A contact has its full size from the first step on, and `landing` is the share of it that touches first. */
  function stroke(time, ms, from, to, size, landing = between(0.7, 1)) {
    const path = Array.from({ length: STEPS + 1 }, (_, step) => ({
      time: time + (ms * step) / STEPS,
      x: from.x + ((to.x - from.x) * step) / STEPS,
      y: from.y + ((to.y - from.y) * step) / STEPS,
      size: step ? size : size * landing,
    }));
    return { path };
  }
  /** The contact stays where it is for so long before it moves. */
  function lingering(ms, { path }) {
    return {
      path: [
        path[0],
        { ...path[0], time: path[0].time + ms },
        ...path.slice(1).map((each) => ({ ...each, time: each.time + ms })),
      ],
    };
  }
  const touch = (time, spot, ms = skewed(50, 220), slip = skewed(0.5, 12)) =>
    stroke(time, ms, spot, off(spot, slip), finger());
  const tap = (time, thing, ms, slip) => ({ ...touch(time, aim(thing), ms, slip), wants: thing.id });
  /** Mostly a stall or a card, and sometimes a button. */
  function target() {
    const things = screen.things.filter(({ kind, id }) => kind !== "toy" && kind !== "paw" && id !== "card");
    return pick(luck.odds(0.8) ? things.filter(({ id }) => /^(pile|stall|hand|person)/.test(id)) : things);
  }
  function drag(time, ms) {
    const [card, stall] = [pick(screen.things.filter(({ kind }) => kind === "card")), pick(screen.all("stall"))];
    const contact = lingering(
      luck.odds(0.2) ? skewed(200, 3000) : 0,
      stroke(time, ms, aim(card), aim(stall), finger()),
    );
    return { ...contact, wants: `${card.id} to ${stall.id}` };
  }
  /** A third of the fingers wait on the hand first. */
  function push(time, paw) {
    const stall = pick(screen.all("stall"));
    const contact = stroke(time, skewed(60, 1900), aim(paw), aim(stall), finger());
    return { ...lingering(luck.odds(1 / 3) ? skewed(200, 8000) : 0, contact), wants: `${paw.id} to ${stall.id}` };
  }
  const anywhere = () => within({ x: 1, y: 1, w: screen.w - 2, h: screen.h - 2 });
  const moves = { stroke, lingering, touch, tap, drag, push };
  return { ...luck, ...moves, screen, middle, within, off, near, aim, finger, target, anywhere };
}

const TABLES = ["pile", "hand", "lesson"];
const ALL = [...TABLES, "fence"];

/** For each kind, the screens on which it happens and how it is made. */
export const MEANT = {
  tap: [ALL, (h) => [h.tap(0, h.target())]],
  "slow tap": [ALL, (h) => [h.tap(0, h.target(), h.skewed(300, 1800), h.skewed(2, 25))]],
  "sloppy tap": [ALL, (h) => [h.tap(0, h.target(), h.skewed(80, 500), h.between(12, 50))]],
  "double tap": [
    ALL,
    (h) => {
      const first = h.tap(0, h.target(), h.skewed(50, 110));
      return [first, h.touch(h.between(130, 450), h.off(first.path[0], h.skewed(1, 25)))];
    },
  ],
  drag: [TABLES, (h) => [h.drag(0, h.skewed(60, 4000))]],
  "draw and drag": [
    ["pile"],
    (h) => [h.tap(0, h.screen.all("pile")[0]), h.drag(h.skewed(400, 2000), h.skewed(100, 1500))],
  ],
  grab: [["race"], (h) => [h.push(0, h.pick(h.screen.all("paw")))]],
  "grabs at once": [["race"], (h) => h.screen.all("paw").map((paw) => h.push(h.between(0, 150), paw))],
  "hand and then barn": [
    ["race"],
    (h) => {
      const [paw, stall] = ["paw", "stall"].map((name) => h.pick(h.screen.all(name)));
      const first = h.touch(0, h.aim(paw), h.skewed(40, 300), h.skewed(1, 18));
      return [first, { ...h.tap(h.skewed(450, 1400), stall), wants: `${paw.id} to ${stall.id}` }];
    },
  ],
  // An adult needs a look at a new card, but reaches for the pile, or from her hand to a stall, without one.
  "quick play": [
    ["pile", "hand"],
    (h) => {
      const [look, reach] = [() => h.skewed(450, 1500), () => h.skewed(300, 900)];
      const [pile] = h.screen.all("pile");
      let time = 0;
      return Array.from({ length: 2 * h.whole(1, 4) }, (_, step) => {
        time += !step ? 0 : (step % 2 === 1) === Boolean(pile) ? look() : reach();
        return h.tap(
          time,
          step % 2 ? h.pick(h.screen.all("stall")) : (pile ?? h.pick(h.screen.all("hand"))),
          h.skewed(40, 120),
        );
      });
    },
  ],
  // One draws and places, and the other reaches for the pile at once. A finger may land before the last has lifted.
  "quick play of two": [
    ["pile", "hand"],
    (h) => {
      const [pile] = h.screen.all("pile");
      const apart = h.between(250, 500);
      return Array.from({ length: 4 * h.whole(1, 2) }, (_, step) => {
        const thing = step % 2 ? h.pick(h.screen.all("stall")) : (pile ?? h.pick(h.screen.all("hand")));
        return h.tap(step * apart + h.error() * 40, thing, h.skewed(40, 260));
      });
    },
  ],
  // A flick of a tap, on a small button as often as on anything else. It may lift beside the thing.
  "sliding tap": [
    ALL,
    (h) => {
      const thing = h.pick(h.screen.things.filter(({ id }) => id !== "card"));
      return [h.tap(0, thing, h.skewed(40, 300), h.between(18, 50))];
    },
  ],
  "several people": [
    ["fence"],
    (h) => {
      const [people, first] = [h.screen.all("person"), h.whole(0, 5)];
      const chosen = Array.from({ length: h.whole(2, 4) }, (_, at) => people[(first + at) % people.length]);
      let time = 0;
      return [...chosen, ...h.screen.all("play")].map((thing, at) => {
        time += !at ? 0 : h.skewed(thing.id === "play" ? 350 : 220, 800);
        return h.tap(time, thing, h.skewed(40, 120));
      });
    },
  ],
};

export const UNMEANT = {
  palm: [
    [...ALL, "race"],
    (h) => {
      const spot = h.anywhere();
      return [
        h.stroke(0, h.skewed(120, 5000), spot, h.off(spot, h.skewed(2, 90)), h.between(170, 380), h.between(0.3, 1)),
      ];
    },
  ],
  fist: [
    ALL,
    (h) => {
      const spot = h.aim(h.target());
      return [h.stroke(0, h.skewed(80, 1500), spot, h.off(spot, h.skewed(2, 30)), h.between(135, 230))];
    },
  ],
  // A fist or the heel of a hand comes down on a paw, and may be dragged along as the arm goes on.
  "fist on a paw": [
    ["race"],
    (h) => {
      const spot = h.aim(h.pick(h.screen.all("paw")));
      const [ms, to] = [h.skewed(80, 900), h.off(spot, h.skewed(5, 450))];
      return [h.stroke(0, ms, spot, to, h.between(135, 230), h.between(0.5, 1))];
    },
  ],
  "flat hand": [
    [...ALL, "race"],
    (h) => {
      const [wrist, angle, reach, ms] = [h.anywhere(), h.between(0, 6.3), h.between(90, 200), h.skewed(100, 1500)];
      return Array.from({ length: h.whole(3, 5) }, (_, finger) =>
        h.touch(h.between(0, 70), h.off(wrist, reach, angle + finger * 0.4), ms),
      );
    },
  ],
  "rest that rolls off": [
    TABLES,
    (h) => {
      const { box } = h.pick(h.screen.things.filter(({ id }) => /^(card|hand|stall)/.test(id)));
      const spot = h.off({ x: box.x + h.pick([0.06, 0.94]) * box.w, y: h.within(box).y }, 0);
      const roll = h.stroke(0, h.skewed(100, 400), spot, h.off(spot, h.between(10, 40)), h.between(45, 110));
      return [h.lingering(h.skewed(1200, 15_000), roll)];
    },
  ],
  smear: [
    [...ALL, "race"],
    (h) => {
      const spot = h.anywhere();
      return [h.stroke(0, h.skewed(120, 1200), spot, h.off(spot, h.between(70, 450)), h.finger())];
    },
  ],
  // Cloth does not register, but the wrist and the knuckles in it brush the glass while the arm reaches across.
  sleeve: [
    [...ALL, "race"],
    (h) => {
      const [spot, angle, far, ms] = [h.anywhere(), h.between(0, 6.3), h.skewed(50, 300), h.skewed(150, 900)];
      return Array.from({ length: h.whole(1, 3) }, () => {
        const from = h.off(spot, h.between(0, 70));
        return h.stroke(h.between(0, 150), ms, from, h.off(from, far, angle), h.skewed(30, 260));
      });
    },
  ],
  "twin on a new screen": [
    ALL,
    (h) => {
      const spot = h.aim(h.target());
      const first = { ...h.touch(0, spot, h.skewed(50, 110)), isExcused: true, on: { id: "gone", kind: "once" } };
      return [first, h.touch(h.between(130, 520), h.off(spot, h.skewed(1, 35)))];
    },
  ],
};

/** Who else touches the screen from `start` until `end`. */
const BYSTANDERS = {
  nobody: () => [],
  thumbs(h, start, end) {
    const { w, h: height } = h.screen;
    return [h.between(2, 26), w - h.between(2, 26)].slice(h.whole(0, 1)).map((x) => {
      const [spot, time] = [{ x, y: height * h.between(0.35, 0.85) }, start - h.skewed(300, 30_000)];
      return h.stroke(time, end + h.between(2000, 4000) - time, spot, h.off(spot, 6), h.between(40, 110));
    });
  },
  sibling(h, start, end) {
    const pats = [];
    for (let time = start - h.between(500, 1400); time < end + 600; time += h.between(250, 550)) {
      const spot = Array.from({ length: 20 }, () => h.within(h.screen.sky)).find((each) => !h.screen.at(each));
      if (spot) pats.push(h.touch(time, spot));
    }
    return pats;
  },
};

/** What a device reports for a true size. */
const DEVICES = {
  true: () => (size) => size,
  "in steps": () => (size) => Math.max(1, Math.round(size / 21)) * 21,
  "always 1 px": () => () => 1,
  "always large": (h) => {
    const size = h.pick([180, h.skewed(150, 2000)]);
    return () => size;
  },
  erratic: (h) => () => h.skewed(10, 2000),
};
/** One device in ten reports sizes that say nothing, which is probably more than there are. */
const DEVICE_MIX = [...Array(17).fill("true"), ...Array(10).fill("in steps"), ...Object.keys(DEVICES).slice(2)];
const BYSTANDER_MIX = ["nobody", "nobody", "nobody", "thumbs", "sibling"];

/** One gesture with its bystanders, after up to twenty ordinary taps that are not counted. Sizes are as reported. */
export function episode(luck, screen, make, device = luck.pick(DEVICE_MIX), earlierTaps = luck.whole(0, 20)) {
  const h = hands(luck, screen);
  const [bystander, report] = [h.pick(BYSTANDER_MIX), DEVICES[device](h)];
  const earlier = Array.from({ length: earlierTaps }, (_, at) => ({
    ...h.touch(-30_000 - 3000 * (at + 1), h.aim(h.target())),
    isExcused: true,
  }));
  const gesture = make(h);
  const end = Math.max(...gesture.map(({ path }) => path.at(-1).time));
  const others = BYSTANDERS[bystander](h, 0, end).map((each) => ({ ...each, isBystander: true }));
  const contacts = [...earlier, ...gesture, ...others].map((contact) => {
    const erratic = device === "erratic" && report();
    return {
      ...contact,
      path: contact.path.map(({ time, x, y, size }) => ({ time, x, y, size: erratic || report(size) })),
    };
  });
  return { contacts, device, bystander };
}
