notes: notas, observações, observação, obs, comentários, comentário, fonte
flavour: ambientação, citação, lema
picture: imagem, foto, ilustração, desenho, arte, ícone
list: tabu, proibida, proibidas, lista
cost: custo, preço
value: valor, pontos, pontuação
copies: quantidade, qtd, qtde, cópias, unidades
colour: cor
group: grupo, carta, cartão
back: verso, resposta, tradução, definição, significado, solução
question: pergunta, perguntas, questão, charada
kind: tipo, categoria, classe, naipe, escola, tema, assunto, matéria, facção, equipe, grupo, cor
text: texto, efeito, descrição, regras, habilidade, ação, desafio, preparo
title: título, nome, carta, palavra, termo, frente, papel
