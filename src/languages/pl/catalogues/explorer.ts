import { formatNumber, formatPercent, formatShort, listOf, rich } from '@lib/language';
import { capitalise, countOf, nHits, nThrows, nWays, outOf } from '../grammar';

const needing = (need: number, down: boolean): string =>
  `liczby ${need}${down ? ' w drodze powrotnej' : ''}`;

const words: Catalogues['explorer'] = {
  ask: {
    number: (need) => `Które rzuty dają ${need}?`,
    total: (total) => `Które rzuty mają sumę ${total}?`,
    double: 'Które rzuty to dublety?',
    even: 'Które sumy są parzyste?',
    six: 'W których rzutach jest szóstka?',
  },
  why: {
    total: (total) => `Suma to ${total}.`,
    even: (total) => `Suma to ${total}, liczba parzysta.`,
    odd: (total) => `Suma to ${total}, liczba nieparzysta.`,
    double: 'Dwie kostki pokazują to samo.',
    noDouble: 'Każda kostka pokazuje co innego.',
    noSix: 'Na żadnej kostce nie ma szóstki.',
    oneSix: 'Na jednej kostce jest szóstka.',
    sixes: 'Więcej szóstek to wciąż tylko jeden rzut.',
  },
  chance: {
    count: (ways, throws) => `${formatNumber(ways)} ${outOf(throws)}`,
    impossible: 'Z tymi kostkami to niemożliwe.',
    rate: (fraction, chance) => `${fraction}, czyli ${formatPercent(chance)} na rzut.`,
    // With two places, 2,04 is still a decimal, though `plural` would round it to 2.
    wait: (throws) =>
      `Średnie oczekiwanie: ${throws.toFixed(2).endsWith('.00') ? nThrows(throws) : `${formatShort(throws, 2)} rzutu`}.`,
    game: (game) => `${capitalise(game)}.`,
  },
  key: {
    onADie: (throws, need) => `${nThrows(throws)}: ${need} na kostce`,
    doubleStep: (throws, next) => `W tym ${nThrows(throws)} także z liczbą ${next}: podwójny krok`,
    addUp: (throws, need) => `${nThrows(throws)}: w sumie ${need}`,
    othersAddUp: (throws, need) => `Jeszcze ${nThrows(throws)}: w sumie ${need}`,
  },
  previous: 'Wstecz',
  next: 'Dalej',
  nextUp: (value) => `Dalej: ${value}`,
  walked: {
    count: (done, all) =>
      done === all
        ? `${all} ${outOf(all)}: cały wykres gotowy!`
        : `Twój wykres: ${done} ${outOf(all)}`,
    how: 'Każde obejrzane trafienie podwyższa swój słupek.',
    bar: (value, ways) => `${value} ma ${nWays(ways)}`,
    label: (bars) => (bars.length ? listOf(bars) : 'Żaden słupek nie jest jeszcze gotowy'),
  },
  find: {
    start: 'Znajdź samodzielnie',
    stop: 'Pokaż mi',
    leave: 'Zakończ szukanie',
    check: 'Sprawdź',
    howMany: (throws) => `? ${outOf(throws)}`,
    grid: 'Zaznacz rzuty, które twoim zdaniem są trafieniami',
    how: 'Dotknij każdego rzutu, który twoim zdaniem trafia. Potem sprawdź.',
    pickedOne: (dice) => `${dice}: zaznaczono`,
    rightOne: (dice) => `${dice}: znaleziono`,
    wrongOne: (dice) => `${dice}: zaznaczono, ale to pudło`,
    picked: (throws) =>
      `Zaznaczono: ${formatNumber(throws)}. Sprawdź, gdy będziesz mieć wszystkie.`,
    right: (throws) => `Dobrze: ${formatNumber(throws)}`,
    wrong: (throws) =>
      countOf(
        throws,
        'przekreślony rzut to pudło: odznacz go',
        'przekreślone rzuty to pudła: odznacz je',
        'przekreślonych rzutów to pudła: odznacz je',
      ),
    missing: (throws) => `Do znalezienia: ${formatNumber(throws)}`,
    done: (throws) =>
      ['Dobrze: nie ma żadnego!', 'Masz ten jedyny!'][throws] ??
      `Masz komplet: ${nThrows(throws)}!`,
  },
  more: 'Więcej opcji',
  hitNumber: (number, hits) => `Trafienie ${number} ${outOf(hits)}`,
  throwNumber: (number, throws) => `Rzut ${formatNumber(number)} ${outOf(throws)}`,
  hitsSoFar: (hits) => `Na razie ${nHits(hits)}`,
  hitsOnly: 'Tylko trafienia',
  view: 'Widok',
  views: { grid: 'Tabela', stacks: 'Słupki według sum' },
  present: 'Prezentuj',
  goal: 'Liczby do',
  referee: {
    playerNeeds: 'Gracz szuka liczby',
    whichWay: 'W którą stronę',
    wayUp: 'W drodze w górę',
    wayDown: 'W drodze powrotnej',
    diceShow: 'Kostki pokazują',
    goal: 'Zegar idzie do',
    assumed: (need, down, rules) => `Gracz szuka ${needing(need, down)}. ${rules}.`,
    crossOff: (numbers) => `Trafienie: skreśl ${listOf(numbers)}.`,
    wins: 'To daje wygraną.',
    nowNeed: (need, down) => `Teraz gracz szuka ${needing(need, down)}.`,
    stillNeed: (need, down) => `Gracz dalej szuka ${needing(need, down)}.`,
    ringed: (link) =>
      rich`Pole w obwódce to ten rzut. ${link('Zobacz go na stronie „36 rzutów”')}.`,
  },
};

export default words;
