tagline: Wörter einfügen, Karten ansehen, Spiel herunterladen.
skip: Zum Formular springen
form: Dein Spiel
close: Schließen
undo: Rückgängig
redo: Wiederholen
done: Fertig
use: "{value} verwenden"
waiting: Wird berechnet …
remove: "{name} entfernen"
removed: "Entfernt: {name}."
drop: Dateien hier ablegen
reading: Datei {number} von {count} wird gelesen …
private: Nichts verlässt diesen Computer. Deine Eingaben bleiben in diesem Browser gespeichert.
nav: {make: Spiel erstellen, check: Datei prüfen, language: Sprache dieser Seite}
games:
  heading: Meine Spiele
  none: Noch keine. Ein Spiel wird hier gespeichert, sobald du es änderst.
  new: Neues Spiel
  open: Öffnen
  open_one: "{name} öffnen"
  name: Name für „{name}“
  delete: "{name} löschen"
  deleted: "Gelöscht: {name}."
  elsewhere: In einem anderen Tab geöffnet
  out_of_reach: Ein anderer Tab hat dieses Spiel geöffnet oder entfernt. Es wurde nichts geändert.
  open_copy: Kopie öffnen
  copy_of: "{name} (Kopie)"
  earlier: Frühere Fassungen
  bin: Gelöschte Spiele
  bin_hint: Ein gelöschtes Spiel bleibt {days} Tage hier.
  restore: Wiederherstellen
  erase: Endgültig löschen
  erase_sure: „{name}“ endgültig löschen? Das lässt sich nicht rückgängig machen.
  changed_unseen: Das ist im Spiel „{name}“ gelandet, das offen war, als du damit angefangen hast.
game: {heading: Spiel, goal: "Was brauchst du?", title: Titel, language: Spielsprache}
words:
  heading: Wörter
  label: Eigene Wörter einfügen
  example: "Leuchtturm\nOmas Auto\nPfannkuchen\n… eins pro Zeile oder mit Kommas"
  box: Textfeld
  built_in: Das Spiel nutzt seine {count} mitgelieferten Wörter, bis du eigene hinzufügst.
  only_photos: Das Spiel hat nur Bildkarten, bis du Wörter hinzufügst.
  count: {one: "Insgesamt {count} Wort.", other: "Insgesamt {count} Wörter."}
  drop: Liste, Tabelle oder Fotos ablegen oder wählen
  struck: {one: "{count} ist gestrichen.", other: "{count} sind gestrichen."}
  read: Gelesene Wörter ansehen
  strike: Ein Klick streicht ein Wort, ein zweiter holt es zurück.
  first: Nur die ersten {count} werden angezeigt.
  bundled: Fertige Liste oder Wortpaket hinzufügen
  for_children: "{language}, für Kinder"
  other_language: Andere Sprache …
  photos:
    one: "{count} Foto. Klicke darauf, um den Ausschnitt zu verschieben."
    other: "{count} Fotos. Klicke auf eines, um den Ausschnitt zu verschieben."
  removed_photos: Alle Fotos entfernt.
  choose_again: Neu wählen
  remove_photos: Alle Fotos entfernen
columns:
  column: Wörter
  back_column: Rückseite
  hint_column: Hilfe unter dem Wort
  none: Nichts
  where: Zeilen filtern nach
  every_row: Alle Zeilen behalten
look:
  heading: Aussehen
  theme: Design
  present: Als Geschenk gestalten
  subtitle: Untertitel
  dedication: Widmung
  cover: Titelfoto
  logo: Logo
  add_cover: Titelfoto wählen
  add_logo: Logo wählen
  teams: Namen, Farben und Fotos der Teams
  items: Namen und Symbole der Gegenstände und Felder
  playing: "{name}: spielt mit"
  colour: "{name}: Farbe"
  name: "{name}: Name"
  emblem: "{name}: Symbol"
  photo: "{name}: Foto hinzufügen"
  photos: "{name}: Fotos hinzufügen"
  spare_tiles: Plättchen ohne Foto
  guests: "{name}: Personen ohne Foto"
  guests_hint: Personen ohne Foto, ein Name pro Zeile
  from_files: Dateinamen unter die Fotos drucken
  accent: Akzentfarbe
  usual_accent: Wie im Design
photo:
  open: "{name} ansehen"
  drag: Ziehe den Rahmen über das, was gedruckt werden soll.
  across: Waagerecht
  down: Senkrecht
  whole: Ganzes Foto drucken
  remove: Foto entfernen
  whose: Zu wem gehört das Foto {name}?
  nobody: Weglassen
  skipped:
    one: "{count} Datei übersprungen, die kein Foto ist: {names}"
    other: "{count} Dateien übersprungen, die keine Fotos sind: {names}"
  cards: Bildkarten
  what_for: Wofür sind diese Fotos?
  what_for_one: Wofür ist {name}?
  none: Weglassen
  dropped_on: Für das Spiel „{name}“, das offen war, als du die Dateien abgelegt hast.
  name: Name unter dem Foto
dropped:
  photos: {one: "{place}: {count} Foto hinzugefügt.", other: "{place}: {count} Fotos hinzugefügt."}
  left_out: {one: "{count} Foto wurde weggelassen.", other: "{count} Fotos wurden weggelassen."}
  layout: Die Auslage ist jetzt „{layout}“ mit {columns} × {rows} quadratischen Karten. Die Codekarten passen sich an.
  goal: Auf Codekarten allein wäre das nicht zu sehen, deshalb ist jetzt „{goal}“ gewählt.
  font: Das Spiel verwendet jetzt die Schrift {name}.
  replaced: "{name} ersetzt die frühere Datei mit diesem Namen."
  awaited: "Das Spiel hat jetzt, was ihm fehlte: {names}."
  new_game: "Im offenen Spiel war kein Platz für {names}, deshalb ist dies ein neues Spiel: {game}."
controls:
  button: „{button}“ im Studio
  field: "„{field}: {value}“"
  trial: Drucke zuerst einen Bogen beidseitig auf Normalpapier. Liegt die Rückseite daneben, öffne im Studio „{fold}“.
  flip: Halte diese Seite aufrecht vor dich gegen das Licht. Das schwarze Dreieck der Vorderseite scheint neben dem durch, was du im Studio unter „{field}“ wählen musst.
  save: Trage X,Y im Studio unter „{field}“ ein und drucke einen neuen Bogen. Beide Skalen sollten sich dann bei der umrahmten Zahl treffen.
calibration:
  heading: Vorder- und Rückseiten ausrichten
  hint: Liegen die Rückseiten daneben, drucke diesen Bogen und halte ihn gegen das Licht. Er zeigt dir zwei Zahlen, die du hier einträgst.
  sheet: Kalibrierbogen
emblems:
  heading: Symbol wählen
  search: Suchen
  example: Katze, Rakete, Musik …
  none: Nichts gefunden. Versuche ein anderes Wort.
  own: Eigenes Bild verwenden
keys:
  heading: Codekarten
  layout: Auslage
  custom: Eigene …
  rows: Reihen
  columns: Spalten
  agents: Agenten
  bystanders: Passanten
  assassins: Attentäter
  count: Codekarten
  games: Partien
  seed: Startwert
  deal: Neu mischen
  plain: Rein zufällig mischen, nicht ausgewogen
  spelled:
    one: Dieses Deck legt seine Codekarte fest, also wird genau diese gedruckt.
    other: Dieses Deck legt seine {count} Codekarten fest, also werden genau diese gedruckt.
class:
  heading: Für Klasse oder Verein
  sets: Sätze, einer pro Tisch
  blanks: Leere Wortkarten
  avoid: Vorhandene Codekarten oder Wörter meiden
  avoid_hint: Wähle einen früheren Download (PDF oder ZIP), eine Codekarten-Datei oder eine Wortliste. Neue Codekarten unterscheiden sich deutlich von den alten, und die Wörter daraus entfallen.
nations:
  heading: Länder
  hint: Hake an, wer mitspielt. Gib jedem Land Farbe, Symbol und Namen und, wenn du magst, ein Foto.
  add: Land hinzufügen
  numbered: Land {number}
  fair: Passwörter und Botschaften so verlegen, dass alle Länder gleiche Chancen haben
prices: {heading: Preise, prices: Beim Kauf, confiscation: Bei einer Razzia, currency: Währung, written: Schreibweise}
simulation:
  heading: So spielt es sich
  median: {one: Die Hälfte der Partien dauert 1 Runde., other: "Die Hälfte der Partien dauert höchstens {count} Runden."}
  p90: {one: Neun von zehn dauern 1 Runde., other: "Neun von zehn dauern höchstens {count} Runden."}
  unfinished: {one: 1 Partie blieb ohne Sieger., other: "{count} Partien blieben ohne Sieger."}
  wins: Siege nach Land
  method: "Gespielt hat ein Modell, kein Mensch. Partien: {games}. Spieler: {players}. Die Linie steht für gleiche Chancen, ± ist die Fehlerspanne bei 95 % Sicherheit."
parts:
  heading: Material wählen
  part: Material
  sheets: Blätter
  cuts: Schnitte
  whole: Insgesamt
  essential: Nur das Nötigste
  every: Alles
  hint: Die Tinte ist geschätzt, gemessen in Textseiten. Kleine Teile kommen auf gemeinsame Blätter, daher kann der Gesamtwert unter der Summe liegen.
  try_ink: Drucke mit wenig Tinte.
  try_parts: Drucke nur das Nötigste.
  try_margin: Stelle den Rand auf {value} mm.
  try_sides: Wende die Blätter von Hand.
  try_bleed: Drucke ohne Beschnitt.
  saves: Das spart {saved}.
  saved_sheets: {one: "{count} Blatt", other: "{count} Blätter"}
  saved_cuts: {one: "{count} Schnitt", other: "{count} Schnitte"}
  saved_ink: {one: "die Tinte für {count} Textseite", other: "die Tinte für {count} Textseiten"}
printing:
  heading: Drucken
  paper: Papier
  ink: Tinte
  sides: Druckart
  projected: Spielblätter am Bildschirm zeigen und nur die Codekarten der Chefs drucken
  cutting: Stanzbögen, Plotter und Druckereien
  precut_hint: Vorgestanzte Bögen, etwa für Visitenkarten, wählst du unter „Papier“.
  cutter: Schneideplotter
  marks: Schnittmarken
  order: Dateien für {shop}
  more: Weitere Optionen
  margin: Rand, mm
  bleed: Beschnitt, mm
  back_offset: Versatz hinten X,Y, mm
  tag: Sprachkürzel
  case: Schreibweise
  usual_size: Übliche Größe
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Bildschirm}
advice:
  grids_paper: "Drucke beide PDFs einseitig in Originalgröße (100 %). Papier: {paper}. Schneide die Codekarten der Chefs auseinander und halte sie vor den anderen geheim."
  grids_screen: "Zeige grids.pdf im Vollbild. Drucke nur die Codekarten der Chefs, einseitig und in Originalgröße (100 %). Papier: {paper}."
  grids_codes: Ein Spielblatt und seine Codekarte tragen dieselbe Kennung.
  order: Entpacke die ZIP-Datei und lies {file}. Dort steht, was du beim Anbieter wählst.
  cricut: Entpacke die ZIP-Datei und lies {file}. Dort steht, was du in Design Space tun musst.
  home: Drucke {file} selbst. Darin steht der Rest des Spiels, passend zur Größe der Karten. Die erste Seite erklärt, wie es geht.
deck:
  open: Deck oder ZIP öffnen
  open_folder: Ordner öffnen
  opened: "Geöffnet: {name}."
  paper: "Papier: {made}, wie beim Erstellen."
  other_paper: "Papier: {here}, wie hier gewählt. Ursprünglich: {made}."
  kept: Ebenfalls in diesem Deck, bleibt unverändert
preview:
  parts: Angezeigtes Material
  ready: Druckfertig · {sheets}
  faults: {one: "{count} Fehler zu beheben", other: "{count} Fehler zu beheben"}
  doubts: {one: "{count} Punkt zu prüfen", other: "{count} Punkte zu prüfen"}
  sheets: {one: "{count} Blatt", other: "{count} Blätter"}
  pages: {one: "{count} Seite", other: "{count} Seiten"}
  pieces: {one: "{count} Teil", other: "{count} Teile"}
  sheet: Blatt {number} von {total}
  page: Seite {number} von {total}
  previous: Voriges Blatt
  next: Nächstes Blatt
  front: Vorderseite
  back: Rückseite
  joined: Verklebt
  part_alone: "So druckst du nur dieses Material:"
  enlarge: Vergrößern
  enlarged: Das Blatt, vergrößert
download:
  zip: oder alles als ZIP, zum späteren Ändern
  part: Einzeln herunterladen
  making: Alle Seiten werden erstellt und geprüft …
  done: "Heruntergeladen: {name}. Alle Seiten haben die Prüfung bestanden."
  ordered: "Heruntergeladen: {name}."
zip:
  print: Drucke {file} für das ganze Spiel. Die anderen PDFs daneben enthalten je einen Teil davon.
  print_all: Drucke die PDFs im Ordner {folder}.
  again: "Um dieselben PDFs mit cardgen {version} noch einmal zu erstellen, führe in diesem Ordner aus:"
  reopen: Um das Spiel zu ändern, ziehe die ZIP-Datei auf die Seite des Studios.
  print_both: "Das ganze Spiel steht in zwei Dateien: Drucke {precut} auf den vorgestanzten Karton und {file} auf normale Bögen. Die anderen PDFs daneben enthalten je einen Teil davon."
check:
  heading: Datei prüfen
  about: Finde heraus, ob ein mit cardgen erstelltes PDF druckfertig ist oder ob ein Satz Codekarten gültig und fair ist.
  drop: PDF, Codekarten-Datei, Deck oder ZIP ablegen oder wählen
  checking: "{name} wird geprüft …"
  done: "Bestanden: {passed} von {count}."
  passed: Bestanden
  failed: Nicht bestanden
  unchecked: Nicht geprüft
  heat: So gleichmäßig sind die Rollen verteilt
  heat_hint:
    one: Wie oft jedes Feld welche Rolle hat, auf dieser einen Codekarte.
    other: Wie oft jedes Feld welche Rolle hat, auf {count} Codekarten. Je gleichmäßiger die Farbe, desto fairer der Satz.
severity: {error: Fehler, warning: Warnung, note: Hinweis}
place: {line: "Zeile {line}", page: "Seite {page}", show: "Zeile {line} zeigen"}
failures:
  unreachable: Das Studio läuft nicht mehr. Starte „cardgen studio“ erneut und lade die Seite neu; deine Eingaben bleiben erhalten.
  unexpected: Das hat nicht geklappt. Vielleicht steht der Grund im Terminal des Studios.
  lost: Dieser Browser hat die Datei nicht mehr. Entferne sie und füge sie neu hinzu.
  too_large: Die Datei ist größer als die erlaubten {size} MB.
  unreadable: Die Datei lässt sich nicht lesen. Wähle sie noch einmal.
  unsaved: Dieser Browser speichert deine Arbeit nicht, beim Neuladen ginge sie also verloren. Lade die ZIP-Datei herunter, um sie zu behalten.
problems:
  ambiguous-column: In welcher Spalte stehen die Wörter?
  unknown-column: Es gibt keine Spalte „{typed}“. In welcher stehen die Wörter?
  unknown-side-column: Es gibt keine Spalte „{typed}“. Wähle neu.
  ambiguous-list: In welcher Liste stehen die Wörter?
  unknown-list: Es gibt keine Liste „{typed}“. In welcher stehen die Wörter?
  other-column: Spalte {column} ({text}) wurde ausgelassen.
  other-list: Die Liste „{text}“ wurde ausgelassen.
  maybe-header: „{word}“ wurde als Wort übernommen.
  two-languages: Die Spalten {first} und {second} wurden als einzelne Wörter gelesen. Ist die eine die Übersetzung der anderen?
  maybe-definitions: Zeilen wie „{word}“ wurden ganz übernommen. Ist der zweite Teil eine Übersetzung oder Erklärung?
  all-columns: Die breiten Lücken wurden als Spaltengrenzen gedeutet, und alle Spalten wurden gelesen.
  one-column: Diese Liste hat nur eine Spalte. Wähle neu.
  all-skipped: Unter den übersprungenen Zeilen stehen keine Wörter. Wähle neu.
  no-match: Keine Zeile mit einem Wort passt zum Filter. Wähle neu.
  where-blank: "Zeilen ohne Eintrag in Spalte {column} wurden ausgelassen: {count} ({text})."
  maybe-bullet: Die Zeichen vor Wörtern wie „{word}“ wurden als Aufzählungszeichen gedeutet.
  encoding: Die Datei ist nicht in UTF-8 und wurde als {encoding} gelesen. Sehen Buchstaben falsch aus, speichere sie als UTF-8.
  not-text: Diese Datei lässt sich nicht als Wortliste lesen. Speichere sie als Tabelle oder als reinen Text in UTF-8.
  too-few-words:
    one: Es gibt {count} Wort, die Auslage braucht aber {cells}. Füge noch {more} hinzu oder wähle eine kleinere.
    other: Es gibt {count} Wörter, die Auslage braucht aber {cells}. Füge noch {more} hinzu oder wähle eine kleinere.
  too-few-pictures:
    one: Es gibt {count} Foto, die Auslage braucht aber {cells}. Füge noch {more} hinzu oder wähle eine kleinere.
    other: Es gibt {count} Fotos, die Auslage braucht aber {cells}. Füge noch {more} hinzu oder wähle eine kleinere.
  avoided-too-many:
    one: Ohne die gemiedenen Wörter bleibt nur {count} von {listed}, die Auslage braucht aber {cells}. Füge Wörter hinzu.
    other: Ohne die gemiedenen Wörter bleiben nur {count} von {listed}, die Auslage braucht aber {cells}. Füge Wörter hinzu.
  nothing-to-avoid: Diese Datei enthält keine passenden Codekarten oder Wörter und ändert daher nichts.
  no-blanks: Es gibt keine Wortkarten, also kommen auch keine leeren dazu.
  no-pictures: Es gibt keine Fotos, also stehen auf den quadratischen Karten Wörter.
  bundled-words: Diese Codekarten-Datei nennt keine Wörter. Das Spiel nutzt die mitgelieferten, bis du eigene hinzufügst.
  fair: Diese Codekarten sind fair verteilt.
  not-fair: Diese Codekarten sind nicht ganz fair verteilt, aber spielbar. Ein ausgewogener Satz ist so fair, wie die Auslage es zulässt.
  keys-are-fixed: Dieses Deck legt seine Codekarten fest, also werden genau diese gedruckt.
  cropped: Beim Zuschneiden fallen {percent} % dieses Fotos weg. Klicke darauf, um den Ausschnitt zu verschieben oder es ganz zu drucken.
  cropped-as-asked: Bei deinem Ausschnitt fallen {percent} % dieses Fotos weg.
  subfolder: Dieser Unterordner wurde ausgelassen. Ziehe ihn auf diese Seite, um seine Fotos zu nutzen.
  picture-count: Hier liegen {count} Fotos, es müssen aber 1 bis {limit} sein.
  missing-glyph: Keine Schrift hat das Zeichen {character} in „{word}“. Entferne es oder ziehe eine passende Schrift auf diese Seite.
  small-on-card: „{word}“ ist auf der Codekarte der Chefs schwer zu lesen. Kürze es.
  page-too-large: Eine Seite wäre größer als die erlaubten {limit} mm. Wähle eine kleinere Größe oder anderes Papier.
  size-of-stock: Die Karten von {stock} messen {size} mm. Wähle die übliche Größe oder Normalpapier.
  cutter-needs-paper: Ein Schneideplotter braucht normale Blätter. Wähle A4 oder US-Letter oder verzichte auf den Plotter.
  cannot-fold: Falten und kleben lässt sich nur Normalpapier, das von Hand geschnitten wird. Wähle eine andere Druckart.
  stock-in-margin: Die Karten von {stock} ragen in den Rand. Verkleinere den Rand oder den Versatz der Rückseiten.
  nothing-to-order: Unter dem gewählten Material ist kein Kartendeck, das {shop} druckt.
  near-the-cut: "{part}: Text liegt näher an der Schnittkante, als der Anbieter erlaubt. Versuche eine andere Größe."
  number: Gib eine ganze Zahl von {least} bis {most} ein.
  too-long: Das ist länger als {limit} Zeichen. Kürze es.
  value: "„{typed}“ geht hier nicht. Ein Beispiel: {example}."
  empty: Dieses Feld darf nicht leer sein.
  item-count:
    one: Hier steht {count} Eintrag, nötig sind {least} bis {most}.
    other: Hier stehen {count} Einträge, nötig sind {least} bis {most}.
  missing-file: „{typed}“ lag diesem Deck nicht bei. Ziehe die Datei auf diese Seite.
  emblem: Es gibt kein Symbol „{typed}“. Wähle ein anderes.
  unused-role: In dieser Auslage gibt es das Team nicht, daher werden sein Name, seine Farbe und seine Fotos nicht gedruckt.
  layout-teams: Gib für die Agenten zwei oder drei Zahlen an, eine pro Team.
  layout-order: Das Startteam muss die meisten Agenten haben. Schreibe die größte Zahl zuerst.
  nation-count: Hake 2 bis {limit} Länder an.
  same-colour: „{one}“ und „{other}“ haben dieselbe Farbe und sind leicht zu verwechseln. Ändere eine.
  same-emblem: „{one}“ und „{other}“ haben dasselbe Symbol und sind leicht zu verwechseln. Ändere eines.
  same-name: „{one}“ und „{other}“ haben denselben Namen und sind leicht zu verwechseln. Ändere einen.
  pawn-colour: Eine Spielfigur hat diese Farbe, was andeuten würde, wer wer ist. Wähle eine andere.
  not-on-board: "{nation}: Auf dem Spielplan fehlt das Passwort oder die Botschaft. Entferne den Haken oder nutze stattdessen „Land hinzufügen“."
  too-few-nations: Es spielen zu wenige Länder mit. Hake mehr an.
  too-many-nations: Es spielen zu viele Länder mit. Entferne einige Haken.
  beyond-the-bank: Die ganze Bank hat nur {total}, also kann niemand {amount} zahlen. Senke den Betrag.
  unpayable: Mit Scheinen zu {notes} lässt sich der Betrag {amount} nicht zahlen. Ändere ihn.
  endless-games: Etwa {share} % der Partien würden nie enden. Mache die Gegenstände billiger.
  long-games: Die Partien ziehen sich und können bis zu {count}-mal so lange dauern wie sonst. Mache die Gegenstände billiger.
  favoured: "„{nation}“ ist im Vorteil: In einer Simulation gewann dieses Land {share} % der Partien, bei gleichen Chancen wären es {even} %."
  cricut-paper: Ein Cricut braucht A4 oder Letter. Wähle eines davon als Papier.
  cricut-parts: Keiner der gewählten Teile ist ein Kartensatz, den ein Cricut schneiden kann.
  few-pictures: "Auf {count} Plättchen ohne Foto stehen gezeichnete Figuren. Du kannst stattdessen Monogramme oder Wiederholungen wählen."
  arrange: Der Spielplan ist für die üblichen Länder gemacht. Mit diesen gewinnen manche vielleicht öfter. Setze das Häkchen, um das auszugleichen.
  copies: „{typed}“ ist keine Anzahl. Schreibe eine von 0 bis {limit} oder wähle für die Anzahl eine andere Spalte.
  board-shape: Das Bild hat eine andere Form als der Spielplan, daher bleiben Ränder leer. Nimm die Größe {size}.
  too-many-cards: Das ergibt mehr als {limit} Karten. Verringere die Anzahl oder behalte nur einige Zeilen.
  too-many-rows: Die Tabelle hat mehr als {limit} Zeilen. Teile sie auf.
  no-cards: Keine Zeile ergibt eine Karte. Gib einer Zeile Text und mindestens die Anzahl 1 oder wähle andere Spalten.
  no-such-heading: Die Vorlage braucht eine Spalte mit der Überschrift „{typed}“. Füge eine hinzu.
  empty-rules: Die Regeln sind leer. Schreibe welche oder entferne sie.
  picture-address: „{typed}“ wird nicht geladen, daher bleibt der Rahmen leer. Speichere das Bild und lege es auf dieser Seite ab.
  empty-frame: Das Bild „{typed}“ fehlt, daher bleibt der Rahmen leer. Lege es auf dieser Seite ab.
  several-tuck-boxes: Die Karten brauchen mehrere Faltschachteln. In eine Schachtel mit Deckel passen alle.
  board-outside: In eine Faltschachtel passt der Spielplan nicht. Wähle dafür eine Schachtel mit Deckel.
  long-back: „{typed}“ passt nicht auf die Rückseiten. Nimm einen kürzeren Text oder eine größere Karte.
  no-room-for-row: Zeile {row} hat auf einer Karte von {size} mm keinen Platz. Wähle eine größere Karte oder eine andere Vorlage.
  unsplit: Die Zeilen wurden nicht in Spalten geteilt. Trennt „{separator}“ sie?
  long-definition: „{word}“ ist länger als die Grenze von {limit} Zeichen. Ist der zweite Teil eine Erklärung?
  other-ink: Die früheren Karten wurden mit einer anderen Einstellung für die Tinte gedruckt, daher fallen die Rückseiten der neuen auf.
choices:
  all: Alle
  use: Stattdessen diese nehmen
  skip: Als Überschrift auslassen
  backs: Das Zweite auf die Rückseite
  first: Nur den ersten Teil drucken
names:
  game: {codenames: Codenames, spy-alley: Gasse der Spione}
  about: {codenames: Wörter erraten, spy-alley: Bluffen am Brett}
  goal: {game: Ganzes Spiel, grids: Spielblätter, keys: Codekarten}
  about_goal:
    game: Karten, Codekarten, Plättchen, Regeln und Schachtel zum Drucken und Ausschneiden.
    grids: Eine Seite pro Partie, zum Drucken oder Projizieren, ganz ohne Auslegen.
    keys: Nur neue Codekarten für ein Spiel, das du schon hast.
  download: {game: Spiel herunterladen, grids: Spielblätter herunterladen, keys: Codekarten herunterladen}
  theme: {poster: Plakat, dossier: Geheimakte, letterpress: Buchdruck, playground: Spielplatz}
  pack: {animals: Tiere, food: Essen, places: Orte, school: Schule, science: Wissenschaft, sport: Sport, winter-holidays: Winterfeste}
  cutter: {none: Keiner, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Anderer, per SVG"}
  marks: {lines: Linien, corners: Kurze Striche, none: Keine}
  layout: {classic: Klassisch, pictures: Bilder, easy: "Leicht, ohne Attentäter", three-teams: Drei Teams, duet: "Duett, zu zweit"}
  paper: {a4: A4, letter: US-Letter, legal: US-Legal, a3: A3, tabloid: Tabloid, card: Für die Druckerei}
  ink: {colour: Farbe, low: Wenig Tinte, mono: Schwarz-Weiß}
  case: {upper: Großbuchstaben, typed: Wie eingegeben}
  sides:
    long: Beidseitig, über die lange Kante
    short: Beidseitig, über die kurze Kante
    manual: Beidseitig, von Hand gewendet
    fold: Einseitig, gefaltet und geklebt
    single: Einseitig, ohne Rückseiten
  item: {password: Passwort, disguise: Tarnung, code_book: Codebuch, key: Schlüssel, wild: Joker}
  role: {red: Rote Agenten, blue: Blaue Agenten, green: Grüne Agenten, bystander: Passanten, assassin: Attentäter}
  spare_tiles:
    drawings: Zeichnungen
    monograms: Monogramme
    repeats: Fotos wiederholen
