const words: Pages['play'] = {
  title: 'Juega a Round the Clock en línea',
  heading: 'Juega a Round the Clock',
  description:
    'Juega a Round the Clock contra el robot, en solitario o hasta seis personas en un dispositivo, con dados de verdad o con los de la pantalla.',
  ways: 'Formas de jugar',
  text: [
    'Tacha del 1 al 12 en orden. Hasta el 6, vale un dado o el total; después, solo el total. El resto está en [las reglas](/rules/). Con **Espacio** o **Enter** se tiran los dados.',
    'Para quien aún no sabe leer, hay [un juego con dados grandes y un animal para cada uno](/play/young/).',
    'Abre **Jugadores y reglas** para jugar a tu manera:',
    '- **Juega en compañía.** Hasta seis jugadores, entre personas y robots, pueden compartir un teléfono o una tableta. O juega en solitario e intenta batir tu récord.',
    '- **Acorta la partida.** Termina en el 6, o tras un número de rondas. Mientras eliges, ves cuánto va a durar.',
    '- **Usa dados de verdad.** Tira los tuyos y anota las caras. El sitio hace de árbitro y lleva la cuenta.',
    '- **Practica las sumas.** Con «Yo leo los dados», el niño o la niña dice el total y si es acierto o fallo, y el sitio lee los dados de los demás. Un error trae una pista, nunca un castigo.',
    '- **Prueba el juego grande.** Elige Centennial para jugar con tres dados, hasta el 12 y de vuelta.',
    'Tu partida se guarda en este dispositivo después de cada tirada. Deshacer anula una tirada, pero volverán a salir los mismos dados. Si empiezas otra partida, la que dejaste sin terminar te espera en una lista debajo de la mesa.',
  ],
};

export default words;
