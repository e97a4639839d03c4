import { formatNumber } from '@lib/language';

const words: Catalogues['offline'] = {
  ready: 'To urządzenie jest gotowe do pracy bez internetu.',
  allSaved: 'Każda strona, gra i karta jest zapisana w tej przeglądarce.',
  partlyReady: 'To urządzenie jest tylko częściowo gotowe do pracy bez internetu.',
  notSaved: (files, example) =>
    `Nie udało się zapisać ${files === 1 ? 'pliku' : `${formatNumber(files)} plików, na przykład`} ${example}. Odśwież stronę, żeby spróbować ponownie. Jeśli to nie pomaga, może przeszkadzać filtr sieciowy albo brak miejsca na urządzeniu.`,
  pageNotSaved: 'Ta strona nie jest zapisana na tym urządzeniu',
  connect: 'Połącz się z internetem i odśwież ją.',
  needsInternet: 'Na tym urządzeniu strona potrzebuje internetu.',
  noCopy:
    'Przeglądarka nie może tu zachować kopii. Potrzebny jest adres https i okno, które nie jest prywatne.',
};

export default words;
