/** The lasting faults that no protocol could be asked to work around, and which unfinished work each really blocks. */
import type { MissingNodes, Outage } from '../../check/index.ts';
import { CLIENT, traitsOf, type Config, type Leftover } from '../../cluster/index.ts';
import { appendTo, type Action, type Host } from '../../kernel/index.ts';
import type { World } from './interference.ts';
import { identityOf, isRunning } from './rest.ts';

/** Each outage that is tried by itself costs a run. Beyond this many, all of them get the blame together. */
const MOST_TOLD_APART = 6;

export function outagesIn(world: World, config: Config): Outage[] {
  const hosts = [...world.simulation.hosts.values()].filter(
    ({ condition }) => condition.status !== 'retired',
  );
  return [
    ...missingRoles(hosts, world, config),
    ...missingMajorities(world, config),
    ...missingReplicas(world),
    ...cuts(hosts),
  ];
}

/** An isolated node goes on trying even where its peers have done its work, so that it is no outage to them. */
export function outagesBehindRetries(world: World, config: Config): Outage[] {
  const isolated = [...world.simulation.hosts.values()].filter(isOnlyIsolated);
  const others = outagesIn(world, config).filter((outage) => outage.kind === 'cut' || !outage.isolated);
  return isolated.length > 0 ? [{ kind: 'down', ...missing(isolated) }, ...others] : others;
}

/** Work that has begun can be finished without the client and the routers, but not without the other roles. */
function missingRoles(hosts: readonly Host[], { view: { protocol } }: World, config: Config): Outage[] {
  const dispensable = new Set([CLIENT, 'router', ...traitsOf(protocol).storageRoles]);
  const byRole = new Map<string, Host[]>();
  for (const host of hosts)
    if (!dispensable.has(host.spec.role.name)) appendTo(byRole, host.spec.role.name, host);
  // A blocking protocol admits that no peer can stand in for a node.
  const needsEach = protocol.promises(config).weaknesses?.includes('blocking');
  const groups = needsEach ? [...byRole.values()].flat().map((host) => [host]) : [...byRole.values()];
  return groups
    .filter((group) => !group.some(isRunning))
    .map((group) => ({ kind: 'down', ...missing(group) }));
}

function missingMajorities({ simulation, view }: World, { timeouts }: Config): Outage[] {
  return view.catalog.partitions.flatMap(({ id, replicas }) => {
    // Two replicas this slow cannot make a round trip within a lease.
    const isSlow = ({ condition }: Host) => replicas.length > 1 && condition.slowBy * 4 >= timeouts.lease;
    const useless = replicas
      .map((replica) => simulation.host(replica))
      .filter((host) => !isRunning(host) || isSlow(host));
    return 2 * useless.length < replicas.length
      ? []
      : { kind: 'no-majority', partition: id, ...missing(useless) };
  });
}

function missingReplicas({ simulation, view }: World): Outage[] {
  return view.catalog.partitions
    .flatMap((partition) => view.replicationOf(partition).indispensable?.(partition) ?? [])
    .map((replica) => simulation.host(replica))
    .filter((host) => !isRunning(host))
    .map((host) => ({ kind: 'down', ...missing([host]) }));
}

/** One for each pair of nodes, whichever ways it is cut. */
function cuts(hosts: readonly Host[]): Outage[] {
  const pairs = new Map<string, Outage>();
  for (const { self, condition } of hosts) {
    for (const other of condition.cutFrom) {
      const nodes = self < other ? ([self, other] as const) : ([other, self] as const);
      pairs.set(nodes.join(' '), { kind: 'cut', nodes });
    }
  }
  return [...pairs.values()];
}

function missing(hosts: readonly Host[]): MissingNodes {
  return { nodes: hosts.map(({ self }) => self), isolated: hosts.every(isOnlyIsolated) };
}

function isOnlyIsolated({ condition }: Host): boolean {
  return condition.status === 'up' && condition.isolated;
}

function curesFor(outage: Outage): Action[] {
  if (outage.kind === 'cut') {
    const [one, other] = outage.nodes;
    return [{ do: 'mend', links: [outage.nodes, [other, one]] }];
  }
  return outage.nodes.flatMap((node): Action[] => [
    { do: 'restart', node },
    { do: 'resume', node },
    { do: 'reconnect', node },
    { do: 'slow', node, by: 0 },
  ]);
}

/**
 * Finds out by trying. Work is blocked only if it finishes once the outages end, and the blame goes to each outage
 * that keeps it unfinished when it alone goes on. `remainingAfter` plays a copy of the run on, with those cures.
 */
export function blameOutages(
  outages: readonly Outage[],
  remainingAfter: (cures: readonly Action[]) => readonly Leftover[],
): (leftover: Leftover) => readonly Outage[] {
  if (outages.length === 0) return () => [];
  const remainingWith = (kept?: Outage) => {
    const cures = outages.filter((outage) => outage !== kept).flatMap(curesFor);
    return new Set(remainingAfter(cures).map(identityOf));
  };
  const stuck = remainingWith();
  const toldApart = outages.length > 1 && outages.length <= MOST_TOLD_APART ? outages : [];
  const blockedBy = new Map(toldApart.map((outage) => [outage, remainingWith(outage)]));
  return (leftover) => {
    const identity = identityOf(leftover);
    if (stuck.has(identity)) return [];
    const culprits = toldApart.filter((outage) => blockedBy.get(outage)?.has(identity));
    return culprits.length > 0 ? culprits : outages;
  };
}
