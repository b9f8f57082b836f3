// The rules for adults. docs/rules.md and docs/regeln.md have them with every ruling.

const en = {
  story:
    "A storm is coming, and six kinds of animal want a roof. Two to five players bring them into four stalls. " +
    "Of the 52 cards, 42 show one animal, and the rest two or three.",
  farmEdition: "From age 5. From the farm edition of 2009.",
  /** @param {number} age */
  laterEdition: (age) => `From age ${age}. From the publisher's edition of 2020.`,
  rules: {
    turn: "On your turn, turn the top card over and put it in a stall.",
    brings: "The card must bring that stall an animal that is not there yet.",
    already: "So it may not go where its animals all are, while another stall needs one of them.",
    oneIsEnough: "Of a card with several animals, one new one is enough. If no stall needs any, it may go anywhere.",
    fills: "If your card completes the six animals, you get the whole row, and the stall is empty again.",
    most: "After the last card, the most cards win. Cards in the stalls are nobody's, and players who tie all win.",
    dodge: "You may fill a stall only if there is no other way. A house rule in the settings lifts that.",
    fewest: "After the last card, the fewest cards win. Players who tie all win.",
    asUsual: "Cards are placed as in “Collect cards”, and whoever completes the six animals gets the row.",
    grab: "Everybody looks at each new card. If you think that it fills a stall, grab that stall on your own pads.",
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

/** @type {typeof en} */
const de = {
  story:
    "Ein Gewitter zieht auf, und sechs Tierarten wollen ins Trockene. Zu zweit bis zu fünft bringt ihr sie in vier " +
    "Ställe. Von den 52 Karten zeigen 42 ein Tier, die übrigen zwei oder drei.",
  farmEdition: "Ab 5 Jahren. Aus der Bauernhof-Ausgabe von 2009.",
  laterEdition: (age) => `Ab ${age} Jahren. Aus der Ausgabe des Verlags von 2020.`,
  rules: {
    turn: "Bist du dran, deckst du die oberste Karte auf und legst sie in einen Stall.",
    brings: "Die Karte muss dem Stall ein Tier bringen, das dort noch fehlt.",
    already: "Sie darf also nicht dorthin, wo ihre Tiere schon sind, solange ein anderer Stall eines davon braucht.",
    oneIsEnough: "Bei mehreren Tieren reicht ein neues. Braucht kein Stall eines davon, darf die Karte überall hin.",
    fills: "Macht deine Karte die sechs Tiere vollzählig, bekommst du die ganze Reihe, und der Stall ist wieder leer.",
    most:
      "Nach der letzten Karte gewinnt, wer die meisten hat. Karten in den Ställen gehören niemandem, und bei " +
      "Gleichstand gewinnen alle, die vorn liegen.",
    dodge:
      "Voll machen darfst du einen Stall nur, wenn es nicht anders geht. Eine Hausregel in den Einstellungen hebt das auf.",
    fewest: "Nach der letzten Karte gewinnt, wer die wenigsten hat. Bei Gleichstand gewinnen alle, die vorn liegen.",
    asUsual: "Angelegt wird wie bei „Karten sammeln“, und wer die sechs Tiere vollzählig macht, bekommt die Reihe.",
    grab: "Alle schauen auf jede neue Karte. Glaubst du, dass sie einen Stall voll macht, schnappst du ihn mit deinen Tasten.",
    rightGrab: "Wer am schnellsten richtig schnappt, bekommt die Reihe und die Karte.",
    wrongGrab: "Falsch schnappen kostet eine deiner Karten, wenn du eine hast. Dann legt an, wer aufgedeckt hat.",
    several: "Werden mehrere Ställe geschnappt, zählt jeder Griff für sich, und die Karte wird danach angelegt.",
    hand: "Alle halten drei Karten. Bist du dran, spielst du eine davon und ziehst nach, solange der Stapel reicht.",
    mayFill: "Du darfst einen Stall absichtlich voll machen, um eine kurze Reihe statt einer langen zu nehmen.",
    follows:
      "Jede Reihe beginnt mit einer Karte. Deine muss ein Tier mit der letzten Karte ihrer Reihe gemeinsam haben.",
    lastOnly: "Die früheren Karten zählen nicht, und alle sechs Tiere zu haben auch nicht.",
    nothing: "Passt eine Karte zu keiner Reihe, suchst du dir eine aus. Du nimmst ihre Karten, und deine fängt neu an.",
    sixth: "Wer die sechste Karte einer Reihe legt, nimmt die anderen fünf.",
  },
  rulings: "Die Anleitung nennt nur zwei der gemischten Karten. Die übrigen acht haben wir rekonstruiert.",
};

export const rulebook = { en, de };
