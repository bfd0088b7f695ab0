title: Moja gra
parts:
  cards: Karty
card:
  page: "{number} z {pages}"
assembly:
  cards: "Wytnij karty wzdłuż znaczników i posegreguj je według rewersów."
summary:
  template:
    one: "{part}: {count} karta, szablon {template}. Inny wybierzesz opcją --template."
    few: "{part}: {count} karty, szablon {template}. Inny wybierzesz opcją --template."
    many: "{part}: {count} kart, szablon {template}. Inny wybierzesz opcją --template."
    other: "{part}: {count} karty, szablon {template}. Inny wybierzesz opcją --template."
  slots: "Pola: {slots}. Zmienisz je opcją --field POLE=KOLUMNA."
  left_out: "Pominięto: {columns}. Aby wydrukować kolumnę, przypisz jej pole opcją --field."
