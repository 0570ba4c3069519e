/** Gives arrows and notes their rows. What only repeats earlier rows is counted in one row instead. */
import type { Envelope, Micros, NodeSpec } from '../../kernel/index.ts';
import type { Program } from '../program.ts';
import type { Detail } from '../steps.ts';
import type { Lanes } from './lanes.ts';
import type { LayoutState } from './layout-state.ts';
import { LONG_FALL, SLOPE, type ArrowMark, type NoteMark, type Repeated, type Topic } from './marks.ts';
import { isLost, isLostInNetwork, type Fate, type Filter, type NoteKind } from './sheet.ts';

/** A silence is pointed out if it is at least this long, and this many times longer than a message takes. */
const IDLE: Micros = 10_000;
const IDLE_HOPS = 10;
/** From a row's baseline up to the middle of its label. */
const MIDDLE = 4;

const SLIM: ReadonlySet<NoteKind> = new Set(['phase', 'transition']);
/** Nothing that happens later is drawn above one of these. */
const BARRIERS: ReadonlySet<Topic['about']> = new Set(['idle', 'repeats', 'action', 'decision']);

export interface Perspective {
  readonly detail: Detail;
  readonly filter: Filter;
  readonly lanes: Lanes;
  readonly program: Program | undefined;
  /** Messages that it words alike may be taken for repeats. */
  readonly labelOf: (envelope: Envelope) => string;
}

export class RowWriter {
  now: Micros = 0;
  readonly #state: LayoutState;
  readonly #perspective: Perspective;
  readonly #lanes: Lanes;

  constructor(state: LayoutState, perspective: Perspective) {
    this.#state = state;
    this.#perspective = perspective;
    this.#lanes = perspective.lanes;
  }

  wants(request: string | undefined): boolean {
    const { filter } = this.#perspective;
    return filter.request === undefined || filter.request === request;
  }

  send(envelope: Envelope): void {
    const { repeats, step } = this.#state;
    const signature = this.#signatureOf(envelope);
    if (signature !== undefined && this.#folds(signature, false)) {
      repeats.folded.set(envelope.id, { envelope, signature, sentStep: step });
      return;
    }
    this.prepareRow();
    this.#drawArrow(envelope, step, signature);
  }

  /** Returns its arrow and where that ends, if it is drawn. */
  settle(envelope: Envelope, fate: Fate): { arrow: ArrowMark; y: number } | undefined {
    const state = this.#state;
    const { repeats } = state;
    const { id, arrivesAt } = envelope;
    const folded = repeats.folded.get(id);
    if (folded && fate !== 'queued' && repeats.isFamiliar(`${folded.signature} ${fate}`, 1)) {
      repeats.folded.delete(id);
      this.#count(folded.signature, envelope);
      return undefined;
    }
    if (!folded && !state.flying.has(id)) return undefined;
    this.prepareRow();
    const arrow = state.flying.get(id);
    if (!arrow) return undefined;
    const y = isLostInNetwork(fate) ? arrow.y + SLOPE : this.#land(arrow, fate);
    state.changeFate(arrow, { fate, y, arrivesAt });
    if (fate !== 'queued') this.#finish(id, fate);
    return { arrow, y };
  }

  /** Returns its height, unless the filter leaves it out or it is a repeat. */
  noteAt(node: NodeSpec, kind: NoteKind, topic: Topic, request?: string): number | undefined {
    if (!this.#lanes.passesFilter(node) || (request !== undefined && !this.wants(request))) return undefined;
    const lane = this.#lanes.of(node, request);
    if (this.isRepeat(topic, lane, request)) return undefined;
    this.#lanes.use(lane);
    this.prepareRow();
    return this.note(kind, topic, lane, request).y;
  }

  /** Counts a note that is one, and remembers one that is not. */
  isRepeat(topic: Topic, lane: string | undefined, request: string | undefined): boolean {
    const { repeats } = this.#state;
    const gist = repeats.isRetrying(request) ? gistOf(topic) : undefined;
    if (gist === undefined) return false;
    const signature = [topic.about, gist, lane, request].join();
    const folds = this.#folds(signature, topic.about === 'timer');
    if (folds) this.#count(signature, topic);
    else repeats.noteDrawn(signature);
    return folds;
  }

  /** Comes before anything new is drawn: it ends a row of repeats, and points out a silence. */
  prepareRow(): void {
    this.endRepeats();
    const duration = this.now - this.#state.time;
    const wasIdle = this.#isIdle();
    this.#state.time = this.now;
    if (wasIdle) this.note('idle', { about: 'idle', duration });
  }

  /** Whatever is still in flight is drawn after all, as its fate is open again. */
  endRepeats(): void {
    const { repeats } = this.#state;
    if (!repeats.row) return;
    repeats.row = undefined;
    for (const { envelope, sentStep, signature } of repeats.folded.values())
      this.#drawArrow(envelope, sentStep, signature);
    repeats.folded.clear();
  }

  note(kind: NoteKind, topic: Topic, lane?: string, request?: string): NoteMark {
    const state = this.#state;
    const mark: NoteMark = {
      shape: 'note',
      ...this.#place(lane, request, SLIM.has(kind)),
      kind,
      lane,
      topic,
    };
    state.marks.push(mark);
    if (BARRIERS.has(topic.about)) state.raiseFloor();
    return mark;
  }

  #place(lane: string | undefined, request: string | undefined, slim = false) {
    const state = this.#state;
    const continues = this.#perspective.detail.callsOnly === true && request === state.lastRequest;
    state.lastRequest = request;
    return { key: state.nextKey(), y: state.newRow(lane, slim), step: state.step, request, continues };
  }

  #drawArrow(envelope: Envelope, sentStep: number, signature: string | undefined): void {
    const state = this.#state;
    const { id, copy, message } = envelope;
    const [from, to] = this.#lanes.endsOf(envelope);
    if (copy === 0) state.hop = envelope.arrivesAt - envelope.sentAt;
    else state.delayed.add(id);
    if (signature !== undefined) {
      state.repeats.noteDrawn(signature);
      state.repeats.signatures.set(id, signature);
    }
    this.#lanes.use(from);
    this.#lanes.use(to);
    const place = this.#place(from, message.request);
    const arrow: ArrowMark = { shape: 'arrow', ...place, envelope, sentStep, changes: [] };
    state.flying.set(id, arrow);
    state.marks.push(arrow);
  }

  #land(arrow: ArrowMark, fate: Fate): number {
    const { envelope, request } = arrow;
    const [, lane] = this.#lanes.endsOf(envelope);
    let y = this.#state.landingOf(arrow, lane);
    const about = isLost(fate) ? 'loss' : 'arrival';
    if (y - arrow.y > LONG_FALL) y = this.note(about, { about, envelope }, lane, request).y - MIDDLE;
    this.#state.land(arrow, lane, y);
    return y;
  }

  #finish(id: number, fate: Fate): void {
    const { flying, delayed, repeats } = this.#state;
    const signature = repeats.signatures.get(id);
    if (signature !== undefined) repeats.noteDrawn(`${signature} ${fate}`);
    repeats.signatures.delete(id);
    flying.delete(id);
    delayed.delete(id);
  }

  /** Whoever has asked for heartbeats and scans wants to see them. */
  #signatureOf(envelope: Envelope): string | undefined {
    const { message } = envelope;
    if (message.background === true || !this.#state.repeats.isRetrying(message.request)) return undefined;
    return [this.#perspective.labelOf(envelope), ...this.#lanes.endsOf(envelope), message.request].join();
  }

  /** Repeats begin with a timer or after a silence. In the midst of new work, a familiar row is part of that. */
  #folds(signature: string, isTimer: boolean): boolean {
    const state = this.#state;
    const { repeats } = state;
    if (!repeats.isFamiliar(signature) || !(repeats.row ?? (isTimer || this.#isIdle()))) return false;
    repeats.row ??= this.note('repeats', { about: 'repeats', since: state.time, repeated: new Map() });
    state.time = this.now;
    return true;
  }

  #count(signature: string, example: Repeated['example']): void {
    const state = this.#state;
    const { row } = state.repeats;
    state.time = this.now;
    if (row?.topic.about !== 'repeats' || !state.owns(row)) return;
    const repeated = row.topic.repeated.get(signature) ?? { example, steps: [] };
    repeated.steps.push(state.step);
    row.topic.repeated.set(signature, repeated);
  }

  #isIdle(): boolean {
    return this.now - this.#state.time >= Math.max(IDLE, IDLE_HOPS * this.#state.hop);
  }
}

/** What makes two notes of a kind the same. Undefined for those that are always news. */
function gistOf(topic: Topic): string | undefined {
  switch (topic.about) {
    case 'timer':
      return topic.timer.type;
    case 'phase':
      return topic.phase;
    case 'ignored':
      return topic.type;
    case 'transition':
      return [topic.from, topic.to].join();
    case 'protocol':
      return JSON.stringify(topic.text);
    case 'stall':
    case 'interval':
      return '';
    default:
      return undefined;
  }
}
