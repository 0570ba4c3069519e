/**
 * Keeps labels legible. Each slides along its row to where least is in its way, and a line that still meets one is
 * drawn with a gap there.
 */
import { bisector } from 'd3';
import { between, clamp, lines, type Label, type Path, type Point } from './shapes.ts';

/** Free space on either side of a label. */
const MARGIN = 3;
/** No label reaches further than this from its baseline. */
const TALLEST = 16;
const UNDERLINE = 4;
/** In pixels that a label would sooner slide. */
const COST = { line: 250, outOfRange: 2000, eachPixelOut: 10, solid: 20_000 };

export type Segment = readonly [from: Point, to: Point];
type Range = readonly [least: number, most: number];

export interface Obstacle {
  readonly segment: Segment;
  /** Half its thickness. */
  readonly reach: number;
  /** It cannot be drawn with a gap: an arrowhead, a dot or a cross. */
  readonly solid: boolean;
}

/** The parts of a line that are clear of every label. */
export type Around = (segment: Segment, reach?: number) => Segment[];

/** A figure whose label has yet to be placed. */
export interface Sketch {
  /** Where it would best stand. */
  readonly label: Label;
  /** Where else it may begin. */
  readonly ranges: readonly Range[];
  /** What it stands on or beside. A leader leads there if it has to leave its ranges. */
  readonly anchor?: Segment;
  /** Room that it needs on either side besides its letters, as for a frame. */
  readonly padding?: number;
  readonly obstacles: readonly Obstacle[];
  paths(label: Label, around: Around): Path[];
}

interface Row {
  readonly sketch: Sketch;
  readonly top: number;
  readonly bottom: number;
  readonly margin: number;
  readonly blocked: { readonly start: number; readonly end: number; readonly cost: number }[];
  x: number;
  isDisplaced: boolean;
}

const byTop = bisector((row: Row) => row.top);

export class Clearance {
  readonly #rows: Row[];
  readonly #bySketch: Map<Sketch, Row>;

  constructor(sketches: readonly Sketch[], others: readonly Obstacle[], canvas: Range) {
    this.#rows = sketches.map(rowOf).sort((one, other) => one.top - other.top);
    this.#bySketch = new Map(this.#rows.map((row) => [row.sketch, row]));
    for (const obstacle of others) this.#block(obstacle);
    for (const sketch of sketches) for (const obstacle of sketch.obstacles) this.#block(obstacle);
    for (const row of this.#rows) Object.assign(row, bestPlace(row, canvas));
  }

  labelOf(sketch: Sketch): Label {
    return { ...sketch.label, x: this.#bySketch.get(sketch)?.x ?? sketch.label.x };
  }

  /** A dotted line from the anchor of a label that had to leave it, which goes on under the label. */
  leaderOf(sketch: Sketch): Path[] {
    const { anchor, label } = sketch;
    const row = this.#bySketch.get(sketch);
    if (!anchor || !row?.isDisplaced) return [];
    const [left, right] = anchor[0].x < anchor[1].x ? anchor : [anchor[1], anchor[0]];
    const y = label.y + UNDERLINE;
    const leader: Segment = row.x < left.x ? [left, { x: row.x, y }] : [right, { x: row.x + label.width, y }];
    const stroke = label.parts[0]?.colour ?? 'muted';
    return [{ outline: lines(this.around(leader)), stroke, width: 1, dashes: '1 2' }];
  }

  readonly around: Around = ([from, to], reach = 0) => {
    const gaps: Range[] = [];
    for (const { sketch, x, top, bottom, margin } of this.#rowsBetween(from.y, to.y)) {
      const left = x - margin - reach;
      const right = x + sketch.label.width + margin + reach;
      // A lifeline passes thousands of rows, and most of their labels are elsewhere.
      if (right < Math.min(from.x, to.x) || left > Math.max(from.x, to.x)) continue;
      const across = sharesWithin(from.x, to.x, left, right);
      const down = sharesWithin(from.y, to.y, top, bottom);
      const gap = [Math.max(across[0], down[0]), Math.min(across[1], down[1])] as const;
      if (gap[0] < gap[1]) gaps.push(gap);
    }
    if (gaps.length === 0) return [[from, to]];
    const pieces: Segment[] = [];
    let start = 0;
    for (const [enters, leaves] of [...gaps.sort((one, other) => one[0] - other[0]), [1, 1] as const]) {
      if (enters > start) pieces.push([between(from, to, start), between(from, to, enters)]);
      start = Math.max(start, leaves);
    }
    return pieces;
  };

  #block({ segment: [from, to], reach, solid }: Obstacle): void {
    const rise = solid ? reach : 0;
    for (const row of this.#rowsBetween(from.y - rise, to.y + rise)) {
      const [enters, leaves] = sharesWithin(from.y, to.y, row.top - rise, row.bottom + rise);
      if (enters >= leaves) continue;
      const one = from.x + (to.x - from.x) * enters;
      const other = from.x + (to.x - from.x) * leaves;
      const cost = solid ? COST.solid : COST.line;
      row.blocked.push({ start: Math.min(one, other) - reach, end: Math.max(one, other) + reach, cost });
    }
  }

  #rowsBetween(one: number, other: number): Row[] {
    const first = byTop.left(this.#rows, Math.min(one, other) - TALLEST);
    return this.#rows.slice(first, byTop.right(this.#rows, Math.max(one, other)));
  }
}

/** From the top of its capitals to the bottom of its descenders. */
export function heightsOf({ y, font }: Label): Range {
  return [y - 0.9 * font.size, y + 0.25 * font.size];
}

function rowOf(sketch: Sketch): Row {
  const [top, bottom] = heightsOf(sketch.label);
  return {
    sketch,
    top,
    bottom,
    margin: sketch.padding ?? MARGIN,
    blocked: [],
    x: sketch.label.x,
    isDisplaced: false,
  };
}

/** The best place is its own, the end of a range, or right beside an obstacle. */
function bestPlace(
  { sketch: { label, ranges }, blocked, margin }: Row,
  [left, right]: Range,
): Pick<Row, 'x' | 'isDisplaced'> {
  const onCanvas = (x: number) => clamp(x, left + margin - MARGIN, right - label.width - margin + MARGIN);
  const own = onCanvas(label.x);
  const isInRange = (x: number) => x === own || ranges.some((range) => range[0] <= x && x <= range[1]);
  const costOf = (x: number) => {
    const slide = Math.abs(x - own);
    let sum = isInRange(x) ? slide / 2 : COST.outOfRange + slide * COST.eachPixelOut;
    for (const { start, end, cost } of blocked)
      if (start < x + label.width + margin && end > x - margin) sum += cost;
    return sum;
  };
  let best = { x: own, cost: costOf(own) };
  if (best.cost === 0) return { x: own, isDisplaced: false };
  const consider = (place: number) => {
    const x = onCanvas(place);
    const cost = costOf(x);
    if (cost < best.cost) best = { x, cost };
  };
  for (const range of ranges) range.forEach(consider);
  for (const { start, end } of blocked) {
    consider(start - margin - label.width - 1);
    consider(end + margin + 1);
  }
  return { x: best.x, isDisplaced: !isInRange(best.x) };
}

/** The part of the way from one value to another that lies between two bounds, as shares of it. */
function sharesWithin(from: number, to: number, least: number, most: number): Range {
  if (from === to) return least < from && from < most ? [0, 1] : [1, 0];
  const one = (least - from) / (to - from);
  const other = (most - from) / (to - from);
  return [Math.max(0, Math.min(one, other)), Math.min(1, Math.max(one, other))];
}
