const words: Catalogues['offline'] = {
  ready: 'Este dispositivo está pronto para uso sem internet.',
  allSaved: 'Todas as páginas, jogos e folhas estão guardados neste navegador.',
  partlyReady: 'Este dispositivo só está em parte pronto para uso sem internet.',
  notSaved: (files, example) =>
    `Não foi possível guardar ${files === 1 ? example : `${files} ficheiros, como ${example}`}. Recarregue para tentar de novo. Se o aviso continuar, pode haver um filtro da web no caminho, ou o dispositivo pode estar cheio.`,
  pageNotSaved: 'Esta página não está guardada neste dispositivo',
  connect: 'Ligue a internet e recarregue a página.',
  needsInternet: 'Este dispositivo precisa de internet para abrir este site.',
  noCopy:
    'O navegador não consegue guardar uma cópia aqui. Para isso, precisa de um endereço https e de uma janela que não seja privada.',
};

export default words;
