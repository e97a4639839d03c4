import { formatNumber } from '@lib/language';

const words: Catalogues['platform'] = {
  linkProblem: (setting, accepts) =>
    `Le réglage « ${setting} » du lien a été ignoré. On attendait ceci : ${accepts}.`,
  accepts: {
    whole: ({ min, max }) => `un nombre entier de ${formatNumber(min)} à ${formatNumber(max)}`,
    text: (longest) => `une ligne de texte simple, de 1 à ${longest} caractères`,
    either: (one, other) => `${one}, ou ${other}`,
  },
  screenMaySleep:
    'Ce navigateur ne peut pas garder l’écran allumé. Allongez le verrouillage automatique ou le délai de veille dans les réglages de l’appareil. En cas de veille, la leçon reste où elle en était.',
  storageLapses:
    'Safari, comme tout navigateur sur iPad ou iPhone, efface ce qu’un site a enregistré après sept jours d’utilisation sans visite de ce site. Pour l’éviter, choisissez « Partager », puis « Sur l’écran d’accueil », et travaillez depuis cette icône. Elle démarre sans données : commencez donc par là.',
};

export default words;
