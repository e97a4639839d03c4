const words: Catalogues['classroom'] = {
  activity: 'Atividade',
  guests: {
    glance: 'Olhar rápido',
    story: 'Histórias com números',
    families: 'Famílias de operações',
  },
  lastRace: 'Última corrida',
  continue: 'Continuar',
  continueSave: (save) => `Continuar: ${save}`,
  earlier: 'Aulas anteriores',
  leftOff: 'Onde a aula parou',
  unfinished: 'Corridas por terminar',
  byClicker: 'Com o comando, use Voltar para escolher uma.',
  readAloud: 'Ler em voz alta',
  noVoice: 'Este dispositivo não tem uma voz em português instalada.',
  lessons: 'Aulas',
};

export default words;
