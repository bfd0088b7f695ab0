examples:
  game:
    name: Cartes d’action
    table: |
      Nom | Type | Coût | Image | Effet | Quantité
      Phare | Lieu | 3 | lighthouse | **À chaque tour :** gagnez {coins}. | 2
      Bon vent | Événement | 1 | wind | Avancez votre {sailboat} de deux cases. | 3
      Tempête | Événement | 2 | cloud-lightning | Les autres défaussent une carte. | 2
      Chat du bord | Équipage | 1 | cat | Ignorez la prochaine *Tempête*. | 2
  quiz:
    name: Quiz
    table: |
      Question | Réponse | Thème
      Combien de pattes a une araignée ? | Huit | Nature
      Quelle est la plus grande planète ? | Jupiter | Espace
      Que devient un têtard ? | Une grenouille | Nature
  flash:
    name: Vocabulaire
    table: |
      Mot | Image | Traduction
      cat | cat | le chat
      house | house | la maison
      sun | sun | le soleil
