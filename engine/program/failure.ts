/** A failed run as plain data, and as the error that `check` rejects with. */
import { required } from '../kernel/index.ts';
import type { Scenario } from '../scenario/index.ts';
import type { FailureKind, Pattern } from '../scenario/program-schema.ts';
import { accessesOf } from './accesses.ts';
import { describeThrown } from './errors.ts';
import { describeFailure } from './message.ts';
import { patternIn, staleWriteOf } from './patterns.ts';
import { isFault, writeReplay } from './plan.ts';
import type { FaultKind } from './program.ts';
import { storyOf, type StoryLine } from './story.ts';
import type { Trial } from './trial.ts';

/** It can cross to another thread, and has no sentence of txscope's own. */
export interface Failure {
  readonly kind: FailureKind;
  /** Who threw or never ended: an actor, or `verify`. */
  readonly actor: string;
  /** What was thrown. Empty if nothing was. */
  readonly thrown: string;
  readonly pattern: Pattern | undefined;
  readonly story: readonly StoryLine[];
  readonly runs: number;
  readonly replay: string;
  readonly faults: readonly FaultKind[];
  readonly scenario: Scenario;
}

/** The trial must have kept its history. `runs` is the number of the run that first failed. */
export function failureOf(trial: Trial, runs: number): Failure {
  const { connection, scheduler, plan, actors } = trial;
  const { kind, actor, cause } = required(trial.failure, 'a trial that failed');
  const thrown = kind === 'verify' || kind === 'threw' ? describeThrown(cause) : '';
  connection.settle(scheduler.now);
  const accesses = accessesOf(trial);
  const pattern = patternIn(accesses, trial);
  const applied = new Set(accesses.writes.map(({ attempt }) => attempt.id));
  const staleReads = accesses.reads.filter((read) => read.attempt.fault && staleWriteOf(read, accesses));
  const story = storyOf(trial, applied, new Set(staleReads.map(({ attempt }) => attempt.id)));

  const { scenario } = connection.run;
  const unmatched = new Set(connection.run.unmatched());
  const program = {
    actors: actors.map(({ name }) => name),
    events: scheduler.milestones.flatMap((milestone) => ('event' in milestone ? milestone.event : [])),
    failure: { kind, actor, message: thrown, ...(pattern && { pattern }) },
  };
  // One that waited for a message which never came has left no trace.
  const struck = scenario.faults.filter(
    ({ on }, place) => !('message' in on && unmatched.has(`faults[${String(place)}]`)),
  );
  return {
    kind,
    actor,
    thrown,
    pattern,
    story,
    runs,
    replay: writeReplay(plan),
    faults: plan.choices.filter(isFault).map((choice) => choice.kind),
    scenario: { ...scenario, title: `check: ${program.actors.join(', ')}`, faults: struck, program },
  };
}

/** A bug in the program. `cause` is what it threw. */
export class CheckFailure extends Error {
  override readonly name = 'CheckFailure';
  /** The number of the run that failed. */
  readonly runs: number;
  /** Give it to `check` as `replay` to make just that run. */
  readonly replay: string;
  /** The kinds of the faults that are left after shrinking, one entry each. */
  readonly faults: readonly FaultKind[];
  /** The run as an ordinary scenario. */
  declare readonly scenario: Scenario;
  /** All of it as plain data. */
  declare readonly failure: Failure;

  constructor(failure: Failure, cause: unknown, howToOpen?: string) {
    const howToReplay = `To make just this run: check(program, { replay: '${failure.replay}' })`;
    super([describeFailure(failure), '', howToReplay, ...(howToOpen ? [howToOpen] : [])].join('\n'), {
      cause,
    });
    this.runs = failure.runs;
    this.replay = failure.replay;
    this.faults = failure.faults;
    // Not enumerable, or a test runner would print them in full under the message.
    Object.defineProperties(this, { scenario: { value: failure.scenario }, failure: { value: failure } });
  }
}
