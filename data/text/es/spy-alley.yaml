title: Spy Alley
amount: "{number} $"
parts:
  board: Tablero
  identities: Cartas de identidad
  scorecards: Tarjetas de control
  markers: Marcadores
  moves: Cartas de movimiento
  gifts: Cartas de regalo
  money: Billetes
  pawns: Peones
  die: Dado
  aids: Hojas de ayuda
# Countries rather than adjectives, which would have to agree with each item.
nations: {french: Francia, german: Alemania, spanish: España, italian: Italia, american: EE. UU., russian: Rusia}
items: {password: Contraseña, disguise: Disfraz, code_book: Libro de códigos, key: Clave, wild: Comodín}
shops: {disguise: Disfraces, code_book: Libros de códigos, key: Claves}
spaces:
  start: Salida
  move_card: Carta de movimiento
  another_turn: Juega otra vez
  free_gift: Regalo
  black_market: Mercado negro
  alley_entrance: Entrada al callejón
  border_crossing: Frontera
  spy_eliminator: Cazador de espías
  confiscate: Confisca material
  safe_house: Piso franco
  collect: Cobra
  move_back: Retrocede
  embassy: Embajada
  alley: El callejón
labels:
  border_crossing: "{space}: paga"
  move_back: "{space} {steps}"
  embassy: {usual: "{space} de {nation}", named: "{space} de {nation}"}
  password: {usual: "{item} de {nation}", named: "{item} de {nation}"}
cards:
  identity: Alto secreto
  mission: Reúne tus cuatro objetos y llega a tu {embassy}.
  move: Avanza
  gift: Regalo
  any: Cualquier objeto
  bank: Fondos reservados
  aid: De un vistazo
table: {item: Objeto, buy: Comprar, confiscate: Confiscar}
cover:
  tagline: No te fíes de nadie. Engaña a todos.
  two_players: 2 jugadores · a partir de 8 años
  players: De 2 a {most} jugadores · a partir de 8 años
  blurb: En esta mesa todos son espías, y nadie sabe al servicio de quién. Reúne tu material, compra el de los demás para despistar y cuélate en tu embajada antes de que te descubran.
die:
  cut: Recorta por la línea continua y marca los pliegues por las discontinuas.
  fold: Dóblalo en forma de cubo, con el dibujo hacia fuera y las pestañas grises por dentro.
  glue: Pega las pestañas una a una y deja para el final la cara del cuatro. También sirve cualquier dado normal.
assembly:
  cut: Recorta las cartas y los billetes por el anverso, guiándote por las marcas de corte.
  markers: No hace falta recortar los marcadores. Una marca a lápiz en la tarjeta de control aguanta cualquier golpe a la mesa, y también sirven unas monedas.
  board: Si el tablero ocupa varias hojas, únelas como se indica al pie y deja secar el pegamento. Dóblalo por donde señalan las rayitas de los bordes.
  pawns: Dobla cada peón por las líneas discontinuas, como una tienda de campaña, y pega el extremo blanco bajo el gris.
  die: Monta el dado si no tienes uno. Los pasos vienen en su hoja.
  own_die: Añade un dado normal, y lápiz y goma para las tarjetas de control.
  box: Si la tapa y la base ocupan varias hojas, únelas también. Recórtalas, marca los pliegues de rayita a rayita, dobla los laterales y pega las pestañas por dentro.
aid:
  turn:
    heading: En tu turno, elige una acción
    roll: {lead: Tira, text: el dado y avanza.}
    card: {lead: Juega, text: una carta de movimiento.}
    guess: {lead: Acusa, text: "a un rival. Quien falla, o es descubierto, queda eliminado."}
  board:
    heading: En el tablero
    start: {lead: "{start}.", text: "Cobra {salary} al pasar o caer."}
    shop: {lead: Tiendas., text: Compra cuantos quieras.}
    black_market: {lead: "{black_market}.", text: Un objeto cualquiera.}
    border_crossing: {lead: "{border_crossing}.", text: "Paga {toll} al pasar o caer."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Acusa sin riesgo a cada rival del callejón.}
  win:
    heading: Para ganar
    how: Cae en tu {embassy} con los cuatro objetos de tu nación, o sé el último espía en juego.
rules:
  table: {bank: Banca, scorecard: Tarjeta de control, identity: Identidad, money: Dinero, player: Cada jugador}
  aim:
    heading: Objetivo
    goal: Eres espía al servicio de una nación, y solo tú sabes de cuál. Reúne sus cuatro objetos ({items}) y cae en su {embassy}. Todos ven lo que reúnes, así que compra también objetos de otras naciones o te descubrirán antes.
    nations: Estas son las naciones, cada una con su color y su emblema.
  setup:
    heading: Preparación
    players: Pueden jugar de 2 a {players} personas. Cada una pone un peón en la casilla «{start}» y una tarjeta de control a la vista de todos.
    two_players: Juegan dos personas. Cada una pone un peón en la casilla «{start}» y una tarjeta de control a la vista.
    pawns: Elige el peón que quieras, pues su color no dice nada de quién eres.
    identities: Se barajan las cartas de identidad y se da una a cada jugador, boca abajo. Mira la tuya en secreto. Las que sobren se guardan sin mirarlas.
    money: "Cada uno recibe {each} por cada jugador que haya en la partida, es decir, {full_table} si son {players}. El resto forma la banca. Si se queda sin billetes, anota lo que te debe y gástalo como si fuera dinero."
    open_money: El dinero se tiene a la vista de todos.
    decks: Los demás mazos se barajan y se ponen boca abajo en su lugar del tablero.
    first: Todos tiran el dado, y los empatados repiten. Empieza quien saque más, y se sigue en el sentido de las agujas del reloj.
  turn:
    heading: En tu turno, elige una acción
    roll: {lead: Tira, text: "el dado, avanza tantas casillas como saques y haz lo que indique la última."}
    card: {lead: Juega una carta de movimiento, text: "en vez de tirar. Avanza tantas casillas como diga, haz lo que indique la última y descarta la carta."}
    guess: {lead: Acusa, text: "a cualquier rival, esté donde esté, sin mover tu peón."}
    moving: Sigue las flechas. Puede haber varios peones en una casilla. Cada vez que pases por la casilla «{start}» o caigas en ella, cobras {salary}.
  buying:
    heading: Las compras
    mark: Comprar nunca es obligatorio, y no hay préstamos ni trueques. Marca cada objeto que consigas en tu tarjeta de control, con lápiz o con una moneda. Cada jugador puede tener los cuatro objetos de cada nación, sin repetir ninguno.
    markers: También sirven los marcadores impresos.
    password: {lead: "{password}.", text: Cada una de estas casillas vende solo el objeto de su nación.}
    shop: {lead: "{shops}.", text: "Compra tantos objetos de ese tipo como quieras, de las naciones que prefieras."}
    black_market: {lead: "{black_market}.", text: "Compra uno cualquiera de los cuatro objetos, de cualquier nación, a su precio normal."}
  spaces:
    heading: Otras casillas
    collect: {lead: "{collect}.", text: "Si caes aquí, la banca te paga la cantidad indicada."}
    move_card: {lead: "{move_card}.", text: Roba una y guárdala boca arriba para otro turno. Puedes acumular las que quieras.}
    free_gift: {lead: "{free_gift}.", text: "Roba una carta, marca el objeto que muestra y descártala. Si ya lo tenías, no recibes nada."}
    wild: {lead: "{wild}.", text: "Este regalo se guarda, boca arriba. No hay que decir a qué sustituye: cada uno que tengas vale por un objeto que te falte en el momento de ganar. Te lo pueden confiscar como un objeto, aunque tu rival ya tenga otro."}
    another_turn: {lead: "{another_turn}.", text: "Juegas enseguida otro turno completo, en el que también puedes acusar."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Paga {toll} a la banca una sola vez, al llegar, tanto si paras como si sigues. Si no te alcanza, tienes que ir por el callejón."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Paga {toll} a la banca una sola vez, al llegar, tanto si paras como si sigues. Si no te alcanza y no puedes desviarte por el callejón, paga lo que tengas."}
    move_back: {lead: "{move_back}.", text: "Vuelve atrás esas casillas por el circuito exterior y haz lo que indique la última. Por el camino no pagas ni cobras."}
    safe_house: {lead: "{safe_house}.", text: Aquí no pasa nada.}
    discards: Los descartes se dejan boca arriba junto a su mazo.
    decks: Cuando se agota un mazo, se barajan sus descartes para formar otro. Si no los hay, no robas nada.
  alley:
    heading: El callejón
    where: El letrero «{alley}» señala el camino que cruza el centro del tablero.
    entrance: {lead: "{alley_entrance}.", text: "Al pasar por aquí puedes desviarte por el callejón. Si empiezas a mover desde aquí, es obligatorio. El callejón es de sentido único y vuelve al circuito. La entrada no forma parte de él."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Puedes acusar una vez a cada rival que esté en el callejón. Si fallas, no pasa nada; si aciertas, ganas lo mismo que con cualquier acusación."}
    confiscate: {lead: "{confiscate}.", text: "Puedes quitarle a cualquier rival, esté donde esté, un objeto que no tengas. No puede negarse, y lo pierde. Págale el precio de la columna «Confiscar»."}
    embassy: {lead: "{embassy}.", text: "No pasa nada, salvo que sea la tuya y ya puedas ganar."}
  guessing:
    heading: Las acusaciones
    name: Nombra en voz alta a un rival y una nación. Debe responder con la verdad, sin enseñar su carta. Si aciertas, queda eliminado. Si fallas, quedas eliminado tú. El peón de quien pierde se retira del tablero.
    spoils: Quien sobrevive se queda con el dinero, las cartas y los objetos del otro; los repetidos cuentan una sola vez. Después mira la identidad del eliminado, elige en secreto una de las dos y guarda la otra sin enseñarla.
    three_nations: Con solo tres naciones, se acierta al menos la mitad de las veces, y quien sobrevive ya sabe cuál es la última identidad.
    two_nations: Con solo dos naciones, sabes enseguida cuál es la de tu rival, así que gana el primero que acusa.
    few_nations: Baraja siempre todas las identidades, aunque solo jueguen dos.
  winning:
    heading: Fin de la partida
    embassy: Cae en tu {embassy}, por cuenta exacta, cuando tengas los cuatro objetos de tu nación. Enseña tu identidad y habrás ganado. No basta con pasar de largo ni con estar ya allí.
    last: También ganas si eres el último espía en juego.
  example:
    heading: Tu primer farol
    story: Puedes comprar «{disguise}». El objeto de tu nación cuesta {price}, pero si compras solo ese te delatas. Por {twice} te llevas dos, y tus rivales ya no saben cuál necesitas.
wordings:
  renamed:
    spaces/alley_entrance: "{alley}: entrada"
    cover/blurb: En esta mesa todos guardan un secreto. Reúne tu material, compra el de los demás para despistar y cuélate en tu {embassy} antes de que te descubran.
    aid/turn/card/text: una carta «{move_card}».
    aid/board/spy_eliminator/text: Acusa sin riesgo a cada rival que esté en «{alley}».
    rules/turn/card/lead: Juega una carta «{move_card}»
    rules/spaces/wild/text: "Esta carta del mazo «{free_gift}» se guarda, boca arriba. No hay que decir a qué sustituye: cada una vale por un objeto que te falte en el momento de ganar. Te la pueden quitar con «{confiscate}», aunque tu rival ya tenga otra."
    rules/spaces/border_after_entrance/text: Paga {toll} a la banca una sola vez, al llegar, tanto si paras como si sigues. Si no te alcanza, tienes que ir por «{alley}».
    rules/spaces/border_elsewhere/text: Paga {toll} a la banca una sola vez, al llegar, tanto si paras como si sigues. Si no te alcanza y no puedes desviarte por «{alley}», paga lo que tengas.
    rules/alley/entrance/text: Al pasar por aquí puedes desviarte por «{alley}». Si empiezas a mover desde aquí, es obligatorio. El camino es de sentido único y vuelve al circuito. Esta casilla no forma parte de él.
    rules/alley/spy_eliminator/text: Puedes acusar una vez a cada rival que esté en «{alley}». Si fallas, no pasa nada; si aciertas, ganas lo mismo que con cualquier acusación.
    rules/alley/confiscate/text: Puedes quitarle a cualquier rival, esté donde esté, un objeto que no tengas. No puede negarse, y lo pierde. Págale el precio de la columna «{confiscate}».
  gentle:
    spaces: {black_market: Mercadillo, spy_eliminator: Ojeador de espías}
  neutral:
    title: El callejón secreto
    nations: {french: Luna, german: Torre, spanish: Sol, italian: Trébol, american: Estrella, russian: Llama}
    items: {password: Sello, disguise: Pluma, code_book: Libro, key: Llave}
    shops: {disguise: Plumas, code_book: Libros, key: Llaves}
    spaces: {black_market: Mercado, border_crossing: Puente, spy_eliminator: Fuera máscaras, confiscate: Reclama un objeto, safe_house: Descanso, embassy: Sala}
    cards: {identity: "¿Quién eres?", bank: La banca}
    table: {confiscate: Reclamar}
    cover:
      tagline: Guarda tu secreto. Adivina el suyo.
      blurb: En esta mesa cada cual es de una familia, y nadie sabe de cuál. Reúne tu material, compra el de los demás para despistar y cuélate en tu sala antes de que te descubran.
    aid:
      win:
        how: Cae en tu {embassy} con los cuatro objetos de tu familia, o sé el último que quede en juego.
    rules:
      aim:
        goal: Perteneces a una familia, y solo tú sabes a cuál. Reúne sus cuatro objetos ({items}) y cae en su {embassy}. Todos ven lo que reúnes, así que compra también objetos de otras familias o te descubrirán antes.
        nations: Estas son las familias, cada una con su color y su emblema.
      buying:
        mark: Comprar nunca es obligatorio, y no hay préstamos ni trueques. Marca cada objeto que consigas en tu tarjeta de control, con lápiz o con una moneda. Cada jugador puede tener los cuatro objetos de cada familia, sin repetir ninguno.
        password: {lead: "{password}.", text: Cada una de estas casillas vende solo el objeto de su familia.}
        shop: {lead: "{shops}.", text: "Compra tantos objetos de ese tipo como quieras, de las familias que prefieras."}
        black_market: {lead: "{black_market}.", text: "Compra uno cualquiera de los cuatro objetos, de cualquier familia, a su precio normal."}
      spaces:
        wild: {lead: "{wild}.", text: "Este regalo se guarda, boca arriba. No hay que decir a qué sustituye: cada uno que tengas vale por un objeto que te falte en el momento de ganar. Te lo pueden reclamar como un objeto, aunque tu rival ya tenga otro."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Puedes quitarle a cualquier rival, esté donde esté, un objeto que no tengas. No puede negarse, y lo pierde. Págale el precio de la columna «Reclamar»."}
      guessing:
        name: Nombra en voz alta a un rival y una familia. Debe responder con la verdad, sin enseñar su carta. Si aciertas, queda eliminado. Si fallas, quedas eliminado tú. El peón de quien pierde se retira del tablero.
        three_nations: Con solo tres familias, se acierta al menos la mitad de las veces, y quien sobrevive ya sabe cuál es la última identidad.
        two_nations: Con solo dos familias, sabes enseguida cuál es la de tu rival, así que gana el primero que acusa.
      winning:
        embassy: Cae en tu {embassy}, por cuenta exacta, cuando tengas los cuatro objetos de tu familia. Enseña tu identidad y habrás ganado. No basta con pasar de largo ni con estar ya allí.
        last: También ganas si eres el último que quede en juego.
      example:
        story: Puedes comprar «{disguise}». El objeto de tu familia cuesta {price}, pero si compras solo ese te delatas. Por {twice} te llevas dos, y tus rivales ya no saben cuál necesitas.
natural:
  "{space} de {nation=Luna|Torre|Estrella|Llama}": "{space} de la {nation}"
  "{space} de {nation=Sol|Trébol}": "{space} del {nation}"
  "{item} de {nation=Luna|Torre|Estrella|Llama}": "{item} de la {nation}"
  "{item} de {nation=Sol|Trébol}": "{item} del {nation}"
  "tu {embassy=Embajada}": tu embajada
  "tu {embassy=Sala}": tu sala
  "su {embassy=Embajada}": su embajada
  "su {embassy=Sala}": su sala
  "la casilla «{start=Salida}»": la casilla de salida
  "objetos ({items=Contraseña, Disfraz, Libro de códigos y Clave})": objetos (la contraseña, el disfraz, el libro de códigos y la clave)
  "objetos ({items=Sello, Pluma, Libro y Llave})": objetos (el sello, la pluma, el libro y la llave)
  "{shops=Disfraces, Libros de códigos, Claves}.": Disfraces, libros de códigos y claves.
  "{shops=Plumas, Libros, Llaves}.": Plumas, libros y llaves.
  "{?password=Contraseña}vende solo el objeto de su nación": vende la contraseña de la nación que indica
  "{?password=Sello}vende solo el objeto de su familia": vende el sello de la familia que indica
  "El letrero «{alley=El callejón}» señala el camino": El callejón es el camino
  "Puedes comprar «{disguise=Disfraz}». El objeto de": Caes en la tienda de disfraces. El de
  "Puedes comprar «{disguise=Pluma}». El objeto de tu familia cuesta {price}, pero si compras solo ese": Caes en la tienda de plumas. La de tu familia cuesta {price}, pero si compras solo esa
