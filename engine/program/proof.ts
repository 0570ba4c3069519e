/** Whether runs that passed have proved anything, and if not, why. */
import { reason } from '../reasons/index.ts';
import type { Actor } from './actor.ts';
import type { Coverage } from './coverage.ts';
import { CheckError, describeThrown, nameOf } from './errors.ts';
import { describeAttempt } from './story.ts';
import type { Trial } from './trial.ts';

interface Rejection {
  readonly text: string;
  /** That of what was thrown, which has the program's own line. */
  readonly stack: string;
}

/** Plain data, so that it can cross to another thread. */
export interface Doubts {
  /** Why an actor was rejected, if one was. */
  rejection?: Rejection | undefined;
  /** By actor: a rejection that no fault or race explains. */
  readonly mistakes: Map<string, Rejection>;
  /** By actor that made a call in the first run: how many later runs there were, and whether it made one in any. */
  readonly laterCalls: Map<string, { readonly runs: number; readonly hasCalled: boolean }>;
}

/** These blame the request itself: a misspelt table, say, or a reserved word. */
const WRONG_REQUEST = ['ValidationException', 'ResourceNotFoundException'];
/** No program throws these to refuse something. */
const SLIPS = ['SyntaxError', 'URIError'];
/** An actor may by chance make no call in a few runs. */
const SILENT_RUNS = 20;

export function noDoubts(): Doubts {
  return { mistakes: new Map(), laterCalls: new Map() };
}

function thrownBy({ outcome }: Actor): unknown {
  return outcome?.status === 'rejected' ? outcome.reason : undefined;
}

const isRejected = ({ outcome }: Actor) => outcome?.status === 'rejected';

function lastAttemptOf(actor: Actor, { connection }: Trial) {
  return connection.sent.findLast((attempt) => attempt.actor === actor);
}

/** With the call behind it, since DynamoDB's errors seldom name the table. */
function rejectionOf(actor: Actor, trial: Trial): Rejection {
  const [last, thrown] = [lastAttemptOf(actor, trial), thrownBy(actor)];
  const subject = last?.answer?.error ? describeAttempt(last, trial) : actor.name;
  return { text: `${subject}: ${describeThrown(thrown)}`, stack: stackOf(thrown) };
}

function stackOf(thrown: unknown): string {
  const { stack } = Object(thrown) as { readonly stack?: unknown };
  return typeof stack === 'string' ? stack : '';
}

function causeOf(rejection: Rejection | undefined): ErrorOptions {
  return rejection ? { cause: Object.assign(new Error(rejection.text), { stack: rejection.stack }) } : {};
}

export function rejectionIn(trial: Trial): Rejection | undefined {
  const first = trial.actors.find(isRejected);
  return first && rejectionOf(first, trial);
}

/** It threw before making any call, its last request was wrong in itself, or the SDK could not even encode one. */
function hasErred(actor: Actor, trial: Trial): boolean {
  const [last, thrown] = [lastAttemptOf(actor, trial), thrownBy(actor)];
  if (!last || SLIPS.includes(nameOf(thrown))) return true;
  if (last.answer?.error) return WRONG_REQUEST.includes(last.answer.error.name);
  // An error that DynamoDB has answered with comes through the same files, and may be thrown after some cleaning up.
  const isAnswer = '$metadata' in Object(thrown);
  return !isAnswer && /^ +at .*[\\/](util|lib)-dynamodb[\\/]/m.test(stackOf(thrown));
}

export function callersIn(trial: Trial): string[] {
  return trial.actors.filter((actor) => lastAttemptOf(actor, trial)).map(({ name }) => name);
}

/** `firstCallers` made a call in an earlier, plain run. */
export function noteDoubts(doubts: Doubts, trial: Trial, firstCallers: readonly string[]): void {
  doubts.rejection ??= rejectionIn(trial);
  for (const actor of trial.actors) {
    const { name } = actor;
    if (isRejected(actor) && !doubts.mistakes.has(name) && hasErred(actor, trial))
      doubts.mistakes.set(name, rejectionOf(actor, trial));
    if (!doubts.laterCalls.get(name)?.hasCalled && firstCallers.includes(name))
      addLaterRuns(doubts, name, 1, lastAttemptOf(actor, trial) !== undefined);
  }
}

function addLaterRuns({ laterCalls }: Doubts, actor: string, runs: number, hasCalled: boolean): void {
  const before = laterCalls.get(actor) ?? { runs: 0, hasCalled };
  laterCalls.set(actor, { runs: before.runs + runs, hasCalled: before.hasCalled || hasCalled });
}

export function mergeDoubts(doubts: Doubts, more: Doubts): void {
  doubts.rejection ??= more.rejection;
  for (const [actor, mistake] of more.mistakes)
    if (!doubts.mistakes.has(actor)) doubts.mistakes.set(actor, mistake);
  for (const [actor, { runs, hasCalled }] of more.laterCalls) addLaterRuns(doubts, actor, runs, hasCalled);
}

/** Throws a `CheckError` if no run could have failed. One replayed run may rightly end with every actor rejected. */
export function requireProof(
  { coverage, doubts }: { readonly coverage: Coverage; readonly doubts: Doubts },
  isReplay: boolean,
): void {
  const { rejection, mistakes, laterCalls } = doubts;
  for (const [actor, { runs, hasCalled }] of laterCalls)
    if (!hasCalled && runs >= SILENT_RUNS) throw new CheckError(reason('fellSilent', actor));
  if (coverage.withCalls === 0)
    throw new CheckError(reason('noCalls', rejection?.text ?? ''), causeOf(rejection));
  if (isReplay) return;
  if (Object.values(coverage.outcomes).every(({ fulfilled }) => fulfilled === 0))
    throw new CheckError(reason('noneFulfilled', rejection?.text ?? ''), causeOf(rejection));
  // An actor may rightly always be refused, but one that is broken has raced with nobody.
  for (const [actor, mistake] of mistakes)
    if (coverage.outcomes[actor]?.fulfilled === 0)
      throw new CheckError(reason('neverFulfilled', actor, mistake.text), causeOf(mistake));
}
