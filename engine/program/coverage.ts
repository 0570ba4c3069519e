/** What the runs of a check have met, so that a pass can be told from a check that tried nothing. */
import type { FaultKind, Outcome } from './program.ts';
import type { Trial } from './trial.ts';

type Counts<Key extends string = string> = Partial<Record<Key, number>>;

/** Each figure is a number of runs. */
export interface Coverage {
  /** Those in which an actor made a call. */
  withCalls: number;
  /** Those that `verify` has judged. */
  verified: number;
  readonly faults: Counts<FaultKind>;
  /** By an error's name, or a cancellation reason's code. */
  readonly errors: Counts;
  /** By actor. */
  readonly outcomes: Record<string, Record<Outcome['status'], number>>;
}

export function noCoverage(actors: readonly string[], faults: readonly FaultKind[]): Coverage {
  return {
    withCalls: 0,
    verified: 0,
    faults: Object.fromEntries(faults.map((kind) => [kind, 0])),
    errors: {},
    outcomes: Object.fromEntries(actors.map((name) => [name, { fulfilled: 0, rejected: 0, crashed: 0 }])),
  };
}

function add<Key extends string>(counts: Counts<Key>, key: Key, runs = 1): void {
  counts[key] = (counts[key] ?? 0) + runs;
}

export function cover(coverage: Coverage, { connection, scheduler, actors, isVerified }: Trial): void {
  const faults = new Set<FaultKind>();
  const errors = new Set<string>();
  for (const { actor, fault, answer } of connection.sent) {
    if (fault) faults.add(fault);
    if (!answer?.error || actor.index === undefined) continue;
    errors.add(answer.error.name);
    for (const { Code } of answer.error.CancellationReasons ?? []) if (Code !== 'None') errors.add(Code);
  }
  for (const milestone of scheduler.milestones) if ('event' in milestone) faults.add(milestone.event.do);
  for (const kind of faults) add(coverage.faults, kind);
  for (const name of errors) add(coverage.errors, name);
  for (const { name, outcome } of actors) if (outcome) add(coverage.outcomes[name] ?? {}, outcome.status);
  if (connection.sent.some(({ actor }) => actor.index !== undefined)) coverage.withCalls++;
  if (isVerified) coverage.verified++;
}

function addAll(counts: Counts, more: Counts): void {
  for (const [key, runs] of Object.entries(more)) add(counts, key, runs);
}

export function mergeCoverage(coverage: Coverage, more: Coverage): void {
  coverage.withCalls += more.withCalls;
  coverage.verified += more.verified;
  addAll(coverage.faults, more.faults);
  addAll(coverage.errors, more.errors);
  for (const [name, outcomes] of Object.entries(more.outcomes))
    addAll(coverage.outcomes[name] ?? {}, outcomes);
}
