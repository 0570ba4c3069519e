/** What the checker is given and what it answers. Findings are plain data; `present` words them. */
import type { Fact, Guarantee, Leftover, Weakness } from '../cluster/index.ts';
import type { IndexSchema, Item, ItemKey, StreamRecord, TableSchema } from '../data/index.ts';
import type { Micros, NodeId } from '../kernel/index.ts';

export interface History {
  /** In the order in which they were recorded, which is the checker's only clock. */
  readonly facts: readonly Fact[];
  /** The items at the start, by `ItemKey.id`. */
  readonly initial: ReadonlyMap<string, Item>;
  /** The protocol's own `publicItem`, if it keeps bookkeeping in users' items. */
  readonly publicItem?: ((item: Item) => Item | undefined) | undefined;
  /** For each request that is one of several attempts at a call, as an SDK's retries are: the id of that call. */
  readonly callIds?: ReadonlyMap<string, string> | undefined;
  /** Left out while the run is still going: only what no later fact can undo is reported then. */
  readonly final?: FinalState | undefined;
  /** The run was stopped by a limit while it was still making progress, so it has no final state. */
  readonly cutShort?: { readonly time: Micros } | undefined;
}

/** The cluster once it has come to rest. */
export interface FinalState {
  /** Of every item that users' tables hold now or held at the start. */
  readonly keys: Iterable<ItemKey>;
  item(key: ItemKey): Item | undefined;
  readonly leftovers: readonly Leftover[];
  /** Locks that the protocol leaves for the next comer. `item` gives what that one would find. */
  readonly dormantLocks?: readonly Leftover[];
  readonly feeds?: readonly FinalFeeds[];
  /** The outages that keep the work from finishing. None if it would stay unfinished without them. */
  outagesBlocking?(leftover: Leftover): readonly Outage[];
}

/** A table with a global index or a stream. */
export interface FinalFeeds {
  readonly schema: TableSchema;
  readonly items: readonly Item[];
  readonly entries: (
    index: IndexSchema,
  ) => readonly { readonly key: ItemKey; readonly item: Item | undefined }[];
  /** Some change has yet to reach its indexes. */
  readonly isBehind: boolean;
  /** `itemsAtStart` is known only for a stream that has been there from the table's start, and is still whole. */
  readonly stream:
    | { readonly itemsAtStart: readonly Item[] | undefined; readonly records: readonly StreamRecord[] }
    | undefined;
}

/** A lasting fault that the protocol cannot be asked to work around. */
export type Outage =
  | ({ readonly kind: 'down' } & MissingNodes)
  | ({ readonly kind: 'no-majority'; readonly partition: string } & MissingNodes)
  | { readonly kind: 'cut'; readonly nodes: readonly [NodeId, NodeId] };

export interface MissingNodes {
  readonly nodes: readonly NodeId[];
  /** They are all up, and only isolated. */
  readonly isolated: boolean;
}

export interface Verdict {
  /** Earliest first. */
  readonly violations: readonly Finding[];
  /** What the protocol never promised to prevent. */
  readonly weaknesses: readonly Finding[];
  /** Work that an outage holds up, and that finishes once the outage ends. */
  readonly waiting: readonly Finding[];
  /** Set if a limit stopped the run, so that what only its end can show was not judged. */
  readonly unfinished: Finding | undefined;
  /**
   * Requests in an order that explains every result; undefined if there is none. Refused requests that read nothing
   * are left out. A batch, or a single write that was retried, may appear more than once.
   */
  readonly serialOrder: readonly string[] | undefined;
}

export type Finding = Evidence & {
  readonly guarantee: Guarantee;
  /** The one that it is chiefly about comes first. */
  readonly requests: readonly string[];
  /** The index of the fact that made it certain, or the number of facts if it took the final state. */
  readonly at: number;
  /** Which failure of isolation it is, if it is one. */
  readonly anomaly?: Anomaly;
  /** Which of the protocol's declared weaknesses it is, if it is one. */
  readonly weakness?: Weakness;
};

/** `write-cycle`: writes and reads of them contradict each other's order, with no read of an old value involved. */
export type Anomaly =
  'dirty-read' | 'lost-update' | 'read-skew' | 'write-skew' | 'stale-read' | 'write-cycle';

type Value = Item | undefined;

export type Evidence =
  | {
      readonly kind: 'half-applied';
      readonly request: string;
      readonly applied: ItemKey | undefined;
      readonly missing: ItemKey;
    }
  | {
      readonly kind: 'applied-uncommitted';
      readonly request: string;
      readonly key: ItemKey;
      readonly cancelled: boolean;
    }
  | { readonly kind: 'two-decisions'; readonly request: string; readonly first: 'commit' | 'cancel' }
  | { readonly kind: 'wrong-answer'; readonly request: string; readonly told: 'success' | 'refused' }
  | {
      readonly kind: 'applied-twice';
      readonly request: string;
      readonly key: ItemKey;
      readonly first: Value;
      readonly second: Value;
      /** What the second write replaced. */
      readonly between: Value;
    }
  | { readonly kind: 'committed-twice'; readonly request: string }
  | { readonly kind: 'cycle'; readonly cycle: readonly Dependency[] }
  /** A write went ahead although, on the value before it, its condition is false or its update invalid. */
  | {
      readonly kind: 'false-condition';
      readonly request: string;
      readonly key: ItemKey;
      readonly before: Value;
      readonly writer: string | undefined;
    }
  /** A write was refused although its condition was true. */
  | {
      readonly kind: 'true-condition';
      readonly request: string;
      readonly key: ItemKey;
      readonly before: Value;
    }
  | {
      readonly kind: 'wrong-write' | 'wrong-read' | 'dirty-read';
      readonly request: string;
      readonly key: ItemKey;
      readonly found: Value;
      readonly expected: Value;
    }
  /** `witness` had written or read `expected`, and been answered, before `request` began. */
  | {
      readonly kind: 'stale-read';
      readonly request: string;
      readonly key: ItemKey;
      readonly found: Value;
      readonly expected: Value;
      readonly witness: string;
      readonly witnessed: 'wrote' | 'read';
    }
  | {
      readonly kind: 'lost-write';
      readonly request: string;
      readonly key: ItemKey;
      readonly found: Value;
      readonly expected: Value;
    }
  /** The item ended up with a value that nobody wrote. */
  | { readonly kind: 'stray-value'; readonly key: ItemKey; readonly found: Value; readonly expected: Value }
  /** `found` is in a global index, or is where an item's stream records had got to. */
  | {
      readonly kind: 'wrong-entry' | 'stream-gap';
      readonly key: ItemKey;
      readonly found: Value;
      readonly expected: Value;
    }
  | { readonly kind: 'stuck'; readonly leftover: Leftover }
  | { readonly kind: 'blocked'; readonly leftover: Leftover; readonly outages: readonly Outage[] }
  | { readonly kind: 'waiting'; readonly leftover: Leftover; readonly outages: readonly Outage[] }
  | { readonly kind: 'cut-short'; readonly time: Micros }
  /** `request` committed with its write to `key` still in a queue. */
  | { readonly kind: 'delayed-credit'; readonly request: string; readonly key: ItemKey }
  /** With no faults and no rivals, a new transaction on these items ended in `error`. */
  | { readonly kind: 'no-progress'; readonly keys: readonly ItemKey[]; readonly error: string }
  /** `witness` saw what `writer` did to `seen`; `request`, with it or after it, missed what it did to `missed`. */
  | {
      readonly kind: 'partial-read';
      readonly request: string;
      readonly witness: string;
      readonly writer: string;
      readonly seen: ItemKey;
      readonly missed: ItemKey;
    };

/** Why `from` must come before `to`. In a cycle, each one's `to` is the next one's `from`. */
export type Dependency = { readonly from: string; readonly to: string } & (
  | { readonly reason: 'real-time' }
  | {
      /** `write-read`: `to` read what `from` wrote. `read-write`: `to` replaced what `from` read. `write-write`: `to` replaced what `from` wrote. */
      readonly reason: 'write-read' | 'read-write' | 'write-write';
      readonly key: ItemKey;
      /** What `from` wrote or read. */
      readonly value: Value;
    }
);
