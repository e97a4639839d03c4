import { listOf } from '@lib/language';

const words: Catalogues['sums'] = {
  lookAtDice: 'Olhe para os dados',
  coverOne: 'Tapar um',
  throwDice: 'Lançar os dados',
  nextThrow: 'Lançar de novo',
  tip: 'Avance com o botão verde, Espaço ou um comando.',
  flashAgain: 'Mostrar de novo',
  countNext: 'Contar o próximo ponto',
  picture: 'Desenho',
  bestPicture: 'O melhor para cada soma',
  look: 'Pontos ou algarismos',
  looks: {
    dots: 'Pontos',
    larger: 'O maior em algarismos',
    numerals: 'Algarismos',
    cover: 'O maior fica tapado',
  },
  swap: 'Trocar as parcelas',
  mark: 'Marcar para rever',
  marked: 'Uma soma para rever',
  dice: 'Números',
  faces: { '1-6': '1 a 6', '0-10': '0 a 10' },
  settings: 'Configurações',
  seen: {
    values: (values) => listOf(values.map((value) => value ?? 'escondido')),
    thrown: (values) => `Dados: ${values}`,
    unthrown: 'Dados, ainda por lançar',
    covered: (die) => `${die}, tapado`,
    hidden: (die) => `${die}, escondido`,
    shows: (die, face) => `${die} mostra ${face}`,
    countable: (die, face) => `${die} mostra ${face}. Contar um ponto`,
  },
  choosing: {
    title: 'Escolher os dados',
    tapKnown: 'Toque no dado que a turma vai ver.',
    tapKnownAndTotal: 'Toque no dado que a turma vai ver e depois no total.',
    replaces: 'Estes substituem os dados que estão na mesa.',
    comesNext: 'Estes serão o próximo lançamento.',
    total: 'O total',
  },
};

export default words;
