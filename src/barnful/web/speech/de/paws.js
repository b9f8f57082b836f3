/** @type {typeof import("../en/paws.js").paws} */
export const paws = {
  label: (name, keys) => `${name}: deine Hand. Wähle sie und dann einen Stall, oder schnapp mit den Tasten ${keys}`,
  push: "Schieb deine Hand auf den Stall!",
  ifFull: "Alle sechs? Dann schieb deine Hand auf den Stall!",
};
