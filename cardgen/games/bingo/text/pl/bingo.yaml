title: Bingo
parts:
  tickets: Kupony
  caller: Arkusz prowadzącego
ticket:
  free: Wolne
  name: Imię
  number: Nr {number}
caller:
  call: Wywołuj hasła po kolei i je odhaczaj. Przed następną grą potnij arkusz na karteczki i losuj je z woreczka.
  clue: Czytaj po jednej podpowiedzi, bez odpowiedzi pod spodem, i ją odhaczaj. Możesz też pociąć arkusz i losować karteczki.
  mark: Kto ma to hasło, zaznacza je ołówkiem lub żetonem. Wolne pole liczy się jako zaznaczone.
  win: Kto pierwszy zapełni rząd, kolumnę lub przekątną, woła „Bingo!”. Porównaj tę linię ze swoim arkuszem.
  win_straight: Kto pierwszy zapełni rząd lub kolumnę, woła „Bingo!”. Porównaj tę linię ze swoim arkuszem.
assembly:
  cut: Rozetnij kupony wzdłuż znaczników cięcia.
  hand_out: Daj każdemu kupon oraz ołówek lub żetony.
summary:
  took: "Wczytane słowa i obrazki: {count}, od „{first}” do „{last}”."
  seed: Ziarno {seed}. Użyj --seed {seed}, by ponownie wylosować te same kupony.
form:
  about: Słowa lub zdjęcia
  heading: Kupony
  count: Liczba kuponów
  cells: Pola na kuponie
