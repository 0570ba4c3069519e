import type { Sketch } from './clearance.ts';
import type { Colour } from './colours.ts';
import { compose, EDGE, roomBeside, type Surface } from './labels.ts';
import { oneLine, type Font } from './lettering.ts';
import { at, box, clamp, cross, disc, lines, pill, type Label, type Path, type Point } from './shapes.ts';
import type { Note, NoteKind } from './sheet.ts';

const FONT: Font = { size: 11.5, weight: 600 };
const QUIET_FONT: Font = { size: 11, weight: 500 };
const PHASE_FONT: Font = { size: 10.5, weight: 700 };
const STATE_FONT: Font = { size: 10.5, weight: 600 };
/** From a badge's centre to its label, and up from the baseline to that centre. */
const BESIDE = 13;
const RISE = 4;
/** How far a label may leave its badge to get past a bar. */
const SLACK = 28;
const PILL_PADDING = 7;
/** Half the length of an interval's bar. */
const INTERVAL = 18;

const WARNING = 'm0 -4v4.5m0 2v2';

/** Each has a sign of its own, drawn in white on its badge. */
const BADGES = {
  timeout: { colour: 'warn', sign: 'm0 -4.5v4.5l3 2' },
  pause: { colour: 'warn', sign: 'm-2 -3.5v7m4 -7v7' },
  fault: { colour: 'bad', sign: WARNING },
  repair: { colour: 'good', sign: 'm-3.5 0l2.5 3l4.5 -5.5' },
  leader: { colour: 'text', sign: 'm-3.5 0l3.5 -3.5l3.5 3.5m-3.5 -3.5v8' },
  ignored: { colour: 'muted', sign: 'm-3.5 0h7' },
  note: { colour: 'tone-ledger', sign: 'm0 -4.5v2m0 1.5v5.5' },
} as const;

/** What stands on the lifeline, and how far from that its label begins. */
interface Sign {
  readonly colour: Colour;
  readonly paths: Path[];
  readonly font?: Font;
  readonly beside?: number;
}

type SignKind = Exclude<NoteKind, 'phase' | 'idle' | 'repeats' | 'violation' | 'transition'>;

export type NoteSketch = Sketch & { readonly figure: Note };

/** Undefined if its lifeline is off the canvas. */
export function sketchNote(note: Note, surface: Surface): NoteSketch | undefined {
  const { kind } = note;
  if (kind === 'phase') return sketchPhase(note, surface);
  if (kind === 'idle' || kind === 'repeats') return sketchBreak(note, surface);
  if (kind === 'violation') return sketchViolation(note, surface);
  const x = surface.xOf(note.lane);
  if (x === undefined || x < surface.left || x > surface.right) return undefined;
  if (kind === 'transition') return sketchTransition(note, x, surface);

  const {
    colour,
    paths,
    font = FONT,
    beside = BESIDE,
  } = signOf(kind, note, { x, y: note.y - surface.top - RISE });
  const room = roomBeside(x, surface);
  const label = compose({ figure: note, font, colour }, surface, Math.max(room.left, room.right) - beside);
  const [onRight, onLeft] = [x + beside, x - beside - label.width];
  const sides = [
    ...(label.width + beside <= room.right ? [[onRight, onRight + SLACK] as const] : []),
    ...(label.width + beside <= room.left ? [[onLeft - SLACK, onLeft] as const] : []),
  ];
  const centre = { x, y: label.y - RISE };
  const foot = { x, y: label.y + RISE };
  return {
    figure: note,
    label: { ...label, x: label.width + beside <= room.right ? onRight : onLeft },
    ranges: sides,
    anchor: [foot, foot],
    obstacles: [{ segment: [centre, centre], reach: 8, solid: true }],
    paths: () => paths,
  };
}

function signOf(kind: SignKind, { share }: Note, centre: Point): Sign {
  switch (kind) {
    case 'commit-point':
      return {
        colour: 'tone-ledger',
        paths: [{ outline: at(centre, 'm0 -8l8 8l-8 8l-8 -8z'), fill: 'tone-ledger' }],
      };
    case 'crash':
      return { colour: 'bad', paths: badge(centre, 'bad', cross(centre, 3)) };
    case 'write':
      return { colour: 'text', font: QUIET_FONT, paths: [{ outline: disc(centre, 3.5), fill: 'text' }] };
    case 'arrival':
      return { colour: 'muted', font: QUIET_FONT, paths: [] };
    case 'loss':
      return { colour: 'bad', font: QUIET_FONT, paths: [] };
    case 'band':
      return { colour: 'tone-ledger', paths: [], beside: BESIDE + 6 };
    case 'interval':
      return {
        colour: 'tone-ledger',
        font: QUIET_FONT,
        paths: drawInterval(centre, share),
        beside: INTERVAL + BESIDE,
      };
    default: {
      const { colour, sign } = BADGES[kind];
      return { colour, paths: badge(centre, colour, at(centre, sign)) };
    }
  }
}

function badge(centre: Point, colour: Colour, sign: string): Path[] {
  return [
    { outline: disc(centre, 8), fill: colour },
    { outline: sign, stroke: 'page', width: 1.7 },
  ];
}

/** An error bar. A moment that lies outside it stands just past its end, in red. */
function drawInterval({ x, y }: Point, share: number | undefined): Path[] {
  const outline = at({ x: x - INTERVAL, y }, `m0 -5v10m0 -5h${String(2 * INTERVAL)}m0 -5v10`);
  const bar: Path = { outline, stroke: 'tone-ledger', width: 1.6 };
  if (share === undefined) return [bar];
  const place =
    share < 0 || share > 1 ? Math.sign(share) * (INTERVAL + 5) : (2 * clamp(share, 0, 1) - 1) * INTERVAL;
  return [
    bar,
    { outline: disc({ x: x + place, y }, 3), fill: Math.abs(place) > INTERVAL ? 'bad' : 'tone-ledger' },
  ];
}

/** The new state in a frame on the lifeline, as in UML. */
function sketchTransition(note: Note, x: number, surface: Surface): NoteSketch {
  const room = surface.right - surface.left - 2 * (EDGE + PILL_PADDING);
  const label = compose({ figure: note, font: STATE_FONT, colour: 'muted' }, surface, room);
  const frame = ({ x, y, width }: Label) => pill(x - PILL_PADDING, y - 11.5, x + width + PILL_PADDING, y + 4);
  return {
    figure: note,
    label: { ...label, x: x - label.width / 2, y: label.y - 2, centred: true },
    ranges: [[x - label.width, x]],
    padding: PILL_PADDING,
    obstacles: [],
    paths: (placed) => [{ outline: frame(placed), fill: 'page', stroke: 'line-strong', width: 1 }],
  };
}

function sketchPhase(note: Note, surface: Surface): NoteSketch {
  const figure = { ...note, label: note.label.toUpperCase() };
  const label = compose({ figure, font: PHASE_FONT, colour: 'muted' }, surface);
  return { figure: note, label, ranges: [[label.x, label.x + SLACK]], obstacles: [], paths: () => [] };
}

/** A break across every lifeline, as on the axis of a chart. */
function sketchBreak(note: Note, surface: Surface): NoteSketch {
  const { left, right } = surface;
  const style =
    note.kind === 'idle'
      ? ({ font: QUIET_FONT, colour: 'muted' } as const)
      : ({ font: FONT, colour: 'warn' } as const);
  const label = compose({ figure: note, ...style }, surface);
  const y = label.y - RISE;
  const across = [
    { x: left, y },
    { x: right, y },
  ] as const;
  const dashes = note.kind === 'idle' ? '1 4' : '6 3';
  return {
    figure: note,
    label: { ...label, x: (left + right - label.width) / 2, centred: true },
    ranges: [[left, right]],
    obstacles: [],
    paths: (_, around) => [{ outline: lines(around(across, 5)), stroke: style.colour, width: 1, dashes }],
  };
}

function sketchViolation(note: Note, surface: Surface): NoteSketch {
  const { left, right } = surface;
  const room = right - left - 40;
  // The banner itself says that something failed, so where room is short it keeps what follows the title.
  const fits = surface.measure(oneLine(note.label), FONT) <= room;
  const figure = { ...note, request: undefined, label: fits ? note.label : note.label.replace(/^.*?: /, '') };
  const label = compose({ figure, font: FONT, colour: 'bad' }, surface, room);
  const centre = { x: left + 17, y: label.y - RISE };
  const banner: Path = {
    outline: box(left + 4, centre.y - 11, right - 4, centre.y + 11),
    fill: 'bad-soft',
    stroke: 'bad',
    width: 1,
  };
  return {
    figure: note,
    label: { ...label, x: centre.x + BESIDE },
    ranges: [],
    obstacles: [],
    paths: () => [banner, ...badge(centre, 'bad', at(centre, WARNING))],
  };
}
