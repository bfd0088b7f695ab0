title: Mon jeu
parts:
  cards: Cartes
card:
  page: "{number} sur {pages}"
assembly:
  cards: "Découpez les cartes le long des repères, puis triez-les d’après leur dos."
summary:
  template:
    one: "{part} : {count} carte, sur le modèle {template}. Choisissez-en un autre avec --template."
    other: "{part} : {count} cartes, sur le modèle {template}. Choisissez-en un autre avec --template."
  slots: "Champs : {slots}. Changez-en un avec --field CHAMP=COLONNE."
  left_out: "Non utilisé : {columns}. Pour imprimer une colonne, donnez-lui un champ avec --field."
