# Spanish. Model-translated: a language model wrote these, and no native speaker has checked them.
# A game's words.yaml can replace any of them. Some of the spaces are no-break spaces.

own-die-face: '{die}: {face}'
die-blank: en blanco
die-folding: Corta por las líneas continuas, dobla por las discontinuas y pega las pestañas grises por dentro.
version: Versión {version}
version-short: v{version}
gm-short: DJ
gm-marked: '{name} (DJ)'
gm-copy: 'Copia del DJ: no es para los jugadores'
changes-since: Cambios desde {old}
changes-none: No ha cambiado nada.
changes-game: El juego
changes-rules: Reglas
changes-values: Valores
changes-dice: Dados
changes-chances: Probabilidades
changes-prints: Volver a imprimir
changes-take-out: Cartas que quitar
changes-put-in: Cartas que añadir
changes-added: nuevo
changes-removed: eliminado
changes-renamed: antes {name}
changes-changed: modificado
changes-nothing: nada
changes-picture: Imagen
changes-icon: Icono
changes-colour: Color
changes-copies: Copias
changes-subtitle: Subtítulo
changes-aliases: Otros nombres
changes-back: Dorso
changes-all: todas las cartas
changes-withdrawn: Una carta retirada
changes-more: 'Otros cambios en la lista completa: {count}.'
changes-shortened: La lista completa tiene los detalles que no caben en esta página.
kit-title-paper: kit, en papel normal
kit-title-card: kit, en cartulina
kit-table: Mesa {number}
kit-event: Evento
kit-slot: Cuándo
kit-gm: Dirige
kit-players: Jugadores
kit-length: Duración
kit-tables: Mesas
kit-seats: Plazas por mesa
kit-sign: Cartel de mesa
kit-sign-up: Hoja de inscripción
kit-reserves: Lista de espera
kit-your-name: Tu nombre
kit-playing: Juega con
kit-contact: Número de acreditación o contacto
kit-tent: Cartel con nombre
kit-played-by: Lo juega
kit-zine: Librito de bolsillo
kit-notes: Notas
kit-slips: Papeletas
slip-this-side-up: Recorta y entrega con esta cara hacia arriba. Solo su dueño puede mirar el dorso.
slip-fold-first: Dobla toda la hoja por la línea discontinua y luego recorta.
slip-write-behind: Escribe tu secreto al dorso y dobla la solapa encima.
kit-cover: Para la copistería
kit-cover-request: Por favor, imprima una copia de cada uno de estos dos archivos.
kit-cover-request-one: Por favor, imprima una copia de este archivo.
kit-paper: Papel normal
kit-card: Cartulina
kit-file: Archivo
kit-sheets: Hojas
kit-pages: Páginas del PDF
kit-stock: Soporte
kit-stock-paper: Blanco, de 80 a 100 g/m²
kit-stock-card: Blanca, sin estucar, de 250 a 300 g/m²
kit-stock-folded: Blanco, sin estucar, de unos 160 g/m²
kit-size: Tamaño
kit-sides: Caras
kit-one-sided: A una cara
kit-two-sided: A doble cara
kit-flip: Voltear por
kit-flip-long: Borde largo
kit-flip-short: Borde corto
kit-colour: Páginas en color
kit-colour-all: Todas
kit-colour-none: Ninguna
kit-scale: Escala
kit-actual-size: 100 % (tamaño real)
kit-sheets-in-all: Hojas en total
kit-pieces: Piezas por recortar
kit-cuts: Cortes rectos
kit-shaped: Formas por recortar
kit-cover-cuts: El corte lo hace quien dirige la partida. Un corte es una pasada de cúter junto a una regla, en una
  hoja.
kit-cover-counted: Los totales incluyen esta portada, que es la primera hoja de papel normal.
kit-cover-blanks: Las páginas en blanco son intencionadas. Imprímalas, o compartirán hoja páginas que no deben.
kit-cover-colour: Las páginas en color son las que tienen imágenes o grandes zonas de color. El resto puede ir en blanco y negro.
kit-cover-scale: Desactive «ajustar a la página». La regla de abajo comprueba la escala.
kit-cover-order: Las hojas ya están ordenadas. Manténgalas en orden, sin grapar ni guillotinar.
kit-packing-list: Lista de material
kit-for-player: Para cada jugador
kit-for-table: Para cada mesa
kit-for-gm: Para quien dirige la sesión
kit-bring: Traer
kit-each: Cada uno
kit-in-all: En total
kit-on-card: cartulina
kit-per-player: '{count} por jugador'
kit-per-table: '{count} por mesa'
kit-shared: '{count} por cada {players}'
kit-back-to-back: "{front}, con {back} al dorso"
kit-piles: Ordenar las hojas
kit-piles-how: Tras esta lista, los montones vienen en este orden.
kit-piles-card: Cada cartulina indica su montón en el margen.
kit-first: El papel empieza por
kit-dealt: Fichas ya hechas, plaza por plaza
kit-blank: en blanco
kit-steps: Cortar y doblar
kit-step-cards: 'Cartulinas: corta de cruz a cruz, empezando por los cortes que atraviesan toda la hoja.'
kit-step-fold: 'Cartulinas: dobla las que tengan línea discontinua, pégalas y corta de cruz a cruz.'
kit-step-shapes: 'Piezas con forma: recorta cada contorno con tijeras.'
kit-step-box: 'Cajas: corta por las líneas continuas, marca y dobla por las discontinuas y pega por dentro la pestaña
  señalada.'
kit-step-tents: 'Carteles con nombre: recórtalos y dóblalos por la línea discontinua.'
kit-step-slips: "Papeletas: sin leerla, dobla cada hoja por la línea discontinua. Luego corta las dos capas y reparte las papeletas por nombre."
kit-step-hidden-slips: 'Papeletas: los secretos están al dorso, así que no des la vuelta a la hoja. Recórtalas y repártelas
  con el nombre hacia arriba.'
kit-step-zine: 'Librito de bolsillo: marca todos los pliegues con lo impreso hacia fuera. Abre la línea discontinua.
  Dobla la hoja por la mitad a lo largo del corte, junta los extremos hasta formar una cruz y ciérralo con la portada
  delante.'
odds-good: Éxito
odds-usual: '{name}: reservas habituales'
odds-more-dice: '{pool}: un {die} más'
odds-fewer-dice: '{pool}: un {die} menos'
odds-not-a-pool: Esta página no puede leer «{pool}» como dados. Escribe algo como {example}.
odds-not-offered: Esta página no tiene probabilidades para {name} con «{value}». Elige uno de los valores de arriba.
odds-not-listed: La dirección pide «{value}», que no está en esta página. Cambia algo para empezar de nuevo.
odds-not-here: Esta página no puede calcular las probabilidades con estos valores.
odds-too-big: Son demasiados dados para que esta página los calcule con exactitud.
odds-no-row: Estos valores pueden dar una puntuación que no está en la tabla, así que no hay probabilidades que mostrar.
odds-compare: Comparar
odds-best-first: Los mismos valores en cada tirada que los admite. Tras la primera, las mejores van antes.
odds-comparisons: Comparaciones
odds-roll: Tirada
odds-gain: Ganancia
odds-gain-in-points: Cada ganancia es respecto a «{name}», en puntos porcentuales.
odds-gain-in-score: Cada ganancia es respecto a la media de «{name}».
odds-ticking: Prueba estos dados
odds-tick: Marca lo que tiras.
odds-tick-theirs: Marca lo que tira el rival.
odds-dice: Dados
odds-other: Otros dados
odds-their-other: Sus otros dados
odds-against: Contra
odds-typed: Cualquier reserva
odds-versus: '{pool} contra {other}'
odds-total: Total
odds-open: Abrir {name} con estos dados
throw-button: Tirar
throw-dice: Tirar {dice}
throw-columns: Tirar cada columna
throw-modifier: Modificador
throw-no-row: La tabla no tiene fila para {score}.
throw-stopped: Los resultados llevan a más tablas. Sigue sus enlaces para continuar.
throw-not-here: Esta tirada no se puede hacer con estos dados.
throw-too-many: Son demasiados dados para mostrarlos.
throw-rolls-made: Tiradas hechas
throw-left: 'Quedan: {number}'
throw-blank: en blanco
throw-counted: cuenta
throw-exploded: explota
throw-rerolled: repetido
throw-dropped: descartado
decimal-mark: ','
percent: '{number} %'
'yes': sí
'no': 'no'
name: Nombre
text: Detalles
tags: Etiquetas
across: 'En columnas: {name}'
score: Puntuación
roll: Tirada
result: Resultado
chance: Probabilidad
at-least: Al menos
mean: Media
mean-is: '{name}: {number}'
rolls-needed: Tiradas para superarlo el {share} de las veces
cleared: Superado
not-cleared: No superado
chance-of: 'Probabilidad de: {outcomes}'
cut-off: La probabilidad de que los dados explosivos sigan más allá de lo contado es de {chance}.
roll-example: 'Por ejemplo, con {inputs}:'
exact-fractions: Fracciones exactas
card-number: '{number} de {count}'
card-part: parte {number} de {count}
split-deck: '{deck}: {value}'
write-your-own: escribe la tuya
sheet-number: hoja {number} de {count}
blank-card: Carta en blanco
backs: dorsos
ruler: 50 mm al 100 %
fold-here: Doblar aquí
keep-secret: Mantenlo doblado
filled: '{name}, con datos'
panel-number: panel {number}
rules-online: Reglas en línea
by: '{title}, de {authors}.'
original: 'Original: {address}'
licence: 'Licencia: {licence}.'
icons-by: Iconos de {authors}, game-icons.net, CC BY 3.0.
fonts-used: Compuesto en {fonts}.
made-with: Hecho con rulepress.
rulebook: Reglamento
booklet: Reglamento en cuadernillo (voltear por el borde corto)
contents: Contenido
chapter: Capítulo {number}
part: Parte {number}
reference: Referencia
tables: Tablas
rolls: Tiradas
glossary: Glosario
index: Índice
credits: Créditos
picture: Imagen
see-page: véase p.
players: '{count} jugadores'
players-one: '{count} jugador'
tile: '{name}: fila {row} de {rows}, columna {column} de {columns}'
tile-steps: Corta por las marcas. Coloca cada parte sobre la anterior, hasta la línea discontinua.
box-glue: Pegar
box-count: '{count} cartas'
box-count-one: '{count} carta'
finish-box: Corta por las líneas continuas, marca y dobla por las discontinuas y pega por dentro la pestaña señalada
finish-pages: Corta por las líneas grises.
finish-back-to-back: Pega las dos caras dorso con dorso, con los bordes superiores juntos.
finish-half: Dóblalo por la mitad en las marcas, con la portada hacia fuera.
finish-thirds: Con el interior hacia ti, dobla hacia dentro el último panel, el estrecho, por sus marcas. Luego dobla la portada encima.
finish-screen: Coloca los paneles uno junto a otro, en orden, y únelos por detrás con cinta. Si son de papel, pégalos antes a una cartulina.
finish-shapes: Recorta cada contorno
die-face: d{sides} que muestra {face}
footnote: Nota al pie
scene-of: 'Un dibujo de: {things}'
points-at: '{thing} hacia {other}'
sidebar-note: Nota
sidebar-tip: Consejo
sidebar-important: Importante
sidebar-warning: Aviso
sidebar-caution: Cuidado
sidebar-example: Ejemplo
sidebar-details: Detalles
sidebar-gm: Para el DJ
games: Juegos
home: Inicio
rules: Reglas
cards: Cartas
odds: Azar
a-z: A–Z
downloads: Imprimir
skip: Saltar al contenido
sections: Secciones
language: Idioma
all-pages: Páginas
see-all: Ver todo
start-reading: Empezar a leer
on-this-page: En esta página
neighbours: Antes y después
previous: Anterior
next: Siguiente
mentioned-in: Se menciona en
also-called: También llamado
alias-of: véase {name}
letters: Letras
a-chapter: Capítulo
a-table: Tabla
a-roll: Tirada
search: Buscar en las reglas
no-results: No hay resultados. Prueba con otra palabra.
result-count: 'Resultados: {count}'
more-results: 'Mostrar más: {count} por ver'
open: Abrir
close: Cerrar
not-loaded: No se ha podido cargar. Recarga la página y vuelve a intentarlo.
updated: Estas reglas han cambiado.
reload: Recargar
storing: Guardando estas reglas en este dispositivo…
stored: Guardado en este dispositivo. Estas reglas funcionan sin cobertura.
stored-partly: 'Guardado en este dispositivo, pero no todo. Archivos que aún necesitan cobertura: {count}'
stored-older: 'Sin cobertura verás una edición anterior, hasta que se guarde toda la nueva. Archivos que faltan: {count}'
older-rules: Estas reglas han cambiado y la nueva edición aún no está guardada. Sin cobertura verás la anterior.
not-stored: Estas reglas no se han podido guardar en este dispositivo, así que necesitan cobertura.
keep-stored: Conservarlas
play-tab: Jugar
play-about: Rellena aquí una hoja. Se guarda en este dispositivo y no se envía a ningún sitio.
play-back-up: Un navegador olvida lo guardado cuando se borran sus datos, y Safari tras siete días sin visitas. Guarda la hoja en un archivo para no perderla o para pasarla a otro dispositivo.
play-needs-scripts: Para rellenar una hoja aquí hace falta JavaScript.
play-kept: En este dispositivo
play-start: Empezar una hoja
play-blank: Hoja en blanco
play-all: Todas las hojas
play-on-screen: Rellenar en pantalla
play-entry: 'Jugar: {name}'
play-notes: Tus notas
play-dice: Tu tirada
play-unnamed: Aún sin nombre
play-save: Guardar en un archivo
play-load: Cargar un archivo
play-print: Imprimir
play-new: Nueva
play-delete: Borrar
play-delete-sure: ¿Borrar «{name}» de este dispositivo? No se puede deshacer.
play-cancel: Cancelar
play-deleted: Se ha borrado «{name}».
play-deleted-elsewhere: Esta hoja se ha borrado en otra pestaña. Cambia algo para conservarla.
play-is-kept: Guardada en este dispositivo
play-will-be-kept: Tus cambios se guardarán en este dispositivo
play-full: Este dispositivo no tiene espacio, así que tus cambios no se están guardando. Guárdalos en un archivo antes de salir.
play-blocked: Este navegador no deja que el sitio guarde nada, así que tus cambios no se están guardando. Guárdalos en un archivo antes de salir.
play-not-here: Esa hoja no está en este dispositivo, así que esta es nueva. Para traerla, guárdala en un archivo allí donde esté y cárgalo.
play-no-entry: Este juego no tiene una hoja ya hecha «{name}», así que la hoja está en blanco.
play-entry-gone: La hoja ya hecha de la que partió esta ya no está en el juego.
play-sheet-gone: '{name} ya no está en el juego.'
play-open-on: Abrir en {name}
play-loaded: Se ha cargado «{name}».
play-load-there: Este navegador no ha podido guardar el archivo. Abre {name} y cárgalo allí.
play-not-a-sheet: «{file}» no es una hoja guardada. Elige un archivo hecho con «Guardar en un archivo».
play-damaged: «{file}» está dañado, así que no se ha cargado nada.
play-newer: «{file}» se guardó con una versión más reciente de este sitio. Recarga la página con cobertura y vuelve a intentarlo.
play-other-game: «{file}» es una hoja de otro juego, {name}.
play-load-anyway: Cargarlo de todos modos
play-edit: Editar {name}
play-more: '{name}: uno más'
play-less: '{name}: uno menos'
play-use: Tirar {name}
play-worn-out: no quedan
play-mark-wear: Marcar los dados como usados
play-to-odds: Cambiar la tirada y ver sus probabilidades
play-no-number: No se puede tirar {name} con «{value}». Admite un número de {least} a {most}.
play-leftovers: La hoja ha cambiado
play-leftovers-about: Esto ya no tiene sitio en ella. Se conserva aquí hasta que lo muevas o lo descartes.
play-marked: 'Marcadas: {numbers}'
play-choose: Elige un sitio
play-move: Mover
play-move-all: Mover todo a los sitios indicados
play-discard: Descartar
play-discard-sure: Descartar para siempre
open-to-store: Ábrelo una vez para tenerlo cuando no haya cobertura.
any: Cualquiera
group: Grupo
draw: Robar una al azar
show-all: Mostrar todo
cards-shown: '{number} de {count}'
drawn: 'Robada: {name} · Quedan: {count}'
drawn-before: Robadas antes
drawn-all: Robadas hasta ahora
draw-again: Barajar y robar de nuevo
put-back: Devolverlas
no-match: Ninguna carta cumple todos estos filtros. Cambia uno o quítalos.
clear-filters: Quitar los filtros
explore: Prueba tus propios números
exactly: Exactamente
less: 'Anterior: {name}'
more: 'Siguiente: {name}'
cleared-within: Superado en esas tiradas o menos
no-odds: No hay probabilidades para estos valores. {reason}.
needs-script: Estas son las probabilidades con los valores habituales. Para cambiarlos hace falta JavaScript.
fractions-by-command: 'Para fracciones demasiado largas y para otros valores:'
read-on-table: Consulta el resultado en
downloads-first: Empieza aquí
downloads-book: El libro
downloads-decks: Cartas y fichas
downloads-handouts: Ayudas de juego y hojas
print-advice: Imprime al 100 %, o a «tamaño real», y desactiva «ajustar a la página». Prueba con una hoja antes que
  el resto.
paper-size: Tamaño del papel
pdf: PDF, {paper}
own-size: a su propio tamaño
how-sheets: Hojas
how-sides: Caras
how-scale: Escala
how-stock: Soporte
how-finish: Después
sides-one: A una cara
sides-long: A doble cara, voltear por el borde largo
sides-short: A doble cara, voltear por el borde corto
scale-actual: Tamaño real (100 %)
stock-paper: Papel normal, de 80 a 100 g/m²
stock-card: Cartulina, de 250 a 300 g/m²
stock-folded: Papel grueso, de unos 160 g/m²
finish-cut: Corta de cruz a cruz
finish-glue: Dobla por la línea discontinua, pega y corta de cruz a cruz
finish-flap: Recorta sin leer los secretos. Si es a doble cara, deja los nombres hacia arriba
finish-booklet: Dobla el montón por la mitad y grapa el pliegue
holds-secrets: Este archivo contiene secretos. Si vas a jugar, deja que lo abra otra persona.
show-secret-file: Mostrar la descarga de todos modos
card-count: 'Cartas: {count}'
token-count: 'Fichas: {count}'
board-count: 'Copias: {count}'
finish-board: Recorta. Si viene en partes, únelas como indican sus márgenes
take-away: Sin cobertura
on-this-device: Este sitio, en este dispositivo
stored-over-https: Tras visitarlo en una dirección https, todas las páginas funcionan sin cobertura. Los PDF no se
  guardan.
home-screen: En un iPhone o iPad, o en Safari en un Mac, un sitio guardado se borra tras siete días sin visitas, salvo
  que esté en la pantalla de inicio o en el Dock. Para conservarlo, elige Compartir, luego Añadir a pantalla de inicio,
  y ábrelo una vez desde allí mientras tengas cobertura.
single-file: Todo el sitio en un archivo
single-file-text: Guárdalo o envíalo a tus jugadores. Lo tiene todo menos los PDF.
download: Descargar
icons: Iconos
fonts: Tipografías
software: Programas
roll-list: '{first} y {last}'
roll-steps: '{first}, y después {last}'
roll-define-dice: Tira {pool} como {name}
roll-define-cards: Roba {pool} como {name}
roll-define: '{name} es {value}'
roll-score-is: La puntuación es {value}
roll-if: Si {condition}, el resultado es {outcome}
roll-else-if: Si no, si {condition}, el resultado es {outcome}
roll-repeat: '{step}. Hazlo como mucho {times}, hasta que un contador que empieza en {start} llegue a 0: {moves}.
  La puntuación es el número de tiradas hechas'
roll-once: una vez
roll-times: '{number} veces'
roll-adds: '{outcome} suma {number}'
roll-removes: '{outcome} resta {number}'
roll-no-moves: nada lo cambia
roll-numbers: 2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 12 doce, 20 veinte, 100
  cien
roll-die: dado de {sides} caras
roll-dice: dados de {sides} caras
roll-fudge-die: dado Fudge
roll-fudge-dice: dados Fudge
roll-d66: d66 (dos dados de seis caras leídos como decenas y unidades)
roll-varying-die: dado con tantas caras como {sides}
roll-varying-dice: dados con tantas caras como {sides}
roll-single: un {die}
roll-as-many: tantos {dice} como {number}
roll-custom: '{number} × {name}'
roll-custom-single: 1 × {name}
roll-custom-rolled: tantos «{name}» como {number}
roll-faces: '{number} dados con las caras {faces}'
roll-faces-single: un dado con las caras {faces}
roll-faces-rolled: tantos dados con las caras {faces} como {number}
roll-blank: en blanco
roll-draw: '{number} cartas de {name}'
roll-draw-single: una carta de {name}
roll-draw-rolled: tantas cartas de {name} como {number}
roll-top: el más alto
roll-bottom: el más bajo
roll-top-few: los {number} más altos
roll-bottom-few: los {number} más bajos
roll-kept: '{end} de entre {pool}'
roll-keep: conserva {end}
roll-keeping: conservando {end}
roll-drop: descarta {end}
roll-dropping: descartando {end}
roll-reroll-once: repite una vez los que muestren {test}
roll-rerolling-once: repitiendo una vez los que muestren {test}
roll-reroll: repite los que muestren {test} hasta que no quede ninguno
roll-rerolling: repitiendo los que muestren {test} hasta que no quede ninguno
roll-explode: tira un dado más cada vez que uno muestre su cara más alta
roll-exploding: tirando un dado más cada vez que uno muestre su cara más alta
roll-explode-on: tira un dado más cada vez que uno muestre {test}
roll-exploding-on: tirando un dado más cada vez que uno muestre {test}
roll-compound: suma otra tirada a un dado cada vez que muestre su cara más alta
roll-compounding: sumando otra tirada a un dado cada vez que muestre su cara más alta
roll-field: el valor {label} de cada carta entre {pool}
roll-cancel: '{pool} (menos uno por cada valor igual en {other})'
roll-ro-symbol: '{pool} (repitiendo una vez los que muestren {label})'
roll-result: el resultado obtenido con {pool}
roll-total: el total obtenido con {pool}
roll-symbol: el número de símbolos {label} en {pool}
roll-symbol-cards: el número de cartas {label} entre {pool}
roll-cs: el número de dados que muestran {test} entre {pool}
roll-cs-cards: el número de valores que son {test} entre {pool}
roll-size: el número de dados en {pool}
roll-size-cards: el número de cartas en {pool}
roll-highest: el dado más alto entre {pool}
roll-highest-cards: el valor más alto entre {pool}
roll-lowest: el dado más bajo entre {pool}
roll-lowest-cards: el valor más bajo entre {pool}
roll-nth: el valor en el puesto {number}, contando desde el más alto, entre {pool}
roll-matches: el tamaño del mayor grupo de valores iguales entre {pool}
roll-sets: el número de grupos de {number} o más valores iguales entre {pool}
roll-run: la longitud de la escalera más larga de valores consecutivos entre {pool}
roll-paired: el número de parejas en las que el primero {relation} su pareja, al ordenar de mayor a menor y emparejar
  {pool} y {other}
roll-test-not: algo distinto de {number}
roll-test-below: menos de {number}
roll-test-at-most: '{number} o menos'
roll-test-above: más de {number}
roll-test-at-least: '{number} o más'
roll-is-equal: es lo mismo que
roll-is-not: no es lo mismo que
roll-is-below: es menor que
roll-is-at-most: es como mucho
roll-is-above: es mayor que
roll-is-at-least: es al menos
roll-not-zero: '{value} no es 0'
roll-not: es falso que {condition}
roll-and: '{first} y {last}'
roll-or: '{first} o {last}'
roll-truth: 1 si {condition}, y si no 0
roll-plus: '{first} más {last}'
roll-minus: '{first} menos {last}'
roll-multiplied: '{first} por {last}'
roll-divided: '{first} dividido entre {last}, redondeado hacia abajo'
roll-negative: menos {value}
roll-abs: la distancia entre cero y {value}
roll-min: el menor entre {values}
roll-min-several: el menor entre {values}
roll-max: el mayor entre {values}
roll-max-several: el mayor entre {values}
roll-do-roll: tira {pool}
roll-do-cs: cuenta los que muestren {test}
roll-do-size: cuéntalos
roll-do-take: toma {end}
roll-do-add: suma {end}
roll-do-add-rest: suma el resto
roll-do-add-all: súmalos
roll-then-plus: '{before}, luego suma {value}'
roll-then-minus: '{before}, luego resta {value}'
roll-then-multiplied: '{before}, luego multiplica por {value}'
roll-then-divided: '{before}, luego divide entre {value}, redondeando hacia abajo'
roll-then-test: '{before}, luego anota 1 si eso {relation} {value}, y si no 0'
