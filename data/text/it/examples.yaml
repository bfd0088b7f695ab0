examples:
  game:
    name: Carte azione
    table: |
      Nome | Tipo | Costo | Immagine | Effetto | Quantità
      Faro | Luogo | 3 | lighthouse | **Ogni turno:** ottieni {coins}. | 2
      Vento in poppa | Evento | 1 | wind | Muovi la tua {sailboat} di altre due caselle. | 3
      Tempesta | Evento | 2 | cloud-lightning | Gli altri scartano una carta. | 2
      Gatto di bordo | Ciurma | 1 | cat | Ignora la prossima *Tempesta*. | 2
  quiz:
    name: Quiz
    table: |
      Domanda | Risposta | Argomento
      Quante zampe ha un ragno? | Otto | Natura
      Qual è il pianeta più grande? | Giove | Spazio
      Che cosa diventa un girino? | Una rana | Natura
  flash:
    name: Vocaboli
    table: |
      Parola | Immagine | Traduzione
      cat | cat | il gatto
      house | house | la casa
      sun | sun | il sole
