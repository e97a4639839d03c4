const words: Pages['rules'] = (f) => ({
  title: 'Reglas',
  heading: 'Cómo se juega a Round the Clock',
  description:
    'Las reglas del juego de dados Round the Clock en ocho pasos, con las tiradas que forman cada número, casos dudosos y errores comunes.',
  lead: 'Una carrera del 1 al 12 con dos dados. Se aprende en un minuto.',
  headings: {
    'in-a-minute': 'En un minuto',
    'kit-and-aim': 'Material y objetivo',
    'the-eight-steps': 'Los ocho pasos',
    'making-1-to-6': 'Del 1 al 6',
    'making-7-to-12': 'Del 7 al 12',
    'table-rulings': 'Casos dudosos',
    'the-double-step': 'El avance doble',
    'five-common-mistakes': 'Cinco errores comunes',
    'try-the-rules': 'Prueba las reglas',
  },
  islands: { minute: 'La prueba de tiradas', referee: 'El árbitro', game: 'El juego' },
  kit: [
    '**Necesitas** dos dados normales, un lápiz y los números del 1 al 12 para cada jugador, en una lista o alrededor de un [reloj](/print/clock-12/).',
    '**El objetivo** es sacar todos los números del 1 al 12, en orden, antes que nadie.',
    'Pueden jugar dos o más personas, aunque de dos a cuatro nadie espera mucho. No hay nada que decidir, así que la probabilidad de ganar es la misma con cinco años que con cincuenta.',
  ],
  clock: { owner: 'Un jugador', caption: 'Cuatro tachados. Este jugador busca el 5.' },
  steps: [
    '**Prepara el juego.** Cada jugador escribe del 1 al 12, y los dos dados van al centro.',
    '**Tira para ver quién empieza.** Empieza quien saque el total más alto, y el turno va pasando alrededor de la mesa.',
    '**Juega tu turno.** Un [turno](/glossary/#turn) es una tirada de los dos dados. Todos empiezan buscando el 1.',
    '**Del 1 al 6,** [aciertas](/glossary/#hit) si tu número sale en un dado o es el [total](/glossary/#total) de los dos. Si buscas el 5, valen tanto [5,2] como [2,3].',
    '**Del 7 al 12,** solo el total puede formar tu número, porque ningún dado llega tan alto. Para el 8 necesitas una tirada como [5,3].',
    '**Si aciertas,** tacha el número. Ahora buscas el siguiente. Respeta siempre el orden.',
    '**Si** [fallas](/glossary/#miss), no pasa nada. Nunca retrocedes ni quedas fuera.',
    '**Gana quien tache antes el 12.** Para eso hace falta [6,6].',
  ],
  low: [
    `Dos dados pueden caer de ${f.outcomes} formas. Estas son las que dan acierto. Mira primero cada dado, y suma solo si hace falta.`,
  ],
  high: [
    'Ahora solo valen los totales, y cada número es más difícil que el anterior. [Las probabilidades](/odds/) muestran cuánto.',
  ],
  rulings: [
    'Este juego no tiene reglamento oficial, así que estos siete casos se resuelven por costumbre. Evitan casi todas las discusiones. Para cualquier otra tirada, pregunta al árbitro.',
  ],
  askReferee: 'Pregunta al árbitro',
  doubleStep: [
    'La regla normal es [un número por tirada](/glossary/#one-number-per-throw). Algunas versiones en línea usan en su lugar una regla de la casa: cada dado puede contarse una vez. Si en un dado sale tu número y en el otro el siguiente, tachas los dos.',
  ],
  doubleStepOdds: [
    `Así que nunca consigues más de dos números, y el avance doble nunca pasa del 6. Solo ocurre mientras buscas del 1 al 5, en ${f.doubleWays} tiradas de ${f.outcomes} (${f.doubleChance}), y le ahorra a cada jugador un promedio de ${f.doubleSaving} tiradas por partida. Hay que acordarlo antes de empezar.`,
  ],
  trial: [
    'Tira, decide tú si es un acierto y mira si el juego opina lo mismo. Desactiva «Un número por tirada» para probar el avance doble.',
  ],
  points: {
    'one-number-only': {
      title: 'Tu número y el siguiente a la vez',
      text: 'Tachas un solo número. El siguiente tiene que esperar a otra tirada, salvo que se haya acordado [el avance doble](/rules/#the-double-step).',
    },
    'on-both-dice': {
      title: 'Tu número en los dos dados',
      text: 'Vale una vez. Un [doble](/glossary/#double) no tiene premio.',
    },
    'total-up-to-6': { title: 'Un total, de camino al 6', text: 'Vale tanto como un dado.' },
    'high-die': {
      title: 'Un dado alto, después del 6',
      text: 'No sirve por sí solo. El total tiene que ser exacto.',
    },
    'no-banking': {
      title: 'Una tirada que te serviría más tarde',
      text: 'No puedes guardarla, ni aunque sea un doble seis.',
    },
    'mid-round': {
      title: 'Alguien termina a mitad de una ronda',
      text: 'La partida acaba ahí. Quienes llevan un turno menos no tienen una última tirada.',
    },
    'cocked-die': {
      title: 'Un dado queda inclinado o se cae de la mesa',
      text: 'Recoge los dos dados y tira otra vez.',
    },
    'two-dice-two-numbers': {
      title: 'Dos dados, dos números',
      text: 'Un dado forma el 3, y el otro, el 4. Da igual cuál sea cuál.',
    },
    'a-total-spends-both': {
      title: 'Un total usa los dos dados',
      text: 'No sobra ningún dado, así que un total nunca da un segundo número.',
    },
    'adding-too-soon': {
      title: 'Sumar cuando ya está en un dado',
      text: '«Nueve. No sirve». Pero el 3 estaba ahí. Mira primero cada dado.',
    },
    'counting-a-die-twice': {
      title: 'Contar un dado dos veces',
      text: 'Si un dado ya formó el 1, no sirve para formar también un total de 2.',
    },
    'skipping-ahead': {
      title: 'Saltarse números',
      text: 'El 5 y el 6 no sirven hasta que taches el 4.',
    },
    'two-from-a-total': {
      title: 'Sacar dos números de un total',
      text: 'El dado forma el 6. No te llevas también el total de 7, con ninguna de las dos reglas.',
    },
    overdue: {
      title: 'Creer que ya toca el 12',
      text: `Por mucho que lleves esperando, y por cerca que hayas estado, la probabilidad sigue siendo ${f.waysTo12} de ${f.outcomes}.`,
    },
  },
});

export default words;
