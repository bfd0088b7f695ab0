and: "{first} e {last}"
comma: ", "
parts:
  guide: Lista de peças
  rules: Regras
  box-lid: Tampa da caixa
  box-base: Fundo da caixa
stock:
  card: Cartão, 200–250 g/m²
  paper: Sulfite, 80–120 g/m²
sheet:
  number: folha {sheet} de {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: separe os blocos primeiro
  cut_file: arquivo de corte {name}
  cut_file_at: arquivo de corte {name}, em X {x}, Y {y} mm
  seed: semente {seed}
  front: frente
  back: verso
  fold: dobre na linha tracejada
  backs_of: "{part} (versos)"
  ruler: "{length} mm em tamanho real"
  glue: cole a folha {sheet} sobre esta faixa
  join: Apare cada folha nas emendas, sem tirar as faixas cinza. Cole a folha seguinte sobre cada faixa, unindo as metades dos losangos, como mostra o mapa.
box:
  glue: colar
  cut: cortar
  fold: vincar e dobrar
  contents: Conteúdo
  homemade: Edição caseira e não oficial, para uso pessoal. Feita com cardgen.
guide:
  subtitle: Comece aqui · imprima, recorte e jogue
  on_screen: Comece aqui
  part: Componente
  pieces: Peças
  size: Medida, mm
  sheets: Folhas
  cuts: Cortes
  ink: Tinta
  pages: Páginas
  paper: Papel
  total: Total
  optional: "* opcional"
  shared: † Divide a última folha com outros componentes.
  printing: Impressão
  assembly: Montagem
cost:
  takes: Ao todo, o jogo leva {amounts}.
  saves: "A maior economia vem de {option}: {amounts}."
  sheets:
    one: "{count} folha"
    other: "{count} folhas"
  cuts:
    one: "{count} corte reto"
    other: "{count} cortes retos"
  ink:
    one: a tinta de cerca de {count} página de texto
    other: a tinta de cerca de {count} páginas de texto
  margin:
    one: Se a sua impressora chega tão perto da borda, com {option} basta {count} folha em vez de {now}.
    other: Se a sua impressora chega tão perto da borda, com {option} bastam {count} folhas em vez de {now}.
printing:
  scale: Imprima em papel {paper}, em tamanho real (100%), sem “ajustar à página”. Confira pela régua de cada folha.
  one_side: Imprima só na frente.
  long: Imprima frente e verso, virando na borda longa.
  short: Imprima frente e verso, virando na borda curta.
  blanks: "Não pule as páginas em branco: elas evitam que uma peça saia no verso de outra."
  manual: Imprima as páginas {fronts} só na frente. Vire pela borda longa as folhas das páginas {again} e recoloque-as, na mesma ordem, para as páginas {backs}. O rodapé identifica cada folha.
  fold: "Imprima só na frente. Dobre na linha tracejada, com o lado impresso para fora, apenas estas folhas: {parts}. Cole-as antes de recortar."
  single: Imprima só na frente. Cada face necessária ao jogo é uma peça separada, então use um papel que não seja translúcido.
  shop: Para gráfica. Cada página é uma face no tamanho final, com {bleed} mm de sangria e TrimBox.
  shop_pairs: Cada frente é seguida do seu verso, e os dois têm a mesma borda superior.
  shop_manual: Primeiro vêm as frentes e depois os versos, na mesma ordem.
  trial: Teste antes uma folha frente e verso em papel comum. Se os lados não coincidirem, execute “cardgen calibrate”.
  shared: Quando vários componentes dividem uma folha, separe primeiro os blocos e depois recorte cada um.
  screen: Para tela ou projetor. Mostre o PDF em tela cheia, uma página por vez.
  two_files: "Imprima {precut} em {stock}. Ele contém: {parts}. Os outros componentes não podem ter o tamanho desses cartões, então imprima {plain} em folhas comuns."
  not_precut: "Imprima em folhas comuns o que não tem o tamanho de {stock}: {parts}."
  precut_trial: Antes de colocar as folhas {stock}, imprima uma página em papel comum e compare as duas contra a luz.
  in_file: "{file}: {advice}"
  silhouette: "No painel Print & Cut do Silhouette Studio, escolha marcas de registro do tipo 1: comprimento {length} mm, espessura {line} mm, recuo {inset} mm. Abra o arquivo de corte indicado no rodapé da folha, na pasta -cuts. Importe o DXF sem mudar o tamanho, selecione tudo, agrupe e centralize na página, a menos que o rodapé dê a posição. Corte as linhas vermelhas e apenas vinque as azuis."
  svg: O rodapé de cada folha indica o seu SVG, que fica na pasta -cuts e tem o tamanho da folha inteira. Alinhe os dois pelo canto superior esquerdo. Corte as linhas vermelhas e apenas vinque as azuis.
  four_marks: "Estas folhas têm as quatro marcas da Cameo 5 Alpha: escolha esse estilo em vez do tipo 1."
  same_cuts: "Folhas com os mesmos cortes podem usar um só arquivo de corte: {groups}."
  same_cuts_group: "{name} (folhas {sheets})"
  by_hand: "Recorte à mão o que não cabe entre as marcas da máquina: {parts}."
  cut_the_rest: "Estes componentes não vêm pré-cortados, então corte-os à mão seguindo as marcas de corte: {parts}."
summary:
  wrote: "Criado: {path}"
  sheets:
    one: "{count} folha"
    other: "{count} folhas"
  new_deck: "O arquivo {path} foi criado. Edite-o e execute: cardgen build {path}"
  new_theme: "O arquivo {path} foi criado. Edite-o e execute: cardgen build --theme {folder}"
  new_template: "O arquivo {path} foi criado. Edite-o e execute: cardgen cards SUA-TABELA --template {path}"
  imported:
    one: "O arquivo {path} foi criado, com {count} palavra. Confira e execute: cardgen build {path}"
    other: "O arquivo {path} foi criado, com {count} palavras. Confira e execute: cardgen build {path}"
  saved: Os ajustes da sua impressora foram salvos em {path}
  reprinted: Estas peças são da tiragem registrada em {path}
  seed: Semente {seed}. Use --seed {seed} para repetir estas chaves.
  checked: Todas as páginas foram conferidas. Imprima {file} para ter o jogo completo.
  checked_for_screen: Todas as páginas foram conferidas. {file} traz o jogo completo.
  screens: "páginas: {count}"
calibration:
  title: Calibração da impressora
  print: Imprima em papel {paper} comum, em tamanho real (100%), e siga os passos do verso.
  by_hand: Imprima a página 1. Vire a folha pela borda longa, recoloque-a e imprima a página 2.
  front_note: Esta é a frente. As instruções estão no verso.
  upside_down: De cabeça para baixo. Insira a folha pela outra ponta.
  steps:
    heading: Calibração da impressora
    scale:
      lead: Tamanho.
      text: Cada barra longa da frente deve medir 150 mm. Se não medir, imprima de novo em tamanho real (100%).
    flip:
      lead: Virada.
      text: Segure a folha em pé contra a luz, com este lado para você. O triângulo preto da frente aparece junto ao valor de --sides que corresponde a esta impressão.
    drift:
      lead: Desvio.
      text: Em cada escala, ache a única linha que continua reta em uma linha da frente. O número dela é X ou Y, em mm.
    save:
      lead: Ajuste.
      text: Execute “cardgen calibrate --back-offset X,Y --save” com aquele valor de --sides e imprima a nova folha. As duas escalas devem então coincidir no número emoldurado.
  applied: Esta folha já tem o ajuste {offset}. As escalas o incluem.
millimetres: "{size} mm"
papers: {letter: Carta, legal: Legal, tabloid: Tabloide, screen: "Tela (16:9)"}
