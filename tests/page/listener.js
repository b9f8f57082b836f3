// Stands in for the voice, the sounds and the saved settings, and notes what a player would hear.
// Registered as a module hook, it also puts itself in their place.

export const heard = { told: [], announced: [], sounds: [] };

export const tell = (text) => heard.told.push(text);
export const clearCaption = () => {};
export const repeatWords = () => heard.told.push("again");
export const announce = (text) => heard.announced.push(text);
export const sound = (name) => heard.sounds.push(name);
export const setWeather = () => {};
export const setting = () => "en";

export function resolve(specifier, context, next) {
  const isReplaced = /speech\/(voice|sounds|music)\.js$|saved\/home\.js$/.test(specifier);
  return next(isReplaced ? import.meta.url : specifier, context);
}
