title: Codenames
duet_title: Codenames Duett
parts:
  words: Wortkarten
  pictures: Bildkarten
  keys: Codekarten
  tiles: Plättchen
  board: Spielmatte
  stand: Aufsteller
  grids: Spielblätter
  spymasters: Codekarten der Chefs
key:
  top: oben
role: {red: Rot, blue: Blau, green: Grün, bystander: Passant, assassin: Attentäter}
shape: {red: Rauten, blue: Ringe, green: Dreiecke}
legend: {red: Roter Agent, blue: Blauer Agent, green: Grüner Agent}
# The hyphen lets the word break on a tile.
tile: {red: Agent, blue: Agent, green: Agent, double: Doppel-Agent, timer: "Zeit · {bystander}"}
stand:
  base: Boden · unter beide Laschen kleben
  window: Dieses Fenster ausschneiden
  steps:
    cut: Schneide den Umriss aus und ritze die gestrichelten Linien leicht an.
    window: Falte den Streifen in der Mitte des Fensters, mit dem Druck nach außen. Schneide das Fenster aus beiden Lagen zugleich aus.
    frames: Klebe die beiden Rahmen nur an den Außenkanten zusammen, höchstens 8 mm breit. Dazwischen steckt später die Codekarte.
    feet: Knicke beide Laschen nach außen. Klappe den Boden darunter und klebe ihn an beiden fest.
    play: Drehe den Aufsteller im Spiel so, dass seine Buchstaben von deinem Platz aus in dieselbe Richtung laufen wie die der Matte.
cover:
  teams:
    tagline: Ein Wort. Viele Bedeutungen. Findet eure Agenten.
    players: "{least}–{most} Personen · 15 Minuten"
    blurb: Eure Agenten verstecken sich vor aller Augen, jeder hinter einer Karte auf dem Tisch. Nur euer Chef weiß, wo, und er darf euch bloß ein einziges Wort sagen. Denkt wie er und kommt den anderen zuvor.
  duet:
    tagline: Zwei Spione. Ein Auftrag. Wenig Zeit.
    players: 2 Personen · 15 Minuten
    blurb: Ihr kennt beide das Versteck einiger Agenten und braucht einander, um die übrigen zu finden. Gebt euch Hinweise aus nur einem Wort, meidet die Gefahr und holt alle heim, bevor die Zeit abläuft.
assembly:
  opaque: Beide Seiten einer Codekarte sind geheim, sie darf also nicht durchscheinen. Nimm dicken Karton oder klebe ein dunkles Blatt dazwischen.
  faces: Klebe die Seiten A und B jeder Codekarte Rücken an Rücken, sodass die Kanten mit OBEN aufeinanderliegen.
  cut: Schneide Karten und Plättchen von der Vorderseite her entlang der Schnittmarken aus. Mit einem Papierschneider geht es am schnellsten, eine Schere tut es auch.
  double: Klebe die beiden Hälften jedes Doppelagenten Rücken an Rücken.
  sets: Sortiere die Teile nach ihrem Zeichen und ihrer Nummer in einen Beutel pro Satz.
  board: Besteht die Matte aus mehreren Blättern, verbinde sie nach den Fußzeilen und lass den Kleber trocknen. Falte sie zwischen den kurzen Strichen am Rand.
  stand: Baue den Aufsteller. Die Anleitung steht auf seinem Blatt.
  box: Bestehen Deckel und Boden der Schachtel aus mehreren Blättern, verbinde auch diese. Schneide beide aus, ritze sie von Strich zu Strich leicht an, falte die Wände und klebe die Laschen innen fest.
  timer: Lege eine Stoppuhr bereit, etwa ein Handy. Nur sie lässt sich nicht ausdrucken.
rules:
  example: {heading: Ein Beispiel, table: Ein Teil der Auslage, key: Auf der Codekarte}
  table: {spymasters: Chefs, guessers: Ermittler, first: Person A, second: Person B, key: Codekarte, tiles: Plättchen}
  teams:
    aim:
      heading: Spielziel
      find: Hinter jeder Karte auf dem Tisch verbirgt sich jemand. Findet als erstes Team alle eigenen Agenten. Euer Geheimdienstchef hilft euch mit Hinweisen aus nur einem Wort.
    setup:
      heading: Vorbereitung
      teams: Ihr braucht mindestens {least} Personen; zu zweit oder zu dritt spielt ihr eine Variante. Bildet Teams ({teams}). Jedes Team wählt seinen Chef, die übrigen sind Ermittler. Die Chefs sitzen nebeneinander, den Ermittlern gegenüber.
      cards: Mischt die Karten und legt {cells} davon aus, in {rows} Reihen zu je {columns}. Die Chefs ziehen eine Codekarte und stellen sie so auf, dass niemand sonst sie sieht. Jedes Feld verrät, wer hinter der Karte an derselben Stelle steckt.
      square: Welche Kante der Codekarte oben ist, spielt keine Rolle.
      oblong: Dreht die Codekarte so, dass ihre Form zur Auslage passt; beide Möglichkeiten sind erlaubt.
      two_teams: Farbe und Symbol am Rand der Codekarte zeigen, welches Team beginnt. Es muss {first} Agenten finden, das andere Team {second}.
      three_teams: Farbe und Symbol am Rand der Codekarte zeigen, welches Team beginnt. Es muss {first} Agenten finden. Die beiden nächsten Teams suchen {rivals}. Reihum spielen {teams}.
      double: Das Startteam nimmt auch das zweifarbige Plättchen, den Doppelagenten, und dreht es auf seine Farbe.
      doubles: Das Startteam nimmt alle {doubles} Doppelagenten und dreht sie auf seine Farbe.
      tiles: Jeder Chef nimmt die Plättchen seines Teams. Die übrigen liegen zwischen den Chefs.
    clue:
      heading: Hinweise geben
      say: Die Teams wechseln sich ab. Der Chef nennt ein Wort und eine Zahl. Das Wort verbindet einige Karten seines Teams, die Zahl sagt, wie viele.
      meaning: Ein Hinweis bezieht sich auf die Bedeutung der Karten, nicht auf Schreibweise oder Lage. Verboten sind Wörter, die offen ausliegen oder mit einem solchen den Stamm teilen. Auch Stimme und Miene dürfen nichts verraten.
      pictures: Bei Bildkarten ist jedes Wort als Hinweis erlaubt.
      agreed: Namen, zusammengesetzte Wörter und Reime sind erlaubt, wenn der gegnerische Chef zustimmt. Fragt leise nach.
      illegal: Verstößt ein Hinweis gegen diese Regeln, endet der Zug, und der gegnerische Chef deckt einen seiner eigenen Agenten ab.
    guess:
      heading: Raten
      touch: Das Team muss mindestens einmal raten. Es berät sich und berührt eine Karte. Der Chef deckt sie mit dem Plättchen ab, das die Codekarte zeigt.
      own: {lead: Euer Agent., text: "Ihr dürft aufhören oder weiterraten. Insgesamt habt ihr einen Versuch mehr, als die Zahl angibt."}
      bystander: {lead: "{bystander}.", text: Euer Zug endet.}
      rival: {lead: Ein gegnerischer Agent., text: "Euer Zug endet, und die Gegner sind einen Schritt weiter."}
      assassin: {lead: "{assassin}.", text: Euer Team verliert sofort.}
      timer: Grübelt jemand zu lange, dürfen die anderen eine Frist von etwa 90 Sekunden setzen. Danach heißt es entscheiden. Wer schon einmal geraten hat, darf auch passen.
    end:
      heading: Spielende
      win: Ein Team gewinnt, sobald alle seine Agenten abgedeckt sind, auch im Zug eines anderen Teams.
      three_teams: Scheidet ein Team aus, spielen die beiden anderen weiter.
    example:
      words: BETT, MOND, STROM, GABEL, KLAVIER, BRÜCKE
      story: "Am Zug: „{red}“. Der Chef sagt: „Fluss, drei“. Das Team berührt BETT, dann STROM. Beides sind eigene Agenten. Dann tippt es auf GABEL. Dort steckt kein eigener Agent, also endet der Zug. BRÜCKE kann es in einem späteren Zug mit dem Zusatzversuch raten."
    variants:
      heading: Varianten
      two_players: {lead: Zu zweit., text: "Ihr seid das Startteam: Eine Person gibt Hinweise, die andere rät. Vor jedem Hinweis, auch dem ersten, deckt der Chef einen Agenten des zweiten Teams ab. Ihr gewinnt, wenn ihr eure {first} Agenten findet, bevor die {second} fremden abgedeckt sind. Dafür habt ihr höchstens {clues} Hinweise."}
      three_players: {lead: Zu dritt., text: "Ein Chef gibt die Hinweise für beide Seiten, die beiden anderen treten gegeneinander an."}
      zero: {lead: Null-Hinweis., text: "Die Zahl null bedeutet, dass keine eurer Karten zu dem Wort passt. Das Team darf raten, bis es falschliegt."}
      unlimited: {lead: Unbegrenzter Hinweis., text: "Der Chef nennt ein Wort ohne Zahl. Das Team darf raten, bis es falschliegt."}
  simple:
    aim:
      heading: Darum geht es
      find: Hinter manchen Karten stecken eure Agenten. Findet sie alle, bevor die anderen fertig sind!
    setup:
      heading: Bevor es losgeht
      teams: Ihr müsst {least} oder mehr sein. Bildet Teams ({teams}). Jedes Team wählt einen Chef.
      cards: Legt {cells} Karten auf den Tisch. Macht {rows} Reihen mit je {columns} Karten.
      key: Die Chefs sitzen zusammen. Sie nehmen eine Codekarte. Nur sie dürfen sie sehen. Sie ist ein Plan vom Tisch. Jedes Feld zeigt die Farbe einer Karte.
      square: Es ist egal, welcher Rand der Codekarte oben ist.
      oblong: Dreht die Codekarte so, dass ihre Form zu den Karten auf dem Tisch passt.
      first: Schaut auf den Rand der Codekarte. Das Team mit dieser Farbe fängt an.
      double: Dieses Team bekommt auch das Plättchen mit zwei Farben.
      tiles: Jeder Chef nimmt die Plättchen für sein Team. Der Rest liegt zwischen den Chefs.
    clue:
      heading: Der Hinweis
      say: Die Teams wechseln sich ab. Der Chef sagt ein Wort und eine Zahl. Das Wort passt zu einigen eurer Karten. Die Zahl sagt, wie viele es sind.
      meaning: Es zählt, was die Karten bedeuten. Ihre Buchstaben und ihr Platz zählen nicht. Sag kein Wort vom Tisch, auch kein Stück davon. Zeig auf nichts!
      agreed: Willst du einen Namen, einen Reim oder zwei Wörter in einem sagen? Frag erst den anderen Chef.
      illegal: Brichst du eine Regel, ist euer Zug vorbei. Der andere Chef deckt einen seiner Agenten ab.
    guess:
      heading: Jetzt wird geraten
      touch: Ihr müsst mindestens einmal raten. Tippt auf eine Karte. Der Chef legt das richtige Plättchen darauf.
      own: {lead: "Euer Agent?", text: "Super! Hört auf oder ratet weiter. Ihr habt einen Versuch mehr als die Zahl. Bei 2 habt ihr also 3."}
      bystander: {lead: "{bystander}?", text: Euer Zug ist vorbei.}
      rival: {lead: "Ein Agent der anderen?", text: Euer Zug ist vorbei. Ihr habt ihnen geholfen!}
      assassin: {lead: "{assassin}?", text: Oh nein! Euer Team verliert.}
      timer: Braucht jemand sehr lange? Dann stellt eine Uhr auf 90 Sekunden. Danach muss er wählen. Wer schon einmal geraten hat, darf auch aufhören.
    end:
      heading: Wer gewinnt?
      win: Sind alle eure Agenten zuerst abgedeckt? Dann habt ihr gewonnen!
      three_teams: Ist ein Team raus, spielen die zwei anderen weiter.
    example:
      words: KATZE, MOND, HUND, LÖFFEL, BALL, FISCH
      story: "Jetzt dran: „{red}“. Der Chef sagt: „Tiere, drei“. Das Team wählt KATZE. Richtig! Dann HUND. Richtig! Dann LÖFFEL. Falsch, der Zug ist vorbei. Nächstes Mal kann das Team FISCH wählen."
    variants:
      heading: Zu zweit oder zu dritt?
      two_players: {lead: Zu zweit., text: "Ihr seid ein Team und fangt an. Einer gibt Hinweise, einer rät. Deckt vor jedem Hinweis einen Agenten der anderen ab, auch vor dem ersten. Findet eure Agenten, bevor die der anderen alle abgedeckt sind. Ihr habt höchstens {clues} Hinweise."}
      three_players: {lead: Zu dritt., text: Ein Chef gibt die Hinweise für beide Teams.}
  duet:
    aim:
      heading: Spielziel
      find: Ihr spielt zu zweit oder zu mehreren als ein Team. Gebt einander Hinweise aus nur einem Wort und findet alle {total} Agenten, bevor die Zeit abläuft.
    setup:
      heading: Vorbereitung
      cards: Setzt euch einander gegenüber. Mischt die Karten und legt {cells} davon aus, in {rows} Reihen zu je {columns}. Legt {turns} Zeitplättchen (die mit der Sanduhr) und die anderen Plättchen für beide griffbereit.
      key: Stellt eine Codekarte mit der Kante OBEN nach oben zwischen euch, sodass ihr je nur eine Seite seht. Jede Seite zeigt die Auslage so, wie sie von dort aus liegt.
      agents: Deine Seite der Codekarte zeigt {first} Agenten, die dein Gegenüber finden muss. Die andere Seite zeigt {shared} davon ebenfalls, zusammen sind es also {total}. Eine Karte kann für dich etwas anderes sein als für dein Gegenüber.
    clue:
      heading: Hinweise geben
      say: Wer mag, beginnt; danach wechselt ihr euch ab. Nenne ein Wort und eine Zahl. Das Wort verbindet einige der Agenten, die du siehst, die Zahl sagt, wie viele.
      meaning: Ein Hinweis bezieht sich auf die Bedeutung der Karten, nicht auf Schreibweise oder Lage. Verboten sind Wörter, die offen ausliegen oder mit einem solchen den Stamm teilen. Gib keine anderen Zeichen.
      pictures: Bei Bildkarten ist jedes Wort als Hinweis erlaubt.
      agreed: Einigt euch vorher, ob Namen, zusammengesetzte Wörter und Reime erlaubt sind.
      illegal: Verstößt ein Hinweis gegen diese Regeln, endet der Zug, und ihr verliert ein Zeitplättchen.
      done: Sag Bescheid, sobald alle Agenten deiner Seite abgedeckt sind. Die restlichen Hinweise gibt dein Gegenüber.
    guess:
      heading: Raten
      touch: Dein Gegenüber muss mindestens einmal raten und berührt dazu eine Karte. Es zählt nur die Seite der Codekarte, von der der Hinweis kam.
      own: {lead: Ein Agent., text: "Decke ihn mit einem Agentenplättchen ab. Dein Gegenüber darf beliebig oft weiterraten oder aufhören und ein Zeitplättchen weglegen."}
      bystander: {lead: "{bystander}.", text: "Der Zug endet. Lege ein Zeitplättchen an die Karte, zu der Person gedreht, die geraten hat. Die andere kann dort noch einen Agenten finden. Liegen beide falsch, decken die zwei Plättchen die Karte ab."}
      assassin: {lead: "{assassin}.", text: Ihr verliert beide sofort.}
      timer: Grübelt dein Gegenüber zu lange, darfst du eine Frist von etwa 90 Sekunden setzen. Danach heißt es entscheiden. Wer schon einmal geraten hat, darf auch passen.
    end:
      heading: Spielende
      win: Ihr gewinnt, sobald alle {total} Agenten abgedeckt sind.
      time: Jeder Zug kostet genau ein Zeitplättchen. Ist keines mehr übrig, gibt es keine Hinweise mehr. Ihr dürft beide weiterraten, wobei die Seite des Gegenübers gilt, doch beim ersten Fehler habt ihr verloren.
    example:
      words: BETT, MOND, STROM, GABEL, KLAVIER, BRÜCKE
      story: "Du sagst: „Fluss, drei“. Dein Gegenüber berührt BETT, dann STROM, und du deckst beide ab. Der dritte Tipp ist GABEL, doch das ist auf deiner Seite kein Agent. Die Karte bekommt ein Zeitplättchen, und der Zug endet. BRÜCKE lässt sich später noch raten."
    variants:
      heading: Varianten
      more_time: {lead: Mehr Zeit., text: "Nehmt für die erste Partie alle {tokens} Zeitplättchen."}
      more_players: {lead: Mehr Personen., text: "Verteilt euch auf beide Tischseiten. Jede Seite gibt Hinweise und rät gemeinsam."}
      zero: {lead: Null-Hinweis., text: "Mit der Zahl null warnst du dein Gegenüber vor den Karten, die zu dem Wort passen."}
      unlimited: {lead: Unbegrenzter Hinweis., text: "Nenne ein Wort ohne Zahl."}
grids:
  game: Partie
  agents: Gefundene Agenten
  turns: Züge
  starts: "Es beginnt: {team}"
  secret: Streng geheim. Halte diese Karte verdeckt.
  teams:
    teams: Jedes Team wählt einen Chef. Nur die Chefs sehen die Codekarte mit der Kennung dieser Partie. Sie nennt das Startteam. Nur für dieses zählt das gestrichelte Kästchen.
    clue: "Die Chefs nennen abwechselnd ein Wort und eine Zahl: zu wie vielen eigenen Feldern es passt. Wörter von diesem Blatt und Teile davon sind verboten."
    guess: Das Team wählt Feld um Feld, höchstens eines mehr als die Zahl. Der Chef sagt, wer dort steckt. Tragt das Symbol ins Feld ein und hakt Agenten ab.
    end: Der Zug endet, wenn das Team aufhört oder ein fremdes Feld wählt. Wer zuerst alle eigenen Agenten findet, gewinnt.
    end_with_assassin: "Der Zug endet, wenn das Team aufhört oder ein fremdes Feld wählt. Wer zuerst alle eigenen Agenten findet, gewinnt. {assassin}: Das Team verliert sofort."
  duet:
    seats: Ihr seid ein Team und sitzt euch gegenüber, Person A an diesem Ende. Nehmt je eure Codekarte mit der Kennung dieser Partie und haltet sie verdeckt.
    screen: Ihr seid alle ein Team. A und B nehmen je ihre Codekarte mit der Kennung dieser Partie und halten sie verdeckt.
    clue: "Nennt abwechselnd ein Wort und eine Zahl: zu wie vielen Agenten der eigenen Karte es passt. Wörter von diesem Blatt und Teile davon sind verboten."
    guess: "Dein Gegenüber rät, bis es aufhört oder irrt. Nur deine Karte zählt. Markiere Treffer. Bei einem Fehler trage seinen Buchstaben ein: Für dich kann dort noch ein Agent sein."
    end: Hakt jeden Zug ab; mit den gestrichelten wird es leichter. Findet alle {agents} Agenten, bevor die Züge ausgehen.
    end_with_assassin: "Hakt jeden Zug ab; mit den gestrichelten wird es leichter. Findet alle {agents} Agenten, bevor die Züge ausgehen. {assassin}: Ihr verliert beide sofort."
summary:
  pictures:
    one: "{count} Bild gelesen."
    other: "{count} Bilder gelesen."
  avoided:
    one: "{count} Wort wegen --avoid ausgelassen."
    other: "{count} Wörter wegen --avoid ausgelassen."
  drawn: Mit dem Startwert {seed} aus einer Liste von {listed} gezogen. Mit --seed {seed} erhältst du dieselben Wörter noch einmal.
  played_again: "Zu wenige Wörter sind neu, deshalb bleiben die der früheren Partien dabei: {count}."
  grids:
    pages:
      one: "{count} Partie"
      other: "{count} Partien, eine pro Seite"
    used:
      one: In den Partien kommen {used} davon vor, jedes einmal.
      other: In den Partien kommen {used} davon vor, jedes höchstens {count}-mal.
    seed: Startwert {seed}. Mit --seed {seed} erhältst du dieselben Partien noch einmal.
    backs: Die Rückseite jedes Worts steht nur auf der Codekarte der Chefs. Mit --hint-column sehen sie alle.
    paper: Alle Seiten geprüft. Drucke beide PDFs einseitig auf {paper} und gib jedem Tisch die Codekarte mit der Kennung seines Blatts.
    screen: Alle Seiten geprüft. Projiziere {pages} und drucke {cards} einseitig auf {paper}. Jede Codekarte trägt die Kennung ihrer Seite.
    projected: "{pages} enthält dieselben Partien zum Projizieren."
    shop: Alle Seiten geprüft. Jede Seite beider PDFs ist ein Teil im Endformat, mit Beschnitt und TrimBox.
  words:
    one: "{count} Wort gelesen: {first}."
    other: "{count} Wörter gelesen, von „{first}“ bis „{last}“."
  cards:
    one: Das ergibt {count} Karte.
    other: Das ergibt {count} Karten, eine pro Wort.
  one_sided: Das ergibt {count} einseitig bedruckte Karten.
  paired:
    one: Das ergibt {count} Karte mit einem Wort auf jeder Seite.
    other: Das ergibt {count} Karten mit einem Wort auf jeder Seite.
  sets: Die Schachtel fasst {count} der {sets} Sätze.
  blanks:
    one: "{count} weitere ist leer."
    other: "{count} weitere sind leer."
wordings:
  gentle:
    role: {bystander: Nachbar, assassin: Schlafender Bär}
  neutral:
    role: {bystander: Passant, assassin: Spielverderber}
    legend: {red: Rot, blue: Blau, green: Grün}
    tile: {red: Freund, blue: Freund, green: Freund, double: Gemeinsamer Freund}
    cover:
      teams:
        tagline: Ein Wort. Viele Bedeutungen. Findet eure Freunde.
        blurb: Eure Freunde verstecken sich vor aller Augen, jeder hinter einer Karte auf dem Tisch. Nur euer Chef weiß, wo, und er darf euch bloß ein einziges Wort sagen. Denkt wie er und kommt den anderen zuvor.
      duet:
        tagline: Zwei Köpfe. Ein Gedanke.
        blurb: Ihr kennt beide das Versteck einiger Freunde und braucht einander, um die übrigen zu finden. Gebt euch Hinweise aus nur einem Wort, meidet die Gefahr und holt alle heim, bevor die Zeit abläuft.
    assembly:
      double: Klebe die beiden Hälften jedes gemeinsamen Freundes Rücken an Rücken.
    rules:
      teams:
        aim:
          find: Hinter jeder Karte auf dem Tisch verbirgt sich jemand. Findet als erstes Team alle eigenen Freunde. Euer Teamchef hilft euch mit Hinweisen aus nur einem Wort.
        setup:
          two_teams: Farbe und Symbol am Rand der Codekarte zeigen, welches Team beginnt. Es muss {first} Freunde finden, das andere Team {second}.
          three_teams: Farbe und Symbol am Rand der Codekarte zeigen, welches Team beginnt. Es muss {first} Freunde finden. Die beiden nächsten Teams suchen {rivals}. Reihum spielen {teams}.
          double: Das Startteam nimmt auch das zweifarbige Plättchen, den gemeinsamen Freund, und dreht es auf seine Farbe.
          doubles: Das Startteam nimmt alle {doubles} gemeinsamen Freunde und dreht sie auf seine Farbe.
        clue:
          illegal: Verstößt ein Hinweis gegen diese Regeln, endet der Zug, und der gegnerische Chef deckt einen seiner eigenen Freunde ab.
        guess:
          own: {lead: Euer Freund., text: "Ihr dürft aufhören oder weiterraten. Insgesamt habt ihr einen Versuch mehr, als die Zahl angibt."}
          rival: {lead: Ein Freund der anderen., text: "Euer Zug endet, und die Gegner sind einen Schritt weiter."}
        end:
          win: Ein Team gewinnt, sobald alle seine Freunde abgedeckt sind, auch im Zug eines anderen Teams.
        example:
          story: "Am Zug: „{red}“. Der Chef sagt: „Fluss, drei“. Das Team berührt BETT, dann STROM. Beides sind eigene Freunde. Dann tippt es auf GABEL. Dort steckt kein eigener Freund, also endet der Zug. BRÜCKE kann es in einem späteren Zug mit dem Zusatzversuch raten."
        variants:
          two_players: {lead: Zu zweit., text: "Ihr seid das Startteam: Eine Person gibt Hinweise, die andere rät. Vor jedem Hinweis, auch dem ersten, deckt der Chef einen Freund des zweiten Teams ab. Ihr gewinnt, wenn ihr eure {first} Freunde findet, bevor die {second} der anderen abgedeckt sind. Dafür habt ihr höchstens {clues} Hinweise."}
      simple:
        aim:
          find: Hinter manchen Karten stecken eure Freunde. Findet sie alle, bevor die anderen fertig sind!
        clue:
          illegal: Brichst du eine Regel, ist euer Zug vorbei. Der andere Chef deckt einen seiner Freunde ab.
        guess:
          own: {lead: "Euer Freund?", text: Super! Hört auf oder ratet weiter. Ihr habt einen Versuch mehr als die Zahl. Bei 2 habt ihr also 3.}
          rival: {lead: "Ein Freund der anderen?", text: Euer Zug ist vorbei. Ihr habt ihnen geholfen!}
        end:
          win: Sind alle eure Freunde zuerst abgedeckt? Dann habt ihr gewonnen!
        variants:
          two_players: {lead: Zu zweit., text: "Ihr seid ein Team und fangt an. Einer gibt Hinweise, einer rät. Deckt vor jedem Hinweis einen Freund der anderen ab, auch vor dem ersten. Findet eure Freunde, bevor die der anderen alle abgedeckt sind. Ihr habt höchstens {clues} Hinweise."}
      duet:
        aim:
          find: Ihr spielt zu zweit oder zu mehreren als ein Team. Gebt einander Hinweise aus nur einem Wort und findet alle {total} Freunde, bevor die Zeit abläuft.
        setup:
          agents: Deine Seite der Codekarte zeigt {first} Freunde, die dein Gegenüber finden muss. Die andere Seite zeigt {shared} davon ebenfalls, zusammen sind es also {total}. Eine Karte kann für dich etwas anderes sein als für dein Gegenüber.
        clue:
          say: Wer mag, beginnt; danach wechselt ihr euch ab. Nenne ein Wort und eine Zahl. Das Wort verbindet einige der Freunde, die du siehst, die Zahl sagt, wie viele.
          done: Sag Bescheid, sobald alle Freunde deiner Seite abgedeckt sind. Die restlichen Hinweise gibt dein Gegenüber.
        guess:
          own: {lead: Ein Freund., text: Decke ihn mit einem Freundesplättchen ab. Dein Gegenüber darf beliebig oft weiterraten oder aufhören und ein Zeitplättchen weglegen.}
          bystander: {lead: "{bystander}.", text: "Der Zug endet. Lege ein Zeitplättchen an die Karte, zu der Person gedreht, die geraten hat. Die andere kann dort noch einen Freund finden. Liegen beide falsch, decken die zwei Plättchen die Karte ab."}
        end:
          win: Ihr gewinnt, sobald alle {total} Freunde abgedeckt sind.
        example:
          story: "Du sagst: „Fluss, drei“. Dein Gegenüber berührt BETT, dann STROM, und du deckst beide ab. Der dritte Tipp ist GABEL, doch das ist auf deiner Seite kein Freund. Die Karte bekommt ein Zeitplättchen, und der Zug endet. BRÜCKE lässt sich später noch raten."
    grids:
      agents: Gefundene Freunde
      secret: Halte diese Karte verdeckt.
      teams:
        guess: Das Team wählt Feld um Feld, höchstens eines mehr als die Zahl. Der Chef sagt, wer dort steckt. Tragt das Symbol ins Feld ein und hakt Freunde ab.
        end: Der Zug endet, wenn das Team aufhört oder ein fremdes Feld wählt. Wer zuerst alle eigenen Freunde findet, gewinnt.
        end_with_assassin: "Der Zug endet, wenn das Team aufhört oder ein fremdes Feld wählt. Wer zuerst alle eigenen Freunde findet, gewinnt. {assassin}: Das Team verliert sofort."
      duet:
        clue: "Nennt abwechselnd ein Wort und eine Zahl: zu wie vielen Freunden der eigenen Karte es passt. Wörter von diesem Blatt und Teile davon sind verboten."
        guess: "Dein Gegenüber rät, bis es aufhört oder irrt. Nur deine Karte zählt. Markiere Treffer. Bei einem Fehler trage seinen Buchstaben ein: Für dich kann dort noch ein Freund sein."
        end: Hakt jeden Zug ab; mit den gestrichelten wird es leichter. Findet alle {agents} Freunde, bevor die Züge ausgehen.
        end_with_assassin: "Hakt jeden Zug ab; mit den gestrichelten wird es leichter. Findet alle {agents} Freunde, bevor die Züge ausgehen. {assassin}: Ihr verliert beide sofort."
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "Bildet Teams ({teams=Rot und Blau}).": "Bildet ein rotes und ein blaues Team."
  "Bildet Teams ({teams=Rot, Blau und Grün}).": "Bildet ein rotes, ein blaues und ein grünes Team."
  "Reihum spielen {teams=Rot, Blau und Grün}.": "Auf Rot folgt Blau, auf Blau Grün und auf Grün wieder Rot."
  "{rivals=5 und 5}": "je 5"
  "alle {doubles=2} Doppelagenten": "beide Doppelagenten"
  "alle {doubles=2} gemeinsamen": "beide gemeinsamen"
  "Am Zug: „{red=Rot}“.": "Das rote Team ist am Zug."
  "Jetzt dran: „{red=Rot}“.": "Das rote Team ist dran."
  "Es beginnt: {team=Rot|Blau|Grün}": "{team} beginnt"
  "{clues=1} Hinweise": "einen Hinweis"
  "{bystander=Passant|Nachbar}.": "Ein {bystander}."
  "{bystander=Passant|Nachbar}?": "Ein {bystander}?"
  "{assassin=Attentäter|Spielverderber}.": "Ein {assassin}."
  "{assassin=Attentäter|Spielverderber}?": "Ein {assassin}?"
  "{assassin=Schlafender Bär}.": "Ein schlafender Bär."
  "{assassin=Schlafender Bär}?": "Ein schlafender Bär?"
  "{assassin=Attentäter|Spielverderber}: Das Team verliert sofort.": "Wer einen {assassin} wählt, verliert sofort."
  "{assassin=Schlafender Bär}: Das Team verliert sofort.": "Wer einen Bären weckt, verliert sofort."
  "{assassin=Attentäter|Spielverderber}: Ihr verliert beide sofort.": "Bei einem {assassin} verliert ihr sofort."
  "{assassin=Schlafender Bär}: Ihr verliert beide sofort.": "Weckt ihr einen Bären, verliert ihr sofort."
