/** The part of a step that is put into words: one node's reaction to one thing. */
import type {
  Action,
  Alarm,
  Envelope,
  Micros,
  NodeEvent,
  NodeSpec,
  Timer,
  TraceEntry,
} from '../../kernel/index.ts';
import type { Step } from '../steps.ts';

export interface Moment {
  readonly time: Micros;
  readonly node: NodeSpec;
  readonly request: string | undefined;
  /** What set it off, unless that came from outside the simulation. */
  readonly arrival: Envelope | undefined;
  readonly timer: Timer | undefined;
  readonly events: readonly NodeEvent[];
  readonly sent: readonly Envelope[];
}

export interface Happening {
  readonly action: Action | undefined;
  /** With `action`, the same done to other nodes at the same moment. */
  readonly actions: readonly Action[];
  /** A message or timer that did not get through to its node. */
  readonly mishap: Extract<TraceEntry, { kind: 'lost' | 'queued' }> | undefined;
  /** Several when the node deals with several log entries, or several requests, at once. */
  readonly moments: readonly Moment[];
}

const INPUTS: ReadonlySet<TraceEntry['kind']> = new Set(['delivered', 'fired', 'lost', 'queued']);

/** What happened in a step's last kernel step. Whatever came before that is folded away. */
export function happeningOf({ entries, time }: Step): Happening {
  const acted = entries.findLastIndex((entry) => entry.kind === 'acted' && entry.action.do !== 'wait');
  const start = acted >= 0 ? acted : entries.findLastIndex(({ kind }) => INPUTS.has(kind));
  const last = start < 0 ? [] : entries.slice(start);
  const [first] = last;
  return {
    action: first?.kind === 'acted' ? first.action : undefined,
    actions: actionsIn(entries),
    mishap: last.find((entry) => entry.kind === 'lost' || entry.kind === 'queued'),
    moments: momentsIn(last, time),
  };
}

/** What one fault did in a step: one action, or one for each node that it struck. */
export function actionsIn(entries: readonly TraceEntry[]): Action[] {
  const actions = entries.flatMap((entry) => (entry.kind === 'acted' ? entry.action : []));
  return actions.filter((action) => action.do === actions.at(-1)?.do);
}

/** A new leader is applying a request from its predecessor's log. */
export function isInherited({ events }: Moment): boolean {
  return events.some(
    (event) => event.request !== undefined && 'inherited' in event && event.inherited === true,
  );
}

export function inheritsDecision(moment: Moment): boolean {
  return isInherited(moment) && moment.events.some(({ kind }) => kind === 'commit-point');
}

function momentsIn(entries: readonly TraceEntry[], time: Micros): Moment[] {
  const arrival = entries.find((entry) => entry.kind === 'delivered')?.envelope;
  const alarm = entries.find((entry) => entry.kind === 'fired')?.alarm;
  const moments: Moment[] = [];
  for (const command of splitAtCommits(entries)) {
    for (const part of splitByRequest(command)) {
      const moment = momentOf(part, time, arrival, alarm);
      if (moment) moments.push(moment);
    }
  }
  return moments;
}

function momentOf(
  part: readonly TraceEntry[],
  time: Micros,
  arrival?: Envelope,
  alarm?: Alarm,
): Moment | undefined {
  const reports = part.filter((entry) => entry.kind === 'event');
  const sent = part.flatMap((entry) => (entry.kind === 'sent' ? [entry.envelope] : []));
  const node = arrival?.to ?? alarm?.node ?? reports[0]?.node ?? sent[0]?.from;
  if (!node) return undefined;
  const events = reports.map(({ event }) => event);
  const served = [...events, arrival?.message, alarm?.timer, sent[0]?.message];
  const request = served.find((source) => source?.request)?.request;
  return { time, node, request, arrival, timer: alarm?.timer, events, sent };
}

function splitByRequest(entries: readonly TraceEntry[]): TraceEntry[][] {
  const first: TraceEntry[] = [];
  const parts = new Map<string | undefined, TraceEntry[]>();
  for (const entry of entries) {
    const request = entry.kind === 'sent' ? entry.envelope.message.request : undefined;
    const reported = entry.kind === 'event' ? entry.event.request : undefined;
    if (reported && !parts.has(reported)) parts.set(reported, parts.size === 0 ? first : []);
    (parts.get(reported ?? request) ?? first).push(entry);
  }
  return parts.size === 0 ? [first] : [...parts.values()];
}

function splitAtCommits(entries: readonly TraceEntry[]): TraceEntry[][] {
  let part: TraceEntry[] = [];
  const parts = [part];
  let hasCommand = false;
  for (const entry of entries) {
    // A new leader's first entry is empty, and serves no request.
    if (entry.kind === 'event' && entry.event.kind === 'entry-committed' && entry.event.request) {
      if (hasCommand) parts.push((part = []));
      hasCommand = true;
    }
    part.push(entry);
  }
  return parts;
}
