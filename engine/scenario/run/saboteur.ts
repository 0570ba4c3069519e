/** Carries out a scenario's `faults` and its chaos, and heals what is meant to last only a while. */
import { perform, type Action, type Envelope, type Micros } from '../../kernel/index.ts';
import type { Fault, Interference, Move } from '../fault-schema.ts';
import { toMicros } from '../units.ts';
import { Agenda } from './agenda.ts';
import type { Chaos } from './chaos.ts';
import { actionsFor, cureFor, isInterference, subjectsOf, type World } from './interference.ts';
import { sending } from './occurrences.ts';
import { Watches } from './watches.ts';

/** Why a step happened, where it was not the simulation's own doing. */
export type Cause = Fault | Move | 'chaos';

type Hold = Extract<Fault, { do: 'hold' }>;

type Deed = { readonly cause: Cause } & (
  | { readonly kind: 'action'; readonly action: Action }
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

export class Saboteur {
  /** The faults that have struck, each with the `origin` of the message that set it off, if one did. */
  struck = new Map<Cause, number | undefined>();
  /** When the last fault ended, or the last message that it held back arrives. */
  activeUntil: Micros = 0;
  readonly #world: World;
  #chaos: Chaos | undefined;
  #armed = 0;
  #watches = new Watches<Armed>();
  #timed: Agenda<Deed>;
  /** What the last step's messages have set off. It goes before anything else. */
  #reactions: Deed[] = [];
  /** By the request that they wait for, until that has finished. */
  #held = new Map<string, readonly Deed[]>();
  /** When each harm ends, so that of two that overlap the shorter does not cure the longer. */
  #harms = new Map<string, Micros>();

  constructor(world: World, faults: readonly Fault[], chaos: Chaos | undefined) {
    this.#world = world;
    this.#chaos = chaos;
    this.#timed = new Agenda(this.#arm(faults));
  }

  /** `finished` tells whether a request's client is already done. */
  arm(fault: Fault, finished: (request: string) => boolean): void {
    for (const appointment of this.#arm([fault])) this.#timed.add(appointment);
    if (fault.do === 'hold' && finished(fault.until)) this.#held.delete(fault.until);
  }

  get isReacting(): boolean {
    return this.#reactions.length > 0;
  }

  get nextAt(): Micros {
    return Math.min(this.#timed.nextAt, this.#chaos?.nextAt ?? Infinity);
  }

  noticeSent(envelope: Envelope, improvised?: readonly Fault[]): void {
    const random = this.#chaos?.faultFor(envelope);
    if (random) this.#react(random, 'chaos', envelope, 0);
    if (!improvised && !this.#watches.isWatching(envelope.message.type, envelope.sentAt)) return;
    const matches = this.#watches.notice(sending(envelope), envelope.sentAt);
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
    if (this.#held.size === 0) return;
    this.#reactions.push(...(this.#held.get(request) ?? []));
    this.#held.delete(request);
  }

  /** Does what has been set off, or else what is due at `nextAt`. */
  step(): Cause | undefined {
    const { simulation } = this.#world;
    let deed = this.#reactions.shift();
    if (!deed) {
      simulation.advanceTo(this.nextAt);
      if (this.#chaos && this.#chaos.nextAt < this.#timed.nextAt) {
        this.interfere(this.#chaos.strike(this.#world), 'chaos');
        return 'chaos';
      }
      deed = this.#timed.pop();
    }
    if (deed) this.#carryOut(deed);
    return deed?.cause;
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

  copyInto(world: World): Saboteur {
    const copy = new Saboteur(world, [], this.#chaos?.copy());
    copy.struck = new Map(this.struck);
    copy.activeUntil = this.activeUntil;
    copy.#armed = this.#armed;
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
      armed.flatMap((entry) => ('atMs' in entry.fault.on ? [] : [[entry.fault.on, entry] as const])),
    );
    for (const fault of faults) this.#expectHold(fault);
    return armed.flatMap(({ fault, rank }) => {
      if (!('atMs' in fault.on) || !isInterference(fault)) return [];
      const item: Deed = { kind: 'interference', cause: fault, interference: fault };
      return [{ at: toMicros(fault.on.atMs), rank, item }];
    });
  }

  #expectHold(fault: Fault): void {
    if (fault.do === 'hold' && !this.#held.has(fault.until)) this.#held.set(fault.until, []);
  }

  #react(fault: Fault, cause: Cause, envelope: Envelope, delay: Micros): void {
    if (isInterference(fault)) {
      this.#reactions.push({ kind: 'interference', cause, interference: fault });
    } else if (fault.do === 'drop') {
      this.#reactions.push({ kind: 'action', cause, action: { do: 'drop', envelope } });
    } else if (fault.do === 'delay' || fault.do === 'duplicate') {
      this.#reactions.push({
        kind: 'action',
        cause,
        action: { do: fault.do, envelope, by: toMicros(fault.ms) },
      });
    } else if (fault.do === 'hold') {
      if (this.#held.has(fault.until)) this.#reactions.push({ kind: 'hold', cause, envelope, hold: fault });
    } else {
      const [verb, party] = PARTIES[fault.do];
      const interference = { do: verb, node: envelope[party].id, ms: fault.ms };
      const item: Deed = { kind: 'interference', cause, interference };
      if (party === 'from') this.#reactions.push(item);
      else this.#timed.add({ at: envelope.arrivesAt + delay, rank: CONSEQUENCE, item });
    }
  }

  #carryOut(deed: Deed): void {
    switch (deed.kind) {
      case 'action':
        this.act(deed.action);
        return;
      case 'interference':
        if (!this.interfere(deed.interference, deed.cause)) this.struck.delete(deed.cause);
        else if (!this.struck.has(deed.cause)) this.struck.set(deed.cause, undefined);
        return;
      case 'hold': {
        const waiting = this.#held.get(deed.hold.until);
        if (!waiting) return;
        this.#held.set(deed.hold.until, [...waiting, { ...deed, kind: 'release' }]);
        this.act({ do: 'delay', envelope: deed.envelope, by: toMicros(deed.hold.ms) });
        return;
      }
      case 'release': {
        const envelope = this.#world.simulation.network.delayed(deed.envelope.id);
        if (envelope) this.act({ do: 'deliver', envelope });
        return;
      }
      case 'cure':
        for (const cure of deed.cures) this.#cure(cure);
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
