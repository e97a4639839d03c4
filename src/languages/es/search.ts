import type { SearchWords } from '@lib/search';

export const es: SearchWords = {
  vocabulary: {
    filler: `
      a al algo algún alguna ante aquí así con de del desde e el él ella ellas ellos en entre era
      es esa ese eso esta está están estas este esto estos estoy favor fue gracias ha han hasta
      hay he hola la las le les lo los me mi mis muy nos nosotros nuestra nuestro o os para pero
      podemos poder por puede pueden puedo quiero se ser si sobre son soy su sus también te
      tenemos tener tengo tiene tienen tu tus u un una unas unos usted y ya yo
    `,
    joining: `
      cada cómo cuál cuáles cuándo cuánta cuántas cuánto cuántos dónde más mucho no qué quién sin
      todas todo todos
    `,
    everyday: 'dado hacer juego necesitar niño número pasar tirar usar',
    numbers: `
      cero uno dos tres cuatro cinco seis/seises siete ocho nueve diez once doce trece catorce
      quince dieciséis diecisiete dieciocho diecinueve veinte
    `,
    endings: `
      a e o s as es os ar er ir an en ad id amos emos imos ada adas ado ados ida idas ido idos
      ando iendo aron ieron aba aban arse ación aciones mente
    `,
    sameIdea: `
      tirar tirada lanzar lanzamiento sacar saqué
      juego jugar juega jueguen partida
      suma sumar adición total
      niño hijo peque pequeño nieto chico
      alumno estudiante
      docente maestro profesor profe
      familia padres madre papá mamá
      regla norma instrucciones
      probabilidad probable posibilidad porcentaje
      empezar empieza comenzar comienza iniciar
      ganar ganador victoria
      otro extra repetir nuevo
      tachar marcar
      fallo fallar
      caer cae caído cayó suelo piso
      torcido inclinado montado ladeado
      durar duración largo tardar minutos
      difícil cuesta cuestan costar
      fácil sencillo
      suerte azar
      máquina ordenador computadora computador robot
      imprimir imprimible impresión pdf papel fotocopia
      hoja ficha
      ejercicio deberes tarea actividad
      practicar práctica practique repasar entrenar
      proyector pizarra pizarrón
      clase aula salón escuela colegio
      tableta tablet móvil celular teléfono
      solución respuesta
      cuadrícula tabla
      deshacer error equivocarse
    `,
  },
  alsoAsked: {
    '/rules/': 'cómo se juega | cuáles son las reglas | instrucciones del juego',
    '/rules/#kit-and-aim': `qué se necesita para jugar | cuántos jugadores | para qué edad
      objetivo del juego`,
    '/rules/#the-eight-steps': `quién empieza | quién gana | qué pasa si fallo
      hay que ir en orden | de quién es el turno`,
    '/rules/#making-1-to-6': 'se pueden sumar los dados | vale un solo dado',
    '/rules/#making-7-to-12': 'cómo saco un 7 | números mayores que 6',
    '/rules/#one-number-only': 'puedo tachar dos números a la vez | dos números en una tirada',
    '/rules/#on-both-dice': `vuelvo a tirar | tiro otra vez | tengo otro turno
      qué pasa si saco un doble`,
    '/rules/#no-banking': 'puedo guardar un número para después',
    '/rules/#cocked-die': 'el dado se cae de la mesa | dado torcido o montado',
    '/odds/': 'qué probabilidad hay | qué número es más fácil o más difícil | es solo suerte',
    '/odds/#the-wait-for-the-12': 'por qué cuesta tanto sacar el 12 | probabilidad de doble seis',
    '/odds/#where-the-throws-go': 'cuánto dura una partida | cuántas tiradas hacen falta',
    '/explore/': 'todas las combinaciones de dos dados | tabla de resultados posibles',
    '/play/': 'jugar en línea | jugar contra el robot | no tenemos dados | dados virtuales',
    '/play/#ways-to-play': `deshacer una tirada | cambiar los nombres | añadir un jugador
      usar dados de verdad | continuar la partida`,
    '/play/young/': `jugar con un niño pequeño | todavía no sabe leer
      juego para infantil o preescolar`,
    '/classroom/': 'jugar con toda la clase | proyector o pizarra digital | carrera por equipos',
    '/lesson/': 'dar una lección | plan de clase para el docente',
    '/practise/': 'practicar sumas | aprender a sumar en casa | cálculo mental hasta 20',
    '/practise/results/': `ver el progreso de mi hijo | qué sumas le cuestan
      enviar los resultados al docente | copia de seguridad`,
    '/print/': 'material para imprimir | descargar en PDF',
    '/print/worksheet/': `hoja de ejercicios | fichas de sumas | deberes o tarea
      problemas de sumar`,
    '/print/answers/': 'soluciones de los ejercicios | corregir las hojas',
    '/print/clock-12/': 'tablero para imprimir | plantilla del reloj',
    '/print/family/': 'hoja para llevar a casa | carta para las familias',
  },
};
