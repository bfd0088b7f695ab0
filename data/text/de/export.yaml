summary:
  images:
    one: "{count} Bild"
    other: "{count} Bilder"
png:
  images: Jedes Bild ist eine Vorder- oder Rückseite mit {dpi} dpi und rundum {bleed} mm Beschnitt.
  table: "{table} ordnet jeder Vorderseite ihre Rückseite zu und nennt Maße und Stückzahlen."
order:
  heading: "{title}: Bestellung bei {shop}"
  steps:
    decks: Lege beim Anbieter für jeden der folgenden Posten ein Kartendeck an. Gibt es nur bestimmte Kartenzahlen, nimm die nächsthöhere.
    upload: Lade die Bilder unverändert hoch, ohne sie zuzuschneiden. Sie enthalten den Beschnitt.
  product:
    one: "{part}: {count} Karte als „{product}“, {size} mm."
    other: "{part}: {count} Karten als „{product}“, {size} mm."
  split: "{part}: {count} Karten als „{product}“, {size} mm, in {decks} Decks, da eines höchstens {most} fasst."
  fronts:
    one: "Vorderseite: {count} Bild mit {pixels} Pixeln, in {folder}"
    other: "Vorderseiten: {count} Bilder mit {pixels} Pixeln, in {folder}"
  shared_back: "Rückseite: für alle Karten dieselbe, {file}"
  own_backs: "Rückseiten: eine pro Vorderseite, unter derselben Nummer, in {folder}"
  deck:
    one: "Deck {number}: {count} Karte, {first}"
    other: "Deck {number}: {count} Karten, von {first} bis {last}"
  copies:
    one: "Stückzahl: {copies} von {file}"
    other: "Stückzahl: je {copies} von den {count} Vorderseiten mit {mark} im Namen"
  flip:
    assumed: >-
      Die Rückseiten gehen davon aus, dass der Anbieter die Karten seitlich wendet, wie eine Buchseite. Wendet er sie
      nach eigener Angabe von oben nach unten, drehe jede Rückseite um 180 Grad.
    turned: >-
      Karten im Querformat liegen in den Bildern auf der Seite: Die Oberkante der Vorderseite ist rechts, die der
      Rückseite links. Das ist Absicht, denn so liegen beide an derselben Kante der Karte.
  seed: Der Startwert ist {seed}. Bewahre {file} auf, um dieselben Teile noch einmal zu drucken.
  home: "Zu Hause zu drucken: {parts}."
  run: Dieser Befehl erstellt sie passend zu den bestellten Karten. Führe ihn im selben Ordner aus wie den Export und ergänze bei Bedarf --paper letter.
  untried: Die Maße für diesen Anbieter hat cardgen aus zweiter Hand; sie wurden nie mit einer echten Bestellung erprobt. Prüfe vor dem Bezahlen seine Druckvorschau.
  checked: Alle Karten geprüft. In {sheet} steht, wie du sie bestellst und was du zu Hause druckst.
  included: Dafür passen die Kartendecks des Anbieters nicht, darum liegen sie druckfertig in {file}.
cricut:
  upload: Lade in Design Space jedes Bild als Bild zum Drucken und Schneiden hoch, lass den Hintergrund durchsichtig und wähle {paper} als Seitengröße.
  size: Gib die Breite ein, die am Ende des Bildnamens steht, in Zoll oder Zentimetern, und lass das Seitenverhältnis gesperrt. Drucke aus Design Space, mit eingeschaltetem Beschnitt.
  copies: Ein Blatt mit -x3 im Namen brauchst du dreimal, und so weiter.
  backs: Design Space platziert jeden Druck selbst, eine Rückseite träfe also ihre Vorderseite nicht. Drucke und schneide auch die „back“-Blätter, auf dünnem Papier oder Stickerpapier, und klebe jede Karte auf die von derselben Stelle ihres „front“-Blatts. Rückseiten, die nur schmücken, kannst du weglassen.
  folds: Der Plotter rillt nichts. Falte entlang der gedruckten Linien.
  untried: Das wurde nie an einem Gerät erprobt. Schneide zuerst ein Blatt Normalpapier und miss eine Karte nach.
tts:
  set: Satz {number}
  load: Kopiere {file} in den Ordner „Saves/Saved Objects“ von Tabletop Simulator und lade das Spiel über Objects > Saved Objects.
  local: >-
    Lass die Bilder, wo sie sind. Nur dieser Computer kann sie sehen. Um online zu spielen, lade das Spiel, wähle
    Modding > Cloud Manager > Upload All und speichere es. Oder stelle sie selbst ins Netz und exportiere erneut mit --base-url.
  upload: Lade die Bilder unter ihren Namen nach {url} hoch.
hint:
  read: Zum Lesen Alt gedrückt halten. Für die andere Seite umdrehen.
  shuffle: Vor dem Spiel mischen.
  pairs: Mischen, ein Kartenpaar herausnehmen und beiden je eine Karte auf die Hand geben.
