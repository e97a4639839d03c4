const words: Pages['explore'] = {
  title: 'Les 36 lancers de deux dés',
  description:
    'Choisis un nombre de 1 à 12 et parcours les 36 lancers de deux dés pour voir lesquels le font, et pourquoi.',
  name: 'L’explorateur',
  reading: 'Lire la grille',
  text: [
    'Le dé bleu donne la ligne, et le dé orange, la colonne. Voilà pourquoi [2,3] et [3,2] ont chacun leur case : ce sont deux lancers différents. Toutes les cases ont autant de chances : pour trouver une probabilité, il suffit de compter les coches.',
    'Touche une case ou clique dessus pour avoir son explication, ou déplace-toi avec les flèches du clavier. **Suivant** les parcourt toutes, puis passe au nombre suivant. Visite tous les lancers réussis, et la barre de ce nombre est finie. **À toi de trouver** cache les coches : tu choisis les lancers réussis, puis tu vérifies. [Les probabilités](/odds/) racontent la suite.',
    'Sous **Plus d’options**, **Piles par total** range les mêmes lancers en pyramide, et **Chercher** change la question : un total, un double, un total pair ou au moins un six. **Projeter** remplit l’écran pour une classe. Une télécommande fait alors défiler les lancers un à un, et la probabilité reste cachée jusqu’à la fin.',
    'Avec [d’autres dés](/what-if/), la grille grandit ou rétrécit. Avec trois dés, il y a une grille pour chaque face du troisième, le dé rose.',
  ],
};

export default words;
