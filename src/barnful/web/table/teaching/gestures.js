// Plays a script on the table. Whatever a gesture leaves behind stays until the timeline's scene ends, so the last
// pose says the same as the whole act. `steps.d.ts` describes each gesture.

import { art, el } from "../../core/dom.js";
import { animalsOn, cardElement, missingFrom } from "../../parts/card.js";
import { STALLS } from "../../parts/shapes.js";
import { sound } from "../../speech/sounds.js";
import { spotOnCard, stepOut } from "../scenes/cards.js";
import { carry, fly, poseAt } from "../scenes/flights.js";
import { showGrab } from "../scenes/grab.js";
import { Hand } from "../scenes/hands.js";
import { answerFrom } from "../scenes/reactions.js";
import { wantsCards } from "../turn.js";
import { Daydream } from "./daydream.js";
import { Visitors } from "./visitors.js";

/** @import { Timeline } from "../../stage/timeline.js" */
/** @import { Board } from "../board.js" */
/** @import { Pose } from "../scenes/flights.js" */
/** @import { Step, StepOf } from "./steps.js" */

const QUICKLY = 0.6;
const MOST_CARDS_SHOWN = 7;

export class Gestures {
  /** The factor for the length of the gesture that is being played. */
  #length = 1;
  #wereLetIn = false;
  /** @type {HTMLElement[]} The cards and the cloud of the latest take. */
  #taken = [];
  /** @type {HTMLElement[]} Those on the stalls that have turned the card away. */
  #crosses = [];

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
    await visitors.walk(animals, (animal) => stall.doorstep(animal, animals), this.#ms(700));
    const door = (/** @type {string} */ animal) => stall.door(animal);
    const marks = animals.map((animal) => this.#put(art("knock", "knocking"), door(animal)));
    this.#sound("knock");
    await visitors.knock(door, this.#ms(420));
    for (const mark of marks) mark.remove();
  }

  /** @param {StepOf<"refuse">} step */
  refuse({ stall, animals }) {
    for (const resident of this.board.stall(stall).showing(animals)) this.#refuseFrom(resident);
    this.visitors.feel("worried");
    // The gable keeps a cross, so that a card which has tried every stall is seen to fit none.
    this.#crosses.push(this.#put(art("cross", "crossed"), this.board.stall(stall).badge));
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
    for (const host of isCostly ? [] : stall.awaiting(wanted)) this.#welcomeFrom(host);
    for (const host of isCostly || variant.matches ? [] : stall.members)
      answerFrom(this.timeline, host, "glad", "wave");
    if (isCostly) this.#taken = [this.#cloudOver(stall)];
    this.#sound(isCostly ? "drip" : "welcome");
    await visitors.walk(animals, (animal) => stall.placeFor(animal, all), this.#ms(380));
    visitors.feel(isCostly ? "content" : "glad", isCostly ? undefined : "snuggle", animals);
    this.#wereLetIn = true;
    await this.#wait(animals.length < all.split("+").length ? 700 : 250);
  }

  /** @param {StepOf<"wave">} step */
  async wave({ animals }) {
    const { board, timeline, visitors } = this;
    const { card } = visitors;
    await visitors.walk(animals, (animal) => spotOnCard(card, animal, animals), 700);
    visitors.feel("worried", "shiver");
    const rain = this.#put(art("storm", "raining"), { ...card, y: card.y - card.width * 0.8, width: card.width * 1.3 });
    this.#sound("drip");
    await this.#wait(1100);
    for (const each of [rain, ...this.#crosses.splice(0)]) each.remove();
    visitors.feel("glad", "cheer");
    for (const stall of STALLS.map(board.stall)) {
      for (const host of stall.awaiting(animals)) this.#welcomeFrom(host);
      timeline.mark(stall.element, "shown-yes");
    }
    this.#sound("welcome");
    await this.#wait(1000);
  }

  /** @param {StepOf<"count">} step */
  async count({ stall }) {
    for (const [at, each] of this.board.stall(stall).members.entries()) {
      this.#calm(each);
      if (wantsCards(this.board.now.state)) this.timeline.mark(each, "numbered");
      answerFrom(this.timeline, each, wantsCards(this.board.now.state) ? "glad" : "worried", "jump");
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
    if (this.timeline.pace) this.board.player(seat).feel(wantsCards(this.board.now.state) ? "cheering" : "groaning");
    await this.#wait(600);
  }

  /** @param {StepOf<"follow">} step */
  async follow({ stall: number, places }) {
    const [{ board, timeline }, stall] = [this, this.board.stall(number)];
    for (const slot of places.flatMap((at) => board.yard.slotsOf(0)[at] ?? [])) {
      const card = slot.querySelector(".card")?.getAttribute("data-card") ?? "";
      const [animals, from] = [animalsOn(card), poseAt(slot, slot.offsetWidth)];
      timeline.mark(slot, "lifted");
      await this.#wait(450);
      const walkers = animals.map((animal) =>
        stepOut(timeline, board.stage, animal, spotOnCard(from, animal, animals)),
      );
      const pace = { on: timeline, ms: this.#ms(800) };
      await Promise.all(walkers.map((walker) => walker.walkTo(stall.placeFor(walker.name, card), pace)));
      for (const { element } of walkers) element.classList.add("visitor", "faint");
      this.#taken.push(...walkers.map(({ element }) => element));
    }
  }

  /** @param {StepOf<"promise">} step */
  async promise({ stall }) {
    const [{ building, plot }, lantern] = [this.board.stall(stall), this.board.team?.lanterns.dark[0]];
    if (lantern) await this.#light(lantern, poseAt(building, plot.berth * 0.9), 600);
    await this.#wait(600);
  }

  /** @param {StepOf<"shun">} step */
  shun({ stall: number }) {
    const [{ timeline }, stall] = [this, this.board.stall(number)];
    for (const each of this.#taken.splice(0)) each.remove();
    for (const each of [...stall.element.querySelectorAll(".welcoming, .numbered, .lacking")]) this.#calm(each);
    this.visitors.feel("worried");
    for (const look of ["shown-no", "warned"]) timeline.mark(stall.element, look);
    this.#cloudOver(stall);
    this.#sound("no");
    return this.#wait(200);
  }

  /** @param {StepOf<"bar">} step */
  async bar({ stall: number }) {
    const stall = this.board.stall(number);
    this.timeline.mark(stall.element, "barred");
    this.timeline.mark(stall.element, "shown-no");
    for (const member of stall.members) answerFrom(this.timeline, member, "unwilling", "refuse");
    this.visitors.feel("worried", "jump");
    this.#sound("no");
    await this.#wait(900);
  }

  /** @param {StepOf<"grab">} step */
  async grab({ grabs, slower }) {
    const { timeline, board } = this;
    const late = slower && new Hand(timeline, board, slower.seat, true).comeTooLate(slower.stall);
    await Promise.all(grabs.map(({ seat, stall }) => showGrab(timeline, board, seat, stall)));
    this.#sound("call");
    await Promise.all([late, this.#wait(700)]);
  }

  /** @param {StepOf<"hesitate">} step */
  async hesitate({ stall, seat }) {
    const hand = new Hand(this.timeline, this.board, seat, true);
    await hand.reach(stall, 500, 0.6);
    await hand.giveUp();
  }

  /** @param {StepOf<"crown">} step */
  crown({ winner, loser }) {
    return new Daydream(this.timeline, this.board).crown(winner, loser);
  }

  light() {
    return new Daydream(this.timeline, this.board).race(this.board.now.state.barns ?? 0);
  }

  /** @param {StepOf<"beckon">} step */
  async beckon({ seat }) {
    const calm = this.#glow(seat);
    this.board.player(seat).figures.perform("wave");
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

  /** @param {HTMLElement} place a berth or a card */
  #refuseFrom(place) {
    this.#markAs(place, "refusing", "shake");
    answerFrom(this.timeline, place, "unwilling", "refuse");
  }

  /** @param {HTMLElement} place a berth or a card */
  #welcomeFrom(place) {
    this.#markAs(place, "welcoming", "heart");
    answerFrom(this.timeline, place, "glad", "cheer");
  }

  /**
   * Gives a berth or a card one look, with its picture.
   * @param {Element} element
   * @param {string} look
   * @param {string} picture
   */
  #markAs(element, look, picture) {
    this.#calm(element);
    this.timeline.mark(element, look);
    this.timeline.stage(element, art(picture, "feeling"));
  }

  /** @param {Element} element */
  #calm(element) {
    element.classList.remove("refusing", "welcoming", "numbered", "lacking");
    element.querySelector(":scope > .feeling")?.remove();
  }

  /** Lets a player stand in the sun. Returns the function that ends it. @param {number} seat */
  #glow(seat) {
    const { element } = this.board.player(seat);
    this.timeline.mark(element, "glad");
    return () => element.classList.remove("glad");
  }

  #glowAll() {
    for (const [seat, player] of this.board.players.entries()) {
      this.#glow(seat);
      player.feel("cheering");
    }
  }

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
      carry(timeline, board.stage, card, [from, board.player(seat).paddock.after(at)], this.#ms(520), at * 55),
    );
    await Promise.all(flights);
    return /** @type {HTMLElement[]} */ (cards);
  }

  /**
   * A rain cloud on a stall says that the card may go there, but would cost its row.
   * @param {ReturnType<Board["stall"]>} stall
   */
  #cloudOver({ badge }) {
    return this.#put(art("storm", "omen"), { ...badge, width: badge.width * 2.2 });
  }

  /** A cloud over the cards that a player has just been given. @param {number} seat @param {number} cards */
  #rainOn(seat, cards) {
    const spot = this.board.player(seat).paddock.after(cards / 2);
    return this.#put(art("storm", "raining"), { ...spot, y: spot.y - spot.width * 0.9, width: spot.width * 2.8 });
  }
}
