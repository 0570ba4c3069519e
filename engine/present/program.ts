/** A run whose requests were made by a program's actors, as `check` and the SDK endpoint record them. */
import { canBefall } from '../cluster/router/imposed.ts';
import { indexTableName, isRecord } from '../data/index.ts';
import type { Micros } from '../kernel/index.ts';
import { toMicros, type ActorEvent, type Scenario } from '../scenario/index.ts';
import { ANY_COPY } from './lag.ts';

export interface Program {
  /** In the order of their lifelines. */
  readonly actors: readonly string[];
  readonly actorOf: (request: string | undefined) => string | undefined;
  /** In order of time. */
  readonly events: readonly TimedEvent[];
}

interface TimedEvent {
  readonly actor: string;
  readonly do: ActorEvent['do'] | 'resume';
  readonly time: Micros;
  readonly duration: Micros;
}

export function programOf({ requests, program }: Scenario): Program | undefined {
  const actors = new Map<string | undefined, string>();
  for (const { id, actor } of requests) if (actor !== undefined) actors.set(id, actor);
  if (actors.size === 0) return undefined;
  const calling = new Set(actors.values());
  const declared = program?.actors ?? [];
  // What sets the tables up comes before the actors, and what verifies the result after them.
  const before = [...calling].slice(0, 1).filter((actor) => !declared.includes(actor));
  return {
    actors: [...new Set([...before, ...declared, ...calling])],
    actorOf: (request) => actors.get(request),
    events: (program?.events ?? []).flatMap(timed).sort((one, other) => one.time - other.time),
  };
}

/** The end of a pause is an event of its own. */
function timed({ actor, do: verb, atMs, ms = 0 }: ActorEvent): TimedEvent[] {
  const event = { actor, do: verb, time: toMicros(atMs), duration: toMicros(ms) };
  return verb === 'pause'
    ? [event, { actor, do: 'resume', time: event.time + event.duration, duration: 0 }]
    : [event];
}

/**
 * The tables and global indexes (`Users#ByEmail`) from whose lagging copies some request could read. Undefined if no
 * fault makes copies lag.
 */
export function copiesReadIn({ requests, faults, tables }: Scenario): string[] | undefined {
  if (!faults.some((fault) => fault.do === 'stale-read')) return undefined;
  const copies = requests.flatMap(({ operation, input }) => {
    if (!canBefall('stale-read', operation) || !isRecord(input) || input.ConsistentRead === true) return [];
    const { TableName: name, IndexName: index } = input;
    const table = tables.find(({ TableName }) => TableName === name);
    // A batch or a statement does not name its table here.
    if (!table) return ANY_COPY;
    if (typeof index !== 'string') return table.TableName;
    // A local index is read from the table's own replicas.
    return [
      indexTableName(table.TableName, index),
      ...(table.LocalSecondaryIndexes ? [table.TableName] : []),
    ];
  });
  return [...new Set(copies)];
}
