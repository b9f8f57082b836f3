/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} word @returns {(items: string[]) => string} */
export const joinedBy = (word) => (items) =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;

const and = joinedBy("and");
/** @param {number} n */
const cards = (n) => (n === 1 ? "1 card" : `${n} cards`);

/** @typedef {(a: string) => string} OfText */
/** @typedef {(a: number) => string} OfNumber */
/** @typedef {(a: string, b: number) => string} OfTextAndNumber */

export const en = {
  and,
  cards,
  /** @type {Record<string, string>} */
  animals: {
    pony: "the pony",
    goat: "the goat",
    rabbit: "the rabbit",
    duck: "the duck",
    chicken: "the chicken",
    mouse: "the mouse",
  },
  pictures: {
    tractor: "Tractor",
    apple: "Apple",
    flower: "Flower",
    boat: "Boat",
    balloon: "Balloon",
    mushroom: "Mushroom",
    star: "Star",
    rainbow: "Rainbow",
  },
  modes: {
    classic: "Collect cards: the most cards win",
    avoid: "Nobody wants a card: the fewest cards win",
    race: "Everyone at once: be quick and grab",
  },
  /** @type {Record<string, string>} */
  who: {
    child: "A person here",
    device: "A person on their own device",
    gentle: "Gentle robot",
    random: "Dice robot",
    greedy: "Greedy robot",
    careful: "Careful robot",
    strong: "Strong robot",
  },

  welcome: "Tap the green button to play. The owl shows you how.",
  play: "Play",
  learn: "Learn with the owl",
  again: "Play again",
  home: "Start page",
  repeat: "Say it again",
  close: "Back",
  done: "Done",
  undo: "Take it back",
  hint: "Give me a hint",
  addPlayer: "One more player",
  removePlayer: "One player fewer",
  name: "Name (optional)",
  players: "Players",
  pickSeat: "Which one are you? Tap your picture.",
  noSeat: "Every seat is taken. The host can hand one to this device.",
  gone: "This game is not here any more.",
  unseated: "Your seat has gone to another device or a robot.",
  crowded: "A phone is too small for more than two. The others can play on their own devices.",
  useDevices: "Use own devices",
  offline: "The game's computer does not answer. Your game is safe.",
  cannotSave: "The game cannot be saved just now, so that did not count. Nothing is lost: try again soon.",
  /** @type {OfText} */ starts: (name) => `${name} starts`,
  /** @type {OfText} */ resume: (names) => `Go on playing: ${names}`,

  waiting: "We are waiting for the others.",
  away: "away",
  free: "free seat",
  ready: "Get ready!",
  call: "Six nimmt!",
  tapPile: "Tap the pile.",
  tapStall: "Tap a stall.",
  takenBack: "Taken back. Choose again.",
  wouldFill: "Careful! That would fill the stall, and you would get all its cards.",
  /** @type {OfNumber} */ pile: (left) => `Pile, ${cards(left)}`,
  /** @type {OfText} */ yourTurn: (name) => `Your turn, ${name}!`,
  /** @type {OfText} */ theirTurn: (name) => `It is ${name}'s turn.`,
  /** @type {OfText} */ isAway: (name) => `We are waiting for ${name}.`,
  /** @type {OfText} */ revealed: (animals) => `${capital(animals)}!`,
  /** @type {OfTextAndNumber} */ placed: (name, stall) => `${name} chose stall ${stall}.`,
  /** @type {OfTextAndNumber} */ took: (name, n) => `All six! ${name} gets ${cards(n)}.`,
  /** @type {OfTextAndNumber} */ grabbed: (name, stall) => `${name} grabs stall ${stall}.`,
  /** @type {OfTextAndNumber} */ slower: (names, n) => `${names} ${n > 1 ? "were" : "was"} slower.`,
  /** @type {OfTextAndNumber} */
  alreadyThere: (animals, n) => `${capital(animals)} ${n > 1 ? "are" : "is"} in that stall already.`,
  /** @type {OfTextAndNumber} */
  stillMissing: (animals, n) => `${capital(animals)} ${n > 1 ? "are" : "is"} still missing.`,
  /** @type {OfText} */ pays: (name) => `${name} gives up one card.`,
  /** @type {OfText} */ cannotPay: (name) => `${name} has no card to give up.`,
  /** @type {(stall: number, animals: string, n: number) => string} */
  stall: (stall, animals, n) => `Stall ${stall}, ${n ? `${cards(n)}: ${animals}` : "empty"}`,
  /** @type {OfNumber} */ stallName: (stall) => `Stall ${stall}`,
  /** @type {OfText} */ lacks: (animals) => `Lacks ${animals}`,
  fits: "The card fits",
  /** @type {OfText} */ canGo: (stalls) => `It fits: ${stalls}.`,
  /** @type {(name: string, stall: number, key: string) => string} */
  pad: (name, stall, key) => `${name}: grab stall ${stall}, key ${key}`,

  counting: "Let's count the cards!",
  /** @type {OfTextAndNumber} */ wins: (names, n) => `${names} ${n > 1 ? "win" : "wins"}!`,
  wellPlayed: "Well played, everybody!",

  lesson: {
    first: "The pony wants shelter. Tap a stall!",
    turns: "We take turns. Each stall collects all six animals.",
    only_new: "Another pony! It needs a stall without a pony.",
    mixed: "Two animals on one card move in together.",
    one_is_enough: "The goat and the rabbit! One new animal is enough.",
    almost: "Look: this stall is nearly full.",
    fill: "The mouse makes six! Fill the stall and win its cards.",
    most: "Whoever has the most cards at the end wins.",
    again: "The last card! Where does the mouse fit?",
    fewest: "This time, nobody wants cards. Tap a stall!",
    danger: "Careful! The mouse would fill a stall. Take another one.",
    dodge: "The robot does not want the cards either.",
    forced: "No other stall needs a mouse. The robot must take the cards!",
    look: "Everybody looks: would this card fill a stall? No! So place it.",
    grab: "The mouse makes six! Quick, tap that stall's sign!",
    grab_any_time: "You can grab on any turn. Does this card make six?",
  },

  /** @type {Record<string, (animals: string, n: number, cardCount: number) => string>} */
  reasons: {
    only: () => "It can only go here.",
    fills: (_, __, n) => `This one fills the stall. You get ${cards(n)}!`,
    shortest: (_, __, n) => `Here you get the fewest cards: ${n}.`,
    would_fill: () => "Take this one. The other one would be full.",
    leaves: (animals) => `Take this one. The other would leave only ${animals} missing for the next player.`,
    nearly_full: (animals) => `Take this one. Then it lacks only ${animals}.`,
    roomy: () => "Take this one. The next card cannot fill it.",
    brings: (animals) => `This stall still needs ${animals}.`,
    any: () => "No stall needs this card, so it can go anywhere.",
  },

  adults: "For adults",
  gate: "For adults: tap these numbers in order.",
  digits: ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
  thisDevice: "On this device",
  language: "Language",
  voice: "Voice",
  sounds: "Sounds",
  places: "Show each stall's six places",
  lights: "Light up the stalls that fit",
  aidsWhileLooking: "Keep both on while everybody looks",
  nextGame: "The next game",
  thisGame: "This game",
  hints: "Allow hints",
  freeTake: "House rule when nobody wants a card: a row may be taken on purpose",
  lookingTime: "Looking time when everyone plays at once",
  /** @type {OfText} */ headStart: (name) => `Head start for ${name}`,
  otherDevices: "Play on a tablet or phone",
  invite: "Invite",
  scan: "Scan this with the other device's camera, or type the address. Then keep this computer on.",
  scanToJoin: "Scan this with the other device's camera, or pass the link on.",
  firewall: "If the firewall asks, allow Barnful on private networks. Both devices need the same Wi-Fi.",
  closeNetwork: "Close to other devices",
  noAddress: "Other devices cannot reach this computer yet.",
  noNetwork: "This computer is on no home network. Connect it to the Wi-Fi and try again.",
  otherAddress: "Try another address",
  qr: "QR code of the link",
  handOver: { device: "To a new device", bot: "To a robot", host: "To this device" },
  download: "Download the record",
  giveUp: "Give up and delete this game",
  leave: "Leave this game",
  sure: "Really? Tap again",
  review: "Review the game",
  reviewFile: "Review a record",
  about:
    "Barnful is an unofficial edition of 6 nimmt! Junior by Wolfgang Kramer (AMIGO). " +
    "It has no accounts and tracks nothing.",

  thinking: "Thinking…",
  move: "Move",
  previous: "Back",
  following: "Forward",
  chances: "Each player's chance of winning",
  mattered: "Placings that mattered",
  slips: "Missed and false grabs",
  nothingToMark: "There were none.",
  beginning: "Before the first card.",
  nobodyGrabbed: "Nobody grabs.",
  /** @type {(name: string, animals: string) => string} */ drew: (name, animals) => `${name} reveals ${animals}.`,
  /** @type {OfNumber} */ luck: (share) => `${share}% of this game was the luck of the draw.`,
  /** @type {(stall: number, points: string) => string} */
  better: (stall, points) => `Stall ${stall} was better, by ${points} points of winning chance.`,
  /** @type {OfNumber} */ missed: (stall) => `Stall ${stall} would have been full.`,
  right: "Right!",
  wrong: "Wrong.",
};
