import { statSync, writeFileSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  CheckError,
  describeFailure,
  FAULT_KINDS,
  MOST_RUNS,
  requireProof,
  USUAL_RUNS,
  type BatchResult,
  type Failure,
  type FaultKind,
} from '../../program/index.ts';
import { printable } from '../../reasons/index.ts';
import { writeScenario } from '../../scenario/index.ts';
import { checkOnThreads, type Share } from '../check/on-threads.ts';
import { BadInput, EXIT_FAILED, EXIT_INCONCLUSIVE, EXIT_INTERRUPTED } from '../exit.ts';
import { anyWholeNumber, shardOption, wholeNumber } from '../options.ts';
import { ThreadEnded, threadsOption } from '../thread.ts';
import { checkWritable } from '../writable.ts';
import { servePage } from './page.ts';

interface Options {
  readonly runs: number;
  readonly seed: number;
  readonly faults?: FaultKind[];
  readonly replay?: string;
  readonly shard?: { readonly number: number; readonly of: number };
  readonly threads: number;
  readonly out?: string;
  readonly json?: boolean;
  readonly open?: boolean;
}

function readFaults(text: string): FaultKind[] {
  if (text === 'all') return [...FAULT_KINDS];
  if (text === 'none') return [];
  return text.split(',').map((name) => {
    const kind = FAULT_KINDS.find((known) => known === name.trim());
    if (kind) return kind;
    throw new InvalidArgumentError(`Expected all, none, or some of ${FAULT_KINDS.join(',')}.`);
  });
}

function shareOf({ runs, replay, shard = { number: 1, of: 1 } }: Options): Share {
  if (replay !== undefined) return { first: 1, step: 1, count: 1 };
  if (shard.number > runs) throw new BadInput(`--shard: of ${String(runs)} runs, none falls to this shard`);
  return { first: shard.number, step: shard.of, count: Math.floor((runs - shard.number) / shard.of) + 1 };
}

/** The program's own text may hold anything. */
function print(text: string): void {
  console.log(text.split('\n').map(printable).join('\n'));
}

async function reportFailure(failure: Failure, { out, json, open }: Options): Promise<void> {
  const { runs, replay, faults, pattern, scenario } = failure;
  const message = describeFailure(failure);
  process.exitCode = EXIT_FAILED;
  if (out !== undefined) writeFileSync(out, writeScenario(scenario));
  if (json) {
    const result = { outcome: 'failed', runs, message, pattern: pattern?.name, replay, faults, scenario };
    console.log(JSON.stringify(result, undefined, 2));
  } else {
    print(`${message}\n\nTo make just this run: --replay ${replay}`);
    if (out !== undefined) print(`Saved as ${out}.`);
    if (!open) print(`To see it in the page: ${out === undefined ? 'add --open' : `txscope open ${out}`}`);
  }
  if (open) await servePage({ open, run: scenario, say: json ? console.error : console.log });
}

function describeCoverage({ runs, coverage }: BatchResult): string {
  const counted = (counts: object) =>
    Object.entries(counts)
      .map(([name, count]) => `${name} ${String(count)}`)
      .join(', ') || 'none';
  return [
    `${runs === 1 ? '1 run' : `${String(runs)} runs`} passed. Each figure below is a number of runs.`,
    `  faults: ${counted(coverage.faults)}`,
    `  errors: ${counted(coverage.errors)}`,
    ...Object.entries(coverage.outcomes).map(([actor, outcomes]) => `  ${actor}: ${counted(outcomes)}`),
    ...Object.entries(coverage.outcomes)
      .filter(([, { fulfilled }]) => fulfilled === 0 && runs > 1)
      .map(([actor]) => `${actor} was never fulfilled, so little was checked of it.`),
    ...(coverage.verified === 0 ? ['There is no verify, so only what the actors assert was checked.'] : []),
  ].join('\n');
}

/** Why runs that passed prove less than was asked, if they do. */
function doubtAbout(
  passed: BatchResult | undefined,
  share: Share,
  isReplay: boolean,
): [string, number] | undefined {
  if (!passed || passed.runs < share.count)
    return [`Stopped after ${String(passed?.runs ?? 0)} of ${String(share.count)} runs`, EXIT_INTERRUPTED];
  try {
    requireProof(passed, isReplay);
    return undefined;
  } catch (error) {
    if (error instanceof CheckError) return [error.message, EXIT_INCONCLUSIVE];
    throw error;
  }
}

async function checkCommand(file: string, options: Options): Promise<void> {
  const { runs, seed, faults, replay, out } = options;
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new BadInput(`${file}: no such file`);
  if (out !== undefined) checkWritable(out);
  const share = shareOf(options);
  const job = { file, options: { runs, seed, faults, replay } };
  const { passed, failedRun, failure } = await checkOnThreads(job, share, options.threads).catch(
    (error: unknown) => {
      if (error instanceof ThreadEnded)
        throw new BadInput(`${file}: it called process.exit(), which ends the check`);
      // By name, because an error that comes from a worker thread has lost its class.
      throw error instanceof Error && error.name === 'CheckError'
        ? new BadInput(`${file}: ${error.message}`)
        : error;
    },
  );
  if (failure) return reportFailure(failure, options);
  const [message, status] =
    failedRun === undefined
      ? (doubtAbout(passed, share, replay !== undefined) ?? [undefined, 0])
      : [`Run ${String(failedRun)} failed. Stopped while shrinking it`, EXIT_FAILED];
  process.exitCode = status;
  const outcome = { 0: 'passed', [EXIT_FAILED]: 'failed' }[status] ?? 'inconclusive';
  if (options.json)
    console.log(
      JSON.stringify({ outcome, runs: passed?.runs ?? 0, message, coverage: passed?.coverage }, undefined, 2),
    );
  else print(message ?? (passed ? describeCoverage(passed) : ''));
}

export function define(command: Command): void {
  command
    .argument('<file>', 'a module whose default export is a program: { tables, setup, actors, verify }')
    .option('--runs <count>', 'how many runs to try at most', wholeNumber(1, MOST_RUNS), USUAL_RUNS)
    .option('--seed <seed>', 'the same seed gives the same runs', anyWholeNumber, 1)
    .option(
      '--faults <kinds>',
      'all, none, or a list with commas (default: all but crash and rerun)',
      readFaults,
    )
    .addOption(new Option('--replay <string>', 'make only the run that a failure names').conflicts('shard'))
    .addOption(shardOption())
    .addOption(threadsOption())
    .option('--out <file>', 'save the failure as a scenario file')
    .option('--json', 'print the result as JSON')
    .option('--open', 'show the failure in the page')
    .action(checkCommand);
}
