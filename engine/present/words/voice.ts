import { timeOfStamp, stampAt, type Stamp } from '../../cluster/index.ts';
import {
  attributeOf,
  formatKey,
  formatUpdate,
  formatValue,
  type ApiError,
  type Change,
  type Item,
  type ItemKey,
  type Update,
  type WriteAction,
} from '../../data/index.ts';
import type { Micros } from '../../kernel/index.ts';
import { groupOf } from '../steps.ts';
import { formatDecimal, formatExactTime, formatTime } from '../time.ts';
import type { Cast } from './catalogue.ts';
import type { ClusterText } from './cluster/en/index.ts';
import type { Moment } from './moment.ts';
import type { Namer } from './namer.ts';
import type { Scene } from './words.ts';

export type { Cast };

const MOST_LISTED = 3;
const LONGEST_VALUE = 60;

export function clip(text: string, longest = LONGEST_VALUE): string {
  if (text.length <= longest) return text;
  return `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** "→ SOLD" where one attribute is set to a word, and otherwise the expression. */
function gistOf(update: Update): string {
  const [edit, ...others] = update.tree;
  const isPlain = edit?.verb === 'SET' && others.length === 0;
  const value = isPlain && edit.operand?.kind === 'value' ? update.values[edit.operand.name] : undefined;
  return value && 'S' in value && value.S !== '' ? `→ ${value.S}` : formatUpdate(update).replace(/^SET /, '');
}

/** How values are said in one language and one run. Whatever a user wrote is kept short enough for a sentence. */
export class Voice {
  readonly text: ClusterText;
  readonly names: Namer;
  readonly scene: Scene;

  constructor(text: ClusterText, names: Namer, scene: Scene) {
    this.text = text;
    this.names = names;
    this.scene = scene;
  }

  cast({ node, request, arrival, sent }: Moment): Cast {
    const group = groupOf(node);
    const outward = sent.filter(({ to }) => group === undefined || groupOf(to) !== group);
    return {
      node: this.names.lane(node, request),
      request: request ?? this.text.values.someRequest,
      message: arrival?.message.type ?? '',
      from: arrival ? this.names.lane(arrival.from, request) : '',
      to: this.list([...new Set(outward.map(({ to }) => this.names.lane(to, request)))]),
    };
  }

  /** "a, b and c", or "a, b and 5 more". */
  list(items: readonly string[], most = MOST_LISTED): string {
    const { and, more } = this.text.values;
    const kept = most - 1;
    const shown = items.length > most ? [...items.slice(0, kept), more(items.length - kept)] : items;
    return shown.length < 2
      ? shown.join('')
      : `${shown.slice(0, -1).join(', ')} ${and} ${shown.slice(-1).join('')}`;
  }

  /** The first of several, for an arrow: "put order-1 (+2)". */
  firstOf<Element>(items: readonly Element[], describe: (item: Element) => string): string {
    const [first] = items;
    if (first === undefined) return '';
    return items.length === 1 ? describe(first) : `${describe(first)} (+${String(items.length - 1)})`;
  }

  time(time: Micros): string {
    return formatTime(time, this.text.values.decimalMark);
  }

  /** To the microsecond, as stamps that close are compared. */
  stamp(stamp: Stamp): string {
    return stamp === 0 ? '0' : formatExactTime(timeOfStamp(stamp), this.text.values.decimalMark);
  }

  /** Two stamps from one microsecond also show what breaks the tie. */
  stamps(one: Stamp, other: Stamp): [string, string] {
    const tied = one !== other && timeOfStamp(one) === timeOfStamp(other);
    return tied ? [this.exactStamp(one), this.exactStamp(other)] : [this.stamp(one), this.stamp(other)];
  }

  exactStamp(stamp: Stamp): string {
    return `${this.stamp(stamp)} #${String(stamp - stampAt(timeOfStamp(stamp)))}`;
  }

  size(bytes: number): string {
    return bytes < 1024 ? `${String(bytes)} B` : `${this.#decimal(bytes / 1024, 1)} KB`;
  }

  /** Without its table, which the node's name gives away. */
  key(key: ItemKey): string {
    return clip(formatKey(key).slice(key.table.length + 1, -1), 32);
  }

  keys(holders: readonly { readonly key: ItemKey }[]): string {
    return this.list(holders.map(({ key }) => this.key(key)));
  }

  /** "update book-1 → SOLD", "put ana: balance = 100". */
  action(action: WriteAction): string {
    const head = `${action.kind} ${this.key(action.key)}`;
    if (action.kind === 'put') return this.withValues(head, action.key, action.item);
    return action.kind === 'update' ? `${head} ${clip(gistOf(action.update), 32)}` : head;
  }

  /** An arrow's label, followed by what the item that it carries holds. */
  withValues(label: string, key: ItemKey, item: Item | undefined): string {
    return item && !this.hasOnlyKey(key, item) ? `${label}: ${clip(this.item(key, item), 36)}` : label;
  }

  hasOnlyKey(key: ItemKey, item: Item): boolean {
    return Object.keys(item).every((name) => Object.hasOwn(key.attributes, name));
  }

  /** An item's attributes apart from its key. */
  item(key: ItemKey, item: Item | undefined, most = MOST_LISTED): string {
    if (!item) return this.text.values.noItem;
    const names = Object.keys(item).filter((name) => !Object.hasOwn(key.attributes, name));
    return names.length > 0
      ? this.list(
          names.map((name) => this.#attribute(name, item)),
          most,
        )
      : this.text.values.onlyKey;
  }

  /** What a write did to its item, as a clause. */
  change({ key, kind }: Pick<WriteAction, 'key' | 'kind'>, { before, after }: Change): string {
    const { values } = this.text;
    const item = this.key(key);
    if (kind === 'check') return values.onlyChecked(item);
    if (!after) return before ? values.deleted(item) : values.unchanged(item);
    if (!before) return values.created(item);
    const changed = Object.keys({ ...before, ...after }).filter(
      (name) => JSON.stringify(attributeOf(before, name)) !== JSON.stringify(attributeOf(after, name)),
    );
    return changed.length > 0
      ? values.changed(item, this.list(changed.map((name) => this.#difference(name, before, after))))
      : values.unchanged(item);
  }

  error({ name, CancellationReasons = [] }: ApiError): string {
    const codes = new Set(CancellationReasons.map(({ Code }) => Code).filter((code) => code !== 'None'));
    return codes.size > 0 ? `${name} (${[...codes].join(', ')})` : name;
  }

  #attribute(name: string, item: Item): string {
    const value = attributeOf(item, name);
    return value ? `${clip(name)} = ${clip(formatValue(value))}` : this.text.values.without(clip(name));
  }

  #difference(name: string, before: Item, after: Item): string {
    const old = attributeOf(before, name);
    const now = this.#attribute(name, after);
    return old ? this.text.values.was(now, clip(formatValue(old))) : now;
  }

  #decimal(value: number, places: number): string {
    return formatDecimal(value, places, this.text.values.decimalMark);
  }
}
