/** Runs a program under many plans, and explains the first that fails. */
import { reason } from '../reasons/index.ts';
import { following, type Chooser } from './chooser.ts';
import { cover, noCoverage, type Coverage } from './coverage.ts';
import { CheckError } from './errors.ts';
import { CheckFailure, failureOf, type Failure } from './failure.ts';
import { plainPlan, readReplay } from './plan.ts';
import type { Platform } from './platform.ts';
import { readOptions, readProgram, SETUP, type Settings } from './program.ts';
import { callersIn, noDoubts, noteDoubts, rejectionIn, requireProof, type Doubts } from './proof.ts';
import { profileOf, RandomChooser, type Profile } from './random/index.ts';
import { Runner } from './runner.ts';
import { shrink } from './shrink.ts';
import { firstDifference } from './story.ts';
import type { Trial } from './trial.ts';

export interface CheckResult {
  readonly runs: number;
  readonly coverage: Coverage;
}

/** Some of a check's runs: `count` of them, `step` apart. Runs are numbered from 1. */
export interface Batch {
  readonly first: number;
  readonly count: number;
  readonly step: number;
}

export interface BatchResult extends CheckResult {
  /** The number of the run at which it stopped. */
  readonly failedRun?: number;
  /** Of the runs that passed. */
  readonly doubts: Doubts;
}

export class ProgramSearch {
  readonly settings: Settings;
  readonly #actors: readonly string[];
  readonly #runner: Runner;
  #profile: Profile | undefined;
  #firstCallers: readonly string[] = [];
  #hasPlainRunPassed = false;
  #failed: { readonly run: number; readonly trial: Trial } | undefined;

  /** Throws a `CheckError` if the program or the options have the wrong shape. */
  constructor(given: unknown, options: unknown, platform: Platform) {
    const program = readProgram(given);
    this.settings = readOptions(options);
    this.#actors = Object.keys(program.actors);
    this.#runner = new Runner(program, platform);
  }

  get noCoverage(): Coverage {
    return noCoverage(this.#actors, this.settings.replay === undefined ? this.settings.faults : []);
  }

  /** Stops at the first run that fails. `onRun` hears how many it has made. */
  tryRuns({ first, count, step }: Batch, onRun?: (runs: number) => void): Promise<BatchResult> {
    return this.#runner.during(async () => {
      const coverage = this.noCoverage;
      const doubts = noDoubts();
      for (let runs = 1; runs <= count; runs++) {
        const run = first + (runs - 1) * step;
        const trial = await this.#trial(run);
        cover(coverage, trial);
        if (trial.failure) {
          this.#failed = { run, trial };
          return { runs, coverage, doubts, failedRun: run };
        }
        noteDoubts(doubts, trial, run > 1 ? this.#firstCallers : []);
        onRun?.(runs);
      }
      return { runs: count, coverage, doubts };
    });
  }

  /** Shrinks the run at which `tryRuns` last stopped, and makes sure that it replays. */
  explain(): Promise<{ readonly failure: Failure; readonly cause: unknown }> {
    return this.#runner.during(async () => {
      if (!this.#failed) throw new Error('No run has failed');
      const { run, trial } = this.#failed;
      if (trial.failure?.actor === SETUP) throw new CheckError(reason('setupNeverEnded'));
      // With no call even in the plain run, `verify` has most likely failed for want of `clientConfig`.
      if (
        run === 1 &&
        trial.failure?.kind === 'verify' &&
        profileOf(trial).calls === 0 &&
        trial.plan.choices.length === 0
      )
        throw new CheckError(reason('noCalls', rejectionIn(trial)?.text ?? ''), {
          cause: trial.failure.cause,
        });
      const again = await this.#replay(trial);
      await this.#requireFreshState();
      const { replay, faults } = this.settings;
      const plan = replay === undefined ? await shrink(again, this.#runner, faults) : trial.plan;
      const shrunk = await this.#runner.run(following(plan));
      const last = shrunk.failure ? await this.#replay(shrunk) : await this.#replay(again);
      return { failure: failureOf(last, run), cause: last.failure?.cause };
    });
  }

  /** What piles up from run to run fails every later run alike, so a replay alone cannot tell it from a race. */
  async #requireFreshState(): Promise<void> {
    if (!this.#hasPlainRunPassed) return;
    const { failure } = await this.#runner.run(this.#plainChooser());
    if (failure) throw new CheckError(reason('firstRunNowFails'), { cause: failure.cause });
  }

  #plainChooser(): Chooser {
    return following(plainPlan(this.#actors.length, this.settings.seed % 2 ** 20));
  }

  async #replay(failed: Trial): Promise<Trial> {
    const again = await this.#runner.run(following(failed.plan), true);
    if (again.failsLike(failed)) return again;
    const difference = firstDifference(failed, again);
    const why = difference ? reason('otherCall', ...difference) : reason('otherEnd');
    throw new CheckError(why, { cause: failed.failure?.cause });
  }

  /** The first run is plain. It shows how long a run is, so every thread and shard makes it. */
  async #trial(run: number): Promise<Trial> {
    const { seed, faults, replay } = this.settings;
    const actors = this.#actors.length;
    if (replay !== undefined) return this.#runner.runWatched(() => following(readReplay(replay, actors)));
    if (run === 1 || !this.#profile) {
      const plain = await this.#runner.runWatched(() => this.#plainChooser());
      this.#hasPlainRunPassed = !plain.failure;
      this.#profile = profileOf(plain);
      this.#firstCallers = callersIn(plain);
      if (run === 1) return plain;
    }
    const profile = this.#profile;
    return this.#runner.runWatched(() => new RandomChooser(seed, run, faults, profile));
  }
}

export interface Hooks {
  /** Hears how many runs have passed. It is called with the globals simulated. */
  readonly onRun?: (runs: number) => void;
  /** Gives the last lines of a failure's message. */
  readonly howToOpen?: (failure: Failure) => string;
}

/** Rejects with a `CheckFailure` for a bug in the program, and with a `CheckError` if nothing could be proved. */
export async function checkProgram(
  program: unknown,
  options: unknown,
  platform: Platform,
  { onRun, howToOpen }: Hooks = {},
): Promise<CheckResult> {
  const search = new ProgramSearch(program, options, platform);
  const isReplay = search.settings.replay !== undefined;
  const result = await search.tryRuns(
    { first: 1, count: isReplay ? 1 : search.settings.runs, step: 1 },
    onRun,
  );
  if (result.failedRun !== undefined) {
    const { failure, cause } = await search.explain();
    throw new CheckFailure(failure, cause, howToOpen?.(failure));
  }
  requireProof(result, isReplay);
  return { runs: result.runs, coverage: result.coverage };
}
