import { formatNumber, listOf } from '@lib/language';
import { oClock } from '../grammar';

const words: Catalogues['dice'] = {
  clock: {
    label: (name, { need, down, hour }) =>
      [
        `${name} : ${need ? `cherche le ${need}` : 'terminé'}`,
        down && 'au retour',
        hour && `à ${oClock(hour)}`,
      ]
        .filter(Boolean)
        .join(', '),
    needs: 'cherche',
    made: 'réussi',
    backTo: 'retour à',
    oClock,
    up: 'aller',
    down: 'retour',
  },
  grid: {
    forEvent: (throws, event) => `Les ${formatNumber(throws)} lancers, quand on cherche ${event}`,
    forNeed: (throws, need) => `Les ${formatNumber(throws)} lancers, quand on cherche le ${need}`,
    hit: (dice) => `${listOf(dice)} : réussi`,
    miss: (dice) => `${listOf(dice)} : raté`,
    byDie: 'dé',
    byBoth: 'deux',
    onShow: 'La grille affichée',
    showFor: (face) => `Grille du dé rose sur ${face}`,
  },
};

export default words;
