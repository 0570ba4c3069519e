import { Records } from '../../kernel/index.ts';
import { PairMap } from './pair-map.ts';

/** What a sequence starts with. No number that `PairMap` gives is below zero. */
const [PRIMITIVE, FUNCTION, ARRAY, SET, MAP, OBJECT, ENTRY] = [-1, -2, -3, -4, -5, -6, -7];

/** A map entry and a short string, roughly. */
const PRIMITIVE_BYTES = 90;

/**
 * Gives equal data the same small number, however it was built. What it has seen must never change. A value is numbered
 * as the sequence of its kind and its parts' numbers.
 */
export class Interner {
  /** Everything inside a message or a `Records`: nodes never change these, so copies of a state may share them. */
  readonly immutable = new WeakMap<object, number>();
  readonly #primitives = new Map<unknown, number>();
  readonly #sequences = new PairMap();

  get bytes(): number {
    return this.#sequences.bytes + this.#primitives.size * PRIMITIVE_BYTES;
  }

  number(value: unknown, immutable: boolean): number {
    if (typeof value === 'function')
      return this.#sequences.numberOf(FUNCTION, this.#primitive(String(value)));
    if (typeof value !== 'object' || value === null) return this.#primitive(value);
    const known = this.immutable.get(value);
    if (known !== undefined) return known;
    const isShared = immutable || isInstance(value);
    const number = this.#composite(value, isShared);
    if (isShared) this.immutable.set(value, number);
    return number;
  }

  #primitive(value: unknown): number {
    let number = this.#primitives.get(value);
    if (number === undefined) {
      number = this.#sequences.numberOf(PRIMITIVE, this.#primitives.size);
      this.#primitives.set(value, number);
    }
    return number;
  }

  #composite(value: object, immutable: boolean): number {
    if (Array.isArray(value)) return this.#extend(ARRAY, value, immutable);
    if (value instanceof Set) {
      const members = [...value].map((member) => this.number(member, immutable));
      return this.#unordered(SET, members);
    }
    if (value instanceof Map) {
      const holdsImmutables = immutable || value instanceof Records;
      const entries = [...(value as Map<unknown, unknown>)].map(([key, entry]) =>
        this.#sequences.numberOf(
          this.#sequences.numberOf(ENTRY, this.number(key, true)),
          this.number(entry, holdsImmutables),
        ),
      );
      return this.#unordered(MAP, entries);
    }
    // The keys come first, so that objects of one shape share the start of their sequence.
    const shape = this.#extend(OBJECT, Object.keys(value), true);
    return this.#extend(shape, Object.values(value), immutable);
  }

  /** The count comes first, which tells where an object's keys end and its values begin. */
  #extend(start: number, parts: readonly unknown[], immutable: boolean): number {
    let sequence = this.#sequences.numberOf(start, parts.length);
    for (const part of parts) sequence = this.#sequences.numberOf(sequence, this.number(part, immutable));
    return sequence;
  }

  #unordered(kind: number, numbers: number[]): number {
    let sequence = this.#sequences.numberOf(kind, numbers.length);
    for (const number of numbers.sort((one, other) => one - other))
      sequence = this.#sequences.numberOf(sequence, number);
    return sequence;
  }
}

function isInstance(value: object): boolean {
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return false;
  return Object.getPrototypeOf(value) !== Object.prototype;
}
