/** Which of a run's many kernel steps a person would notice, given what is folded away. */
import type { ClusterEvent } from '../cluster/events.ts';
import { CLIENT, isInternalTable } from '../cluster/names.ts';
import type { Alarm, Envelope, Micros, NodeEvent, NodeSpec, TraceEntry } from '../kernel/index.ts';
import { isQuietLag } from './lag.ts';

/** Everything since the previous step, ending with the kernel step that a person would notice. */
export interface Step {
  readonly index: number;
  readonly time: Micros;
  readonly entries: readonly TraceEntry[];
}

/** How much is shown. Plain data, so that it can cross to a worker. */
export interface Detail {
  /** The partitions, such as `Orders/1`, whose replicas are shown one by one. */
  readonly replicas: readonly string[] | 'all';
  /** Whether heartbeats and the scans of recovery are shown. */
  readonly background: boolean;
  /** Whether the inside of the cluster is shown even where a program's actors make the requests. */
  readonly cluster?: boolean | undefined;
  /** Only the actors' calls are shown, and what they write. It follows from the rest: see `detailFor`. */
  readonly callsOnly?: boolean | undefined;
  /** With `callsOnly`, the lag of any other table or index is left out. See `copiesReadIn`. */
  readonly copiesRead?: readonly string[] | undefined;
}

export const FOLDED: Detail = { replicas: [], background: false };

export function detailFor(detail: Detail, hasActors: boolean, copiesRead?: readonly string[]): Detail {
  if (!hasActors) return { replicas: detail.replicas, background: detail.background };
  const looksInside = detail.cluster === true || detail.background || detail.replicas.length > 0;
  return { ...detail, callsOnly: !looksInside, copiesRead: looksInside ? undefined : copiesRead };
}

export type Written = Extract<ClusterEvent, { kind: 'item-written' }>;

/** A protocol reports its own writes under its own names, but with the fields of `item-written`. */
export function isWrite(event: NodeEvent): event is Written {
  return 'change' in event && 'action' in event;
}

export function changesUsersItem(event: NodeEvent): event is Written {
  return isWrite(event) && event.action.kind !== 'check' && !isInternalTable(event.action.key.table);
}

/** The partition of which a storage node is a replica. */
export function groupOf(node: NodeSpec): string | undefined {
  return node.group;
}

export function isUnfolded(group: string, { replicas }: Detail): boolean {
  return replicas === 'all' || replicas.includes(group);
}

export function isFolded({ from, to, message }: Envelope, detail: Detail): boolean {
  if (detail.callsOnly) return from.id !== CLIENT && to.id !== CLIENT;
  const group = groupOf(from);
  if (group !== undefined && group === groupOf(to)) {
    if (!isUnfolded(group, detail)) return true;
    // An election does not keep a run going, but whoever unfolds a group wants to see it.
    if (message.type === 'VOTE' || message.type === 'VOTE_REPLY') return false;
  }
  return message.background === true && !detail.background;
}

export function isShownTimer({ node, timer }: Alarm, { callsOnly }: Detail): boolean {
  return timer.background !== true && (!callsOnly || node.id === CLIENT);
}

/** What the cluster's one lifeline shows of all that goes on inside it. */
export function isShownFromOutside(event: NodeEvent): boolean {
  return event.kind === 'commit-point' || event.kind === 'elected' || changesUsersItem(event);
}

/** Such an arrival says nothing new, so it is drawn with the step that follows. */
export function entersFoldedCluster(entry: TraceEntry, { callsOnly }: Detail): boolean {
  return callsOnly === true && entry.kind === 'delivered' && entry.envelope.from.id === CLIENT;
}

/** With its group folded, an arrival that only goes into the log is not a step: the decision that follows is. */
export function isNoticeable(entries: readonly TraceEntry[], detail: Detail): boolean {
  let arrived = false;
  for (const entry of entries) {
    switch (entry.kind) {
      case 'acted':
        if (entry.action.do !== 'wait' && !isQuietLag(entry.action, detail)) return true;
        break;
      case 'fired':
        if (isShownTimer(entry.alarm, detail)) return true;
        break;
      case 'delivered':
        arrived = !isFolded(entry.envelope, detail) && !entersFoldedCluster(entry, detail);
        break;
      case 'sent':
      case 'lost':
        if (!isFolded(entry.envelope, detail)) return true;
        break;
      case 'queued':
        if (entry.input.kind === 'envelope' && !isFolded(entry.input, detail)) return true;
        break;
      case 'event':
        if (detail.callsOnly) {
          if (isShownFromOutside(entry.event)) return true;
          break;
        }
        if (entry.event.kind === 'elected' || entry.event.kind === 'stepped-down') return true;
        // A timestamp is chosen, even if all that follows is an entry in the log.
        if (entry.event.kind === 'interval') return true;
        // Even if no reply follows, as when the request is made to wait.
        if (entry.event.kind === 'entry-committed' && entry.event.request !== undefined) return true;
        if (entry.event.kind === 'entry-appended') arrived &&= isUnfolded(groupOf(entry.node) ?? '', detail);
        break;
      default:
    }
  }
  return arrived;
}

/** Minutes of heartbeats can pass between two steps, and nothing ever looks at them. */
export function isRoutine(entry: TraceEntry, detail: Detail): boolean {
  if (entry.kind === 'fired') return true;
  return (
    'envelope' in entry && entry.envelope.message.background === true && isFolded(entry.envelope, detail)
  );
}

/** As much of a scenario's `Run` as it takes to play it. */
interface Playable {
  readonly opening: readonly TraceEntry[];
  readonly finished: boolean;
  readonly now: Micros;
  step(): readonly TraceEntry[];
}

/** Plays a traced run from its start to its end, in the steps that the page would show. */
export function* stepsOf(run: Playable, detail: Detail): Generator<Step> {
  let index = 0;
  let entries: TraceEntry[] = [];
  yield { index, time: run.now, entries: run.opening };
  while (!run.finished) {
    const latest = run.step();
    const noticeable = isNoticeable(latest, detail);
    for (const entry of latest) if (noticeable || !isRoutine(entry, detail)) entries.push(entry);
    if (!noticeable) continue;
    yield { index: ++index, time: run.now, entries };
    entries = [];
  }
}
