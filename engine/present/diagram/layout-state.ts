/**
 * Keeps track of how far down the diagram has got. As in Lamport's diagrams, height keeps the order of events on each
 * lifeline and of cause and effect; it is not to scale. That lets an arrow lie nearly flat unless it really was late.
 */
import type { Micros, NodeId } from '../../kernel/index.ts';
import type { Decision } from '../decisions.ts';
import { REACH, ROW, SLOPE, type ArrowMark, type Mark, type SpanMark, type FateChange } from './marks.ts';
import { Repeats } from './repeats.ts';

/** Between two events on one lifeline. */
const GAP = 7;
const ARRIVALS_REMEMBERED = 8;
/** A row that is not for clicking needs this much less room on either side. */
const SLIMMER = 4;

export interface Hold {
  readonly lane: string;
  readonly holder: string;
  readonly request: string | undefined;
  readonly item: string;
}

/** A protocol's own band on a lifeline, and the node that opened it. */
export interface Band {
  readonly lane: string;
  readonly node: NodeId;
  readonly name: string;
  readonly request: string | undefined;
}

interface Arrival {
  readonly request: string | undefined;
  readonly y: number;
}

/** All that the layout remembers between steps. Values in its maps are replaced, never changed, so copies share them. */
export class LayoutState {
  /** What has been drawn since this was last emptied. */
  marks: Mark[] = [];
  step = 0;
  /** The lowest point of anything drawn. */
  bottom = 0;
  /** When something was last drawn, and how long a message took then. */
  time: Micros = 0;
  hop: Micros = 0;
  flying = new Map<number, ArrowMark>();
  delayed = new Set<number>();
  spans = new Map<string, SpanMark>();
  /** The nodes or items that keep each span open. */
  causes = new Map<string, readonly string[]>();
  /** For each item that a transaction holds, where its bar is. */
  holds = new Map<string, Hold>();
  /** Where each lifeline last released an item. */
  freed = new Map<string, number>();
  bands: readonly Band[] = [];
  phases = new Map<string, string>();
  /** The latest commit points. */
  decisions: readonly Decision[] = [];
  /** How many of a program's events have been drawn. */
  actorEvents = 0;
  /** What was last done to a message inside the folded cluster. */
  lastInsideNote = '';
  /** The request that the last row is about. */
  lastRequest: string | undefined;
  repeats = new Repeats();
  #row = 0;
  /** Nothing that happens from now on may be drawn above this. */
  #floor = 0;
  #lowest = new Map<string, number>();
  #arrivals = new Map<string, readonly Arrival[]>();
  #marksInStep = 0;
  /** A copy that goes over old steps again leaves alone the marks it inherited: their future is already in them. */
  #ownsFrom = 0;

  beginStep(step: number): void {
    this.step = step;
    this.#marksInStep = 0;
  }

  owns({ step }: Mark): boolean {
    return step >= this.#ownsFrom;
  }

  nextKey(): string {
    return `${String(this.step)}.${String(this.#marksInStep++)}`;
  }

  /** The baseline of a new row, whose label is clear of every arrow that has landed. */
  newRow(lane: string | undefined, slim = false): number {
    const saving = slim ? SLIMMER : 0;
    const y = Math.max(this.#row + ROW - saving, this.bottom + ROW - SLOPE);
    this.#row = y - saving;
    this.bottom = y;
    if (lane !== undefined) this.#lowest.set(lane, y);
    return y;
  }

  /** A height below everything, where a band can begin or end. */
  rule(): number {
    this.bottom = Math.max(this.bottom, this.#row + SLOPE) + 4;
    return this.bottom;
  }

  raiseFloor(): void {
    this.#floor = this.bottom;
  }

  /** The highest point at which an arrow can meet its receiver's lifeline. */
  landingOf({ y: sent, envelope }: ArrowMark, lane: string): number {
    const late = this.delayed.has(envelope.id) ? this.bottom + GAP : this.bottom - REACH;
    return Math.max(sent + SLOPE, (this.#lowest.get(lane) ?? 0) + GAP, this.#floor + GAP, late);
  }

  land({ request }: ArrowMark, lane: string, y: number): void {
    const earlier = this.#arrivals.get(lane)?.slice(1 - ARRIVALS_REMEMBERED) ?? [];
    this.#arrivals.set(lane, [...earlier, { request, y }]);
    this.#lowest.set(lane, y);
    this.bottom = Math.max(this.bottom, y);
  }

  /** Where a request last reached a lifeline, which is where its effects there are drawn. */
  arrivalOf(request: string | undefined, lane: string): number {
    const arrival = this.#arrivals.get(lane)?.findLast((one) => one.request === request);
    return Math.max(arrival?.y ?? this.bottom, this.#floor, this.bottom - REACH);
  }

  changeFate(arrow: ArrowMark, change: Omit<FateChange, 'step'>): void {
    if (this.owns(arrow)) arrow.changes.push({ ...change, step: this.step });
  }

  open(name: string, span: Omit<SpanMark, 'shape' | 'key' | 'step'>): void {
    const mark: SpanMark = { ...span, shape: 'span', key: this.nextKey(), step: this.step };
    this.spans.set(name, mark);
    this.marks.push(mark);
  }

  close(name: string, y: number): void {
    const span = this.spans.get(name);
    if (!span) return;
    this.spans.delete(name);
    if (this.owns(span)) span.end = { step: this.step, y: Math.max(y, span.y) };
  }

  /** The marks that later steps may still change. */
  unfinished(): Mark[] {
    const { row } = this.repeats;
    return [...this.flying.values(), ...this.spans.values(), ...(row ? [row] : [])];
  }

  /** A copy that draws another future from `step` on. The old one is struck from the marks that it inherits. */
  resume(step: number): LayoutState {
    const keepEarlier = <Entry>(entries: Entry[], stepOf: (entry: Entry) => number) => {
      entries.length = entries.filter((entry) => stepOf(entry) < step).length;
    };
    for (const { changes } of this.flying.values()) keepEarlier(changes, (change) => change.step);
    for (const span of this.spans.values()) delete span.end;
    const topic = this.repeats.row?.topic;
    if (topic?.about === 'repeats') {
      for (const [signature, { steps }] of topic.repeated) {
        keepEarlier(steps, (repeatedAt) => repeatedAt);
        if (steps.length === 0) topic.repeated.delete(signature);
      }
    }
    return this.copy(0);
  }

  /** A copy that draws from `step` on exactly as this one does. */
  copy(step: number): LayoutState {
    const copy = new LayoutState();
    copy.bottom = this.bottom;
    copy.time = this.time;
    copy.hop = this.hop;
    copy.flying = new Map(this.flying);
    copy.delayed = new Set(this.delayed);
    copy.spans = new Map(this.spans);
    copy.causes = new Map(this.causes);
    copy.holds = new Map(this.holds);
    copy.freed = new Map(this.freed);
    copy.bands = this.bands;
    copy.phases = new Map(this.phases);
    copy.decisions = this.decisions;
    copy.actorEvents = this.actorEvents;
    copy.lastInsideNote = this.lastInsideNote;
    copy.lastRequest = this.lastRequest;
    copy.repeats = this.repeats.copy();
    copy.#row = this.#row;
    copy.#floor = this.#floor;
    copy.#lowest = new Map(this.#lowest);
    copy.#arrivals = new Map(this.#arrivals);
    copy.#ownsFrom = step;
    return copy;
  }
}
