import { nameFact, type Fact } from '@lib/addition';
import { listOf } from '@lib/language';
import { capitalise, countOf, formFor } from '../grammar';
import addition from './addition';

type When = Parameters<Catalogues['practiceRecords']['sets']['when']>[0];

function onDay(when: When): string {
  if (when === 'unknown') return 'num dia em que o relógio do tablet estava errado';
  return when.recent ? when.date : `em ${when.date}`;
}

const sums = (facts: readonly Fact[]): string =>
  facts.map((fact) => nameFact(fact).replaceAll(' ', '\u00a0')).join(', ');
const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `errou ${sums(missed)}` : 'sem erros';

const words: Catalogues['practiceRecords'] = {
  sums,
  pupilsNumbered: (badges) => `Alunos ${listOf(badges)}`,
  print: 'Imprimir',
  news: {
    notSaved:
      'Não foi possível guardar, porque o armazenamento deste navegador está cheio ou bloqueado. Nada mudou.',
    takenBack: 'O que foi adicionado por último foi retirado.',
    changeTo: (className) => `Mudar para ${className}`,
    undo: 'Desfazer',
  },
  unsaved: {
    warning:
      'Algumas respostas não estão guardadas e desaparecem quando sair desta página. Entregue-as agora.',
    handOver: 'Entregar as respostas',
    backUp: 'Guardar numa cópia de segurança',
  },
  summary: {
    nobodyYet: 'Para uma criança em casa, ou para uma turma que divide os tablets.',
    noPractice: 'Ainda sem prática.',
    sets: (sets, latest) => `${countOf(sets, 'série')}, a mais recente ${onDay(latest)}.`,
    hasLeft: 'Já não está na turma.',
    week: (active, pupils, devices) =>
      `${active} de ${countOf(pupils, 'aluno')} ${formFor(active, 'praticou', 'praticaram')} nos últimos sete dias${devices > 0 ? `, em ${countOf(devices, 'dispositivo')}` : ''}.`,
    wholeClass: 'A turma toda',
    classInUse: 'Turma em uso',
    handOver: 'Entregar resultados',
    add: 'Adicionar resultados',
  },
  map: {
    ofPupil: (name) => `${name}: mapa das somas`,
    ofClass: 'O mapa das somas da turma',
    empty: {
      title: 'Ainda não há nada aqui',
      text: 'O mapa ganha cor à medida que as crianças praticam. Depois mostra as somas a ensinar a seguir e quem precisa delas.',
      practise: 'Começar a praticar',
    },
    nothingShaky: {
      title: 'Nada a reforçar',
      text: 'A prática vai trazer somas novas. As que tiverem erros aparecem aqui.',
      practise: 'Praticar mais',
    },
    haveAClass: 'Tenho uma turma',
    getCode: 'Obter o código para os tablets',
  },
  next: {
    title: 'Ensinar a seguir',
    titleOf: (family) => `Ensinar a seguir: ${addition.families[family].toLowerCase()}`,
    list: 'Somas a ensinar a seguir',
    pupils: (pupils) => countOf(pupils, 'aluno'),
    marked: 'Marcadas para rever',
    unmark: (fact) => `Desmarcar ${nameFact(fact)}`,
    practise: 'Praticar estas somas',
    makeLesson: 'Criar uma aula com estas',
    project: 'Mostrar estas no projetor',
    makeLink: 'Criar um link de prática',
    makeWorksheet: 'Criar uma folha de exercícios',
    more: (count) => `Mais ${countOf(count, 'soma')} a reforçar`,
  },
  link: {
    asks: (facts) => `Este link pergunta apenas ${sums(facts)}. Não contém nomes.`,
    openHere: 'Abrir aqui',
  },
  sets: {
    title: 'Séries',
    when: (when) => capitalise(onDay(when)),
    ofSums: (count, missed) => `${countOf(count, 'soma')}, ${missing(missed)}`,
    ofGame: (count, missed) => `${countOf(count, 'total', 'totais')} no jogo, ${missing(missed)}`,
    showAll: (count) => `Mostrar as ${count}`,
    remove: {
      offer: 'Remover',
      title: 'Remover esta série?',
      warning: (when) =>
        `A série feita ${onDay(when)} desaparece para sempre, mesmo que volte a ser entregue.`,
      action: 'Sim, remover',
      done: 'A série foi removida.',
    },
    moveOne: {
      offer: 'Mover',
      title: 'De quem era a série?',
      field: (when) => `A série feita ${onDay(when)} vai para`,
      action: 'Mover a série',
      done: (name) => `A série foi movida para ${name}.`,
    },
    moveAll: {
      offer: 'São todas de outro aluno',
      title: 'De quem eram as séries?',
      field: (sets) => formFor(sets, 'A série vai para', `As ${sets} séries vão para`),
      action: 'Mover as séries',
      done: (name) => `As séries foram movidas para ${name}.`,
    },
    choosePupil: 'Escolha um aluno',
  },
  erase: {
    title: (name) => `Apagar ${name}?`,
    pupil: {
      offer: 'Apagar este aluno',
      warning: (sets) =>
        `O aluno sai da lista da turma, e o nome e ${countOf(sets, 'série')} desaparecem para sempre, mesmo que voltem a ser entregues. Os outros tablets e os ficheiros guardados mantêm as suas cópias. Para manter os resultados de quem sai, remova o aluno em “Alunos e nomes”.`,
      action: 'Sim, apagar',
      done: 'O nome e os resultados foram apagados.',
    },
    all: {
      warning:
        'Todos os nomes e resultados desaparecem deste dispositivo. Só uma cópia de segurança ou outro tablet os pode trazer de volta.',
      action: 'Sim, apagar',
      done: (name) => `${name}: tudo foi apagado.`,
    },
  },
  tools: {
    atHome: {
      title: 'Na escola',
      setUp: 'Criar uma turma',
      join: 'Entrar numa turma',
      erase: 'Apagar esta prática',
    },
    inClass: {
      title: 'A turma',
      setUp: 'Criar outra turma',
      join: 'Entrar em outra turma',
      erase: 'Apagar a turma',
    },
    tablet: 'Preparar um tablet',
    register: 'Alunos e nomes',
    keepSafe: 'Para não perder nada',
    backUp: 'Guardar uma cópia de segurança',
    exportCsv: 'Exportar CSV',
    aboutBackups:
      'Uma cópia de segurança contém todas as turmas deste dispositivo, com os nomes, as somas marcadas e os resultados dos dados.',
  },
  files: { results: (classCode) => `pratica-${classCode}`, backup: 'round-the-clock-copia' },
  csv: {
    pupil: 'Aluno',
    name: 'Nome',
    sets: 'Séries',
    last: 'Última prática',
    shakySums: 'Somas a reforçar',
    counts: {
      'not met': 'N.º de não vistas',
      shaky: 'N.º a reforçar',
      'getting there': 'N.º de quase sabidas',
      known: 'N.º de sabidas',
    },
    standings: addition.map.standings,
  },
  ownLessons: (titles) =>
    `${countOf(titles.length, 'aula sua', 'aulas suas')}: ${listOf(titles.map((title) => `“${title}”`))}.`,
  lessonsTaught: (lessons) =>
    lessons > 0
      ? `${countOf(lessons, 'aula')} das três semanas, ${formFor(lessons, 'marcada como dada', 'marcadas como dadas')}.`
      : 'O ponto em que está nas três semanas de aulas.',
  takeBack: {
    offer: 'Retirar o que foi adicionado por último',
    title: 'Retirar o que foi adicionado por último?',
    warning: (sets, newClasses, others) =>
      `Isso trouxe ou alterou ${listOf([
        countOf(sets, 'série'),
        ...(newClasses > 0 ? [countOf(newClasses, 'turma inteira', 'turmas inteiras')] : []),
        ...(others ? ['alguns resultados dos dados ou aulas'] : []),
      ])}. Para recuperar tudo, vai precisar do mesmo ficheiro ou link.`,
    action: 'Sim, retirar',
  },
};

export default words;
