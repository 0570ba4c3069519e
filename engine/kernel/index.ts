export { perform } from './actions.ts';
export { required } from './assert.ts';
export type { Host } from './host.ts';
export type { Action, Alarm, Envelope, Input, Listeners, TraceEntry } from './inputs.ts';
export { appendTo, countWhile } from './lists.ts';
export { Machine, named, UNSTARTED, type Instance, type Transition } from './machine.ts';
export { ALWAYS, outerState, type Edge } from './machine-table.ts';
export { StatusMachine } from './status-machine.ts';
export * from './node.ts';
export {
  drawBelow,
  drawFraction,
  drawFrom,
  drawWeighted,
  hashText,
  openStream,
  type Stream,
} from './random.ts';
export { Simulation } from './simulation.ts';
export { Numbers } from './numbers.ts';
export { Records } from './records.ts';
export { copyState } from './state.ts';
export type { Timing } from './timing.ts';
