/** Turns the entries of each step into marks: messages, timers and faults here, and nodes' events in `reports.ts`. */
import type { ClusterEvent } from '../../cluster/events.ts';
import { CLIENT } from '../../cluster/names.ts';
import type { Action, Envelope, Micros, NodeSpec, TraceEntry } from '../../kernel/index.ts';
import { foldedLagIn, lagOrderIn, playsPart } from '../lag.ts';
import { entersFoldedCluster, groupOf, isFolded, isShownTimer, type Detail, type Step } from '../steps.ts';
import type { Lanes } from './lanes.ts';
import type { LayoutState } from './layout-state.ts';
import type { ArrowMark, Topic } from './marks.ts';
import { Reports } from './reports.ts';
import { RowWriter, type Perspective } from './row-writer.ts';
import type { Fate, NoteKind } from './sheet.ts';
import { beginOutage, closeBands, endOutage, suffers, type Outage } from './spans.ts';

const NOTE_OF_ACTION: Partial<Record<Action['do'], NoteKind>> = {
  crash: 'crash',
  pause: 'pause',
  restart: 'repair',
  resume: 'repair',
  reconnect: 'repair',
  mend: 'repair',
};

export class Layout {
  readonly #state: LayoutState;
  readonly #detail: Detail;
  readonly #lanes: Lanes;
  readonly #program: Perspective['program'];
  readonly #rows: RowWriter;
  readonly #reports: Reports;
  /** The message that is being handled, and where it landed if it is drawn. */
  #handling: { envelope: Envelope; landing: { arrow: ArrowMark; y: number } | undefined } | undefined;
  /** All of a table's followers are told to lag, or to catch up, in one step. One note stands for them. */
  #laggingTable: string | undefined;

  constructor(state: LayoutState, perspective: Perspective) {
    this.#state = state;
    this.#detail = perspective.detail;
    this.#lanes = perspective.lanes;
    this.#program = perspective.program;
    this.#rows = new RowWriter(state, perspective);
    this.#reports = new Reports(state, this.#rows, perspective);
  }

  add({ index, time, entries }: Step): void {
    this.#state.beginStep(index);
    this.#handling = undefined;
    this.#laggingTable = undefined;
    this.#rows.now = this.#state.time;
    const arrived = this.#addArrivals(entries, time);
    // An actor that pauses or crashes on getting an answer has got it.
    const answers = entries.some((entry) => entry.kind === 'delivered' && entry.envelope.to.id === CLIENT);
    if (index > 0) this.#addActorEvents(answers ? time - 1 : time);
    this.#rows.now = time;
    for (const entry of entries.slice(arrived)) this.#addEntry(entry);
    this.#reports.drawTransitions();
    if (answers) this.#addActorEvents(time);
  }

  /** Calls that reached the folded cluster on the way to this step land when they did. Returns how many entries that took. */
  #addArrivals(entries: readonly TraceEntry[], time: Micros): number {
    const count = entries.findLastIndex((entry) => entersFoldedCluster(entry, this.#detail)) + 1;
    for (const entry of entries.slice(0, count)) {
      if (entry.kind === 'delivered') {
        const arrival = Math.max(this.#state.time, Math.min(entry.envelope.arrivesAt, time));
        this.#addActorEvents(arrival - 1);
        this.#rows.now = arrival;
      }
      this.#addEntry(entry);
    }
    return count;
  }

  /** A program's own faults are no steps of the run, so each is drawn with the first step that follows it. */
  #addActorEvents(until: Micros): void {
    const state = this.#state;
    for (
      let event;
      (event = this.#program?.events[state.actorEvents]) && event.time <= until;
      state.actorEvents++
    ) {
      const lane = this.#lanes.ofActor(event.actor);
      if (event.do === 'resume' && !suffers(state, { kind: 'paused', lane, node: CLIENT })) continue;
      this.#lanes.use(lane);
      this.#rows.now = event.time;
      this.#rows.prepareRow();
      const verb = event.do === 'rerun' ? 'restart' : event.do;
      this.#rows.note(NOTE_OF_ACTION[verb] ?? 'fault', { about: 'actor', event }, lane);
      this.#changeCondition({ lane, node: CLIENT }, verb);
    }
  }

  #addEntry(entry: TraceEntry): void {
    if (entry.kind !== 'event') this.#reports.drawTransitions();
    switch (entry.kind) {
      case 'launched':
        return this.#lanes.launch(entry.node);
      case 'sent':
      case 'copied':
        return this.#send(entry.envelope);
      case 'delayed':
        return this.#delay(entry.envelope);
      case 'delivered':
        return this.#settle(entry.envelope, 'delivered');
      case 'lost':
        return this.#settle(entry.envelope, entry.cause);
      case 'queued':
        if (entry.input.kind === 'envelope') this.#settle(entry.input, 'queued');
        return;
      case 'fired': {
        const { node, timer } = entry.alarm;
        this.#handling = undefined;
        if (!isShownTimer(entry.alarm, this.#detail)) return;
        this.#state.repeats.noteRetry(timer.request);
        this.#rows.noteAt(node, 'timeout', { about: 'timer', timer }, timer.request);
        return;
      }
      case 'acted':
        return this.#act(entry.action);
      case 'event': {
        // A protocol's own events have other kinds, and fall through.
        const event = entry.event as ClusterEvent;
        if (event.kind === 'ignored') this.#ignore(entry.node, event.type, event.request);
        else this.#reports.add(entry.node, event);
        return;
      }
      case 'retired':
    }
  }

  #send(envelope: Envelope): void {
    const { from, to, message } = envelope;
    if (isFolded(envelope, this.#detail) || !this.#rows.wants(message.request) || from === to) return;
    if (this.#lanes.passesFilter(from) || this.#lanes.passesFilter(to)) this.#rows.send(envelope);
  }

  #delay({ id, arrivesAt }: Envelope): void {
    const arrow = this.#state.flying.get(id);
    if (!arrow) return;
    this.#state.delayed.add(id);
    this.#state.changeFate(arrow, { fate: 'flying', y: arrow.y, arrivesAt });
  }

  #settle(envelope: Envelope, fate: Fate): void {
    this.#handling = { envelope, landing: this.#rows.settle(envelope, fate) };
  }

  /** What is done to a message shows on its arrow, and a client's call as the request that it sends. */
  #act(action: Action): void {
    if (action.do === 'wait' || (action.do === 'tell' && action.message.request !== undefined)) return;
    const foldedLag = foldedLagIn(action, this.#detail);
    if (foldedLag && !playsPart(foldedLag, this.#detail)) return;
    this.#rows.endRepeats();
    this.#state.repeats.forget();
    const lag = lagOrderIn(action);
    if (lag && lag.table === this.#laggingTable) return;
    this.#laggingTable = lag?.table;
    const kind = lag && lag.through === undefined ? 'repair' : (NOTE_OF_ACTION[action.do] ?? 'fault');
    const topic: Topic = { about: 'action', action };
    if ('envelope' in action) {
      const { envelope } = action;
      const isInside = this.#detail.callsOnly === true && isFolded(envelope, this.#detail);
      if (isInside) this.#noteInside(action.do, envelope, topic);
    } else if (action.do === 'fire') {
      if (!isShownTimer(action.alarm, this.#detail)) this.#rows.noteAt(action.alarm.node, 'timeout', topic);
    } else if ('links' in action) {
      const ends = action.links.flat().flatMap((id) => this.#lanes.node(id) ?? []);
      const end = ends.find((node) => this.#lanes.passesFilter(node));
      if (end) this.#rows.noteAt(end, kind, topic);
    } else {
      const node = this.#lanes.node(action.node);
      if (node && this.#rows.noteAt(node, kind, topic) !== undefined)
        this.#changeCondition({ lane: this.#lanes.of(node), node: node.id }, action.do);
    }
  }

  /** A message that is held back is resent, and each copy is held back too. One note stands for such a series. */
  #noteInside(verb: Action['do'], { from, to, message }: Envelope, topic: Topic): void {
    const series = [verb, message.type, message.request, groupOf(to) ?? to.id].join(' ');
    if (series === this.#state.lastInsideNote && (verb === 'delay' || verb === 'deliver')) return;
    this.#state.lastInsideNote = series;
    this.#rows.noteAt(from, verb === 'deliver' ? 'repair' : 'fault', topic, message.request);
  }

  #changeCondition(place: Omit<Outage, 'kind'>, verb: Action['do']): void {
    const state = this.#state;
    const size = this.#lanes.sizeOf(place.lane);
    const crashed = { ...place, kind: 'crashed' } as const;
    if (verb === 'crash' || verb === 'resume') endOutage(state, { ...place, kind: 'paused' });
    if (verb === 'crash') beginOutage(state, crashed, size);
    if (verb === 'crash') closeBands(state, place.lane, (band) => band.node === place.node);
    if (verb === 'restart') endOutage(state, crashed);
    if (verb === 'pause' && !suffers(state, crashed)) beginOutage(state, { ...place, kind: 'paused' }, size);
    if (verb === 'isolate') beginOutage(state, { ...place, kind: 'isolated' }, size);
    if (verb === 'reconnect') endOutage(state, { ...place, kind: 'isolated' });
  }

  /** A replicated partition finds out only when the message comes out of its log, some steps after it arrived. */
  #ignore(node: NodeSpec, type: string, request: string | undefined): void {
    if (!this.#handling || (this.#detail.callsOnly && !this.#handling.landing)) return;
    const { envelope, landing } = this.#handling;
    if (envelope.message.type !== type)
      this.#rows.noteAt(node, 'ignored', { about: 'ignored', type }, request);
    else if (landing)
      this.#state.changeFate(landing.arrow, { fate: 'ignored', y: landing.y, arrivesAt: envelope.arrivesAt });
  }
}
