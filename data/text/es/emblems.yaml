cat: gato, gatito, mascota, animal
dog: perro, cachorro, mascota, animal
rabbit: conejo, liebre, animal
horse: caballo, poni, animal
cow: vaca, toro, granja, animal
bird: pájaro, loro, ave, animal
fish: pez, pescado, mar, animal
shrimp: gamba, camarón, mar, animal
butterfly: mariposa, insecto, animal
bug-beetle: escarabajo, mariquita, bicho, insecto, animal
paw-print: huella, pata, oso, lobo, animal
feather: pluma, búho
bone: hueso, dinosaurio
piggy-bank: hucha, alcancía, cerdo
rocket: cohete, espacio, astronauta
planet: planeta, Saturno, espacio
alien: extraterrestre, marciano, espacio
flying-saucer: platillo volante, ovni, espacio
meteor: meteorito, cometa, espacio
shooting-star: estrella fugaz, deseo, espacio
star: estrella, sheriff
moon: luna, noche, espacio
sun: sol, verano, tiempo
globe-hemisphere-west: Tierra, mundo, globo terráqueo
cloud: nube, tiempo
lightning: rayo, trueno, tormenta, tiempo
snowflake: copo de nieve, hielo, invierno, tiempo
rainbow: arcoíris, tiempo
tornado: tornado, viento, tiempo
drop: gota, agua, lluvia
waves: olas, mar, océano
fire: fuego, llama, dragón
mountains: montañas, senderismo
island: isla, playa, vacaciones
tree: árbol, bosque, planta
tree-evergreen: abeto, pino, árbol de Navidad
tree-palm: palmera, playa
cactus: cactus, desierto, planta
leaf: hoja, naturaleza, planta
flower: flor, margarita, primavera
flower-tulip: tulipán, flor
flower-lotus: loto, flor, yoga
clover: trébol, suerte
acorn: bellota, roble, ardilla, otoño
pizza: pizza, comida
hamburger: hamburguesa, comida
cheese: queso, comida
bread: pan, panadero, comida
egg: huevo, Pascua, comida
carrot: zanahoria, verdura, comida
pepper: chile, guindilla, pimiento, comida
avocado: aguacate, palta, fruta, comida
cherries: cerezas, fruta, comida
orange-slice: naranja, limón, fruta, comida
onigiri: bola de arroz, sushi, comida
bowl-steam: sopa, fideos, comida
cake: tarta, pastel, cumpleaños, comida
cookie: galleta, comida
ice-cream: helado, comida
popcorn: palomitas, cine, comida
coffee: café, té, taza, bebida
wine: vino, copa, bebida
beer-stein: cerveza, jarra, bebida
chef-hat: gorro de cocinero, chef, cocina
fork-knife: cubiertos, tenedor, cuchillo, restaurante
soccer-ball: fútbol, balón, pelota, deporte
basketball: baloncesto, básquet, balón, deporte
football: rugby, fútbol americano, deporte
baseball: béisbol, pelota, deporte
volleyball: voleibol, balón, deporte
racquet: raqueta, tenis, deporte
hockey: hockey, deporte
boxing-glove: guante de boxeo, deporte
barbell: pesas, gimnasio, deporte
person-simple-swim: nadador, natación, deporte
person-simple-ski: esquiador, esquí, deporte
person-simple-run: corredor, atletismo, deporte
trophy: trofeo, copa, campeón
medal: medalla, premio
guitar: guitarra, música
piano-keys: piano, música
music-notes: notas, música, canción
microphone-stage: micrófono, cantante, música
headphones: auriculares, música
mask-happy: máscara, teatro, actor
palette: paleta, pintura, arte
camera: cámara, foto
film-slate: claqueta, película, cine
game-controller: mando, videojuego
dice-five: dado, juego
puzzle-piece: puzle, rompecabezas, juego
balloon: globo, fiesta
gift: regalo, fiesta
heart: corazón, amor, boda
diamond: rombo, diamante
spade: pica, naipes
crown: corona, rey, reina, princesa
castle-turret: castillo, torre, caballero
sword: espada, caballero
shield: escudo, guardia
axe: hacha, vikingo
skull: calavera, pirata, Halloween
treasure-chest: tesoro, cofre, pirata
ghost: fantasma, Halloween
magic-wand: varita, magia, mago, hada
sparkle: destello, magia
broom: escoba, bruja
robot: robot, máquina
cowboy-hat: sombrero de vaquero, oeste
detective: espía, detective, sombrero
sunglasses: gafas de sol, lentes, disfraz
magnifying-glass: lupa, pista
binoculars: prismáticos, binoculares
fingerprint: huella dactilar, pista
footprints: pisadas, huellas, pasos
eye: ojo, mirar
key: llave, clave
lock: candado, secreto
password: contraseña, código
bomb: bomba
briefcase: maletín, oficina, trabajo
coins: monedas, dinero, oro
compass-rose: brújula, rosa de los vientos, explorador
map-trifold: mapa, viaje
flag: bandera, país
anchor: ancla, marinero, mar
sailboat: velero, barco, mar
lighthouse: faro, mar
airplane-tilt: avión, piloto, viaje
car-profile: coche, auto, carro
bus: autobús, viaje
train: tren, viaje
bicycle: bicicleta, bici
motorcycle: moto, motocicleta
tractor: tractor, granja
fire-truck: camión de bomberos, bombero
police-car: coche de policía, patrulla
tent: tienda de campaña, carpa, acampada
house: casa, hogar, familia
buildings: ciudad, edificios
bank: templo, banco, museo
windmill: molino
baby: bebé, niño
smiley: sonrisa, cara, feliz
book-open: libro, lectura, colegio
pencil: lápiz, escribir, colegio
graduation-cap: birrete, estudiante, colegio
calculator: calculadora, matemáticas, colegio
flask: matraz, química, poción, ciencia
atom: átomo, física, ciencia
microscope: microscopio, biología, ciencia
lightbulb: bombilla, foco, idea
laptop: ordenador, computadora, portátil
stethoscope: estetoscopio, médico, enfermera
scales: balanza, justicia, abogado
hammer: martillo, herramienta
gear: engranaje, ingeniero
scissors: tijeras, peluquero
umbrella: paraguas, lluvia
bell: campana
hourglass: reloj de arena, tiempo
envelope: carta, sobre, correo
high-heel: zapato, tacón, moda
t-shirt: camiseta, ropa, equipo
