const words: Catalogues['share'] = {
  link: 'Lien',
  copyLink: 'Copier le lien',
  copied: 'Copié.',
  copyByHand: 'Le texte est sélectionné, prêt à être copié.',
  code: 'Code QR du lien',
  tooLong: 'Ce lien est trop long pour un code QR lisible par une caméra.',
  fromFile:
    'Cette copie a été ouverte depuis un fichier : le lien ne marche que sur cet ordinateur.',
  onlyHere: (host) =>
    `Cette copie du site est à l’adresse ${host}, qu’aucun autre appareil ne peut ouvrir.`,
  embed: {
    title: 'L’intégrer à votre page',
    field: 'Code à intégrer',
    copy: 'Copier le code',
    how: 'Collez ceci dans un site ou un espace numérique de travail. L’outil remplit son cadre.',
  },
  pictures: {
    title: 'Une image pour vos diapos',
    save: 'Enregistrer l’image',
    saveNamed: (name) => `Enregistrer l’image : ${name}`,
  },
};

export default words;
