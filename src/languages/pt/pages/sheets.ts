const words: Pages['sheets'] = {
  answers: {
    title: 'Soluções dos exercícios de somas',
    heading: 'Soluções dos exercícios',
    description:
      'As soluções de cada folha de somas com dados, dispostas como na própria folha, com a razão de cada acerto e de cada falha.',
    lead: 'A mesma folha, com as respostas escritas.',
    advice: [
      'Tem uma pilha de folhas para corrigir? Veja no topo de cada uma o nível ou a família e o número da folha, e escreva-os aqui.',
      'Quando uma folha pede todos os lançamentos com um total, vale qualquer ordem. Um lançamento e o mesmo com os dados trocados contam como dois.',
    ],
  },
  centennial: {
    title: 'Tabuleiro de Centennial para imprimir',
    heading: 'Tabuleiro de Centennial',
    description:
      'Um tabuleiro para imprimir e jogar Centennial, a corrida com três dados de 1 a 12 e de volta, com as regras no meio.',
    lead: 'Até 12 e de volta, com as regras no meio.',
    advice: [
      'Imprima um para cada mesa e dê uma ficha pequena a cada jogador. As fichas começam fora do tabuleiro e podem ficar na mesma casa.',
      'A ida e a volta têm cada uma o seu lado, para ninguém esquecer em que sentido vai. [A página de Centennial](/centennial/) tem as regras completas e as probabilidades.',
    ],
  },
  'clock-12': {
    title: 'Relógios até 12 para imprimir',
    heading: 'Relógios até 12',
    description:
      'Dois relógios para imprimir, numerados de 1 a 12, para riscar, pintar ou percorrer com uma ficha em Round the Clock.',
    lead: 'Um relógio para cada um de dois jogadores.',
    advice: [
      'Imprima uma folha para cada par. O ponteiro indica o primeiro número a procurar.',
      'Para usar a mesma folha muitas vezes, jogue com fichas. Comece no 12, avance uma hora por cada acerto e diga as horas. Ganha quem voltar primeiro ao 12.',
      'Para um jogo muito mais rápido, use [os relógios até 6](/print/clock-6/).',
    ],
  },
  'clock-6': {
    title: 'Relógios até 6 para imprimir',
    heading: 'Relógios até 6',
    description:
      'Dois meios relógios para imprimir, numerados de 1 a 6, com pontos ao lado de cada número, para um primeiro jogo curto de Round the Clock.',
    lead: 'Um primeiro jogo curto para dois, com pontos para comparar.',
    advice: [
      'Imprima uma folha para cada par. Não é preciso saber ler: cada número tem o seu dado ao lado, e o ponteiro indica o início.',
      'Muitas vezes basta reconhecer um dado para ganhar, por isso pergunte “Quantos ao todo?” após cada lançamento. Quando isso for fácil, passe para [os relógios até 12](/print/clock-12/).',
    ],
  },
  family: {
    title: 'Folha da família, para levar para casa',
    heading: 'Folha da família',
    description:
      'Uma página para levar para casa, com Round the Clock em desenhos, dois relógios e as somas da semana, em inglês, espanhol, francês, polaco, português ou árabe.',
    lead: 'O jogo em desenhos, para levar para casa, em seis idiomas.',
    advice: [
      'O código abre o site no idioma da folha. Uma criança pode usar [a página de prática](/practise/) sem ler nada.',
    ],
  },
  'grid-blank': {
    title: 'Quadro em branco dos 36 lançamentos',
    heading: 'Quadro em branco',
    description:
      'Um quadro de seis por seis para imprimir, com o espaço amostral de dois dados. Preencha os 36 totais e conte as maneiras de formar cada um.',
    lead: 'Escreva todos os totais e depois conte as maneiras.',
    advice: [
      'Os mais novos podem somar os dados e pintar todos os 7. Os mais velhos podem usar o quadro como espaço amostral e descobrir por que razão o 11 é mais provável do que o 12.',
      'Antes de rodearem as casas com um 1, pergunte quantas serão. [O quadro preenchido](/print/grid-filled/) tem as respostas.',
    ],
  },
  'grid-filled': {
    title: 'Quadro preenchido dos 36 lançamentos',
    heading: 'Quadro preenchido',
    description:
      'Um quadro para imprimir com os 36 lançamentos de dois dados, os seus totais e o número de maneiras de formar cada total de 2 a 12.',
    lead: 'Cada lançamento e o seu total, para a parede ou para corrigir.',
    advice: [
      'Ponha-o na parede, ou use-o para corrigir [o quadro em branco](/print/grid-blank/). Os totais iguais ficam nas diagonais.',
      'As casas rodeadas são os lançamentos que mostram um 1. A linha e a coluna têm um canto em comum, que só conta uma vez. Para ver os acertos de qualquer número, [abra o quadro no site](/explore/).',
    ],
  },
  'number-sentences': {
    title: 'Folha para anotar as somas',
    heading: 'Anotar as somas',
    description:
      'Uma folha para imprimir, para um par que joga Round the Clock. Escreva cada lançamento de dois dados como uma soma e marque se vale.',
    lead: 'Um par anota todos os lançamentos de um jogo de verdade.',
    advice: [
      'Imprima uma folha para cada par e entregue dois dados. Cada criança joga dez vezes.',
      'Todos os lançamentos têm a sua soma, mesmo quando um dado já é um acerto. Peça a cada criança que confira o total do colega antes de receber os dados.',
    ],
  },
  'probability-answers': {
    title: 'Soluções das tarefas de probabilidade',
    heading: 'Soluções de probabilidade',
    description:
      'As soluções da folha de tarefas de probabilidade com dois dados, dos 11 aos 13 anos, dispostas como na própria folha.',
    lead: 'A mesma folha, com as respostas escritas.',
    advice: [
      'Estas são as soluções da [folha de tarefas](/print/probability/). Aceite qualquer valor equivalente, em fração, decimal ou percentagem, e qualquer explicação com a mesma ideia.',
    ],
  },
  probability: {
    title: 'Tarefas de probabilidade com dois dados',
    heading: 'Tarefas de probabilidade',
    description:
      'Uma página de tarefas dos 11 aos 13 anos: espaço amostral de dois dados, frequência esperada e relativa, indícios, médias e a falácia do jogador.',
    lead: 'Espaços amostrais, experiência e teoria, e se um número alguma vez “está para sair”.',
    advice: [
      'Imprima uma para cada aluno. Acompanha [a aula dos 11 aos 13 anos](/teach/ages-11-13/) e também serve, sozinha, como trabalho de casa.',
      '[As soluções](/print/probability-answers/) estão numa folha à parte.',
    ],
  },
  rules: {
    title: 'Regras numa página, para imprimir',
    heading: 'Regras numa página',
    description:
      'As regras de Round the Clock numa página para imprimir, com exemplos de lançamentos, casos de dúvida e maneiras de encurtar o jogo.',
    lead: 'O jogo inteiro, com exemplos. Guarde junto dos dados.',
    advice: [
      'Ponha uma em cada mesa, ou envie para casa com uma [folha de jogo](/print/score-sheet/).',
      'Para o que ela não resolver, veja [as regras completas](/rules/).',
    ],
  },
  'score-sheet': {
    title: 'Folha de jogo para imprimir',
    heading: 'Folha de jogo',
    description:
      'Uma folha de jogo de Round the Clock para até quatro jogadores, com os números de 1 a 12 para riscar em cada um de três jogos.',
    lead: 'Três jogos para até quatro jogadores.',
    advice: [
      'Escreva os nomes pela ordem de jogo. Risque um número por cada acerto: o primeiro círculo livre é sempre o que procura.',
      'Pouco tempo? Combinem qual é o último número e tracem uma linha depois dele. Os mais novos podem preferir [um relógio](/print/clock-12/).',
    ],
  },
  tally: {
    title: 'Folha de contagem e esperas para imprimir',
    heading: 'Contagem e esperas',
    description:
      'Uma folha para duas experiências com dados. Anote os totais de 36 lançamentos e depois conte os lançamentos até sair um duplo seis.',
    lead: 'Anote os totais e depois espere por um duplo seis.',
    advice: [
      'Imprima uma folha para cada par. Um lança e o outro anota.',
      'A contagem de um só par costuma ser irregular, por isso some as da turma toda na última coluna. Depois compare com [o quadro preenchido](/print/grid-filled/).',
      'Quando o tempo estiver quase no fim, deixe cada par terminar a espera em curso. Sem as esperas inacabadas, o 12 parece mais rápido do que é.',
    ],
  },
  worksheet: {
    title: 'Exercícios de somas com dados',
    heading: 'Exercícios de somas',
    description:
      'Folhas de somas para imprimir, com soluções, em três níveis com dados ou com quaisquer somas até 20, e uma nova folha sempre que quiser.',
    lead: 'Três níveis, ou quaisquer somas até 20.',
    advice: [
      '- **Nível 1.** Reconhecer o número de um dado num olhar e depois contar todos os pontos. Os totais vão até 6.',
      '- **Nível 2.** Continuar a contar a partir do número maior e usar os dobros nos quase dobros.',
      '- **Nível 3.** Formar 10, descobrir o número que falta e listar todos os lançamentos com um total.',
      '- **Somas até 20.** Uma família, como os dobros ou passar pelo 10, ou uma lista sua. As primeiras têm os mesmos desenhos do projetor.',
      '- **Histórias com números.** Quatro problemas em desenhos, contados como primeiro, depois, agora. Nos dois últimos falta uma parte.',
      '- **Famílias de operações.** Seis desenhos de partes e todo, cada um com duas adições e duas subtrações.',
      '- **Três dados.** Somar três números, procurando primeiro um 10 ou um dobro.',
      'O nível ou a família e o número da folha vêm impressos no topo. Juntos, dão sempre as mesmas perguntas, por isso um link volta a imprimir esta folha no próximo ano. Com uma lista sua, guarde o link ou imprima já as soluções.',
    ],
  },
};

export default words;
