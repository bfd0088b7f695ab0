reading_of:
  heading: Zobacz, jak odczytano tabelę
  rows: Pierwsze wiersze
  hint: Zaznacz wiersz, w którym są nagłówki.
  is_headings: Wiersz {number} zawiera nagłówki
  separator: Separator kolumn
  found: "Wykryty: {name}"
  find: Wykryj automatycznie
  and_by: Oraz według
cards:
  heading: Karty
  paste: Wklej wiersze z arkusza
  paste_hint: Jeden wiersz na kartę, pod nagłówkami
  drop: Upuść lub wybierz arkusz wraz z obrazkami
  examples: "Albo zmień przykład:"
  parts: Edytowany element
  name: Nazwa tego elementu
  edited: zmieniony tutaj
  choose_newer: Zastąp nowszą wersją
  newer: Plik {name} zastąpił wcześniejszą wersję, a twoje ustawienia zostały.
  edits_replaced: Zastąpił też to, co wpisano tutaj do tabeli.
  pasted_over: Wklejony tekst jest teraz tabelą elementu „{name}”.
  added: „{name}” to nowy element gry.
  add_tab: Dodaj jako kolejne karty
  unused_files: "Tych plików nie użyto: {names}"
  changes: Pobierz tylko zmiany
  changes_hint: Karty nowe i zmienione od wcześniejszej wersji oraz kartka z listą tych do wyjęcia.
  changes_since: Karty nowe i zmienione od pobrania pliku {name} oraz kartka z listą tych do wyjęcia.
  no_changes: Nie, dziękuję
  template: Szablon
  slots: Która kolumna gdzie trafia
  more: Rozmiar, rewersy i kolory
  size: Rozmiar
  own_size: Szerokość × wysokość, mm
  shape: Kształt
  back_words: Napis na rewersach
  back_picture: Albo obrazek
  add_back_picture: Dodaj obrazek na rewersy
  as_typed: Drukuj komórki dosłownie, bez pogrubień, kursywy i symboli
  card_each: Nowa karta z każdego
  for_rows: Obrazki wymienione w tabeli
  backs: Rewersy kart
grid:
  views: Widok
  table: Tabela
  sheets: Arkusze
  label: Karty, po jednej w wierszu
  row: Wiersz
  at_row: wiersz {row}
  heading: Nagłówek kolumny {column}
  cell: "{column}, wiersz {row}"
  not_printed: bez druku
  unused: Ten wiersz jest pominięty.
  add: Dodaj wiersz
  copy: Powiel wiersz
  remove: Usuń wiersz
  removed: Usunięto wiersz {row}.
  column: Dodaj kolumnę
  remove_column: Usuń kolumnę
  removed_column: Usunięto kolumnę „{name}”.
  icon: Wstaw symbol
  picture: Wybierz obrazek do wiersza
  hint: Shift+Enter zaczyna nową linię. Wpisz **pogrubienie** lub *kursywę* albo upuść obrazek na wiersz.
  empty: Z tego wiersza nie ma jeszcze karty.
  show: Pokaż
  no_picture_slot: Ten szablon nie pokazuje obrazka. Wybierz inny.
extras:
  heading: Reszta gry
  add: Dodaj do gry
  more_cards: Więcej kart
  new_card: Nowa karta
  tokens: Żetony
  board: Plansza
  rules: Zasady
  rules_hint: "Nagłówek zacznij od #, a punkt listy od myślnika."
  first_rules: "Napisz jednym zdaniem, o czym jest gra.\n\n# Przygotowanie\n\n- Potasuj karty.\n- Rozdaj każdemu po pięć.\n\n# W swojej turze\n\nZagraj kartę i dobierz następną.\n"
  box: Pudełko
  thickness: Grubość jednej karty, mm
  sleeves: Karty są w koszulkach
of_cards:
  ambiguous-list: W której zakładce lub liście są karty?
  unknown-list: Nie ma już wybranej zakładki. W której są karty?
  maybe-header: Ten wiersz uznano za kartę. Czy zawiera nagłówki?
  no-match: Żaden wiersz nie pasuje do filtra. Wybierz ponownie.
names:
  game:
    custom: Własne karty
  about:
    custom: Z arkusza
  separator:
    comma: Przecinek
    semicolon: Średnik
    tab: Tabulator
    bar: Kreska pionowa ( | )
    space: Spacja
    dash: Myślnik ( - )
    colon: Dwukropek
    equals: Znak równości
    none: Brak
  template:
    game: Gra
    reference: Ściąga
    stats: Liczby
    forbidden: Zakazane słowa
    quiz: Quiz
    flash: Fiszka
    prompt: Zadanie
    pairs: Pary
    token: Żeton
  slot:
    title: Tytuł
    text: Tekst
    back: Rewers
    picture: Obrazek
    kind: Rodzaj
    cost: Koszt
    value: Wartość
    flavour: Cytat
    stats: Liczby
    list: Lista
    group: Grupa
    copies: Kopie
    colour: Kolor
  shape:
    rectangle: Prostokąt
    circle: Koło
    hexagon: Sześciokąt
  box:
    tuck: Pudełko na karty
    lidded: Pudełko z wieczkiem
    none: Bez pudełka
