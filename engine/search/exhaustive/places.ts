/** A place is a node together with the messages on their way to it. What can happen next there depends on nothing else. */
import { required, type Micros } from '../../kernel/index.ts';
import type { Budget, Model } from './model.ts';
import {
  LocalSteps,
  type Cause,
  type Delivery,
  type Local,
  type SetTimer,
  type LocalStep,
} from './local-steps.ts';
import { ABSENT, PairCache, PairMap, START } from './pair-map.ts';
import type { Emptying } from './postponement.ts';
import type { Time } from './times.ts';

export interface Place {
  /** Each node's places are numbered from 0 up, so that a row of them packs well. */
  readonly id: number;
  readonly local: Local;
  /** In order of id. */
  readonly inbox: readonly Delivery[];
  /** No message is on its way here. Stimuli may wait for as long as they like. */
  readonly quiet: boolean;
  /** Each list is made when it is first needed. */
  silent: readonly Choice[] | undefined;
  emptyings: readonly Emptying[] | undefined;
  /** What `Transitions` offered here last, and a number for its time and kind. The next state nearly always asks for the same. */
  offered: readonly Choice[];
  offeredFor: number;
}

/** Most states have no budget left, so the choices that use it are listed apart, and for few places. */
export const FREE = 0;
export const COSTLY = 1;
export type ChoiceKind = typeof FREE | typeof COSTLY;

export interface Choice {
  /** `duplicate` delivers the message and leaves a copy on its way. */
  readonly verb: 'deliver' | 'duplicate' | 'drop' | 'fire' | 'crash';
  readonly cause: Cause;
  /** The part of the budget that it uses up. */
  readonly cost: Exclude<keyof Budget, 'faults'> | undefined;
  /** The time that passes first. */
  readonly wait: Micros;
  /** The id of the time afterwards. */
  readonly time: number;
  /** Undefined for a drop. */
  readonly step: LocalStep | undefined;
  readonly place: Place;
  /** Deliveries to the same node that were put off until now. `place` is what it is after them and the step. */
  readonly postponed: readonly Choice[];
}

const NONE: readonly never[] = [];
const PLACE_BYTES = 280;
const CHOICE_BYTES = 90;

export class Places {
  readonly steps: LocalSteps;
  readonly nodes: number;
  readonly #model: Model<unknown>;
  readonly #budget: Budget;
  /** Numbers a sequence of deliveries. */
  readonly #inboxes = new PairMap();
  /** By local and inbox. */
  readonly #byContent = new PairCache<Place>();
  readonly #byNode: Place[][];
  /** By place and delivery. */
  readonly #posted = new PairMap();
  /** By place, and by node, time and kind. */
  readonly #choices = new PairCache<readonly Choice[]>();
  readonly #firstStimuli: readonly Delivery[];
  #placeCount = 0;
  #choiceCount = 0;

  constructor(model: Model<unknown>, budget: Budget) {
    this.#model = model;
    this.#budget = budget;
    this.nodes = model.nodes.length;
    this.#byNode = model.nodes.map(() => []);
    this.steps = new LocalSteps(model);
    this.#firstStimuli = model.stimuli.map((stimulus) => this.steps.stimulus(stimulus));
  }

  get bytes(): number {
    const tables = this.#inboxes.bytes + this.#byContent.bytes + this.#posted.bytes + this.#choices.bytes;
    return this.steps.bytes + tables + this.#placeCount * PLACE_BYTES + this.#choiceCount * CHOICE_BYTES;
  }

  numbered(node: number, id: number): Place {
    return required(this.#byNode[node]?.[id], 'a place');
  }

  /** The ids of every node, started, with the stimuli and whatever they sent on starting. */
  initial(): number[] {
    const starts = this.#model.nodes.map((_, node) => this.steps.start(node));
    const places = starts.map(({ local }) => this.#place(local, []).id);
    for (const delivery of [...this.#firstStimuli, ...starts.flatMap(({ sent }) => sent)]) {
      places[delivery.to] = this.post(required(places[delivery.to], 'a receiver'), delivery);
    }
    return places;
  }

  /** From the id of a place to that of the same with one more message on its way. */
  post(place: number, delivery: Delivery): number {
    const known = this.#posted.get(place, delivery.id);
    if (known !== ABSENT) return known;
    return this.#posted.add(
      place,
      delivery.id,
      this.#withDelivery(this.numbered(delivery.to, place), delivery).id,
    );
  }

  /** Takes the ids of a place and a time. */
  choicesAt(node: number, place: number, time: number, kind: ChoiceKind): readonly Choice[] {
    const list = (2 * time + kind) * this.nodes + node;
    return (
      this.#choices.get(place, list) ??
      this.#choices.add(
        place,
        list,
        this.#listChoices(this.numbered(node, place), this.steps.times.numbered(time), kind),
      )
    );
  }

  /** The deliveries in which the node sends nothing, records nothing and reads no clock. Any time gives the same. */
  silentAt(place: Place, time: number): readonly Choice[] {
    if (!place.silent) {
      const silent = this.choicesAt(place.local.node, place.id, time, FREE).filter(isSilent);
      place.silent = silent.length > 0 ? silent : NONE;
    }
    return place.silent;
  }

  loss({ local, inbox }: Place, cause: Delivery, time: number): Choice {
    const place = this.#place(local, inbox.toSpliced(inbox.indexOf(cause), 1));
    return {
      verb: 'drop',
      cause,
      cost: 'messages',
      wait: 0,
      time,
      step: undefined,
      place,
      postponed: NONE,
    };
  }

  #listChoices(place: Place, time: Time, kind: ChoiceKind): readonly Choice[] {
    const { local, inbox } = place;
    const { steps } = this;
    const { nodes, lastingMessages } = this.#model;
    const choices: Choice[] = [];
    const add = (
      verb: Choice['verb'],
      cause: Cause,
      cost: Choice['cost'],
      rest: readonly Delivery[],
      wait = 0,
    ) => {
      if ((cost === undefined) !== (kind === FREE)) return;
      const before = wait > 0 ? steps.times.afterWait(time, wait) : time;
      const step = steps.take(local, cause, before);
      if (step.local === local && rest === inbox && step.sent.length === 0) return;
      const after = step.ticks ? steps.times.afterStamp(before) : before;
      const next = this.#place(step.local, rest);
      choices.push({ verb, cause, cost, wait, time: after.id, step, place: next, postponed: NONE });
    };
    const waitsBefore = (cause: Delivery | SetTimer) =>
      kind === FREE ? NONE : this.#waits(local, cause, time);
    for (const [position, delivery] of inbox.entries()) {
      if (delivery === inbox[position - 1]) continue;
      const isStimulus = delivery.from === undefined;
      const rest = lastingMessages && !isStimulus ? inbox : inbox.toSpliced(position, 1);
      add('deliver', delivery, undefined, rest);
      for (const wait of waitsBefore(delivery)) add('deliver', delivery, 'timeouts', rest, wait);
      if (kind === FREE || isStimulus || this.#budget.messages === 0) continue;
      add('duplicate', delivery, 'messages', inbox);
      choices.push(this.loss(place, delivery, time.id));
    }
    for (const timer of local.timers) {
      // A timer with no delay only ends one step and begins the next.
      add('fire', timer, timer.delay === 0 ? undefined : 'timeouts', inbox);
      for (const wait of waitsBefore(timer)) add('fire', timer, 'timeouts', inbox, wait);
    }
    const mayCrash = this.#model.mayCrash?.(required(nodes[local.node], 'a node')) ?? true;
    if (mayCrash && this.#budget.crashes > 0) {
      add('crash', 'crash', 'crashes', inbox);
      if (local.diskBefore !== undefined) add('crash', 'early-crash', 'crashes', inbox);
    }
    this.#choiceCount += choices.length;
    return choices.length > 0 ? choices.slice() : NONE;
  }

  #waits(local: Local, cause: Delivery | SetTimer, time: Time): readonly Micros[] {
    if (this.#budget.timeouts === 0) return NONE;
    // A request that follows another may start late, and find the past expired while it is young itself.
    const startsLate = 'from' in cause && cause.from === undefined && !this.#firstStimuli.includes(cause);
    return startsLate ? (this.#model.ageLimits ?? NONE) : this.steps.waitsThatMatter(local, cause, time);
  }

  #withDelivery(place: Place, delivery: Delivery): Place {
    const { local, inbox } = place;
    if (this.#model.lastingMessages && inbox.includes(delivery)) return place;
    const position = inbox.findLastIndex(({ id }) => id <= delivery.id) + 1;
    return this.#place(local, inbox.toSpliced(position, 0, delivery));
  }

  #place(local: Local, inbox: readonly Delivery[]): Place {
    let sequence = START;
    for (const { id } of inbox) sequence = this.#inboxes.numberOf(sequence, id);
    const known = this.#byContent.get(local.id, sequence);
    if (known) return known;
    const places = required(this.#byNode[local.node], 'a node');
    const place = {
      id: places.length,
      local,
      inbox,
      quiet: inbox.every(({ from }) => from === undefined),
      silent: undefined,
      emptyings: undefined,
      offered: NONE,
      offeredFor: ABSENT,
    };
    places.push(place);
    this.#placeCount++;
    return this.#byContent.add(local.id, sequence, place);
  }
}

export function isSilent({ verb, cause, step }: Choice): boolean {
  if (verb !== 'deliver' || !step || (cause as Delivery).from === undefined) return false;
  return step.sent.length === 0 && step.facts.length === 0 && !step.readClock && !step.readNow;
}
