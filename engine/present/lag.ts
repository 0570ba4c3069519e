/** What a `stale-read` does to keep copies behind, as far as it shows on the folded cluster. */
import type { LagOrder } from '../cluster/replication/lag.ts';
import type { Action } from '../kernel/index.ts';
import type { Detail } from './steps.ts';

/** Among the copies that are read, it stands for all. */
export const ANY_COPY = '*';

export interface LagChange {
  /** A table, whose followers lag, or a global index, as `Users#ByEmail`. */
  readonly copy: string;
  readonly isIndex: boolean;
  readonly catchesUp: boolean;
}

export function lagOrderIn(action: Action): LagOrder | undefined {
  return action.do === 'tell' && action.message.type === 'LAG_ORDER'
    ? (action.message as LagOrder)
    : undefined;
}

/** Undefined for any other action, and whenever the inside of the cluster is shown. */
export function foldedLagIn(action: Action, { copiesRead }: Detail): LagChange | undefined {
  if (!copiesRead) return undefined;
  const order = lagOrderIn(action);
  if (order) return { copy: order.table, isIndex: false, catchesUp: order.through === undefined };
  if (action.do !== 'delay' && action.do !== 'deliver') return undefined;
  const { message, to } = action.envelope;
  if (message.type !== 'INDEX_WRITE') return undefined;
  return { copy: to.id.replace(/\/[^/]*$/, ''), isIndex: true, catchesUp: action.do === 'deliver' };
}

export function playsPart({ copy }: LagChange, { copiesRead = [] }: Detail): boolean {
  return copiesRead.includes(copy) || copiesRead.includes(ANY_COPY);
}

/** A write that is held back from an index is resent many times, so it gets a note but no step. */
export function isQuietLag(action: Action, detail: Detail): boolean {
  const lag = foldedLagIn(action, detail);
  return lag !== undefined && (lag.isIndex || !playsPart(lag, detail));
}
