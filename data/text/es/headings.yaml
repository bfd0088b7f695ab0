notes: notas, nota, comentarios, comentario, observaciones, fuente
flavour: ambientación, cita, lema
picture: imagen, foto, ilustración, dibujo, arte, icono
list: tabú, prohibida, prohibidas, lista
cost: coste, costo, precio
value: valor, puntos, puntuación
copies: cantidad, copias, unidades, ejemplares, cant
colour: color
group: grupo, carta, tarjeta
back: reverso, dorso, respuesta, traducción, definición, significado, solución
question: pregunta, preguntas, adivinanza
kind: tipo, categoría, clase, palo, escuela, tema, materia, facción, equipo, grupo
text: texto, efecto, descripción, reglas, habilidad, acción, reto, preparación
title: título, nombre, carta, palabra, término, anverso, rol
