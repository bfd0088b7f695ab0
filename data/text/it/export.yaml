summary:
  images:
    one: "{count} immagine"
    other: "{count} immagini"
png:
  images: Ogni immagine è una faccia a {dpi} dpi, con {bleed} mm di abbondanza per lato.
  table: "{table} abbina ogni fronte al suo retro e indica misure e quantità."
# A shop's products, and Tabletop Simulator's menus, keep their English names.
order:
  heading: "{title}: ordine per {shop}"
  steps:
    decks: Crea sul sito della tipografia un mazzo per ogni componente qui sotto. Se vende solo certe quantità di carte, scegli quella subito superiore.
    upload: Carica le immagini così come sono, senza ritagliarle. Comprendono già l’abbondanza.
  product:
    one: "{part}: {count} carta su «{product}», {size} mm."
    other: "{part}: {count} carte su «{product}», {size} mm."
  split: "{part}: {count} carte su «{product}», {size} mm, in {decks} mazzi, perché uno ne contiene al massimo {most}."
  fronts:
    one: "Fronte: {count} immagine di {pixels} pixel, in {folder}"
    other: "Fronti: {count} immagini di {pixels} pixel, in {folder}"
  shared_back: "Retro: lo stesso per tutte le carte, {file}"
  own_backs: "Retri: uno per ogni fronte, con lo stesso numero, in {folder}"
  deck:
    one: "Mazzo {number}: {count} carta, da {first} a {last}"
    other: "Mazzo {number}: {count} carte, da {first} a {last}"
  copies:
    one: "Copie: {copies} di {file}"
    other: "Copie: {copies} per ogni fronte che ha {mark} nel nome (sono {count})"
  flip:
    assumed: >-
      I retri presuppongono che le carte della tipografia si girino di lato, come la pagina di un libro. Se la
      tipografia dice che si girano dall’alto in basso, ruota ogni retro di mezzo giro.
    turned: >-
      Nelle immagini le carte orizzontali sono coricate: la parte alta del fronte è a destra, quella del retro a
      sinistra. È voluto, perché così finiscono sullo stesso bordo della carta.
  seed: Il seme è {seed}. Conserva {file}, che ristampa gli stessi pezzi.
  home: "Da stampare a casa: {parts}."
  run: Questo comando crea quei componenti, abbinati alle carte ordinate. Eseguilo dalla cartella in cui hai fatto l’esportazione e aggiungi --paper letter se serve.
  untried: Le misure che cardgen ha per questa tipografia sono di seconda mano e non sono mai state provate con un ordine vero. Controlla le bozze prima di pagare.
  checked: Tutte le carte sono state controllate. {sheet} spiega come ordinarle e che cosa stampare a casa.
  included: I mazzi della tipografia non sono adatti, quindi è tutto pronto da stampare in {file}.
cricut:
  upload: In Design Space carica ogni immagine come immagine Stampa e taglia, lasciando lo sfondo trasparente, e scegli {paper} come formato di pagina.
  size: Digita la larghezza che chiude il nome dell’immagine, in pollici o in centimetri, senza sbloccare le proporzioni. Stampa da Design Space, con l’abbondanza attiva.
  copies: Un foglio con -x3 nel nome va fatto tre volte, e così via.
  backs: Design Space posiziona da sé ogni stampa, quindi il retro non combacerebbe con il fronte. Stampa e taglia anche i fogli «back», su carta sottile o adesiva, e incolla ogni carta a quella che sta nello stesso punto del suo foglio «front». I dorsi solo decorativi si possono tralasciare.
  folds: "La macchina non cordona nulla: piega lungo le linee stampate."
  untried: Non è mai stato provato su una macchina. Taglia prima un foglio di carta comune e misura una carta.
tts:
  set: Copia {number}
  load: Copia {file} nella cartella «Saves/Saved Objects» di Tabletop Simulator e caricalo da Objects > Saved Objects.
  local: >-
    Non spostare le immagini. Le vede solo questo computer. Per giocare in rete, carica il gioco, scegli
    Modding > Cloud Manager > Upload All e salvalo; oppure ospitale tu ed esporta di nuovo con --base-url.
  upload: Carica le immagini su {url} senza rinominarle.
hint:
  read: Tieni premuto Alt per leggere. Gira per vedere l’altro lato.
  shuffle: Mescola prima di giocare.
  pairs: Mescola, prendi una coppia di carte e danne una in mano a ciascun giocatore.
