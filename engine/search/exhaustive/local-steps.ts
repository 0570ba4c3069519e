/** Runs one node for one step, on a copy of its state, and remembers the result. */
import {
  copyState,
  required,
  undoBoth,
  type Behaviour,
  type Context,
  type Message,
  type Micros,
  type NodeId,
  type NodeSpec,
  type NodeState,
  type Timer,
  type Undo,
} from '../../kernel/index.ts';
import { Interner } from './interner.ts';
import { EMPTY_LOG, FactSequences } from './fact-sequences.ts';
import type { Model, Stimulus } from './model.ts';
import { PairCache, PairMap } from './pair-map.ts';
import { isSameButLater, Times, type Time } from './times.ts';
import { withoutUnread } from './unread-fields.ts';

/** A message with its sender and receiver. Equal deliveries are the same object. */
export interface Delivery {
  readonly id: number;
  /** Undefined for a stimulus. */
  readonly from: NodeId | undefined;
  readonly to: number;
  readonly message: Message;
}

export interface SetTimer {
  readonly timer: Timer;
  readonly delay: Micros;
}

/** All that one node is. Equal ones are the same object. */
export interface Local {
  readonly id: number;
  readonly node: number;
  readonly state: NodeState;
  /** Its disk without a write that it has not waited for, although it has already sent something. */
  readonly diskBefore: unknown;
  /** In order of key. */
  readonly timers: readonly SetTimer[];
  /** Stands for the facts that it has recorded. */
  readonly log: number;
}

export interface LocalStep {
  readonly local: Local;
  readonly sent: readonly Delivery[];
  /** It sends something, and all of it goes from a node that is not passive to nodes that are. */
  readonly sendsOnlyToPassive: boolean;
  readonly facts: readonly unknown[];
  readonly readClock: boolean;
  readonly readNow: boolean;
  /** It took a timestamp, so the logical clock moves on. */
  readonly ticks: boolean;
  /** The age that it was told something has, although no time had passed. */
  readonly askedAge: Micros | undefined;
}

/** An `early-crash` comes before the last step's write has reached the disk. */
export type Cause = Delivery | SetTimer | 'crash' | 'early-crash';

/** A step whose results have not been numbered, so that one which is only tried takes no memory. */
interface Outcome extends Omit<LocalStep, 'local' | 'sent' | 'sendsOnlyToPassive'> {
  readonly state: NodeState;
  readonly diskBefore: unknown;
  readonly timers: readonly SetTimer[];
  readonly sent: readonly {
    readonly from: NodeId | undefined;
    readonly to: NodeId;
    readonly message: Message;
  }[];
}

const LOCAL_BYTES = 2500;
const STEP_BYTES = 300;
const NONE: readonly never[] = [];

export class LocalSteps {
  readonly times = new Times();
  readonly #model: Model<unknown>;
  readonly #interner = new Interner();
  readonly #logs: FactSequences;
  readonly #places: Map<NodeId, number>;
  readonly #locals = new Map<number, Local>();
  readonly #deliveries = new Map<number, Delivery>();
  readonly #waits = new Map<LocalStep, readonly Micros[]>();
  /** Numbers each cause at a time. */
  readonly #occasions = new PairMap();
  /** By local and occasion. A step that reads no clock is the same whatever timestamps have been taken. */
  readonly #steps = new PairCache<LocalStep>();
  #count = 0;

  constructor(model: Model<unknown>) {
    this.#model = model;
    this.#logs = new FactSequences(model, this.#interner);
    this.#places = new Map(model.nodes.map(({ id }, place) => [id, place]));
  }

  get bytes(): number {
    return (
      this.#interner.bytes +
      this.#occasions.bytes +
      this.#steps.bytes +
      (this.#locals.size + this.#deliveries.size) * LOCAL_BYTES +
      this.#count * STEP_BYTES
    );
  }

  placeOf(node: NodeId): number {
    return required(this.#places.get(node), `a node called ${node}`);
  }

  isPassive(node: number): boolean {
    return this.#model.isPassive?.(this.#spec(node)) ?? false;
  }

  start(node: number): LocalStep {
    const { role, disk } = this.#spec(node);
    const state = { durable: disk(), volatile: role.boot() };
    const outcome = this.#run({ node, state, timers: [] }, this.times.start, (behaviour) =>
      behaviour.onStart?.(false),
    );
    return this.#numbered({ node, log: EMPTY_LOG }, outcome);
  }

  take(local: Local, cause: Cause, time: Time): LocalStep {
    const causeId = idOf(cause, local);
    const timed = this.#occasions.numberOf(causeId, time.id);
    const untimed = this.#occasions.numberOf(causeId, ~time.nowId);
    const known = this.#steps.get(local.id, untimed) ?? this.#steps.get(local.id, timed);
    if (known) return known;
    const step = this.#numbered(local, this.#compute(local, cause, time));
    this.#count++;
    return this.#steps.add(local.id, step.readClock ? timed : untimed, step);
  }

  /** The waits before a step that each make the node do something else than a shorter one does. */
  waitsThatMatter(local: Local, cause: Cause, time: Time): readonly Micros[] {
    const step = this.take(local, cause, time);
    if (!step.readNow) return NONE;
    let waits = this.#waits.get(step);
    if (!waits) {
      const ages = this.#model.ageLimits ?? NONE;
      const after = (wait: Micros) => this.#compute(local, cause, this.times.afterWait(time, wait));
      const differ = (shorter: Micros, longer: Micros) =>
        !isSameButLater(after(shorter), after(longer), longer - shorter);
      waits = differ(0, ages.at(-1) ?? 0)
        ? ages.filter((age, place) => differ(ages[place - 1] ?? 0, age))
        : NONE;
      this.#waits.set(step, waits);
    }
    return waits;
  }

  stimulus({ node, message }: Stimulus): Delivery {
    return this.#delivery(undefined, node, message);
  }

  #compute(local: Local, cause: Cause, time: Time): Outcome {
    const { node } = local;
    const state = copyState(local.state, this.#interner.immutable);
    if (typeof cause === 'string') {
      const durable =
        cause === 'crash' ? state.durable : copyState(local.diskBefore, this.#interner.immutable);
      const wiped = { durable, volatile: this.#spec(node).role.boot() };
      return this.#run({ node, state: wiped, timers: [] }, time, (behaviour) => behaviour.onStart?.(true));
    }
    const timers = local.timers.filter((timer) => timer !== cause);
    return this.#run({ node, state, timers }, time, (behaviour) => {
      if ('timer' in cause) behaviour.onTimer?.(cause.timer);
      else behaviour.onMessage(cause.message, cause.from ?? this.#spec(node).id);
    });
  }

  #run(
    before: Pick<Local, 'node' | 'state' | 'timers'>,
    time: Time,
    act: (behaviour: Behaviour) => void,
  ): Outcome {
    const { node, state } = before;
    const { id: self, role } = this.#spec(node);
    const passive = this.isPassive(node);
    const timers = new Map(before.timers.map((set) => [set.timer.key, set]));
    const sent: Outcome['sent'][number][] = [];
    const facts: unknown[] = [];
    const asked = { readClock: false, readNow: false, askedAge: undefined as Micros | undefined };
    let unwritten = undefined as Undo | undefined;
    const context: Context = {
      self,
      random: middleOf,
      work: () => undefined,
      launch: refuseChange,
      retire: refuseChange,
      emit: undefined,
      send: (to, message) => {
        unwritten = undefined;
        sent.push({ from: self, to, message });
      },
      persist: (_, undo) => void (unwritten = undoBoth(unwritten, undo)),
      setTimer: (timer, delay) => void timers.set(timer.key, { timer, delay }),
      clearTimer: (key) => void timers.delete(key),
      clock: () => {
        asked.readClock = true;
        // A passive node's reading falls between the last timestamp and the next.
        return 2 * time.stamps + (passive ? 1 : 2);
      },
      now: () => {
        asked.readNow = true;
        return time.now;
      },
      isOlderThan: (since, age) => {
        if (passive) return context.now() - since >= age;
        // Recovery may step in at any moment, so to it everything is old enough.
        asked.askedAge = age;
        return true;
      },
      output: (value) => {
        for (const { node: to, message } of this.#model.stimuliAfter?.(value) ?? [])
          sent.push({ from: undefined, to, message });
      },
      record: (fact) => void facts.push(fact),
    };
    act(role.bind(state, context));
    const sorted = [...timers.values()].sort((one, other) => (one.timer.key < other.timer.key ? -1 : 1));
    // With nothing sent, losing the write is the same as crashing before the step.
    const diskBefore = unwritten && sent.length > 0 ? this.#undone(state, unwritten) : undefined;
    const { readClock, readNow, askedAge } = asked;
    const ticks = readClock && !passive;
    return { state, diskBefore, timers: sorted, sent, facts, readClock, readNow, ticks, askedAge };
  }

  #undone({ durable }: NodeState, undo: Undo): unknown {
    const before = copyState(durable, this.#interner.immutable);
    undo(before as never);
    return before;
  }

  #numbered({ node, log: earlier }: Pick<Local, 'node' | 'log'>, outcome: Outcome): LocalStep {
    const sent = outcome.sent.map(({ from, to, message }) => this.#delivery(from, to, message));
    const log = outcome.facts.reduce<number>((log, fact) => this.#logs.extend(log, fact), earlier);
    const { state, diskBefore, timers, facts, readClock, readNow, ticks, askedAge } = outcome;
    const sendsOnlyToPassive =
      sent.length > 0 && !this.isPassive(node) && sent.every(({ to }) => this.isPassive(to));
    const local = this.#local({ node, state, diskBefore, timers, log });
    return {
      local,
      // Most of these lists are empty, and sharing one saves both memory and fetching it.
      sent: sent.length > 0 ? sent : NONE,
      facts: facts.length > 0 ? facts.slice() : NONE,
      sendsOnlyToPassive,
      readClock,
      readNow,
      ticks,
      askedAge,
    };
  }

  #local({ node, state, diskBefore, timers, log }: Omit<Local, 'id'>): Local {
    const id = this.#interner.number([node, timers, diskBefore, state, log], false);
    let local = this.#locals.get(id);
    if (!local) this.#locals.set(id, (local = { id, node, state, diskBefore, timers, log }));
    return local;
  }

  #delivery(from: NodeId | undefined, to: NodeId, whole: Message): Delivery {
    const message = withoutUnread(whole, this.#model.unreadFields?.[whole.type], this.#interner);
    const id = this.#interner.number([from, to, message], true);
    let delivery = this.#deliveries.get(id);
    if (!delivery) this.#deliveries.set(id, (delivery = { id, from, to: this.placeOf(to), message }));
    return delivery;
  }

  #spec(node: number): NodeSpec {
    return required(this.#model.nodes[node], 'a node');
  }
}

function refuseChange(): never {
  throw new Error('Broken invariant: the set of nodes is fixed during an exhaustive search');
}

/** Not 0: a random backoff would then be a timer with no delay, which fires at any moment and at no cost. */
function middleOf(bound: number): number {
  return Math.floor(bound / 2);
}

/** Unique among the causes of one local's steps. Deliveries have the numbers from 0 up. */
function idOf(cause: Cause, { timers }: Local): number {
  if (typeof cause === 'string') return cause === 'crash' ? -1 : -2;
  return 'timer' in cause ? -3 - timers.indexOf(cause) : cause.id;
}
