// Plays a script on the table. Whatever a gesture leaves behind stays until the timeline's scene ends, so the last
// pose says the same as the whole act. `steps.d.ts` describes each gesture.

import { art, el } from "../../core/dom.js";
import { flourish } from "../../core/motion.js";
import { ANIMALS, cardElement, missingFrom } from "../../parts/card.js";
import { seatMedal } from "../../parts/player.js";
import { STALLS } from "../../parts/shapes.js";
import { sound } from "../../speech/sounds.js";
import { carry, fly, poseAt } from "../scenes/flights.js";
import { wantsCards } from "../turn.js";
import { Visitors } from "./visitors.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "../scenes/flights.js" */
/** @import { Step, StepOf } from "./steps.js" */

const QUICKLY = 0.6;
const MOST_CARDS_SHOWN = 7;
const LIGHTING_MS = 3200;
const LINES = { long: 7, short: 2 };

export class Gestures {
  /** The factor for the length of the gesture that is being played. */
  #length = 1;
  #wereLetIn = false;
  /** @type {HTMLElement[]} The cards and the cloud of the latest take. */
  #taken = [];

  /** @param {Timeline} timeline @param {Board} board */
  constructor(timeline, board) {
    this.timeline = timeline;
    this.board = board;
    this.visitors = new Visitors(timeline, board);
  }

  /** @param {Step[]} script */
  async play(script) {
    for (const step of script) {
      this.#length = step.quickly ? QUICKLY : 1;
      await this[step.does](/** @type {never} */ (step));
    }
    this.visitors.finish(this.#wereLetIn);
  }

  /** @param {StepOf<"fly">} step */
  fly({ stall, pose }) {
    this.board.owl.flyTo(stall ? this.board.stall(stall) : null, pose, this.timeline.pace);
  }

  /** @param {StepOf<"knock">} step */
  async knock({ stall: number, animals }) {
    const [{ visitors }, stall] = [this, this.board.stall(number)];
    this.#wereLetIn = false;
    await visitors.hop(animals, (animal) => stall.doorstep(animal, animals), this.#ms(560));
    const door = (/** @type {string} */ animal) => stall.door(animal);
    const marks = animals.map((animal) => this.#put(art("knock", "knocking"), door(animal)));
    this.#sound("knock");
    await visitors.bump(door, this.#ms(420));
    for (const mark of marks) mark.remove();
  }

  /** @param {StepOf<"refuse">} step */
  refuse({ stall, animals }) {
    for (const resident of this.board.stall(stall).showing(animals)) this.#feel(resident, "refusing", "shake");
    this.#sound("no");
    return this.#wait(800);
  }

  /** @param {StepOf<"welcome">} step */
  async welcome({ stall: number, animals, isCostly }) {
    const [{ board, visitors }, stall] = [this, this.board.stall(number)];
    const all = board.now.card ?? "";
    // In a barn, only an animal that is new there gets a heart. The others just come along.
    const { stalls, variant } = board.now.state;
    const wanted = animals.filter(
      (each) => variant.matches || missingFrom(...(stalls[number - 1] ?? [])).includes(each),
    );
    for (const host of isCostly ? [] : stall.awaiting(wanted)) this.#feel(host, "welcoming", "heart");
    if (isCostly) this.#taken = [this.#put(art("storm", "omen"), stall.perch)];
    this.#sound(isCostly ? "drip" : "welcome");
    await visitors.hop(animals, (animal) => stall.placeFor(animal, all), this.#ms(380));
    this.#wereLetIn = true;
    await this.#wait(animals.length < all.split("+").length ? 700 : 250);
  }

  /** @param {StepOf<"wave">} step */
  async wave({ animals }) {
    const { board, timeline, visitors } = this;
    const card = poseAt(board.yard.card, board.layout.card.w * 0.8);
    await visitors.hop(animals, () => card, 500);
    const rain = this.#put(art("storm", "raining"), { ...card, y: card.y - card.width * 0.7, width: card.width * 1.5 });
    this.#sound("drip");
    await this.#wait(1100);
    rain.remove();
    visitors.finish(false);
    for (const stall of STALLS.map(board.stall)) {
      for (const host of stall.awaiting(animals)) this.#feel(host, "welcoming", "heart");
      timeline.mark(stall.element, "shown-yes");
    }
    this.#sound("welcome");
    await this.#wait(600);
  }

  /** @param {StepOf<"count">} step */
  async count({ stall }) {
    for (const [at, each] of this.board.stall(stall).members.entries()) {
      this.#calm(each);
      if (wantsCards(this.board.now.state)) this.timeline.mark(each, "numbered");
      flourish(each.querySelector(".animal, .faces") ?? each, ["translateY(-16%) scale(1.1)"], 300);
      this.#sound(`count${at}`);
      await this.#wait(130);
    }
  }

  /** @param {StepOf<"lack">} step */
  lack({ stall, animals }) {
    for (const place of this.board.stall(stall).awaiting(animals)) this.timeline.mark(place, "lacking");
    return this.#wait(1000);
  }

  /** @param {StepOf<"take">} step */
  async take({ stall, seat, cards }) {
    const { building, plot } = this.board.stall(stall);
    const [from, lantern] = [poseAt(building, plot.berth * 0.9), this.board.team?.lanterns.dark[0]];
    const laid = await this.#layOut(seat, Math.min(cards, MOST_CARDS_SHOWN), from);
    this.#taken.push(...laid);
    if (lantern) await this.#light(lantern, from, 600).then(() => this.#glowAll());
    else if (wantsCards(this.board.now.state)) this.#glow(seat);
    else this.#taken.push(this.#rainOn(seat, laid.length));
    await this.#wait(600);
  }

  /** @param {StepOf<"shun">} step */
  shun({ stall: number }) {
    const [{ timeline }, stall] = [this, this.board.stall(number)];
    for (const each of this.#taken.splice(0)) each.remove();
    for (const each of [...stall.element.querySelectorAll(".welcoming, .numbered, .lacking")]) this.#calm(each);
    for (const look of ["shown-no", "warned"]) timeline.mark(stall.element, look);
    this.#put(art("storm", "omen"), stall.perch);
    this.#sound("no");
    return this.#wait(200);
  }

  /** @param {StepOf<"reach">} step */
  async reach({ stall: number, seat, isRight }) {
    const [{ board, timeline }, stall] = [this, this.board.stall(number)];
    const [owner, { berth }] = [board.now.state.seats[seat], stall.plot];
    const hand = el("span", "reaching", art("grab"), owner && seatMedal(owner));
    const [home, onIt] = [board.player(seat).pose, poseAt(stall.building, berth * 1.6, -12)];
    if (isRight) {
      await carry(timeline, board.stage, hand, [home, onIt], 450);
      this.#sound("call");
      await this.#wait(450);
      return carry(timeline, board.stage, hand, [onIt, stall.ledge], 200);
    }
    const short = { ...onIt, y: onIt.y + berth * 0.9, width: berth * 1.2 };
    await carry(timeline, board.stage, hand, [home, short], 500);
    this.#feel(hand, "refusing", "shake");
    await this.#wait(800);
    await carry(timeline, board.stage, hand, [short, home], 450);
    hand.remove();
  }

  /** @param {StepOf<"crown">} step */
  async crown({ winner, loser }) {
    const { board, timeline } = this;
    const [long, short] = wantsCards(board.now.state) ? [winner, loser] : [loser, winner];
    // The owl brings these cards, since those from the pile would look like a real deal.
    const from = poseAt(board.owl.element, board.layout.pile.w * 0.5);
    const props = [...(await this.#layOut(short, LINES.short, from)), ...(await this.#layOut(long, LINES.long, from))];
    if (long === loser) props.push(this.#rainOn(loser, LINES.long));
    const [crown, head] = [art("crown"), board.player(winner).pose];
    const onHead = { ...head, y: head.y - head.width * 0.62, width: head.width * 0.9 };
    await carry(timeline, board.stage, crown, [{ ...from, width: head.width * 2.4 }, onHead], 800);
    const calm = this.#glow(winner);
    await this.#wait(1600);
    // The lines go again, since they could be taken for the real ones.
    for (const each of [...props, crown]) each.remove();
    calm();
  }

  async light() {
    const { board, timeline } = this;
    if (!board.team) return;
    const { dark, cloud } = board.team.lanterns;
    const ms = Math.min(LIGHTING_MS / dark.length, 1100);
    timeline.move(cloud, [{ left: "0%" }, { left: "70%" }], ms * dark.length + 1600, 0, "linear");
    for (const [at, lantern] of dark.entries()) {
      const stall = board.stall((at % STALLS.length) + 1);
      stall.pretend(ANIMALS);
      timeline.onEnd(() => stall.pretend(null));
      await this.#light(lantern, poseAt(stall.building, stall.plot.berth * 1.6), ms);
      stall.pretend(null);
    }
    const calms = this.#glowAll();
    await this.#wait(1600);
    for (const lantern of dark) lantern.classList.remove("imagined");
    for (const calm of calms) calm();
    for (const animation of cloud.getAnimations()) animation.cancel();
  }

  /** @param {StepOf<"beckon">} step */
  async beckon({ seat }) {
    const calm = this.#glow(seat);
    await this.#wait(750);
    calm();
  }

  /** @param {StepOf<"lift">} step */
  async lift({ card, omen }) {
    const slot = this.board.yard.slotOf(card);
    if (!slot) return;
    this.timeline.mark(slot, "lifted");
    if (omen) this.timeline.stage(slot, art(omen, "omen"));
    await this.#wait(omen ? 800 : 450);
    slot.classList.remove("lifted");
  }

  /** @param {StepOf<"deal">} step */
  async deal({ seat }) {
    const { board, timeline } = this;
    const [pile, slot] = [board.yard.pile.element, board.yard.slotsOf(seat).at(-1)];
    // The real card is on its way first.
    await this.#wait(1000);
    if (!slot) return;
    await fly(timeline, board.stage, null, poseAt(pile, board.layout.pile.w), poseAt(slot, board.layout.card.w), 900);
    timeline.mark(slot, "lifted");
    timeline.stage(slot, art("sparkle", "omen"));
  }

  /** @param {StepOf<"hide">} step */
  hide({ seat }) {
    this.timeline.mark(this.board.yard.slotsOf(seat)[0]?.parentElement ?? undefined, "hiding");
  }

  /** @param {number} ms */
  #ms = (ms) => ms * this.#length;

  /** @param {number} ms */
  #wait = (ms) => this.timeline.wait(this.#ms(ms));

  /** A table without pace plays a whole act at once, so its sounds would be one noise. @param {string} name */
  #sound(name) {
    if (this.timeline.pace) sound(name);
  }

  /** Puts a picture on the stage. @param {HTMLElement} picture @param {Pose} pose */
  #put(picture, pose) {
    carry(this.timeline, this.board.stage, picture, [pose, pose], 0);
    return picture;
  }

  /** Gives a berth, a card or a hand one feeling, with its picture. @param {Element} element @param {string} feeling @param {string} picture */
  #feel(element, feeling, picture) {
    this.#calm(element);
    this.timeline.mark(element, feeling);
    this.timeline.stage(element, art(picture, "feeling"));
  }

  /** @param {Element} element */
  #calm(element) {
    element.classList.remove("refusing", "welcoming", "numbered", "lacking");
    element.querySelector(":scope > .feeling")?.remove();
  }

  /** Lets a player's picture shine. Returns the function that ends it. @param {number} seat */
  #glow(seat) {
    const { element } = this.board.player(seat);
    this.timeline.mark(element, "glad");
    return () => element.classList.remove("glad");
  }

  #glowAll = () => this.board.players.map((_, seat) => this.#glow(seat));

  /** A spark flies from a full barn to a lantern, which lights up in pretence. @param {Element} lantern @param {Pose} from @param {number} ms */
  async #light(lantern, from, ms) {
    const [{ timeline, board }, spark] = [this, art("sparkle")];
    await carry(timeline, board.stage, spark, [from, poseAt(lantern, 40)], this.#ms(ms));
    spark.remove();
    timeline.mark(lantern, "imagined");
    this.#sound("welcome");
  }

  /** Pretended cards fly to the end of a player's line. @param {number} seat @param {number} count @param {Pose} from */
  async #layOut(seat, count, from) {
    const { timeline, board } = this;
    const cards = Array.from({ length: count }, () => el("span", "pretended", cardElement(null)));
    const flights = cards.map((card, at) =>
      carry(timeline, board.stage, card, [from, board.lineOf(seat).after(at)], this.#ms(520), at * 55),
    );
    await Promise.all(flights);
    return /** @type {HTMLElement[]} */ (cards);
  }

  /** A cloud over the cards that a player has just been given. @param {number} seat @param {number} cards */
  #rainOn(seat, cards) {
    const spot = this.board.lineOf(seat).after(cards / 2);
    return this.#put(art("storm", "raining"), { ...spot, y: spot.y - spot.width * 0.9, width: spot.width * 2.8 });
  }
}
