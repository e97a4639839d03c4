import { nThrowsLocative, nWays } from '../grammar';

const words: Pages['rules'] = (f) => ({
  title: 'Zasady',
  heading: 'Jak grać w Round the Clock',
  description:
    'Zasady gry w kostki Round the Clock w ośmiu krokach. Wszystkie rzuty, które dają każdą liczbę, sporne sytuacje i częste błędy.',
  lead: 'Wyścig od 1 do 12 z dwiema kostkami. Nauczysz się w minutę.',
  headings: {
    'in-a-minute': 'W minutę',
    'kit-and-aim': 'Przybory i cel gry',
    'the-eight-steps': 'Osiem kroków',
    'making-1-to-6': 'Liczby od 1 do 6',
    'making-7-to-12': 'Liczby od 7 do 12',
    'table-rulings': 'Sporne sytuacje',
    'the-double-step': 'Podwójny krok',
    'five-common-mistakes': 'Pięć częstych błędów',
    'try-the-rules': 'Wypróbuj zasady',
  },
  islands: { minute: 'Rzuty na próbę', referee: 'Sędzia', game: 'Gra' },
  kit: [
    '**Potrzebne są** dwie zwykłe kostki, ołówek i liczby od 1 do 12 dla każdego gracza, w rzędzie albo na [tarczy zegara](/print/clock-12/).',
    '**Cel gry:** wyrzucić po kolei wszystkie liczby od 1 do 12, zanim zrobi to ktoś inny.',
    'Grać mogą dwie osoby lub więcej, ale najlepiej od dwóch do czterech: wtedy nikt długo nie czeka. Nie podejmuje się żadnych decyzji, więc pięciolatek ma taką samą szansę jak dorosły.',
  ],
  clock: { owner: 'Gracz', caption: 'Cztery liczby skreślone. Ten gracz szuka piątki.' },
  steps: [
    '**Przygotujcie się.** Każdy wypisuje liczby od 1 do 12, a dwie kostki leżą na środku.',
    '**Rzućcie o to, kto zaczyna.** Zaczyna osoba z największą sumą, a potem gra się po kolei wokół stołu.',
    '**Rzuć w swojej kolejce.** [Kolejka](/glossary/#turn) to jeden rzut obiema kostkami. Na początku każdy szuka jedynki.',
    '**Od 1 do 6** masz [trafienie](/glossary/#hit), gdy twoja liczba jest na dowolnej kostce albo jest [sumą](/glossary/#total) obu. Jeśli szukasz piątki, pasuje i [5,2], i [2,3].',
    '**Od 7 do 12** twoją liczbę może dać tylko suma, bo żadna kostka nie ma tylu oczek. Na ósemkę potrzebny jest rzut taki jak [5,3].',
    '**Po trafieniu** skreśl liczbę. Teraz szukasz następnej. Zawsze idź po kolei.',
    '**Po** [pudle](/glossary/#miss) nic się nie dzieje. Nigdy się nie cofasz i nigdy nie odpadasz.',
    '**Kto pierwszy skreśli 12, wygrywa.** Potrzebny jest do tego rzut [6,6].',
  ],
  low: [
    `Dwie kostki mogą upaść na ${nWays(f.outcomes)}. Oto rzuty, które dają trafienie. Najpierw spójrz na każdą kostkę, a dodawaj tylko wtedy, gdy trzeba.`,
  ],
  high: [
    'Teraz liczy się tylko suma, a każda liczba jest trudniejsza od poprzedniej. O ile trudniejsza, pokazuje strona [Szanse](/odds/).',
  ],
  rulings: [
    'Ta gra nie ma oficjalnych przepisów, więc tych siedem ustaleń to kwestia umowy. Rozstrzygają prawie każdy spór. O każdy inny rzut zapytaj sędziego.',
  ],
  askReferee: 'Zapytaj sędziego',
  doubleStep: [
    'Zwykła zasada to [jedna liczba na rzut](/glossary/#one-number-per-throw). Niektóre wersje w internecie mają zamiast niej własną zasadę: każdą kostkę można policzyć raz. Jeśli jedna kostka pokazuje twoją liczbę, a druga następną, skreślasz obie liczby.',
  ],
  // The saving arrives as text, and is a decimal, which takes "rzutu".
  doubleStepOdds: [
    `Jednym rzutem skreślisz więc najwyżej dwie liczby, a podwójny krok nigdy nie sięga dalej niż do 6. Zdarza się tylko wtedy, gdy szukasz liczby od 1 do 5, w ${nThrowsLocative(f.doubleWays)} na ${f.outcomes} (${f.doubleChance}), i oszczędza każdemu graczowi średnio ${f.doubleSaving} rzutu na grę. Przed grą ustalcie, czy go stosujecie.`,
  ],
  trial: [
    'Rzuć, oceń samodzielnie, czy to trafienie, i zobacz, czy gra się z tobą zgadza. Wyłącz opcję „Jedna liczba na rzut”, żeby wypróbować podwójny krok.',
  ],
  points: {
    'one-number-only': {
      title: 'Twoja liczba i następna naraz',
      text: 'Skreślasz tylko jedną liczbę. Następna musi poczekać na inny rzut, chyba że gracie z [podwójnym krokiem](/rules/#the-double-step).',
    },
    'on-both-dice': {
      title: 'Twoja liczba na obu kostkach',
      text: 'Liczy się raz. [Dublet](/glossary/#double) nie daje nic więcej.',
    },
    'total-up-to-6': {
      title: 'Suma w drodze do 6',
      text: 'Jest tak samo dobra jak kostka.',
    },
    'high-die': {
      title: 'Dużo oczek na kostce, gdy 6 jest już za tobą',
      text: 'Sama kostka nic nie daje. Suma musi się dokładnie zgadzać.',
    },
    'no-banking': {
      title: 'Rzut, który przydałby się później',
      text: 'Nie można go zachować, nawet jeśli to dwie szóstki.',
    },
    'mid-round': {
      title: 'Ktoś kończy w środku rundy',
      text: 'To koniec gry. Kto ma o jedną kolejkę mniej, nie dostaje ostatniego rzutu.',
    },
    'cocked-die': {
      title: 'Kostka leży krzywo albo spada ze stołu',
      text: 'Weź obie kostki i rzuć jeszcze raz.',
    },
    'two-dice-two-numbers': {
      title: 'Dwie kostki, dwie liczby',
      text: 'Jedna kostka daje 3, a druga 4. Kolejność kostek jest dowolna.',
    },
    'a-total-spends-both': {
      title: 'Suma zużywa obie kostki',
      text: 'Nie zostaje żadna kostka, więc suma nigdy nie daje drugiej liczby.',
    },
    'adding-too-soon': {
      title: 'Dodawanie, gdy liczba już jest na kostce',
      text: '„Dziewięć. Nic z tego”. A trójka była tam cały czas. Najpierw spójrz na każdą kostkę.',
    },
    'counting-a-die-twice': {
      title: 'Liczenie kostki dwa razy',
      text: 'Kostka, która dała już 1, nie liczy się drugi raz do sumy 2.',
    },
    'skipping-ahead': {
      title: 'Przeskakiwanie liczb',
      text: 'Piątka i szóstka nic nie dają, dopóki nie skreślisz czwórki.',
    },
    'two-from-a-total': {
      title: 'Druga liczba z sumy',
      text: 'Kostka daje 6. Suma 7 już się nie liczy przy żadnej z dwóch zasad.',
    },
    overdue: {
      title: 'Wiara, że już pora na dwunastkę',
      text: `Nieważne, jak długo czekasz i jak blisko już było: szansa to wciąż ${f.waysTo12} na ${f.outcomes}.`,
    },
  },
});

export default words;
