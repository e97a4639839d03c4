const words: Catalogues['gameLink'] = {
  accepts: {
    kit: ({ dice, sides, face }) =>
      `jusqu’à ${dice.max} dés, chacun avec ${sides.min} à ${sides.max} faces de ${face.min} à ${face.max}, comme 6,6,6 ou 0-9,0-9 ou 1.2.2.3,6`,
    playableKit: (goal, impossible) =>
      `des dés qui font tous les nombres jusqu’à ${goal}, or ceux-ci ne peuvent pas faire ${impossible}`,
    goal: (lowest, highest) =>
      `de ${lowest} à ${highest}, car ces dés ne peuvent pas faire ${highest + 1}`,
    doubleStep: 'un réglage réservé aux parties à deux dés, sans suites ni retour',
    throws: (most) =>
      `jusqu’à ${most} lancers, avec un chiffre par dé (12,34,66) ou avec des points (10.7)`,
    throwsOf: (dice, stray) => `des lancers faits avec ${dice}, et non ${stray}`,
  },
  clockStops: (highest) =>
    `L’horloge s’arrête à ${highest}, car ces dés ne peuvent pas faire ${highest + 1}.`,
};

export default words;
