const words: Catalogues['share'] = {
  link: 'Link',
  copyLink: 'Copiar o link',
  copied: 'Copiado.',
  copyByHand: 'Está selecionado, pronto para copiar.',
  code: 'Código QR do link',
  tooLong: 'Este link é longo demais para um código QR que uma câmara consiga ler.',
  fromFile:
    'Esta cópia foi aberta a partir de um ficheiro, por isso o link só funciona neste computador.',
  onlyHere: (host) =>
    `Esta cópia do site está em ${host}, que nenhum outro dispositivo consegue abrir.`,
  embed: {
    title: 'Coloque na sua página',
    field: 'Código para incorporar',
    copy: 'Copiar o código',
    how: 'Cole isto num site ou numa plataforma de ensino. A ferramenta ocupa todo o espaço que lhe der.',
  },
  pictures: {
    title: 'Uma imagem para os seus slides',
    save: 'Guardar a imagem',
    saveNamed: (name) => `Guardar a imagem: ${name}`,
  },
};

export default words;
