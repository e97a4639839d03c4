import { countOf } from '../grammar';

const words: Catalogues['vote'] = {
  untitled: 'Ręka w górę',
  yes: 'Tak',
  no: 'Nie',
  counted: (options) =>
    options
      .map(([label, hands]) => `${label}: ${countOf(hands, 'głos', 'głosy', 'głosów')}.`)
      .join(' '),
  handsFor: (label) => `Głosy na „${label}”`,
  oneMore: (label) => `${label}: o jeden więcej`,
  oneFewer: (label) => `${label}: o jeden mniej`,
  then: 'Wtedy',
  now: 'Teraz',
  count: 'Licz pilotem',
  addHand: 'Dodaj głos',
  moveOn: 'Przejdź dalej',
  backMovesOn: (label) => `„Dalej” dodaje głos. „Wstecz” przechodzi do „${label}”.`,
  backFinishes: '„Dalej” dodaje głos. „Wstecz” kończy liczenie.',
  takeOff: 'Odejmij głos',
  finish: 'Zakończ liczenie',
  again: 'Głosujmy jeszcze raz',
  lastVote: 'Poprzednie głosowanie',
  givenWith: (setting) => `tylko razem z „${setting}”`,
  oneOfSeveral: 'jedna z co najmniej dwóch odpowiedzi',
};

export default words;
