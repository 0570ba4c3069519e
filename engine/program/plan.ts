/** Everything that decides one run of a program, and the short string that stands for it. */
import { reason } from '../reasons/index.ts';
import { CheckError } from './errors.ts';
import { FAULT_KINDS, type FaultKind } from './limits.ts';

/**
 * Choices that only order calls. `switch`: the actor drops to the lowest priority, and the call waits for `ms`.
 * `overtaken`: the call alone goes last. `overlap`: others go on while it is under way, drawn out by `ms`.
 * `split`: the partition of its first item splits just before, so that its items may commit at different times.
 */
const ORDERINGS = ['switch', 'overtaken', 'overlap', 'split'] as const;
const KINDS = [...ORDERINGS, ...FAULT_KINDS];
export type ChoiceKind = (typeof KINDS)[number];

/** It is named by actor and call number, never by content: an id may come from a source that is not simulated. */
export interface Choice {
  readonly kind: ChoiceKind;
  /** Its place in the program's `actors`. */
  readonly actor: number;
  /** From 1. A `rerun` has 0. */
  readonly call: number;
  /** Which form of its kind. 0 is the simplest. */
  readonly variant: number;
  readonly ms: number;
  /** Of a throttled call's actions, the one that is struck. */
  readonly action: number;
}

export interface Plan {
  /** For the program's own random values. */
  readonly seed: number;
  /** How many partitions each table has. */
  readonly partitions: number;
  /** Only a stale read or an outage can tell three replicas from one, which is much quicker to simulate. */
  readonly replicas: 1 | 3;
  /** The actors, highest priority first. */
  readonly order: readonly number[];
  readonly choices: readonly Choice[];
}

export const MOST_PARTITIONS = 8;
export const LONGEST_PAUSE_MS = 120_000;

export function isFault(choice: Choice): choice is Choice & { readonly kind: FaultKind } {
  return FAULT_KINDS.some((kind) => kind === choice.kind);
}

export function needsReplicas({ kind }: Pick<Choice, 'kind'>): boolean {
  return kind === 'stale-read' || kind === 'outage';
}

/** One actor after another, with nothing going wrong. */
export function plainPlan(actors: number, seed: number): Plan {
  return {
    seed,
    partitions: 1,
    replicas: 1,
    order: Array.from({ length: actors }, (_, actor) => actor),
    choices: [],
  };
}

/** By kind. Users keep replay strings in their tests, so a letter never changes its meaning. */
const LETTERS = 'svohqrtgdpcx';

/** Such as `k3x9.1.3-1.0-s0.2`: the seed, partitions and replicas, the order, then each choice. */
export function writeReplay({ seed, partitions, replicas, order, choices }: Plan): string {
  const written = choices.map(({ kind, actor, call, variant, ms, action }) => {
    const numbers = [actor, call, variant, ms, action].join('.').replace(/(\.0)+$/, '');
    return LETTERS.charAt(KINDS.indexOf(kind)) + numbers;
  });
  return [[seed.toString(36), partitions, replicas].join('.'), order.join('.'), ...written].join('-');
}

const FORM = new RegExp(
  String.raw`^([a-z\d]{1,7})\.([1-${String(MOST_PARTITIONS)}])\.([13])-(\d+(?:\.\d+)*)((?:-[${LETTERS}]\d+(?:\.\d{1,6}){0,4})*)$`,
);

export function readReplay(text: string, actors: number): Plan {
  const [, seed, partitions, replicas, order = '', choices = ''] = FORM.exec(text.trim()) ?? [];
  if (seed === undefined) throw new CheckError(reason('notAReplay', text));
  const plan: Plan = {
    seed: parseInt(seed, 36),
    partitions: Number(partitions),
    replicas: replicas === '1' ? 1 : 3,
    order: order.split('.').map(Number),
    choices: choices.split('-').slice(1).map(readChoice),
  };
  if (plan.order.length !== actors) throw new CheckError(reason('otherActors', plan.order.length, actors));
  const named = new Set([...plan.order, ...plan.choices.map(({ actor }) => actor)]);
  if (new Set(plan.order).size < actors || Math.max(...named) >= actors)
    throw new CheckError(reason('notAReplay', text));
  return plan;
}

function readChoice(text: string): Choice {
  const [actor = 0, call = 0, variant = 0, ms = 0, action = 0] = text.slice(1).split('.').map(Number);
  return { kind: KINDS[LETTERS.indexOf(text.charAt(0))] ?? 'switch', actor, call, variant, ms, action };
}
