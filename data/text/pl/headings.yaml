notes: notatki, uwagi, komentarz, komentarze, źródło
flavour: cytat, fabuła, tekst fabularny
picture: obraz, obrazek, zdjęcie, ilustracja, grafika, ikona
list: tabu, zakazane, lista
cost: koszt, cena
value: wartość, punkty
copies: ilość, liczba, kopie, sztuk, szt, liczba kart
colour: kolor
group: grupa, karta
back: tył, rewers, odpowiedź, tłumaczenie, definicja, znaczenie, rozwiązanie
question: pytanie, pytania, zagadka
kind: typ, rodzaj, kategoria, klasa, szkoła, temat, frakcja, drużyna, grupa, kolor
text: tekst, treść, efekt, opis, zasady, zdolność, akcja, zadanie
title: tytuł, nazwa, imię, karta, słowo, hasło, przód, awers, rola
