import type { SearchWords } from '@lib/search';

export const fr: SearchWords = {
  vocabulary: {
    filler: `
      a ai as au aussi aux avec avez avoir avons bonjour ça ce cela ces cet cette chez dans de des
      donc du elle elles en es est et être eux faut il ils je la le les leur leurs lui ma mais me
      merci mes moi mon ne nos notre nous on ont ou par peut peuvent peux plaît pour pouvons puis
      sa se ses si son sont suis sur ta te tes toi ton très tu un une veux vos votre vous y
    `,
    joining: `
      chaque combien comment pas plus pourquoi quand que quel quelle quelles quels qui quoi sans
      tous tout toute toutes
    `,
    everyday: 'besoin dé enfant faire jeu lancer nombre passer utiliser',
    // "Un" is far more often the article, so 1 has no word.
    numbers: `
      zéro 1 deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze
      seize
    `,
    endings: 'e s x es ée ées er ez ir ons ent ant ait aient era ement ation ations',
    sameIdea: `
      lancer jeter jet tirage
      jeu jouer partie
      addition additionner somme total calcul
      nombre numéro chiffre
      enfant fils fille petit gamin
      élève écolier
      enseignant maître maîtresse professeur prof
      famille parent maman papa
      règle consigne instructions
      probabilité probable chance pourcentage
      commencer débuter démarrer
      gagner gagnant vainqueur victoire
      rejouer relancer
      barrer rayer cocher
      rater manquer échec
      tomber sol terre
      travers penché incliné cassé bancal
      durer durée long longtemps temps minutes
      difficile rare
      facile simple
      ordinateur ordi robot machine
      imprimer imprimable impression pdf papier photocopie
      fiche feuille
      exercice devoirs activité
      entraîner entraînement réviser pratiquer
      projecteur vidéoprojecteur tbi tni
      classe école
      leçon séance séquence cours
      tablette téléphone portable
      corrigé correction solution réponse
      grille tableau
      annuler erreur tromper
    `,
    // Without their accents, these are "de" and "des".
    standIns: { dé: 'cube', dés: 'cube' },
  },
  alsoAsked: {
    '/rules/': `comment jouer | comment on joue | quelles sont les règles | règle du jeu
      mode d’emploi`,
    '/rules/#kit-and-aim': `que faut-il pour jouer | combien de joueurs | à partir de quel âge
      but du jeu`,
    '/rules/#the-eight-steps': `qui commence | qui gagne | que se passe-t-il si je rate
      faut-il suivre l’ordre | à qui le tour`,
    '/rules/#making-1-to-6': 'peut-on additionner les dés | un seul dé suffit-il',
    '/rules/#making-7-to-12': 'comment faire un 7 | nombres plus grands que 6',
    '/rules/#one-number-only': 'peut-on barrer deux nombres à la fois | deux nombres en un lancer',
    '/rules/#on-both-dice': `est-ce que je rejoue | peut-on relancer
      ai-je droit à un autre tour | que se passe-t-il si je fais un double`,
    '/rules/#no-banking': 'peut-on garder un nombre pour plus tard',
    '/rules/#cocked-die': 'le dé tombe de la table | dé cassé ou de travers',
    '/odds/': `quelle est la probabilité | quel nombre est le plus facile ou le plus difficile
      est-ce du hasard`,
    '/odds/#the-wait-for-the-12':
      'pourquoi le 12 est-il si difficile | probabilité du double six | quelle chance de faire 12',
    '/odds/#where-the-throws-go': 'combien de temps dure une partie | combien de lancers faut-il',
    '/explore/': 'toutes les combinaisons de deux dés | tableau des issues possibles',
    '/play/': `jouer en ligne | jouer contre l’ordinateur | nous n’avons pas de dés
      dés virtuels`,
    '/play/#ways-to-play': `annuler un lancer | changer les noms | ajouter un joueur
      utiliser de vrais dés | reprendre la partie`,
    '/play/young/': `jouer avec un jeune enfant | ne sait pas encore lire
      jeu pour la maternelle`,
    '/classroom/': `jouer avec toute la classe | vidéoprojecteur ou tableau interactif
      course par équipes`,
    '/lesson/': 'faire une leçon | séance pour l’enseignant',
    '/practise/': `s’entraîner aux additions | apprendre les tables d’addition à la maison
      calcul mental jusqu’à 20`,
    '/practise/results/': `voir les progrès de mon enfant | quelles additions sont à revoir
      envoyer les résultats à l’enseignant | sauvegarde`,
    '/print/': 'documents à imprimer | télécharger en PDF',
    '/print/worksheet/': 'fiche d’exercices | fiches d’additions | devoirs | petits problèmes',
    '/print/answers/': 'corrigé des exercices | corriger les fiches',
    '/print/clock-12/': 'plateau de jeu à imprimer | modèle d’horloge',
    '/print/family/': 'fiche à emporter à la maison | mot pour les familles',
  },
};
