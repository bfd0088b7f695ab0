title: Rue des Espions
amount: "{number} $"
parts:
  board: Plateau
  identities: Cartes Identité
  scorecards: Fiches
  markers: Marqueurs
  moves: Cartes Déplacement
  gifts: Cartes Cadeau
  money: Billets
  pawns: Pions
  die: Dé
  aids: Aides de jeu
# Countries rather than adjectives, which would have to agree with each item.
nations: {french: France, german: Allemagne, spanish: Espagne, italian: Italie, american: États-Unis, russian: Russie}
items: {password: Mot de passe, disguise: Déguisement, code_book: Livre de codes, key: Clé, wild: Joker}
shops: {disguise: Déguisements, code_book: Livres de codes, key: Clés}
spaces:
  start: Départ
  move_card: Carte Déplacement
  another_turn: Rejouez
  free_gift: Cadeau
  black_market: Marché noir
  alley_entrance: Entrée de la ruelle
  border_crossing: Frontière
  spy_eliminator: Chasse à l’espion
  confiscate: Saisie de matériel
  safe_house: Planque
  collect: Prime
  move_back: Reculez
  embassy: Ambassade
  alley: La ruelle
# No "de" before a name, as it may have to become d’, du or des. `natural` inflects the bundled ones.
labels:
  border_crossing: "{space} : payez"
  move_back: "{space} de {steps}"
  embassy: {usual: "{space} {nation}", named: "{space} {nation}"}
  password: {usual: "{item} {nation}", named: "{item} {nation}"}
cards:
  identity: Ultrasecret
  mission: Réunissez vos quatre objets, puis arrêtez-vous sur votre case « {embassy} ».
  move: Avancez
  gift: Cadeau
  any: Objet au choix
  bank: Fonds secrets
  aid: En bref
table: {item: Objet, buy: Achat, confiscate: Saisie}
cover:
  tagline: Ne vous fiez à personne. Bluffez.
  two_players: 2 joueurs · dès 8 ans
  players: De 2 à {most} joueurs · dès 8 ans
  blurb: Autour de cette table, tout le monde espionne, et nul ne sait pour qui. Réunissez votre matériel, achetez celui des autres pour brouiller les pistes et glissez-vous dans votre ambassade avant qu’on vous démasque.
die:
  cut: Découpez le long du trait plein et marquez les plis sur les pointillés.
  fold: Formez un cube, face imprimée dehors, languettes grises dedans.
  glue: Collez les languettes une à une et fermez en dernier la face à quatre points. Un dé ordinaire convient aussi.
assembly:
  cut: Découpez les cartes et les billets côté recto, en suivant les traits de coupe.
  markers: Les marqueurs sont facultatifs. Une croix au crayon sur la fiche résiste aux secousses, et des pièces de monnaie font aussi l’affaire.
  board: Si le plateau occupe plusieurs feuilles, assemblez-les comme indiqué en bas de page et laissez sécher. Pliez-le entre les petits tirets des bords.
  pawns: Pliez chaque pion en forme de tente sur ses pointillés, et collez le bout blanc sous le bout gris.
  die: Montez le dé si vous n’en avez pas. Les étapes figurent sur sa feuille.
  own_die: Ajoutez un dé ordinaire, ainsi qu’un crayon et une gomme pour les fiches.
  box: Si le couvercle et le fond occupent plusieurs feuilles, assemblez-les aussi. Découpez-les, marquez les plis d’un tiret à l’autre, relevez les côtés et collez les languettes à l’intérieur.
aid:
  turn:
    heading: À votre tour, au choix
    roll: {lead: Lancez, text: le dé et avancez.}
    card: {lead: Jouez, text: une carte Déplacement.}
    guess: {lead: Accusez, text: "un rival. Qui se trompe ou est démasqué quitte la partie."}
  board:
    heading: Sur le plateau
    start: {lead: "{start}.", text: "Recevez {salary} (arrêt ou passage)."}
    shop: {lead: Boutiques., text: Achats à volonté.}
    black_market: {lead: "{black_market}.", text: Achetez un objet au choix.}
    border_crossing: {lead: "{border_crossing}.", text: "Payez {toll} (arrêt ou passage)."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Accusez sans risque chaque rival dans la ruelle.}
  win:
    heading: Pour gagner
    how: Arrêtez-vous sur votre case « {embassy} » avec vos quatre objets, ou restez seul en jeu.
rules:
  table: {bank: Banque, scorecard: Fiche, identity: Identité, money: Argent, player: Chaque joueur}
  aim:
    heading: But du jeu
    goal: "Vous espionnez pour une nation, et vous seul savez laquelle. Réunissez ses quatre objets ({items}), puis arrêtez-vous sur sa case « {embassy} ». Tout le monde voit vos achats : achetez aussi les objets d’autres nations, ou l’on vous démasquera."
    nations: Voici les nations, chacune avec sa couleur et son emblème.
  setup:
    heading: Mise en place
    players: Il faut de 2 à {players} joueurs. Chacun pose un pion sur la case « {start} » et une fiche à la vue de tous.
    two_players: On joue à deux. Chacun pose un pion sur la case « {start} » et une fiche bien en vue.
    pawns: "Prenez n’importe quel pion : sa couleur ne dit rien de votre identité."
    identities: Mélangez les cartes Identité et donnez-en une à chacun, face cachée. Regardez la vôtre en secret. Rangez les autres sans les regarder.
    money: Chacun reçoit {each} par participant, soit {full_table} dans une partie à {players}. Le reste forme la banque. Si elle est à sec, notez ce qu’elle vous doit et dépensez-le comme de l’argent.
    open_money: Votre argent reste visible de tous.
    decks: Mélangez chacun des autres paquets et posez-le à sa place sur le plateau, face cachée.
    first: Chacun lance le dé, et les ex æquo relancent. Le plus haut score commence, puis on joue dans le sens horaire.
  turn:
    heading: À votre tour, au choix
    roll: {lead: Lancez, text: "le dé, avancez d’autant et appliquez la case d’arrivée."}
    card: {lead: Jouez une carte Déplacement, text: "au lieu de lancer le dé. Avancez du nombre exact, appliquez la case et défaussez la carte."}
    guess: {lead: Accusez, text: "un adversaire, où qu’il soit, sans vous déplacer."}
    moving: Suivez les flèches. Plusieurs pions peuvent partager une case. À chaque passage ou arrêt sur la case « {start} », la banque vous verse {salary}.
  buying:
    heading: Les achats
    mark: Acheter n’est jamais obligatoire, et il n’y a ni crédit ni échange. Notez chaque objet obtenu sur votre fiche, au crayon ou avec une pièce. Chaque joueur peut posséder un exemplaire de chaque objet de chaque nation.
    markers: Les marqueurs imprimés conviennent aussi.
    password: {lead: "{password}.", text: Chacune de ces cases ne vend cet objet que pour la nation indiquée.}
    shop: {lead: "{shops}.", text: "Achetez l’objet en vente pour autant de nations que vous voulez."}
    black_market: {lead: "{black_market}.", text: "Achetez un seul des quatre objets, de la nation de votre choix, au prix habituel."}
  spaces:
    heading: Les autres cases
    collect: {lead: "{collect}.", text: "Si vous vous y arrêtez, la banque vous verse la somme indiquée."}
    move_card: {lead: "{move_card}.", text: "Piochez une carte et gardez-la, face visible, pour un autre tour. Vous pouvez les cumuler."}
    free_gift: {lead: "{free_gift}.", text: "Piochez une carte, notez son objet et défaussez-la. Si vous avez déjà cet objet, vous ne recevez rien."}
    wild: {lead: "{wild}.", text: "Gardez cette carte Cadeau face visible, sans dire ce qu’elle remplace : chacune vaut un objet manquant au moment de gagner. Elle peut être saisie comme un objet, même par qui en a déjà une."}
    another_turn: {lead: "{another_turn}.", text: "Jouez aussitôt un nouveau tour complet, où vous pouvez accuser."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Payez {toll} à la banque en y arrivant, une seule fois, que vous vous arrêtiez ou non. Si vous n’avez pas assez, vous devez prendre la ruelle."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Payez {toll} à la banque en y arrivant, une seule fois, que vous vous arrêtiez ou non. Si vous n’avez pas assez et ne pouvez pas prendre la ruelle, donnez ce que vous avez."}
    move_back: {lead: "{move_back}.", text: "Reculez d’autant de cases sur le circuit et appliquez la case d’arrivée. En chemin, vous ne payez ni ne recevez rien."}
    safe_house: {lead: "{safe_house}.", text: Il ne s’y passe rien.}
    discards: Chaque défausse se place face visible à côté de sa pioche.
    decks: Quand une pioche est vide, mélangez sa défausse pour la reformer. Sans défausse, vous ne piochez rien.
  alley:
    heading: La ruelle
    where: Le panneau « {alley} » indique le chemin qui traverse le centre du plateau.
    entrance: {lead: "{alley_entrance}.", text: "En passant, vous pouvez prendre la ruelle. Si vous partez de cette case, c’est obligatoire. La ruelle est à sens unique et ramène au circuit. L’entrée n’en fait pas partie."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Vous pouvez accuser une fois chaque adversaire présent dans la ruelle. Une erreur ne coûte rien, et une accusation juste a l’effet habituel."}
    confiscate: {lead: "{confiscate}.", text: "Vous pouvez prendre à un adversaire, où qu’il soit, un objet qui vous manque. Il ne peut pas refuser, et le perd. Payez-lui le prix de saisie."}
    embassy: {lead: "{embassy}.", text: "Il ne s’y passe rien, sauf si c’est votre case et que vous avez de quoi gagner."}
  guessing:
    heading: Accuser
    name: Nommez à voix haute un adversaire et une nation. Il répond sans mentir ni montrer sa carte. Si vous avez raison, il est éliminé. Sinon, c’est vous. Le pion du perdant quitte le plateau.
    spoils: Le survivant prend l’argent, les cartes et les objets du perdant ; un objet en double ne compte qu’une fois. Il regarde l’identité du perdant, garde en secret l’une des deux et range l’autre sans la montrer.
    three_nations: Avec trois nations seulement, une accusation réussit au moins une fois sur deux, et le survivant connaît la dernière identité.
    two_nations: "Avec deux nations seulement, vous connaissez d’emblée celle de l’adversaire : le premier qui accuse gagne."
    few_nations: Mélangez toujours toutes les identités, même à deux.
  winning:
    heading: Fin de la partie
    embassy: "Arrêtez-vous pile sur votre case « {embassy} » avec les quatre objets de votre nation. Montrez votre identité : vous avez gagné. Y passer ou s’y trouver déjà ne suffit pas."
    last: Vous gagnez aussi si vous êtes le dernier espion en jeu.
  example:
    heading: Un premier bluff
    story: Vous pouvez acheter l’objet « {disguise} ». Celui de votre nation coûte {price}, mais l’acheter seul vous trahirait. Pour {twice}, vous en avez deux, et vos rivaux se demandent lequel est le bon.
wordings:
  renamed:
    spaces/alley_entrance: "{alley} : entrée"
    cover/blurb: Autour de cette table, chacun a un secret. Réunissez votre matériel, achetez celui des autres pour brouiller les pistes et gagnez votre case « {embassy} » avant qu’on vous démasque.
    aid/turn/card/text: une carte « {move_card} ».
    aid/board/spy_eliminator/text: Accusez sans risque chaque rival sur le chemin « {alley} ».
    rules/turn/card/lead: Jouez une carte « {move_card} »
    rules/spaces/wild/text: "Gardez cette carte « {free_gift} », face visible, sans dire ce qu’elle remplace : chacune vaut un objet manquant au moment de gagner. La case « {confiscate} » permet de la prendre, même à qui en a déjà une."
    rules/spaces/border_after_entrance/text: Payez {toll} à la banque en y arrivant, une seule fois, que vous vous arrêtiez ou non. Si vous n’avez pas assez, vous devez prendre le chemin « {alley} ».
    rules/spaces/border_elsewhere/text: Payez {toll} à la banque en y arrivant, une seule fois, que vous vous arrêtiez ou non. Si vous n’avez pas assez et ne pouvez pas prendre le chemin « {alley} », donnez ce que vous avez.
    rules/alley/entrance/text: En passant, vous pouvez prendre le chemin « {alley} ». Si vous partez de cette case, c’est obligatoire. Il est à sens unique et ramène au circuit. Cette case n’en fait pas partie.
    rules/alley/spy_eliminator/text: Vous pouvez accuser une fois chaque adversaire présent sur le chemin « {alley} ». Une erreur ne coûte rien, et une accusation juste a l’effet habituel.
    rules/alley/confiscate/text: Vous pouvez prendre à un adversaire, où qu’il soit, un objet qui vous manque. Il ne peut pas refuser, et le perd. Payez-lui le prix de la colonne « {confiscate} ».
  gentle:
    spaces: {black_market: Brocante, spy_eliminator: Poste de guet}
  neutral:
    title: La Ruelle secrète
    nations: {french: Lune, german: Tour, spanish: Soleil, italian: Trèfle, american: Étoile, russian: Flamme}
    items: {password: Sceau, disguise: Plume, code_book: Livre}
    shops: {disguise: Plumes, code_book: Livres}
    spaces: {black_market: Marché, border_crossing: Pont, spy_eliminator: Bas les masques, confiscate: Rachat, safe_house: Halte, embassy: Salon}
    cards: {identity: Identité, bank: La banque}
    table: {confiscate: Rachat}
    cover:
      tagline: Gardez votre secret. Percez le leur.
      blurb: Autour de cette table, chacun sert une maison, et nul ne sait laquelle. Réunissez votre matériel, achetez celui des autres pour brouiller les pistes et glissez-vous dans votre salon avant qu’on vous démasque.
    rules:
      aim:
        goal: "Vous servez une maison, et vous seul savez laquelle. Réunissez ses quatre objets ({items}), puis arrêtez-vous sur sa case « {embassy} ». Tout le monde voit vos achats : achetez aussi les objets d’autres maisons, ou l’on vous démasquera."
        nations: Voici les maisons, chacune avec sa couleur et son emblème.
      buying:
        mark: Acheter n’est jamais obligatoire, et il n’y a ni crédit ni échange. Notez chaque objet obtenu sur votre fiche, au crayon ou avec une pièce. Chaque joueur peut posséder un exemplaire de chaque objet de chaque maison.
        password: {lead: "{password}.", text: Chacune de ces cases ne vend cet objet que pour la maison indiquée.}
        shop: {lead: "{shops}.", text: Achetez l’objet en vente pour autant de maisons que vous voulez.}
        black_market: {lead: "{black_market}.", text: "Achetez un seul des quatre objets, de la maison de votre choix, au prix habituel."}
      spaces:
        wild: {lead: "{wild}.", text: "Gardez cette carte Cadeau face visible, sans dire ce qu’elle remplace : chacune vaut un objet manquant au moment de gagner. Elle peut être rachetée comme un objet, même par qui en a déjà une."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Vous pouvez prendre à un adversaire, où qu’il soit, un objet qui vous manque. Il ne peut pas refuser, et le perd. Payez-lui le prix de rachat."}
      guessing:
        name: Nommez à voix haute un adversaire et une maison. Il répond sans mentir ni montrer sa carte. Si vous avez raison, il est éliminé. Sinon, c’est vous. Le pion du perdant quitte le plateau.
        three_nations: Avec trois maisons seulement, une accusation réussit au moins une fois sur deux, et le survivant connaît la dernière identité.
        two_nations: "Avec deux maisons seulement, vous connaissez d’emblée celle de l’adversaire : le premier qui accuse gagne."
      winning:
        embassy: "Arrêtez-vous pile sur votre case « {embassy} » avec les quatre objets de votre maison. Montrez votre identité : vous avez gagné. Y passer ou s’y trouver déjà ne suffit pas."
        last: Vous gagnez aussi si vous êtes le dernier en lice.
      example:
        story: Vous pouvez acheter l’objet « {disguise} ». Celui de votre maison coûte {price}, mais l’acheter seul vous trahirait. Pour {twice}, vous en avez deux, et vos rivaux se demandent lequel est le bon.
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "sur votre case « {embassy=Ambassade} »": "à votre ambassade"
  "sur votre case « {embassy=Salon} »": "dans votre salon"
  "votre case « {embassy=Ambassade} »": "votre ambassade"
  "votre case « {embassy=Salon} »": "votre salon"
  "sur sa case « {embassy=Ambassade} »": "à son ambassade"
  "sur sa case « {embassy=Salon} »": "dans son salon"
  "la case « {start=Départ} »": "la case Départ"
  "objets ({items=Mot de passe, Déguisement, Livre de codes et Clé})": "objets (un mot de passe, un déguisement, un livre de codes et une clé)"
  "objets ({items=Sceau, Plume, Livre et Clé})": "objets (un sceau, une plume, un livre et une clé)"
  "{shops=Déguisements, Livres de codes, Clés}.": "Déguisements, livres de codes et clés."
  "{shops=Plumes, Livres, Clés}.": "Plumes, livres et clés."
  "{?password=Mot de passe}ne vend cet objet que pour la": "vend le mot de passe de la"
  "{?password=Sceau}ne vend cet objet que pour la": "vend le sceau de la"
  "Le panneau « {alley=La ruelle} » indique le chemin": "La ruelle est le chemin"
  "Vous pouvez acheter l’objet « {disguise=Déguisement} ».": "Vous arrivez à la boutique de déguisements."
  "Vous pouvez acheter l’objet « {disguise=Plume} ». Celui": "Vous arrivez à la boutique de plumes. Celle"
  "{?disguise=Plume}l’acheter seul": "l’acheter seule"
  "{?disguise=Plume}lequel est le bon": "laquelle est la bonne"
  "{space=Ambassade} {nation=France}": "{space} française"
  "{space=Ambassade} {nation=Allemagne}": "{space} allemande"
  "{space=Ambassade} {nation=Espagne}": "{space} espagnole"
  "{space=Ambassade} {nation=Italie}": "{space} italienne"
  "{space=Ambassade} {nation=États-Unis}": "{space} américaine"
  "{space=Ambassade} {nation=Russie}": "{space} russe"
  "{item=Mot de passe} {nation=France}": "{item} français"
  "{item=Mot de passe} {nation=Allemagne}": "{item} allemand"
  "{item=Mot de passe} {nation=Espagne}": "{item} espagnol"
  "{item=Mot de passe} {nation=Italie}": "{item} italien"
  "{item=Mot de passe} {nation=États-Unis}": "{item} américain"
  "{item=Mot de passe} {nation=Russie}": "{item} russe"
  "{space=Salon} {nation=Lune}": "{space} de la {nation}"
  "{space=Salon} {nation=Tour}": "{space} de la {nation}"
  "{space=Salon} {nation=Soleil}": "{space} du {nation}"
  "{space=Salon} {nation=Trèfle}": "{space} du {nation}"
  "{space=Salon} {nation=Étoile}": "{space} de l’{nation}"
  "{space=Salon} {nation=Flamme}": "{space} de la {nation}"
  "{item=Sceau} {nation=Lune}": "{item} de la {nation}"
  "{item=Sceau} {nation=Tour}": "{item} de la {nation}"
  "{item=Sceau} {nation=Soleil}": "{item} du {nation}"
  "{item=Sceau} {nation=Trèfle}": "{item} du {nation}"
  "{item=Sceau} {nation=Étoile}": "{item} de l’{nation}"
  "{item=Sceau} {nation=Flamme}": "{item} de la {nation}"
