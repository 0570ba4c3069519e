import { RowSet } from './row-set.ts';

const [LEFT, RIGHT, ALLOWANCE, PARENT, TRANSITION, FIELDS] = [0, 1, 2, 3, 4, 5];

/** One half of every row. Most transitions leave a half as it was in the state last read, and then need no look-up. */
class Halves {
  readonly rows: RowSet;
  readonly #from: number;
  readonly #lastRead: Int32Array;
  #lastNumber = 0;

  constructor(from: number, to: number) {
    this.rows = new RowSet(to - from);
    this.#from = from;
    this.#lastRead = new Int32Array(to - from).fill(-1);
  }

  numberOf(row: Int32Array): number {
    const last = this.#lastRead;
    const from = this.#from;
    for (let column = 0; column < last.length; column++)
      if (row[from + column] !== last[column]) return this.rows.numberOf(row, from);
    return this.#lastNumber;
  }

  read(number: number, row: Int32Array): void {
    if (number !== this.#lastNumber || this.#lastRead[0] === -1) this.rows.read(number, this.#lastRead, 0);
    this.#lastNumber = number;
    const last = this.#lastRead;
    for (let column = 0; column < last.length; column++) row[this.#from + column] = last[column] ?? 0;
  }
}

/** The states that have been reached. Many share half of their row, so a state is the numbers of its two halves. */
export class StateSet {
  readonly #left: Halves;
  readonly #right: Halves;
  readonly #pairs = new RowSet(ALLOWANCE, FIELDS - ALLOWANCE);
  readonly #pair = new Int32Array(FIELDS);

  constructor(width: number) {
    const middle = Math.ceil(width / 2);
    this.#left = new Halves(0, middle);
    this.#right = new Halves(middle, width);
  }

  get size(): number {
    return this.#pairs.size;
  }

  get bytes(): number {
    return this.#left.rows.bytes + this.#right.rows.bytes + this.#pairs.bytes;
  }

  get bytesToGrow(): number {
    return this.#left.rows.bytesToGrow + this.#right.rows.bytesToGrow + this.#pairs.bytesToGrow;
  }

  /** Returns false if the state is there already with no smaller allowance. */
  add(row: Int32Array, allowance: number, parent = -1, transition = 0): boolean {
    const pair = this.#pair;
    pair[LEFT] = this.#left.numberOf(row);
    pair[RIGHT] = this.#right.numberOf(row);
    pair[ALLOWANCE] = allowance;
    pair[PARENT] = parent;
    pair[TRANSITION] = transition;
    return this.#pairs.add(pair);
  }

  read(state: number, row: Int32Array): void {
    this.#left.read(this.#pairs.at(state, LEFT), row);
    this.#right.read(this.#pairs.at(state, RIGHT), row);
  }

  allowanceOf(state: number): number {
    return this.#pairs.at(state, ALLOWANCE);
  }

  parentOf(state: number): number {
    return this.#pairs.at(state, PARENT);
  }

  /** The transition that led here from the parent. */
  transitionOf(state: number): number {
    return this.#pairs.at(state, TRANSITION);
  }
}
