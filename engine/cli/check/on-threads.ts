/** Deals a check's runs out to threads, in order. The result does not depend on how many there are. */
import type { Remote } from 'comlink';
import { mergeCoverage, mergeDoubts, type BatchResult, type Failure } from '../../program/index.ts';
import { onThreads } from '../thread.ts';
import type { Job, ProgramThread } from './program-thread.ts';

const BATCH_SIZE = 100;
/** Starting a thread and loading the SDK in it takes about as long as this many runs. */
const RUNS_WORTH_A_THREAD = 500;

/** The runs `first`, `first + step` and so on. */
export interface Share {
  readonly first: number;
  readonly step: number;
  readonly count: number;
}

export interface Findings {
  /** Of the batches that passed. */
  passed?: BatchResult;
  /** The first run that failed, and then what it shrank to. */
  failedRun?: number;
  failure?: Failure;
}

function merged(passed: BatchResult | undefined, more: BatchResult): BatchResult {
  if (!passed) return more;
  mergeCoverage(passed.coverage, more.coverage);
  mergeDoubts(passed.doubts, more.doubts);
  return { ...passed, runs: passed.runs + more.runs };
}

/** On Ctrl+C it returns what has been found so far. */
export async function checkOnThreads(
  job: Job,
  { first, step, count }: Share,
  threads: number,
): Promise<Findings> {
  const findings: Findings = {};
  const pool = { name: 'check', count: Math.min(threads, Math.ceil(count / RUNS_WORTH_A_THREAD)), data: job };
  await onThreads<ProgramThread>(pool, async (cores, progress) => {
    let dealt = 0;
    let finder: Remote<ProgramThread> | undefined;
    const work = async (core: Remote<ProgramThread>) => {
      while (dealt < count && !finder) {
        const batch = { first: first + dealt * step, step, count: Math.min(BATCH_SIZE, count - dealt) };
        dealt += batch.count;
        const result = await core.tryRuns(batch);
        if (result.failedRun === undefined) findings.passed = merged(findings.passed, result);
        else if (result.failedRun < (findings.failedRun ?? Infinity))
          [findings.failedRun, finder] = [result.failedRun, core];
        progress.update(() => `${String(findings.passed?.runs ?? 0)} of ${String(count)} runs passed`);
      }
    };
    await Promise.all(cores.map(work));
    if (!finder) return;
    progress.clear();
    progress.update(() => `Run ${String(findings.failedRun)} failed. Shrinking it`);
    findings.failure = await finder.explain();
  });
  return findings;
}
