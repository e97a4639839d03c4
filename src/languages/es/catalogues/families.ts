const words: Catalogues['families'] = {
  name: 'Familias de operaciones',
  menus: {
    total: {
      label: 'Escribir el total',
      names: {
        mixed: 'A veces al principio',
        last: 'Siempre al final',
        first: 'Siempre al principio',
      },
    },
  },
  askWhole: '¿Cuánto es el todo?',
  parts: (first, second) => `Las partes son ${first} y ${second}.`,
  whole: (whole) => `El todo es ${whole}`,
  sayOne: '¿Puedes decir una suma?',
  sayOneTurned: '¿Puedes decir una suma que empiece por el todo?',
  adds: (one, other) => `${one} más ${other} es igual a ${one + other}`,
  addsTurned: (one, other) => `${one + other} es igual a ${one} más ${other}`,
  swap: 'Ahora cambia el orden de las partes.',
  sameSwapped: 'Es un doble: al cambiar el orden, queda igual.',
  sameWhole: 'El todo sigue siendo el mismo.',
  askLeft: (whole, gone) => `¿Cuánto es ${whole} menos ${gone}?`,
  whichPart: 'Quita una parte. ¿Qué parte queda?',
  leaves: (whole, gone) => `${whole} menos ${gone} es igual a ${whole - gone}`,
  otherPart: 'Queda la otra parte.',
  family: 'Un dibujo da cuatro operaciones.',
  familyOfDouble: 'Un doble da solo dos operaciones.',
  forward: {
    whole: 'Ver el todo',
    write: 'Escribirlo',
    takeAway: 'Quitar una parte',
    answer: 'Ver la respuesta',
  },
};

export default words;
