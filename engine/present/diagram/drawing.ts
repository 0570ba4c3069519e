/** A sheet as paths and labels. The page and the SVG export both show exactly this. */
import { Clearance, type Sketch } from './clearance.ts';
import type { Column } from './columns.ts';
import { sketchArrow, type DrawnArrow } from './draw-arrow.ts';
import { sketchNote } from './draw-note.ts';
import { drawPhase, sketchSpan } from './draw-span.ts';
import { EDGE, type Surface } from './labels.ts';
import { lines, type Canvas, type Drawn, type Labelled } from './shapes.ts';
import type { Arrow, Lane, Note, Sheet, Span } from './sheet.ts';

/** Under heavy load, hundreds of late arrows may cross a canvas without starting or ending on it. */
const MOST_PASSING = 40;

/** In order from the back. No line, bar or arrow touches a label. */
export interface Drawing {
  readonly phases: readonly Drawn<Span>[];
  /** Like the phases, they are pale enough to read a label on. */
  readonly bands: readonly Drawn<Span>[];
  readonly lifelines: readonly Drawn<Lane>[];
  readonly bars: readonly Drawn<Span>[];
  readonly arrows: readonly DrawnArrow[];
  readonly notes: readonly Labelled<Note>[];
}

export function draw(sheet: Sheet, columns: readonly Column[], canvas: Canvas): Drawing {
  const places = new Map<string | undefined, number>(columns.map(({ lane, x }) => [lane.id, x]));
  const surface: Surface = {
    ...canvas,
    sheet,
    lifelines: [...places.values()],
    xOf: (lane) => places.get(lane),
  };
  const bars = sheet.spans.flatMap((span) => sketchSpan(span, surface) ?? []);
  const arrows = thinned(sheet.arrows, canvas).flatMap((arrow) => sketchArrow(arrow, surface) ?? []);
  const notes = sheet.notes.flatMap((note) => sketchNote(note, surface) ?? []);
  const clearance = new Clearance(
    [...arrows, ...notes],
    bars.flatMap(({ obstacle }) => obstacle ?? []),
    [canvas.left + EDGE, canvas.right - EDGE],
  );
  const { around } = clearance;
  const spans = bars.map((bar) => ({ figure: bar.figure, paths: bar.paths(around) }));
  const finish = (sketch: Sketch) => {
    const label = clearance.labelOf(sketch);
    return { label, paths: [...sketch.paths(label, around), ...clearance.leaderOf(sketch)] };
  };
  const drawLifeline = ({ lane, x }: Column): Drawn<Lane> => {
    const outline = lines(
      around([
        { x, y: 0 },
        { x, y: canvas.bottom - canvas.top },
      ]),
    );
    return { figure: lane, paths: [{ outline, stroke: 'line-strong', width: 1 }] };
  };
  return {
    phases: sheet.spans
      .filter(({ kind }) => kind === 'phase')
      .map((figure) => ({ figure, paths: [drawPhase(figure, surface)] })),
    lifelines: columns.filter(({ x }) => x >= canvas.left && x <= canvas.right).map(drawLifeline),
    bands: spans.filter(({ figure }) => figure.kind === 'band'),
    bars: spans.filter(({ figure }) => figure.kind !== 'band'),
    arrows: arrows.map((arrow) => ({
      figure: arrow.figure,
      course: arrow.course,
      colour: arrow.colour,
      ...finish(arrow),
    })),
    notes: notes.map((note) => ({ figure: note.figure, ...finish(note) })),
  };
}

function thinned(arrows: readonly Arrow[], { top, bottom }: Canvas): Arrow[] {
  let passing = 0;
  return arrows.filter(({ y, endY }) => y >= top || endY <= bottom || ++passing <= MOST_PASSING);
}
