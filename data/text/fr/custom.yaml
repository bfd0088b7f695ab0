title: Mon jeu
parts:
  cards: Cartes
  box: Étui
  slip: Liste des changements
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
  slip: Retirez du jeu ce qu’indique la liste des changements, puis ajoutez les nouvelles pièces.
  shapes: Découpez chaque cercle et chaque hexagone aux ciseaux. Pour des jetons épais, collez d’abord la feuille sur du carton.
summary:
  cards:
    one: "{part} : {count} carte, sur le modèle {template}."
    other: "{part} : {count} cartes, sur le modèle {template}."
  tokens:
    one: "{part} : {count} jeton, sur le modèle {template}."
    other: "{part} : {count} jetons, sur le modèle {template}."
  tiles:
    one: "{part} : {count} tuile, sur le modèle {template}."
    other: "{part} : {count} tuiles, sur le modèle {template}."
  slots: "Champs : {slots}."
  left_out: "Non utilisé : {columns}."
  flags:
    template: "Choisissez-en un autre avec --template."
    slots: "Changez-en un avec --field CHAMP=COLONNE."
    left_out: "Pour imprimer une colonne, donnez-lui un champ avec --field."
patch:
  version: Changements de la version {version}
  take_out: À retirer
  put_in: À ajouter
  blank: Carte vierge
  marks: Les nouvelles cartes portent {mark} au recto. Celles du premier tirage n’ont pas de marque.
  same: "Rien n’a changé depuis la version {version} : il n’y a rien à imprimer."
  summary: "Version {version} : {added} à ajouter et {removed} à retirer. Voir la liste des changements."
  checked: Toutes les pages sont vérifiées. Imprimez {file} pour avoir tous les changements.
starter:
  icons: écrivez ensuite {sample} dans n’importe quel texte
  template: "`cardgen list` montre les autres"
  rows: "ou un tableur, par exemple table: cartes.xlsx"
  fields: la colonne de chaque champ, ou none
  left_out: "Non utilisé : {columns}"
  tokens: "jetons : rectangle, circle ou hexagon"
  rules: un fichier Markdown, mis en page en livret
  box: ou lidded, ou none
  storm: Tempête
  storm_text: Chacun défausse une carte.
  harvest: Récolte
  harvest_text: Piochez **deux** cartes.
