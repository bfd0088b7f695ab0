title: Meu jogo
parts:
  cards: Cartas
  box: Estojo
box:
  homemade: Feito com cardgen.
own_rules:
  pieces: Componentes
  icons: Legenda dos ícones
card:
  page: "{number} de {pages}"
assembly:
  cards: "Recorte as cartas nas marcas e separe-as pelo verso."
  board: "Se o tabuleiro ocupar várias folhas, junte-as como indica o rodapé e deixe a cola secar. Dobre-o entre os tracinhos das bordas."
  rules: "Dobre as regras para caberem na caixa."
  tuck: "Recorte o estojo e vinque de um tracinho ao outro. Cole a aba comprida por dentro da lateral oposta, dobre as orelhas de baixo e cole a aba lisa do fundo sobre a marcada. A tampa só se encaixa."
  box: "Se a tampa e o fundo ocuparem várias folhas, junte-as também. Recorte, vinque de um tracinho ao outro, dobre as laterais e cole as abas por dentro."
summary:
  template:
    one: "{part}: {count} carta, com o modelo {template}. Escolha outro com --template."
    other: "{part}: {count} cartas, com o modelo {template}. Escolha outro com --template."
  slots: "Campos: {slots}. Mude um deles com --field CAMPO=COLUNA."
  left_out: "Ficou de fora: {columns}. Para imprimir uma coluna, dê a ela um campo com --field."
