# What people might type to find each emblem in the studio, with its name first. The keys are icons, and stay as they are.
cat: cat, kitten, pet, animal
dog: dog, puppy, pet, animal
rabbit: rabbit, bunny, hare, animal
horse: horse, pony, animal
cow: cow, bull, farm, animal
bird: bird, parrot, chick, animal
fish: fish, sea, animal
shrimp: shrimp, prawn, sea, animal
butterfly: butterfly, insect, animal
bug-beetle: beetle, ladybird, bug, insect, animal
paw-print: paw, bear, wolf, animal
feather: feather, quill, owl
bone: bone, dinosaur
piggy-bank: piggy bank, pig, savings
rocket: rocket, space, astronaut
planet: planet, Saturn, space
alien: alien, Martian, space
flying-saucer: flying saucer, UFO, space
meteor: meteor, comet, space
shooting-star: shooting star, wish, space
star: star, sheriff
moon: moon, night, space
sun: sun, summer, weather
globe-hemisphere-west: Earth, world, globe
cloud: cloud, weather
lightning: lightning, thunder, storm, weather
snowflake: snowflake, ice, winter, weather
rainbow: rainbow, weather
tornado: tornado, wind, weather
drop: drop, water, rain
waves: waves, sea, ocean
fire: fire, flame, dragon
mountains: mountains, hiking
island: island, beach, holiday
tree: tree, forest, plant
tree-evergreen: fir, pine, Christmas tree
tree-palm: palm tree, beach
cactus: cactus, desert, plant
leaf: leaf, nature, plant
flower: flower, daisy, spring
flower-tulip: tulip, flower
flower-lotus: lotus, flower, yoga
clover: clover, luck, shamrock
acorn: acorn, oak, squirrel, autumn
pizza: pizza, food
hamburger: hamburger, burger, food
cheese: cheese, food
bread: bread, baker, food
egg: egg, Easter, food
carrot: carrot, vegetable, food
pepper: chilli, pepper, food
avocado: avocado, fruit, food
cherries: cherries, fruit, food
orange-slice: orange, lemon, fruit, food
onigiri: rice ball, sushi, food
bowl-steam: soup, noodles, food
cake: cake, birthday, food
cookie: biscuit, cookie, food
ice-cream: ice cream, food
popcorn: popcorn, cinema, food
coffee: coffee, tea, cup, drink
wine: wine, glass, drink
beer-stein: beer, drink
chef-hat: chef's hat, cook, kitchen
fork-knife: fork and knife, restaurant
soccer-ball: football, soccer, ball, sport
basketball: basketball, ball, sport
football: rugby, American football, sport
baseball: baseball, ball, sport
volleyball: volleyball, ball, sport
racquet: racket, tennis, sport
hockey: hockey, sport
boxing-glove: boxing glove, sport
barbell: weights, gym, sport
person-simple-swim: swimmer, swimming, sport
person-simple-ski: skier, skiing, sport
person-simple-run: runner, running, sport
trophy: trophy, cup, winner
medal: medal, prize
guitar: guitar, music
piano-keys: piano, music
music-notes: notes, music, song
microphone-stage: microphone, singer, music
headphones: headphones, music
mask-happy: mask, theatre, actor
palette: palette, paint, art
camera: camera, photo
film-slate: clapperboard, film, cinema
game-controller: controller, video game
dice-five: dice, die, game
puzzle-piece: puzzle, jigsaw, game
balloon: balloon, party
gift: gift, present, party
heart: heart, love, wedding
diamond: diamond, card suit
spade: spade, card suit
crown: crown, king, queen, princess
castle-turret: castle, tower, knight
sword: sword, knight
shield: shield, guard
axe: axe, Viking
skull: skull, pirate, Halloween
treasure-chest: treasure, chest, pirate
ghost: ghost, Halloween
magic-wand: wand, magic, wizard, fairy
sparkle: sparkle, magic
broom: broom, witch
robot: robot, machine
cowboy-hat: cowboy hat, western
detective: spy, detective, hat
sunglasses: sunglasses, disguise
magnifying-glass: magnifying glass, clue
binoculars: binoculars, lookout
fingerprint: fingerprint, clue
footprints: footprints, steps
eye: eye, watch
key: key
lock: padlock, lock, secret
password: password, code
bomb: bomb
briefcase: briefcase, office, work
coins: coins, money, gold
compass-rose: compass, explorer
map-trifold: map, travel
flag: flag, country
anchor: anchor, sailor, sea
sailboat: sailing boat, ship, sea
lighthouse: lighthouse, sea
airplane-tilt: aeroplane, plane, pilot, travel
car-profile: car, driver
bus: bus, travel
train: train, railway, travel
bicycle: bicycle, bike
motorcycle: motorbike, motorcycle
tractor: tractor, farm
fire-truck: fire engine, firefighter
police-car: police car
tent: tent, camping, scouts
house: house, home, family
buildings: city, buildings
bank: temple, bank, museum
windmill: windmill
baby: baby, child
smiley: smile, face, happy
book-open: book, reading, school
pencil: pencil, writing, school
graduation-cap: graduation cap, student, school
calculator: calculator, maths, school
flask: flask, chemistry, potion, science
atom: atom, physics, science
microscope: microscope, biology, science
lightbulb: light bulb, idea
laptop: computer, laptop
stethoscope: stethoscope, doctor, nurse
scales: scales, justice, lawyer
hammer: hammer, tool, builder
gear: cog, gear, engineer
scissors: scissors, hairdresser
umbrella: umbrella, rain
bell: bell
hourglass: hourglass, time
envelope: letter, envelope, post
high-heel: shoe, high heel, fashion
t-shirt: T-shirt, clothes, team
