const words: Pages['staged'] = {
  classroom: {
    title: 'Modo de sala de aula',
    heading: 'Round the Clock na sala de aula',
    description:
      'Ensine a somar com dois dados no projetor: uma corrida de grupos, somas com molduras do 10 e retas numéricas, e todas as maneiras de formar um total.',
    name: 'A sala de aula',
  },
  lesson: {
    title: 'Começar uma aula',
    heading: 'Uma aula no projetor',
    description:
      'Dê uma aula inteira de matemática no projetor com um só botão, do título à pergunta final, com as suas notas numa segunda janela.',
    name: 'A aula',
    withoutScripts: 'Mesmo assim, pode ler e imprimir todos os planos.',
  },
};

export default words;
