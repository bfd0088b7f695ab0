examples:
  game:
    name: Cartas de ação
    table: |
      Nome | Tipo | Custo | Imagem | Efeito | Qtd
      Farol | Lugar | 3 | lighthouse | **A cada turno:** ganhe {coins}. | 2
      Vento a favor | Evento | 1 | wind | Avance seu {sailboat} mais duas casas. | 3
      Tempestade | Evento | 2 | cloud-lightning | Os outros descartam uma carta. | 2
      Gato de bordo | Tripulação | 1 | cat | Ignore a próxima *Tempestade*. | 2
  quiz:
    name: Quiz
    table: |
      Pergunta | Resposta | Tema
      Quantas patas tem uma aranha? | Oito | Natureza
      Qual é o maior planeta? | Júpiter | Espaço
      Em que o girino se transforma? | Em sapo ou rã | Natureza
  flash:
    name: Vocabulário
    table: |
      Palavra | Imagem | Tradução
      cat | cat | o gato
      house | house | a casa
      sun | sun | o sol
