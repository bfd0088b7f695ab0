notes: note, commenti, commento, osservazioni, fonte
flavour: ambientazione, citazione, testo di colore
picture: immagine, foto, illustrazione, disegno, icona
list: tabù, vietata, vietate, proibita, proibite, elenco
cost: costo, prezzo
value: valore, punti, punteggio
copies: quantità, qtà, copie, pezzi
colour: colore
group: gruppo, carta
back: retro, dorso, risposta, traduzione, definizione, significato, soluzione
question: domanda, domande, indovinello
kind: tipo, categoria, classe, seme, scuola, argomento, materia, fazione, squadra, gruppo, colore
text: testo, effetto, descrizione, regole, abilità, azione, sfida, preparazione
title: titolo, nome, carta, parola, termine, fronte, ruolo
