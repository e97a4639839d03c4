const words: Catalogues['story'] = {
  name: 'Historias con números',
  begin: 'Contar una historia',
  menus: {
    unknown: {
      label: 'Preguntar por',
      names: {
        total: 'El total',
        second: 'La segunda parte',
        first: 'La primera parte',
        mixed: 'Por turnos',
      },
    },
    cast: {
      label: 'Animales',
      names: { mixed: 'Por turnos', ducks: 'Patos', rabbits: 'Conejos', fish: 'Peces' },
    },
    story: {
      label: 'Historia',
      names: {
        change: 'Primero, luego, ahora',
        together: 'Dos partes juntas',
        mixed: 'De los dos tipos',
      },
    },
  },
  retell: 'Cuéntale la historia a tu pareja.',
  whichIsWhich: '¿Buscamos una parte o el todo?',
  asSentence: '¿Qué significa cada número?',
  makes: (first, second) => `${first} y ${second} son ${first + second}.`,
  forward: {
    tell: 'Seguir',
    ask: 'Hacer la pregunta',
    parts: 'Ver las partes',
    sentence: 'Escribirlo',
    answer: 'Ver la respuesta',
    next: 'Otra historia',
  },
};

export default words;
