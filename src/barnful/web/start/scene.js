// The fence and the hay wagon. A tap makes somebody hop from the one to the other, and that is all that it ever does.

import { art, el, fillIfChanged, refill, set, toy } from "../core/dom.js";
import { mayFlourish } from "../core/motion.js";
import { LIMITS } from "../core/variants.js";
import { company, idsIn, isLocked, riders } from "../household/line-up.js";
import { isRobot, livesHere, PEOPLE_PICTURES, personWith, ROBOTS, residents } from "../household/people.js";
import { hop, isAboard, mayHop, onShow } from "../household/wagon.js";
import { youngOf } from "../household/young.js";
import { liveAnimal } from "../parts/animals.js";
import { badgeOf, figureOf, robotBadge } from "../parts/figures.js";
import { thisScreen } from "../parts/navigation.js";
import { save } from "../parts/notice.js";
import { askForSomebodyNew } from "../parts/picture-picker.js";
import { youngFigure } from "../parts/young.js";
import { showNewTrick } from "../parts/young-show.js";
import { home } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { tell } from "../speech/voice.js";
import { choiceName, nameOf, shortNames, whoWords, words } from "../speech/words.js";
import { actorIn } from "../stage/actor.js";
import { Timeline } from "../stage/timeline.js";
import { standSize } from "./fence-layout.js";

/** @import { Person } from "../household/people.js" */
/** @import { YoungActor } from "../parts/young.js" */
/** @import { SeatView } from "../protocol.js" */
/** @import { Actor, Spot } from "../stage/actor.js" */

const HOP_MS = 560;
/** A trick that she has missed is shown after the welcome. */
const SHOW_AFTER_MS = 2000;

export class Scene {
  fence = el("div", { class: "fence", role: "group", "aria-label": words().atTheFence });
  #seats = Array.from({ length: LIMITS.mostPlayers }, () => el("div", "stand"));
  /** Somebody alone is joined by her robot, who rides the pony. */
  #saddle = el("div", "stand saddle");
  #pony = liveAnimal("pony");
  wagon = el(
    "div",
    { class: "wagon", role: "group", "aria-label": words().onTheWagon },
    art("wagon-back", "hay"),
    el("div", "riders", ...this.#seats),
    art("wagon-front", "boards"),
    this.#saddle,
    el("div", "pony", this.#pony.element),
  );
  #newcomer = el(
    "div",
    "stand",
    toy("once new-person", words().newPerson, () => askForSomebodyNew(), art("plus")),
  );
  /** @type {Map<string, { button: HTMLElement, stand: HTMLElement }>} Each keeps her stand at the fence, so that nobody moves under a finger. */
  #shown = new Map();
  #shows = new Timeline();

  constructor() {
    thisScreen().addEventListener("abort", () => this.#shows.cancel());
  }

  /**
   * Returns how many stands the fence has.
   * @param {boolean} asksWho whether the finger is to point at the people
   * @param {SeatView[]} farPlayers those who wait at the riders' table without being of this fence. A rider's own robot then stays behind.
   */
  draw(asksWho, farPlayers) {
    const [all, aboard] = [onShow(home()), idsIn(riders(home()))];
    const robot = farPlayers.length ? undefined : company(home());
    for (const shown of this.wagon.querySelectorAll(".far")) shown.remove();
    for (const [at, seat] of farPlayers.entries()) this.#seats[aboard.length + at]?.append(farPlayer(seat));
    const names = shortNames(all.map((each) => ({ name: labelOf(each), named: true })));
    for (const [id, { button }] of this.#shown) if (all.every((each) => each.id !== id)) button.remove();
    const entries = all.map((person) => ({ person, ...(this.#shown.get(person.id) ?? this.#add(person.id)) }));

    const mayAdd = !isLocked(home()) && residents(home()).length < PEOPLE_PICTURES.length;
    const ours = entries.filter(({ person }) => livesHere(person));
    const others = isLocked(home()) ? [] : entries.filter(({ person }) => !livesHere(person));
    const wanted = [...ours, ...(mayAdd ? [{ stand: this.#newcomer }] : []), ...others].map(({ stand }) => stand);
    fillIfChanged(this.fence, wanted);

    for (const [at, { person, button, stand }] of entries.entries()) {
      const seat = this.#seats[aboard.indexOf(person.id)];
      const name = names[at] ?? "";
      const young = youngOf(home(), person.id);
      refill(button, `${person.picture} ${person.twin} ${name} ${person.name} ${young?.kind} ${young?.days}`, () => [
        figureOf(person, { badge: person.kind === "guest" ? "device" : robotBadge(person) }).element,
        young && el("span", "beside-her", youngFigure(young, person).element),
        name ? el("span", "name", name) : null,
        name === labelOf(person) ? null : el("span", "unseen", labelOf(person)),
      ]);
      set(button, {
        "aria-label": choiceName(person) + (livesHere(person) ? "" : `: ${whoWords(person.bot || person.kind)}`),
        "aria-description": young && words().young.beside(young.name),
        "aria-pressed": `${Boolean(seat)}`,
        "data-robot": isRobot(person) && person.bot,
        "data-next": asksWho && livesHere(person),
      });
      const place = seat ?? (person === robot ? this.#saddle : stand);
      moveTo(button, place, place !== stand);
    }
    if (!this.#shows.busy) this.#showMissedTricks();
    return wanted.length;
  }

  /** Lets the riders' young animals show the trick of a day on which no game got as far as its ending. */
  #showMissedTricks() {
    const due = () => riders(home()).filter(({ id }) => youngOf(home(), id)?.hasShow);
    if (!due().length) return;
    this.#shows.play(async () => {
      await this.#shows.wait(SHOW_AFTER_MS);
      for (const { id } of document.querySelector("dialog") ? [] : due()) {
        const figure = youngIn(this.#shown.get(id)?.button);
        if (figure) await showNewTrick(this.#shows, figure, id);
      }
    });
  }

  /** Makes the stands as large as the fence's room allows. */
  fit() {
    const { clientWidth, clientHeight, childElementCount } = this.fence;
    const { size, rows, isTight, scrolls } = standSize(clientWidth, clientHeight, childElementCount);
    this.fence.style.setProperty("--stand", `${size}px`);
    this.fence.style.setProperty("--rows", String(rows));
    set(this.fence, { "data-tight": isTight, "data-scrolls": scrolls });
  }

  /** @param {string} id */
  #add(id) {
    const button = toy("once person", "", () => this.#tap(id, button));
    set(button, { "data-testid": "person" });
    const entry = { button, stand: el("div", "stand") };
    this.#shown.set(id, entry);
    return entry;
  }

  /** @param {string} id @param {HTMLElement} button */
  async #tap(id, button) {
    const person = personWith(home(), id);
    if (!person) return;
    const name = choiceName(person);
    if (!mayHop(home(), person)) {
      actorIn(button)?.perform("refuse");
      return tell(isLocked(home()) && !livesHere(person) ? words().staysOn(name) : words().tooMany);
    }
    if (!(await save((now) => hop(now, id))) || !button.isConnected) return;
    sound(isAboard(home(), id) ? "placed" : "tick");
    if (isAboard(home(), id)) this.#pony.perform("bow");
    const about = ROBOTS.has(id) ? ` ${words().robotIs[person.bot]}` : "";
    tell(isAboard(home(), id) ? words().joins(name) + about : words().watches(name));
  }
}

/**
 * She is only a picture, since nobody here can take her off the wagon.
 * @param {SeatView} seat
 */
function farPlayer(seat) {
  const { name, named } = seat;
  const label = `${nameOf(seat)}: ${whoWords(seat.bot ?? (seat.mine ? "visitor" : "guest"))}`;
  const figure = figureOf(seat, { badge: badgeOf(seat) }).element;
  return el(
    "span",
    { class: "person far", role: "img", "aria-label": label },
    figure,
    named && el("span", "name", name),
  );
}

/**
 * The words below a figure. A child's picture needs none, but a robot goes by his name or his kind.
 * @param {Person} person
 */
function labelOf(person) {
  if (!isRobot(person) || person.name.trim()) return person.name.trim();
  return ROBOTS.has(person.id) ? choiceName(person) : whoWords(person.bot);
}

/** @param {HTMLElement | undefined} button a person's */
const youngIn = (button) => /** @type {YoungActor | undefined} */ (actorIn(button?.querySelector(".young")));

/**
 * Only her figure hops, with her young animal. The button is at its new place at once, so a quick next tap finds it there.
 * @param {HTMLElement} button
 * @param {HTMLElement} stand
 * @param {boolean} isRiding
 */
function moveTo(button, stand, isRiding) {
  if (button.parentElement === stand) return;
  const figures = button.isConnected ? [actorIn(button), youngIn(button)].flatMap((each) => each ?? []) : [];
  const spots = figures.map(({ spot }) => spot);
  const hadFocus = document.activeElement === button;
  stand.append(button);
  if (hadFocus) button.focus({ preventScroll: true });
  for (const [at, figure] of figures.entries()) hopHome(figure, spots[at] ?? null, isRiding);
}

/**
 * @param {Actor} figure
 * @param {Spot | null} from
 * @param {boolean} isRiding
 */
function hopHome(figure, from, isRiding) {
  const on = figure.timeline;
  on.play(async () => {
    on.onEnd(() => {
      figure.standAt(null);
      figure.feel("content");
    });
    if (isRiding) figure.feel("glad");
    if (mayFlourish()) {
      figure.standAt(from);
      await figure.hopTo(null, { on, ms: HOP_MS });
    }
    await figure.perform(isRiding ? "cheer" : "wave", { on });
  });
}
