summary:
  images:
    one: "{count} obraz"
    few: "{count} obrazy"
    many: "{count} obrazów"
    other: "{count} obrazów"
png:
  images: Każdy obraz to jeden awers lub rewers w rozdzielczości {dpi} dpi, ze spadem {bleed} mm z każdej strony.
  table: Plik {table} łączy każdy awers z jego rewersem oraz podaje wymiary i liczbę sztuk.
order:
  heading: "{title}: zamówienie w drukarni {shop}"
  steps:
    decks: Dla każdej pozycji poniżej utwórz w drukarni osobną talię. Jeśli do wyboru są tylko określone liczby kart, weź najbliższą większą.
    upload: Prześlij obrazy bez zmian i bez kadrowania. Zawierają już spad.
  product:
    one: "{part}: {count} karta, produkt „{product}”, {size} mm."
    few: "{part}: {count} karty, produkt „{product}”, {size} mm."
    many: "{part}: {count} kart, produkt „{product}”, {size} mm."
    other: "{part}: {count} kart, produkt „{product}”, {size} mm."
  split:
    one: "{part}: {count} karta, produkt „{product}”, {size} mm, w {decks} taliach, bo jedna mieści najwyżej {most}."
    few: "{part}: {count} karty, produkt „{product}”, {size} mm, w {decks} taliach, bo jedna mieści najwyżej {most}."
    many: "{part}: {count} kart, produkt „{product}”, {size} mm, w {decks} taliach, bo jedna mieści najwyżej {most}."
    other: "{part}: {count} kart, produkt „{product}”, {size} mm, w {decks} taliach, bo jedna mieści najwyżej {most}."
  fronts:
    one: "Awers: {count} obraz, {pixels} px, w {folder}"
    few: "Awersy: {count} obrazy, {pixels} px, w {folder}"
    many: "Awersy: {count} obrazów, {pixels} px, w {folder}"
    other: "Awersy: {count} obrazów, {pixels} px, w {folder}"
  shared_back: "Rewers: ten sam dla każdej karty, {file}"
  own_backs: "Rewersy: po jednym do każdego awersu, pod tym samym numerem, w {folder}"
  deck:
    one: "Talia {number}: {count} karta, {first}"
    few: "Talia {number}: {count} karty, od {first} do {last}"
    many: "Talia {number}: {count} kart, od {first} do {last}"
    other: "Talia {number}: {count} kart, od {first} do {last}"
  copies:
    one: "Liczba sztuk: {copies} z pliku {file}"
    few: "Liczba sztuk: po {copies} z każdego z {count} awersów z {mark} w nazwie"
    many: "Liczba sztuk: po {copies} z każdego z {count} awersów z {mark} w nazwie"
    other: "Liczba sztuk: po {copies} z każdego z {count} awersów z {mark} w nazwie"
  flip:
    assumed: >-
      Rewersy przygotowano dla kart odwracanych na bok, jak strona książki. Jeśli drukarnia podaje, że odwraca je
      z góry na dół, obróć każdy rewers o 180 stopni.
    turned: >-
      Karty poziome leżą na obrazach bokiem: góra awersu jest po prawej, a góra rewersu po lewej.
      Tak ma być, bo dzięki temu obie wypadają przy tej samej krawędzi karty.
  seed: Ziarno to {seed}. Zachowaj plik {file}, który drukuje ponownie te same elementy.
  home: "Do wydrukowania w domu: {parts}."
  run: To polecenie tworzy je tak, by pasowały do zamówionych kart. Uruchom je w tym samym folderze co eksport i w razie potrzeby dodaj --paper letter.
  untried: Wymiary dla tej drukarni cardgen ma z drugiej ręki i nie sprawdzono ich w prawdziwym zamówieniu. Zanim zapłacisz, obejrzyj podgląd w drukarni.
  checked: Sprawdzono każdą kartę. Plik {sheet} wyjaśnia, jak je zamówić i co wydrukować w domu.
  included: Talie z drukarni się do tego nie nadają, więc wszystko jest gotowe do druku w pliku {file}.
cricut:
  upload: W Design Space prześlij każdy obraz jako obraz Print Then Cut, z przezroczystym tłem, i wybierz rozmiar strony {paper}.
  size: Wpisz szerokość podaną na końcu nazwy obrazu, w calach lub centymetrach, nie odblokowując proporcji. Drukuj z Design Space, z włączonym spadem.
  copies: Arkusz, który ma w nazwie -x3, wykonaj trzy razy, i tak dalej.
  backs: Design Space sam rozmieszcza każdy wydruk, więc rewers nie trafiłby w awers. Wydrukuj i wytnij także arkusze „back”, na cienkim lub samoprzylepnym papierze, i przyklej każdą kartę do karty z tego samego miejsca arkusza „front”. Rewersy czysto ozdobne można pominąć.
  folds: Ploter niczego nie biguje, więc zginaj wzdłuż wydrukowanych linii.
  untried: Nigdy nie sprawdzono tego na ploterze. Najpierw wytnij arkusz zwykłego papieru i zmierz kartę.
tts:
  set: Zestaw {number}
  load: Skopiuj {file} do folderu „Saves/Saved Objects” programu Tabletop Simulator i wczytaj grę z menu Objects > Saved Objects.
  local: >-
    Nie przenoś obrazów. Widzi je tylko ten komputer. Aby grać przez internet, wczytaj grę, wybierz
    Modding > Cloud Manager > Upload All i zapisz ją. Możesz też umieścić obrazy na własnym serwerze i powtórzyć eksport z --base-url.
  upload: Prześlij obrazy pod adres {url}, nie zmieniając ich nazw.
hint:
  read: Przytrzymaj Alt, by przeczytać. Odwróć, by zobaczyć drugą stronę.
  shuffle: Potasuj przed grą.
  pairs: Potasuj, wyjmij jedną parę kart i daj każdemu graczowi po jednej na rękę.
