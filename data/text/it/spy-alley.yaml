title: Vicolo delle Spie
amount: "{number} $"
parts:
  board: Tabellone
  identities: Carte identità
  scorecards: Schede
  markers: Segnalini
  moves: Carte mossa
  gifts: Carte regalo
  money: Banconote
  pawns: Pedine
  die: Dado
  aids: Promemoria
# Countries rather than adjectives, which would have to agree with each item.
nations: {french: Francia, german: Germania, spanish: Spagna, italian: Italia, american: USA, russian: Russia}
items: {password: Parola d’ordine, disguise: Maschera, code_book: Cifrario, key: Chiave, wild: Jolly}
shops: {disguise: Maschere, code_book: Cifrari, key: Chiavi}
spaces:
  start: Partenza
  move_card: Carta mossa
  another_turn: Gioca ancora
  free_gift: Regalo
  black_market: Mercato nero
  alley_entrance: Ingresso del vicolo
  border_crossing: Frontiera
  spy_eliminator: Caccia alle spie
  confiscate: Confisca
  safe_house: Rifugio
  collect: Incassa
  move_back: Passi indietro
  embassy: Ambasciata
  alley: Il vicolo
# No "di" before a name, as it may have to become della, degli or del. `natural` inflects the bundled ones.
labels:
  border_crossing: "{space}: paga"
  move_back: "{space}: {steps}"
  embassy: {usual: "{space} {nation}", named: "{space} {nation}"}
  password: {usual: "{item} {nation}", named: "{item} {nation}"}
cards:
  identity: Segretissimo
  mission: Ottieni i tuoi quattro oggetti e vai sulla tua casella «{embassy}».
  move: Avanza
  gift: Regalo
  any: A scelta
  bank: Fondi segreti
  aid: In breve
table: {item: Oggetto, buy: Prezzo, confiscate: Confisca}
cover:
  tagline: Non fidarti di nessuno. Inganna tutti.
  two_players: 2 giocatori · dagli 8 anni
  players: 2–{most} giocatori · dagli 8 anni
  blurb: A questo tavolo sono tutti spie, e nessuno sa al servizio di chi. Procurati la tua attrezzatura, compra quella degli altri per confondere le tracce e infilati nella tua ambasciata prima che ti scoprano.
die:
  cut: Ritaglia lungo la linea continua e segna le pieghe su quelle tratteggiate.
  fold: Forma un cubo, con la stampa all’esterno e le linguette grigie all’interno.
  glue: Incolla le linguette una alla volta e chiudi per ultima la faccia del quattro. Va bene anche un dado qualsiasi.
assembly:
  cut: Ritaglia carte e banconote dal fronte, seguendo i segni di taglio.
  markers: I segnalini si possono anche non ritagliare. Una crocetta a matita sulla scheda resiste agli urti, e vanno bene anche delle monete.
  board: Se il tabellone occupa più fogli, uniscili come indicato a piè di pagina e lascia asciugare la colla. Piegalo tra i trattini sui bordi.
  pawns: Piega ogni pedina a tenda lungo le linee tratteggiate e incolla l’estremità bianca sotto quella grigia.
  die: Monta il dado, se non ne hai uno. Le istruzioni sono sul suo foglio.
  own_die: Aggiungi un dado qualsiasi, e matita e gomma per le schede.
  box: Se coperchio e fondo occupano più fogli, unisci anche quelli. Ritagliali, segna le pieghe da un trattino all’altro, alza i lati e incolla le linguette all’interno.
aid:
  turn:
    heading: Al tuo turno, a scelta
    roll: {lead: Tira, text: il dado e avanza.}
    card: {lead: Gioca, text: una carta mossa.}
    guess: {lead: Accusa, text: "un rivale. Chi sbaglia, o viene scoperto, esce dal gioco."}
  board:
    heading: Sul tabellone
    start: {lead: "{start}.", text: "Incassa {salary} se passi o ti fermi."}
    shop: {lead: Negozi., text: Compra a volontà.}
    black_market: {lead: "{black_market}.", text: Compra un oggetto a scelta.}
    border_crossing: {lead: "{border_crossing}.", text: "Paga {toll} se passi o ti fermi."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Accusa senza rischi ogni rivale nel vicolo.}
  win:
    heading: Per vincere
    how: Fermati sulla tua casella «{embassy}» con i tuoi quattro oggetti, o resta l’ultima spia.
rules:
  table: {bank: Banca, scorecard: Scheda, identity: Identità, money: Denaro, player: Ogni giocatore}
  aim:
    heading: Scopo del gioco
    goal: "Sei la spia di una nazione, e solo tu sai quale. Raccogli i suoi quattro oggetti ({items}), poi fermati sulla sua casella «{embassy}». Tutti vedono cosa raccogli: compra anche oggetti di altre nazioni, o verrai smascherato."
    nations: Ecco le nazioni, ognuna con il suo colore e il suo emblema.
  setup:
    heading: Preparazione
    players: Servono da 2 a {players} giocatori. Ognuno mette una pedina sulla casella «{start}» e tiene una scheda bene in vista.
    two_players: Si gioca in due. Ognuno mette una pedina sulla casella «{start}» e tiene una scheda bene in vista.
    pawns: "Prendi una pedina qualsiasi: il colore non dice nulla su chi sei."
    identities: Mescola le carte identità e danne una a testa, coperta. Guarda la tua in segreto. Metti via le altre senza guardarle.
    money: Ognuno riceve {each} per ogni giocatore, cioè {full_table} a testa giocando in {players}. Il resto forma la banca. Se finisce i soldi, annota quanto ti deve e spendilo come denaro.
    open_money: Il denaro si tiene in vista.
    decks: Mescola ciascuno degli altri mazzi e mettilo coperto al suo posto sul tabellone.
    first: Tutti tirano il dado, e chi pareggia tira di nuovo. Inizia chi fa di più, poi si procede in senso orario.
  turn:
    heading: Al tuo turno, a scelta
    roll: {lead: Tira, text: "il dado, avanza di altrettante caselle e usa quella di arrivo."}
    card: {lead: Gioca una carta mossa, text: "invece di tirare. Avanza del suo numero esatto, usa la casella e scarta la carta."}
    guess: {lead: Accusa, text: "un avversario, ovunque sia, senza muoverti."}
    moving: Segui le frecce. Più pedine possono stare sulla stessa casella. Ogni volta che passi o ti fermi sulla casella «{start}», la banca ti paga {salary}.
  buying:
    heading: Gli acquisti
    mark: Comprare non è mai obbligatorio, e non ci sono prestiti né scambi. Segna sulla scheda ogni oggetto che ottieni, a matita o con una moneta. Ogni giocatore può avere un esemplare di ogni oggetto di ogni nazione.
    markers: Vanno bene anche i segnalini stampati.
    password: {lead: "{password}.", text: Ognuna di queste caselle vende l’oggetto solo per la nazione indicata.}
    shop: {lead: "{shops}.", text: "Compra l’oggetto in vendita per tutte le nazioni che vuoi."}
    black_market: {lead: "{black_market}.", text: "Compra uno solo dei quattro oggetti, di qualsiasi nazione, al prezzo normale."}
  spaces:
    heading: Le altre caselle
    collect: {lead: "{collect}.", text: "Se ti fermi qui, la banca ti paga la somma indicata."}
    move_card: {lead: "{move_card}.", text: Pesca una carta e tienila scoperta per un altro turno. Puoi averne quante vuoi.}
    free_gift: {lead: "{free_gift}.", text: "Pesca una carta, segna l’oggetto che mostra e scartala. Se lo hai già, non ricevi nulla."}
    wild: {lead: "{wild}.", text: "Questa carta regalo si tiene, scoperta. Non devi mai dire che cosa sostituisce: ognuna vale un oggetto che ti manca al momento di vincere. Può essere confiscata come un oggetto, anche da chi ne ha già una."}
    another_turn: {lead: "{another_turn}.", text: "Fai subito un altro turno completo, in cui puoi anche accusare."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Quando ci arrivi, paga {toll} alla banca una sola volta, che ti fermi o no. Se i soldi non bastano, devi prendere il vicolo."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Quando ci arrivi, paga {toll} alla banca una sola volta, che ti fermi o no. Se i soldi non bastano e non puoi prendere il vicolo, paga quello che hai."}
    move_back: {lead: "{move_back}.", text: "Arretra di altrettante caselle sul percorso esterno e usa quella di arrivo. Lungo la strada non paghi e non incassi."}
    safe_house: {lead: "{safe_house}.", text: Qui non succede nulla.}
    discards: Gli scarti vanno scoperti accanto al loro mazzo.
    decks: Quando un mazzo finisce, rimescola i suoi scarti. Se non ce ne sono, non peschi nulla.
  alley:
    heading: Il vicolo
    where: Il cartello «{alley}» indica la strada che attraversa il centro del tabellone.
    entrance: {lead: "{alley_entrance}.", text: "Passando di qui puoi svoltare nel vicolo. Se parti da qui, devi farlo. Il vicolo è a senso unico e riporta sul percorso esterno. L’ingresso non ne fa parte."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Puoi accusare una volta ogni avversario che si trova nel vicolo. Se sbagli non perdi nulla; se indovini, vale come ogni altra accusa riuscita."}
    confiscate: {lead: "{confiscate}.", text: "Puoi prendere a un avversario, ovunque sia, un oggetto che ti manca. Non può rifiutare, e lo perde. Pagagli il prezzo di confisca."}
    embassy: {lead: "{embassy}.", text: "Non succede nulla, a meno che sia la tua casella e tu abbia tutto per vincere."}
  guessing:
    heading: Le accuse
    name: Nomina ad alta voce un avversario e una nazione. Lui deve dire se hai indovinato, senza mentire né mostrare la carta. Se hai ragione, è eliminato. Se hai torto, esci tu. La pedina di chi perde lascia il tabellone.
    spoils: Chi resta prende denaro, carte e oggetti dell’eliminato; i doppioni contano una volta sola. Poi ne guarda l’identità, tiene in segreto una delle due e mette via l’altra senza mostrarla.
    three_nations: Con tre sole nazioni, un’accusa riesce almeno una volta su due, e chi resta conosce l’ultima identità.
    two_nations: Con due sole nazioni, sai subito quella dell’avversario, quindi vince chi accusa per primo.
    few_nations: Mescola sempre tutte le identità, anche in due.
  winning:
    heading: Fine della partita
    embassy: Arriva con il numero esatto sulla tua casella «{embassy}», con i quattro oggetti della tua nazione. Mostra la tua identità e hai vinto. Non basta passarci, né trovarsi già lì.
    last: Vinci anche se resti l’ultima spia in gioco.
  example:
    heading: Il primo bluff
    story: Puoi comprare l’oggetto «{disguise}». Quello della tua nazione costa {price}, ma comprarlo da solo ti tradirebbe. Con {twice} ne prendi due, e i rivali si chiederanno quale ti serve.
wordings:
  renamed:
    spaces/alley_entrance: "{alley}: ingresso"
    cover/blurb: A questo tavolo ognuno ha un segreto. Procurati la tua attrezzatura, compra quella degli altri per confondere le tracce e raggiungi la tua casella «{embassy}» prima che ti scoprano.
    aid/turn/card/text: una carta «{move_card}».
    aid/board/spy_eliminator/text: Accusa senza rischi ogni rivale sulla strada «{alley}».
    rules/turn/card/lead: Gioca una carta «{move_card}»
    rules/spaces/wild/text: "Questa carta «{free_gift}» si tiene, scoperta. Non devi mai dire che cosa sostituisce: ognuna vale un oggetto che ti manca al momento di vincere. Con la casella «{confiscate}» può prenderla anche chi ne ha già una."
    rules/spaces/border_after_entrance/text: Quando ci arrivi, paga {toll} alla banca una sola volta, che ti fermi o no. Se i soldi non bastano, devi prendere la strada «{alley}».
    rules/spaces/border_elsewhere/text: Quando ci arrivi, paga {toll} alla banca una sola volta, che ti fermi o no. Se i soldi non bastano e non puoi prendere la strada «{alley}», paga quello che hai.
    rules/alley/entrance/text: Passando di qui puoi prendere la strada «{alley}». Se parti da qui, devi farlo. È a senso unico e riporta sul percorso esterno. Questa casella non ne fa parte.
    rules/alley/spy_eliminator/text: Puoi accusare una volta ogni avversario che si trova sulla strada «{alley}». Se sbagli non perdi nulla; se indovini, vale come ogni altra accusa riuscita.
    rules/alley/confiscate/text: Puoi prendere a un avversario, ovunque sia, un oggetto che ti manca. Non può rifiutare, e lo perde. Pagagli il prezzo della colonna «{confiscate}».
  gentle:
    spaces: {black_market: Bancarella, spy_eliminator: Vedetta}
  neutral:
    title: Il vicolo segreto
    nations: {french: Luna, german: Torre, spanish: Sole, italian: Trifoglio, american: Stella, russian: Fiamma}
    items: {password: Sigillo, disguise: Penna, code_book: Libro}
    shops: {disguise: Penne, code_book: Libri}
    spaces: {black_market: Mercato, border_crossing: Ponte, spy_eliminator: Giù la maschera, confiscate: Riscatto, safe_house: Sosta, embassy: Sala}
    cards: {identity: "Chi sei?", bank: La banca}
    table: {confiscate: Riscatto}
    cover:
      tagline: Tieni il tuo segreto. Scopri il loro.
      blurb: A questo tavolo ognuno serve una casata, e nessuno sa quale. Procurati la tua attrezzatura, compra quella degli altri per confondere le tracce e infilati nella tua sala prima che ti scoprano.
    aid:
      win:
        how: Fermati sulla tua casella «{embassy}» con i tuoi quattro oggetti, o resta l’ultimo giocatore.
    rules:
      aim:
        goal: "Servi una casata, e solo tu sai quale. Raccogli i suoi quattro oggetti ({items}), poi fermati sulla sua casella «{embassy}». Tutti vedono cosa raccogli: compra anche oggetti di altre casate, o verrai smascherato."
        nations: Ecco le casate, ognuna con il suo colore e il suo emblema.
      buying:
        mark: Comprare non è mai obbligatorio, e non ci sono prestiti né scambi. Segna sulla scheda ogni oggetto che ottieni, a matita o con una moneta. Ogni giocatore può avere un esemplare di ogni oggetto di ogni casata.
        password: {lead: "{password}.", text: Ognuna di queste caselle vende l’oggetto solo per la casata indicata.}
        shop: {lead: "{shops}.", text: Compra l’oggetto in vendita per tutte le casate che vuoi.}
        black_market: {lead: "{black_market}.", text: "Compra uno solo dei quattro oggetti, di qualsiasi casata, al prezzo normale."}
      spaces:
        wild: {lead: "{wild}.", text: "Questa carta regalo si tiene, scoperta. Non devi mai dire che cosa sostituisce: ognuna vale un oggetto che ti manca al momento di vincere. Può essere riscattata come un oggetto, anche da chi ne ha già una."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Puoi prendere a un avversario, ovunque sia, un oggetto che ti manca. Non può rifiutare, e lo perde. Pagagli il prezzo di riscatto."}
      guessing:
        name: Nomina ad alta voce un avversario e una casata. Lui deve dire se hai indovinato, senza mentire né mostrare la carta. Se hai ragione, è eliminato. Se hai torto, esci tu. La pedina di chi perde lascia il tabellone.
        three_nations: Con tre sole casate, un’accusa riesce almeno una volta su due, e chi resta conosce l’ultima identità.
        two_nations: Con due sole casate, sai subito quella dell’avversario, quindi vince chi accusa per primo.
      winning:
        embassy: Arriva con il numero esatto sulla tua casella «{embassy}», con i quattro oggetti della tua casata. Mostra la tua identità e hai vinto. Non basta passarci, né trovarsi già lì.
        last: Vinci anche se tutti gli altri sono eliminati.
      example:
        story: Puoi comprare l’oggetto «{disguise}». Quello della tua casata costa {price}, ma comprarlo da solo ti tradirebbe. Con {twice} ne prendi due, e i rivali si chiederanno quale ti serve.
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "sulla tua casella «{embassy=Ambasciata}»": "nella tua ambasciata"
  "sulla tua casella «{embassy=Sala}»": "nella tua sala"
  "sulla sua casella «{embassy=Ambasciata}»": "nella sua ambasciata"
  "sulla sua casella «{embassy=Sala}»": "nella sua sala"
  "la tua casella «{embassy=Ambasciata}»": "la tua ambasciata"
  "la tua casella «{embassy=Sala}»": "la tua sala"
  "sulla casella «{start=Partenza}»": "sulla casella di partenza"
  "oggetti ({items=Parola d’ordine, Maschera, Cifrario e Chiave})": "oggetti (una parola d’ordine, una maschera, un cifrario e una chiave)"
  "oggetti ({items=Sigillo, Penna, Libro e Chiave})": "oggetti (un sigillo, una penna, un libro e una chiave)"
  "{shops=Maschere, Cifrari, Chiavi}.": "Maschere, cifrari e chiavi."
  "{shops=Penne, Libri, Chiavi}.": "Penne, libri e chiavi."
  "{?password=Parola d’ordine}vende l’oggetto solo per la": "vende la parola d’ordine della"
  "{?password=Sigillo}vende l’oggetto solo per la": "vende il sigillo della"
  "Il cartello «{alley=Il vicolo}» indica la strada": "Il vicolo è la strada"
  "Puoi comprare l’oggetto «{disguise=Maschera}». Quello": "Arrivi al negozio di maschere. Quella"
  "Puoi comprare l’oggetto «{disguise=Penna}». Quello": "Arrivi al negozio di penne. Quella"
  "{?disguise=Maschera|Penna}comprarlo da solo": "comprarla da sola"
  "{space=Passi indietro}: {steps}": "Indietro di {steps}"
  "{space=Ambasciata} {nation=Francia}": "{space} francese"
  "{space=Ambasciata} {nation=Germania}": "{space} tedesca"
  "{space=Ambasciata} {nation=Spagna}": "{space} spagnola"
  "{space=Ambasciata} {nation=Italia}": "{space} italiana"
  "{space=Ambasciata} {nation=USA}": "{space} americana"
  "{space=Ambasciata} {nation=Russia}": "{space} russa"
  "{item=Parola d’ordine} {nation=Francia}": "{item} francese"
  "{item=Parola d’ordine} {nation=Germania}": "{item} tedesca"
  "{item=Parola d’ordine} {nation=Spagna}": "{item} spagnola"
  "{item=Parola d’ordine} {nation=Italia}": "{item} italiana"
  "{item=Parola d’ordine} {nation=USA}": "{item} americana"
  "{item=Parola d’ordine} {nation=Russia}": "{item} russa"
  "{space=Sala} {nation=Luna}": "{space} della {nation}"
  "{space=Sala} {nation=Torre}": "{space} della {nation}"
  "{space=Sala} {nation=Sole}": "{space} del {nation}"
  "{space=Sala} {nation=Trifoglio}": "{space} del {nation}"
  "{space=Sala} {nation=Stella}": "{space} della {nation}"
  "{space=Sala} {nation=Fiamma}": "{space} della {nation}"
  "{item=Sigillo} {nation=Luna}": "{item} della {nation}"
  "{item=Sigillo} {nation=Torre}": "{item} della {nation}"
  "{item=Sigillo} {nation=Sole}": "{item} del {nation}"
  "{item=Sigillo} {nation=Trifoglio}": "{item} del {nation}"
  "{item=Sigillo} {nation=Stella}": "{item} della {nation}"
  "{item=Sigillo} {nation=Fiamma}": "{item} della {nation}"
