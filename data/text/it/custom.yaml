title: Il mio gioco
parts:
  cards: Carte
  box: Astuccio
  slip: Foglio delle modifiche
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
  slip: Togli dal gioco ciò che indica il foglio delle modifiche e aggiungi i pezzi nuovi.
  shapes: Ritaglia ogni cerchio e ogni esagono con le forbici. Per segnalini spessi, incolla prima il foglio su un cartone.
summary:
  cards:
    one: "{part}: {count} carta, con il modello {template}."
    other: "{part}: {count} carte, con il modello {template}."
  tokens:
    one: "{part}: {count} segnalino, con il modello {template}."
    other: "{part}: {count} segnalini, con il modello {template}."
  tiles:
    one: "{part}: {count} tessera, con il modello {template}."
    other: "{part}: {count} tessere, con il modello {template}."
  slots: "Campi: {slots}."
  left_out: "Non usato: {columns}."
  flags:
    template: "Scegline un altro con --template."
    slots: "Cambiane uno con --field CAMPO=COLONNA."
    left_out: "Per stampare una colonna, assegnale un campo con --field."
patch:
  version: Modifiche della versione {version}
  take_out: Da togliere
  put_in: Da aggiungere
  blank: Carta bianca
  marks: Le carte nuove hanno {mark} sul fronte. Quelle della prima stampa non hanno alcun segno.
  same: Nulla è cambiato dalla versione {version}, quindi non c’è niente da stampare.
  summary: "Versione {version}: {added} da aggiungere e {removed} da togliere. L’elenco è sul foglio delle modifiche."
  checked: Tutte le pagine sono state controllate. Stampa {file} per avere tutte le modifiche.
starter:
  icons: poi scrivi {sample} in qualsiasi testo
  template: "`cardgen list` mostra gli altri"
  rows: "oppure un foglio di calcolo, come table: carte.xlsx"
  fields: la colonna per ogni campo, oppure none
  left_out: "Non usato: {columns}"
  tokens: "segnalini: rectangle, circle o hexagon"
  rules: un file Markdown, impaginato come foglietto
  box: oppure lidded o none
  storm: Tempesta
  storm_text: Tutti scartano una carta.
  harvest: Raccolto
  harvest_text: Pesca **due** carte.
