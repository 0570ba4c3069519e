/** Carries out a scenario's `faults` and its chaos, and heals what is meant to last only a while. */
import { perform, type Action, type Envelope, type Micros } from '../../kernel/index.ts';
import type { Fault, Interference, Move } from '../fault-schema.ts';
import { toMicros } from '../units.ts';
import { Agenda } from './agenda.ts';
import type { Chaos } from './chaos.ts';
import { actionsFor, cureFor, isInterference, subjectsOf, type World } from './interference.ts';
import { sending } from './occurrences.ts';
import { RequestFaults, type Waiting } from './request-faults.ts';
import type { Lag } from './staleness.ts';
import { Watches } from './watches.ts';

/** Why a step happened, where it was not the simulation's own doing. A number stands for one of chaos's faults. */
export type Cause = Fault | Move | number;

type Hold = Extract<Fault, { do: 'hold' }>;

type Task = { readonly cause: Cause } & (
  | { readonly kind: 'actions'; readonly actions: readonly Action[] }
  | { readonly kind: 'arm'; readonly waiting: Waiting }
  | { readonly kind: 'end-lag'; readonly lag: Lag }
  | { readonly kind: 'disarm'; readonly before: number }
  | { readonly kind: 'interference'; readonly interference: Interference }
  | { readonly kind: 'hold' | 'release'; readonly envelope: Envelope; readonly hold: Hold }
  | { readonly kind: 'cure'; readonly cures: readonly Action[] }
);

interface Armed {
  readonly fault: Fault;
  readonly rank: number;
}

/** What a run has set in motion goes before the file's faults for the same microsecond. */
const CONSEQUENCE = -1;

const PARTIES = {
  'crash-sender': ['crash', 'from'],
  'pause-sender': ['pause', 'from'],
  'isolate-sender': ['isolate', 'from'],
  'crash-receiver': ['crash', 'to'],
  'pause-receiver': ['pause', 'to'],
  'isolate-receiver': ['isolate', 'to'],
} as const;

/** What a fault does when its time comes. None for one that only waits for a message. */
function timedTask(fault: Fault, rank: number): Task | undefined {
  if ('times' in fault) return { kind: 'arm', cause: fault, waiting: { fault, cause: fault, rank } };
  if (fault.do === 'disarm') return { kind: 'disarm', cause: fault, before: rank };
  if (!('atMs' in fault.on) || !isInterference(fault)) return undefined;
  return { kind: 'interference', cause: fault, interference: fault };
}

export class FaultInjector {
  /** The faults that have struck, each with the `origin` of the message that set it off, if one did. */
  struck = new Map<Cause, number | undefined>();
  /** When the last fault ended, or the last message that it held back arrives. */
  activeUntil: Micros = 0;
  readonly #world: World;
  #chaos: Chaos | undefined;
  #armed = 0;
  /** Faults of a lower rank have been disarmed. */
  #firstArmed = 0;
  #requestFaults: RequestFaults;
  #watches = new Watches<Armed>();
  #timed: Agenda<Task>;
  /** What the last step's messages have set off. It goes before anything else. */
  #reactions: Task[] = [];
  /** By the request that they wait for, until that has finished. */
  #held = new Map<string, readonly Task[]>();
  /** When each harm ends, so that of two that overlap the shorter does not cure the longer. */
  #harms = new Map<string, Micros>();

  constructor(world: World, faults: readonly Fault[], chaos: Chaos | undefined) {
    this.#world = world;
    this.#chaos = chaos;
    this.#requestFaults = new RequestFaults(world);
    this.#timed = new Agenda(faults.length > 0 ? this.#arm(faults) : []);
  }

  /** `finished` tells whether a request's client is already done. */
  arm(fault: Fault, finished: (request: string) => boolean): void {
    for (const appointment of this.#arm([fault])) this.#timed.add(appointment);
    if (fault.do === 'hold' && finished(fault.until)) this.#held.delete(fault.until);
  }

  get isReacting(): boolean {
    return this.#reactions.length > 0;
  }

  get isLagging(): boolean {
    return this.#requestFaults.isLagging();
  }

  get nextAt(): Micros {
    return Math.min(this.#timed.nextAt, this.#chaos?.nextAt ?? Infinity);
  }

  noticeSent(envelope: Envelope, improvised?: readonly Fault[]): void {
    this.#noticeRequestFaults(envelope);
    const random = this.#chaos?.faultFor(envelope);
    if (random) this.#react(random.fault, random.cause, envelope, 0);
    if (!improvised && !this.#watches.isWatching(envelope.message.type, envelope.sentAt)) return;
    const matches = this.#watches
      .notice(sending(envelope), envelope.sentAt)
      .filter(({ rank }) => rank >= this.#firstArmed);
    const faults = matches.toSorted((one, other) => one.rank - other.rank).map(({ fault }) => fault);
    for (const fault of improvised ?? []) {
      faults.push(fault);
      this.#expectHold(fault);
    }
    const delay = faults.reduce((sum, fault) => sum + (fault.do === 'delay' ? toMicros(fault.ms) : 0), 0);
    for (const fault of faults) {
      this.struck.set(fault, envelope.origin);
      this.#react(fault, fault, envelope, delay);
    }
  }

  noticeFinished(request: string): void {
    const { lag, cause } = this.#requestFaults.noticeFinished(request) ?? {};
    if (lag && cause) this.#reactions.push({ kind: 'end-lag', cause, lag });
    if (this.#held.size === 0) return;
    this.#reactions.push(...(this.#held.get(request) ?? []));
    this.#held.delete(request);
  }

  /** Does what has been set off, or else what is due at `nextAt`. */
  step(): Cause | undefined {
    const { simulation } = this.#world;
    let task = this.#reactions.shift();
    if (!task) {
      simulation.advanceTo(this.nextAt);
      if (this.#chaos && this.#chaos.nextAt < this.#timed.nextAt) {
        const drawn = this.#chaos.strike(this.#world);
        if (drawn) this.interfere(drawn.fault, drawn.cause);
        return drawn?.cause;
      }
      task = this.#timed.pop();
    }
    if (task) this.#carryOut(task);
    this.#dropSpentTasks();
    return task?.cause;
  }

  /** Returns whether there was anything to do it to. */
  interfere(interference: Interference, cause: Cause): boolean {
    const { now } = this.#world.simulation;
    const actions = actionsFor(interference, this.#world);
    const end =
      'ms' in interference && interference.ms !== undefined ? now + toMicros(interference.ms) : Infinity;
    const cures: Action[] = [];
    for (const action of actions) {
      const cure = cureFor(action);
      if (cure) cures.push(cure);
      for (const harm of subjectsOf(cure ?? action)) {
        if (cure) this.#harms.set(harm, Math.max(end, this.#harms.get(harm) ?? 0));
        else this.#harms.delete(harm);
      }
      this.act(action);
    }
    if (end < Infinity && cures.length > 0) {
      this.#timed.add({ at: end, rank: CONSEQUENCE, item: { kind: 'cure', cause, cures } });
    }
    return actions.length > 0;
  }

  act(action: Action): void {
    const { simulation } = this.#world;
    const delay = action.do === 'delay' || action.do === 'duplicate' ? action.by : 0;
    const arrival = 'envelope' in action ? simulation.network.current(action.envelope)?.arrivesAt : undefined;
    perform(simulation, action);
    this.activeUntil = Math.max(this.activeUntil, Math.max(simulation.now, arrival ?? 0) + delay);
  }

  copyInto(world: World): FaultInjector {
    const copy = new FaultInjector(world, [], this.#chaos?.copy());
    copy.struck = new Map(this.struck);
    copy.activeUntil = this.activeUntil;
    copy.#armed = this.#armed;
    copy.#firstArmed = this.#firstArmed;
    copy.#requestFaults = this.#requestFaults.copyInto(world);
    copy.#watches = this.#watches.copy();
    copy.#timed = this.#timed.copy();
    copy.#reactions = [...this.#reactions];
    copy.#held = new Map(this.#held);
    copy.#harms = new Map(this.#harms);
    return copy;
  }

  /** Watches for the faults that wait for a message, and returns those that wait for a time. */
  #arm(faults: readonly Fault[]) {
    const armed = faults.map((fault) => ({ fault, rank: this.#armed++ }));
    this.#watches.add(
      armed.flatMap((entry) => ('message' in entry.fault.on ? [[entry.fault.on, entry] as const] : [])),
    );
    for (const fault of faults) this.#expectHold(fault);
    return armed.flatMap(({ fault, rank }) => {
      const item = timedTask(fault, rank);
      const atMs = 'atMs' in fault.on ? fault.on.atMs : (fault.on.armedAtMs ?? 0);
      return item ? [{ at: toMicros(atMs), rank, item }] : [];
    });
  }

  #noticeRequestFaults(envelope: Envelope): void {
    const drawn = this.#chaos?.requestFaultFor(envelope);
    const isForLater = drawn?.fault.do === 'stale-read';
    for (const consequence of this.#requestFaults.noticeSent(envelope, isForLater ? undefined : drawn)) {
      const { cause, actions, isStrike } = consequence;
      if (isStrike && typeof cause !== 'number') this.struck.set(cause, undefined);
      this.#reactions.push({ kind: 'actions', cause, actions });
    }
    if (isForLater)
      this.#reactions.push({
        kind: 'arm',
        cause: drawn.cause,
        waiting: { ...drawn, rank: Infinity },
      });
  }

  /** What would do nothing at its time must not keep a run going until then. */
  #dropSpentTasks(): void {
    for (let next = this.#timed.peek(); next; next = this.#timed.peek()) {
      const { rank, item } = next;
      const isDisarmed = rank !== CONSEQUENCE && rank < this.#firstArmed;
      if (!isDisarmed && (item.kind !== 'end-lag' || this.#requestFaults.isLagging(item.lag))) return;
      this.#timed.pop();
    }
  }

  #expectHold(fault: Fault): void {
    if (fault.do === 'hold' && !this.#held.has(fault.until)) this.#held.set(fault.until, []);
  }

  #react(fault: Fault, cause: Cause, envelope: Envelope, delay: Micros): void {
    if ('times' in fault || fault.do === 'disarm') return;
    if (isInterference(fault)) {
      this.#reactions.push({ kind: 'interference', cause, interference: fault });
    } else if (fault.do === 'drop') {
      this.#reactions.push({ kind: 'actions', cause, actions: [{ do: 'drop', envelope }] });
    } else if (fault.do === 'delay' || fault.do === 'duplicate') {
      this.#reactions.push({
        kind: 'actions',
        cause,
        actions: [{ do: fault.do, envelope, by: toMicros(fault.ms) }],
      });
    } else if (fault.do === 'hold') {
      if (this.#held.has(fault.until)) this.#reactions.push({ kind: 'hold', cause, envelope, hold: fault });
    } else {
      const [verb, party] = PARTIES[fault.do];
      const interference = { do: verb, node: envelope[party].id, ms: fault.ms };
      const item: Task = { kind: 'interference', cause, interference };
      if (party === 'from') this.#reactions.push(item);
      else this.#timed.add({ at: envelope.arrivesAt + delay, rank: CONSEQUENCE, item });
    }
  }

  #carryOut(task: Task): void {
    switch (task.kind) {
      case 'actions':
        for (const action of task.actions) this.act(action);
        return;
      case 'arm': {
        const { lag, actions } = this.#requestFaults.arm(task.waiting);
        for (const action of actions) this.act(action);
        if (lag)
          this.#timed.add({
            at: lag.until,
            rank: CONSEQUENCE,
            item: { kind: 'end-lag', cause: task.cause, lag },
          });
        return;
      }
      case 'end-lag':
        for (const action of this.#requestFaults.expire(task.lag)) this.act(action);
        return;
      case 'disarm':
        this.#firstArmed = task.before;
        this.struck.set(task.cause, undefined);
        for (const action of this.#requestFaults.disarm(task.before)) this.act(action);
        return;
      case 'interference':
        if (!this.interfere(task.interference, task.cause)) this.struck.delete(task.cause);
        else if (typeof task.cause !== 'number' && !this.struck.has(task.cause))
          this.struck.set(task.cause, undefined);
        return;
      case 'hold': {
        const waiting = this.#held.get(task.hold.until);
        if (!waiting) return;
        this.#held.set(task.hold.until, [...waiting, { ...task, kind: 'release' }]);
        this.act({ do: 'delay', envelope: task.envelope, by: toMicros(task.hold.ms) });
        return;
      }
      case 'release': {
        const envelope = this.#world.simulation.network.delayed(task.envelope.id);
        if (envelope) this.act({ do: 'deliver', envelope });
        return;
      }
      case 'cure':
        for (const cure of task.cures) this.#cure(cure);
    }
  }

  #cure(cure: Action): void {
    const { now } = this.#world.simulation;
    const due = subjectsOf(cure).map(
      (harm) => (this.#harms.get(harm) ?? Infinity) <= now && this.#harms.delete(harm),
    );
    if (!due.includes(true)) return;
    this.act('links' in cure ? { ...cure, links: cure.links.filter((_, index) => due[index]) } : cure);
  }
}
