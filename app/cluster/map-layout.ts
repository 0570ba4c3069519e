/** Places a cluster on its map. It knows the shared roles, and treats a protocol's own by their order. */
import type { GroupView, NodeView } from '../simulator/index.ts';

export const MAP_WIDTH = 216;
const NODE = { width: 64, height: 25 };
const HELPER = { width: 74, height: 25 };
const GROUP = { width: 69, height: 39 };
const SHARED_ROLES = ['client', 'router', 'metadata', 'propagator', 'expirer'];
/** These helpers scan the protocol's own tables. Any other is asked by the nodes that run transactions. */
const SCANNING_ROLES = ['recovery', 'sweeper'];
const PER_ROW = 3;
const ROW_GAP = 16;
const SMALLEST_GAP = 4;
/** With more than this, the usual links are only a tangle. Those in use or cut are still drawn. */
const MAX_LINKS = 36;

/** A node or a whole group, and its centre. */
export interface Spot {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface MapLayout {
  readonly height: number;
  readonly spots: ReadonlyMap<string, Spot>;
  readonly links: readonly (readonly [string, string])[];
}

export function layOutMap(nodes: readonly NodeView[], groups: readonly GroupView[]): MapLayout {
  const loners = nodes.filter(({ group }) => group === undefined);
  const withRole = (wanted: string | undefined) =>
    loners.filter(({ role }) => role === wanted).map(({ id }) => id);
  const [client, routers, metadata] = [withRole('client'), withRole('router'), withRole('metadata')];
  const [propagator, expirer] = [withRole('propagator'), withRole('expirer')];
  const own = loners.filter(({ role }) => !SHARED_ROLES.includes(role));
  const drivers = withRole(own[0]?.role);
  const helpers = own.filter(({ role }) => role !== own[0]?.role).map(({ id }) => id);
  const scans = own.some(({ role }) => SCANNING_ROLES.includes(role));
  const internal = groups.filter((group) => group.internal && !group.unused).map(({ id }) => id);
  const indexes = groups.filter(({ table }) => table.includes('#')).map(({ id }) => id);
  const tables = groups.filter((group) => !group.internal && !indexes.includes(group.id)).map(({ id }) => id);

  const spots = new Map<string, Spot>();
  let top = 1;
  const entrance = [...client, ...routers, ...metadata];
  for (const tier of [entrance, drivers]) top = placeRows(spots, tier, NODE, top);
  top = placeFlanks(spots, helpers, internal, top);
  top = placeRows(spots, tables, GROUP, top);
  top = placeRows(spots, [...propagator, ...expirer], HELPER, top);
  top = placeRows(spots, indexes, GROUP, top);

  const tiers: [string[], string[]][] = [
    [routers, [...client, ...metadata, ...drivers]],
    [drivers.length > 0 ? drivers : routers, [...internal, ...tables]],
    [helpers, scans ? internal : drivers],
    [propagator, [...tables, ...indexes]],
    [expirer, tables],
  ];
  const count = tiers.reduce((sum, [from, to]) => sum + from.length * to.length, 0);
  const links = (count > MAX_LINKS ? [] : tiers).flatMap(([from, to]) =>
    from.flatMap((one) => to.map((other) => [one, other] as const)),
  );
  return { height: top - ROW_GAP + 1, spots, links };
}

function placeRows(spots: Map<string, Spot>, ids: string[], size: typeof NODE, top: number): number {
  const pitch = Math.max((MAP_WIDTH - size.width) / (PER_ROW - 1), size.width + SMALLEST_GAP);
  ids.forEach((id, index) => {
    const row = Math.floor(index / PER_ROW);
    const inRow = Math.min(PER_ROW, ids.length - row * PER_ROW);
    const x = MAP_WIDTH / 2 + ((index % PER_ROW) - (inRow - 1) / 2) * pitch;
    spots.set(id, { id, x, y: top + row * (size.height + ROW_GAP) + size.height / 2, ...size });
  });
  return top + Math.ceil(ids.length / PER_ROW) * (size.height + ROW_GAP);
}

/** Two stacks at the sides, which leave the middle free for the links to the tables. */
function placeFlanks(spots: Map<string, Spot>, left: string[], right: string[], top: number): number {
  const stacks = [
    { ids: left, size: HELPER, x: HELPER.width / 2 },
    { ids: right, size: GROUP, x: MAP_WIDTH - GROUP.width / 2 },
  ];
  const height = Math.max(...stacks.map(({ ids, size }) => ids.length * (size.height + 3)));
  for (const { ids, size, x } of stacks) {
    ids.forEach((id, index) =>
      spots.set(id, { id, x, y: top + (height * (index + 0.5)) / ids.length, ...size }),
    );
  }
  return height === 0 ? top : top + height + ROW_GAP;
}
