/** From a run's choices to ordinary faults of a scenario. */
import type { Fault } from '../scenario/index.ts';
import type { Choice } from './plan.ts';

/** The others wait this long for a call that is to overlap with theirs, so that it has got as far as it can. */
export const HEAD_START_MS = 15;

/** For each call that takes several messages, the ones that can be drawn out: a type, and which of them. */
const PARTS: Readonly<Record<string, readonly (readonly [message: string, nth: number])[]>> = {
  TransactWriteItems: [
    ['COMMIT', 1],
    ['COMMIT', 2],
    ['PREPARE', 1],
  ],
  TransactGetItems: [
    ['READ', 2],
    ['READ', 3],
  ],
  BatchWriteItem: [
    ['WRITE', 1],
    ['WRITE', 2],
  ],
  BatchGetItem: [
    ['GET', 1],
    ['GET', 2],
  ],
  Scan: [['RANGE', 2]],
};

type Crash = readonly [message: string, verb: 'crash-sender' | 'crash-receiver'];

/** A coordinator dies after or before the commit point; a leader dies as a write reaches it, or as it passes it on. */
const OUTAGES: Readonly<Record<string, readonly Crash[]>> = {
  TransactWriteItems: [
    ['COMMIT', 'crash-sender'],
    ['PREPARE_REPLY', 'crash-receiver'],
    ['COMMIT', 'crash-receiver'],
  ],
  TransactGetItems: [['READ', 'crash-receiver']],
  GetItem: [['GET', 'crash-receiver']],
  BatchGetItem: [['GET', 'crash-receiver']],
  Query: [['RANGE', 'crash-receiver']],
  Scan: [['RANGE', 'crash-receiver']],
};
const WRITE_OUTAGES: readonly Crash[] = [
  ['WRITE', 'crash-receiver'],
  ['APPEND', 'crash-sender'],
];

function alike(operation: string): string {
  return operation === 'ExecuteTransaction' ? 'TransactWriteItems' : operation;
}

export function mayWrite(operation: string): boolean {
  return /^(Put|Update|Delete)Item$|Write|Execute/.test(operation);
}

export function canOverlap(operation: string): boolean {
  return Object.hasOwn(PARTS, alike(operation));
}

function pick<Form>(forms: readonly Form[], variant: number): Form | undefined {
  return forms[variant % forms.length];
}

/** With variant 2, throttling goes on for as long as a batch leaves something unprocessed and is sent again. */
export function outlastsCall({ kind, variant }: Choice): boolean {
  return kind === 'throttle' && variant === 2;
}

/** The fault that a choice brings on one attempt at its call, if any. `attempt` counts from 1. */
export function faultFor(
  choice: Choice,
  request: string,
  operation: string,
  attempt: number,
): Fault | undefined {
  const { kind, variant, ms, action } = choice;
  const once = { on: { request, nth: 1 }, times: 1 };
  // Of the next three, variant 0 strikes the first attempt, and 1 every attempt.
  if (kind === 'throttle')
    return attempt === 1 || variant === 1 ? { ...once, do: kind, ...(action > 0 && { action }) } : undefined;
  if (kind === 'lost-request' || kind === 'lost-response') {
    // With variant 2, the later attempts never arrive.
    if (attempt === 1 || variant === 1) return { ...once, do: kind };
    return variant === 2 ? { ...once, do: 'lost-request' } : undefined;
  }
  if (attempt > 1) return undefined;
  switch (kind) {
    case 'stale-read':
      // Copies lag from this call on. Variant 0 makes every read stale for a while, and the others only the nth.
      return { on: { nth: Math.max(1, variant) }, do: kind, times: variant === 0 ? 1000 : 1, ms };
    case 'outage': {
      const crash = pick(OUTAGES[alike(operation)] ?? WRITE_OUTAGES, variant);
      return crash && { on: { message: crash[0], request, nth: 1 }, do: crash[1], ms };
    }
    case 'overlap': {
      const part = ms > 0 ? pick(PARTS[alike(operation)] ?? [], variant) : undefined;
      return part && { on: { message: part[0], request, nth: part[1] }, do: 'delay', ms: HEAD_START_MS + ms };
    }
    default:
      return undefined;
  }
}
