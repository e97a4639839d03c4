import { outOf } from '../grammar';

const words: Catalogues['minute'] = {
  you: 'Ty',
  place: (number, throws) => `Rzut ${number} ${outOf(throws)}`,
  ask: (need) => `Szukasz liczby ${need}. Czy to się liczy?`,
  answers: 'Twoja odpowiedź',
  yes: 'Liczy się',
  no: 'Nie liczy się',
  right: 'Właśnie tak.',
  wrong: 'Niezupełnie.',
  next: 'Następny rzut',
  again: 'Od nowa',
  play: 'Zagraj',
  throws: {
    die: {
      before: 'Wyrzuć po kolei od 1 do 12.',
      rule: 'Twoja liczba na dowolnej kostce to trafienie. Skreśl ją.',
    },
    miss: {
      before: 'Znowu twoja kolej.',
      rule: 'Nie ma dwójki, więc pudło. Nic się nie dzieje, a trójki nie można zachować na później.',
    },
    total: {
      before: 'Kilka kolejek później…',
      rule: 'Na kostkach nie ma piątki, ale 2 i 3 to 5. Suma to też trafienie.',
    },
    seven: {
      before: 'Połowa drogi, a na kostce nie ma siódemki.',
      rule: 'Pudło: 9 to za dużo. Od 7 liczy się tylko dokładna suma.',
    },
    twelve: {
      before: 'Została jedna liczba.',
      rule: 'Tylko dwie szóstki dają 12. Kto pierwszy ją skreśli, wygrywa!',
    },
  },
};

export default words;
