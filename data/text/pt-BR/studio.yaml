tagline: Cole suas palavras, veja as cartas e baixe o jogo.
skip: Ir para o formulário
form: Seu jogo
close: Fechar
undo: Desfazer
redo: Refazer
done: Pronto
use: Usar {value}
waiting: Calculando…
remove: Remover {name}
removed: Você removeu {name}.
drop: Solte seus arquivos
reading: Lendo o arquivo {number} de {count}…
private: Nada sai deste computador. O que você insere fica guardado neste navegador.
nav: {make: Criar um jogo, check: Conferir arquivo, language: Idioma desta página}
games:
  heading: Meus jogos
  none: Nenhum ainda. O jogo fica guardado aqui assim que você o altera.
  new: Novo jogo
  open: Abrir
  open_one: Abrir {name}
  name: Nome para {name}
  delete: Excluir {name}
  deleted: Você excluiu {name}.
  elsewhere: Aberto em outra aba
  out_of_reach: Outra aba está com esse jogo aberto ou o apagou. Nada foi alterado.
  open_copy: Abrir uma cópia
  copy_of: "{name} (cópia)"
  earlier: Versões anteriores
  bin: Jogos excluídos
  bin_hint: Um jogo excluído fica aqui por {days} dias.
  restore: Restaurar
  erase: Apagar de vez
  erase_sure: Apagar {name} de vez? Não é possível desfazer.
  changed_unseen: Isso foi para {name}, o jogo que estava na tela quando você começou.
game: {heading: Jogo, goal: O que criar, title: Título, language: Impresso em}
words:
  heading: Palavras
  label: Cole suas próprias palavras
  example: "farol\ncasa da vovó\npão de queijo\n…uma por linha, ou com vírgulas"
  box: a caixa de texto
  built_in: O jogo vem com {count} palavras, até você adicionar as suas.
  only_photos: O jogo só tem cartas de imagens até você adicionar palavras.
  count: {one: "{count} palavra ao todo.", other: "{count} palavras ao todo."}
  drop: Solte ou escolha uma lista, planilha ou fotos
  struck: {one: "{count} está riscada.", other: "{count} estão riscadas."}
  read: Ver as palavras lidas
  strike: Clique em uma palavra para riscá-la, e de novo para desfazer.
  first: "Só aparecem as {count} primeiras."
  bundled: Adicionar lista ou pacote pronto
  for_children: "{language}, infantil"
  other_language: Outro idioma…
  photos: {one: "{count} foto. Clique nela para enquadrar.", other: "{count} fotos. Clique em uma para enquadrar."}
  removed_photos: Todas as fotos foram removidas.
  choose_again: Escolher de novo
  remove_photos: Remover todas as fotos
columns:
  column: Palavras
  back_column: No verso
  hint_column: Ajuda sob a palavra
  none: Nada
  where: Filtrar as linhas por
  every_row: Manter todas as linhas
look:
  heading: Visual
  theme: Tema
  present: Transformar em presente
  subtitle: Subtítulo
  dedication: Dedicatória
  cover: Foto da capa
  logo: Logo
  add_cover: Adicionar foto da capa
  add_logo: Adicionar logo
  teams: Nomes, cores e fotos dos times
  items: Nomes e emblemas de itens e casas
  playing: "{name}: em jogo"
  colour: "{name}: cor"
  name: "{name}: nome"
  emblem: "{name}: emblema"
  photo: "{name}: adicionar foto"
  photos: "{name}: adicionar fotos"
  spare_tiles: Fichas sem foto
  guests: "{name}: pessoas sem foto"
  guests_hint: Pessoas sem foto, um nome por linha
  from_files: Imprimir o nome do arquivo sob cada foto
  accent: Cor de destaque
  usual_accent: Usar a do tema
photo:
  open: Ver {name}
  drag: Arraste a moldura até o que deve ser impresso.
  across: Na horizontal
  down: Na vertical
  whole: Imprimir a foto inteira
  remove: Remover esta foto
  whose: De quem é a foto {name}?
  nobody: Deixar de fora
  skipped: {one: "{count} arquivo ficou de fora por não ser foto: {names}", other: "{count} arquivos ficaram de fora por não serem fotos: {names}"}
  cards: Cartas de imagens
  what_for: Para que são estas fotos?
  what_for_one: Para que é {name}?
  none: Deixar de fora
  dropped_on: Para {name}, o jogo que estava na tela quando você soltou os arquivos.
  name: Nome sob a foto
dropped:
  photos: {one: "{place}: {count} foto adicionada.", other: "{place}: {count} fotos adicionadas."}
  left_out: {one: "{count} foto ficou de fora.", other: "{count} fotos ficaram de fora."}
  layout: A disposição agora é “{layout}”, com {columns} × {rows} cartas quadradas, e as chaves a acompanham.
  goal: Isso não apareceria só com as chaves, então agora está escolhido “{goal}”.
  font: O jogo agora usa a fonte {name}.
  replaced: "{name} substituiu o arquivo anterior com esse nome."
  awaited: "O jogo agora tem o que faltava: {names}."
  new_game: O jogo que estava aberto não pode usar {names}, então este é um novo jogo de {game}.
controls:
  button: “{button}” no estúdio
  field: "“{field}: {value}”"
  trial: Teste antes uma folha frente e verso em papel comum. Se o verso sair deslocado, abra “{fold}” no estúdio.
  flip: Olhe este lado contra a luz, com a folha em pé. O triângulo preto da frente aparece ao lado do que você deve escolher em “{field}” no estúdio.
  save: Digite X,Y em “{field}” no estúdio e imprima outra folha. As duas escalas devem então coincidir no número emoldurado.
calibration:
  heading: Alinhar frentes e versos
  hint: Se os versos saem deslocados, imprima esta folha e olhe-a contra a luz. Ela mostra dois números para digitar aqui.
  sheet: Folha de calibração
emblems:
  heading: Escolha um emblema
  search: Buscar
  example: gato, foguete, música…
  none: Não há nada com esse nome. Tente outra palavra.
  own: Usar uma imagem minha
keys:
  heading: Chaves
  layout: Disposição
  custom: Do meu jeito…
  rows: Fileiras
  columns: Colunas
  agents: Agentes
  bystanders: Civis
  assassins: Assassinos
  count: Chaves
  games: Partidas
  seed: Semente
  deal: Sortear de novo
  plain: Sortear ao acaso, sem equilibrar o conjunto
  spelled:
    one: Este baralho já define a sua chave, então só ela é impressa.
    other: Este baralho já define as suas {count} chaves, então só elas são impressas.
class:
  heading: Para uma turma ou um clube
  sets: Conjuntos, um por mesa
  blanks: Cartas em branco
  avoid: Evitar chaves ou palavras que já tenho
  avoid_hint: Escolha um download anterior (PDF ou zip), um arquivo de chaves ou uma lista de palavras. As novas chaves saem bem diferentes, e essas palavras ficam de fora.
nations:
  heading: Nações
  hint: Marque as que jogam. Dê a cada uma cor, emblema, nome e, se quiser, uma foto.
  add: Adicionar nação
  numbered: Nação {number}
  fair: Mover senhas e embaixadas para igualar as chances das nações
prices: {heading: Preços, prices: Compra, confiscation: Confisco, currency: Moeda, written: Formato}
simulation:
  heading: Simular partidas
  median: {one: "Metade das partidas dura {count} rodada.", other: "Metade das partidas dura até {count} rodadas."}
  p90: {one: "Nove em cada dez duram {count} rodada.", other: "Nove em cada dez duram até {count} rodadas."}
  unfinished: {one: "{count} partida ficou sem vencedor.", other: "{count} partidas ficaram sem vencedor."}
  wins: Vitórias por nação
  method: "Quem jogou foram jogadores simulados, não pessoas. Partidas: {games}. Jogadores: {players}. A linha marca a divisão por igual, e ± é a margem de erro, com 95% de confiança."
parts:
  heading: Escolher os componentes
  part: Componente
  sheets: Folhas
  cuts: Cortes
  whole: Total
  essential: Só o essencial
  every: Todos
  hint: A tinta é uma estimativa, em páginas de texto comum. Componentes pequenos dividem folhas, então o total pode ser menor que a soma.
  try_ink: Use pouca tinta.
  try_parts: Imprima só o essencial.
  try_margin: Use margem de {value} mm.
  try_sides: Vire as folhas à mão.
  try_bleed: Imprima sem sangria.
  saves: Isso economiza {saved}.
  saved_sheets: {one: "{count} folha", other: "{count} folhas"}
  saved_cuts: {one: "{count} corte", other: "{count} cortes"}
  saved_ink: {one: "a tinta de {count} página de texto", other: "a tinta de {count} páginas de texto"}
printing:
  heading: Impressão
  paper: Papel
  ink: Tinta
  sides: Lados
  projected: Mostrar as partidas em uma tela e imprimir só as chaves dos mestres
  cutting: Papel pré-cortado, máquinas de corte e gráficas
  precut_hint: Para usar folhas pré-cortadas, como as de cartão de visita, escolha-as em Papel.
  cutter: Máquina de corte
  marks: Marcas de corte
  order: Arquivos para {shop}
  more: Mais opções
  margin: Margem, mm
  bleed: Sangria, mm
  back_offset: Mover versos X,Y, mm
  tag: Código do idioma
  case: Letras
  usual_size: Tamanho normal
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Uma tela}
advice:
  grids_paper: "Imprima os dois PDFs só na frente, a 100%. Papel: {paper}. Recorte as chaves dos mestres e esconda-as dos jogadores."
  grids_screen: "Mostre grids.pdf em tela cheia. Imprima apenas as chaves dos mestres, só na frente, a 100%. Papel: {paper}."
  grids_codes: Cada folha de jogo traz o mesmo código que a sua chave.
  order: Extraia o zip e leia {file}. Ele diz o que escolher na gráfica.
  cricut: Extraia o zip e leia {file}. Ele diz o que fazer no Design Space.
  home: Imprima {file} em casa. Ele traz o resto do jogo, na medida das cartas, e a primeira página explica como.
deck:
  open: Abrir baralho ou zip
  open_folder: Abrir pasta
  opened: Você abriu {name}.
  paper: "Papel: {made}, como no original."
  other_paper: "Papel: {here}, como você escolheu aqui. No original: {made}."
  kept: Também está neste baralho, e fica como está
preview:
  parts: Componente a mostrar
  ready: Pronto para imprimir · {sheets}
  faults: {one: "{count} ponto a corrigir", other: "{count} pontos a corrigir"}
  doubts: {one: "{count} ponto a conferir", other: "{count} pontos a conferir"}
  sheets: {one: "{count} folha", other: "{count} folhas"}
  pages: {one: "{count} página", other: "{count} páginas"}
  pieces: {one: "{count} peça", other: "{count} peças"}
  sheet: Folha {number} de {total}
  page: Página {number} de {total}
  previous: Folha anterior
  next: Próxima folha
  front: Frente
  back: Verso
  joined: Montado
  part_alone: "Para imprimir só este componente:"
  enlarge: Ampliar
  enlarged: A folha, ampliada
download:
  zip: ou tudo em um zip, para editar depois
  part: Baixar só este componente
  making: Gerando e conferindo cada página…
  done: Você baixou {name}. Todas as páginas foram conferidas.
  ordered: Você baixou {name}.
zip:
  print: Imprima {file} para ter o jogo completo. Os outros PDFs ao lado dele trazem um componente cada.
  print_all: Imprima os PDFs da pasta {folder}.
  again: "Para gerar os mesmos PDFs com o cardgen {version}, execute isto nesta pasta:"
  reopen: Para alterar o jogo, solte o zip na página do estúdio.
  print_both: "O jogo completo está em dois arquivos: imprima {precut} no cartão pré-cortado e {file} em folhas comuns. Os outros PDFs ao lado deles trazem um componente cada."
check:
  heading: Conferir um arquivo
  about: Descubra se um PDF feito pelo cardgen está bom para imprimir, ou se um conjunto de chaves é válido e equilibrado.
  drop: Solte ou escolha um PDF, arquivo de chaves, baralho ou zip
  checking: Conferindo {name}…
  done: "Aprovados: {passed} de {count}."
  passed: Aprovado
  failed: Reprovado
  unchecked: Não conferido
  heat: Como os papéis se distribuem
  heat_hint:
    one: Quantas vezes cada casa recebe cada papel, nesta única chave.
    other: Quantas vezes cada casa recebe cada papel, em {count} chaves. Quanto mais uniforme a cor, mais equilibrado o conjunto.
severity: {error: Erro, warning: Aviso, note: Nota}
place: {line: "linha {line}", page: "página {page}", show: "Mostrar a linha {line}"}
failures:
  unreachable: O estúdio parou. Execute “cardgen studio” de novo e recarregue a página; o que você inseriu está guardado.
  unexpected: O estúdio não conseguiu fazer isso. O terminal pode mostrar o motivo.
  lost: Este navegador não tem mais o arquivo. Remova-o e adicione-o de novo.
  too_large: O arquivo passa do limite de {size} MB.
  unreadable: Não foi possível ler o arquivo. Escolha-o de novo.
  unsaved: Este navegador não deixa guardar o seu trabalho, que se perde se você recarregar a página. Baixe o zip para não perdê-lo.
problems:
  ambiguous-column: Em qual coluna estão as palavras?
  unknown-column: Não há coluna “{typed}”. Em qual estão as palavras?
  unknown-side-column: Não há coluna “{typed}”. Escolha de novo.
  ambiguous-list: Em qual lista estão as palavras?
  unknown-list: Não há lista “{typed}”. Em qual estão as palavras?
  other-column: A coluna {column} ({text}) ficou de fora.
  other-list: A lista “{text}” ficou de fora.
  maybe-header: “{word}” entrou como palavra.
  two-languages: As colunas {first} e {second} foram lidas como palavras separadas. Uma é a tradução da outra?
  maybe-definitions: Linhas como “{word}” foram mantidas inteiras. A segunda parte é uma tradução ou definição?
  all-columns: Os espaços largos foram entendidos como colunas, e todas foram lidas.
  one-column: Esta lista só tem uma coluna. Escolha de novo.
  all-skipped: Não há palavras abaixo das linhas ignoradas. Escolha de novo.
  no-match: Nenhuma linha com palavra passa pelo filtro. Escolha de novo.
  where-blank: "Linhas que ficaram de fora por não terem nada na coluna {column}: {count} ({text})."
  maybe-bullet: Os sinais antes de palavras como “{word}” foram entendidos como marcadores de lista.
  encoding: O arquivo não está em UTF-8, então foi lido como {encoding}. Se as letras saírem erradas, salve-o em UTF-8.
  not-text: Não dá para ler este arquivo como lista de palavras. Salve-o como planilha ou como texto simples em UTF-8.
  too-few-words:
    one: Há {count} palavra, e a grade precisa de {cells}. Adicione mais {more} ou escolha uma disposição menor.
    other: Há {count} palavras, e a grade precisa de {cells}. Adicione mais {more} ou escolha uma disposição menor.
  too-few-pictures:
    one: Há {count} foto, e a grade precisa de {cells}. Adicione mais {more} ou escolha uma disposição menor.
    other: Há {count} fotos, e a grade precisa de {cells}. Adicione mais {more} ou escolha uma disposição menor.
  avoided-too-many: Sem as palavras a evitar, a lista cai de {listed} para {count}, e a grade precisa de {cells}. Adicione mais palavras.
  nothing-to-avoid: Este arquivo não tem chaves nem palavras que se apliquem aqui, então não muda nada.
  no-blanks: Não há cartas de palavras, então não entram cartas em branco.
  no-pictures: Não há fotos, então as cartas quadradas levam palavras.
  bundled-words: Este arquivo de chaves não tem palavras, então o jogo usa as que já traz até você adicionar as suas.
  fair: Estas chaves formam um conjunto equilibrado.
  not-fair: Estas chaves não formam um conjunto equilibrado, mas dá para jogar. Um conjunto equilibrado é tão justo quanto a disposição permite.
  keys-are-fixed: Este baralho já define as suas chaves, então só elas são impressas.
  cropped: O enquadramento corta {percent}% desta foto. Clique nela para ajustá-lo ou para imprimi-la inteira.
  cropped-as-asked: O enquadramento que você escolheu corta {percent}% desta foto.
  subfolder: Esta subpasta ficou de fora. Para usar as fotos dela, solte-a nesta página.
  picture-count:
    one: Há {count} foto aqui, e deve haver de 1 a {limit}.
    other: Há {count} fotos aqui, e deve haver de 1 a {limit}.
  missing-glyph: Nenhuma fonte tem o caractere {character} de “{word}”. Remova-o ou solte nesta página uma fonte que o tenha.
  small-on-card: Fica difícil ler “{word}” na chave dos mestres. Use algo mais curto.
  page-too-large: Uma página passaria do limite de {limit} mm. Escolha um tamanho menor ou outro papel.
  size-of-stock: Os cartões de {stock} medem {size} mm. Escolha o tamanho normal ou papel comum.
  cutter-needs-paper: A máquina de corte precisa de folhas de papel comum. Escolha A4 ou Carta, ou dispense a máquina.
  cannot-fold: Só dá para dobrar e colar papel comum recortado à mão. Escolha outro jeito de imprimir os lados.
  stock-in-margin: Os cartões de {stock} invadem a margem. Diminua a margem ou mova menos os versos.
  nothing-to-order: Nenhum dos componentes escolhidos é um baralho que a gráfica {shop} imprima.
  near-the-cut: "{part}: o texto fica mais perto do corte do que a gráfica pede. Tente outro tamanho."
  number: Digite um número inteiro de {least} a {most}.
  too-long: Este texto passa de {limit} caracteres. Encurte-o.
  value: Não dá para usar “{typed}” aqui. Escreva como em {example}.
  empty: Este campo não pode ficar vazio.
  item-count:
    one: Há {count} item aqui, e deve haver de {least} a {most}.
    other: Há {count} itens aqui, e deve haver de {least} a {most}.
  missing-file: O arquivo “{typed}” não veio com este baralho. Solte-o nesta página.
  emblem: Não existe o emblema “{typed}”. Escolha outro.
  unused-role: Esta disposição não tem esse time, então o nome, a cor e as fotos dele não são impressos.
  layout-teams: Informe duas ou três quantidades de agentes, uma para cada time.
  layout-order: O time que começa deve ter mais agentes. Ponha o maior número primeiro.
  nation-count: Marque de 2 a {limit} nações.
  same-colour: "{one} e {other} têm a mesma cor, o que pode confundir os jogadores. Mude uma das cores."
  same-emblem: "{one} e {other} têm o mesmo emblema, o que pode confundir os jogadores. Mude um dos emblemas."
  same-name: "{one} e {other} têm o mesmo nome, o que pode confundir os jogadores. Mude um dos nomes."
  pawn-colour: Um peão tem esta cor, o que daria pistas de quem é quem. Escolha outra.
  not-on-board: "{nation}: falta no tabuleiro a senha ou a embaixada. Desmarque essa nação ou adicione outra pelo botão."
  too-few-nations: Há poucas nações em jogo. Marque mais.
  too-many-nations: Há nações demais em jogo. Desmarque algumas.
  beyond-the-bank: O banco inteiro tem {total}, então ninguém consegue pagar {amount}. Diminua o valor.
  unpayable: Não dá para pagar {amount} com cédulas de {notes}. Mude o valor.
  endless-games: Cerca de {share}% das partidas nunca acabariam. Baixe o preço dos itens.
  long-games: As partidas vão se arrastar e podem durar até {count} vezes o normal. Baixe o preço dos itens.
  favoured: "A nação “{nation}” leva vantagem: em um teste com jogadores simulados, venceu {share}% das partidas, quando o justo seria {even}%."
  cricut-paper: Uma Cricut precisa de A4 ou Carta. Escolha um deles como papel.
  cricut-parts: Nenhum dos componentes escolhidos é um baralho que uma Cricut possa cortar.
  few-pictures: As fichas sem foto mostram desconhecidos desenhados ({count} ao todo). Você pode escolher monogramas ou repetir as fotos.
  arrange: O tabuleiro foi feito para as nações de sempre. Com estas, algumas podem vencer mais vezes; marque a caixa para equilibrar.
  copies: “{typed}” não é um número de cópias. Escreva um de 0 a {limit}, ou escolha outra coluna para as cópias.
  board-shape: A imagem tem um formato diferente do tabuleiro e deixa bordas em branco. Use o tamanho {size}.
  too-many-cards: Isso dá mais de {limit} cartas. Use menos cópias ou mantenha só algumas linhas.
  too-many-rows: A tabela tem mais de {limit} linhas. Divida-a em duas.
  no-cards: Nenhuma linha gera uma carta. Dê a uma linha algum texto e ao menos uma cópia, ou escolha outras colunas.
  no-such-heading: O modelo precisa de uma coluna com o cabeçalho “{typed}”. Adicione uma.
  empty-rules: As regras estão vazias. Escreva-as ou remova-as.
  picture-address: “{typed}” não é baixada, então a moldura fica vazia. Salve a imagem e solte-a nesta página.
  empty-frame: Falta a imagem “{typed}”, então a moldura fica vazia. Solte-a nesta página.
  several-tuck-boxes: As cartas ocupam vários estojos. Para guardar todas juntas, escolha uma caixa com tampa.
  board-outside: O tabuleiro não cabe em um estojo. Para guardá-lo, escolha uma caixa com tampa.
  long-back: “{typed}” não cabe nos versos. Use um texto mais curto ou escolha um tamanho maior.
  no-room-for-row: A linha {row} não cabe em uma carta de {size} mm. Escolha um tamanho maior ou outro modelo.
  unsplit: As linhas não foram divididas em colunas. Elas são separadas por “{separator}”?
  long-definition: “{word}” passa do limite de {limit} caracteres. A segunda parte é uma definição?
  other-ink: As cartas anteriores foram impressas com outra opção de tinta, então os versos destas vão se destacar.
choices:
  all: Todas
  use: Usar essa
  skip: Ignorar, é um título
  backs: Pôr a segunda no verso
  first: Imprimir só a primeira parte
names:
  game: {codenames: Código Secreto, spy-alley: Beco dos Espiões}
  about: {codenames: Palavras e dicas, spy-alley: Blefe no tabuleiro}
  goal: {game: Jogo completo, grids: Folhas de jogo, keys: Só chaves}
  about_goal:
    game: Cartas, chaves, fichas, regras e caixa, para imprimir e recortar.
    grids: Uma página por partida, para imprimir ou projetar, sem nada para montar.
    keys: Novas cartas-chave para um jogo que você já tem.
  download: {game: Baixar o jogo, grids: Baixar as folhas, keys: Baixar as chaves}
  theme: {poster: Pôster, dossier: Dossiê, letterpress: Tipografia, playground: Parquinho}
  pack: {animals: Animais, food: Comida, places: Lugares, school: Escola, science: Ciência, sport: Esporte, winter-holidays: Festas de fim de ano}
  cutter: {none: Nenhuma, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Outra, por SVG"}
  marks: {lines: Linhas, corners: Tracinhos, none: Nenhuma}
  layout: {classic: Clássica, pictures: Imagens, easy: "Fácil, sem assassino", three-teams: Três times, duet: "Dueto, para dois"}
  paper: {a4: A4, letter: Carta, legal: Legal, a3: A3, tabloid: Tabloide, card: Para gráfica}
  ink: {colour: Colorido, low: Pouca tinta, mono: Preto e branco}
  case: {upper: Maiúsculas, typed: Como digitadas}
  sides:
    long: Frente e verso, pela borda longa
    short: Frente e verso, pela borda curta
    manual: Frente e verso, virando à mão
    fold: Só frente, para dobrar e colar
    single: Só frente, sem versos
  item: {password: Senha, disguise: Disfarce, code_book: Código, key: Chave, wild: Curinga}
  role: {red: Agentes vermelhos, blue: Agentes azuis, green: Agentes verdes, bystander: Civis, assassin: Assassinos}
  spare_tiles:
    drawings: Desenhos
    monograms: Monogramas
    repeats: Repetir as fotos
