/** What gets a row of its own, and what does not. */
import { describe, expect, test } from 'vitest';
import { FOLDED } from '../index.ts';
import { spread } from './columns.ts';
import { drawn, example } from './diagram.testing.ts';
import { draw } from './drawing.ts';
import { toMermaid } from './mermaid.ts';
import { estimateWidth as measure, toSvg } from './svg.ts';

const book = example('buy-a-book');
const labelsOf = ({ notes }, kind, lane?) =>
  notes.filter((note) => note.kind === kind && (lane ?? note.lane) === note.lane).map(({ label }) => label);

test('each change of state is marked on its lifeline, at its step', () => {
  const sheet = drawn(book).whole();
  expect(labelsOf(sheet, 'transition', 'coordinator-1')).toEqual([
    'PREPARING',
    'PREPARING → COMMITTING',
    'COMMITTING → COMPLETED',
  ]);
  expect(labelsOf(sheet, 'transition', 'Orders/1')).toEqual(['IDLE → PREPARED', 'PREPARED → IDLE']);
  const decided = sheet.notes.find(({ label }) => label === 'PREPARING → COMMITTING');
  expect(decided.step).toBe(sheet.arrows.find(({ type }) => type === 'COMMIT').step);
});

test('lifelines that take no part are set apart', () => {
  const idle = drawn(book)
    .whole()
    .lanes.filter((lane) => lane.idle);
  expect(idle.map(({ id }) => id)).toEqual(['coordinator-2', 'recovery-1', 'recovery-2']);
});

test('a lost message names its receiver, and its cross stands just short of that lifeline', () => {
  const sheet = drawn({
    ...book,
    faults: [{ on: { message: 'COMMIT', receiver: 'Products' }, do: 'drop' }],
  }).whole();
  const { columns, width } = spread(sheet.lanes, 1000, measure);
  const { arrows } = draw(sheet, columns, { left: 0, right: width, top: 0, bottom: sheet.height, measure });
  const lost = arrows.find(({ figure }) => figure.fate === 'dropped');
  expect(lost.figure.label).toBe('COMMIT T1 to Products');
  const x = Number(/M([\d.]+)/.exec(lost.paths.at(-1).outline)[1]) + 4;
  const receiver = columns.findIndex(({ lane }) => lane.id === 'Products/1');
  expect(x).toBeLessThan(columns[receiver].x - 10);
  expect(x).toBeGreaterThan((columns[receiver - 1].x + columns[receiver].x) / 2);
});

test('a late message that finds its receiver down is not said to arrive', () => {
  const crash = { on: { message: 'PREPARE_REPLY', nth: 4 }, do: 'crash', node: 'coordinator-1' };
  const sheet = drawn({ ...example('two-buyers'), faults: [crash] }).whole();
  expect(labelsOf(sheet, 'loss')).toEqual(['OK from Orders is lost']);
  expect(labelsOf(sheet, 'arrival', 'coordinator-1')).toEqual([]);
});

describe('while a link is cut', () => {
  const cut = { on: { message: 'COMMIT' }, do: 'cut', from: 'coordinator', to: 'Products' };
  const { whole, steps, last } = drawn({ ...book, faults: [{ ...cut, ms: 20_000 }] });
  const sheet = whole();
  const sent = (through) =>
    steps
      .slice(0, through + 1)
      .flatMap(({ entries }) => entries)
      .filter(({ kind, envelope }) => kind === 'lost' && envelope.message.type === 'COMMIT').length;

  test.each([0.5, 1])(
    'repeats fold into rows that count every lost COMMIT, %f of the way through',
    (share) => {
      const through = Math.floor(last * share);
      const { arrows, notes } = whole(through);
      const counts = labelsOf({ notes }, 'repeats').map(
        (label) => /COMMIT T1 to Products ×(\d+)/.exec(label)?.[1] ?? label.includes('COMMIT T1 to Products'),
      );
      const drawnLost = arrows.filter(({ type, fate }) => type === 'COMMIT' && fate === 'cut');
      expect(counts.reduce((sum, count) => sum + Number(count), drawnLost.length)).toBe(sent(through));
      expect(drawnLost.length).toBeLessThan(sent(through) / 2);
    },
  );

  test('a single repeat is said to be one, and is not counted', () => {
    const { step } = sheet.notes.find(({ kind }) => kind === 'repeats');
    expect(labelsOf(whole(step + 1), 'repeats')).toEqual(['Once more, 99.9 ms later: COMMIT T1 to Products']);
    expect(labelsOf(sheet, 'repeats').join()).not.toMatch(/×1\b/);
  });

  test('the COMMIT that gets through at last is drawn', () => {
    expect(sheet.arrows.findLast(({ type }) => type === 'COMMIT')).toMatchObject({
      to: 'Products/1',
      fate: 'delivered',
    });
  });
});

test('in an export of a range, a message that was sent long before is named where it lands', () => {
  const { diagram, source, last } = drawn(example('late-prepare'));
  for (let first = 0; first + 3 <= last; first++) {
    const sheet = diagram.sheetOfSteps(first, first + 3, source);
    const stubs = sheet.arrows.filter(
      ({ y, endY }) => y < sheet.top + 15 && !sheet.notes.some((note) => note.y === endY + 4),
    );
    expect(stubs).toEqual([]);
  }
  expect(toSvg(diagram.sheetOfSteps(22, 25, source), '').markup).toMatch(
    /PREPARE [^<]* arrives from Coordinator/,
  );
});

test("a protocol's own notes, intervals and bands are drawn and exported", () => {
  const { steps, newDiagram, source } = drawn(book, FOLDED);
  const node = steps[0].entries.find((entry) => entry.node?.id === 'coordinator-1').node;
  const marks = {
    3: { kind: 'interval', name: 'now', earliest: 1000, latest: 8000, point: 8000 },
    4: { kind: 'band-opened', name: 'commit wait', values: { until: { time: 8000 } } },
    6: {
      kind: 'note',
      name: '{by} wounds {victim}',
      values: { by: 'T1', victim: { node: 'coordinator-2' } },
    },
    9: { kind: 'band-closed', name: 'commit wait' },
  };
  const diagram = newDiagram();
  for (const step of steps) {
    const added = marks[step.index]
      ? [{ kind: 'event', node, event: { ...marks[step.index], request: 'T1' } }]
      : [];
    diagram.add({ ...step, entries: [...step.entries, ...added] });
  }
  const bandThrough = (last) =>
    diagram.sheetOfSteps(0, last, source).spans.find(({ kind }) => kind === 'band');
  expect(bandThrough(8)).toMatchObject({ lane: 'coordinator-1', bottom: undefined });
  expect(bandThrough(9).bottom).toBeGreaterThan(bandThrough(9).y);
  const sheet = diagram.sheetOfSteps(0, 12, source);
  for (const text of ['now [1 ms – 8 ms]', 'commit wait: 8 ms', 'T1 wounds Coordinator 2']) {
    expect(toSvg(sheet, '').markup).toContain(text);
    expect(toMermaid(sheet).replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))).toContain(text);
  }
});
