const words: Catalogues['stage'] = {
  controls: 'Commandes de l’enseignant',
  back: 'Retour',
  more: 'Plus',
  leave: 'Quitter',
  finished: 'Terminé',
  whatToExpect: 'La théorie',
  fullScreen: 'Plein écran',
  noFullScreen: 'Le plein écran n’est pas autorisé ici. Essayez le menu du navigateur.',
  blank: 'L’écran est masqué. Le réafficher',
  blankHint: 'Avancer reprend. Reculer affiche les choix.',
  groups: {
    now: 'Maintenant',
    what: 'Les questions',
    picture: 'L’affichage',
    lesson: 'La leçon',
    screen: 'Cet écran',
  },
  choices: {
    title: 'Et maintenant ?',
    how: 'Reculer passe au choix suivant. Avancer le valide.',
    carryOn: 'Continuer',
  },
  keys: {
    tool: 'Touches',
    title: 'Touches et télécommandes',
    list: [
      { does: 'Avancer', keys: ['Page suiv.', 'Droite', 'Bas', 'Espace', 'Entrée'] },
      { does: 'Reculer', keys: ['Page préc.', 'Gauche', 'Haut'] },
      { does: 'Masquer l’écran', keys: ['B', 'Point'] },
      { does: 'Plein écran', keys: ['F'] },
      { does: 'Cette liste', keys: ['?'] },
    ],
    choices: 'Les choix, comme « Terminer »',
    blankThenBack: 'Masquer, puis reculer',
    lessonChoices: 'Les choix, comme « Passer cette étape »',
    blank: 'Masquer l’écran',
    letters: 'Utiliser les raccourcis (B, F, « ? » et point)',
  },
  viewName: 'le nom d’une vue',
};

export default words;
