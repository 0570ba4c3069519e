import { covers } from './allowance.ts';
import { RowPacker } from './row-packer.ts';

const PAGE_BITS = 12;
const PAGE_STATES = 1 << PAGE_BITS;
const NO_PAGE = new Int32Array(0);

/** The fields of a state. The key, its packed row, takes one word or more. */
const [ALLOWANCE, PARENT, TRANSITION, KEY] = [0, 1, 2, 3];

/** The states that have been reached, numbered in order of arrival, in typed arrays that the garbage collector never walks. */
export class StateSet {
  size = 0;
  readonly #packer: RowPacker;
  readonly #pages: Int32Array[] = [];
  #keyWords = 1;
  /**
   * Open addressing. A bucket's low bits are a state's number plus one. The bits to spare are those of the key's hash,
   * so that most other states can be passed over without being fetched from memory.
   */
  #buckets = new Int32Array(1024);

  constructor(columns: number) {
    this.#packer = new RowPacker(columns);
  }

  get bytes(): number {
    return this.#pages.length * this.#pageLength * 4 + this.#buckets.byteLength;
  }

  /** What the next few states may take besides: a page, a word more for each key, and buckets beside the old ones. */
  get bytesToGrow(): number {
    const doubling = this.#isCrowded(this.size + PAGE_STATES) ? 2 * this.#buckets.byteLength : 0;
    return (this.#pageLength + this.size) * 4 + doubling;
  }

  /** Returns false if the row is there already with no smaller allowance: whatever this state could do, that one can. */
  add(row: Int32Array, allowance: number, parent = -1, transition = 0): boolean {
    const packer = this.#packer;
    packer.pack(row);
    if (packer.words > this.#keyWords) this.#widen(packer.words);
    const buckets = this.#buckets;
    const mask = buckets.length - 1;
    const hash = this.#hash(packer.key, 0);
    let bucket = hash & mask;
    for (let taken = buckets[bucket] ?? 0; taken !== 0; taken = buckets[bucket] ?? 0) {
      if (((taken ^ hash) & ~mask) === 0 && this.#covers((taken & mask) - 1, allowance)) return false;
      bucket = (bucket + 1) & mask;
    }
    this.#append(allowance, parent, transition);
    buckets[bucket] = (hash & ~mask) | this.size;
    if (this.#isCrowded(this.size)) this.#rehash(2 * buckets.length);
    return true;
  }

  read(state: number, row: Int32Array): void {
    for (let word = 0; word < this.#keyWords; word++) this.#packer.key[word] = this.#field(state, KEY + word);
    this.#packer.unpack(row);
  }

  allowanceOf(state: number): number {
    return this.#field(state, ALLOWANCE);
  }

  parentOf(state: number): number {
    return this.#field(state, PARENT);
  }

  /** The transition that led here from the parent. */
  transitionOf(state: number): number {
    return this.#field(state, TRANSITION);
  }

  get #pageLength(): number {
    return PAGE_STATES * (KEY + this.#keyWords);
  }

  #page(state: number): Int32Array {
    return this.#pages[state >> PAGE_BITS] ?? NO_PAGE;
  }

  #offset(state: number): number {
    return (state & (PAGE_STATES - 1)) * (KEY + this.#keyWords);
  }

  #field(state: number, field: number): number {
    return this.#page(state)[this.#offset(state) + field] ?? 0;
  }

  /** Whether the state has the key just packed, and at least that allowance. */
  #covers(state: number, allowance: number): boolean {
    const page = this.#page(state);
    const offset = this.#offset(state);
    const { key } = this.#packer;
    for (let word = 0; word < this.#keyWords; word++)
      if (page[offset + KEY + word] !== key[word]) return false;
    return covers(page[offset + ALLOWANCE] ?? 0, allowance);
  }

  #append(allowance: number, parent: number, transition: number): void {
    const state = this.size++;
    if (state % PAGE_STATES === 0) this.#pages.push(new Int32Array(this.#pageLength));
    const page = this.#page(state);
    const offset = this.#offset(state);
    page[offset + ALLOWANCE] = allowance;
    page[offset + PARENT] = parent;
    page[offset + TRANSITION] = transition;
    for (let word = 0; word < this.#keyWords; word++) page[offset + KEY + word] = this.#packer.key[word] ?? 0;
  }

  #hash(source: Int32Array, from: number): number {
    let hash = 0;
    for (let word = 0; word < this.#keyWords; word++) {
      hash = Math.imul(hash ^ (source[from + word] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x85ebca6b);
    return hash ^ (hash >>> 13);
  }

  #isCrowded(size: number): boolean {
    return size * 5 > this.#buckets.length * 3;
  }

  #widen(keyWords: number): void {
    const oldFields = KEY + this.#keyWords;
    const fields = KEY + keyWords;
    this.#keyWords = keyWords;
    for (const [number, old] of this.#pages.entries()) {
      const page = (this.#pages[number] = new Int32Array(this.#pageLength));
      for (let state = 0; state < PAGE_STATES; state++) {
        for (let field = 0; field < oldFields; field++)
          page[state * fields + field] = old[state * oldFields + field] ?? 0;
      }
    }
    this.#rehash(this.#buckets.length);
  }

  #rehash(length: number): void {
    const buckets = length === this.#buckets.length ? this.#buckets.fill(0) : new Int32Array(length);
    const mask = length - 1;
    for (let state = 0; state < this.size; state++) {
      const hash = this.#hash(this.#page(state), this.#offset(state) + KEY);
      let bucket = hash & mask;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = (hash & ~mask) | (state + 1);
    }
    this.#buckets = buckets;
  }
}
