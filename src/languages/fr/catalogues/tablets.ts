const words: Catalogues['tablets'] = {
  headline: 'Entraîne-toi sur la tablette',
  code: 'Un code qui ouvre l’entraînement',
  point: 'Vise le code avec la caméra',
  findYourself: 'Puis touche ton prénom ou ton numéro',
  classCode: (code) => `Classe ${code}`,
  noClass: 'Aucune classe n’est créée : chaque tablette compte pour un enfant.',
  sameNetwork: 'Les tablettes doivent être sur ce réseau.',
  noCode: {
    title: 'Pas de code à scanner',
    device: 'Cette copie du site ne s’ouvre que sur cet ordinateur.',
    file: 'Cette copie est un fichier, sans adresse web qu’une tablette puisse ouvrir.',
    instead: 'Ouvrez la leçon depuis l’adresse web du site, ou utilisez la fiche.',
  },
};

export default words;
