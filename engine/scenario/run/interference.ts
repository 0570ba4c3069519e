/** Between what a file says is done to the cluster and the kernel's actions. */
import { METADATA, type ClusterView, type SplitOrder } from '../../cluster/index.ts';
import { answersTo, type Action, type Host, type Simulation } from '../../kernel/index.ts';
import type { Fault, Interference, Move } from '../fault-schema.ts';
import { toMicros } from '../units.ts';

export interface World {
  readonly simulation: Simulation;
  readonly view: ClusterView;
}

const LEADER = 'leader:';

export function isInterference<Entry extends Fault | Move>(
  entry: Entry,
): entry is Extract<Entry, Interference> {
  return 'node' in entry || 'from' in entry || 'partition' in entry;
}

/** None if it names nothing that exists just now. */
export function actionsFor(interference: Interference, world: World): Action[] {
  switch (interference.do) {
    case 'cut':
    case 'mend': {
      const receivers = hostsCalled(interference.to, world);
      const links = hostsCalled(interference.from, world).flatMap((from) =>
        receivers.filter((to) => to !== from).map((to) => [from.self, to.self] as const),
      );
      const back = interference.oneWay ? [] : links.map(([from, to]) => [to, from] as const);
      return links.length > 0 ? [{ do: interference.do, links: [...links, ...back] }] : [];
    }
    case 'split': {
      const { partition } = interference;
      if (!world.view.catalog.partitions.some(({ id }) => id === partition)) return [];
      const message: SplitOrder = { type: 'SPLIT_ORDER', partition };
      return [{ do: 'tell', node: METADATA, message }];
    }
    case 'fire': {
      const { timer: type, request, key } = interference;
      const alarm = hostsCalled(interference.node, world)
        .flatMap((host) => [...host.alarms.values()])
        .find(
          ({ timer }) =>
            timer.type === type &&
            (request ?? timer.request) === timer.request &&
            (key ?? timer.key) === timer.key,
        );
      return alarm ? [{ do: 'fire', alarm }] : [];
    }
    case 'slow':
    case 'skew': {
      const by = toMicros(interference.byMs);
      return hostsCalled(interference.node, world).map(({ self }) => ({
        do: interference.do,
        node: self,
        by,
      }));
    }
    default:
      return hostsCalled(interference.node, world).map(({ self }) => ({ do: interference.do, node: self }));
  }
}

function hostsCalled(names: string | readonly string[], { simulation, view }: World): Host[] {
  const hosts = [names].flat().flatMap((name) => {
    const group = name.startsWith(LEADER) ? name.slice(LEADER.length) : undefined;
    if (group === undefined) {
      return (
        simulation.hosts.get(name) ??
        [...simulation.hosts.values()].filter(({ spec }) => answersTo(spec, name))
      );
    }
    return view.catalog.partitions.flatMap((partition) => {
      const leader = view.leaderOf(partition);
      const host = leader === undefined ? undefined : simulation.host(leader);
      return host && answersTo(host.spec, group) ? host : [];
    });
  });
  return [...new Set(hosts)].filter(({ condition }) => condition.status !== 'retired');
}

const CURES = { crash: 'restart', pause: 'resume', isolate: 'reconnect' } as const;

/** The action that undoes a harm. Undefined for an action that leaves nothing to undo. */
export function cureFor(action: Action): Action | undefined {
  switch (action.do) {
    case 'crash':
    case 'pause':
    case 'isolate':
      return { do: CURES[action.do], node: action.node };
    case 'slow':
    case 'skew':
      return action.by === 0 ? undefined : { ...action, by: 0 };
    case 'cut':
      return { ...action, do: 'mend' };
    default:
      return undefined;
  }
}

/** What an action bears on: one entry for a node, or one for each link. */
export function subjectsOf(action: Action): string[] {
  if ('links' in action) return action.links.map(([from, to]) => `${action.do} ${from} ${to}`);
  return 'node' in action ? [`${action.do} ${action.node}`] : [];
}
