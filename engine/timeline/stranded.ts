/** A move waits for a moment of the run in which it was made. After a change, that moment may never come. */
import type { Micros } from '../kernel/index.ts';
import {
  isInterference,
  Run,
  toMicros,
  toMilliseconds,
  toScenario,
  type Fault,
  type Move,
  type Scenario,
} from '../scenario/index.ts';

/** A move on a message is pointless without its message. The others can go by the clock. */
function canBeTimed(move: Move): boolean {
  return move.after?.aroundMs !== undefined && isInterference(move);
}

function timesOfMoves(scenario: Scenario): Map<unknown, Micros> {
  const run = new Run(scenario, { history: false });
  const waiting = new Set<unknown>(scenario.schedule);
  const times = new Map<unknown, Micros>();
  while (waiting.size > 0 && !run.finished) {
    run.step();
    if (waiting.delete(run.cause)) times.set(run.cause, run.now);
  }
  return times;
}

/** Turns each such move into a fault at a time, as long after the move before it as it was. A repair still follows its harm. */
export function withStrandedMovesTimed(changed: Scenario): Scenario {
  if (!changed.schedule.some(canBeTimed)) return changed;
  const scenario = toScenario(changed);
  const times = timesOfMoves(scenario);
  const schedule: Move[] = [];
  const faults = [...scenario.faults];
  let shift: Micros = 0;
  for (const move of scenario.schedule) {
    const { after, ...deed } = move;
    const then = toMicros(after?.aroundMs ?? 0);
    const now = times.get(move);
    if (now !== undefined && after?.aroundMs !== undefined) shift = now - then;
    // A fault goes before all else in its microsecond, where the move came after something.
    const on = { atMs: toMilliseconds(Math.max(0, then + shift) + 1) };
    if (now === undefined && canBeTimed(move)) faults.push({ ...deed, on } as Fault);
    else schedule.push(move);
  }
  if (schedule.length === scenario.schedule.length) return changed;
  // Now that these happen, others may be stranded in their turn.
  return withStrandedMovesTimed({ ...scenario, faults, schedule });
}
