/** Checks a program that is given as text. */
import { describeThrown } from '../../program/errors.ts';
import {
  CheckError,
  ProgramSearch,
  requireProof,
  type BatchResult,
  type Failure,
  type Platform,
} from '../../program/index.ts';
import { abridge } from '../../program/message.ts';
import { writeScenario } from '../../scenario/index.ts';
import type { Conclusion, FoundBug, SourceJob } from './api.ts';
import { NOT_TRUE } from './assert.ts';
import { evaluate, lineOf, Mistake, SOURCE_FILE, type Exports } from './modules.ts';

type Listener = (phase: 'running' | 'shrinking', runs: number) => void;

/** Such as `import { buy as anaBuys } from './solution.js?ana'`. */
const SOLUTION_IMPORT = /import \{ (\w+).*'(\.\/solution\.js[^']*)'/g;

/** As in Node, each query string gives a copy of its own. So actors share no memory, and no lock in it will do. */
async function loadJudge(judge: string, source: string): Promise<Exports> {
  const copies = new Map<string, Exports>();
  for (const [, name = '', specifier = ''] of judge.matchAll(SOLUTION_IMPORT)) {
    const copy = await evaluate(source, SOURCE_FILE);
    if (typeof copy[name] !== 'function') throw new Mistake('missing-export', name);
    copies.set(specifier, copy);
  }
  return evaluate(judge, 'judge.js', copies);
}

/** Code that throws whenever it is in doubt breaks no rule, but solves nothing. */
function requireEffort({ runs, coverage }: BatchResult): void {
  for (const [actor, { fulfilled }] of Object.entries(coverage.outcomes))
    if (fulfilled < runs / 2) throw new Mistake('gives-up', actor);
}

async function search(job: SourceJob, platform: Platform, listen: Listener): Promise<Conclusion> {
  const { source, judge, options } = job;
  const exports = await (judge === undefined ? evaluate(source, SOURCE_FILE) : loadJudge(judge, source));
  if (exports.default === undefined) throw new Mistake('no-default-export');
  const searching = new ProgramSearch(exports.default, options, platform);
  const batch = { first: 1, count: searching.settings.runs, step: 1 };
  const result = await searching.tryRuns(batch, (runs) => listen('running', runs));
  if (result.failedRun === undefined) {
    requireProof(result, false);
    if (judge !== undefined) requireEffort(result);
    return { kind: 'passed', runs: result.runs, coverage: result.coverage };
  }
  listen('shrinking', result.runs);
  const { failure, cause } = await searching.explain();
  const line = lineOf(cause);
  return { kind: 'failed', bug: bugOf(failure, source.split('\n')[(line ?? 0) - 1] ?? ''), line };
}

function bugOf(failure: Failure, lineOfCode: string): FoundBug {
  const { scenario } = failure;
  const thrown = failure.thrown.endsWith(NOT_TRUE)
    ? `${failure.thrown} ${lineOfCode.trim()}`
    : failure.thrown;
  if (scenario.program?.failure) scenario.program.failure.message = thrown;
  // The page calls the run by its program's name.
  return {
    ...failure,
    thrown,
    story: abridge(failure.story),
    scenario: writeScenario({ ...scenario, title: '' }),
  };
}

/** It never rejects. */
export async function checkSource(
  job: SourceJob,
  platform: Platform,
  listen: Listener = () => undefined,
): Promise<Conclusion> {
  try {
    return await search(job, platform, listen);
  } catch (error) {
    if (error instanceof CheckError) return { kind: 'refused', reason: error.reason, line: lineOf(error) };
    if (error instanceof Mistake)
      return { kind: 'mistake', mistake: error.kind, detail: error.message, line: error.line };
    return { kind: 'mistake', mistake: 'crashed', detail: describeThrown(error), line: lineOf(error) };
  }
}
