// An Actor is any figure on any screen. It walks, hops, turns, looks, feels, calls and is carried.
//
// Its element is laid out like any other, and that place is its home. Going somewhere only draws it away from there,
// so a layout never needs to know of a scene.

import { boxOf, el, set } from "../core/dom.js";
import { clamp, distance } from "../core/geometry.js";
import { mayFlourish } from "../core/motion.js";
import { sound } from "../speech/sounds.js";
import { clock } from "./clock.js";
import { Face } from "./face.js";
import { planWalk } from "./gait.js";
import { channelsAt, GAITS, OWN_TRICKS, TRICKS } from "./moves.js";
import { Puppet } from "./puppet.js";
import { Timeline } from "./timeline.js";

/** @import { Point, Step } from "./gait.js" */
/** @import { Channels, Feeling, Keys, TrickName } from "./moves.js" */
/** @import { Looks } from "./puppet.js" */
/** @import { Mood } from "./rig.js" */
/** @typedef {Partial<Step> & { channels: Channels, looksBack?: boolean }} Movement */
/** @typedef {Point & { width: number }} Spot where a figure's middle is on the screen, and how wide it is there */
/**
 * How an action is timed. It belongs to the scene that it is `on`. Without one it replaces whatever else the actor is
 * doing by itself.
 * @typedef {{ on?: Timeline, ms?: number }} Timing
 */

const SETTLE_MS = 180;
const TURN_MS = 320;
const HOP_MS = 420;
const CALL_SYLLABLES = 4;
/** While it is turning, its head has gone round from the start, and its body does so at this share. */
const BODY_TURNS_AT = 0.5;
/** At that moment its body is foreshortened by this share. Any more would look like paper. */
const NARROWEST = 0.22;
const AT_HOME = { x: 0, y: 0, scale: 1 };
/** The key of the posture that a ride leaves among the movements. */
const RIDING = {};

/**
 * @param {typeof AT_HOME} from
 * @param {typeof AT_HOME} to
 * @param {number} share
 */
function between(from, to, share) {
  const at = (/** @type {keyof typeof AT_HOME} */ key) => from[key] + (to[key] - from[key]) * share;
  return share < 1 ? { x: at("x"), y: at("y"), scale: at("scale") } : to;
}

/** @type {WeakMap<Element, Actor>} */
const actors = new WeakMap();
let actorsMade = 0;

/** @param {Element | null | undefined} element an actor's own, or one that holds an actor */
export function actorIn(element) {
  const own = element?.matches(".actor") ? element : element?.querySelector(".actor");
  return own ? actors.get(own) : undefined;
}

export class Actor {
  /** What it does by itself, outside any scene. */
  timeline = new Timeline();
  /** @type {Feeling} */
  feeling = "content";

  #puppet;
  #face;
  #number = actorsMade++;
  /** @type {number | undefined} The way that it has been turned, if any: 1 to the right, and -1 to the left. */
  #way;
  #offset = AT_HOME;
  #stance = "";
  #settling = new Timeline();
  /** @type {Mood[]} */
  #moods = [{ feeling: "content", stance: "", weight: 1 }];
  /** @type {Map<object, Movement>} The movements under way. They add up. */
  #movements = new Map();
  /** @type {Point | undefined} The direction on the screen in which it looks. */
  #gaze;
  /** @type {(() => void) | undefined} */
  #putDown;

  /**
   * @param {string} name
   * @param {Looks} looks
   */
  constructor(name, looks = {}) {
    this.name = name;
    this.#puppet = new Puppet(looks.file ?? name, looks, () => this.#draw());
    this.#face = new Face(this.#puppet);
    /** It turns round with the figure, and so can hold what the figure wears. */
    this.body = this.#puppet.element;
    this.element = el("span", { class: "actor", "data-actor": name, "data-feeling": this.feeling }, this.body);
    /** What moves when it goes somewhere. A button around it can take this role, so that it can be tapped there. */
    this.vehicle = /** @type {HTMLElement} */ (this.element);
    actors.set(this.element, this);
    this.element.classList.toggle("extra", Boolean(looks.isExtra));
  }

  /** The build of its kind, once its picture has come. */
  get #model() {
    return this.#puppet.model;
  }

  /** The way that it faces: 1 to the right, and -1 to the left. */
  get way() {
    return this.#way ?? this.#model?.way ?? 1;
  }

  /** Whether it is in the middle of any movement. */
  get isMoving() {
    return this.#movements.size > 0;
  }

  /** How far it is from its home, and how many times as large. Unlike `spot`, this measures nothing. */
  get offset() {
    return this.#offset;
  }

  /**
   * Where it is seen.
   * @returns {Spot}
   */
  get spot() {
    const { x, y, w, h } = boxOf(this.vehicle);
    return { x: x + w / 2, y: y + h / 2, width: w };
  }

  /**
   * Gives it a face and a posture, which stay until the next.
   * @param {Feeling} feeling
   * @param {string} stance a further posture of its picture, such as the owl's "points"
   */
  feel(feeling, stance = "") {
    if (feeling === this.feeling && stance === this.#stance) return;
    [this.feeling, this.#stance] = [feeling, stance];
    set(this.element, { "data-feeling": feeling, "data-stance": stance || null });
    this.#face.show(feeling);
    const before = this.#moods;
    /** @param {number} share */
    const blend = (share) => {
      const fading = share < 1 ? before.map((mood) => ({ ...mood, weight: mood.weight * (1 - share) })) : [];
      this.#moods = [...fading, { feeling, stance, weight: share }];
      if (share) this.#drawInTurn(share);
    };
    this.#settling.cancel();
    if (mayFlourish() && this.element.isConnected) this.#settling.play(() => this.#settling.wait(SETTLE_MS, blend));
    else blend(1);
  }

  /**
   * Looks at a point of the screen, if need be over its shoulder. Without one it looks ahead again.
   * @param {Point} [point]
   * @param {Spot} [from] where it is, if the caller knows. That saves measuring a whole crowd
   */
  lookAt(point, from = point && this.spot) {
    const far = point && from && Math.max(distance(from, point), from.width / 2);
    // It has only a few ways of looking, so that a crowd which follows a finger is seldom drawn.
    const part = (/** @type {number} */ length) => Math.round((2 * length) / (far || 1)) / 2;
    const gaze = point && from && { x: part(point.x - from.x), y: part(point.y - from.y) };
    if (gaze?.x === this.#gaze?.x && gaze?.y === this.#gaze?.y) return;
    this.#gaze = gaze;
    this.#draw();
  }

  /**
   * Faces this way at once. It is for a figure that is not seen yet; any other turns.
   * @param {number} way to the right if above 0
   */
  face(way) {
    this.#way = Math.sign(way) || this.#way;
    this.#draw();
  }

  /**
   * Turns round: it looks over its shoulder, and then its body follows with a little hop.
   * @param {number} way to the right if above 0
   * @param {Timing} timing
   */
  async turn(way, { on, ms = TURN_MS } = {}) {
    if (!way || Math.sign(way) === this.way) return;
    if (this.#model?.isFrontal || !mayFlourish()) return this.face(way);
    this.blink();
    await this.#move(on, ms, (share) => {
      if (share >= BODY_TURNS_AT) this.#way = Math.sign(way);
      const { up = 0, squash } = channelsAt(TRICKS.jump.keys, clamp(0, (share - 0.1) / 0.9, 1));
      const narrow = NARROWEST * Math.max(0, 1 - Math.abs(share - BODY_TURNS_AT) / (1 - BODY_TURNS_AT));
      return { channels: { up: up * 0.7, squash, narrow }, looksBack: share < BODY_TURNS_AT };
    });
  }

  /**
   * Is at a spot at once.
   * @param {Spot | null} spot null for its home
   */
  standAt(spot) {
    this.#place(spot ? this.#offsetTo(spot) : AT_HOME);
  }

  /**
   * Goes to a spot in its own gait. With reduced motion it is there at once, and the time still passes.
   * @param {Spot | null} spot null for its home
   * @param {Timing} timing without `ms` it takes as long as its gait needs
   */
  walkTo(spot, { on, ms } = {}) {
    const gait = GAITS[this.#model?.gait ?? "plod"];
    return this.#travel(spot, on, ms, gait.speed, (way, length) =>
      planWalk(gait, way, length, this.#model?.reach ?? 1),
    );
  }

  /**
   * Walks ahead while something else moves it at an even pace. A whole line can so be moved as one, which is cheaper.
   * @param {number} widths how far it is moved, in its own widths
   * @param {{ on: Timeline, ms: number }} timing
   */
  keepPace(widths, { on, ms }) {
    const turnPages = mayFlourish() && this.#puppet.walkFromFlipbook((widths * 1000) / ms);
    if (turnPages) {
      on.onEnd(() => this.#draw());
      return on.wait(ms, (share) => (share < 1 ? turnPages(share * widths) : this.#draw()));
    }
    const way = { x: widths * 100 * (this.#model?.way ?? 1), y: 0 };
    const stepAt = planWalk(GAITS[this.#model?.gait ?? "plod"], way, ms, this.#model?.reach ?? 1);
    return this.#move(on, ms, (share) => {
      if (!mayFlourish()) return { channels: {} };
      // Whoever hops stays behind while her feet are down, and catches up in the air.
      const step = stepAt(share);
      return { ...step, channels: { ...step.channels, ahead: (step.progress - share) * widths * 100 } };
    });
  }

  /**
   * Goes to a spot in one leap.
   * @param {Spot | null} spot null for its home
   * @param {Timing} timing
   */
  hopTo(spot, { on, ms = HOP_MS } = {}) {
    return this.#travel(spot, on, ms, 0, (way) => {
      const spring = clamp(GAITS.hop.spring, Math.abs(way.y) / 3 + Math.abs(way.x) / 8, 120);
      return planWalk({ ...GAITS.hop, stride: Infinity, duty: 0.16, spring }, way, ms, 0);
    });
  }

  /**
   * Is taken to a spot by whatever it rides on, such as a swing. It keeps that posture until it leaves or the scene ends.
   * @param {Spot} spot
   * @param {Channels} posture
   * @param {{ on: Timeline, ms: number, isSteady?: boolean }} timing a steady ride does not ease in and out
   */
  rideTo(spot, posture, { on, ms, isSteady }) {
    const [from, to] = [this.#offset, this.#offsetTo(spot)];
    /** @type {Record<string, number | undefined>[]} */
    const [before = {}, after = {}] = [this.#movements.get(RIDING)?.channels ?? {}, posture];
    const keys = Object.keys({ ...before, ...after }).map((name) => ({
      name,
      from: before[name] ?? 0,
      to: after[name] ?? 0,
    }));
    on.onEnd(() => this.#movements.delete(RIDING) && this.#draw());
    /** @param {number} share */
    const draw = (share) => {
      const done = isSteady ? share : (1 - Math.cos(share * Math.PI)) / 2;
      this.#place(between(from, to, done));
      const channels = keys.map((key) => [key.name, key.from + (key.to - key.from) * done]);
      this.#movements.set(RIDING, { channels: Object.fromEntries(channels) });
      this.#drawInTurn(share);
    };
    if (!mayFlourish()) draw(1);
    return on.wait(ms, mayFlourish() ? draw : undefined);
  }

  /**
   * Puts a picture on it. Returns the element, which whoever takes it off removes.
   * @param {string} picture
   * @param {[x: number, y: number, size: number]} box in hundredths of the figure
   */
  putOn(picture, box) {
    return this.#puppet.attach(picture, box);
  }

  /**
   * Does a trick on the spot.
   * @param {TrickName} name
   * @param {Timing} timing
   */
  perform(name, { on, ms = TRICKS[name].ms } = {}) {
    const { keys } = TRICKS[name];
    const still = { ...channelsAt(keys, 0.5), up: 0, ahead: 0, tilt: 0, squash: 0 };
    return this.follow(keys, still, on, ms);
  }

  /**
   * Goes through any keys on the spot.
   * @param {Keys} keys
   * @param {Channels} still the pose that it holds instead with reduced motion
   * @param {Timeline | undefined} on
   * @param {number} ms
   */
  follow(keys, still, on, ms) {
    return this.#move(on, ms, (share) => ({ channels: mayFlourish() ? channelsAt(keys, share) : still }));
  }

  /**
   * Makes its own sound, with its mouth moving.
   * @param {number} delayMs
   */
  call(delayMs = 0) {
    sound(this.name, delayMs / 1000);
    this.#face.talk(CALL_SYLLABLES, delayMs);
  }

  /**
   * Moves its mouth for as long as it speaks.
   * @param {boolean} isSpeaking
   */
  speak(isSpeaking) {
    isSpeaking ? this.#face.talk(Infinity) : this.#face.fallSilent();
  }

  /** Answers a touch in its own way. */
  answer() {
    this.call();
    return this.perform(OWN_TRICKS[this.name] ?? "cheer");
  }

  blink() {
    this.#face.blink();
  }

  /**
   * Lets its legs dangle for as long as it is carried.
   * @param {boolean} isCarried
   */
  carry(isCarried) {
    if (isCarried === Boolean(this.#putDown)) return;
    this.#putDown?.();
    this.#putDown = undefined;
    if (!isCarried) return;
    const dangling = new Timeline();
    this.#putDown = () => dangling.cancel();
    dangling.play(async () => {
      while (this.element.isConnected) await this.perform("dangle", { on: dangling });
    });
  }

  /** @param {Spot} spot */
  #offsetTo({ x, y, width }) {
    const [seen, offset] = [this.spot, this.#offset];
    return {
      x: x - seen.x + offset.x,
      y: y - seen.y + offset.y,
      scale: seen.width ? (width * offset.scale) / seen.width : 1,
    };
  }

  /** @param {typeof AT_HOME} offset */
  #place(offset) {
    const { x, y, scale } = offset;
    this.#offset = offset;
    this.vehicle.style.transform = x || y || scale !== 1 ? `translate(${x}px, ${y}px) scale(${scale})` : "";
  }

  /**
   * @param {Spot | null} spot
   * @param {Timeline | undefined} on
   * @param {number | undefined} ms
   * @param {number} speed in its own widths a second, if `ms` is not given
   * @param {(way: Point, ms: number) => (share: number) => Step} plan
   */
  #travel(spot, on, ms, speed, plan) {
    const [from, to] = [this.#offset, spot ? this.#offsetTo(spot) : AT_HOME];
    const growth = to.scale / from.scale;
    const isGrowing = Math.abs(growth - 1) > 0.001;
    // A figure that grows on its way covers more of the screen with each step, so its size is averaged by steps.
    const size = (this.spot.width || 1) * (isGrowing ? (growth - 1) / Math.log(growth) : 1);
    const way = { x: ((to.x - from.x) * 100) / size, y: ((to.y - from.y) * 100) / size };
    const length = ms ?? (Math.hypot(way.x, way.y) * 10) / speed;
    const heading = Math.abs(way.x) > 20 ? Math.sign(way.x) : this.way;
    const stepAt = plan({ x: way.x * heading * (this.#model?.way ?? 1), y: way.y }, length);
    const turnMs = heading === this.way || this.#model?.isFrontal ? 0 : Math.min(TURN_MS, length / 4);
    const isSeen = mayFlourish();
    this.#gaze = undefined;
    this.#movements.delete(RIDING);

    /** @param {number} share */
    const draw = (share) => {
      const step = stepAt(isSeen ? share : 1);
      const done = isGrowing ? (growth ** step.progress - 1) / (growth - 1) : step.progress;
      this.#place(between(from, to, step.progress < 1 ? done : 1));
      return isSeen ? step : { channels: {} };
    };
    return this.#within(on, async (timeline) => {
      if (turnMs && mayFlourish()) await this.turn(heading, { on: timeline, ms: turnMs });
      this.#way = heading;
      await this.#move(timeline, ms && mayFlourish() ? length - turnMs : length, draw);
    });
  }

  /**
   * Plays an action in the scene that it belongs to, or else as a scene of its own.
   * @param {Timeline | undefined} on
   * @param {(timeline: Timeline) => Promise<void>} action
   */
  #within(on, action) {
    return on ? action(on) : this.timeline.play(() => action(this.timeline));
  }

  /**
   * Adds a movement to its posture for a while.
   * @param {Timeline | undefined} on
   * @param {number} ms
   * @param {(share: number) => Movement} movementAt
   */
  #move(on, ms, movementAt) {
    return this.#within(on, async (timeline) => {
      const end = () => this.#movements.delete(end) && this.#draw();
      timeline.onEnd(end);
      /** @param {number} share */
      const draw = (share) => {
        this.#movements.set(end, movementAt(share));
        this.#drawInTurn(share);
      };
      if (!mayFlourish()) draw(1);
      await timeline.wait(ms, mayFlourish() ? draw : undefined);
      end();
    });
  }

  /**
   * Draws a moment of a movement if this frame has the time, and its end in any case.
   * @param {number} share
   */
  #drawInTurn(share) {
    if (share === 1 || clock.hasTimeFor(this.#number)) this.#draw();
  }

  #draw() {
    const model = this.#model;
    if (!model) return;
    const movements = [...this.#movements.values()];
    const step = movements.find((each) => each.progress !== undefined);
    const { feet, isStriding = false } = step ?? {};
    // Somebody who is drawn from the front at least looks where she is going.
    const gaze = step ? { x: model.isFrontal ? this.way : 0, y: 0 } : (this.#gaze ?? { x: 0, y: 0 });
    /** @type {Record<string, number>} */
    const channels = { nod: gaze.y * (model.isFrontal ? 0 : 12) + (model.isFrontal ? gaze.x * this.way * 8 : 0) };
    for (const movement of movements)
      for (const [name, value] of Object.entries(movement.channels))
        channels[name] = (channels[name] ?? 0) + (value ?? 0);
    const isMirrored = this.way !== model.way;
    const looksBack = !model.isFrontal && (movements.some((each) => each.looksBack) || gaze.x * this.way < -0.4);
    this.body.classList.toggle("mirrored", isMirrored);
    const inItsPicture = { x: isMirrored ? -gaze.x : gaze.x, y: gaze.y };
    this.#puppet.show({ channels, moods: this.#moods, feet, isStriding, gaze: inItsPicture, looksBack }, this.isMoving);
  }
}
