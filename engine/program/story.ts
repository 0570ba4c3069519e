/** A run as a list of calls and of what befell the actors. Its text is DynamoDB's notation, in no language. */
import type { Answer } from '../cluster/index.ts';
import {
  formatCondition,
  formatKey,
  formatUpdate,
  formatValue,
  isRecord,
  type Action,
  type Item,
  type Request,
} from '../data/index.ts';
import { appendTo } from '../kernel/index.ts';
import { attemptsOf, toMilliseconds } from '../scenario/index.ts';
import type { ActorEvent } from '../scenario/program-schema.ts';
import type { Attempt } from './actor.ts';
import { describeThrown, describeValue } from './errors.ts';
import { SETUP, type FaultKind } from './program.ts';
import type { Milestone } from './scheduler.ts';
import type { Trial } from './trial.ts';
import { unprocessedIn } from './unprocessed.ts';

/** One item or range that a call bears on. */
export interface Target {
  /** `Put`, `Update` and so on, in a call with several kinds of action. */
  readonly verb?: string;
  /** `Accounts[ana]`, or a table with its index. */
  readonly key: string;
  /** The item that is put, the update or the key condition. */
  readonly values?: string | undefined;
  /** The condition or the filter. */
  readonly condition?: string | undefined;
}

export interface StoryCall {
  readonly kind: 'call';
  readonly actor: string;
  readonly atMs: number;
  /** Its id in the scenario. */
  readonly request: string;
  /** More than 1 for the SDK's own retry. */
  readonly attempt: number;
  readonly operation: string;
  /** None for a retry that comes right after the attempt before it. */
  readonly targets: readonly Target[];
  /** The error's name, with any cancellation reasons. */
  readonly error?: string | undefined;
  /** The items that came back, if it was a read or asked for any. */
  readonly items?: readonly string[] | undefined;
  readonly unprocessed: number;
  /** False if the run ended first. */
  readonly isAnswered: boolean;
  /** Whether it changed anything, whatever its caller was told. */
  readonly isApplied: boolean;
  readonly fault?: FaultKind | undefined;
  /** The other actors that had a call under way at some time during this one. */
  readonly overlaps: readonly string[];
}

export type StoryLine =
  | StoryCall
  | {
      readonly kind: ActorEvent['do'];
      readonly actor: string;
      readonly atMs: number;
      readonly ms?: number | undefined;
    }
  | {
      readonly kind: 'fulfilled' | 'rejected';
      readonly actor: string;
      readonly atMs: number;
      readonly value: string;
    };

const MOST_ATTRIBUTES = 8;
const LONGEST_VALUE = 200;

function formatItem(item: Item, key: Item = {}): string {
  const attributes = Object.entries(item).filter(([name]) => !Object.hasOwn(key, name));
  const shown = attributes.slice(0, MOST_ATTRIBUTES).map(([name, value]) => `${name}: ${formatValue(value)}`);
  return `{${[...shown, ...(attributes.length > shown.length ? ['…'] : [])].join(', ')}}`;
}

const VERBS = {
  put: 'Put',
  update: 'Update',
  delete: 'Delete',
  check: 'ConditionCheck',
  get: 'Get',
} as const;

function targetOf(action: Action): Target {
  const key = formatKey(action.key);
  if (action.kind === 'get') return { key };
  const condition = action.condition && formatCondition(action.condition);
  if (action.kind === 'put')
    return { key, values: formatItem(action.item, action.key.attributes), condition };
  return { key, values: action.kind === 'update' ? formatUpdate(action.update) : undefined, condition };
}

function targetsOf({ input, operation }: Attempt, request: Request | undefined): Target[] {
  if (request && 'actions' in request) {
    const isMixed = /Write|Execute/.test(operation);
    return request.actions.map((action) => ({
      ...(isMixed && { verb: VERBS[action.kind] }),
      ...targetOf(action),
    }));
  }
  const { TableName, IndexName } = isRecord(input) ? input : {};
  const key = [TableName, IndexName].filter((name) => typeof name === 'string').join('#');
  if (!request || !('keyCondition' in request)) return key ? [{ key }] : [];
  const { keyCondition, filter } = request;
  return [
    {
      key,
      values: keyCondition && formatCondition(keyCondition),
      condition: filter && formatCondition(filter),
    },
  ];
}

interface Output {
  readonly Item?: Item;
  readonly Attributes?: Item;
  readonly Items?: readonly Item[];
  readonly Count?: number;
  readonly Responses?: readonly { readonly Item?: Item }[] | Readonly<Record<string, readonly Item[]>>;
}

function itemsIn(answer: Answer | undefined, request: Request | undefined): string[] | undefined {
  const { Item, Attributes, Items, Count, Responses }: Output = answer?.output ?? {};
  const single = Item ?? Attributes;
  if (single)
    return [formatItem(single, request && 'actions' in request ? request.actions[0]?.key.attributes : {})];
  if (Items) return Items.map((item) => formatItem(item));
  if (Count !== undefined) return [`Count: ${String(Count)}`];
  if (!Responses) return answer?.read ? [] : undefined;
  const items: readonly (Item | undefined)[] = Array.isArray(Responses)
    ? Responses.map((response: { Item?: Item }) => response.Item)
    : Object.values(Responses as Record<string, Item[]>).flat();
  return items.flatMap((item) => (item ? formatItem(item) : []));
}

function errorIn(answer: Answer | undefined): string | undefined {
  const { name, message, CancellationReasons } = answer?.error ?? {};
  if (CancellationReasons) return `${name ?? ''} [${CancellationReasons.map(({ Code }) => Code).join(', ')}]`;
  return name === 'ValidationException' ? `${name}: ${message ?? ''}` : name;
}

/** Of attempts that got an answer in time: one that timed out overlaps with everything, which says nothing. */
function overlapsOf(attempt: Attempt, sent: readonly Attempt[]): string[] {
  const isPrompt = ({ answer }: Attempt) => answer?.error?.name !== 'TimeoutError';
  const startsBefore = (one: Attempt, other: Attempt) => (one.sentAt ?? 0) < (other.endedAt ?? Infinity);
  const others = sent.filter(
    (other) =>
      other.actor !== attempt.actor &&
      isPrompt(other) &&
      startsBefore(attempt, other) &&
      startsBefore(other, attempt),
  );
  return isPrompt(attempt) ? [...new Set(others.map(({ actor }) => actor.name))] : [];
}

function lineOf(milestone: Milestone): StoryLine {
  if ('event' in milestone) {
    const { do: kind, ...event } = milestone.event;
    return { kind, ...event };
  }
  const { actor, outcome, at } = milestone;
  const line = { actor, atMs: toMilliseconds(at) };
  const clipped = (text: string) => text.replace(/\s+/g, ' ').slice(0, LONGEST_VALUE);
  if (outcome.status === 'rejected')
    return { kind: 'rejected', ...line, value: clipped(describeThrown(outcome.reason)) };
  const value = outcome.status === 'fulfilled' ? outcome.value : undefined;
  // The output of a call that an actor simply returns has been told already.
  const isNews = value !== undefined && !(isRecord(value) && '$metadata' in value);
  return { kind: 'fulfilled', ...line, value: isNews ? clipped(describeValue(value)) : '' };
}

/** Without `setup`'s calls. `applied` and `stale` are the requests that changed something, and that read old values. */
export function storyOf(trial: Trial, applied: ReadonlySet<string>, stale: ReadonlySet<string>): StoryLine[] {
  const { sent } = trial.connection;
  const milestones = new Map<number, StoryLine[]>();
  for (const milestone of trial.scheduler.milestones)
    appendTo(milestones, milestone.after, lineOf(milestone));
  const attempts = attemptsOf(trial.connection.run.scenario);
  const tokenOf = ({ id }: Attempt): Target[] => {
    const { token } = attempts.get(id) ?? {};
    return token ? [{ verb: 'token', key: token.brief }] : [];
  };
  const lastCalls = new Map<Attempt['actor'], Attempt['call']>();
  const callOf = (attempt: Attempt): StoryCall => {
    const { id, actor, call, sentAt = 0, number, operation, answer, fault } = attempt;
    const isToldAlready = lastCalls.get(actor) === call;
    lastCalls.set(actor, call);
    const request = trial.connection.requestOf(attempt);
    return {
      kind: 'call',
      actor: actor.name,
      atMs: toMilliseconds(sentAt),
      request: id,
      attempt: number,
      operation,
      targets: isToldAlready ? [] : [...targetsOf(attempt, request), ...tokenOf(attempt)],
      error: errorIn(answer),
      items: itemsIn(answer, request),
      unprocessed: unprocessedIn(answer).length,
      isAnswered: answer !== undefined,
      isApplied: applied.has(id),
      fault: fault === 'stale-read' && !stale.has(id) ? undefined : fault,
      overlaps: overlapsOf(attempt, sent),
    };
  };
  const lines = sent.flatMap((attempt, place) => [
    ...(attempt.actor.name === SETUP ? [] : [callOf(attempt)]),
    ...(milestones.get(place + 1) ?? []),
  ]);
  return [...(milestones.get(0) ?? []), ...lines];
}

export function describeAttempt(attempt: Attempt, { connection }: Trial): string {
  const targets = targetsOf(attempt, connection.requestOf(attempt));
  const parts = targets.flatMap(({ key, values, condition }) => [key, values, condition]);
  return [attempt.actor.name, attempt.operation, ...parts].filter(Boolean).join(' ');
}

/** The first call that two runs of one plan do not share: its id, and what it was in each. */
export function firstDifference(
  one: Trial,
  other: Trial,
): [id: string, first: string, again: string] | undefined {
  const describe = (trial: Trial, place: number) => {
    const attempt = trial.connection.sent[place];
    return attempt ? describeAttempt(attempt, trial) : '—';
  };
  const longer = one.connection.sent.length >= other.connection.sent.length ? one : other;
  for (const [place, { id }] of longer.connection.sent.entries()) {
    const [first, again] = [describe(one, place), describe(other, place)];
    if (first !== again) return [one.connection.sent[place]?.id ?? id, first, again];
  }
  return undefined;
}
