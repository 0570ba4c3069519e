/** The run in progress, and the SDK settings that lead to it. */
import { reason } from '../reasons/index.ts';
import { clientConfigFor } from '../sdk/index.ts';
import { decodeOnce } from './bodies.ts';
import { CheckError } from './errors.ts';
import type { Scheduler } from './scheduler.ts';

interface Current {
  isChecking: boolean;
  scheduler: Scheduler | undefined;
  /** Calls that came when no run was in progress. */
  strayCalls: number;
  /** The retry strategies that the run in progress has used. */
  readonly strategies: Set<object>;
}

/** One for the process, even where both the package's module and its CommonJS build are loaded. */
const shared = globalThis as Record<symbol, Current | undefined>;
export const current: Current = (shared[Symbol.for('txscope.check')] ??= {
  isChecking: false,
  scheduler: undefined,
  strayCalls: 0,
  strategies: new Set(),
});

/** By retry strategy, what puts it back as it was first seen. */
const resets = new WeakMap<object, () => void>();

/** A strategy keeps its quota, and an adaptive one its rate limiter's figures, in plain fields. */
function resetterOf(object: object, depth = 2): () => void {
  const fields = Object.entries(object) as [string, unknown][];
  const figures = fields.filter(([, value]) => typeof value === 'number' || typeof value === 'boolean');
  const parts = fields.flatMap(([, value]) =>
    depth > 0 && typeof value === 'object' && value !== null ? [resetterOf(value, depth - 1)] : [],
  );
  return () => {
    for (const [name, value] of figures) Reflect.set(object, name, value);
    for (const reset of parts) reset();
  };
}

/** Spread it into the settings of a `DynamoDBClient`. Its calls then go to the run of `check` that is in progress. */
export const clientConfig = clientConfigFor({
  decode: decodeOnce,
  call(call, respond) {
    if (!current.scheduler) {
      current.strayCalls++;
      throw new CheckError(reason('outsideRun', call.operation));
    }
    current.scheduler.call(call, respond);
  },
  // A client outlives a run. With its retry quota used up by earlier runs, it would stop retrying.
  noticeRetryStrategy(strategy) {
    if (!current.scheduler || current.strategies.has(strategy)) return;
    current.strategies.add(strategy);
    const reset = resets.get(strategy) ?? resetterOf(strategy);
    resets.set(strategy, reset);
    reset();
  },
});
