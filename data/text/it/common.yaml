and: "{first} e {last}"
comma: ", "
parts:
  guide: Elenco dei pezzi
  rules: Regole
  box-lid: Coperchio
  box-base: Fondo scatola
stock:
  card: Cartoncino, 200–250 g/m²
  paper: Carta, 80–120 g/m²
sheet:
  number: foglio {sheet} di {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: separa prima i blocchi
  cut_file: file di taglio {name}
  cut_file_at: file di taglio {name}, a X {x}, Y {y} mm
  seed: seme {seed}
  front: fronte
  back: retro
  fold: piega lungo il tratteggio
  backs_of: "{part} (retro)"
  ruler: "{length} mm a grandezza reale"
  glue: incolla il foglio {sheet} su questa striscia
  join: Rifila ogni foglio lungo le giunzioni, lasciando le strisce grigie. Incollaci sopra il foglio successivo unendo i mezzi rombi, come nello schema.
box:
  glue: colla
  cut: taglia
  fold: segna e piega
  contents: Contenuto
  homemade: Edizione non ufficiale fatta in casa, per uso personale. Creata con cardgen.
guide:
  subtitle: Inizia da qui · stampa, ritaglia e gioca
  on_screen: Inizia da qui
  part: Componente
  pieces: Pezzi
  size: Misure (mm)
  sheets: Fogli
  cuts: Tagli
  ink: Inch.
  pages: Pagine
  paper: Carta
  total: Totale
  optional: "* facoltativo"
  shared: † Il suo ultimo foglio è in comune con altri componenti.
  printing: Stampa
  assembly: Montaggio
cost:
  takes: In tutto servono {amounts}.
  saves: "{option} fa risparmiare di più: {amounts}."
  sheets:
    one: "{count} foglio"
    other: "{count} fogli"
  cuts:
    one: "{count} taglio dritto"
    other: "{count} tagli dritti"
  ink:
    one: l’inchiostro di circa {count} pagina di testo
    other: l’inchiostro di circa {count} pagine di testo
  margin:
    one: Se la tua stampante arriva così vicino al bordo, con {option} basta {count} foglio invece di {now}.
    other: Se la tua stampante arriva così vicino al bordo, con {option} bastano {count} fogli invece di {now}.
printing:
  scale: Stampa in formato {paper}, a grandezza reale (100%), senza «adatta alla pagina». Controlla con il righello di ogni foglio.
  one_side: Stampa solo fronte.
  long: Stampa fronte-retro, girando sul lato lungo.
  short: Stampa fronte-retro, girando sul lato corto.
  blanks: "Non saltare le pagine bianche: evitano che un componente finisca sul retro di un altro."
  manual: Stampa solo fronte le pagine {fronts}. Gira sul lato lungo i fogli delle pagine {again} e ricaricali, nello stesso ordine, per le pagine {backs}. Ogni foglio ha il suo nome a piè di pagina.
  fold: "Stampa solo fronte. Piega lungo il tratteggio, con la stampa all’esterno, soltanto i fogli di questi componenti: {parts}. Incollali prima di ritagliare."
  single: Stampa solo fronte. Ogni faccia che serve per giocare è un pezzo a sé, quindi usa un cartoncino che non lasci vedere in trasparenza.
  shop: Per la tipografia. Ogni pagina è una faccia in formato finito, con {bleed} mm di abbondanza e TrimBox.
  shop_pairs: Ogni fronte è seguito dal suo retro, e i due hanno lo stesso bordo in alto.
  shop_manual: Prima vengono i fronti, poi i loro retri nello stesso ordine.
  trial: Prova prima un foglio fronte-retro su carta comune. Se il retro non combacia, esegui «cardgen calibrate».
  shared: Se più componenti stanno sullo stesso foglio, separa prima i loro blocchi e poi ritaglia ciascuno.
  screen: Per schermo o proiettore. Mostra il PDF a schermo intero, una pagina alla volta.
  two_files: "Stampa {precut} su {stock}. Contiene: {parts}. Gli altri componenti non si adattano a quel formato, quindi stampa {plain} su fogli normali."
  not_precut: "Questi componenti non hanno il formato {stock}, quindi stampali su fogli normali: {parts}."
  precut_trial: Prima di caricare i fogli {stock}, stampa una pagina su carta comune e confrontali in controluce.
  in_file: "{file}: {advice}"
  silhouette: "Nel pannello Print & Cut di Silhouette Studio scegli i segni di registrazione di tipo 1: lunghezza {length} mm, spessore {line} mm, rientro {inset} mm. Apri, dalla cartella -cuts, il file di taglio indicato a piè di pagina. Importa il DXF senza ridimensionarlo, seleziona tutto, raggruppalo e centralo sulla pagina, a meno che il piè di pagina non ne dia la posizione. Taglia le linee rosse; quelle blu vanno solo cordonate."
  svg: Ogni foglio indica a piè di pagina il suo SVG, che si trova nella cartella -cuts ed è grande quanto il foglio. Allineali sull’angolo in alto a sinistra. Taglia le linee rosse; quelle blu vanno solo cordonate.
  four_marks: "Questi fogli hanno i quattro segni della Cameo 5 Alpha: scegli quello stile al posto del tipo 1."
  same_cuts: "Ai fogli con gli stessi tagli basta un solo file di taglio: {groups}."
  same_cuts_group: "{name} (fogli {sheets})"
  by_hand: "Questi componenti non stanno entro i segni della macchina, quindi ritagliali a mano: {parts}."
  cut_the_rest: "Questi componenti non sono pretagliati, quindi tagliali a mano seguendo i segni di taglio: {parts}."
summary:
  wrote: Creato {path}
  sheets:
    one: "{count} foglio"
    other: "{count} fogli"
  new_deck: "Creato {path}. Modificalo, poi esegui: cardgen build {path}"
  new_theme: "Creato {path}. Modificalo, poi esegui: cardgen build --theme {folder}"
  new_template: "Creato {path}. Modificalo, poi esegui: cardgen cards LA-TUA-TABELLA --template {path}"
  imported:
    one: "Creato {path}, con {count} parola. Controllala, poi esegui: cardgen build {path}"
    other: "Creato {path}, con {count} parole. Controllale, poi esegui: cardgen build {path}"
  saved: Le impostazioni della stampante sono salvate in {path}
  reprinted: Questi pezzi vengono dalla tiratura registrata in {path}
  seed: Seme {seed}. Usa --seed {seed} per riavere queste chiavi.
  checked: Tutte le pagine sono state controllate. Stampa {file} per avere il gioco completo.
  checked_for_screen: Tutte le pagine sono state controllate. {file} contiene il gioco completo.
  screens: "pagine: {count}"
calibration:
  title: Calibrazione della stampante
  print: Stampa su carta comune {paper}, a grandezza reale (100%), e segui le istruzioni sul retro.
  by_hand: Stampa la pagina 1. Gira il foglio sul lato lungo, ricaricalo e stampa la pagina 2.
  front_note: Questo è il fronte. Le istruzioni sono sul retro.
  upside_down: Capovolto. Inserisci il foglio dall’altra estremità.
  steps:
    heading: Calibrazione della stampante
    scale:
      lead: Dimensioni.
      text: Ogni barra lunga sul fronte deve misurare 150 mm. Altrimenti ristampa a grandezza reale (100%).
    flip:
      lead: Verso.
      text: Tieni questo lato verso di te, dritto, in controluce. Il triangolo nero del fronte appare accanto al valore di --sides che corrisponde a questa stampa.
    drift:
      lead: Scostamento.
      text: Su ogni scala cerca l’unica linea che prosegue dritta in una linea del fronte. Il suo numero è X o Y in mm.
    save:
      lead: Salvataggio.
      text: Esegui «cardgen calibrate --back-offset X,Y --save» con quel valore di --sides e stampa il nuovo foglio. Le due scale dovrebbero combaciare sul numero nel riquadro.
  applied: Questo foglio ha già la correzione {offset}. Le scale ne tengono conto.
millimetres: "{size} mm"
papers: {letter: Lettera US, legal: Legale US, tabloid: Tabloid, screen: "Schermo (16:9)"}
