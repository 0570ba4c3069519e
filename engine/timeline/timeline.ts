import { required } from '../kernel/index.ts';
import { loadFindings } from '../present/findings/index.ts';
import { FOLDED, type Detail } from '../present/steps.ts';
import { loadWords } from '../present/words/index.ts';
import { Branches, isSnapshot, type Snapshot } from './branches.ts';
import type { Change } from './change.ts';
import { loadCharts } from './charts/index.ts';
import type { Edit } from './edits.ts';
import type { Frame } from './frame.ts';
import { approach, type Destination } from './search.ts';
import { Refusal, TEXT } from './text.ts';
import { Viewer, type Viewpoint } from './viewer.ts';

/** A run of fewer steps is worked out at once, so that its first frame knows all of it. */
const SHORT_RUN = 400;

/**
 * A scenario, its branches and a person's place in them. Every change goes into a scenario, which is then run from
 * its start, so what is on screen is always what a saved file would give. A call that throws changes nothing.
 */
export class Timeline {
  #viewpoint: Viewpoint = { detail: FOLDED, filter: {}, locale: 'en', selection: {}, sheetHeight: 1000 };
  #open: { readonly branches: Branches; readonly viewer: Viewer } | undefined;
  /** By branch, in kernel steps: the furthest that has been seen. Anything earlier is the past. */
  readonly #furthest = new Map<number, number>();

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get viewer(): Viewer {
    return required(this.#open, 'an open run').viewer;
  }

  get snapshot(): Snapshot {
    const { step, detail, filter } = this.viewer;
    return { ...this.#branches.saved, step, detail, filter };
  }

  frame(): Frame {
    return this.viewer.frame(this.#viewpoint, this.#branches.views);
  }

  async open(text: string, detail: Detail = FOLDED): Promise<void> {
    await this.#show(Branches.open(text), { detail, filter: {}, selection: {} }, () => 0);
    this.#forgetVisits();
  }

  async restore(snapshot: unknown): Promise<void> {
    if (!isSnapshot(snapshot)) throw new Refusal(TEXT[this.#viewpoint.locale].damaged);
    const { detail, filter, step } = snapshot;
    await this.#show(Branches.restore(snapshot), { detail, filter, selection: {} }, () => step);
    this.#forgetVisits();
  }

  /** Returns whether it got there before time ran out. */
  seek(destination: Destination, hasTime: () => boolean = () => true): boolean {
    const { viewer } = this;
    const { step, arrived } = approach(viewer.history, viewer.step, destination, hasTime);
    viewer.step = step;
    this.#noteVisit();
    return arrived;
  }

  async look(change: Partial<Viewpoint>): Promise<void> {
    const keepsHistory = !(change.detail ?? change.filter ?? change.locale);
    if (!this.#open || keepsHistory) {
      this.#viewpoint = { ...this.#viewpoint, ...change };
      return;
    }
    const { history, step } = this.viewer;
    const ticks = history.ticksAt(step);
    const selection = change.detail ? this.#selectionWithoutMessage : this.#viewpoint.selection;
    await this.#show(this.#branches, { selection, ...change }, (next) => next.stepAtTick(ticks));
  }

  async change(change: Change): Promise<void> {
    // The first screen does without it.
    const { editFor, sameMoment } = await import('./edits.ts');
    const text = TEXT[this.#viewpoint.locale];
    const viewpoint = { selection: this.#selectionWithoutMessage };
    if (change.kind === 'switch') {
      const branches = this.#branches.switchedTo(change.branch);
      if (!branches) throw new Refusal(text.gone);
      const furthest = this.#furthest.get(change.branch);
      const landing: Edit['landing'] =
        furthest === undefined ? sameMoment(this.viewer) : (next) => next.stepAtTick(furthest);
      return this.#show(branches, viewpoint, landing);
    }
    const edit = editFor(change, this.viewer, text);
    const branches = this.#changesThePast(edit)
      ? this.#branches.forked(edit.scenario, edit.after ?? 0, edit.label)
      : this.#branches.amended(edit.scenario);
    await this.#show(branches, viewpoint, edit.landing);
  }

  get #branches(): Branches {
    return required(this.#open, 'an open run').branches;
  }

  /** A message is known by numbers that hold for one branch and one level of detail. */
  get #selectionWithoutMessage(): Viewpoint['selection'] {
    return { ...this.#viewpoint.selection, message: undefined };
  }

  #changesThePast({ after, scenario }: Edit): boolean {
    const { history } = this.viewer;
    if (after === undefined || history.scenario.schedule.some((move) => !scenario.schedule.includes(move)))
      return true;
    return history.stepAtTick(this.#furthest.get(this.#branches.current.id) ?? 0) > after;
  }

  async #show(branches: Branches, change: Partial<Viewpoint>, landing: Edit['landing']): Promise<void> {
    const viewpoint = { ...this.#viewpoint, ...change };
    const { locale } = viewpoint;
    const [words, findings, charts] = await Promise.all([
      loadWords(locale, branches.scenario.protocol),
      loadFindings(locale),
      loadCharts(locale, branches.scenario.protocol),
    ]);
    const viewer = new Viewer(branches.scenario, viewpoint, { words, findings, charts });
    viewer.history.reach(SHORT_RUN);
    viewer.step = viewer.history.reach(landing(viewer.history));
    this.#viewpoint = viewpoint;
    this.#open = { branches, viewer };
    this.#noteVisit();
  }

  #noteVisit(): void {
    const { history, step } = this.viewer;
    const { id } = this.#branches.current;
    this.#furthest.set(id, Math.max(history.ticksAt(step), this.#furthest.get(id) ?? 0));
  }

  #forgetVisits(): void {
    this.#furthest.clear();
    this.#noteVisit();
  }
}
