title: Bingo
parts:
  tickets: Spielscheine
  caller: Ansageblatt
ticket:
  free: Frei
  name: Name
  number: Nr. {number}
caller:
  call: "Sage die Felder der Reihe nach an und hake sie ab. Für die nächste Runde: Zettel ausschneiden und aus einem Beutel ziehen."
  clue: "Lies je einen Hinweis vor, nicht die Lösung darunter, und hake ihn ab. Oder: Zettel ausschneiden und aus einem Beutel ziehen."
  mark: Wer das Feld hat, markiert es mit einem Stift oder Spielstein. Ein freies Feld gilt als markiert.
  win: Wer zuerst eine Zeile, Spalte oder Diagonale voll hat, ruft „Bingo!“ Vergleiche die Reihe mit deinen Haken.
  win_straight: Wer zuerst eine Zeile oder Spalte voll hat, ruft „Bingo!“ Vergleiche die Reihe mit deinen Haken.
assembly:
  cut: Schneide die Spielscheine entlang der Schnittmarken auseinander.
  hand_out: Alle bekommen einen Spielschein und einen Stift oder Spielsteine.
summary:
  took: "Gelesene Wörter und Bilder: {count}, von „{first}“ bis „{last}“."
  seed: Startwert {seed}. Mit --seed {seed} erhältst du dieselben Spielscheine noch einmal.
form:
  about: Wörter oder Fotos
  heading: Spielscheine
  count: Anzahl der Spielscheine
  cells: Felder pro Spielschein
