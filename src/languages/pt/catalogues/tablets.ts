const words: Catalogues['tablets'] = {
  headline: 'Praticar no tablet',
  code: 'Um código que abre a prática',
  point: 'Aponte o tablet para o código',
  findYourself: 'Depois toque no seu nome ou número',
  classCode: (code) => `Turma ${code}`,
  noClass: 'Não há turma criada, por isso cada tablet conta como uma criança.',
  sameNetwork: 'Os tablets têm de estar nesta rede.',
  noCode: {
    title: 'Não há código para ler',
    device: 'Esta cópia do site só abre neste computador.',
    file: 'Esta cópia é um ficheiro, sem endereço web que um tablet possa abrir.',
    instead: 'Abra a aula pelo endereço web do site, ou use a folha de exercícios.',
  },
};

export default words;
