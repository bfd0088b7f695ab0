title: Mein Spiel
parts:
  cards: Karten
card:
  page: "{number} von {pages}"
assembly:
  cards: "Schneide die Karten entlang der Marken aus und sortiere sie nach ihren Rückseiten."
summary:
  template:
    one: "{part}: {count} Karte, mit der Vorlage {template}. Eine andere wählst du mit --template."
    other: "{part}: {count} Karten, mit der Vorlage {template}. Eine andere wählst du mit --template."
  slots: "Felder: {slots}. Ändern lässt sich eines mit --field FELD=SPALTE."
  left_out: "Weggelassen: {columns}. Um eine Spalte zu drucken, gib ihr mit --field ein Feld."
