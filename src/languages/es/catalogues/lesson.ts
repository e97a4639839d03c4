import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['lesson'] = {
  begin: 'Empezar',
  next: 'Siguiente',
  nextStep: 'Siguiente paso',
  finish: 'Terminar',
  backToLesson: 'Volver a la lección',
  place: (step, steps) => `Paso ${step} de ${steps}`,
  end: 'Fin de la lección',
  tools: {
    oneMore: 'Una suma más',
    moveOn: 'Pasar a otra pantalla',
    skip: 'Saltar este paso',
    goTo: 'Ir a un paso',
    step: (number, title) => `${number}. ${title}`,
    tablets: 'Enviar a las tabletas',
    again: 'Reiniciar la lección',
    resume: (step) => `Seguir desde el paso ${step}`,
    notes: 'Notas',
    plan: 'Salir de la lección',
  },
  nextLesson: (title) => `Próxima lección: ${title}`,
  marked: (sums, more) => `Para repasar: ${listOf(more > 0 ? [...sums, `${more} más`] : sums)}`,
  howTo:
    'Pulsa Avanzar para seguir. La B, o el botón de apagar la pantalla del control remoto, muestra opciones como saltar un paso.',
  resumed: 'Aquí es donde lo dejaste.',
  blocked:
    'El navegador bloqueó la ventana de notas. Permite las ventanas emergentes de este sitio (mira al final de la barra de direcciones) y vuelve a pulsar Notas. O lee el plan en papel o en un teléfono.',
  opening: 'Abriendo la lección…',
  choose: 'Elige una lección',
  about: ([youngest, oldest], minutes, week, day) =>
    `${day ? `Semana ${week}, día ${day}, de` : 'De'} ${youngest} a ${oldest} años, ${countOf(minutes, 'minuto')}`,
  teach: 'Volver a Enseñar',
  unknown: (name) => `No hay ninguna lección llamada «${name}».`,
  failed: 'No se pudo cargar la lección. Revisa tu conexión y recarga la página.',
};

export default words;
