// Which of a device's voices reads best to a child. Apple lists its worst first, and WebKit calls each the default.

/** Eloquence, the novelty voices and eSpeak. Chrome on a Mac gives only a voice's name as its address. */
const ROBOTIC = [
  /eloquence|speech\.synthesis\.voice\.(?!alex$|.*premium)|espeak/i,
  /^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley|Albert|Fred|Junior|Kathy|Ralph)\b/,
  /^(Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/,
];
const USUAL_REGIONS = ["de-DE", "en-GB", "en-US"];

/** @type {Record<string, string>} */
const TWO_LETTERS = { deu: "de", ger: "de", eng: "en", DEU: "DE", AUT: "AT", CHE: "CH", GBR: "GB", USA: "US" };

/** Android writes "de_DE", and Firefox there "eng-US-f000" or "deu-DEU-f00". @param {SpeechSynthesisVoice} voice */
export const tagOf = (voice) =>
  voice.lang
    .split(/[-_]/, 2)
    .map((part) => TWO_LETTERS[part] ?? part)
    .join("-");

/** @param {SpeechSynthesisVoice} voice */
export const isRobotic = ({ voiceURI }) => ROBOTIC.some((kind) => kind.test(voiceURI));

/**
 * Tells whether a voice is Android's. Android calls every voice local, also one that is not installed and then speaks
 * English or asks a server. A tablet may pose as a desktop, but its way of writing a language gives it away.
 * @param {SpeechSynthesisVoice} voice
 */
export const mayBeRemote = ({ lang, voiceURI }) =>
  lang.includes("_") || /android/i.test(`${voiceURI} ${navigator.userAgent}`);

/** Less is better, and an earlier number outweighs all later ones. @param {SpeechSynthesisVoice} voice */
function faults(voice) {
  const { voiceURI } = voice;
  // Android lists a voice for every region, and has seldom installed any but the device's own.
  const regions = [...navigator.languages, ...USUAL_REGIONS, tagOf(voice)].map((tag) => tag.toLowerCase());
  return [
    Number(isRobotic(voice)),
    regions.indexOf(tagOf(voice).toLowerCase()),
    [/premium/i, /enhanced/i, /^(?!.*super-compact)/, /^/].findIndex((quality) => quality.test(voiceURI)),
    Number(!voice.default),
  ];
}

/**
 * The best first. Voices that are not local are left out, since they send the text to a third party.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 */
export function ranked(voices, language) {
  return voices
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language)
    .map((voice) => ({ voice, faults: faults(voice) }))
    .sort((a, b) => a.faults.map((fault, at) => fault - (b.faults[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ voice }) => voice);
}
