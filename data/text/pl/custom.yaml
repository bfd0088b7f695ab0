title: Moja gra
parts:
  cards: Karty
  box: Pudełko na karty
  slip: Lista zmian
box:
  homemade: Wykonano w programie cardgen.
own_rules:
  pieces: Elementy gry
  icons: Objaśnienie symboli
card:
  page: "{number} z {pages}"
assembly:
  cards: "Wytnij karty wzdłuż znaczników i posegreguj je według rewersów."
  board: "Jeśli plansza zajmuje kilka arkuszy, połącz je według schematu na dole i poczekaj, aż klej wyschnie. Złóż ją między krótkimi kreskami na brzegach."
  rules: "Złóż instrukcję tak, aby mieściła się w pudełku."
  tuck: "Wytnij pudełko i natnij lekko od kreski do kreski. Wklej długą zakładkę od środka do przeciwległej ścianki, zagnij dolne skrzydełka i przyklej gładką klapkę dna do oznaczonej. Wieczko tylko się wsuwa."
  box: "Jeśli wieko i dno zajmują po kilka arkuszy, też je połącz. Wytnij obie części, natnij lekko od kreski do kreski, zagnij ścianki i wklej zakładki do środka."
  slip: Wyjmij z gry to, co podaje lista zmian, i dołóż nowe elementy.
  shapes: Wytnij nożyczkami każde koło i każdy sześciokąt. Aby żetony były grube, najpierw naklej arkusz na tekturę.
summary:
  cards:
    one: "{part}: {count} karta, szablon {template}."
    few: "{part}: {count} karty, szablon {template}."
    many: "{part}: {count} kart, szablon {template}."
    other: "{part}: {count} kart, szablon {template}."
  tokens:
    one: "{part}: {count} żeton, szablon {template}."
    few: "{part}: {count} żetony, szablon {template}."
    many: "{part}: {count} żetonów, szablon {template}."
    other: "{part}: {count} żetonów, szablon {template}."
  tiles:
    one: "{part}: {count} kafelek, szablon {template}."
    few: "{part}: {count} kafelki, szablon {template}."
    many: "{part}: {count} kafelków, szablon {template}."
    other: "{part}: {count} kafelków, szablon {template}."
  slots: "Pola: {slots}."
  left_out: "Pominięto: {columns}."
  flags:
    template: "Inny wybierzesz opcją --template."
    slots: "Zmienisz je opcją --field POLE=KOLUMNA."
    left_out: "Aby wydrukować kolumnę, przypisz jej pole opcją --field."
patch:
  version: Zmiany w wersji {version}
  take_out: Wyjmij
  put_in: Dołóż
  blank: Pusta karta
  marks: Nowe karty mają na awersie znak {mark}. Karty z pierwszego wydruku nie mają znaku.
  same: Od wersji {version} nic się nie zmieniło, więc nie ma czego drukować.
  summary: "Wersja {version}: do dołożenia {added}, do wyjęcia {removed}. Wymienia je lista zmian."
  checked: Sprawdzono każdą stronę. Wydrukuj {file}, aby mieć wszystkie zmiany.
starter:
  icons: potem wpisz {sample} w dowolnym tekście
  template: "`cardgen list` pokazuje pozostałe"
  rows: "albo arkusz, na przykład table: karty.xlsx"
  fields: kolumna dla każdego pola albo none
  left_out: "Pominięte: {columns}"
  tokens: "żetony: rectangle, circle albo hexagon"
  rules: plik Markdown, złożony jako instrukcja
  box: albo lidded, albo none
  storm: Burza
  storm_text: Każdy odrzuca kartę.
  harvest: Żniwa
  harvest_text: Dobierz **dwie** karty.
