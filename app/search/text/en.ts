import type { Budget, Explored } from '../../../engine/search/exhaustive/index.ts';
import type { Case, Loss, Size } from '../../../engine/search/random/index.ts';
import type { Rejected } from '../../../engine/search/rejected.ts';

const counted = (count: number, noun: string) => `${String(count)} ${noun}${count === 1 ? '' : 's'}`;
const size = ({ requests, faults }: Size) =>
  `${counted(requests, 'request')} and ${counted(faults, 'fault')}`;

export default {
  switches: '1. Switch a safeguard off',
  how: '2. Search',
  result: '3. See what goes wrong',
  method: 'Kind of search',
  methods: {
    random: {
      name: 'Random',
      line: 'Thousands of runs with random faults, on every core. A failure is shrunk to its essentials.',
    },
    exhaustive: {
      name: 'Exhaustive',
      line: 'Every order of messages, timeouts and faults within a budget, for one small scenario.',
    },
  },
  workload: 'Requests',
  generated: 'Generated for each run',
  current: (title: string) => `From Simulate: ${title}`,
  runs: 'Runs',
  seed: 'Seed',
  randomOptimizations: 'Random optimizations too',
  explores: (title: string) =>
    `It takes the requests of “${title}” from Simulate, and allows in one run at most:`,
  budget: {
    faults: 'Faults in all',
    crashes: 'Crashes',
    messages: 'Lost or duplicated messages',
    timeouts: 'Early timeouts',
  },
  memoryCap: 'Memory cap (MB)',
  idle: (id: string, guarded: readonly string[]) => `${id} matters only with ${guarded.join(' or ')} on.`,
  rejected: ({ count, of, first }: Rejected) =>
    `This protocol rejects ${String(count)} of ${counted(of, 'request')} before any item is touched, starting with ${first}. Open one of its examples in Simulate to search more.`,
  goal: 'Look for',
  anyViolation: 'Any violation',
  lostMoney: 'Lost money',
  oneGuarantee: 'A violation of',
  off: (names: readonly string[]): string =>
    names.length > 0 ? `Off: ${names.join(', ')}.` : 'Every safeguard is on.',
  start: 'Start the search',
  cancel: 'Cancel',

  invitation:
    'With a safeguard off, the search looks for a short run that breaks a guarantee, which you can then step through. With all of them on, it should find none.',
  progress: 'Progress',
  searching: 'Searching…',
  shrinking: 'Shrinking a failure…',
  cancelled: 'Cancelled.',
  refused: 'This scenario cannot be searched.',
  crashed: 'The search stopped unexpectedly.',
  found: 'Found a bug.',
  searched: (protocol: string, optimizations: readonly string[]) =>
    `Protocol: ${protocol}${optimizations.length > 0 ? `, with ${optimizations.join(', ')}` : ''}.`,

  runsSoFar: (runs: string, most: string) => `${runs} of ${most} runs`,
  inconclusive: 'This search proves nothing.',
  nothingFound: 'Nothing found.',
  cleanRuns: (count: number, runs: string) =>
    `No guarantee was broken in ${runs} ${count === 1 ? 'run' : 'runs'}.`,
  narrowRuns: (count: number, runs: string) =>
    `What it looked for did not happen in ${runs} ${count === 1 ? 'run' : 'runs'}. Other violations were passed over.`,
  noProof: 'That is evidence, not proof.',
  failedRun: (run: string, seed: string) => `Run ${run} from seed ${seed} goes wrong.`,
  shrunk: (before: Size, after: Size) => `Shrunk from ${size(before)} to ${size(after)}.`,
  notShrunk: 'Search again to shrink it.',
  casesReached: 'Runs that reached each rare case',
  cases: {
    conflict: 'A request met a conflict',
    'condition-failed': 'A condition was false',
    'client-retry': 'A client retried',
    'committed-unawares': 'A commit that its client never learned of',
    'token-replayed': 'A token was used again',
    takeover: 'Another node took a transaction over',
    'two-coordinators': 'Two nodes drove one transaction',
    failover: 'A partition changed its leader',
    'failover-while-prepared': 'A new leader inherited prepared items',
    'split-while-prepared': 'A partition split with items prepared',
    overwritten: 'An overwritten write was ignored',
  } satisfies Record<Case, string>,

  statesSoFar: ({ states, depth, memoryMb }: Explored, number: (value: number) => string) =>
    `${number(states)} states, ${String(depth)} steps deep, ${String(memoryMb)} MB`,
  foundAfter: (states: string) => `It took ${states} states.`,
  finished: 'Finished, and nothing found.',
  allVisited: (states: string, depth: number) =>
    `All ${states} states within the bounds keep every guarantee, up to ${String(depth)} steps deep.`,
  outOfMemory: (megabytes: number) => `Not finished: stopped at the cap of ${String(megabytes)} MB.`,
  cleanSoFar: (states: string, depth: number) =>
    `After ${states} states, up to ${counted(depth, 'step')} deep, no guarantee was broken.`,
  goFurther: 'Allow fewer faults or more memory to go further.',
  bounds: 'Bounds',
  within: ({ faults, crashes, messages, timeouts }: Budget) =>
    `At most ${counted(faults, 'fault')} a run. Crashes: ${String(crashes)}. Lost or duplicated messages: ${String(messages)}. Early timeouts: ${String(timeouts)}.`,
  simplified:
    'One node for each group that has a leader, up to three replicas otherwise, one recovery manager, no clock skew, and none of the scenario’s own faults.',

  title: (off: readonly string[]): string => (off.length > 0 ? `A bug without ${off.join(', ')}` : 'A bug'),
  broken: (guarantee: string) => `Broken: ${guarantee}.`,
  moneyIsLost: 'Money is lost.',
  loss: ({ before, after }: Loss) => `The accounts start with ${before} in all, and end with ${after}.`,
  stepThrough: 'Step through it',
  goToViolation: 'Go to the violation',
  save: 'Save as a file',
  story: 'How it happens',
  step: (step: number) => `Step ${String(step)}`,
  turns: { fault: 'fault', violation: 'violation' },
};
