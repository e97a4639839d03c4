import { formatNumber } from '@lib/language';

const notSaved = (subject: string): string =>
  `Le stockage de ce navigateur est bloqué ou plein : impossible d’enregistrer ${subject}. Tout le reste fonctionne.`;

const words: Catalogues['ui'] = {
  cancel: 'Annuler',
  close: 'Fermer',
  done: 'Terminé',
  settings: 'Réglages',
  share: 'Partager',
  dismiss: 'Masquer',
  showMore: (count) => `En voir ${count} de plus`,
  stillLoading: 'Chargement en cours…',
  thisPage: 'Cette page',
  notLoaded: (name) =>
    `${name} n’a pas pu se charger. Vérifiez la connexion, puis rechargez la page.`,
  badNumber: ({ min, max }, kept) =>
    `Saisissez un nombre entier de ${formatNumber(min)} à ${formatNumber(max)}. En attendant, la valeur reste ${formatNumber(kept)}.`,
  language: {
    label: 'Langue',
    inEnglish: '(en anglais)',
    outOfReach:
      'Cette langue a besoin d’Internet la première fois. Connectez-vous, puis réessayez.',
    unchecked: 'Traduit par un modèle d’IA, sans relecture par un francophone.',
  },
  storage: {
    unavailable: {
      game: notSaved('cette partie'),
      lesson: notSaved('cette leçon'),
      sums: notSaved('ces additions'),
      results: notSaved('les résultats de votre classe'),
      records: notSaved('les nouveaux entraînements et résultats'),
    },
    damaged:
      'Des données enregistrées sont abîmées et illisibles. Elles ont été mises de côté, pas effacées.',
    newer:
      'Des données viennent d’une version plus récente du site. Elles ont été mises de côté, pas effacées.',
  },
  saves: {
    resume: 'Reprendre',
    forget: 'Oublier',
    askForget: 'Faut-il l’oublier ?',
    forgetIt: 'Oui, l’oublier',
    forGood: (description) => `${description}. Ce sera définitif.`,
  },
  rules: {
    finishAt: 'Arrivée à',
    turnBackAt: 'Demi-tour à',
    eachTurn: 'À chaque tour',
    allowDoubleStep: 'Autoriser le coup double',
    stopAfterRounds: 'Limiter le nombre de manches',
    rounds: (most) => `Manches (${most} au plus)`,
    comeBack: 'Revenir jusqu’à 1',
    runs: 'Suites : plusieurs nombres par lancer',
    highestStarts: 'Le plus grand total commence',
    realDice: 'Vrais dés : on lance, puis on les indique',
    counter: 'Horloge : un pion avance d’heure en heure',
  },
  dice: {
    other: 'Autres dés et Centennial',
    chosen: (game) => `Dés : ${game}`,
    game: 'Jeu',
    howMany: 'Nombre de dés',
    ownFaces: 'Faces au choix',
    facesOf: (die) => `${die} : faces`,
    facesStay: (faces) => `En attendant, les faces restent ${faces}.`,
    clockStops: (goal) =>
      `Ces dés ne peuvent pas faire ${goal + 1} : l’horloge s’arrête donc à ${goal}.`,
    noGame: (impossible, goal, shortest) =>
      `Ces dés ne peuvent pas faire ${impossible} : impossible de finir une horloge jusqu’à ${goal}. La plus courte va jusqu’à ${shortest}. En attendant, les dés ne changent pas.`,
  },
  event: { lookFor: 'Chercher', total: 'Le total', number: 'Le nombre cherché' },
};

export default words;
