# A no-break space (U+00A0) stands before a colon, semicolon, question or exclamation mark, and inside guillemets.
title: Noms de code
duet_title: Noms de code Duo
parts:
  words: Cartes Mot
  pictures: Cartes Image
  keys: Cartes Clé
  tiles: Tuiles
  board: Tapis
  stand: Support de clé
  grids: Feuilles de jeu
  spymasters: Cartes Clé
key:
  top: haut
role: {red: Rouge, blue: Bleu, green: Vert, bystander: Témoin, assassin: Assassin}
shape: {red: Losanges, blue: Anneaux, green: Triangles}
legend: {red: Agent rouge, blue: Agent bleu, green: Agent vert}
tile: {red: Agent, blue: Agent, green: Agent, double: Agent double, timer: "Temps · {bystander}"}
stand:
  base: Socle · à coller sous les deux pieds
  window: Fenêtre à découper
  steps:
    cut: Découpez le contour et marquez les plis sur les pointillés.
    window: Pliez la bande au milieu de la fenêtre, face imprimée dehors. Découpez la fenêtre dans les deux épaisseurs.
    frames: Collez les deux cadres par leurs bords extérieurs seulement, sur 8 mm au plus. La clé se glisse entre les deux.
    feet: Écartez les deux pieds. Rabattez le socle dessous et collez-le à chacun d’eux.
    play: Pour jouer, tournez le support de sorte que, de votre place, ses lettres se suivent dans le même sens que celles du tapis.
cover:
  teams:
    tagline: Un mot. Mille sens. Retrouvez vos agents.
    players: De {least} à {most} joueurs · 15 minutes
    blurb: Vos agents se cachent sous vos yeux, chacun derrière une carte de la table. Seul votre maître-espion sait lesquelles, et il n’a droit qu’à un mot pour vous le dire. Comprenez-vous à demi-mot et devancez vos rivaux.
  duet:
    tagline: Deux espions. Une mission. Le temps presse.
    players: 2 joueurs · 15 minutes
    blurb: Chacun de vous sait où se cachent certains agents et a besoin de l’autre pour trouver le reste. Échangez des indices d’un seul mot, évitez le danger et ramenez tout le monde avant qu’il ne soit trop tard.
assembly:
  opaque: "Les deux faces d’une clé sont secrètes : rien ne doit se voir par transparence. Prenez un carton épais, ou collez une feuille sombre entre les faces."
  faces: Collez dos à dos les faces A et B de chaque clé, en faisant coïncider les bords marqués HAUT.
  cut: Découpez les cartes et les tuiles côté recto, en suivant les traits de coupe. Un massicot va plus vite, mais des ciseaux suffisent.
  double: Collez dos à dos les deux moitiés de chaque agent double.
  sets: Rangez chaque jeu dans son sachet, d’après la forme et le numéro que portent les pièces.
  board: Si le tapis occupe plusieurs feuilles, assemblez-les comme indiqué en bas de page et laissez sécher. Pliez-le entre les petits tirets des bords.
  stand: Montez le support de clé. Les étapes figurent sur sa feuille.
  box: Si le couvercle et le fond occupent plusieurs feuilles, assemblez-les aussi. Découpez-les, marquez les plis d’un tiret à l’autre, relevez les côtés et collez les languettes à l’intérieur.
  timer: Ajoutez un minuteur, celui d’un téléphone par exemple. C’est la seule pièce qui ne s’imprime pas.
rules:
  example: {heading: Exemple, table: Un coin de la table, key: Sur la clé}
  table: {spymasters: Maîtres-espions, guessers: Les autres joueurs, first: Joueur A, second: Joueur B, key: Clé, tiles: Tuiles}
  teams:
    aim:
      heading: But du jeu
      find: Derrière chaque carte se cache quelqu’un. Soyez la première équipe à retrouver tous ses agents, grâce aux indices d’un seul mot de votre maître-espion.
    setup:
      heading: Mise en place
      teams: Il faut au moins {least} joueurs ; à deux ou trois, voir les variantes. Formez les équipes ({teams}). Chacune choisit son maître-espion. Les maîtres-espions s’assoient côte à côte, face aux autres.
      cards: Mélangez les cartes et posez-en {cells}, en {rows} rangées de {columns}. Les maîtres-espions piochent une clé et la dressent à l’abri des regards. Chaque case y révèle qui se cache derrière la carte située au même endroit.
      square: La clé se place dans n’importe quel sens.
      oblong: La clé se place dans l’un des deux sens où elle a la forme de la grille.
      two_teams: "L’équipe dont la couleur et le symbole bordent la clé commence. Elle a {first} agents à retrouver, et l’autre équipe en a {second}."
      three_teams: "L’équipe dont la couleur et le symbole bordent la clé commence. Elle a {first} agents à retrouver, et les deux suivantes en ont {rivals}. On joue dans cet ordre : {teams}."
      double: L’équipe qui commence prend aussi la tuile bicolore, l’agent double, et la tourne à sa couleur.
      doubles: L’équipe qui commence prend les {doubles} agents doubles et les tourne à sa couleur.
      tiles: Chaque maître-espion prend les tuiles de son équipe. Les autres tuiles restent entre les maîtres-espions.
    clue:
      heading: Donner un indice
      say: Les équipes jouent à tour de rôle. Le maître-espion dit un mot et un nombre. Le mot relie certaines cartes de son équipe, et le nombre dit combien.
      meaning: L’indice porte sur le sens des cartes, pas sur leur orthographe ni sur leur place. Les mots visibles sur la table et ceux de la même famille sont interdits. Ne laissez rien paraître, ni par la voix ni par le visage.
      pictures: Avec les cartes Image, n’importe quel mot est permis.
      agreed: Noms propres, mots composés et rimes sont permis si le maître-espion adverse l’accepte. Demandez-lui à voix basse.
      illegal: Un indice interdit met fin au tour, et le maître-espion adverse recouvre un de ses propres agents.
    guess:
      heading: Deviner
      touch: L’équipe doit faire au moins un essai. Elle se concerte et touche une carte. Le maître-espion la recouvre de la tuile qu’indique la clé.
      own: {lead: Un de vos agents., text: "Vous pouvez vous arrêter ou continuer. En tout, vous avez droit à un essai de plus que le nombre annoncé."}
      bystander: {lead: "{bystander}.", text: Votre tour s’arrête.}
      rival: {lead: Un agent adverse., text: "Votre tour s’arrête, et l’équipe adverse se rapproche du but."}
      assassin: {lead: "{assassin}.", text: Votre équipe perd aussitôt.}
      timer: Si un joueur tarde, n’importe qui peut lancer un minuteur d’environ une minute et demie. Le temps écoulé, ce joueur doit se décider, ou passer s’il a déjà fait un essai.
    end:
      heading: Fin de la partie
      win: Une équipe gagne dès que tous ses agents sont recouverts, même pendant le tour d’une autre.
      three_teams: Si une équipe est éliminée, les deux autres continuent.
    example:
      words: SOURCE, LUNE, COURANT, GOMME, PIANO, PONT
      story: "À qui le tour ? « {red} ». Le maître-espion dit : « Rivière, trois. » L’équipe touche SOURCE, puis COURANT : ce sont deux de ses agents. Elle tente ensuite GOMME, qui n’en est pas un, et son tour s’arrête. Elle pourra tenter PONT à un autre tour, avec son essai supplémentaire."
    variants:
      heading: Variantes
      two_players: {lead: À deux., text: "Vous formez l’équipe qui commence : l’un donne les indices, l’autre devine. Avant chaque indice, même le premier, le maître-espion recouvre un agent adverse. Vous gagnez si vous retrouvez vos {first} agents avant qu’il ait recouvert les {second} autres, ce qui vous laisse au plus {clues} indices."}
      three_players: {lead: À trois., text: "Un seul maître-espion donne les indices aux deux autres, qui s’affrontent."}
      zero: {lead: Indice zéro., text: "Dites « zéro » si aucune de vos cartes n’a de lien avec le mot. L’équipe peut continuer jusqu’à sa première erreur."}
      unlimited: {lead: Indice illimité., text: "Donnez un mot sans nombre. L’équipe peut continuer jusqu’à sa première erreur."}
  simple:
    aim:
      heading: But du jeu
      find: Certaines cartes cachent les agents secrets de votre équipe. Trouvez-les tous avant les autres !
    setup:
      heading: Avant de jouer
      teams: Il faut {least} joueurs ou plus. Faites des équipes ({teams}). Chaque équipe choisit son chef, le maître-espion.
      cards: Posez {cells} cartes sur la table, en {rows} lignes de {columns}.
      key: Les chefs se mettent côte à côte. Ils prennent une carte Clé. Eux seuls peuvent la voir. C’est le plan de la table. Chaque case donne la couleur d’une carte.
      square: La clé peut se mettre dans tous les sens.
      oblong: Tournez la clé pour lui donner la même forme que les cartes sur la table.
      first: Regardez le bord de la clé. L’équipe de cette couleur commence.
      double: Cette équipe prend aussi la tuile à deux couleurs.
      tiles: Chaque chef prend les tuiles de son équipe. Posez le reste entre les chefs.
    clue:
      heading: Donnez un indice
      say: Chaque équipe joue à son tour. Le chef dit un mot et un nombre. Le mot fait penser à des cartes de votre équipe. Le nombre dit combien.
      meaning: Pensez à ce que les cartes veulent dire, pas à leurs lettres ni à leur place. Ne dites pas un mot de la table, même en partie. Ne montrez pas du doigt !
      agreed: Vous voulez dire un nom propre, une rime ou deux mots en un ? Demandez d’abord à l’autre chef.
      illegal: Si vous ne respectez pas une règle, votre tour est fini. L’autre chef couvre un de ses agents.
    guess:
      heading: Devinez
      touch: Votre équipe doit essayer au moins une fois. Touchez une carte. Le chef pose la bonne tuile dessus.
      own: {lead: "Un de vos agents ?", text: "Bravo ! Arrêtez ou continuez. Vous avez un essai de plus que le nombre. Pour 2, cela fait 3."}
      bystander: {lead: "{bystander} ?", text: Votre tour est fini.}
      rival: {lead: "Un de leurs agents ?", text: "Votre tour est fini. Vous les avez aidés !"}
      assassin: {lead: "{assassin} ?", text: "Oh non ! Votre équipe a perdu."}
      timer: Un joueur est trop lent ? Donnez-lui une minute et demie. Après, il doit choisir. S’il a déjà essayé une fois, il peut passer.
    end:
      heading: Qui gagne ?
      win: La première équipe qui a une tuile sur tous ses agents.
      three_teams: Si une équipe a perdu, les deux autres continuent.
    example:
      words: CHAT, LUNE, CHIEN, CHAISE, VÉLO, LAPIN
      story: "À qui le tour ? « {red} ». Le chef dit : « Animal, trois. » L’équipe choisit CHAT. Oui ! Puis CHIEN. Oui ! Puis CHAISE. Non, le tour est fini. Elle pourra essayer LAPIN la prochaine fois."
    variants:
      heading: À deux ou à trois ?
      two_players: {lead: À deux., text: "Vous jouez ensemble et vous commencez. L’un donne les indices, l’autre devine. Avant chaque indice, même le premier, couvrez un agent de l’autre équipe. Trouvez vos agents avant que les autres soient tous couverts. Vous avez droit à {clues} indices."}
      three_players: {lead: À trois., text: Un seul chef donne les indices aux deux équipes.}
  duet:
    aim:
      heading: But du jeu
      find: À deux ou plus, vous formez une seule équipe. Échangez des indices d’un seul mot pour retrouver les {total} agents avant la fin du temps imparti.
    setup:
      heading: Mise en place
      cards: Asseyez-vous face à face. Mélangez les cartes et posez-en {cells}, en {rows} rangées de {columns}. Placez à portée de main {turns} jetons Temps (les tuiles à sablier) et les autres tuiles.
      key: Dressez une clé entre vous, le bord marqué HAUT vers le haut, pour que chacun n’en voie qu’une face. Chaque face montre la table telle que son joueur la voit.
      agents: "Votre face montre {first} agents à faire deviner à votre partenaire. Les deux faces en ont {shared} en commun, soit {total} en tout. Une même carte peut avoir un rôle pour vous et un autre pour votre partenaire."
    clue:
      heading: Donner un indice
      say: L’un de vous commence, puis vous alternez. Dites un mot et un nombre. Le mot relie certains des agents que vous voyez, et le nombre dit combien.
      meaning: L’indice porte sur le sens des cartes, pas sur leur orthographe ni sur leur place. Les mots visibles sur la table et ceux de la même famille sont interdits. Ne laissez rien paraître.
      pictures: Avec les cartes Image, n’importe quel mot est permis.
      agreed: Décidez avant de jouer si les noms propres, les mots composés et les rimes sont permis.
      illegal: Un indice interdit met fin au tour et coûte un jeton Temps.
      done: Quand tous les agents que vous voyez sont recouverts, dites-le. Votre partenaire donne les indices restants.
    guess:
      heading: Deviner
      touch: Votre partenaire doit faire au moins un essai, en touchant une carte. Seule compte la face de la clé que voit l’auteur de l’indice.
      own: {lead: Un agent., text: "Recouvrez-le d’une tuile Agent. Votre partenaire peut continuer à volonté, ou s’arrêter et écarter un jeton Temps."}
      bystander: {lead: "{bystander}.", text: "Le tour s’arrête. Posez un jeton Temps près de la carte, tourné vers le joueur qui s’est trompé. L’autre peut encore y trouver un agent. S’il s’y trompe aussi, les deux jetons la recouvrent."}
      assassin: {lead: "{assassin}.", text: Vous perdez aussitôt tous les deux.}
      timer: Si l’un de vous tarde, l’autre peut lancer un minuteur d’environ une minute et demie. Il faut ensuite se décider, ou passer si l’on a déjà fait un essai.
    end:
      heading: Fin de la partie
      win: Vous gagnez dès que vous avez recouvert les {total} agents.
      time: Chaque tour coûte un jeton. Quand il n’en reste plus, on ne donne plus d’indices. Chacun peut encore deviner, d’après la face de l’autre, mais la moindre erreur fait perdre la partie.
    example:
      words: SOURCE, LUNE, COURANT, GOMME, PIANO, PONT
      story: "Vous dites : « Rivière, trois. » Votre partenaire touche SOURCE, puis COURANT, et vous recouvrez les deux cartes. Vient ensuite GOMME, qui n’est pas un agent sur votre face de la clé. Cette carte reçoit un jeton Temps, et le tour s’arrête. PONT pourra encore être deviné plus tard."
    variants:
      heading: Variantes
      more_time: {lead: Plus de temps., text: "Pour une première partie, prenez les {tokens} jetons Temps."}
      more_players: {lead: Plus de joueurs., text: "Répartissez-vous des deux côtés de la table. Les joueurs d’un même côté décident ensemble des indices et des essais."}
      zero: {lead: Indice zéro., text: "Dites « zéro » pour éloigner votre partenaire des cartes liées au mot."}
      unlimited: {lead: Indice illimité., text: "Donnez un mot sans nombre."}
grids:
  game: Partie
  agents: Agents trouvés
  turns: Tours
  starts: "Qui commence : {team}"
  secret: Ultrasecret. Gardez cette clé cachée.
  teams:
    teams: Chaque équipe choisit son maître-espion. Lui seul voit la clé qui porte le code de la partie. Elle désigne l’équipe qui commence, pour qui la case en pointillé compte aussi.
    clue: "Tour à tour, chaque maître-espion dit un mot et le nombre de cases de son équipe qu’il évoque. Les mots de cette page, entiers ou non, sont interdits."
    guess: L’équipe choisit des cases une à une, jusqu’à ce nombre plus un. Le maître-espion dit qui s’y cache. Tracez-y son symbole et cochez chaque agent trouvé.
    end: Le tour finit quand l’équipe s’arrête ou se trompe. La première à trouver tous ses agents gagne.
    end_with_assassin: "Le tour finit quand l’équipe s’arrête ou se trompe. La première à trouver tous ses agents gagne. {assassin} : l’équipe perd aussitôt."
  duet:
    seats: Vous faites équipe. Placez-vous face à face, le joueur A de ce côté. Chacun prend sa clé, qui porte le code de la partie, et la garde cachée.
    screen: Vous faites tous équipe. Les joueurs A et B prennent chacun leur clé, qui porte le code de la partie, et la gardent cachée.
    clue: "Tour à tour, dites un mot et le nombre d’agents de votre clé qu’il évoque. Les mots de cette page, entiers ou non, sont interdits."
    guess: "L’autre choisit des cases, puis s’arrête ou se trompe. Seule votre clé compte. Marquez chaque agent. S’il se trompe, notez sa lettre : la case peut cacher un agent pour vous."
    end: Cochez chaque tour ; ceux en pointillé facilitent la partie. Trouvez les {agents} agents avant la fin du dernier tour.
    end_with_assassin: "Cochez chaque tour ; ceux en pointillé facilitent la partie. Trouvez les {agents} agents avant la fin du dernier tour. {assassin} : vous perdez aussitôt."
summary:
  pictures:
    one: "{count} image retenue."
    other: "{count} images retenues."
  avoided:
    one: "{count} mot écarté, comme le demande --avoid."
    other: "{count} mots écartés, comme le demande --avoid."
  drawn: Tirés d’une liste de {listed} avec la graine {seed}. Utilisez --seed {seed} pour retrouver ces mots.
  played_again: "Il y a trop peu de mots nouveaux, donc ceux des parties précédentes sont conservés : {count}."
  grids:
    pages:
      one: "{count} partie"
      other: "{count} parties, une par page"
    used:
      one: Les parties en utilisent {used}, sans répétition.
      other: Les parties en utilisent {used}, chacun {count} fois au plus.
    seed: Graine {seed}. Utilisez --seed {seed} pour retrouver ces parties.
    backs: Le verso de chaque mot ne figure que sur la clé des maîtres-espions. Utilisez --hint-column pour le montrer à tous.
    paper: Toutes les pages sont vérifiées. Imprimez les deux PDF en recto simple au format {paper}, et donnez à chaque table la clé qui porte le code de sa feuille.
    screen: Toutes les pages sont vérifiées. Projetez {pages} et imprimez {cards} en recto simple au format {paper}. Chaque clé porte le code de sa page.
    projected: "{pages} contient les mêmes parties, à projeter."
    shop: Toutes les pages sont vérifiées. Chaque page des deux PDF est une pièce au format fini, avec fond perdu et TrimBox.
  words:
    one: "{count} mot retenu : {first}."
    other: "{count} mots retenus, du mot « {first} » au mot « {last} »."
  cards:
    one: Cela fait {count} carte.
    other: Cela fait {count} cartes, une pour chacun.
  one_sided: Cela fait {count} cartes, imprimées d’un seul côté.
  paired:
    one: Cela fait {count} carte, avec un mot sur chaque face.
    other: Cela fait {count} cartes, avec un mot sur chaque face.
  sets: "Jeux qui tiennent dans la boîte : {count} sur {sets}."
  blanks:
    one: S’y ajoute {count} carte vierge.
    other: S’y ajoutent {count} cartes vierges.
wordings:
  gentle:
    role: {bystander: Voisin, assassin: Ours endormi}
  neutral:
    role: {bystander: Passant, assassin: Rabat-joie}
    legend: {red: Rouge, blue: Bleu, green: Vert}
    tile: {red: Ami, blue: Ami, green: Ami, double: Ami commun}
    cover:
      teams:
        tagline: Un mot. Mille sens. Retrouvez vos amis.
        blurb: Vos amis se cachent sous vos yeux, chacun derrière une carte de la table. Seul votre capitaine sait lesquelles, et il n’a droit qu’à un mot pour vous le dire. Comprenez-vous à demi-mot et devancez vos rivaux.
      duet:
        tagline: Deux têtes. Une même idée.
        blurb: Chacun de vous sait où se cachent certains amis et a besoin de l’autre pour trouver le reste. Échangez des indices d’un seul mot, évitez le danger et ramenez tout le monde avant qu’il ne soit trop tard.
    assembly:
      double: Collez dos à dos les deux moitiés de chaque ami commun.
    rules:
      table: {spymasters: Capitaines}
      teams:
        aim:
          find: Derrière chaque carte se cache quelqu’un. Soyez la première équipe à retrouver tous ses amis, grâce aux indices d’un seul mot de votre capitaine.
        setup:
          teams: Il faut au moins {least} joueurs ; à deux ou trois, voir les variantes. Formez les équipes ({teams}). Chacune choisit son capitaine. Les capitaines s’assoient côte à côte, face aux autres.
          cards: Mélangez les cartes et posez-en {cells}, en {rows} rangées de {columns}. Les capitaines piochent une clé et la dressent à l’abri des regards. Chaque case y révèle qui se cache derrière la carte située au même endroit.
          two_teams: "L’équipe dont la couleur et le symbole bordent la clé commence. Elle a {first} amis à retrouver, et l’autre équipe en a {second}."
          three_teams: "L’équipe dont la couleur et le symbole bordent la clé commence. Elle a {first} amis à retrouver, et les deux suivantes en ont {rivals}. On joue dans cet ordre : {teams}."
          double: L’équipe qui commence prend aussi la tuile bicolore, l’ami commun, et la tourne à sa couleur.
          doubles: L’équipe qui commence prend les {doubles} amis communs et les tourne à sa couleur.
          tiles: Chaque capitaine prend les tuiles de son équipe. Les autres tuiles restent entre les capitaines.
        clue:
          say: Les équipes jouent à tour de rôle. Le capitaine dit un mot et un nombre. Le mot relie certaines cartes de son équipe, et le nombre dit combien.
          agreed: Noms propres, mots composés et rimes sont permis si le capitaine adverse l’accepte. Demandez-lui à voix basse.
          illegal: Un indice interdit met fin au tour, et le capitaine adverse recouvre un de ses propres amis.
        guess:
          touch: L’équipe doit faire au moins un essai. Elle se concerte et touche une carte. Le capitaine la recouvre de la tuile qu’indique la clé.
          own: {lead: Un de vos amis., text: "Vous pouvez vous arrêter ou continuer. En tout, vous avez droit à un essai de plus que le nombre annoncé."}
          rival: {lead: Un ami des adversaires., text: "Votre tour s’arrête, et l’équipe adverse se rapproche du but."}
        end:
          win: Une équipe gagne dès que tous ses amis sont recouverts, même pendant le tour d’une autre.
        example:
          story: "À qui le tour ? « {red} ». Le capitaine dit : « Rivière, trois. » L’équipe touche SOURCE, puis COURANT : ce sont deux de ses amis. Elle tente ensuite GOMME, qui n’en est pas un, et son tour s’arrête. Elle pourra tenter PONT à un autre tour, avec son essai supplémentaire."
        variants:
          two_players: {lead: À deux., text: "Vous formez l’équipe qui commence : l’un donne les indices, l’autre devine. Avant chaque indice, même le premier, le capitaine recouvre un ami des adversaires. Vous gagnez si vous retrouvez vos {first} amis avant qu’il ait recouvert les {second} autres, ce qui vous laisse au plus {clues} indices."}
          three_players: {lead: À trois., text: "Un seul capitaine donne les indices aux deux autres, qui s’affrontent."}
      simple:
        aim:
          find: Certaines cartes cachent les amis de votre équipe. Trouvez-les tous avant les autres !
        setup:
          teams: Il faut {least} joueurs ou plus. Faites des équipes ({teams}). Chaque équipe choisit son capitaine.
          key: Les capitaines se mettent côte à côte. Ils prennent une carte Clé. Eux seuls peuvent la voir. C’est le plan de la table. Chaque case donne la couleur d’une carte.
          tiles: Chaque capitaine prend les tuiles de son équipe. Posez le reste entre les capitaines.
        clue:
          say: Chaque équipe joue à son tour. Le capitaine dit un mot et un nombre. Le mot fait penser à des cartes de votre équipe. Le nombre dit combien.
          agreed: Vous voulez dire un nom propre, une rime ou deux mots en un ? Demandez d’abord à l’autre capitaine.
          illegal: Si vous ne respectez pas une règle, votre tour est fini. L’autre capitaine couvre un de ses amis.
        guess:
          touch: Votre équipe doit essayer au moins une fois. Touchez une carte. Le capitaine pose la bonne tuile dessus.
          own: {lead: "Un de vos amis ?", text: "Bravo ! Arrêtez ou continuez. Vous avez un essai de plus que le nombre. Pour 2, cela fait 3."}
          rival: {lead: "Un de leurs amis ?", text: Votre tour est fini. Vous les avez aidés !}
        end:
          win: La première équipe qui a une tuile sur tous ses amis.
        example:
          story: "À qui le tour ? « {red} ». Le capitaine dit : « Animal, trois. » L’équipe choisit CHAT. Oui ! Puis CHIEN. Oui ! Puis CHAISE. Non, le tour est fini. Elle pourra essayer LAPIN la prochaine fois."
        variants:
          two_players: {lead: À deux., text: "Vous jouez ensemble et vous commencez. L’un donne les indices, l’autre devine. Avant chaque indice, même le premier, couvrez un ami de l’autre équipe. Trouvez vos amis avant que les autres soient tous couverts. Vous avez droit à {clues} indices."}
          three_players: {lead: À trois., text: Un seul capitaine donne les indices aux deux équipes.}
      duet:
        aim:
          find: À deux ou plus, vous formez une seule équipe. Échangez des indices d’un seul mot pour retrouver les {total} amis avant la fin du temps imparti.
        setup:
          agents: Votre face montre {first} amis à faire deviner à votre partenaire. Les deux faces en ont {shared} en commun, soit {total} en tout. Une même carte peut avoir un rôle pour vous et un autre pour votre partenaire.
        clue:
          say: L’un de vous commence, puis vous alternez. Dites un mot et un nombre. Le mot relie certains des amis que vous voyez, et le nombre dit combien.
          done: Quand tous les amis que vous voyez sont recouverts, dites-le. Votre partenaire donne les indices restants.
        guess:
          own: {lead: Un ami., text: "Recouvrez-le d’une tuile Ami. Votre partenaire peut continuer à volonté, ou s’arrêter et écarter un jeton Temps."}
          bystander: {lead: "{bystander}.", text: "Le tour s’arrête. Posez un jeton Temps près de la carte, tourné vers le joueur qui s’est trompé. L’autre peut encore y trouver un ami. S’il s’y trompe aussi, les deux jetons la recouvrent."}
        end:
          win: Vous gagnez dès que vous avez recouvert les {total} amis.
        example:
          story: "Vous dites : « Rivière, trois. » Votre partenaire touche SOURCE, puis COURANT, et vous recouvrez les deux cartes. Vient ensuite GOMME, qui n’est pas un ami sur votre face de la clé. Cette carte reçoit un jeton Temps, et le tour s’arrête. PONT pourra encore être deviné plus tard."
    grids:
      agents: Amis trouvés
      secret: Gardez cette clé cachée.
      teams:
        teams: Chaque équipe choisit son capitaine. Lui seul voit la clé qui porte le code de la partie. Elle désigne l’équipe qui commence, pour qui la case en pointillé compte aussi.
        clue: Tour à tour, chaque capitaine dit un mot et le nombre de cases de son équipe qu’il évoque. Les mots de cette page, entiers ou non, sont interdits.
        guess: L’équipe choisit des cases une à une, jusqu’à ce nombre plus un. Le capitaine dit qui s’y cache. Tracez-y son symbole et cochez chaque ami trouvé.
        end: Le tour finit quand l’équipe s’arrête ou se trompe. La première à trouver tous ses amis gagne.
        end_with_assassin: "Le tour finit quand l’équipe s’arrête ou se trompe. La première à trouver tous ses amis gagne. {assassin} : l’équipe perd aussitôt."
      duet:
        clue: Tour à tour, dites un mot et le nombre d’amis de votre clé qu’il évoque. Les mots de cette page, entiers ou non, sont interdits.
        guess: "L’autre choisit des cases, puis s’arrête ou se trompe. Seule votre clé compte. Marquez chaque ami. S’il se trompe, notez sa lettre : la case peut cacher un ami pour vous."
        end: Cochez chaque tour ; ceux en pointillé facilitent la partie. Trouvez les {agents} amis avant la fin du dernier tour.
        end_with_assassin: "Cochez chaque tour ; ceux en pointillé facilitent la partie. Trouvez les {agents} amis avant la fin du dernier tour. {assassin} : vous perdez aussitôt."
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "Formez les équipes ({teams=Rouge et Bleu}).": "Formez deux équipes, les Rouges et les Bleus."
  "Formez les équipes ({teams=Rouge, Bleu et Vert}).": "Formez trois équipes : les Rouges, les Bleus et les Verts."
  "Faites des équipes ({teams=Rouge et Bleu}).": "Faites une équipe rouge et une équipe bleue."
  "Faites des équipes ({teams=Rouge, Bleu et Vert}).": "Faites une équipe rouge, une bleue et une verte."
  "On joue dans cet ordre : {teams=Rouge, Bleu et Vert}.": "Les Bleus jouent après les Rouges, et les Verts après les Bleus."
  "À qui le tour ? « {red=Rouge} ».": "C’est au tour de l’équipe rouge."
  "Qui commence : {team=Rouge}": "Les Rouges commencent"
  "Qui commence : {team=Bleu}": "Les Bleus commencent"
  "Qui commence : {team=Vert}": "Les Verts commencent"
  "vos {first=1} agents": "votre agent"
  "vos {first=1} amis": "votre ami"
  "{first=1} agents": "un seul agent"
  "{first=1} amis": "un seul ami"
  "les {second=1} autres": "l’autre"
  "les {total=1} agents": "l’unique agent"
  "les {total=1} amis": "l’unique ami"
  "les {agents=1} agents": "l’unique agent"
  "les {agents=1} amis": "l’unique ami"
  "{clues=1} indices": "un indice"
  "{turns=1} jetons Temps (les tuiles à sablier)": "un jeton Temps (une tuile à sablier)"
  "{bystander=Témoin}.": "Un témoin."
  "{bystander=Témoin} ?": "Un témoin ?"
  "{bystander=Voisin}.": "Un voisin."
  "{bystander=Voisin} ?": "Un voisin ?"
  "{bystander=Passant}.": "Un passant."
  "{bystander=Passant} ?": "Un passant ?"
  "{assassin=Assassin}.": "Un assassin."
  "{assassin=Assassin} ?": "Un assassin ?"
  "{assassin=Ours endormi}.": "Un ours endormi."
  "{assassin=Ours endormi} ?": "Un ours endormi ?"
  "{assassin=Rabat-joie}.": "Un rabat-joie."
  "{assassin=Rabat-joie} ?": "Un rabat-joie ?"
  "{assassin=Assassin} :": "Sur un assassin,"
  "{assassin=Ours endormi} :": "Si un ours se réveille,"
  "{assassin=Rabat-joie} :": "Sur un rabat-joie,"
  "{rivals=5 et 5}": "5 chacune"
