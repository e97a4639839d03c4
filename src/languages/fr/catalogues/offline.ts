import { countOf } from '../grammar';

const words: Catalogues['offline'] = {
  ready: 'Cet appareil est prêt pour l’usage hors ligne.',
  allSaved: 'Toutes les pages, les jeux et les fiches sont enregistrés dans ce navigateur.',
  partlyReady: 'Cet appareil n’est qu’en partie prêt pour l’usage hors ligne.',
  notSaved: (files, example) =>
    `Impossible d’enregistrer ${files === 1 ? example : `${countOf(files, 'fichier')}, dont ${example}`}. Rechargez pour réessayer. Si cela persiste, un filtre web fait peut-être obstacle, ou l’appareil est plein.`,
  pageNotSaved: 'Cette page n’est pas enregistrée sur cet appareil',
  connect: 'Connectez-vous à Internet, puis rechargez-la.',
  needsInternet: 'Cet appareil a besoin d’Internet pour ce site.',
  noCopy:
    'Le navigateur ne peut pas garder de copie ici. Il faut une adresse https et une fenêtre non privée.',
};

export default words;
