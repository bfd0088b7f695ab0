title: Código Secreto
duet_title: Código Secreto Dueto
parts:
  words: Cartas de palavras
  pictures: Cartas de imagens
  keys: Cartas-chave
  tiles: Fichas
  board: Tapete
  stand: Suporte da chave
  grids: Folhas de jogo
  spymasters: Chaves dos mestres
key:
  top: topo
role: {red: Vermelho, blue: Azul, green: Verde, bystander: Civil, assassin: Assassino}
shape: {red: Losangos, blue: Anéis, green: Triângulos}
legend: {red: Agente vermelho, blue: Agente azul, green: Agente verde}
tile: {red: Agente, blue: Agente, green: Agente, double: Agente duplo, timer: "Tempo\u00a0· {bystander}"}
stand:
  base: Base · cole sob os dois pés
  window: Recorte esta janela
  steps:
    cut: Recorte o contorno e vinque as linhas tracejadas.
    window: Dobre a tira no meio da janela, com o lado impresso para fora. Recorte a janela nas duas camadas de uma vez.
    frames: Cole as duas molduras só pelas bordas externas, sem passar de 8 mm. A chave desliza entre elas.
    feet: Abra os dois pés para fora. Dobre a base por baixo e cole-a nos dois.
    play: Para jogar, vire o suporte de modo que, do seu lugar, as letras dele sigam a mesma ordem que as do tapete.
cover:
  teams:
    tagline: Uma palavra. Mil sentidos. Ache seus agentes.
    players: "{least} a {most} jogadores · 15 min"
    blurb: Seus agentes estão escondidos bem debaixo do seu nariz, cada um atrás de uma carta da mesa. Só o seu espião-mestre sabe quais são, e ele só pode dizer uma palavra. Entre em sintonia e chegue antes dos rivais.
  duet:
    tagline: Dois espiões. Uma missão. Pouco tempo.
    players: 2 jogadores · 15 min
    blurb: Cada um sabe onde se escondem alguns agentes e precisa do outro para achar o resto. Troquem dicas de uma só palavra, fujam do perigo e tragam todos para casa antes que o tempo acabe.
assembly:
  opaque: As duas faces da chave são secretas, então ela não pode ser translúcida. Use papel bem grosso ou cole uma folha escura entre as faces.
  faces: Cole as faces A e B de cada chave, verso com verso, juntando as bordas em que se lê TOPO.
  cut: Recorte as cartas e as fichas pela frente, seguindo as marcas de corte. Com guilhotina é mais rápido, mas uma tesoura resolve.
  double: Cole as duas metades de cada agente duplo, verso com verso.
  sets: Guarde cada conjunto em um saquinho, conforme a figura e o número das peças.
  board: Se o tapete ocupar várias folhas, junte-as como indica o rodapé e deixe a cola secar. Dobre-o entre os tracinhos das bordas.
  stand: Monte o suporte da chave. O passo a passo está na folha dele.
  box: Se a tampa e o fundo ocuparem várias folhas, junte-as também. Recorte, vinque de um tracinho ao outro, dobre as laterais e cole as abas por dentro.
  timer: Arranje um cronômetro, como o do celular. É a única coisa que não dá para imprimir.
rules:
  example: {heading: Um exemplo, table: Parte da mesa, key: O mesmo na chave}
  table: {spymasters: Espiões-mestres, guessers: Os demais, first: Jogador A, second: Jogador B, key: Chave, tiles: Fichas}
  teams:
    aim:
      heading: Objetivo
      find: Cada carta da mesa esconde alguém. Vence o primeiro time que achar todos os seus agentes, com as dicas de uma só palavra do seu espião-mestre.
    setup:
      heading: Preparação
      teams: São necessários pelo menos {least} jogadores; para dois ou três, veja as variantes. Formem os times ({teams}). Cada time escolhe seu espião-mestre. Os mestres se sentam lado a lado, de frente para os demais.
      cards: Embaralhem as cartas e disponham {cells} na mesa, em {rows} fileiras de {columns}. Os mestres sorteiam uma chave e a põem no suporte, onde só eles a vejam. Cada casa da chave mostra quem está atrás da carta na mesma posição.
      square: A chave pode ficar com qualquer um dos quatro lados para cima.
      oblong: A chave pode ficar em qualquer das duas posições em que coincide com a grade.
      two_teams: "Começa o time cuja cor e cujo símbolo aparecem nas bordas da chave. Esse time tem {first} agentes para achar, e o outro, {second}."
      three_teams: "Começa o time cuja cor e cujo símbolo aparecem nas bordas da chave. Ele tem {first} agentes para achar, e os dois seguintes têm {rivals}, respectivamente. Os turnos seguem esta ordem: {teams}."
      double: O time que começa também pega a ficha de duas cores, o agente duplo, e a vira para a sua cor.
      doubles: O time que começa fica com os {doubles} agentes duplos, virados para a sua cor.
      tiles: Cada mestre pega as fichas do seu time. As outras ficam entre os mestres.
    clue:
      heading: As dicas
      say: Os times se revezam. O mestre diz uma palavra e um número. A palavra liga algumas cartas do time, e o número diz quantas.
      meaning: A dica trata do significado das cartas, não da grafia nem da posição. Não pode ser uma palavra visível na mesa, nem outra da mesma família. Não dê nenhum outro sinal, com a voz ou com o rosto.
      pictures: Com cartas de imagens, vale qualquer palavra.
      agreed: Nomes próprios, palavras compostas e rimas valem se o mestre rival concordar. Pergunte em voz baixa.
      illegal: Uma dica fora das regras encerra o turno, e o mestre rival cobre um agente do próprio time.
    guess:
      heading: Os palpites
      touch: O time deve dar pelo menos um palpite. Depois de conversar, toca em uma carta, e o mestre a cobre com a ficha que a chave indica.
      own: {lead: Um agente do time., text: "Vocês podem parar ou continuar. Ao todo, têm direito a um palpite a mais que o número da dica."}
      bystander: {lead: "{bystander}.", text: O turno acaba.}
      rival: {lead: Um agente rival., text: "O turno acaba, e o time dele fica mais perto de vencer."}
      assassin: {lead: "{assassin}.", text: O time perde na hora.}
      timer: Se alguém demorar, qualquer um pode marcar cerca de um minuto e meio. Esgotado o tempo, é preciso decidir, ou passar a vez se já houve um palpite.
    end:
      heading: Fim de jogo
      win: Um time vence assim que todos os seus agentes estão cobertos, mesmo no turno de outro.
      three_teams: Se um time for eliminado, os outros dois continuam.
    example:
      words: MANGA, LUA, BOTÃO, GARFO, PIANO, GOLA
      story: "Quem joga: “{red}”. O mestre diz “Camisa, três”. O time toca em MANGA e depois em BOTÃO: dois agentes seus. Em seguida arrisca GARFO, que não é do time, e o turno acaba. GOLA fica para o palpite extra de outro turno."
    variants:
      heading: Variantes
      two_players: {lead: Dois jogadores., text: "Vocês são o time que começa: um dá as dicas e o outro, os palpites. Antes de cada dica, inclusive a primeira, o mestre cobre um agente do segundo time. Vocês vencem se acharem seus {first} agentes antes que os {second} do rival estejam cobertos, o que dá no máximo {clues} dicas."}
      three_players: {lead: Três jogadores., text: "Um só mestre dá as dicas para os dois lados, e os outros dois competem."}
      zero: {lead: Dica zero., text: "Diga “zero” para avisar que nenhuma carta sua tem a ver com a palavra. O time pode continuar até errar."}
      unlimited: {lead: Dica ilimitada., text: "Diga uma palavra sem número. O time pode continuar até errar."}
  simple:
    aim:
      heading: Como é o jogo?
      find: Algumas cartas são os agentes secretos do seu time. Ache todos primeiro!
    setup:
      heading: Antes de começar
      teams: Chame a turma. O jogo é para {least} pessoas ou mais. Formem os times ({teams}). Cada time escolhe um mestre.
      cards: Ponha {cells} cartas na mesa, em {rows} filas de {columns}.
      key: Os mestres sentam lado a lado e pegam uma carta-chave. Só eles podem ver. A chave é um mapa da mesa. Cada quadrado mostra a cor de uma carta.
      square: Qualquer lado da chave pode ficar para cima.
      oblong: Gire a chave até ela ficar com a mesma forma das cartas na mesa.
      first: Olhe a borda da chave. O time dessa cor começa.
      double: Esse time também fica com a ficha de duas cores.
      tiles: Cada mestre pega as fichas do seu time. As outras ficam no meio.
    clue:
      heading: Dê uma dica
      say: Joga um time de cada vez. O mestre diz uma palavra e um número. A palavra combina com algumas cartas do time. O número diz quantas são.
      meaning: Pense no que as cartas querem dizer, e não nas letras ou no lugar delas. Não diga uma palavra da mesa, nem um pedaço dela. Não vale apontar!
      agreed: Quer usar um nome, uma rima ou duas palavras em uma? Pergunte antes ao outro mestre.
      illegal: Se você quebrar uma regra, sua vez acaba. O outro mestre cobre um agente do time dele.
    guess:
      heading: Adivinhe
      touch: Seu time tem que tentar pelo menos uma vez. Toque em uma carta. O mestre põe a ficha certa em cima dela.
      own: {lead: Um agente do seu time?, text: "Muito bem! Pare ou tente de novo. Você tem uma chance a mais que o número. Se o número é 2, são 3 chances."}
      bystander: {lead: "{bystander}?", text: Sua vez acaba.}
      rival: {lead: Um agente deles?, text: Sua vez acaba. Você ajudou o outro time!}
      assassin: {lead: "{assassin}?", text: "Ah, não! Seu time perde."}
      timer: Alguém está demorando? Qualquer um pode marcar um minuto e meio. Depois, é hora de escolher. Quem já tentou uma vez pode passar.
    end:
      heading: Quem ganha?
      win: O primeiro time que tiver todos os seus agentes cobertos.
      three_teams: Se um time sair do jogo, os outros dois continuam.
    example:
      words: GATO, LUA, SAPO, GARFO, BOLA, PEIXE
      story: "Quem joga: “{red}”. O mestre diz “Bicho, três”. O time escolhe GATO. Acertou! Depois, SAPO. Acertou! Depois, GARFO. Errou, e a vez acaba. Na próxima, dá para tentar PEIXE."
    variants:
      heading: Vocês são só dois ou três?
      two_players: {lead: Dois., text: "Vocês são um time só, e começam. Um dá as dicas e o outro adivinha. Antes de cada dica, até da primeira, cubram um agente do outro time. Achem os seus antes que os dele acabem. Vocês têm até {clues} dicas."}
      three_players: {lead: Três., text: Um só mestre dá as dicas para os dois times.}
  duet:
    aim:
      heading: Objetivo
      find: Duas ou mais pessoas jogam no mesmo time. Troquem dicas de uma só palavra e achem todos os {total} agentes antes que o tempo acabe.
    setup:
      heading: Preparação
      cards: "Sentem-se frente a frente. Embaralhem as cartas e disponham {cells} na mesa, em {rows} fileiras de {columns}. Deixem ao alcance dos dois {turns} fichas de tempo (as que têm uma ampulheta) e as demais fichas."
      key: Ponham uma chave no suporte, entre vocês, com a borda TOPO para cima, de modo que cada um veja só uma face. Cada face mostra a mesa como o seu jogador a vê.
      agents: Sua face da chave mostra {first} agentes que o parceiro deve achar. Como {shared} deles estão também na outra face, são {total} ao todo. Uma carta pode ser uma coisa para você e outra para o parceiro.
    clue:
      heading: As dicas
      say: Qualquer um começa, e depois vocês se revezam. Diga uma palavra e um número. A palavra liga alguns dos agentes que você vê, e o número diz quantos.
      meaning: A dica trata do significado das cartas, não da grafia nem da posição. Não pode ser uma palavra visível na mesa, nem outra da mesma família. Não dê nenhum outro sinal.
      pictures: Com cartas de imagens, vale qualquer palavra.
      agreed: Combinem antes se valem nomes próprios, palavras compostas e rimas.
      illegal: Uma dica fora das regras encerra o turno e gasta uma ficha de tempo.
      done: Quando todos os agentes que você vê estiverem cobertos, avise. O parceiro dá as dicas restantes.
    guess:
      heading: Os palpites
      touch: O parceiro deve dar pelo menos um palpite, tocando em uma carta. Só vale a face da chave de quem deu a dica.
      own: {lead: Um agente., text: "Cubra a carta com uma ficha de agente. O parceiro pode continuar quanto quiser, ou parar e descartar uma ficha de tempo."}
      bystander: {lead: "{bystander}.", text: "O turno acaba. Ponha uma ficha de tempo junto à carta, voltada para quem errou. O outro jogador ainda pode achar um agente ali. Se os dois errarem, as duas fichas cobrem a carta."}
      assassin: {lead: "{assassin}.", text: Vocês perdem na hora.}
      timer: Se um demorar, o outro pode marcar cerca de um minuto e meio. Esgotado o prazo, é preciso decidir, ou passar a vez se já houve um palpite.
    end:
      heading: Fim de jogo
      win: Vocês vencem quando todos os {total} agentes estão cobertos.
      time: Cada turno gasta uma ficha de tempo. Quando elas acabam, não há mais dicas. Os dois ainda podem dar palpites, conferidos na face da chave do parceiro, mas basta um erro para perder.
    example:
      words: MANGA, LUA, BOTÃO, GARFO, PIANO, GOLA
      story: Você diz “Camisa, três”. O parceiro toca em MANGA e depois em BOTÃO, e você cobre as duas cartas. Então ele arrisca GARFO, que não é agente na sua face da chave. A carta recebe uma ficha de tempo, e o turno acaba. GOLA ainda pode sair em outro turno.
    variants:
      heading: Variantes
      more_time: {lead: Mais tempo., text: "Na primeira partida, usem todas as {tokens} fichas de tempo."}
      more_players: {lead: Mais jogadores., text: "Dividam-se entre os dois lados da mesa. Cada lado decide em conjunto suas dicas e seus palpites."}
      zero: {lead: Dica zero., text: "Diga “zero” para afastar o parceiro das cartas que têm a ver com a palavra."}
      unlimited: {lead: Dica ilimitada., text: "Diga uma palavra sem número."}
grids:
  game: Partida
  agents: Agentes achados
  turns: Turnos
  starts: "Quem começa: {team}"
  secret: Ultrassecreto. Esconda esta chave.
  teams:
    teams: Cada time escolhe um mestre. Só os mestres veem a chave com o código desta partida. Ela diz qual time começa. Esse time usa também o quadradinho tracejado.
    clue: "Na sua vez, o mestre diz uma palavra e um número: com quantas casas do time ela combina. Não vale palavra desta folha, nem parte de uma."
    guess: O time escolhe uma casa por vez, até o número mais um. O mestre diz quem está ali. Desenhe o símbolo na casa e, se for agente, marque no placar.
    end: O turno acaba quando o time para ou escolhe uma casa que não é sua. Vence quem achar primeiro todos os seus agentes.
    end_with_assassin: "O turno acaba quando o time para ou escolhe uma casa que não é sua. Vence quem achar primeiro todos os seus agentes. {assassin}: o time perde na hora."
  duet:
    seats: Vocês são um time. Sentem-se frente a frente, com o jogador A deste lado. Cada um pega a sua chave com o código desta partida e a esconde.
    screen: Todos são um só time. Os jogadores A e B pegam cada um a sua chave com o código desta partida e a escondem.
    clue: "Na sua vez, diga uma palavra e um número: com quantos agentes da sua chave ela combina. Não vale palavra desta folha, nem parte de uma."
    guess: "O parceiro escolhe casas até parar ou errar. Só vale a sua chave. Marque cada agente. No erro, anote a letra de quem errou: a casa ainda pode ser agente para você."
    end: Risquem cada turno; os tracejados deixam o jogo mais fácil. Achem os {agents} agentes antes que os turnos acabem.
    end_with_assassin: "Risquem cada turno; os tracejados deixam o jogo mais fácil. Achem os {agents} agentes antes que os turnos acabem. {assassin}: vocês perdem na hora."
summary:
  pictures: "Imagens lidas: {count}."
  avoided:
    one: "{count} palavra ficou de fora, como pede --avoid."
    other: "{count} palavras ficaram de fora, como pede --avoid."
  drawn: Sorteadas de uma lista de {listed} com a semente {seed}. Use --seed {seed} para repetir estas palavras.
  played_again: "Há poucas palavras novas, então continuam as das partidas anteriores: {count}."
  grids:
    pages:
      one: "{count} partida"
      other: "{count} partidas, uma por página"
    used:
      one: As partidas usam {used} delas, sem repetir.
      other: As partidas usam {used} delas, cada uma no máximo {count} vezes.
    seed: Semente {seed}. Use --seed {seed} para repetir estas partidas.
    backs: O verso de cada palavra só aparece na chave dos mestres. Use --hint-column para que todos o vejam.
    paper: Todas as páginas foram conferidas. Imprima os dois PDFs só na frente, em papel {paper}, e dê a cada mesa a chave com o código da sua folha.
    screen: Todas as páginas foram conferidas. Projete {pages} e imprima {cards} só na frente, em papel {paper}. Cada chave traz o código da sua página.
    projected: "{pages} traz as mesmas partidas, para projetar."
    shop: Todas as páginas foram conferidas. Cada página dos dois PDFs é uma peça no tamanho final, com sangria e TrimBox.
  words:
    one: "Foi lida {count} palavra: {first}."
    other: "Foram lidas {count} palavras, de “{first}” a “{last}”."
  cards:
    one: Isso dá {count} carta.
    other: Isso dá {count} cartas, uma para cada.
  one_sided: Isso dá {count} cartas, impressas de um lado só.
  paired:
    one: Isso dá {count} carta, com uma palavra de cada lado.
    other: Isso dá {count} cartas, com uma palavra de cada lado.
  sets: "Conjuntos que cabem na caixa: {count} de {sets}."
  blanks: Há mais {count} em branco.
wordings:
  gentle:
    role: {bystander: Vizinho, assassin: Urso Soneca}
  neutral:
    parts: {spymasters: Chaves dos capitães}
    role: {bystander: Passante, assassin: Estraga-prazeres}
    legend: {red: Vermelho, blue: Azul, green: Verde}
    tile: {red: Amigo, blue: Amigo, green: Amigo, double: Amigo em comum}
    cover:
      teams:
        tagline: Uma palavra. Mil sentidos. Ache seus amigos.
        blurb: Seus amigos estão escondidos bem debaixo do seu nariz, cada um atrás de uma carta da mesa. Só o seu capitão sabe quais são, e ele só pode dizer uma palavra. Entre em sintonia e chegue antes dos rivais.
      duet:
        tagline: Duas cabeças. Uma só ideia.
        blurb: Cada um sabe onde se escondem alguns amigos e precisa do outro para achar o resto. Troquem dicas de uma só palavra, fujam do perigo e tragam todos para casa antes que o tempo acabe.
    assembly:
      double: Cole as duas metades de cada amigo em comum, verso com verso.
    rules:
      table: {spymasters: Capitães}
      teams:
        aim:
          find: Cada carta da mesa esconde alguém. Vence o primeiro time que achar todos os seus amigos, com as dicas de uma só palavra do seu capitão.
        setup:
          teams: São necessários pelo menos {least} jogadores; para dois ou três, veja as variantes. Formem os times ({teams}). Cada time escolhe seu capitão. Os capitães se sentam lado a lado, de frente para os demais.
          cards: Embaralhem as cartas e disponham {cells} na mesa, em {rows} fileiras de {columns}. Os capitães sorteiam uma chave e a põem no suporte, onde só eles a vejam. Cada casa da chave mostra quem está atrás da carta na mesma posição.
          two_teams: "Começa o time cuja cor e cujo símbolo aparecem nas bordas da chave. Esse time tem {first} amigos para achar, e o outro, {second}."
          three_teams: "Começa o time cuja cor e cujo símbolo aparecem nas bordas da chave. Ele tem {first} amigos para achar, e os dois seguintes têm {rivals}, respectivamente. Os turnos seguem esta ordem: {teams}."
          double: O time que começa também pega a ficha de duas cores, o amigo em comum, e a vira para a sua cor.
          doubles: O time que começa fica com os {doubles} amigos em comum, virados para a sua cor.
          tiles: Cada capitão pega as fichas do seu time. As outras ficam entre os capitães.
        clue:
          say: Os times se revezam. O capitão diz uma palavra e um número. A palavra liga algumas cartas do time, e o número diz quantas.
          agreed: Nomes próprios, palavras compostas e rimas valem se o capitão rival concordar. Pergunte em voz baixa.
          illegal: Uma dica fora das regras encerra o turno, e o capitão rival cobre um amigo do próprio time.
        guess:
          touch: O time deve dar pelo menos um palpite. Depois de conversar, toca em uma carta, e o capitão a cobre com a ficha que a chave indica.
          own: {lead: Um amigo do time., text: "Vocês podem parar ou continuar. Ao todo, têm direito a um palpite a mais que o número da dica."}
          rival: {lead: Um amigo dos rivais., text: "O turno acaba, e o time dele fica mais perto de vencer."}
        end:
          win: Um time vence assim que todos os seus amigos estão cobertos, mesmo no turno de outro.
        example:
          story: "Quem joga: “{red}”. O capitão diz “Camisa, três”. O time toca em MANGA e depois em BOTÃO: dois amigos seus. Em seguida arrisca GARFO, que não é do time, e o turno acaba. GOLA fica para o palpite extra de outro turno."
        variants:
          two_players: {lead: Dois jogadores., text: "Vocês são o time que começa: um dá as dicas e o outro, os palpites. Antes de cada dica, inclusive a primeira, o capitão cobre um amigo do segundo time. Vocês vencem se acharem seus {first} amigos antes que os {second} do rival estejam cobertos, o que dá no máximo {clues} dicas."}
          three_players: {lead: Três jogadores., text: "Um só capitão dá as dicas para os dois lados, e os outros dois competem."}
      simple:
        aim:
          find: Algumas cartas são os amigos do seu time. Ache todos primeiro!
        setup:
          teams: Chame a turma. O jogo é para {least} pessoas ou mais. Formem os times ({teams}). Cada time escolhe um capitão.
          key: Os capitães sentam lado a lado e pegam uma carta-chave. Só eles podem ver. A chave é um mapa da mesa. Cada quadrado mostra a cor de uma carta.
          tiles: Cada capitão pega as fichas do seu time. As outras ficam no meio.
        clue:
          say: Joga um time de cada vez. O capitão diz uma palavra e um número. A palavra combina com algumas cartas do time. O número diz quantas são.
          agreed: Quer usar um nome, uma rima ou duas palavras em uma? Pergunte antes ao outro capitão.
          illegal: Se você quebrar uma regra, sua vez acaba. O outro capitão cobre um amigo do time dele.
        guess:
          touch: Seu time tem que tentar pelo menos uma vez. Toque em uma carta. O capitão põe a ficha certa em cima dela.
          own: {lead: "Um amigo do seu time?", text: "Muito bem! Pare ou tente de novo. Você tem uma chance a mais que o número. Se o número é 2, são 3 chances."}
          rival: {lead: "Um amigo deles?", text: Sua vez acaba. Você ajudou o outro time!}
        end:
          win: O primeiro time que tiver todos os seus amigos cobertos.
        example:
          story: "Quem joga: “{red}”. O capitão diz “Bicho, três”. O time escolhe GATO. Acertou! Depois, SAPO. Acertou! Depois, GARFO. Errou, e a vez acaba. Na próxima, dá para tentar PEIXE."
        variants:
          two_players: {lead: Dois., text: "Vocês são um time só, e começam. Um dá as dicas e o outro adivinha. Antes de cada dica, até da primeira, cubram um amigo do outro time. Achem os seus antes que os dele acabem. Vocês têm até {clues} dicas."}
          three_players: {lead: Três., text: Um só capitão dá as dicas para os dois times.}
      duet:
        aim:
          find: Duas ou mais pessoas jogam no mesmo time. Troquem dicas de uma só palavra e achem todos os {total} amigos antes que o tempo acabe.
        setup:
          agents: Sua face da chave mostra {first} amigos que o parceiro deve achar. Como {shared} deles estão também na outra face, são {total} ao todo. Uma carta pode ser uma coisa para você e outra para o parceiro.
        clue:
          say: Qualquer um começa, e depois vocês se revezam. Diga uma palavra e um número. A palavra liga alguns dos amigos que você vê, e o número diz quantos.
          done: Quando todos os amigos que você vê estiverem cobertos, avise. O parceiro dá as dicas restantes.
        guess:
          own: {lead: Um amigo., text: "Cubra a carta com uma ficha de amigo. O parceiro pode continuar quanto quiser, ou parar e descartar uma ficha de tempo."}
          bystander: {lead: "{bystander}.", text: "O turno acaba. Ponha uma ficha de tempo junto à carta, voltada para quem errou. O outro jogador ainda pode achar um amigo ali. Se os dois errarem, as duas fichas cobrem a carta."}
        end:
          win: Vocês vencem quando todos os {total} amigos estão cobertos.
        example:
          story: Você diz “Camisa, três”. O parceiro toca em MANGA e depois em BOTÃO, e você cobre as duas cartas. Então ele arrisca GARFO, que não é amigo na sua face da chave. A carta recebe uma ficha de tempo, e o turno acaba. GOLA ainda pode sair em outro turno.
    grids:
      agents: Amigos achados
      secret: Esconda esta chave.
      teams:
        teams: Cada time escolhe um capitão. Só os capitães veem a chave com o código desta partida. Ela diz qual time começa. Esse time usa também o quadradinho tracejado.
        clue: "Na sua vez, o capitão diz uma palavra e um número: com quantas casas do time ela combina. Não vale palavra desta folha, nem parte de uma."
        guess: O time escolhe uma casa por vez, até o número mais um. O capitão diz quem está ali. Desenhe o símbolo na casa e, se for amigo, marque no placar.
        end: O turno acaba quando o time para ou escolhe uma casa que não é sua. Vence quem achar primeiro todos os seus amigos.
        end_with_assassin: "O turno acaba quando o time para ou escolhe uma casa que não é sua. Vence quem achar primeiro todos os seus amigos. {assassin}: o time perde na hora."
      duet:
        clue: "Na sua vez, diga uma palavra e um número: com quantos amigos da sua chave ela combina. Não vale palavra desta folha, nem parte de uma."
        guess: "O parceiro escolhe casas até parar ou errar. Só vale a sua chave. Marque cada amigo. No erro, anote a letra de quem errou: a casa ainda pode ser amigo para você."
        end: Risquem cada turno; os tracejados deixam o jogo mais fácil. Achem os {agents} amigos antes que os turnos acabem.
        end_with_assassin: "Risquem cada turno; os tracejados deixam o jogo mais fácil. Achem os {agents} amigos antes que os turnos acabem. {assassin}: vocês perdem na hora."
natural:
  "Formem os times ({teams=Vermelho e Azul}).": Formem dois times, o vermelho e o azul.
  "Formem os times ({teams=Vermelho, Azul e Verde}).": "Formem três times: o vermelho, o azul e o verde."
  "Os turnos seguem esta ordem: {teams=Vermelho, Azul e Verde}.": A vez passa do vermelho para o azul, do azul para o verde e do verde para o vermelho.
  "Quem joga: “{red=Vermelho}”.": É a vez do time vermelho.
  "Quem começa: {team=Vermelho}": O vermelho começa
  "Quem começa: {team=Azul}": O azul começa
  "Quem começa: {team=Verde}": O verde começa
  "até {clues=1} dicas": só uma dica
  "no máximo {clues=1} dicas": uma só dica
  "os {second=1} do rival estejam cobertos": o do rival esteja coberto
  "{shared=1} deles estão": um deles está
  "{bystander=Civil}.": Um civil.
  "{bystander=Civil}?": Um civil?
  "{bystander=Vizinho}.": Um vizinho.
  "{bystander=Vizinho}?": Um vizinho?
  "{bystander=Passante}.": Um passante.
  "{bystander=Passante}?": Um passante?
  "{assassin=Assassino}.": Um assassino.
  "{assassin=Assassino}?": Um assassino?
  "{assassin=Urso Soneca}.": O Urso Soneca.
  "{assassin=Urso Soneca}?": O Urso Soneca?
  "{assassin=Estraga-prazeres}.": Um estraga-prazeres.
  "{assassin=Estraga-prazeres}?": Um estraga-prazeres?
  "{assassin=Assassino}:": Se sair um assassino,
  "{assassin=Urso Soneca}:": Se o urso acordar,
  "{assassin=Estraga-prazeres}:": Se sair um estraga-prazeres,
