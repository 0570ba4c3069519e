import bugs from './bugs.es.ts';
import type en from './en.ts';

export default {
  ...bugs,
  programs: 'Programas',
  classics: 'Bugs clásicos',
  challengesHeading: 'Desafíos',
  solved: 'resuelto',
  own: {
    title: 'Mi programa',
    story:
      'Escribe tu propio código sobre el SDK real de AWS, en JavaScript o TypeScript. txscope lo ejecuta muchas veces, cada una con otro orden de llamadas y algunas fallas, y te cuenta la forma más corta en que sale mal.',
  },
  keysLabel: 'Qué contiene el export default',
  keys: {
    actors: 'Funciones con nombre que corren a la vez. Con fallas, es legítimo que alguna sea rechazada.',
    verify: 'Corre al final, con el resultado de cada actor. Para fallar, lanza un error.',
    tables: 'Pedidos CreateTable, cada uno con sus Items iniciales.',
    setup: 'Opcional. Corre primero, a solas. Su resultado pasa a los actores y a verify.',
  },
  imports: 'Puede importar',
  sandboxed: 'Solo corre cuando pulsas Ejecutar, sin red y sin acceso a esta página.',
  fromOutside: 'Este código vino con un enlace, y no se ha ejecutado.',
  fromEditor:
    'Tu texto es ahora el trabajo de dos actores, con las tablas de Simular. Haz que llame a través de db, di en verify qué debe cumplirse y pulsa Ejecutar.',

  code: 'Código',
  codeHint: 'export default { tables, actors, verify }',
  showJudge: 'Leer el juez',
  judge: 'El juez (solo lectura)',
  run: 'Ejecutar',
  stop: 'Detener',
  options: 'Opciones',
  runs: 'Ejecuciones',
  seed: 'Semilla',
  notANumber: (least, most) =>
    `Hace falta un número entero de ${least} a ${most}, así que se mantiene el último valor válido.`,
  faultsLabel: 'Fallas',
  faults: {
    'lost-request': 'pedido perdido',
    'lost-response': 'respuesta perdida',
    throttle: 'limitación',
    'stale-read': 'lectura obsoleta',
    outage: 'caída de un nodo',
    pause: 'pausa',
    crash: 'caída de un actor',
    rerun: 'repetición',
  },
  file: 'Archivo',
  share: 'Compartir',
  shareAbout: 'El enlace contiene este código y sus opciones. No se sube nada, y abrirlo no ejecuta nada.',
  save: 'Guardar como archivo',
  open: 'Abrir un archivo…',
  startOver: 'Empezar de nuevo',
  otherDrafts: 'Otros borradores',
  draft: (lines) => `Un borrador de ${lines} ${lines === 1 ? 'línea' : 'líneas'}`,
  earlierKept: 'Tu texto anterior queda en el menú Archivo, en Otros borradores.',
  notStored:
    'Este navegador no pudo guardar el código, así que se perderá al recargar. Guárdalo como archivo.',
  cutOff: 'Está cortado o dañado. Copia el enlace entero, o pide el código como archivo.',
  tooLong: 'El código supera el límite de 1 MB.',

  showFix: 'Mostrar la corrección y comprobarla',
  showBug: 'Volver a poner el bug',
  theFix: 'La corrección.',
  rules: 'Las reglas',
  effort:
    'Una llamada puede lanzar un error, pero cada actor debe tener éxito en al menos la mitad de las ejecuciones.',
  broken: 'incumplida',
  hint: 'Una pista',
  challengeSolved: 'Resuelto.',
  nextChallenge: 'Siguiente desafío',

  result: 'Resultado',
  idle: 'Pulsa Ejecutar, o Ctrl+Intro en el código.',
  loading: 'Descargando el SDK…',
  running: (done, all) => `${done} de ${all} ejecuciones hechas…`,
  shrinking: (run) => `La ejecución ${run} falló. Buscando una forma más corta de fallar…`,
  stuck:
    'Hace unos segundos que no termina ninguna ejecución. Si el código está en un bucle infinito, pulsa Detener.',
  stopped: (runs) =>
    `Detenido tras ${runs} ejecuciones. La comprobación no terminó, así que no cuenta como superada.`,
  outdated: 'El código o sus opciones han cambiado desde este resultado.',
  line: (line) => `Línea ${line}`,
  printed: 'Impreso en la última ejecución',

  passed: (runs, shown) => `Ningún error en ${shown} ${runs === 1 ? 'ejecución' : 'ejecuciones'}.`,
  noProof: 'Es un indicio y no una prueba, porque las ejecuciones se eligen al azar.',
  covered: { faults: 'Falla', errors: 'Error que recibió un actor', runs: 'Ejecuciones', actor: 'Actor' },
  outcomes: { fulfilled: 'Retornó', rejected: 'Lanzó', crashed: 'Se cayó' },
  noVerify: 'No hay verify, así que solo se comprobó lo que afirman los propios actores.',
  noFaults: 'No había fallas activadas. Solo varió el orden de las llamadas.',
  neverFulfilled: (actor) =>
    `${actor} no retornó en ninguna ejecución, así que se comprobó poco de su código.`,

  headlines: {
    verify: () => 'verify falló.',
    threw: (actor) => `${actor} falló.`,
    'never-ended': (actor) =>
      `${actor} no termina nunca: espera una promesa que ya no puede resolver ninguna llamada ni temporizador.`,
    'too-many-calls': (actor) => `${actor} no deja de llamar: la ejecución superó su límite de llamadas.`,
    'too-long': (actor) =>
      `${actor} no termina nunca: la ejecución superó su límite de tiempo simulado o de temporizadores.`,
  },
  patterns: {
    'lost-update': ({ actor, other, key }) =>
      `Parece una actualización perdida: ${actor} leyó ${key}, ${other} lo cambió y ${actor} escribió encima de ese cambio.`,
    'write-skew': ({ actor, other, key, otherKey }) =>
      `Parece un sesgo de escritura: ${actor} escribió ${key} y ${other} escribió ${otherKey}, cada cual según una lectura que no vio la otra escritura.`,
    'applied-twice': ({ actor, key }) =>
      `Parece un reintento aplicado dos veces: la escritura de ${actor} en ${key} tuvo efecto, y luego lo tuvo otra vez.`,
    'stale-read': ({ actor, other, key }) =>
      `Parece una lectura obsoleta: ${actor} leyó de una copia que aún no tenía la escritura de ${other} en ${key}.`,
    'check-then-act': ({ actor, other, key }) =>
      `Parece un caso de comprobar y luego actuar: ${actor} leyó ${key}, ${other} lo cambió, y ${actor} lo escribió sin ninguna condición.`,
    'unprocessed-items': ({ actor }) =>
      `Parecen ítems sin procesar: parte del lote de ${actor} fue devuelta, y no se volvió a enviar.`,
  },
  foundIn: (run) => `Hallado en la ejecución ${run}.`,
  needsNoFault: 'No necesita ninguna falla.',
  needs: (faults) => `Basta con esto: ${faults}.`,
  backToCode: 'Volver al código',
  cameFrom: (title) => `Esta ejecución salió de comprobar «${title}».`,
  openRun: 'Abrir en Simular',
  story: 'Qué pasó',
  showCall: 'Mostrar esta llamada en Simular',
  replay: 'Para repetir solo esta ejecución en la línea de comandos',
  skipped: (count) => `… ${count} ${count === 1 ? 'llamada' : 'llamadas'} más`,
  again: (attempt) => `otra vez (intento ${attempt} del SDK)`,
  onCondition: 'si',
  andMore: (count) => `y ${count} más`,
  overlapping: (actors) => `a la vez que ${actors}`,
  answers: { none: 'aún sin respuesta', nothing: 'nada', ok: 'ok' },
  unprocessed: (count) => `${count} sin procesar`,
  struck: {
    lostRequest: 'El pedido se perdió, así que este intento no tuvo efecto.',
    lostResponse: 'La respuesta se perdió.',
    throttled: 'La llamada fue limitada.',
    partlyThrottled: 'Parte del lote fue limitada.',
    stale: 'Una lectura obsoleta: esta copia iba atrasada.',
    outage: 'Se cayó un nodo que atendía la llamada.',
    applied: 'Aun así, la escritura tuvo efecto.',
  },
  events: {
    pause: (time) => `Se pausa durante ${time}: sus llamadas y temporizadores esperan.`,
    crash: 'Se cae.',
    rerun: 'Se ejecuta de nuevo desde el principio.',
    fulfilled: 'retorna',
    rejected: 'lanza',
  },

  mistakes: {
    syntax: (detail) => `Esto no es JavaScript ni TypeScript válido: ${detail}`,
    'unknown-module': (name) =>
      `${name} no se puede importar en la página. Para usar otros paquetes o archivos, ejecuta txscope check en la línea de comandos.`,
    'unknown-export': (name) => `${name} no está entre lo que exporta ese módulo. Revisa cómo está escrito.`,
    'calls-check': () =>
      'Aquí es la página la que llama a check. Escribe export default { tables, actors, verify } en su lugar.',
    'threw-on-load': (thrown) => `El módulo lanzó un error al cargarse: ${thrown}`,
    'no-default-export': () =>
      'El módulo no tiene exportación por defecto. Se esperaba: export default { tables, actors, verify }',
    'missing-export': (name) => `El juez necesita que tu módulo exporte una función llamada ${name}.`,
    'unhandled-rejection': (thrown) =>
      `Se rechazó una promesa que nadie espera, lo que terminaría un proceso real: ${thrown}`,
    network: (address) =>
      `El código intentó llegar a ${address}. Aquí no tiene red: da clientConfig a cada cliente, y simula todo lo demás.`,
    'gives-up': (actor) =>
      `No se incumplió ninguna regla, pero ${actor} tuvo éxito en menos de la mitad de las ejecuciones. Rendirse no resuelve nada.`,
    crashed: (cause) => `La comprobación no pudo continuar. ${cause}`,
  },
} satisfies typeof en;
