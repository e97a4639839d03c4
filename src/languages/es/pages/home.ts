const words: Pages['home'] = {
  title: 'Round the Clock: la carrera del 1 al 12 con dos dados',
  heading: 'Del 1 al 12, en orden. ¡Ojo\u00a0con\u00a0el\u00a012!',
  description:
    'Juega a Round the Clock, la carrera del 1 al 12 con dos dados. Reglas claras, probabilidades exactas, las 36 tiradas y lecciones para enseñar a sumar.',
  lead: 'Dos dados, una tirada por turno, y gana quien dé antes la vuelta al reloj. Hasta el 6, vale un dado o el total; después, solo el total.',
  game: 'El juego',
  rules: { title: 'Aprende las reglas', note: 'Ocho pasos, con todas las dudas resueltas.' },
  explore: { title: 'Mira las 36 tiradas', note: 'Por qué el 6 es fácil y el 12 no.' },
  teach: { title: 'Úsalo en clase', note: 'Lecciones enteras para el proyector.' },
  practise: 'O practica las sumas por tu cuenta',
};

export default words;
