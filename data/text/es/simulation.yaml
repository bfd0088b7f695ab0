heading:
  one: 1 partida de {players} jugadores, semilla {seed}
  other: "{count} partidas de {players} jugadores, semilla {seed}"
model: Son partidas de jugadores simulados, no de personas. Sirve para comparar mazos.
length:
  heading: Duración (una ronda es un turno de cada jugador)
  median:
    one: La mitad de las partidas dura 1 ronda.
    other: La mitad de las partidas dura {count} rondas o menos.
  p90:
    one: Nueve de cada diez duran 1 ronda.
    other: Nueve de cada diez duran {count} rondas o menos.
  unfinished:
    one: Se interrumpió 1 partida a los {turns} turnos, así que la duración real puede ser mayor.
    other: Se interrumpieron {count} partidas a los {turns} turnos, así que la duración real puede ser mayor.
sections:
  nations: Victorias por nación
  seats: Victorias por orden de turno
  endings: Cómo acaban las partidas
  bank: La banca
seat:
  one: Jugador 1 (empieza)
  other: Jugador {count}
endings: {embassy: En una embajada, last_spy: Queda un solo espía}
bank_dry: Se queda sin dinero
margins: ± es el margen de error al 95 %. En victorias y finales solo cuentan las partidas terminadas.
decimal: ","
per_cent: "{number} %"
