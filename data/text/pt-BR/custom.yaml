title: Meu jogo
parts:
  cards: Cartas
card:
  page: "{number} de {pages}"
assembly:
  cards: "Recorte as cartas nas marcas e separe-as pelo verso."
summary:
  template:
    one: "{part}: {count} carta, com o modelo {template}. Escolha outro com --template."
    other: "{part}: {count} cartas, com o modelo {template}. Escolha outro com --template."
  slots: "Campos: {slots}. Mude um deles com --field CAMPO=COLUNA."
  left_out: "Ficou de fora: {columns}. Para imprimir uma coluna, dê a ela um campo com --field."
