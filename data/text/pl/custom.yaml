title: Moja gra
parts:
  cards: Karty
  box: Pudełko na karty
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
summary:
  template:
    one: "{part}: {count} karta, szablon {template}. Inny wybierzesz opcją --template."
    few: "{part}: {count} karty, szablon {template}. Inny wybierzesz opcją --template."
    many: "{part}: {count} kart, szablon {template}. Inny wybierzesz opcją --template."
    other: "{part}: {count} karty, szablon {template}. Inny wybierzesz opcją --template."
  slots: "Pola: {slots}. Zmienisz je opcją --field POLE=KOLUMNA."
  left_out: "Pominięto: {columns}. Aby wydrukować kolumnę, przypisz jej pole opcją --field."
