/** What can happen to a simulation, and what a listener sees of it. */
import type { Message, Micros, NodeEvent, NodeId, NodeSpec, Timer } from './node.ts';

/** A message on its way. Immutable: delaying one replaces it by another with the same `id`. */
export interface Envelope {
  readonly kind: 'envelope';
  /** Unique within a run, but not fit to be saved: files name a message by what it is. */
  readonly id: number;
  /** The id of the message that its sender sent, and which network copy of it this is (0 for the original). */
  readonly origin: number;
  readonly copy: number;
  readonly from: NodeSpec;
  readonly to: NodeSpec;
  readonly message: Message;
  readonly sentAt: Micros;
  readonly arrivesAt: Micros;
  /** Whether the run must go on until it has arrived. */
  readonly awaited: boolean;
}

export interface Alarm {
  readonly kind: 'alarm';
  readonly node: NodeSpec;
  readonly timer: Timer;
  readonly dueAt: Micros;
  readonly awaited: boolean;
}

export type Input = Envelope | Alarm;

/** A click, a scenario's fault and a search's choice all come down to one of these. */
export type Action =
  | { readonly do: 'deliver' | 'drop'; readonly envelope: Envelope }
  | { readonly do: 'delay' | 'duplicate'; readonly envelope: Envelope; readonly by: Micros }
  /** The message arrives when it would have, with other contents. */
  | { readonly do: 'alter'; readonly envelope: Envelope; readonly message: Message }
  | { readonly do: 'fire'; readonly alarm: Alarm }
  | { readonly do: 'crash' | 'restart' | 'pause' | 'resume' | 'isolate' | 'reconnect'; readonly node: NodeId }
  | { readonly do: 'slow' | 'skew'; readonly node: NodeId; readonly by: Micros }
  | { readonly do: 'cut' | 'mend'; readonly links: readonly (readonly [from: NodeId, to: NodeId])[] }
  /** Input from outside, such as a request for the client to make. */
  | { readonly do: 'tell'; readonly node: NodeId; readonly message: Message }
  /** Lets time pass while nothing arrives and no timer fires. */
  | { readonly do: 'wait'; readonly by: Micros };

export type TraceEntry =
  /** Also for a network copy, and for a delayed message with its new time of arrival. */
  | { readonly kind: 'sent' | 'copied' | 'delayed'; readonly envelope: Envelope }
  | { readonly kind: 'delivered'; readonly envelope: Envelope }
  | {
      readonly kind: 'lost';
      readonly envelope: Envelope;
      readonly cause: 'dropped' | 'cut' | 'isolated' | 'down' | 'full';
      /** Whichever of its two ends is isolated. */
      readonly isolated?: NodeSpec | undefined;
    }
  /** It reached a paused node, and will be delivered when that resumes. */
  | { readonly kind: 'queued'; readonly input: Input }
  | { readonly kind: 'fired'; readonly alarm: Alarm }
  | { readonly kind: 'acted'; readonly action: Action }
  | { readonly kind: 'event'; readonly node: NodeSpec; readonly event: NodeEvent }
  | { readonly kind: 'launched' | 'retired'; readonly node: NodeSpec };

/** All optional: what nobody listens to is never built. */
export interface Listeners {
  readonly trace?: ((entry: TraceEntry) => void) | undefined;
  readonly fact?: ((fact: unknown) => void) | undefined;
  readonly output?: ((value: unknown) => void) | undefined;
  /** Called for each message that a node sends, in the middle of its step: take note, and act afterwards. */
  readonly sent?: ((envelope: Envelope) => void) | undefined;
}
