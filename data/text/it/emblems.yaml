cat: gatto, gattino, micio, animale
dog: cane, cucciolo, animale
rabbit: coniglio, lepre, animale
horse: cavallo, pony, animale
cow: mucca, toro, fattoria, animale
bird: uccello, pappagallo, pulcino, animale
fish: pesce, mare, animale
shrimp: gambero, gamberetto, mare, animale
butterfly: farfalla, insetto, animale
bug-beetle: scarabeo, coccinella, insetto, animale
paw-print: zampa, impronta, orso, lupo, animale
feather: piuma, penna, gufo
bone: osso, dinosauro
piggy-bank: salvadanaio, maiale, risparmi
rocket: razzo, spazio, astronauta
planet: pianeta, Saturno, spazio
alien: alieno, marziano, extraterrestre, spazio
flying-saucer: disco volante, ufo, spazio
meteor: meteora, meteorite, cometa, spazio
shooting-star: stella cadente, desiderio, spazio
star: stella, sceriffo
moon: luna, notte, spazio
sun: sole, estate, meteo
globe-hemisphere-west: Terra, mondo, mappamondo, globo
cloud: nuvola, meteo
lightning: fulmine, lampo, temporale, meteo
snowflake: fiocco di neve, ghiaccio, inverno, meteo
rainbow: arcobaleno, meteo
tornado: tornado, tromba d’aria, vento, meteo
drop: goccia, acqua, pioggia
waves: onde, onda, mare, oceano
fire: fuoco, fiamma, drago
mountains: montagne, montagna, escursione
island: isola, spiaggia, vacanze
tree: albero, bosco, pianta
tree-evergreen: abete, pino, albero di Natale
tree-palm: palma, spiaggia
cactus: cactus, deserto, pianta
leaf: foglia, natura, pianta
flower: fiore, margherita, primavera
flower-tulip: tulipano, fiore
flower-lotus: loto, fiore, yoga
clover: quadrifoglio, trifoglio, fortuna
acorn: ghianda, quercia, scoiattolo, autunno
pizza: pizza, cibo
hamburger: hamburger, panino, cibo
cheese: formaggio, cibo
bread: pane, fornaio, cibo
egg: uovo, Pasqua, cibo
carrot: carota, verdura, cibo
pepper: peperoncino, peperone, cibo
avocado: avocado, frutta, cibo
cherries: ciliegie, ciliegia, frutta, cibo
orange-slice: arancia, limone, frutta, cibo
onigiri: polpetta di riso, onigiri, sushi, cibo
bowl-steam: zuppa, minestra, pasta, cibo
cake: torta, compleanno, dolce, cibo
cookie: biscotto, dolce, cibo
ice-cream: gelato, cono, cibo
popcorn: popcorn, cinema, cibo
coffee: caffè, tè, tazza, bevanda
wine: vino, calice, bicchiere, bevanda
beer-stein: birra, boccale, bevanda
chef-hat: cappello da cuoco, chef, cucina
fork-knife: posate, forchetta, coltello, ristorante
soccer-ball: calcio, pallone, palla, sport
basketball: pallacanestro, basket, palla, sport
football: rugby, football americano, palla, sport
baseball: baseball, palla, sport
volleyball: pallavolo, volley, palla, sport
racquet: racchetta, tennis, sport
hockey: hockey, sport
boxing-glove: guantone, pugilato, boxe, sport
barbell: pesi, bilanciere, palestra, sport
person-simple-swim: nuotatore, nuoto, piscina, sport
person-simple-ski: sciatore, sci, sport
person-simple-run: corridore, corsa, sport
trophy: trofeo, coppa, campione
medal: medaglia, premio
guitar: chitarra, musica
piano-keys: pianoforte, tastiera, musica
music-notes: note, musica, canzone
microphone-stage: microfono, cantante, musica
headphones: cuffie, musica
mask-happy: maschera, teatro, attore, carnevale
palette: tavolozza, pittura, arte
camera: macchina fotografica, fotocamera
film-slate: ciak, film, cinema
game-controller: controller, joystick, videogioco
dice-five: dado, dadi, gioco
puzzle-piece: puzzle, tessera, gioco
balloon: palloncino, festa
gift: regalo, pacco, festa
heart: cuore, amore, matrimonio
diamond: quadri, rombo, carte
spade: picche, carte
crown: corona, re, regina, principessa
castle-turret: castello, torre, cavaliere
sword: spada, cavaliere
shield: scudo, guardia
axe: ascia, vichingo
skull: teschio, pirata, Halloween
treasure-chest: tesoro, forziere, pirata
ghost: fantasma, Halloween
magic-wand: bacchetta magica, magia, mago, fata
sparkle: scintilla, magia
broom: scopa, strega, Befana
robot: robot, automa
cowboy-hat: cappello da cowboy, western
detective: spia, investigatore, detective, cappello
sunglasses: occhiali da sole, travestimento
magnifying-glass: lente d’ingrandimento, indizio
binoculars: binocolo, vedetta
fingerprint: impronta digitale, indizio
footprints: orme, impronte, passi
eye: occhio, sguardo
key: chiave
lock: lucchetto, serratura, segreto
password: parola d’ordine, password, codice
bomb: bomba
briefcase: valigetta, ufficio, lavoro
coins: monete, soldi, denaro, oro
compass-rose: bussola, rosa dei venti, esploratore
map-trifold: mappa, cartina, viaggio
flag: bandiera, paese
anchor: ancora, marinaio, mare
sailboat: barca a vela, nave, mare
lighthouse: faro, mare
airplane-tilt: aereo, aeroplano, pilota, viaggio
car-profile: auto, automobile, macchina
bus: autobus, pullman, viaggio
train: treno, ferrovia, viaggio
bicycle: bicicletta, ciclismo
motorcycle: moto, motocicletta, motorino
tractor: trattore, fattoria
fire-truck: camion dei pompieri, pompiere, vigili del fuoco
police-car: auto della polizia, volante, carabinieri
tent: tenda, campeggio, scout
house: casa, famiglia
buildings: città, palazzi, edifici
bank: tempio, banca, museo
windmill: mulino a vento, pala eolica
baby: neonato, bebè, bambino
smiley: sorriso, faccina, felice
book-open: libro, lettura, scuola
pencil: matita, scrivere, scuola
graduation-cap: tocco, laurea, studente, scuola
calculator: calcolatrice, matematica, scuola
flask: ampolla, chimica, pozione, scienza
atom: atomo, fisica, scienza
microscope: microscopio, biologia, scienza
lightbulb: lampadina, idea
laptop: computer, portatile
stethoscope: stetoscopio, medico, dottore, infermiere
scales: bilancia, giustizia, avvocato
hammer: martello, attrezzo, muratore
gear: ingranaggio, ingegnere
scissors: forbici, parrucchiere
umbrella: ombrello, pioggia
bell: campana, campanello
hourglass: clessidra, tempo
envelope: lettera, busta, posta
high-heel: scarpa, tacco, moda
t-shirt: maglietta, T-shirt, vestiti, squadra
