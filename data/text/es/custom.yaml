title: Mi juego
parts:
  cards: Cartas
  box: Estuche
  slip: Hoja de cambios
box:
  homemade: Hecho con cardgen.
own_rules:
  pieces: Componentes
  icons: Los iconos
card:
  page: "{number} de {pages}"
assembly:
  cards: "Recorta las cartas por las marcas y ordénalas según su reverso."
  board: "Si el tablero ocupa varias hojas, únelas como se indica al pie y deja secar el pegamento. Dóblalo por donde señalan las rayitas de los bordes."
  rules: "Dobla las reglas para que quepan en la caja."
  tuck: "Recorta el estuche y marca los pliegues de rayita a rayita. Pega la pestaña larga por dentro del lateral opuesto, dobla las aletas inferiores y pega la solapa lisa del fondo sobre la marcada. La tapa solo se encaja."
  box: "Si la tapa y la base ocupan varias hojas, únelas también. Recórtalas, marca los pliegues de rayita a rayita, dobla los laterales y pega las pestañas por dentro."
  slip: Retira del juego lo que indica la hoja de cambios y añade las piezas nuevas.
  shapes: Recorta cada círculo y cada hexágono con tijeras. Para fichas gruesas, pega antes la hoja sobre cartón.
summary:
  cards:
    one: "{part}: {count} carta, con la plantilla {template}."
    other: "{part}: {count} cartas, con la plantilla {template}."
  tokens:
    one: "{part}: {count} ficha, con la plantilla {template}."
    other: "{part}: {count} fichas, con la plantilla {template}."
  tiles:
    one: "{part}: {count} loseta, con la plantilla {template}."
    other: "{part}: {count} losetas, con la plantilla {template}."
  slots: "Campos: {slots}."
  left_out: "Sin usar: {columns}."
  flags:
    template: "Elige otra con --template."
    slots: "Cambia uno con --field CAMPO=COLUMNA."
    left_out: "Para imprimir una columna, asígnale un campo con --field."
patch:
  version: Cambios de la versión {version}
  take_out: Retirar
  put_in: Añadir
  blank: Carta en blanco
  marks: Las cartas nuevas llevan {mark} en el anverso. Las de la primera impresión no llevan marca.
  same: Nada ha cambiado desde la versión {version}, así que no hay nada que imprimir.
  summary: "Versión {version}: {added} para añadir y {removed} para retirar. La hoja de cambios las enumera."
  checked: Se han comprobado todas las páginas. Imprime {file} para tener todos los cambios.
starter:
  icons: luego escribe {sample} en cualquier texto
  template: "`cardgen list` muestra las demás"
  rows: "o una hoja de cálculo, como table: cartas.xlsx"
  fields: la columna de cada campo, o none
  left_out: "Sin usar: {columns}"
  tokens: "fichas: rectangle, circle o hexagon"
  rules: un archivo Markdown, maquetado como folleto
  box: o lidded, o none
  storm: Tormenta
  storm_text: Todos descartan una carta.
  harvest: Cosecha
  harvest_text: Roba **dos** cartas.
