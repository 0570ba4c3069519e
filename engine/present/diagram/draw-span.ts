import type { Around, Obstacle, Segment } from './clearance.ts';
import { colourOfRequest, type Colour } from './colours.ts';
import type { Surface } from './labels.ts';
import { box, lines, type Path } from './shapes.ts';
import type { Span } from './sheet.ts';

const BAR = 7;
/** Half the width of a band, and how much wider each is than the one inside it. */
const BAND = { reach: 12, nesting: 3 };

export interface SpanSketch {
  readonly figure: Span;
  readonly obstacle?: Obstacle;
  paths(around: Around): Path[];
}

function extentOf({ y, bottom: end }: Span, { top, bottom, sheet }: Surface): [from: number, to: number] {
  return [Math.max(y, top) - top, Math.min(end ?? sheet.height, bottom) - top];
}

export function drawPhase(span: Span, surface: Surface): Path {
  const { tone } = span;
  const [from, to] = extentOf(span, surface);
  const fill: Colour =
    tone === 'commit' || tone === 'cancel' || tone === 'recovery' ? `band-${tone}` : 'band-prepare';
  return { outline: box(surface.left, from, surface.right, to), fill };
}

/** What lasts on one lifeline. Undefined if that is off the canvas. */
export function sketchSpan(span: Span, surface: Surface): SpanSketch | undefined {
  const lifeline = surface.xOf(span.lane);
  if (lifeline === undefined || lifeline < surface.left || lifeline > surface.right) return undefined;
  const { kind, slot, request } = span;
  const [top, bottom] = extentOf(span, surface);
  const x = kind === 'held' ? lifeline + slot * (BAR + 1) : lifeline;
  const end = kind === 'held' ? Math.max(bottom, top + BAR) : bottom;
  const upright = (shift = 0): Segment => [
    { x: x + shift, y: top },
    { x: x + shift, y: end },
  ];
  const sketch = (reach: number, paths: SpanSketch['paths']): SpanSketch => ({
    figure: span,
    obstacle: { segment: upright(), reach, solid: false },
    paths,
  });
  const boxes = (around: Around, reach: number) =>
    around(upright(), reach)
      .map(([from, to]) => box(x - reach, from.y, x + reach, to.y))
      .join('');

  if (kind === 'held') {
    const edge =
      surface.sheet.severalRequests && request !== undefined
        ? { stroke: colourOfRequest(request), width: 1.4 }
        : {};
    return sketch(BAR / 2, (around) => [{ outline: boxes(around, BAR / 2), fill: 'held', ...edge }]);
  }
  if (kind === 'band') {
    const reach = BAND.reach + slot * BAND.nesting;
    return sketch(reach, () => [
      { outline: box(x - reach, top, x + reach, end), fill: 'tone-ledger', opacity: 0.18 },
    ]);
  }
  if (kind === 'isolated') {
    return sketch(BAR, (around) => [
      {
        outline: lines([...around(upright(-BAR)), ...around(upright(BAR))]),
        stroke: 'bad',
        width: 1,
        dashes: '6 3',
      },
    ]);
  }
  const style =
    kind === 'crashed'
      ? ({ stroke: 'bad', dashes: '2 5' } as const)
      : ({ stroke: 'warn', dashes: '8 4' } as const);
  // It is a lifeline like any other to the labels that cross it.
  const paths = (around: Around): Path[] => {
    const outline = lines(around(upright(), 1));
    return [
      { outline, stroke: 'page', width: 2 },
      { outline, width: 2, ...style },
    ];
  };
  return { figure: span, paths };
}
