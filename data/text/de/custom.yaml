title: Mein Spiel
parts:
  cards: Karten
  box: Faltschachtel
box:
  homemade: Erstellt mit cardgen.
own_rules:
  pieces: Spielmaterial
  icons: Die Symbole
card:
  page: "{number} von {pages}"
assembly:
  cards: "Schneide die Karten entlang der Marken aus und sortiere sie nach ihren Rückseiten."
  board: "Besteht der Spielplan aus mehreren Blättern, verbinde sie nach den Fußzeilen und lass den Kleber trocknen. Falte ihn zwischen den kurzen Strichen am Rand."
  rules: "Falte die Anleitung so, dass sie in die Schachtel passt."
  tuck: "Schneide die Faltschachtel aus und ritze sie von Strich zu Strich leicht an. Klebe die lange Lasche innen an die gegenüberliegende Seite, klappe die unteren Ohren ein und klebe die äußere Bodenklappe auf die markierte. Der Deckel wird nur eingesteckt."
  box: "Bestehen Deckel und Boden der Schachtel aus mehreren Blättern, verbinde auch diese. Schneide beide aus, ritze sie von Strich zu Strich leicht an, falte die Wände und klebe die Laschen innen fest."
summary:
  template:
    one: "{part}: {count} Karte, mit der Vorlage {template}. Eine andere wählst du mit --template."
    other: "{part}: {count} Karten, mit der Vorlage {template}. Eine andere wählst du mit --template."
  slots: "Felder: {slots}. Ändern lässt sich eines mit --field FELD=SPALTE."
  left_out: "Weggelassen: {columns}. Um eine Spalte zu drucken, gib ihr mit --field ein Feld."
