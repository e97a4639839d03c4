import { listOf, rich } from '@lib/language';
import { countOf, outOf, nSets, sums } from '../grammar';

const dated = (counted: string, dates?: string): string =>
  dates ? `${counted}, ${dates}` : counted;
const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `${numbers.length} części, począwszy od części ${numbers[0]}`
    : `${numbers.length === 1 ? 'część' : 'części'} ${listOf(numbers)}`;

const words: Catalogues['recordsPage'] = {
  page: {
    title: 'Które działania są niepewne?',
    description:
      'Zobacz, które działania twoje dziecko już zna, a które warto poćwiczyć, i przekaż wyniki nauczycielowi, bez konta i bez serwera.',
    marks: 'Co znaczą oznaczenia',
    firstTry: (link) =>
      rich`Dzieci ${link('ćwiczą')} po dwanaście działań naraz, a liczy się tylko pierwsza odpowiedź na każde.`,
    known: (bold) =>
      rich`${bold('Opanowane:')} wynik padł szybko i bez pomocy w dwa różne dni. Szybkość ocenia się według tempa samego dziecka, a stopera nigdy nie widać.`,
    gettingThere: (bold) =>
      rich`${bold('Prawie opanowane:')} ostatnia odpowiedź była dobra. Powolna dobra odpowiedź nigdy nie oznacza niepewnego działania.`,
    shaky: (bold) =>
      rich`${bold('Niepewne:')} był błąd, a w żaden późniejszy dzień nie było jeszcze dobrej odpowiedzi.`,
  },
  dialog: 'To okno',
  send: {
    by: 'Przekaż przez',
    ways: { code: 'Kod QR', link: 'Link', file: 'Plik' },
    code: 'Kod QR z tymi wynikami',
    part: {
      code: (number, of) => `Kod QR ${number} ${outOf(of)}.`,
      link: (number, of) => `Link ${number} ${outOf(of)}.`,
    },
    holds: (sets, dates) => `${dated(nSets(sets), dates)}.`,
    share: 'Udostępnij plik',
    save: 'Zapisz plik',
    what: 'Co wysłać',
    whatIsNew: 'Tylko nowe',
    everything: (sets) => `Wszystko (${nSets(sets)})`,
    how: {
      code: 'Zeskanuj go aparatem urządzenia, które zbiera wyniki. Nie zawiera imion.',
      link: 'Otwórz go na urządzeniu, które zbiera wyniki. W aplikacji z ekranu początkowego wklej go w „Dodaj wyniki”. Nie zawiera imion.',
      file: 'Zawiera całą klasę, razem z imionami. Otwórz go na drugim urządzeniu w „Dodaj wyniki”.',
    },
    nothingNew: 'Od ostatniego przekazania nie ma nic nowego, więc to całość.',
    fileIsQuicker: 'Przy tylu wynikach plik będzie szybszy.',
    otherClasses: (names) =>
      `Na tym urządzeniu są też inne wyniki do przekazania: ${listOf(names)}. Przełącz się potem na tę klasę.`,
    back: 'Wstecz',
    next: { code: 'Następny kod', link: 'Następny link' },
    arrived: 'Już dodane',
    done: 'Przekazano. Wyniki zostają też tutaj.',
  },
  add: {
    how: 'Z innego tabletu albo z kopii zapasowej. Jeśli tablet pokazuje kod QR, skieruj na niego aparat tego urządzenia.',
    howInApp:
      'Z innego tabletu albo z kopii zapasowej. Skopiuj link i wklej go tutaj: dotknięcie go lub zeskanowanie kodu QR otworzy przeglądarkę, a nie tę aplikację.',
    open: 'Otwórz plik',
    paste: 'Albo wklej link',
    notAdded: 'Nie dodano tych wyników.',
  },
  refusals: {
    empty: 'Nic w nim nie ma.',
    foreign:
      'To nie jest plik ani link z wynikami ćwiczeń. Utwórz go na tablecie, w „Przekaż wyniki”. Jeśli poczta ukryła link w swoim własnym, otwórz go, zamiast wklejać.',
    cutOff: 'Jest ucięty przed końcem. Skopiuj go jeszcze raz w całości albo użyj pliku.',
    damaged: 'Został uszkodzony lub zmieniony po utworzeniu. Utwórz go ponownie na tablecie.',
    newer: 'Utworzyła go nowsza wersja tej strony. Odśwież stronę i spróbuj ponownie.',
    tooLarge: 'Ma ponad 50 MB, czyli dużo więcej, niż pomieści przeglądarka.',
    unreadable: 'Nie udało się otworzyć pliku. Czy nadal tam jest?',
  },
  arrival: {
    title: 'Dotarły wyniki',
    refused: 'Nie udało się odczytać tego linku',
    unchanged: 'Nic się tu nie zmieniło.',
    part: (number, of) => `To część ${number} ${outOf(of)}.`,
    gap: (sets) =>
      `Tamten tablet ma też ${countOf(sets, 'wcześniejszy zestaw, którego', 'wcześniejsze zestawy, których', 'wcześniejszych zestawów, których')} tu brakuje. Przekaż z niego „Wszystko”.`,
    nothingNew: 'Nie ma tu nic nowego.',
    thenBackUp: 'Potem zapisz kopię zapasową, bo ta przeglądarka może usunąć klasę po tygodniu',
    makeRoom: 'Zwolnij miejsce, usuwając starą klasę, albo użyj innego urządzenia.',
    accept: 'Dodaj te wyniki',
    wrongApp:
      'Masz klasę w aplikacji z ekranu początkowego? Ona przechowuje własne wyniki. Skopiuj ten link, otwórz aplikację i wklej go w „Dodaj wyniki”.',
    added: (sets) => `Dodano ${nSets(sets)}.`,
    moved: (sets) => `Przeniesiono ${nSets(sets)}.`,
    upToDate: 'Dane klasy są aktualne.',
    backedUp: 'Kopia zapasowa jest w pobranych plikach.',
  },
  parts: {
    all: (of) => `To już komplet: ${of} części.`,
    some: (have, missing, of) =>
      `Na miejscu: ${parts(have)} (${outOf(of)}). Brakuje: ${parts(missing)}.`,
    unfinished: 'Przekazywanie nie jest skończone.',
    stopWaiting: 'Przestań czekać',
  },
  place: {
    from: (name) => rich`Źródło: ${name}.`,
    fromStranger: (name) => rich`Źródło: ${name}. Na tym urządzeniu nie ma takiej klasy.`,
    fromNamesake: (name) =>
      rich`Źródło: ${name}. Ma ten sam kod co klasa na tym urządzeniu, ale może to być inna klasa.`,
    ask: 'Gdzie je dodać?',
    hint: 'Połącz je tylko wtedy, gdy to ci sami uczniowie. Ci bez imienia zostaną dopasowani po numerze.',
    withClass: (className) => `Dołącz do: ${className}`,
    ownChild: 'Zapisz jako wyniki mojego dziecka',
    apart: 'Zapisz osobno',
    alreadyHere: (owners) =>
      `Już na tym urządzeniu: ${listOf(owners.map(({ sets, pupil, className }) => `${nSets(sets)} (${pupil}, ${className})`))}.`,
    whose: 'Czyje to wyniki?',
    askMove: 'Co z tymi, które już tu są?',
    move: (pupil) => `Przenieś do: ${pupil}`,
    leave: 'Zostaw je tam, gdzie są',
    clashes: (names) =>
      `Różne imiona: ${listOf(names.map(({ here, theirs }) => `${here} tutaj to ${theirs} tam`))}.`,
    theirNames: 'Użyj imion z drugiego urządzenia',
  },
  changes: {
    fresh: (sets, pupils, dates) =>
      `${dated(countOf(sets, 'nowy zestaw', 'nowe zestawy', 'nowych zestawów'), dates)}: ${pupils}.`,
    late: (pupils) => `Zachowane, ale nieliczone z powodu odejścia z klasy: ${pupils}.`,
    moves: (sets, from, to) => `Przenosi ${nSets(sets)}. Dotąd: ${from}. Teraz: ${to}.`,
    removes: (sets, pupils) => `Usuwa ${nSets(sets)}, tak jak na drugim urządzeniu: ${pupils}.`,
    joins: (pupils) => `Nowi w klasie: ${pupils}.`,
    comesBack: (pupils) => `Powrót do klasy: ${pupils}.`,
    leaves: (pupils) => `Odejście z klasy: ${pupils}.`,
    named: (pupils) => `Dodane imiona: ${pupils}.`,
    renamed: (was, now) => `${was} to teraz ${now}.`,
    newClass: (pupils, names) =>
      `Nowa klasa na tym urządzeniu: ${countOf(pupils, 'uczeń', 'uczniów', 'uczniów')} i ${countOf(names, 'imię', 'imiona', 'imion')}.`,
    title: (title) => `Nazwa klasy: ${title}.`,
    marks: (facts) => `Oznaczone do powtórki: ${sums(facts)}.`,
    remembered: (className) => `${className}: od teraz wyniki trafiają do tej klasy.`,
    alreadyHere: (sets) => `Już na miejscu: ${nSets(sets)}.`,
    removedHere: (sets) => `Pominięte, bo tutaj usunięte: ${nSets(sets)}.`,
    oldRegister:
      'Tamto urządzenie ma starą listę uczniów i znów potrzebuje kodu z okna „Przygotuj tablet”.',
  },
  join: {
    field: 'Kod z okna „Przygotuj tablet” na urządzeniu nauczyciela',
    action: 'Dołącz',
    mistyped: 'To nie jest kod klasy. Wpisz cały kod, taki jak w oknie „Przygotuj tablet”.',
    done: (code) => `To urządzenie należy teraz do klasy ${code}.`,
  },
  tablets: {
    first: (className) =>
      `Otwórz to raz na każdym tablecie, żeby wszystkie należały do jednej klasy: ${className}. Nie ma tu imion.`,
    again: 'Otwórz to na każdym tablecie, żeby miał aktualną listę uczniów. Nie ma tu imion.',
    byHand: (code) =>
      rich`Albo otwórz na nim tę stronę, wybierz „Dołącz do klasy” i wpisz ${code}.`,
    behind: 'Skład klasy się zmienił, więc każdy tablet potrzebuje nowej listy.',
    show: 'Pokaż jej kod',
    allHaveIt: 'Wszystkie już ją mają',
  },
  pupils: {
    title: 'Uczeń po uczniu',
    known: (known) => `Opanowane: ${known}`,
    noPractice: 'Jeszcze bez ćwiczeń',
    shaky: (facts) => `Niepewne: ${sums(facts)}`,
    leavers: (count) => `Już poza klasą: ${count}`,
  },
};

export default words;
