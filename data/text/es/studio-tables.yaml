reading_of:
  heading: Ver cómo se ha leído la tabla
  rows: Las primeras filas
  hint: Activa la fila que contiene los encabezados.
  is_headings: La fila {number} contiene los encabezados
  separator: Separador de columnas
  found: "El detectado: {name}"
  find: Detectarlo
  and_by: Y por
cards:
  heading: Cartas
  paste: Pega filas de una hoja de cálculo
  paste_hint: Una fila por carta, bajo los encabezados
  drop: Suelta o elige una hoja de cálculo, con sus imágenes
  examples: "O edita un ejemplo:"
  parts: Componente que se edita
  name: Nombre de este componente
  edited: editada aquí
  choose_newer: Sustituirla por una versión más nueva
  newer: "{name} ha sustituido a la versión anterior, y tus opciones se mantienen."
  edits_replaced: También ha sustituido lo que habías escrito aquí en la tabla.
  pasted_over: Lo que pegaste es ahora la tabla de «{name}».
  added: «{name}» es un componente nuevo del juego.
  add_tab: Añadirla como más cartas
  unused_files: "Estos archivos no se han usado: {names}"
  changes: Descargar solo lo que ha cambiado
  changes_hint: Las cartas nuevas y cambiadas desde la versión anterior, con una hoja de cambios que dice cuáles retirar.
  changes_since: Las cartas nuevas y cambiadas desde la descarga de {name}, con una hoja de cambios que dice cuáles retirar.
  no_changes: No, gracias
  template: Plantilla
  slots: Qué columna va en cada sitio
  more: Tamaño, reversos y colores
  size: Tamaño
  own_size: Ancho × alto, mm
  shape: Forma
  back_words: Texto de los reversos
  back_picture: O una imagen
  add_back_picture: Añadir una imagen para los reversos
  as_typed: Imprimir cada celda tal cual, sin negrita, cursiva ni iconos
  card_each: Una carta nueva por foto
  for_rows: Imágenes que nombra la tabla
  backs: Los reversos de las cartas
grid:
  views: Qué mostrar
  table: Tabla
  sheets: Hojas
  label: Las cartas, una por fila
  row: Fila
  at_row: fila {row}
  heading: Encabezado de la columna {column}
  cell: "{column}, fila {row}"
  not_printed: no se imprime
  unused: Esta fila se omite.
  add: Añadir fila
  copy: Duplicar la fila
  remove: Quitar la fila
  removed: Se ha quitado la fila {row}.
  column: Añadir columna
  remove_column: Quitar la columna
  removed_column: Se ha quitado la columna «{name}».
  icon: Insertar icono
  picture: Elegir una imagen para la fila
  hint: Mayús+Intro abre una línea nueva. Escribe **negrita** o *cursiva*, o suelta una imagen en una fila.
  empty: Esta fila aún no crea ninguna carta.
  show: Mostrar
  no_picture_slot: Esta plantilla no muestra imágenes. Elige una que sí.
extras:
  heading: El resto del juego
  add: Añadir al juego
  more_cards: Más cartas
  new_card: Carta nueva
  tokens: Fichas
  board: Tablero
  rules: Reglas
  rules_hint: "Empieza cada título con # y cada punto de una lista con un guion."
  first_rules: "Di en una frase de qué trata el juego.\n\n# Preparación\n\n- Baraja las cartas.\n- Reparte cinco a cada jugador.\n\n# En tu turno\n\nJuega una carta y roba otra.\n"
  box: Caja
  thickness: Grosor de una carta, mm
  sleeves: Las cartas llevan fundas
of_cards:
  ambiguous-list: ¿Qué pestaña o lista contiene las cartas?
  unknown-list: La pestaña elegida ya no está. ¿Cuál contiene las cartas?
  maybe-header: Esta fila se ha conservado como carta. ¿Contiene los encabezados?
  no-match: Ninguna fila cumple el filtro. Vuelve a elegir.
names:
  game:
    custom: Tus cartas
  about:
    custom: Desde una tabla
  separator:
    comma: Coma
    semicolon: Punto y coma
    tab: Tabulador
    bar: Barra ( | )
    space: Espacio
    dash: Guion ( - )
    colon: Dos puntos
    equals: Signo igual
    none: Ninguno
  template:
    game: Juego
    reference: Consulta
    stats: Cifras
    forbidden: Palabras prohibidas
    quiz: Preguntas
    flash: Estudio
    prompt: Reto
    pairs: Parejas
    token: Ficha
  slot:
    title: Título
    text: Texto
    back: Reverso
    picture: Imagen
    kind: Tipo
    cost: Coste
    value: Valor
    flavour: Cita
    stats: Cifras
    list: Lista
    group: Grupo
    copies: Copias
    colour: Color
  shape:
    rectangle: Rectángulo
    circle: Círculo
    hexagon: Hexágono
  box:
    tuck: Estuche
    lidded: Caja con tapa
    none: Sin caja
