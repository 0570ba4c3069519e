import type { Size } from '../../../engine/search/random/index.ts';
import type en from './en.ts';

const counted = (count: number, one: string, many = `${one}s`) =>
  `${String(count)} ${count === 1 ? one : many}`;
const size = ({ requests, faults }: Size) =>
  `${counted(requests, 'requisição', 'requisições')} e ${counted(faults, 'falha')}`;

export default {
  switches: '1. Desligue uma salvaguarda',
  how: '2. Busque',
  result: '3. Veja o que dá errado',
  method: 'Tipo de busca',
  methods: {
    random: {
      name: 'Aleatória',
      line: 'Milhares de execuções com falhas ao acaso, em todos os núcleos. A que dá errado é reduzida ao essencial.',
    },
    exhaustive: {
      name: 'Exaustiva',
      line: 'Todas as ordens de mensagens, timeouts e falhas dentro de um orçamento, para um cenário pequeno.',
    },
  },
  workload: 'Requisições',
  generated: 'Geradas a cada vez',
  current: (title) => `De Simular: ${title}`,
  runs: 'Execuções',
  seed: 'Semente',
  randomOptimizations: 'Também otimizações ao acaso',
  explores: (title) => `Usa as requisições de “${title}”, de Simular, e em cada execução permite no máximo:`,
  budget: {
    faults: 'Falhas ao todo',
    crashes: 'Quedas',
    messages: 'Mensagens perdidas ou duplicadas',
    timeouts: 'Timeouts antecipados',
  },
  memoryCap: 'Teto de memória (MB)',
  idle: (id, guarded) => `${id} só importa se você ligar ${guarded.join(' ou ')}.`,
  rejected: ({ count, of, first }) =>
    `Este protocolo rejeita ${String(count)} de ${String(of)} ${of === 1 ? 'requisição' : 'requisições'} antes de tocar em qualquer item, a começar por ${first}. Abra um dos exemplos dele em Simular para buscar mais.`,
  goal: 'Procurar',
  anyViolation: 'Qualquer violação',
  lostMoney: 'Dinheiro perdido',
  oneGuarantee: 'Uma violação de',
  off: (names) => (names.length > 0 ? `Sem ${names.join(', ')}.` : 'Todas as salvaguardas estão ligadas.'),
  start: 'Iniciar a busca',
  cancel: 'Cancelar',

  invitation:
    'Com uma salvaguarda desligada, a busca procura uma execução curta que quebre uma garantia, e você pode percorrê-la passo a passo. Com todas ligadas, ela não deve achar nenhuma.',
  progress: 'Progresso',
  searching: 'Buscando…',
  shrinking: 'Reduzindo a execução…',
  cancelled: 'Cancelada.',
  refused: 'Não é possível buscar neste cenário.',
  crashed: 'A busca parou de forma inesperada.',
  found: 'Um bug foi encontrado.',
  searched: (protocol, optimizations) =>
    `Protocolo: ${protocol}${optimizations.length > 0 ? `, com ${optimizations.join(', ')}` : ''}.`,

  runsSoFar: (runs, most) => `${runs} de ${most} execuções`,
  inconclusive: 'Esta busca não prova nada.',
  nothingFound: 'Nada encontrado.',
  cleanRuns: (count, runs) =>
    `Nenhuma garantia foi quebrada em ${runs} ${count === 1 ? 'execução' : 'execuções'}.`,
  narrowRuns: (count, runs) =>
    `O que se procurava não aconteceu em ${runs} ${count === 1 ? 'execução' : 'execuções'}. As outras violações foram ignoradas.`,
  noProof: 'É um indício, não uma prova.',
  failedRun: (run, seed) => `A execução ${run} da semente ${seed} dá errado.`,
  shrunk: (before, after) => `Foi reduzida de ${size(before)} para ${size(after)}.`,
  notShrunk: 'Busque de novo para reduzi-la.',
  casesReached: 'Execuções que chegaram a cada caso raro',
  cases: {
    conflict: 'Uma requisição encontrou um conflito',
    'condition-failed': 'Uma condição foi falsa',
    'client-retry': 'Um cliente tentou de novo',
    'committed-unawares': 'Um commit do qual o cliente nunca soube',
    'token-replayed': 'Um token foi usado de novo',
    takeover: 'Outro nó assumiu uma transação',
    'two-coordinators': 'Dois nós conduziram uma transação',
    failover: 'Uma partição trocou de líder',
    'failover-while-prepared': 'Um novo líder herdou itens preparados',
    'split-while-prepared': 'Uma partição se dividiu com itens preparados',
    overwritten: 'Uma escrita já sobrescrita foi ignorada',
  },

  statesSoFar: ({ states, depth, memoryMb }, number) =>
    `${number(states)} estados, ${String(depth)} passos de profundidade, ${String(memoryMb)} MB`,
  foundAfter: (states) => `Foram precisos ${states} estados.`,
  finished: 'Terminou sem encontrar nada.',
  allVisited: (states, depth) =>
    `Todos os ${states} estados dentro dos limites cumprem todas as garantias, até ${String(depth)} passos de profundidade.`,
  outOfMemory: (megabytes) => `Não terminou: parou no teto de ${String(megabytes)} MB.`,
  cleanSoFar: (states, depth) =>
    `Depois de ${states} estados, até ${counted(depth, 'passo')} de profundidade, nenhuma garantia foi quebrada.`,
  goFurther: 'Permita menos falhas ou mais memória para ir mais longe.',
  bounds: 'Limites',
  within: ({ faults, crashes, messages, timeouts }) =>
    `No máximo ${counted(faults, 'falha')} por execução. Quedas: ${String(crashes)}. Mensagens perdidas ou duplicadas: ${String(messages)}. Timeouts antecipados: ${String(timeouts)}.`,
  simplified:
    'Um nó para cada grupo com líder, até três réplicas nos demais, um recovery manager, relógios sem desvio e nenhuma das falhas do próprio cenário.',

  title: (off) => (off.length > 0 ? `Um bug sem ${off.join(', ')}` : 'Um bug'),
  broken: (guarantee) => `Garantia quebrada: ${guarantee}.`,
  moneyIsLost: 'Perde-se dinheiro.',
  loss: ({ before, after }) => `As contas começam com ${before} no total e terminam com ${after}.`,
  stepThrough: 'Percorrer passo a passo',
  goToViolation: 'Ir à violação',
  save: 'Salvar como arquivo',
  story: 'Como acontece',
  step: (step) => `Passo ${String(step)}`,
  turns: { fault: 'falha', violation: 'violação' },
} satisfies typeof en;
