import { colourOfMessage, type Colour } from './colours.ts';
import { compose, moveTo, type Surface } from './labels.ts';
import type { Font } from './lettering.ts';
import { between, clamp, cross, disc, polyline, type Labelled, type Path, type Point } from './shapes.ts';
import type { Arrow } from './sheet.ts';

const FONT: Font = { size: 12, weight: 500 };
const HEAD = { length: 8, half: 3.6 };
const INDENT = 8;
/** An arrow that falls further than this is nearly upright. Drawn in full, it would pass for a lifeline. */
const LONG_FALL = 2000;

export interface DrawnArrow extends Labelled<Arrow> {
  /** From sender to receiver, for a pointer to hit. */
  readonly course: string;
  /** Its dot, its cross or its head. */
  readonly tip: Point;
  readonly colour: Colour;
}

/** Undefined if it lies wholly to one side of the canvas. */
export function drawArrow(arrow: Arrow, surface: Surface): DrawnArrow | undefined {
  const from = { x: surface.xOf(arrow.from) ?? 0, y: arrow.y - surface.top };
  const to = { x: surface.xOf(arrow.to) ?? 0, y: arrow.endY - surface.top };
  if (Math.max(from.x, to.x) < surface.left || Math.min(from.x, to.x) > surface.right) return undefined;

  const { fate, remark } = arrow;
  const colour = colourOfMessage(arrow, surface.sheet);
  const tip = between(from, to, shareTravelled(arrow, surface.sheet.now));
  const shaft: Path = {
    outline: polyline(from, tip),
    stroke: colour,
    width: to.y - from.y > LONG_FALL ? 0.4 : 1.4,
    dashes: arrow.reply ? '5 3' : undefined,
  };
  const lost = fate === 'dropped' || fate === 'cut' || fate === 'down';
  const ending = remark === '' ? undefined : ({ text: remark, colour: lost ? 'bad' : 'warn' } as const);
  const label = compose({ figure: arrow, font: FONT, colour, remark: ending }, surface);
  const x = to.x > from.x ? from.x + INDENT : from.x - INDENT - label.width;
  return {
    figure: arrow,
    paths: [shaft, ...drawTip(arrow, from, tip, to, colour)],
    label: moveTo(label, x, 4, surface),
    course: polyline(from, to),
    tip,
    colour,
  };
}

/** A dot keeps clear of both lifelines, so that it is plainly on its way. */
function shareTravelled({ fate, sentAt, arrivesAt }: Arrow, now: number): number {
  if (fate === 'dropped' || fate === 'cut') return 0.6;
  if (fate !== 'flying') return 1;
  return 0.35 + 0.5 * clamp((now - sentAt) / Math.max(1, arrivesAt - sentAt), 0, 1);
}

function drawTip({ fate }: Arrow, from: Point, tip: Point, to: Point, colour: Colour): Path[] {
  switch (fate) {
    case 'flying':
      return [
        { outline: polyline(tip, to), stroke: 'line-strong', width: 1.2, dashes: '2 3' },
        { outline: disc(tip, 5), fill: colour, stroke: 'page', width: 1.5 },
      ];
    case 'queued':
      return [{ outline: disc(tip, 4), fill: 'page', stroke: colour, width: 2 }];
    case 'delivered':
      return [{ outline: arrowhead(from, tip), fill: colour }];
    case 'ignored':
      return [{ outline: arrowhead(from, tip), fill: 'page', stroke: colour, width: 1.2 }];
    default:
      return [{ outline: cross(tip, 4), stroke: 'bad', width: 2.2 }];
  }
}

function arrowhead(from: Point, tip: Point): string {
  const length = Math.sqrt((tip.x - from.x) ** 2 + (tip.y - from.y) ** 2);
  const base = between(tip, from, HEAD.length / length);
  const across = { x: ((from.y - tip.y) / length) * HEAD.half, y: ((tip.x - from.x) / length) * HEAD.half };
  const corner = (side: number) => ({ x: base.x + side * across.x, y: base.y + side * across.y });
  return `${polyline(corner(1), tip, corner(-1))}z`;
}
