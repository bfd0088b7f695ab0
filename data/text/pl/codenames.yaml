# A no-break space follows each one-letter word in printed prose, as Polish never ends a line with one.
title: Tajniacy
duet_title: Tajniacy Duet
parts:
  words: Karty słów
  pictures: Karty obrazków
  keys: Karty kluczy
  tiles: Kafelki
  board: Mata
  stand: Podstawka
  grids: Arkusze graczy
  spymasters: Klucze szefów
key:
  top: góra
role: {red: Czerwoni, blue: Niebiescy, green: Zieloni, bystander: Cywil, assassin: Zabójca}
shape: {red: Romby, blue: Kółka, green: Trójkąty}
legend: {red: Czerwoni, blue: Niebiescy, green: Zieloni}
tile: {red: Agent, blue: Agent, green: Agent, double: Podwójny agent, timer: "Czas · {bystander}"}
stand:
  base: Spód · przyklej pod obie stopki
  window: Wytnij to okienko
  steps:
    cut: Wytnij po obrysie i natnij lekko linie przerywane.
    window: Złóż pasek w połowie okienka, nadrukiem na zewnątrz. Wytnij okienko w obu warstwach naraz.
    frames: Sklej obie ramki tylko wzdłuż zewnętrznych brzegów, na szerokość najwyżej 8 mm. Klucz wsuwa się między nie.
    feet: Odegnij obie stopki na zewnątrz. Zagnij pod nie spód i przyklej go do obu.
    play: Do gry obróć podstawkę tak, by jej litery biegły z twojego miejsca w tę samą stronę co litery na macie.
cover:
  teams:
    tagline: Jedno słowo. Wiele znaczeń. Znajdźcie agentów.
    players: "{least}–{most} graczy · 15 minut"
    blurb: Wasi agenci ukrywają się na widoku, każdy za jedną z kart na stole. Tylko wasz szef wie, za którymi, a wolno mu powiedzieć zaledwie jedno słowo. Myślcie tak jak on i wyprzedźcie rywali.
  duet:
    tagline: Dwoje szpiegów. Jedna misja. Mało czasu.
    players: 2 graczy · 15 minut
    blurb: Każde z was zna kryjówki części agentów, ale resztę znajdzie tylko z pomocą drugiego. Wymieniajcie jednowyrazowe podpowiedzi, omijajcie zagrożenia i sprowadźcie wszystkich do domu, zanim skończy się czas.
assembly:
  opaque: Obie strony klucza są tajne, więc nie może on prześwitywać. Użyj grubego kartonu albo wklej między strony ciemną kartkę.
  faces: Sklej tyłem do siebie strony A i B każdego klucza, tak by zeszły się brzegi z napisem GÓRA.
  cut: Wytnij karty i kafelki od strony awersu, według znaczników cięcia. Najszybciej pójdzie gilotyną, ale wystarczą nożyczki.
  double: Sklej tyłem do siebie obie połówki każdego podwójnego agenta.
  sets: Włóż każdy zestaw do osobnego woreczka, według znaku i numeru na elementach.
  board: Jeśli mata zajmuje kilka arkuszy, połącz je według schematu na dole i poczekaj, aż klej wyschnie. Złóż ją między krótkimi kreskami na brzegach.
  stand: Złóż podstawkę. Instrukcja jest na jej arkuszu.
  box: Jeśli wieko i dno zajmują po kilka arkuszy, też je połącz. Wytnij obie części, natnij lekko od kreski do kreski, zagnij ścianki i wklej zakładki do środka.
  timer: Dołóż dowolny minutnik, choćby w telefonie. Tylko jego nie da się wydrukować.
rules:
  example: {heading: Przykład, table: Fragment stołu, key: To samo na kluczu}
  table: {spymasters: Szefowie, guessers: Zgadujący, first: Gracz A, second: Gracz B, key: Klucz, tiles: Kafelki}
  teams:
    aim:
      heading: Cel gry
      find: Za każdą kartą na stole ktoś się kryje. Znajdźcie wszystkich swoich agentów przed rywalami. Szef waszej siatki pomaga wam jednowyrazowymi podpowiedziami.
    setup:
      heading: Przygotowanie
      teams: Potrzeba co najmniej {least} graczy; zasady dla dwóch i trzech są w wariantach. Podzielcie się na drużyny ({teams}). Każda drużyna wybiera szefa. Szefowie siadają obok siebie, naprzeciw pozostałych.
      cards: Potasujcie karty i wyłóżcie {cells} z nich w {rows} rzędach po {columns}. Szefowie losują klucz i stawiają go tak, by nikt inny go nie widział. Każde pole klucza zdradza, kto kryje się za kartą w tym samym miejscu.
      square: Klucz może stać na dowolnym z czterech boków.
      oblong: Klucz może stać na dowolnym z dwóch boków, przy których pasuje do układu kart.
      two_teams: Kolor i symbol na brzegach klucza wskazują drużynę, która zaczyna. Musi ona znaleźć {first} agentów, a rywale – {second}.
      three_teams: "Kolor i symbol na brzegach klucza wskazują drużynę, która zaczyna. Musi ona znaleźć {first} agentów, a dwie następne – {rivals}. Drużyny grają w kolejności: {teams}."
      double: Drużyna, która zaczyna, bierze też dwukolorowy kafelek podwójnego agenta i odwraca go na swój kolor.
      doubles: Drużyna, która zaczyna, bierze wszystkich {doubles} podwójnych agentów i odwraca ich na swój kolor.
      tiles: Każdy szef bierze kafelki swojej drużyny. Pozostałe leżą między szefami.
    clue:
      heading: Podpowiedzi
      say: Drużyny grają na zmianę. Szef podaje jedno słowo i jedną liczbę. Słowo łączy część kart jego drużyny, a liczba mówi, ile ich jest.
      meaning: Podpowiedź dotyczy znaczenia kart, a nie ich pisowni czy położenia. Nie może być słowem widocznym na stole ani wyrazem z nim pokrewnym. Nie wolno też podpowiadać tonem głosu ani miną.
      pictures: W grze z obrazkami podpowiedzią może być dowolne słowo.
      agreed: Nazwy własne, wyrazy złożone i rymy są dozwolone za zgodą szefa rywali. Pytajcie po cichu.
      illegal: Podpowiedź niezgodna z zasadami kończy turę, a szef rywali zakrywa jednego ze swoich agentów.
    guess:
      heading: Zgadywanie
      touch: Drużyna musi zgadywać co najmniej raz. Naradza się i dotyka jednej karty. Szef zakrywa ją kafelkiem wskazanym przez klucz.
      own: {lead: Wasz agent., text: "Możecie skończyć albo zgadywać dalej. Macie w sumie o jedną próbę więcej, niż wynosi podana liczba."}
      bystander: {lead: "{bystander}.", text: Wasza tura się kończy.}
      rival: {lead: Agent rywali., text: "Wasza tura się kończy, a rywale są o krok bliżej celu."}
      assassin: {lead: "{assassin}.", text: Wasza drużyna od razu przegrywa.}
      timer: Gdy ktoś zwleka, każdy może odmierzyć mu około półtorej minuty. Potem trzeba się zdecydować albo, po co najmniej jednej próbie, spasować.
    end:
      heading: Koniec gry
      win: Drużyna wygrywa, gdy tylko wszyscy jej agenci zostaną zakryci, nawet w turze rywali.
      three_teams: Gdy jedna drużyna odpadnie, dwie pozostałe grają dalej.
    example:
      words: KORYTO, KSIĘŻYC, PRĄD, WIDELEC, PIANINO, MOST
      story: "Teraz kolej: „{red}”. Szef mówi: „Rzeka, trzy”. Drużyna dotyka karty KORYTO, potem karty PRĄD. To jej agenci. Następnie wybiera WIDELEC, ale to pudło, więc tura się kończy. Kartę MOST można wskazać w późniejszej turze, w dodatkowej próbie."
    variants:
      heading: Warianty
      two_players: {lead: Dwóch graczy., text: "Jesteście drużyną, która zaczyna: jedna osoba podpowiada, druga zgaduje. Przed każdą podpowiedzią, także pierwszą, szef zakrywa jednego agenta drugiej drużyny. Wygrywacie, jeśli znajdziecie {first} swoich, zanim zakryjecie {second} obcych. Macie więc najwyżej {clues} podpowiedzi."}
      three_players: {lead: Trzech graczy., text: "Jeden szef podpowiada obu stronom, a pozostałe dwie osoby rywalizują."}
      zero: {lead: Podpowiedź z zerem., text: "Zero oznacza, że żadna z waszych kart nie wiąże się z tym słowem. Drużyna może zgadywać aż do pomyłki."}
      unlimited: {lead: Podpowiedź bez limitu., text: "Szef podaje słowo bez liczby. Drużyna może zgadywać aż do pomyłki."}
  simple:
    aim:
      heading: O co chodzi?
      find: Niektóre karty to wasi tajni agenci. Znajdźcie ich wszystkich jako pierwsi!
    setup:
      heading: Na początek
      teams: Potrzeba {least} graczy lub więcej. Podzielcie się na drużyny ({teams}). Każda drużyna wybiera szefa.
      cards: Wyłóżcie {cells} kart w {rows} rzędach po {columns}.
      key: Szefowie siadają obok siebie. Biorą kartę klucza. Tylko oni mogą ją widzieć. To mapa stołu. Każde pole pokazuje kolor jednej karty.
      square: Każdy bok klucza może być na górze.
      oblong: Obróćcie klucz tak, żeby miał taki kształt jak karty na stole.
      first: Spójrzcie na brzeg klucza. Zaczyna drużyna w tym kolorze.
      double: Ta drużyna dostaje też kafelek w dwóch kolorach.
      tiles: Każdy szef bierze kafelki swojej drużyny. Reszta leży między szefami.
    clue:
      heading: Podpowiadajcie
      say: Drużyny grają na zmianę. Szef mówi jedno słowo i jedną liczbę. Słowo pasuje do kilku waszych kart. Liczba mówi, do ilu.
      meaning: Myśl o tym, co karty znaczą. Nie liczą się ich litery ani miejsce. Nie mów słowa ze stołu ani jego kawałka. Nie pokazuj palcem!
      agreed: Chcesz użyć imienia, rymu albo dwóch słów w jednym? Najpierw zapytaj drugiego szefa.
      illegal: Jeśli złamiesz zasadę, wasza tura się kończy. Drugi szef zakrywa jednego swojego agenta.
    guess:
      heading: Zgadujcie
      touch: Musicie zgadywać chociaż raz. Dotknijcie karty. Szef kładzie na niej pasujący kafelek.
      own: {lead: "Wasz agent?", text: "Brawo! Skończcie albo zgadujcie dalej. Macie o jedną próbę więcej, niż mówi liczba. Gdy szef mówi 2, macie 3."}
      bystander: {lead: "{bystander}?", text: Koniec waszej tury.}
      rival: {lead: "Agent rywali?", text: Koniec waszej tury. Pomogliście rywalom!}
      assassin: {lead: "{assassin}?", text: O nie! Wasza drużyna przegrywa.}
      timer: Ktoś długo myśli? Każdy może odmierzyć mu półtorej minuty. Potem trzeba wybrać. Kto już raz zgadywał, może skończyć turę.
    end:
      heading: Kto wygrywa?
      win: Ta drużyna, która pierwsza ma zakrytych wszystkich swoich agentów.
      three_teams: Gdy jedna drużyna odpadnie, dwie pozostałe grają dalej.
    example:
      words: KOT, DOM, PIES, WIDELEC, PIŁKA, CHOMIK
      story: "Teraz kolej: „{red}”. Szef mówi: „Zwierzęta, trzy”. Drużyna wybiera słowo KOT. Tak! Potem PIES. Tak! Potem WIDELEC. Nie, więc to koniec tury. Słowo CHOMIK można wybrać następnym razem."
    variants:
      heading: Jest was dwoje lub troje?
      two_players: {lead: Dwoje., text: "Jesteście jedną drużyną i zaczynacie. Jedna osoba podpowiada, druga zgaduje. Przed każdą podpowiedzią, nawet pierwszą, zakryjcie jednego agenta rywali. Znajdźcie swoich, zanim zakryjecie wszystkich obcych. Macie najwyżej {clues} podpowiedzi."}
      three_players: {lead: Troje., text: Jeden szef podpowiada obu drużynom.}
  duet:
    aim:
      heading: Cel gry
      find: Gracie w dwie lub więcej osób, jako jedna drużyna. Dawajcie sobie jednowyrazowe podpowiedzi i znajdźcie wszystkich {total} agentów, zanim skończy się czas.
    setup:
      heading: Przygotowanie
      cards: Usiądźcie naprzeciw siebie. Potasujcie karty i wyłóżcie {cells} z nich w {rows} rzędach po {columns}. Połóżcie pod ręką {turns} znaczników czasu (to kafelki z klepsydrą) i pozostałe kafelki.
      key: Postawcie klucz między sobą, napisem GÓRA do góry, tak by każde z was widziało tylko jedną stronę. Każda strona pokazuje stół tak, jak widzi go jej gracz.
      agents: Twoja strona klucza pokazuje {first} agentów, których ma znaleźć partner. Druga strona też pokazuje {shared} z nich, więc razem szukacie {total}. Ta sama karta może być czymś innym dla ciebie, a czymś innym dla partnera.
    clue:
      heading: Podpowiedzi
      say: Zaczyna dowolna osoba, potem gracie na zmianę. Podaj jedno słowo i jedną liczbę. Słowo łączy część agentów, których widzisz, a liczba mówi, ilu ich jest.
      meaning: Podpowiedź dotyczy znaczenia kart, a nie ich pisowni czy położenia. Nie może być słowem widocznym na stole ani wyrazem z nim pokrewnym. Nie dawaj innych znaków.
      pictures: W grze z obrazkami podpowiedzią może być dowolne słowo.
      agreed: Ustalcie przed grą, czy wolno używać nazw własnych, wyrazów złożonych i rymów.
      illegal: Podpowiedź niezgodna z zasadami kończy turę i zużywa znacznik czasu.
      done: Gdy wszyscy agenci z twojej strony będą zakryci, powiedz o tym. Pozostałe podpowiedzi daje partner.
    guess:
      heading: Zgadywanie
      touch: Partner musi zgadywać co najmniej raz, dotykając karty. Liczy się tylko ta strona klucza, którą widzi osoba podpowiadająca.
      own: {lead: Agent., text: "Zakryj go kafelkiem agenta. Partner może zgadywać dalej, ile chce, albo skończyć i odłożyć jeden znacznik czasu."}
      bystander: {lead: "{bystander}.", text: "Tura się kończy. Połóż przy karcie znacznik czasu, zwrócony do osoby, która zgadywała. Druga osoba wciąż może znaleźć tam agenta. Jeśli obie spudłują, zakryjcie kartę oboma znacznikami."}
      assassin: {lead: "{assassin}.", text: Od razu przegrywacie.}
      timer: Gdy partner zwleka, możesz odmierzyć mu około półtorej minuty. Potem musi się zdecydować albo, po co najmniej jednej próbie, spasować.
    end:
      heading: Koniec gry
      win: Wygrywacie, gdy zakryjecie wszystkich {total} agentów.
      time: Każda tura zużywa dokładnie jeden znacznik. Gdy ich zabraknie, nie ma już podpowiedzi. Każde z was może zgadywać dalej, według strony klucza partnera, ale pierwsza pomyłka oznacza przegraną.
    example:
      words: KORYTO, KSIĘŻYC, PRĄD, WIDELEC, PIANINO, MOST
      story: "Mówisz: „Rzeka, trzy”. Partner dotyka karty KORYTO, potem karty PRĄD, a ty zakrywasz obie. Następnie wybiera WIDELEC, który po twojej stronie nie jest agentem. Karta dostaje znacznik czasu i tura się kończy. MOST można jeszcze odgadnąć później."
    variants:
      heading: Warianty
      more_time: {lead: Więcej czasu., text: "W pierwszej partii użyjcie wszystkich {tokens} znaczników czasu."}
      more_players: {lead: Więcej graczy., text: "Usiądźcie po dwóch stronach stołu. Każda strona wspólnie podpowiada i zgaduje."}
      zero: {lead: Podpowiedź z zerem., text: "Powiedz „zero”, by ostrzec partnera przed kartami, które wiążą się z tym słowem."}
      unlimited: {lead: Podpowiedź bez limitu., text: "Podaj słowo bez liczby."}
grids:
  game: Partia
  agents: Znalezieni agenci
  turns: Tury
  starts: "Pierwszy ruch: {team}"
  secret: Ściśle tajne. Nie pokazuj tej karty.
  teams:
    teams: Każda drużyna wybiera szefa. Tylko szefowie widzą klucz z kodem tej partii. Wskazuje on, kto zaczyna. Ta drużyna musi odhaczyć też przerywaną kratkę.
    clue: "Szefowie na zmianę podają słowo i liczbę: do ilu pól ich drużyny ono pasuje. Nie wolno użyć słowa z tego arkusza ani jego części."
    guess: Drużyna wybiera pola po kolei, najwyżej o jedno więcej, niż podał szef. Szef mówi, kto tam jest. Wpiszcie w pole jego symbol, a agenta odhaczcie.
    end: Tura się kończy, gdy drużyna spasuje lub wybierze nie swoje pole. Wygrywa ta, która pierwsza znajdzie wszystkich swoich agentów.
    end_with_assassin: "Tura się kończy, gdy drużyna spasuje lub wybierze nie swoje pole. Wygrywa, kto pierwszy znajdzie swoich agentów. {assassin}: drużyna od razu przegrywa."
  duet:
    seats: Jesteście jedną drużyną. Usiądźcie naprzeciw siebie, gracz A z tej strony. Każdy bierze swój klucz z kodem tej partii i go nie pokazuje.
    screen: Wszyscy jesteście jedną drużyną. Gracze A i B biorą swoje klucze z kodem tej partii i ich nie pokazują.
    clue: "Na zmianę podawajcie słowo i liczbę: do ilu agentów z własnego klucza ono pasuje. Nie wolno użyć słowa z tego arkusza ani jego części."
    guess: "Partner wybiera pola, aż spasuje lub spudłuje. Liczy się tylko twój klucz. Zaznaczaj agentów, a przy pudle wpisz literę partnera: dla ciebie może tam być agent."
    end: Odhaczajcie tury; przerywane kratki ułatwiają grę. Znajdźcie wszystkich {agents} agentów, zanim tury się skończą.
    end_with_assassin: "Odhaczajcie tury; przerywane kratki ułatwiają grę. Znajdźcie wszystkich {agents} agentów, zanim tury się skończą. {assassin}: od razu przegrywacie."
summary:
  pictures:
    one: "Wczytano {count} obrazek."
    few: "Wczytano {count} obrazki."
    many: "Wczytano {count} obrazków."
    other: "Wczytano {count} obrazków."
  avoided:
    one: "Pominięto {count} słowo, zgodnie z --avoid."
    few: "Pominięto {count} słowa, zgodnie z --avoid."
    many: "Pominięto {count} słów, zgodnie z --avoid."
    other: "Pominięto {count} słów, zgodnie z --avoid."
  drawn: "Wylosowano je z listy (liczba słów: {listed}), ziarno {seed}. Użyj --seed {seed}, by ponownie wylosować te same słowa."
  played_again: "Nowych słów jest za mało, więc zostają też te z wcześniejszych partii: {count}."
  grids:
    pages:
      one: "{count} partia"
      few: "{count} partie, po jednej na stronie"
      many: "{count} partii, po jednej na stronie"
      other: "{count} partii, po jednej na stronie"
    used:
      one: "W partiach użyto {used} z nich, każdego raz."
      few: "W partiach użyto {used} z nich, każdego najwyżej {count} razy."
      many: "W partiach użyto {used} z nich, każdego najwyżej {count} razy."
      other: "W partiach użyto {used} z nich, każdego najwyżej {count} razy."
    seed: Ziarno {seed}. Użyj --seed {seed}, by ponownie wylosować te same partie.
    backs: Rewers każdego słowa jest tylko na kluczu szefów. Użyj --hint-column, by widzieli go wszyscy.
    paper: Sprawdzono każdą stronę. Wydrukuj oba pliki PDF jednostronnie w formacie {paper} i daj każdemu stolikowi klucz z kodem jego arkusza.
    screen: Sprawdzono każdą stronę. Wyświetl {pages}, a {cards} wydrukuj jednostronnie w formacie {paper}. Każdy klucz ma kod swojej strony.
    projected: "{pages} zawiera te same partie do wyświetlenia."
    shop: Sprawdzono każdą stronę. Każda strona obu plików PDF to jeden element w formacie netto, ze spadem i ramką TrimBox.
  words:
    one: "Wczytano {count} słowo: {first}."
    few: "Wczytano {count} słowa, od „{first}” do „{last}”."
    many: "Wczytano {count} słów, od „{first}” do „{last}”."
    other: "Wczytano {count} słów, od „{first}” do „{last}”."
  cards:
    one: "To daje {count} kartę."
    few: "To daje {count} karty, po jednej na słowo."
    many: "To daje {count} kart, po jednej na słowo."
    other: "To daje {count} kart, po jednej na słowo."
  one_sided: "Liczba kart, zadrukowanych jednostronnie: {count}."
  paired:
    one: "To daje {count} kartę ze słowem po każdej stronie."
    few: "To daje {count} karty ze słowem po każdej stronie."
    many: "To daje {count} kart ze słowem po każdej stronie."
    other: "To daje {count} kart ze słowem po każdej stronie."
  sets: Pudełko mieści {count} z {sets} zestawów.
  blanks:
    one: "Do tego {count} pusta."
    few: "Do tego {count} puste."
    many: "Do tego {count} pustych."
    other: "Do tego {count} pustych."
wordings:
  gentle:
    role: {bystander: Sąsiad, assassin: Śpiący miś}
  neutral:
    parts: {spymasters: Klucze kapitanów}
    role: {bystander: Przechodzień, assassin: Maruda}
    tile: {red: Przyjaciel, blue: Przyjaciel, green: Przyjaciel, double: Wspólny przyjaciel}
    cover:
      teams:
        tagline: Jedno słowo. Wiele znaczeń. Znajdźcie przyjaciół.
        blurb: Wasi przyjaciele ukrywają się na widoku, każdy za jedną z kart na stole. Tylko wasz kapitan wie, za którymi, a wolno mu powiedzieć zaledwie jedno słowo. Myślcie tak jak on i wyprzedźcie rywali.
      duet:
        tagline: Dwie głowy. Jedna myśl.
        blurb: Każde z was zna kryjówki części przyjaciół, ale resztę znajdzie tylko z pomocą drugiego. Wymieniajcie jednowyrazowe podpowiedzi, omijajcie zagrożenia i sprowadźcie wszystkich do domu, zanim skończy się czas.
    assembly:
      double: Sklej tyłem do siebie obie połówki każdego wspólnego przyjaciela.
    rules:
      table: {spymasters: Kapitanowie}
      teams:
        aim:
          find: Za każdą kartą na stole ktoś się kryje. Znajdźcie wszystkich swoich przyjaciół przed rywalami. Kapitan waszej drużyny pomaga wam jednowyrazowymi podpowiedziami.
        setup:
          teams: Potrzeba co najmniej {least} graczy; zasady dla dwóch i trzech są w wariantach. Podzielcie się na drużyny ({teams}). Każda drużyna wybiera kapitana. Kapitanowie siadają obok siebie, naprzeciw pozostałych.
          cards: Potasujcie karty i wyłóżcie {cells} z nich w {rows} rzędach po {columns}. Kapitanowie losują klucz i stawiają go tak, by nikt inny go nie widział. Każde pole klucza zdradza, kto kryje się za kartą w tym samym miejscu.
          two_teams: Kolor i symbol na brzegach klucza wskazują drużynę, która zaczyna. Musi ona znaleźć {first} przyjaciół, a rywale – {second}.
          three_teams: "Kolor i symbol na brzegach klucza wskazują drużynę, która zaczyna. Musi ona znaleźć {first} przyjaciół, a dwie następne – {rivals}. Drużyny grają w kolejności: {teams}."
          double: Drużyna, która zaczyna, bierze też dwukolorowy kafelek wspólnego przyjaciela i odwraca go na swój kolor.
          doubles: Drużyna, która zaczyna, bierze wszystkich {doubles} wspólnych przyjaciół i odwraca ich na swój kolor.
          tiles: Każdy kapitan bierze kafelki swojej drużyny. Pozostałe leżą między kapitanami.
        clue:
          say: Drużyny grają na zmianę. Kapitan podaje jedno słowo i jedną liczbę. Słowo łączy część kart jego drużyny, a liczba mówi, ile ich jest.
          agreed: Nazwy własne, wyrazy złożone i rymy są dozwolone za zgodą kapitana rywali. Pytajcie po cichu.
          illegal: Podpowiedź niezgodna z zasadami kończy turę, a kapitan rywali zakrywa jednego ze swoich przyjaciół.
        guess:
          touch: Drużyna musi zgadywać co najmniej raz. Naradza się i dotyka jednej karty. Kapitan zakrywa ją kafelkiem wskazanym przez klucz.
          own: {lead: Wasz przyjaciel., text: "Możecie skończyć albo zgadywać dalej. Macie w sumie o jedną próbę więcej, niż wynosi podana liczba."}
          rival: {lead: Przyjaciel rywali., text: "Wasza tura się kończy, a rywale są o krok bliżej celu."}
        end:
          win: Drużyna wygrywa, gdy tylko wszyscy jej przyjaciele zostaną zakryci, nawet w turze rywali.
        example:
          story: "Teraz kolej: „{red}”. Kapitan mówi: „Rzeka, trzy”. Drużyna dotyka karty KORYTO, potem karty PRĄD. To jej przyjaciele. Następnie wybiera WIDELEC, ale to pudło, więc tura się kończy. Kartę MOST można wskazać w późniejszej turze, w dodatkowej próbie."
        variants:
          two_players: {lead: Dwóch graczy., text: "Jesteście drużyną, która zaczyna: jedna osoba podpowiada, druga zgaduje. Przed każdą podpowiedzią, także pierwszą, kapitan zakrywa jednego przyjaciela drugiej drużyny. Wygrywacie, jeśli znajdziecie {first} swoich, zanim zakryjecie {second} obcych. Macie więc najwyżej {clues} podpowiedzi."}
          three_players: {lead: Trzech graczy., text: "Jeden kapitan podpowiada obu stronom, a pozostałe dwie osoby rywalizują."}
          unlimited: {lead: Podpowiedź bez limitu., text: Kapitan podaje słowo bez liczby. Drużyna może zgadywać aż do pomyłki.}
      simple:
        aim:
          find: Niektóre karty to wasi przyjaciele. Znajdźcie ich wszystkich jako pierwsi!
        setup:
          teams: Potrzeba {least} graczy lub więcej. Podzielcie się na drużyny ({teams}). Każda drużyna wybiera kapitana.
          key: Kapitanowie siadają obok siebie. Biorą kartę klucza. Tylko oni mogą ją widzieć. To mapa stołu. Każde pole pokazuje kolor jednej karty.
          tiles: Każdy kapitan bierze kafelki swojej drużyny. Reszta leży między kapitanami.
        clue:
          say: Drużyny grają na zmianę. Kapitan mówi jedno słowo i jedną liczbę. Słowo pasuje do kilku waszych kart. Liczba mówi, do ilu.
          agreed: Chcesz użyć imienia, rymu albo dwóch słów w jednym? Najpierw zapytaj drugiego kapitana.
          illegal: Jeśli złamiesz zasadę, wasza tura się kończy. Drugi kapitan zakrywa jednego swojego przyjaciela.
        guess:
          touch: Musicie zgadywać chociaż raz. Dotknijcie karty. Kapitan kładzie na niej pasujący kafelek.
          own: {lead: "Wasz przyjaciel?", text: "Brawo! Skończcie albo zgadujcie dalej. Macie o jedną próbę więcej, niż mówi liczba. Gdy kapitan mówi 2, macie 3."}
          rival: {lead: "Przyjaciel rywali?", text: Koniec waszej tury. Pomogliście rywalom!}
        end:
          win: Ta drużyna, która pierwsza ma zakrytych wszystkich swoich przyjaciół.
        example:
          story: "Teraz kolej: „{red}”. Kapitan mówi: „Zwierzęta, trzy”. Drużyna wybiera słowo KOT. Tak! Potem PIES. Tak! Potem WIDELEC. Nie, więc to koniec tury. Słowo CHOMIK można wybrać następnym razem."
        variants:
          two_players: {lead: Dwoje., text: "Jesteście jedną drużyną i zaczynacie. Jedna osoba podpowiada, druga zgaduje. Przed każdą podpowiedzią, nawet pierwszą, zakryjcie jednego przyjaciela rywali. Znajdźcie swoich, zanim zakryjecie wszystkich obcych. Macie najwyżej {clues} podpowiedzi."}
          three_players: {lead: Troje., text: Jeden kapitan podpowiada obu drużynom.}
      duet:
        aim:
          find: Gracie w dwie lub więcej osób, jako jedna drużyna. Dawajcie sobie jednowyrazowe podpowiedzi i znajdźcie wszystkich {total} przyjaciół, zanim skończy się czas.
        setup:
          agents: Twoja strona klucza pokazuje {first} przyjaciół, których ma znaleźć partner. Druga strona też pokazuje {shared} z nich, więc razem szukacie {total}. Ta sama karta może być czymś innym dla ciebie, a czymś innym dla partnera.
        clue:
          say: Zaczyna dowolna osoba, potem gracie na zmianę. Podaj jedno słowo i jedną liczbę. Słowo łączy część przyjaciół, których widzisz, a liczba mówi, ilu ich jest.
          done: Gdy wszyscy przyjaciele z twojej strony będą zakryci, powiedz o tym. Pozostałe podpowiedzi daje partner.
        guess:
          own: {lead: Przyjaciel., text: "Zakryj go kafelkiem przyjaciela. Partner może zgadywać dalej, ile chce, albo skończyć i odłożyć jeden znacznik czasu."}
          bystander: {lead: "{bystander}.", text: "Tura się kończy. Połóż przy karcie znacznik czasu, zwrócony do osoby, która zgadywała. Druga osoba wciąż może znaleźć tam przyjaciela. Jeśli obie spudłują, zakryjcie kartę oboma znacznikami."}
        end:
          win: Wygrywacie, gdy zakryjecie wszystkich {total} przyjaciół.
        example:
          story: "Mówisz: „Rzeka, trzy”. Partner dotyka karty KORYTO, potem karty PRĄD, a ty zakrywasz obie. Następnie wybiera WIDELEC, który po twojej stronie nie jest przyjacielem. Karta dostaje znacznik czasu i tura się kończy. MOST można jeszcze odgadnąć później."
    grids:
      agents: Znalezieni przyjaciele
      secret: Nie pokazuj tej karty.
      teams:
        teams: Każda drużyna wybiera kapitana. Tylko kapitanowie widzą klucz z kodem tej partii. Wskazuje on, kto zaczyna. Ta drużyna musi odhaczyć też przerywaną kratkę.
        clue: "Kapitanowie na zmianę podają słowo i liczbę: do ilu pól ich drużyny ono pasuje. Nie wolno użyć słowa z tego arkusza ani jego części."
        guess: Drużyna wybiera pola po kolei, najwyżej o jedno więcej, niż podał kapitan. Kapitan mówi, kto tam jest. Wpiszcie w pole jego symbol, a przyjaciela odhaczcie.
        end: Tura się kończy, gdy drużyna spasuje lub wybierze nie swoje pole. Wygrywa ta, która pierwsza znajdzie wszystkich swoich przyjaciół.
        end_with_assassin: "Tura się kończy, gdy drużyna spasuje lub wybierze nie swoje pole. Wygrywa, kto pierwszy znajdzie swoich przyjaciół. {assassin}: drużyna od razu przegrywa."
      duet:
        clue: "Na zmianę podawajcie słowo i liczbę: do ilu przyjaciół z własnego klucza ono pasuje. Nie wolno użyć słowa z tego arkusza ani jego części."
        guess: "Partner wybiera pola, aż spasuje lub spudłuje. Liczy się tylko twój klucz. Zaznaczaj przyjaciół, a przy pudle wpisz literę partnera: dla ciebie może tam być przyjaciel."
        end: Odhaczajcie tury; przerywane kratki ułatwiają grę. Znajdźcie wszystkich {agents} przyjaciół, zanim tury się skończą.
        end_with_assassin: "Odhaczajcie tury; przerywane kratki ułatwiają grę. Znajdźcie wszystkich {agents} przyjaciół, zanim tury się skończą. {assassin}: od razu przegrywacie."
# A stretch of a phrase above, with what its gaps hold, and what is printed in its place.
natural:
  "na drużyny ({teams=Czerwoni i Niebiescy}).": "na drużynę czerwoną i niebieską."
  "na drużyny ({teams=Czerwoni, Niebiescy i Zieloni}).": "na drużynę czerwoną, niebieską i zieloną."
  "Drużyny grają w kolejności: {teams=Czerwoni, Niebiescy i Zieloni}.": "Po czerwonych grają niebiescy, po nich zieloni, a potem znów czerwoni."
  "{rivals=5 i 5}": "po 5"
  "wszystkich {doubles=2}": "obu"
  "{first=1} agentów": "jednego agenta"
  "{first=1} przyjaciół": "jednego przyjaciela"
  "{second=1} obcych": "jednego obcego"
  "{clues=1} podpowiedzi": "jedną podpowiedź"
  "{cells=4|24|32|42|54|63|64|72} kart": "{cells} karty"
  "{turns=1} znaczników": "jeden znacznik"
  "{turns=2|3|4|22|23|24} znaczników": "{turns} znaczniki"
  "pokazuje {shared=3} z nich": "pokazuje trzech z nich"
  "Teraz kolej: „{red=Czerwoni}”.": "Trwa tura czerwonych."
  "Pierwszy ruch: {team=Czerwoni}": "Zaczynają czerwoni"
  "Pierwszy ruch: {team=Niebiescy}": "Zaczynają niebiescy"
  "Pierwszy ruch: {team=Zieloni}": "Zaczynają zieloni"
  "{assassin=Zabójca}: drużyna od razu przegrywa.": "Kto trafi na zabójcę, od razu przegrywa."
  "{assassin=Śpiący miś}: drużyna od razu przegrywa.": "Kto obudzi misia, od razu przegrywa."
  "{assassin=Maruda}: drużyna od razu przegrywa.": "Kto trafi na marudę, od razu przegrywa."
  "{assassin=Zabójca}: od razu przegrywacie.": "Gdy traficie na zabójcę, przegrywacie."
  "{assassin=Śpiący miś}: od razu przegrywacie.": "Gdy obudzicie misia, przegrywacie."
  "{assassin=Maruda}: od razu przegrywacie.": "Gdy traficie na marudę, przegrywacie."
