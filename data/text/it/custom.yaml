title: Il mio gioco
parts:
  cards: Carte
  box: Astuccio
box:
  homemade: Creato con cardgen.
own_rules:
  pieces: Componenti
  icons: Legenda dei simboli
card:
  page: "{number} di {pages}"
assembly:
  cards: "Ritaglia le carte lungo i segni e dividile in base al dorso."
  board: "Se il tabellone occupa più fogli, uniscili come indicato a piè di pagina e lascia asciugare la colla. Piegalo tra i trattini sui bordi."
  rules: "Piega il regolamento in modo che entri nella scatola."
  tuck: "Ritaglia l’astuccio e segna le pieghe da un trattino all’altro. Incolla la linguetta lunga all’interno del lato opposto, ripiega le alette in basso e incolla il lembo liscio del fondo su quello segnato. Il coperchio si infila senza colla."
  box: "Se coperchio e fondo occupano più fogli, unisci anche quelli. Ritagliali, segna le pieghe da un trattino all’altro, alza i lati e incolla le linguette all’interno."
summary:
  template:
    one: "{part}: {count} carta, con il modello {template}. Scegline un altro con --template."
    other: "{part}: {count} carte, con il modello {template}. Scegline un altro con --template."
  slots: "Campi: {slots}. Cambiane uno con --field CAMPO=COLONNA."
  left_out: "Non usato: {columns}. Per stampare una colonna, assegnale un campo con --field."
