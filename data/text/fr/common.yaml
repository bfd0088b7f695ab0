and: "{first} et {last}"
comma: ", "
parts:
  guide: Liste du matériel
  rules: Règles
  box-lid: Couvercle
  box-base: Fond de boîte
stock:
  card: Bristol, 200–250 g/m²
  paper: Papier, 80–120 g/m²
sheet:
  number: feuille {sheet} sur {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: séparez d’abord les blocs
  cut_file: fichier de découpe {name}
  cut_file_at: fichier de découpe {name}, à X {x}, Y {y} mm
  seed: graine {seed}
  front: recto
  back: verso
  fold: pliez sur les pointillés
  backs_of: "{part} (versos)"
  ruler: "{length} mm en taille réelle"
  glue: collez la feuille {sheet} sur cette bande
  join: Coupez le long des raccords, en gardant les bandes grises. Collez-y la feuille suivante en réunissant les demi-losanges, comme sur le plan.
box:
  glue: coller
  cut: couper
  fold: marquer et plier
  contents: Contenu
  homemade: Édition maison non officielle, à usage personnel. Réalisée avec cardgen.
guide:
  subtitle: Commencez ici · imprimez, découpez, jouez
  on_screen: Commencez ici
  part: Élément
  pieces: Pièces
  size: Taille (mm)
  sheets: Feuilles
  cuts: Coupes
  ink: Encre
  pages: Pages
  paper: Papier
  total: Total
  optional: "* facultatif"
  shared: † Sa dernière feuille est partagée avec d’autres éléments.
  printing: Impression
  assembly: Montage
cost:
  takes: Il faut en tout {amounts}.
  saves: "{option} économiserait le plus : {amounts}."
  sheets:
    one: "{count} feuille"
    other: "{count} feuilles"
  cuts:
    one: "{count} coupe droite"
    other: "{count} coupes droites"
  ink:
    one: l’encre d’environ {count} page de texte
    other: l’encre d’environ {count} pages de texte
  margin:
    one: Si votre imprimante va aussi près du bord, {option} demande {count} feuille au lieu de {now}.
    other: Si votre imprimante va aussi près du bord, {option} demande {count} feuilles au lieu de {now}.
printing:
  scale: Imprimez au format {paper}, en taille réelle (100 %), sans « ajuster à la page ». Vérifiez avec la réglette de chaque feuille.
  one_side: Imprimez en recto simple.
  long: Imprimez en recto verso, en retournant sur le bord long.
  short: Imprimez en recto verso, en retournant sur le bord court.
  blanks: "Ne sautez pas les pages blanches : elles évitent qu’un élément s’imprime au dos d’un autre."
  manual: Imprimez les pages {fronts} en recto simple. Retournez sur leur bord long les feuilles des pages {again} et rechargez-les, dans le même ordre, pour les pages {backs}. Chaque feuille est nommée en bas de page.
  fold: "Imprimez en recto simple. Pliez sur les pointillés, face imprimée dehors, les seules feuilles de ces éléments : {parts}. Collez-les avant de découper."
  single: "Imprimez en recto simple. Chaque face utile au jeu forme une pièce à part : prenez un carton bien opaque."
  shop: Pour un imprimeur. Chaque page est une face au format fini, avec {bleed} mm de fond perdu et une TrimBox.
  shop_pairs: Chaque recto est suivi de son verso, et tous deux ont le même bord en haut.
  shop_manual: Les rectos viennent d’abord, puis leurs versos dans le même ordre.
  trial: Faites d’abord un essai recto verso sur papier ordinaire. Si le verso est décalé, lancez « cardgen calibrate ».
  shared: Quand des éléments partagent une feuille, séparez d’abord leurs blocs, puis découpez chaque bloc.
  screen: Pour un écran ou un projecteur. Affichez le PDF en plein écran, page par page.
  two_files: "Imprimez {precut} sur {stock}. Ce fichier contient : {parts}. Les autres éléments ne se prêtent pas à ce format : imprimez {plain} sur des feuilles ordinaires."
  not_precut: "Ces éléments ne sont pas au format {stock} et s’impriment sur des feuilles ordinaires : {parts}."
  precut_trial: Avant de charger les feuilles {stock}, imprimez une page sur papier ordinaire et superposez les deux à contre-jour.
  in_file: "{file} : {advice}"
  silhouette: "Dans le panneau Print & Cut de Silhouette Studio, choisissez les repères d’alignement de type 1 : longueur {length} mm, épaisseur {line} mm, retrait {inset} mm. Ouvrez, dans le dossier -cuts, le fichier de découpe nommé en bas de la feuille. Importez le DXF sans le redimensionner, sélectionnez tout, groupez et centrez l’ensemble sur la page, sauf si le bas de page donne sa position. Coupez les lignes rouges ; les bleues sont seulement à rainer."
  svg: Le bas de chaque feuille nomme son SVG, qui se trouve dans le dossier -cuts et a la taille de la feuille entière. Alignez-les par le coin supérieur gauche. Coupez les lignes rouges ; les bleues sont seulement à rainer.
  four_marks: "Ces feuilles portent les quatre repères de la Cameo 5 Alpha : choisissez ce style plutôt que le type 1."
  same_cuts: "Un seul fichier de découpe suffit pour les feuilles aux coupes identiques : {groups}."
  same_cuts_group: "{name} (feuilles {sheets})"
  by_hand: "Ces éléments dépassent les repères de la machine et se découpent à la main : {parts}."
  cut_the_rest: "Ces éléments ne sont pas prédécoupés. Coupez-les à la main en suivant les repères : {parts}."
summary:
  wrote: "Créé : {path}"
  sheets:
    one: "{count} feuille"
    other: "{count} feuilles"
  new_deck: "Créé : {path}. Modifiez ce fichier, puis lancez : cardgen build {path}"
  new_theme: "Créé : {path}. Modifiez ce fichier, puis lancez : cardgen build --theme {folder}"
  new_template: "Créé : {path}. Modifiez ce fichier, puis lancez : cardgen cards VOTRE-TABLEAU --template {path}"
  imported:
    one: "Créé : {path}, avec {count} mot. Relisez-le, puis lancez : cardgen build {path}"
    other: "Créé : {path}, avec {count} mots. Relisez-les, puis lancez : cardgen build {path}"
  saved: Les réglages de votre imprimante sont enregistrés dans {path}
  reprinted: Ces pièces viennent du tirage enregistré dans {path}
  seed: Graine {seed}. Utilisez --seed {seed} pour retrouver ces clés.
  checked: Toutes les pages sont vérifiées. Imprimez {file} pour avoir le jeu complet.
  checked_for_screen: Toutes les pages sont vérifiées. {file} contient le jeu complet.
  screens: "pages : {count}"
calibration:
  title: Calibrage de l’imprimante
  print: Imprimez sur papier {paper} ordinaire, en taille réelle (100 %), puis suivez les étapes au verso.
  by_hand: Imprimez la page 1. Retournez la feuille sur son bord long, rechargez-la et imprimez la page 2.
  front_note: Ceci est le recto. Les instructions sont au verso.
  upside_down: À l’envers. Chargez la feuille par l’autre bout.
  steps:
    heading: Calibrage de l’imprimante
    scale:
      lead: Échelle.
      text: Chaque grande barre du recto doit mesurer 150 mm. Sinon, réimprimez en taille réelle (100 %).
    flip:
      lead: Sens.
      text: Tenez cette face vers vous, à l’endroit, à contre-jour. Le triangle noir du recto apparaît près de la valeur de --sides qui correspond à cette impression.
    drift:
      lead: Décalage.
      text: Sur chaque graduation, cherchez le seul trait qui prolonge exactement un trait du recto. Son nombre donne X ou Y en mm.
    save:
      lead: Enregistrement.
      text: Lancez « cardgen calibrate --back-offset X,Y --save » avec cette valeur de --sides, puis imprimez la nouvelle feuille. Les deux graduations doivent alors coïncider sur leur nombre encadré.
  applied: Cette feuille a déjà le décalage {offset}. Les graduations en tiennent compte.
millimetres: "{size} mm"
papers: {letter: Lettre US, legal: Légal US, tabloid: Tabloïd, screen: "Écran (16:9)"}
