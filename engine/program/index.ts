/** Searching a user's own code. Nothing here needs Node: what does is given as a `Platform`. */
import '../scenario/everything.ts';
export { mergeCoverage, type Coverage } from './coverage.ts';
export { clientConfig } from './current.ts';
export { CheckError } from './errors.ts';
export { CheckFailure, type Failure } from './failure.ts';
export { describeFailure } from './message.ts';
export { webPlatform, type Platform } from './platform.ts';
export { FAULT_KINDS, MOST_RUNS, USUAL_RUNS } from './limits.ts';
export type { CheckOptions, FaultKind, Outcome, Program } from './program.ts';
export { mergeDoubts, requireProof } from './proof.ts';
export { checkProgram, ProgramSearch } from './search.ts';
export type { Batch, BatchResult, CheckResult } from './search.ts';
