const words: Pages['odds'] = (f) => ({
  title: 'Probabilidades del juego',
  heading: 'Las probabilidades',
  description:
    'La probabilidad exacta de cada número en Round the Clock, cuánto dura una partida, por qué el 12 tarda tanto y quién gana en realidad.',
  opening:
    'Por qué la primera mitad pasa volando y nadie olvida el 12. O [ve a la tabla](/odds/#the-chance-and-wait-for-each-number).',
  squares: {
    title: 'Todo sale de 36 tiradas',
    text: [
      `El dado azul puede caer de seis formas. Por cada una, el amarillo puede caer de otras seis. Eso da ${f.outcomes} tiradas, todas exactamente igual de probables.`,
      `Así que, en este juego, toda pregunta sobre el azar se responde contando: ¿cuántas de las ${f.outcomes} sirven?`,
    ],
  },
  white: {
    title: 'Píntalos de blanco',
    text: [
      '[1,2] y [2,1] suman lo mismo, pero son dos tiradas, no una. Con dos dados blancos no se ve la diferencia, pero ahí sigue.',
      'Un doble no tiene gemelo. Intercambia los dados de [1,1] y nada cambia.',
    ],
  },
  ones: {
    title: 'Empiezas buscando el 1',
    why: 'Por qué 11 y no 12',
    text: [
      'Seis tiradas tienen un 1 azul, y seis, un 1 amarillo. Parece que son doce.',
      `Pero [1,1] está en las dos listas, y es una sola tirada. Cuéntala una vez y tienes **${f.waysOnADie} tiradas** de ${f.outcomes}, una probabilidad del ${f.chanceOf1}. Lo mismo pasa con cualquier otra cara.`,
    ],
  },
  cliff: {
    title: 'Las dos mitades del reloj',
    setup: 'Tu número puede salir en un dado o ser el total.',
    text: [
      `Del 1 al 6 tienes los dos caminos. Un dado te da esas ${f.waysOnADie} tiradas, y los números mayores tienen más totales. Al 2 se le suma ${f.totalsOf2} tirada, al 3 se le suman ${f.totalsOf3} y al 6 se le suman ${f.totalsOf6}. Así que el juego se va haciendo más fácil, y **el 6 es el número más fácil**, con ${f.waysTo6} tiradas.`,
      'Luego llega el precipicio. Ningún dado tiene un 7, y solo te queda el total. [El explorador](/explore/) explica cada casilla, para cualquier número.',
    ],
  },
  pyramid: {
    title: 'Déjalas caer',
    text: [
      'Apila las tiradas según su total y forman una pirámide. La segunda mitad del reloj es la bajada por el otro lado.',
      `El 7 tiene ${f.waysTo7} tiradas. Cada número siguiente tiene una menos, hasta que solo queda [6,6] para formar el 12.`,
    ],
  },
  wait: {
    title: 'La espera del 12',
    text: [
      `Solo sirve un doble seis, así que con cualquiera de las dos reglas la espera media es de ${f.meanWait} tiradas. La mayoría tarda menos: la mitad lo saca en ${f.medianWait} o menos.`,
      `Unos pocos con mala suerte lo compensan. Tras 50 tiradas, el ${f.waitingAfter50} sigue esperando. Tras 100, todavía espera el ${f.waitingAfter100}.`,
    ],
    stillWaiting: (throws) => `aún espera tras ${throws}`,
    further:
      '[El simulador completo](/simulate/) hace miles de pruebas, y también admite tus propias esperas.',
  },
  due: {
    title: '¿Ya toca?',
    text: [
      `**Esperar no acerca el 12**. Los dados no tienen memoria. Tras cien fallos, la probabilidad es del ${f.chanceOf12}, como en la primera tirada, y la espera media desde ahí vuelve a ser de ${f.meanWait}.`,
    ],
  },
  game: {
    title: 'En qué se van las tiradas',
    text: [
      `Suma las doce esperas. Con un número por tirada, un jugador necesita **${f.solo} tiradas** en promedio para dar la vuelta al reloj. Los números del 1 al 6 se llevan solo ${f.soloTo6}. Los del 7 al 12 se llevan ${f.soloFrom7}, y solo el 12 ya es el ${f.shareOn12} de la partida.`,
      `Una partida concreta puede alejarse mucho de eso. La mitad termina en ${f.soloMedian} tiradas o menos, pero cerca de una de cada diez pasa de ${f.soloLong}.`,
      `El [avance doble](/rules/#the-double-step) cambia muy poco. Reduce el tramo del 1 al 6 a ${f.doubleTo6} tiradas, y el reloj entero, a ${f.doubleSolo}.`,
    ],
  },
  lead: {
    title: 'Cómo termina en realidad una partida de dos',
    setup:
      'Quizá oigas que los dos jugadores casi siempre acaban buscando el 12, y que por eso la ventaja apenas importa.',
    text: [
      `No es cierto. Con un número por tirada, los dos llegan a buscar el 12 solo en el **${f.bothNeed12}** de las partidas. Quien lo busca primero acaba ganando el **${f.firstTo12Wins}** de las veces. Vale la pena ir por delante.`,
      `Eso sí: si te alcanzan, la ventaja desaparece. Cuando los dos buscan el 12, quien tira a continuación gana ${f.nextToThrowWins} de las veces: apenas más que al lanzar una moneda.`,
      `En el juego completo, tirar primero casi no ayuda: con la misma regla, quien empieza gana el ${f.firstSeatWins} de las partidas de dos. (En una partida hasta el 6 cuenta más, y gana el ${f.firstSeatWinsTo6}). El juego completo dura en promedio ${f.game} tiradas entre los dos (${f.doubleGame} con el avance doble). A ${f.secondsAThrow} segundos por tirada, son unos ${f.gameTime}.`,
    ],
  },
  guesses: { title: 'Tus respuestas', name: 'El juego de adivinar' },
  table: {
    title: 'La probabilidad y la espera de cada número',
    text: [
      `Divide ${f.outcomes} entre el número de formas y tienes la espera media: las tiradas que hacen falta en promedio, contando el acierto. La mediana es el punto en que ya terminó al menos la mitad de las esperas.`,
    ],
  },
  lesson: 'Esta misma historia es también [una lección para el proyector](/teach/two-dice/).',
});

export default words;
