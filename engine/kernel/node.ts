/** The contract between a node and whatever drives it. A node sees its own state and its context, nothing else. */

export type NodeId = string;

/** Simulated time, and durations, in whole microseconds. */
export type Micros = number;

/** Messages are immutable once sent. */
export interface Message {
  readonly type: string;
  /** The client request that it serves. */
  readonly request?: string | undefined;
  readonly bytes?: number;
  /** Traffic that never stops, such as heartbeats. It does not keep a run going. */
  readonly background?: boolean;
}

/** Names fields of a message with `true`, and fields of its fields by nesting. In a list, it names those of each element. */
export interface Fields {
  readonly [name: string]: Fields | true;
}

export interface Timer {
  readonly type: string;
  /** Setting a timer replaces the node's timer with the same key. */
  readonly key: string;
  readonly request?: string | undefined;
  readonly background?: boolean;
}

/** Something a node did and why, as data, for people to see. No node depends on an event. */
export interface NodeEvent {
  readonly kind: string;
  readonly request?: string | undefined;
}

/** Takes a change back. Copies of a run share it, so it must close over nothing that changes. */
export type Undo = (durable: never) => unknown;

export interface Context<
  Sent extends Message = Message,
  Event extends NodeEvent = NodeEvent,
  Fact = unknown,
> {
  readonly self: NodeId;
  readonly send: (to: NodeId, message: Sent) => void;
  readonly setTimer: (timer: Timer, delay: Micros) => void;
  readonly clearTimer: (key: string) => void;
  /** The monotonic clock, for leases and ages. It runs through pauses and is never skewed. */
  readonly now: () => Micros;
  /** The node's wall clock, for timestamps. It may be skewed. */
  readonly clock: () => Micros;
  readonly isOlderThan: (since: Micros, age: Micros) => boolean;
  /** A whole number from 0 up to, but not including, `bound`. */
  readonly random: (bound: number) => number;
  /** Occupies the node's processor. */
  readonly work: (duration: Micros) => void;
  /**
   * Writes to disk the change that the node has just made to its durable state. Whatever this step sends afterwards
   * waits for the write. If nothing does, a crash that comes soon enough loses the write, by `undo`.
   */
  readonly persist: (bytes: number, undo?: Undo) => void;
  readonly launch: (node: NodeSpec) => void;
  readonly retire: (node: NodeId) => void;
  /** Hands a result to the world outside the simulation. */
  readonly output: (value: unknown) => void;
  /** Undefined when nobody listens, so that `context.emit?.({…})` builds nothing. */
  readonly emit: ((event: Event) => void) | undefined;
  /** Puts a fact on record for the checker. Undefined when no history is kept. */
  readonly record: ((fact: Fact) => void) | undefined;
}

/** Plain data that `copyState` can copy. A crash wipes the volatile part. */
export interface NodeState<Durable = unknown, Volatile = unknown> {
  readonly durable: Durable;
  readonly volatile: Volatile;
}

/** A node's code, bound to its state. It may keep caches, but nothing that the state does not determine. */
export interface Behaviour {
  onStart?(restarted: boolean): void;
  onMessage(message: Message, from: NodeId): void;
  onTimer?(timer: Timer): void;
  /** Idle time was skipped. A node whose background traffic would have kept some time up to date moves it on. */
  onSkip?(by: Micros): void;
}

export interface Role<Durable = unknown, Volatile = unknown> {
  readonly name: string;
  /** What is in memory when the process starts. */
  boot(): Volatile;
  bind(state: NodeState<Durable, Volatile>, context: Context): Behaviour;
}

export interface NodeSpec<Durable = unknown> {
  readonly id: NodeId;
  readonly role: Role<Durable>;
  /** Makes what is on its disk at first. */
  readonly disk: () => Durable;
  /** Other names that a fault may use for it, besides its role: its table, its partition. */
  readonly aliases?: readonly string[];
  /** The nodes of one group are its replicas, and may be nearer to each other, or further, than other nodes. */
  readonly group?: string;
  /** `free` stands for many machines and never queues; `collected` stops now and then to collect garbage. */
  readonly processor?: 'free' | 'collected';
}

export function answersTo(node: NodeSpec, name: string): boolean {
  return node.id === name || node.role.name === name || (node.aliases?.includes(name) ?? false);
}

/** Two writes in a row are taken back last first. One that cannot be taken back is on disk, as are those before it. */
export function undoBoth(earlier: Undo | undefined, later: Undo | undefined): Undo | undefined {
  if (!earlier || !later) return later;
  return (durable) => {
    later(durable);
    earlier(durable);
  };
}
