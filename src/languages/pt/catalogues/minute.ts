const words: Catalogues['minute'] = {
  you: 'Você',
  place: (number, throws) => `Lançamento ${number} de ${throws}`,
  ask: (need) => `Você procura o ${need}. Isto vale?`,
  answers: 'A sua resposta',
  yes: 'Vale',
  no: 'Não vale',
  right: 'Isso mesmo.',
  wrong: 'Não é bem assim.',
  next: 'Seguinte',
  again: 'Recomeçar',
  play: 'Jogar',
  throws: {
    die: {
      before: 'Tire de 1 a 12, por ordem.',
      rule: 'O seu número saiu num dado: é um acerto. Risque-o.',
    },
    miss: {
      before: 'É a sua vez de novo.',
      rule: 'Não há 2: é uma falha. Nada acontece, e não pode guardar o 3 para depois.',
    },
    total: {
      before: 'Algumas rodadas depois…',
      rule: 'Nenhum dado mostra um 5, mas 2 e 3 dão 5. O total também é um acerto.',
    },
    seven: {
      before: 'Já fez meio caminho, e nenhum dado chega a 7.',
      rule: 'Uma falha: 9 é demais. A partir do 7, só vale o total exato.',
    },
    twelve: {
      before: 'Só falta um número.',
      rule: 'Só um duplo seis dá 12. Quem o riscar primeiro ganha!',
    },
  },
};

export default words;
