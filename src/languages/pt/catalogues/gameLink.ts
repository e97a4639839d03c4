const words: Catalogues['gameLink'] = {
  accepts: {
    kit: ({ dice, sides, face }) =>
      `uma lista de até ${dice.max} dados, cada um com ${sides.min} a ${sides.max} faces de ${face.min} a ${face.max}, como 6,6,6 ou 0-9,0-9 ou 1.2.2.3,6`,
    playableKit: (goal, impossible) =>
      `um conjunto de dados que forme todos os números até ${goal}, e estes não formam o ${impossible}`,
    goal: (lowest, highest) =>
      `de ${lowest} a ${highest}, porque estes dados não formam o ${highest + 1}`,
    doubleStep: 'usado com dois dados, sem sequências e sem volta',
    throws: (most) =>
      `uma lista de até ${most} lançamentos, com um algarismo por dado (12,34,66) ou com pontos (10.7)`,
    throwsOf: (dice, stray) => `uma lista de lançamentos de ${dice}, e não ${stray}`,
  },
  clockStops: (highest) =>
    `O relógio termina no ${highest}, porque estes dados não formam o ${highest + 1}.`,
};

export default words;
