/** Applying an update. Every operand and list position refers to the item as it was before. */
import { RequestError } from '../errors.ts';
import type { AttributeValue, Item } from '../model.ts';
import { addNumbers, readNumber, subtractNumbers } from '../numbers.ts';
import { depthOf, MAX_ITEM_BYTES, MAX_NESTING, TOO_DEEP, UPDATE_TOO_LARGE } from '../sizes.ts';
import { attributeOf, membersOf, setOwn, typeOf, type Draft } from '../values.ts';
import { childOf, resolve, rootOf, valueAt } from './paths.ts';
import { placeValues } from './projection.ts';
import type { Edit, Step, Term, Update } from './syntax.ts';

const WRONG_TYPE = 'An operand in the update expression has an incorrect data type';
const MISSING = 'The provided expression refers to an attribute that does not exist in the item';
const INVALID_PATH = 'The document path provided in the update expression is invalid for update';

interface Write {
  readonly parents: readonly Step[];
  readonly last: Step;
  /** Undefined removes. */
  readonly value: AttributeValue | undefined;
}

/** Shares whatever the update leaves alone. Throws if the update does not fit this item. */
export function applyUpdate(update: Update, item: Item): Item {
  const root: Draft = { ...item };
  const nested: Write[] = [];
  for (const edit of update.tree) {
    if (edit.path.steps.length === 1) {
      const name = rootOf(edit.path, update);
      storeIn(root, name, newValue(edit, attributeOf(item, name), update, item));
    } else {
      nested.push(...nestedWrite(edit, update, item));
    }
  }
  if (nested.length === 0) return root;
  if (nested.some(({ last }) => typeof last === 'number')) nested.sort(keepingPositions);
  const copies = new Copies(root);
  for (const write of nested) copies.write(write);
  return root;
}

/** Only what an update that fits the item stores in it. Its paths cannot find that afterwards, as list elements shift. */
export function storedBy(update: Update, item: Item): Item {
  const values = update.tree.map(
    (edit) => [edit.path, newValue(edit, valueAt(edit.path, update, item), update, item)] as const,
  );
  return placeValues(values, update);
}

/** None, if it removes what is not there. */
function nestedWrite(edit: Edit, update: Update, item: Item): Write[] {
  const parents = resolve(edit.path, update);
  const last = parents.pop() ?? '';
  const parent = parents.reduce<AttributeValue | undefined>(childOf, { M: item });
  const old = childOf(parent, last);
  const value = newValue(edit, old, update, item);
  if (!parent || !((typeof last === 'number' ? 'L' : 'M') in parent)) throw new RequestError(INVALID_PATH);
  if (value && parents.length + depthOf(value) > MAX_NESTING) throw new RequestError(TOO_DEEP);
  return (value ?? old) ? [{ parents, last, value }] : [];
}

/** Stores come first, in order of position. Removals follow from the inside out and from the end, so none shifts another. */
function keepingPositions(one: Write, other: Write): number {
  const position = ({ last }: Write) => (typeof last === 'number' ? Math.min(last, Number.MAX_VALUE) : -1);
  if (one.value && other.value) return position(one) - position(other);
  if (one.value ?? other.value) return one.value ? -1 : 1;
  return other.parents.length - one.parents.length || position(other) - position(one);
}

type Container = { M: Draft } | { L: AttributeValue[] };

/** Writes inside a new item. Each list and map on the way to a change is copied once. */
class Copies {
  readonly #root: Draft;
  readonly #copied = new Map<AttributeValue, Container>();

  constructor(root: Draft) {
    this.#root = root;
  }

  write({ parents, last, value }: Write): void {
    let container: Container = { M: this.#root };
    for (const step of parents) container = this.#open(container, step);
    store(container, last, value);
  }

  #open(parent: Container, step: Step): Container {
    const child = childOf(parent, step);
    if (!child || !('L' in child || 'M' in child)) throw new RequestError(INVALID_PATH);
    const copy = this.#copied.get(child) ?? ('L' in child ? { L: [...child.L] } : { M: { ...child.M } });
    this.#copied.set(copy, copy);
    store(parent, step, copy);
    return copy;
  }
}

function storeIn(map: Draft, name: string, value: AttributeValue | undefined): void {
  if (value) setOwn(map, name, value);
  else Reflect.deleteProperty(map, name);
}

function store(container: Container, step: Step, value: AttributeValue | undefined): void {
  if ('M' in container) {
    storeIn(container.M, String(step), value);
  } else if (value) {
    container.L[Math.min(Number(step), container.L.length)] = value;
  } else {
    container.L.splice(Number(step), 1);
  }
}

function newValue({ verb, operand }: Edit, old: AttributeValue | undefined, update: Update, item: Item) {
  if (!operand) return undefined;
  const value = valueOf(operand, update, item);
  if (verb === 'SET') return value;
  if (!old) return verb === 'ADD' ? value : undefined;
  return 'N' in value ? calculate(addNumbers, old, value) : combineSets(verb, old, value);
}

function valueOf(term: Term | undefined, update: Update, item: Item): AttributeValue {
  if (term?.kind !== 'operation') {
    const value = term?.kind === 'path' ? valueAt(term, update, item) : term && update.values[term.name];
    if (!value) throw new RequestError(MISSING);
    return value;
  }
  const [first, second] = term.operands;
  if (term.name === 'if_not_exists' && first?.kind === 'path') {
    return valueAt(first, update, item) ?? valueOf(second, update, item);
  }
  const left = valueOf(first, update, item);
  const right = valueOf(second, update, item);
  if (!term.called) return calculate(term.name === '+' ? addNumbers : subtractNumbers, left, right);
  if (!('L' in left && 'L' in right)) throw new RequestError(WRONG_TYPE);
  // Each element takes at least a byte. Stopping here keeps nested appends from building a huge list first.
  if (left.L.length + right.L.length > MAX_ITEM_BYTES) throw new RequestError(UPDATE_TOO_LARGE);
  return { L: left.L.concat(right.L) };
}

function calculate(operate: typeof addNumbers, left: AttributeValue, right: AttributeValue): AttributeValue {
  if ('N' in left && 'N' in right) return { N: readNumber(operate(left.N, right.N)) };
  throw new RequestError(WRONG_TYPE);
}

/** A set cannot be empty, so deleting its last members removes it. */
function combineSets(
  verb: Edit['verb'],
  old: AttributeValue,
  given: AttributeValue,
): AttributeValue | undefined {
  if (typeOf(old) !== typeOf(given)) throw new RequestError(WRONG_TYPE);
  const set = new Set(membersOf(old));
  for (const member of membersOf(given) ?? []) {
    if (verb === 'ADD') set.add(member);
    else set.delete(member);
  }
  if (set.size === 0) return undefined;
  if ('SS' in old) return { SS: [...set] };
  return 'NS' in old ? { NS: [...set] } : { BS: [...set] };
}
