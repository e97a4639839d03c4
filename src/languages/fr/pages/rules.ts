const words: Pages['rules'] = (f) => ({
  title: 'Règles',
  heading: 'Comment jouer à Round the Clock',
  description:
    'Les règles du jeu de dés Round the Clock en huit étapes, avec les lancers qui font chaque nombre, les cas particuliers et les erreurs courantes.',
  lead: 'Une course de 1 à 12 avec deux dés. Elle s’apprend en une minute.',
  headings: {
    'in-a-minute': 'En une minute',
    'kit-and-aim': 'Matériel et but',
    'the-eight-steps': 'Les huit étapes',
    'making-1-to-6': 'De 1 à 6',
    'making-7-to-12': 'De 7 à 12',
    'table-rulings': 'Cas particuliers',
    'the-double-step': 'Le coup double',
    'five-common-mistakes': 'Cinq erreurs courantes',
    'try-the-rules': 'Essaie les règles',
  },
  islands: { minute: 'L’essai des lancers', referee: 'L’arbitre', game: 'Le jeu' },
  kit: [
    '**Il te faut** deux dés ordinaires, un crayon et les nombres de 1 à 12 pour chaque joueur, en liste ou autour d’une [horloge](/print/clock-12/).',
    '**Le but** est de faire tous les nombres de 1 à 12, dans l’ordre, avant les autres joueurs.',
    'On joue à deux ou plus ; jusqu’à quatre, personne n’attend longtemps. Il n’y a rien à décider : un enfant de cinq ans a donc autant de chances qu’un adulte.',
  ],
  clock: { owner: 'Un joueur', caption: 'Quatre nombres barrés. Ce joueur cherche le 5.' },
  steps: [
    '**Prépare le jeu.** Chacun écrit les nombres de 1 à 12, et on pose les deux dés au milieu.',
    '**Lance pour savoir qui commence.** Le plus grand total joue en premier, puis on tourne autour de la table.',
    '**Joue ton tour.** Un [tour](/glossary/#turn), c’est un lancer des deux dés. Tout le monde cherche d’abord le 1.',
    '**De 1 à 6,** c’est [réussi](/glossary/#hit) si ton nombre est sur un dé, ou si c’est le [total](/glossary/#total) des deux. Si tu cherches le 5, [5,2] et [2,3] conviennent tous les deux.',
    '**De 7 à 12,** seul le total peut faire ton nombre, car aucun dé ne va si haut. Pour le 8, il te faut un lancer comme [5,3].',
    '**Si c’est réussi,** barre le nombre. Tu cherches maintenant le suivant. Respecte toujours l’ordre.',
    '**Si c’est** [raté](/glossary/#miss), il ne se passe rien. Tu ne recules jamais, et personne n’est éliminé.',
    '**Le premier qui barre le 12 gagne.** Pour cela, il faut [6,6].',
  ],
  low: [
    `Deux dés peuvent tomber de ${f.outcomes} façons. Voici celles qui réussissent. Regarde d’abord chaque dé, et n’additionne que s’il le faut.`,
  ],
  high: [
    'Maintenant, seul le total compte, et chaque nombre est plus difficile que le précédent. [Les probabilités](/odds/) montrent à quel point.',
  ],
  rulings: [
    'Ce jeu n’a pas de règlement officiel : ces sept cas suivent donc l’usage. Ils règlent presque tous les désaccords. Pour tout autre lancer, demande à l’arbitre.',
  ],
  askReferee: 'Demande à l’arbitre',
  doubleStep: [
    'La règle classique, c’est [un seul nombre par lancer](/glossary/#one-number-per-throw). Certaines versions en ligne suivent plutôt une règle maison, où chaque dé peut compter une fois. Si un dé montre ton nombre et l’autre le suivant, tu barres les deux.',
  ],
  doubleStepOdds: [
    `Tu ne fais donc jamais plus de deux nombres, et un coup double ne dépasse jamais le 6. Il n’arrive que si tu cherches un nombre de 1 à 5, pour ${f.doubleWays} lancers sur ${f.outcomes} (${f.doubleChance}), et fait gagner à chaque joueur ${f.doubleSaving} lancer par partie en moyenne. Mettez-vous d’accord avant de commencer.`,
  ],
  trial: [
    'Lance, décide si c’est réussi, puis regarde si le jeu est d’accord. Désactive « Un seul nombre par lancer » pour essayer le coup double.',
  ],
  points: {
    'one-number-only': {
      title: 'Ton nombre et le suivant en même temps',
      text: 'Tu ne barres qu’un nombre. Le suivant attend un autre lancer, sauf si vous jouez avec [le coup double](/rules/#the-double-step).',
    },
    'on-both-dice': {
      title: 'Ton nombre sur les deux dés',
      text: 'Il compte une fois. Un [double](/glossary/#double) ne rapporte rien de plus.',
    },
    'total-up-to-6': { title: 'Un total, entre 1 et 6', text: 'Il vaut tout autant qu’un dé.' },
    'high-die': {
      title: 'Un grand nombre sur un dé, après le 6',
      text: 'Seul, il ne sert à rien. Le total doit tomber juste.',
    },
    'no-banking': {
      title: 'Un lancer qui servirait plus tard',
      text: 'Tu ne peux pas le garder, même si c’est un double six.',
    },
    'mid-round': {
      title: 'Quelqu’un finit au milieu d’une manche',
      text: 'La partie s’arrête là. Ceux qui ont joué un tour de moins n’ont pas de dernier lancer.',
    },
    'cocked-die': {
      title: 'Un dé reste de travers, ou tombe de la table',
      text: 'Ramasse les deux dés et relance.',
    },
    'two-dice-two-numbers': {
      title: 'Deux dés, deux nombres',
      text: 'Un dé fait le 3, et l’autre, le 4. Peu importe lequel.',
    },
    'a-total-spends-both': {
      title: 'Un total utilise les deux dés',
      text: 'Il ne reste aucun dé : un total ne donne donc jamais un second nombre.',
    },
    'adding-too-soon': {
      title: 'Additionner quand un dé le montre déjà',
      text: '« Neuf. Raté. » Mais le 3 était bien là. Regarde d’abord chaque dé.',
    },
    'counting-a-die-twice': {
      title: 'Compter un dé deux fois',
      text: 'Un dé qui a fait le 1 ne peut pas servir aussi à faire un total de 2.',
    },
    'skipping-ahead': {
      title: 'Sauter un nombre',
      text: 'Le 5 et le 6 ne servent à rien tant que le 4 n’est pas barré.',
    },
    'two-from-a-total': {
      title: 'Tirer deux nombres d’un total',
      text: 'Le dé fait le 6. Tu n’as pas en plus le total de 7, quelle que soit la règle.',
    },
    overdue: {
      title: 'Croire que le 12 doit se rattraper',
      text: `Même après une longue attente, même s’il s’en est fallu de peu, tu as toujours ${f.waysTo12} chance sur ${f.outcomes}.`,
    },
  },
});

export default words;
