import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FOLDED } from '../index.ts';
import { spread } from './columns.ts';
import { drawn, example } from './diagram.testing.ts';
import { draw } from './drawing.ts';
import { estimateWidth as measure } from './svg.ts';

const EXAMPLES = readdirSync('public/scenarios').map((file) => file.replace('.json', ''));

/** Points all along a path, worked out from its text alone. A disc counts as its diameter. */
function pointsOn(outline) {
  const points = [];
  let [x, y] = [0, 0];
  for (const [, command, text] of outline.matchAll(/([MLHVa])([-\d. ]+)/g)) {
    const numbers = text.split(' ').map(Number);
    const ends = { H: [numbers[0], y], V: [x, numbers[0]], a: [x + numbers[5], y + numbers[6]] };
    const [toX, toY] = ends[command] ?? numbers;
    const count = command === 'M' ? 0 : Math.ceil(Math.hypot(toX - x, toY - y) / 2);
    for (let index = 0; index < count; index++)
      points.push([x + ((toX - x) * index) / count, y + ((toY - y) * index) / count]);
    [x, y] = [toX, toY];
  }
  return points;
}

function drawingOf(sheet, width) {
  const { columns, width: right } = spread(
    sheet.lanes.filter(({ idle }) => !idle),
    width,
    measure,
  );
  return draw(sheet, columns, {
    left: 0,
    right,
    top: sheet.top,
    bottom: sheet.bottom,
    measure,
  });
}

/** The labels that a bar, an arrow or another label touches. */
function obscured(sheet, width) {
  const { arrows, notes, bars } = drawingOf(sheet, width);
  const inked = new Set();
  for (const { paths } of [...arrows, ...bars])
    for (const [x, y] of paths.flatMap(({ outline }) => pointsOn(outline)))
      inked.add(Math.round(y) * 10_000 + Math.round(x));
  const labels = [...arrows, ...notes].map(({ label }) => label).sort((one, other) => one.y - other.y);
  return labels
    .filter(({ x, y, width, font }, index) => {
      for (let row = Math.ceil(y - 0.8 * font.size); row <= y + 0.2 * font.size - 0.5; row++)
        for (let column = Math.ceil(x); column <= x + width; column++)
          if (inked.has(row * 10_000 + column)) return true;
      return y - font.size < (labels[index - 1]?.y ?? -Infinity) + 3;
    })
    .map(({ parts }) => parts.map(({ text }) => text).join(''));
}

/** The labels that neither their own arrow nor a leader from it underlines, for half of whichever is the shorter. */
function adrift(sheet, width) {
  return drawingOf(sheet, width)
    .arrows.filter(({ label, course, paths }) => {
      const points = pointsOn(course);
      const leader = paths
        .filter(({ dashes }) => dashes === '1 2')
        .flatMap(({ outline }) => pointsOn(outline));
      const under = [...points, ...leader].filter(
        ([x, y]) => x >= label.x && x <= label.x + label.width && y - label.y <= 12.1,
      );
      return 2 * under.length < Math.min(label.width, Math.abs(points.at(-1)[0] - points[0][0])) / 2;
    })
    .map(({ figure }) => `${figure.step}: ${figure.label}`);
}

test.each(EXAMPLES)(
  'in %s, each label stands on its arrow, clear of bars, arrows and other labels',
  (name) => {
    const { whole, last } = drawn(example(name));
    expect(whole().arrows.length).toBeGreaterThan(0);
    expect([
      ...obscured(whole(), 740),
      ...obscured(whole(), 390),
      ...obscured(whole(last >> 1), 740),
    ]).toEqual([]);
    expect([...adrift(whole(), 740), ...adrift(whole(), 390), ...adrift(whole(last >> 1), 740)]).toEqual([]);
  },
);

test('so it does under chaos, with every replica shown', () => {
  for (const seed of [1, 2, 3]) {
    const { whole } = drawn({ ...example('two-buyers'), seed, chaos: 0.6 }, { ...FOLDED, replicas: 'all' });
    expect([...obscured(whole(), 1200), ...adrift(whole(), 1200)]).toEqual([]);
  }
});
