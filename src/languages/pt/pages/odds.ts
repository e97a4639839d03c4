const words: Pages['odds'] = (f) => ({
  title: 'Probabilidades do jogo',
  heading: 'As probabilidades',
  description:
    'A probabilidade exata de cada número em Round the Clock, quanto dura um jogo, por que razão o 12 demora tanto e quem ganha de verdade.',
  opening:
    'Meio relógio passa depressa, mas ninguém esquece o 12. Ou [veja a tabela](/odds/#the-chance-and-wait-for-each-number).',
  squares: {
    title: 'Tudo vem de 36 casos',
    text: [
      `O dado azul pode cair de seis maneiras. Para cada uma delas, o dado amarelo também. São ${f.outcomes} lançamentos, todos exatamente com a mesma probabilidade.`,
      `Por isso, neste jogo, qualquer pergunta sobre probabilidades é uma questão de contar: quantos dos ${f.outcomes} servem?`,
    ],
  },
  white: {
    title: 'Pinte os dados de branco',
    text: [
      '[1,2] e [2,1] dão o mesmo total, mas são dois lançamentos, e não um. Com dois dados brancos, a diferença não se vê. Mas continua lá.',
      'Um duplo não tem par. Troque os dados em [1,1] e nada muda.',
    ],
  },
  ones: {
    title: 'Primeiro, procura-se o 1',
    why: 'São 11, e não 12: a razão',
    text: [
      'Seis lançamentos têm um 1 azul e seis têm um 1 amarelo. Parece que são doze.',
      `Mas [1,1] está nas duas listas e é um só lançamento. Contado uma vez, ficam **${f.waysOnADie} lançamentos** em ${f.outcomes}, uma probabilidade de ${f.chanceOf1}. O mesmo vale para qualquer outra face.`,
    ],
  },
  cliff: {
    title: 'As duas metades do relógio',
    setup: 'O seu número pode sair num dado ou ser o total.',
    text: [
      `Do 1 ao 6, há os dois caminhos. Um dado garante aqueles ${f.waysOnADie} lançamentos, e os números maiores têm mais totais. O 2 ganha ${f.totalsOf2} lançamento, o 3 ganha ${f.totalsOf3} e o 6 ganha ${f.totalsOf6}. Assim, o jogo fica cada vez mais fácil, e **o 6 é o número mais fácil**, com ${f.waysTo6} lançamentos.`,
      'Depois vem o precipício. Nenhum dado tem um 7, e só resta o total. [O explorador](/explore/) explica cada casa, para qualquer número.',
    ],
  },
  pyramid: {
    title: 'Deixe cair',
    text: [
      'Empilhados pelos totais, os lançamentos formam uma pirâmide. A segunda metade do relógio é a descida pelo outro lado.',
      `O 7 tem ${f.waysTo7} lançamentos. Cada número seguinte tem um a menos, até só restar [6,6] para formar o 12.`,
    ],
  },
  wait: {
    title: 'A espera pelo 12',
    text: [
      `Só serve um duplo seis, por isso, com qualquer das regras, a espera média é de ${f.meanWait} lançamentos. A maioria espera menos: metade consegue em ${f.medianWait} ou menos.`,
      `Os poucos azarados compensam. Após 50 lançamentos, ${f.waitingAfter50} continuam à espera. Após 100, ainda são ${f.waitingAfter100}.`,
    ],
    stillWaiting: (throws) => `ainda esperam após ${throws}`,
    further: '[O simulador completo](/simulate/) faz milhares de esperas e também aceita as suas.',
  },
  due: {
    title: 'O número está para sair?',
    text: [
      `**O 12 nunca “está para sair”**. Os dados não têm memória. Depois de cem falhas, a probabilidade é ${f.chanceOf12}, como no primeiro lançamento, e a espera média a partir daí volta a ser ${f.meanWait}.`,
    ],
  },
  game: {
    title: 'Para onde vão os lançamentos',
    text: [
      `Some as doze esperas. Com um número por lançamento, um jogador precisa em média de **${f.solo} lançamentos** para dar a volta ao relógio. Os números de 1 a 6 levam apenas ${f.soloTo6}. Os de 7 a 12 levam ${f.soloFrom7}, e o 12, sozinho, é ${f.shareOn12} do jogo.`,
      `Cada jogo pode ficar muito longe disso. Metade acaba em ${f.soloMedian} lançamentos ou menos, mas cerca de um em dez leva mais de ${f.soloLong}.`,
      `O [passo duplo](/rules/#the-double-step) muda muito pouco. Reduz os números de 1 a 6 para ${f.doubleTo6} lançamentos, e o relógio inteiro para ${f.doubleSolo}.`,
    ],
  },
  lead: {
    title: 'Como acaba realmente um jogo a dois',
    setup:
      'Há quem diga que os dois jogadores acabam quase sempre à procura do 12, e que estar na frente pouco importa.',
    text: [
      `Não é verdade. Com um número por lançamento, só em **${f.bothNeed12}** dos jogos é que ambos chegam a procurar o 12. Quem lá chega primeiro ganha **${f.firstTo12Wins}** das vezes. Vale a pena estar na frente.`,
      `Mas, se o outro alcançar você, a vantagem acaba. Quando ambos procuram o 12, quem lança a seguir ganha ${f.nextToThrowWins} das vezes: pouco melhor do que cara ou coroa.`,
      `No jogo completo, começar quase não ajuda: com a mesma regra, quem começa ganha ${f.firstSeatWins} dos jogos a dois. (Num jogo até 6 conta mais: ganha ${f.firstSeatWinsTo6}.) O jogo completo dura em média ${f.game} lançamentos, somando os dois jogadores (${f.doubleGame} com o passo duplo). A ${f.secondsAThrow} segundos por lançamento, são cerca de ${f.gameTime}.`,
    ],
  },
  guesses: { title: 'Os seus palpites', name: 'Dar palpites' },
  table: {
    title: 'A probabilidade e a espera de cada número',
    text: [
      `Divida ${f.outcomes} pelo número de maneiras e tem a espera média: os lançamentos necessários em média, contando o do acerto. A mediana é o ponto em que pelo menos metade das esperas já acabou.`,
    ],
  },
  lesson: 'A mesma história é também [uma aula para o projetor](/teach/two-dice/).',
});

export default words;
