reading_of:
  heading: Ver como a tabela foi lida
  rows: As primeiras linhas
  hint: Ative a linha que contém os cabeçalhos.
  is_headings: A linha {number} contém os cabeçalhos
  separator: Separador de colunas
  found: "Detectado: {name}"
  find: Detectar
  and_by: E por
cards:
  heading: Cartas
  paste: Cole linhas de uma planilha
  paste_hint: Uma linha por carta, sob os cabeçalhos
  drop: Solte ou escolha uma planilha, com as imagens
  examples: "Ou edite um exemplo:"
  parts: Componente a editar
  name: Nome deste componente
  edited: editada aqui
  choose_newer: Trocar por uma versão mais nova
  newer: "{name} substituiu a versão anterior, e suas escolhas foram mantidas."
  edits_replaced: O que foi digitado aqui na tabela também foi substituído.
  pasted_over: O que você colou agora é a tabela de “{name}”.
  added: “{name}” é um novo componente do jogo.
  add_tab: Adicionar como mais cartas
  unused_files: "Estes arquivos não foram usados: {names}"
  changes: Baixar só o que mudou
  changes_hint: As cartas novas e alteradas desde a versão anterior, com uma folha de alterações que diz quais retirar.
  changes_since: As cartas novas e alteradas desde que você baixou {name}, com uma folha de alterações que diz quais retirar.
  no_changes: Agora não
  template: Modelo
  slots: Qual coluna vai onde
  more: Tamanho, versos e cores
  size: Tamanho
  own_size: Largura × altura, mm
  shape: Formato
  back_words: Texto dos versos
  back_picture: Ou uma imagem
  add_back_picture: Adicionar uma imagem para os versos
  as_typed: Imprimir cada célula como digitada, sem negrito, itálico ou ícones
  card_each: Uma carta nova por foto
  for_rows: Imagens citadas na tabela
  backs: Os versos das cartas
grid:
  views: O que mostrar
  table: Tabela
  sheets: Folhas
  label: As cartas, uma por linha
  row: Linha
  at_row: linha {row}
  heading: Cabeçalho da coluna {column}
  cell: "{column}, linha {row}"
  not_printed: não impressa
  unused: Esta linha fica de fora.
  add: Nova linha
  copy: Duplicar a linha
  remove: Remover a linha
  removed: Linha {row} removida.
  column: Nova coluna
  remove_column: Remover a coluna
  removed_column: Coluna “{name}” removida.
  icon: Inserir ícone
  picture: Escolher uma imagem para a linha
  hint: Shift+Enter abre uma nova linha. Digite **negrito** ou *itálico*, ou solte uma imagem em uma linha.
  empty: Esta linha ainda não gera uma carta.
  show: Mostrar
  no_picture_slot: Este modelo não mostra imagem. Escolha um que mostre.
extras:
  heading: O resto do jogo
  add: Adicionar ao jogo
  more_cards: Mais cartas
  new_card: Carta nova
  tokens: Fichas
  board: Tabuleiro
  rules: Regras
  rules_hint: "Comece um título com # e cada item de uma lista com um hífen."
  first_rules: "Diga em uma frase do que trata o jogo.\n\n# Preparação\n\n- Embaralhe as cartas.\n- Dê cinco a cada jogador.\n\n# Na sua vez\n\nJogue uma carta e compre outra.\n"
  box: Caixa
  thickness: Espessura de uma carta, mm
  sleeves: As cartas têm protetores
of_cards:
  ambiguous-list: Qual aba ou lista contém as cartas?
  unknown-list: A aba escolhida não existe mais. Qual contém as cartas?
  maybe-header: Esta linha foi mantida como carta. Ela contém os cabeçalhos?
  no-match: Nenhuma linha atende ao filtro. Escolha de novo.
names:
  game:
    custom: Suas cartas
  about:
    custom: De uma planilha
  separator:
    comma: Vírgula
    semicolon: Ponto e vírgula
    tab: Tabulação
    bar: Barra ( | )
    space: Espaço
    dash: Hífen ( - )
    colon: Dois-pontos
    equals: Sinal de igual
    none: Nenhum
  template:
    game: Jogo
    reference: Consulta
    stats: Números
    forbidden: Palavras proibidas
    quiz: Quiz
    flash: Estudo
    prompt: Desafio
    pairs: Pares
    token: Ficha
  slot:
    title: Título
    text: Texto
    back: Verso
    picture: Imagem
    kind: Tipo
    cost: Custo
    value: Valor
    flavour: Citação
    stats: Números
    list: Lista
    group: Grupo
    copies: Cópias
    colour: Cor
  shape:
    rectangle: Retângulo
    circle: Círculo
    hexagon: Hexágono
  box:
    tuck: Estojo
    lidded: Caixa com tampa
    none: Sem caixa
