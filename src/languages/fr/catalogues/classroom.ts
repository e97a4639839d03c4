const words: Catalogues['classroom'] = {
  activity: 'Activité',
  guests: { glance: 'Coups d’œil', story: 'Petits problèmes', families: 'Familles de calculs' },
  lastRace: 'Dernière course',
  continue: 'Reprendre',
  continueSave: (save) => `Reprendre : ${save}`,
  earlier: 'Leçons précédentes',
  leftOff: 'Où nous en étions',
  unfinished: 'Courses en cours',
  byClicker: 'Avec une télécommande, reculez pour choisir.',
  readAloud: 'Lire à voix haute',
  noVoice: 'Cet appareil n’a pas de voix française installée.',
  lessons: 'Leçons',
};

export default words;
