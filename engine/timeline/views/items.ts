/** Users' items. A large table shows those that were used last. */
import {
  attributeOf,
  compareKeys,
  formatKey,
  formatValue,
  itemsEqual,
  type Change,
  type Item,
  type ItemKey,
} from '../../data/index.ts';
import type { AttributeView, Excerpt, ItemView } from '../frame.ts';
import { cellViews } from './cells.ts';
import type { ViewInput } from './view-input.ts';
import { relevantKeys, rowsFor, type Rows } from './relevant-keys.ts';

const ITEM_ROWS: Rows = { few: 30, latest: 10 };
const ATTRIBUTES = 30;
/** How far back to look for an item's last change, among its uses. */
const USES = 30;

export function itemViews(viewInput: ViewInput): Excerpt<ItemView> {
  const tables = viewInput.run.view.catalog.userTables.map(({ schema }) => schema.name);
  const { rows, total } = relevantKeys(tables, rowsFor(ITEM_ROWS, viewInput.lengths.items), viewInput);
  const keys = rows.toSorted(
    (one, other) => tables.indexOf(one.table) - tables.indexOf(other.table) || compareKeys(one, other),
  );
  return { rows: keys.map((key) => itemView(key, viewInput)), total: Math.max(total, keys.length) };
}

function itemView(key: ItemKey, viewInput: ViewInput): ItemView {
  const { run, step, journal, words } = viewInput;
  const { view } = run;
  const stored = view.stored(key);
  const item = view.item(key);
  const holds = view.holds(stored);
  const uses = journal.uses.latest('item', key.id, step.index, USES);
  const publicPart = (whole: Item | undefined) =>
    whole && (view.protocol.publicItem ? view.protocol.publicItem(whole) : whole);
  const changes = uses.flatMap(({ change }) =>
    change ? { before: publicPart(change.before), after: publicPart(change.after) } : [],
  );
  const last = changes.findLast(isRealChange);
  const before = last && itemsEqual(last.after, item) ? last.before : item;
  const isBookkeeping = ({ name }: AttributeView) => attributeOf(item, name) === undefined;
  return {
    id: key.id,
    table: key.table,
    group: view.catalog.partitionOf(key)?.id ?? '',
    key: formatKey(key).slice(key.table.length + 1, -1),
    attributes: item && attributeViews(key, { before, after: item }),
    bookkeeping: attributeViews(key, { before: stored?.item, after: stored?.item }).filter(isBookkeeping),
    pending: holds.flatMap(({ request, change }) =>
      change && isRealChange({ before: item, after: change.after }) && isRealChange(change)
        ? {
            request,
            attributes: change.after && attributeViews(key, change).filter(({ written }) => written),
          }
        : [],
    ),
    cells: cellViews(
      stored && view.protocol.storage?.describeItem?.(stored.own),
      words,
      uses.findLast(({ change }) => change)?.isSingleUpdate,
    ),
    version: stored?.version ?? 0,
    preparedBy: holds.map(({ request }) => request),
    request: uses.at(-1)?.request,
    changed: uses.at(-1)?.step === step.index,
  };
}

function isRealChange({ before, after }: Change): boolean {
  return !itemsEqual(before, after);
}

/** Without the key's. Those that changed come first. */
function attributeViews(key: ItemKey, { before, after }: Change): AttributeView[] {
  return Object.keys({ ...after, ...before })
    .filter((name) => !Object.hasOwn(key.attributes, name))
    .map((name) => {
      const [old, now] = [attributeOf(before, name), attributeOf(after, name)];
      const written = !itemsEqual(old && { value: old }, now && { value: now });
      return {
        name,
        value: now && formatValue(now),
        written,
        was: written && old ? formatValue(old) : undefined,
      };
    })
    .sort((one, other) => Number(other.written) - Number(one.written))
    .slice(0, ATTRIBUTES);
}
