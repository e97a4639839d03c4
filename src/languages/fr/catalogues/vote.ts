import { countOf } from '../grammar';

const words: Catalogues['vote'] = {
  untitled: 'Levez la main',
  yes: 'Oui',
  no: 'Non',
  counted: (options) =>
    options.map(([label, hands]) => `${label} : ${countOf(hands, 'voix', 'voix')}.`).join(' '),
  handsFor: (label) => `Voix pour ${label}`,
  oneMore: (label) => `${label} : une de plus`,
  oneFewer: (label) => `${label} : une de moins`,
  then: 'Avant',
  now: 'Maintenant',
  count: 'Compter à la télécommande',
  addHand: 'Ajouter une voix',
  moveOn: 'Continuer',
  backMovesOn: (label) => `Avancer ajoute une voix. Reculer passe à « ${label} ».`,
  backFinishes: 'Avancer ajoute une voix. Reculer termine le comptage.',
  takeOff: 'Retirer une voix',
  finish: 'Finir de compter',
  again: 'Revoter',
  lastVote: 'Revenir au vote précédent',
  givenWith: (setting) => `une valeur accompagnée de « ${setting} »`,
  oneOfSeveral: 'un choix parmi au moins deux',
};

export default words;
