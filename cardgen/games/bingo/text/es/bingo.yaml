title: Bingo
parts:
  tickets: Cartones
  caller: Hoja para cantar
ticket:
  free: Libre
  name: Nombre
  number: N.º {number}
caller:
  call: Canta las casillas una a una, en este orden, y márcalas. Para otra partida, recorta las papeletas y sácalas de una bolsa.
  clue: Lee las pistas una a una, sin decir la respuesta de debajo, y márcalas. O recorta las papeletas y sácalas de una bolsa.
  mark: Quien la tenga la marca con un lápiz o una ficha. La casilla libre cuenta como marcada.
  win: Quien complete primero una fila, una columna o una diagonal grita «¡Bingo!». Comprueba la línea con tus marcas.
  win_straight: Quien complete primero una fila o una columna grita «¡Bingo!». Comprueba la línea con tus marcas.
assembly:
  cut: Recorta los cartones siguiendo las marcas de corte.
  hand_out: Da a cada jugador un cartón y un lápiz o unas fichas.
summary:
  took: "Palabras e imágenes leídas: {count}, de «{first}» a «{last}»."
  seed: Semilla {seed}. Con --seed {seed} se repiten estos cartones.
form:
  about: Palabras o fotos
  heading: Cartones
  count: Número de cartones
  cells: Casillas por cartón
