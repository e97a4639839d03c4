import { countOf } from '@lib/english';
import { catalogue, rich, type Drawn, type Markup } from '@lib/language';

const english = {
  search: 'Search',
  searchGuide: 'Search the guide',
  invitation: 'Ask in your own words. Try “do I get another go?” or “worksheet”.',
  searching: 'Searching…',
  results: (count: number) => `${countOf(count, 'result')}.`,
  noResults: (query: string, link: Markup) =>
    rich`No results for “${query}”. Try other words, or see the ${link('common questions')}.`,
  /** Only on a translated page, whose search covers the translated pages. */
  translated: {
    noResults: (query: string) =>
      `No results for “${query}”. Try other words. The pages in English cover more.`,
    toEnglish: 'Search the pages in English',
    inEnglish: 'This searches the pages in English, so use English words.',
    back: 'Search the translated pages',
  },
  indexFailed: (link: Markup) =>
    rich`Search could not be loaded. Check your connection and try again, or see the ${link('common questions')}.`,
  dialogFailed:
    'Search could not be loaded. Check your connection and reload the page, or use the menu.',
  tryAgain: 'Try again',
  needsBuild: 'Search needs the built site. Try it with “npm start”.',
  askReferee: (need: number, dice: Drawn) => rich`Ask the referee: need ${need}, threw ${dice}`,
  aboutReferee: 'It starts from the standard rules, and you can change them.',
  askPlanner: (players: number, minutes: number) =>
    `Ask the planner: ${countOf(players, 'player')}, ${countOf(minutes, 'minute')}`,
  aboutPlanner: 'It finds the game that fits your time.',
};

declare global {
  interface Catalogues {
    search: typeof english;
  }
}

export const words = catalogue('search', english);
