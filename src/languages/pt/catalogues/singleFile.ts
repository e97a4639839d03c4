import { rich } from '@lib/language';

const words: Catalogues['singleFile'] = {
  links: 'Neste ficheiro',
  heading: 'A corrida de 1 a 12 com dois dados',
  preview:
    'Se esta mensagem não desaparecer, guarde o ficheiro e abra-o num navegador com JavaScript ativado. Não funciona numa pré-visualização.',
  absent: 'Essa página não está neste ficheiro',
  rules: 'Risque de 1 a 12, por ordem. Até 6, vale um dado ou o total. Depois, só o total.',
  about: (link) =>
    rich`Este ficheiro não precisa de internet. O que fizer fica guardado neste navegador, e não no ficheiro, por isso não sai deste computador. As regras e as folhas estão no ${link('site completo')}.`,
  views: {
    lesson: {
      label: 'Aulas',
      note: 'Uma aula inteira no projetor, com um só botão.',
      heading: 'Uma aula no projetor',
    },
    classroom: {
      label: 'Sala de aula',
      note: 'Uma corrida de grupos e somas, para o projetor.',
      heading: 'Round the Clock na sala de aula',
    },
    practice: {
      label: 'Praticar',
      note: 'Doze somas para uma criança, sem nada para ler.',
      heading: 'Praticar as somas',
    },
    mine: { label: 'As suas aulas', note: 'As suas somas e as suas palavras, numa aula.' },
    records: {
      label: 'A sua turma',
      note: 'Que somas reforçar, e com quem.',
      heading: 'Que somas é preciso reforçar?',
    },
    game: {
      label: 'Jogar',
      note: 'Contra o computador, ou com até seis pessoas.',
      heading: 'Jogar Round the Clock',
    },
    young: {
      label: 'Com os pequenos',
      note: 'Dados grandes, um animal para cada um e uma corrida até 6.',
      heading: 'Jogar com os pequenos',
    },
    explorer: { label: '36 lançamentos', note: 'O 6 é fácil e o 12 não. Veja a razão.' },
  },
};

export default words;
