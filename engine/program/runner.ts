/** Makes trials with the globals simulated, and notices a program that reaches past them. */
import { reason } from '../reasons/index.ts';
import type { Actor } from './actor.ts';
import type { Chooser } from './chooser.ts';
import { Clusters } from './connection.ts';
import { current } from './current.ts';
import { CheckError } from './errors.ts';
import { hasMore, type IoKind, type NetworkGuard, type Platform } from './platform.ts';
import type { Program } from './program.ts';
import { hasFakeTimers, simulateGlobals } from './simulated-globals.ts';
import { Trial, type TrialSettings } from './trial.ts';

/** The real event loop gets a turn this often, between two runs and with the real globals. */
const TURN_MS = 100;
/** How long a program that stands still gets to show that it was waiting for something real. */
const GRACE_MS = 150;
/** A library may load a part of itself when it is first used, which is real I/O but happens once. */
const MOST_LATE_LOADS = 3;

/** In a browser, a client without `clientConfig` has nowhere to look its settings up, and so never gets to send. */
function lacksSettings({ outcome }: Actor): boolean {
  const thrown: unknown = outcome?.status === 'rejected' && outcome.reason;
  return thrown instanceof Error && /^(Credential|Region) is missing$/.test(thrown.message);
}

export class Runner {
  readonly #settings: TrialSettings;
  readonly #platform: Platform;
  readonly #realTime = performance.now.bind(performance);
  #turn:
    { readonly restore: () => void; readonly io: readonly IoKind[]; readonly endsAt: number } | undefined;
  #lateLoads = 0;
  #guard: NetworkGuard | undefined;
  /** Set once the program is known to have a client without `clientConfig`. It outranks any other result. */
  #otherClient: CheckError | undefined;

  constructor(program: Program, platform: Platform) {
    this.#settings = { program, clusters: Clusters.of(program), drain: platform.drain };
    this.#platform = platform;
  }

  /** All trials are made inside this, which puts the globals back on every way out. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    if (current.isChecking) throw new CheckError(reason('twoChecks'));
    if (hasFakeTimers()) throw new CheckError(reason('fakeTimers'));
    current.isChecking = true;
    this.#guard = this.#platform.guardNetwork?.(() => this.#noteOtherClient(current.scheduler?.awake.name));
    try {
      const result = await work();
      await this.#refuseNetwork();
      return result;
    } finally {
      await this.#finish();
    }
  }

  async #finish(): Promise<void> {
    this.#endTurn();
    await this.#guard?.release(() => this.#otherClient !== undefined);
    current.isChecking = false;
    if (this.#otherClient) throw this.#otherClient;
  }

  #noteOtherClient(actor = ''): CheckError {
    return (this.#otherClient ??= new CheckError(reason('otherClient', actor)));
  }

  async run(chooser: Chooser, history = false): Promise<Trial> {
    if (!this.#turn || this.#realTime() >= this.#turn.endsAt) await this.#nextTurn();
    const trial = new Trial(this.#settings, chooser, history);
    current.scheduler = trial.scheduler;
    try {
      await trial.play();
    } finally {
      current.scheduler = undefined;
      current.strategies.clear();
    }
    const unconfigured = trial.actors.find(lacksSettings);
    if (unconfigured) this.#noteOtherClient(unconfigured.name);
    if (this.#otherClient) throw this.#otherClient;
    return trial;
  }

  /** As `run`, but throws a `CheckError` for a trial that fails because it waits for something real. */
  async runWatched(choose: () => Chooser): Promise<Trial> {
    for (;;) {
      const trial = await this.run(choose());
      if (!trial.failure) return trial;
      const [kind] = this.#newIo();
      if (trial.unfinished === 0 || trial.failure.kind === 'threw') {
        await this.#refuseNetwork(trial.failure.actor);
        return trial;
      }
      const { unfinished } = trial;
      const { strayCalls } = current;
      const isSdk = await this.#waitForReal();
      const hasCalled = current.strayCalls > strayCalls;
      if (isSdk && !hasCalled) throw this.#noteOtherClient(trial.failure.actor);
      const hasMoved = hasCalled || trial.unfinished < unfinished;
      if (!kind && !hasMoved) return trial;
      const mayBeLoading = hasMoved && (kind ?? 'file') === 'file' && this.#lateLoads++ < MOST_LATE_LOADS;
      if (!mayBeLoading) throw new CheckError(reason('realIo', trial.failure.actor, kind ?? 'other'));
    }
  }

  async #nextTurn(): Promise<void> {
    await this.#refuseNetwork();
    this.#endTurn();
    await this.#platform.yieldTurn();
    const io = this.#platform.pendingIo?.() ?? [];
    this.#turn = { restore: simulateGlobals(this.#platform), io, endsAt: this.#realTime() + TURN_MS };
  }

  #endTurn(): void {
    if (this.#turn && this.#newIo().length > 0) this.#guard?.follow(this.#turn.io);
    this.#turn?.restore();
    this.#turn = undefined;
  }

  /** What the program has begun in this turn. Nothing real ends during one. */
  #newIo(): IoKind[] {
    const [before, now] = [this.#turn?.io, this.#platform.pendingIo?.() ?? []];
    const kinds = ['network', 'process', 'file', 'timer'] as const;
    return before ? kinds.filter((kind) => hasMore(kind, now, before)) : [];
  }

  /** A program that gives up on a real call, by a timeout of its own, ends all the same. It must not pass. */
  async #refuseNetwork(actor = ''): Promise<void> {
    if (!this.#newIo().includes('network')) return;
    const isSdk = await this.#waitForReal();
    throw isSdk ? this.#noteOtherClient(actor) : new CheckError(reason('realIo', actor, 'network'));
  }

  /** Returns whether an AWS SDK was at work meanwhile. */
  async #waitForReal(): Promise<boolean> {
    this.#endTurn();
    const grace = new Promise<void>((resolve) => setTimeout(resolve, GRACE_MS));
    const [isSdk] = await Promise.all([this.#platform.seesSdkUntil?.(grace), grace]);
    return isSdk ?? false;
  }
}
