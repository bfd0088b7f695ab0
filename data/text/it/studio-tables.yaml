reading_of:
  heading: Guarda come è stata letta la tabella
  rows: Le prime righe
  hint: Attiva la riga che contiene le intestazioni.
  is_headings: La riga {number} contiene le intestazioni
  separator: Separatore delle colonne
  found: "Rilevato: {name}"
  find: Rilevalo
  and_by: E per
cards:
  heading: Carte
  paste: Incolla le righe di un foglio di calcolo
  paste_hint: Una riga per carta, sotto le intestazioni
  drop: Trascina o scegli una tabella, con le sue immagini
  examples: "O modifica un esempio:"
  parts: Componente da modificare
  name: Nome di questo componente
  edited: modificato qui
  choose_newer: Sostituiscilo con una versione più recente
  newer: "{name} ha sostituito la versione precedente, e le tue scelte restano."
  edits_replaced: Ha sostituito anche ciò che era stato scritto qui nella tabella.
  pasted_over: Ciò che hai incollato è ora la tabella di «{name}».
  added: «{name}» è un nuovo componente del gioco.
  add_tab: Fanne un altro mazzo
  unused_files: "Questi file non sono stati usati: {names}"
  changes: Scarica solo ciò che è cambiato
  changes_hint: Le carte nuove o cambiate dalla versione precedente, con l’elenco di quelle da togliere.
  changes_since: Le carte nuove o cambiate da quando hai scaricato {name}, con l’elenco di quelle da togliere.
  no_changes: No, grazie
  template: Modello
  slots: Quale colonna va dove
  more: Formato, dorsi e colori
  size: Formato
  own_size: Larghezza × altezza, mm
  shape: Forma
  back_words: Testo sui dorsi
  back_picture: O un’immagine
  add_back_picture: Aggiungi un’immagine per i dorsi
  as_typed: Stampa ogni cella così com’è, senza grassetto, corsivo o icone
  card_each: Una nuova carta per ogni foto
  for_rows: Immagini indicate nella tabella
  backs: I dorsi delle carte
grid:
  views: Cosa mostrare
  table: Tabella
  sheets: Fogli
  label: Le carte, una per riga
  row: Riga
  at_row: riga {row}
  heading: Intestazione della colonna {column}
  cell: "{column}, riga {row}"
  not_printed: non stampata
  unused: Questa riga è esclusa.
  add: Aggiungi riga
  copy: Duplica la riga
  remove: Rimuovi la riga
  removed: Riga {row} rimossa.
  column: Aggiungi colonna
  remove_column: Rimuovi la colonna
  removed_column: Colonna «{name}» rimossa.
  icon: Inserisci icona
  picture: Scegli un’immagine per la riga
  hint: Maiusc+Invio va a capo. Scrivi **grassetto** o *corsivo*, o trascina un’immagine su una riga.
  empty: Questa riga non crea ancora una carta.
  show: Mostra
  no_picture_slot: Questo modello non mostra immagini. Scegline uno che lo faccia.
extras:
  heading: Il resto del gioco
  add: Aggiungi al gioco
  more_cards: Altre carte
  new_card: Nuova carta
  tokens: Segnalini
  board: Tabellone
  rules: Regole
  rules_hint: "Inizia un titolo con # e ogni voce di un elenco con un trattino."
  first_rules: "Di’ in una frase di che cosa parla il gioco.\n\n# Preparazione\n\n- Mescola le carte.\n- Danne cinque a ogni giocatore.\n\n# Nel tuo turno\n\nGioca una carta e pescane un’altra.\n"
  box: Scatola
  thickness: Spessore di una carta, mm
  sleeves: Le carte sono imbustate
of_cards:
  ambiguous-list: Quale scheda o elenco contiene le carte?
  unknown-list: La scheda scelta non c’è più. Quale contiene le carte?
  maybe-header: Questa riga è stata tenuta come carta. Contiene le intestazioni?
  no-match: Nessuna riga corrisponde al filtro. Scegli di nuovo.
names:
  game:
    custom: Le tue carte
  about:
    custom: Da una tabella
  separator:
    comma: Virgola
    semicolon: Punto e virgola
    tab: Tabulazione
    bar: Barra ( | )
    space: Spazio
    dash: Trattino ( - )
    colon: Due punti
    equals: Segno di uguale
    none: Nessuno
  template:
    game: Gioco
    reference: Scheda
    stats: Numeri
    forbidden: Parole vietate
    quiz: Quiz
    flash: Flashcard
    prompt: Sfida
    pairs: Coppie
    token: Segnalino
  slot:
    title: Titolo
    text: Testo
    back: Retro
    picture: Immagine
    kind: Tipo
    cost: Costo
    value: Valore
    flavour: Citazione
    stats: Numeri
    list: Elenco
    group: Gruppo
    copies: Copie
    colour: Colore
  shape:
    rectangle: Rettangolo
    circle: Cerchio
    hexagon: Esagono
  box:
    tuck: Astuccio
    lidded: Scatola con coperchio
    none: Nessuna scatola
