// The rules for adults. docs/rules.md and docs/regeln.md have them with every ruling.

export const rulebook = {
  story:
    "A storm is coming, and six kinds of animal want a roof. Two to five players bring them into four stalls. " +
    "Of the 52 cards, 42 show one animal, and the rest two or three.",
  farmEdition: "From age 5. From the farm edition of 2009.",
  /** @param {number} age */
  laterEdition: (age) => `From age ${age}. From the publisher's edition of 2020.`,
  ourOwn: "From age 5. This one is our own, and not from the box.",
  rules: {
    turn: "On your turn, turn the top card over and put it in a stall.",
    brings: "The card must bring that stall an animal that is not there yet.",
    already: "So it may not go where its animals all are, while another stall needs one of them.",
    oneIsEnough: "Of a card with several animals, one new one is enough. If no stall needs any, it may go anywhere.",
    fills: "If your card completes the six animals, you get the whole row, and the stall is empty again.",
    most: "After the last card, the most cards win. Cards in the stalls are nobody's, and players who tie all win.",
    dodge: "You may fill a stall only if there is no other way. A house rule in the settings lifts that.",
    fewest: "After the last card, the fewest cards win. Players who tie all win.",
    lantern: "Every full stall lights a lantern for all of you, whoever filled it.",
    barns: "You all win as soon as the last lantern is lit. If the pile runs out before that, the storm was first.",
    asUsual: "Cards are placed as in “Collect cards”, and whoever completes the six animals gets the row.",
    grab: "Everybody looks at each new card. If you think that it fills a stall, push your hand onto that stall. Alone at a screen, just tap it.",
    rightGrab: "The quickest right grab gets the row and the card.",
    wrongGrab: "A wrong grab costs one of your cards, if you have one. Whoever turned the card over then places it.",
    several: "If several stalls are grabbed, each grab is judged by itself, and the card is placed afterwards.",
    hand: "Everybody holds three cards. On your turn, play any one of them, and draw one while the pile lasts.",
    mayFill: "You may fill a stall on purpose, to take a short row in place of a long one.",
    follows: "Each row begins with one card. Yours must share an animal with the last card of its row.",
    lastOnly: "The earlier cards do not count, and neither does having all six animals.",
    nothing: "A card that matches no row goes to any row. You take that row's cards, and your card begins it anew.",
    sixth: "Whoever plays a row's sixth card takes the other five.",
  },
  rulings: "The rulebook names only two of the mixed cards. The other eight are our reconstruction.",
};
