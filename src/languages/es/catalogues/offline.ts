const words: Catalogues['offline'] = {
  ready: 'Este dispositivo está listo para usarse sin conexión.',
  allSaved: 'Todas las páginas, los juegos y las hojas están guardados en este navegador.',
  partlyReady: 'Este dispositivo solo está listo en parte para usarse sin conexión.',
  notSaved: (files, example) =>
    `No se ${files === 1 ? `pudo guardar ${example}` : `pudieron guardar ${files} archivos, como ${example}`}. Recarga la página para reintentarlo. Si sigue igual, puede que un filtro web lo impida o que el dispositivo esté lleno.`,
  pageNotSaved: 'Esta página no está guardada en este dispositivo',
  connect: 'Conéctate a internet y recárgala.',
  needsInternet: 'Este dispositivo necesita internet para este sitio.',
  noCopy:
    'El navegador no puede guardar una copia aquí. Hacen falta una dirección https y una ventana que no sea privada.',
};

export default words;
