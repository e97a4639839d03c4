const words: Pages['odds'] = (f) => ({
  title: 'Chances et probabilités',
  heading: 'Les probabilités',
  description:
    'La probabilité exacte de chaque nombre à Round the Clock, la durée d’une partie, pourquoi le 12 se fait tant attendre, et qui gagne vraiment.',
  opening:
    'Pourquoi la première moitié de l’horloge passe si vite, et pourquoi personne n’oublie le 12. Ou [va droit au tableau](/odds/#the-chance-and-wait-for-each-number).',
  squares: {
    title: 'Tout vient de 36 lancers',
    text: [
      `Le dé bleu peut tomber de six façons. Pour chacune, le dé orange aussi. Cela fait ${f.outcomes} lancers, qui ont tous exactement la même probabilité.`,
      `Dans ce jeu, toute question de hasard se règle donc en comptant : combien des ${f.outcomes} conviennent ?`,
    ],
  },
  white: {
    title: 'Peins-les en blanc',
    text: [
      '[1,2] et [2,1] ont le même total, mais ce sont deux lancers, pas un seul. Avec deux dés blancs, la différence ne se voit pas. Elle est pourtant là.',
      'Un double n’a pas de jumeau. Échange les dés de [1,1] : rien n’a changé.',
    ],
  },
  ones: {
    title: 'Tu cherches d’abord le 1',
    why: 'Pourquoi 11, et pas 12',
    text: [
      'Six lancers ont un 1 bleu, et six ont un 1 orange. On dirait que cela fait douze.',
      `Mais [1,1] est dans les deux listes, et c’est un seul lancer. Compte-le une fois : tu obtiens **${f.waysOnADie} lancers** sur ${f.outcomes}, soit une probabilité de ${f.chanceOf1}. C’est pareil pour n’importe quelle face.`,
    ],
  },
  cliff: {
    title: 'Les deux moitiés de l’horloge',
    setup: 'Ton nombre peut être sur un dé, ou être le total.',
    text: [
      `De 1 à 6, tu as les deux moyens. Un dé donne ces ${f.waysOnADie} lancers, et plus le nombre est grand, plus il a de totaux. Le 2 gagne ${f.totalsOf2} lancer, le 3 en gagne ${f.totalsOf3}, et le 6 en gagne ${f.totalsOf6}. Le jeu devient donc de plus en plus facile, et **le 6 est le nombre le plus facile**, avec ${f.waysTo6} lancers.`,
      'Puis vient la falaise. Aucun dé n’a de 7, et il ne te reste que le total. [L’explorateur](/explore/) explique chaque case, pour tous les nombres.',
    ],
  },
  pyramid: {
    title: 'Fais-les tomber',
    text: [
      'Empile les lancers selon leur total : ils forment une pyramide. La seconde moitié de l’horloge, c’est la descente de l’autre pente.',
      `Le 7 a ${f.waysTo7} lancers. Chaque nombre suivant en a un de moins, jusqu’au 12, qui n’a plus que [6,6].`,
    ],
  },
  wait: {
    title: 'L’attente du 12',
    text: [
      `Seul un double six convient : avec l’une ou l’autre règle, l’attente moyenne est donc de ${f.meanWait} lancers. La plupart des joueurs vont plus vite : la moitié l’ont en ${f.medianWait} lancers ou moins.`,
      `Quelques malchanceux compensent. Après 50 lancers, ${f.waitingAfter50} des joueurs attendent encore. Après 100 lancers, il en reste ${f.waitingAfter100}.`,
    ],
    stillWaiting: (throws) => `attendent encore après ${throws}`,
    further:
      '[Le simulateur complet](/simulate/) fait des milliers d’essais, et accepte aussi tes propres attentes.',
  },
  due: {
    title: 'Doit-il se rattraper ?',
    text: [
      `**Le 12 n’a jamais de retard à rattraper**. Les dés n’ont pas de mémoire. Après cent ratés, la probabilité est de ${f.chanceOf12}, comme au premier lancer, et il reste toujours ${f.meanWait} lancers à attendre en moyenne.`,
    ],
  },
  game: {
    title: 'Où passent les lancers',
    text: [
      `Additionne les douze attentes. Avec un seul nombre par lancer, il faut en moyenne **${f.solo} lancers** à un joueur pour faire le tour de l’horloge. Les nombres de 1 à 6 n’en prennent que ${f.soloTo6}. Ceux de 7 à 12 en prennent ${f.soloFrom7}, et le 12 fait à lui seul ${f.shareOn12} de la partie.`,
      `Une partie peut s’éloigner beaucoup de cette moyenne. La moitié se terminent en ${f.soloMedian} lancers ou moins, mais environ une sur dix en prend plus de ${f.soloLong}.`,
      `Le [coup double](/rules/#the-double-step) change très peu de chose. Il ramène les nombres de 1 à 6 à ${f.doubleTo6} lancers, et l’horloge entière à ${f.doubleSolo}.`,
    ],
  },
  lead: {
    title: 'Comment finit vraiment une partie à deux',
    setup:
      'On entend dire que les deux joueurs finissent presque toujours par chercher le 12, et que l’avance ne sert donc pas à grand-chose.',
    text: [
      `C’est faux. Avec un seul nombre par lancer, les deux joueurs n’en viennent à chercher le 12 que dans **${f.bothNeed12}** des parties. Celui qui le cherche en premier gagne dans **${f.firstTo12Wins}** des cas. L’avance, ça compte.`,
      `Mais si on te rattrape, elle disparaît. Quand les deux cherchent le 12, le prochain à lancer gagne avec une probabilité de ${f.nextToThrowWins} : à peine mieux qu’à pile ou face.`,
      `Dans une partie complète, commencer n’aide presque pas : avec la même règle, le premier joueur gagne ${f.firstSeatWins} des parties à deux. (Jusqu’à 6, cela compte davantage : il en gagne ${f.firstSeatWinsTo6}.) Une partie complète dure en moyenne ${f.game} lancers à vous deux (${f.doubleGame} avec le coup double). À ${f.secondsAThrow} secondes par lancer, cela fait environ ${f.gameTime}.`,
    ],
  },
  guesses: { title: 'Tes paris', name: 'Le jeu des paris' },
  table: {
    title: 'La probabilité et l’attente de chaque nombre',
    text: [
      `Divise ${f.outcomes} par le nombre de façons, et tu as l’attente moyenne : les lancers qu’il faut en moyenne, en comptant celui qui réussit. La médiane est le moment où au moins la moitié des attentes sont finies.`,
    ],
  },
  lesson: 'La même histoire existe en [leçon à projeter](/teach/two-dice/).',
});

export default words;
