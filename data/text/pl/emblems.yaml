cat: kot, kotek, zwierzę
dog: pies, piesek, szczeniak, zwierzę
rabbit: królik, zając, zwierzę
horse: koń, kucyk, zwierzę
cow: krowa, byk, wieś, zwierzę
bird: ptak, papuga, pisklę, zwierzę
fish: ryba, rybka, morze, zwierzę
shrimp: krewetka, morze, zwierzę
butterfly: motyl, owad, zwierzę
bug-beetle: żuk, chrząszcz, biedronka, robak, owad, zwierzę
paw-print: łapa, trop, niedźwiedź, miś, wilk, zwierzę
feather: pióro, piórko, sowa
bone: kość, dinozaur
piggy-bank: skarbonka, świnka, świnia, oszczędności
rocket: rakieta, kosmos, astronauta, kosmonauta
planet: planeta, Saturn, kosmos
alien: kosmita, ufoludek, obcy, Marsjanin, kosmos
flying-saucer: latający spodek, UFO, kosmos
meteor: meteor, kometa, kosmos
shooting-star: spadająca gwiazda, życzenie, kosmos
star: gwiazda, gwiazdka, szeryf
moon: księżyc, noc, kosmos
sun: słońce, lato, pogoda
globe-hemisphere-west: Ziemia, świat, globus
cloud: chmura, obłok, pogoda
lightning: błyskawica, piorun, burza, pogoda
snowflake: śnieżynka, śnieg, lód, zima, pogoda
rainbow: tęcza, pogoda
tornado: tornado, trąba powietrzna, wiatr, pogoda
drop: kropla, woda, deszcz
waves: fale, fala, morze, ocean
fire: ogień, płomień, smok
mountains: góry, góra, Tatry, wędrówka
island: wyspa, plaża, wakacje
tree: drzewo, las, roślina
tree-evergreen: choinka, świerk, sosna, święta
tree-palm: palma, plaża
cactus: kaktus, pustynia, roślina
leaf: liść, przyroda, roślina
flower: kwiat, kwiatek, stokrotka, wiosna
flower-tulip: tulipan, kwiat
flower-lotus: lotos, kwiat, joga
clover: koniczyna, szczęście
acorn: żołądź, dąb, wiewiórka, jesień
pizza: pizza, jedzenie
hamburger: hamburger, burger, jedzenie
cheese: ser, jedzenie
bread: chleb, piekarz, jedzenie
egg: jajko, pisanka, Wielkanoc, jedzenie
carrot: marchewka, warzywo, jedzenie
pepper: papryczka, papryka, chili, jedzenie
avocado: awokado, owoc, jedzenie
cherries: wiśnie, wiśnia, czereśnie, owoc, jedzenie
orange-slice: pomarańcza, cytryna, owoc, jedzenie
onigiri: kulka ryżowa, ryż, sushi, jedzenie
bowl-steam: zupa, makaron, miska, jedzenie
cake: tort, ciasto, urodziny, jedzenie
cookie: ciastko, herbatnik, jedzenie
ice-cream: lody, jedzenie
popcorn: popcorn, kino, jedzenie
coffee: kawa, herbata, kubek, filiżanka, napój
wine: wino, kieliszek, napój
beer-stein: piwo, kufel, napój
chef-hat: czapka kucharska, kucharz, kuchnia
fork-knife: sztućce, nóż, widelec, restauracja
soccer-ball: piłka nożna, piłka, futbol, sport
basketball: koszykówka, piłka, sport
football: rugby, futbol amerykański, sport
baseball: baseball, bejsbol, piłka, sport
volleyball: siatkówka, piłka, sport
racquet: rakieta tenisowa, tenis, sport
hockey: hokej, sport
boxing-glove: rękawica bokserska, boks, sport
barbell: sztanga, hantle, siłownia, sport
person-simple-swim: pływak, pływanie, basen, sport
person-simple-ski: narciarz, narty, sport
person-simple-run: biegacz, bieganie, sport
trophy: puchar, trofeum, zwycięzca
medal: medal, nagroda
guitar: gitara, muzyka
piano-keys: pianino, fortepian, muzyka
music-notes: nuty, muzyka, piosenka
microphone-stage: mikrofon, piosenkarz, śpiew, muzyka
headphones: słuchawki, muzyka
mask-happy: maska, teatr, aktor
palette: paleta, farby, malarz, sztuka
camera: aparat, zdjęcie, fotografia
film-slate: klaps, film, kino
game-controller: pad, kontroler, konsola, gra wideo
dice-five: kostka, kości, gra
puzzle-piece: puzzle, układanka, gra
balloon: balon, balonik, impreza
gift: prezent, podarunek, impreza
heart: serce, miłość, ślub, kier
diamond: karo, romb, diament, karty
spade: pik, karty
crown: korona, król, królowa, księżniczka
castle-turret: zamek, wieża, baszta, rycerz
sword: miecz, rycerz
shield: tarcza, herb, strażnik
axe: topór, siekiera, wiking
skull: czaszka, pirat, Halloween
treasure-chest: skarb, skrzynia, kufer, pirat
ghost: duch, Halloween
magic-wand: różdżka, magia, czarodziej, wróżka
sparkle: iskierki, błysk, magia
broom: miotła, czarownica
robot: robot, maszyna
cowboy-hat: kapelusz kowbojski, kowboj, western
detective: szpieg, agent, detektyw, kapelusz
sunglasses: ciemne okulary, okulary przeciwsłoneczne, przebranie
magnifying-glass: lupa, poszlaka
binoculars: lornetka, zwiad
fingerprint: odcisk palca, ślad
footprints: ślady stóp, kroki
eye: oko, wzrok
key: klucz
lock: kłódka, zamek, tajemnica
password: hasło, kod, szyfr
bomb: bomba
briefcase: teczka, aktówka, walizka, biuro, praca
coins: monety, pieniądze, złoto
compass-rose: kompas, róża wiatrów, odkrywca
map-trifold: mapa, podróż
flag: flaga, chorągiewka, kraj
anchor: kotwica, marynarz, morze
sailboat: żaglówka, łódka, łódź, statek, morze
lighthouse: latarnia morska, morze
airplane-tilt: samolot, pilot, podróż
car-profile: samochód, auto, kierowca
bus: autobus, podróż
train: pociąg, kolej, podróż
bicycle: rower
motorcycle: motocykl, motor
tractor: traktor, ciągnik, wieś
fire-truck: wóz strażacki, straż pożarna, strażak
police-car: radiowóz, policja
tent: namiot, biwak, harcerze
house: dom, rodzina
buildings: miasto, budynki, bloki
bank: świątynia, bank, muzeum
windmill: wiatrak, młyn
baby: niemowlę, bobas, dziecko
smiley: uśmiech, buźka, twarz, radość
book-open: książka, czytanie, szkoła
pencil: ołówek, pisanie, szkoła
graduation-cap: biret, absolwent, student, szkoła
calculator: kalkulator, matematyka, szkoła
flask: kolba, chemia, eliksir, nauka
atom: atom, fizyka, nauka
microscope: mikroskop, biologia, nauka
lightbulb: żarówka, pomysł
laptop: komputer, laptop
stethoscope: stetoskop, lekarz, pielęgniarka
scales: waga, sprawiedliwość, prawnik
hammer: młotek, narzędzie, budowa
gear: koło zębate, zębatka, trybik, inżynier
scissors: nożyczki, fryzjer
umbrella: parasol, deszcz
bell: dzwonek, dzwon
hourglass: klepsydra, czas
envelope: list, koperta, poczta
high-heel: but, szpilka, obcas, moda
t-shirt: koszulka, T-shirt, ubranie, drużyna
