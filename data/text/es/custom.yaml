title: Mi juego
parts:
  cards: Cartas
  box: Estuche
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
summary:
  template:
    one: "{part}: {count} carta, con la plantilla {template}. Elige otra con --template."
    other: "{part}: {count} cartas, con la plantilla {template}. Elige otra con --template."
  slots: "Campos: {slots}. Cambia uno con --field CAMPO=COLUMNA."
  left_out: "Sin usar: {columns}. Para imprimir una columna, asígnale un campo con --field."
