title: Código Secreto
duet_title: Código Secreto Dúo
parts:
  words: Cartas de palabras
  pictures: Cartas de imágenes
  keys: Claves
  tiles: Losetas
  board: Tapete
  stand: Peana
  grids: Hojas de juego
  spymasters: Claves de los jefes
key:
  top: arriba
role: {red: Rojo, blue: Azul, green: Verde, bystander: Civil, assassin: Asesino}
shape: {red: Rombos, blue: Aros, green: Triángulos}
legend: {red: Agente rojo, blue: Agente azul, green: Agente verde}
tile: {red: Agente, blue: Agente, green: Agente, double: Agente doble, timer: "Tiempo · {bystander}"}
stand:
  base: Base · pégala bajo los dos pies
  window: Recorta esta ventana
  steps:
    cut: Recorta el contorno y marca los pliegues por las líneas discontinuas.
    window: Dobla la tira por la mitad de la ventana, con el dibujo hacia fuera. Recorta la ventana en las dos capas a la vez.
    frames: Pega los dos marcos solo por los bordes exteriores, sin pasar de 8 mm. La clave se desliza entre ambos.
    feet: Abre los dos pies hacia fuera. Dobla la base por debajo y pégala a los dos.
    play: Para jugar, gira la peana de modo que, desde tu sitio, sus letras vayan en el mismo orden que las del tapete.
cover:
  teams:
    tagline: Una palabra. Mil sentidos. Encuentra a tus agentes.
    players: De {least} a {most} jugadores · 15 minutos
    blurb: Tus agentes se esconden a la vista de todos, cada uno tras una carta de la mesa. Solo tu jefe de espías sabe tras cuáles, y no puede decirte más que una palabra. Ponte en su lugar y adelántate a tus rivales.
  duet:
    tagline: Dos espías. Una misión. Poco tiempo.
    players: 2 jugadores · 15 minutos
    blurb: Cada uno sabe dónde se esconden algunos agentes y necesita al otro para dar con el resto. Hay que cruzar pistas de una sola palabra, esquivar el peligro y traerlos a todos a casa antes de que se acabe el tiempo.
assembly:
  opaque: Las dos caras de una clave son secretas, así que no debe transparentarse. Usa cartulina gruesa, o pega una hoja oscura entre ambas.
  faces: Pega por el dorso las caras A y B de cada clave, de modo que coincidan los bordes que dicen ARRIBA.
  cut: Recorta las cartas y las losetas por el anverso, guiándote por las marcas de corte. Con guillotina es más rápido, pero bastan unas tijeras.
  double: Pega por el dorso las dos mitades de cada agente doble.
  sets: Guarda cada juego en su bolsa, según la figura y el número que llevan las piezas.
  board: Si el tapete ocupa varias hojas, únelas como se indica al pie y deja secar el pegamento. Dóblalo por donde señalan las rayitas de los bordes.
  stand: Monta la peana. Los pasos vienen en su hoja.
  box: Si la tapa y la base ocupan varias hojas, únelas también. Recórtalas, marca los pliegues de rayita a rayita, dobla los laterales y pega las pestañas por dentro.
  timer: Añade un temporizador cualquiera, como el del teléfono. Es lo único que no se puede imprimir.
rules:
  example: {heading: Un ejemplo, table: Parte de la mesa, key: Así se ve en la clave}
  table: {spymasters: Jefes de espías, guessers: Los demás, first: Jugador A, second: Jugador B, key: Clave, tiles: Losetas}
  teams:
    aim:
      heading: Objetivo
      find: Tras cada carta de la mesa se esconde alguien. Gana el primer equipo que encuentre a todos sus agentes con las pistas de una sola palabra que le da su jefe de espías.
    setup:
      heading: Preparación
      teams: Hacen falta al menos {least} jugadores; para dos o tres, mira las variantes. Se forman los equipos ({teams}) y cada uno elige a su jefe de espías. Los jefes se sientan juntos, frente a los demás.
      cards: Se barajan las cartas y se colocan {cells}, en {rows} filas de {columns}. Los jefes roban una clave y la ponen en la peana, donde solo ellos la vean. Cada casilla indica quién está tras la carta que ocupa ese lugar.
      square: La clave puede apoyarse en cualquiera de sus cuatro lados.
      oblong: La clave puede apoyarse en cualquiera de los dos lados que la dejan orientada como la cuadrícula.
      two_teams: Empieza el equipo cuyo color y símbolo aparecen en los bordes de la clave. Ese equipo debe encontrar a {first} agentes, y el otro, a {second}.
      three_teams: "Empieza el equipo cuyo color y símbolo aparecen en los bordes de la clave, y debe encontrar a {first} agentes. Los dos que le siguen buscan a {rivals}, respectivamente. Los turnos siguen este orden: {teams}."
      double: El equipo que empieza toma también la loseta de dos colores, el agente doble, y la pone con su color hacia arriba.
      doubles: El equipo que empieza se queda con los {doubles} agentes dobles, y los pone con su color hacia arriba.
      tiles: Cada jefe toma las losetas de su equipo. Las demás se dejan entre los jefes.
    clue:
      heading: Las pistas
      say: Los equipos se turnan. El jefe dice una palabra y un número. La palabra relaciona algunas cartas de su equipo, y el número indica cuántas.
      meaning: La pista se refiere al significado de las cartas, no a cómo se escriben ni a dónde están. No puede ser una palabra visible en la mesa ni otra de su familia. No hagas ninguna otra seña, ni con la voz ni con la cara.
      pictures: Con cartas de imágenes vale cualquier palabra.
      agreed: Los nombres propios, las palabras compuestas y las rimas valen si el jefe rival los acepta. Pregúntaselo en voz baja.
      illegal: Si una pista incumple estas reglas, se acaba el turno y el jefe rival tapa a uno de sus propios agentes.
    guess:
      heading: Adivinar
      touch: El equipo debe probar suerte al menos una vez. Tras deliberar, toca una carta, y el jefe la tapa con la loseta que indique la clave.
      own: {lead: Un agente propio., text: "El equipo puede plantarse o seguir. En total, tiene un intento más que el número de la pista."}
      bystander: {lead: "{bystander}.", text: Se acaba el turno.}
      rival: {lead: Un agente rival., text: "Se acaba el turno, y ese equipo queda más cerca de ganar."}
      assassin: {lead: "{assassin}.", text: El equipo pierde en el acto.}
      timer: Si alguien tarda demasiado, cualquiera puede cronometrarle un minuto y medio. Pasado ese tiempo, debe decidirse, o pasar si ya ha hecho un intento.
    end:
      heading: Fin de la partida
      win: Un equipo gana en cuanto todos sus agentes están tapados, aunque sea en el turno de otro.
      three_teams: Si un equipo queda eliminado, los otros dos siguen jugando.
    example:
      words: BARCA, LUNA, CORRIENTE, CUCHARA, PIANO, PUENTE
      story: "Turno: «{red}». El jefe dice «Río, tres». Su equipo toca BARCA y luego CORRIENTE. Los dos son agentes suyos. Después prueba con CUCHARA, que no lo es, y se acaba el turno. PUENTE queda para el intento extra de otro turno."
    variants:
      heading: Variantes
      two_players: {lead: Dos jugadores., text: "Forman el equipo que empieza: uno da las pistas y el otro adivina. Antes de cada pista, incluida la primera, el jefe tapa a un agente del segundo equipo. Ganan si encuentran a sus {first} agentes antes de que queden tapados los {second} del rival, así que disponen de {clues} pistas como mucho."}
      three_players: {lead: Tres jugadores., text: "Un solo jefe de espías da las pistas a los dos bandos, y los otros dos compiten."}
      zero: {lead: Pista cero., text: "Di cero para indicar que ninguna de tus cartas tiene que ver con la palabra. El equipo puede seguir hasta que falle."}
      unlimited: {lead: Pista ilimitada., text: "Di una palabra sin número. El equipo puede seguir hasta que falle."}
  simple:
    aim:
      heading: ¿De qué va?
      find: Algunas cartas son los agentes secretos de tu equipo. ¡Encuéntralos a todos antes que nadie!
    setup:
      heading: Antes de empezar
      teams: Hacen falta {least} jugadores o más. Se hacen equipos ({teams}). Cada equipo elige a su jefe.
      cards: Pon {cells} cartas en la mesa, en {rows} filas de {columns}.
      key: Los jefes se sientan juntos y sacan una clave. Solo ellos pueden verla. Es un mapa de la mesa. Cada cuadro dice el color de una carta.
      square: Da igual qué borde de la clave quede arriba.
      oblong: Gira la clave hasta que tenga la misma forma que las cartas de la mesa.
      first: Mira el borde de la clave. Empieza el equipo de ese color.
      double: Ese equipo se lleva también la loseta de dos colores.
      tiles: Cada jefe toma las losetas de su equipo. Las demás se quedan entre los jefes.
    clue:
      heading: Da una pista
      say: Los equipos se turnan. El jefe dice una palabra y un número. La palabra tiene que ver con algunas de tus cartas. El número dice cuántas son.
      meaning: Piensa en lo que significan las cartas, no en sus letras ni en dónde están. No digas una palabra de la mesa, ni un trozo. ¡Y no señales!
      agreed: ¿Quieres usar un nombre, una rima o dos palabras en una? Pregunta antes al otro jefe.
      illegal: Si te saltas una regla, se acaba tu turno. El otro jefe tapa a uno de sus agentes.
    guess:
      heading: Adivina
      touch: Tu equipo tiene que probar al menos una vez. Toca una carta. El jefe la tapa con la loseta de su color.
      own: {lead: ¿Un agente tuyo?, text: "¡Muy bien! Para o sigue. Tienes un intento más que el número. Si es 2, tienes 3."}
      bystander: {lead: "¿{bystander}?", text: Se acaba tu turno.}
      rival: {lead: ¿Un agente de los otros?, text: Se acaba tu turno. ¡Les has ayudado!}
      assassin: {lead: "¿{assassin}?", text: "¡Oh, no! Tu equipo pierde."}
      timer: ¿Alguien tarda mucho? Cualquiera puede contar un minuto y medio. Después tiene que elegir. Si ya ha probado una vez, puede pasar.
    end:
      heading: ¿Quién gana?
      win: El primer equipo que tenga tapados a todos sus agentes.
      three_teams: Si un equipo pierde, los otros dos siguen jugando.
    example:
      words: GATO, LUNA, PERRO, SILLA, PELOTA, PEZ
      story: "Turno: «{red}». El jefe dice «Mascotas, tres». Su equipo elige GATO. ¡Bien! Luego PERRO. ¡Bien! Luego SILLA. No es suya, y se acaba el turno. En otro turno podrán probar con PEZ."
    variants:
      heading: ¿Solo hay dos o tres jugadores?
      two_players: {lead: Dos., text: "Los dos juegan juntos y empiezan. Uno da pistas y el otro adivina. Antes de cada pista, también de la primera, se tapa un agente del otro equipo. Hay que encontrar a los propios antes de tapar a todos los otros. Se pueden dar hasta {clues} pistas."}
      three_players: {lead: Tres., text: Un solo jefe da pistas a los dos equipos.}
  duet:
    aim:
      heading: Objetivo
      find: Juegan dos o más personas, en un solo equipo. Hay que encontrar a los {total} agentes, con pistas de una sola palabra, antes de que se acabe el tiempo.
    setup:
      heading: Preparación
      cards: Siéntate frente a tu pareja. Baraja las cartas y coloca {cells}, en {rows} filas de {columns}. Deja a mano {turns} fichas de tiempo (las losetas con un reloj de arena) y las demás losetas.
      key: Pon una clave en la peana, entre los dos, con el borde que dice ARRIBA en lo alto, de modo que cada uno vea un solo lado. Cada lado muestra la mesa tal como la ve su jugador.
      agents: Tu lado de la clave muestra {first} agentes que debe encontrar tu pareja. De ellos, {shared} aparecen también en el suyo, así que en total hay {total}. Una carta puede ser una cosa para ti y otra para tu pareja.
    clue:
      heading: Las pistas
      say: Empieza cualquiera, y luego se alternan los turnos. Di una palabra y un número. La palabra relaciona algunos de los agentes que ves, y el número indica cuántos.
      meaning: La pista se refiere al significado de las cartas, no a cómo se escriben ni a dónde están. No puede ser una palabra visible en la mesa ni otra de su familia. No hagas ninguna otra seña.
      pictures: Con cartas de imágenes vale cualquier palabra.
      agreed: Antes de empezar, acuerda con tu pareja si valen los nombres propios, las palabras compuestas y las rimas.
      illegal: Si una pista incumple estas reglas, se acaba el turno y se gasta una ficha de tiempo.
      done: Cuando estén tapados todos los agentes que ves, avisa. Tu pareja dará las pistas que queden.
    guess:
      heading: Adivinar
      touch: Tu pareja debe tocar al menos una carta. Solo cuenta el lado de la clave de quien dio la pista.
      own: {lead: Un agente., text: "Tápalo con una loseta. Tu pareja puede seguir cuanto quiera, o plantarse y apartar una ficha de tiempo."}
      bystander: {lead: "{bystander}.", text: "Se acaba el turno. Pon una ficha de tiempo junto a la carta, mirando a quien falló. El otro jugador aún puede encontrar ahí un agente. Si fallan los dos, se tapa con las dos fichas."}
      assassin: {lead: "{assassin}.", text: La partida se pierde en el acto.}
      timer: Si uno tarda demasiado, el otro puede cronometrarle un minuto y medio. Pasado ese tiempo, debe decidirse, o pasar si ya ha hecho un intento.
    end:
      heading: Fin de la partida
      win: La partida se gana al tapar a los {total} agentes.
      time: Cada turno gasta una ficha de tiempo. Cuando no queda ninguna, se acaban las pistas. Los dos pueden seguir adivinando, cada uno según el lado de la clave del otro, pero al primer fallo se pierde la partida.
    example:
      words: BARCA, LUNA, CORRIENTE, CUCHARA, PIANO, PUENTE
      story: Dices «Río, tres». Tu pareja toca BARCA y luego CORRIENTE, y tapas las dos. Después prueba con CUCHARA, que en tu lado de la clave no es un agente. Se le pone una ficha de tiempo y se acaba el turno. PUENTE aún puede adivinarse más adelante.
    variants:
      heading: Variantes
      more_time: {lead: Más tiempo., text: "En la primera partida, usa las {tokens} fichas de tiempo."}
      more_players: {lead: Más jugadores., text: "Varias personas comparten cada lado de la mesa y acuerdan sus pistas y sus intentos."}
      zero: {lead: Pista cero., text: "Di cero para alejar a tu pareja de las cartas que tienen que ver con la palabra."}
      unlimited: {lead: Pista ilimitada., text: "Di una palabra sin número."}
grids:
  game: Partida
  agents: Agentes encontrados
  turns: Turnos
  starts: "Empieza: {team}"
  secret: Alto secreto. Que nadie vea esta clave.
  teams:
    teams: Cada equipo elige a su jefe de espías. Solo los jefes ven la clave con el código de esta partida. Empieza el equipo que ella indique, que usa también el cuadrito discontinuo.
    clue: "Por turnos, cada jefe dice una palabra y un número: con cuántas casillas de su equipo encaja. No vale una palabra de esta hoja ni parte de ella."
    guess: El equipo elige casillas de una en una, hasta una más que el número. El jefe dice quién hay en cada una. Se marca con su símbolo y, si es un agente, se anota.
    end: El turno acaba cuando el equipo se planta o elige una casilla ajena. Gana el primero que encuentre a todos sus agentes.
    end_with_assassin: "El turno acaba cuando el equipo se planta o elige una casilla ajena. Gana el primero que encuentre a todos sus agentes. {assassin}: el equipo pierde en el acto."
  duet:
    seats: Se juega en el mismo bando, frente a frente, con el jugador A a este lado. Cada uno toma su clave con el código de esta partida y no la enseña.
    screen: Todos juegan en el mismo bando. Los jugadores A y B toman cada uno su clave con el código de esta partida y no la enseñan.
    clue: "Por turnos, di una palabra y un número: con cuántos agentes de tu clave encaja. No vale una palabra de esta hoja ni parte de ella."
    guess: "Tu pareja elige casillas hasta plantarse o fallar. Solo cuenta tu clave. Marca cada agente y pon su letra en cada fallo: aún puede ser un agente para ti."
    end: Tacha cada turno; los discontinuos son para una partida más fácil. Hay que encontrar a los {agents} agentes antes de agotarlos.
    end_with_assassin: "Tacha cada turno; los discontinuos son para una partida más fácil. Hay que encontrar a los {agents} agentes antes de agotarlos. {assassin}: los dos pierden en el acto."
summary:
  pictures: Se han leído {count} imágenes.
  avoided:
    one: Se ha dejado fuera {count} palabra, como pide --avoid.
    other: Se han dejado fuera {count} palabras, como pide --avoid.
  drawn: Elegidas al azar de una lista de {listed} con la semilla {seed}. Usa --seed {seed} para repetir estas palabras.
  played_again: "Hay muy pocas palabras nuevas, así que se mantienen las de las partidas anteriores: {count}."
  grids:
    pages:
      one: "{count} partida"
      other: "{count} partidas, una por página"
    used:
      one: En las partidas salen {used}, sin repetirse.
      other: En las partidas salen {used}, cada una {count} veces como mucho.
    seed: Semilla {seed}. Usa --seed {seed} para repetir estas partidas.
    backs: El reverso de cada palabra solo aparece en la clave de los jefes. Usa --hint-column para que lo vean todos.
    paper: Se han comprobado todas las páginas. Imprime los dos PDF a una cara en {paper} y da a cada mesa la clave con el código de su hoja.
    screen: Se han comprobado todas las páginas. Proyecta {pages} e imprime {cards} a una cara en {paper}. Cada clave lleva el código de su página.
    projected: "{pages} tiene las mismas partidas, para proyectar."
    shop: Se han comprobado todas las páginas. Cada página de los dos PDF es una pieza a su tamaño final, con sangrado y TrimBox.
  words:
    one: "Se ha leído {count} palabra: {first}."
    other: "Se han leído {count} palabras, de {first} a {last}."
  cards:
    one: Sale {count} carta.
    other: Salen {count} cartas, una por palabra.
  one_sided: Salen {count} cartas, impresas a una cara.
  paired:
    one: Sale {count} carta, con una palabra en cada cara.
    other: Salen {count} cartas, con una palabra en cada cara.
  sets: "Juegos que caben en la caja: {count} de {sets}."
  blanks:
    one: Hay {count} más en blanco.
    other: Hay {count} más en blanco.
wordings:
  gentle:
    role: {bystander: Vecino, assassin: Oso dormido}
  neutral:
    parts: {spymasters: Claves de los capitanes}
    role: {bystander: Paseante, assassin: Aguafiestas}
    legend: {red: Rojo, blue: Azul, green: Verde}
    tile: {red: Amigo, blue: Amigo, green: Amigo, double: Amigo en común}
    cover:
      teams:
        tagline: Una palabra. Mil sentidos. Encuentra a tus amigos.
        blurb: Tus amigos se esconden a la vista de todos, cada uno tras una carta de la mesa. Solo tu capitán sabe tras cuáles, y no puede decirte más que una palabra. Ponte en su lugar y adelántate a tus rivales.
      duet:
        tagline: Dos mentes. Una sola idea.
        blurb: Cada uno sabe dónde se esconden algunos amigos y necesita al otro para dar con el resto. Hay que cruzar pistas de una sola palabra, esquivar el peligro y traerlos a todos a casa antes de que se acabe el tiempo.
    assembly:
      double: Pega por el dorso las dos mitades de cada amigo en común.
    rules:
      table: {spymasters: Capitanes}
      teams:
        aim:
          find: Tras cada carta de la mesa se esconde alguien. Gana el primer equipo que encuentre a todos sus amigos con las pistas de una sola palabra que le da su capitán.
        setup:
          teams: Hacen falta al menos {least} jugadores; para dos o tres, mira las variantes. Se forman los equipos ({teams}) y cada uno elige a su capitán. Los capitanes se sientan juntos, frente a los demás.
          cards: Se barajan las cartas y se colocan {cells}, en {rows} filas de {columns}. Los capitanes roban una clave y la ponen en la peana, donde solo ellos la vean. Cada casilla indica quién está tras la carta que ocupa ese lugar.
          two_teams: Empieza el equipo cuyo color y símbolo aparecen en los bordes de la clave. Ese equipo debe encontrar a {first} amigos, y el otro, a {second}.
          three_teams: "Empieza el equipo cuyo color y símbolo aparecen en los bordes de la clave, y debe encontrar a {first} amigos. Los dos que le siguen buscan a {rivals}, respectivamente. Los turnos siguen este orden: {teams}."
          double: El equipo que empieza toma también la loseta de dos colores, el amigo en común, y la pone con su color hacia arriba.
          doubles: El equipo que empieza se queda con los {doubles} amigos en común, y los pone con su color hacia arriba.
          tiles: Cada capitán toma las losetas de su equipo. Las demás se dejan entre los capitanes.
        clue:
          say: Los equipos se turnan. El capitán dice una palabra y un número. La palabra relaciona algunas cartas de su equipo, y el número indica cuántas.
          agreed: Los nombres propios, las palabras compuestas y las rimas valen si el capitán rival los acepta. Pregúntaselo en voz baja.
          illegal: Si una pista incumple estas reglas, se acaba el turno y el capitán rival tapa a uno de sus propios amigos.
        guess:
          touch: El equipo debe probar suerte al menos una vez. Tras deliberar, toca una carta, y el capitán la tapa con la loseta que indique la clave.
          own: {lead: Un amigo suyo., text: "El equipo puede plantarse o seguir. En total, tiene un intento más que el número de la pista."}
          rival: {lead: Un amigo de los rivales., text: "Se acaba el turno, y ese equipo queda más cerca de ganar."}
        end:
          win: Un equipo gana en cuanto todos sus amigos están tapados, aunque sea en el turno de otro.
        example:
          story: "Turno: «{red}». El capitán dice «Río, tres». Su equipo toca BARCA y luego CORRIENTE. Los dos son amigos suyos. Después prueba con CUCHARA, que no lo es, y se acaba el turno. PUENTE queda para el intento extra de otro turno."
        variants:
          two_players: {lead: Dos jugadores., text: "Forman el equipo que empieza: uno da las pistas y el otro adivina. Antes de cada pista, incluida la primera, el capitán tapa a un amigo del segundo equipo. Ganan si encuentran a sus {first} amigos antes de que queden tapados los {second} del rival, así que disponen de {clues} pistas como mucho."}
          three_players: {lead: Tres jugadores., text: "Un solo capitán da las pistas a los dos bandos, y los otros dos compiten."}
      simple:
        aim:
          find: Algunas cartas son los amigos de tu equipo. ¡Encuéntralos a todos antes que nadie!
        setup:
          teams: Hacen falta {least} jugadores o más. Se hacen equipos ({teams}). Cada equipo elige a su capitán.
          key: Los capitanes se sientan juntos y sacan una clave. Solo ellos pueden verla. Es un mapa de la mesa. Cada cuadro dice el color de una carta.
          tiles: Cada capitán toma las losetas de su equipo. Las demás se quedan entre los capitanes.
        clue:
          say: Los equipos se turnan. El capitán dice una palabra y un número. La palabra tiene que ver con algunas de tus cartas. El número dice cuántas son.
          agreed: "¿Quieres usar un nombre, una rima o dos palabras en una? Pregunta antes al otro capitán."
          illegal: Si te saltas una regla, se acaba tu turno. El otro capitán tapa a uno de sus amigos.
        guess:
          touch: Tu equipo tiene que probar al menos una vez. Toca una carta. El capitán la tapa con la loseta de su color.
          own: {lead: "¿Un amigo tuyo?", text: "¡Muy bien! Para o sigue. Tienes un intento más que el número. Si es 2, tienes 3."}
          rival: {lead: "¿Un amigo de los otros?", text: Se acaba tu turno. ¡Les has ayudado!}
        end:
          win: El primer equipo que tenga tapados a todos sus amigos.
        example:
          story: "Turno: «{red}». El capitán dice «Mascotas, tres». Su equipo elige GATO. ¡Bien! Luego PERRO. ¡Bien! Luego SILLA. No es suya, y se acaba el turno. En otro turno podrán probar con PEZ."
        variants:
          two_players: {lead: Dos., text: "Los dos juegan juntos y empiezan. Uno da pistas y el otro adivina. Antes de cada pista, también de la primera, se tapa un amigo del otro equipo. Hay que encontrar a los propios antes de tapar a todos los otros. Se pueden dar hasta {clues} pistas."}
          three_players: {lead: Tres., text: Un solo capitán da pistas a los dos equipos.}
      duet:
        aim:
          find: Juegan dos o más personas, en un solo equipo. Hay que encontrar a los {total} amigos, con pistas de una sola palabra, antes de que se acabe el tiempo.
        setup:
          agents: Tu lado de la clave muestra {first} amigos que debe encontrar tu pareja. De ellos, {shared} aparecen también en el suyo, así que en total hay {total}. Una carta puede ser una cosa para ti y otra para tu pareja.
        clue:
          say: Empieza cualquiera, y luego se alternan los turnos. Di una palabra y un número. La palabra relaciona algunos de los amigos que ves, y el número indica cuántos.
          done: Cuando estén tapados todos los amigos que ves, avisa. Tu pareja dará las pistas que queden.
        guess:
          own: {lead: Un amigo., text: "Tápalo con una loseta. Tu pareja puede seguir cuanto quiera, o plantarse y apartar una ficha de tiempo."}
          bystander: {lead: "{bystander}.", text: "Se acaba el turno. Pon una ficha de tiempo junto a la carta, mirando a quien falló. El otro jugador aún puede encontrar ahí un amigo. Si fallan los dos, se tapa con las dos fichas."}
        end:
          win: La partida se gana al tapar a los {total} amigos.
        example:
          story: Dices «Río, tres». Tu pareja toca BARCA y luego CORRIENTE, y tapas las dos. Después prueba con CUCHARA, que en tu lado de la clave no es un amigo. Se le pone una ficha de tiempo y se acaba el turno. PUENTE aún puede adivinarse más adelante.
    grids:
      agents: Amigos encontrados
      secret: Que nadie vea esta clave.
      teams:
        teams: Cada equipo elige a su capitán. Solo los capitanes ven la clave con el código de esta partida. Empieza el equipo que ella indique, que usa también el cuadrito discontinuo.
        clue: "Por turnos, cada capitán dice una palabra y un número: con cuántas casillas de su equipo encaja. No vale una palabra de esta hoja ni parte de ella."
        guess: El equipo elige casillas de una en una, hasta una más que el número. El capitán dice quién hay en cada una. Se marca con su símbolo y, si es un amigo, se anota.
        end: El turno acaba cuando el equipo se planta o elige una casilla ajena. Gana el primero que encuentre a todos sus amigos.
        end_with_assassin: "El turno acaba cuando el equipo se planta o elige una casilla ajena. Gana el primero que encuentre a todos sus amigos. {assassin}: el equipo pierde en el acto."
      duet:
        clue: "Por turnos, di una palabra y un número: con cuántos amigos de tu clave encaja. No vale una palabra de esta hoja ni parte de ella."
        guess: "Tu pareja elige casillas hasta plantarse o fallar. Solo cuenta tu clave. Marca cada amigo y pon su letra en cada fallo: aún puede ser un amigo para ti."
        end: Tacha cada turno; los discontinuos son para una partida más fácil. Hay que encontrar a los {agents} amigos antes de agotarlos.
        end_with_assassin: "Tacha cada turno; los discontinuos son para una partida más fácil. Hay que encontrar a los {agents} amigos antes de agotarlos. {assassin}: los dos pierden en el acto."
natural:
  "Se forman los equipos ({teams=Rojo y Azul}) y": Se forman dos equipos, el rojo y el azul, y
  "Se forman los equipos ({teams=Rojo, Azul y Verde}) y": Se forman tres equipos, el rojo, el azul y el verde, y
  "Se hacen equipos ({teams=Rojo y Azul}).": Se hace un equipo rojo y otro azul.
  "Se hacen equipos ({teams=Rojo, Azul y Verde}).": Se hace un equipo rojo, otro azul y otro verde.
  "Los turnos siguen este orden: {teams=Rojo, Azul y Verde}.": El turno pasa del rojo al azul, del azul al verde y del verde al rojo.
  "Turno: «{red=Rojo}».": Es el turno del equipo rojo.
  "Empieza: {team=Rojo}": Empieza el rojo
  "Empieza: {team=Azul}": Empieza el azul
  "Empieza: {team=Verde}": Empieza el verde
  "Se pueden dar hasta {clues=1} pistas": Solo se puede dar una pista
  "{clues=1} pistas como mucho": una sola pista
  "queden tapados los {second=1} del rival": quede tapado el del rival
  "{shared=1} aparecen": uno aparece
  "{bystander=Civil}.": Un civil.
  "¿{bystander=Civil}?": ¿Un civil?
  "{bystander=Vecino}.": Un vecino.
  "¿{bystander=Vecino}?": ¿Un vecino?
  "{bystander=Paseante}.": Un paseante.
  "¿{bystander=Paseante}?": ¿Un paseante?
  "{assassin=Asesino}.": Un asesino.
  "¿{assassin=Asesino}?": ¿Un asesino?
  "{assassin=Oso dormido}.": Un oso dormido.
  "¿{assassin=Oso dormido}?": ¿Un oso dormido?
  "{assassin=Aguafiestas}.": Un aguafiestas.
  "¿{assassin=Aguafiestas}?": ¿Un aguafiestas?
  "{assassin=Asesino}:": Si sale un asesino,
  "{assassin=Oso dormido}:": Si sale un oso,
  "{assassin=Aguafiestas}:": Si sale un aguafiestas,
