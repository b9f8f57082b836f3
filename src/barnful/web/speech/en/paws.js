// The hands that grab, where several people race on one screen.

export const paws = {
  /** @type {(name: string, keys: string) => string} */
  label: (name, keys) => `${name}: your hand. Choose it and then a stall, or grab with the keys ${keys}`,
  push: "Push your hand onto the stall!",
  ifFull: "All six? Then push your hand onto the stall!",
};
