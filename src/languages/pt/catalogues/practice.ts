import { rich } from '@lib/language';

const pupil = (badge: string, name?: string): string => `Aluno ${badge}${name ? ` ${name}` : ''}`;
const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `${name} guarda informação e, dentro da página de outro site, o navegador pode apagá-la.`,
});

const words: Catalogues['practice'] = {
  page: {
    title: 'Praticar as somas',
    description:
      'Doze somas levam a criança a dar a volta ao relógio. Somas até 20, sem ler, sem login e sem tempo contado, e o site lembra quais é preciso reforçar.',
  },
  names: {
    pupil,
    namedPupil: (name, badge) => `${name} (${badge})`,
    ownChild: 'A sua criança',
    class: (code) => `Turma ${code}`,
    namedClass: (title, code) => `${title} (${code})`,
    home: 'Prática em casa',
  },
  tapYourNumber: 'Toque no seu número',
  changePupil: (badge, name) => `${pupil(badge, name)}: mudar de aluno`,
  whoseTurn: (badge, unseen) => rich`${unseen('Aluno ')}${badge}`,
  homeLink: 'Round the Clock: início',
  sumsDone: (done, sums) => `Somas feitas: ${done} de ${sums}`,
  readAloud: 'Ler em voz alta',
  beforeTheFirstSum: 'Doze somas',
  yourAnswer: 'A sua resposta',
  said: {
    add: (first, second) => `Quanto é ${first} mais ${second}?`,
    howManyMore: (first, total) => `${first} mais quanto dá ${total}?`,
    countGaps: 'Conte os espaços vazios.',
    tapAnswer: (answer) => `É ${answer}. Toque no ${answer}.`,
    right: (equation) => `Sim: ${equation}`,
  },
  finished: 'A volta completa!',
  town: {
    label: (newest) => `A sua cidade, ao redor da torre do relógio. Novidade: ${newest}.`,
    things: {
      house: 'uma casa',
      flats: 'um prédio',
      shop: 'uma loja',
      castle: 'um castelo',
      windmill: 'um moinho',
      tent: 'uma tenda',
      tree: 'uma macieira',
      pine: 'um pinheiro',
      flowers: 'umas flores',
      sheep: 'uma ovelha',
      pond: 'um lago com patos',
      fountain: 'uma fonte',
      bus: 'um autocarro',
      sun: 'o sol',
      cloud: 'uma nuvem',
      balloon: 'um balão',
      kite: 'um papagaio de papel',
      birds: 'uns pássaros',
      rainbow: 'um arco-íris',
    },
  },
  newSums: 'Novas de hoje',
  map: 'O mapa das somas',
  allResults: 'O que praticar a seguir, e cópias de segurança',
  nextPupil: 'Próximo aluno',
  again: 'Outra vez',
  forGrownUps: 'Para adultos',
  gate: {
    title: 'Para o professor',
    titleWhenUnsaved: 'Para o professor: as respostas não ficam guardadas',
    why: 'Isto mantém as crianças na página delas.',
    wrong: 'Não é isso. Aqui vai outra.',
    goOn: 'Continuar',
    back: 'Voltar à prática',
  },
  ownTab: {
    tools: {
      lesson: ownTab('O editor de aulas'),
      practice: ownTab('A prática'),
      'practice-records': ownTab('O mapa das somas'),
      'dice-results': ownTab('A tabela de resultados da turma'),
    },
    open: 'Abrir à parte',
    kept: 'Informação guardada dentro desta página',
    bringAlong:
      'Para a levar consigo, copie tudo isto e cole em “Adicionar resultados”, na página “Que somas é preciso reforçar?”',
  },
  accepts: {
    class: 'o código completo de uma turma, tal como aparece em “Preparar um tablet”',
    pupil: 'o número de um aluno na lista da turma',
    pupilHere: 'um número desta turma',
  },
};

export default words;
