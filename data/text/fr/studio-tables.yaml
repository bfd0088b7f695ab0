reading_of:
  heading: Voir comment le tableau a été lu
  rows: Les premières lignes
  hint: Activez la ligne qui contient les en-têtes.
  is_headings: La ligne {number} contient les en-têtes
  separator: Séparateur de colonnes
  found: "Détecté : {name}"
  find: Le détecter
  and_by: Et selon
cards:
  heading: Cartes
  paste: Collez des lignes d’un tableur
  paste_hint: Une ligne par carte, sous les en-têtes
  drop: Déposez ou choisissez un tableau, avec ses images
  examples: "Ou modifiez un exemple :"
  parts: Élément à modifier
  name: Nom de cet élément
  edited: modifié ici
  choose_newer: Le remplacer par une version plus récente
  newer: "{name} a remplacé la version précédente, et vos choix sont conservés."
  edits_replaced: Ce qui avait été saisi ici dans le tableau a aussi été remplacé.
  pasted_over: Ce que vous avez collé est désormais le tableau de « {name} ».
  added: « {name} » est un nouvel élément du jeu.
  add_tab: En faire un autre paquet
  unused_files: "Ces fichiers n’ont pas servi : {names}"
  changes: Télécharger seulement ce qui a changé
  changes_hint: Les cartes nouvelles ou modifiées depuis la version précédente, avec la liste de celles à retirer.
  changes_since: Les cartes nouvelles ou modifiées depuis le téléchargement de {name}, avec la liste de celles à retirer.
  no_changes: Non merci
  template: Modèle
  slots: Quelle colonne va où
  more: Format, dos et couleurs
  size: Format
  own_size: Largeur × hauteur, mm
  shape: Forme
  back_words: Texte au dos
  back_picture: Ou une image
  add_back_picture: Ajouter une image pour le dos
  as_typed: Imprimer chaque cellule telle quelle, sans gras, italique ni icônes
  card_each: Une nouvelle carte par photo
  for_rows: Images citées dans le tableau
  backs: Le dos des cartes
grid:
  views: Affichage
  table: Tableau
  sheets: Feuilles
  label: Les cartes, une par ligne
  row: Ligne
  at_row: ligne {row}
  heading: En-tête de la colonne {column}
  cell: "{column}, ligne {row}"
  not_printed: non imprimée
  unused: Cette ligne est ignorée.
  add: Ajouter une ligne
  copy: Dupliquer la ligne
  remove: Supprimer la ligne
  removed: Ligne {row} supprimée.
  column: Ajouter une colonne
  remove_column: Supprimer la colonne
  removed_column: Colonne « {name} » supprimée.
  icon: Insérer une icône
  picture: Choisir une image pour la ligne
  hint: Maj+Entrée va à la ligne. Tapez **gras** ou *italique*, ou déposez une image sur une ligne.
  empty: Cette ligne ne donne pas encore de carte.
  show: Voir
  no_picture_slot: Ce modèle n’affiche pas d’image. Choisissez-en un autre.
extras:
  heading: Le reste du jeu
  add: Ajouter au jeu
  more_cards: Autres cartes
  new_card: Nouvelle carte
  tokens: Jetons
  board: Plateau
  rules: Règles
  rules_hint: "Commencez un titre par #, et chaque point d’une liste par un tiret."
  first_rules: "Présentez le jeu en une phrase.\n\n# Mise en place\n\n- Mélangez les cartes.\n- Donnez-en cinq à chaque joueur.\n\n# À votre tour\n\nJouez une carte, puis piochez-en une.\n"
  box: Boîte
  thickness: Épaisseur d’une carte, mm
  sleeves: Les cartes ont des protège-cartes
of_cards:
  ambiguous-list: Quel onglet ou quelle liste contient les cartes ?
  unknown-list: L’onglet choisi a disparu. Lequel contient les cartes ?
  maybe-header: Cette ligne a été gardée comme carte. Contient-elle les en-têtes ?
  no-match: Aucune ligne ne correspond au filtre. Choisissez à nouveau.
names:
  game:
    custom: Vos cartes
  about:
    custom: Depuis un tableur
  separator:
    comma: Virgule
    semicolon: Point-virgule
    tab: Tabulation
    bar: Barre ( | )
    space: Espace
    dash: Tiret ( - )
    colon: Deux-points
    equals: Signe égal
    none: Aucun
  template:
    game: Jeu
    reference: Fiche
    stats: Chiffres
    forbidden: Mots interdits
    quiz: Quiz
    flash: Révision
    prompt: Défi
    pairs: Paires
    token: Jeton
  slot:
    title: Titre
    text: Texte
    back: Verso
    picture: Image
    kind: Type
    cost: Coût
    value: Valeur
    flavour: Citation
    stats: Chiffres
    list: Liste
    group: Groupe
    copies: Exemplaires
    colour: Couleur
  shape:
    rectangle: Rectangle
    circle: Cercle
    hexagon: Hexagone
  box:
    tuck: Étui
    lidded: Boîte à couvercle
    none: Pas de boîte
