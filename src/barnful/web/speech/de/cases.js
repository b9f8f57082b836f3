/**
 * Puts a list of animals into the accusative. Of the six, only the rabbit changes.
 * @param {string} animals
 */
export const accusative = (animals) => animals.replace("der Hase", "den Hasen");
