title: Meu jogo
parts:
  cards: Cartas
  box: Estojo
  slip: Folha de alterações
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
  slip: Retire do jogo o que a folha de alterações indica e acrescente as peças novas.
  shapes: Recorte cada círculo e cada hexágono com tesoura. Para fichas grossas, cole antes a folha em papelão.
summary:
  cards:
    one: "{part}: {count} carta, com o modelo {template}."
    other: "{part}: {count} cartas, com o modelo {template}."
  tokens:
    one: "{part}: {count} ficha, com o modelo {template}."
    other: "{part}: {count} fichas, com o modelo {template}."
  tiles:
    one: "{part}: {count} peça, com o modelo {template}."
    other: "{part}: {count} peças, com o modelo {template}."
  slots: "Campos: {slots}."
  left_out: "Ficou de fora: {columns}."
  flags:
    template: "Escolha outro com --template."
    slots: "Mude um deles com --field CAMPO=COLUNA."
    left_out: "Para imprimir uma coluna, dê a ela um campo com --field."
patch:
  version: Alterações da versão {version}
  take_out: Retirar
  put_in: Acrescentar
  blank: Carta em branco
  marks: As cartas novas têm {mark} na frente. As da primeira impressão não têm marca.
  same: Nada mudou desde a versão {version}, então não há nada para imprimir.
  summary: "Versão {version}: {added} para acrescentar e {removed} para retirar. A folha de alterações traz a lista."
  checked: Todas as páginas foram conferidas. Imprima {file} para ter todas as alterações.
starter:
  icons: depois escreva {sample} em qualquer texto
  template: "`cardgen list` mostra os outros"
  rows: "ou uma planilha, como table: cartas.xlsx"
  fields: a coluna de cada campo, ou none
  left_out: "Ficou de fora: {columns}"
  tokens: "fichas: rectangle, circle ou hexagon"
  rules: um arquivo Markdown, diagramado como folheto
  box: ou lidded, ou none
  storm: Tempestade
  storm_text: Todos descartam uma carta.
  harvest: Colheita
  harvest_text: Compre **duas** cartas.
