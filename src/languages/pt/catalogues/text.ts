import { listOf } from '@lib/language';
import { capitalise, countOf, formFor, theNumbers } from '../grammar';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'Um lançamento', rollOn: 'Lançar até falhar', three: 'Três lançamentos' };
const STEPS = { single: 'um número por lançamento', doubleStep: 'passo duplo', run: 'sequências' };
const VERDICTS = {
  miss: 'falha',
  single: 'acerto, por um dado',
  total: 'acerto, pelo total',
  adding: 'acerto, por uma soma',
  doubleStep: 'acerto, com passo duplo',
};

const howMany = (dice: number): string => ['um dado', 'dois dados', 'três dados'][dice - 1]!;
const joined = (joiner: string, ...parts: unknown[]): string => parts.filter(Boolean).join(joiner);

const words: Catalogues['text'] = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'Um lançamento por vez.',
      rollOn: 'Quem acerta lança de novo.',
      three: 'Três lançamentos por vez.',
    },
    steps: STEPS,
    stepTitles: {
      single: 'Um número por lançamento',
      doubleStep: 'Passo duplo',
      run: 'Sequências',
    },
    otherGame: (dice, back, run) => joined(', ', dice, back && 'ida e volta', run && 'sequências'),
    summary: ({ game, dice, course, step, turn, rounds }) =>
      capitalise(
        joined(
          ', ',
          dice,
          joined(
            ' ',
            game && GAMES[game],
            course && `até ${course.goal}`,
            course?.back && 'e de volta',
          ),
          step && STEPS[step],
          turn && TURNS[turn].toLowerCase(),
          rounds && countOf(rounds, 'rodada'),
        ),
      ),
  },
  dice: {
    names: ['Dado azul', 'Dado amarelo', 'Dado rosa'],
    kinds: {
      sides4: '4 faces',
      sides6: '6 faces',
      sides8: '8 faces',
      sides10: '10 faces',
      sides12: '12 faces',
      digits: '0 a 9',
      loaded: 'Viciado para o 6',
    },
    any: howMany,
    ordinary: (dice) => `${howMany(dice)} ${formFor(dice, 'comum', 'comuns')}`,
    sided: (dice, sides) => `${howMany(dice)} de ${sides} faces`,
    numbered: (dice, first, last) =>
      `${howMany(dice)} ${formFor(dice, 'numerado')} de ${first} a ${last}`,
    marked: (dice, faces) => `${howMany(dice)} com as faces ${faces.join(', ')}`,
    notAFace: (typed, { min, max }) =>
      `“${typed}” não é um número inteiro de ${min} a ${max}. Separe as faces com espaços.`,
    wrongFaceCount: (faces, { min, max }) =>
      `Um dado precisa de ${min} a ${max} faces, e não ${faces}.`,
  },
  throws: {
    onADie: (number) => `${number} num dado`,
    label: (dice, verdict, run) =>
      `${listOf(dice)}: ${VERDICTS[verdict]}${run ? `, sequência de ${run}` : ''}`,
    hit: 'Acerto.',
    miss: 'Falha.',
    crossedOff: (numbers) => `Riscou ${theNumbers(numbers)}`,
    missed: (need) => `Não saiu o ${need}`,
  },
  whyMissed: {
    onlyDie: (need, face) => `O dado mostra um ${face}, e não um ${need}.`,
    neitherDie: (need) => `Nenhum dado mostra um ${need}.`,
    neitherDieNorTotal: (need, total) => `Nenhum dado mostra um ${need}, e o total é ${total}.`,
    wrongTotal: (need, total) => `O total é ${total}, e não ${need}.`,
    noDie: (need) => `Nenhum dado mostra um ${need}.`,
    noDieNorSum: (need, total) =>
      `Nenhum dado mostra um ${need}, nenhum par soma ${need}, e os três dão ${total}.`,
    noSum: (need, total) => `Nenhum par de dados soma ${need}, e os três dão ${total}.`,
  },
  whyHit: {
    onlyDie: (need) => `O dado mostra um ${need}.`,
    oneDie: (need) => `Um dado mostra um ${need}.`,
    bothDice: (need) => `Os dois dados mostram um ${need}, que só vale uma vez.`,
    twoOfThree: (need) => `Dois dados mostram um ${need}, que só vale uma vez.`,
    allThree: (need) => `Os três dados mostram um ${need}, que só vale uma vez.`,
    addUp: (need, faces) => `${listOf(faces)} dão ${need}.`,
    totalInstead: (need) => `Nenhum dado mostra um ${need}, mas o total é ${need}.`,
    total: (need) => `O total é ${need}.`,
    doubleStep: (need, next) => `Um dado mostra um ${need} e o outro, um ${next}: passo duplo.`,
    run: (further) => `Os mesmos dados ainda formam ${theNumbers(further)}.`,
  },
  whyNotNext: {
    onADie: (next) => `O ${next} tem de esperar: só um número por lançamento.`,
    usedUp: (need, next) => `O ${need} já foi usado, por isso não pode ajudar a formar o ${next}.`,
    total: (next) => `O total é ${next}, mas tem de esperar: só um número por lançamento.`,
    adding: (next) =>
      `Os dados também formam o ${next}, mas tem de esperar: só um número por lançamento.`,
  },
  minutes: (minutes) => countOf(minutes, 'minuto'),
  veryLong: (minutes, secondsAThrow) =>
    `Este jogo é muito longo: cerca de ${countOf(minutes, 'minuto')} para um só jogador, a ${countOf(secondsAThrow, 'segundo')} por lançamento. Fica mais curto com uma meta mais baixa ou um limite de rodadas.`,
};

export default words;
