notes: Notizen, Notiz, Anmerkung, Anmerkungen, Kommentar, Bemerkung, Bemerkungen, Quelle
flavour: Stimmungstext, Flavortext, Zitat, Spruch
picture: Bild, Foto, Grafik, Abbildung, Symbol
list: Tabu, Tabuwort, Tabuwörter, verboten, Liste
cost: Kosten, Preis
value: Wert, Punkte, Siegpunkte
copies: Anzahl, Menge, Stück, Stückzahl, Exemplare, Kopien
colour: Farbe
group: Gruppe, Karte
back: Rückseite, Antwort, Übersetzung, Lösung, Bedeutung, Definition
question: Frage, Fragen, Rätsel
kind: Art, Typ, Kartentyp, Kategorie, Klasse, Schule, Fach, Thema, Fraktion, Gruppe, Farbe
text: Text, Kartentext, Effekt, Wirkung, Beschreibung, Regel, Regeltext, Fähigkeit, Aufgabe, Zubereitung
title: Titel, Name, Kartenname, Karte, Wort, Begriff, Vorderseite, Rolle
