# El texto de la página del estudio. cardgen rellena los {huecos}.
tagline: Pega tus palabras, mira las cartas y descarga el juego.
skip: Saltar al formulario
form: Tu juego
close: Cerrar
undo: Deshacer
redo: Rehacer
done: Listo
use: Usar {value}
waiting: Calculando…
remove: Quitar {name}
removed: Se ha quitado {name}.
drop: Suelta tus archivos
reading: Leyendo el archivo {number} de {count}…
private: Nada sale de este equipo. Lo que escribes se guarda en este navegador.
nav: {make: Crear un juego, check: Revisar un archivo, language: Idioma de esta página}
games:
  heading: Mis juegos
  none: Aún no hay ninguno. Un juego se guarda aquí en cuanto lo cambias.
  new: Juego nuevo
  open: Abrir
  open_one: Abrir {name}
  name: Nombre para {name}
  delete: Eliminar {name}
  deleted: Se ha eliminado {name}.
  elsewhere: Abierto en otra pestaña
  out_of_reach: Otra pestaña tiene abierto ese juego o lo ha borrado. No se ha cambiado nada.
  open_copy: Abrir una copia
  copy_of: "{name} (copia)"
  earlier: Versiones anteriores
  bin: Juegos eliminados
  bin_hint: Un juego eliminado se guarda aquí {days} días.
  restore: Recuperar
  erase: Borrar para siempre
  erase_sure: ¿Borrar {name} para siempre? No se puede deshacer.
  changed_unseen: Eso ha ido a {name}, el juego que estaba en pantalla cuando empezaste.
game: {heading: Juego, goal: Qué quieres crear, title: Título, language: Impreso en}
words:
  heading: Palabras
  label: Pega tus propias palabras
  example: "faro\nel coche de la abuela\ntortilla\n…una en cada línea, o con comas"
  box: el cuadro de texto
  built_in: El juego lleva sus {count} palabras hasta que añadas las tuyas.
  only_photos: El juego solo lleva cartas de imágenes hasta que añadas palabras.
  count: {one: "{count} palabra en total.", other: "{count} palabras en total."}
  drop: Suelta o elige una lista, una tabla o fotos
  struck: {one: "Hay {count} tachada.", other: "Hay {count} tachadas."}
  read: Ver las palabras leídas
  strike: Pulsa una palabra para tacharla, y otra vez para recuperarla.
  first: "Solo se muestran las {count} primeras."
  bundled: Añadir una lista o un paquete incluidos
  for_children: "{language}, infantil"
  other_language: Otro idioma…
  photos: {one: "{count} foto. Púlsala para mover su recorte.", other: "{count} fotos. Pulsa una para mover su recorte."}
  removed_photos: Se han quitado todas las fotos.
  choose_again: Volver a elegir
  remove_photos: Quitar todas las fotos
columns:
  column: Palabras
  back_column: En el reverso
  hint_column: Ayuda bajo la palabra
  none: Nada
  where: Usar solo algunas filas, según
  every_row: Usar todas las filas
look:
  heading: Aspecto
  theme: Tema
  present: Convertirlo en un regalo
  subtitle: Subtítulo
  dedication: Dedicatoria
  cover: Foto de portada
  logo: Logotipo
  add_cover: Añadir una foto de portada
  add_logo: Añadir un logotipo
  teams: Nombres, colores y fotos de los equipos
  items: Nombres y emblemas de objetos y casillas
  playing: "{name}: en el juego"
  colour: "{name}: color"
  name: "{name}: nombre"
  emblem: "{name}: emblema"
  photo: "{name}: añadir una foto"
  photos: "{name}: añadir fotos"
  spare_tiles: Losetas sin foto
  guests: "{name}: personas sin foto"
  guests_hint: Personas sin foto, un nombre por línea
  from_files: Imprimir el nombre del archivo bajo cada foto
  accent: Color de acento
  usual_accent: Usar el del tema
photo:
  open: Ver {name}
  drag: Arrastra el marco sobre lo que debe imprimirse.
  across: De izquierda a derecha
  down: De arriba abajo
  whole: Imprimir la foto entera
  remove: Quitar esta foto
  whose: ¿De quién es la foto {name}?
  nobody: No usarla
  skipped: {one: "Se ha omitido {count} archivo que no es una foto: {names}", other: "Se han omitido {count} archivos que no son fotos: {names}"}
  cards: Cartas de imágenes
  what_for: ¿Para qué son estas fotos?
  what_for_one: ¿Para qué es {name}?
  none: No usarlas
  dropped_on: Para {name}, el juego que estaba en pantalla cuando soltaste los archivos.
  name: Nombre bajo la foto
dropped:
  photos: {one: "{place}: se ha añadido {count} foto.", other: "{place}: se han añadido {count} fotos."}
  left_out: {one: "No se ha usado {count} foto.", other: "No se han usado {count} fotos."}
  layout: La disposición es ahora «{layout}», con {columns} × {rows} cartas cuadradas, y las claves se adaptan a ella.
  goal: Eso no se vería solo con las claves, así que ahora está elegido «{goal}».
  font: El juego usa ahora la fuente {name}.
  replaced: "{name} ha sustituido al archivo anterior con ese nombre."
  awaited: "El juego ya tiene lo que le faltaba: {names}."
  new_game: El juego que estaba abierto no puede usar {names}, así que este es un juego nuevo de {game}.
controls:
  button: «{button}» en el estudio
  field: "«{field}: {value}»"
  trial: Prueba antes una hoja a doble cara en papel normal. Si el reverso no coincide con el anverso, abre «{fold}» en el estudio.
  flip: Mira esta cara al trasluz, con la hoja derecha. El triángulo negro del anverso se ve junto a lo que debes elegir en «{field}» en el estudio.
  save: Escribe X,Y en «{field}» en el estudio e imprime otra hoja. Las dos escalas deben coincidir entonces en el número recuadrado.
calibration:
  heading: Alinear anversos y reversos
  hint: Si los reversos no coinciden con los anversos, imprime esta hoja y mírala al trasluz. Te dará dos números para escribir aquí.
  sheet: Hoja de calibración
emblems:
  heading: Elige un emblema
  search: Buscar
  example: gato, cohete, música…
  none: Nada se llama así. Prueba con otra palabra.
  own: Usar una imagen mía
keys:
  heading: Claves
  layout: Disposición
  custom: A mi manera…
  rows: Filas
  columns: Columnas
  agents: Agentes
  bystanders: Civiles
  assassins: Asesinos
  count: Claves
  games: Partidas
  seed: Semilla
  deal: Repartir de nuevo
  plain: Repartir al azar, sin equilibrar las claves
  spelled:
    one: Este mazo trae escrita su clave, así que se imprime justo esa.
    other: Este mazo trae escritas sus {count} claves, así que se imprimen justo esas.
class:
  heading: Para una clase o un club
  sets: Juegos, uno por mesa
  blanks: Cartas en blanco
  avoid: Evitar claves o palabras que ya tengo
  avoid_hint: Elige una descarga anterior (PDF o zip), un archivo de claves o una lista. Las claves nuevas se alejan de las suyas, y sus palabras se dejan fuera.
nations:
  heading: Naciones
  hint: Marca las que juegan. Dale a cada una un color, un emblema, un nombre y, si quieres, una foto.
  add: Añadir una nación
  numbered: Nación {number}
  fair: Mover contraseñas y embajadas para igualar las opciones de las naciones
prices: {heading: Precios, prices: Para comprar, confiscation: Para confiscar, currency: Moneda, written: Se escribe}
simulation:
  heading: Ver cómo resultan las partidas
  median: {one: La mitad de las partidas dura 1 ronda., other: "La mitad de las partidas dura hasta {count} rondas."}
  p90: {one: Nueve de cada diez duran 1 ronda., other: "Nueve de cada diez duran hasta {count} rondas."}
  unfinished: {one: 1 partida quedó sin ganador., other: "{count} partidas quedaron sin ganador."}
  wins: Victorias por nación
  method: "Son partidas de jugadores simulados, no de personas. Partidas: {games}. Jugadores: {players}. La línea marca el reparto parejo, y ± es el margen de error del 95 %."
parts:
  heading: Elegir los componentes
  part: Componente
  sheets: Hojas
  cuts: Cortes
  whole: En total
  essential: Solo lo necesario para jugar
  every: Todos
  hint: La tinta es una estimación, en páginas de texto corriente. Los componentes pequeños comparten hoja, así que el total puede ser menor que la suma.
  try_ink: Usa poca tinta.
  try_parts: Imprime solo lo necesario para jugar.
  try_margin: Usa un margen de {value} mm.
  try_sides: Da la vuelta a las hojas a mano.
  try_bleed: Imprime sin sangrado.
  saves: Así ahorras {saved}.
  saved_sheets: {one: "{count} hoja", other: "{count} hojas"}
  saved_cuts: {one: "{count} corte", other: "{count} cortes"}
  saved_ink: {one: "la tinta de {count} página de texto", other: "la tinta de {count} páginas de texto"}
printing:
  heading: Impresión
  paper: Papel
  ink: Tinta
  sides: Caras
  projected: Mostrar las cuadrículas en una pantalla e imprimir solo las claves de los jefes
  cutting: Cartulina precortada, máquinas de corte e imprentas
  precut_hint: Para usar cartulina precortada, como la de tarjetas de visita, elígela como papel.
  cutter: Máquina de corte
  marks: Marcas de corte
  order: Archivos para {shop}
  more: Más opciones
  margin: Margen, mm
  bleed: Sangrado, mm
  back_offset: Mover reversos X,Y, mm
  tag: Etiqueta de idioma
  case: Letras
  usual_size: Tamaño habitual
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Una pantalla}
advice:
  grids_paper: "Imprime los dos PDF a una cara y al 100 %. Papel: {paper}. Recorta las claves de los jefes, y que los jugadores no las vean."
  grids_screen: "Muestra grids.pdf a pantalla completa. Imprime solo las claves de los jefes, a una cara y al 100 %. Papel: {paper}."
  grids_codes: Cada cuadrícula lleva el mismo código que su clave.
  order: Descomprime el zip y lee {file}. Explica qué elegir en la imprenta.
  cricut: Descomprime el zip y lee {file}. Explica qué hacer en Design Space.
  home: Imprime {file} por tu cuenta. Trae el resto del juego, a la medida de las cartas, y su primera página explica cómo.
deck:
  open: Abrir un mazo o un zip
  open_folder: Abrir una carpeta
  opened: Se ha abierto {name}.
  paper: "Papel: {made}, como se creó."
  other_paper: "Papel: {here}, como elegiste aquí. Se creó para: {made}."
  kept: También en este mazo, y se conserva tal cual
preview:
  parts: Componente que se muestra
  ready: Listo para imprimir · {sheets}
  faults: {one: "{count} cosa por corregir", other: "{count} cosas por corregir"}
  doubts: {one: "{count} cosa por revisar", other: "{count} cosas por revisar"}
  sheets: {one: "{count} hoja", other: "{count} hojas"}
  pages: {one: "{count} página", other: "{count} páginas"}
  pieces: {one: "{count} pieza", other: "{count} piezas"}
  sheet: Hoja {number} de {total}
  page: Página {number} de {total}
  previous: Hoja anterior
  next: Hoja siguiente
  front: Anverso
  back: Reverso
  joined: Montado
  part_alone: "Para imprimir solo este componente:"
  enlarge: Ampliar
  enlarged: La hoja, ampliada
download:
  zip: o todo en un zip, para editarlo después
  part: Descargar solo este componente
  making: Creando y revisando cada página…
  done: Se ha descargado {name}. Todas las páginas han pasado la revisión.
  ordered: Se ha descargado {name}.
zip:
  print: Imprime {file} para tener el juego entero. Los demás PDF de su carpeta traen un componente cada uno.
  print_all: Imprime los PDF de la carpeta {folder}.
  again: "Para volver a crear los mismos PDF con cardgen {version}, ejecuta esto en esta carpeta:"
  reopen: Para cambiar el juego, suelta el zip en la página del estudio.
  print_both: "El juego entero está en dos archivos: imprime {precut} en la cartulina precortada y {file} en hojas normales. Los demás PDF de su carpeta traen un componente cada uno."
check:
  heading: Revisar un archivo
  about: Averigua si un PDF hecho con cardgen está listo para imprimir, o si unas claves son válidas y justas.
  drop: Suelta o elige un PDF, un archivo de claves, un mazo o un zip
  checking: Revisando {name}…
  done: "Correctos: {passed} de {count}."
  passed: Correcto
  failed: Con errores
  unchecked: Sin revisar
  heat: Cómo se reparten los papeles
  heat_hint:
    one: Cuántas veces tiene cada casilla cada papel, en esta única clave.
    other: Cuántas veces tiene cada casilla cada papel, en {count} claves. Cuanto más parejo el color, más justo el reparto.
severity: {error: Error, warning: Aviso, note: Nota}
place: {line: "línea {line}", page: "página {page}", show: "Ver la línea {line}"}
failures:
  unreachable: El estudio se ha detenido. Vuelve a ejecutar «cardgen studio» y recarga; lo que escribiste se conserva.
  unexpected: El estudio no ha podido hacerlo. Quizá su terminal diga por qué.
  lost: Este navegador ya no tiene el archivo. Quítalo y vuelve a añadirlo.
  too_large: El archivo supera el límite de {size} MB.
  unreadable: No se puede leer el archivo. Vuelve a elegirlo.
  unsaved: Este navegador no deja guardar tu trabajo, así que se perdería al recargar. Descarga el zip para conservarlo.
problems:
  ambiguous-column: ¿En qué columna están las palabras?
  unknown-column: No hay ninguna columna «{typed}». ¿En cuál están las palabras?
  unknown-side-column: No hay ninguna columna «{typed}». Vuelve a elegir.
  ambiguous-list: ¿En qué lista están las palabras?
  unknown-list: No hay ninguna lista «{typed}». ¿En cuál están las palabras?
  other-column: Se ha dejado fuera la columna {column} ({text}).
  other-list: Se ha dejado fuera la lista «{text}».
  maybe-header: "«{word}» se ha conservado como palabra."
  two-languages: Las columnas {first} y {second} se han leído como palabras distintas. ¿Es una la traducción de la otra?
  maybe-definitions: Las líneas como «{word}» se han conservado enteras. ¿Es la segunda parte una traducción o un significado?
  all-columns: Los espacios anchos se han tomado por columnas, y se han leído todas.
  one-column: Esta lista solo tiene una columna. Vuelve a elegir.
  all-skipped: No hay palabras debajo de las filas omitidas. Vuelve a elegir.
  no-match: Ninguna fila con palabra cumple el filtro. Vuelve a elegir.
  where-blank: "Se han dejado fuera las filas sin nada en la columna {column}: {count} ({text})."
  maybe-bullet: Los signos que preceden a palabras como «{word}» se han tomado por viñetas.
  encoding: El archivo no está en UTF-8, así que se ha leído como {encoding}. Si ves letras raras, guárdalo en UTF-8.
  not-text: Este archivo no se puede leer como lista de palabras. Guárdalo como hoja de cálculo o como texto en UTF-8.
  too-few-words:
    one: Hay {count} palabra y la cuadrícula necesita {cells}. Añade {more} más, o elige una disposición más pequeña.
    other: Hay {count} palabras y la cuadrícula necesita {cells}. Añade {more} más, o elige una disposición más pequeña.
  too-few-pictures:
    one: Hay {count} foto y la cuadrícula necesita {cells}. Añade {more} más, o elige una disposición más pequeña.
    other: Hay {count} fotos y la cuadrícula necesita {cells}. Añade {more} más, o elige una disposición más pequeña.
  avoided-too-many: Sin las palabras que se evitan solo quedan {count} de {listed}, y la cuadrícula necesita {cells}. Añade más palabras.
  nothing-to-avoid: Este archivo no tiene claves ni palabras que cuenten aquí, así que no cambia nada.
  no-blanks: No hay cartas de palabras, así que no se añade ninguna en blanco.
  no-pictures: No hay fotos, así que las cartas cuadradas llevan palabras.
  bundled-words: Este archivo de claves no trae palabras, así que el juego lleva las incluidas hasta que añadas las tuyas.
  fair: Estas claves tienen un reparto justo.
  not-fair: Estas claves no llegan a un reparto justo, pero se pueden jugar. Las equilibradas son tan justas como permite la disposición.
  keys-are-fixed: Este mazo trae escritas sus claves, así que se imprimen justo esas.
  cropped: El recorte pierde el {percent} % de esta foto. Púlsala para mover el recorte o imprimirla entera.
  cropped-as-asked: El recorte que elegiste pierde el {percent} % de esta foto.
  subfolder: Esta subcarpeta se ha dejado fuera. Para usar sus fotos, suéltala en esta página.
  picture-count: Aquí hay {count} fotos, y debe haber de 1 a {limit}.
  missing-glyph: Ninguna fuente tiene el carácter {character} de «{word}». Quítalo, o suelta en esta página una fuente que lo tenga.
  small-on-card: "«{word}» se lee mal en la clave de los jefes. Acórtala."
  page-too-large: Una página superaría el límite de {limit} mm. Elige un tamaño menor u otro papel.
  size-of-stock: Las tarjetas de {stock} miden {size} mm. Elige el tamaño habitual, o papel normal.
  cutter-needs-paper: Una máquina de corte necesita hojas de papel normal. Elige A4 o Carta, o ninguna máquina.
  cannot-fold: Solo se puede doblar y pegar el papel normal que se corta a mano. Elige otra forma de imprimir las caras.
  stock-in-margin: Las tarjetas de {stock} entran en el margen. Reduce el margen, o mueve menos los reversos.
  nothing-to-order: Ninguno de los componentes elegidos es una baraja que imprima {shop}.
  near-the-cut: "{part}: el texto queda más cerca del corte de lo que pide la imprenta. Prueba otro tamaño."
  number: Escribe un número entero de {least} a {most}.
  too-long: Tiene más de {limit} caracteres. Acórtalo.
  value: "«{typed}» no sirve aquí. Escríbelo como {example}."
  empty: Esto no puede quedar vacío.
  item-count: Tiene {count} elementos, y necesita de {least} a {most}.
  missing-file: "«{typed}» no venía con este mazo. Suéltalo en esta página."
  emblem: No hay ningún emblema «{typed}». Elige otro.
  unused-role: Esta disposición no tiene este equipo, así que su nombre, su color y sus fotos no se imprimen.
  layout-teams: Indica dos o tres números de agentes, uno por equipo.
  layout-order: El equipo que empieza debe tener más agentes. Pon primero el número mayor.
  nation-count: Marca de 2 a {limit} naciones.
  same-colour: "{one} y {other} tienen el mismo color, y los jugadores podrían confundirse. Cambia uno."
  same-emblem: "{one} y {other} tienen el mismo emblema, y los jugadores podrían confundirse. Cambia uno."
  same-name: "{one} y {other} tienen el mismo nombre, y los jugadores podrían confundirse. Cambia uno."
  pawn-colour: Un peón tiene este color, y eso daría pistas de quién es quién. Elige otro.
  not-on-board: "{nation}: en el tablero falta su contraseña o su embajada. Desmárcala, o añade una nación con el botón."
  too-few-nations: Hay muy pocas naciones en el juego. Marca más.
  too-many-nations: Hay demasiadas naciones en el juego. Desmarca algunas.
  beyond-the-bank: La banca entera tiene {total}, así que nadie puede pagar {amount}. Bájalo.
  unpayable: Con billetes de {notes} no se puede pagar {amount}. Cambia la cantidad.
  endless-games: Cerca del {share} % de las partidas no acabaría nunca. Abarata los objetos.
  long-games: "Las partidas se harán pesadas: pueden durar hasta {count} veces lo normal. Abarata los objetos."
  favoured: "{nation} tiene ventaja: en una prueba con jugadores simulados ganó el {share} % de las partidas, cuando lo parejo es el {even} %."
  cricut-paper: Una Cricut necesita A4 o Carta. Elige uno de los dos como papel.
  cricut-parts: Entre los componentes elegidos no hay cartas que una Cricut pueda cortar.
  few-pictures: Las losetas sin foto muestran a desconocidos dibujados ({count} en total). Puedes elegir monogramas o repetir las fotos.
  arrange: El tablero está pensado para las naciones habituales. Con estas, algunas podrían ganar más a menudo; marca la casilla para igualarlas.
  copies: «{typed}» no es un número de copias. Escribe uno de 0 a {limit}, o elige otra columna para las copias.
  board-shape: La imagen tiene otra forma que el tablero y deja bordes en blanco. Usa el tamaño {size}.
  too-many-cards: Salen más de {limit} cartas. Usa menos copias o conserva solo algunas filas.
  too-many-rows: La tabla tiene más de {limit} filas. Divídela en dos.
  no-cards: Ninguna fila crea una carta. Dale a una fila texto y al menos una copia, o elige otras columnas.
  no-such-heading: La plantilla necesita una columna con el encabezado «{typed}». Añádela.
  empty-rules: Las reglas están vacías. Escríbelas o quítalas.
  picture-address: «{typed}» no se descarga, así que su marco queda vacío. Guarda la imagen y suéltala en esta página.
  empty-frame: Falta la imagen «{typed}», así que su marco queda vacío. Suéltala en esta página.
  several-tuck-boxes: Las cartas ocupan varios estuches. Para guardarlas todas juntas, elige una caja con tapa.
  board-outside: El tablero no cabe en un estuche. Para guardarlo, elige una caja con tapa.
  long-back: «{typed}» no cabe en los reversos. Pon un texto más corto o elige un tamaño mayor.
  no-room-for-row: La fila {row} no cabe en una carta de {size} mm. Elige un tamaño mayor u otra plantilla.
  unsplit: Las líneas no se han dividido en columnas. ¿Las separa «{separator}»?
  long-definition: «{word}» supera el límite de {limit} caracteres. ¿Es su segunda parte una definición?
  other-ink: Las cartas anteriores se imprimieron con otra opción de tinta, así que los dorsos de estas se distinguirán.
choices:
  all: Todas
  use: Usar esa
  skip: Omitirla como encabezado
  backs: Poner la segunda en el reverso
  first: Imprimir solo la primera parte
names:
  game: {codenames: Código Secreto, spy-alley: Spy Alley}
  about: {codenames: Palabras y pistas, spy-alley: Faroles en un tablero}
  goal: {game: Un juego entero, grids: Cuadrículas listas, keys: Solo claves}
  about_goal:
    game: Cartas, claves, losetas, reglas y caja, para imprimir y recortar.
    grids: Una página por partida, para imprimir o proyectar, sin nada que colocar.
    keys: Claves nuevas para un juego que ya tienes.
  download: {game: Descargar el juego, grids: Descargar las cuadrículas, keys: Descargar las claves}
  theme: {poster: Cartel, dossier: Expediente, letterpress: Imprenta, playground: Recreo}
  pack: {animals: Animales, food: Comida, places: Lugares, school: Colegio, science: Ciencia, sport: Deporte, winter-holidays: Fiestas de invierno}
  cutter: {none: Ninguna, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Otra, con SVG"}
  marks: {lines: Líneas, corners: Marcas cortas, none: Ninguna}
  layout: {classic: Clásica, pictures: Imágenes, easy: "Fácil, sin asesino", three-teams: Tres equipos, duet: "Dúo, para dos"}
  paper: {a4: A4, letter: Carta, legal: Legal, a3: A3, tabloid: Tabloide, card: Para imprenta}
  ink: {colour: A todo color, low: Poca tinta, mono: Blanco y negro}
  case: {upper: Mayúsculas, typed: Tal como se escriben}
  sides:
    long: Dos caras, girando por el borde largo
    short: Dos caras, girando por el borde corto
    manual: Dos caras, dando la vuelta a mano
    fold: Una cara, doblada y pegada
    single: Una cara, sin reversos
  item: {password: Contraseña, disguise: Disfraz, code_book: Libro de códigos, key: Clave, wild: Comodín}
  role: {red: Agentes rojos, blue: Agentes azules, green: Agentes verdes, bystander: Civiles, assassin: Asesinos}
  spare_tiles:
    drawings: Dibujos
    monograms: Monogramas
    repeats: Repetir las fotos
