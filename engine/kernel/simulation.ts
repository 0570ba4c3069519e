import { required } from './assert.ts';
import { Host } from './host.ts';
import type { Alarm, Envelope, Input, Listeners, TraceEntry } from './inputs.ts';
import { Network } from './network.ts';
import type { Micros, NodeId, NodeSpec } from './node.ts';
import { TimeQueue } from './queue.ts';
import { Tally } from './tally.ts';
import type { Timing } from './timing.ts';

/** Nodes, a network and timers, driven by simulated time. `perform` (actions.ts) interferes with it. */
export class Simulation {
  now: Micros = 0;
  network = new Network();
  tally = new Tally();
  awaitedAlarms = 0;
  /** Until a link has been cut or a node isolated, no arrival needs to ask. */
  everCut = false;
  /** In order of launch, retired ones included. */
  readonly hosts = new Map<NodeId, Host>();
  /** The backlog of nodes that have just resumed, last first. It goes before anything else. */
  resumed: Input[] = [];
  readonly seed: number;
  readonly timing: Timing;
  readonly listeners: Listeners;
  /** Cleared and replaced alarms stay here until they come up. */
  #alarms = new TimeQueue<Alarm>();
  #unstarted: Host[] = [];
  /** A retired host that stands in for all those that have been forgotten. What is sent to it is lost. */
  #forgotten: Host | undefined;

  constructor(seed: number, timing: Timing, listeners: Listeners = {}) {
    this.seed = seed;
    this.timing = timing;
    this.listeners = listeners;
  }

  host(id: NodeId): Host {
    return this.hosts.get(id) ?? this.#forgotten ?? required<Host>(undefined, `a node called ${id}`);
  }

  /** Adds a node. It starts at the end of the current step, so that it can address those launched with it. */
  launch(spec: NodeSpec): void {
    const host = new Host(this, spec, { durable: spec.disk(), volatile: spec.role.boot() });
    host.adopt(host.state);
    this.hosts.set(spec.id, host);
    this.#unstarted.push(host);
    this.listeners.trace?.({ kind: 'launched', node: spec });
  }

  startLaunched(): void {
    for (const host of this.#unstarted.splice(0)) {
      host.beginStep();
      host.behaviour.onStart?.(false);
    }
  }

  retire(id: NodeId): void {
    const host = this.host(id);
    // A deleted table's items must not stay in memory.
    host.beginStep();
    host.state = { ...host.state, durable: host.spec.disk() };
    host.wipe();
    host.condition.status = 'retired';
    this.listeners.trace?.({ kind: 'retired', node: host.spec });
  }

  /** For a simulation that goes on for ever, and is never forked: frees all but the latest retired nodes. */
  forgetRetired(kept: number): void {
    const retired = [...this.hosts.values()].filter(({ condition }) => condition.status === 'retired');
    for (const host of retired.slice(0, Math.max(0, retired.length - kept))) {
      this.hosts.delete(host.self);
      this.#forgotten = host;
    }
    if (retired.length > kept) for (const host of this.hosts.values()) host.closeStaleLinks();
  }

  /** Whether only background traffic is left. */
  get quiet(): boolean {
    return this.network.awaited === 0 && this.awaitedAlarms === 0 && this.resumed.length === 0;
  }

  /** What comes next if nobody interferes. */
  peek(): Input | undefined {
    if (this.resumed.length > 0) return this.resumed.at(-1);
    const envelope = this.network.peek();
    for (let alarm = this.#alarms.peek(); alarm; alarm = this.#alarms.peek()) {
      if (envelope && envelope.arrivesAt <= alarm.dueAt) break;
      if (this.isSet(alarm)) return alarm;
      this.#alarms.pop();
    }
    return envelope;
  }

  /** Takes the step that `peek` has just returned. */
  take(input: Input): void {
    if (this.resumed.length > 0) {
      this.resumed.pop();
      if (input.kind === 'envelope') this.#receive(input, this.host(input.to.id));
      else if (this.isSet(input)) this.fire(input);
    } else if (input.kind === 'envelope') {
      this.network.pop(input);
      this.advanceTo(input.arrivesAt);
      this.arrive(input);
    } else {
      this.#alarms.pop();
      this.advanceTo(input.dueAt);
      this.fire(input);
    }
  }

  advanceTo(time: Micros): void {
    if (time > this.now) this.now = time;
  }

  /** Lets time pass with nothing happening: every timer is as far off afterwards. No message may be in flight. */
  skip(by: Micros): void {
    const alarms = this.#alarms;
    this.#alarms = new TimeQueue();
    this.now += by;
    for (let alarm = alarms.pop(); alarm; alarm = alarms.pop()) {
      if (this.isSet(alarm)) this.host(alarm.node.id).setTimer(alarm.timer, alarm.dueAt + by - this.now);
    }
    for (const host of this.hosts.values()) host.behaviour.onSkip?.(by);
  }

  /** A message that has left the network reaches its receiver, if it can. */
  arrive(envelope: Envelope): void {
    const receiver = this.host(envelope.to.id);
    if (!this.everCut || this.host(envelope.from.id).reaches(receiver)) this.#receive(envelope, receiver);
    else this.listeners.trace?.(this.#lossOf(envelope));
  }

  #lossOf(envelope: Envelope): TraceEntry {
    const isolated = [envelope.to, envelope.from].find(({ id }) => this.host(id).condition.isolated);
    return { kind: 'lost', envelope, cause: isolated ? 'isolated' : 'cut', isolated };
  }

  fire(alarm: Alarm): void {
    const host = this.host(alarm.node.id);
    host.clearTimer(alarm.timer.key);
    if (host.condition.status === 'paused') {
      // It stays set, so that the node can still clear it while it works through its backlog.
      const waiting = { ...alarm, awaited: false };
      host.alarms.set(alarm.timer.key, waiting);
      this.#queueAt(host, waiting);
      return;
    }
    this.listeners.trace?.({ kind: 'fired', alarm });
    host.beginStep();
    host.behaviour.onTimer?.(alarm.timer);
  }

  isSet(alarm: Alarm): boolean {
    return this.host(alarm.node.id).alarms.get(alarm.timer.key) === alarm;
  }

  schedule(alarm: Alarm): void {
    this.#alarms.push(alarm, alarm.dueAt);
    if (alarm.awaited) this.awaitedAlarms++;
  }

  noteSent(envelope: Envelope, link: number): void {
    this.tally.count(envelope, link);
    this.listeners.trace?.({ kind: 'sent', envelope });
    this.listeners.sent?.(envelope);
  }

  /** An independent copy that goes on exactly as this one would. */
  fork(listeners: Listeners = {}): Simulation {
    const fork = new Simulation(this.seed, this.timing, listeners);
    fork.now = this.now;
    fork.network = this.network.copy();
    fork.tally = this.tally.copy();
    fork.awaitedAlarms = this.awaitedAlarms;
    fork.everCut = this.everCut;
    fork.resumed = [...this.resumed];
    fork.#alarms = this.#alarms.copy();
    for (const [id, host] of this.hosts) fork.hosts.set(id, new Host(fork, host.spec, host.state));
    for (const [id, host] of this.hosts) fork.host(id).imitate(host);
    return fork;
  }

  #receive(envelope: Envelope, host: Host): void {
    if (host.condition.status === 'up') {
      this.listeners.trace?.({ kind: 'delivered', envelope });
      host.beginStep();
      host.behaviour.onMessage(envelope.message, envelope.from.id);
      if (this.#unstarted.length > 0) this.startLaunched();
    } else if (host.condition.status === 'paused') {
      if (host.backlog.isFull) this.listeners.trace?.({ kind: 'lost', envelope, cause: 'full' });
      else this.#queueAt(host, envelope);
    } else {
      this.listeners.trace?.({ kind: 'lost', envelope, cause: 'down' });
    }
  }

  #queueAt(host: Host, input: Input): void {
    host.backlog.push(input);
    this.listeners.trace?.({ kind: 'queued', input });
  }
}
