export const ABSENT = -1;
/** The number of the empty sequence. */
export const START = -1;

const [FIRST, SECOND, VALUE, FIELDS] = [0, 1, 2, 3];
const MOST_FULL = 0.75;

/** A map from pairs of integers to numbers from 0 up. A look-up makes no garbage, and fetches one spot of memory. */
export class PairMap {
  size = 0;
  /** Open addressing, with the entries in the buckets. */
  #entries = new Int32Array(256 * FIELDS).fill(ABSENT);
  #mask = 255;

  /** As if it had just doubled, so that doubling never takes a search past its memory cap by surprise. */
  get bytes(): number {
    return (2 * this.size * FIELDS * 4) / MOST_FULL;
  }

  get(first: number, second: number): number {
    return this.#entries[this.#find(first, second) + VALUE] ?? ABSENT;
  }

  /** The pair must be new. Returns the value. */
  add(first: number, second: number, value: number): number {
    if (++this.size > this.#mask * MOST_FULL) this.#grow();
    this.#write(first, second, value);
    return value;
  }

  /** Numbers the pairs in order of arrival. With each number as the first of another pair, it numbers sequences. */
  numberOf(first: number, second: number): number {
    const number = this.get(first, second);
    return number === ABSENT ? this.add(first, second, this.size) : number;
  }

  /** Where the pair is, or else where it belongs. */
  #find(first: number, second: number): number {
    const entries = this.#entries;
    const mask = this.#mask;
    const hash = Math.imul(Math.imul(first, 0x85ebca6b) ^ second, 0x9e3779b1);
    for (let bucket = (hash ^ (hash >>> 15)) & mask; ; bucket = (bucket + 1) & mask) {
      const at = bucket * FIELDS;
      if (entries[at + FIRST] === first && entries[at + SECOND] === second) return at;
      if (entries[at + VALUE] === ABSENT) return at;
    }
  }

  #write(first: number, second: number, value: number): void {
    const at = this.#find(first, second);
    this.#entries[at + FIRST] = first;
    this.#entries[at + SECOND] = second;
    this.#entries[at + VALUE] = value;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(2 * old.length).fill(ABSENT);
    this.#mask = 2 * this.#mask + 1;
    for (let at = 0; at < old.length; at += FIELDS) {
      const value = old[at + VALUE] ?? ABSENT;
      if (value !== ABSENT) this.#write(old[at + FIRST] ?? 0, old[at + SECOND] ?? 0, value);
    }
  }
}

/** The same, for values of any kind. */
export class PairCache<Value> {
  readonly #positions = new PairMap();
  readonly #values: Value[] = [];

  get bytes(): number {
    return this.#positions.bytes + 8 * this.#values.length;
  }

  get(first: number, second: number): Value | undefined {
    const position = this.#positions.get(first, second);
    return position === ABSENT ? undefined : this.#values[position];
  }

  /** The pair must be new. Returns the value. */
  add(first: number, second: number, value: Value): Value {
    this.#positions.add(first, second, this.#values.push(value) - 1);
    return value;
  }
}
