import type { Size } from '../../../engine/search/random/index.ts';
import type en from './en.ts';

const counted = (count: number, noun: string) => `${String(count)} ${noun}${count === 1 ? '' : 's'}`;
const size = ({ requests, faults }: Size) => `${counted(requests, 'pedido')} y ${counted(faults, 'falla')}`;

export default {
  switches: '1. Desactiva una salvaguarda',
  how: '2. Busca',
  result: '3. Mira qué sale mal',
  method: 'Tipo de búsqueda',
  methods: {
    random: {
      name: 'Aleatoria',
      line: 'Miles de ejecuciones con fallas al azar, en todos los núcleos. La que sale mal se reduce a lo esencial.',
    },
    exhaustive: {
      name: 'Exhaustiva',
      line: 'Todos los órdenes de mensajes, timeouts y fallas dentro de un presupuesto, para un escenario pequeño.',
    },
  },
  workload: 'Pedidos',
  generated: 'Generados cada vez',
  current: (title) => `De Simular: ${title}`,
  runs: 'Ejecuciones',
  seed: 'Semilla',
  randomOptimizations: 'También optimizaciones al azar',
  explores: (title) => `Toma de Simular los pedidos de «${title}», y en cada ejecución permite como máximo:`,
  budget: {
    faults: 'Fallas en total',
    crashes: 'Caídas',
    messages: 'Mensajes perdidos o duplicados',
    timeouts: 'Timeouts anticipados',
  },
  memoryCap: 'Tope de memoria (MB)',
  idle: (id, guarded) => `${id} solo importa si se activa ${guarded.join(' o ')}.`,
  rejected: ({ count, of, first }) =>
    `Este protocolo rechaza ${String(count)} de ${String(of)} ${of === 1 ? 'pedido' : 'pedidos'} antes de tocar ningún ítem, empezando por ${first}. Abre uno de sus ejemplos en Simular para buscar más.`,
  goal: 'Buscar',
  anyViolation: 'Cualquier violación',
  lostMoney: 'Dinero perdido',
  oneGuarantee: 'Una violación de',
  off: (names) => (names.length > 0 ? `Sin ${names.join(', ')}.` : 'Todas las salvaguardas están activas.'),
  start: 'Iniciar la búsqueda',
  cancel: 'Cancelar',

  invitation:
    'Con una salvaguarda desactivada, se busca una ejecución corta que rompa una garantía, y luego puedes recorrerla paso a paso. Con todas activas, no debería aparecer ninguna.',
  progress: 'Progreso',
  searching: 'Buscando…',
  shrinking: 'Reduciendo la ejecución…',
  cancelled: 'Cancelada.',
  refused: 'No se puede buscar en este escenario.',
  crashed: 'La búsqueda se detuvo de forma inesperada.',
  found: 'Se encontró un bug.',
  searched: (protocol, optimizations) =>
    `Protocolo: ${protocol}${optimizations.length > 0 ? `, con ${optimizations.join(', ')}` : ''}.`,

  runsSoFar: (runs, most) => `${runs} de ${most} ejecuciones`,
  inconclusive: 'Esta búsqueda no demuestra nada.',
  nothingFound: 'No se encontró nada.',
  cleanRuns: (count, runs) =>
    `Ninguna garantía se rompió en ${runs} ${count === 1 ? 'ejecución' : 'ejecuciones'}.`,
  narrowRuns: (count, runs) =>
    `Lo que se buscaba no ocurrió en ${runs} ${count === 1 ? 'ejecución' : 'ejecuciones'}. Las demás violaciones se pasaron por alto.`,
  noProof: 'Es un indicio, no una demostración.',
  failedRun: (run, seed) => `La ejecución ${run} de la semilla ${seed} sale mal.`,
  shrunk: (before, after) => `Se redujo de ${size(before)} a ${size(after)}.`,
  notShrunk: 'Busca de nuevo para reducirla.',
  casesReached: 'Ejecuciones que llegaron a cada caso raro',
  cases: {
    conflict: 'Un pedido encontró un conflicto',
    'condition-failed': 'Una condición fue falsa',
    'client-retry': 'Un cliente reintentó',
    'committed-unawares': 'Un commit del que su cliente no se enteró',
    'token-replayed': 'Un token se usó de nuevo',
    takeover: 'Otro nodo retomó una transacción',
    'two-coordinators': 'Dos nodos condujeron una transacción',
    failover: 'Una partición cambió de líder',
    'failover-while-prepared': 'Un nuevo líder heredó ítems preparados',
    'split-while-prepared': 'Una partición se dividió con ítems preparados',
    overwritten: 'Se ignoró una escritura ya sobrescrita',
  },

  statesSoFar: ({ states, depth, memoryMb }, number) =>
    `${number(states)} estados, ${String(depth)} pasos de profundidad, ${String(memoryMb)} MB`,
  foundAfter: (states) => `Hicieron falta ${states} estados.`,
  finished: 'Terminó sin encontrar nada.',
  allVisited: (states, depth) =>
    `Los ${states} estados dentro de los límites cumplen todas las garantías, hasta ${String(depth)} pasos de profundidad.`,
  outOfMemory: (megabytes) => `No terminó: se detuvo en el tope de ${String(megabytes)} MB.`,
  cleanSoFar: (states, depth) =>
    `Tras ${states} estados, hasta ${counted(depth, 'paso')} de profundidad, no se rompió ninguna garantía.`,
  goFurther: 'Permite menos fallas o más memoria para llegar más lejos.',
  bounds: 'Límites',
  within: ({ faults, crashes, messages, timeouts }) =>
    `Como máximo ${counted(faults, 'falla')} por ejecución. Caídas: ${String(crashes)}. Mensajes perdidos o duplicados: ${String(messages)}. Timeouts anticipados: ${String(timeouts)}.`,
  simplified:
    'Un nodo por cada grupo con líder, hasta tres réplicas en los demás, un recovery manager, relojes sin desfase y ninguna de las fallas propias del escenario.',

  title: (off) => (off.length > 0 ? `Un bug sin ${off.join(', ')}` : 'Un bug'),
  broken: (guarantee) => `Garantía rota: ${guarantee}.`,
  moneyIsLost: 'Se pierde dinero.',
  loss: ({ before, after }) => `Las cuentas empiezan con ${before} en total y terminan con ${after}.`,
  stepThrough: 'Recorrerla paso a paso',
  goToViolation: 'Ir a la violación',
  save: 'Guardar como archivo',
  story: 'Cómo ocurre',
  step: (step) => `Paso ${String(step)}`,
  turns: { fault: 'falla', violation: 'violación' },
} satisfies typeof en;
