/** A failure in English, for a test's output or a terminal. */
import type { Pattern } from '../scenario/index.ts';
import type { Failure } from './failure.ts';
import { PROGRAM_LIMITS, type FaultKind } from './limits.ts';
import type { StoryCall, StoryLine, Target } from './story.ts';

/** Of a longer story, its start and its end are told, and every fault between them. */
const LINES_AT_EACH_END = 25;
const MOST_PARTS = 6;

function headline({ kind, actor, thrown }: Failure): string {
  const { calls, minutes, timers } = PROGRAM_LIMITS;
  switch (kind) {
    case 'verify':
      return `verify threw ${thrown}`;
    case 'threw':
      return `${actor} threw ${thrown}`;
    case 'never-ended':
      return `${actor} never ends: it waits for a promise that no call or timer is left to settle.`;
    case 'too-many-calls':
      return `${actor} does not stop calling: the run passed its limit of ${String(calls)} calls.`;
    case 'too-long':
      return `${actor} never ends: the run passed its limit of ${String(minutes)} simulated minutes or ${String(timers)} timers.`;
  }
}

function describePattern({ name, actor, other = actor, keys: [key = '', otherKey = ''] }: Pattern): string {
  switch (name) {
    case 'lost-update':
      return `This looks like a lost update: ${actor} read ${key}, ${other} changed it, and ${actor} wrote over that change.`;
    case 'write-skew':
      return `This looks like write skew: ${actor} wrote ${key} and ${other} wrote ${otherKey}, each going by a read that missed the other's write.`;
    case 'applied-twice':
      return `This looks like a retry applied twice: ${actor}'s write to ${key} took effect, and then took effect again.`;
    case 'stale-read':
      return `This looks like a stale read: ${actor} read from a copy that did not yet have ${other}'s write to ${key}.`;
    case 'check-then-act':
      return `This looks like check-then-act: ${actor} read ${key}, ${other} changed it, and ${actor} went on to write it with no condition.`;
    case 'unprocessed-items':
      return `This looks like unprocessed items: part of ${actor}'s batch came back, and was not sent again.`;
  }
}

function listed(parts: readonly string[], separator: string): string {
  const more = parts.length > MOST_PARTS ? [`and ${String(parts.length - MOST_PARTS)} more`] : [];
  return [...parts.slice(0, MOST_PARTS), ...more].join(separator);
}

function describeTarget({ verb, key, values, condition }: Target): string {
  return [verb, key, values, condition && `if ${condition}`].filter(Boolean).join(' ');
}

function describeAnswer({ isAnswered, error, items, unprocessed }: StoryCall): string {
  if (!isAnswered) return 'no answer yet';
  const found = items && (items.length > 0 ? listed(items, ', ') : 'nothing');
  return error ?? (found ?? 'ok') + (unprocessed > 0 ? `, ${String(unprocessed)} unprocessed` : '');
}

function describeFault(fault: FaultKind, { isApplied, unprocessed }: StoryCall): string {
  switch (fault) {
    case 'lost-request':
      return 'the request was lost, so this attempt had no effect';
    case 'lost-response':
      return `the response was lost${isApplied ? ', but the write took effect' : ''}`;
    case 'throttle':
      return unprocessed > 0 ? 'part of the batch was throttled' : 'the call was throttled';
    case 'stale-read':
      return 'a stale read: this copy was behind';
    default:
      return `an outage: a node that served the call died${isApplied ? ', and the write took effect' : ''}`;
  }
}

function describeCall(call: StoryCall): string[] {
  const { operation, attempt, targets, fault, overlaps } = call;
  const again = attempt > 1 && `again (the SDK's attempt ${String(attempt)})`;
  const what = [operation, listed(targets.map(describeTarget), '; '), again].filter(Boolean).join(' ');
  const during = overlaps.length > 0 ? ` (overlapping with ${listed(overlaps, ', ')})` : '';
  return [
    `${what} → ${describeAnswer(call)}${during}`,
    ...(fault ? [`! ${describeFault(fault, call)}`] : []),
  ];
}

function describeLine(line: StoryLine): string[] {
  switch (line.kind) {
    case 'call':
      return describeCall(line);
    case 'pause':
      return [`! pauses for ${String((line.ms ?? 0) / 1000)} s: its calls and timers wait`];
    case 'crash':
      return ['! crashes'];
    case 'rerun':
      return ['! is run again from its start'];
    case 'fulfilled':
      return [`returns ${line.value}`.trim()];
    case 'rejected':
      return [`throws ${line.value}`];
  }
}

/** The same for the calls of a loop that gets nowhere. */
function likenessOf(line: StoryLine | undefined): string | undefined {
  if (line?.kind !== 'call' || line.fault || line.isApplied) return undefined;
  return JSON.stringify([line.actor, line.operation, line.targets.map(({ key }) => key), line.error]);
}

export interface ToldLine {
  readonly line: StoryLine;
  /** How many calls were left out before it. */
  readonly skipped: number;
}

export function abridge(story: readonly StoryLine[]): ToldLine[] {
  const likenesses = story.map(likenessOf);
  const isRepeat = (place: number) =>
    likenesses[place] !== undefined &&
    [-2, -1, 1].every((offset) => likenesses[place + offset] === likenesses[place]);
  const news = [...story.entries()].filter(([place]) => !isRepeat(place));
  const told = news.filter(
    ([, line], rank) =>
      rank < LINES_AT_EACH_END ||
      rank >= news.length - LINES_AT_EACH_END ||
      line.kind !== 'call' ||
      line.fault,
  );
  return told.map(([place, line], rank) => ({ line, skipped: place - (told[rank - 1]?.[0] ?? -1) - 1 }));
}

function describeStory(story: readonly StoryLine[]): string[] {
  const width = story.reduce((widest, { actor }) => Math.max(widest, actor.length), 0);
  return abridge(story).flatMap(({ line, skipped }) => {
    const rows = describeLine(line).map(
      (text, row) => `  ${(row === 0 ? line.actor : '').padEnd(width)}  ${text}`,
    );
    return skipped > 0 ? [`  … ${String(skipped)} more ${skipped === 1 ? 'call' : 'calls'}`, ...rows] : rows;
  });
}

export function describeFailure(failure: Failure): string {
  const { pattern, story, runs, faults } = failure;
  const needs =
    faults.length === 0
      ? 'no fault'
      : `${faults.length === 1 ? 'one fault' : 'these faults'} (${faults.join(', ')})`;
  return [
    headline(failure),
    '',
    ...(pattern ? [describePattern(pattern)] : []),
    `Run ${String(runs)} failed. After shrinking, it needs ${needs}:`,
    '',
    ...describeStory(story),
  ].join('\n');
}
