/** @type {typeof import("../en/rules.js").rulebook} */
export const rulebook = {
  story:
    "Ein Gewitter zieht auf, und sechs Tierarten wollen ins Trockene. Zwei bis fünf spielen mit und bringen sie in vier " +
    "Ställe. Von den 52 Karten zeigen 42 ein Tier, die übrigen zwei oder drei.",
  farmEdition: "Ab 5 Jahren. Aus der Bauernhof-Ausgabe von 2009.",
  laterEdition: (age) => `Ab ${age} Jahren. Aus der Ausgabe des Verlags von 2020.`,
  ourOwn: "Ab 5 Jahren. Diese Variante ist von uns und nicht aus der Schachtel.",
  rules: {
    turn: "Bist du dran, deckst du die oberste Karte auf und legst sie in einen Stall.",
    brings: "Die Karte muss dem Stall ein Tier bringen, das dort noch fehlt.",
    already: "Sie darf also nicht dorthin, wo ihre Tiere schon sind, solange ein anderer Stall eines davon braucht.",
    oneIsEnough: "Bei mehreren Tieren reicht ein neues. Braucht kein Stall eines davon, darf die Karte überall hin.",
    fills:
      "Sind mit deiner Karte alle sechs Tiere beisammen, bekommst du die ganze Reihe, und der Stall ist wieder leer.",
    most:
      "Nach der letzten Karte gewinnt, wer die meisten hat. Karten in den Ställen gehören niemandem, und bei " +
      "Gleichstand gewinnen alle, die vorn liegen.",
    dodge:
      "Voll machen darfst du einen Stall nur, wenn es nicht anders geht. Eine Hausregel in den Einstellungen hebt das auf.",
    fewest: "Nach der letzten Karte gewinnt, wer die wenigsten hat. Bei Gleichstand gewinnen alle, die vorn liegen.",
    lantern: "Jeder volle Stall zündet eine Laterne für euch alle an, egal wer ihn voll gemacht hat.",
    barns:
      "Sobald die letzte Laterne leuchtet, habt ihr alle gewonnen. Ist der Stapel vorher leer, war das Gewitter schneller.",
    asUsual: "Angelegt wird wie bei „Karten sammeln“, und wer einen Stall voll macht, bekommt die Reihe.",
    grab: "Alle schauen auf jede neue Karte. Glaubst du, dass sie einen Stall voll macht, schiebst du deine Hand darauf. Wer allein am Bildschirm sitzt, tippt ihn einfach an.",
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
