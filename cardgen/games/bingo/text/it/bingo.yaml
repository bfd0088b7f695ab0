title: Bingo
parts:
  tickets: Cartelle
  caller: Foglio delle chiamate
ticket:
  free: Jolly
  name: Nome
  number: N. {number}
caller:
  call: Chiama le caselle una alla volta, in quest’ordine, e spuntale. Per un’altra partita, ritaglia i foglietti e pescali da un sacchetto.
  clue: Leggi un indizio alla volta, senza la risposta che sta sotto, e spuntalo. Oppure ritaglia i foglietti e pescali da un sacchetto.
  mark: Chi ha la casella la segna con una matita o un gettone. Il jolly vale come già segnato.
  win: Chi completa per primo una riga, una colonna o una diagonale grida «Bingo!». Controlla la fila con le tue spunte.
  win_straight: Chi completa per primo una riga o una colonna grida «Bingo!». Controlla la fila con le tue spunte.
assembly:
  cut: Ritaglia le cartelle seguendo i segni di taglio.
  hand_out: Dai a ogni giocatore una cartella e una matita o dei gettoni.
summary:
  took: "Parole e immagini lette: {count}, da «{first}» a «{last}»."
  seed: Seme {seed}. Usa --seed {seed} per riavere queste cartelle.
form:
  about: Parole o foto
  heading: Cartelle
  count: Numero di cartelle
  cells: Caselle per cartella
