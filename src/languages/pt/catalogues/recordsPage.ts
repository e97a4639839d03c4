import { listOf, rich } from '@lib/language';
import { countOf, formFor } from '../grammar';
import records from './practiceRecords';

const dated = (counted: string, dates?: string): string =>
  dates ? `${counted}, ${dates}` : counted;
const setCount = (sets: number): string => countOf(sets, 'série');
const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `${numbers.length} partes, a partir da parte ${numbers[0]}`
    : `${formFor(numbers.length, 'parte')} ${listOf(numbers)}`;

const words: Catalogues['recordsPage'] = {
  page: {
    title: 'Que somas é preciso reforçar?',
    description:
      'Veja que somas a sua criança já sabe e quais deve praticar a seguir, e entregue os resultados ao professor, sem login nem servidor.',
    marks: 'O que significam as marcas',
    firstTry: (link) =>
      rich`As crianças ${link('praticam')} doze somas de cada vez, e só conta a primeira tentativa em cada uma.`,
    known: (bold) =>
      rich`${bold('Sabida:')} a resposta veio depressa e sem ajuda em dois dias diferentes. “Depressa” depende do ritmo da própria criança, e o tempo nunca é mostrado.`,
    gettingThere: (bold) =>
      rich`${bold('Quase sabida:')} estava certa da última vez. Uma resposta certa, mesmo lenta, nunca fica a reforçar.`,
    shaky: (bold) =>
      rich`${bold('A reforçar:')} a criança errou e ainda não acertou num dia posterior.`,
  },
  dialog: 'Essa janela',
  send: {
    by: 'Entregar por',
    ways: { code: 'Código QR', link: 'Link', file: 'Ficheiro' },
    code: 'Código QR destes resultados',
    part: {
      code: (number, of) => `Código QR ${number} de ${of}.`,
      link: (number, of) => `Link ${number} de ${of}.`,
    },
    holds: (sets, dates) => `${dated(setCount(sets), dates)}.`,
    share: 'Partilhar o ficheiro',
    save: 'Guardar o ficheiro',
    what: 'O que enviar',
    whatIsNew: 'O que é novo',
    everything: (sets) => `Tudo (${setCount(sets)})`,
    how: {
      code: 'Leia-o com a câmara do dispositivo que reúne os resultados. Não contém nomes.',
      link: 'Abra-o no dispositivo que reúne os resultados. Numa app do ecrã principal, cole-o em “Adicionar resultados”. Não contém nomes.',
      file: 'Contém a turma inteira, com os nomes que houver. Abra-o no outro dispositivo, em “Adicionar resultados”.',
    },
    nothingNew: 'Não há nada de novo desde a última entrega, por isso aqui vai tudo.',
    fileIsQuicker: 'Para tantos resultados, um ficheiro é mais rápido.',
    otherClasses: (names) =>
      `Este dispositivo também tem resultados por entregar de ${listOf(names)}. A seguir, mude de turma.`,
    back: 'Voltar',
    next: { code: 'Próximo código', link: 'Próximo link' },
    arrived: 'Já foi adicionado',
    done: 'Resultados entregues. Também ficam guardados aqui.',
  },
  add: {
    how: 'De outro tablet ou de uma cópia de segurança. Se o tablet mostra um código QR, basta apontar para ele a câmara deste dispositivo.',
    howInApp:
      'De outro tablet ou de uma cópia de segurança. Copie um link e cole-o aqui: tocar nele, ou ler o código QR, abre o navegador em vez desta app.',
    open: 'Abrir um ficheiro',
    paste: 'Ou cole um link',
    notAdded: 'Nada foi adicionado.',
  },
  refusals: {
    empty: 'Está vazio.',
    foreign:
      'Não é um ficheiro nem um link de resultados de prática. Crie um no tablet, em “Entregar resultados”. Se o seu e-mail escondeu o link dentro de outro, abra-o em vez de o colar.',
    cutOff: 'Foi cortado antes do fim. Copie-o de novo por inteiro, ou use um ficheiro.',
    damaged: 'Foi danificado ou alterado depois de criado. Crie-o de novo no tablet.',
    newer:
      'Foi criado por uma versão mais recente deste site. Recarregue a página e tente de novo.',
    tooLarge: 'Tem mais de 50 MB, muito mais do que um navegador consegue guardar.',
    unreadable: 'Não foi possível abrir o ficheiro. Ainda está no mesmo lugar?',
  },
  arrival: {
    title: 'Chegaram resultados',
    refused: 'Não foi possível ler este link',
    unchanged: 'Nada mudou aqui.',
    part: (number, of) => `Esta é a parte ${number} de ${of}.`,
    gap: (sets) =>
      `Esse tablet também tem ${countOf(sets, 'série anterior que não está', 'séries anteriores que não estão')} aqui. Nele, entregue “Tudo”.`,
    nothingNew: 'Não há nada de novo aqui.',
    thenBackUp:
      'Depois, guardar uma cópia de segurança, pois este navegador pode apagar a turma após uma semana',
    makeRoom: 'Apague uma turma antiga para ganhar espaço, ou use outro dispositivo.',
    accept: 'Adicionar estes resultados',
    wrongApp:
      'A sua turma está numa app do ecrã principal? A app guarda os seus próprios resultados. Copie este link, abra a app e cole-o em “Adicionar resultados”.',
    added: (sets) => `${countOf(sets, 'série adicionada', 'séries adicionadas')}.`,
    moved: (sets) => `${countOf(sets, 'série movida', 'séries movidas')}.`,
    upToDate: 'A turma está atualizada.',
    backedUp: 'Há uma cópia de segurança na sua pasta de downloads.',
  },
  parts: {
    all: (of) => `Já chegaram as ${of} partes.`,
    some: (have, missing, of) => `Já aqui: ${parts(have)}, de ${of}. Em falta: ${parts(missing)}.`,
    unfinished: 'Há uma entrega por terminar.',
    stopWaiting: 'Deixar de esperar',
  },
  place: {
    from: (name) => rich`Origem: ${name}.`,
    fromStranger: (name) => rich`Origem: ${name}, que não é uma turma deste dispositivo.`,
    fromNamesake: (name) =>
      rich`Origem: ${name}, que tem o código de uma turma deste dispositivo, mas pode ser outra turma.`,
    ask: 'Onde devem ficar?',
    hint: 'Junte-os só se forem os mesmos alunos. Os que não têm nome são associados pelo número.',
    withClass: (className) => `Juntar com ${className}`,
    ownChild: 'Guardar como sendo da minha criança',
    apart: 'Guardar à parte',
    alreadyHere: (owners) =>
      `Já neste dispositivo: ${listOf(owners.map(({ sets, pupil, className }) => `${setCount(sets)} de ${pupil}, em ${className}`))}.`,
    whose: 'De quem são?',
    askMove: 'E as séries que já estão aqui?',
    move: (pupil) => `Mover para ${pupil}`,
    leave: 'Deixar onde estão',
    clashes: (names) =>
      `Nomes diferentes: ${listOf(names.map(({ here, theirs }) => `${here} aqui é ${theirs} lá`))}.`,
    theirNames: 'Usar os nomes do outro dispositivo',
  },
  changes: {
    fresh: (sets, pupils, dates) =>
      `${dated(countOf(sets, 'série nova', 'séries novas'), dates)}: ${pupils}.`,
    late: (pupils) => `Séries guardadas, mas não contadas, de quem saiu da turma: ${pupils}.`,
    moves: (sets, from, to) => `Move ${setCount(sets)} de ${from} para ${to}.`,
    removes: (sets, pupils) => `Remove ${setCount(sets)}, como no outro dispositivo: ${pupils}.`,
    joins: (pupils) => `Quem entra: ${pupils}.`,
    comesBack: (pupils) => `Quem volta: ${pupils}.`,
    leaves: (pupils) => `Quem sai: ${pupils}.`,
    named: (pupils) => `Quem passa a ter nome: ${pupils}.`,
    renamed: (was, now) => `${was} passa a ser ${now}.`,
    newClass: (pupils, names) =>
      `Uma turma nova aqui, com ${countOf(pupils, 'aluno')} e ${countOf(names, 'nome')}.`,
    title: (title) => `O nome da turma passa a ser ${title}.`,
    marks: (facts) => `Para rever: ${records.sums(facts)}.`,
    remembered: (className) =>
      `A partir de agora, os resultados de ${className} vão para esta turma.`,
    alreadyHere: (sets) => `Já aqui: ${setCount(sets)}.`,
    removedHere: (sets) =>
      `De fora: ${countOf(sets, 'série já removida', 'séries já removidas')} aqui.`,
    oldRegister:
      'Esse dispositivo tem uma lista da turma antiga e precisa outra vez do código de “Preparar um tablet”.',
  },
  join: {
    field: 'O código de “Preparar um tablet”, no dispositivo do professor',
    action: 'Entrar',
    mistyped:
      'Esse não é o código de uma turma. Tem de ser o código completo, tal como aparece em “Preparar um tablet”.',
    done: (code) => `Este dispositivo pertence agora à turma ${code}.`,
  },
  tablets: {
    first: (className) =>
      `Abra isto uma vez em cada tablet, para que todos façam parte de ${className}. Não contém nomes.`,
    again: 'Abra isto em cada tablet, para que saiba quem entrou ou saiu. Não contém nomes.',
    byHand: (code) => rich`Ou abra lá esta página, escolha “Entrar numa turma” e escreva ${code}.`,
    behind: 'Entraram ou saíram alunos, por isso cada tablet precisa da nova lista da turma.',
    show: 'Mostrar o código',
    allHaveIt: 'Já todos a têm',
  },
  pupils: {
    title: 'Aluno a aluno',
    known: (sums) => countOf(sums, 'sabida'),
    noPractice: 'Ainda não praticou',
    shaky: (facts) => `A reforçar: ${records.sums(facts)}`,
    leavers: (count) => `Já fora da turma: ${count}`,
  },
};

export default words;
