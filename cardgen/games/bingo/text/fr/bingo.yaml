title: Bingo
parts:
  tickets: Cartons
  caller: Feuille du meneur
ticket:
  free: Libre
  name: Prénom
  number: N° {number}
caller:
  call: Annoncez les cases une à une, dans cet ordre, et cochez-les. Pour rejouer, découpez les étiquettes et tirez-les d’un sac.
  clue: Lisez les indices un à un, sans la réponse en dessous, et cochez-les. Ou découpez les étiquettes et tirez-les d’un sac.
  mark: Qui a cette case la marque au crayon ou avec un jeton. La case libre compte comme marquée.
  win: Le premier à remplir une ligne, une colonne ou une diagonale crie « Bingo ! » Vérifiez avec vos coches.
  win_straight: Le premier à remplir une ligne ou une colonne crie « Bingo ! » Vérifiez avec vos coches.
assembly:
  cut: Découpez les cartons en suivant les traits de coupe.
  hand_out: Donnez à chacun un carton, et un crayon ou des jetons.
summary:
  took: "Mots et images lus : {count}, de « {first} » à « {last} »."
  seed: Graine {seed}. Utilisez --seed {seed} pour retrouver ces cartons.
form:
  about: Mots ou photos
  heading: Cartons
  count: Nombre de cartons
  cells: Cases par carton
