summary:
  images:
    one: "{count} imagem"
    other: "{count} imagens"
png:
  images: Cada imagem é uma face a {dpi} dpi, com {bleed} mm de sangria em cada lado.
  table: "{table} associa cada frente ao seu verso e informa medidas e quantidades."
order:
  heading: "{title}: pedido para {shop}"
  steps:
    decks: Crie na gráfica um baralho para cada componente abaixo. Se ela só vender certas quantidades de cartas, escolha a imediatamente maior.
    upload: Envie as imagens como estão, sem recortar. Elas já incluem a sangria.
  product:
    one: "{part}: {count} carta em “{product}”, {size} mm."
    other: "{part}: {count} cartas em “{product}”, {size} mm."
  split: "{part}: {count} cartas em “{product}”, {size} mm, em {decks} baralhos, pois em cada um cabem no máximo {most}."
  fronts:
    one: "Frente: {count} imagem de {pixels} pixels, em {folder}"
    other: "Frentes: {count} imagens de {pixels} pixels, em {folder}"
  shared_back: "Verso: o mesmo para todas as cartas, {file}"
  own_backs: "Versos: um para cada frente, com o mesmo número, em {folder}"
  deck:
    one: "Baralho {number}: {count} carta, {first}"
    other: "Baralho {number}: {count} cartas, de {first} a {last}"
  copies:
    one: "Cópias: {copies} de {file}"
    other: "Cópias: {copies} de cada uma das {count} frentes com {mark} no nome"
  flip:
    assumed: >-
      Os versos supõem que as cartas da gráfica viram de lado, como a página de um livro. Se a gráfica disser que elas
      viram de cima para baixo, dê meia-volta em cada verso.
    turned: >-
      As cartas largas aparecem deitadas nas imagens: o topo da frente fica à direita, e o do verso, à esquerda.
      É de propósito, para que os dois topos fiquem na mesma borda da carta.
  seed: A semente é {seed}. Guarde {file}, que imprime as mesmas peças de novo.
  home: "Para imprimir em casa: {parts}."
  run: Este comando gera essas peças combinando com as cartas do pedido. Execute-o na pasta em que fez a exportação e acrescente --paper letter se precisar.
  untried: As medidas que o cardgen tem desta gráfica são de segunda mão e nunca foram testadas em um pedido real. Confira as provas da gráfica antes de pagar.
  checked: Todas as cartas foram conferidas. {sheet} explica como fazer o pedido e o que imprimir em casa.
  included: Os baralhos da gráfica não servem para essas peças, então elas estão prontas para imprimir em {file}.
cricut:
  upload: No Design Space, carregue cada imagem como imagem de Imprimir e Cortar, com o fundo transparente, e escolha {paper} como tamanho da página.
  size: Digite a largura que aparece no fim do nome da imagem, em polegadas ou centímetros, sem destravar as proporções. Imprima pelo Design Space, com a sangria ativada.
  copies: Uma folha com -x3 no nome deve ser feita três vezes, e assim por diante.
  backs: O Design Space posiciona cada impressão por conta própria, então o verso não coincidiria com a frente. Imprima e corte também as folhas “back”, em papel fino ou adesivo, e cole cada carta na que ocupa o mesmo lugar na sua folha “front”. Os versos só decorativos podem ficar de fora.
  folds: "A máquina não faz vincos: dobre nas linhas impressas."
  untried: Isto nunca foi testado em uma máquina. Corte primeiro uma folha de papel comum e meça uma carta.
tts:
  set: Conjunto {number}
  load: Copie {file} para a pasta “Saves/Saved Objects” do Tabletop Simulator e carregue o jogo em Objects > Saved Objects.
  local: >-
    Deixe as imagens onde estão. Só este computador as enxerga. Para jogar pela internet, carregue o jogo, escolha
    Modding > Cloud Manager > Upload All e salve; ou hospede-as por conta própria e exporte de novo com --base-url.
  upload: Envie as imagens para {url}, sem mudar os nomes.
hint:
  read: Segure Alt para ler. Vire para ver o outro lado.
  shuffle: Embaralhe antes de jogar.
  pairs: Embaralhe, tire um par de cartas e ponha uma na mão de cada jogador.
