title: Mi juego
parts:
  cards: Cartas
card:
  page: "{number} de {pages}"
assembly:
  cards: "Recorta las cartas por las marcas y ordénalas según su reverso."
summary:
  template:
    one: "{part}: {count} carta, con la plantilla {template}. Elige otra con --template."
    other: "{part}: {count} cartas, con la plantilla {template}. Elige otra con --template."
  slots: "Campos: {slots}. Cambia uno con --field CAMPO=COLUMNA."
  left_out: "Sin usar: {columns}. Para imprimir una columna, asígnale un campo con --field."
