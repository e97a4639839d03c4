const words: Pages['sheets'] = {
  answers: {
    title: 'Corrigés des fiches d’additions',
    heading: 'Corrigés des fiches',
    description:
      'Le corrigé de chaque fiche d’additions avec des dés, présenté comme la fiche, avec la raison de chaque lancer réussi ou raté.',
    lead: 'La même fiche, avec les réponses.',
    advice: [
      'Une pile de fiches à corriger ? Relevez en haut d’une fiche le niveau ou la famille, et le numéro, puis saisissez-les ici.',
      'Quand une fiche demande tous les lancers d’un même total, l’ordre est libre. Un lancer et son inverse comptent pour deux.',
    ],
  },
  centennial: {
    title: 'Plateau de Centennial à imprimer',
    heading: 'Plateau de Centennial',
    description:
      'Un plateau à imprimer pour Centennial, la course à trois dés de 1 à 12 et retour, avec ses règles au centre.',
    lead: 'Jusqu’à 12 et retour, avec les règles au centre.',
    advice: [
      'Imprimez-en un par table, et donnez un petit pion à chaque joueur. Les pions partent hors du plateau, et peuvent partager une case.',
      'L’aller et le retour ont chacun leur côté : personne n’oublie dans quel sens il va. [La page Centennial](/centennial/) donne les règles complètes et les probabilités.',
    ],
  },
  'clock-12': {
    title: 'Horloges jusqu’à 12 à imprimer',
    heading: 'Horloges jusqu’à 12',
    description:
      'Deux horloges de 1 à 12 à imprimer, à barrer, à colorier ou à parcourir avec un pion pour jouer à Round the Clock.',
    lead: 'Deux joueurs, une horloge chacun.',
    advice: [
      'Imprimez une fiche par binôme. L’aiguille montre le premier nombre à chercher.',
      'Pour réutiliser la fiche, jouez avec des pions. Partez du 12, avancez d’une heure à chaque lancer réussi, et dites l’heure. Le premier revenu au 12 gagne.',
      'Pour une partie bien plus rapide, prenez [les horloges jusqu’à 6](/print/clock-6/).',
    ],
  },
  'clock-6': {
    title: 'Horloges jusqu’à 6 à imprimer',
    heading: 'Horloges jusqu’à 6',
    description:
      'Deux demi-horloges de 1 à 6 à imprimer, avec les points à côté de chaque nombre, pour une première partie courte de Round the Clock.',
    lead: 'Une première partie courte à deux, avec les points des dés.',
    advice: [
      'Imprimez une fiche par binôme. Pas besoin de savoir lire : chaque nombre a son dé à côté, et l’aiguille montre le départ.',
      'Reconnaître un dé suffit souvent pour gagner : demandez donc « Combien en tout ? » après chaque lancer. Quand c’est facile, passez [aux horloges jusqu’à 12](/print/clock-12/).',
    ],
  },
  family: {
    title: 'Fiche famille pour la maison',
    heading: 'Fiche famille',
    description:
      'Une page pour la maison : Round the Clock en images, deux horloges et les additions de la semaine, en anglais, espagnol, français, polonais, portugais ou arabe.',
    lead: 'Le jeu en images, pour la maison, en six langues.',
    advice: [
      'Son code ouvre le site dans la langue de la fiche. Un enfant peut utiliser [la page d’entraînement](/practise/) sans rien lire.',
    ],
  },
  'grid-blank': {
    title: 'Grille vierge des 36 lancers',
    heading: 'Grille vierge',
    description:
      'Une grille vierge de six sur six à imprimer, pour toutes les issues de deux dés. On écrit les 36 totaux, puis on compte les façons de faire chacun.',
    lead: 'Écrire tous les totaux, puis compter les façons.',
    advice: [
      'Les plus jeunes peuvent additionner les dés et colorier tous les 7. Les plus grands y verront toutes les issues, et découvriront pourquoi 11 est plus probable que 12.',
      'Avant qu’ils entourent les cases avec un 1, demandez combien il y en aura. [La grille remplie](/print/grid-filled/) donne les réponses.',
    ],
  },
  'grid-filled': {
    title: 'Grille remplie des 36 lancers',
    heading: 'Grille remplie',
    description:
      'Un tableau à imprimer des 36 lancers de deux dés avec leurs totaux, et le nombre de façons de faire chaque total de 2 à 12.',
    lead: 'Chaque lancer et son total, à afficher ou pour corriger.',
    advice: [
      'Affichez-la, ou servez-vous-en pour corriger [la grille vierge](/print/grid-blank/). Les totaux égaux suivent les diagonales.',
      'Les cases entourées sont les lancers qui montrent un 1. La ligne et la colonne partagent un coin, qui ne compte qu’une fois. Pour voir les lancers réussis de chaque nombre, [ouvrez la grille à l’écran](/explore/).',
    ],
  },
  'number-sentences': {
    title: 'Relevé d’égalités à imprimer',
    heading: 'Égalités',
    description:
      'Une fiche à imprimer pour un binôme qui joue à Round the Clock. On écrit chaque lancer de deux dés comme une égalité, puis on coche réussi ou raté.',
    lead: 'Un binôme note chaque lancer d’une vraie partie.',
    advice: [
      'Imprimez une fiche par binôme, et donnez-lui deux dés. Chacun joue dix tours.',
      'Chaque lancer a son égalité, même quand un dé suffit à réussir. Demandez à chacun de vérifier le total de l’autre avant de prendre les dés.',
    ],
  },
  'probability-answers': {
    title: 'Corrigé de la fiche de probabilités',
    heading: 'Corrigé des probabilités',
    description:
      'Le corrigé de la fiche de probabilités avec deux dés pour les 11 à 13 ans, présenté comme la fiche.',
    lead: 'La même fiche, avec les réponses.',
    advice: [
      'Voici le corrigé de [la fiche d’exercices](/print/probability/). Acceptez toute fraction, tout décimal ou pourcentage de même valeur, et toute explication qui porte la même idée.',
    ],
  },
  probability: {
    title: 'Fiche de probabilités avec deux dés à imprimer',
    heading: 'Fiche de probabilités',
    description:
      'Une page d’exercices pour les 11 à 13 ans : issues de deux dés, effectif théorique et fréquence, indices, moyenne et médiane, erreur du parieur.',
    lead: 'Les issues, l’expérience et la théorie. Un nombre doit-il se rattraper ?',
    advice: [
      'Imprimez-en une par élève. Elle suit [la leçon pour les 11 à 13 ans](/teach/ages-11-13/), et peut aussi servir seule, en devoir.',
      '[Le corrigé](/print/probability-answers/) est sur une fiche à part.',
    ],
  },
  rules: {
    title: 'Règles à imprimer sur une page',
    heading: 'Les règles en une page',
    description:
      'Les règles de Round the Clock sur une page à imprimer, avec des exemples de lancers, les cas particuliers et des façons de raccourcir la partie.',
    lead: 'Tout le jeu, avec des exemples. À ranger avec les dés.',
    advice: [
      'Posez-en une sur chaque table, ou donnez-la pour la maison avec une [feuille de score](/print/score-sheet/).',
      'Pour tout ce qu’elle ne tranche pas, voyez [les règles complètes](/rules/).',
    ],
  },
  'score-sheet': {
    title: 'Feuille de score à imprimer',
    heading: 'Feuille de score',
    description:
      'Une feuille de score Round the Clock à imprimer, jusqu’à quatre joueurs, avec les nombres de 1 à 12 à barrer pour trois parties.',
    lead: 'Trois parties, jusqu’à quatre joueurs.',
    advice: [
      'Écrivez les prénoms dans l’ordre de jeu. Barrez un nombre à chaque lancer réussi : le prochain rond libre est toujours celui qu’on cherche.',
      'Peu de temps ? Choisissez un dernier nombre et tracez un trait après lui. Les plus jeunes préféreront peut-être [une horloge](/print/clock-12/).',
    ],
  },
  tally: {
    title: 'Relevé des totaux et des attentes à imprimer',
    heading: 'Relevé et attentes',
    description:
      'Une fiche à imprimer pour deux expériences avec des dés. On relève les totaux de 36 lancers, puis on compte les lancers qu’il faut pour un double six.',
    lead: 'Relever les totaux, puis attendre un double six.',
    advice: [
      'Imprimez une fiche par binôme. L’un lance, l’autre note.',
      'Le relevé d’un seul binôme est souvent irrégulier : additionnez ceux de toute la classe dans la dernière colonne. Comparez-les ensuite à [la grille remplie](/print/grid-filled/).',
      'Vers la fin, laissez chaque binôme terminer son attente en cours. Sans les attentes inachevées, le 12 paraît plus rapide qu’il ne l’est.',
    ],
  },
  worksheet: {
    title: 'Fiches d’additions avec des dés',
    heading: 'Fiches d’additions',
    description:
      'Des fiches d’additions à imprimer avec leurs corrigés, sur trois niveaux ou sur toute addition jusqu’à 20, et une nouvelle fiche à volonté.',
    lead: 'Trois niveaux, ou toute addition jusqu’à 20.',
    advice: [
      '- **Niveau 1.** Reconnaître un dé d’un coup d’œil, puis compter tous les points. Les totaux vont jusqu’à 6.',
      '- **Niveau 2.** Surcompter à partir du plus grand nombre, puis s’appuyer sur les doubles pour les presque-doubles.',
      '- **Niveau 3.** Faire 10, trouver un nombre manquant et lister tous les lancers d’un même total.',
      '- **Additions jusqu’à 20.** Une famille, comme les doubles ou le passage par 10, ou votre propre liste. Les premières ont les mêmes images qu’au projecteur.',
      '- **Petits problèmes.** Quatre problèmes en images, en trois temps : d’abord, ensuite, maintenant. Dans les deux derniers, il manque une partie.',
      '- **Familles de calculs.** Six schémas parties-tout, chacun avec ses deux additions et ses deux soustractions.',
      '- **Trois dés.** Additionner trois nombres, en cherchant d’abord 10 ou un double.',
      'Le niveau ou la famille, et le numéro de la fiche, sont imprimés en haut. Ensemble, ils donnent toujours les mêmes questions : un lien réimprimera donc cette fiche l’an prochain. Pour votre propre liste, gardez le lien ou imprimez le corrigé maintenant.',
    ],
  },
};

export default words;
