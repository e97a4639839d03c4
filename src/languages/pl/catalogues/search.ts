import { rich } from '@lib/language';
import { countOf, nMinutes, nPlayers } from '../grammar';

const words: Catalogues['search'] = {
  search: 'Szukaj',
  searchGuide: 'Szukaj w przewodniku',
  invitation: 'Zapytaj własnymi słowami. Wpisz na przykład „dublet” albo „karta pracy”.',
  searching: 'Szukam…',
  results: (count) => `${countOf(count, 'wynik', 'wyniki', 'wyników')}.`,
  noResults: (query, link) =>
    rich`Brak wyników dla „${query}”. Spróbuj innych słów albo zobacz ${link('częste pytania')}.`,
  indexFailed: (link) =>
    rich`Nie udało się wczytać wyszukiwarki. Sprawdź połączenie i spróbuj ponownie albo zobacz ${link('częste pytania')}.`,
  dialogFailed:
    'Nie udało się wczytać wyszukiwarki. Sprawdź połączenie i odśwież stronę albo użyj menu.',
  tryAgain: 'Spróbuj ponownie',
  needsBuild: 'Wyszukiwarka działa tylko na zbudowanej stronie. Uruchom ją przez „npm start”.',
  askReferee: (need, dice) => rich`Zapytaj sędziego: szukana liczba ${need}, rzut ${dice}`,
  aboutReferee: 'Zaczyna od zwykłych zasad, a ty możesz je zmienić.',
  askPlanner: (players, minutes) => `Zaplanuj grę: ${nPlayers(players)}, ${nMinutes(minutes)}`,
  aboutPlanner: 'Dobierz grę do czasu, jaki masz.',
  translated: {
    noResults: (query) =>
      `Brak wyników dla „${query}”. Spróbuj innych słów. Na stronach po angielsku jest więcej treści.`,
    toEnglish: 'Szukaj na stronach po angielsku',
    inEnglish: 'Przeszukujesz strony po angielsku, więc wpisuj angielskie słowa.',
    back: 'Szukaj na stronach po polsku',
  },
};

export default words;
