/** A failure's story in the page's language. Keys, values and expressions stay in DynamoDB's notation. */
import type { StoryCall, StoryLine, Target } from '../../engine/program/story.ts';
import type { Pattern } from '../../engine/scenario/index.ts';
import type { FoundBug } from '../../engine/worker/sandbox/api.ts';
import { decimal, duration } from '../ui/numbers.ts';
import { text } from './text/index.ts';

const MOST_PARTS = 6;

export function describePattern({ name, actor, other = actor, keys }: Pattern): string {
  return text.patterns[name]({ actor, other, key: keys[0] ?? '', otherKey: keys[1] ?? '' });
}

/** In which run it was found, and what it needs. */
export function findingOf({ runs, faults }: FoundBug): string {
  const needed = faults.map((kind) => text.faults[kind]).join(', ');
  return `${text.foundIn(decimal(runs))} ${needed ? text.needs(needed) : text.needsNoFault}`;
}

function shortened(parts: readonly string[]): string[] {
  const more = parts.length - MOST_PARTS;
  return more > 0 ? [...parts.slice(0, MOST_PARTS), text.andMore(more)] : [...parts];
}

function describeTarget({ verb, key, values, condition }: Target): string {
  return [verb, key, values, condition && `${text.onCondition} ${condition}`].filter(Boolean).join(' ');
}

export function targetsOf({ attempt, targets }: StoryCall): string[] {
  return [...shortened(targets.map(describeTarget)), ...(attempt > 1 ? [text.again(attempt)] : [])];
}

export function answerOf({ isAnswered, error, items, unprocessed }: StoryCall): string {
  if (!isAnswered) return text.answers.none;
  if (error !== undefined) return error;
  const found = items && (shortened(items).join(', ') || text.answers.nothing);
  return [found ?? text.answers.ok, ...(unprocessed > 0 ? [text.unprocessed(unprocessed)] : [])].join(', ');
}

/** What went wrong at this line, if anything did. */
export function faultOf(line: StoryLine): string | undefined {
  if (line.kind === 'pause') return text.events.pause(duration(1000 * (line.ms ?? 0)));
  if (line.kind === 'crash' || line.kind === 'rerun') return text.events[line.kind];
  if (line.kind !== 'call' || !line.fault) return undefined;
  const { struck } = text;
  const effect = line.isApplied ? ` ${struck.applied}` : '';
  switch (line.fault) {
    case 'lost-request':
      return struck.lostRequest;
    case 'lost-response':
      return struck.lostResponse + effect;
    case 'throttle':
      return line.unprocessed > 0 ? struck.partlyThrottled : struck.throttled;
    case 'stale-read':
      return struck.stale;
    default:
      return struck.outage + effect;
  }
}
