/** Chooses each step of a run: the schedule first, then what faults have set off, then whatever is due soonest. */
import {
  assemble,
  CLIENT,
  ClusterView,
  withCounts,
  type Call,
  type Config,
  type Fact,
  type Finished,
  type Start,
} from '../../cluster/index.ts';
import {
  perform,
  Simulation,
  type Action,
  type Envelope,
  type Input,
  type Listeners,
  type Micros,
  type TraceEntry,
} from '../../kernel/index.ts';
import type { Fault, Move } from '../fault-schema.ts';
import type { Scenario } from '../schema.ts';
import { configOf, protocolOf, timingOf } from '../setup.ts';
import { tablesOf } from '../tables.ts';
import { toMicros } from '../units.ts';
import { Callers } from './callers.ts';
import { Chaos } from './chaos.ts';
import type { World } from './interference.ts';
import { Journal } from './journal.ts';
import { Namer } from './namer.ts';
import { hasNothingLeft, Patience, STRIDE } from './rest.ts';
import { FaultInjector, type Cause } from './injector.ts';
import { Schedule } from './schedule.ts';

export interface RunOptions {
  /** Whether `step` returns what happened. Off, no events are built. */
  readonly trace?: boolean | undefined;
  /** Whether messages and moments can be named for a file, which takes memory. As `trace`, unless given. */
  readonly naming?: boolean | undefined;
  /**
   * Whether facts, outcomes, and the requests and faults added on the way are kept: a verdict, a result and a
   * recording need them. On, unless given. Without them a run can go on for ever.
   */
  readonly history?: boolean | undefined;
  /** Whether only `finish` will ask if it has `finished`, which saves a walk over the cluster after each call. */
  readonly endless?: boolean | undefined;
  readonly onFinished?: ((finished: Finished) => void) | undefined;
  /**
   * Sees each message as it is sent, and returns faults that strike it just as if the file had named it in them.
   * They do not become part of the scenario. A `hold` must wait for a request that has not finished.
   */
  readonly improvise?: ((envelope: Envelope) => readonly Fault[] | undefined) | undefined;
}

const NOTHING: readonly TraceEntry[] = [];

function timeOf(input: Input | undefined): Micros {
  if (!input) return Infinity;
  return input.kind === 'envelope' ? input.arrivesAt : input.dueAt;
}

export class Driver implements World {
  readonly simulation: Simulation;
  readonly view: ClusterView;
  readonly config: Config;
  /** The launch of the nodes, before the first step. */
  readonly opening: readonly TraceEntry[];
  /** The fault or the entry of the schedule behind the last step, if one was. */
  cause: Cause | undefined;
  protected readonly options: RunOptions;
  protected readonly callers: Callers;
  protected injector: FaultInjector;
  protected readonly namer: Namer | undefined;
  protected readonly factJournal: Journal<Fact>;
  protected readonly outcomeJournal: Journal<Finished>;
  protected moves: Schedule;
  readonly #patience: Patience;
  #entries: TraceEntry[] = [];
  /** Calls that the client has started and not finished. */
  #openCalls = 0;
  /** Looking for unfinished work takes a walk over the cluster, so an idle run does it only once a heartbeat. */
  #nextLook: Micros = 0;
  #atRest = false;
  #isFinishing = false;
  /** When there was last a fault, or anything but background traffic. */
  #busyAt: Micros = 0;

  /** Starts at the beginning of the scenario, or where `twin` is. */
  constructor(scenario: Scenario, options: RunOptions, twin?: Driver) {
    this.options = options;
    this.config = twin?.config ?? configOf(scenario);
    this.#patience = twin ? twin.#patience.copy() : new Patience(this.config);
    const past = options.history === false ? undefined : twin;
    this.factJournal = past?.factJournal.copy() ?? new Journal();
    this.outcomeJournal = past?.outcomeJournal.copy() ?? new Journal();
    this.callers = twin?.callers.copy() ?? Callers.of(scenario);
    this.moves = twin?.moves.copy() ?? new Schedule(scenario.schedule);
    if (options.naming ?? options.trace) this.namer = twin ? twin.namer?.copy() : new Namer();
    const listeners = this.#listeners();
    const simulation =
      twin?.simulation.fork(listeners) ?? new Simulation(scenario.seed, timingOf(scenario), listeners);
    this.simulation = simulation;
    this.view = new ClusterView(protocolOf(scenario), (node) => simulation.host(node).state);
    if (twin) {
      this.injector = twin.injector.copyInto(this);
      this.opening = twin.opening;
      this.cause = twin.cause;
      this.#openCalls = twin.#openCalls;
      this.#nextLook = twin.#nextLook;
      this.#atRest = twin.#atRest;
      this.#busyAt = twin.#busyAt;
      return;
    }
    this.injector = new FaultInjector(
      this,
      scenario.faults,
      scenario.chaos > 0 ? new Chaos(scenario) : undefined,
    );
    for (const node of assemble(this.view.protocol, this.config, tablesOf(scenario).tables))
      simulation.launch(node);
    simulation.startLaunched();
    this.opening = this.#entries;
    this.#lookAround();
  }

  get now(): Micros {
    return this.simulation.now;
  }

  /** When the next step happens. `Infinity` if there can be none. */
  get nextTime(): Micros {
    if (this.#isUrgent()) return this.now;
    if (this.#canSkip()) return this.now + STRIDE;
    return Math.max(
      this.now,
      Math.min(timeOf(this.simulation.peek()), this.injector.nextAt, this.callers.nextAt),
    );
  }

  /** Nothing is left to finish, or the run has waited long enough. Heartbeats go on for whoever keeps stepping. */
  get finished(): boolean {
    if (this.#hasPlans()) return false;
    const next = timeOf(this.simulation.peek());
    if (next <= this.moves.horizon) return false;
    return this.#atRest || this.#patience.endsBefore(next, this.simulation);
  }

  /** It has finished only because a limit stopped it, while more time might have helped. */
  get isCutShort(): boolean {
    const { simulation } = this;
    return (
      this.finished && !this.#atRest && this.#patience.wouldWaitFor(timeOf(simulation.peek()), simulation)
    );
  }

  /** One step of the kernel, one fault, or one entry of the schedule. Empty unless the run traces. */
  step(): readonly TraceEntry[] {
    if (this.options.trace) this.#entries = [];
    const move = this.moves.takeDue();
    this.cause = move;
    if (move) this.moves.done.set(move, this.#carryOut(move));
    else this.#takeOwnStep();
    this.#lookAround();
    return this.options.trace ? this.#entries : NOTHING;
  }

  finish(): this {
    this.#isFinishing = true;
    if (this.options.endless) this.#lookForRest();
    while (!this.finished) this.step();
    this.#isFinishing = false;
    return this;
  }

  /** Takes every step up to and including that time. */
  runUntil(time: Micros): void {
    while (this.nextTime <= time) this.step();
  }

  /** Undoes lasting faults, and disarms those that still lie in wait. */
  protected cure(cures: readonly Action[]): void {
    this.injector = new FaultInjector(this, [], undefined);
    for (const cure of cures) this.injector.act(cure);
    this.#atRest = false;
    this.#patience.noticeDisturbance(this.now);
  }

  #inFlight(origin: number | undefined, copy = 0): Envelope | undefined {
    return this.simulation.network
      .inFlight()
      .find((envelope) => envelope.origin === origin && envelope.copy === copy);
  }

  #isUrgent(): boolean {
    return this.moves.isDue || this.injector.isReacting || this.simulation.resumed.length > 0;
  }

  #hasPlans(): boolean {
    return this.callers.nextAt < Infinity || this.injector.nextAt < Infinity || this.#isUrgent();
  }

  #canSkip(): boolean {
    const { now, quiet } = this.simulation;
    if (now < this.#patience.idleAfter) return false;
    const isIdle =
      (quiet && this.now - this.#busyAt >= this.#patience.idleAfter) ||
      this.#patience.isStalled(this.now, quiet);
    return (
      isIdle &&
      this.simulation.network.peek() === undefined &&
      this.simulation.peek() !== undefined &&
      Math.min(this.injector.nextAt, this.callers.nextAt) > this.now + STRIDE
    );
  }

  #takeOwnStep(): void {
    const { simulation, injector, callers, moves } = this;
    moves.noticeStep();
    if (injector.isReacting) {
      this.cause = injector.step();
      return;
    }
    if (this.#canSkip()) {
      simulation.skip(STRIDE);
      return;
    }
    const isBacklog = simulation.resumed.length > 0;
    const plannedAt = Math.min(injector.nextAt, callers.nextAt);
    const input = simulation.peek();
    if (!isBacklog && plannedAt < Infinity && plannedAt <= timeOf(input)) {
      if (injector.nextAt === plannedAt) this.cause = injector.step();
      else this.#startNext(plannedAt);
      return;
    }
    if (!input) return;
    if (!isBacklog) {
      if (input.kind === 'envelope') moves.noticeArrived(input);
      else moves.noticeFired(input);
      this.namer?.noticeLandmark(input, moves.steps);
    }
    simulation.take(input);
  }

  #startNext(time: Micros): void {
    const call = this.callers.take();
    this.moves.noticeStarted(call.request);
    this.namer?.noticeLandmark(call.request, this.moves.steps);
    this.simulation.advanceTo(time);
    this.#start(call);
  }

  #start(call: Call): void {
    const message: Start = { type: 'START', request: call.request, call };
    this.#patience.noticeDisturbance(this.now);
    if (this.simulation.host(CLIENT).condition.status !== 'crashed') this.#openCalls++;
    perform(this.simulation, { do: 'tell', node: CLIENT, message });
  }

  /** Returns whether there was anything to do it to. */
  #carryOut(move: Move): boolean {
    if ('message' in move) {
      const envelope = this.#inFlight(this.moves.targetOf(move), move.message.copy);
      if (!envelope) return false;
      this.injector.act(
        'ms' in move ? { do: move.do, envelope, by: toMicros(move.ms) } : { do: move.do, envelope },
      );
    } else if (move.do === 'start') {
      const call = this.callers.force(move.request);
      if (!call) return false;
      this.#start(call);
    } else if (move.do === 'wait') {
      this.injector.act({ do: 'wait', by: toMicros(move.ms) });
    } else {
      return this.injector.interfere(move, move);
    }
    return true;
  }

  #lookAround(): void {
    const { quiet } = this.simulation;
    if (!quiet || this.cause) this.#busyAt = this.now;
    this.#patience.noticeDisturbance(this.injector.activeUntil);
    if (this.#patience.isTimeToLook(this.now)) {
      const isClientUp = this.simulation.host(CLIENT).condition.status === 'up';
      this.#patience.look(this, isClientUp && !quiet && this.#openCalls > 0);
    }
    if (!this.options.endless || this.#isFinishing) return this.#lookForRest();
    this.#atRest = false;
    this.#nextLook = 0;
  }

  #lookForRest(): void {
    if (!this.simulation.quiet || this.#hasPlans()) {
      this.#atRest = false;
      this.#nextLook = 0;
    } else if (this.now >= this.#nextLook || this.cause) {
      this.#atRest = hasNothingLeft(this);
      this.#nextLook = this.now + this.config.timeouts.heartbeat;
    }
  }

  #listeners(): Listeners {
    const { trace, history = true, onFinished, improvise } = this.options;
    return {
      trace: trace ? (entry) => void this.#entries.push(entry) : undefined,
      fact: history ? (fact) => this.factJournal.push(fact as Fact) : undefined,
      sent: (envelope) => {
        this.namer?.noticeSent(envelope);
        this.moves.noticeSent(envelope);
        this.injector.noticeSent(envelope, improvise?.(envelope));
      },
      output: (value) => {
        const finished = withCounts(value as Finished, this.view);
        this.#openCalls--;
        if (history) this.outcomeJournal.push(finished);
        this.callers.noticeFinished(finished.request, finished.endedAt);
        this.injector.noticeFinished(finished.request);
        onFinished?.(finished);
      },
    };
  }
}
