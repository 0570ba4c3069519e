import { required } from '../kernel/index.ts';
import { loadFindings } from '../present/findings/index.ts';
import { FOLDED, type Detail } from '../present/steps.ts';
import { loadWords } from '../present/words/index.ts';
import { Branches, isSnapshot, type Snapshot } from './branches.ts';
import type { Change } from './change.ts';
import type { Edit } from './edits.ts';
import type { Frame } from './frame.ts';
import { approach, type Destination } from './search.ts';
import { Refusal, TEXT } from './text.ts';
import { Viewer, type Viewpoint } from './viewer.ts';

/** A run of fewer steps is worked out at once, so that its first frame knows all of it. */
const SHORT_RUN = 400;

/**
 * A scenario, its branches and a person's place in them. Every change goes into a scenario, and what is on screen is
 * always what a run of that from its start would give. A call that throws changes nothing.
 */
export class Timeline {
  #viewpoint: Viewpoint = {
    detail: FOLDED,
    filter: {},
    locale: 'en',
    selection: {},
    lengths: {},
    sheetHeight: 1000,
  };
  #open: { readonly branches: Branches; readonly viewer: Viewer } | undefined;
  /** By branch, in kernel steps: the furthest that has been seen. Anything earlier is the past. */
  #furthest = new Map<string, number>();

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  get viewer(): Viewer {
    return required(this.#open, 'an open run').viewer;
  }

  get snapshot(): Snapshot {
    const { step, detail, filter } = this.viewer;
    return { ...this.#branches.saved, step, detail, filter, furthest: this.furthest };
  }

  get furthest(): Snapshot['furthest'] {
    return Object.fromEntries(this.#furthest);
  }

  frame(): Frame {
    return this.viewer.frame(this.#viewpoint, this.#branches.views);
  }

  /** It opens at the start, and resolves to the step that the file asks for. With `detail`, the file's own place is not used. */
  async open(text: string, detail?: Detail): Promise<number> {
    const branches = Branches.open(text);
    const place = detail ? undefined : branches.openAt;
    const shown = place
      ? { replicas: place.replicas, background: place.background, cluster: place.cluster }
      : (detail ?? FOLDED);
    const filter = place ? { request: place.request, lane: place.lane } : {};
    await this.#show(branches, { detail: shown, filter, selection: {}, lengths: {} }, () => 0);
    this.#setVisits({});
    return place?.step ?? 0;
  }

  async restore(snapshot: unknown): Promise<void> {
    if (!isSnapshot(snapshot)) throw new Refusal(TEXT[this.#viewpoint.locale].damaged);
    const { detail, filter, step } = snapshot;
    await this.#show(Branches.restore(snapshot), { detail, filter, selection: {}, lengths: {} }, () => step);
    // Where it is not known how much has been seen, all of it may have been.
    const everything = snapshot.branches.map(({ id }) => [id, Number.MAX_SAFE_INTEGER] as const);
    this.#setVisits(snapshot.furthest ?? Object.fromEntries(everything));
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
      const furthest = this.#furthest.get(String(change.branch));
      const landing: Edit['landing'] =
        furthest === undefined ? sameMoment(this.viewer) : (next) => next.stepAtTick(furthest);
      return this.#show(branches, viewpoint, landing);
    }
    const edit = editFor(change, this.viewer, text);
    const branches = this.#changesThePast(edit)
      ? this.#branches.forked(edit.scenario, edit.after ?? 0, edit.label)
      : this.#branches.amended(edit.scenario);
    // A file's `expect` and its program's failure hold only on the branch that was opened, which `edit.run` cannot know.
    const { expect, program } = branches.scenario;
    if (!edit.run || expect || program) return this.#show(branches, viewpoint, edit.landing);

    const { viewer } = this;
    const { step } = viewer;
    try {
      viewer.branchAt(edit.after ?? 0, edit.run);
      this.#land(branches, viewer, { ...this.#viewpoint, ...viewpoint }, edit.landing);
    } catch (error) {
      // The old future is gone from the history by now.
      await this.#show(this.#branches, {}, () => step);
      throw error;
    }
  }

  get #branches(): Branches {
    return required(this.#open, 'an open run').branches;
  }

  get #branchKey(): string {
    return String(this.#branches.current.id);
  }

  /** A message is known by numbers that hold for one branch and one level of detail. */
  get #selectionWithoutMessage(): Viewpoint['selection'] {
    return { ...this.#viewpoint.selection, message: undefined };
  }

  #changesThePast({ after, scenario }: Edit): boolean {
    const { history } = this.viewer;
    if (after === undefined || history.scenario.schedule.some((move) => !scenario.schedule.includes(move)))
      return true;
    const next = history.reach(after + 1);
    return next > after && history.ticksAt(next) <= (this.#furthest.get(this.#branchKey) ?? 0);
  }

  async #show(branches: Branches, change: Partial<Viewpoint>, landing: Edit['landing']): Promise<void> {
    const viewpoint = { ...this.#viewpoint, ...change };
    const { locale } = viewpoint;
    const [words, findings] = await Promise.all([
      loadWords(locale, branches.scenario.protocol),
      loadFindings(locale),
    ]);
    const viewer = new Viewer(branches.scenario, viewpoint, { words, findings });
    this.#land(branches, viewer, viewpoint, landing);
  }

  #land(branches: Branches, viewer: Viewer, viewpoint: Viewpoint, landing: Edit['landing']): void {
    viewer.history.reach(SHORT_RUN);
    viewer.step = viewer.history.reach(landing(viewer.history));
    this.#viewpoint = viewpoint;
    this.#open = { branches, viewer };
    this.#noteVisit();
  }

  #noteVisit(): void {
    const { history, step } = this.viewer;
    const id = this.#branchKey;
    this.#furthest.set(id, Math.max(history.ticksAt(step), this.#furthest.get(id) ?? 0));
  }

  #setVisits(furthest: NonNullable<Snapshot['furthest']>): void {
    this.#furthest = new Map(Object.entries(furthest));
    this.#noteVisit();
  }
}
