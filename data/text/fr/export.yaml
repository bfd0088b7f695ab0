summary:
  images:
    one: "{count} image"
    other: "{count} images"
png:
  images: Chaque image est une face à {dpi} ppp, avec {bleed} mm de fond perdu de chaque côté.
  table: "{table} associe chaque recto à son verso et donne les tailles et les quantités."
# A shop's products, and Tabletop Simulator's menus, keep their English names.
order:
  heading: "{title} : commande chez {shop}"
  steps:
    decks: Créez chez l’imprimeur un paquet pour chaque élément ci-dessous. S’il ne vend que certains nombres de cartes, prenez le nombre juste au-dessus.
    upload: Envoyez les images telles quelles, sans les recadrer. Elles comprennent le fond perdu.
  product:
    one: "{part} : {count} carte en « {product} », {size} mm."
    other: "{part} : {count} cartes en « {product} », {size} mm."
  split: "{part} : {count} cartes en « {product} », {size} mm, en {decks} paquets, car un paquet en contient {most} au plus."
  fronts:
    one: "Recto : {count} image de {pixels} pixels, dans {folder}"
    other: "Rectos : {count} images de {pixels} pixels, dans {folder}"
  shared_back: "Verso : le même pour toutes les cartes, {file}"
  own_backs: "Versos : un par recto, sous le même numéro, dans {folder}"
  deck:
    one: "Paquet {number} : {count} carte, de {first} à {last}"
    other: "Paquet {number} : {count} cartes, de {first} à {last}"
  copies:
    one: "Exemplaires : {copies} de {file}"
    other: "Exemplaires : {copies} de chacun des {count} rectos dont le nom contient {mark}"
  flip:
    assumed: >-
      Les versos supposent que les cartes de l’imprimeur se retournent de côté, comme la page d’un livre. S’il indique
      qu’elles se retournent de haut en bas, faites pivoter chaque verso d’un demi-tour.
    turned: >-
      Les cartes en largeur sont couchées dans les images : le haut du recto est à droite, et celui du verso à gauche.
      C’est voulu, pour que les deux tombent sur le même bord de la carte.
  seed: La graine est {seed}. Gardez {file}, qui réimprime les mêmes pièces.
  home: "À imprimer chez vous : {parts}."
  run: Cette commande crée ces éléments, assortis aux cartes commandées. Lancez-la depuis le dossier où vous avez fait l’export, en ajoutant --paper letter au besoin.
  untried: Les mesures dont cardgen dispose pour cet imprimeur sont de seconde main et n’ont jamais servi à une vraie commande. Examinez ses épreuves avant de payer.
  checked: Toutes les cartes sont vérifiées. {sheet} explique comment les commander et quoi imprimer chez vous.
  included: "Les paquets de cartes de l’imprimeur ne s’y prêtent pas : tout est prêt à imprimer dans {file}."
cricut:
  upload: Dans Design Space, importez chaque image comme image à imprimer puis découper, en gardant son fond transparent, et choisissez le format {paper}.
  size: Saisissez la largeur qui termine le nom de l’image, en pouces ou en centimètres, sans déverrouiller les proportions. Imprimez depuis Design Space, avec le fond perdu.
  copies: Une feuille dont le nom contient -x3 est à faire trois fois, et ainsi de suite.
  backs: "Design Space place lui-même chaque impression : un verso manquerait donc son recto. Imprimez et découpez aussi les feuilles « back », sur papier fin ou autocollant, et collez chaque carte sur celle qui occupe la même place sur sa feuille « front ». Les dos purement décoratifs sont facultatifs."
  folds: "La machine ne raine rien : pliez le long des lignes imprimées."
  untried: Rien de ceci n’a été essayé sur une machine. Découpez d’abord une feuille de papier ordinaire et mesurez une carte.
tts:
  set: Jeu {number}
  load: Copiez {file} dans le dossier « Saves/Saved Objects » de Tabletop Simulator, puis chargez-le depuis Objects > Saved Objects.
  local: >-
    Ne déplacez pas les images. Seul cet ordinateur peut les voir. Pour jouer en ligne, chargez le jeu, choisissez
    Modding > Cloud Manager > Upload All et enregistrez-le ; ou hébergez-les vous-même et refaites l’export avec --base-url.
  upload: Déposez les images sur {url} sans les renommer.
hint:
  read: Maintenez Alt pour lire. Retournez pour voir l’autre face.
  shuffle: Mélangez avant de jouer.
  pairs: Mélangez, sortez une paire de cartes et donnez-en une à chaque joueur, dans sa main.
