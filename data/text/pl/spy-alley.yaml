# A no-break space follows each one-letter word in printed prose, as Polish never ends a line with one.
title: Zaułek Szpiegów
amount: "{number} $"
parts:
  board: Plansza
  identities: Karty tożsamości
  scorecards: Karty ekwipunku
  markers: Znaczniki
  moves: Karty ruchu
  gifts: Karty prezentów
  money: Banknoty
  pawns: Pionki
  die: Kostka
  aids: Karty pomocy
# Countries rather than adjectives, which would have to agree with each item.
nations: {french: Francja, german: Niemcy, spanish: Hiszpania, italian: Włochy, american: USA, russian: Rosja}
items: {password: Hasło, disguise: Przebranie, code_book: Szyfr, key: Klucz, wild: Dżoker}
shops: {disguise: Przebrania, code_book: Szyfry, key: Klucze}
spaces:
  start: Start
  move_card: Karta ruchu
  another_turn: Dodatkowa tura
  free_gift: Prezent
  black_market: Czarny rynek
  alley_entrance: Wejście do zaułka
  border_crossing: Granica
  spy_eliminator: Łowca szpiegów
  confiscate: Konfiskata
  safe_house: Kryjówka
  collect: Premia
  move_back: Cofnij się
  embassy: Ambasada
  alley: Zaułek
labels:
  border_crossing: "{space}: zapłać"
  move_back: "{space} o {steps}"
  embassy: {usual: "{nation} {space}", named: "{nation} {space}"}
  password: {usual: "{nation} {item}", named: "{nation} {item}"}
cards:
  identity: Ściśle tajne
  mission: Zbierz swoje cztery przedmioty i stań na swoim polu „{embassy}”.
  move: Ruch
  gift: Prezent
  any: Do wyboru
  bank: Tajny fundusz
  aid: W skrócie
table: {item: Przedmiot, buy: Zakup, confiscate: Konfiskata}
cover:
  tagline: Nie ufaj nikomu. Zmyl wszystkich.
  two_players: 2 graczy · od 8 lat
  players: 2–{most} graczy · od 8 lat
  blurb: Każdy przy stole jest szpiegiem, ale nikt nie wie czyim. Zbierz swój ekwipunek, dla niepoznaki kupuj też cudzy i przemknij do swojej ambasady, zanim ktoś cię zdemaskuje.
die:
  cut: Wytnij po linii ciągłej i natnij lekko linie przerywane.
  fold: Złóż sześcian nadrukiem na zewnątrz, z szarymi zakładkami w środku.
  glue: Przyklejaj zakładki po kolei, a ściankę z czwórką zamknij na końcu. Możesz też użyć zwykłej kostki.
assembly:
  cut: Wytnij karty i banknoty od strony awersu, według znaczników cięcia.
  markers: Znaczników nie musisz wycinać. Ptaszek postawiony ołówkiem na karcie ekwipunku się nie przesunie, a monety też się nadadzą.
  board: Jeśli plansza zajmuje kilka arkuszy, połącz je według schematu na dole i poczekaj, aż klej wyschnie. Złóż ją między krótkimi kreskami na brzegach.
  pawns: Złóż każdy pionek w namiot wzdłuż linii przerywanych i przyklej biały koniec pod szarym.
  die: Sklej kostkę, jeśli nie masz własnej. Instrukcja jest na jej arkuszu.
  own_die: Dołóż zwykłą kostkę oraz ołówek i gumkę do kart ekwipunku.
  box: Jeśli wieko i dno zajmują po kilka arkuszy, też je połącz. Wytnij obie części, natnij lekko od kreski do kreski, zagnij ścianki i wklej zakładki do środka.
aid:
  turn:
    heading: "Twoja tura: jedna akcja"
    roll: {lead: Rzuć, text: kostką i przesuń pionek.}
    card: {lead: Zagraj, text: kartę ruchu.}
    guess: {lead: Oskarż, text: "rywala. Kto się myli lub zostaje zdemaskowany, odpada."}
  board:
    heading: Na planszy
    start: {lead: "{start}.", text: "Stajesz lub mijasz: weź {salary}."}
    shop: {lead: Sklepy., text: "Kup, ile chcesz."}
    black_market: {lead: "{black_market}.", text: Jeden dowolny zakup.}
    border_crossing: {lead: "{border_crossing}.", text: "Stajesz lub mijasz: zapłać {toll}."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: Oskarż bez ryzyka każdego w zaułku.}
  win:
    heading: Jak wygrać
    how: Stań na swoim polu „{embassy}” z czterema przedmiotami swojego kraju lub zostań ostatnim szpiegiem.
rules:
  table: {bank: Bank, scorecard: Karta ekwipunku, identity: Tożsamość, money: Pieniądze, player: Każdy gracz}
  aim:
    heading: Cel gry
    goal: Szpiegujesz dla jednego kraju i tylko ty wiesz, dla którego. Zbierz jego cztery przedmioty ({items}), a potem stań na jego polu „{embassy}”. Wszyscy widzą, co zbierasz, więc kupuj też przedmioty innych krajów, bo inaczej cię zdemaskują.
    nations: Oto kraje. Każdy ma swój kolor i symbol.
  setup:
    heading: Przygotowanie
    players: Może grać od 2 do {players} osób. Każda stawia pionek na polu „{start}” i kładzie na widoku kartę ekwipunku.
    two_players: Grają dwie osoby. Każda stawia pionek na polu „{start}” i kładzie na widoku kartę ekwipunku.
    pawns: Kolor pionka nie mówi nic o tym, kim jesteś.
    identities: Potasujcie karty tożsamości i rozdajcie po jednej, zakrytej. Każdy ogląda swoją w tajemnicy. Pozostałe odłóżcie bez podglądania.
    money: Każdy bierze {each} za każdą osobę w grze, czyli przy {players} graczach po {full_table}. Reszta to bank. Gdy zabraknie w nim pieniędzy, zapisujcie jego długi; można nimi płacić.
    open_money: Pieniądze trzymajcie na widoku.
    decks: Pozostałe talie potasujcie osobno i połóżcie zakryte na ich miejscach na planszy.
    first: Wszyscy rzucają kostką, przy remisie ponownie. Zaczyna osoba z najwyższym wynikiem, a dalej gracie zgodnie z ruchem wskazówek zegara.
  turn:
    heading: "Twoja tura: jedna akcja"
    roll: {lead: Rzuć, text: "kostką, przesuń się dokładnie o tyle pól i rozpatrz pole, na którym staniesz."}
    card: {lead: Zagraj kartę ruchu, text: "zamiast rzucać. Przesuń się dokładnie o tyle pól, rozpatrz pole i odrzuć kartę."}
    guess: {lead: Oskarż, text: "dowolnego rywala, gdziekolwiek stoi, i nie ruszaj pionka."}
    moving: Idź za strzałkami. Na polu może stać kilka pionków. Ilekroć mijasz pole „{start}” lub na nim stajesz, bank wypłaca ci {salary}.
  buying:
    heading: Zakupy
    mark: Nigdy nie musisz kupować. Nie ma pożyczek ani wymiany. Zdobyte przedmioty zaznaczaj na karcie ekwipunku ołówkiem lub monetą. Każdy gracz może mieć po jednej sztuce każdego przedmiotu każdego kraju.
    markers: Można też użyć wydrukowanych znaczników.
    password: {lead: "{password}.", text: Na każdym z tych pól kupisz tylko przedmiot pokazanego kraju.}
    shop: {lead: "{shops}.", text: "Kup ten przedmiot dla tylu krajów, dla ilu chcesz."}
    black_market: {lead: "{black_market}.", text: "Kup jeden z czterech przedmiotów dowolnego kraju po zwykłej cenie."}
  spaces:
    heading: Inne pola
    collect: {lead: "{collect}.", text: "Gdy tu staniesz, bank wypłaca ci podaną kwotę."}
    move_card: {lead: "{move_card}.", text: "Dobierz kartę i trzymaj ją odkrytą na później. Możesz ich mieć, ile chcesz."}
    free_gift: {lead: "{free_gift}.", text: "Dobierz kartę, zaznacz pokazany przedmiot i odrzuć kartę. Jeśli już go masz, nic nie dostajesz."}
    wild: {lead: "{wild}.", text: "Tę kartę prezentu zatrzymujesz odkrytą. Nie mówisz, co zastępuje: każda liczy się jako przedmiot, którego brakuje ci w chwili zwycięstwa. Można ją skonfiskować jak przedmiot, nawet mając już taką."}
    another_turn: {lead: "{another_turn}.", text: "Od razu rozgrywasz całą nową turę, w której możesz też oskarżać."}
    border_after_entrance: {lead: "{border_crossing}.", text: "Gdy tu dotrzesz, zapłać raz bankowi {toll}, czy stajesz, czy idziesz dalej. Jeśli cię nie stać, musisz iść przez zaułek."}
    border_elsewhere: {lead: "{border_crossing}.", text: "Gdy tu dotrzesz, zapłać raz bankowi {toll}, czy stajesz, czy idziesz dalej. Jeśli cię nie stać i nie możesz skręcić w zaułek, oddaj tyle, ile masz."}
    move_back: {lead: "{move_back}.", text: "Wróć głównym torem o podaną liczbę pól i rozpatrz pole, na którym staniesz. Po drodze nic nie płacisz ani nie dostajesz."}
    safe_house: {lead: "{safe_house}.", text: Tu nic się nie dzieje.}
    discards: Odrzucone karty kładźcie odkryte obok ich talii.
    decks: Gdy talia się skończy, potasujcie jej odrzucone karty. Jeśli ich nie ma, nic nie dobierasz.
  alley:
    heading: Zaułek
    where: Tabliczka „{alley}” wskazuje drogę przez środek planszy.
    entrance: {lead: "{alley_entrance}.", text: "Mijając to pole, możesz skręcić w zaułek. Jeśli zaczynasz tu ruch, musisz skręcić. Zaułek jest jednokierunkowy i prowadzi z powrotem na główny tor. Samo to pole nie jest częścią zaułka."}
    spy_eliminator: {lead: "{spy_eliminator}.", text: "Możesz raz oskarżyć każdego rywala w zaułku. Pomyłka nic cię nie kosztuje, a trafienie daje to samo co zwykle."}
    confiscate: {lead: "{confiscate}.", text: "Możesz zabrać dowolnemu rywalowi, gdziekolwiek stoi, jeden przedmiot, którego nie masz. Rywal nie może odmówić i go traci. Zapłać mu cenę z kolumny „Konfiskata”."}
    embassy: {lead: "{embassy}.", text: "Nic się nie dzieje, chyba że to twoje pole i masz wszystko, by wygrać."}
  guessing:
    heading: Oskarżenia
    name: Wskaż rywala i głośno wymień kraj. Rywal musi odpowiedzieć zgodnie z prawdą, nie pokazując karty. Jeśli masz rację, odpada on, a jeśli nie – ty. Pionek przegranego znika z planszy.
    spoils: Kto zostaje w grze, przejmuje pieniądze, karty i przedmioty przegranego; powtórzone przedmioty liczą się raz. Potem ogląda jego tożsamość, w tajemnicy zatrzymuje jedną z dwóch, a drugą odkłada zakrytą.
    three_nations: Przy trzech krajach oskarżenie ma co najmniej 50% szans, a kto je przetrwa, zna ostatnią tożsamość.
    two_nations: Przy dwóch krajach od razu znasz kraj rywala, więc wygrywa pierwsze oskarżenie.
    few_nations: Zawsze losujcie ze wszystkich tożsamości, nawet w dwie osoby.
  winning:
    heading: Koniec gry
    embassy: Zakończ ruch dokładnie na swoim polu „{embassy}”, mając cztery przedmioty swojego kraju. Pokaż tożsamość – wygrywasz. Nie wystarczy minąć tego pola ani już na nim stać.
    last: Wygrywasz też, gdy zostaniesz ostatnim szpiegiem w grze.
  example:
    heading: Pierwszy blef
    story: Możesz kupić przedmiot „{disguise}”. Twój kosztuje {price}, ale kupując tylko ten jeden, zdradzisz się. Za {twice} dostaniesz dwa, a rywale będą się głowić, którego potrzebujesz.
wordings:
  renamed:
    spaces/alley_entrance: "{alley}: wejście"
    cover/blurb: Każdy przy stole ma swój sekret. Zbierz swój ekwipunek, dla niepoznaki kupuj też cudzy i przemknij na swoje pole „{embassy}”, zanim ktoś cię zdemaskuje.
    aid/turn/card/text: kartę „{move_card}”.
    aid/board/spy_eliminator/text: Oskarż bez ryzyka każdego na drodze „{alley}”.
    rules/turn/card/lead: Zagraj kartę „{move_card}”
    rules/spaces/wild/text: "Tę kartę z talii „{free_gift}” zatrzymujesz odkrytą. Nie mówisz, co zastępuje: każda liczy się jako przedmiot, którego brakuje ci w chwili zwycięstwa. Na polu „{confiscate}” można ją zabrać, nawet mając już taką."
    rules/spaces/border_after_entrance/text: Gdy tu dotrzesz, zapłać raz bankowi {toll}, czy stajesz, czy idziesz dalej. Jeśli cię nie stać, musisz iść drogą „{alley}”.
    rules/spaces/border_elsewhere/text: Gdy tu dotrzesz, zapłać raz bankowi {toll}, czy stajesz, czy idziesz dalej. Jeśli cię nie stać i nie możesz skręcić w drogę „{alley}”, oddaj tyle, ile masz.
    rules/alley/entrance/text: Mijając to pole, możesz skręcić w drogę „{alley}”. Jeśli zaczynasz tu ruch, musisz skręcić. Droga jest jednokierunkowa i prowadzi z powrotem na główny tor. Samo to pole nie jest jej częścią.
    rules/alley/spy_eliminator/text: Możesz raz oskarżyć każdego rywala na drodze „{alley}”. Pomyłka nic cię nie kosztuje, a trafienie daje to samo co zwykle.
    rules/alley/confiscate/text: Możesz zabrać dowolnemu rywalowi, gdziekolwiek stoi, jeden przedmiot, którego nie masz. Rywal nie może odmówić i go traci. Zapłać mu cenę z kolumny „{confiscate}”.
  gentle:
    spaces: {black_market: Pchli targ, spy_eliminator: Tropiciel}
  neutral:
    title: Tajemniczy zaułek
    nations: {french: Księżyc, german: Wieża, spanish: Słońce, italian: Koniczyna, american: Gwiazda, russian: Płomień}
    items: {password: Pieczęć, disguise: Pióro, code_book: Księga}
    shops: {disguise: Pióra, code_book: Księgi}
    spaces: {black_market: Targ, border_crossing: Most, spy_eliminator: Maski w dół, confiscate: Wykup, safe_house: Postój, embassy: Siedziba}
    cards: {identity: "Kim jesteś?", bank: Bank}
    table: {confiscate: Wykup}
    cover:
      tagline: Strzeż sekretu. Odgadnij cudzy.
      blurb: Każdy przy stole należy do jakiegoś klubu, ale nikt nie wie którego. Zbierz swój ekwipunek, dla niepoznaki kupuj też cudzy i przemknij do swojej siedziby, zanim ktoś cię zdemaskuje.
    aid:
      win:
        how: Stań na swoim polu „{embassy}” z czterema przedmiotami swojego klubu lub zostań ostatnim graczem.
    rules:
      aim:
        goal: Należysz do jednego klubu i tylko ty wiesz, do którego. Zbierz jego cztery przedmioty ({items}), a potem stań na jego polu „{embassy}”. Wszyscy widzą, co zbierasz, więc kupuj też przedmioty innych klubów, bo inaczej cię zdemaskują.
        nations: Oto kluby. Każdy ma swój kolor i symbol.
      buying:
        mark: Nigdy nie musisz kupować. Nie ma pożyczek ani wymiany. Zdobyte przedmioty zaznaczaj na karcie ekwipunku ołówkiem lub monetą. Każdy gracz może mieć po jednej sztuce każdego przedmiotu każdego klubu.
        password: {lead: "{password}.", text: Na każdym z tych pól kupisz tylko przedmiot pokazanego klubu.}
        shop: {lead: "{shops}.", text: "Kup ten przedmiot dla tylu klubów, dla ilu chcesz."}
        black_market: {lead: "{black_market}.", text: Kup jeden z czterech przedmiotów dowolnego klubu po zwykłej cenie.}
      spaces:
        wild: {lead: "{wild}.", text: "Tę kartę prezentu zatrzymujesz odkrytą. Nie mówisz, co zastępuje: każda liczy się jako przedmiot, którego brakuje ci w chwili zwycięstwa. Można ją wykupić jak przedmiot, nawet mając już taką."}
      alley:
        confiscate: {lead: "{confiscate}.", text: "Możesz zabrać dowolnemu rywalowi, gdziekolwiek stoi, jeden przedmiot, którego nie masz. Rywal nie może odmówić i go traci. Zapłać mu cenę z kolumny „Wykup”."}
      guessing:
        name: Wskaż rywala i głośno wymień klub. Rywal musi odpowiedzieć zgodnie z prawdą, nie pokazując karty. Jeśli masz rację, odpada on, a jeśli nie – ty. Pionek przegranego znika z planszy.
        three_nations: Przy trzech klubach oskarżenie ma co najmniej 50% szans, a kto je przetrwa, zna ostatnią tożsamość.
        two_nations: Przy dwóch klubach od razu znasz klub rywala, więc wygrywa pierwsze oskarżenie.
      winning:
        embassy: Zakończ ruch dokładnie na swoim polu „{embassy}”, mając cztery przedmioty swojego klubu. Pokaż tożsamość – wygrywasz. Nie wystarczy minąć tego pola ani już na nim stać.
        last: Wygrywasz też, gdy zostaniesz ostatnim graczem w grze.
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "na swoim polu „{embassy=Ambasada}”": "w swojej ambasadzie"
  "na jego polu „{embassy=Ambasada}”": "w jego ambasadzie"
  "na swoje pole „{embassy=Ambasada}”": "do swojej ambasady"
  "na swoim polu „{embassy=Siedziba}”": "w swojej siedzibie"
  "na jego polu „{embassy=Siedziba}”": "w jego siedzibie"
  "na swoje pole „{embassy=Siedziba}”": "do swojej siedziby"
  "{?embassy=Ambasada}to twoje pole": "to twoja ambasada"
  "{?embassy=Siedziba}to twoje pole": "to twoja siedziba"
  "na polu „{start=Start}”": "na starcie"
  "pole „{start=Start}”": "start"
  "({items=Hasło, Przebranie, Szyfr i Klucz})": "(hasło, przebranie, szyfr i klucz)"
  "({items=Pieczęć, Pióro, Księga i Klucz})": "(pieczęć, pióro, księgę i klucz)"
  "{shops=Przebrania, Szyfry, Klucze}.": "Przebrania, szyfry i klucze."
  "{shops=Pióra, Księgi, Klucze}.": "Pióra, księgi i klucze."
  "{?password=Hasło}tylko przedmiot pokazanego": "tylko hasło pokazanego"
  "{?password=Pieczęć}tylko przedmiot pokazanego": "tylko pieczęć pokazanego"
  "Tabliczka „{alley=Zaułek}” wskazuje drogę": "Zaułek to droga"
  "Możesz kupić przedmiot „{disguise=Przebranie}”. Twój kosztuje {price}, ale kupując tylko ten jeden": "Trafiasz do sklepu z przebraniami. Twoje kosztuje {price}, ale kupując tylko to jedno"
  "Możesz kupić przedmiot „{disguise=Pióro}”. Twój kosztuje {price}, ale kupując tylko ten jeden": "Trafiasz do sklepu z piórami. Twoje kosztuje {price}, ale kupując tylko to jedno"
  "{nation=Francja} {space=Ambasada}": "{space} Francji"
  "{nation=Francja} {item=Hasło}": "{item} Francji"
  "{nation=Niemcy} {space=Ambasada}": "{space} Niemiec"
  "{nation=Niemcy} {item=Hasło}": "{item} Niemiec"
  "{nation=Hiszpania} {space=Ambasada}": "{space} Hiszpanii"
  "{nation=Hiszpania} {item=Hasło}": "{item} Hiszpanii"
  "{nation=Włochy} {space=Ambasada}": "{space} Włoch"
  "{nation=Włochy} {item=Hasło}": "{item} Włoch"
  "{nation=USA} {space=Ambasada}": "{space} USA"
  "{nation=USA} {item=Hasło}": "{item} USA"
  "{nation=Rosja} {space=Ambasada}": "{space} Rosji"
  "{nation=Rosja} {item=Hasło}": "{item} Rosji"
  "{nation=Księżyc} {space=Siedziba}": "{space} Księżyca"
  "{nation=Księżyc} {item=Pieczęć}": "{item} Księżyca"
  "{nation=Wieża} {space=Siedziba}": "{space} Wieży"
  "{nation=Wieża} {item=Pieczęć}": "{item} Wieży"
  "{nation=Słońce} {space=Siedziba}": "{space} Słońca"
  "{nation=Słońce} {item=Pieczęć}": "{item} Słońca"
  "{nation=Koniczyna} {space=Siedziba}": "{space} Koniczyny"
  "{nation=Koniczyna} {item=Pieczęć}": "{item} Koniczyny"
  "{nation=Gwiazda} {space=Siedziba}": "{space} Gwiazdy"
  "{nation=Gwiazda} {item=Pieczęć}": "{item} Gwiazdy"
  "{nation=Płomień} {space=Siedziba}": "{space} Płomienia"
  "{nation=Płomień} {item=Pieczęć}": "{item} Płomienia"
