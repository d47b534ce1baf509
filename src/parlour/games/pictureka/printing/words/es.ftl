title = Pictureka! · juego { $seed }
tagline = Un juego para ojos de lince, listo para imprimir
contents =
    { $tiles ->
        [one] { $tiles } loseta
       *[other] { $tiles } losetas
    } · { $cards ->
        [one] { $cards } carta de misión
       *[other] { $cards } cartas de misión
    } · { $references ->
        [one] { $references } carta de ayuda
       *[other] { $references } cartas de ayuda
    } · un dado · las soluciones
unofficial = Hecho con Parlour. Este juego no es oficial y no tiene relación con la editorial de Pictureka!
credit = Dibujos: Noto Emoji, © Google Inc., Apache License 2.0, perfilados y combinados por Parlour. Tipos de letra: Fraunces y Atkinson Hyperlegible, SIL Open Font License 1.1. Símbolos basados en Lucide, ISC License.

## Making the set

making = Cómo montar el juego
step-print = Prepara la impresora
step-print-how = Usa el papel { $paper } más grueso que admita tu impresora. Imprime en color, a tamaño real (100 %) y a doble cara, girando por el borde largo.
step-check = Prueba antes esta hoja
step-check-how = Imprime las páginas 1 y 2 y mira la hoja al trasluz. Si las dos cruces de la esquina coinciden dentro de sus círculos, imprime el resto.
step-cut = Corta por delante
step-cut-how = Corta las losetas y las cartas por las marcas, con regla y cúter o con guillotina. El color sobresale { $bleed } mm de cada corte, así que un pequeño desvío no se nota.
step-fold = Dobla el dado y juega
step-fold-how =
    Pega el dado y busca algo para cronometrar { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }. Las reglas están al dorso. Deja las soluciones boca abajo hasta que hagan falta.

tiles = Losetas
tile = Loseta { $name }
cards = Cartas
card-fronts = Cartas { $first }–{ $last }
card-backs = Dorsos de las cartas { $first }–{ $last }
at-most = { $most } como máximo
reference = Cartas de ayuda
die = El dado
die-how = Corta por la línea continua. Dobla hacia atrás todas las líneas discontinuas y pega las pestañas por dentro del cubo. La cara de los cinco triángulos lo cierra.
die-back = Esta cara queda en blanco porque el dado se recorta de esta hoja.
glue = pegar

## The rules

playing = Cómo se juega
setting-up = Preparación
setting-up-rule = Colocad las losetas en un cuadrado de tres por tres, por cualquier cara. Barajad cada color de cartas en su propio mazo, boca abajo. Empieza el más joven y el turno pasa a la izquierda.
roll = Tu turno
roll-rule = Tira el dado: el color es tu mazo. Si la carta de arriba lleva un símbolo, mueve las losetas antes de que nadie vea la misión.
green = Solo
green-rule =
    Enseña la carta y vuelve a tirar. Señala ese número de dibujos en { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } y es tuya. Si no, va debajo de su mazo.
blue = Todos
blue-rule = Enseña la carta a todos a la vez. Su dibujo está una sola vez en el tablero. Quien antes lo señale y grite «Pictureka!» se la queda.
red = Subasta
red-rule =
    Sin ver la carta y empezando por ti, cada uno sube la puja o pasa, una vez. Quien más puje tiene { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    } para encontrar esa cantidad y quedársela. ¿No llega? Va debajo de su mazo, y además pierde una carta ganada.
switch = Cambiar
switch-rule = Elige dos losetas y pon cada una en el sitio de la otra.
flip = Voltear
flip-rule = Elige una loseta y dale la vuelta para ver su otra cara.
rotate = Girar
rotate-rule = Elige una loseta y gírala uno, dos o tres cuartos de vuelta.
winning = Ganar
winning-rule =
    Gana quien primero tenga { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }, aunque no sea su turno.
disputes = ¿Eso vale?
disputes-rule = Cada cosa cuenta una vez por misión, y dos iguales cuentan como dos. Si no hay acuerdo, buscad el número de la carta en las soluciones.

## The answer key

key-blue = Soluciones: cartas azules
key-blue-how = Cada dibujo está en las dos caras de una loseta. «3a B4» significa cara 3a, columna B, fila 4: el nombre de la cara está en sus esquinas, y las letras y los números, en sus bordes.
key-missions = Soluciones: cartas verdes y rojas
key-missions-how = Todo dibujo que aparece bajo una carta vale para ella, esté donde esté. Los dudosos también: la duda favorece a quien busca. Cuántos aciertos seguros hay a la vista depende de las losetas. Lo demás lo votan los otros jugadores.
key-own = Lo mismo pasa con vuestros propios dibujos, si no aparecen aquí.
key-exactly =
    { $most ->
        [one] { $most } acierto seguro
       *[other] { $most } aciertos seguros
    } a la vista
key-between = De { $least } a { $most } aciertos seguros a la vista
key-borderline = Dudosos, que también valen
