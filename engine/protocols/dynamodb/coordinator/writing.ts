/** One write transaction at a coordinator, and what can happen to it. */
import type { Repeat, Vote } from '../../../cluster/index.ts';
import type { ItemKey } from '../../../data/index.ts';
import { required } from '../../../kernel/index.ts';
import type { LedgerRecord } from '../record.ts';
import type { Running } from './coordinator.ts';

/** Its ticket is the transaction's id. */
export interface Writing extends Running {
  readonly machine: 'write';
  /** Of its record in the ledger. */
  readonly key: ItemKey;
  /** As this coordinator last saw it unfinished, or as it means to create it. Unknown at first in a takeover. */
  record: LedgerRecord | undefined;
  isRecorded: boolean;
  /** By action, from when PREPARE is sent until the decision is. */
  votes: (Vote | undefined)[] | undefined;
}

export interface Votes {
  readonly type: 'votes';
  readonly votes: readonly Vote[];
}

/** The ledger has answered with this transaction's record. */
export interface Recorded {
  readonly type: 'recorded';
  readonly record: LedgerRecord;
}

/** The ledger has an earlier transaction under the same token. With no `repeat`, that was cancelled. */
export interface TokenKnown {
  readonly type: 'token-known';
  readonly known: LedgerRecord;
  readonly repeat: Repeat | undefined;
}

export type WriteEvent =
  | Votes
  | Recorded
  | TokenKnown
  | { readonly type: 'request' | 'take-over' | 'timeout' | 'acknowledged' | 'record-gone' };

export function recordOf({ record }: Writing): LedgerRecord {
  return required(record, 'a record of the transaction');
}
