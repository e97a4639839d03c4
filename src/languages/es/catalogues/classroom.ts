const words: Catalogues['classroom'] = {
  activity: 'Actividad',
  guests: {
    glance: 'Vistazos',
    story: 'Historias con números',
    families: 'Familias de operaciones',
  },
  lastRace: 'Última carrera',
  continue: 'Continuar',
  continueSave: (save) => `Continuar: ${save}`,
  earlier: 'Lecciones anteriores',
  leftOff: 'Donde lo dejamos',
  unfinished: 'Carreras sin terminar',
  byClicker: 'Con el control remoto, pulsa Atrás para elegir una.',
  readAloud: 'Leer en voz alta',
  noVoice: 'Este dispositivo no tiene instalada una voz en español.',
  lessons: 'Lecciones',
};

export default words;
