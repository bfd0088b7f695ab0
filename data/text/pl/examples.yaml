examples:
  game:
    name: Karty akcji
    table: |
      Nazwa | Typ | Koszt | Obrazek | Efekt | Liczba
      Latarnia | Miejsce | 3 | lighthouse | **Co turę:** weź {coins}. | 2
      Dobry wiatr | Wydarzenie | 1 | wind | Przesuń swój {sailboat} o dwa pola dalej. | 3
      Sztorm | Wydarzenie | 2 | cloud-lightning | Pozostali odrzucają po karcie. | 2
      Kot okrętowy | Załoga | 1 | cat | Zignoruj następny *Sztorm*. | 2
  quiz:
    name: Quiz
    table: |
      Pytanie | Odpowiedź | Temat
      Ile nóg ma pająk? | Osiem | Przyroda
      Która planeta jest największa? | Jowisz | Kosmos
      W co zmienia się kijanka? | W żabę | Przyroda
  flash:
    name: Fiszki
    table: |
      Słowo | Obrazek | Tłumaczenie
      cat | cat | kot
      house | house | dom
      sun | sun | słońce
