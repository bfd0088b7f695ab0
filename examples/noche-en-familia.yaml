# Una partida corta en español, con palabras propias y una cuadrícula de 4×4.
cardgen: 1
extends: codenames
title: Noche en familia
language: es
layout: easy
seed: 7
words: [abuela, playa, turrón, bicicleta, verano, tortilla, tren, piñata, guitarra, siesta, mochila, río, churro,
        cumpleaños, gato, montaña, cine, helado, tormenta, pueblo]
