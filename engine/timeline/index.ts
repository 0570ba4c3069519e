export type { Snapshot } from './branches.ts';
export type { Change } from './change.ts';
export type { Frame, Outline } from './frame.ts';
export type { StepPattern } from './pattern.ts';
export { findSteps, type Destination, type StepRange } from './search.ts';
export { Refusal } from './text.ts';
export { Timeline } from './timeline.ts';
export type { Viewpoint } from './viewer.ts';
