# A no-break space follows each one-letter word in printed prose, as Polish never ends a line with one.
and: "{first} i {last}"
comma: ", "
parts:
  guide: Spis elementów
  rules: Instrukcja
  box-lid: Wieko pudełka
  box-base: Dno pudełka
stock:
  card: Karton, 200–250 g/m²
  paper: Papier, 80–120 g/m²
sheet:
  number: arkusz {sheet} z {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: najpierw rozdziel bloki
  cut_file: plik cięcia {name}
  cut_file_at: plik cięcia {name}, pozycja X {x}, Y {y} mm
  seed: ziarno {seed}
  front: przód
  back: tył
  fold: złóż wzdłuż linii przerywanej
  backs_of: "{part} (rewersy)"
  ruler: "{length} mm w skali 1:1"
  glue: naklej arkusz {sheet} na ten pasek
  join: Przytnij arkusze wzdłuż łączeń, ale zostaw szare paski. Na każdy pasek naklej następny arkusz tak, by zeszły się połówki rombów, jak na schemacie.
box:
  glue: klej
  cut: wytnij
  fold: natnij i zagnij
  contents: W pudełku
  homemade: Nieoficjalne, domowe wydanie do użytku własnego. Wykonano w programie cardgen.
guide:
  subtitle: Zacznij tutaj · wydrukuj, wytnij i graj
  on_screen: Zacznij tutaj
  part: Element
  pieces: Sztuki
  size: Format, mm
  sheets: Arkusze
  cuts: Cięcia
  ink: Tusz
  pages: Strony
  paper: Papier
  total: Razem
  optional: "* opcjonalnie"
  shared: † Na ostatnim arkuszu są też inne elementy.
  printing: Drukowanie
  assembly: Składanie
cost:
  takes: Całość to {amounts}.
  saves: "Najwięcej oszczędza {option}: {amounts}."
  sheets:
    one: "{count} arkusz"
    few: "{count} arkusze"
    many: "{count} arkuszy"
    other: "{count} arkuszy"
  cuts:
    one: "{count} proste cięcie"
    few: "{count} proste cięcia"
    many: "{count} prostych cięć"
    other: "{count} prostych cięć"
  ink:
    one: "mniej więcej tyle tuszu, ile na {count} stronę tekstu"
    few: "mniej więcej tyle tuszu, ile na {count} strony tekstu"
    many: "mniej więcej tyle tuszu, ile na {count} stron tekstu"
    other: "mniej więcej tyle tuszu, ile na {count} stron tekstu"
  margin:
    one: "Jeśli twoja drukarka drukuje tak blisko brzegu, z {option} zużyjesz {count} arkusz zamiast {now}."
    few: "Jeśli twoja drukarka drukuje tak blisko brzegu, z {option} zużyjesz {count} arkusze zamiast {now}."
    many: "Jeśli twoja drukarka drukuje tak blisko brzegu, z {option} zużyjesz {count} arkuszy zamiast {now}."
    other: "Jeśli twoja drukarka drukuje tak blisko brzegu, z {option} zużyjesz {count} arkuszy zamiast {now}."
printing:
  scale: Drukuj na papierze {paper} w rzeczywistym rozmiarze (100%), bez opcji „Dopasuj do strony”. Sprawdzisz to miarką na każdym arkuszu.
  one_side: Drukuj tylko jednostronnie.
  long: Drukuj dwustronnie, z obrotem wzdłuż dłuższej krawędzi.
  short: Drukuj dwustronnie, z obrotem wzdłuż krótszej krawędzi.
  blanks: Nie pomijaj pustych stron, bo elementy jednostronne trafią na odwrocie innych.
  manual: Wydrukuj jednostronnie strony {fronts}. Arkusze ze stronami {again} odwróć wzdłuż dłuższej krawędzi, włóż ponownie w tej samej kolejności i wydrukuj strony {backs}. Każdy arkusz jest opisany w stopce.
  fold: "Drukuj tylko jednostronnie. Złóż wzdłuż linii przerywanej, nadrukiem na zewnątrz, tylko te arkusze: {parts}. Sklej je przed cięciem."
  single: Drukuj tylko jednostronnie. Każda strona potrzebna w grze jest osobnym elementem, więc użyj kartonu, który nie prześwituje.
  shop: Dla drukarni. Każda strona to jeden awers lub rewers w formacie netto, ze spadem {bleed} mm i ramką TrimBox.
  shop_pairs: Po każdym awersie następuje jego rewers; mają wspólną górną krawędź.
  shop_manual: Najpierw idą awersy, a potem ich rewersy w tej samej kolejności.
  trial: Najpierw wydrukuj na próbę jeden dwustronny arkusz na zwykłym papierze. Jeśli tył mija się z przodem, uruchom „cardgen calibrate”.
  shared: Gdy na arkuszu są różne elementy, najpierw rozdziel ich bloki, a potem potnij każdy blok.
  screen: Na ekran lub rzutnik. Wyświetlaj plik PDF na pełnym ekranie, strona po stronie.
  two_files: "Wydrukuj {precut} na arkuszach {stock}. Zawartość: {parts}. Pozostałe elementy nie pasują do wymiarów tych kart, więc {plain} wydrukuj na zwykłych arkuszach."
  not_precut: "Te elementy nie mają wymiarów kart {stock}, więc wydrukuj je na zwykłych arkuszach: {parts}."
  precut_trial: Zanim włożysz arkusze {stock}, wydrukuj jedną stronę na zwykłym papierze i porównaj obie kartki pod światło.
  in_file: "{file}: {advice}"
  silhouette: "W panelu Print & Cut programu Silhouette Studio wybierz znaczniki rejestracji typu 1: długość {length} mm, grubość {line} mm, odstęp {inset} mm. Z folderu -cuts otwórz plik cięcia podany w stopce arkusza. Plik DXF zaimportuj bez zmiany rozmiaru, zaznacz wszystko, zgrupuj i wyśrodkuj na stronie, chyba że stopka podaje jego pozycję. Czerwone linie tnij, a niebieskie tylko biguj."
  svg: Stopka każdego arkusza podaje jego plik SVG z folderu -cuts. Plik ma wymiary całego arkusza. Wyrównaj oba do lewego górnego rogu. Czerwone linie tnij, a niebieskie tylko biguj.
  four_marks: Te arkusze mają cztery znaczniki plotera Cameo 5 Alpha, więc wybierz ten styl zamiast typu 1.
  same_cuts: "Arkuszom o takich samych cięciach wystarczy jeden plik: {groups}."
  same_cuts_group: "{name} (arkusze {sheets})"
  by_hand: "Te elementy nie mieszczą się między znacznikami plotera, więc wytnij je ręcznie: {parts}."
  cut_the_rest: "Te elementy nie są nacięte, więc wytnij je ręcznie wzdłuż znaczników cięcia: {parts}."
summary:
  wrote: Zapisano {path}
  sheets:
    one: "{count} arkusz"
    few: "{count} arkusze"
    many: "{count} arkuszy"
    other: "{count} arkuszy"
  new_deck: "Zapisano {path}. Zmień ten plik, a potem uruchom: cardgen build {path}"
  new_theme: "Zapisano {path}. Zmień ten plik, a potem uruchom: cardgen build --theme {folder}"
  new_template: "Zapisano {path}. Zmień ten plik, a potem uruchom: cardgen cards TWOJA-TABELA --template {path}"
  imported:
    one: "Zapisano {path} ({count} słowo). Przejrzyj plik, a potem uruchom: cardgen build {path}"
    few: "Zapisano {path} ({count} słowa). Przejrzyj plik, a potem uruchom: cardgen build {path}"
    many: "Zapisano {path} ({count} słów). Przejrzyj plik, a potem uruchom: cardgen build {path}"
    other: "Zapisano {path} ({count} słów). Przejrzyj plik, a potem uruchom: cardgen build {path}"
  saved: Ustawienia drukarki zapisano w {path}
  reprinted: To elementy wydruku zapisanego w {path}
  seed: Ziarno {seed}. Użyj --seed {seed}, by ponownie wylosować te same klucze.
  checked: Sprawdzono każdą stronę. Wydrukuj {file}, by mieć całą grę.
  checked_for_screen: Sprawdzono każdą stronę. {file} zawiera całą grę.
  screens: "stron: {count}"
calibration:
  title: Kalibracja drukarki
  print: Wydrukuj na zwykłym papierze {paper} w rzeczywistym rozmiarze (100%) i wykonaj kroki opisane na odwrocie.
  by_hand: Wydrukuj stronę 1. Odwróć arkusz wzdłuż dłuższej krawędzi, włóż go ponownie i wydrukuj stronę 2.
  front_note: To jest przód. Instrukcja jest na odwrocie.
  upside_down: Do góry nogami. Włóż arkusz drugim końcem.
  steps:
    heading: Kalibracja drukarki
    scale:
      lead: Skala.
      text: Każdy długi pasek z przodu musi mierzyć 150 mm. Jeśli jest inaczej, wydrukuj ponownie w rzeczywistym rozmiarze (100%).
    flip:
      lead: Obrót.
      text: Trzymaj arkusz prosto pod światło, tą stroną do siebie. Czarny trójkąt z przodu prześwituje obok tej wartości --sides, która pasuje do tego wydruku.
    drift:
      lead: Przesunięcie.
      text: Na każdej podziałce znajdź tę jedną kreskę, która przechodzi prosto w kreskę z przodu. Jej liczba to X lub Y w mm.
    save:
      lead: Zapis.
      text: Uruchom „cardgen calibrate --back-offset X,Y --save” z tą wartością --sides i wydrukuj nowy arkusz. Obie podziałki powinny się wtedy zejść przy liczbie w ramce.
  applied: Ten arkusz ma już przesunięcie {offset}. Podziałki je uwzględniają.
millimetres: "{size} mm"
papers: {letter: Letter, legal: Legal, tabloid: Tabloid, screen: "Ekran (16:9)"}
