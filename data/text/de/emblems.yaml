cat: Katze, Kater, Kätzchen, Haustier, Tier
dog: Hund, Welpe, Haustier, Tier
rabbit: Hase, Kaninchen, Tier
horse: Pferd, Pony, Tier
cow: Kuh, Stier, Bauernhof, Tier
bird: Vogel, Papagei, Küken, Tier
fish: Fisch, Meer, Tier
shrimp: Garnele, Krabbe, Meer, Tier
butterfly: Schmetterling, Falter, Insekt, Tier
bug-beetle: Käfer, Marienkäfer, Insekt, Tier
paw-print: Pfote, Tatze, Bär, Wolf, Tier
feather: Feder, Eule
bone: Knochen, Dinosaurier
piggy-bank: Sparschwein, Schwein, sparen
rocket: Rakete, Weltraum, Weltall, Astronaut
planet: Planet, Saturn, Weltraum, Weltall
alien: Außerirdischer, Alien, Marsmensch, Weltraum
flying-saucer: Ufo, fliegende Untertasse, Raumschiff, Weltraum
meteor: Meteor, Komet, Weltraum
shooting-star: Sternschnuppe, Wunsch, Weltraum
star: Stern, Sheriff
moon: Mond, Nacht, Weltraum
sun: Sonne, Sommer, Wetter
globe-hemisphere-west: Erde, Welt, Globus
cloud: Wolke, Wetter
lightning: Blitz, Donner, Gewitter, Wetter
snowflake: Schneeflocke, Eis, Winter, Wetter
rainbow: Regenbogen, Wetter
tornado: Tornado, Wirbelsturm, Wind, Wetter
drop: Tropfen, Wasser, Regen
waves: Wellen, Meer, See, Ozean
fire: Feuer, Flamme, Drache
mountains: Berge, Gebirge, Alpen, wandern
island: Insel, Strand, Urlaub, Ferien
tree: Baum, Wald, Pflanze
tree-evergreen: Tanne, Fichte, Weihnachtsbaum
tree-palm: Palme, Strand
cactus: Kaktus, Wüste, Pflanze
leaf: Blatt, Natur, Pflanze
flower: Blume, Blüte, Gänseblümchen, Frühling
flower-tulip: Tulpe, Blume
flower-lotus: Lotus, Seerose, Blume, Yoga
clover: Kleeblatt, Glück
acorn: Eichel, Eiche, Eichhörnchen, Herbst
pizza: Pizza, Essen
hamburger: Hamburger, Burger, Essen
cheese: Käse, Essen
bread: Brot, Toast, Bäcker, Essen
egg: Ei, Ostern, Essen
carrot: Karotte, Möhre, Rüebli, Gemüse, Essen
pepper: Chili, Paprika, Peperoni, Essen
avocado: Avocado, Obst, Frucht, Essen
cherries: Kirschen, Obst, Frucht, Essen
orange-slice: Orange, Apfelsine, Zitrone, Obst, Frucht, Essen
onigiri: Reisbällchen, Sushi, Essen
bowl-steam: Suppe, Nudeln, Schüssel, Essen
cake: Torte, Kuchen, Geburtstag, Essen
cookie: Keks, Plätzchen, Essen
ice-cream: Eis, Eiscreme, Essen
popcorn: Popcorn, Kino, Essen
coffee: Kaffee, Tee, Tasse, Getränk
wine: Wein, Glas, Getränk
beer-stein: Bier, Krug, Getränk
chef-hat: Kochmütze, Koch, Köchin, Küche
fork-knife: Besteck, Messer, Gabel, Restaurant
soccer-ball: Fußball, Fussball, Ball, Sport
basketball: Basketball, Ball, Sport
football: Rugby, American Football, Sport
baseball: Baseball, Ball, Sport
volleyball: Volleyball, Ball, Sport
racquet: Schläger, Tennis, Sport
hockey: Hockey, Eishockey, Sport
boxing-glove: Boxhandschuh, boxen, Sport
barbell: Hantel, Gewichte, Fitness, Sport
person-simple-swim: Schwimmer, schwimmen, Sport
person-simple-ski: Skifahrer, Ski, Sport
person-simple-run: Läufer, laufen, joggen, Sport
trophy: Pokal, Trophäe, Sieger
medal: Medaille, Orden, Preis
guitar: Gitarre, Musik
piano-keys: Klavier, Piano, Musik
music-notes: Noten, Musik, Lied
microphone-stage: Mikrofon, Sänger, singen, Musik
headphones: Kopfhörer, Musik
mask-happy: Maske, Theater, Schauspieler, Karneval, Fasching
palette: Palette, Farbe, malen, Kunst
camera: Kamera, Fotoapparat, Foto
film-slate: Filmklappe, Film, Kino
game-controller: Controller, Videospiel, Konsole
dice-five: Würfel, Spiel
puzzle-piece: Puzzle, Spiel
balloon: Luftballon, Ballon, Party, Feier
gift: Geschenk, Päckchen, Party, Feier
heart: Herz, Liebe, Hochzeit
diamond: Karo, Raute, Diamant, Kartenfarbe
spade: Pik, Kartenfarbe
crown: Krone, König, Königin, Prinzessin
castle-turret: Burg, Schloss, Turm, Ritter
sword: Schwert, Ritter
shield: Schild, Wappen, Wache
axe: Axt, Beil, Wikinger
skull: Totenkopf, Schädel, Pirat, Halloween
treasure-chest: Schatztruhe, Schatz, Kiste, Pirat
ghost: Gespenst, Geist, Halloween
magic-wand: Zauberstab, Magie, Zauberer, Fee
sparkle: Funkeln, Glitzer, Magie
broom: Besen, Hexe
robot: Roboter, Maschine
cowboy-hat: Cowboyhut, Hut, Western
detective: Spion, Agent, Detektiv, Hut
sunglasses: Sonnenbrille, Brille, Tarnung
magnifying-glass: Lupe, Spur, Suche
binoculars: Fernglas, Ausguck
fingerprint: Fingerabdruck, Spur
footprints: Fußspuren, Fussspuren, Spur, Schritte
eye: Auge, beobachten
key: Schlüssel
lock: Vorhängeschloss, Schloss, Geheimnis
password: Passwort, Kennwort, Code
bomb: Bombe
briefcase: Aktentasche, Koffer, Büro, Arbeit
coins: Münzen, Geld, Gold
compass-rose: Kompass, Windrose, Entdecker
map-trifold: Landkarte, Karte, Reise
flag: Flagge, Fahne, Land
anchor: Anker, Matrose, Meer
sailboat: Segelboot, Boot, Schiff, Meer
lighthouse: Leuchtturm, Meer
airplane-tilt: Flugzeug, Flieger, Pilot, Reise
car-profile: Auto, Wagen, Fahrer
bus: Bus, Reise
train: Zug, Eisenbahn, Bahn, Reise
bicycle: Fahrrad, Rad, Velo
motorcycle: Motorrad, Moped
tractor: Traktor, Trecker, Bauernhof
fire-truck: Feuerwehrauto, Feuerwehr
police-car: Polizeiauto, Polizei, Streifenwagen
tent: Zelt, Camping, Pfadfinder
house: Haus, Zuhause, Familie
buildings: Stadt, Gebäude, Hochhaus
bank: Tempel, Bank, Museum
windmill: Windmühle, Mühle, Windrad
baby: Baby, Kind
smiley: Smiley, Lächeln, Gesicht, fröhlich
book-open: Buch, lesen, Schule
pencil: Bleistift, Stift, schreiben, Schule
graduation-cap: Doktorhut, Abschluss, Student, Schule
calculator: Taschenrechner, Mathe, Schule
flask: Kolben, Chemie, Zaubertrank, Wissenschaft
atom: Atom, Physik, Wissenschaft
microscope: Mikroskop, Biologie, Wissenschaft
lightbulb: Glühbirne, Lampe, Idee
laptop: Computer, Laptop, Rechner
stethoscope: Stethoskop, Arzt, Ärztin, Pflege
scales: Waage, Gerechtigkeit, Anwalt
hammer: Hammer, Werkzeug, Handwerker
gear: Zahnrad, Technik, Ingenieur
scissors: Schere, Friseur
umbrella: Regenschirm, Schirm, Regen
bell: Glocke, Klingel
hourglass: Sanduhr, Zeit
envelope: Brief, Umschlag, Post
high-heel: Schuh, Stöckelschuh, Pumps, Mode
t-shirt: T-Shirt, Trikot, Kleidung, Team
