import { capitalise, eventName } from '../grammar';

const words: Catalogues['events'] = {
  kinds: {
    number: 'Liczba w grze',
    total: 'Suma',
    double: 'Dublet',
    even: 'Parzysta suma',
    six: 'Choć jedna 6',
  },
  name: eventName,
  title: (event) => capitalise(eventName(event)),
  accepts: { total: 'suma oczek na kostkach', number: 'liczba z zegara' },
};

export default words;
