const words: Catalogues['stage'] = {
  controls: 'Botões do professor',
  back: 'Voltar',
  more: 'Mais',
  leave: 'Sair',
  finished: 'Fim',
  whatToExpect: 'O esperado',
  fullScreen: 'Ecrã inteiro',
  noFullScreen: 'O ecrã inteiro não é permitido aqui. Tente pelo menu do navegador.',
  blank: 'A imagem está escurecida. Mostrar de novo',
  blankHint: 'Avançar continua. Voltar mostra opções.',
  groups: {
    now: 'Agora',
    what: 'O que perguntar',
    picture: 'Aparência',
    lesson: 'A aula',
    screen: 'Este ecrã',
  },
  choices: {
    title: 'E agora?',
    how: 'Voltar aponta a opção seguinte. Avançar escolhe.',
    carryOn: 'Continuar',
  },
  keys: {
    tool: 'Teclas',
    title: 'Teclas e comandos',
    list: [
      { does: 'Avançar', keys: ['Page Down', 'Direita', 'Baixo', 'Espaço', 'Enter'] },
      { does: 'Voltar', keys: ['Page Up', 'Esquerda', 'Cima'] },
      { does: 'Escurecer a imagem', keys: ['B', 'Ponto'] },
      { does: 'Ecrã inteiro', keys: ['F'] },
      { does: 'Esta lista', keys: ['?'] },
    ],
    choices: 'Opções, como Terminar já',
    blankThenBack: 'Escurecer e depois Voltar',
    lessonChoices: 'Opções, como Saltar este passo',
    blank: 'Escurecer a imagem',
    letters: 'Usar as teclas de letras (B, F, ? e ponto)',
  },
  viewName: 'o nome de uma vista',
};

export default words;
