reading_of:
  heading: So wurde die Tabelle gelesen
  rows: Die ersten Zeilen
  hint: Markiere die Zeile mit den Überschriften.
  is_headings: Zeile {number} enthält die Überschriften
  separator: Trennzeichen der Spalten
  found: "Wie erkannt: {name}"
  find: Automatisch erkennen
  and_by: Und nach
cards:
  heading: Karten
  paste: Zeilen aus einer Tabelle einfügen
  paste_hint: Eine Zeile pro Karte, darüber die Überschriften
  drop: Tabelle samt Bildern ablegen oder auswählen
  examples: "Oder ein Beispiel ändern:"
  parts: Teil, der bearbeitet wird
  name: Name dieses Teils
  edited: hier bearbeitet
  choose_newer: Durch eine neuere Fassung ersetzen
  newer: "{name} hat die frühere Fassung ersetzt. Deine Einstellungen bleiben."
  edits_replaced: Auch was hier in die Tabelle getippt war, wurde ersetzt.
  pasted_over: Das Eingefügte ist jetzt die Tabelle von „{name}“.
  added: „{name}“ ist ein neuer Teil des Spiels.
  add_tab: Als weitere Karten hinzufügen
  unused_files: "Diese Dateien wurden nicht verwendet: {names}"
  changes: Nur Geändertes herunterladen
  changes_hint: Die neuen und geänderten Karten seit der früheren Fassung, mit einem Zettel, der sagt, welche herauskommen.
  changes_since: Die neuen und geänderten Karten seit dem Download von {name}, mit einem Zettel, der sagt, welche herauskommen.
  no_changes: Nein, danke
  template: Vorlage
  slots: Welche Spalte wohin kommt
  more: Größe, Rückseiten und Farben
  size: Größe
  own_size: Breite × Höhe, mm
  shape: Form
  back_words: Text auf den Rückseiten
  back_picture: Oder ein Bild
  add_back_picture: Bild für die Rückseiten hinzufügen
  as_typed: Jede Zelle wie getippt drucken, ohne Fett, Kursiv oder Symbole
  card_each: Je eine neue Karte
  for_rows: Bilder, die in der Tabelle stehen
  backs: Die Rückseiten der Karten
grid:
  views: Ansicht
  table: Tabelle
  sheets: Blätter
  label: Die Karten, eine pro Zeile
  row: Zeile
  at_row: Zeile {row}
  heading: Überschrift der Spalte {column}
  cell: "{column}, Zeile {row}"
  not_printed: nicht gedruckt
  unused: Diese Zeile wird ausgelassen.
  add: Neue Zeile
  copy: Zeile kopieren
  remove: Zeile entfernen
  removed: Zeile {row} entfernt.
  column: Neue Spalte
  remove_column: Spalte entfernen
  removed_column: Spalte „{name}“ entfernt.
  icon: Symbol einfügen
  picture: Bild für die Zeile wählen
  hint: Umschalt+Enter beginnt eine neue Zeile. Tippe **fett** oder *kursiv* oder ziehe ein Bild auf eine Zeile.
  empty: Diese Zeile ergibt noch keine Karte.
  show: Zeigen
  no_picture_slot: Diese Vorlage zeigt kein Bild. Wähle eine mit Bild.
extras:
  heading: Der Rest des Spiels
  add: Zum Spiel hinzufügen
  more_cards: Mehr Karten
  new_card: Neue Karte
  tokens: Marker
  board: Spielplan
  rules: Regeln
  rules_hint: "Überschriften beginnen mit #, Listenpunkte mit einem Strich."
  first_rules: "Sag in einem Satz, worum es geht.\n\n# Vorbereitung\n\n- Mischt die Karten.\n- Alle bekommen fünf.\n\n# Dein Zug\n\nSpiele eine Karte aus und zieh eine nach.\n"
  box: Schachtel
  thickness: Dicke einer Karte, mm
  sleeves: Die Karten stecken in Hüllen
of_cards:
  ambiguous-list: Welches Blatt oder welche Liste enthält die Karten?
  unknown-list: Das gewählte Blatt fehlt. Welches enthält die Karten?
  maybe-header: Diese Zeile wurde als Karte gelesen. Enthält sie die Überschriften?
  no-match: Keine Zeile passt zum Filter. Wähle neu.
names:
  game:
    custom: Eigene Karten
  about:
    custom: Aus einer Tabelle
  separator:
    comma: Komma
    semicolon: Semikolon
    tab: Tabulator
    bar: Senkrechter Strich ( | )
    space: Leerzeichen
    dash: Strich ( - )
    colon: Doppelpunkt
    equals: Gleichheitszeichen
    none: Keines
  template:
    game: Spiel
    reference: Langer Text
    stats: Quartett
    forbidden: Verbotene Wörter
    quiz: Quiz
    flash: Lernkarte
    prompt: Aufgabe
    pairs: Paare
    token: Marker
  slot:
    title: Titel
    text: Text
    back: Rückseite
    picture: Bild
    kind: Art
    cost: Kosten
    value: Wert
    flavour: Zitat
    stats: Zahlen
    list: Liste
    group: Gruppe
    copies: Anzahl
    colour: Farbe
  shape:
    rectangle: Rechteck
    circle: Kreis
    hexagon: Sechseck
  box:
    tuck: Faltschachtel
    lidded: Schachtel mit Deckel
    none: Keine Schachtel
