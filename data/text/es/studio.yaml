# El texto de la página del estudio. cardgen rellena los {huecos}.
tagline: Pega tus palabras, mira las cartas y descarga el juego.
skip: Saltar al formulario
form: Tu juego
close: Cerrar
undo: Deshacer
remove: Quitar {name}
drop: Suelta tus archivos
reading: Leyendo el archivo {number} de {count}…
private: Nada sale de este equipo. Lo que escribes se guarda en este navegador.
nav: {make: Crear un juego, check: Revisar un archivo, language: Idioma de esta página}
game: {heading: Juego, title: Título, language: Impreso en}
words:
  heading: Palabras
  label: Pega tus propias palabras
  example: "faro\nel coche de la abuela\ntortilla\n…una en cada línea, o con comas"
  box: el cuadro de texto
  built_in: El juego lleva sus {count} palabras hasta que añadas las tuyas.
  only_photos: El juego solo lleva cartas de imágenes hasta que añadas palabras.
  count: {one: "{count} palabra en total.", other: "{count} palabras en total."}
  drop: Suelta o elige una lista, una tabla o fotos
  bundled: Añade una lista incluida
  choose_again: Volver a elegir
  remove_photos: Quitar todas las fotos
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
  seed: Semilla
  deal: Repartir de nuevo
  plain: Repartir al azar, sin equilibrar las claves
  spelled:
    one: Este mazo trae escrita su clave, así que se imprime justo esa.
    other: Este mazo trae escritas sus {count} claves, así que se imprimen justo esas.
nations:
  heading: Naciones
  hint: Marca las que juegan. Dale a cada una un color, un nombre, un emblema y, si quieres, una foto.
  playing: "{nation}: en el juego"
  colour: "{nation}: color"
  name: "{nation}: nombre"
  emblem: "{nation}: emblema"
  picture: "{nation}: añadir una foto"
  remove_picture: "{nation}: quitar la foto"
prices: {heading: Precios, prices: Para comprar, confiscation: Para confiscar}
printing:
  heading: Impresión
  paper: Papel
  ink: Tinta
  sides: Caras
  more: Más opciones
  margin: Margen, mm
  bleed: Sangrado, mm
  back_offset: Mover reversos X,Y, mm
  tag: Etiqueta de idioma
  case: Letras
  usual_size: Tamaño habitual
deck:
  open: Abrir un mazo o un zip
  again: Empezar de nuevo
  opened: Se ha abierto {name}.
  cleared: El formulario ha vuelto al juego estándar.
  kept: También en este mazo, y se conserva tal cual
  removed: Se ha quitado {name} del mazo.
preview:
  parts: Componente que se muestra
  ready: Listo para imprimir · {sheets}
  faults: {one: "{count} cosa por corregir", other: "{count} cosas por corregir"}
  sheets: {one: "{count} hoja", other: "{count} hojas"}
  pieces: {one: "{count} pieza", other: "{count} piezas"}
  sheet: Hoja {sheet} de {sheets}
  previous: Hoja anterior
  next: Hoja siguiente
  front: Anverso
  back: Reverso
  enlarge: Ampliar
  enlarged: La hoja, ampliada
download:
  complete: Descargar el juego
  zip: o todo en un zip, para editarlo después
  part: Descargar solo este componente
  making: Creando y revisando cada página…
  done: Se ha descargado {name}. Todas las páginas han pasado la revisión.
zip:
  print: Imprime {file} para tener el juego entero. Los demás PDF de su carpeta traen un componente cada uno.
  again: "Para volver a crear los mismos PDF con cardgen {version}, ejecuta esto en esta carpeta:"
  reopen: Para cambiar el juego, ejecuta «cardgen studio» y suelta el zip en la página.
check:
  heading: Revisar un archivo
  about: Averigua si un PDF hecho con cardgen está listo para imprimir, o si unas claves son válidas y justas.
  drop: Suelta o elige un PDF, un archivo de claves o un mazo
  checking: Revisando {name}…
  done: "Correctos: {passed} de {count}."
  passed: Correcto
  failed: Con errores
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
# Sustituyen a los mensajes de la línea de órdenes con el mismo código, o con ese código en un campo.
problems:
  ambiguous-column: ¿En qué columna están las palabras?
  unknown-column: No hay ninguna columna '{typed}'. ¿En cuál están las palabras?
  ambiguous-list: ¿En qué lista están las palabras?
  unknown-list: No hay ninguna lista '{typed}'. ¿En cuál están las palabras?
  other-column: Se ha dejado fuera la columna {column} ({text}).
  other-list: Se ha dejado fuera la lista '{text}'.
  maybe-header: "'{word}' se ha conservado como palabra."
  encoding: El archivo no está en UTF-8, así que se ha leído como {encoding}. Si ves letras raras, guárdalo en UTF-8.
  missing-file-in-pictures: Este mazo lleva fotos, pero no venían con él. Suéltalas aquí.
  missing-glyph: Ninguna fuente tiene el carácter {character} de '{word}'. Quítalo, o suelta en esta página una fuente que lo tenga.
choices:
  all: Todas
  other-column: Usar esa
  other-list: Usar esa
  maybe-header: Omitirla como encabezado
names:
  game: {codenames: Código Secreto, spy-alley: Spy Alley}
  about: {codenames: Palabras y pistas, spy-alley: Faroles en un tablero}
  language: {en: English, es: Español}
  list: {en: Inglés, en-kids: Inglés infantil, es: Español, es-kids: Español infantil}
  layout: {classic: Clásica, pictures: Imágenes, easy: "Fácil, sin asesino", three-teams: Tres equipos, duet: "Dúo, para dos"}
  paper: {a4: A4, letter: Carta, legal: Oficio (Legal), a3: A3, tabloid: Tabloide, card: Para imprenta}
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
