tagline: Wklej słowa, obejrzyj karty, pobierz grę.
skip: Przejdź do formularza
form: Twoja gra
close: Zamknij
undo: Cofnij
redo: Ponów
done: Gotowe
use: Wybierz „{value}”
waiting: Trwa liczenie…
remove: "Usuń: {name}"
removed: "Usunięto: {name}."
drop: Upuść pliki
reading: Wczytywanie pliku {number} z {count}…
private: Nic nie opuszcza tego komputera. To, co wpiszesz, zostaje zapisane w tej przeglądarce.
nav: {make: Stwórz grę, check: Sprawdź plik, language: Język tej strony}
games:
  heading: Moje gry
  none: Na razie pusto. Gra trafi tutaj, gdy tylko coś w niej zmienisz.
  new: Nowa gra
  open: Otwórz
  open_one: Otwórz grę „{name}”
  name: Nazwa gry „{name}”
  delete: Usuń grę „{name}”
  deleted: Usunięto grę „{name}”.
  elsewhere: Otwarta w innej karcie
  out_of_reach: Ta gra jest otwarta w innej karcie lub została tam usunięta. Nic nie zmieniono.
  open_copy: Otwórz kopię
  copy_of: "{name} (kopia)"
  earlier: Wcześniejsze wersje
  bin: Usunięte gry
  bin_hint: Usunięta gra zostaje tu przez {days} dni.
  restore: Przywróć
  erase: Usuń na zawsze
  erase_sure: Usunąć grę „{name}” na zawsze? Tego nie da się cofnąć.
  changed_unseen: Trafiło to do gry „{name}”, która była wtedy na ekranie.
game: {heading: Gra, goal: Co przygotować, title: Tytuł, language: Język gry}
words:
  heading: Słowa
  label: Wklej własne słowa
  example: "latarnia\nauto babci\nnaleśnik\n…po jednym w wierszu lub po przecinku"
  box: pole tekstowe
  built_in:
    one: Dopóki nie dodasz własnych, gra ma {count} wbudowane słowo.
    few: Dopóki nie dodasz własnych, gra ma {count} wbudowane słowa.
    many: Dopóki nie dodasz własnych, gra ma {count} wbudowanych słów.
    other: Dopóki nie dodasz własnych, gra ma {count} wbudowanych słów.
  only_photos: Dopóki nie dodasz słów, gra ma tylko karty obrazków.
  count:
    one: Razem {count} słowo.
    few: Razem {count} słowa.
    many: Razem {count} słów.
    other: Razem {count} słów.
  drop: Upuść lub wybierz listę, tabelę albo zdjęcia
  struck:
    one: "{count} skreślone."
    few: "{count} skreślone."
    many: "{count} skreślonych."
    other: "{count} skreślonych."
  read: Zobacz wczytane słowa
  strike: Kliknij słowo, by je skreślić, i jeszcze raz, by je przywrócić.
  first: Widać tylko {count} z początku listy.
  bundled: Dodaj gotową listę lub pakiet
  for_children: "{language}, dla dzieci"
  other_language: Inny język…
  photos:
    one: "{count} zdjęcie. Kliknij je, by przesunąć kadr."
    few: "{count} zdjęcia. Kliknij któreś, by przesunąć kadr."
    many: "{count} zdjęć. Kliknij któreś, by przesunąć kadr."
    other: "{count} zdjęć. Kliknij któreś, by przesunąć kadr."
  removed_photos: Usunięto wszystkie zdjęcia.
  choose_again: Wybierz ponownie
  remove_photos: Usuń wszystkie zdjęcia
columns:
  column: Słowa
  back_column: Na rewersie
  hint_column: Dopisek pod słowem
  none: Nic
  where: Filtruj wiersze według kolumny
  every_row: Wszystkie wiersze
look:
  heading: Wygląd
  theme: Motyw
  present: Zrób z gry prezent
  subtitle: Podtytuł
  dedication: Dedykacja
  cover: Zdjęcie na okładkę
  logo: Logo
  add_cover: Dodaj zdjęcie okładki
  add_logo: Dodaj logo
  teams: Nazwy, kolory i zdjęcia drużyn
  items: Nazwy i symbole przedmiotów oraz pól
  playing: "{name}: w grze"
  colour: "{name}: kolor"
  name: "{name}: nazwa"
  emblem: "{name}: symbol"
  photo: "{name}: dodaj zdjęcie"
  photos: "{name}: dodaj zdjęcia"
  spare_tiles: Kafelki bez zdjęcia
  guests: "{name}: osoby bez zdjęcia"
  guests_hint: Osoby bez zdjęcia, po jednej w wierszu
  from_files: Drukuj nazwę pliku pod każdym zdjęciem
  accent: Kolor akcentu
  usual_accent: Użyj koloru motywu
photo:
  open: Obejrzyj zdjęcie {name}
  drag: Przeciągnij ramkę na to, co ma być wydrukowane.
  across: W poziomie
  down: W pionie
  whole: Drukuj całe zdjęcie
  remove: Usuń to zdjęcie
  whose: Do kogo przypisać zdjęcie {name}?
  nobody: Pomiń je
  skipped:
    one: "Pominięto {count} plik, który nie jest zdjęciem: {names}"
    few: "Pominięto {count} pliki, które nie są zdjęciami: {names}"
    many: "Pominięto {count} plików, które nie są zdjęciami: {names}"
    other: "Pominięto {count} plików, które nie są zdjęciami: {names}"
  cards: Karty obrazków
  what_for: Do czego są te zdjęcia?
  what_for_one: Do czego jest {name}?
  none: Pomiń je
  dropped_on: Do gry „{name}”, która była na ekranie w chwili upuszczenia plików.
  name: Imię pod zdjęciem
dropped:
  photos: "{place} – dodane zdjęcia: {count}."
  left_out: "Pominięte zdjęcia: {count}."
  layout: "Układ to teraz „{layout}”: kwadratowe karty, {columns} × {rows}. Klucze są do niego dopasowane."
  goal: Na samych kluczach nie byłoby tego widać, więc wybrano opcję „{goal}”.
  font: Gra używa teraz czcionki {name}.
  replaced: Plik {name} zastąpił wcześniejszy o tej samej nazwie.
  awaited: "Gra ma już to, czego jej brakowało: {names}."
  new_game: "W otwartej grze nie da się użyć {names}, więc to jest nowa gra: {game}."
controls:
  button: „{button}” w studiu
  field: "„{field}: {value}”"
  trial: Najpierw wydrukuj dwustronnie jeden arkusz na zwykłym papierze. Jeśli tył mija się z przodem, otwórz w studiu „{fold}”.
  flip: Spójrz na tę stronę pod światło, trzymając ją prosto. Czarny trójkąt z przodu prześwituje obok tego, co trzeba wybrać w studiu w polu „{field}”.
  save: Wpisz X,Y w studiu w polu „{field}” i wydrukuj nowy arkusz. Obie skale powinny się wtedy zejść przy liczbie w ramce.
calibration:
  heading: Wyrównaj przód i tył
  hint: Jeśli tył mija się z przodem, wydrukuj ten arkusz i spójrz na niego pod światło. Odczytasz dwie liczby do wpisania tutaj.
  sheet: Arkusz kalibracyjny
emblems:
  heading: Wybierz symbol
  search: Szukaj
  example: kot, rakieta, muzyka…
  none: Nic nie znaleziono. Spróbuj innego słowa.
  own: Użyj własnego obrazka
keys:
  heading: Klucze
  layout: Układ
  custom: Własny…
  rows: Rzędy
  columns: Kolumny
  agents: Agenci
  bystanders: Cywile
  assassins: Zabójcy
  count: Klucze
  games: Partie
  seed: Ziarno
  deal: Losuj od nowa
  plain: Losuj zwyczajnie, bez równoważenia zestawu
  spelled:
    one: Ta talia ma zapisany własny klucz, więc drukowany jest właśnie on.
    few: Ta talia ma zapisane {count} własne klucze, więc drukowane są właśnie one.
    many: Ta talia ma zapisanych {count} własnych kluczy, więc drukowane są właśnie one.
    other: Ta talia ma zapisanych {count} własnych kluczy, więc drukowane są właśnie one.
class:
  heading: Dla klasy lub klubu
  sets: Zestawy, jeden na stolik
  blanks: Puste karty słów
  avoid: Omiń klucze lub słowa, które już mam
  avoid_hint: Wybierz pobrany wcześniej PDF lub ZIP, plik kluczy albo listę słów. Nowe klucze będą wyraźnie inne niż tamte, a słowa się nie powtórzą.
nations:
  heading: Kraje
  hint: Zaznacz te, które grają. Nadaj każdemu kolor, symbol i nazwę, a jeśli chcesz, dodaj zdjęcie.
  add: Dodaj kraj
  numbered: Kraj {number}
  fair: Przesuń hasła i ambasady, by wyrównać szanse krajów
prices: {heading: Ceny, prices: Zakup, confiscation: Konfiskata, currency: Waluta, written: Zapis}
simulation:
  heading: Zobacz, jak się gra
  median:
    one: Połowa partii trwa 1 rundę.
    few: Połowa partii trwa najwyżej {count} rundy.
    many: Połowa partii trwa najwyżej {count} rund.
    other: Połowa partii trwa najwyżej {count} rund.
  p90:
    one: Dziewięć na dziesięć trwa 1 rundę.
    few: Dziewięć na dziesięć trwa najwyżej {count} rundy.
    many: Dziewięć na dziesięć trwa najwyżej {count} rund.
    other: Dziewięć na dziesięć trwa najwyżej {count} rund.
  unfinished:
    one: 1 partia nie miała zwycięzcy.
    few: "{count} partie nie miały zwycięzcy."
    many: "{count} partii nie miało zwycięzcy."
    other: "{count} partii nie miało zwycięzcy."
  wins: Wygrane według kraju
  method: "Grał model, a nie ludzie. Partie: {games}. Gracze: {players}. Linia oznacza równe szanse, a ± to margines błędu przy ufności 95%."
parts:
  heading: Wybierz elementy
  part: Element
  sheets: Arkusze
  cuts: Cięcia
  whole: Razem
  essential: Tylko niezbędne
  every: Wszystkie
  hint: Zużycie tuszu jest szacowane w stronach zwykłego tekstu. Małe elementy trafiają na wspólne arkusze, więc wynik może być mniejszy od sumy.
  try_ink: Użyj mało tuszu.
  try_parts: Wydrukuj tylko to, co niezbędne.
  try_margin: Ustaw margines {value} mm.
  try_sides: Odwracaj arkusze ręcznie.
  try_bleed: Drukuj bez spadu.
  saves: Oszczędzisz {saved}.
  saved_sheets:
    one: "{count} arkusz"
    few: "{count} arkusze"
    many: "{count} arkuszy"
    other: "{count} arkuszy"
  saved_cuts:
    one: "{count} cięcie"
    few: "{count} cięcia"
    many: "{count} cięć"
    other: "{count} cięć"
  saved_ink:
    one: tusz na {count} stronę tekstu
    few: tusz na {count} strony tekstu
    many: tusz na {count} stron tekstu
    other: tusz na {count} stron tekstu
printing:
  heading: Drukowanie
  paper: Papier
  ink: Tusz
  sides: Sposób druku
  projected: Pokaż arkusze graczy na ekranie, a wydrukuj tylko klucze szefów
  cutting: Arkusze nacinane, plotery i drukarnie
  precut_hint: Arkusze nacinane, na przykład na wizytówki, wybierzesz w polu „Papier”.
  cutter: Ploter tnący
  marks: Znaczniki cięcia
  order: Pliki dla {shop}
  more: Więcej opcji
  margin: Margines, mm
  bleed: Spad, mm
  back_offset: Przesuń tył X,Y, mm
  tag: Kod języka
  case: Litery
  usual_size: Zwykły rozmiar
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Ekran}
advice:
  grids_paper: "Wydrukuj oba pliki PDF jednostronnie, w skali 100%. Papier: {paper}. Rozetnij klucze szefów i nie pokazuj ich pozostałym graczom."
  grids_screen: "Wyświetl grids.pdf na pełnym ekranie. Wydrukuj tylko klucze szefów, jednostronnie, w skali 100%. Papier: {paper}."
  grids_codes: Arkusz graczy i jego klucz mają ten sam kod.
  order: Rozpakuj ZIP i przeczytaj plik {file}. Dowiesz się, co wybrać w drukarni.
  cricut: Rozpakuj ZIP i przeczytaj plik {file}. Dowiesz się, co zrobić w Design Space.
  home: Plik {file} wydrukuj w domu. Zawiera resztę gry, dopasowaną do rozmiaru kart, a pierwsza strona wyjaśnia, jak to zrobić.
deck:
  open: Otwórz talię lub ZIP
  open_folder: Otwórz folder
  opened: "Otwarto: {name}."
  paper: "Papier: {made}, tak jak przy tworzeniu."
  other_paper: "Papier: {here}, zgodnie z twoim wyborem. Pierwotnie: {made}."
  kept: To też jest w tej talii i zostaje bez zmian
preview:
  parts: Pokazywany element
  ready: Gotowe do druku · {sheets}
  faults:
    one: "{count} rzecz do poprawienia"
    few: "{count} rzeczy do poprawienia"
    many: "{count} rzeczy do poprawienia"
    other: "{count} rzeczy do poprawienia"
  doubts:
    one: "{count} rzecz do sprawdzenia"
    few: "{count} rzeczy do sprawdzenia"
    many: "{count} rzeczy do sprawdzenia"
    other: "{count} rzeczy do sprawdzenia"
  sheets:
    one: "{count} arkusz"
    few: "{count} arkusze"
    many: "{count} arkuszy"
    other: "{count} arkuszy"
  pages:
    one: "{count} strona"
    few: "{count} strony"
    many: "{count} stron"
    other: "{count} stron"
  pieces:
    one: "{count} sztuka"
    few: "{count} sztuki"
    many: "{count} sztuk"
    other: "{count} sztuk"
  sheet: Arkusz {number} z {total}
  page: Strona {number} z {total}
  previous: Poprzedni arkusz
  next: Następny arkusz
  front: Przód
  back: Tył
  joined: Po złożeniu
  part_alone: "Aby wydrukować tylko ten element:"
  enlarge: Powiększ
  enlarged: Arkusz w powiększeniu
download:
  zip: albo całość jako ZIP, do dalszej edycji
  part: Pobierz tylko ten element
  making: Tworzenie i sprawdzanie wszystkich stron…
  done: Pobrano plik {name}. Każda strona przeszła kontrolę.
  ordered: Pobrano plik {name}.
zip:
  print: Wydrukuj {file}, by mieć całą grę. Pozostałe pliki PDF obok zawierają po jednym elemencie.
  print_all: Wydrukuj pliki PDF z folderu {folder}.
  again: "Aby ponownie utworzyć te same pliki PDF w programie cardgen {version}, uruchom w tym folderze:"
  reopen: Aby zmienić grę, upuść plik ZIP na stronę studia.
  print_both: "Cała gra jest w dwóch plikach: {precut} wydrukuj na naciętym kartonie, a {file} na zwykłych arkuszach. Pozostałe pliki PDF obok zawierają po jednym elemencie."
check:
  heading: Sprawdź plik
  about: Dowiedz się, czy PDF z programu cardgen nadaje się do druku albo czy zestaw kluczy jest poprawny i sprawiedliwy.
  drop: Upuść lub wybierz PDF, plik kluczy, talię albo ZIP
  checking: Sprawdzanie pliku {name}…
  done: "Zaliczone: {passed} z {count}."
  passed: Zaliczone
  failed: Niezaliczone
  unchecked: Nie sprawdzono
  heat: Jak równo rozkładają się role
  heat_hint:
    one: Jak często każde pole ma daną rolę na tym jednym kluczu.
    few: Jak często każde pole ma daną rolę na {count} kluczach. Im równiejszy kolor, tym sprawiedliwszy zestaw.
    many: Jak często każde pole ma daną rolę na {count} kluczach. Im równiejszy kolor, tym sprawiedliwszy zestaw.
    other: Jak często każde pole ma daną rolę na {count} kluczach. Im równiejszy kolor, tym sprawiedliwszy zestaw.
severity: {error: Błąd, warning: Ostrzeżenie, note: Uwaga}
place: {line: "wiersz {line}", page: "strona {page}", show: "Pokaż wiersz {line}"}
failures:
  unreachable: Studio przestało działać. Uruchom ponownie „cardgen studio” i odśwież stronę; twoje dane są zachowane.
  unexpected: To się nie udało. Przyczynę może podawać terminal, w którym działa studio.
  lost: Ta przeglądarka nie ma już tego pliku. Usuń go i dodaj ponownie.
  too_large: Plik przekracza limit {size} MB.
  unreadable: Nie można odczytać pliku. Wybierz go ponownie.
  unsaved: Ta przeglądarka nie zapisuje twojej pracy, więc stracisz ją po odświeżeniu strony. Pobierz ZIP, by ją zachować.
problems:
  ambiguous-column: W której kolumnie są słowa?
  unknown-column: Nie ma kolumny „{typed}”. W której są słowa?
  unknown-side-column: Nie ma kolumny „{typed}”. Wybierz ponownie.
  ambiguous-list: Na której liście są słowa?
  unknown-list: Nie ma listy „{typed}”. Na której są słowa?
  other-column: Pominięto kolumnę {column} ({text}).
  other-list: Pominięto listę „{text}”.
  maybe-header: Tekst „{word}” uznano za słowo.
  two-languages: Kolumny {first} i {second} wczytano jako osobne słowa. Czy jedna jest tłumaczeniem drugiej?
  maybe-definitions: Wiersze takie jak „{word}” zachowano w całości. Czy druga część to tłumaczenie lub objaśnienie?
  all-columns: Szerokie odstępy uznano za granice kolumn i wczytano wszystkie kolumny.
  one-column: Ta lista ma tylko jedną kolumnę. Wybierz ponownie.
  all-skipped: Pod pominiętymi wierszami nie ma słów. Wybierz ponownie.
  no-match: Żaden wiersz ze słowem nie pasuje do filtra. Wybierz ponownie.
  where-blank: "Pominięto wiersze z pustą kolumną {column}: {count} ({text})."
  maybe-bullet: Znaki przed słowami takimi jak „{word}” uznano za punktory.
  encoding: Plik nie jest w UTF-8, więc odczytano go jako {encoding}. Jeśli litery wyglądają źle, zapisz go w UTF-8.
  not-text: Tego pliku nie da się odczytać jako listy słów. Zapisz go jako arkusz kalkulacyjny albo zwykły tekst w UTF-8.
  too-few-words:
    one: Masz {count} słowo, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    few: Masz {count} słowa, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    many: Masz {count} słów, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    other: Masz {count} słów, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
  too-few-pictures:
    one: Masz {count} zdjęcie, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    few: Masz {count} zdjęcia, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    many: Masz {count} zdjęć, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
    other: Masz {count} zdjęć, a układ wymaga {cells}. Dodaj jeszcze {more} albo wybierz mniejszy układ.
  avoided-too-many: Bez omijanych słów masz tylko {count} z {listed}, a układ wymaga {cells}. Dodaj więcej słów.
  nothing-to-avoid: W tym pliku nie ma pasujących kluczy ani słów, więc niczego on nie zmienia.
  no-blanks: Nie ma kart słów, więc nie dodano też pustych.
  no-pictures: Nie ma zdjęć, więc na kwadratowych kartach są słowa.
  bundled-words: Ten plik kluczy nie podaje słów, więc gra używa wbudowanych, dopóki nie dodasz własnych.
  fair: Te klucze tworzą sprawiedliwy zestaw.
  not-fair: Te klucze nie są w pełni sprawiedliwe, ale da się nimi grać. Zrównoważony zestaw jest tak sprawiedliwy, jak pozwala układ.
  keys-are-fixed: Ta talia ma zapisane własne klucze, więc drukowane są właśnie one.
  cropped: Kadr ucina {percent}% tego zdjęcia. Kliknij je, by przesunąć kadr albo wydrukować całość.
  cropped-as-asked: Wybrany kadr ucina {percent}% tego zdjęcia.
  subfolder: Pominięto ten podfolder. Aby użyć jego zdjęć, upuść go na tę stronę.
  picture-count: Liczba zdjęć to {count}, a musi wynosić od 1 do {limit}.
  missing-glyph: Żadna czcionka nie ma znaku {character} ze słowa „{word}”. Usuń go albo upuść na tę stronę czcionkę, która go ma.
  small-on-card: Słowo „{word}” trudno odczytać na kluczu szefów. Skróć je.
  page-too-large: Strona przekroczyłaby limit {limit} mm. Wybierz mniejszy rozmiar albo inny papier.
  size-of-stock: Karty {stock} mają wymiary {size} mm. Wybierz zwykły rozmiar albo zwykły papier.
  cutter-needs-paper: Ploter tnący wymaga zwykłych arkuszy. Wybierz A4 lub Letter albo zrezygnuj z plotera.
  cannot-fold: Złożyć i skleić można tylko zwykły papier cięty ręcznie. Wybierz inny sposób druku.
  stock-in-margin: Karty {stock} wchodzą na margines. Zmniejsz margines albo przesunięcie tyłu.
  nothing-to-order: Żaden z wybranych elementów nie jest talią kart, jaką drukuje {shop}.
  near-the-cut: "{part}: tekst leży bliżej linii cięcia, niż dopuszcza drukarnia. Spróbuj innego rozmiaru."
  number: Wpisz liczbę całkowitą od {least} do {most}.
  too-long: Ten tekst przekracza limit {limit} znaków. Skróć go.
  value: "Nie można tu użyć wartości „{typed}”. Przykład zapisu: {example}."
  empty: To pole nie może być puste.
  item-count: Liczba pozycji to {count}, a musi wynosić od {least} do {most}.
  missing-file: Do tej talii nie dołączono pliku „{typed}”. Upuść go na tę stronę.
  emblem: Nie ma symbolu „{typed}”. Wybierz inny.
  unused-role: W tym układzie nie ma takiej drużyny, więc jej nazwa, kolor i zdjęcia nie są drukowane.
  layout-teams: Podaj dwie lub trzy liczby agentów, po jednej na drużynę.
  layout-order: Drużyna, która zaczyna, musi mieć najwięcej agentów. Największą liczbę wpisz jako pierwszą.
  nation-count: Zaznacz od 2 do {limit} krajów.
  same-colour: „{one}” i „{other}” mają ten sam kolor, więc łatwo o pomyłkę. Zmień jeden z kolorów.
  same-emblem: „{one}” i „{other}” mają ten sam symbol, więc łatwo o pomyłkę. Zmień jeden z symboli.
  same-name: „{one}” i „{other}” mają tę samą nazwę, więc łatwo o pomyłkę. Zmień jedną z nazw.
  pawn-colour: Ten kolor ma jeden z pionków, co sugerowałoby, kto jest kim. Wybierz inny.
  not-on-board: "{nation}: na planszy brakuje hasła lub ambasady tego kraju. Odznacz go albo użyj przycisku „Dodaj kraj”."
  too-few-nations: W grze jest za mało krajów. Zaznacz więcej.
  too-many-nations: W grze jest za dużo krajów. Odznacz niektóre.
  beyond-the-bank: Cały bank ma {total}, więc nikt nie zapłaci {amount}. Obniż kwotę.
  unpayable: Banknotami o nominałach {notes} nie da się zapłacić {amount}. Zmień kwotę.
  endless-games: Około {share}% partii nigdy by się nie skończyło. Obniż ceny przedmiotów.
  long-games: Partie będą się dłużyć i mogą trwać nawet {count} razy dłużej niż zwykle. Obniż ceny przedmiotów.
  favoured: "Kraj „{nation}” ma przewagę: w symulacji wygrał {share}% partii, a przy równych szansach byłoby to {even}%."
  cricut-paper: Cricut wymaga formatu A4 lub Letter. Wybierz jeden z nich jako papier.
  cricut-parts: Żaden z wybranych elementów nie jest zestawem kart, który wytnie Cricut.
  few-pictures: "Kafelki bez zdjęcia ({count}) pokazują narysowane postacie. Możesz wybrać monogramy albo powtórzyć zdjęcia."
  arrange: Planszę ułożono dla zwykłego zestawu krajów. Przy tych niektóre mogą wygrywać częściej. Zaznacz pole, by to wyrównać.
  copies: „{typed}” nie jest liczbą kopii. Wpisz liczbę od 0 do {limit} albo wybierz dla kopii inną kolumnę.
  board-shape: Obrazek ma inny kształt niż plansza, więc zostają puste brzegi. Użyj rozmiaru {size}.
  too-many-cards: Wychodzi ponad {limit} kart. Zmniejsz liczbę kopii albo zostaw tylko część wierszy.
  too-many-rows: Tabela ma ponad {limit} wierszy. Podziel ją na dwie.
  no-cards: Z żadnego wiersza nie powstaje karta. Wpisz w wierszu tekst i co najmniej jedną kopię albo wybierz inne kolumny.
  no-such-heading: Szablon wymaga kolumny z nagłówkiem „{typed}”. Dodaj ją.
  empty-rules: Zasady są puste. Napisz je albo usuń.
  picture-address: Adres „{typed}” nie jest pobierany, więc ramka jest pusta. Zapisz obrazek i upuść go na tę stronę.
  empty-frame: Brak obrazka „{typed}”, więc ramka jest pusta. Upuść go na tę stronę.
  several-tuck-boxes: Karty zajmują kilka pudełek. Aby zmieścić je w jednym, wybierz pudełko z wieczkiem.
  board-outside: Plansza nie mieści się w pudełku na karty. Wybierz pudełko z wieczkiem.
  long-back: Napis „{typed}” nie mieści się na rewersach. Skróć go albo wybierz większy rozmiar.
  no-room-for-row: Wiersz {row} nie mieści się na karcie {size} mm. Wybierz większy rozmiar albo inny szablon.
  unsplit: Wierszy nie podzielono na kolumny. Czy rozdziela je „{separator}”?
  long-definition: „{word}” przekracza limit {limit} znaków. Czy druga część to definicja?
  other-ink: Wcześniejsze karty wydrukowano z innym ustawieniem tuszu, więc rewersy nowych będą się wyróżniać.
choices:
  all: Wszystkie
  use: Użyj właśnie jej
  skip: Pomiń jako nagłówek
  backs: Daj drugą na rewers
  first: Drukuj tylko pierwszą część
names:
  game: {codenames: Tajniacy, spy-alley: Zaułek Szpiegów}
  about: {codenames: Słowa i skojarzenia, spy-alley: Blef na planszy}
  goal: {game: Cała gra, grids: Arkusze, keys: Same klucze}
  about_goal:
    game: Karty, klucze, kafelki, instrukcja i pudełko do wydrukowania i wycięcia.
    grids: Jedna strona na partię, do druku lub na rzutnik, bez rozkładania kart.
    keys: Nowe karty kluczy do gry, którą już masz.
  download: {game: Pobierz grę, grids: Pobierz arkusze, keys: Pobierz klucze}
  theme: {poster: Plakat, dossier: Tajne akta, letterpress: Stara drukarnia, playground: Plac zabaw}
  pack: {animals: Zwierzęta, food: Jedzenie, places: Miejsca, school: Szkoła, science: Nauka, sport: Sport, winter-holidays: Zimowe święta}
  cutter: {none: Brak, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Inny, z pliku SVG"}
  marks: {lines: Linie, corners: Krótkie kreski, none: Brak}
  layout: {classic: Klasyczny, pictures: Obrazki, easy: "Łatwy, bez zabójcy", three-teams: Trzy drużyny, duet: "Duet, dla dwojga"}
  paper: {a4: A4, letter: Letter, legal: Legal, a3: A3, tabloid: Tabloid, card: Dla drukarni}
  ink: {colour: Pełny kolor, low: Mało tuszu, mono: Czerń i biel}
  case: {upper: Wielkie, typed: Jak wpisano}
  sides:
    long: Dwustronnie, wzdłuż dłuższej krawędzi
    short: Dwustronnie, wzdłuż krótszej krawędzi
    manual: Dwustronnie, z ręcznym odwracaniem
    fold: Jednostronnie, do złożenia i sklejenia
    single: Jednostronnie, bez rewersów
  item: {password: Hasło, disguise: Przebranie, code_book: Szyfr, key: Klucz, wild: Dżoker}
  role: {red: Czerwoni, blue: Niebiescy, green: Zieloni, bystander: Cywile, assassin: Zabójcy}
  spare_tiles:
    drawings: Rysunki
    monograms: Monogramy
    repeats: Powtórz zdjęcia
