const words: Catalogues['stage'] = {
  controls: 'Controles para docentes',
  back: 'Atrás',
  more: 'Más',
  leave: 'Salir',
  finished: 'Fin',
  whatToExpect: 'Lo esperado',
  fullScreen: 'Pantalla completa',
  noFullScreen: 'Aquí no se permite la pantalla completa. Prueba desde el menú del navegador.',
  blank: 'La pantalla está apagada. Volver a mostrarla',
  blankHint: 'Avanzar continúa. Atrás muestra opciones.',
  groups: {
    now: 'Ahora',
    what: 'Qué preguntar',
    picture: 'Cómo se ve',
    lesson: 'La lección',
    screen: 'Esta pantalla',
  },
  choices: {
    title: '¿Y ahora?',
    how: 'Atrás señala la siguiente opción. Avanzar la elige.',
    carryOn: 'Continuar',
  },
  keys: {
    tool: 'Teclas',
    title: 'Teclas y control remoto',
    list: [
      { does: 'Avanzar', keys: ['Av Pág', 'Derecha', 'Abajo', 'Espacio', 'Enter'] },
      { does: 'Atrás', keys: ['Re Pág', 'Izquierda', 'Arriba'] },
      { does: 'Apagar la pantalla', keys: ['B', 'Punto'] },
      { does: 'Pantalla completa', keys: ['F'] },
      { does: 'Esta lista', keys: ['?'] },
    ],
    choices: 'Opciones, como Terminar ya',
    blankThenBack: 'Apagar la pantalla y luego Atrás',
    lessonChoices: 'Opciones, como Saltar este paso',
    blank: 'Apagar la pantalla',
    letters: 'Usar las teclas de letras (B, F, ? y punto)',
  },
  viewName: 'el nombre de una vista',
};

export default words;
