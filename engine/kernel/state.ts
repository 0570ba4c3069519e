import { Records } from './records.ts';

/**
 * Copies plain objects, arrays, maps and sets. The values in `Records`, and instances of other classes, are shared,
 * as is whatever the caller knows to be `immutable`.
 */
export function copyState<State>(state: State, immutable?: Immutables): State {
  return copy(state, immutable) as State;
}

interface Immutables {
  has(value: object): boolean;
}

function copy(value: unknown, immutable: Immutables | undefined): unknown {
  if (typeof value !== 'object' || value === null || immutable?.has(value)) return value;
  if (Array.isArray(value)) return value.map((element) => copy(element, immutable));
  if (value instanceof Records) return value.copy();
  if (value instanceof Set) return new Set(value);
  if (value instanceof Map) {
    const entries = new Map<unknown, unknown>();
    for (const [key, entry] of value) entries.set(key, copy(entry, immutable));
    return entries;
  }
  if (Object.getPrototypeOf(value) !== Object.prototype) return value;
  const fields: Record<string, unknown> = { ...value };
  for (const name of Object.keys(fields)) {
    const field = fields[name];
    if (typeof field === 'object') fields[name] = copy(field, immutable);
  }
  return fields;
}
