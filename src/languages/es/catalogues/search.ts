import { rich } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['search'] = {
  search: 'Buscar',
  searchGuide: 'Buscar en la guía',
  invitation: 'Pregunta con tus palabras. Prueba con «¿tiro otra vez?» u «hoja de ejercicios».',
  searching: 'Buscando…',
  results: (count) => `${countOf(count, 'resultado')}.`,
  noResults: (query, link) =>
    rich`No hay resultados para «${query}». Prueba con otras palabras o mira las ${link('preguntas frecuentes')}.`,
  translated: {
    noResults: (query) =>
      `No hay resultados para «${query}». Prueba con otras palabras. Las páginas en inglés tratan más temas.`,
    toEnglish: 'Buscar en las páginas en inglés',
    inEnglish: 'Esto busca en las páginas en inglés, así que usa palabras en inglés.',
    back: 'Buscar en las páginas en español',
  },
  indexFailed: (link) =>
    rich`No se pudo cargar el buscador. Revisa tu conexión e inténtalo otra vez, o mira las ${link('preguntas frecuentes')}.`,
  dialogFailed:
    'No se pudo cargar el buscador. Revisa tu conexión y recarga la página, o usa el menú.',
  tryAgain: 'Reintentar',
  needsBuild: 'El buscador necesita el sitio compilado. Pruébalo con «npm start».',
  askReferee: (need, dice) => rich`Pregunta al árbitro: busco el ${need} y saqué ${dice}`,
  aboutReferee: 'Parte de las reglas normales, y puedes cambiarlas.',
  askPlanner: (players, minutes) =>
    `Pregunta al planificador: ${countOf(players, 'jugador', 'jugadores')}, ${countOf(minutes, 'minuto')}`,
  aboutPlanner: 'Encuentra el juego que se ajusta a tu tiempo.',
};

export default words;
