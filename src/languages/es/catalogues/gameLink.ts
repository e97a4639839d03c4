const words: Catalogues['gameLink'] = {
  accepts: {
    kit: ({ dice, sides, face }) =>
      `hasta ${dice.max} dados, cada uno de ${sides.min} a ${sides.max} caras con números del ${face.min} al ${face.max}, como 6,6,6 o 0-9,0-9 o 1.2.2.3,6`,
    playableKit: (goal, impossible) =>
      `dados que puedan formar todos los números hasta el ${goal}, y estos no pueden formar el ${impossible}`,
    goal: (lowest, highest) =>
      `un número del ${lowest} al ${highest}, porque estos dados no pueden formar el ${highest + 1}`,
    doubleStep: 'partidas con dos dados, sin escaleras y sin ida y vuelta',
    throws: (most) =>
      `hasta ${most} tiradas, con una cifra por dado (12,34,66) o con puntos (10.7)`,
    throwsOf: (dice, stray) => `tiradas de ${dice}, no ${stray}`,
  },
  clockStops: (highest) =>
    `El reloj termina en el ${highest}, porque estos dados no pueden formar el ${highest + 1}.`,
};

export default words;
