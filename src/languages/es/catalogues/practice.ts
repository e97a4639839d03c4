import { rich } from '@lib/language';

const pupil = (badge: string, name?: string): string => `Alumno ${badge}${name ? ` ${name}` : ''}`;
const ownTab = (name: string): { name: string; why: string } => ({
  name,
  why: `${name} guarda datos, y dentro de la página de otro sitio el navegador puede borrarlos.`,
});

const words: Catalogues['practice'] = {
  page: {
    title: 'Practica las sumas',
    description:
      'Con doce sumas se da una vuelta al reloj. Práctica de sumas hasta 20 sin leer, sin cuentas de usuario y sin cronómetro, que recuerda qué sumas hay que reforzar.',
  },
  names: {
    pupil,
    namedPupil: (name, badge) => `${name} (${badge})`,
    ownChild: 'Tu hijo o hija',
    class: (code) => `Clase ${code}`,
    namedClass: (title, code) => `${title} (${code})`,
    home: 'Práctica en casa',
  },
  tapYourNumber: 'Toca tu número',
  changePupil: (badge, name) => `${pupil(badge, name)}: cambiar de alumno`,
  whoseTurn: (badge, unseen) => rich`${unseen('Alumno ')}${badge}`,
  homeLink: 'Round the Clock: inicio',
  sumsDone: (done, sums) => `Sumas hechas: ${done} de ${sums}`,
  readAloud: 'Leer en voz alta',
  beforeTheFirstSum: 'Doce sumas',
  yourAnswer: 'Tu respuesta',
  said: {
    add: (first, second) => `¿Cuánto es ${first} más ${second}?`,
    howManyMore: (first, total) => `¿Cuánto le falta al ${first} para llegar a ${total}?`,
    countGaps: 'Cuenta los espacios vacíos.',
    tapAnswer: (answer) => `Es ${answer}. Toca el ${answer}.`,
    right: (equation) => `Sí: ${equation}`,
  },
  finished: '¡Vuelta completa!',
  town: {
    label: (newest) => `Tu pueblo, alrededor de la torre del reloj. Novedad: ${newest}.`,
    things: {
      house: 'una casa',
      flats: 'una casa alta',
      shop: 'una tienda',
      castle: 'un castillo',
      windmill: 'un molino',
      tent: 'una carpa',
      tree: 'un manzano',
      pine: 'un pino',
      flowers: 'unas flores',
      sheep: 'una oveja',
      pond: 'un estanque de patos',
      fountain: 'una fuente',
      bus: 'un autobús',
      sun: 'el sol',
      cloud: 'una nube',
      balloon: 'un globo',
      kite: 'una cometa',
      birds: 'unos pájaros',
      rainbow: 'un arcoíris',
    },
  },
  newSums: 'Nuevas de hoy',
  map: 'El mapa de sumas',
  allResults: 'Qué practicar ahora, y copias de seguridad',
  nextPupil: 'Siguiente alumno',
  again: 'Otra vez',
  forGrownUps: 'Para adultos',
  gate: {
    title: 'Para docentes',
    titleWhenUnsaved: 'Para docentes: las respuestas no se están guardando',
    why: 'Así los niños no salen de su página.',
    wrong: 'No es eso. Aquí tienes otra.',
    goOn: 'Seguir',
    back: 'Volver a la práctica',
  },
  ownTab: {
    tools: {
      lesson: ownTab('El editor de lecciones'),
      practice: ownTab('La práctica'),
      'practice-records': ownTab('El mapa de sumas'),
      'dice-results': ownTab('La tabla de resultados de la clase'),
    },
    open: 'Abrir en su propia pestaña',
    kept: 'Datos guardados en este marco',
    bringAlong:
      'Para llevártelos, copia todo esto y pégalo en «Agregar resultados», en la página «¿Qué sumas hay que reforzar?».',
  },
  accepts: {
    class: 'el código completo de una clase, tal como aparece en «Preparar una tableta»',
    pupil: 'el número de lista de un alumno',
    pupilHere: 'un número de esta clase',
  },
};

export default words;
