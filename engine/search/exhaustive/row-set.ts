import { covers } from './allowance.ts';

const PAGE_BITS = 12;
const PAGE_ROWS = 1 << PAGE_BITS;
const NO_PAGE = new Int32Array(0);

/** A set of rows of integers, numbered in order of arrival, in typed arrays that the garbage collector never walks. */
export class RowSet {
  size = 0;
  readonly #width: number;
  readonly #stride: number;
  readonly #pages: Int32Array[] = [];
  /**
   * Open addressing. A bucket's low bits are a row's number plus one. The bits to spare are those of the row's hash, so
   * that most other rows can be passed over without being fetched from memory.
   */
  #buckets = new Int32Array(1024);

  /** Each row has room for that many notes. The first, if there are any, is an allowance. */
  constructor(width: number, notes = 0) {
    this.#width = width;
    this.#stride = width + notes;
  }

  get bytes(): number {
    return this.#pages.length * PAGE_ROWS * this.#stride * 4 + this.#buckets.byteLength;
  }

  /** What the next few rows may take besides: while the buckets double, the old ones are still there. */
  get bytesToGrow(): number {
    const doubling = this.#isCrowded(this.size + PAGE_ROWS) ? 2 * this.#buckets.byteLength : 0;
    return PAGE_ROWS * this.#stride * 4 + doubling;
  }

  /**
   * The number of the row that starts at `from`, which is added if it is new. A row that is there already with no
   * smaller allowance is not new: whatever this one could do, that one can.
   */
  numberOf(source: Int32Array, from = 0): number {
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    const hash = this.#hash(source, from);
    let bucket = hash & mask;
    for (let taken = buckets[bucket] ?? 0; taken !== 0; taken = buckets[bucket] ?? 0) {
      const number = (taken & mask) - 1;
      if (((taken ^ hash) & ~mask) === 0 && this.#matches(number, source, from)) return number;
      bucket = (bucket + 1) & mask;
    }
    const number = this.#append(source, from);
    buckets[bucket] = (hash & ~mask) | (number + 1);
    if (this.#isCrowded(this.size)) this.#grow();
    return number;
  }

  /** Returns whether it is new. */
  add(row: Int32Array): boolean {
    const { size } = this;
    return this.numberOf(row) === size;
  }

  /** A column of the row, or one of the notes after them. */
  at(number: number, column: number): number {
    return this.#page(number)[this.#offset(number) + column] ?? 0;
  }

  read(number: number, target: Int32Array, from: number): void {
    const page = this.#page(number);
    const offset = this.#offset(number);
    for (let column = 0; column < this.#width; column++) target[from + column] = page[offset + column] ?? 0;
  }

  #append(source: Int32Array, from: number): number {
    const number = this.size++;
    if (number % PAGE_ROWS === 0) this.#pages.push(new Int32Array(PAGE_ROWS * this.#stride));
    const page = this.#page(number);
    const offset = this.#offset(number);
    for (let column = 0; column < this.#stride; column++) page[offset + column] = source[from + column] ?? 0;
    return number;
  }

  #isCrowded(size: number): boolean {
    return size * 5 > this.#buckets.length * 3;
  }

  #page(number: number): Int32Array {
    return this.#pages[number >> PAGE_BITS] ?? NO_PAGE;
  }

  #offset(number: number): number {
    return (number & (PAGE_ROWS - 1)) * this.#stride;
  }

  #matches(number: number, source: Int32Array, from: number): boolean {
    const page = this.#page(number);
    const offset = this.#offset(number);
    const width = this.#width;
    for (let column = 0; column < width; column++)
      if (page[offset + column] !== source[from + column]) return false;
    return this.#stride === width || covers(page[offset + width] ?? 0, source[from + width] ?? 0);
  }

  #hash(source: Int32Array, from: number): number {
    let hash = 0;
    for (let column = 0; column < this.#width; column++) {
      hash = Math.imul(hash ^ (source[from + column] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  #grow(): void {
    const buckets = (this.#buckets = new Int32Array(this.#buckets.length * 2));
    const mask = buckets.length - 1;
    for (let number = 0; number < this.size; number++) {
      const hash = this.#hash(this.#page(number), this.#offset(number));
      let bucket = hash & mask;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = (hash & ~mask) | (number + 1);
    }
  }
}
