/** Turns marks into the figures of a sheet: worded, and as they stood at the current step. */
import type { Interval } from '../../cluster/events.ts';
import { stampAt } from '../../cluster/stamps.ts';
import { countWhile, type Envelope, type Micros } from '../../kernel/index.ts';
import type { Words } from '../words/words.ts';
import { CAPTIONS } from './captions.ts';
import type { Lanes } from './lanes.ts';
import { markLabel } from './mark-label.ts';
import {
  REACH,
  SLOPE,
  type ArrowMark,
  type Mark,
  type NoteMark,
  type SpanMark,
  type Topic,
} from './marks.ts';
import {
  isLost,
  isLostInNetwork,
  type Arrow,
  type Fate,
  type Figure,
  type Note,
  type Span,
  type Tone,
} from './sheet.ts';
import type { ViolationRows } from './violation-rows.ts';

const PHASE_TONES = ['commit', 'cancel', 'recovery'] as const;
const REPEATS_NAMED = 3;

export interface FigureContext {
  readonly through: number;
  /** The bottom of the layout at that step. */
  readonly bottom: number;
  readonly words: Words;
  readonly lanes: Lanes;
  readonly violations: ViolationRows;
  readonly timeOf: (step: number) => Micros;
}

/** Where a mark ends as far as the current step. An arrow that has not arrived stays flat, clear of a violation below. */
export function endOf(mark: Mark, { through, bottom, violations }: FigureContext): number {
  if (mark.shape === 'note') return violations.shift(mark.y);
  if (mark.shape === 'span')
    return violations.shift(mark.end && mark.end.step <= through ? mark.end.y : bottom);
  const change = mark.changes.findLast(({ step }) => step <= through);
  const flat = violations.shift(mark.y) + SLOPE;
  if (change && isLostInNetwork(change.fate)) return flat;
  if (change && change.fate !== 'flying') return violations.shift(change.y);
  return Math.max(flat, violations.shift(change ? bottom : bottom - REACH));
}

export function arrowOf(mark: ArrowMark, context: FigureContext): Arrow {
  const { words, lanes, through } = context;
  const { envelope } = mark;
  const changes = mark.changes.filter(({ step }) => step <= through);
  const last = changes.at(-1);
  const fate = last?.fate ?? 'flying';
  const { kind: tone, reply } = words.tone(envelope);
  const delayed = changes.some((change) => change.fate === 'flying');
  const [from, to] = lanes.endsOf(envelope);
  // An actor's call has only one place to go, and its answer too.
  const needsAddress = isLost(fate) && !lanes.isActor(from) && !lanes.isActor(to);
  // Many fields after a spread are slow to add, and an export has thousands of arrows.
  const { key, y, request, continues } = figureOf(mark, context);
  return {
    key,
    y,
    request,
    continues,
    step: mark.sentStep,
    id: envelope.id,
    type: envelope.message.type,
    from,
    to,
    label: needsAddress ? addressed(envelope, context) : words.arrowLabel(envelope),
    tone,
    reply,
    sentAt: envelope.sentAt,
    arrivesAt: last?.arrivesAt ?? envelope.arrivesAt,
    fate,
    remark: remarkOn(envelope, fate, delayed, words),
    endY: endOf(mark, context),
    lastStep: last?.step ?? mark.step,
  };
}

export function noteOf(mark: NoteMark, context: FigureContext): Note {
  const { kind, lane, topic, step } = mark;
  const repeatedAt = repeatsIn(topic, context).map(({ lastStep }) => lastStep);
  const lastStep = Math.max(step, ...repeatedAt);
  const label = labelOf(topic, context, lastStep);
  const share = topic.about === 'interval' ? shareOf(topic.interval) : undefined;
  return { ...figureOf(mark, context), kind, lane, label, time: context.timeOf(step), lastStep, share };
}

export function spanOf(mark: SpanMark, context: FigureContext): Span {
  const { kind, lane, subject, slot, end } = mark;
  const isPhase = kind === 'phase';
  const label = isPhase ? context.words.phaseName(subject) : subject;
  const tone: Tone = PHASE_TONES.find((name) => isPhase && subject === name) ?? 'prepare';
  const bottom = end && end.step <= context.through ? context.violations.shift(end.y) : undefined;
  return { ...figureOf(mark, context), kind, lane, label, tone, slot, bottom };
}

function figureOf({ key, y, step, request, continues }: Mark, { violations }: FigureContext): Figure {
  return { key, y: violations.shift(y), step, request, continues };
}

function remarkOn(envelope: Envelope, fate: Fate, delayed: boolean, words: Words): string {
  const captions = CAPTIONS[words.locale];
  const remarks = [];
  if (words.isStale(envelope)) remarks.push(captions.stale);
  if (delayed) remarks.push(captions.delayed);
  if (fate !== 'flying' && fate !== 'delivered') remarks.push(captions[fate]);
  return remarks.join(', ');
}

/** For a message whose arrow does not show where it was going. */
function addressed(envelope: Envelope, { words, lanes }: FigureContext): string {
  const [, to] = lanes.endsOf(envelope);
  return CAPTIONS[words.locale].to(words.arrowLabel(envelope), lanes.nameOf(to, words));
}

function shareOf({ earliest, latest, point }: Interval): number | undefined {
  return point === undefined ? undefined : (point - earliest) / Math.max(1, latest - earliest);
}

/** What a row of repeats stands for so far. */
function repeatsIn(topic: Topic, { through }: FigureContext) {
  if (topic.about !== 'repeats') return [];
  return [...topic.repeated.values()].flatMap(({ example, steps }) => {
    const count = countWhile(steps, (step) => step <= through);
    return count === 0 ? [] : { example, count, lastStep: steps[count - 1] ?? 0 };
  });
}

/** The most frequent first. Messages say more than the timers that set them off. */
function repeatsLabel(topic: Topic & { about: 'repeats' }, context: FigureContext, lastStep: number): string {
  const all = repeatsIn(topic, context);
  const messages = all.filter(({ example }) => 'message' in example);
  const counts = new Map<string, number>();
  for (const { example, count } of messages.length > 0 ? messages : all) {
    const name = 'message' in example ? addressed(example, context) : labelOf(example, context, lastStep);
    counts.set(name, count + (counts.get(name) ?? 0));
  }
  const names = [...counts]
    .sort(([, one], [, other]) => other - one)
    .map(([name, count]) => counted(name, count));
  const isWhole = names.length > 0 && names.length <= REPEATS_NAMED;
  const rows = (isWhole ? names : [...names.slice(0, REPEATS_NAMED), '…']).join(', ');
  const { words, timeOf } = context;
  const { onceMore, repeats } = CAPTIONS[words.locale];
  const duration = words.formatTime(timeOf(lastStep) - topic.since);
  return ([...counts.values()].every((count) => count === 1) ? onceMore : repeats)(duration, rows);
}

function counted(name: string, count: number): string {
  return count > 1 ? `${name} ×${String(count)}` : name;
}

function labelOf(topic: Topic, context: FigureContext, lastStep: number): string {
  const { words, lanes } = context;
  const captions = CAPTIONS[words.locale];
  switch (topic.about) {
    case 'action':
      return words.faultLabel(topic.action);
    case 'timer':
      return words.timerName(topic.timer);
    case 'phase':
      return words.phaseName(topic.phase);
    case 'idle':
      return captions.idle(words.formatTime(topic.duration));
    case 'decision':
      return captions[topic.outcome];
    case 'stall':
      return captions.stalled;
    case 'election':
      return captions.elected(words.nodeName(topic.node.id));
    case 'ignored':
      return `${topic.type} · ${captions.ignored}`;
    case 'write':
      return words.change(topic.write.action, topic.write.change);
    case 'actor':
      return captions.actor[topic.event.do](words.formatTime(topic.event.duration));
    case 'arrival':
    case 'loss': {
      const [from] = lanes.endsOf(topic.envelope);
      return captions[topic.about](words.arrowLabel(topic.envelope), lanes.nameOf(from, words));
    }
    case 'transition':
      return counted(topic.from === undefined ? topic.to : `${topic.from} → ${topic.to}`, topic.count);
    case 'protocol':
      return markLabel(topic.text, words);
    case 'interval': {
      const { earliest, latest } = topic.interval;
      // As exact as a timestamp, which would otherwise seem to lie outside.
      const ends = [earliest, latest].map((end) => words.formatStamp(stampAt(end)));
      return `${markLabel(topic.interval, words)} [${ends.join(' – ')}]`;
    }
    case 'repeats':
      return repeatsLabel(topic, context, lastStep);
  }
}
