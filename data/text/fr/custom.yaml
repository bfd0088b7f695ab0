title: Mon jeu
parts:
  cards: Cartes
  box: Étui
box:
  homemade: Réalisé avec cardgen.
own_rules:
  pieces: Matériel
  icons: Les symboles
card:
  page: "{number} sur {pages}"
assembly:
  cards: "Découpez les cartes le long des repères, puis triez-les d’après leur dos."
  board: "Si le plateau occupe plusieurs feuilles, assemblez-les comme indiqué en bas de page et laissez sécher. Pliez-le entre les petits tirets des bords."
  rules: "Pliez les règles au format de la boîte."
  tuck: "Découpez l’étui et marquez les plis d’un tiret à l’autre. Collez la longue languette à l’intérieur du côté opposé, rabattez les oreilles du bas, puis collez le rabat uni du fond sur celui qui est marqué. Le couvercle se glisse sans colle."
  box: "Si le couvercle et le fond occupent plusieurs feuilles, assemblez-les aussi. Découpez-les, marquez les plis d’un tiret à l’autre, relevez les côtés et collez les languettes à l’intérieur."
summary:
  template:
    one: "{part} : {count} carte, sur le modèle {template}. Choisissez-en un autre avec --template."
    other: "{part} : {count} cartes, sur le modèle {template}. Choisissez-en un autre avec --template."
  slots: "Champs : {slots}. Changez-en un avec --field CHAMP=COLONNE."
  left_out: "Non utilisé : {columns}. Pour imprimer une colonne, donnez-lui un champ avec --field."
