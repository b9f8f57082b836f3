// Seeded chance, so that a run can be repeated.

/** Mulberry32. */
export function chance(seed) {
  let state = seed >>> 0;
  function next() {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + next() * (high - low);
  return {
    between,
    /** Mostly near `low`, with a tail up to `high`, as durations are. */
    skewed: (low, high) => low * (high / low) ** next(),
    /** From -1 to 1, and mostly near 0. */
    error: () => next() - next(),
    whole: (low, high) => Math.floor(between(low, high + 1)),
    odds: (share) => next() < share,
    pick: (list) => list[Math.floor(next() * list.length)],
  };
}
