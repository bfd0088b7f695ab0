title: Bingo
parts:
  tickets: Cartelas
  caller: Folha de sorteio
ticket:
  free: Livre
  name: Nome
  number: Nº {number}
caller:
  call: Cante uma casa por vez, nesta ordem, e marque-a. Para outra rodada, recorte os papeizinhos e sorteie-os de um saco.
  clue: Leia uma dica por vez, sem a resposta que está embaixo, e marque-a. Ou recorte os papeizinhos e sorteie-os de um saco.
  mark: Quem tiver a casa marca com lápis ou com uma ficha. A casa livre já conta como marcada.
  win: Quem completar primeiro uma linha, coluna ou diagonal grita “Bingo!”. Confira com as suas marcações.
  win_straight: Quem completar primeiro uma linha ou coluna grita “Bingo!”. Confira com as suas marcações.
assembly:
  cut: Recorte as cartelas seguindo as marcas de corte.
  hand_out: Dê a cada jogador uma cartela e um lápis ou algumas fichas.
summary:
  took: "Palavras e imagens lidas: {count}, de “{first}” a “{last}”."
  seed: Semente {seed}. Use --seed {seed} para repetir estas cartelas.
form:
  about: Palavras ou fotos
  heading: Cartelas
  count: Número de cartelas
  cells: Casas por cartela
