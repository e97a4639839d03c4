import { formatNumber } from '@lib/language';

const notSaved = (what: string): string =>
  `El almacenamiento de este navegador está bloqueado o lleno, así que no se ${what}. Todo lo demás funciona.`;

const words: Catalogues['ui'] = {
  cancel: 'Cancelar',
  close: 'Cerrar',
  done: 'Listo',
  settings: 'Ajustes',
  share: 'Compartir',
  dismiss: 'Descartar',
  showMore: (count) => `Ver ${count} más`,
  stillLoading: 'Sigue cargando…',
  thisPage: 'Esta página',
  notLoaded: (name) => `${name} no se pudo cargar. Revisa tu conexión y recarga la página.`,
  badNumber: ({ min, max }, kept) =>
    `Escribe un número entero del ${formatNumber(min)} al ${formatNumber(max)}. Mientras tanto, se queda en ${formatNumber(kept)}.`,
  language: {
    label: 'Idioma',
    inEnglish: '(en inglés)',
    outOfReach: 'Ese idioma necesita internet la primera vez. Conéctate y vuelve a intentarlo.',
    unchecked: 'Traducido por un modelo de IA, sin revisión de un hablante nativo.',
  },
  storage: {
    unavailable: {
      game: notSaved('guardará esta partida'),
      lesson: notSaved('guardará esta lección'),
      sums: notSaved('guardarán estas sumas'),
      results: notSaved('guardarán los resultados de tu clase'),
      records: notSaved('guardarán las prácticas ni los resultados nuevos'),
    },
    damaged:
      'Algunos datos guardados estaban dañados y no se pudieron leer. Se apartaron, sin borrarlos.',
    newer:
      'Algunos datos los guardó una versión más nueva de este sitio. Se apartaron, sin borrarlos.',
  },
  saves: {
    resume: 'Retomar',
    forget: 'Borrar',
    askForget: '¿Quieres borrar esto?',
    forgetIt: 'Sí, borrar',
    forGood: (description) => `${description}. No se podrá recuperar.`,
  },
  rules: {
    finishAt: 'Terminar en el',
    turnBackAt: 'Dar la vuelta en el',
    eachTurn: 'En cada turno',
    allowDoubleStep: 'Permitir el avance doble',
    stopAfterRounds: 'Parar tras un número de rondas',
    rounds: (most) => `Rondas (hasta ${most})`,
    comeBack: 'Volver hasta el 1',
    runs: 'Escaleras: varios números por tirada',
    highestStarts: 'Empieza quien sume más',
    realDice: 'Dados de verdad: tiramos y los anotamos',
    counter: 'Reloj: mover una ficha de hora en hora',
  },
  dice: {
    other: 'Otros dados y Centennial',
    chosen: (game) => `Dados: ${game}`,
    game: 'Juego',
    howMany: 'Cuántos dados',
    ownFaces: 'Tus propias caras',
    facesOf: (die) => `${die}: caras`,
    facesStay: (faces) => `Mientras tanto, se queda con ${faces}.`,
    clockStops: (goal) =>
      `Estos dados no pueden formar el ${goal + 1}, así que el reloj termina en el ${goal}.`,
    noGame: (impossible, goal, shortest) =>
      `Estos dados no pueden formar el ${impossible}, así que no se puede completar un reloj hasta el ${goal}. El reloj más corto llega al ${shortest}. Mientras tanto, los dados se quedan como estaban.`,
  },
  event: { lookFor: 'Qué buscar', total: 'El total', number: 'El número que buscas' },
};

export default words;
