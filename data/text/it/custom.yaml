title: Il mio gioco
parts:
  cards: Carte
card:
  page: "{number} di {pages}"
assembly:
  cards: "Ritaglia le carte lungo i segni e dividile in base al dorso."
summary:
  template:
    one: "{part}: {count} carta, con il modello {template}. Scegline un altro con --template."
    other: "{part}: {count} carte, con il modello {template}. Scegline un altro con --template."
  slots: "Campi: {slots}. Cambiane uno con --field CAMPO=COLONNA."
  left_out: "Non usato: {columns}. Per stampare una colonna, assegnale un campo con --field."
