import type { Command } from 'commander';
import { englishFindings } from '../../present/findings/index.ts';
import { FOLDED, stepsOf, transcript, type Detail, type Step } from '../../present/index.ts';
import { loadWords } from '../../present/words/index.ts';
import {
  attemptsOf,
  mismatches,
  resultOf,
  Run,
  toleratedSkewOf,
  toMilliseconds,
} from '../../scenario/index.ts';
import { EXIT_FAILED, EXIT_INCONCLUSIVE } from '../exit.ts';
import { anyWholeNumber } from '../options.ts';
import { describeMismatch, describeOutcome } from '../outcome.ts';
import { Progress } from '../progress.ts';
import { builtInNames, loadScenario, SCENARIO_HELP } from '../scenario-file.ts';

interface Options {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly seed?: number;
  readonly replicas?: boolean;
}

const STEPS_AT_A_TIME = 2000;

async function runScenario(file: string, options: Options): Promise<void> {
  const loaded = await loadScenario(file);
  const scenario = { ...loaded, seed: options.seed ?? loaded.seed };
  const narrated = !options.json && !options.quiet;
  const run = new Run(scenario, { trace: narrated, naming: false });
  if (narrated) await narrate(run, options.replicas ? { ...FOLDED, replicas: 'all' } : FOLDED);
  else finishQuietly(run);

  const result = resultOf(run, (finding) => englishFindings.sentence(finding));
  const differences = mismatches(scenario.expect ?? {}, result);
  if (options.json) {
    console.log(JSON.stringify(result, undefined, 2));
    for (const difference of differences) console.error(describeMismatch(difference));
  } else {
    console.log(describeOutcome(run, result, differences));
  }
  if (result.violations.length > 0 || differences.length > 0) process.exitCode = EXIT_FAILED;
  else if (result.outcome === 'unfinished') process.exitCode = EXIT_INCONCLUSIVE;
}

/** Prints as it goes, and waits for a slow reader, so that a long run's transcript is never all in memory. */
async function narrate(run: Run, detail: Detail): Promise<void> {
  const { protocol } = run.scenario;
  const english = await loadWords('en', protocol);
  const toleratedSkew = toleratedSkewOf(run.scenario);
  const attempts = attemptsOf(run.scenario);
  const words = () =>
    english.about({ protocol, toleratedSkew, attempts, nodes: [...run.simulation.hosts.keys()], detail });
  const steps: Step[] = [];
  const flush = () =>
    new Promise((resolve) => process.stdout.write(transcript(steps.splice(0), words()), resolve));
  for (const step of stepsOf(run, detail)) {
    if (steps.length === STEPS_AT_A_TIME) await flush();
    steps.push(step);
  }
  await flush();
  console.log();
}

function finishQuietly(run: Run): void {
  const progress = new Progress();
  for (let steps = 0; !run.finished;) {
    run.step();
    if (++steps % STEPS_AT_A_TIME === 0)
      progress.update(() => `${toMilliseconds(run.now).toFixed(0)} ms simulated`);
  }
  progress.clear();
}

export function define(command: Command): void {
  command
    .argument('<file>', SCENARIO_HELP)
    .option('--json', 'print the result as JSON')
    .option('--quiet', 'print the outcome without the transcript')
    .option('--replicas', 'show what happens inside replication groups')
    .option('--seed <seed>', "use this seed instead of the file's", anyWholeNumber)
    .addHelpText('after', () => `\nBuilt-in scenarios:\n  ${builtInNames().join('\n  ')}`)
    .action(runScenario);
}
