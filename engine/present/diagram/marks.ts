/** What the layout leaves behind: figures that have their place but no words yet. */
import type { Interval, MarkText } from '../../cluster/events.ts';
import type { Action, Envelope, Micros, NodeSpec, Timer } from '../../kernel/index.ts';
import type { Program } from '../program.ts';
import type { Written } from '../steps.ts';
import type { Fate, NoteKind, Span } from './sheet.ts';

/** Every label has a row to itself, so none can overlap another. This is also the least height of a touch target. */
export const ROW = 24;
/** How far an arrow falls if nothing holds it back. */
export const SLOPE = 6;
/** A step draws nothing further than this above the bottom of the diagram, so that it happens in view. */
export const REACH = 8 * ROW;
/** An arrow that falls further than this is named again where it lands. */
export const LONG_FALL = 5 * ROW;

interface Placed {
  readonly key: string;
  readonly y: number;
  readonly step: number;
  readonly request: string | undefined;
  readonly continues?: boolean;
}

/** One thing that happened to a message after it was sent. A delay leaves it flying. */
export interface FateChange {
  readonly step: number;
  readonly fate: Fate;
  readonly y: number;
  readonly arrivesAt: Micros;
}

export interface ArrowMark extends Placed {
  readonly shape: 'arrow';
  readonly envelope: Envelope;
  /** Earlier than `step` if it was first taken for a repeat. */
  readonly sentStep: number;
  readonly changes: FateChange[];
}

export type Topic =
  | { readonly about: 'action'; readonly action: Action }
  | { readonly about: 'timer'; readonly timer: Timer }
  | { readonly about: 'phase'; readonly phase: string }
  | { readonly about: 'idle'; readonly duration: Micros }
  | { readonly about: 'decision'; readonly outcome: 'commit' | 'cancel' }
  | { readonly about: 'election'; readonly node: NodeSpec }
  | { readonly about: 'stall' }
  | { readonly about: 'ignored'; readonly type: string }
  | { readonly about: 'write'; readonly write: Written }
  | { readonly about: 'actor'; readonly event: Program['events'][number] }
  | { readonly about: 'arrival' | 'loss'; readonly envelope: Envelope }
  /** `from` is undefined for a machine that has just started. `count` of them did the same. */
  | {
      readonly about: 'transition';
      readonly from: string | undefined;
      readonly to: string;
      readonly count: number;
    }
  | { readonly about: 'protocol'; readonly text: MarkText }
  | { readonly about: 'interval'; readonly interval: Interval }
  | { readonly about: 'repeats'; readonly since: Micros; readonly repeated: Map<string, Repeated> };

/** A message or a note that came again, and the steps at which it did. */
export interface Repeated {
  readonly example: Envelope | Topic;
  readonly steps: number[];
}

export interface NoteMark extends Placed {
  readonly shape: 'note';
  readonly kind: NoteKind;
  readonly lane: string | undefined;
  readonly topic: Topic;
}

export interface SpanMark extends Placed {
  readonly shape: 'span';
  readonly kind: Span['kind'];
  readonly lane: string | undefined;
  /** The phase, the first item held, or the name of a band. */
  readonly subject: string;
  readonly slot: number;
  end?: { readonly step: number; readonly y: number };
}

export type Mark = ArrowMark | NoteMark | SpanMark;
