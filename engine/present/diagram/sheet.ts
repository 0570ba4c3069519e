/**
 * A stretch of the sequence diagram as plain data, worded and placed from top to bottom. Heights are in pixels at
 * full size; `draw` (drawing.ts) spreads the lanes over a width.
 */
import type { Micros, NodeId } from '../../kernel/index.ts';
import type { Tone as MessageTone } from '../words/words.ts';

/** Leaves out whatever serves another request, or does not touch the lane. */
export interface Filter {
  readonly request?: string | undefined;
  readonly lane?: string | undefined;
}

/** A lifeline: one node, or a folded replication group, unless `kind` says otherwise. */
export interface Lane {
  /** The node's id, or the partition's if it stands for a whole group. */
  readonly id: string;
  /** One of a program's actors, or the whole cluster. */
  readonly kind?: 'actor' | 'cluster' | undefined;
  readonly name: string;
  readonly shortName: string;
  readonly nodes: readonly NodeId[];
  /** The partition that it can unfold or fold back into. */
  readonly group: string | undefined;
  /** It takes no part in the run, so it is drawn only on demand. */
  readonly idle: boolean;
}

export type Tone = MessageTone['kind'];

export interface Figure {
  /** Unique within a run. */
  readonly key: string;
  readonly y: number;
  /** The step at which it begins. */
  readonly step: number;
  readonly request: string | undefined;
  /** The row above is about the same call, so its label need not name that again. */
  readonly continues?: boolean | undefined;
}

export type Fate =
  'flying' | 'delivered' | 'ignored' | 'queued' | 'dropped' | 'cut' | 'isolated' | 'down' | 'full';

/** It never reaches its receiver's lifeline. */
export function isLostInNetwork(fate: Fate): boolean {
  return fate === 'dropped' || fate === 'cut' || fate === 'isolated';
}

export function isLost(fate: Fate): boolean {
  return isLostInNetwork(fate) || fate === 'down' || fate === 'full';
}

export interface Arrow extends Figure {
  /** The envelope's id. */
  readonly id: number;
  readonly type: string;
  readonly from: string;
  readonly to: string;
  readonly label: string;
  readonly tone: Tone;
  readonly reply: boolean;
  readonly sentAt: Micros;
  readonly arrivesAt: Micros;
  readonly fate: Fate;
  /** What befell it, in a word or two. Empty if it simply travelled. */
  readonly remark: string;
  /** Where it ends or, while it is flying, where it is heading. */
  readonly endY: number;
  /** The last step at which something happened to it. */
  readonly lastStep: number;
}

export type NoteKind =
  | 'commit-point'
  | 'timeout'
  | 'crash'
  | 'pause'
  | 'fault'
  | 'repair'
  | 'leader'
  | 'ignored'
  | 'phase'
  | 'idle'
  | 'arrival'
  | 'loss'
  | 'write'
  | 'transition'
  | 'repeats'
  | 'note'
  | 'band'
  | 'interval'
  | 'violation';

/** A row of its own: on a lifeline, or without a lane across the diagram. */
export interface Note extends Figure {
  readonly kind: NoteKind;
  readonly lane: string | undefined;
  readonly label: string;
  readonly time: Micros;
  /** Later than `step` for a row of repeats. */
  readonly lastStep: number;
  /** For an interval: where in it a moment of interest lies, from 0 to 1 if that is inside. */
  readonly share?: number | undefined;
}

/** Something that lasts: a phase across the diagram, or a state of one lifeline. */
export interface Span extends Figure {
  readonly kind: 'phase' | 'band' | 'held' | 'crashed' | 'paused' | 'isolated';
  readonly lane: string | undefined;
  readonly label: string;
  readonly tone: Tone;
  /** Items held on one lifeline for different transactions stand side by side. */
  readonly slot: number;
  /** Undefined if it has not ended by the current step. */
  readonly bottom: number | undefined;
}

export interface SheetRequest {
  /** The current step. Nothing later is drawn. */
  readonly through: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Sheet extends SheetRequest {
  /** The height of the whole diagram as far as the current step, and the simulated time there. */
  readonly height: number;
  readonly now: Micros;
  /** There is more than one request to tell apart. */
  readonly severalRequests: boolean;
  /** The cluster is one lifeline, so an arrow's ends and colour say whose call it is. */
  readonly callsOnly: boolean;
  readonly lanes: readonly Lane[];
  readonly arrows: readonly Arrow[];
  readonly notes: readonly Note[];
  readonly spans: readonly Span[];
}
