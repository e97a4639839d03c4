const words: Pages['explore'] = {
  title: 'Os 36 lançamentos de dois dados',
  description:
    'Escolha um número de 1 a 12 e percorra os 36 lançamentos de dois dados para ver quais o formam, e por que razão.',
  name: 'O explorador',
  reading: 'Como ler o quadro',
  text: [
    'O dado azul escolhe a linha e o dado amarelo escolhe a coluna. É por isso que [2,3] e [3,2] têm cada um a sua casa: são dois lançamentos diferentes. Todas as casas são igualmente prováveis, por isso, para saber uma probabilidade, basta contar as casas marcadas.',
    'Clique ou toque numa casa para ver a explicação, ou use as setas do teclado. **Seguinte** percorre todas e depois passa ao próximo número. Visite todos os acertos e a barra desse número fica completa. **Quero encontrar** esconde as marcas, para você escolher os acertos e depois conferir. A página das [probabilidades](/odds/) conta o resto da história.',
    'Em **Mais opções**, **Pilhas por total** arruma os mesmos lançamentos na pirâmide dos dados, e **Procurar** muda a pergunta: um total, um duplo, um total par ou pelo menos um seis. **Apresentar** mostra tudo em grande, para uma turma. Um comando percorre então os lançamentos um a um, e a probabilidade só aparece no fim.',
    'Com [outros dados](/what-if/), o quadro cresce ou encolhe. Com três dados, há um quadro para cada face do terceiro, o dado rosa.',
  ],
};

export default words;
