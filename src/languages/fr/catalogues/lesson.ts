import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['lesson'] = {
  begin: 'Commencer',
  next: 'Suivant',
  nextStep: 'Étape suivante',
  finish: 'Terminer',
  backToLesson: 'Retour à la leçon',
  place: (step, steps) => `Étape ${step} sur ${steps}`,
  end: 'Fin de la leçon',
  tools: {
    oneMore: 'Encore une addition',
    moveOn: 'Passer cet écran',
    skip: 'Passer cette étape',
    goTo: 'Aller à une étape',
    step: (number, title) => `${number}. ${title}`,
    tablets: 'Envoyer aux tablettes',
    again: 'Recommencer la leçon',
    resume: (step) => `Reprendre à l’étape ${step}`,
    notes: 'Notes',
    plan: 'Quitter la leçon',
  },
  nextLesson: (title) => `Leçon suivante : ${title}`,
  marked: (sums, more) =>
    `À revoir : ${listOf(more > 0 ? [...sums, countOf(more, 'autre')] : sums)}`,
  howTo:
    'Avancez pour continuer. La touche écran noir de la télécommande, ou B, affiche des choix, comme passer une étape.',
  resumed: 'Vous en étiez ici.',
  blocked:
    'Le navigateur a bloqué la fenêtre des notes. Autorisez les pop-up pour ce site (au bout de la barre d’adresse), puis appuyez de nouveau sur Notes. Ou lisez le déroulé sur papier ou sur un téléphone.',
  opening: 'Ouverture de la leçon…',
  choose: 'Choisir une leçon',
  about: ([youngest, oldest], minutes, week, day) =>
    `${day ? `Semaine ${week}, jour ${day}, de` : 'De'} ${youngest} à ${oldest} ans, ${countOf(minutes, 'minute')}`,
  teach: 'Retour à « Enseigner »',
  unknown: (name) => `Aucune leçon ne s’appelle « ${name} ».`,
  failed: 'La leçon n’a pas pu se charger. Vérifiez la connexion, puis rechargez la page.',
};

export default words;
