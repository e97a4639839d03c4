import { rich } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['search'] = {
  search: 'Rechercher',
  searchGuide: 'Rechercher dans le guide',
  invitation: 'Demandez avec vos mots. Essayez « est-ce que je rejoue ? » ou « fiche ».',
  searching: 'Recherche…',
  results: (count) => `${countOf(count, 'résultat')}.`,
  noResults: (query, link) =>
    rich`Aucun résultat pour « ${query} ». Essayez d’autres mots, ou consultez les ${link('questions fréquentes')}.`,
  translated: {
    noResults: (query) =>
      `Aucun résultat pour « ${query} ». Essayez d’autres mots. Les pages en anglais sont plus complètes.`,
    toEnglish: 'Rechercher dans les pages en anglais',
    inEnglish: 'Cette recherche porte sur les pages en anglais : utilisez des mots anglais.',
    back: 'Rechercher dans les pages en français',
  },
  indexFailed: (link) =>
    rich`La recherche n’a pas pu se charger. Vérifiez la connexion et réessayez, ou consultez les ${link('questions fréquentes')}.`,
  dialogFailed:
    'La recherche n’a pas pu se charger. Vérifiez la connexion et rechargez la page, ou utilisez le menu.',
  tryAgain: 'Réessayer',
  needsBuild: 'La recherche a besoin du site compilé. Essayez avec « npm start ».',
  askReferee: (need, dice) => rich`Demander à l’arbitre : on cherche le ${need}, on fait ${dice}`,
  aboutReferee: 'Il part des règles classiques, que vous pouvez changer.',
  askPlanner: (players, minutes) =>
    `Demander au planificateur : ${countOf(players, 'joueur')}, ${countOf(minutes, 'minute')}`,
  aboutPlanner: 'Il trouve la partie qui tient dans le temps prévu.',
};

export default words;
