import { formatNumber } from '@lib/language';

const words: Catalogues['platform'] = {
  linkProblem: (setting, accepts) =>
    `Se ignoró el ajuste «${setting}» del enlace: solo admite ${accepts}.`,
  accepts: {
    whole: ({ min, max }) => `un número entero del ${formatNumber(min)} al ${formatNumber(max)}`,
    text: (longest) => `una línea de texto sin formato, de 1 a ${longest} caracteres`,
    either: (one, other) => `${one}, o bien ${other}`,
  },
  screenMaySleep:
    'Este navegador no puede mantener la pantalla encendida. Alarga el bloqueo automático o el tiempo de pantalla en los ajustes del dispositivo. Si se apaga, la lección sigue donde estaba.',
  storageLapses:
    'Safari, y cualquier navegador de un iPad o iPhone, borra lo que guarda un sitio si navegas durante siete días sin visitarlo. Para evitarlo, elige Compartir, agrega el sitio a la pantalla de inicio y trabaja desde ese icono. Empieza vacío, así que hazlo antes que nada.',
};

export default words;
