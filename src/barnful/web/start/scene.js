// The fence and the hay wagon. A tap makes somebody hop from the one to the other, and that is all that it ever does.

import { art, centreOf, el, fillIfChanged, refill, set, toy } from "../core/dom.js";
import { mayFlourish, wiggle } from "../core/timeline.js";
import { LIMITS } from "../core/variants.js";
import { chosenSeats, company, isLocked, isRobot } from "../household/line-up.js";
import { PEOPLE_PICTURES, people } from "../household/people.js";
import { figures, hop, isAboard, keyOfSeat, mayHop } from "../household/wagon.js";
import { liveAnimal } from "../parts/animals.js";
import { save } from "../parts/notice.js";
import { openPicturePicker } from "../parts/picture-picker.js";
import { medal } from "../parts/player.js";
import { home } from "../saved/home.js";
import { sound } from "../speech/sounds.js";
import { tell } from "../speech/voice.js";
import { choiceName, shortNames, whoWords, words } from "../speech/words.js";
import { standSize } from "./fence-layout.js";

/** @import { Figure } from "../household/wagon.js" */

const HOP_MS = 420;

export class Scene {
  fence = el("div", { class: "fence", role: "group", "aria-label": words().atTheFence });
  #seats = Array.from({ length: LIMITS.mostPlayers }, () => el("div", "stand"));
  /** Somebody alone is joined by her robot, who rides the pony. */
  #saddle = el("div", "stand saddle");
  wagon = el(
    "div",
    { class: "wagon", role: "group", "aria-label": words().onTheWagon },
    art("wagon-back", "hay"),
    el("div", "riders", ...this.#seats),
    art("wagon-front", "boards"),
    this.#saddle,
    el("div", "pony", liveAnimal("pony")),
  );
  #newcomer = el(
    "div",
    "stand",
    toy("once new-person", words().newPerson, () => openPicturePicker(undefined), art("plus")),
  );
  /** @type {Map<string, { button: HTMLElement, stand: HTMLElement }>} Each keeps her stand at the fence, so that nobody moves under a finger. */
  #shown = new Map();

  /** Returns how many stands the fence has. @param {boolean} asksWho whether the finger is to point at the people */
  draw(asksWho) {
    const [all, robot] = [figures(home()), company(home())];
    const riders = chosenSeats(home()).map(keyOfSeat);
    const names = shortNames(all.map((each) => ({ name: labelOf(each), named: true })));
    for (const [key, { button }] of this.#shown) if (all.every((each) => each.key !== key)) button.remove();
    const entries = all.map((figure) => this.#shown.get(figure.key) ?? this.#add(figure.key));

    const mayAdd = !isLocked(home()) && people(home()).length < PEOPLE_PICTURES.length;
    /** @param {(figure: Figure) => boolean} test */
    const stands = (test) => entries.filter((_, at) => test(/** @type {Figure} */ (all[at]))).map(({ stand }) => stand);
    const isOurs = (/** @type {Figure} */ { who }) => who === "child" || who === "newcomer";
    const others = isLocked(home()) ? [] : stands((figure) => !isOurs(figure));
    const wanted = [...stands(isOurs), ...(mayAdd ? [this.#newcomer] : []), ...others];
    fillIfChanged(this.fence, wanted);

    for (const [at, figure] of all.entries()) {
      const { button, stand } = /** @type {(typeof entries)[number]} */ (entries[at]);
      const seat = this.#seats[riders.indexOf(figure.key)];
      const name = names[at] ?? "";
      refill(button, `${figure.picture} ${name} ${figure.name}`, () => [
        art("boots", "boots"),
        medal(figure.picture, isRobot(figure) ? "robot" : figure.who === "device" ? "device" : undefined),
        name ? el("span", "name", name) : null,
        name === labelOf(figure) ? null : el("span", "unseen", labelOf(figure)),
      ]);
      set(button, {
        "aria-label": isOurs(figure) ? choiceName(figure) : `${choiceName(figure)}: ${whoWords(figure.who)}`,
        "aria-pressed": `${Boolean(seat)}`,
        "data-robot": isRobot(figure) && figure.who,
        "data-next": asksWho && isOurs(figure),
      });
      moveTo(button, seat ?? (robot && keyOfSeat(robot) === figure.key ? this.#saddle : stand));
    }
    return wanted.length;
  }

  /** Makes the stands as large as the fence's room allows. */
  fit() {
    const { clientWidth, clientHeight, childElementCount } = this.fence;
    const { size, rows, isTight } = standSize(clientWidth, clientHeight, childElementCount);
    this.fence.style.setProperty("--stand", `${size}px`);
    this.fence.style.setProperty("--rows", String(rows));
    set(this.fence, { "data-tight": isTight });
  }

  /** @param {string} key */
  #add(key) {
    const button = toy("once person", "", () => this.#tap(key, button));
    set(button, { "data-testid": "person" });
    const entry = { button, stand: el("div", "stand") };
    this.#shown.set(key, entry);
    return entry;
  }

  /** @param {string} key @param {HTMLElement} button */
  async #tap(key, button) {
    const figure = figures(home()).find((each) => each.key === key);
    if (!figure) return;
    if (!mayHop(home(), figure)) {
      wiggle(button);
      return tell(isLocked(home()) && figure.who !== "child" ? words().staysOn(choiceName(figure)) : words().tooMany);
    }
    if (!(await save((now) => hop(now, key))) || !button.isConnected) return;
    sound(isAboard(home(), key) ? "placed" : "tick");
    const joins = words().joins(choiceName(figure));
    tell(
      isAboard(home(), key)
        ? `${joins} ${words().robotIs[figure.who] ?? ""}`.trim()
        : words().watches(choiceName(figure)),
    );
  }
}

/** A child's picture needs no words, but a robot goes by its name. @param {Figure} figure */
const labelOf = (figure) =>
  isRobot(figure) && figure.picture === "cog" && !figure.name
    ? whoWords(figure.who)
    : isRobot(figure)
      ? choiceName(figure)
      : figure.name.trim();

/** @param {HTMLElement} button @param {HTMLElement} stand */
function moveTo(button, stand) {
  if (button.parentElement === stand) return;
  const from = button.isConnected && mayFlourish() && centreOf(button);
  const hadFocus = document.activeElement === button;
  stand.append(button);
  if (hadFocus) button.focus({ preventScroll: true });
  if (!from) return;
  const to = centreOf(button);
  const [x, y] = [from.x - to.x, from.y - to.y];
  const top = Math.min(y, 0) - button.offsetHeight * 0.4;
  // Only the picture flies. The button is at its new place at once, so a quick next tap finds it there.
  for (const part of button.children)
    part.animate(
      { transform: [`translate(${x}px, ${y}px)`, `translate(${x / 2}px, ${top}px)`, "none"] },
      { duration: HOP_MS, easing: "ease-in-out" },
    );
}
