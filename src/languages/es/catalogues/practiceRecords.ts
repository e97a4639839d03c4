import { listOf } from '@lib/language';
import type { Fact } from '@lib/addition';
import { capitalise, countOf, formFor } from '../grammar';
import addition from './addition';

type When = Parameters<Catalogues['practiceRecords']['sets']['when']>[0];

function onDay(when: When): string {
  if (when === 'unknown') return 'un día en que el reloj de la tableta estaba mal';
  return when.recent ? when.date : `el ${when.date}`;
}

const sums = (facts: readonly Fact[]): string =>
  facts.map((fact) => fact.join('\u00a0+\u00a0')).join(', ');
const missing = (missed: readonly Fact[]): string =>
  missed.length > 0 ? `con ${formFor(missed.length, 'fallo')} en ${sums(missed)}` : 'sin fallos';

const words: Catalogues['practiceRecords'] = {
  sums,
  pupilsNumbered: (badges) => `${formFor(badges.length, 'Alumno')} ${listOf(badges)}`,
  print: 'Imprimir',
  news: {
    notSaved:
      'No se pudo guardar, porque el almacenamiento de este navegador está lleno o bloqueado. No cambió nada.',
    takenBack: 'Se retiró lo último que se agregó.',
    changeTo: (className) => `Cambiar a ${className}`,
    undo: 'Deshacer',
  },
  unsaved: {
    warning:
      'Algunas respuestas no están guardadas y se perderán al salir de esta página. Entrégalas ahora.',
    handOver: 'Entregarlas',
    backUp: 'Guardarlas en una copia de seguridad',
  },
  summary: {
    nobodyYet: 'Para un niño o una niña en casa, o para una clase con tabletas compartidas.',
    noPractice: 'Aún no hay prácticas.',
    sets: (sets, latest) =>
      sets === 1
        ? `1 serie, hecha ${onDay(latest)}.`
        : `${countOf(sets, 'serie')}; la última, ${onDay(latest)}.`,
    hasLeft: 'Ya no está en la clase.',
    week: (active, pupils, devices) =>
      `${active} de ${countOf(pupils, 'alumno')} ${formFor(active, 'practicó', 'practicaron')} en los últimos siete días${devices > 0 ? `, en ${countOf(devices, 'dispositivo')}` : ''}.`,
    wholeClass: 'Toda la clase',
    classInUse: 'Clase en uso',
    handOver: 'Entregar resultados',
    add: 'Agregar resultados',
  },
  map: {
    ofPupil: (name) => `${name}: mapa de sumas`,
    ofClass: 'El mapa de sumas de la clase',
    empty: {
      title: 'Aún no hay nada',
      text: 'El mapa se llena a medida que los niños practican. Luego indica qué sumas enseñar y quién las necesita.',
      practise: 'Empezar a practicar',
    },
    nothingShaky: {
      title: 'No hay nada por reforzar',
      text: 'La práctica seguirá trayendo sumas nuevas. Las que se fallen aparecerán aquí.',
      practise: 'Practicar más',
    },
    haveAClass: 'Tengo una clase',
    getCode: 'Ver el código para las tabletas',
  },
  next: {
    title: 'Qué enseñar ahora',
    titleOf: (family) => `Qué enseñar ahora: ${addition.families[family].toLowerCase()}`,
    list: 'Sumas para enseñar ahora',
    pupils: (pupils) => countOf(pupils, 'alumno'),
    marked: 'Marcadas para repasar',
    unmark: (fact) => `Desmarcar ${sums([fact])}`,
    practise: 'Practicar estas sumas',
    makeLesson: 'Crear una lección',
    project: 'Ponerlas en el proyector',
    makeLink: 'Crear un enlace de práctica',
    makeWorksheet: 'Crear una hoja de ejercicios',
    more: (count) => `${countOf(count, 'suma')} más por reforzar`,
  },
  link: {
    asks: (facts) => `Este enlace solo pregunta ${sums(facts)}. No contiene nombres.`,
    openHere: 'Abrirlo aquí',
  },
  sets: {
    title: 'Series',
    when: (when) => capitalise(onDay(when)),
    ofSums: (count, missed) => `${countOf(count, 'suma')}, ${missing(missed)}`,
    ofGame: (count, missed) =>
      `${countOf(count, 'total', 'totales')} en el juego, ${missing(missed)}`,
    showAll: (count) => `Ver las ${count}`,
    remove: {
      offer: 'Quitar',
      title: '¿Quitar esta serie?',
      warning: (when) =>
        `La serie hecha ${onDay(when)} se perderá para siempre, aunque se vuelva a entregar.`,
      action: 'Sí, quitarla',
      done: 'Se quitó la serie.',
    },
    moveOne: {
      offer: 'Mover',
      title: '¿De quién era la serie?',
      field: (when) => `La serie hecha ${onDay(when)} pasa a`,
      action: 'Moverla',
      done: (name) => `La serie pasó a ${name}.`,
    },
    moveAll: {
      offer: 'Todas son de otro alumno',
      title: '¿De quién eran las series?',
      field: (sets) => formFor(sets, 'La serie pasa a', `Las ${sets} series pasan a`),
      action: 'Moverlas',
      done: (name) => `Las series pasaron a ${name}.`,
    },
    choosePupil: 'Elige un alumno',
  },
  erase: {
    title: (name) => `¿Borrar «${name}»?`,
    pupil: {
      offer: 'Borrar a este alumno',
      warning: (sets) =>
        `Saldrá de la lista, y su nombre y ${countOf(sets, 'serie')} se perderán para siempre, aunque se vuelvan a entregar. Las otras tabletas y los archivos guardados conservan sus copias. Para conservar el historial de quien deja la clase, quítalo en «Alumnos y nombres».`,
      action: 'Sí, borrar',
      done: 'Se borraron su nombre y sus resultados.',
    },
    all: {
      warning:
        'Todos sus nombres y resultados desaparecerán de este dispositivo. Solo se podrán recuperar con una copia de seguridad o con otra tableta.',
      action: 'Sí, borrar',
      done: (name) => `Se borró «${name}».`,
    },
  },
  tools: {
    atHome: {
      title: 'En la escuela',
      setUp: 'Crear una clase',
      join: 'Unirse a una clase',
      erase: 'Borrar esta práctica',
    },
    inClass: {
      title: 'La clase',
      setUp: 'Crear otra clase',
      join: 'Unirse a otra clase',
      erase: 'Borrar la clase',
    },
    tablet: 'Preparar una tableta',
    register: 'Alumnos y nombres',
    keepSafe: 'Protege los datos',
    backUp: 'Guardar una copia de seguridad',
    exportCsv: 'Exportar CSV',
    aboutBackups:
      'Una copia de seguridad contiene todas las clases de este dispositivo, con sus nombres, sumas marcadas y resultados de dados.',
  },
  files: { results: (classCode) => `practica-${classCode}`, backup: 'round-the-clock-copia' },
  csv: {
    pupil: 'Alumno',
    name: 'Nombre',
    sets: 'Series',
    last: 'Última práctica',
    shakySums: 'Sumas por reforzar',
    counts: {
      'not met': 'Total sin ver',
      shaky: 'Total por reforzar',
      'getting there': 'Total en camino',
      known: 'Total de dominadas',
    },
    standings: addition.map.standings,
  },
  ownLessons: (titles) =>
    `${countOf(titles.length, 'lección tuya', 'lecciones tuyas')}: ${listOf(titles.map((title) => `«${title}»`))}.`,
  lessonsTaught: (lessons) =>
    lessons > 0
      ? `${countOf(lessons, 'lección marcada como dada', 'lecciones marcadas como dadas')}, del plan de tres semanas.`
      : 'El punto en que vas del plan de tres semanas.',
  takeBack: {
    offer: 'Retirar lo último que se agregó',
    title: '¿Retirar lo último que se agregó?',
    warning: (sets, newClasses, others) =>
      `Trajo o cambió ${listOf([countOf(sets, 'serie'), ...(newClasses > 0 ? [countOf(newClasses, 'clase entera', 'clases enteras')] : []), ...(others ? ['algunos resultados de dados o lecciones'] : [])])}. Para recuperar esos datos, necesitarás el mismo archivo o enlace.`,
    action: 'Sí, retirarlo',
  },
};

export default words;
