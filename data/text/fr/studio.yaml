tagline: Collez vos mots, voyez les cartes, téléchargez le jeu.
skip: Aller au formulaire
form: Votre jeu
close: Fermer
undo: Annuler
redo: Rétablir
done: Terminé
use: Utiliser {value}
waiting: Calcul en cours…
remove: Retirer {name}
removed: Vous avez retiré {name}.
drop: Déposez vos fichiers
reading: Lecture du fichier {number} sur {count}…
private: Rien ne quitte cet ordinateur. Ce que vous saisissez reste dans ce navigateur.
nav: {make: Créer un jeu, check: Vérifier un fichier, language: Langue de cette page}
games:
  heading: Mes jeux
  none: Rien pour l’instant. Un jeu est conservé ici dès que vous le modifiez.
  new: Nouveau jeu
  open: Ouvrir
  open_one: Ouvrir {name}
  name: Nom du jeu « {name} »
  delete: Supprimer {name}
  deleted: Le jeu « {name} » est supprimé.
  elsewhere: Ouvert dans un autre onglet
  out_of_reach: Un autre onglet a ouvert ce jeu, ou l’a effacé. Rien n’a été modifié.
  open_copy: Ouvrir une copie
  copy_of: "{name} (copie)"
  earlier: Versions précédentes
  bin: Jeux supprimés
  bin_hint: Un jeu supprimé reste ici {days} jours.
  restore: Restaurer
  erase: Effacer définitivement
  erase_sure: Effacer « {name} » définitivement ? Vous ne pourrez pas revenir en arrière.
  changed_unseen: La modification a été faite dans « {name} », le jeu qui était à l’écran quand vous avez commencé.
game: {heading: Jeu, goal: À créer, title: Titre, language: Langue du jeu}
words:
  heading: Mots
  label: Collez vos propres mots
  example: "phare\nla voiture de mamie\ncrêpe\n…un par ligne, ou séparés par des virgules"
  box: la zone de texte
  built_in: Le jeu utilise ses {count} mots tant que vous n’en ajoutez pas.
  only_photos: Tant que vous n’ajoutez pas de mots, le jeu n’a que des cartes Image.
  count: {one: "{count} mot en tout.", other: "{count} mots en tout."}
  drop: Déposez ou choisissez liste, tableau ou photos
  struck: {one: "{count} est barré.", other: "{count} sont barrés."}
  read: Voir les mots lus
  strike: Cliquez sur un mot pour le barrer, et à nouveau pour le rétablir.
  first: Seuls les {count} premiers sont affichés.
  bundled: Ajouter une liste toute prête
  for_children: "{language}, pour enfants"
  other_language: Autre langue…
  photos: {one: "{count} photo. Cliquez dessus pour la recadrer.", other: "{count} photos. Cliquez sur l’une d’elles pour la recadrer."}
  removed_photos: Toutes les photos sont retirées.
  choose_again: Choisir à nouveau
  remove_photos: Retirer toutes les photos
columns:
  column: Mots
  back_column: Au verso
  hint_column: Aide sous le mot
  none: Rien
  where: Filtrer les lignes par
  every_row: Garder toutes les lignes
look:
  heading: Apparence
  theme: Thème
  present: En faire un cadeau
  subtitle: Sous-titre
  dedication: Dédicace
  cover: Photo de couverture
  logo: Logo
  add_cover: Ajouter une photo de couverture
  add_logo: Ajouter un logo
  teams: Noms, couleurs et photos des équipes
  items: Noms et emblèmes des objets et des cases
  playing: "{name} : en jeu"
  colour: "{name} : couleur"
  name: "{name} : nom"
  emblem: "{name} : emblème"
  photo: "{name} : ajouter une photo"
  photos: "{name} : ajouter des photos"
  spare_tiles: Tuiles sans photo
  guests: "{name} : personnes sans photo"
  guests_hint: Personnes sans photo, un nom par ligne
  from_files: Imprimer le nom du fichier sous chaque photo
  accent: Couleur d’accent
  usual_accent: Reprendre celle du thème
photo:
  open: Voir {name}
  drag: Faites glisser le cadre sur la partie à imprimer.
  across: De gauche à droite
  down: De haut en bas
  whole: Imprimer la photo entière
  remove: Retirer cette photo
  whose: À qui attribuer la photo {name} ?
  nobody: Ne pas l’utiliser
  skipped:
    one: "{count} fichier ignoré, car ce n’est pas une photo : {names}"
    other: "{count} fichiers ignorés, car ce ne sont pas des photos : {names}"
  cards: Cartes Image
  what_for: À quoi servent ces photos ?
  what_for_one: À quoi sert {name} ?
  none: Ne pas les utiliser
  dropped_on: Pour « {name} », le jeu qui était à l’écran quand vous avez déposé les fichiers.
  name: Nom sous la photo
dropped:
  photos: {one: "{place} : {count} photo ajoutée.", other: "{place} : {count} photos ajoutées."}
  left_out: {one: "{count} photo n’a pas été utilisée.", other: "{count} photos n’ont pas été utilisées."}
  layout: La disposition est maintenant « {layout} », avec {columns} × {rows} cartes carrées, et les clés s’y adaptent.
  goal: "Des clés seules ne le montreraient pas : « {goal} » est donc sélectionné."
  font: Le jeu utilise maintenant la police {name}.
  replaced: "{name} remplace l’ancien fichier du même nom."
  awaited: "Le jeu a maintenant ce qui lui manquait : {names}."
  new_game: "Le jeu qui était ouvert ne peut pas utiliser {names}. Voici donc un nouveau jeu : {game}."
controls:
  button: « {button} » dans le studio
  field: "« {field} : {value} »"
  trial: Essayez d’abord une feuille recto verso sur du papier ordinaire. Si le verso est décalé, ouvrez « {fold} » dans le studio.
  flip: Tenez cette face vers vous, à l’endroit, devant une lampe. Le triangle noir du recto apparaît à côté du réglage à choisir sous « {field} » dans le studio.
  save: Saisissez X,Y sous « {field} » dans le studio, et imprimez une nouvelle feuille. Les deux graduations doivent alors coïncider au nombre encadré.
calibration:
  heading: Aligner recto et verso
  hint: Si les versos sont décalés, imprimez cette feuille et regardez-la devant une lampe. Elle vous donne deux nombres à saisir ici.
  sheet: Feuille de calibrage
emblems:
  heading: Choisir un emblème
  search: Rechercher
  example: chat, fusée, musique…
  none: Rien ne porte ce nom. Essayez un autre mot.
  own: Utiliser ma propre image
keys:
  heading: Clés
  layout: Disposition
  custom: Sur mesure…
  rows: Rangées
  columns: Colonnes
  agents: Agents
  bystanders: Témoins
  assassins: Assassins
  count: Cartes Clé
  games: Parties
  seed: Graine
  deal: Nouveau tirage
  plain: Tirer au hasard, sans équilibrer les clés
  spelled:
    one: Ce jeu définit lui-même sa clé, qui est imprimée telle quelle.
    other: Ce jeu définit lui-même ses {count} clés, qui sont imprimées telles quelles.
class:
  heading: Pour une classe ou un club
  sets: Jeux, un par table
  blanks: Cartes Mot vierges
  avoid: Éviter des clés ou des mots que j’ai déjà
  avoid_hint: Choisissez un ancien téléchargement (PDF ou zip), un fichier de clés ou une liste de mots. Les nouvelles clés seront bien différentes des siennes, et ses mots seront écartés.
nations:
  heading: Nations
  hint: Cochez celles qui jouent. Donnez à chacune une couleur, un emblème, un nom et, si vous voulez, une photo.
  add: Ajouter une nation
  numbered: Nation {number}
  fair: Déplacer mots de passe et ambassades pour égaliser les chances des nations
prices: {heading: Prix, prices: Prix d’achat, confiscation: Prix de saisie, currency: Monnaie, written: Format}
simulation:
  heading: Simuler des parties
  median:
    one: La moitié des parties dure {count} tour de table.
    other: La moitié des parties dure {count} tours de table au plus.
  p90:
    one: Neuf sur dix durent {count} tour de table.
    other: Neuf sur dix durent {count} tours de table au plus.
  unfinished: {one: "{count} partie est restée sans vainqueur.", other: "{count} parties sont restées sans vainqueur."}
  wins: Victoires par nation
  method: "Les joueurs sont simulés, ce ne sont pas de vraies personnes. Parties : {games}. Joueurs : {players}. Le trait marque l’égalité des chances, et ± est la marge d’erreur à 95 %."
parts:
  heading: Choisir les éléments
  part: Élément
  sheets: Feuilles
  cuts: Coupes
  whole: Total
  essential: Juste de quoi jouer
  every: Tous les éléments
  hint: L’encre est estimée en pages de texte ordinaire. Les petits éléments partagent des feuilles, si bien que le total peut être inférieur à la somme.
  try_ink: Utilisez peu d’encre.
  try_parts: Imprimez juste de quoi jouer.
  try_margin: Prenez une marge de {value} mm.
  try_sides: Retournez les feuilles à la main.
  try_bleed: Imprimez sans fond perdu.
  saves: Vous économiserez {saved}.
  saved_sheets: {one: "{count} feuille", other: "{count} feuilles"}
  saved_cuts: {one: "{count} coupe", other: "{count} coupes"}
  saved_ink: {one: "l’encre de {count} page de texte", other: "l’encre de {count} pages de texte"}
printing:
  heading: Impression
  paper: Papier
  ink: Encre
  sides: Faces
  projected: Afficher les grilles sur un écran et n’imprimer que les cartes Clé
  cutting: Prédécoupé, machines de découpe et imprimeurs
  precut_hint: Pour imprimer sur des feuilles prédécoupées, de cartes de visite par exemple, choisissez-les comme papier.
  cutter: Machine de découpe
  marks: Traits de coupe
  order: Fichiers pour {shop}
  more: Plus d’options
  margin: Marge (mm)
  bleed: Fond perdu (mm)
  back_offset: Décalage verso X,Y (mm)
  tag: Code de langue
  case: Lettres
  usual_size: Taille habituelle
  size: "{size} mm"
  stock: "{name} · {size} mm"
papers: {screen: Un écran}
advice:
  grids_paper: "Imprimez les deux PDF en recto simple, à 100 %. Papier : {paper}. Découpez les cartes Clé et réservez-les aux maîtres-espions."
  grids_screen: "Affichez grids.pdf en plein écran. N’imprimez que les cartes Clé, en recto simple, à 100 %. Papier : {paper}."
  grids_codes: Chaque grille porte le même code que sa carte Clé.
  order: Décompressez le zip et lisez {file}. Il indique quoi choisir chez l’imprimeur.
  cricut: Décompressez le zip et lisez {file}. Il indique quoi faire dans Design Space.
  home: Imprimez {file} chez vous. Il contient le reste du jeu, aux dimensions des cartes, et sa première page explique comment faire.
deck:
  open: Ouvrir un jeu ou un zip
  open_folder: Ouvrir un dossier
  opened: Vous avez ouvert {name}.
  paper: "Papier : {made}, comme à sa création."
  other_paper: "Papier : {here}, comme vous l’avez choisi ici. Papier d’origine : {made}."
  kept: Également dans ce jeu, et conservé tel quel
preview:
  parts: Élément à afficher
  ready: Prêt à imprimer · {sheets}
  faults: {one: "{count} point à corriger", other: "{count} points à corriger"}
  doubts: {one: "{count} point à vérifier", other: "{count} points à vérifier"}
  sheets: {one: "{count} feuille", other: "{count} feuilles"}
  pages: {one: "{count} page", other: "{count} pages"}
  pieces: {one: "{count} pièce", other: "{count} pièces"}
  sheet: Feuille {number} sur {total}
  page: Page {number} sur {total}
  previous: Feuille précédente
  next: Feuille suivante
  front: Recto
  back: Verso
  joined: Assemblé
  part_alone: "Pour cet élément seul :"
  enlarge: Agrandir
  enlarged: La feuille, agrandie
download:
  zip: ou tout dans un zip, à modifier plus tard
  part: Télécharger cet élément seul
  making: Création et vérification des pages…
  done: Le fichier {name} est téléchargé. Toutes les pages sont vérifiées.
  ordered: Le fichier {name} est téléchargé.
zip:
  print: Imprimez {file} pour avoir le jeu complet. Les autres PDF du dossier contiennent chacun un élément.
  print_all: Imprimez les PDF du dossier {folder}.
  again: "Pour refaire les mêmes PDF avec cardgen {version}, lancez ceci dans ce dossier :"
  reopen: Pour modifier le jeu, déposez le zip sur la page du studio.
  print_both: "Le jeu complet tient en deux fichiers : imprimez {precut} sur le carton prédécoupé, et {file} sur des feuilles ordinaires. Les autres PDF du dossier contiennent chacun un élément."
check:
  heading: Vérifier un fichier
  about: Vérifiez qu’un PDF créé par cardgen est bon à imprimer, ou qu’une série de clés est valide et équitable.
  drop: Déposez ou choisissez un PDF, un fichier de clés, un jeu ou un zip
  checking: "Vérification : {name}…"
  done: "Conformes : {passed} sur {count}."
  passed: Conforme
  failed: Non conforme
  unchecked: Non vérifié
  heat: Répartition des rôles
  heat_hint:
    one: Fréquence de chaque rôle dans chaque case, sur cette seule clé.
    other: Fréquence de chaque rôle dans chaque case, sur {count} clés. Plus la couleur est uniforme, plus la série est équitable.
severity: {error: Erreur, warning: Attention, note: Remarque}
place: {line: "ligne {line}", page: "page {page}", show: "Voir la ligne {line}"}
failures:
  unreachable: Le studio s’est arrêté. Relancez « cardgen studio » et actualisez la page ; ce que vous avez saisi est conservé.
  unexpected: Le studio n’y est pas parvenu. Son terminal en donne peut-être la raison.
  lost: Ce navigateur n’a plus le fichier. Retirez-le, puis ajoutez-le à nouveau.
  too_large: Le fichier dépasse la limite de {size} Mo.
  unreadable: Impossible de lire le fichier. Choisissez-le à nouveau.
  unsaved: Ce navigateur refuse d’enregistrer votre travail, qui serait perdu en actualisant la page. Téléchargez le zip pour le garder.
problems:
  ambiguous-column: Quelle colonne contient les mots ?
  unknown-column: Il n’y a pas de colonne « {typed} ». Laquelle contient les mots ?
  unknown-side-column: Il n’y a pas de colonne « {typed} ». Choisissez-en une autre.
  ambiguous-list: Quelle liste contient les mots ?
  unknown-list: Il n’y a pas de liste « {typed} ». Laquelle contient les mots ?
  other-column: La colonne {column} ({text}) a été ignorée.
  other-list: La liste « {text} » a été ignorée.
  maybe-header: « {word} » a été gardé comme mot.
  two-languages: Les colonnes {first} et {second} ont été lues comme des mots distincts. L’une est-elle la traduction de l’autre ?
  maybe-definitions: Les lignes comme « {word} » ont été gardées entières. La seconde partie est-elle une traduction ou une définition ?
  all-columns: Les grands espaces ont été pris pour des séparations de colonnes, et toutes les colonnes ont été lues.
  one-column: Cette liste n’a qu’une colonne. Choisissez à nouveau.
  all-skipped: Il n’y a aucun mot sous les lignes ignorées. Choisissez à nouveau.
  no-match: Aucune ligne contenant un mot ne correspond au filtre. Choisissez à nouveau.
  where-blank: "Lignes ignorées parce que leur colonne {column} est vide : {count} ({text})."
  maybe-bullet: Les signes placés devant des mots comme « {word} » ont été pris pour des puces.
  encoding: Le fichier n’est pas en UTF-8 et a été lu en {encoding}. Si des lettres s’affichent mal, enregistrez-le en UTF-8.
  not-text: Ce fichier ne peut pas être lu comme une liste de mots. Enregistrez-le en feuille de calcul, ou en texte brut UTF-8.
  too-few-words:
    one: Il y a {count} mot, et la grille en demande {cells}. Ajoutez-en {more}, ou choisissez une disposition plus petite.
    other: Il y a {count} mots, et la grille en demande {cells}. Ajoutez-en {more}, ou choisissez une disposition plus petite.
  too-few-pictures:
    one: Il y a {count} photo, et la grille en demande {cells}. Ajoutez-en {more}, ou choisissez une disposition plus petite.
    other: Il y a {count} photos, et la grille en demande {cells}. Ajoutez-en {more}, ou choisissez une disposition plus petite.
  avoided-too-many: Sans les mots à éviter, il en reste {count} sur {listed}, et la grille en demande {cells}. Ajoutez des mots.
  nothing-to-avoid: Ce fichier ne contient ni clés ni mots qui comptent ici. Il ne change donc rien.
  no-blanks: Il n’y a pas de cartes Mot, donc aucune carte vierge n’est ajoutée.
  no-pictures: Il n’y a pas de photos, donc les cartes carrées portent des mots.
  bundled-words: Ce fichier de clés ne contient pas de mots. Tant que vous n’en ajoutez pas, le jeu utilise les siens.
  fair: Ces clés forment une série équitable.
  not-fair: Ces clés ne sont pas tout à fait équitables, mais restent jouables. Une série équilibrée l’est autant que la disposition le permet.
  keys-are-fixed: Ce jeu définit lui-même ses clés, qui sont imprimées telles quelles.
  cropped: Le cadrage coupe {percent} % de cette photo. Cliquez dessus pour la recadrer ou l’imprimer entière.
  cropped-as-asked: Le cadrage que vous avez choisi coupe {percent} % de cette photo.
  subfolder: Ce sous-dossier a été ignoré. Pour utiliser ses photos, déposez-le sur cette page.
  picture-count:
    one: Il y a ici {count} photo, et il en faut de 1 à {limit}.
    other: Il y a ici {count} photos, et il en faut de 1 à {limit}.
  missing-glyph: Aucune police n’a le caractère {character} dans « {word} ». Retirez-le, ou déposez sur cette page une police qui le contient.
  small-on-card: « {word} » se lit mal sur la carte Clé. Raccourcissez-le.
  page-too-large: Une page dépasserait la limite de {limit} mm. Choisissez une taille plus petite ou un autre papier.
  size-of-stock: Les cartes des feuilles {stock} mesurent {size} mm. Choisissez la taille habituelle ou du papier ordinaire.
  cutter-needs-paper: Une machine de découpe demande des feuilles ordinaires. Choisissez A4 ou Lettre US, ou aucune machine.
  cannot-fold: Seul le papier ordinaire découpé à la main peut être plié et collé. Choisissez une autre façon d’imprimer les faces.
  stock-in-margin: Les cartes des feuilles {stock} empiètent sur la marge. Réduisez la marge ou le décalage du verso.
  nothing-to-order: Aucun des éléments choisis n’est un paquet de cartes imprimable chez {shop}.
  near-the-cut: "{part} : le texte est plus près de la coupe que ne le demande l’imprimeur. Essayez une autre taille."
  number: Saisissez un nombre entier de {least} à {most}.
  too-long: Ce texte dépasse {limit} caractères. Raccourcissez-le.
  value: "« {typed} » ne convient pas ici. Suivez cet exemple : {example}."
  empty: Ce champ ne peut pas rester vide.
  item-count:
    one: Il y a {count} entrée, et il en faut de {least} à {most}.
    other: Il y a {count} entrées, et il en faut de {least} à {most}.
  missing-file: Le fichier « {typed} » n’accompagnait pas ce jeu. Déposez-le sur cette page.
  emblem: Il n’y a pas d’emblème « {typed} ». Choisissez-en un autre.
  unused-role: Cette équipe n’existe pas dans cette disposition. Son nom, sa couleur et ses photos ne sont donc pas imprimés.
  layout-teams: Indiquez deux ou trois nombres d’agents, un par équipe.
  layout-order: L’équipe qui commence doit avoir le plus d’agents. Mettez le plus grand nombre en premier.
  nation-count: Cochez de 2 à {limit} nations.
  same-colour: « {one} » et « {other} » ont la même couleur, ce qui prête à confusion. Changez-en une.
  same-emblem: « {one} » et « {other} » ont le même emblème, ce qui prête à confusion. Changez-en un.
  same-name: « {one} » et « {other} » ont le même nom, ce qui prête à confusion. Changez-en un.
  pawn-colour: Un pion a cette couleur, ce qui laisserait deviner qui est qui. Choisissez-en une autre.
  not-on-board: "{nation} : son mot de passe ou son ambassade manque sur le plateau. Décochez cette nation, ou ajoutez-en plutôt une avec le bouton."
  too-few-nations: Il y a trop peu de nations en jeu. Cochez-en davantage.
  too-many-nations: Il y a trop de nations en jeu. Décochez-en.
  beyond-the-bank: La banque n’a que {total} en tout, donc personne ne peut payer {amount}. Baissez ce montant.
  unpayable: Impossible de payer {amount} avec des billets de {notes}. Changez ce montant.
  endless-games: Environ {share} % des parties ne finiraient jamais. Baissez le prix des objets.
  long-games: Les parties vont traîner, et peuvent durer jusqu’à {count} fois plus longtemps que d’habitude. Baissez le prix des objets.
  favoured: "La nation « {nation} » est avantagée : avec des joueurs simulés, elle a gagné {share} % des parties, contre {even} % à chances égales."
  cricut-paper: Une Cricut demande du A4 ou du Lettre US. Choisissez l’un de ces papiers.
  cricut-parts: Aucun des éléments choisis n’est un paquet de cartes qu’une Cricut peut découper.
  few-pictures: Les tuiles sans photo montrent des inconnus dessinés ({count} en tout). Vous pouvez choisir des monogrammes ou répéter les photos.
  arrange: "Le plateau est prévu pour les nations habituelles. Avec celles-ci, certaines risquent de gagner plus souvent : cochez la case pour y remédier."
  copies: « {typed} » n’est pas un nombre d’exemplaires. Écrivez-en un de 0 à {limit}, ou choisissez une autre colonne.
  board-shape: L’image n’a pas la forme du plateau et laisse des bords vides. Utilisez le format {size}.
  too-many-cards: Cela fait plus de {limit} cartes. Réduisez les exemplaires, ou ne gardez que certaines lignes.
  too-many-rows: Le tableau a plus de {limit} lignes. Coupez-le en deux.
  no-cards: Aucune ligne ne donne de carte. Donnez à une ligne du texte et au moins un exemplaire, ou choisissez d’autres colonnes.
  no-such-heading: Le modèle a besoin d’une colonne intitulée « {typed} ». Ajoutez-la.
  empty-rules: Les règles sont vides. Écrivez-les, ou retirez-les.
  picture-address: « {typed} » n’est pas téléchargé, et son cadre reste vide. Enregistrez l’image, puis déposez-la sur cette page.
  empty-frame: L’image « {typed} » manque, et son cadre reste vide. Déposez-la sur cette page.
  several-tuck-boxes: Les cartes occupent plusieurs étuis. Pour tout ranger ensemble, choisissez une boîte à couvercle.
  board-outside: Le plateau ne tient pas dans un étui. Pour le ranger, choisissez une boîte à couvercle.
  long-back: « {typed} » ne tient pas au dos. Raccourcissez ce texte, ou choisissez un format plus grand.
  no-room-for-row: La ligne {row} ne tient pas sur une carte de {size} mm. Choisissez un format plus grand, ou un autre modèle.
  unsplit: Les lignes n’ont pas été divisées en colonnes. Sont-elles séparées par « {separator} » ?
  long-definition: « {word} » dépasse la limite de {limit} caractères. Sa seconde partie est-elle une définition ?
  other-ink: Les cartes précédentes ont été imprimées avec un autre choix d’encre, si bien que le dos de celles-ci se remarquera.
choices:
  all: Toutes
  use: L’utiliser à la place
  skip: L’ignorer, c’est un en-tête
  backs: Mettre la seconde au verso
  first: N’imprimer que la première partie
names:
  game: {codenames: Noms de code, spy-alley: Rue des Espions}
  about: {codenames: Mots et indices, spy-alley: Bluff sur un plateau}
  goal: {game: Jeu complet, grids: Grilles prêtes, keys: Clés seules}
  about_goal:
    game: Cartes, clés, tuiles, règles et boîte, à imprimer et à découper.
    grids: Une page par partie, à imprimer ou à projeter, sans mise en place.
    keys: De nouvelles cartes Clé pour un jeu que vous avez déjà.
  download: {game: Télécharger le jeu, grids: Télécharger les grilles, keys: Télécharger les clés}
  theme: {poster: Affiche, dossier: Dossier, letterpress: Typographie, playground: Récré}
  pack: {animals: Animaux, food: Nourriture, places: Lieux, school: École, science: Sciences, sport: Sport, winter-holidays: Fêtes de fin d’année}
  cutter: {none: Aucune, silhouette: Silhouette, silhouette-alpha: Silhouette Cameo 5 Alpha, svg: "Autre, en SVG"}
  marks: {lines: Lignes, corners: Petits repères, none: Aucun}
  layout: {classic: Classique, pictures: Images, easy: "Facile, sans assassin", three-teams: Trois équipes, duet: "Duo, à deux"}
  paper: {a4: A4, letter: Lettre US, legal: Légal US, a3: A3, tabloid: Tabloïd, card: Pour un imprimeur}
  ink: {colour: Couleur, low: Peu d’encre, mono: Noir et blanc}
  case: {upper: Majuscules, typed: Comme saisies}
  sides:
    long: Recto verso, bord long
    short: Recto verso, bord court
    manual: Recto verso, retourné à la main
    fold: Recto simple, plié et collé
    single: Recto simple, sans versos
  item: {password: Mot de passe, disguise: Déguisement, code_book: Codes, key: Clé, wild: Joker}
  role: {red: Agents rouges, blue: Agents bleus, green: Agents verts, bystander: Témoins, assassin: Assassins}
  spare_tiles:
    drawings: Dessins
    monograms: Monogrammes
    repeats: Répéter les photos
