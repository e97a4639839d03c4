import { listOf } from '@lib/language';
import { countOf, formFor } from '../grammar';

const named = (numbers: readonly (number | undefined)[]): string =>
  listOf(numbers.map((each) => each ?? 'un nombre caché'));
const blueAndAmber = (blue: number, amber: number): string =>
  `${countOf(blue, 'bleu')} et ${amber} orange`;

const words: Catalogues['illustration'] = {
  accepts: (most, kinds) =>
    `jusqu’à ${most} éléments avec des nombres qui leur conviennent, comme « dice:5.2,cup », parmi ${listOf(kinds)}`,
  pieces: {
    dice: (faces) =>
      `${formFor(faces.length, 'Un dé qui montre', 'Des dés qui montrent')} ${named(faces)}`,
    throw: (faces) => `Un lancer : ${named(faces)}`,
    cup: ([face]) =>
      face === undefined ? 'Un gobelet retourné' : `Un gobelet qui recouvre un dé montrant ${face}`,
    lift: ([count]) => `Un gobelet soulevé au-dessus de ${countOf(count!, 'jeton')}`,
    counters: ([count]) => countOf(count!, 'jeton'),
    frame: ([blue, amber = 0]) => `Une boîte de 10, avec ${blueAndAmber(blue!, amber)}`,
    rows: (lengths) => `Des rangées de jetons : ${listOf(lengths)}`,
    line: (parts) =>
      `Une ligne numérique : on part de ${Math.max(...parts)} et on avance de ${Math.min(...parts)}`,
    fingers: ([count]) => countOf(count!, 'doigt levé', 'doigts levés'),
    clock: ([need]) => `Une horloge où l’on cherche le ${need}`,
    oclock: ([hour]) =>
      `Une horloge, avec la grande aiguille sur le 12 et la petite sur le ${hour}`,
    parts: ([first, second, whole]) =>
      `Les parties : ${named([first, second])}. Le tout : ${named([whole])}`,
    ducks: ([blue, amber = 0]) => `Des canards : ${blueAndAmber(blue!, amber)}`,
    grid: ([total]) =>
      total
        ? `La grille des lancers, où chaque total de ${total} est marqué`
        : 'Une grille des lancers vide',
    choices: () => 'Des cases pour chaque dé, pour chaque paire et pour les trois',
    tally: ([count]) => `Un relevé de ${countOf(count!, 'bâton')}`,
    write: ([first = '?', second = '?', total = '?']) => `On écrit ${first} + ${second} = ${total}`,
    cards: (numbers) =>
      `${formFor(numbers.length, 'Une carte', 'Des cartes')} avec ${named(numbers)}`,
    say: (numbers) => `Un enfant qui dit ${named(numbers)}`,
    sheet: () => 'Une fiche à remplir',
    pencil: () => 'Un crayon',
    tablet: () => 'Une tablette dont la caméra vise un code',
    home: () => 'Une maison',
    arrow: () => 'Une flèche',
  },
};

export default words;
