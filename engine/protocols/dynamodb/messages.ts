import type {
  Outcome,
  PartitionReply,
  PartitionRequest,
  ReadItem,
  Routed,
  Stamp,
  Vote,
  WriteTransaction,
} from '../../cluster/index.ts';
import type { GetAction, ItemKey, WriteAction } from '../../data/index.ts';
import type { Message, Micros } from '../../kernel/index.ts';

export const MESSAGE_TYPES = [
  'PREPARE',
  'PREPARE_REPLY',
  'COMMIT',
  'COMMIT_REPLY',
  'CANCEL',
  'CANCEL_REPLY',
  'READ',
  'READ_REPLY',
  'ALERT',
  'TAKE_OVER',
  'EXECUTE',
  'EXECUTE_REPLY',
] as const;

/** They are there for the diagram. A coordinator only counts acknowledgements, and obeys a record as it is now. */
export const UNREAD_FIELDS = {
  COMMIT_REPLY: { results: { wasPrepared: true } },
  CANCEL_REPLY: { results: { wasPrepared: true } },
  LEDGER_WRITE_REPLY: { results: { change: { before: true } } },
} as const;

interface ForTransaction {
  readonly request: string;
  readonly transaction: string;
  readonly stamp: Stamp;
}

export interface Prepare extends PartitionRequest<WriteAction>, ForTransaction {
  readonly type: 'PREPARE';
  readonly request: string;
  /** The key of the transaction's record in the ledger. */
  readonly record: string;
}

export interface PrepareReply extends PartitionReply<Vote> {
  readonly type: 'PREPARE_REPLY';
}

export interface KeyedAction extends Routed {
  readonly key: ItemKey;
}

/** It carries its keys, so that it can find them after a split. */
export interface Decision extends PartitionRequest<KeyedAction>, ForTransaction {
  readonly type: 'COMMIT' | 'CANCEL';
  readonly request: string;
}

/** Finding nothing prepared is an acknowledgement too. */
export interface DecisionReply extends PartitionReply<{
  readonly index: number;
  readonly wasPrepared: boolean;
}> {
  readonly type: 'COMMIT_REPLY' | 'CANCEL_REPLY';
}

/** Its `round` is `first`, `second`, and then a number. */
export interface Read extends PartitionRequest<GetAction> {
  readonly type: 'READ';
  readonly request: string;
  /** Only a one-round read has a timestamp. */
  readonly stamp: Stamp | undefined;
}

export interface ReadVersion extends ReadItem {
  /** The version as the coordinator is told it. */
  readonly lsn: number;
  /** The request whose transaction stands in the way. */
  readonly rival: string | undefined;
  readonly written: Stamp;
}

export interface ReadReply extends PartitionReply<ReadVersion> {
  readonly type: 'READ_REPLY';
}

/** ALERT goes from a storage node to a recovery manager, and TAKE_OVER from that to a coordinator. */
export interface Stalled extends Message {
  readonly type: 'ALERT' | 'TAKE_OVER';
  readonly request: string;
  readonly transaction: string;
  readonly record: string;
}

/** A whole transaction for one partition to decide and apply in one round. */
export interface Execute extends PartitionRequest<WriteAction> {
  readonly type: 'EXECUTE';
  readonly request: string;
  readonly operations: WriteTransaction;
  readonly token: string;
  readonly call: string;
  readonly issuedAt: Micros;
}

export interface ExecuteReply extends PartitionReply {
  readonly type: 'EXECUTE_REPLY';
  readonly outcome: Outcome | 'split' | 'expired';
}

export type DynamoMessage =
  Prepare | PrepareReply | Decision | DecisionReply | Read | ReadReply | Stalled | Execute | ExecuteReply;
