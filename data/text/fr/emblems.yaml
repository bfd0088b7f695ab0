cat: chat, chaton, animal
dog: chien, chiot, animal
rabbit: lapin, lièvre, animal
horse: cheval, poney, animal
cow: vache, taureau, ferme, animal
bird: oiseau, perroquet, poussin, animal
fish: poisson, mer, animal
shrimp: crevette, mer, animal
butterfly: papillon, insecte, animal
bug-beetle: scarabée, coccinelle, insecte, animal
paw-print: patte, empreinte, ours, loup, animal
feather: plume, hibou, chouette
bone: os, dinosaure
piggy-bank: tirelire, cochon, économies
rocket: fusée, espace, astronaute
planet: planète, Saturne, espace
alien: extraterrestre, martien, alien, espace
flying-saucer: soucoupe volante, ovni, espace
meteor: météore, météorite, comète, espace
shooting-star: étoile filante, vœu, voeu, espace
star: étoile, shérif
moon: lune, nuit, espace
sun: soleil, été, météo
globe-hemisphere-west: Terre, monde, globe
cloud: nuage, météo
lightning: éclair, foudre, orage, météo
snowflake: flocon, neige, glace, hiver, météo
rainbow: arc-en-ciel, arc en ciel, météo
tornado: tornade, vent, météo
drop: goutte, eau, pluie
waves: vagues, mer, océan
fire: feu, flamme, dragon
mountains: montagnes, randonnée
island: île, plage, vacances
tree: arbre, forêt, plante
tree-evergreen: sapin, pin, Noël, arbre
tree-palm: palmier, plage
cactus: cactus, désert, plante
leaf: feuille, nature, plante
flower: fleur, marguerite, printemps
flower-tulip: tulipe, fleur
flower-lotus: lotus, fleur, yoga
clover: trèfle, chance
acorn: gland, chêne, écureuil, automne
pizza: pizza, nourriture
hamburger: hamburger, burger, nourriture
cheese: fromage, nourriture
bread: pain, boulanger, nourriture
egg: œuf, oeuf, Pâques, nourriture
carrot: carotte, légume, nourriture
pepper: piment, poivron, nourriture
avocado: avocat, fruit, nourriture
cherries: cerises, fruit, nourriture
orange-slice: orange, citron, fruit, nourriture
onigiri: boulette de riz, onigiri, sushi, nourriture
bowl-steam: soupe, bol, nouilles, nourriture
cake: gâteau, anniversaire, nourriture
cookie: biscuit, cookie, nourriture
ice-cream: glace, cornet, nourriture
popcorn: pop-corn, popcorn, cinéma, nourriture
coffee: café, thé, tasse, boisson
wine: vin, verre, boisson
beer-stein: bière, chope, boisson
chef-hat: toque, chef, cuisinier, cuisine
fork-knife: couverts, fourchette, couteau, restaurant
soccer-ball: football, ballon, sport
basketball: basket, ballon, sport
football: rugby, football américain, ballon, sport
baseball: baseball, balle, sport
volleyball: volley, ballon, sport
racquet: raquette, tennis, sport
hockey: hockey, sport
boxing-glove: gant de boxe, sport
barbell: haltère, musculation, sport
person-simple-swim: nageur, natation, piscine, sport
person-simple-ski: skieur, ski, sport
person-simple-run: coureur, course, sport
trophy: trophée, coupe, champion
medal: médaille, prix
guitar: guitare, musique
piano-keys: piano, clavier, musique
music-notes: notes, musique, chanson
microphone-stage: micro, microphone, chanteur, musique
headphones: casque, écouteurs, musique
mask-happy: masque, théâtre, acteur
palette: palette, peinture, art
camera: appareil photo, photographe
film-slate: clap, film, cinéma
game-controller: manette, jeu vidéo, console
dice-five: dé, dés, jeu
puzzle-piece: puzzle, pièce, jeu
balloon: ballon de baudruche, fête
gift: cadeau, fête
heart: cœur, coeur, amour, mariage
diamond: carreau, losange, cartes
spade: pique, cartes
crown: couronne, roi, reine, princesse
castle-turret: château, tour, chevalier
sword: épée, chevalier
shield: bouclier, garde
axe: hache, Viking
skull: tête de mort, crâne, pirate, Halloween
treasure-chest: trésor, coffre, pirate
ghost: fantôme, Halloween
magic-wand: baguette magique, magie, sorcier, fée
sparkle: étincelle, magie
broom: balai, sorcière
robot: robot, machine
cowboy-hat: chapeau de cow-boy, cowboy, western
detective: espion, détective, chapeau
sunglasses: lunettes de soleil, déguisement
magnifying-glass: loupe, indice
binoculars: jumelles, guet
fingerprint: empreinte digitale, indice
footprints: traces de pas, empreintes
eye: œil, oeil, yeux, regard
key: clé, clef
lock: cadenas, serrure, secret
password: mot de passe, code
bomb: bombe
briefcase: mallette, bureau, travail
coins: pièces, argent, monnaie, or
compass-rose: boussole, rose des vents, explorateur
map-trifold: carte, plan, voyage
flag: drapeau, pays
anchor: ancre, marin, mer
sailboat: voilier, bateau, mer
lighthouse: phare, mer
airplane-tilt: avion, pilote, voyage
car-profile: voiture, auto, conducteur
bus: bus, autobus, car, voyage
train: train, gare, voyage
bicycle: vélo, bicyclette
motorcycle: moto, motard
tractor: tracteur, ferme
fire-truck: camion de pompiers
police-car: voiture de police, gendarme
tent: tente, camping, scouts
house: maison, foyer, famille
buildings: ville, immeubles
bank: temple, banque, musée
windmill: moulin, éolienne
baby: bébé, enfant
smiley: sourire, visage, content, smiley
book-open: livre, lecture, école
pencil: crayon, écriture, école
graduation-cap: chapeau de diplômé, étudiant, école
calculator: calculatrice, maths, école
flask: fiole, chimie, potion, sciences
atom: atome, physique, sciences
microscope: microscope, biologie, sciences
lightbulb: ampoule, idée
laptop: ordinateur, portable
stethoscope: stéthoscope, médecin, docteur, infirmière
scales: balance, justice, avocat
hammer: marteau, outil, bricolage
gear: engrenage, rouage, ingénieur
scissors: ciseaux, coiffeur
umbrella: parapluie, pluie
bell: cloche, sonnette
hourglass: sablier, temps
envelope: lettre, enveloppe, courrier, poste
high-heel: chaussure, talon, escarpin, mode
t-shirt: tee-shirt, T-shirt, maillot, vêtement, équipe
