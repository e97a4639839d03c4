const words: Pages['sheets'] = {
  answers: {
    title: 'Soluciones de los ejercicios de sumas',
    heading: 'Soluciones de los ejercicios',
    description:
      'Las soluciones de cada hoja de sumas con dados, dispuestas como en la propia hoja, con el motivo de cada acierto y cada fallo.',
    lead: 'La misma hoja, con las respuestas escritas.',
    advice: [
      '¿Tienes muchas hojas que corregir? Busca arriba, en cada una, el nivel o la familia y el número de hoja, y escríbelos aquí.',
      'Cuando una hoja pide todas las tiradas con un total, vale cualquier orden. Una tirada y la que tiene los dados al revés cuentan como dos.',
    ],
  },
  centennial: {
    title: 'Tablero de Centennial para imprimir',
    heading: 'Tablero de Centennial',
    description:
      'Un tablero imprimible de Centennial, la carrera con tres dados del 1 al 12 y de vuelta, con las reglas en el centro.',
    lead: 'Hasta el 12 y de vuelta, con las reglas en el centro.',
    advice: [
      'Imprime uno por mesa y da a cada jugador una ficha pequeña. Las fichas empiezan fuera del tablero y pueden compartir casilla.',
      'La ida y la vuelta tienen cada una su lado, para que nadie olvide hacia dónde va. [La página de Centennial](/centennial/) tiene las reglas completas y las probabilidades.',
    ],
  },
  'clock-12': {
    title: 'Relojes hasta el 12 para imprimir',
    heading: 'Relojes hasta el 12',
    description:
      'Dos relojes imprimibles con los números del 1 al 12, para tachar, colorear o jugar con una ficha a Round the Clock.',
    lead: 'Dos relojes, uno para cada jugador.',
    advice: [
      'Imprime una hoja por pareja. La aguja señala el primer número que hay que buscar.',
      'Para usar la hoja muchas veces, juega con fichas. Empieza en el 12, avanza una hora con cada acierto y di qué hora es. Gana quien vuelva antes al 12.',
      'Para una partida mucho más rápida, usa [los relojes hasta el 6](/print/clock-6/).',
    ],
  },
  'clock-6': {
    title: 'Relojes hasta el 6 para imprimir',
    heading: 'Relojes hasta el 6',
    description:
      'Dos medios relojes imprimibles del 1 al 6, con puntos junto a cada número, para una primera partida corta de Round the Clock.',
    lead: 'Una primera partida corta para dos, con puntos para comparar.',
    advice: [
      'Imprime una hoja por pareja. No hace falta saber leer: cada número tiene su dado al lado, y la aguja señala la salida.',
      'A menudo basta con reconocer un dado para ganar, así que pregunta «¿Cuántos hay en total?» tras cada tirada. Cuando eso resulte fácil, pasa a [los relojes hasta el 12](/print/clock-12/).',
    ],
  },
  family: {
    title: 'Hoja para llevar a casa',
    heading: 'Hoja para la familia',
    description:
      'Una página para casa, con Round the Clock en dibujos, dos relojes y las sumas de la semana, en inglés, español, francés, polaco, portugués o árabe.',
    lead: 'El juego en dibujos, para llevar a casa, en seis idiomas.',
    advice: [
      'Su código abre el sitio en el idioma de la hoja. Los niños pueden usar [la página de práctica](/practise/) sin leer nada.',
    ],
  },
  'grid-blank': {
    title: 'Cuadrícula en blanco de las 36 tiradas',
    heading: 'Cuadrícula en blanco',
    description:
      'El espacio muestral de dos dados en una cuadrícula de seis por seis para imprimir. Escribe los 36 totales y cuenta las formas de obtener cada uno.',
    lead: 'Escribe todos los totales y luego cuenta las formas.',
    advice: [
      'Los más pequeños pueden sumar los dados y colorear cada 7. Los mayores pueden usarla como espacio muestral y descubrir por qué el 11 es más probable que el 12.',
      'Antes de que rodeen las casillas con un 1, pregunta cuántas habrá. Las soluciones están en [la cuadrícula completada](/print/grid-filled/).',
    ],
  },
  'grid-filled': {
    title: 'Cuadrícula completada de las 36 tiradas',
    heading: 'Cuadrícula completada',
    description:
      'Una tabla imprimible de las 36 tiradas de dos dados con sus totales, y el número de formas de obtener cada total del 2 al 12.',
    lead: 'Cada tirada con su total, para la pared o para corregir.',
    advice: [
      'Cuélgala, o úsala para corregir [la cuadrícula en blanco](/print/grid-blank/). Los totales iguales quedan en diagonal.',
      'Las casillas rodeadas son las tiradas con un 1. La fila y la columna comparten una esquina, que cuenta una sola vez. Para ver los aciertos de cualquier número, [abre la cuadrícula en pantalla](/explore/).',
    ],
  },
  'number-sentences': {
    title: 'Registro de sumas para imprimir',
    heading: 'Registro de sumas',
    description:
      'Una hoja de registro para jugar a Round the Clock en pareja. Escribe cada tirada de dos dados como una suma y marca si vale o no.',
    lead: 'Una pareja anota todas las tiradas de una partida de verdad.',
    advice: [
      'Imprime una hoja por pareja y dales dos dados. Juegan diez turnos cada uno.',
      'Cada tirada lleva su suma, aunque un dado ya sea un acierto. Pide que cada uno compruebe el total de su pareja antes de tomar los dados.',
    ],
  },
  'probability-answers': {
    title: 'Soluciones de la hoja de probabilidad',
    heading: 'Soluciones de probabilidad',
    description:
      'Las soluciones de la hoja de probabilidad con dos dados para alumnos de 11 a 13 años, dispuestas como en la propia hoja.',
    lead: 'La misma hoja, con las respuestas escritas.',
    advice: [
      'Estas son las soluciones de [la hoja de ejercicios](/print/probability/). Acepta cualquier fracción, decimal o porcentaje equivalente, y cualquier explicación con la misma idea.',
    ],
  },
  probability: {
    title: 'Hoja de probabilidad con dos dados para imprimir',
    heading: 'Hoja de probabilidad',
    description:
      'Una página de ejercicios para 11 a 13 años: espacio muestral de dos dados, frecuencia esperada y relativa, indicios, promedios y falacia del jugador.',
    lead: 'Espacios muestrales, experimento y teoría, y si alguna vez «ya toca» un número.',
    advice: [
      'Imprime una por alumno. Acompaña a [la lección para 11 a 13 años](/teach/ages-11-13/), y también sirve sola como tarea para casa.',
      '[Las soluciones](/print/probability-answers/) están en una hoja aparte.',
    ],
  },
  rules: {
    title: 'Reglas en una página para imprimir',
    heading: 'Reglas en una página',
    description:
      'Las reglas de Round the Clock en una página imprimible, con tiradas de ejemplo, casos dudosos y formas de acortar la partida.',
    lead: 'Todo el juego, con ejemplos. Guárdala con los dados.',
    advice: [
      'Pon una en cada mesa, o envíala a casa con una [hoja de puntuación](/print/score-sheet/).',
      'Si queda alguna duda, mira [las reglas completas](/rules/).',
    ],
  },
  'score-sheet': {
    title: 'Hoja de puntuación para imprimir',
    heading: 'Hoja de puntuación',
    description:
      'Una hoja de puntuación imprimible de Round the Clock para hasta cuatro jugadores, con los números del 1 al 12 para tachar en tres partidas.',
    lead: 'Tres partidas para hasta cuatro jugadores.',
    advice: [
      'Escribe los nombres en el orden de juego. Tacha un número con cada acierto: así, el siguiente círculo libre es siempre el que buscas.',
      '¿Hay poco tiempo? Elige un último número y traza una línea después de él. Los más pequeños quizá prefieran [un reloj](/print/clock-12/).',
    ],
  },
  tally: {
    title: 'Registro de conteo y esperas para imprimir',
    heading: 'Conteo y esperas',
    description:
      'Un registro imprimible para dos experimentos con dados. Anota los totales de 36 tiradas y cuenta cuántas hacen falta para sacar un doble seis.',
    lead: 'Anota los totales y luego espera un doble seis.',
    advice: [
      'Imprime una hoja por pareja. Uno tira y el otro anota.',
      'El conteo de una sola pareja suele ser irregular, así que suma los de toda la clase en la última columna. Luego compáralos con [la cuadrícula completada](/print/grid-filled/).',
      'Cuando quede poco tiempo, deja que cada pareja termine la espera en curso. Si se descartan las esperas sin terminar, el 12 parece más rápido de lo que es.',
    ],
  },
  worksheet: {
    title: 'Hojas de ejercicios de sumas con dados',
    heading: 'Ejercicios de sumas',
    description:
      'Hojas de sumas imprimibles con soluciones, en tres niveles con dados o con cualquier suma hasta 20, y una hoja nueva siempre que quieras.',
    lead: 'Tres niveles, o cualquier suma hasta 20.',
    advice: [
      '- **Nivel 1.** Reconocer de un vistazo el número de un dado, y luego contar todos los puntos. Los totales llegan a 6.',
      '- **Nivel 2.** Seguir contando desde el número mayor, y luego usar los dobles para los casi dobles.',
      '- **Nivel 3.** Formar diez, hallar el número que falta y escribir todas las tiradas con un mismo total.',
      '- **Sumas hasta 20.** Una familia, como los dobles o pasar por el 10, o tu propia lista. Las primeras llevan los mismos dibujos que el proyector.',
      '- **Historias con números.** Cuatro problemas con dibujos, contados como primero, luego, ahora. En los dos últimos falta una parte.',
      '- **Familias de operaciones.** Seis dibujos de partes y todo, cada uno con sus dos sumas y sus dos restas.',
      '- **Tres dados.** Sumar tres números, buscando primero un diez o un doble.',
      'El nivel o la familia y el número de hoja van impresos arriba. Juntos dan siempre las mismas preguntas, así que con un enlace podrás reimprimir esta hoja el año que viene. Si usas tu propia lista, guarda el enlace o imprime ya las soluciones.',
    ],
  },
};

export default words;
