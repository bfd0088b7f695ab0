and: "{first} y {last}"
comma: ", "
parts:
  guide: Lista de piezas
  rules: Reglas
  box-lid: Tapa de la caja
  box-base: Base de la caja
stock:
  card: Cartulina, 200–250 g/m²
  paper: Papel, 80–120 g/m²
sheet:
  number: hoja {sheet} de {sheets}
  shared: "{part} {sheet}/{sheets}"
  apart: separa antes los bloques
  cut_file: archivo de corte {name}
  cut_file_at: archivo de corte {name}, en X {x}, Y {y} mm
  seed: semilla {seed}
  front: anverso
  back: reverso
  fold: dobla por la línea discontinua
  backs_of: "{part} (reversos)"
  ruler: "{length} mm a tamaño real"
  glue: pega la hoja {sheet} sobre esta franja
  join: Recorta cada hoja por sus uniones, sin quitar las franjas grises. Pega la hoja siguiente sobre cada franja de modo que casen los medios rombos, como indica el plano.
box:
  glue: pegar
  cut: cortar
  fold: marcar y doblar
  contents: Contenido
  homemade: Edición casera y no oficial, para uso personal. Hecha con cardgen.
guide:
  subtitle: Empieza aquí · imprime, recorta y juega
  on_screen: Empieza aquí
  part: Componente
  pieces: Piezas
  size: Tamaño (mm)
  sheets: Hojas
  cuts: Cortes
  ink: Tinta
  pages: Páginas
  paper: Papel
  total: En total
  optional: "* opcional"
  shared: † Comparte su última hoja con otros componentes.
  printing: Impresión
  assembly: Montaje
cost:
  takes: En total lleva {amounts}.
  saves: "Lo que más ahorra es {option}: {amounts}."
  sheets:
    one: "{count} hoja"
    other: "{count} hojas"
  cuts:
    one: "{count} corte recto"
    other: "{count} cortes rectos"
  ink:
    one: la tinta de más o menos {count} página de texto
    other: la tinta de unas {count} páginas de texto
  margin:
    one: Si tu impresora llega tan cerca del borde, con {option} basta {count} hoja en vez de {now}.
    other: Si tu impresora llega tan cerca del borde, con {option} bastan {count} hojas en vez de {now}.
printing:
  scale: Imprime en papel {paper}, a tamaño real (100 %), sin «ajustar a la página». Compruébalo con la regla de cada hoja.
  one_side: Imprime a una sola cara.
  long: Imprime a doble cara, girando por el borde largo.
  short: Imprime a doble cara, girando por el borde corto.
  blanks: No omitas las páginas en blanco, pues evitan que unas piezas se impriman al dorso de otras.
  manual: Imprime las páginas {fronts} a una cara. Da la vuelta por el borde largo a las hojas de las páginas {again} y cárgalas de nuevo, en el mismo orden, para las páginas {backs}. El pie de cada hoja indica cuál es.
  fold: Imprime a una sola cara. Dobla solo las hojas de {parts} por su línea discontinua, con la tinta hacia fuera, y pégalas antes de recortar.
  single: Imprime a una sola cara. Cada cara necesaria para jugar sale en una pieza aparte, así que usa cartulina que no se transparente.
  shop: Para imprenta. Cada página es una cara a su tamaño final, con {bleed} mm de sangrado y TrimBox.
  shop_pairs: A cada anverso le sigue su reverso, y ambos comparten el borde superior.
  shop_manual: Primero van los anversos y después sus reversos, en el mismo orden.
  trial: Prueba antes con una hoja de dos caras en papel normal. Si el reverso no coincide, ejecuta «cardgen calibrate».
  shared: Si varios componentes comparten hoja, separa primero sus bloques y recorta después cada uno.
  screen: Para pantalla o proyector. Muestra el PDF a pantalla completa, página a página.
  two_files: "Imprime {precut} en {stock}. Contiene: {parts}. Los demás componentes no admiten el tamaño de esas tarjetas, así que imprime {plain} en hojas normales."
  not_precut: "Esto no tiene el tamaño de {stock}, así que imprímelo en hojas normales: {parts}."
  precut_trial: Antes de cargar las hojas {stock}, imprime una página en papel normal y compáralas al trasluz.
  in_file: "{file}: {advice}"
  silhouette: "En el panel «Print & Cut» de Silhouette Studio, elige marcas de registro de tipo 1: longitud {length} mm, grosor {line} mm, margen {inset} mm. Abre el archivo de corte que indica el pie de cada hoja, en la carpeta -cuts. Importa el DXF sin cambiar su tamaño («As-Is»), selecciónalo todo, agrúpalo y céntralo en la página, salvo que el pie indique su posición. Corta las líneas rojas; las azules solo se marcan."
  svg: El pie de cada hoja indica su SVG, que está en la carpeta -cuts y mide lo mismo que la hoja. Alinéalos por la esquina superior izquierda. Corta las líneas rojas; las azules solo se marcan.
  four_marks: "Estas hojas llevan las cuatro marcas de la Cameo 5 Alpha: elige ese estilo en lugar del tipo 1."
  same_cuts: "Las hojas con los mismos cortes pueden compartir archivo de corte: {groups}."
  same_cuts_group: "{name} (hojas {sheets})"
  by_hand: "Esto no cabe entre las marcas de la máquina, así que recórtalo a mano: {parts}."
  cut_the_rest: "Estos componentes no vienen precortados, así que córtalos a mano siguiendo las marcas de corte: {parts}."
summary:
  wrote: Se ha creado {path}
  sheets:
    one: "{count} hoja"
    other: "{count} hojas"
  new_deck: "Se ha creado {path}. Edítalo y ejecuta: cardgen build {path}"
  new_theme: "Se ha creado {path}. Edítalo y ejecuta: cardgen build --theme {folder}"
  new_template: "Se ha creado {path}. Edítalo y ejecuta: cardgen cards TU-TABLA --template {path}"
  imported:
    one: "Se ha creado {path}, con {count} palabra. Revísala y ejecuta: cardgen build {path}"
    other: "Se ha creado {path}, con {count} palabras. Revísalas y ejecuta: cardgen build {path}"
  saved: Los ajustes de tu impresora se han guardado en {path}
  reprinted: Son piezas de la tirada registrada en {path}
  seed: Semilla {seed}. Con --seed {seed} se repiten estas claves.
  checked: Se han comprobado todas las páginas. Imprime {file} para tener el juego entero.
  checked_for_screen: Se han comprobado todas las páginas. {file} tiene el juego entero.
  screens: "páginas: {count}"
calibration:
  title: Calibración de la impresora
  print: Imprime en papel {paper} normal a tamaño real (100 %) y sigue los pasos del reverso.
  by_hand: Imprime la página 1. Da la vuelta a la hoja por el borde largo, cárgala de nuevo e imprime la página 2.
  front_note: Este es el anverso. Las instrucciones están en el reverso.
  upside_down: Al revés. Mete la hoja por el otro extremo.
  steps:
    heading: Calibración de la impresora
    scale:
      lead: Escala.
      text: Cada barra larga del anverso debe medir 150 mm. Si no es así, vuelve a imprimir a tamaño real (100 %).
    flip:
      lead: Giro.
      text: Mira esta cara al trasluz, con el texto derecho. El triángulo negro del anverso aparece junto al valor de --sides que corresponde a esta impresión.
    drift:
      lead: Desfase.
      text: Busca en cada escala la única línea que sigue recta en una línea del anverso. Su número es X o Y en mm.
    save:
      lead: Guardar.
      text: Ejecuta «cardgen calibrate --back-offset X,Y --save» con ese valor de --sides e imprime la hoja nueva. Las dos escalas deberían coincidir en su número recuadrado.
  applied: Esta hoja ya lleva el ajuste {offset}. Las escalas lo incluyen.
millimetres: "{size} mm"
papers: {letter: carta, legal: legal, tabloid: tabloide, screen: "Pantalla (16:9)"}
