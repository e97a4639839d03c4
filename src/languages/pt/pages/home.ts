const words: Pages['home'] = {
  title: 'Round the Clock: a corrida de 1 a 12 com dois dados',
  heading: 'De 1 a 12, por ordem. Cuidado\u00a0com\u00a0o\u00a012.',
  description:
    'Jogue Round the Clock, a corrida de 1 a 12 com dois dados. Regras claras, probabilidades exatas, os 36 lançamentos e aulas para ensinar a somar.',
  lead: 'Dois dados, um lançamento por vez, e ganha quem der primeiro a volta ao relógio. Até 6, vale um dado ou o total; depois, só o total.',
  game: 'O jogo',
  rules: { title: 'Aprender as regras', note: 'Oito passos, com todas as dúvidas resolvidas.' },
  explore: { title: 'Ver os 36 lançamentos', note: 'O 6 é fácil e o 12 não. Veja a razão.' },
  teach: { title: 'Ensinar com o jogo', note: 'Aulas inteiras para o projetor.' },
  practise: 'Ou pratique as somas por conta própria',
};

export default words;
