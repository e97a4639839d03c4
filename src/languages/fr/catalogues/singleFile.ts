import { rich } from '@lib/language';

const words: Catalogues['singleFile'] = {
  links: 'Dans ce fichier',
  heading: 'La course de 1 à 12 avec deux dés',
  preview:
    'Si ce message reste affiché, enregistrez le fichier et ouvrez-le dans un navigateur où JavaScript est activé. Un aperçu ne peut pas le faire fonctionner.',
  absent: 'Cette page n’est pas dans ce fichier',
  rules:
    'Barre de 1 à 12, dans l’ordre. Jusqu’à 6, un dé ou le total compte. Ensuite, seul le total.',
  about: (link) =>
    rich`Ce fichier n’a pas besoin d’Internet. Ce que vous faites est enregistré dans ce navigateur, pas dans le fichier, et reste donc sur cet ordinateur. Les règles et les fiches sont sur ${link('le site complet')}.`,
  views: {
    lesson: {
      label: 'Leçons',
      note: 'Une leçon entière au projecteur, avec un seul bouton.',
      heading: 'Une leçon au projecteur',
    },
    classroom: {
      label: 'En classe',
      note: 'Une course en équipes et des additions, au projecteur.',
      heading: 'Round the Clock en classe',
    },
    practice: {
      label: 'S’entraîner',
      note: 'Douze additions pour un enfant, sans rien à lire.',
      heading: 'S’entraîner aux additions',
    },
    mine: { label: 'Vos leçons', note: 'Vos additions et vos mots, dans une leçon.' },
    records: {
      label: 'Votre classe',
      note: 'Les additions fragiles, élève par élève.',
      heading: 'Quelles additions sont fragiles ?',
    },
    game: {
      label: 'Jouer',
      note: 'Contre l’ordinateur, ou jusqu’à six joueurs.',
      heading: 'Joue à Round the Clock',
    },
    young: {
      label: 'Avec les petits',
      note: 'De gros dés, un animal chacun, et une course jusqu’à 6.',
      heading: 'Jouer avec les petits',
    },
    explorer: { label: '36 lancers', note: 'Pourquoi le 6 est facile, et pas le 12.' },
  },
};

export default words;
