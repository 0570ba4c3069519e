/** What the first, plain run shows of a program. It guides where the other runs look. */
import { canImpose } from '../cluster/index.ts';
import type { Attempt } from './actor.ts';
import { canOverlap, mayWrite } from './cluster-faults.ts';
import type { FaultKind } from './limits.ts';
import type { Trial } from './trial.ts';

export interface Profile {
  readonly actors: number;
  /** How many calls the actors made, and how many of those may have written. */
  readonly calls: number;
  readonly writes: number;
  /** Whether some call takes several messages, between which others can get in. */
  readonly canOverlap: boolean;
  /** How likely each kind of fault is to be drawn, if not 1. None is 0: it may matter to code that was not reached. */
  readonly weights: Readonly<Partial<Record<FaultKind, number>>>;
}

/** A time within months of a run's own, as a Unix time or an ISO date. */
const TIME = /\b179\d{7}|\b2027-0/;

/** A conditional write with a time in it most likely takes a lease. */
function mayExpire({ input }: Attempt): boolean {
  const text = JSON.stringify(input);
  return TIME.test(text) && /"(ConditionExpression|Expected|Statement)"/.test(text);
}

export function profileOf({ actors, connection }: Trial): Profile {
  const calls = connection.sent.filter(({ actor, number }) => actor.index !== undefined && number === 1);
  const writes = calls.filter(({ operation }) => mayWrite(operation));
  const mayBeStale = (attempt: Attempt) => {
    const request = connection.requestOf(attempt);
    return request && canImpose({ kind: 'stale-read', table: undefined, isRepeat: false }, request);
  };
  return {
    actors: actors.length,
    calls: calls.length,
    writes: writes.length,
    canOverlap: calls.some(({ operation }) => canOverlap(operation)),
    weights: {
      'stale-read': calls.some(mayBeStale) ? 1 : 0.3,
      throttle: calls.some(({ operation }) => operation.startsWith('Batch')) ? 3 : 1,
      pause: writes.some(mayExpire) ? 4 : 1,
    },
  };
}
