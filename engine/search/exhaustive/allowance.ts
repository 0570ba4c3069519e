/** What is left of a budget, packed into one integer: seven bits a kind, the highest of them a guard against borrowing. */
import type { Budget } from './model.ts';

export const MAX_FAULTS = 63;

const SHIFTS = { crashes: 0, messages: 7, timeouts: 14, faults: 21 } as const;
const KINDS = Object.keys(SHIFTS) as (keyof Budget)[];
const GUARDS = KINDS.reduce((guards, kind) => guards | ((MAX_FAULTS + 1) << SHIFTS[kind]), 0);

export function allowanceOf(budget: Budget): number {
  return KINDS.reduce((packed, kind) => packed | (Math.min(budget[kind], MAX_FAULTS) << SHIFTS[kind]), 0);
}

/** To be subtracted from an allowance that covers it. */
export function priceOf(budget: Budget, kind: Exclude<keyof Budget, 'faults'>): number {
  return budget[kind] === Infinity ? 0 : (1 << SHIFTS[kind]) | (1 << SHIFTS.faults);
}

/** How many times over it covers a price. */
export function timesCovered(allowance: number, price: number): number {
  if (price === 0) return Infinity;
  let times = 0;
  for (let left = allowance; covers(left, price); left -= price) times++;
  return times;
}

/** Whether it has at least as much of every kind. */
export function covers(allowance: number, other: number): boolean {
  return (((allowance | GUARDS) - other) & GUARDS) === GUARDS;
}
