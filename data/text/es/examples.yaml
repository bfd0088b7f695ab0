examples:
  game:
    name: Cartas de acción
    table: |
      Nombre | Tipo | Coste | Imagen | Efecto | Cantidad
      Faro | Lugar | 3 | lighthouse | **Cada turno:** gana {coins}. | 2
      Viento a favor | Evento | 1 | wind | Avanza tu {sailboat} dos casillas más. | 3
      Tormenta | Evento | 2 | cloud-lightning | Los demás descartan una carta. | 2
      Gato de a bordo | Tripulación | 1 | cat | Ignora la próxima *Tormenta*. | 2
  quiz:
    name: Preguntas
    table: |
      Pregunta | Respuesta | Tema
      ¿Cuántas patas tiene una araña? | Ocho | Naturaleza
      ¿Cuál es el planeta más grande? | Júpiter | Espacio
      ¿En qué se convierte un renacuajo? | En una rana | Naturaleza
  flash:
    name: Vocabulario
    table: |
      Palabra | Imagen | Traducción
      cat | cat | el gato
      house | house | la casa
      sun | sun | el sol
