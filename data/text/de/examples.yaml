examples:
  game:
    name: Aktionskarten
    table: |
      Name | Typ | Kosten | Bild | Effekt | Anzahl
      Leuchtturm | Ort | 3 | lighthouse | **Jede Runde:** Nimm {coins}. | 2
      Rückenwind | Ereignis | 1 | wind | Zieh dein {sailboat} zwei Felder weiter. | 3
      Sturm | Ereignis | 2 | cloud-lightning | Alle anderen werfen eine Karte ab. | 2
      Schiffskatze | Besatzung | 1 | cat | Ignoriere den nächsten *Sturm*. | 2
  quiz:
    name: Quiz
    table: |
      Frage | Antwort | Thema
      Wie viele Beine hat eine Spinne? | Acht | Natur
      Welcher Planet ist der größte? | Jupiter | Weltall
      Was wird aus einer Kaulquappe? | Ein Frosch | Natur
  flash:
    name: Lernkarten
    table: |
      Wort | Bild | Übersetzung
      cat | cat | die Katze
      house | house | das Haus
      sun | sun | die Sonne
