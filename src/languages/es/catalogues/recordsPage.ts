import { listOf, rich } from '@lib/language';
import { countOf, formFor } from '../grammar';
import records from './practiceRecords';

const series = (sets: number): string => countOf(sets, 'serie');
const dated = (counted: string, dates?: string): string =>
  dates ? `${counted}, ${dates}` : counted;
const parts = (numbers: readonly number[]): string =>
  numbers.length > 12
    ? `${numbers.length} partes, desde la ${numbers[0]}`
    : `${formFor(numbers.length, 'parte')} ${listOf(numbers)}`;

const words: Catalogues['recordsPage'] = {
  page: {
    title: '¿Qué sumas hay que reforzar?',
    description:
      'Mira qué sumas domina tu hijo o hija y cuáles conviene practicar, y entrega los resultados a su docente, sin cuenta ni servidor.',
    marks: 'Qué significan las marcas',
    firstTry: (link) =>
      rich`Los niños ${link('practican')} doce sumas cada vez, y solo cuenta el primer intento de cada una.`,
    known: (bold) =>
      rich`${bold('Dominada:')} salió rápido y sin ayuda en dos días distintos. La rapidez se mide según el ritmo de cada niño, y nunca se muestra un cronómetro.`,
    gettingThere: (bold) =>
      rich`${bold('En camino:')} la última vez salió bien. Una respuesta lenta pero correcta nunca queda por reforzar.`,
    shaky: (bold) =>
      rich`${bold('Por reforzar:')} se falló, y todavía no ha salido bien en un día posterior.`,
  },
  dialog: 'Esa ventana',
  send: {
    by: 'Entregar por',
    ways: { code: 'Código QR', link: 'Enlace', file: 'Archivo' },
    code: 'Código QR de estos resultados',
    part: {
      code: (number, of) => `Código QR ${number} de ${of}.`,
      link: (number, of) => `Enlace ${number} de ${of}.`,
    },
    holds: (sets, dates) => `${dated(series(sets), dates)}.`,
    share: 'Compartir el archivo',
    save: 'Guardar el archivo',
    what: 'Qué enviar',
    whatIsNew: 'Lo nuevo',
    everything: (sets) => `Todo (${series(sets)})`,
    how: {
      code: 'Léelo con la cámara del dispositivo que reúne los resultados. No contiene nombres.',
      link: 'Ábrelo en el dispositivo que reúne los resultados. En una app de la pantalla de inicio, pégalo en «Agregar resultados». No contiene nombres.',
      file: 'Contiene toda la clase, con los nombres que haya. Ábrelo en el otro dispositivo, en «Agregar resultados».',
    },
    nothingNew: 'No hay nada nuevo desde la última entrega, así que aquí va todo.',
    fileIsQuicker: 'Con tantos datos, un archivo es más rápido.',
    otherClasses: (names) =>
      `Este dispositivo también tiene prácticas por entregar de ${listOf(names)}. Cambia de clase después.`,
    back: 'Atrás',
    next: { code: 'Siguiente código', link: 'Siguiente enlace' },
    arrived: 'Ya se agregó',
    done: 'Resultados entregados. También se conservan aquí.',
  },
  add: {
    how: 'De otra tableta o de una copia de seguridad. Si muestra un código QR, solo tienes que apuntarle con la cámara de este dispositivo.',
    howInApp:
      'De otra tableta o de una copia de seguridad. Copia un enlace y pégalo aquí: si lo tocas o lees su código QR, se abre el navegador en vez de esta app.',
    open: 'Abrir un archivo',
    paste: 'O pega un enlace',
    notAdded: 'No se agregó.',
  },
  refusals: {
    empty: 'Está vacío.',
    foreign:
      'No es un archivo ni un enlace de resultados de práctica. Crea uno en la tableta, en «Entregar resultados». Si tu correo escondió el enlace dentro de otro, ábrelo en vez de pegarlo.',
    cutOff: 'Está cortado antes del final. Vuelve a copiarlo entero, o usa un archivo.',
    damaged: 'Se dañó o cambió después de crearse. Créalo otra vez en la tableta.',
    newer: 'Lo creó una versión más nueva de este sitio. Recarga esta página e inténtalo otra vez.',
    tooLarge: 'Ocupa más de 50 MB, mucho más de lo que puede guardar un navegador.',
    unreadable: 'No se pudo abrir el archivo. ¿Sigue en su lugar?',
  },
  arrival: {
    title: 'Llegaron resultados',
    refused: 'No se pudo leer este enlace',
    unchanged: 'Aquí no cambió nada.',
    part: (number, of) => `Esta es la parte ${number} de ${of}.`,
    gap: (sets) =>
      `Esa tableta también tiene ${countOf(sets, 'serie anterior que no está', 'series anteriores que no están')} aquí. Desde ella, entrega «Todo».`,
    nothingNew: 'Aquí no hay nada nuevo.',
    thenBackUp:
      'Guardar luego una copia de seguridad, porque este navegador puede borrar la clase al cabo de una semana',
    makeRoom: 'Libera espacio borrando una clase antigua, o usa otro dispositivo.',
    accept: 'Agregar estos resultados',
    wrongApp:
      '¿Tu clase está en una app de la pantalla de inicio? Esa app guarda sus propios resultados. Copia este enlace, abre la app y pégalo en «Agregar resultados».',
    added: (sets) => `${countOf(sets, 'serie agregada', 'series agregadas')}.`,
    moved: (sets) => `${countOf(sets, 'serie movida', 'series movidas')}.`,
    upToDate: 'La clase está al día.',
    backedUp: 'Tienes una copia de seguridad en tus descargas.',
  },
  parts: {
    all: (of) => `Ya están las ${of} partes.`,
    some: (have, missing, of) =>
      `Aquí: ${parts(have)}, de ${of}. ${formFor(missing.length, 'Falta', 'Faltan')}: ${parts(missing)}.`,
    unfinished: 'Hay una entrega sin terminar.',
    stopWaiting: 'Dejar de esperar',
  },
  place: {
    from: (name) => rich`De ${name}.`,
    fromStranger: (name) => rich`De ${name}, que no es una clase de este dispositivo.`,
    fromNamesake: (name) =>
      rich`De ${name}, que tiene el código de una clase de este dispositivo, pero puede ser otra.`,
    ask: '¿Dónde van?',
    hint: 'Júntalos solo si son los mismos alumnos. Los que no tienen nombre se emparejan por número.',
    withClass: (className) => `Juntarlos con ${className}`,
    ownChild: 'Guardarlos como los de mi hijo o hija',
    apart: 'Guardarlos aparte',
    alreadyHere: (owners) =>
      `Ya en este dispositivo: ${listOf(owners.map(({ sets, pupil, className }) => `${series(sets)} a nombre de ${pupil}, en ${className}`))}.`,
    whose: '¿De quién son?',
    askMove: '¿Y las series que ya están aquí?',
    move: (pupil) => `Pasarlas a ${pupil}`,
    leave: 'Dejarlas donde están',
    clashes: (names) =>
      `Nombres distintos: ${listOf(names.map(({ here, theirs }) => `${here} aquí es ${theirs} allí`))}.`,
    theirNames: 'Usar los nombres del otro dispositivo',
  },
  changes: {
    fresh: (sets, pupils, dates) =>
      `${dated(countOf(sets, 'serie nueva', 'series nuevas'), dates)}: ${pupils}.`,
    late: (pupils) => `Se guarda, sin contarlo, lo de quienes dejaron la clase: ${pupils}.`,
    moves: (sets, from, to) => `Mueve ${series(sets)} de ${from} a ${to}.`,
    removes: (sets, pupils) => `Quita ${series(sets)}, como en el otro dispositivo: ${pupils}.`,
    joins: (pupils) => `Altas: ${pupils}.`,
    comesBack: (pupils) => `De vuelta en la clase: ${pupils}.`,
    leaves: (pupils) => `Bajas: ${pupils}.`,
    named: (pupils) => `Ahora con nombre: ${pupils}.`,
    renamed: (was, now) => `${was} pasa a ser ${now}.`,
    newClass: (pupils, names) =>
      `Una clase nueva aquí, con ${countOf(pupils, 'alumno')} y ${countOf(names, 'nombre')}.`,
    title: (title) => `La clase se llama ${title}.`,
    marks: (facts) => `Para repasar: ${records.sums(facts)}.`,
    remembered: (className) => `Desde ahora, los resultados de ${className} van a esta clase.`,
    alreadyHere: (sets) => `Ya aquí: ${series(sets)}.`,
    removedHere: (sets) => `Sin agregar, por haberse quitado aquí: ${series(sets)}.`,
    oldRegister:
      'Ese dispositivo tiene una lista antigua, y necesita otra vez el código de «Preparar una tableta».',
  },
  join: {
    field: 'El código de «Preparar una tableta», en el dispositivo del docente',
    action: 'Unirse',
    mistyped:
      'Ese no es el código de una clase. Debe ser el código completo, tal como aparece en «Preparar una tableta».',
    done: (code) => `Este dispositivo ya pertenece a la clase ${code}.`,
  },
  tablets: {
    first: (className) =>
      `Abre esto una vez en cada tableta, para que todas pertenezcan a ${className}. No contiene nombres.`,
    again: 'Abre esto en cada tableta, para que sepa quién llegó o se fue. No contiene nombres.',
    byHand: (code) => rich`O abre allí esta página, elige «Unirse a una clase» y escribe ${code}.`,
    behind: 'Hay altas o bajas de alumnos, así que cada tableta necesita la lista nueva.',
    show: 'Ver su código',
    allHaveIt: 'Ya la tienen todas',
  },
  pupils: {
    title: 'Alumno por alumno',
    known: (sums) => countOf(sums, 'dominada'),
    noPractice: 'Aún sin practicar',
    shaky: (facts) => `Por reforzar: ${records.sums(facts)}`,
    leavers: (count) => `Fuera de la clase: ${count}`,
  },
};

export default words;
