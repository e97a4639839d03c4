const words: Catalogues['share'] = {
  link: 'Enlace',
  copyLink: 'Copiar enlace',
  copied: 'Copiado.',
  copyByHand: 'Está seleccionado, listo para copiar.',
  code: 'Código QR del enlace',
  tooLong: 'Este enlace es demasiado largo para un código QR que una cámara pueda leer.',
  fromFile:
    'Esta copia se abrió desde un archivo, así que el enlace solo funciona en este dispositivo.',
  onlyHere: (host) =>
    `Esta copia del sitio está en ${host}, y ningún otro dispositivo puede abrirla.`,
  embed: {
    title: 'Ponlo en tu página',
    field: 'Código para insertar',
    copy: 'Copiar código',
    how: 'Pega esto en un sitio web o en una plataforma educativa. La herramienta ocupa todo su marco.',
  },
  pictures: {
    title: 'Una imagen para tus diapositivas',
    save: 'Guardar imagen',
    saveNamed: (name) => `Guardar imagen: ${name}`,
  },
};

export default words;
