/** What a run that came from `check()` says of the program behind it. Playing the scenario does not depend on it. */
import * as v from 'valibot';
import { only } from './shape.ts';
import { duration, name } from './units.ts';

const FAILURE_KINDS = ['verify', 'threw', 'never-ended', 'too-many-calls', 'too-long'] as const;
const PATTERNS = [
  'lost-update',
  'write-skew',
  'applied-twice',
  'stale-read',
  'check-then-act',
  'unprocessed-items',
] as const;

const actorEvent = only({
  actor: name,
  atMs: duration,
  do: v.picklist(['pause', 'crash', 'rerun']),
  /** How long a pause lasts. */
  ms: v.optional(duration),
});

/** A known kind of bug that the calls show. */
const pattern = only({
  name: v.picklist(PATTERNS),
  /** Whose code shows it, and the other actor that takes part, if one does. */
  actor: name,
  other: v.optional(name),
  /** Such as `Accounts[ana]`. Write skew has two. */
  keys: v.pipe(v.array(v.string()), v.maxLength(2)),
  /** The calls that make it up, by their ids. */
  requests: v.pipe(v.array(name), v.maxLength(4)),
});

const failure = only({
  kind: v.picklist(FAILURE_KINDS),
  /** Who threw or never ended: an actor, or `verify`. */
  actor: name,
  /** What was thrown, in the program's own words. Empty if nothing was. */
  message: v.string(),
  pattern: v.optional(pattern),
});

export const programSchema = only({
  actors: v.array(name),
  events: v.optional(v.array(actorEvent), () => []),
  failure: v.optional(failure),
});

export type ActorEvent = v.InferOutput<typeof actorEvent>;
export type FailureKind = (typeof FAILURE_KINDS)[number];
export type Pattern = v.InferOutput<typeof pattern>;
