const words: Pages['printables'] = {
  title: 'Para imprimir',
  description:
    'Hojas gratuitas de Round the Clock: reglas, hoja de puntuación, relojes, cuadrículas, registros, hoja para la familia y sumas con soluciones.',
  lead: 'Cada hoja ocupa una página, A4 o carta, y se ve bien en blanco y negro. Haz todas las copias que quieras.',
  playing: 'Para jugar',
  worksheets: 'Ejercicios de sumas',
  findingOut: 'Para investigar',
  level1: { name: 'Nivel 1', summary: 'Contar los puntos, con totales hasta 6.' },
  level2: { name: 'Nivel 2', summary: 'Seguir contando, dobles y casi dobles.' },
  level3: { name: 'Nivel 3', summary: 'Formar diez, y números que faltan.' },
  within20: { name: 'Sumas hasta 20', summary: 'Cualquier familia de sumas, o tu propia lista.' },
  stories: {
    name: 'Historias con números',
    summary: 'Primero, luego, ahora: problemas con dibujos.',
  },
  families: {
    name: 'Familias de operaciones',
    summary: 'Un dibujo de partes y todo, y sus cuatro operaciones.',
  },
  three: { name: 'Tres dados', summary: 'Buscar un diez o un doble, y luego sumar el tercero.' },
  choosingSheet: 'Elegir un nivel o una hoja',
  choosingLanguage: 'Elegir el idioma o las sumas',
};

export default words;
