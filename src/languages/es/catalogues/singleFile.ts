import { rich } from '@lib/language';

const words: Catalogues['singleFile'] = {
  links: 'En este archivo',
  heading: 'La carrera del 1 al 12 con dos dados',
  preview:
    'Si este mensaje no desaparece, guarda el archivo y ábrelo en un navegador con JavaScript activado. En una vista previa no funciona.',
  absent: 'Esa página no está en este archivo',
  rules: 'Tacha del 1 al 12 en orden. Hasta el 6, vale un dado o el total. Después, solo el total.',
  about: (link) =>
    rich`Este archivo no necesita internet. Lo que haces se guarda en este navegador, no en el archivo, así que se queda en este dispositivo. Las reglas y las hojas están en ${link('el sitio completo')}.`,
  views: {
    lesson: {
      label: 'Lecciones',
      note: 'Una lección entera en el proyector, con un solo botón.',
      heading: 'Una lección en el proyector',
    },
    classroom: {
      label: 'En clase',
      note: 'Una carrera por equipos y sumas, para el proyector.',
      heading: 'Round the Clock en clase',
    },
    practice: {
      label: 'Practicar',
      note: 'Doce sumas para un niño o una niña, sin leer.',
      heading: 'Practica las sumas',
    },
    mine: { label: 'Tus lecciones', note: 'Tus propias sumas y palabras, en una lección.' },
    records: {
      label: 'Tu clase',
      note: 'Qué sumas reforzar, y con quién.',
      heading: '¿Qué sumas hay que reforzar?',
    },
    game: {
      label: 'Jugar',
      note: 'Contra el robot, o hasta seis personas.',
      heading: 'Juega a Round the Clock',
    },
    young: {
      label: 'Con los pequeños',
      note: 'Dados grandes, un animal para cada uno y una carrera hasta el 6.',
      heading: 'Jugar con los pequeños',
    },
    explorer: { label: '36 tiradas', note: 'Por qué el 6 es fácil y el 12 no.' },
  },
};

export default words;
