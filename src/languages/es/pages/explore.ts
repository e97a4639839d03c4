const words: Pages['explore'] = {
  title: 'Las 36 tiradas de dos dados',
  description:
    'Elige un número del 1 al 12 y recorre las 36 tiradas de dos dados para ver cuáles lo forman, y por qué.',
  name: 'El explorador',
  reading: 'Cómo se lee la cuadrícula',
  text: [
    'El dado azul elige la fila, y el amarillo, la columna. Por eso [2,3] y [3,2] tienen cada una su casilla: son dos tiradas distintas. Todas las casillas son igual de probables, así que para hallar una probabilidad basta con contar las marcas.',
    'Haz clic o toca cualquier casilla para ver su explicación, o muévete con las flechas del teclado. **Siguiente** las recorre todas y luego pasa al siguiente número. Cuando visitas todos los aciertos, la barra de ese número queda completa. **Búscalas tú** oculta las marcas, para que elijas los aciertos y luego compruebes. [Las probabilidades](/odds/) cuentan el resto de la historia.',
    'En **Más opciones**, **Pilas por total** ordena las mismas tiradas en una pirámide, y **Qué buscar** cambia la pregunta: un total, un doble, un total par o al menos un seis. **Proyectar** llena la pantalla para una clase. Con un control remoto se recorren las tiradas una por una, y la probabilidad queda oculta hasta el final.',
    'Con [otros dados](/what-if/), la cuadrícula crece o se reduce. Con tres dados hay una cuadrícula por cada cara del tercero, el rosa.',
  ],
};

export default words;
