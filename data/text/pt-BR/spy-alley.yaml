title: Beco dos Espiões
amount: "$ {number}"
parts:
  board: Tabuleiro
  identities: Cartas de identidade
  scorecards: Cartelas
  markers: Marcadores
  moves: Cartas de avanço
  gifts: Cartas de brinde
  money: Cédulas
  pawns: Peões
  die: Dado
  aids: Guias rápidos
nations: {french: França, german: Alemanha, spanish: Espanha, italian: Itália, american: EUA, russian: Rússia}
items: {password: Senha, disguise: Disfarce, code_book: Código, key: Chave, wild: Curinga}
shops: {disguise: Disfarces, code_book: Códigos, key: Chaves}
spaces:
  start: Início
  move_card: Carta de avanço
  another_turn: Jogue de novo
  free_gift: Brinde
  black_market: Mercado negro
  alley_entrance: Entrada do beco
  border_crossing: Fronteira
  spy_eliminator: Caçador de espiões
  confiscate: Confisco
  safe_house: Esconderijo
  collect: Receba
  move_back: Volte
  embassy: Embaixada
  alley: O beco
# "da" or "dos" must agree with the name, so only `natural` adds them.
labels:
  border_crossing: "{space}: pague"
  move_back: "{space} {steps}"
  embassy: {usual: "{space} {nation}", named: "{space} {nation}"}
  password: {usual: "{item} {nation}", named: "{item} {nation}"}
cards:
  identity: Ultrassecreto
  mission: Junte seus quatro itens e pare na casa “{embassy}” da sua nação.
  move: Avance
  gift: Brinde
  any: Qualquer item
  bank: Verba secreta
  aid: Guia rápido
table: {item: Item, buy: Preço, confiscate: Confisco}
cover:
  tagline: Não confie em ninguém. Blefe sempre.
  two_players: 2 jogadores · 8+ anos
  players: 2 a {most} jogadores · 8+ anos
  blurb: Nesta mesa todos são espiões, e ninguém sabe a serviço de quem. Junte seu equipamento, compre o dos outros para despistar e entre de fininho na sua embaixada antes que alguém descubra quem você é.
die:
  cut: Recorte pela linha contínua e vinque as tracejadas.
  fold: Dobre em forma de cubo, com o lado impresso para fora e as abas cinza para dentro.
  glue: Cole as abas uma a uma e feche por último a face do quatro. Qualquer dado comum também serve.
assembly:
  cut: Recorte as cartas e as cédulas pela frente, seguindo as marcas de corte.
  markers: Não é preciso recortar os marcadores. Um X a lápis na cartela resiste a esbarrões na mesa, e moedas também servem.
  board: Se o tabuleiro ocupar várias folhas, junte-as como indica o rodapé e deixe a cola secar. Dobre-o entre os tracinhos das bordas.
  pawns: Dobre cada peão nas linhas tracejadas, como uma barraca, e cole a ponta branca sob a cinza.
  die: Monte o dado, se não tiver um. O passo a passo está na folha dele.
  own_die: Arranje um dado comum, além de lápis e borracha para as cartelas.
  box: Se a tampa e o fundo ocuparem várias folhas, junte-as também. Recorte, vinque de um tracinho ao outro, dobre as laterais e cole as abas por dentro.
aid:
  turn:
    heading: Na sua vez, uma ação
    roll: {lead: Role, text: o dado e ande.}
    card: {lead: Jogue, text: uma carta de avanço.}
    guess: {lead: Acuse, text: "um rival. Quem erra, ou é descoberto, sai do jogo."}
  board:
    heading: No tabuleiro
    start: {lead: "{start}.", text: "Receba {salary} ao passar ou parar."}
    shop: {lead: Lojas., text: Compre à vontade o item da loja.}
    black_market: {lead: "{black_market}.", text: Compre um só item.}
    border_crossing: {lead: "{border_crossing}.", text: "Pague {toll} ao passar ou parar."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Acuse sem risco cada rival no beco.}
  win:
    heading: Para vencer
    how: Pare na casa “{embassy}” da sua nação com os quatro itens dela, ou sobreviva a todos os rivais.
rules:
  table: {bank: Banco, scorecard: Cartela, identity: Identidade, money: Dinheiro, player: Cada jogador}
  aim:
    heading: Objetivo
    goal: Você espiona para uma nação, e só você sabe qual. Junte os quatro itens dela ({items}) e pare na casa “{embassy}” dessa nação. Todos veem o que você junta, então compre também itens de outras nações, ou vão descobrir você antes.
    nations: Estas são as nações, cada uma com sua cor e seu emblema.
  setup:
    heading: Preparação
    players: Jogam de 2 a {players} pessoas. Cada uma põe um peão na casa “{start}” e deixa uma cartela à vista de todos.
    two_players: Jogam duas pessoas. Cada uma põe um peão na casa “{start}” e deixa uma cartela à vista.
    pawns: Pegue qualquer peão, pois a cor não diz nada sobre quem você é.
    identities: Embaralhe as cartas de identidade e dê uma a cada jogador, virada para baixo. Veja a sua em segredo. Guarde as que sobrarem, sem olhar.
    money: "Cada um recebe {each} por jogador na partida, ou seja, {full_table} se forem {players}. O resto fica no banco. Se o banco ficar sem cédulas, anote o que ele deve a você e gaste esse crédito normalmente."
    open_money: O dinheiro fica à vista de todos.
    decks: Embaralhe cada um dos outros baralhos e ponha-o no seu lugar do tabuleiro, virado para baixo.
    first: Todos rolam o dado, e quem empatar rola de novo. Começa quem tirar mais, e o jogo segue em sentido horário.
  turn:
    heading: Na sua vez, escolha uma ação
    roll: {lead: Role, text: "o dado, ande o número exato de casas e faça o que a última indicar."}
    card: {lead: Jogue uma carta de avanço, text: "em vez de rolar. Ande o número exato, faça o que a casa indicar e descarte a carta."}
    guess: {lead: Acuse, text: "qualquer rival, onde quer que ele esteja, sem mover seu peão."}
    moving: Siga as setas. Vários peões podem ocupar a mesma casa. Sempre que você passar pela casa “{start}” ou parar nela, o banco lhe paga {salary}.
  buying:
    heading: As compras
    mark: Comprar nunca é obrigatório, e não há fiado nem trocas. Marque na cartela cada item que conseguir, a lápis ou com uma moeda. Todo jogador pode ter um item de cada tipo de cada nação.
    markers: Os marcadores impressos também servem.
    password: {lead: "{password}.", text: Cada uma dessas casas só vende o item da nação indicada.}
    shop: {lead: "{shops}.", text: "Compre quantos itens desse tipo quiser, de quaisquer nações."}
    black_market: {lead: "{black_market}.", text: "Compre um item de qualquer dos quatro tipos e de qualquer nação, pelo preço normal."}
  spaces:
    heading: Outras casas
    collect: {lead: "{collect}.", text: "Se você parar aqui, o banco lhe paga o valor indicado."}
    move_card: {lead: "{move_card}.", text: Pegue uma carta e guarde-a aberta para outro turno. Você pode ter quantas quiser.}
    free_gift: {lead: "{free_gift}.", text: "Pegue uma carta, marque o item que ela mostra e descarte-a. Se já tiver o item, você não ganha nada."}
    wild: {lead: "{wild}.", text: "Esta carta de brinde fica com você, aberta. Não é preciso dizer o que ela substitui: cada uma vale por um item que faltar na hora de vencer. Pode ser confiscada como um item, até por quem já tem outra."}
    another_turn: {lead: "{another_turn}.", text: "Jogue mais um turno completo, que também pode ser uma acusação."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Pague {toll} ao banco uma só vez, ao chegar, parando ou não. Se não tiver o valor todo, você deve seguir pelo beco."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Pague {toll} ao banco uma só vez, ao chegar, parando ou não. Se faltar dinheiro e não der para desviar pelo beco, pague o que tiver."}
    move_back: {lead: "{move_back}.", text: "Recue esse número de casas pelo circuito e faça o que a última indicar. No caminho, você não paga nem recebe."}
    safe_house: {lead: "{safe_house}.", text: Aqui não acontece nada.}
    discards: Cada descarte fica aberto ao lado do respectivo baralho.
    decks: Quando um baralho acabar, embaralhe o descarte para formar outro. Sem descarte, você não pega nada.
  alley:
    heading: O beco
    where: A placa “{alley}” indica o caminho que cruza o meio do tabuleiro.
    entrance: {lead: "{alley_entrance}.", text: "Ao passar por aqui, você pode entrar no beco. Se começar a andar daqui, é obrigatório. O beco é de mão única e volta ao circuito. A entrada não faz parte dele."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Você pode acusar uma vez cada rival que estiver no beco. Errar não custa nada, e acertar rende o mesmo que qualquer acusação certa."}
    confiscate: {lead: "{confiscate}.", text: "Você pode tomar de qualquer rival, onde quer que ele esteja, um item que você não tenha. Ele não pode recusar e perde o item. Pague a ele o preço de confisco."}
    embassy: {lead: "{embassy}.", text: "Nada acontece, a menos que a casa seja da sua nação e você já possa vencer."}
  guessing:
    heading: As acusações
    name: Aponte um rival e diga em voz alta uma nação. Ele deve dizer a verdade, sem mostrar a carta. Se você acertar, ele sai do jogo. Se errar, sai você. O peão de quem perde deixa o tabuleiro.
    spoils: Quem sobrevive fica com o dinheiro, as cartas e os itens do outro; os repetidos contam uma só vez. Depois olha a identidade do eliminado, escolhe em segredo uma das duas e guarda a outra sem mostrar.
    three_nations: Com só três nações, a chance de acertar é de pelo menos metade, e quem sobrevive já sabe a última identidade.
    two_nations: Com só duas nações, você já sabe a do rival, então vence quem acusar primeiro.
    few_nations: Sorteie sempre entre todas as identidades, mesmo com dois jogadores.
  winning:
    heading: Fim de jogo
    embassy: Pare na casa “{embassy}” da sua nação, com o número exato, tendo os quatro itens dela. Mostre sua identidade, e você venceu. Não basta passar pela casa nem já estar nela.
    last: Você também vence se for o último espião em jogo.
  example:
    heading: Seu primeiro blefe
    story: O item “{disguise}” está à venda. O da sua nação custa {price}, mas levar só ele entregaria o jogo. Por {twice} você leva dois, e os rivais ficam sem saber de qual você precisa.
wordings:
  renamed:
    spaces/alley_entrance: "{alley}: entrada"
    cover/blurb: Nesta mesa todos têm um segredo. Junte seu equipamento, compre o dos outros para despistar e chegue de fininho à sua casa “{embassy}” antes que alguém descubra quem você é.
    aid/turn/card/text: uma carta “{move_card}”.
    aid/board/spy_eliminator/text: Acuse sem risco cada rival no caminho “{alley}”.
    rules/turn/card/lead: Jogue uma carta “{move_card}”
    rules/spaces/wild/text: "Esta carta “{free_gift}” fica com você, aberta. Não é preciso dizer o que ela substitui: cada uma vale por um item que faltar na hora de vencer. Na casa “{confiscate}”, pode ser tomada até por quem já tem outra."
    rules/spaces/border_after_entrance/text: Pague {toll} ao banco uma só vez, ao chegar, parando ou não. Se não tiver o valor todo, você deve seguir pelo caminho “{alley}”.
    rules/spaces/border_elsewhere/text: Pague {toll} ao banco uma só vez, ao chegar, parando ou não. Se faltar dinheiro e não der para desviar pelo caminho “{alley}”, pague o que tiver.
    rules/alley/entrance/text: Ao passar por aqui, você pode entrar no caminho “{alley}”. Se começar a andar daqui, é obrigatório. Ele é de mão única e volta ao circuito. Esta casa não faz parte dele.
    rules/alley/spy_eliminator/text: Você pode acusar uma vez cada rival que estiver no caminho “{alley}”. Errar não custa nada, e acertar rende o mesmo que qualquer acusação certa.
    rules/alley/confiscate/text: Você pode tomar de qualquer rival, onde quer que ele esteja, um item que você não tenha. Ele não pode recusar e perde o item. Pague a ele o preço da coluna “{confiscate}”.
  gentle:
    spaces: {black_market: Feirinha, spy_eliminator: Detetive}
  neutral:
    title: O Beco Secreto
    nations: {french: Lua, german: Torre, spanish: Sol, italian: Trevo, american: Estrela, russian: Chama}
    items: {password: Selo, disguise: Pena, code_book: Livro}
    shops: {disguise: Penas, code_book: Livros}
    spaces: {black_market: Feira, border_crossing: Ponte, spy_eliminator: Cai a máscara, confiscate: Resgate, safe_house: Descanso, embassy: Salão}
    cards:
      identity: Quem é você?
      mission: Junte seus quatro itens e pare na casa “{embassy}” da sua família.
      bank: O banco
    table: {confiscate: Resgate}
    cover:
      tagline: Guarde seu segredo. Descubra o deles.
      blurb: Nesta mesa cada um é de uma família, e ninguém sabe de qual. Junte seu equipamento, compre o dos outros para despistar e entre de fininho no seu salão antes que alguém descubra quem você é.
    aid:
      win:
        how: Pare na casa “{embassy}” da sua família com os quatro itens dela, ou sobreviva a todos os rivais.
    rules:
      aim:
        goal: Você é de uma família, e só você sabe de qual. Junte os quatro itens dela ({items}) e pare na casa “{embassy}” dessa família. Todos veem o que você junta, então compre também itens de outras famílias, ou vão descobrir você antes.
        nations: Estas são as famílias, cada uma com sua cor e seu emblema.
      buying:
        mark: Comprar nunca é obrigatório, e não há fiado nem trocas. Marque na cartela cada item que conseguir, a lápis ou com uma moeda. Todo jogador pode ter um item de cada tipo de cada família.
        password: {lead: "{password}.", text: Cada uma dessas casas só vende o item da família indicada.}
        shop: {lead: "{shops}.", text: "Compre quantos itens desse tipo quiser, de quaisquer famílias."}
        black_market: {lead: "{black_market}.", text: "Compre um item de qualquer dos quatro tipos e de qualquer família, pelo preço normal."}
      spaces:
        wild: {lead: "{wild}.", text: "Esta carta de brinde fica com você, aberta. Não é preciso dizer o que ela substitui: cada uma vale por um item que faltar na hora de vencer. Pode ser resgatada como um item, até por quem já tem outra."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Você pode tomar de qualquer rival, onde quer que ele esteja, um item que você não tenha. Ele não pode recusar e perde o item. Pague a ele o preço de resgate."}
        embassy: {lead: "{embassy}.", text: "Nada acontece, a menos que a casa seja da sua família e você já possa vencer."}
      guessing:
        name: Aponte um rival e diga em voz alta uma família. Ele deve dizer a verdade, sem mostrar a carta. Se você acertar, ele sai do jogo. Se errar, sai você. O peão de quem perde deixa o tabuleiro.
        three_nations: Com só três famílias, a chance de acertar é de pelo menos metade, e quem sobrevive já sabe a última identidade.
        two_nations: Com só duas famílias, você já sabe a do rival, então vence quem acusar primeiro.
      winning:
        embassy: Pare na casa “{embassy}” da sua família, com o número exato, tendo os quatro itens dela. Mostre sua identidade, e você venceu. Não basta passar pela casa nem já estar nela.
        last: Você também vence se for o último a restar no jogo.
      example:
        story: O item “{disguise}” está à venda. O da sua família custa {price}, mas levar só ele entregaria o jogo. Por {twice} você leva dois, e os rivais ficam sem saber de qual você precisa.
natural:
  "{space} {nation=França|Alemanha|Espanha|Itália|Rússia|Lua|Torre|Estrela|Chama}": "{space} da {nation}"
  "{space} {nation=Sol|Trevo}": "{space} do {nation}"
  "{space} {nation=EUA}": "{space} dos {nation}"
  "{item} {nation=França|Alemanha|Espanha|Itália|Rússia|Lua|Torre|Estrela|Chama}": "{item} da {nation}"
  "{item} {nation=Sol|Trevo}": "{item} do {nation}"
  "{item} {nation=EUA}": "{item} dos {nation}"
  "na casa “{embassy=Embaixada}”": na embaixada
  "na casa “{embassy=Salão}”": no salão
  "à sua casa “{embassy=Embaixada}”": à sua embaixada
  "à sua casa “{embassy=Salão}”": ao seu salão
  "casa “{start=Início}”": casa de início
  "dela ({items=Senha, Disfarce, Código e Chave})": dela (a senha, o disfarce, o código e a chave)
  "dela ({items=Selo, Pena, Livro e Chave})": dela (o selo, a pena, o livro e a chave)
  "{shops=Disfarces, Códigos, Chaves}.": Disfarces, códigos e chaves.
  "{shops=Penas, Livros, Chaves}.": Penas, livros e chaves.
  "{?password=Senha}só vende o item": vende a senha
  "{?password=Selo}só vende o item": vende o selo
  "A placa “{alley=O beco}” indica o caminho": O beco é o caminho
  "O item “{disguise=Disfarce}” está à venda.": Você para na loja de disfarces.
  "O item “{disguise=Pena}” está à venda. O da sua família custa {price}, mas levar só ele entregaria o jogo. Por {twice} você leva dois": Você para na loja de penas. A da sua família custa {price}, mas levar só ela entregaria o jogo. Por {twice} você leva duas
