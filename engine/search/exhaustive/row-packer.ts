const WORD_BITS = 32;
const UNPLACED = -1;

/**
 * Packs a row of small integers into a key of a few words, and loses nothing. A bit of a column gets the next free
 * position in the key when it is first set. It was zero in every row before, so the keys of those stay right.
 *
 * Rows that follow each other differ in few bits. So both ways start from the row last unpacked, and flip only those.
 */
export class RowPacker {
  /** What `pack` has made, or `unpack` is to read. Only the first `words` count. */
  readonly key: Int32Array;
  words = 1;
  readonly #lastRow: Int32Array;
  readonly #lastKey: Int32Array;
  /** For each bit of a row its position in the key, and the other way round. */
  readonly #positions: Int32Array;
  readonly #bits: Int32Array;
  #placed = 0;

  constructor(columns: number) {
    this.key = new Int32Array(columns);
    this.#lastRow = new Int32Array(columns);
    this.#lastKey = new Int32Array(columns);
    this.#positions = new Int32Array(columns * WORD_BITS).fill(UNPLACED);
    this.#bits = new Int32Array(columns * WORD_BITS);
  }

  pack(row: Int32Array): void {
    const { key } = this;
    const last = this.#lastRow;
    for (let word = 0; word < this.words; word++) key[word] = this.#lastKey[word] ?? 0;
    for (let column = 0; column < last.length; column++) {
      for (let changed = (row[column] ?? 0) ^ (last[column] ?? 0); changed !== 0; changed &= changed - 1)
        flip(key, this.#positionOf(column * WORD_BITS + lowestBit(changed)));
    }
  }

  unpack(row: Int32Array): void {
    const { key } = this;
    const last = this.#lastKey;
    for (let word = 0; word < this.words; word++) {
      for (let changed = (key[word] ?? 0) ^ (last[word] ?? 0); changed !== 0; changed &= changed - 1)
        flip(this.#lastRow, this.#bits[word * WORD_BITS + lowestBit(changed)] ?? 0);
      last[word] = key[word] ?? 0;
    }
    for (let column = 0; column < row.length; column++) row[column] = this.#lastRow[column] ?? 0;
  }

  #positionOf(bit: number): number {
    const known = this.#positions[bit] ?? UNPLACED;
    if (known !== UNPLACED) return known;
    const position = this.#placed++;
    this.#positions[bit] = position;
    this.#bits[position] = bit;
    this.words = Math.ceil(this.#placed / WORD_BITS);
    return position;
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

function flip(words: Int32Array, bit: number): void {
  words[bit >> 5] = (words[bit >> 5] ?? 0) ^ (1 << (bit & 31));
}
