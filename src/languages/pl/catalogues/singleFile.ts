import { rich } from '@lib/language';

const words: Catalogues['singleFile'] = {
  links: 'W tym pliku',
  heading: 'Wyścig od 1 do 12 z dwiema kostkami',
  preview:
    'Jeśli ten komunikat nie znika, zapisz plik i otwórz go w przeglądarce z włączonym JavaScriptem. W podglądzie nie zadziała.',
  absent: 'Tej strony nie ma w tym pliku',
  rules: 'Skreślaj po kolei od 1 do 12. Do 6 liczy się dowolna kostka albo suma. Potem tylko suma.',
  about: (link) =>
    rich`Ten plik nie potrzebuje internetu. To, co robisz, zapisuje się w przeglądarce, a nie w pliku, więc zostaje na tym komputerze. Zasady i karty znajdziesz na ${link('pełnej stronie')}.`,
  views: {
    lesson: {
      label: 'Lekcje',
      note: 'Cała lekcja na projektorze, jednym przyciskiem.',
      heading: 'Lekcja na projektorze',
    },
    classroom: {
      label: 'W klasie',
      note: 'Wyścig drużyn i dodawanie na projektorze.',
      heading: 'Round the Clock w klasie',
    },
    practice: {
      label: 'Ćwicz',
      note: 'Dwanaście działań dla dziecka, bez czytania.',
      heading: 'Ćwicz dodawanie',
    },
    mine: { label: 'Twoje lekcje', note: 'Lekcja z twoimi działaniami i słowami.' },
    records: {
      label: 'Twoja klasa',
      note: 'Które działania są niepewne i u kogo.',
      heading: 'Które działania są niepewne?',
    },
    game: {
      label: 'Graj',
      note: 'Z komputerem albo nawet w sześć osób.',
      heading: 'Zagraj w Round the Clock',
    },
    young: {
      label: 'Z małym dzieckiem',
      note: 'Duże kostki, zwierzątko dla każdego i wyścig do 6.',
      heading: 'Zagraj z małym dzieckiem',
    },
    explorer: { label: '36 rzutów', note: 'Dlaczego o 6 łatwo, a o 12 trudno.' },
  },
};

export default words;
