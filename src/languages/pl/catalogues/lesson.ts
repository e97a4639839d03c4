import { listOf } from '@lib/language';
import { nMinutes, outOf } from '../grammar';

const words: Catalogues['lesson'] = {
  begin: 'Zaczynamy',
  next: 'Dalej',
  nextStep: 'Następny krok',
  finish: 'Zakończ',
  backToLesson: 'Wróć do lekcji',
  place: (step, steps) => `Krok ${step} ${outOf(steps)}`,
  end: 'Koniec lekcji',
  tools: {
    oneMore: 'Jeszcze jedno działanie',
    moveOn: 'Przejdź do następnego ekranu',
    skip: 'Pomiń ten krok',
    goTo: 'Przejdź do kroku',
    step: (number, title) => `${number}. ${title}`,
    tablets: 'Wyślij na tablety',
    again: 'Zacznij lekcję od nowa',
    resume: (step) => `Kontynuuj od kroku ${step}`,
    notes: 'Notatki',
    plan: 'Wyjdź z lekcji',
  },
  nextLesson: (title) => `Następna lekcja: ${title}`,
  marked: (sums, more) => `Do powtórki: ${listOf(more > 0 ? [...sums, `jeszcze ${more}`] : sums)}`,
  howTo:
    '„Dalej” prowadzi przez lekcję. Przycisk wygaszania na pilocie lub B pokazuje opcje, na przykład pominięcie kroku.',
  resumed: 'W tym miejscu przerwano lekcję.',
  blocked:
    'Przeglądarka zablokowała okno notatek. Zezwól tej stronie na wyskakujące okienka (spójrz na koniec paska adresu) i jeszcze raz naciśnij „Notatki”. Scenariusz możesz też czytać z kartki lub z telefonu.',
  opening: 'Otwieranie lekcji…',
  choose: 'Wybierz lekcję',
  about: ([youngest, oldest], minutes, week, day) =>
    `${day ? `Tydzień ${week}, dzień ${day}, od` : 'Od'} ${youngest} do ${oldest} lat, ${nMinutes(minutes)}`,
  teach: 'Wróć do działu Nauczanie',
  unknown: (name) => `Nie ma lekcji o nazwie „${name}”.`,
  failed: 'Nie udało się wczytać lekcji. Sprawdź połączenie i odśwież stronę.',
};

export default words;
