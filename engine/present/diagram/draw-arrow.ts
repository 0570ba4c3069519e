import type { Around, Obstacle, Segment, Sketch } from './clearance.ts';
import { colourOfMessage, type Colour } from './colours.ts';
import { BOLD, compose, type Surface } from './labels.ts';
import type { Font } from './lettering.ts';
import { SLOPE } from './marks.ts';
import {
  between,
  clamp,
  cross,
  disc,
  lines,
  polyline,
  type Labelled,
  type Path,
  type Point,
} from './shapes.ts';
import { isLost, isLostInNetwork, type Arrow } from './sheet.ts';

const FONT: Font = { size: 12, weight: 500 };
const HEAD = { length: 8, half: 3.6 };
const TIP_REACH = 6;
const INDENT = 8;
/** From the arrow up to its label's baseline. */
const RISE = 4;
/** Under its label, an arrow is never further than this below its start. */
const MOST_DROP = SLOPE + 2;
/** Of its width, an arrow that bends keeps at least this share for its fall. */
const FALLING_SHARE = 0.25;
/** An arrow that falls further than this is nearly upright. Drawn in full, it would pass for a lifeline. */
const UPRIGHT_FALL = 2000;

export interface DrawnArrow extends Labelled<Arrow> {
  /** From sender to receiver, for a pointer to hit. */
  readonly course: string;
  readonly colour: Colour;
}

export type ArrowSketch = Sketch & Omit<DrawnArrow, 'paths'>;

/** Undefined if it lies wholly to one side of the canvas. */
export function sketchArrow(arrow: Arrow, surface: Surface): ArrowSketch | undefined {
  const from = { x: surface.xOf(arrow.from) ?? 0, y: arrow.y - surface.top };
  const to = { x: surface.xOf(arrow.to) ?? 0, y: arrow.endY - surface.top };
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  if (right < surface.left || left > surface.right) return undefined;

  const { fate, remark } = arrow;
  const colour = colourOfMessage(arrow, surface.sheet);
  const ending =
    remark === '' ? undefined : ({ text: remark, colour: isLost(fate) ? 'bad' : 'warn' } as const);
  const refuses = surface.sheet.callsOnly && arrow.tone === 'cancel';
  const style = refuses
    ? ({ font: { ...FONT, weight: BOLD }, colour: 'bad' } as const)
    : { font: FONT, colour };
  const label = compose({ figure: arrow, ...style, remark: ending }, surface);
  const bend = bendOf(from, to, label.width + 2 * INDENT);
  const { travelled, ahead } = divide(from, bend, to, shareTravelled(arrow, from.x, to.x, surface));
  const last = travelled.at(-1) ?? [from, to];
  const [, tip] = last;
  const [atLeft, atRight] = [
    Math.min(from.x, bend.x) + INDENT,
    Math.max(from.x, bend.x) - INDENT - label.width,
  ];
  const shaft = (around: Around): Path => ({
    outline: lines(travelled.flatMap((segment) => around(segment))),
    stroke: colour,
    width: to.y - from.y > UPRIGHT_FALL ? 0.4 : 1.4,
    dashes: arrow.reply ? '5 3' : undefined,
  });
  const wayAhead = (around: Around): Path[] =>
    fate === 'flying'
      ? [
          {
            outline: lines(ahead.flatMap((segment) => around(segment))),
            stroke: 'line-strong',
            width: 1.2,
            dashes: '2 3',
          },
        ]
      : [];
  // A tip that is level with its own label's row would push that about as it travels.
  const hasFallen = tip.y - from.y > 2 * TIP_REACH;
  return {
    figure: arrow,
    label: { ...label, x: to.x > from.x ? atLeft : atRight, y: label.y - RISE },
    ranges: [[Math.min(atLeft, atRight), Math.max(atLeft, atRight)]],
    anchor: [from, bend],
    obstacles: [
      ...travelled.map((segment) => ({ segment, reach: 1, solid: false })),
      ...(hasFallen ? [obstacleOfTip(arrow, last)] : []),
    ],
    paths: (_, around) => [shaft(around), ...wayAhead(around), drawTip(arrow, last, colour)],
    course: polyline(from, bend, to),
    colour,
  };
}

/**
 * Where an arrow stops underlining its label. One that would fall away too soon, and leave the label to whichever arrow
 * passes by, stays level that far.
 */
function bendOf(from: Point, to: Point, length: number): Point {
  const width = Math.abs(to.x - from.x);
  const levelShare = Math.min(1, MOST_DROP / (to.y - from.y));
  const share = Math.min(length / width, 1 - FALLING_SHARE);
  if (levelShare >= share) return between(from, to, levelShare);
  return between(from, { x: to.x, y: from.y + SLOPE }, share);
}

/** The way behind and the way ahead of a message that has gone a share of its arrow's width. */
function divide(
  from: Point,
  bend: Point,
  to: Point,
  share: number,
): Record<'travelled' | 'ahead', Segment[]> {
  const bendShare = from.x === to.x ? 1 : (bend.x - from.x) / (to.x - from.x);
  if (share <= bendShare) {
    const tip = between(from, bend, share / bendShare);
    return {
      travelled: [[from, tip]],
      ahead: [
        [tip, bend],
        [bend, to],
      ],
    };
  }
  const tip = between(bend, to, (share - bendShare) / (1 - bendShare));
  return {
    travelled: [
      [from, bend],
      [bend, tip],
    ],
    ahead: [[tip, to]],
  };
}

/** A dot keeps clear of both lifelines, so that it is plainly on its way. A cross stands just short of the receiver's. */
function shareTravelled(
  { fate, sentAt, arrivesAt }: Arrow,
  from: number,
  to: number,
  surface: Surface,
): number {
  if (fate === 'flying')
    return 0.35 + 0.5 * clamp((surface.sheet.now - sentAt) / Math.max(1, arrivesAt - sentAt), 0, 1);
  if (!isLostInNetwork(fate) || from === to) return 1;
  const neighbour = surface.lifelines[surface.lifelines.indexOf(to) - Math.sign(to - from)] ?? from;
  return 1 - (0.3 * (to - neighbour)) / (to - from);
}

function drawTip({ fate }: Arrow, [from, tip]: Segment, colour: Colour): Path {
  switch (fate) {
    case 'flying':
      return { outline: disc(tip, 4.5), fill: colour, stroke: 'page', width: 1.5 };
    case 'queued':
      return { outline: disc(tip, 4), fill: 'page', stroke: colour, width: 2 };
    case 'delivered':
      return { outline: arrowhead(from, tip), fill: colour };
    case 'ignored':
      return { outline: arrowhead(from, tip), fill: 'page', stroke: colour, width: 1.2 };
    default:
      return { outline: cross(tip, 4), stroke: 'bad', width: 2.2 };
  }
}

/** An arrowhead is slim, so the label in the next row can pass under it. */
function obstacleOfTip({ fate }: Arrow, [from, tip]: Segment): Obstacle {
  if (fate !== 'delivered' && fate !== 'ignored')
    return { segment: [tip, tip], reach: TIP_REACH, solid: true };
  return { segment: [between(tip, from, HEAD.length / distance(from, tip)), tip], reach: 3, solid: true };
}

function distance(from: Point, to: Point): number {
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

function arrowhead(from: Point, tip: Point): string {
  const length = distance(from, tip);
  const base = between(tip, from, HEAD.length / length);
  const across = { x: ((from.y - tip.y) / length) * HEAD.half, y: ((tip.x - from.x) / length) * HEAD.half };
  const corner = (side: number) => ({ x: base.x + side * across.x, y: base.y + side * across.y });
  return `${polyline(corner(1), tip, corner(-1))}z`;
}
