tagline: Incolla le tue parole, guarda le carte, scarica il gioco.
skip: Vai al modulo
form: Il tuo gioco
close: Chiudi
undo: Annulla
redo: Ripristina
done: Fatto
use: Usa {value}
waiting: Calcolo in corso…
remove: Rimuovi {name}
removed: Hai rimosso {name}.
drop: Trascina qui i file
reading: Lettura del file {number} di {count}…
private: Nulla esce da questo computer. Quello che inserisci resta in questo browser.
nav: {make: Crea un gioco, check: Controlla un file, language: Lingua di questa pagina}
games:
  heading: I miei giochi
  none: Ancora niente. Un gioco viene salvato qui appena lo modifichi.
  new: Nuovo gioco
  open: Apri
  open_one: Apri {name}
  name: Nome del gioco «{name}»
  delete: Elimina {name}
  deleted: Hai eliminato «{name}».
  elsewhere: Aperto in un’altra scheda
  out_of_reach: Un’altra scheda ha aperto quel gioco, o lo ha cancellato. Non è cambiato nulla.
  open_copy: Apri una copia
  copy_of: "{name} (copia)"
  earlier: Versioni precedenti
  bin: Giochi eliminati
  bin_hint: Un gioco eliminato resta qui per {days} giorni.
  restore: Ripristina
  erase: Cancella per sempre
  erase_sure: Cancellare «{name}» per sempre? Non potrai annullare.
  changed_unseen: La modifica è finita in «{name}», il gioco che era aperto quando hai iniziato.
game: {heading: Gioco, goal: Cosa creare, title: Titolo, language: Lingua del gioco}
words:
  heading: Parole
  label: Incolla le tue parole
  example: "faro\nl’auto della nonna\nfrittella\n…una per riga, o separate da virgole"
  box: la casella di testo
  built_in: Il gioco usa le sue {count} parole finché non aggiungi le tue.
  only_photos: Finché non aggiungi parole, il gioco ha solo carte immagine.
  count: {one: "{count} parola in tutto.", other: "{count} parole in tutto."}
  drop: Trascina o scegli elenchi, tabelle o foto
  struck: {one: "{count} è barrata.", other: "{count} sono barrate."}
  read: Vedi le parole lette
  strike: Clicca su una parola per barrarla, e di nuovo per recuperarla.
  first: Sono mostrate solo le prime {count}.
  bundled: Aggiungi un elenco già pronto
  for_children: "{language}, per bambini"
  other_language: Altra lingua…
  photos: {one: "{count} foto. Cliccala per spostare l’inquadratura.", other: "{count} foto. Cliccane una per spostare l’inquadratura."}
  removed_photos: Hai rimosso tutte le foto.
  choose_again: Scegli di nuovo
  remove_photos: Rimuovi tutte le foto
columns:
  column: Parole
  back_column: Sul retro
  hint_column: Aiuto sotto la parola
  none: Niente
  where: Filtra le righe per
  every_row: Tieni tutte le righe
look:
  heading: Aspetto
  theme: Tema
  present: Fanne un regalo
  subtitle: Sottotitolo
  dedication: Dedica
  cover: Foto di copertina
  logo: Logo
  add_cover: Aggiungi una foto di copertina
  add_logo: Aggiungi un logo
  teams: Nomi, colori e foto delle squadre
  items: Nomi ed emblemi di oggetti e caselle
  playing: "{name}: in gioco"
  colour: "{name}: colore"
  name: "{name}: nome"
  emblem: "{name}: emblema"
  photo: "{name}: aggiungi una foto"
  photos: "{name}: aggiungi delle foto"
  spare_tiles: Tessere senza foto
  guests: "{name}: persone senza foto"
  guests_hint: Persone senza foto, un nome per riga
  from_files: Stampa il nome del file sotto ogni foto
  accent: Colore di risalto
  usual_accent: Usa quello del tema
photo:
  open: Guarda {name}
  drag: Trascina la cornice sulla parte da stampare.
  across: Da sinistra a destra
  down: Dall’alto in basso
  whole: Stampa la foto intera
  remove: Rimuovi questa foto
  whose: Di chi è la foto {name}?
  nobody: Non usarla
  skipped:
    one: "Ignorato {count} file che non è una foto: {names}"
    other: "Ignorati {count} file che non sono foto: {names}"
  cards: Carte immagine
  what_for: A che cosa servono queste foto?
  what_for_one: A che cosa serve {name}?
  none: Non usarle
  dropped_on: Per «{name}», il gioco che era aperto quando hai trascinato i file.
  name: Nome sotto la foto
dropped:
  photos: {one: "{place}: aggiunta {count} foto.", other: "{place}: aggiunte {count} foto."}
  left_out: {one: "{count} foto non è stata usata.", other: "{count} foto non sono state usate."}
  layout: Ora la disposizione è «{layout}», con {columns} × {rows} carte quadrate, e le chiavi si adeguano.
  goal: Con le sole chiavi non si vedrebbe, quindi ora è selezionato «{goal}».
  font: Ora il gioco usa il font {name}.
  replaced: "{name} ha sostituito il file precedente con lo stesso nome."
  awaited: "Ora il gioco ha ciò che gli mancava: {names}."
  new_game: "Il gioco che era aperto non può usare {names}, quindi questo è un nuovo gioco: {game}."
controls:
  button: «{button}» nello studio
  field: "«{field}: {value}»"
  trial: Prova prima un foglio fronte-retro su carta comune. Se il retro non combacia, apri «{fold}» nello studio.
  flip: Guarda questo lato in controluce, tenendolo dritto. Il triangolo nero del fronte traspare accanto a ciò che va scelto in «{field}» nello studio.
  save: Scrivi X,Y in «{field}» nello studio e stampa un nuovo foglio. Le due scale devono allora coincidere sul numero nel riquadro.
calibration:
  heading: Allinea fronte e retro
  hint: Se il retro non combacia con il fronte, stampa questo foglio e guardalo in controluce. Ti dà due numeri da scrivere qui.
  sheet: Foglio di calibrazione
emblems:
  heading: Scegli un emblema
  search: Cerca
  example: gatto, razzo, musica…
  none: Niente si chiama così. Prova un’altra parola.
  own: Usa una mia immagine
keys:
  heading: Chiavi
  layout: Disposizione
  custom: Su misura…
  rows: Righe
  columns: Colonne
  agents: Agenti
  bystanders: Testimoni
  assassins: Assassini
  count: Carte chiave
  games: Partite
  seed: Seme
  deal: Rimescola
  plain: Estrai a caso, senza bilanciare le chiavi
  spelled:
    one: Questo gioco definisce già la sua chiave, che viene stampata così com’è.
    other: Questo gioco definisce già le sue {count} chiavi, che vengono stampate così come sono.
class:
  heading: Per una classe o un circolo
  sets: Copie, una per tavolo
  blanks: Carte parola bianche
  avoid: Evita chiavi o parole che ho già
  avoid_hint: Scegli un vecchio download (PDF o zip), un file di chiavi o un elenco di parole. Le nuove chiavi saranno ben diverse dalle sue, e le sue parole saranno escluse.
nations:
  heading: Nazioni
  hint: Spunta quelle che giocano. Dai a ognuna un colore, un emblema, un nome e, se vuoi, una foto.
  add: Aggiungi una nazione
  numbered: Nazione {number}
  fair: Sposta parole d’ordine e ambasciate per dare alle nazioni le stesse possibilità
prices: {heading: Prezzi, prices: Acquisto, confiscation: Confisca, currency: Valuta, written: Formato}
simulation:
  heading: Simula le partite
  median:
    one: Metà delle partite dura 1 giro.
    other: Metà delle partite dura al massimo {count} giri.
  p90:
    one: Nove su dieci durano 1 giro.
    other: Nove su dieci durano al massimo {count} giri.
  unfinished: {one: 1 partita è rimasta senza vincitore., other: "{count} partite sono rimaste senza vincitore."}
  wins: Vittorie per nazione
  method: "I giocatori sono simulati, non persone vere. Partite: {games}. Giocatori: {players}. La linea segna la parità, e ± è il margine di errore al 95%."
parts:
  heading: Scegli i componenti
  part: Componente
  sheets: Fogli
  cuts: Tagli
  whole: Totale
  essential: Solo l’essenziale
  every: Tutti i componenti
  hint: L’inchiostro è stimato in pagine di testo normale. I componenti piccoli condividono i fogli, quindi il totale può essere minore della somma.
  try_ink: Usa poco inchiostro.
  try_parts: Stampa solo l’essenziale.
  try_margin: Usa un margine di {value} mm.
  try_sides: Gira i fogli a mano.
  try_bleed: Stampa senza abbondanza.
  saves: Così risparmi {saved}.
  saved_sheets: {one: "{count} foglio", other: "{count} fogli"}
  saved_cuts: {one: "{count} taglio", other: "{count} tagli"}
  saved_ink: {one: "l’inchiostro di {count} pagina di testo", other: "l’inchiostro di {count} pagine di testo"}
printing:
  heading: Stampa
  paper: Carta
  ink: Inchiostro
  sides: Lati
  projected: Mostra le griglie su uno schermo e stampa solo le carte chiave
  cutting: Fogli pretagliati, plotter da taglio e tipografie
  precut_hint: Per usare fogli pretagliati, come quelli per biglietti da visita, sceglili come carta.
  cutter: Plotter da taglio
  marks: Segni di taglio
  order: File per {shop}
  more: Altre opzioni
  margin: Margine (mm)
  bleed: Abbondanza (mm)
  back_offset: Sposta il retro X,Y (mm)
  tag: Codice della lingua
  case: Lettere
  usual_size: Misura normale
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Uno schermo}
advice:
  grids_paper: "Stampa i due PDF solo fronte, al 100%. Carta: {paper}. Ritaglia le carte chiave e falle vedere solo ai capisquadra."
  grids_screen: "Mostra grids.pdf a schermo intero. Stampa soltanto le carte chiave, solo fronte, al 100%. Carta: {paper}."
  grids_codes: Ogni griglia ha lo stesso codice della sua carta chiave.
  order: Estrai lo zip e leggi {file}. Spiega che cosa scegliere in tipografia.
  cricut: Estrai lo zip e leggi {file}. Spiega che cosa fare in Design Space.
  home: Stampa {file} a casa. Contiene il resto del gioco, su misura per le carte, e la prima pagina spiega come fare.
deck:
  open: Apri un gioco o uno zip
  open_folder: Apri una cartella
  opened: Hai aperto {name}.
  paper: "Carta: {made}, come in origine."
  other_paper: "Carta: {here}, come hai scelto qui. In origine era: {made}."
  kept: Altro in questo gioco, che resta com’è
preview:
  parts: Componente da mostrare
  ready: Pronto per la stampa · {sheets}
  faults: {one: "{count} cosa da correggere", other: "{count} cose da correggere"}
  doubts: {one: "{count} cosa da controllare", other: "{count} cose da controllare"}
  sheets: {one: "{count} foglio", other: "{count} fogli"}
  pages: {one: "{count} pagina", other: "{count} pagine"}
  pieces: {one: "{count} pezzo", other: "{count} pezzi"}
  sheet: Foglio {number} di {total}
  page: Pagina {number} di {total}
  previous: Foglio precedente
  next: Foglio successivo
  front: Fronte
  back: Retro
  joined: Montato
  part_alone: "Per stampare solo questo componente:"
  enlarge: Ingrandisci
  enlarged: Il foglio, ingrandito
download:
  zip: o tutto in uno zip, da modificare in seguito
  part: Scarica solo questo componente
  making: Creazione e controllo delle pagine…
  done: Hai scaricato {name}. Tutte le pagine hanno superato il controllo.
  ordered: Hai scaricato {name}.
zip:
  print: Stampa {file} per avere il gioco completo. Gli altri PDF della cartella contengono un componente ciascuno.
  print_all: Stampa i PDF della cartella {folder}.
  again: "Per ricreare gli stessi PDF con cardgen {version}, esegui in questa cartella:"
  reopen: Per modificare il gioco, trascina lo zip sulla pagina dello studio.
  print_both: "Il gioco completo è in due file: stampa {precut} sul cartoncino pretagliato e {file} su fogli normali. Gli altri PDF della cartella contengono un componente ciascuno."
check:
  heading: Controlla un file
  about: Scopri se un PDF creato da cardgen è pronto per la stampa, o se una serie di chiavi è valida ed equa.
  drop: Trascina o scegli un PDF, un file di chiavi, un gioco o uno zip
  checking: Controllo di {name}…
  done: "In regola: {passed} su {count}."
  passed: In regola
  failed: Con errori
  unchecked: Non controllato
  heat: Come sono distribuiti i ruoli
  heat_hint:
    one: Quante volte ogni casella ha ciascun ruolo, in quest’unica chiave.
    other: Quante volte ogni casella ha ciascun ruolo, su {count} chiavi. Più il colore è uniforme, più la serie è equa.
severity: {error: Errore, warning: Avviso, note: Nota}
place: {line: "riga {line}", page: "pagina {page}", show: "Mostra la riga {line}"}
failures:
  unreachable: Lo studio si è fermato. Esegui di nuovo «cardgen studio» e ricarica la pagina; quello che hai inserito non va perso.
  unexpected: Lo studio non ci è riuscito. Forse il suo terminale dice perché.
  lost: Questo browser non ha più il file. Rimuovilo e aggiungilo di nuovo.
  too_large: Il file supera il limite di {size} MB.
  unreadable: Impossibile leggere il file. Sceglilo di nuovo.
  unsaved: Questo browser non permette di salvare il tuo lavoro, che andrebbe perso ricaricando la pagina. Scarica lo zip per conservarlo.
problems:
  ambiguous-column: Quale colonna contiene le parole?
  unknown-column: Non c’è una colonna «{typed}». Quale contiene le parole?
  unknown-side-column: Non c’è una colonna «{typed}». Scegline un’altra.
  ambiguous-list: Quale elenco contiene le parole?
  unknown-list: Non c’è un elenco «{typed}». Quale contiene le parole?
  other-column: La colonna {column} ({text}) è stata esclusa.
  other-list: L’elenco «{text}» è stato escluso.
  maybe-header: «{word}» è rimasta tra le parole.
  two-languages: Le colonne {first} e {second} sono state lette come parole distinte. Una è la traduzione dell’altra?
  maybe-definitions: Le righe come «{word}» sono rimaste intere. La seconda parte è una traduzione o una definizione?
  all-columns: Gli spazi larghi sono stati presi per separatori, e tutte le colonne sono state lette.
  one-column: Questo elenco ha una sola colonna. Scegli di nuovo.
  all-skipped: Non ci sono parole sotto le righe saltate. Scegli di nuovo.
  no-match: Nessuna riga con una parola corrisponde al filtro. Scegli di nuovo.
  where-blank: "Righe escluse perché vuote nella colonna {column}: {count} ({text})."
  maybe-bullet: I segni davanti a parole come «{word}» sono stati presi per punti elenco.
  encoding: Il file non è in UTF-8, quindi è stato letto come {encoding}. Se vedi lettere sbagliate, salvalo in UTF-8.
  not-text: Questo file non si può leggere come elenco di parole. Salvalo come foglio di calcolo o come testo semplice in UTF-8.
  too-few-words:
    one: C’è {count} parola, e la griglia ne richiede {cells}. Aggiungine ancora {more}, o scegli una disposizione più piccola.
    other: Ci sono {count} parole, e la griglia ne richiede {cells}. Aggiungine ancora {more}, o scegli una disposizione più piccola.
  too-few-pictures:
    one: C’è {count} foto, e la griglia ne richiede {cells}. Aggiungine ancora {more}, o scegli una disposizione più piccola.
    other: Ci sono {count} foto, e la griglia ne richiede {cells}. Aggiungine ancora {more}, o scegli una disposizione più piccola.
  avoided-too-many:
    one: Senza le parole da evitare ne resta {count} su {listed}, e la griglia ne richiede {cells}. Aggiungine altre.
    other: Senza le parole da evitare ne restano {count} su {listed}, e la griglia ne richiede {cells}. Aggiungine altre.
  nothing-to-avoid: Questo file non ha chiavi né parole che contino qui, quindi non cambia nulla.
  no-blanks: Non ci sono carte parola, quindi non se ne aggiungono di bianche.
  no-pictures: Non ci sono foto, quindi sulle carte quadrate vanno le parole.
  bundled-words: Questo file di chiavi non contiene parole. Finché non ne aggiungi, il gioco usa le sue.
  fair: Queste chiavi formano una serie equa.
  not-fair: Queste chiavi non sono del tutto eque, ma ci si può giocare. Una serie bilanciata è equa quanto lo permette la disposizione.
  keys-are-fixed: Questo gioco definisce già le sue chiavi, che vengono stampate così come sono.
  cropped: L’inquadratura taglia parte di questa foto ({percent}%). Clicca sulla foto per spostare l’inquadratura o per stamparla intera.
  cropped-as-asked: L’inquadratura che hai scelto taglia parte di questa foto ({percent}%).
  subfolder: Questa sottocartella è stata esclusa. Per usare le sue foto, trascinala su questa pagina.
  picture-count: Qui ci sono {count} foto, e ne servono da 1 a {limit}.
  missing-glyph: Nessun font ha il carattere {character} di «{word}». Toglilo, o trascina su questa pagina un font che lo contenga.
  small-on-card: «{word}» si legge male sulla carta chiave. Accorciala.
  page-too-large: Una pagina supererebbe il limite di {limit} mm. Scegli una misura più piccola o un altro formato di carta.
  size-of-stock: Le carte dei fogli {stock} misurano {size} mm. Scegli la misura normale, o dei fogli comuni.
  cutter-needs-paper: Un plotter da taglio richiede fogli comuni. Scegli A4 o Lettera US, oppure nessun plotter.
  cannot-fold: Si possono piegare e incollare solo i fogli comuni tagliati a mano. Scegli un altro modo di stampare i lati.
  stock-in-margin: Le carte dei fogli {stock} entrano nel margine. Riduci il margine, o sposta meno il retro.
  nothing-to-order: Nessuno dei componenti scelti è un mazzo di carte che {shop} stampa.
  near-the-cut: "{part}: il testo è più vicino al taglio di quanto chiede la tipografia. Prova un’altra misura."
  number: Scrivi un numero intero da {least} a {most}.
  too-long: Il testo supera il limite di {limit} caratteri. Accorcialo.
  value: "«{typed}» qui non va bene. Segui questo esempio: {example}."
  empty: Questo campo non può restare vuoto.
  item-count:
    one: C’è {count} voce, e ne servono da {least} a {most}.
    other: Ci sono {count} voci, e ne servono da {least} a {most}.
  missing-file: Il file «{typed}» non era insieme a questo gioco. Trascinalo su questa pagina.
  emblem: Non c’è un emblema «{typed}». Scegline un altro.
  unused-role: In questa disposizione la squadra non c’è, quindi il suo nome, il colore e le foto non vengono stampati.
  layout-teams: Indica due o tre numeri di agenti, uno per squadra.
  layout-order: La squadra che inizia deve avere più agenti di tutte. Metti per primo il numero più alto.
  nation-count: Spunta da 2 a {limit} nazioni.
  same-colour: «{one}» e «{other}» hanno lo stesso colore, e ci si può confondere. Cambiane uno.
  same-emblem: «{one}» e «{other}» hanno lo stesso emblema, e ci si può confondere. Cambiane uno.
  same-name: «{one}» e «{other}» hanno lo stesso nome, e ci si può confondere. Cambiane uno.
  pawn-colour: Una pedina ha questo colore, e farebbe intuire chi è chi. Scegline un altro.
  not-on-board: "{nation}: sul tabellone manca la sua parola d’ordine o la sua ambasciata. Togli la spunta, o aggiungi invece una nazione con il pulsante."
  too-few-nations: Le nazioni in gioco sono troppo poche. Spuntane altre.
  too-many-nations: Le nazioni in gioco sono troppe. Togli qualche spunta.
  beyond-the-bank: La banca ha in tutto {total}, quindi nessuno può pagare {amount}. Abbassa l’importo.
  unpayable: Impossibile pagare {amount} con banconote da {notes}. Cambia l’importo.
  endless-games: Circa {share} partite su cento non finirebbero mai. Abbassa il prezzo degli oggetti.
  long-games: "Le partite andranno per le lunghe: possono durare fino a {count} volte il solito. Abbassa il prezzo degli oggetti."
  favoured: "La nazione «{nation}» è favorita. Partite vinte con giocatori simulati: {share}%, mentre alla pari sarebbero {even}%."
  cricut-paper: Una Cricut richiede A4 o Lettera US. Scegli uno dei due come carta.
  cricut-parts: Nessuno dei componenti scelti è un mazzo di carte che una Cricut possa tagliare.
  few-pictures: Le tessere senza foto mostrano sconosciuti disegnati ({count} in tutto). Puoi scegliere i monogrammi o ripetere le foto.
  arrange: "Il tabellone è pensato per le solite nazioni. Con queste, alcune potrebbero vincere più spesso: spunta la casella per pareggiare."
  copies: «{typed}» non è un numero di copie. Scrivine uno da 0 a {limit}, o scegli un’altra colonna per le copie.
  board-shape: L’immagine ha una forma diversa dal tabellone e lascia bordi vuoti. Usa il formato {size}.
  too-many-cards: Così le carte sono più di {limit}. Usa meno copie o tieni solo alcune righe.
  too-many-rows: La tabella ha più di {limit} righe. Dividila in due.
  no-cards: Nessuna riga crea una carta. Dai a una riga del testo e almeno una copia, o scegli altre colonne.
  no-such-heading: Il modello richiede una colonna intestata «{typed}». Aggiungila.
  empty-rules: Le regole sono vuote. Scrivile o rimuovile.
  picture-address: «{typed}» non viene scaricata, quindi la cornice è vuota. Salva l’immagine e trascinala su questa pagina.
  empty-frame: Manca l’immagine «{typed}», quindi la cornice è vuota. Trascinala su questa pagina.
  several-tuck-boxes: Le carte occupano più astucci. Per tenerle tutte insieme, scegli una scatola con coperchio.
  board-outside: Il tabellone non entra in un astuccio. Per contenerlo, scegli una scatola con coperchio.
  long-back: «{typed}» non entra sui dorsi. Usa un testo più breve o scegli un formato più grande.
  no-room-for-row: La riga {row} non entra in una carta di {size} mm. Scegli un formato più grande o un altro modello.
  unsplit: Le righe non sono state divise in colonne. Le separa «{separator}»?
  long-definition: «{word}» supera il limite di {limit} caratteri. La seconda parte è una definizione?
  other-ink: Le carte precedenti sono state stampate con un’altra scelta di inchiostro, quindi i dorsi di queste si noteranno.
choices:
  all: Tutte
  use: Usa questa
  skip: "Saltala: è un’intestazione"
  backs: Metti la seconda sul retro
  first: Stampa solo la prima parte
names:
  game: {codenames: Nome in Codice, spy-alley: Vicolo delle Spie}
  about: {codenames: Parole e indizi, spy-alley: Bluff sul tabellone}
  goal: {game: Gioco intero, grids: Griglie pronte, keys: Solo chiavi}
  about_goal:
    game: Carte, chiavi, tessere, regole e scatola, da stampare e ritagliare.
    grids: Una pagina per partita, da stampare o proiettare, senza nulla da preparare.
    keys: Nuove carte chiave per un gioco che hai già.
  download: {game: Scarica il gioco, grids: Scarica le griglie, keys: Scarica le chiavi}
  theme: {poster: Manifesto, dossier: Dossier, letterpress: Tipografia, playground: Parco giochi}
  pack: {animals: Animali, food: Cibo, places: Luoghi, school: Scuola, science: Scienza, sport: Sport, winter-holidays: Feste invernali}
  cutter: {none: Nessuno, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Altro, da SVG"}
  marks: {lines: Linee, corners: Trattini, none: Nessuno}
  layout: {classic: Classica, pictures: Immagini, easy: "Facile, senza assassino", three-teams: Tre squadre, duet: "Duetto, in due"}
  paper: {a4: A4, letter: Lettera US, legal: Legale US, a3: A3, tabloid: Tabloid, card: Per la tipografia}
  ink: {colour: A colori, low: Poco inchiostro, mono: Bianco e nero}
  case: {upper: Maiuscole, typed: Come le scrivi}
  sides:
    long: Fronte-retro, lato lungo
    short: Fronte-retro, lato corto
    manual: Fronte-retro, girando a mano
    fold: Solo fronte, da piegare e incollare
    single: Solo fronte, senza retro
  item: {password: Parola d’ordine, disguise: Maschera, code_book: Cifrario, key: Chiave, wild: Jolly}
  role: {red: Agenti rossi, blue: Agenti blu, green: Agenti verdi, bystander: Testimoni, assassin: Assassini}
  spare_tiles:
    drawings: Disegni
    monograms: Monogrammi
    repeats: Ripeti le foto
