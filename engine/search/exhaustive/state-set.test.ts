import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowanceOf } from './allowance.ts';
import { Interner } from './interner.ts';
import { StateSet } from './state-set.ts';

const COLUMNS = 4;

test('rows are told apart and read back exactly, while their keys grow to several words', () => {
  const states = new StateSet(COLUMNS);
  const known = new Set();
  const rows = [];
  const read = new Int32Array(COLUMNS);
  const samples = fc.sample(fc.array(fc.nat(), { minLength: COLUMNS, maxLength: COLUMNS }), {
    seed: 1,
    numRuns: 12_000,
  });
  for (const [turn, sample] of samples.entries()) {
    const bits = 1 + Math.floor(turn / 400);
    const row =
      turn % 3 === 2 ? rows[sample[0] % rows.length] : Int32Array.from(sample, (n) => n % 2 ** bits);
    expect(states.add(row, 0)).toBe(!known.has(row.join()));
    if (!known.has(row.join())) rows.push(row);
    known.add(row.join());
    states.read(sample[1] % states.size, read);
  }
  const readBack = rows.map((_, state) => (states.read(state, read), read.join()));
  expect(readBack).toEqual([...known]);
});

test('a row is new again only with some allowance that it has not had', () => {
  const states = new StateSet(1);
  const add = (crashes, messages) =>
    states.add(Int32Array.of(7), allowanceOf({ crashes, messages, timeouts: 0, faults: 1 }));
  expect([add(1, 0), add(0, 0), add(0, 1), add(1, 0), add(1, 1)]).toEqual([true, false, true, false, true]);
});

test('equal data gets one number, and any other data another', () => {
  const distinct = () => [
    ...[1, '1', null, undefined, [], {}, new Set(), new Map(), [[]], [1, 2], [2, 1], [[1], 2], [1, [2]]],
    ...[{ a: 'b' }, { b: 'a' }, { a: undefined }, ['a', 'b'], new Set(['a', 'b']), new Map([['a', 'b']])],
  ];
  const interner = new Interner();
  const numbers = () => distinct().map((value) => interner.number(value, false));
  expect(new Set(numbers()).size).toBe(distinct().length);
  expect(numbers()).toEqual(numbers());
  expect(interner.number(new Set([1, 2]), false)).toBe(interner.number(new Set([2, 1]), false));
});
