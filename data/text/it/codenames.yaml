# No article stands before a number: it would be "i 9" but "gli 8".
title: Nome in Codice
duet_title: Nome in Codice Duetto
parts:
  words: Carte parola
  pictures: Carte immagine
  keys: Carte chiave
  tiles: Tessere
  board: Plancia
  stand: Supporto
  grids: Fogli di gioco
  spymasters: Carte chiave
key:
  top: alto
role: {red: Rossi, blue: Blu, green: Verdi, bystander: Testimone, assassin: Assassino}
shape: {red: Rombi, blue: Anelli, green: Triangoli}
legend: {red: Agente rosso, blue: Agente blu, green: Agente verde}
tile: {red: Agente, blue: Agente, green: Agente, double: Agente doppio, timer: "Tempo · {bystander}"}
stand:
  base: Base · incollala sotto i due piedi
  window: Ritaglia questa finestra
  steps:
    cut: Ritaglia il contorno e segna le pieghe sulle linee tratteggiate.
    window: Piega la striscia a metà della finestra, con la stampa all’esterno. Ritaglia la finestra nei due strati insieme.
    frames: Incolla le due cornici solo lungo i bordi esterni, per non più di 8 mm. La chiave si infila tra le due.
    feet: Apri i due piedi verso l’esterno. Ripiega sotto la base e incollala a entrambi.
    play: Per giocare, gira il supporto in modo che, dal tuo posto, le sue lettere vadano nello stesso verso di quelle della plancia.
cover:
  teams:
    tagline: Una parola. Tanti significati. Trova i tuoi agenti.
    players: "{least}–{most} giocatori · 15 minuti"
    blurb: I tuoi agenti si nascondono sotto gli occhi di tutti, ognuno dietro una carta del tavolo. Solo il tuo caposquadra sa dove, e ha una sola parola per dirtelo. Capiscilo al volo e arriva prima dei rivali.
  duet:
    tagline: Due spie. Una missione. Il tempo stringe.
    players: 2 giocatori · 15 minuti
    blurb: Ognuno sa dove si nascondono alcuni agenti e ha bisogno dell’altro per trovare il resto. Scambia indizi di una sola parola, evita i pericoli e riporta tutti a casa prima che il tempo scada.
assembly:
  opaque: I due lati di una chiave sono segreti, quindi non devono vedersi in trasparenza. Usa un cartoncino pesante, o incolla un foglio scuro tra i due.
  faces: Incolla dorso contro dorso i lati A e B di ogni chiave, facendo combaciare i bordi con la scritta ALTO.
  cut: Ritaglia carte e tessere dal fronte, seguendo i segni di taglio. Con una taglierina si fa prima, ma bastano le forbici.
  double: Incolla dorso contro dorso le due metà di ogni agente doppio.
  sets: Metti ogni copia del gioco nel suo sacchetto, in base alla forma e al numero stampati sui pezzi.
  board: Se la plancia occupa più fogli, uniscili come indicato a piè di pagina e lascia asciugare la colla. Piegala tra i trattini sui bordi.
  stand: Monta il supporto della chiave. Le istruzioni sono sul suo foglio.
  box: Se coperchio e fondo occupano più fogli, unisci anche quelli. Ritagliali, segna le pieghe da un trattino all’altro, alza i lati e incolla le linguette all’interno.
  timer: Aggiungi un cronometro, per esempio quello del telefono. È l’unica cosa che non si può stampare.
rules:
  example: {heading: Un esempio, table: Una parte del tavolo, key: Sulla chiave}
  table: {spymasters: Capisquadra, guessers: Tutti gli altri, first: Giocatore A, second: Giocatore B, key: Chiave, tiles: Tessere}
  teams:
    aim:
      heading: Scopo del gioco
      find: Dietro ogni carta si nasconde qualcuno. Vince la prima squadra che trova tutti i suoi agenti, guidata dal caposquadra con indizi di una sola parola.
    setup:
      heading: Preparazione
      teams: Servono almeno {least} giocatori; in due o in tre, vedi le varianti. Si formano le squadre ({teams}) e ognuna sceglie un caposquadra. I capisquadra siedono fianco a fianco, di fronte agli altri.
      cards: Mescola le carte e disponine {cells}, in {rows} file da {columns}. I capisquadra pescano una chiave e la mettono sul supporto, dove solo loro la vedono. Ogni casella rivela chi c’è dietro la carta nella stessa posizione.
      square: La chiave si può orientare in qualsiasi verso.
      oblong: La chiave va orientata in uno dei due versi in cui ha la forma della griglia.
      two_teams: "Inizia la squadra che ha colore e simbolo sui bordi della chiave. Deve trovare {first} agenti, mentre l’altra ne deve trovare {second}."
      three_teams: "Inizia la squadra che ha colore e simbolo sui bordi della chiave. Deve trovare {first} agenti, mentre le due seguenti ne devono trovare {rivals}. Si gioca in quest’ordine: {teams}."
      double: La squadra che inizia prende anche la tessera bicolore, l’agente doppio, e la gira sul proprio colore.
      doubles: La squadra che inizia prende tutti e {doubles} gli agenti doppi e li gira sul proprio colore.
      tiles: Ogni caposquadra prende le tessere della sua squadra. Le altre restano tra i capisquadra.
    clue:
      heading: Dare un indizio
      say: Le squadre giocano a turno. Il caposquadra dice una parola e un numero. La parola collega alcune carte della sua squadra, e il numero dice quante.
      meaning: L’indizio riguarda il significato delle carte, non come sono scritte né dove si trovano. Non valgono le parole visibili sul tavolo, né quelle con la stessa radice. Non dare altri segnali, né con la voce né con il viso.
      pictures: Con le carte immagine vale qualsiasi parola.
      agreed: Nomi propri, parole composte e rime valgono se il caposquadra avversario è d’accordo. Chiediglielo sottovoce.
      illegal: Un indizio irregolare chiude il turno, e il caposquadra avversario copre uno dei propri agenti.
    guess:
      heading: Indovinare
      touch: La squadra deve fare almeno un tentativo. Si consulta e tocca una carta. Il caposquadra la copre con la tessera indicata dalla chiave.
      own: {lead: Un tuo agente., text: "Puoi fermarti o continuare. In tutto hai un tentativo in più del numero dell’indizio."}
      bystander: {lead: "{bystander}.", text: Il turno finisce.}
      rival: {lead: Un agente avversario., text: "Il turno finisce, e quella squadra fa un passo avanti."}
      assassin: {lead: "{assassin}.", text: La tua squadra perde subito.}
      timer: Se un giocatore è lento, chiunque può dargli circa un minuto e mezzo, cronometro alla mano. Scaduto il tempo, deve decidere, o passare se ha già fatto un tentativo.
    end:
      heading: Fine della partita
      win: Una squadra vince appena tutti i suoi agenti sono coperti, anche durante il turno di un’altra.
      three_teams: Se una squadra è eliminata, le altre due continuano.
    example:
      words: LETTO, LUNA, CORRENTE, GOMMA, PIZZA, PONTE
      story: "Di turno: «{red}». Il caposquadra dice: «Fiume, tre». La squadra tocca LETTO, poi CORRENTE: sono entrambi suoi agenti. Quindi prova GOMMA, che non lo è, e il turno finisce. Potrà provare PONTE in un altro turno, con il tentativo in più."
    variants:
      heading: Varianti
      two_players: {lead: In due., text: "Si gioca insieme, come squadra che inizia: uno dà gli indizi, l’altro indovina. Prima di ogni indizio, anche del primo, il caposquadra copre un agente avversario. Vinci se trovi i tuoi {first} agenti prima che siano coperti gli altri {second}: hai quindi al massimo {clues} indizi."}
      three_players: {lead: In tre., text: "Un solo caposquadra dà gli indizi agli altri due, che si sfidano."}
      zero: {lead: Indizio zero., text: "Di’ «zero» se nessuna delle tue carte c’entra con la parola. La squadra può continuare finché non sbaglia."}
      unlimited: {lead: Indizio illimitato., text: "Di’ una parola senza numero. La squadra può continuare finché non sbaglia."}
  simple:
    aim:
      heading: Scopo del gioco
      find: Alcune carte sono gli agenti segreti della tua squadra. Trovali tutti prima degli altri!
    setup:
      heading: Prima di giocare
      teams: Servono almeno {least} giocatori. Forma le squadre ({teams}). Ogni squadra sceglie un capo.
      cards: Metti sul tavolo {cells} carte, in {rows} file da {columns}.
      key: I capi si siedono vicini. Prendono una carta chiave. Solo loro possono vederla. È la mappa del tavolo. Ogni casella mostra il colore di una carta.
      square: La chiave può stare in qualsiasi verso.
      oblong: Gira la chiave finché non ha la stessa forma delle carte sul tavolo.
      first: Guarda il bordo della chiave. Inizia la squadra di quel colore.
      double: Quella squadra prende anche la tessera a due colori.
      tiles: Ogni capo prende le tessere della sua squadra. Metti le altre in mezzo ai capi.
    clue:
      heading: Dai un indizio
      say: Le squadre giocano a turno. Il capo dice una parola e un numero. La parola fa pensare ad alcune delle tue carte. Il numero dice quante sono.
      meaning: Pensa a cosa vogliono dire le carte, non alle lettere o a dove sono. Non dire una parola che è sul tavolo, neanche un pezzo. Non indicare!
      agreed: Vuoi usare un nome proprio, una rima o due parole in una? Prima chiedi all’altro capo.
      illegal: Se non rispetti una regola, il tuo turno finisce. L’altro capo copre uno dei suoi agenti.
    guess:
      heading: Indovina
      touch: La tua squadra deve provare almeno una volta. Tocca una carta. Il capo ci mette sopra la tessera giusta.
      own: {lead: "Un tuo agente?", text: "Evviva! Fermati o continua. Puoi provare una volta in più del numero. Se è 2, puoi provare 3 volte."}
      bystander: {lead: "{bystander}?", text: Il tuo turno finisce.}
      rival: {lead: "Un agente degli altri?", text: "Il tuo turno finisce. Li hai aiutati!"}
      assassin: {lead: "{assassin}?", text: "Oh no! La tua squadra perde."}
      timer: Qualcuno è lento? Puoi dargli un minuto e mezzo. Poi deve scegliere. Se ha già provato una volta, può passare.
    end:
      heading: Chi vince?
      win: La prima squadra che ha tutti i suoi agenti coperti.
      three_teams: Se una squadra perde, le altre due vanno avanti.
    example:
      words: GATTO, LUNA, CANE, SEDIA, PALLA, PESCE
      story: "Di turno: «{red}». Il capo dice: «Animali, tre». La squadra sceglie GATTO. Sì! Poi CANE. Sì! Poi SEDIA. No, e il turno finisce. Potrà provare PESCE la prossima volta."
    variants:
      heading: Solo in due o in tre?
      two_players: {lead: In due., text: "Si gioca insieme e si parte per primi. Uno dà gli indizi, l’altro indovina. Prima di ogni indizio, anche del primo, copri un agente dell’altra squadra. Trova i tuoi prima che gli altri siano tutti coperti. Hai al massimo {clues} indizi."}
      three_players: {lead: In tre., text: Un solo capo dà gli indizi alle due squadre.}
  duet:
    aim:
      heading: Scopo del gioco
      find: Si gioca in due o più, in una sola squadra. Scambia indizi di una sola parola per trovare tutti e {total} gli agenti prima che il tempo scada.
    setup:
      heading: Preparazione
      cards: Siediti di fronte al tuo compagno. Mescola le carte e disponine {cells}, in {rows} file da {columns}. Metti a portata di mano {turns} segnalini tempo (le tessere con la clessidra) e le altre tessere.
      key: Metti una chiave sul supporto al centro, con la scritta ALTO in su, in modo che ognuno ne veda un solo lato. Ogni lato mostra il tavolo come lo vede il suo giocatore.
      agents: Il tuo lato della chiave mostra {first} agenti da far trovare al tuo compagno. I due lati ne hanno {shared} in comune, per un totale di {total}. Una carta può essere una cosa per te e un’altra per il tuo compagno.
    clue:
      heading: Dare un indizio
      say: Inizia chi vuole, poi ci si alterna. Di’ una parola e un numero. La parola collega alcuni degli agenti che vedi, e il numero dice quanti.
      meaning: L’indizio riguarda il significato delle carte, non come sono scritte né dove si trovano. Non valgono le parole visibili sul tavolo, né quelle con la stessa radice. Non dare altri segnali.
      pictures: Con le carte immagine vale qualsiasi parola.
      agreed: Prima di iniziare, decidi con il tuo compagno se valgono nomi propri, parole composte e rime.
      illegal: Un indizio irregolare chiude il turno e costa un segnalino tempo.
      done: Quando tutti gli agenti che vedi sono coperti, dillo. Il tuo compagno darà gli indizi che restano.
    guess:
      heading: Indovinare
      touch: Il tuo compagno deve fare almeno un tentativo, toccando una carta. Conta solo il lato della chiave di chi ha dato l’indizio.
      own: {lead: Un agente., text: "Coprilo con una tessera agente. Il tuo compagno può continuare quanto vuole, o fermarsi e scartare un segnalino tempo."}
      bystander: {lead: "{bystander}.", text: "Il turno finisce. Metti un segnalino tempo accanto alla carta, rivolto verso chi ha sbagliato. L’altro può ancora trovarci un agente. Se sbagliano entrambi, i due segnalini la coprono."}
      assassin: {lead: "{assassin}.", text: La partita è subito persa per entrambi.}
      timer: Se uno dei due è lento, l’altro può dargli circa un minuto e mezzo. Poi bisogna decidere, o passare se si è già fatto un tentativo.
    end:
      heading: Fine della partita
      win: Si vince coprendo tutti e {total} gli agenti.
      time: Ogni turno consuma un segnalino. Finiti i segnalini, niente più indizi. Ognuno può ancora tentare, in base al lato dell’altro, ma al primo errore la partita è persa.
    example:
      words: LETTO, LUNA, CORRENTE, GOMMA, PIZZA, PONTE
      story: "Dici: «Fiume, tre». Il tuo compagno tocca LETTO, poi CORRENTE, e tu copri le due carte. Quindi prova GOMMA, che sul tuo lato della chiave non è un agente. La carta riceve un segnalino tempo e il turno finisce. PONTE si potrà indovinare in un altro turno."
    variants:
      heading: Varianti
      more_time: {lead: Più tempo., text: "Per la prima partita, usa tutti e {tokens} i segnalini tempo."}
      more_players: {lead: Più giocatori., text: "Ci si divide sui due lati del tavolo. Chi sta dallo stesso lato concorda indizi e tentativi."}
      zero: {lead: Indizio zero., text: "Di’ «zero» per tenere il tuo compagno lontano dalle carte legate alla parola."}
      unlimited: {lead: Indizio illimitato., text: "Di’ una parola senza numero."}
grids:
  game: Partita
  agents: Agenti trovati
  turns: Turni
  starts: "Chi inizia: {team}"
  secret: Segretissimo. Tieni nascosta questa chiave.
  teams:
    teams: Ogni squadra sceglie un caposquadra. Solo lui vede la chiave con il codice della partita. Per la squadra che inizia, indicata lì, conta anche il quadratino tratteggiato.
    clue: "A turno, ogni caposquadra dice una parola e un numero: quante sue caselle vi sono legate. Le parole di questa pagina non valgono, nemmeno in parte."
    guess: La squadra sceglie una casella alla volta, fino al numero più uno. Il caposquadra dice chi c’è. Segna il simbolo nella casella e spunta ogni agente trovato.
    end: Il turno finisce quando la squadra si ferma o sbaglia. Vince la prima che trova tutti i suoi agenti.
    end_with_assassin: "Il turno finisce quando la squadra si ferma o sbaglia. Vince la prima che trova tutti i suoi agenti. {assassin}: la squadra perde subito."
  duet:
    seats: Si gioca insieme, uno di fronte all’altro, con il giocatore A da questo lato. Ognuno prende la sua chiave con il codice della partita e la tiene nascosta.
    screen: Si gioca tutti insieme. I giocatori A e B prendono ciascuno la propria chiave con il codice della partita e la tengono nascosta.
    clue: "Al tuo turno di’ una parola e un numero: quanti agenti della tua chiave vi sono legati. Le parole di questa pagina non valgono, nemmeno in parte."
    guess: "L’altro sceglie caselle finché non si ferma o sbaglia. Conta solo la tua chiave. Segna ogni agente. Se sbaglia, scrivi la sua lettera: per te lì può esserci un agente."
    end: Spunta ogni turno; quelli tratteggiati facilitano la partita. Trova tutti e {agents} gli agenti entro l’ultimo turno.
    end_with_assassin: "Spunta ogni turno; quelli tratteggiati facilitano la partita. Trova tutti e {agents} gli agenti entro l’ultimo turno. {assassin}: si perde subito."
summary:
  pictures:
    one: Letta {count} immagine.
    other: Lette {count} immagini.
  avoided:
    one: Esclusa {count} parola, come chiede --avoid.
    other: Escluse {count} parole, come chiede --avoid.
  drawn: Estratte da un elenco di {listed} con il seme {seed}. Usa --seed {seed} per riavere queste parole.
  played_again: "Le parole nuove sono troppo poche, quindi restano quelle delle partite precedenti: {count}."
  grids:
    pages:
      one: "{count} partita"
      other: "{count} partite, una per pagina"
    used:
      one: Le partite ne usano {used}, senza ripetizioni.
      other: Le partite ne usano {used}, ognuna al massimo {count} volte.
    seed: Seme {seed}. Usa --seed {seed} per riavere queste partite.
    backs: Il retro di ogni parola compare solo sulla chiave dei capisquadra. Usa --hint-column per mostrarlo a tutti.
    paper: Tutte le pagine sono state controllate. Stampa i due PDF solo fronte in formato {paper} e dai a ogni tavolo la chiave con il codice del suo foglio.
    screen: Tutte le pagine sono state controllate. Proietta {pages} e stampa {cards} solo fronte in formato {paper}. Ogni chiave ha il codice della sua pagina.
    projected: "{pages} contiene le stesse partite, da proiettare."
    shop: Tutte le pagine sono state controllate. Ogni pagina dei due PDF è un pezzo in formato finito, con abbondanza e TrimBox.
  words:
    one: "Letta {count} parola: {first}."
    other: "Lette {count} parole, da «{first}» a «{last}»."
  cards:
    one: Ne risulta {count} carta.
    other: Ne risultano {count} carte, una per ciascuna.
  one_sided: Ne risultano {count} carte, stampate su un solo lato.
  paired:
    one: Ne risulta {count} carta, con una parola per lato.
    other: Ne risultano {count} carte, con una parola per lato.
  sets: "Copie del gioco che stanno nella scatola: {count} su {sets}."
  blanks:
    one: In più c’è {count} carta bianca.
    other: In più ci sono {count} carte bianche.
wordings:
  gentle:
    role: {bystander: Passante, assassin: Orso che dorme}
  neutral:
    role: {bystander: Passante, assassin: Guastafeste}
    legend: {red: Rossi, blue: Blu, green: Verdi}
    tile: {red: Amico, blue: Amico, green: Amico, double: Amico comune}
    cover:
      teams:
        tagline: Una parola. Tanti significati. Trova i tuoi amici.
        blurb: I tuoi amici si nascondono sotto gli occhi di tutti, ognuno dietro una carta del tavolo. Solo il tuo caposquadra sa dove, e ha una sola parola per dirtelo. Capiscilo al volo e arriva prima dei rivali.
      duet:
        tagline: Due teste. Una sola idea.
        blurb: Ognuno sa dove si nascondono alcuni amici e ha bisogno dell’altro per trovare il resto. Scambia indizi di una sola parola, evita i pericoli e riporta tutti a casa prima che il tempo scada.
    assembly:
      double: Incolla dorso contro dorso le due metà di ogni amico comune.
    rules:
      teams:
        aim:
          find: Dietro ogni carta si nasconde qualcuno. Vince la prima squadra che trova tutti i suoi amici, guidata dal caposquadra con indizi di una sola parola.
        setup:
          two_teams: "Inizia la squadra che ha colore e simbolo sui bordi della chiave. Deve trovare {first} amici, mentre l’altra ne deve trovare {second}."
          three_teams: "Inizia la squadra che ha colore e simbolo sui bordi della chiave. Deve trovare {first} amici, mentre le due seguenti ne devono trovare {rivals}. Si gioca in quest’ordine: {teams}."
          double: La squadra che inizia prende anche la tessera bicolore, l’amico comune, e la gira sul proprio colore.
          doubles: La squadra che inizia prende tutti e {doubles} gli amici comuni e li gira sul proprio colore.
        clue:
          illegal: Un indizio irregolare chiude il turno, e il caposquadra avversario copre uno dei propri amici.
        guess:
          own: {lead: Un tuo amico., text: Puoi fermarti o continuare. In tutto hai un tentativo in più del numero dell’indizio.}
          rival: {lead: Un amico dei rivali., text: "Il turno finisce, e quella squadra fa un passo avanti."}
        end:
          win: Una squadra vince appena tutti i suoi amici sono coperti, anche durante il turno di un’altra.
        example:
          story: "Di turno: «{red}». Il caposquadra dice: «Fiume, tre». La squadra tocca LETTO, poi CORRENTE: sono entrambi suoi amici. Quindi prova GOMMA, che non lo è, e il turno finisce. Potrà provare PONTE in un altro turno, con il tentativo in più."
        variants:
          two_players: {lead: In due., text: "Si gioca insieme, come squadra che inizia: uno dà gli indizi, l’altro indovina. Prima di ogni indizio, anche del primo, il caposquadra copre un amico dei rivali. Vinci se trovi i tuoi {first} amici prima che siano coperti gli altri {second}: hai quindi al massimo {clues} indizi."}
      simple:
        aim:
          find: Alcune carte sono gli amici della tua squadra. Trovali tutti prima degli altri!
        clue:
          illegal: Se non rispetti una regola, il tuo turno finisce. L’altro capo copre uno dei suoi amici.
        guess:
          own: {lead: "Un tuo amico?", text: "Evviva! Fermati o continua. Puoi provare una volta in più del numero. Se è 2, puoi provare 3 volte."}
          rival: {lead: "Un amico degli altri?", text: Il tuo turno finisce. Li hai aiutati!}
        end:
          win: La prima squadra che ha tutti i suoi amici coperti.
        variants:
          two_players: {lead: In due., text: "Si gioca insieme e si parte per primi. Uno dà gli indizi, l’altro indovina. Prima di ogni indizio, anche del primo, copri un amico dell’altra squadra. Trova i tuoi prima che gli altri siano tutti coperti. Hai al massimo {clues} indizi."}
      duet:
        aim:
          find: Si gioca in due o più, in una sola squadra. Scambia indizi di una sola parola per trovare tutti e {total} gli amici prima che il tempo scada.
        setup:
          agents: Il tuo lato della chiave mostra {first} amici da far trovare al tuo compagno. I due lati ne hanno {shared} in comune, per un totale di {total}. Una carta può essere una cosa per te e un’altra per il tuo compagno.
        clue:
          say: Inizia chi vuole, poi ci si alterna. Di’ una parola e un numero. La parola collega alcuni degli amici che vedi, e il numero dice quanti.
          done: Quando tutti gli amici che vedi sono coperti, dillo. Il tuo compagno darà gli indizi che restano.
        guess:
          own: {lead: Un amico., text: "Coprilo con una tessera amico. Il tuo compagno può continuare quanto vuole, o fermarsi e scartare un segnalino tempo."}
          bystander: {lead: "{bystander}.", text: "Il turno finisce. Metti un segnalino tempo accanto alla carta, rivolto verso chi ha sbagliato. L’altro può ancora trovarci un amico. Se sbagliano entrambi, i due segnalini la coprono."}
        end:
          win: Si vince coprendo tutti e {total} gli amici.
        example:
          story: "Dici: «Fiume, tre». Il tuo compagno tocca LETTO, poi CORRENTE, e tu copri le due carte. Quindi prova GOMMA, che sul tuo lato della chiave non è un amico. La carta riceve un segnalino tempo e il turno finisce. PONTE si potrà indovinare in un altro turno."
    grids:
      agents: Amici trovati
      secret: Tieni nascosta questa chiave.
      teams:
        guess: La squadra sceglie una casella alla volta, fino al numero più uno. Il caposquadra dice chi c’è. Segna il simbolo nella casella e spunta ogni amico trovato.
        end: Il turno finisce quando la squadra si ferma o sbaglia. Vince la prima che trova tutti i suoi amici.
        end_with_assassin: "Il turno finisce quando la squadra si ferma o sbaglia. Vince la prima che trova tutti i suoi amici. {assassin}: la squadra perde subito."
      duet:
        clue: "Al tuo turno di’ una parola e un numero: quanti amici della tua chiave vi sono legati. Le parole di questa pagina non valgono, nemmeno in parte."
        guess: "L’altro sceglie caselle finché non si ferma o sbaglia. Conta solo la tua chiave. Segna ogni amico. Se sbaglia, scrivi la sua lettera: per te lì può esserci un amico."
        end: Spunta ogni turno; quelli tratteggiati facilitano la partita. Trova tutti e {agents} gli amici entro l’ultimo turno.
        end_with_assassin: "Spunta ogni turno; quelli tratteggiati facilitano la partita. Trova tutti e {agents} gli amici entro l’ultimo turno. {assassin}: si perde subito."
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "Si formano le squadre ({teams=Rossi e Blu}) e ognuna": "Si formano due squadre, la rossa e la blu, e ognuna"
  "Si formano le squadre ({teams=Rossi, Blu e Verdi}) e ognuna": "Si formano tre squadre, la rossa, la blu e la verde, e ognuna"
  "Forma le squadre ({teams=Rossi e Blu}).": "Forma una squadra rossa e una blu."
  "Forma le squadre ({teams=Rossi, Blu e Verdi}).": "Forma una squadra rossa, una blu e una verde."
  "Si gioca in quest’ordine: {teams=Rossi, Blu e Verdi}.": "Dopo i Rossi giocano i Blu, e dopo i Blu i Verdi."
  "Di turno: «{red=Rossi}».": "Tocca alla squadra rossa."
  "Chi inizia: {team=Rossi|Blu|Verdi}": "Iniziano i {team}"
  "i tuoi {first=1} agenti": "il tuo agente"
  "i tuoi {first=1} amici": "il tuo amico"
  "{first=1} agenti": "un solo agente"
  "{first=1} amici": "un solo amico"
  "siano coperti gli altri {second=1}": "sia coperto l’altro"
  "tutti e {total=1} gli agenti": "l’unico agente"
  "tutti e {total=1} gli amici": "l’unico amico"
  "tutti e {agents=1} gli agenti": "l’unico agente"
  "tutti e {agents=1} gli amici": "l’unico amico"
  "{clues=1} indizi": "un indizio"
  "{turns=1} segnalini tempo (le tessere con la clessidra)": "un segnalino tempo (una tessera con la clessidra)"
  "{bystander=Testimone}.": "Un testimone."
  "{bystander=Testimone}?": "Un testimone?"
  "{bystander=Passante}.": "Un passante."
  "{bystander=Passante}?": "Un passante?"
  "{assassin=Assassino}.": "Un assassino."
  "{assassin=Assassino}?": "Un assassino?"
  "{assassin=Orso che dorme}.": "Un orso che dorme."
  "{assassin=Orso che dorme}?": "Un orso che dorme?"
  "{assassin=Guastafeste}.": "Un guastafeste."
  "{assassin=Guastafeste}?": "Un guastafeste?"
  "{assassin=Assassino}:": "Con un assassino"
  "{assassin=Orso che dorme}:": "Se un orso si sveglia,"
  "{assassin=Guastafeste}:": "Con un guastafeste"
  "{rivals=5 e 5}": "5 ciascuna"
