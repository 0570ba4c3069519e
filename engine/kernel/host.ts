import { Backlog } from './backlog.ts';
import type { Alarm } from './inputs.ts';
import {
  undoBoth,
  type Behaviour,
  type Context,
  type Message,
  type Micros,
  type NodeEvent,
  type NodeId,
  type NodeSpec,
  type NodeState,
  type Timer,
  type Undo,
} from './node.ts';
import { drawBelow, openStream, type Stream } from './random.ts';
import type { Simulation } from './simulation.ts';
import { copyState } from './state.ts';
import { hopTime, transferTime } from './timing.ts';

/** One direction between two nodes. Like a TCP connection it keeps order, unless a fault interferes. */
interface Link extends Stream {
  readonly to: Host;
  readonly hop: Micros;
  lastArrival: Micros;
}

/** What faults have done to a node. */
export interface Condition {
  status: 'up' | 'crashed' | 'paused' | 'retired';
  isolated: boolean;
  /** Added to every hop to or from it. */
  slowBy: Micros;
  skew: Micros;
  /** The nodes that its messages cannot reach. */
  readonly cutFrom: Set<NodeId>;
}

/** The machine that one node runs on, in simulated time: its state, timers, processor and outgoing links. */
export class Host implements Context {
  readonly self: NodeId;
  readonly spec: NodeSpec;
  readonly emit: ((event: NodeEvent) => void) | undefined;
  readonly record: ((fact: unknown) => void) | undefined;
  state: NodeState;
  condition: Condition = { status: 'up', isolated: false, slowBy: 0, skew: 0, cutFrom: new Set() };
  readonly alarms = new Map<string, Alarm>();
  backlog = new Backlog();
  readonly stream: Stream;
  readonly #simulation: Simulation;
  readonly #links = new Map<NodeId, Link>();
  /** Undefined while `state` may be shared with a fork, and so must not be changed. */
  #behaviour: Behaviour | undefined;
  #busyUntil: Micros = 0;
  #diskWait: Micros = 0;
  #handled = 0;
  /** Takes back the writes of the last step that nothing has waited for. By its next step, a node's disk is done. */
  #unwritten: Undo | undefined;

  constructor(simulation: Simulation, spec: NodeSpec, state: NodeState) {
    const { trace, fact } = simulation.listeners;
    this.#simulation = simulation;
    this.self = spec.id;
    this.spec = spec;
    this.state = state;
    this.stream = openStream(simulation.seed, spec.id);
    this.emit = trace && ((event) => trace({ kind: 'event', node: spec, event }));
    this.record = fact;
  }

  /** After a fork, a node copies its state only when it next acts. Most nodes of a short run never do. */
  get behaviour(): Behaviour {
    return this.#behaviour ?? this.adopt(copyState(this.state));
  }

  /** Takes a state that no other host has. */
  adopt(state: NodeState): Behaviour {
    this.state = state;
    return (this.#behaviour = this.spec.role.bind(state, this));
  }

  /**
   * A node handles an input the moment it arrives, and its queue shows in when the results leave. That is the same
   * first-come, first-served timing as holding the input back, without a second trip through the event queue.
   */
  beginStep(): void {
    const { timing, now } = this.#simulation;
    this.#diskWait = 0;
    this.#unwritten = undefined;
    if (this.#busyUntil < now || this.spec.processor === 'free') this.#busyUntil = now;
    this.#busyUntil += timing.service;
    if (this.spec.processor === 'collected' && ++this.#handled % timing.collectEvery === 0) {
      this.#busyUntil += timing.collectionPause;
    }
  }

  /** How much longer a crash would lose its last write. */
  get writingFor(): Micros {
    return this.#unwritten ? Math.max(0, this.#busyUntil + this.#diskWait - this.#simulation.now) : 0;
  }

  /** Loses what a crash loses. */
  wipe(): void {
    const durable = this.#behaviour ? this.state.durable : copyState(this.state.durable);
    if (this.#unwritten && this.writingFor > 0) {
      this.#unwritten(durable as never);
      this.emit?.({ kind: 'write-lost' });
    }
    this.#unwritten = undefined;
    for (const key of this.alarms.keys()) this.clearTimer(key);
    this.adopt({ durable, volatile: this.spec.role.boot() });
    this.#busyUntil = 0;
  }

  reaches(other: Host): boolean {
    const { isolated, cutFrom } = this.condition;
    return !isolated && !other.condition.isolated && (cutFrom.size === 0 || !cutFrom.has(other.self));
  }

  send(to: NodeId, message: Message): void {
    const simulation = this.#simulation;
    const { timing } = simulation;
    const link = this.#links.get(to) ?? this.#openLink(to);
    this.#unwritten = undefined;
    this.#busyUntil += timing.service + transferTime(timing, message.bytes ?? 0);
    const travel = hopTime(timing, link, link.hop) + this.condition.slowBy + link.to.condition.slowBy;
    link.lastArrival = Math.max(this.#busyUntil + this.#diskWait + travel, link.lastArrival + 1);
    const envelope = simulation.network.post(
      this.spec,
      link.to.spec,
      message,
      simulation.now,
      link.lastArrival,
    );
    simulation.noteSent(envelope, link.seed);
  }

  setTimer(timer: Timer, delay: Micros): void {
    const dueAt = this.#simulation.now + delay;
    const alarm: Alarm = { kind: 'alarm', node: this.spec, timer, dueAt, awaited: timer.background !== true };
    this.clearTimer(timer.key);
    this.alarms.set(timer.key, alarm);
    this.#simulation.schedule(alarm);
  }

  clearTimer(key: string): void {
    const alarm = this.alarms.get(key);
    if (!alarm) return;
    this.alarms.delete(key);
    if (alarm.awaited) this.#simulation.awaitedAlarms--;
  }

  now(): Micros {
    return this.#simulation.now;
  }

  clock(): Micros {
    return this.#simulation.now + this.condition.skew;
  }

  isOlderThan(since: Micros, age: Micros): boolean {
    return this.#simulation.now - since >= age;
  }

  random(bound: number): number {
    return drawBelow(this.stream, bound);
  }

  work(duration: Micros): void {
    this.#busyUntil += duration;
  }

  persist(bytes: number, undo?: Undo): void {
    const { timing } = this.#simulation;
    this.#unwritten = undoBoth(this.#unwritten, undo);
    this.#diskWait += timing.disk + transferTime(timing, bytes);
    this.#simulation.tally.durableWrites++;
  }

  launch(node: NodeSpec): void {
    this.#simulation.launch(node);
  }

  retire(node: NodeId): void {
    this.#simulation.retire(node);
  }

  output(value: unknown): void {
    this.#simulation.listeners.output?.(value);
  }

  /** Takes on everything from the twin in another simulation whose state it shares, once all hosts exist here. */
  imitate(twin: Host): void {
    twin.#behaviour = undefined;
    this.condition = { ...twin.condition, cutFrom: new Set(twin.condition.cutFrom) };
    for (const [key, alarm] of twin.alarms) this.alarms.set(key, alarm);
    this.backlog = twin.backlog.copy();
    this.stream.draws = twin.stream.draws;
    this.#busyUntil = twin.#busyUntil;
    this.#diskWait = twin.#diskWait;
    this.#unwritten = twin.#unwritten;
    this.#handled = twin.#handled;
    for (const [to, link] of twin.#links) this.#links.set(to, { ...link, to: this.#simulation.host(to) });
  }

  /** Those to nodes that the simulation has forgotten. */
  closeStaleLinks(): void {
    for (const to of this.#links.keys()) if (!this.#simulation.hosts.has(to)) this.#links.delete(to);
  }

  #openLink(to: NodeId): Link {
    const { seed } = openStream(this.stream.seed, to);
    const { hop, replicaHop = hop } = this.#simulation.timing;
    const host = this.#simulation.host(to);
    const isReplica = this.spec.group !== undefined && this.spec.group === host.spec.group;
    const link = { seed, draws: 0, to: host, hop: isReplica ? replicaHop : hop, lastArrival: 0 };
    this.#links.set(to, link);
    return link;
  }
}
