title: Gasse der Spione
amount: "{number} $"
parts:
  board: Spielplan
  identities: Identitäten
  scorecards: Sammelbögen
  markers: Marker
  moves: Laufkarten
  gifts: Geschenke
  money: Scheine
  pawns: Figuren
  die: Würfel
  aids: Spielhilfen
# Countries rather than adjectives, which would have to agree with each item.
nations: {french: Frankreich, german: Deutschland, spanish: Spanien, italian: Italien, american: USA, russian: Russland}
items: {password: Passwort, disguise: Tarnung, code_book: Codebuch, key: Schlüssel, wild: Joker}
shops: {disguise: Tarnungen, code_book: Codebücher, key: Schlüssel}
spaces:
  start: Start
  move_card: Laufkarte
  another_turn: Noch ein Zug
  free_gift: Geschenk
  black_market: Schwarzmarkt
  alley_entrance: Eingang zur Gasse
  border_crossing: Grenze
  spy_eliminator: Spionjagd
  confiscate: Razzia
  safe_house: Versteck
  collect: Prämie
  move_back: Zurück
  embassy: Botschaft
  alley: Die Gasse
labels:
  border_crossing: "{space}: zahle"
  move_back: "{steps} {space}"
  embassy: {usual: "{nation} {space}", named: "{nation} {space}"}
  password: {usual: "{nation} {item}", named: "{nation} {item}"}
cards:
  identity: Streng geheim
  mission: Sammle deine vier Gegenstände und lande auf deinem Feld „{embassy}“.
  move: Gehe
  gift: Geschenk
  any: Freie Wahl
  bank: Geheimkasse
  aid: Auf einen Blick
table: {item: Gegenstand, buy: Kauf, confiscate: Razzia}
cover:
  tagline: Trau keinem. Täusche alle.
  two_players: 2 Personen · ab 8 Jahren
  players: 2–{most} Personen · ab 8 Jahren
  blurb: Alle am Tisch spionieren, und niemand weiß, für wen. Sammle deine Ausrüstung, kaufe zur Ablenkung auch fremde und schlüpfe in deine Botschaft, bevor dich jemand enttarnt.
die:
  cut: Schneide den Umriss aus und ritze die gestrichelten Linien leicht an.
  fold: Falte daraus einen Würfel, den Druck nach außen, die grauen Laschen nach innen.
  glue: Klebe die Laschen einzeln fest und schließe die Seite mit der Vier zuletzt. Jeder normale Würfel tut es auch.
assembly:
  cut: Schneide Karten und Scheine von der Vorderseite her entlang der Schnittmarken aus.
  markers: Die Marker musst du nicht ausschneiden. Ein Bleistiftkreuz auf dem Sammelbogen verrutscht nie, und Münzen tun es auch.
  board: Besteht der Spielplan aus mehreren Blättern, verbinde sie nach den Fußzeilen und lass den Kleber trocknen. Falte ihn zwischen den kurzen Strichen am Rand.
  pawns: Falte jede Figur an den gestrichelten Linien zu einem Zelt und klebe das weiße Ende unter das graue.
  die: Baue den Würfel, falls du keinen hast. Die Anleitung steht auf seinem Blatt.
  own_die: Lege einen normalen Würfel dazu, außerdem Bleistift und Radiergummi für die Sammelbögen.
  box: Bestehen Deckel und Boden der Schachtel aus mehreren Blättern, verbinde auch diese. Schneide beide aus, ritze sie von Strich zu Strich leicht an, falte die Wände und klebe die Laschen innen fest.
aid:
  turn:
    heading: "Dein Zug: eine Aktion"
    roll: {lead: Würfle, text: und ziehe.}
    card: {lead: Spiele, text: eine Laufkarte.}
    guess: {lead: Verdächtige, text: "jemanden. Wer irrt oder enttarnt wird, scheidet aus."}
  board:
    heading: Auf dem Spielplan
    start: {lead: "{start}.", text: "Drauf oder vorbei: Nimm {salary}."}
    shop: {lead: Läden., text: Kaufe beliebig viel.}
    black_market: {lead: "{black_market}.", text: Ein Kauf nach Wahl.}
    border_crossing: {lead: "{border_crossing}.", text: "Drauf oder vorbei: Zahle {toll}."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Verdächtige ohne Risiko jeden in der Gasse.}
  win:
    heading: So gewinnst du
    how: Lande mit deinen vier Gegenständen auf deinem Feld „{embassy}“ oder bleib allein übrig.
rules:
  table: {bank: Bank, scorecard: Sammelbogen, identity: Identität, money: Geld, player: Pro Person}
  aim:
    heading: Spielziel
    goal: Du spionierst für ein Land, und nur du weißt, für welches. Sammle seine vier Gegenstände ({items}) und lande dann auf seinem Feld „{embassy}“. Alle sehen, was du sammelst. Kaufe also auch für andere Länder, sonst fliegst du auf.
    nations: Das sind die Länder, jedes mit eigener Farbe und eigenem Zeichen.
  setup:
    heading: Vorbereitung
    players: Das Spiel ist für 2 bis {players} Personen. Stellt je eine Figur auf „{start}“ und legt je einen Sammelbogen offen vor euch.
    two_players: Das Spiel ist für zwei Personen. Stellt je eine Figur auf „{start}“ und legt je einen Sammelbogen offen vor euch.
    pawns: Die Farbe deiner Figur verrät nichts über dich.
    identities: Mischt die Identitätskarten und gebt allen verdeckt eine. Sieh dir deine heimlich an. Legt die übrigen unbesehen beiseite.
    money: Alle erhalten {each} pro Person im Spiel, bei {players} Personen also je {full_table}. Der Rest ist die Bank. Ist sie leer, notiert, was sie euch schuldet; damit dürft ihr bezahlen.
    open_money: Dein Geld liegt offen vor dir.
    decks: Mischt die anderen Stapel einzeln und legt sie verdeckt auf ihre Plätze.
    first: Alle würfeln, bei Gleichstand erneut. Wer am höchsten würfelt, beginnt, dann geht es im Uhrzeigersinn weiter.
  turn:
    heading: "Dein Zug: eine Aktion"
    roll: {lead: "Würfle,", text: "ziehe genau so weit und nutze das Feld, auf dem du landest."}
    card: {lead: "Spiele eine Laufkarte,", text: "statt zu würfeln. Ziehe genau so weit, nutze das Feld und lege die Karte ab."}
    guess: {lead: Verdächtige, text: "einen Gegner, egal wo er steht, und bleib stehen."}
    moving: Folge den Pfeilen. Figuren dürfen sich ein Feld teilen. Immer wenn du über oder auf „{start}“ ziehst, zahlt dir die Bank {salary}.
  buying:
    heading: Kaufen
    mark: Du musst nie kaufen. Kredit und Tausch gibt es nicht. Markiere jeden Gegenstand auf deinem Sammelbogen mit Bleistift oder einer Münze. Alle dürfen jeden Gegenstand jedes Landes einmal besitzen.
    markers: Die gedruckten Marker gehen auch.
    password: {lead: "{password}.", text: Hier kaufst du nur für das gezeigte Land.}
    shop: {lead: "{shops}.", text: "Kaufe den Gegenstand des Felds für beliebig viele Länder."}
    black_market: {lead: "{black_market}.", text: "Kaufe einen der vier Gegenstände eines beliebigen Landes zum üblichen Preis."}
  spaces:
    heading: Weitere Felder
    collect: {lead: "{collect}.", text: "Landest du hier, zahlt dir die Bank den gezeigten Betrag."}
    move_card: {lead: "{move_card}.", text: Nimm eine Karte und lege sie offen für später bereit. Du darfst beliebig viele haben.}
    free_gift: {lead: "{free_gift}.", text: "Nimm eine Karte, markiere den gezeigten Gegenstand und lege die Karte ab. Hast du ihn schon, gehst du leer aus."}
    wild: {lead: "{wild}.", text: "Diese Karte aus dem Geschenkstapel behältst du offen. Du sagst nie, wofür sie steht: Jede ersetzt einen Gegenstand, der dir im Moment des Sieges fehlt. Sie kann wie ein Gegenstand beschlagnahmt werden, auch von jemandem, der schon eine hat."}
    another_turn: {lead: "{another_turn}.", text: "Du bist sofort noch einmal dran und darfst dabei auch verdächtigen."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Zahle bei Ankunft einmal {toll} an die Bank, ob du hältst oder weiterziehst. Reicht dein Geld nicht, musst du durch die Gasse."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Zahle bei Ankunft einmal {toll} an die Bank, ob du hältst oder weiterziehst. Reicht dein Geld nicht und kannst du nicht in die Gasse abbiegen, zahle, was du hast."}
    move_back: {lead: "{move_back}.", text: "Gehe auf dem Rundweg so viele Felder zurück und nutze das Zielfeld. Unterwegs zahlst und kassierst du nichts."}
    safe_house: {lead: "{safe_house}.", text: Hier passiert nichts.}
    discards: Abgelegte Karten kommen offen neben ihren Stapel.
    decks: Ist ein Stapel leer, mischt seine abgelegten Karten. Gibt es keine, gehst du leer aus.
  alley:
    heading: Die Gasse
    where: Das Schild „{alley}“ zeigt den Weg durch die Mitte des Spielplans.
    entrance: {lead: "{alley_entrance}.", text: "Kommst du hier vorbei, darfst du in die Gasse abbiegen. Ziehst du von hier los, musst du es. Die Gasse ist eine Einbahnstraße zurück zum Rundweg. Dieses Feld selbst gehört nicht zu ihr."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Du darfst jeden Gegner in der Gasse einmal verdächtigen. Ein Irrtum kostet dich nichts, ein Treffer bringt dasselbe wie sonst."}
    confiscate: {lead: "{confiscate}.", text: "Du darfst bei einem Gegner, egal wo er steht, einen Gegenstand beschlagnahmen, der dir fehlt. Er muss ihn hergeben. Zahle ihm dafür den Preis aus der Spalte „Razzia“."}
    embassy: {lead: "{embassy}.", text: "Hier passiert nichts, außer es ist dein Feld und du hast alles zum Sieg."}
  guessing:
    heading: Verdächtigen
    name: Nenne laut einen Gegner und ein Land. Er muss ehrlich antworten, ohne seine Karte zu zeigen. Hast du recht, scheidet er aus, sonst du. Wer ausscheidet, nimmt seine Figur vom Plan.
    spoils: Wer im Spiel bleibt, erhält Geld, Karten und Gegenstände des Verlierers; doppelte Gegenstände zählen einmal. Er sieht sich auch dessen Identität an, behält heimlich eine der beiden und legt die andere verdeckt weg.
    three_nations: Bei nur drei Ländern stimmt ein Verdacht mindestens jedes zweite Mal, und wer ihn übersteht, kennt die letzte Identität.
    two_nations: Bei nur zwei Ländern kennst du das deines Gegners sofort, also gewinnt der erste Verdacht.
    few_nations: Mischt immer alle Identitäten, auch zu zweit.
  winning:
    heading: Spielende
    embassy: Lande mit den vier Gegenständen deines Landes genau auf deinem Feld „{embassy}“. Zeige deine Identität, und du hast gewonnen. Vorbeiziehen oder schon dort stehen reicht nicht.
    last: Du gewinnst auch, wenn alle anderen ausgeschieden sind.
  example:
    heading: Dein erster Bluff
    story: Du darfst „{disguise}“ kaufen. Für dein Land kostet das {price}, doch dieser Kauf allein würde dich verraten. Für {twice} bekommst du zwei, und deine Gegner müssen rätseln, welches Land deines ist.
wordings:
  renamed:
    spaces/alley_entrance: "{alley}: Eingang"
    cover/blurb: Alle am Tisch haben ein Geheimnis. Sammle deine Ausrüstung, kaufe zur Ablenkung auch fremde und erreiche dein Feld „{embassy}“, bevor dich jemand enttarnt.
    aid/turn/card/text: eine Karte „{move_card}“.
    aid/board/spy_eliminator/text: Verdächtige ohne Risiko jeden auf dem Weg „{alley}“.
    rules/turn/card/lead: Spiele eine Karte „{move_card}“,
    rules/spaces/wild/text: "Diese Karte aus dem Stapel „{free_gift}“ behältst du offen. Du sagst nie, wofür sie steht: Jede ersetzt einen Gegenstand, der dir im Moment des Sieges fehlt. Auf dem Feld „{confiscate}“ darf sie dir jeder abnehmen, auch wer schon eine hat."
    rules/spaces/border_after_entrance/text: Zahle bei Ankunft einmal {toll} an die Bank, ob du hältst oder weiterziehst. Reicht dein Geld nicht, musst du den Weg „{alley}“ nehmen.
    rules/spaces/border_elsewhere/text: Zahle bei Ankunft einmal {toll} an die Bank, ob du hältst oder weiterziehst. Reicht dein Geld nicht und kannst du nicht auf den Weg „{alley}“ abbiegen, zahle, was du hast.
    rules/alley/entrance/text: Kommst du hier vorbei, darfst du auf den Weg „{alley}“ abbiegen. Ziehst du von hier los, musst du es. Er führt nur in eine Richtung, zurück zum Rundweg. Dieses Feld selbst gehört nicht dazu.
    rules/alley/spy_eliminator/text: Du darfst jeden Gegner auf dem Weg „{alley}“ einmal verdächtigen. Ein Irrtum kostet dich nichts, ein Treffer bringt dasselbe wie sonst.
    rules/alley/confiscate/text: Du darfst einem Gegner, egal wo er steht, einen Gegenstand abnehmen, der dir fehlt. Er muss ihn hergeben. Zahle ihm dafür den Preis aus der Spalte „{confiscate}“.
  gentle:
    spaces: {black_market: Flohmarkt, spy_eliminator: Ausguck}
  neutral:
    title: Die geheime Gasse
    nations: {french: Mond, german: Turm, spanish: Sonne, italian: Klee, american: Stern, russian: Flamme}
    items: {password: Siegel, disguise: Feder, code_book: Buch}
    shops: {disguise: Federn, code_book: Bücher}
    spaces: {black_market: Markt, border_crossing: Brücke, spy_eliminator: Maske ab, confiscate: Ablöse, safe_house: Rast, embassy: Saal}
    cards: {identity: "Wer bist du?", bank: Die Bank}
    table: {confiscate: Ablöse}
    cover:
      tagline: Wahre dein Geheimnis. Enttarne die anderen.
      blurb: Alle am Tisch gehören zu einem Haus, und niemand weiß, zu welchem. Sammle deine Ausrüstung, kaufe zur Ablenkung auch fremde und schlüpfe in deinen Saal, bevor dich jemand enttarnt.
    rules:
      aim:
        goal: Du gehörst zu einem Haus, und nur du weißt, zu welchem. Sammle seine vier Gegenstände ({items}) und lande dann auf seinem Feld „{embassy}“. Alle sehen, was du sammelst. Kaufe also auch für andere Häuser, sonst fliegst du auf.
        nations: Das sind die Häuser, jedes mit eigener Farbe und eigenem Zeichen.
      buying:
        mark: Du musst nie kaufen. Kredit und Tausch gibt es nicht. Markiere jeden Gegenstand auf deinem Sammelbogen mit Bleistift oder einer Münze. Alle dürfen jeden Gegenstand jedes Hauses einmal besitzen.
        password: {lead: "{password}.", text: Hier kaufst du nur für das gezeigte Haus.}
        shop: {lead: "{shops}.", text: Kaufe den Gegenstand des Felds für beliebig viele Häuser.}
        black_market: {lead: "{black_market}.", text: Kaufe einen der vier Gegenstände eines beliebigen Hauses zum üblichen Preis.}
      spaces:
        wild: {lead: "{wild}.", text: "Diese Karte aus dem Geschenkstapel behältst du offen. Du sagst nie, wofür sie steht: Jede ersetzt einen Gegenstand, der dir im Moment des Sieges fehlt. Sie kann wie ein Gegenstand abgelöst werden, auch von jemandem, der schon eine hat."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Du darfst bei einem Gegner, egal wo er steht, einen Gegenstand ablösen, der dir fehlt. Er muss ihn hergeben. Zahle ihm dafür die Ablöse laut Tabelle."}
      guessing:
        name: Nenne laut einen Gegner und ein Haus. Er muss ehrlich antworten, ohne seine Karte zu zeigen. Hast du recht, scheidet er aus, sonst du. Wer ausscheidet, nimmt seine Figur vom Plan.
        three_nations: Bei nur drei Häusern stimmt ein Verdacht mindestens jedes zweite Mal, und wer ihn übersteht, kennt die letzte Identität.
        two_nations: Bei nur zwei Häusern kennst du das deines Gegners sofort, also gewinnt der erste Verdacht.
      winning:
        embassy: Lande mit den vier Gegenständen deines Hauses genau auf deinem Feld „{embassy}“. Zeige deine Identität, und du hast gewonnen. Vorbeiziehen oder schon dort stehen reicht nicht.
      example:
        story: Du darfst „{disguise}“ kaufen. Für dein Haus kostet das {price}, doch dieser Kauf allein würde dich verraten. Für {twice} bekommst du zwei, und deine Gegner müssen rätseln, welches Haus deines ist.
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "deinem Feld „{embassy=Botschaft}“": "deiner Botschaft"
  "seinem Feld „{embassy=Botschaft}“": "seiner Botschaft"
  "auf deinem Feld „{embassy=Saal}“": "in deinem Saal"
  "auf seinem Feld „{embassy=Saal}“": "in seinem Saal"
  "dein Feld „{embassy=Botschaft}“": "deine Botschaft"
  "dein Feld „{embassy=Saal}“": "deinen Saal"
  "{?embassy=Botschaft}es ist dein Feld": "es ist deine eigene"
  "{?embassy=Saal}es ist dein Feld": "es ist dein eigener"
  "auf „{start=Start}“": "auf das Startfeld"
  "Das Schild „{alley=Die Gasse}“ zeigt den Weg": "Die Gasse führt"
  "{shops=Tarnungen, Codebücher, Schlüssel}.": "Tarnungen, Codebücher und Schlüssel."
  "{shops=Federn, Bücher, Schlüssel}.": "Federn, Bücher und Schlüssel."
  "{?password=Passwort}nur für das gezeigte Land": "nur das Passwort des gezeigten Landes"
  "{?password=Siegel}nur für das gezeigte Haus": "nur das Siegel des gezeigten Hauses"
  "Du darfst „{disguise=Tarnung}“ kaufen. Für dein Land kostet das": "Du landest im Laden für Tarnungen. Deine eigene kostet"
  "Du darfst „{disguise=Feder}“ kaufen. Für dein Haus kostet das": "Du landest im Laden für Federn. Deine eigene kostet"
  "{nation=Frankreich} {space=Botschaft}": "Französische {space}"
  "{nation=Frankreich} {item=Passwort}": "Französisches {item}"
  "{nation=Deutschland} {space=Botschaft}": "Deutsche {space}"
  "{nation=Deutschland} {item=Passwort}": "Deutsches {item}"
  "{nation=Spanien} {space=Botschaft}": "Spanische {space}"
  "{nation=Spanien} {item=Passwort}": "Spanisches {item}"
  "{nation=Italien} {space=Botschaft}": "Italienische {space}"
  "{nation=Italien} {item=Passwort}": "Italienisches {item}"
  "{nation=USA} {space=Botschaft}": "Amerikanische {space}"
  "{nation=USA} {item=Passwort}": "Amerikanisches {item}"
  "{nation=Russland} {space=Botschaft}": "Russische {space}"
  "{nation=Russland} {item=Passwort}": "Russisches {item}"
  "{nation=Mond} {space=Saal}": "{space} des Mondes"
  "{nation=Mond} {item=Siegel}": "{item} des Mondes"
  "{nation=Turm} {space=Saal}": "{space} des Turms"
  "{nation=Turm} {item=Siegel}": "{item} des Turms"
  "{nation=Sonne} {space=Saal}": "{space} der Sonne"
  "{nation=Sonne} {item=Siegel}": "{item} der Sonne"
  "{nation=Klee} {space=Saal}": "{space} des Klees"
  "{nation=Klee} {item=Siegel}": "{item} des Klees"
  "{nation=Stern} {space=Saal}": "{space} des Sterns"
  "{nation=Stern} {item=Siegel}": "{item} des Sterns"
  "{nation=Flamme} {space=Saal}": "{space} der Flamme"
  "{nation=Flamme} {item=Siegel}": "{item} der Flamme"
