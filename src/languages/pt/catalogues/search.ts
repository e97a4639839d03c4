import { rich } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['search'] = {
  search: 'Pesquisar',
  searchGuide: 'Pesquisar no guia',
  invitation: 'Pergunte com as suas palavras. Experimente “passo duplo” ou “exercícios”.',
  searching: 'Pesquisa em curso…',
  results: (count) => `${countOf(count, 'resultado')}.`,
  noResults: (query, link) =>
    rich`Sem resultados para “${query}”. Tente outras palavras, ou veja as ${link('perguntas frequentes')}.`,
  translated: {
    noResults: (query) =>
      `Sem resultados para “${query}”. Tente outras palavras. As páginas em inglês têm mais assuntos.`,
    toEnglish: 'Pesquisar nas páginas em inglês',
    inEnglish: 'Esta pesquisa é nas páginas em inglês, por isso use palavras em inglês.',
    back: 'Pesquisar nas páginas traduzidas',
  },
  indexFailed: (link) =>
    rich`Não foi possível carregar a pesquisa. Verifique a internet e tente de novo, ou veja as ${link('perguntas frequentes')}.`,
  dialogFailed:
    'Não foi possível carregar a pesquisa. Verifique a internet e recarregue a página, ou use o menu.',
  tryAgain: 'Tentar de novo',
  needsBuild: 'A pesquisa precisa do site compilado. Experimente com “npm start”.',
  askReferee: (need, dice) => rich`Perguntar ao árbitro: procuro o ${need}, saiu ${dice}`,
  aboutReferee: 'Parte das regras normais, que pode mudar.',
  askPlanner: (players, minutes) =>
    `Perguntar ao organizador: ${countOf(players, 'jogador', 'jogadores')}, ${countOf(minutes, 'minuto')}`,
  aboutPlanner: 'Encontra o jogo que cabe no seu tempo.',
};

export default words;
