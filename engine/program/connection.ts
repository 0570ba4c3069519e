/** One run's simulated cluster, as a program's calls meet it. */
import { wantsStale, type Finished } from '../cluster/index.ts';
import { validateRequest, type Request } from '../data/index.ts';
import type { Envelope, Micros } from '../kernel/index.ts';
import { Run, toScenario, type Scenario } from '../scenario/index.ts';
import { DATED_OPERATIONS, IndexWait } from '../sdk/index.ts';
import type { Attempt } from './actor.ts';
import { faultFor, outlastsCall } from './cluster-faults.ts';
import { isFault, type Choice, type Plan } from './plan.ts';
import { reading, type Program } from './program.ts';
import { unprocessedIn } from './unprocessed.ts';

/** When every run begins, so that a replay sees the same dates: the start of 2027, in UTC. */
export const EPOCH_MS = 1_798_761_600_000;

const SETTINGS = {
  // Retrying is the real SDK's business.
  client: { maxAttempts: 1 },
  // A lease outlasts a call's timeout, or no program would notice a leader's death. Heartbeats are sparse because a
  // pause lasts for up to two minutes of them.
  timeouts: { clientMs: 2000, leaseMs: 2400, heartbeatMs: 1000, scanMs: 1000 },
};

/** The clusters that runs start from. A copy of one is cheaper than a new one, above all with many items. */
export class Clusters {
  readonly #scenario: Scenario;
  readonly #unused = new Map<string, Run>();

  /** The checks of one test file mostly have the same tables. */
  static #latest: { readonly tables: string; readonly clusters: Clusters } | undefined;

  private constructor(scenario: Scenario) {
    this.#scenario = scenario;
  }

  /** Throws a `CheckError` if the program's tables are not valid. */
  static of({ tables: given = [] }: Program): Clusters {
    const scenario = reading('program', () => toScenario({ ...SETTINGS, tables: given, requests: [] }));
    const tables = JSON.stringify(scenario.tables);
    if (Clusters.#latest?.tables !== tables) {
      // A copy, since the caller may go on to change its own.
      const clusters = new Clusters({ ...scenario, tables: JSON.parse(tables) as Scenario['tables'] });
      Clusters.#latest = { tables, clusters };
    }
    return Clusters.#latest.clusters;
  }

  for({ partitions: partitionsPerTable, replicas }: Plan): Run {
    const size = [partitionsPerTable, replicas].join();
    const scenario = this.#scenario;
    const run =
      this.#unused.get(size) ??
      new Run({ ...scenario, cluster: { ...scenario.cluster, partitionsPerTable, replicas } });
    this.#unused.set(size, run);
    return run;
  }
}

export class Connection {
  readonly run: Run;
  /** In the order in which they were sent. */
  readonly sent: Attempt[] = [];
  /** Those that have their answer, until their actor has been given it. */
  readonly answered: Attempt[] = [];
  readonly #inFlight = new Map<string | undefined, Attempt>();
  readonly #indexWait: IndexWait;
  #isLagging = false;
  #lasting: (Pick<Attempt, 'actor' | 'operation'> & { readonly choice: Choice })[] = [];

  /** A run without `history` is faster, but has no facts and no scenario to give. */
  constructor(unused: Run, history: boolean) {
    this.run = unused.fork({
      history,
      endless: true,
      onFinished: (finished) =>
        this.#indexWait.hold(finished, this.#inFlight.get(finished.request)?.operation ?? ''),
      improvise: (envelope) => {
        this.#noticeSent(envelope);
        return undefined;
      },
    });
    this.#indexWait = new IndexWait(this.run, (finished) => this.#noticeFinished(finished));
  }

  get isBusy(): boolean {
    return this.#inFlight.size > 0;
  }

  send(attempt: Attempt, now: Micros): void {
    const { id, actor, call, operation, input } = attempt;
    for (const choice of this.#choicesFor(attempt)) {
      const fault = faultFor(choice, id, operation, attempt.number);
      if (!fault) continue;
      this.run.arm(fault, now);
      if (fault.do === 'stale-read') this.#isLagging = true;
      else if ('times' in fault && fault.do !== 'conflict') attempt.fault = fault.do;
      else if (isFault(choice) && 'message' in fault.on) attempt.outageAt = fault.on.message;
    }
    // Every read of a global index is behind while copies lag, and not only the one that the fault picks.
    if (this.run.isLagging && this.#readsGlobalIndex(attempt)) attempt.fault ??= 'stale-read';
    const date = DATED_OPERATIONS.has(operation) ? EPOCH_MS / 1e3 + now / 1e6 : undefined;
    this.run.submit({ id, actor: actor.name, callId: call.id, operation, input, date }, now);
    attempt.sentAt = now;
    this.sent.push(attempt);
    this.#inFlight.set(id, attempt);
  }

  /** Undefined if it is not valid. */
  requestOf({ operation, input }: Attempt): Request | undefined {
    const { tables } = this.run.view.catalog;
    const validation = validateRequest(operation, input, (name) => tables.get(name)?.schema);
    return validation.ok ? validation.request : undefined;
  }

  splitFor(attempt: Attempt, now: Micros): void {
    const request = this.requestOf(attempt);
    const [action] = request && 'actions' in request ? request.actions : [];
    const place = request && 'range' in request ? { table: request.table, hash: 0 } : action?.key;
    const partition = place && this.run.view.catalog.partitionOf(place);
    if (partition) this.run.arm({ on: { atMs: 0 }, do: 'split', partition: partition.id }, now);
  }

  /** Lets time pass until then, or until the next answer. Returns the time reached. */
  advance(until: Micros): Micros {
    const { run, answered } = this;
    const before = answered.length;
    while (answered.length === before && run.nextTime <= until) {
      run.step();
      this.#indexWait.afterStep();
    }
    return answered.length > before ? run.now : until;
  }

  /** Waits until nodes are back, transactions have ended, and followers and indexes have caught up. */
  settle(now: Micros): Micros {
    if (this.#isLagging) this.run.arm({ on: { atMs: 0 }, do: 'disarm' }, now);
    this.#isLagging = false;
    this.run.finish();
    this.#indexWait.afterStep();
    return Math.max(now, this.run.now);
  }

  /** Its call's own, and any throttling that has outlasted its actor's last such call. */
  #choicesFor({ actor, operation, call: { choices = [] } }: Attempt): readonly Choice[] {
    const begun = choices.find(outlastsCall);
    if (begun) this.#lasting.push({ actor, operation, choice: begun });
    const lasting = this.#lasting.find((other) => other.actor === actor && other.operation === operation);
    return lasting && !choices.some(isFault) ? [lasting.choice, ...choices] : choices;
  }

  #readsGlobalIndex(attempt: Attempt): boolean {
    const request = this.requestOf(attempt);
    return request !== undefined && 'range' in request && request.index?.index.global === true;
  }

  #noticeSent({ message }: Envelope): void {
    const attempt = this.#inFlight.get(message.request);
    if (attempt?.outageAt === message.type) attempt.fault ??= 'outage';
    else if (attempt && this.#isLagging && wantsStale(message)) attempt.fault ??= 'stale-read';
  }

  #noticeFinished({ request, answer, endedAt }: Finished): void {
    const attempt = this.#inFlight.get(request);
    if (!attempt) return;
    this.#inFlight.delete(request);
    attempt.answer = answer;
    if (this.#lasting.length > 0 && unprocessedIn(answer).length === 0) {
      const { actor, operation } = attempt;
      this.#lasting = this.#lasting.filter((other) => other.actor !== actor || other.operation !== operation);
    }
    attempt.endedAt = endedAt;
    attempt.readyAt = this.run.now + attempt.actor.polling.delayFor(attempt);
    this.answered.push(attempt);
  }
}
