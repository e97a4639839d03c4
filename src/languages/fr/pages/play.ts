const words: Pages['play'] = {
  title: 'Jouer à Round the Clock en ligne',
  heading: 'Joue à Round the Clock',
  description:
    'Joue à Round the Clock contre l’ordinateur, en solo ou jusqu’à six sur un appareil, avec de vrais dés ou ceux de l’écran.',
  ways: 'Façons de jouer',
  text: [
    'Barre de 1 à 12, dans l’ordre. Jusqu’à 6, un dé ou le total compte ; ensuite, seul le total. [Les règles](/rules/) disent le reste. **Espace** ou **Entrée** lance les dés.',
    'Pour un enfant qui ne lit pas encore, il y a [un jeu avec de gros dés et un animal chacun](/play/young/).',
    'Ouvre **Joueurs et règles** pour jouer à ta façon :',
    '- **Joue à plusieurs.** Jusqu’à six personnes et ordinateurs peuvent partager un téléphone ou une tablette. Ou joue en solo, pour battre ton record.',
    '- **Fais plus court.** Arrête-toi à 6, ou après un certain nombre de manches. La durée s’affiche pendant que tu choisis.',
    '- **Prends de vrais dés.** Lance les tiens et indique les faces. Le site arbitre et tient le score.',
    '- **Entraîne-toi aux additions.** Avec « Je lis les dés », l’enfant donne le total et dit si c’est réussi ou raté, et le site lit pour les autres. Une erreur donne un indice, jamais une pénalité.',
    '- **Essaie le grand jeu.** Choisis Centennial : trois dés, jusqu’à 12 et retour.',
    'Ta partie est enregistrée sur cet appareil après chaque lancer. Annuler retire un lancer, mais les mêmes dés reviendront. Si tu commences une nouvelle partie, celle en cours t’attend dans une liste sous la table.',
  ],
};

export default words;
