/** What the explorer is given: ordinary nodes, a budget of faults, and a judge. It knows no database. */
import type { Fields, Message, Micros, NodeId, NodeSpec, NodeState } from '../../kernel/index.ts';

/** How many faults one run may have. `Infinity` makes a kind free. */
export interface Budget {
  /** A node loses its memory and timers, and restarts. */
  readonly crashes: number;
  /** A message is lost or duplicated. */
  readonly messages: number;
  /** A timer fires while messages are still on their way, or before a shorter one; or something expires. */
  readonly timeouts: number;
  /** Of all kinds together. */
  readonly faults: number;
}

/** A message from outside the simulation. It is neither lost nor duplicated. */
export interface Stimulus {
  readonly node: NodeId;
  readonly message: Message;
}

export type StateOf = (node: NodeId) => NodeState;

export interface Model<Finding> {
  readonly nodes: readonly NodeSpec[];
  readonly stimuli: readonly Stimulus[];
  /** Those that become possible once a node has handed this to the world outside. */
  stimuliAfter?(output: unknown): readonly Stimulus[];
  /** A message, once sent, can be delivered again and again, as in TLA+ specifications. */
  readonly lastingMessages?: boolean;
  /** The ages at which things expire, shortest first. */
  readonly ageLimits?: readonly Micros[];
  mayCrash?(node: NodeSpec): boolean;
  /** A passive node reads its clock without taking a timestamp from it, and nothing seems old to it for free. */
  isPassive?(node: NodeSpec): boolean;
  /**
   * When a relay passes a message on and is itself unchanged, it would have done the same at any other time. It does so
   * at once, and the search loses nothing: the new message can be as late as the old one could.
   */
  isRelay?(node: NodeSpec): boolean;
  /** See `Postponement`. It does not go with `lastingMessages`. */
  readonly postpones?: boolean;
  /** By type of message. See `withoutUnread`. */
  readonly unreadFields?: Readonly<Record<string, Fields>> | undefined;
  /** Among neighbouring facts of one group, the order means nothing to the judge. */
  groupOf?(fact: unknown): string | undefined;
  /** What is wrong with a run so far, given the facts that its nodes have recorded. */
  judge(facts: readonly unknown[]): readonly Finding[];
  /** Left out, the explorer checks safety alone. */
  readonly rest?: {
    hasLeftovers(stateOf: StateOf): boolean;
    /** What is wrong with a run that has been left alone for as long as that could help. */
    judge(facts: readonly unknown[], stateOf: StateOf): readonly Finding[];
  };
}
