import { rich } from '@lib/language';
import { outOf } from '../grammar';

const pupil = (badge: string, name?: string): string => `Numer ${badge}${name ? ` ${name}` : ''}`;

const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `${name}: to narzędzie zapisuje dane, a wewnątrz innej strony przeglądarka może je usunąć.`,
});

const words: Catalogues['practice'] = {
  page: {
    title: 'Ćwicz dodawanie',
    description:
      'Dwanaście działań to jedno okrążenie zegara. Dodawanie w zakresie 20 bez czytania, logowania i pośpiechu. Strona pamięta, które działania są niepewne.',
  },
  names: {
    pupil,
    namedPupil: (name, badge) => `${name} (${badge})`,
    ownChild: 'Twoje dziecko',
    class: (code) => `Klasa ${code}`,
    namedClass: (title, code) => `${title} (${code})`,
    home: 'Ćwiczenia w domu',
  },
  tapYourNumber: 'Dotknij swojego numeru',
  changePupil: (badge, name) => `${pupil(badge, name)}: zmień ucznia`,
  whoseTurn: (badge, unseen) => rich`${unseen('Numer ')}${badge}`,
  homeLink: 'Round the Clock: strona główna',
  sumsDone: (done, sums) => `Zrobione działania: ${done} ${outOf(sums)}`,
  readAloud: 'Czytaj na głos',
  beforeTheFirstSum: 'Dwanaście działań',
  yourAnswer: 'Twoja odpowiedź',
  said: {
    add: (first, second) => `Ile to ${first} dodać ${second}?`,
    howManyMore: (first, total) => `Masz ${first}. Ile dodać, żeby było ${total}?`,
    countGaps: 'Policz puste miejsca.',
    tapAnswer: (answer) => `To ${answer}. Naciśnij ${answer}.`,
    right: (equation) => `Tak: ${equation}`,
  },
  finished: 'Całe okrążenie!',
  town: {
    label: (newest) => `Twoje miasteczko wokół wieży z zegarem. Nowość: ${newest}.`,
    things: {
      house: 'domek',
      flats: 'kamienica',
      shop: 'sklep',
      castle: 'zamek',
      windmill: 'wiatrak',
      tent: 'namiot',
      tree: 'jabłonka',
      pine: 'sosna',
      flowers: 'kwiaty',
      sheep: 'owieczka',
      pond: 'staw z kaczkami',
      fountain: 'fontanna',
      bus: 'autobus',
      sun: 'słońce',
      cloud: 'chmurka',
      balloon: 'balon',
      kite: 'latawiec',
      birds: 'ptaki',
      rainbow: 'tęcza',
    },
  },
  newSums: 'Dziś nowe',
  map: 'Mapa działań',
  allResults: 'Co ćwiczyć dalej i kopie zapasowe',
  nextPupil: 'Następna osoba',
  again: 'Jeszcze raz',
  forGrownUps: 'Dla dorosłych',
  gate: {
    title: 'Dla nauczyciela',
    titleWhenUnsaved: 'Dla nauczyciela: odpowiedzi się nie zapisują',
    why: 'Dzięki temu dzieci zostają na swojej stronie.',
    wrong: 'To nie to. Oto następne.',
    goOn: 'Dalej',
    back: 'Wróć do ćwiczeń',
  },
  ownTab: {
    tools: {
      lesson: ownTab('Edytor lekcji'),
      practice: ownTab('Ćwiczenia'),
      'practice-records': ownTab('Mapa działań'),
      'dice-results': ownTab('Tabela wyników klasy'),
    },
    open: 'Otwórz w osobnej karcie',
    kept: 'Dane zapisane w tej ramce',
    bringAlong:
      'Żeby je przenieść, skopiuj całość i wklej w „Dodaj wyniki” na stronie „Które działania są niepewne?”',
  },
  accepts: {
    class: 'cały kod klasy, taki jak w oknie „Przygotuj tablet”',
    pupil: 'numer ucznia z listy',
    pupilHere: 'numer ucznia z tej klasy',
  },
};

export default words;
