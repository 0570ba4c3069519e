import type { Finding } from '../../check/index.ts';
import type { Guarantee } from '../../cluster/index.ts';
import { isIndexTable } from '../../data/index.ts';
import { countWhile } from '../../kernel/index.ts';
import { CAPTIONS } from '../../present/diagram/captions.ts';
import type { FindingWords } from '../../present/findings/index.ts';
import type { Words } from '../../present/words/index.ts';
import { outagesBehindRetries, unfinishedWork, type Scenario } from '../../scenario/index.ts';
import type { Excerpt, FindingView, VerdictView } from '../frame.ts';
import type { History } from '../history.ts';
import type { ViewInput } from './view-input.ts';

const FINDINGS = 20;
const ORDER_ROWS = 24;
const LONGEST_LABEL = 200;

export function verdictView(history: History, wording: FindingWords, viewInput: ViewInput): VerdictView {
  const { run, step, words } = viewInput;
  const { verdict, checkedThrough } = history;
  const isKnown = (finding: Finding) => history.stepOf(finding) <= step.index;
  const view = (finding: Finding): FindingView => ({
    guarantee: finding.guarantee,
    step: history.stepOf(finding),
    sentence: wording.sentence(finding, (node) => words.nodeName(node)),
    requests: finding.requests,
    cycle: (finding.kind === 'cycle' ? finding.cycle : []).map((dependency) => ({
      from: dependency.from,
      to: dependency.to,
      reason: wording.reason(dependency),
    })),
  });
  const violations = verdict.violations.filter(isKnown);
  const leftovers = unfinishedWork(run.view);
  const isAtEnd = history.complete && step.index === history.lastStep;
  const unfinished = isAtEnd ? verdict.waiting.concat(verdict.unfinished ?? []) : [];
  const whyItEnds = unfinished.slice(0, FINDINGS).map((finding) => view(finding).sentence);
  if (isAtEnd && whyItEnds.length === 0 && history.endsInRetries)
    whyItEnds.push(
      wording.onlyRetries(outagesBehindRetries(run, run.config), (node) => words.nodeName(node)),
    );
  const isOpen = step.index > checkedThrough || (isAtEnd && verdict.unfinished !== undefined);
  const statusOf = (id: Guarantee) => {
    if (violations.some(({ guarantee }) => guarantee === id)) return 'violated';
    if (step.index < history.journal.firstOutcome) return 'untested';
    const isUnderWay = leftovers.some(
      ({ kind }) => id === (kind === 'unindexed' ? 'index-converges' : 'nothing-stuck'),
    );
    return isOpen || isUnderWay ? 'pending' : 'holds';
  };
  const promised = [...run.view.protocol.promises(run.config).guarantees];
  if (run.view.catalog.partitions.some(({ table }) => isIndexTable(table))) promised.push('index-converges');
  return {
    guarantees: promised.map((id) => ({ id, ...wording.guarantee(id), status: statusOf(id) })),
    failure: failureView(history.scenario, words),
    isProgramUnjudged: history.scenario.program !== undefined && !history.scenario.program.failure,
    held: leftovers.filter(({ kind }) => kind === 'held').length,
    open: leftovers.filter(({ kind }) => kind === 'open').length,
    violations: violations.slice(0, FINDINGS).map(view),
    weaknesses: verdict.weaknesses.filter(isKnown).slice(0, FINDINGS).map(view),
    unfinished: whyItEnds,
    serialOrder: verdict.serialOrder && answeredSoFar(verdict.serialOrder, history, viewInput),
  };
}

export function failureView({ program }: Scenario, { locale }: Words): VerdictView['failure'] {
  if (!program?.failure) return undefined;
  const { kind, actor, message, pattern } = program.failure;
  return { title: CAPTIONS[locale].failures[kind](actor), message, pattern };
}

/** On one line, and without the error's name where the title has said as much. Node puts the values on a later line. */
export function failureLabel({ title, message }: NonNullable<VerdictView['failure']>): string {
  const gist = message.replace(/^\w*AssertionError: /, '').replace(/\s+/g, ' ');
  return gist ? `${title}: ${gist.slice(0, LONGEST_LABEL)}` : title;
}

interface Endings {
  /** For each place in the order: the step at which its client finished, and the earliest such from there on. */
  readonly steps: readonly number[];
  readonly earliestFrom: readonly number[];
  readonly sorted: readonly number[];
}

const endingsOf = new WeakMap<readonly string[], Endings>();

function findEndings(order: readonly string[], { journal, complete, lastStep }: History): Endings {
  const steps = order.map(
    (request) => journal.requests.get(request)?.end?.step ?? (complete ? lastStep : Infinity),
  );
  let earliest = Infinity;
  const earliestFrom = steps
    .toReversed()
    .map((step) => (earliest = Math.min(earliest, step)))
    .reverse();
  return { steps, earliestFrom, sorted: steps.toSorted((one, other) => one - other) };
}

/** The end of the order, among the requests whose clients have finished or never will. */
function answeredSoFar(order: readonly string[], history: History, viewInput: ViewInput): Excerpt<string> {
  const endings = endingsOf.get(order) ?? findEndings(order, history);
  endingsOf.set(order, endings);
  const isPast = (step = Infinity) => step <= viewInput.step.index;
  const end = countWhile(endings.earliestFrom, isPast);
  const start = Math.max(0, end - ORDER_ROWS);
  const rows = order.slice(start, end).filter((_, offset) => isPast(endings.steps[start + offset]));
  return { rows, total: countWhile(endings.sorted, isPast) };
}
