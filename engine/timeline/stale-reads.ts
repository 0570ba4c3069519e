/** Finds the reads whose answers lack a write that was made before they were sent. */
import type { Answer, Observation } from '../cluster/index.ts';
import { entryOf, holds, isRecord, itemsEqual, keyOf, type Item, type Request } from '../data/index.ts';
import type { History } from './history.ts';
import type { Use } from './journal.ts';
import { parsedRequest } from './views/parsed.ts';

type RangeRead = Extract<Request, { operation: 'Query' | 'Scan' }>;

/** Good until the history branches. */
export class StaleReads {
  readonly #history: History;
  readonly #known = new Map<string, string | undefined>();
  /** What the journal has of a deleted table says nothing of a new one with its name. */
  readonly #deletesTables: boolean;

  constructor(history: History) {
    this.#history = history;
    this.#deletesTables = history.scenario.requests.some(({ operation }) => operation === 'DeleteTable');
  }

  /** The request that made such a write, if there is one. */
  readonly missedWrite = (request: string, answer: Answer): string | undefined => {
    const seen = answer.entries ?? (answer.read?.level === 'eventual' ? answer.read.items : undefined);
    if (!seen || this.#deletesTables) return undefined;
    if (!this.#known.has(request)) this.#known.set(request, this.#find(request, answer, seen)?.request);
    return this.#known.get(request);
  };

  #find(request: string, { output, entries }: Answer, seen: readonly Observation[]): Use | undefined {
    const { journal, catalog, lastStep } = this.#history;
    const read = journal.requests.get(request);
    const parsed = read && parsedRequest(read.call, catalog);
    if (!parsed) return undefined;
    const end = read.end?.step ?? lastStep;
    if (!('range' in parsed)) {
      const writes = (key: Observation['key']) =>
        settled(journal.uses.latest('item', key.id, end), read.step);
      return seen.flatMap(({ key, item }) =>
        writes(key).filter(({ change }) => !itemsEqual(change?.after, item)),
      )[0];
    }
    const schema = catalog.tables.get(parsed.table)?.schema;
    if (!schema || (parsed.index && !entries)) return undefined;
    const items = new Map(
      seen.flatMap(({ item }) => (item ? [[keyOf(schema, item).id, item] as const] : [])),
    );
    const isWhole = coversAll(parsed, read.call.input, output);
    return settled(journal.uses.latest('table', parsed.table, end), read.step).find(({ key, change }) => {
      const fresh = parsed.index ? entryOf(schema, parsed.index.index, change?.after) : change?.after;
      const item = items.get(key.id);
      return item ? !itemsEqual(item, fresh) : isWhole && isAskedFor(fresh, parsed);
    });
  }
}

/** Each item's last write, unless that came after a step: a read may return either side of a write that overlaps it. */
function settled(uses: readonly Use[], step: number): Use[] {
  const last = new Map(uses.flatMap((use) => (use.change ? [[use.key.id, use] as const] : [])));
  return [...last.values()].filter((use) => use.step < step);
}

/** Otherwise an item that the answer lacks may be on another page, or in another segment. */
function coversAll({ range, select }: RangeRead, input: unknown, output: object = {}): boolean {
  const isSegment = isRecord(input) && 'Segment' in input;
  return !select && !isSegment && !range.startAfter && !('LastEvaluatedKey' in output);
}

function isAskedFor(item: Item | undefined, { keyCondition }: RangeRead): boolean {
  return item !== undefined && (!keyCondition || holds(keyCondition, item));
}
