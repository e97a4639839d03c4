import { nameFact, type Fact } from '@lib/addition';
import { listOf } from '@lib/language';
import { capitalise, countOf, FAMILIES, nSums, nSets, sums } from '../grammar';

type When = Parameters<Catalogues['practiceRecords']['sets']['when']>[0];

const onDay = (when: When): string =>
  when === 'unknown' ? 'w dniu, gdy zegar tabletu był źle ustawiony' : when.date;
const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `błędy: ${sums(missed)}` : 'bez błędów';

const words: Catalogues['practiceRecords'] = {
  sums,
  pupilsNumbered: (badges) => `Numery ${listOf(badges)}`,
  print: 'Drukuj',
  news: {
    notSaved:
      'Nie udało się zapisać, bo pamięć tej przeglądarki jest pełna lub zablokowana. Nic się nie zmieniło.',
    takenBack: 'Wycofano ostatnio dodane dane.',
    changeTo: (className) => `Przełącz na: ${className}`,
    undo: 'Cofnij',
  },
  unsaved: {
    warning:
      'Część odpowiedzi nie jest zapisana i zniknie, gdy opuścisz tę stronę. Przekaż je teraz.',
    handOver: 'Przekaż je',
    backUp: 'Zapisz je w kopii zapasowej',
  },
  summary: {
    nobodyYet: 'Dla jednego dziecka w domu albo dla klasy na wspólnych tabletach.',
    noPractice: 'Nie było jeszcze ćwiczeń.',
    sets: (sets, latest) => `${nSets(sets)}, ostatni ${onDay(latest)}.`,
    hasLeft: 'Już nie chodzi do tej klasy.',
    week: (active, pupils, devices) =>
      `W ostatnich siedmiu dniach ćwiczyło: ${active} na ${countOf(pupils, 'ucznia', 'uczniów', 'uczniów')}${devices > 0 ? `, na ${countOf(devices, 'urządzeniu', 'urządzeniach', 'urządzeniach')}` : ''}.`,
    wholeClass: 'Cała klasa',
    classInUse: 'Wybrana klasa',
    handOver: 'Przekaż wyniki',
    add: 'Dodaj wyniki',
  },
  map: {
    ofPupil: (name) => `${name}: mapa działań`,
    ofClass: 'Mapa działań klasy',
    empty: {
      title: 'Jeszcze tu pusto',
      text: 'Mapa wypełnia się, gdy dzieci ćwiczą. Potem podpowiada, których działań uczyć dalej i kto tego potrzebuje.',
      practise: 'Zacznij ćwiczyć',
    },
    nothingShaky: {
      title: 'Nie ma niepewnych działań',
      text: 'W ćwiczeniach będą pojawiać się nowe działania. Te z błędami trafią tutaj.',
      practise: 'Poćwicz jeszcze',
    },
    haveAClass: 'Mam klasę',
    getCode: 'Pokaż kod dla tabletów',
  },
  next: {
    title: 'Czego uczyć dalej',
    titleOf: (family) => `Czego uczyć dalej: ${FAMILIES[family].toLowerCase()}`,
    list: 'Działania do nauki',
    pupils: (pupils) => countOf(pupils, 'uczeń', 'uczniów', 'uczniów'),
    marked: 'Oznaczone do powtórki',
    unmark: (fact) => `Odznacz ${nameFact(fact)}`,
    practise: 'Ćwicz te działania',
    makeLesson: 'Ułóż z nich lekcję',
    project: 'Pokaż je na projektorze',
    makeLink: 'Utwórz link do ćwiczeń',
    makeWorksheet: 'Utwórz kartę pracy',
    more: (count) =>
      `Jeszcze ${countOf(count, 'niepewne działanie', 'niepewne działania', 'niepewnych działań')}`,
  },
  link: {
    asks: (facts) => `Ten link pyta tylko o ${sums(facts)}. Nie zawiera imion.`,
    openHere: 'Otwórz tutaj',
  },
  sets: {
    title: 'Zestawy',
    when: (when) => capitalise(onDay(when)),
    ofSums: (count, missed) => `${nSums(count)}, ${missing(missed)}`,
    ofGame: (count, missed) =>
      `${countOf(count, 'suma', 'sumy', 'sum')} w grze, ${missing(missed)}`,
    showAll: (count) => `Pokaż wszystkie (${count})`,
    remove: {
      offer: 'Usuń',
      title: 'Usunąć ten zestaw?',
      warning: (when) =>
        `Zestaw zrobiony ${onDay(when)} zniknie na zawsze, nawet jeśli ktoś przekaże go ponownie.`,
      action: 'Tak, usuń',
      done: 'Zestaw został usunięty.',
    },
    moveOne: {
      offer: 'Przenieś',
      title: 'Czyj to zestaw?',
      field: (when) => `Zestaw zrobiony ${onDay(when)} otrzyma`,
      action: 'Przenieś go',
      done: (name) => `Zestaw przeniesiono. Ma go teraz ${name}.`,
    },
    moveAll: {
      offer: 'Wszystkie należą do innego ucznia',
      title: 'Czyje to zestawy?',
      field: (sets) => `Wszystkie zestawy (${sets}) otrzyma`,
      action: 'Przenieś je',
      done: (name) => `Zestawy przeniesiono. Ma je teraz ${name}.`,
    },
    choosePupil: 'Wybierz ucznia',
  },
  erase: {
    title: (name) => `${name}: usunąć dane?`,
    pupil: {
      offer: 'Usuń dane tego ucznia',
      warning: (sets) =>
        `Dziecko zniknie z listy, a jego imię i ${nSets(sets)} przepadną na zawsze, nawet jeśli ktoś przekaże je ponownie. Na innych tabletach i w zapisanych plikach kopie zostaną. Żeby zachować wyniki dziecka, które odeszło, usuń je tylko z listy „Uczniowie i imiona”.`,
      action: 'Tak, usuń',
      done: 'Imię i wyniki zostały usunięte.',
    },
    all: {
      warning:
        'Wszystkie imiona i wyniki znikną z tego urządzenia. Odzyskać je można tylko z kopii zapasowej lub z innego tabletu.',
      action: 'Tak, usuń',
      done: (name) => `Usunięto: ${name}.`,
    },
  },
  tools: {
    atHome: {
      title: 'W szkole',
      setUp: 'Utwórz klasę',
      join: 'Dołącz do klasy',
      erase: 'Usuń wyniki tych ćwiczeń',
    },
    inClass: {
      title: 'Klasa',
      setUp: 'Utwórz kolejną klasę',
      join: 'Dołącz do innej klasy',
      erase: 'Usuń klasę',
    },
    tablet: 'Przygotuj tablet',
    register: 'Uczniowie i imiona',
    keepSafe: 'Zabezpiecz dane',
    backUp: 'Zapisz kopię zapasową',
    exportCsv: 'Eksportuj CSV',
    aboutBackups:
      'Kopia zapasowa zawiera każdą klasę z tego urządzenia, z imionami, oznaczonymi działaniami i wynikami rzutów.',
  },
  lessonsTaught: (lessons) =>
    lessons > 0
      ? `${countOf(lessons, 'lekcja', 'lekcje', 'lekcji')} z planu na trzy tygodnie z oznaczeniem „przeprowadzona”.`
      : 'Twoje miejsce w planie lekcji na trzy tygodnie.',
  takeBack: {
    offer: 'Wycofaj ostatnio dodane dane',
    title: 'Wycofać ostatnio dodane dane?',
    warning: (sets, newClasses, others) =>
      `Dodano lub zmieniono wtedy ${listOf([
        nSets(sets),
        ...(newClasses > 0 ? [countOf(newClasses, 'całą klasę', 'całe klasy', 'całych klas')] : []),
        ...(others ? ['wyniki rzutów lub lekcje'] : []),
      ])}. Żeby je odzyskać, trzeba mieć ten sam plik lub link.`,
    action: 'Tak, wycofaj',
  },
  files: { results: (classCode) => `cwiczenia-${classCode}`, backup: 'round-the-clock-kopia' },
  csv: {
    pupil: 'Numer',
    name: 'Imię',
    sets: 'Zestawy',
    last: 'Ostatnie ćwiczenia',
    shakySums: 'Niepewne działania',
    counts: {
      'not met': 'Ilu jeszcze nie było',
      shaky: 'Ile niepewnych',
      'getting there': 'Ile prawie opanowanych',
      known: 'Ile opanowanych',
    },
    standings: {
      'not met': 'jeszcze nie było',
      shaky: 'niepewne',
      'getting there': 'prawie opanowane',
      known: 'opanowane',
    },
  },
  ownLessons: (titles) =>
    `${countOf(titles.length, 'własna lekcja', 'własne lekcje', 'własnych lekcji')}: ${listOf(titles.map((title) => `„${title}”`))}.`,
};

export default words;
