title: Mein Spiel
parts:
  cards: Karten
  box: Faltschachtel
  slip: Änderungszettel
box:
  homemade: Erstellt mit cardgen.
own_rules:
  pieces: Spielmaterial
  icons: Die Symbole
card:
  page: "{number} von {pages}"
assembly:
  cards: "Schneide die Karten entlang der Schnittmarken aus und sortiere sie nach ihren Rückseiten."
  board: "Besteht der Spielplan aus mehreren Blättern, verbinde sie nach den Fußzeilen und lass den Kleber trocknen. Falte ihn zwischen den kurzen Strichen am Rand."
  rules: "Falte die Anleitung so, dass sie in die Schachtel passt."
  tuck: "Schneide die Faltschachtel aus und ritze sie von Strich zu Strich leicht an. Klebe die lange Lasche innen an die gegenüberliegende Seite, klappe die unteren Seitenlaschen ein und klebe die äußere Bodenklappe auf die markierte. Der Deckel wird nur eingesteckt."
  box: "Bestehen Deckel und Boden der Schachtel aus mehreren Blättern, verbinde auch diese. Schneide beide aus, ritze sie von Strich zu Strich leicht an, falte die Wände und klebe die Laschen innen fest."
  slip: Nimm aus dem Spiel, was der Änderungszettel nennt, und füge die neuen Teile hinzu.
  shapes: Schneide jeden Kreis und jedes Sechseck mit der Schere aus. Für dicke Marker klebe den Bogen vorher auf Pappe.
summary:
  cards:
    one: "{part}: {count} Karte, mit der Vorlage {template}."
    other: "{part}: {count} Karten, mit der Vorlage {template}."
  tokens:
    one: "{part}: {count} Marker, mit der Vorlage {template}."
    other: "{part}: {count} Marker, mit der Vorlage {template}."
  tiles:
    one: "{part}: {count} Plättchen, mit der Vorlage {template}."
    other: "{part}: {count} Plättchen, mit der Vorlage {template}."
  slots: "Felder: {slots}."
  left_out: "Weggelassen: {columns}."
  flags:
    template: "Eine andere wählst du mit --template."
    slots: "Ändern lässt sich eines mit --field FELD=SPALTE."
    left_out: "Um eine Spalte zu drucken, gib ihr mit --field ein Feld."
patch:
  version: Änderungen für Version {version}
  take_out: Herausnehmen
  put_in: Hinzufügen
  blank: Leere Karte
  marks: Die neuen Karten tragen vorn das Zeichen {mark}. Karten aus dem ersten Druck haben kein Zeichen.
  same: Seit Version {version} hat sich nichts geändert, es gibt also nichts zu drucken.
  summary: "Version {version}: {added} hinzufügen, {removed} herausnehmen. Der Änderungszettel nennt sie."
  checked: Alle Seiten geprüft. Drucke {file} für alle Änderungen.
starter:
  icons: dann in jedem Text {sample} schreiben
  template: "`cardgen list` zeigt die anderen"
  rows: "oder eine Tabelle, etwa table: karten.xlsx"
  fields: die Spalte für jedes Feld, oder none
  left_out: "Weggelassen: {columns}"
  tokens: "Marker: rectangle, circle oder hexagon"
  rules: eine Markdown-Datei, als Anleitung gesetzt
  box: oder lidded oder none
  storm: Sturm
  storm_text: Alle werfen eine Karte ab.
  harvest: Ernte
  harvest_text: Ziehe **zwei** Karten.
