/** What a protocol tells the rest of txscope about itself. Everything else is built, checked and drawn from this. */
import { isIndexTable, type ApiError, type Item, type Request, type TableSchema } from '../data/index.ts';
import type { Fields, Machine, NodeEvent, NodeId } from '../kernel/index.ts';
import type { Config, Safeguard } from './config.ts';
import { INDEX_STORAGE } from './indexes/index-storage.ts';
import type { Call, ItemRequest } from './messages.ts';
import type { Panel } from './panels.ts';
import type { Promises } from './promises.ts';
import { idsOf, type ProtocolRole } from './roles.ts';
import type { Replication } from './storage/group.ts';
import type { OwnStorage } from './storage/participant.ts';
import type { Traits } from './traits.ts';

export interface Optimization {
  readonly id: string;
  /** The optimizations that it is unsound without. */
  readonly turnsOn: readonly string[];
  /** With this safeguard off, it no longer turns them on. */
  readonly safeguard?: string;
}

/** A named set of safeguards to turn off together, such as `as-published`. */
interface Preset {
  readonly id: string;
  readonly disables: readonly string[];
  /** Search then looks for that, and passes over the lesser harms that it would meet first. */
  readonly losesMoney?: boolean;
}

/** A table that the protocol keeps for itself, such as the ledger. Its name starts with `@`. */
export interface OwnTable {
  readonly schema: TableSchema;
  readonly storage?: OwnStorage;
  /** The attributes worth showing, in order; with none, the table is not shown. `stamp`, `updatedAt` and `owner` are shown as a stamp, a time and a node. */
  readonly columns: readonly string[];
}

/** A number that a scenario may give under `protocolSettings`. */
export interface Setting {
  readonly default: number;
  readonly least: number;
  readonly most: number;
}

/** Work that has been started and not finished. Once faults stop, none may remain. */
export interface Leftover {
  /**
   * `held`: an item is prepared or locked. `open`: a transaction's record is unfinished. `unindexed`: a global index
   * lacks a change, or is being filled.
   */
  readonly kind: 'held' | 'open' | 'unindexed';
  readonly subject: string;
  readonly node: NodeId;
  readonly request?: string | undefined;
}

export interface Refusal {
  /** The request that held the item, if one did. */
  readonly rival: string | undefined;
  /** The item had moved on: it had a later timestamp, or was written while being read. */
  readonly late?: boolean;
}

export interface Protocol<Id extends string = string> {
  readonly id: Id;
  /** Imports its `words` folder, which engine/present reads. Without one, it is told by its types and fields. */
  readonly words?: () => Promise<object>;
  readonly traits?: Partial<Traits>;
  promises(config: Config): Promises;

  /** Routers hand transactions to the nodes of the first. */
  readonly roles: readonly [ProtocolRole, ...ProtocolRole[]];
  /** Whether those nodes also get a request for single items, which otherwise goes straight to storage. */
  readonly serves?: (request: ItemRequest) => boolean;
  /** They also get each Query and Scan, unless it is of a global index. */
  readonly servesRanges?: boolean;
  /** And the deletions of items whose time to live has run out, as a BatchWriteItem with conditions. */
  readonly servesExpiry?: boolean;
  /** A number that picks the same one of them for every attempt at a call. Without it, a retry goes to the next. */
  readonly homeOf?: (call: Call, transaction: Request) => number;
  /** An error for a valid request that it cannot serve. */
  refuse?(request: Request): ApiError | undefined;

  /** Its part on the storage nodes of users' tables. */
  readonly storage?: OwnStorage;
  /** How replicas agree, if not through a leader. */
  readonly replication?: Replication;
  readonly tables: readonly OwnTable[];
  /** The attributes that it keeps in users' items. */
  readonly bookkeeping?: readonly string[];
  /** An item without the bookkeeping that the protocol keeps in its attributes; undefined if that is all it is. */
  publicItem?(item: Item): Item | undefined;

  /** Nodes find them in `config.settings`. */
  readonly settings?: Readonly<Record<string, Setting>>;
  /** Its nodes never give up on a PREPARE by count, so Settings leaves out `cluster.prepareTries`. */
  readonly ignoresPrepareTries?: boolean;
  readonly safeguards: readonly Safeguard[];
  readonly presets?: readonly Preset[];
  readonly optimizations: readonly Optimization[];

  /** Its own types of message and timer, which faults may name. */
  readonly messageTypes: readonly string[];
  readonly timerTypes?: readonly string[];
  /** By type of message, the fields that its receiver never reads. Exhaustive search leaves them out of a state. */
  readonly unreadFields?: Readonly<Record<string, Fields>>;
  /** Those that its `transition` and `phase` events name. */
  readonly machines: readonly Machine[];
  readonly phases: readonly string[];
  readonly panels?: readonly Panel[];
  /** Whether one of its own events refuses a request. */
  refusal?(event: NodeEvent): Refusal | undefined;
}

const NO_EXTRAS = {
  tables: [],
  safeguards: [],
  optimizations: [],
  messageTypes: [],
  machines: [],
  phases: [],
};

/** Fills in the lists that a descriptor leaves out. */
export function defineProtocol<const Id extends string>(
  descriptor: Omit<Protocol<Id>, keyof typeof NO_EXTRAS> & Partial<Protocol<Id>>,
): Protocol<Id> {
  return { ...NO_EXTRAS, ...descriptor };
}

export function transactionNodes({ roles }: Protocol, config: Config): NodeId[] {
  return idsOf(roles[0], config);
}

const PLAIN_STORAGE: OwnStorage = {};

export function storageOf(protocol: Protocol, table: string): OwnStorage {
  if (isIndexTable(table)) return INDEX_STORAGE;
  const owner = protocol.tables.find(({ schema }) => schema.name === table) ?? protocol;
  return owner.storage ?? PLAIN_STORAGE;
}
