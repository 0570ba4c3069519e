/** One run of a program: `setup`, the actors, then `verify`. */
import { required } from '../kernel/index.ts';
import { reason } from '../reasons/index.ts';
import { Actor } from './actor.ts';
import type { Chooser } from './chooser.ts';
import { Connection, type Clusters } from './connection.ts';
import { CheckError, describeThrown, nameOf } from './errors.ts';
import type { Plan } from './plan.ts';
import { SETUP, VERIFY, type Outcome, type Program } from './program.ts';
import { Scheduler, type RunFailure } from './scheduler.ts';

export interface TrialSettings {
  readonly program: Program;
  readonly clusters: Clusters;
  readonly drain: () => Promise<void>;
}

export class Trial {
  readonly connection: Connection;
  readonly scheduler: Scheduler;
  readonly plan: Plan;
  readonly actors: readonly Actor[];
  /** Undefined if it passed. */
  failure: RunFailure | undefined;
  isVerified = false;
  /** Those of the phase that it has reached. */
  #playing: readonly Actor[] = [];
  #context: unknown;
  readonly #program: Program;

  constructor({ program, clusters, drain }: TrialSettings, chooser: Chooser, history: boolean) {
    this.#program = program;
    this.plan = chooser.plan;
    this.connection = new Connection(clusters.for(this.plan), history);
    this.scheduler = new Scheduler(this.connection, chooser, drain);
    this.actors = Array.from(
      Object.entries(program.actors),
      ([name, body], index) =>
        new Actor(name, index, () => body.call(program.actors, this.#context), this.plan.seed),
    );
  }

  /** How many of those that it has started have not ended. */
  get unfinished(): number {
    return this.#playing.filter(({ outcome }) => !outcome).length;
  }

  /** Whether two trials went wrong in the same way. Shrinking may change the values in a message, and who threw. */
  failsLike({ failure }: Trial): boolean {
    return (
      this.failure !== undefined &&
      this.failure.kind === failure?.kind &&
      nameOf(this.failure.cause) === nameOf(failure.cause)
    );
  }

  async play(): Promise<void> {
    const program = this.#program;
    if (program.setup) {
      const outcome = await this.#playAlone(SETUP, () => program.setup?.());
      if (outcome?.status === 'rejected')
        throw new CheckError(reason('setupThrew', describeThrown(outcome.reason)), { cause: outcome.reason });
      if (outcome?.status !== 'fulfilled') return;
      this.#context = outcome.value;
      this.#settle();
    }
    await this.#playAll(Array.from(this.plan.order, (index) => required(this.actors[index], 'an actor')));
    if (this.failure || !program.verify) return;
    this.#settle();
    const outcomes = Object.fromEntries(
      this.actors.map(({ name, outcome }) => [name, required(outcome, 'an actor that has ended')]),
    );
    const outcome = await this.#playAlone(VERIFY, () => program.verify?.(outcomes, this.#context));
    this.isVerified = true;
    // Neither a pass nor a failure: `done && assert(…)` gives false too.
    if (outcome?.status === 'fulfilled' && outcome.value === false)
      throw new CheckError(reason('verifyReturnedFalse'));
    if (outcome?.status === 'rejected')
      this.failure = { kind: 'verify', actor: VERIFY, cause: outcome.reason };
  }

  async #playAll(actors: readonly Actor[]): Promise<void> {
    this.#playing = actors;
    this.failure = await this.scheduler.play(actors);
  }

  /** Undefined if it did not end. */
  async #playAlone(name: string, body: () => unknown): Promise<Outcome | undefined> {
    const actor = new Actor(name, undefined, body, this.plan.seed);
    await this.#playAll([actor]);
    return this.failure ? undefined : actor.outcome;
  }

  #settle(): void {
    this.scheduler.now = this.connection.settle(this.scheduler.now);
  }
}
