# Lo que dice `cardgen export`, y las ayudas de los objetos en Tabletop Simulator.
summary:
  images:
    one: "{count} imagen"
    other: "{count} imágenes"
png:
  images: Cada imagen es una cara a {dpi} ppp, con {bleed} mm de sangrado por cada lado.
  table: "{table} empareja cada anverso con su reverso e indica tamaños y cantidades."
# La hoja que acompaña a un pedido. Los productos de la imprenta conservan su nombre en inglés.
order:
  heading: "{title}: pedido para {shop}"
  steps:
    decks: Crea en la imprenta un mazo por cada apartado. Si solo vende mazos de ciertas cantidades, elige la inmediatamente superior.
    upload: Sube las imágenes tal cual, sin recortarlas. Ya incluyen el sangrado.
  product:
    one: "{part}: {count} carta en «{product}», de {size} mm."
    other: "{part}: {count} cartas en «{product}», de {size} mm."
  split: "{part}: {count} cartas en «{product}», de {size} mm, repartidas en {decks} mazos, porque en uno caben {most} como máximo."
  fronts:
    one: "Anverso: {count} imagen de {pixels} píxeles, en {folder}"
    other: "Anversos: {count} imágenes de {pixels} píxeles, en {folder}"
  shared_back: "Reverso: el mismo para todas las cartas, {file}"
  own_backs: "Reversos: uno por cada anverso, con su mismo número, en {folder}"
  deck: "Mazo {number}: {count} cartas, de {first} a {last}"
  copies:
    one: "Copias: {copies} de {file}"
    other: "Copias: {copies} de cada uno de los {count} anversos que llevan {mark} en el nombre"
  flip:
    assumed: >-
      Se da por hecho que las cartas de la imprenta se voltean de lado, como la página de un libro. Si la imprenta
      indica que se voltean de arriba abajo, gira cada reverso media vuelta.
    turned: >-
      Las cartas apaisadas salen tumbadas en las imágenes: la parte de arriba queda a la derecha en el anverso y a la
      izquierda en el reverso. Es a propósito, para que las dos coincidan en el mismo borde de la carta.
  seed: La semilla es {seed}. Guarda {file}, que vuelve a imprimir las mismas piezas.
  home: "Para imprimir en casa: {parts}."
  run: Este comando crea esas piezas a la medida de las cartas del pedido. Ejecútalo en la carpeta desde la que exportaste y añade --paper letter si usas papel carta.
  untried: Las medidas que cardgen tiene de esta imprenta son de segunda mano y nunca se han probado con un pedido real. Revisa la vista previa de la imprenta antes de pagar.
  checked: Se han comprobado todas las cartas. {sheet} explica cómo pedirlas y qué imprimir en casa.
  included: Esas piezas no encajan en los mazos de la imprenta, así que están listas para imprimir en {file}.
cricut:
  upload: En Design Space, carga cada imagen como imagen de Imprimir y luego cortar, con el fondo transparente, y elige {paper} como tamaño de página.
  size: Escribe el ancho que figura al final del nombre de la imagen, en pulgadas o en centímetros, sin desbloquear las proporciones. Imprime desde Design Space, con el sangrado activado.
  copies: Una hoja con -x3 en el nombre se hace tres veces, y así con las demás.
  backs: Design Space coloca cada impresión a su manera, así que el reverso no coincidiría con el anverso. Imprime y corta también las hojas «back», en papel fino o adhesivo, y pega cada carta a la que ocupa el mismo lugar en su hoja «front». Los reversos que solo adornan se pueden omitir.
  folds: "La máquina no marca los pliegues: dobla por las líneas impresas."
  untried: Esto nunca se ha probado en una máquina. Corta primero una hoja de papel normal y mide una carta.
tts:
  set: Juego {number}
  load: Copia {file} en la carpeta «Saves/Saved Objects» de Tabletop Simulator y ábrelo desde Objects > Saved Objects.
  local: >-
    No muevas las imágenes. Solo se ven en este equipo. Para jugar en línea, pon el juego en la mesa, elige
    Modding > Cloud Manager > Upload All y guarda la partida; o alójalas por tu cuenta y exporta de nuevo con --base-url.
  upload: Sube las imágenes a {url} sin cambiarles el nombre.
hint:
  read: Mantén pulsada Alt para leer. Dale la vuelta para ver la otra cara.
  shuffle: Baraja antes de jugar.
  pairs: Baraja, saca un par de cartas y reparte una a la mano de cada jugador.
