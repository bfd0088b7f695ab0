cat: gato, gatinho, bicho, animal
dog: cachorro, cão, filhote, bicho, animal
rabbit: coelho, lebre, animal
horse: cavalo, pônei, animal
cow: vaca, boi, touro, fazenda, animal
bird: pássaro, papagaio, passarinho, ave, animal
fish: peixe, mar, animal
shrimp: camarão, mar, animal
butterfly: borboleta, inseto, animal
bug-beetle: besouro, joaninha, inseto, animal
paw-print: pata, urso, lobo, animal
feather: pena, pluma, coruja
bone: osso, dinossauro
piggy-bank: cofrinho, porco, porquinho, poupança
rocket: foguete, espaço, astronauta
planet: planeta, Saturno, espaço
alien: alienígena, ET, extraterrestre, marciano, espaço
flying-saucer: disco voador, óvni, nave, espaço
meteor: meteoro, cometa, espaço
shooting-star: estrela cadente, desejo, espaço
star: estrela, xerife
moon: lua, noite, espaço
sun: sol, verão, tempo
globe-hemisphere-west: Terra, mundo, globo
cloud: nuvem, tempo
lightning: raio, relâmpago, trovão, tempestade, tempo
snowflake: floco de neve, gelo, inverno, tempo
rainbow: arco-íris, tempo
tornado: tornado, furacão, vento, tempo
drop: gota, água, chuva
waves: ondas, mar, oceano
fire: fogo, chama, dragão
mountains: montanhas, serra, trilha
island: ilha, praia, férias
tree: árvore, floresta, planta
tree-evergreen: pinheiro, árvore de Natal
tree-palm: coqueiro, palmeira, praia
cactus: cacto, deserto, sertão, planta
leaf: folha, natureza, planta
flower: flor, margarida, primavera
flower-tulip: tulipa, flor
flower-lotus: lótus, flor, ioga
clover: trevo, sorte
acorn: bolota, noz, carvalho, esquilo, outono
pizza: pizza, comida
hamburger: hambúrguer, lanche, sanduíche, comida
cheese: queijo, comida
bread: pão, padaria, comida
egg: ovo, Páscoa, comida
carrot: cenoura, legume, comida
pepper: pimenta, comida
avocado: abacate, fruta, comida
cherries: cerejas, fruta, comida
orange-slice: laranja, limão, fruta, comida
onigiri: bolinho de arroz, oniguiri, sushi, comida
bowl-steam: sopa, caldo, macarrão, comida
cake: bolo, aniversário, comida
cookie: biscoito, bolacha, comida
ice-cream: sorvete, casquinha, comida
popcorn: pipoca, cinema, comida
coffee: café, chá, xícara, bebida
wine: vinho, taça, bebida
beer-stein: cerveja, chope, caneca, bebida
chef-hat: chapéu de chef, cozinheiro, cozinha
fork-knife: talheres, garfo, faca, restaurante
soccer-ball: futebol, bola, esporte
basketball: basquete, bola, esporte
football: rúgbi, futebol americano, esporte
baseball: beisebol, bola, esporte
volleyball: vôlei, voleibol, bola, esporte
racquet: raquete, tênis, esporte
hockey: hóquei, esporte
boxing-glove: luva de boxe, luta, esporte
barbell: halteres, peso, academia, esporte
person-simple-swim: nadador, natação, esporte
person-simple-ski: esquiador, esqui, esporte
person-simple-run: corredor, corrida, esporte
trophy: troféu, taça, copa, campeão
medal: medalha, prêmio
guitar: violão, guitarra, música
piano-keys: piano, teclado, música
music-notes: notas, música, canção
microphone-stage: microfone, cantor, música
headphones: fones de ouvido, música
mask-happy: máscara, teatro, ator, carnaval
palette: paleta, pintura, tinta, arte
camera: câmera, máquina fotográfica, foto
film-slate: claquete, filme, cinema
game-controller: controle, videogame, jogo
dice-five: dado, jogo
puzzle-piece: quebra-cabeça, peça, jogo
balloon: balão, bexiga, festa
gift: presente, festa
heart: coração, copas, amor, casamento
diamond: ouros, losango, naipe
spade: espadas, naipe
crown: coroa, rei, rainha, princesa
castle-turret: castelo, torre, cavaleiro
sword: espada, cavaleiro
shield: escudo, guarda
axe: machado, viking
skull: caveira, pirata, Halloween
treasure-chest: tesouro, baú, pirata
ghost: fantasma, Halloween
magic-wand: varinha, mágica, mago, fada
sparkle: brilho, mágica
broom: vassoura, bruxa
robot: robô, máquina
cowboy-hat: chapéu de caubói, vaqueiro, faroeste
detective: espião, detetive, chapéu
sunglasses: óculos escuros, óculos de sol, disfarce
magnifying-glass: lupa, pista
binoculars: binóculo, vigia
fingerprint: impressão digital, pista
footprints: pegadas, passos
eye: olho, olhar
key: chave
lock: cadeado, segredo
password: senha, código
bomb: bomba
briefcase: maleta, pasta, escritório, trabalho
coins: moedas, dinheiro, ouro
compass-rose: bússola, rosa dos ventos, explorador
map-trifold: mapa, viagem
flag: bandeira, país
anchor: âncora, marinheiro, mar
sailboat: veleiro, barco, navio, mar
lighthouse: farol, mar
airplane-tilt: avião, piloto, viagem
car-profile: carro, automóvel, motorista
bus: ônibus, viagem
train: trem, ferrovia, viagem
bicycle: bicicleta, bike
motorcycle: moto, motocicleta
tractor: trator, fazenda
fire-truck: caminhão de bombeiros, bombeiro
police-car: viatura, carro de polícia
tent: barraca, acampamento, escoteiro
house: casa, lar, família
buildings: cidade, prédios
bank: templo, banco, museu
windmill: moinho, cata-vento
baby: bebê, neném, criança
smiley: sorriso, carinha, feliz
book-open: livro, leitura, escola
pencil: lápis, escrever, escola
graduation-cap: capelo, formatura, estudante, escola
calculator: calculadora, matemática, escola
flask: frasco, química, poção, ciência
atom: átomo, física, ciência
microscope: microscópio, biologia, ciência
lightbulb: lâmpada, ideia
laptop: computador, notebook, laptop
stethoscope: estetoscópio, médico, enfermeira
scales: balança, justiça, advogado
hammer: martelo, ferramenta, obra
gear: engrenagem, engenheiro
scissors: tesoura, cabeleireiro
umbrella: guarda-chuva, sombrinha, chuva
bell: sino, campainha
hourglass: ampulheta, tempo
envelope: carta, envelope, correio
high-heel: sapato, salto alto, moda
t-shirt: camiseta, camisa, roupa, time
