const words: Catalogues['minute'] = {
  you: 'Tú',
  place: (number, throws) => `Tirada ${number} de ${throws}`,
  ask: (need) => `Buscas el ${need}. ¿Esto vale?`,
  answers: 'Tu respuesta',
  yes: 'Vale',
  no: 'No vale',
  right: '¡Eso es!',
  wrong: 'No es así.',
  next: 'Siguiente tirada',
  again: 'Volver a empezar',
  play: 'Jugar una partida',
  throws: {
    die: {
      before: 'Saca del 1 al 12, en orden.',
      rule: 'Si tu número sale en un dado, es un acierto. Táchalo.',
    },
    miss: {
      before: 'Es tu turno otra vez.',
      rule: 'No hay ningún 2: es un fallo. No pasa nada, y no puedes guardar el 3 para después.',
    },
    total: {
      before: 'Unos turnos después…',
      rule: 'Ningún dado muestra un 5, pero 2 y 3 son 5. El total también vale.',
    },
    seven: {
      before: 'Ya vas por la mitad, y ningún dado llega al 7.',
      rule: 'Fallo: 9 es demasiado. Desde el 7, solo vale el total exacto.',
    },
    twelve: {
      before: 'Solo falta un número.',
      rule: 'Solo un doble seis suma 12. ¡Táchalo antes que nadie y ganas!',
    },
  },
};

export default words;
