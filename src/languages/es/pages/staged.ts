const words: Pages['staged'] = {
  classroom: {
    title: 'Modo de clase',
    heading: 'Round the Clock en clase',
    description:
      'Enseña a sumar con dos dados en el proyector o la pizarra digital: carrera por equipos, sumas con marcos de diez y rectas numéricas, y todas las formas.',
    name: 'El modo de clase',
  },
  lesson: {
    title: 'Empezar una lección',
    heading: 'Una lección en el proyector',
    description:
      'Da una lección entera de matemáticas en el proyector con un solo botón, del título a la pregunta final, con tus notas en otra ventana.',
    name: 'La lección',
    withoutScripts: 'Todos los planes se pueden leer e imprimir sin él.',
  },
};

export default words;
