const words: Pages['play'] = {
  title: 'Jogar Round the Clock online',
  heading: 'Jogar Round the Clock',
  description:
    'Jogue Round the Clock contra o computador, individualmente ou com até seis pessoas num só dispositivo, com dados de verdade ou com os do site.',
  ways: 'Maneiras de jogar',
  text: [
    'Risque de 1 a 12, por ordem. Até 6, vale um dado ou o total; depois, só o total. O resto está nas [regras](/rules/). **Espaço** ou **Enter** lança os dados.',
    'Para uma criança que ainda não sabe ler, há [um jogo com dados grandes e um animal para cada um](/play/young/).',
    'Abra **Jogadores e regras** para pôr o jogo ao seu gosto:',
    '- **Jogue em grupo.** Até seis pessoas e computadores podem usar o mesmo telefone ou tablet. Ou faça um jogo individual e tente bater o seu recorde.',
    '- **Encurte o jogo.** Termine no 6, ou pare após um número de rodadas. Enquanto escolhe, vê quanto vai demorar.',
    '- **Use dados de verdade.** Lance os seus e marque as faces que saíram. O site faz de árbitro e anota o resultado.',
    '- **Pratique as somas.** Com “Eu leio os dados”, a criança diz o total e se é acerto ou falha, e o site lê os dados dos outros. Um engano traz uma dica, nunca um castigo.',
    '- **Experimente o jogo maior.** Escolha Centennial para jogar com três dados, até 12 e de volta.',
    'O jogo fica guardado neste dispositivo após cada lançamento. Desfazer anula um lançamento, mas os mesmos dados voltam a sair. Se começar um novo jogo, o que ficou por terminar espera numa lista abaixo da mesa.',
  ],
};

export default words;
