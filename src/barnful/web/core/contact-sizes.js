// Tells a finger from a hand by its size. Devices differ in what they report, so it learns from this one's taps.

/** A flat finger on an iPad is up to 129 px wide, a small fist about 140, and a hand 230 or more. */
const FINGER_PX = 135;
/** The limit until a first tap has shown what this device reports. */
const FIRST_FINGER_PX = 200;
/** No hand is this wide, so a device that reports it is not believed any more. */
const IMPOSSIBLE_PX = 400;
const TAPS_KEPT = 15;
/** So many taps must agree before a size beyond the first limit is taken for this device's finger. */
const TAPS_TO_AGREE = 2;
/** A contact is large only if it is this many times the usual tap. */
const LARGER = 1.4;

export class ContactSizes {
  /** @type {number[]} */
  #taps = [];
  /** @type {number | undefined} A small one among the taps, since palms may be among them too. */
  #usual;
  #isBelieved = true;

  /** Takes every size that is reported. @param {number} size */
  see(size) {
    if (size > IMPOSSIBLE_PX) this.#isBelieved = false;
  }

  /** Takes the size of a contact that was as short and still as a tap, whether it counted or not. @param {number} size */
  learn(size) {
    this.#taps = [...this.#taps, size].slice(-TAPS_KEPT);
    const small = [...this.#taps].sort((a, b) => a - b)[Math.floor(this.#taps.length / 3)] ?? size;
    this.#usual = small <= FIRST_FINGER_PX || this.#taps.length >= TAPS_TO_AGREE ? small : undefined;
  }

  /**
   * Whether a contact is a palm or a fist. One that has grown since it landed shows that this device does measure.
   * @param {number} size @param {number} sizeAtLanding
   */
  isPalm(size, sizeAtLanding) {
    const isUnknown = this.#usual === undefined && size <= sizeAtLanding;
    const limit = isUnknown ? FIRST_FINGER_PX : Math.max(FINGER_PX, (this.#usual ?? 0) * LARGER);
    return this.#isBelieved && size > limit;
  }
}
