const words: Catalogues['tablets'] = {
  headline: 'Practica en una tableta',
  code: 'Un código que abre la práctica',
  point: 'Apunta al código con la cámara',
  findYourself: 'Luego toca tu nombre o tu número',
  classCode: (code) => `Clase ${code}`,
  noClass: 'No hay ninguna clase creada, así que cada tableta cuenta como un alumno.',
  sameNetwork: 'Las tabletas deben estar en esta red.',
  noCode: {
    title: 'No hay código para escanear',
    device: 'Esta copia del sitio solo se abre en este dispositivo.',
    file: 'Esta copia es un archivo, sin dirección web que una tableta pueda abrir.',
    instead: 'Abre la lección desde la dirección web del sitio, o usa la hoja de ejercicios.',
  },
};

export default words;
