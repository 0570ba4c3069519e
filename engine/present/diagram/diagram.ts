import { Numbers } from '../../kernel/index.ts';
import type { Step } from '../steps.ts';
import type { Words } from '../words/words.ts';
import { arrowOf, endOf, noteOf, spanOf, type FigureContext } from './figures.ts';
import { passesFilter } from './filter.ts';
import { Lanes } from './lanes.ts';
import { LONG_FALL, REACH, ROW, SLOPE } from './marks.ts';
import { Pages, type Replay } from './pages.ts';
import type { Perspective } from './row-writer.ts';
import type { Arrow, Filter, Note, Sheet, SheetRequest } from './sheet.ts';
import { ViolationRows } from './violation-rows.ts';

/** Below the last thing drawn. */
const MARGIN = 20;

/** What a diagram does not keep: the language, and the steps themselves. */
export interface Source {
  readonly words: Words;
  readonly steps: Replay;
}

/** The sequence diagram of one run, at one level of detail. Any stretch of it can be had as it stood at any step. */
export class Diagram {
  readonly #filter: Filter;
  readonly #callsOnly: boolean;
  readonly #lanes: Lanes;
  readonly #pages: Pages;
  #violationRows = new ViolationRows();
  readonly #bottoms = new Numbers(Float64Array);
  readonly #times = new Numbers(Float64Array);
  /** The first two are enough to know that there are several. Each has the step at which it began. */
  readonly #requests = new Map<string, number>();

  constructor(perspective: Omit<Perspective, 'lanes'>) {
    const { detail, filter, program } = perspective;
    this.#filter = filter;
    this.#callsOnly = detail.callsOnly === true;
    this.#lanes = new Lanes(detail, filter, program);
    this.#pages = new Pages({ ...perspective, lanes: this.#lanes });
  }

  /** Takes the steps in order, from step 0, which launches the nodes. */
  add(step: Step): void {
    for (const entry of step.entries) {
      const request = entry.kind === 'sent' ? entry.envelope.message.request : undefined;
      if (request !== undefined && this.#requests.size < 2 && !this.#requests.has(request))
        this.#requests.set(request, step.index);
    }
    this.#lanes.step = step.index;
    this.#bottoms.push(this.#pages.add(step));
    this.#times.push(step.time);
  }

  /** Forgets all after a step, and every violation. */
  rewind(step: number, replay: Replay): void {
    const first = this.#pages.rewind(step);
    this.#lanes.forgetFrom(first);
    this.#bottoms.truncate(first);
    this.#times.truncate(first);
    this.#violationRows = new ViolationRows();
    for (const [request, began] of this.#requests) if (began >= first) this.#requests.delete(request);
    for (const again of replay(first, step)) this.add(again);
  }

  /** Marks a broken guarantee, or a program's failure, under a step that has been added. No filter hides it. */
  markViolation(step: number, label: string, request?: string): void {
    this.#violationRows.add({ step, after: this.#bottoms.at(step), label, request });
  }

  passesFilter(step: Step): boolean {
    return passesFilter(step, this.#filter, this.#lanes);
  }

  heightAt(step: number): number {
    return this.#bottoms.at(step) + this.#violationRows.roomThrough(step) + MARGIN;
  }

  /** Everything that shows between two heights. */
  sheet({ through, top, bottom }: SheetRequest, { words, steps }: Source): Sheet {
    const violations = this.#violationRows;
    const context = this.#contextAt(through, words);
    const shows = (from: number, to: number) => from - ROW <= bottom && to + MARGIN >= top;
    const marks = this.#pages
      .marks(violations.unshift(top), violations.unshift(bottom), through, steps)
      .filter((mark) => shows(violations.shift(mark.y), endOf(mark, context)));
    const notes = [
      ...marks.flatMap((mark) => (mark.shape === 'note' ? noteOf(mark, context) : [])),
      ...this.#violations(context).filter(({ y }) => shows(y, y)),
    ];
    return {
      through,
      top,
      bottom,
      height: this.heightAt(through),
      now: context.timeOf(through),
      severalRequests: this.#requests.size > 1 && this.#filter.request === undefined,
      callsOnly: this.#callsOnly,
      lanes: this.#lanes.list(words),
      arrows: marks.flatMap((mark) => (mark.shape === 'arrow' ? arrowOf(mark, context) : [])),
      notes: notes.sort((one, other) => one.y - other.y),
      spans: marks.flatMap((mark) => (mark.shape === 'span' ? spanOf(mark, context) : [])),
    };
  }

  /** What happened from step `first` to step `last`, on just the lifelines that it concerns. */
  sheetOfSteps(first: number, last: number, source: Source): Sheet {
    const start = first > 0 ? this.heightAt(first - 1) - MARGIN : 0;
    const highest = Math.max(0, start - REACH - LONG_FALL - ROW);
    const around = this.sheet({ through: last, top: highest, bottom: this.heightAt(last) }, source);
    const notes = around.notes.filter(({ lastStep }) => lastStep >= first);
    // A message that arrives in the range is shown from where it was sent or, if that is far, named where it lands.
    const landings = notes.filter(({ kind }) => kind === 'arrival' || kind === 'loss');
    const isNamed = ({ y, endY }: Arrow) =>
      y - ROW >= highest || landings.some((note) => Math.abs(note.y - endY) < SLOPE);
    const arrows = around.arrows.filter(
      (arrow) => arrow.lastStep >= first && (arrow.step >= first || isNamed(arrow)),
    );
    const top = [...arrows, ...notes].reduce(
      (y, row) => (row.y - ROW < highest ? y : Math.min(y, row.y - ROW)),
      start,
    );
    const spans = around.spans.filter(({ bottom }) => bottom === undefined || bottom > top);
    const wanted = new Set([
      ...arrows.flatMap(({ from, to }) => [from, to]),
      ...[...notes, ...spans].map(({ lane }) => lane),
    ]);
    const lanes = this.#lanes.list(source.words, wanted);
    return {
      ...around,
      top,
      arrows,
      notes,
      spans,
      lanes: lanes.length > 0 ? lanes : around.lanes.filter(({ idle }) => !idle),
    };
  }

  #contextAt(through: number, words: Words): FigureContext {
    return {
      through,
      bottom: this.#bottoms.at(through),
      words,
      lanes: this.#lanes,
      violations: this.#violationRows,
      timeOf: (step) => this.#times.at(step),
    };
  }

  #violations({ through, timeOf }: FigureContext): Note[] {
    return this.#violationRows.placed(through).map(({ key, y, step, request, label }) => ({
      key,
      y,
      step,
      lastStep: step,
      request,
      kind: 'violation',
      lane: undefined,
      label,
      time: timeOf(step),
    }));
  }
}
