title: Código Secreto
duet_title: Código Secreto Dúo
parts:
  words: Cartas de palabras
  pictures: Cartas de imágenes
  keys: Claves
  tiles: Losetas
  board: Tapete
  stand: Peana
key:
  top: arriba
team: {red: rojo, blue: azul, green: verde}
tile: {agent: Agente, double: Agente doble, bystander: Civil, assassin: Asesino, timer: Tiempo o civil}
legend: {R: Agente rojo, B: Agente azul, G: Agente verde, N: Civil, A: Asesino}
stand:
  base: Base · pégala bajo los dos pies
  window: Recorta esta ventana
  steps:
    - Recorta el contorno y marca las líneas discontinuas.
    - Dobla la tira por la mitad de la ventana, con la tinta hacia fuera. Recorta la ventana en las dos capas a la vez.
    - Pega los dos marcos solo por sus bordes exteriores, sin pasar de 8 mm. La clave se desliza entre ambos.
    - Abre los dos pies hacia fuera. Dobla la base por debajo y pégala a los dos.
    - Al jugar, ponte frente al lado de la peana cuyas letras van en el mismo orden que las del tapete desde tu asiento.
cover:
  teams:
    tagline: Una palabra. Mil sentidos. Encuentra a tus agentes.
    players: De {least} a {most} jugadores · 15 minutos
    blurb: Tus agentes se esconden a plena vista, cada uno tras una carta de la mesa. Solo tu jefe de espías sabe tras cuáles, y no puede decirte más que una palabra. Piensa como él y llega antes que tus rivales.
  duet:
    tagline: Dos espías. Una misión. Poco tiempo.
    players: 2 jugadores · 15 minutos
    blurb: Cada uno sabe dónde se esconden algunos agentes y necesita al otro para dar con el resto. Hay que cruzar pistas de una sola palabra, esquivar a los asesinos y traerlos a todos a casa antes de que se acabe el tiempo.
assembly:
  teams:
    - Recorta las cartas y las losetas por el anverso, siguiendo las líneas finas entre las marcas de corte. Con cizalla es más rápido, pero bastan unas tijeras.
    - {if: single, text: "Pega por el dorso la mitad roja y la azul de cada agente doble."}
    - Si el tapete ocupa varias hojas, únelas como indica su pie y deja secar el pegamento. Dóblalo por las líneas discontinuas.
    - Monta la peana. Los pasos están en su hoja.
    - Si la tapa y la base ocupan varias hojas, únelas también. Recorta cada una, marca y dobla las paredes, y pega las pestañas por dentro.
    - Añade cualquier temporizador, como el del teléfono. Es la única pieza que no se puede imprimir.
  duet:
    - Las dos caras de una clave son secretas, así que no debe transparentarse. Usa cartulina gruesa, o pega una hoja oscura entre ambas.
    - {if: single, text: "Pega la cara A de cada clave a su cara B, por el dorso, con los dos bordes ARRIBA juntos."}
    - Recorta las cartas y las losetas por el anverso, siguiendo las líneas finas entre las marcas de corte.
    - Si el tapete ocupa varias hojas, únelas como indica su pie y deja secar el pegamento. Dóblalo por las líneas discontinuas.
    - Monta la peana. Los pasos están en su hoja.
    - Si la tapa y la base ocupan varias hojas, únelas también. Recorta cada una, marca y dobla las paredes, y pega las pestañas por dentro.
rules:
  example: Un ejemplo
  example_words: [BANCO, LUNA, CORRIENTE, BRAZO, PIANO, PUENTE]
  example_table: Parte de la mesa
  example_key: Lo mismo en la clave
  teams:
    aim:
      heading: Objetivo
      items:
        - Tras cada carta de la mesa se esconde alguien. Gana el primer equipo que encuentre a todos sus agentes con las pistas de una palabra de su jefe de espías.
    setup:
      heading: Preparación
      items:
        - Se forman los equipos ({teams}), de dos o más personas, y cada uno elige a su jefe de espías. Los jefes se sientan juntos, frente a todos los demás.
        - Se barajan las cartas y se colocan {cells}, en {rows} filas de {columns}. Los jefes roban una clave y la ponen en la peana, donde solo ellos la vean, girada de cualquier modo que coincida con la cuadrícula. Cada casilla dice quién está tras la carta que ocupa ese lugar.
        - {if: two, text: "Empieza el equipo cuyo color y símbolo iluminan los bordes de la clave. Debe encontrar {first} agentes; el otro, {second}. Cada jefe toma las losetas de su equipo."}
        - {if: three, text: "Empieza el equipo cuyo color y símbolo iluminan los bordes de la clave, y debe encontrar {first} agentes. El orden es rojo, azul, verde, y los equipos siguientes buscan {rivals}. Cada jefe toma las losetas de su equipo."}
        - {if: double, text: "El equipo que empieza se lleva también el agente doble, vuelto del lado de su color."}
        - {if: doubles, text: "El equipo que empieza se lleva también los {doubles} agentes dobles, vueltos del lado de su color."}
    clue:
      heading: Dar una pista
      items:
        - En el turno de tu equipo, di una palabra y un número. La palabra relaciona algunas de tus cartas, y el número dice cuántas.
        - La pista no puede ser una palabra visible en la mesa ni compartir su raíz. No des ninguna otra señal, ni con la voz ni con la cara.
        - {if: pictures, text: "Con cartas de imágenes vale cualquier palabra."}
    guess:
      heading: Adivinar
      items:
        - El equipo delibera y toca una carta. El jefe la cubre con la loseta que indica la clave.
        - {lead: Un agente propio., text: "El equipo puede parar o seguir, hasta un total de intentos igual al número de la pista más uno."}
        - {if: bystander, lead: Un civil., text: Se acaba el turno.}
        - {lead: Un agente rival., text: "Se acaba el turno, y ese equipo queda más cerca de ganar."}
        - {if: assassin, lead: El asesino., text: El equipo pierde en el acto.}
        - Si alguien tarda demasiado, se pone en marcha un temporizador.
    end:
      heading: Victoria
      items:
        - Un equipo gana en cuanto todos sus agentes están cubiertos, aunque sea en el turno de otro.
        - {if: three, text: "Si un equipo queda eliminado, los otros dos siguen jugando."}
    example:
      - El jefe rojo dice «Río, tres». Su equipo toca BANCO y luego CORRIENTE. Los dos son agentes rojos. Después prueba BRAZO, que no es suyo, y se acaba el turno. PUENTE queda para el intento extra de otro turno.
    variants:
      heading: Variantes
      items:
        - {lead: Dos jugadores., text: "Ambos forman el equipo que empieza. Al principio de cada ronda, el jefe cubre un agente del segundo equipo. Hay que encontrar todos los propios ({first}) antes de que queden cubiertos todos los suyos ({second})."}
        - {lead: Tres jugadores., text: "Un solo jefe de espías da las pistas a los dos bandos, y los otros dos compiten."}
        - {lead: Pista cero., text: "Di cero para indicar que ninguna de tus cartas tiene que ver con la palabra. No hay límite de intentos."}
        - {lead: Pista ilimitada., text: "Di una palabra sin número. No hay límite de intentos."}
  duet:
    aim:
      heading: Objetivo
      items:
        - Se juega en equipo. Hay que encontrar a los {total} agentes, con pistas de una palabra, antes de que se acabe el tiempo.
    setup:
      heading: Preparación
      items:
        - Siéntate frente a tu pareja. Baraja las cartas y coloca {cells}, en {rows} filas de {columns}. Deja a mano las losetas de agente y {turns} fichas de tiempo.
        - Pon una clave en la peana, entre los dos, con el borde ARRIBA en lo alto y sin ver la otra cara. Cada cara muestra la mesa tal como la ve su jugador.
        - Tu cara muestra {first} agentes que debe encontrar tu pareja. De ellos, {shared} están también en su cara, así que hay {total} en total. Una carta puede ser una cosa para ti y otra para tu pareja.
    clue:
      heading: Dar una pista
      items:
        - Empieza cualquiera, y luego se alternan los turnos. Di una palabra y un número. La palabra relaciona algunos agentes de tu cara, y el número dice cuántos.
        - La pista no puede ser una palabra visible en la mesa ni compartir su raíz. No des ninguna otra señal. Cuando estén cubiertos todos los agentes de tu cara, dilo; tu pareja dará las pistas que queden.
        - {if: pictures, text: "Con cartas de imágenes vale cualquier palabra."}
    guess:
      heading: Adivinar
      items:
        - Tu pareja toca una carta. Solo cuenta la cara de quien dio la pista.
        - {lead: Un agente., text: "Cúbrelo con una loseta. Tu pareja puede seguir cuanto quiera, o parar y apartar una ficha de tiempo."}
        - {if: bystander, lead: Un civil., text: "Se acaba el turno. Pon una ficha de tiempo junto a la carta, mirando a quien falló. El otro jugador aún puede encontrar ahí un agente."}
        - {if: assassin, lead: Un asesino., text: La partida se pierde en el acto.}
    end:
      heading: Victoria
      items:
        - La partida se gana al cubrir los {total} agentes.
        - Cada turno gasta una ficha. Cuando no queda ninguna, se acaban las pistas. Cualquiera puede seguir adivinando, según la cara del otro, pero un solo fallo pierde la partida.
    example:
      - Dices «Río, tres». Tu pareja toca BANCO y luego CORRIENTE, y cubres las dos. Después prueba BRAZO, que en tu cara es un civil. Recibe una ficha de tiempo y se acaba el turno. PUENTE aún puede adivinarse más adelante.
    variants:
      heading: Variantes
      items:
        - {lead: Más tiempo., text: "En la primera partida, usa las {tokens} fichas de tiempo."}
        - {lead: Más jugadores., text: "Varias personas comparten cada lado de la mesa y acuerdan sus pistas y sus intentos."}
        - {lead: Pista cero., text: "Di cero para alejar a tu pareja de las cartas que tienen que ver con la palabra."}
        - {lead: Pista ilimitada., text: "Di una palabra sin número."}
