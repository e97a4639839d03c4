const words: Pages['printables'] = {
  title: 'Para imprimir',
  description:
    'Folhas gratuitas de Round the Clock: regras, folha de jogo, relógios, quadros de dados, folha para a família e exercícios de somas com soluções.',
  lead: 'Cada uma ocupa uma página, A4 ou Carta, e fica nítida em preto e branco. Faça as cópias que quiser.',
  playing: 'Para jogar',
  worksheets: 'Exercícios de somas',
  findingOut: 'Para descobrir',
  level1: { name: 'Nível 1', summary: 'Contar os pontos, com totais até 6.' },
  level2: { name: 'Nível 2', summary: 'Continuar a contar, dobros e quase dobros.' },
  level3: { name: 'Nível 3', summary: 'Formar 10, e números que faltam.' },
  within20: { name: 'Somas até 20', summary: 'Qualquer família de somas, ou uma lista sua.' },
  stories: {
    name: 'Histórias com números',
    summary: 'Primeiro, depois, agora: problemas em desenhos.',
  },
  families: {
    name: 'Famílias de operações',
    summary: 'Um desenho de partes e todo, e as suas quatro operações.',
  },
  three: { name: 'Três dados', summary: 'Encontrar um 10 ou um dobro, e somar o terceiro.' },
  choosingSheet: 'A escolha do nível ou da folha',
  choosingLanguage: 'A escolha do idioma ou das somas',
};

export default words;
