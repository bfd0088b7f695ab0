notes: notes, remarque, remarques, commentaire, commentaires, statut
flavour: ambiance, citation, devise
picture: image, photo, illustration, dessin, icône, visuel
list: tabou, tabous, interdit, interdits, liste
cost: coût, prix
value: valeur, points
copies: quantité, qté, exemplaires, copies, nb, nombre d'exemplaires, nombre
colour: couleur
group: groupe, carte
back: verso, dos, réponse, traduction, définition, sens, solution
question: question, devinette
kind: type, catégorie, classe, famille, école, thème, matière, faction, équipe, groupe, couleur
text: texte, effet, description, règle, règles, capacité, pouvoir, consigne, défi, préparation
title: titre, nom, carte, mot, terme, recto, rôle
