import { CLIENT, METADATA } from '../../cluster/names.ts';
import type { Envelope, NodeId, NodeSpec } from '../../kernel/index.ts';
import type { Program } from '../program.ts';
import { groupOf, isUnfolded, type Detail } from '../steps.ts';
import type { Words } from '../words/words.ts';
import { CAPTIONS } from './captions.ts';
import type { Filter, Lane } from './sheet.ts';

/** Up to this many lifelines, those on which nothing happens can be drawn too. */
const ROOMY = 24;

/** No table or node has such a name. */
const CLUSTER = ':cluster';
const ACTOR = 'actor:';

interface Lifeline {
  readonly id: string;
  readonly kind?: Lane['kind'];
  readonly group: string | undefined;
  /** Lifelines of one family stand together, however late a split adds them. */
  readonly family: string;
  nodes: NodeId[];
  /** The step at which something was first drawn on it. */
  usedAt?: number | undefined;
}

/** Which lifeline each node has, and which of them are worth drawing. */
export class Lanes {
  /** The latest that has been drawn. */
  step = 0;
  readonly #detail: Detail;
  readonly #filter: Filter;
  readonly #program: Program | undefined;
  readonly #lifelines = new Map<string, Lifeline>();
  readonly #nodes = new Map<NodeId, NodeSpec>();
  readonly #launchedAt = new Map<NodeId, number>();

  constructor(detail: Detail, filter: Filter, program: Program | undefined) {
    this.#detail = detail;
    this.#filter = filter;
    this.#program = program;
    for (const id of program?.actors.map((actor) => this.ofActor(actor)) ?? [])
      this.#lifelines.set(id, {
        id,
        kind: 'actor',
        group: undefined,
        family: CLIENT,
        nodes: [],
      });
  }

  launch(node: NodeSpec): void {
    if (this.#nodes.has(node.id)) return;
    this.#nodes.set(node.id, node);
    this.#launchedAt.set(node.id, this.step);
    const id = this.of(node);
    const family = node.aliases?.[1] ?? node.role.name;
    const place =
      id === CLUSTER ? ({ kind: 'cluster', group: undefined } as const) : { group: groupOf(node) };
    const lifeline = this.#lifelines.get(id) ?? { id, ...place, family, nodes: [] };
    lifeline.nodes.push(node.id);
    this.#lifelines.set(id, lifeline);
  }

  /** Forgets the nodes that were launched, and the lifelines that were used, from a step on. */
  forgetFrom(step: number): void {
    for (const [id, launchedAt] of this.#launchedAt) if (launchedAt >= step) this.#nodes.delete(id);
    for (const lifeline of this.#lifelines.values()) {
      lifeline.nodes = lifeline.nodes.filter((id) => this.#nodes.has(id));
      if (lifeline.usedAt !== undefined && lifeline.usedAt >= step) lifeline.usedAt = undefined;
      if (lifeline.nodes.length === 0 && lifeline.kind !== 'actor') this.#lifelines.delete(lifeline.id);
    }
  }

  node(id: NodeId): NodeSpec | undefined {
    return this.#nodes.get(id);
  }

  ofActor(actor: string): string {
    return ACTOR + actor;
  }

  /** The client acts for whichever actor made the request. */
  of(node: NodeSpec, request?: string): string {
    if (node.id === CLIENT) {
      const actor = this.#program?.actorOf(request);
      return actor === undefined ? CLIENT : this.ofActor(actor);
    }
    if (this.#detail.callsOnly) return CLUSTER;
    const group = groupOf(node);
    return group === undefined || isUnfolded(group, this.#detail) ? node.id : group;
  }

  isActor(lane: string): boolean {
    return lane.startsWith(ACTOR);
  }

  endsOf({ from, to, message }: Envelope): [from: string, to: string] {
    return [this.of(from, message.request), this.of(to, message.request)];
  }

  nameOf(lane: string, words: Words, short = false): string {
    if (lane === CLUSTER) return CAPTIONS[words.locale].cluster;
    if (this.isActor(lane)) return lane.slice(ACTOR.length);
    return short ? words.shortNodeName(lane) : words.nodeName(lane);
  }

  groupOf(lane: string): string | undefined {
    return this.#lifelines.get(lane)?.group;
  }

  sizeOf(lane: string): number {
    return Math.max(1, this.#lifelines.get(lane)?.nodes.length ?? 1);
  }

  passesFilter(node: NodeSpec): boolean {
    const { lane } = this.#filter;
    return lane === undefined || lane === node.id || lane === groupOf(node) || this.#hasInLane(lane, node);
  }

  isWanted(id: NodeId): boolean {
    const node = this.#nodes.get(id);
    return node !== undefined && this.passesFilter(node);
  }

  use(lane: string): void {
    const lifeline = this.#lifelines.get(lane);
    if (lifeline) lifeline.usedAt ??= this.step;
  }

  /** From left to right. With `wanted`, just those. */
  list(words: Words, wanted?: ReadonlySet<string | undefined>): Lane[] {
    const { request, lane } = this.#filter;
    const roomy = this.#lifelines.size <= ROOMY && request === undefined && lane === undefined;
    const isEmpty = ![...this.#lifelines.values()].some(({ usedAt }) => usedAt !== undefined);
    const families = new Map<string, Lane[]>();
    for (const { id, kind, group, family, nodes, usedAt } of this.#lifelines.values()) {
      const used = usedAt !== undefined;
      const members = families.get(family) ?? [];
      families.set(family, members);
      if (wanted ? wanted.has(id) : used || id === lane || (roomy && id !== METADATA)) {
        const idle = !used && !isEmpty && id !== lane;
        members.push({
          id,
          kind,
          name: this.nameOf(id, words),
          shortName: this.nameOf(id, words, true),
          nodes,
          group,
          idle,
        });
      }
    }
    return [...families.values()].flat();
  }

  /** A filter on one replica holds for its whole group once that is folded. */
  #hasInLane(replica: NodeId, node: NodeSpec): boolean {
    const named = this.#nodes.get(replica);
    return named !== undefined && this.of(named) === this.of(node);
  }
}
