import {
  isInternalTable,
  rangeOf,
  storageOf,
  type CourierDisk,
  type Partition,
} from '../../cluster/index.ts';
import { TOKENS } from '../../cluster/token-table.ts';
import type { Host, NodeId, TraceEntry } from '../../kernel/index.ts';
import { groupOf, isFolded, isUnfolded } from '../../present/steps.ts';
import type { Frame, GroupView, NodeView, ReplicaView } from '../frame.ts';
import { cellViews } from './cells.ts';
import type { ViewInput } from './view-input.ts';

const LOG_ENTRIES = 4;

export function liveHosts({ run }: Pick<ViewInput, 'run'>): Host[] {
  return [...run.simulation.hosts.values()].filter((host) => host.condition.status !== 'retired');
}

export function nodeViews(viewInput: ViewInput): NodeView[] {
  const { run, step, words } = viewInput;
  const active = new Set(step.entries.map((entry) => actorIn(entry, viewInput)));
  return liveHosts(viewInput).map(({ spec, state, condition: { status, isolated, slowBy, skew } }) => {
    const cache = (state.durable as Partial<CourierDisk> | undefined)?.catalog;
    return {
      id: spec.id,
      name: words.nodeName(spec),
      shortName: words.shortNodeName(spec),
      role: spec.role.name,
      group: groupOf(spec),
      status: status === 'retired' ? 'crashed' : status,
      isolated,
      slowBy,
      skew,
      staleCache: cache !== undefined && cache.version < run.view.catalog.version,
      active: active.has(spec.id),
    };
  });
}

function actorIn(entry: TraceEntry, { detail }: ViewInput): NodeId | undefined {
  if (entry.kind === 'acted') return 'node' in entry.action ? entry.action.node : undefined;
  if (entry.kind !== 'sent' && entry.kind !== 'delivered') return undefined;
  if (isFolded(entry.envelope, detail)) return undefined;
  return entry.kind === 'sent' ? entry.envelope.from.id : entry.envelope.to.id;
}

export function cutViews(viewInput: ViewInput): Frame['cuts'] {
  return liveHosts(viewInput).flatMap(({ self, condition }) =>
    [...condition.cutFrom].map((to) => ({ from: self, to })),
  );
}

export function groupViews(viewInput: ViewInput): GroupView[] {
  const { run, words, journal } = viewInput;
  return [...run.view.catalog.tables.values()].flatMap((table) =>
    table.partitions.map((partition, index) => {
      const { items, memory } = run.view.partitionState(partition);
      return {
        id: partition.id,
        name: words.nodeName(partition.id),
        shortName: words.shortNodeName(partition.id),
        table: partition.table,
        internal: isInternalTable(partition.table),
        unused: partition.table === TOKENS.name && journal.firstTokenUse === Infinity,
        range: rangeOf(table, index),
        itemCount: items.size,
        cells: cellViews(storageOf(run.view.protocol, partition.table).describePartition?.(memory), words),
        leader: run.view.leaderOf(partition),
        needsLeader: run.view.replicationOf(partition).leaderOf !== undefined,
        replicas: replicaViews(partition, viewInput),
      };
    }),
  );
}

function replicaViews(partition: Partition, { run: { view }, detail }: ViewInput): ReplicaView[] {
  const { id: group, replicas } = partition;
  const shown = isUnfolded(group, detail) ? LOG_ENTRIES : 0;
  if (replicas.length === 1) return replicas.map((id) => ({ id, applied: 0, log: [] }));
  return replicas.map((id) => ({ id, ...view.replicationOf(partition).describe(id, view.stateOf, shown) }));
}
