and: "{first} und {last}"
comma: ", "
parts:
  guide: Teileliste
  rules: Spielregeln
  box-lid: Schachteldeckel
  box-base: Schachtelboden
stock:
  card: Karton, 200–250 g/m²
  paper: Papier, 80–120 g/m²
sheet:
  number: Blatt {sheet} von {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: erst die Blöcke trennen
  cut_file: Schneidedatei {name}
  cut_file_at: Schneidedatei {name}, bei X {x}, Y {y} mm
  seed: Startwert {seed}
  front: Vorderseite
  back: Rückseite
  fold: an der gestrichelten Linie falten
  backs_of: "{part} (Rückseiten)"
  ruler: "{length} mm in Originalgröße"
  glue: Blatt {sheet} auf diesen Streifen kleben
  join: Schneide die Blätter an den Ansatzlinien zu; die grauen Streifen bleiben dran. Klebe das nächste Blatt laut Plan so darauf, dass sich die halben Rauten treffen.
box:
  glue: kleben
  cut: schneiden
  fold: anritzen und falten
  contents: Inhalt
  homemade: Inoffizielle, selbst gemachte Ausgabe für den privaten Gebrauch. Erstellt mit cardgen.
guide:
  subtitle: Hier geht’s los · drucken, schneiden, spielen
  on_screen: Hier geht’s los
  part: Material
  pieces: Teile
  size: Format, mm
  sheets: Blätter
  cuts: Schnitte
  ink: Tinte
  pages: Seiten
  paper: Drucken auf
  total: Insgesamt
  optional: "* optional"
  shared: † Das letzte Blatt enthält auch anderes Material.
  printing: Drucken
  assembly: Basteln
cost:
  takes: Insgesamt brauchst du {amounts}.
  saves: "Am meisten spart {option}: {amounts}."
  sheets:
    one: "{count} Blatt"
    other: "{count} Blätter"
  cuts:
    one: "{count} geraden Schnitt"
    other: "{count} gerade Schnitte"
  ink:
    one: etwa so viel Tinte wie für {count} Textseite
    other: etwa so viel Tinte wie für {count} Textseiten
  margin:
    one: Wenn dein Drucker so nah an den Rand kommt, reicht mit {option} {count} Blatt statt {now}.
    other: Wenn dein Drucker so nah an den Rand kommt, brauchst du mit {option} nur {count} Blätter statt {now}.
printing:
  scale: Drucke auf {paper} in Originalgröße (100 %), nicht mit „An Seite anpassen“. Am Lineal auf jedem Blatt kannst du das prüfen.
  one_side: Drucke nur einseitig.
  long: Drucke beidseitig, über die lange Kante gewendet.
  short: Drucke beidseitig, über die kurze Kante gewendet.
  blanks: Überspringe die leeren Seiten nicht, sonst landen einseitige Teile auf der Rückseite anderer.
  manual: Drucke die Seiten {fronts} einseitig. Wende die Blätter der Seiten {again} über die lange Kante und lege sie in derselben Reihenfolge für die Seiten {backs} wieder ein. Jede Fußzeile nennt ihr Blatt.
  fold: "Drucke nur einseitig. Falte nur diese Blätter an der gestrichelten Linie, mit dem Druck nach außen: {parts}. Klebe sie vor dem Schneiden zusammen."
  single: Drucke nur einseitig. Jede Seite, die das Spiel braucht, ist ein eigenes Teil. Nimm also Karton, der nicht durchscheint.
  shop: Für die Druckerei. Jede Seite ist eine Vorder- oder Rückseite im Endformat, mit {bleed} mm Beschnitt und TrimBox.
  shop_pairs: Auf jede Vorderseite folgt ihre Rückseite; beide haben dieselbe Oberkante.
  shop_manual: Zuerst kommen die Vorderseiten, dann in derselben Reihenfolge ihre Rückseiten.
  trial: Teste zuerst ein beidseitiges Blatt auf Normalpapier. Ist die Rückseite versetzt, führe „cardgen calibrate“ aus.
  shared: Ist auf einem Blatt verschiedenes Material, trenne zuerst die Blöcke und zerschneide sie dann einzeln.
  screen: Für Bildschirm oder Beamer. Zeige das PDF im Vollbild, Seite für Seite.
  two_files: "Drucke {precut} auf {stock}. Darin: {parts}. Die übrigen Teile passen nicht zu diesem Kartenformat, drucke {plain} also auf normale Blätter."
  not_precut: "Diese Teile haben nicht das Format von {stock}, drucke sie also auf normale Blätter: {parts}."
  precut_trial: Bevor du {stock} einlegst, drucke eine Seite auf Normalpapier und halte beides übereinander gegen das Licht.
  in_file: "{file}: {advice}"
  silhouette: "Wähle in Silhouette Studio im Fenster „Print & Cut“ Passmarken vom Typ 1: Länge {length} mm, Stärke {line} mm, Einzug {inset} mm. Öffne aus dem Ordner -cuts die Schneidedatei, die in der Fußzeile des Blatts steht. Importiere eine DXF-Datei in unveränderter Größe, markiere alles, gruppiere es und zentriere es auf der Seite, falls die Fußzeile keine Position nennt. Schneide die roten Linien; die blauen werden nur gerillt."
  svg: Die Fußzeile jedes Blatts nennt seine SVG-Datei im Ordner -cuts. Sie ist so groß wie das ganze Blatt. Richte beide an der linken oberen Ecke aus. Schneide die roten Linien; die blauen werden nur gerillt.
  four_marks: Diese Blätter haben die vier Passmarken der Cameo 5 Alpha. Wähle diese Art statt Typ 1.
  same_cuts: "Für Blätter mit gleichen Schnitten genügt eine Schneidedatei: {groups}."
  same_cuts_group: "{name} (Blätter {sheets})"
  by_hand: "Diese Teile sind zu groß für die Passmarken des Plotters, schneide sie also von Hand: {parts}."
  cut_the_rest: "Diese Teile sind nicht vorgestanzt. Schneide sie an den Schnittmarken von Hand aus: {parts}."
summary:
  wrote: "Gespeichert: {path}"
  sheets:
    one: "{count} Blatt"
    other: "{count} Blätter"
  new_deck: "Gespeichert: {path}. Bearbeite die Datei und starte dann: cardgen build {path}"
  new_theme: "Gespeichert: {path}. Bearbeite die Datei und starte dann: cardgen build --theme {folder}"
  new_template: "Gespeichert: {path}. Bearbeite die Datei und starte dann: cardgen cards DEINE-TABELLE --template {path}"
  imported:
    one: "Gespeichert: {path}, mit {count} Wort. Prüfe es und starte dann: cardgen build {path}"
    other: "Gespeichert: {path}, mit {count} Wörtern. Sieh sie durch und starte dann: cardgen build {path}"
  saved: Die Einstellungen deines Druckers stehen jetzt in {path}
  reprinted: Diese Teile gehören zum Drucklauf aus {path}
  seed: Startwert {seed}. Mit --seed {seed} erhältst du dieselben Codekarten noch einmal.
  checked: Alle Seiten geprüft. Drucke {file} für das ganze Spiel.
  checked_for_screen: Alle Seiten geprüft. {file} enthält das ganze Spiel.
  screens: {one: "{count} Seite", other: "{count} Seiten"}
calibration:
  title: Drucker kalibrieren
  print: Drucke auf Normalpapier ({paper}) in Originalgröße (100 %) und folge den Schritten auf der Rückseite.
  by_hand: Drucke Seite 1. Wende das Blatt über die lange Kante, lege es wieder ein und drucke Seite 2.
  front_note: Dies ist die Vorderseite. Die Anleitung steht auf der Rückseite.
  upside_down: Steht kopf. Lege das Blatt mit dem anderen Ende voran ein.
  steps:
    heading: Drucker kalibrieren
    scale:
      lead: Größe.
      text: Jeder lange Balken auf der Vorderseite muss 150 mm messen. Wenn nicht, drucke noch einmal in Originalgröße (100 %).
    flip:
      lead: Wenden.
      text: Halte das Blatt aufrecht gegen das Licht, diese Seite zu dir. Das schwarze Dreieck der Vorderseite scheint neben dem Wert für --sides durch, der zu diesem Ausdruck passt.
    drift:
      lead: Versatz.
      text: Suche auf jeder Skala die eine Linie, die gerade in eine Linie der Vorderseite übergeht. Ihre Zahl ist X oder Y in mm.
    save:
      lead: Speichern.
      text: Führe „cardgen calibrate --back-offset X,Y --save“ mit diesem Wert für --sides aus und drucke das neue Blatt. Beide Skalen sollten dann bei der umrahmten Zahl übereinstimmen.
  applied: Dieses Blatt hat bereits den Versatz {offset}. Die Skalen rechnen ihn ein.
millimetres: "{size} mm"
papers: {letter: US-Letter, legal: US-Legal, tabloid: Tabloid, screen: "Bildschirm (16:9)"}
