import { untrack } from 'svelte';
import { viewFields } from '../keeping/address.svelte.ts';
import type { Place } from '../keeping/place.ts';
import { newRunId, placeIn, recentRuns, summaryOf, type KeptRun } from '../keeping/recent-runs.ts';
import { tabStorage } from '../keeping/tab.ts';
import { Simulator, type OpenOptions, type Problem, type Snapshot, type Source } from '../simulator/index.ts';
import { notices } from '../ui/notices.svelte.ts';
import { report } from '../ui/report.ts';
import { text } from './text/index.ts';
import type { ViewId } from './views.ts';

/** A panel beside the simulator, such as a lesson. It is plain data, so that it outlasts a reload. */
export interface Guide {
  /** A key of `GUIDES`. */
  readonly kind: string;
  /** What it shows: a name, or the text of a file. */
  readonly source: string;
  readonly progress?: unknown;
}

export interface Opening extends OpenOptions {
  /** For the picker, where the scenario has no title. */
  readonly title?: string;
  /** Shown beside the run. Without it, any guide closes. */
  readonly guide?: Guide | undefined;
  /** Lists it under recent runs at once. Any run goes there when the user changes it. */
  readonly keep?: boolean;
  /** The program in Your code that it is a failure of. It takes the last one's place, or each Run would push out a kept run. */
  readonly program?: string;
  /** The view to show afterwards, if not Simulate. */
  readonly view?: ViewId;
}

interface Layout {
  readonly view: ViewId;
  readonly guide: Guide | undefined;
}

interface TabState {
  readonly layout: Pick<Layout, 'guide'>;
  readonly run: KeptRun;
  readonly sight?: Pick<Simulator, 'selection' | 'display'>;
  /** Only the place in it, for a run too large for the tab's storage. The rest is among the recent runs. */
  readonly snapshot: Partial<Snapshot>;
}

type Outcome = Promise<Problem | undefined>;

const tab = tabStorage<TabState>('tab');

/** Of the runs that were left unchanged, and so are not kept, Back finds this many. */
const MAX_LEFT = 20;

/** What all views share: the run in Simulate, and the ways to replace it without losing the one before. */
export class Workbench {
  /** Drive it freely, but open scenarios through the workbench. */
  readonly simulator = new Simulator();
  /** In another page's frame: the run alone, with nothing stored. */
  readonly embedded = /[?&]embed\b/.test(location.search);
  view = $state<ViewId>('simulate');

  #guide = $state.raw<Guide>();
  #run = $state.raw<KeptRun>();
  #openings = $state(0);
  #loading = $state(0);
  #left: readonly { run: KeptRun; snapshot: Snapshot }[] = [];
  #keptEdits = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    $effect.root(() => {
      $effect(() => {
        const { frame, edits, playing } = this.simulator;
        // Playing would write to the browser's storage at every frame.
        if (frame && (!playing || edits !== this.#keptEdits))
          untrack(() => void this.#inTurn(() => this.#keepUp()));
      });
    });
  }

  get run(): KeptRun | undefined {
    return this.#run;
  }

  /** How many runs have been shown. Unlike a run's id, it does not change when another tab keeps the same run. */
  get openings(): number {
    return this.#openings;
  }

  /** While it is, `run` and the simulator's frame may be of different runs. */
  get isLoading(): boolean {
    return this.#loading > 0;
  }

  get guide(): Guide | undefined {
    return this.#guide;
  }

  /** What one guide kept in the address means nothing to the next. */
  set guide(guide: Guide | undefined) {
    untrack(() => {
      if (guide?.source !== this.#guide?.source) viewFields.set('simulate', {});
    });
    this.#guide = guide;
  }

  /** Shows a scenario in Simulate. After a problem, everything is as it was. */
  async open(
    source: Source,
    { step, detail, title = '', guide, keep, program, view = 'simulate' }: Opening = {},
  ): Outcome {
    const problem = await this.#replace({ view, guide }, async () => {
      const earlier = program === undefined ? undefined : await recentRuns.findFailureOf(program);
      return {
        problem: await this.simulator.open(source, { step, detail }),
        run: {
          id: earlier?.id ?? newRunId(),
          title: this.simulator.frame?.settings.title || title,
          example: 'builtIn' in source ? source.builtIn : undefined,
          program,
          keptAt: earlier?.keptAt,
        },
      };
    });
    if (!problem && keep) await this.#inTurn(() => this.#keep());
    return problem;
  }

  /** Goes back to one of the recent runs: where it was left, unless a place is given. */
  reopen(run: KeptRun, place?: Place): Outcome {
    return this.#replace({ view: 'simulate', guide: undefined }, async () => ({
      // Another tab may have kept it anew.
      run: (await recentRuns.find(run.id)) ?? run,
      problem: await this.simulator.restore({ ...(await recentRuns.take(run.id)), ...place }),
    }));
  }

  rename({ id }: KeptRun, name: string): Promise<void> {
    return this.#inTurn(async () => {
      await recentRuns.rename(id, name);
      if (this.#run?.id === id) this.#run = { ...this.#run, name };
    });
  }

  /** The run on show stays on show, and is kept again only if it is changed. Resolves to a function that undoes this. */
  delete(run: KeptRun): Promise<() => Promise<void>> {
    return this.#inTurn(async () => {
      const putBack = await recentRuns.delete(run);
      if (this.#run?.id === run.id) this.#run = { ...run, keptAt: undefined, example: undefined };
      return async () => {
        await putBack();
        if (this.#run?.id === run.id) this.#run = run;
      };
    });
  }

  /** For Back and Forward: a run that this tab has shown, as it was left. Resolves to whether it is still to be had. */
  async returnTo(id: string, guide: Guide | undefined): Promise<boolean> {
    // A run that is on its way would replace this one.
    await this.#queue;
    if (id === this.#run?.id) {
      [this.view, this.guide] = ['simulate', guide];
      return true;
    }
    const left = this.#left.findLast(({ run }) => run.id === id);
    const run = left?.run ?? (await recentRuns.find(id));
    if (!run) return false;
    const problem = await this.#replace({ view: 'simulate', guide }, async () => ({
      run,
      problem: await this.simulator.restore(left?.snapshot ?? (await recentRuns.take(id))),
    }));
    return !problem;
  }

  /** Comes back to what this tab showed before a reload. Resolves to whether there was anything. */
  async resume(): Promise<boolean> {
    const state = this.embedded ? undefined : tab.read();
    if (!state) return false;
    const { run, layout, snapshot, sight } = state;
    const kept = snapshot.scenario ? undefined : await recentRuns.take(run.id).catch(() => undefined);
    const problem = await this.#replace({ view: this.view, guide: undefined }, async () => ({
      run,
      problem: await this.simulator.restore({ ...kept, ...snapshot }),
    }));
    if (problem) {
      await report(Promise.resolve(problem), text.notResumed);
      return false;
    }
    this.#guide ??= layout.guide;
    if (sight) {
      Object.assign(this.simulator.display, sight.display);
      await this.simulator.select(sight.selection);
    }
    return true;
  }

  /** For when the page is hidden, which may be the last thing that it learns. */
  suspend(): void {
    const { snapshot, selection, display } = this.simulator;
    if (this.embedded || !snapshot || !this.#run || this.isLoading) return;
    const layout = { guide: this.guide };
    const state = { layout, run: this.#run, snapshot, sight: { selection, display } };
    if (!tab.write(state)) tab.write({ ...state, snapshot: placeIn(snapshot) });
  }

  /** A tab or a guide that the user chooses while the run is loading stays chosen. */
  #replace(layout: Layout, load: () => Promise<{ run: KeptRun; problem: Problem | undefined }>): Outcome {
    const { view, guide } = this;
    return this.#inTurn(async () => {
      await this.#leave();
      this.#loading++;
      try {
        const { run, problem } = await load();
        if (problem) return problem;
        this.#run = run;
        this.#openings++;
        this.#keptEdits = 0;
        this.#left = this.#left.filter((left) => left.run.id !== run.id);
        if (this.guide === guide) this.guide = layout.guide;
        if (this.view === view) this.view = layout.view;
        return undefined;
      } finally {
        this.#loading--;
      }
    });
  }

  async #leave(): Promise<void> {
    const [run, { snapshot }] = [this.#run, this.simulator];
    if (!run || !snapshot) return;
    if (run.keptAt === undefined) this.#left = [...this.#left, { run, snapshot }].slice(-MAX_LEFT);
    else await this.#keepUp();
  }

  async #keepUp(): Promise<void> {
    const { edits, snapshot } = this.simulator;
    if (edits !== this.#keptEdits) await this.#keep();
    else if (snapshot && this.#run?.keptAt !== undefined)
      await recentRuns.setPlace(this.#run, snapshot).catch(() => undefined);
  }

  async #keep(): Promise<void> {
    const { snapshot, frame } = this.simulator;
    if (this.embedded || !snapshot || !frame || !this.#run) return;
    this.#keptEdits = this.simulator.edits;
    const isChanged = this.#run.isChanged === true || this.#keptEdits > 0;
    try {
      this.#run = await recentRuns.put({ ...this.#run, isChanged, summary: summaryOf(frame) }, snapshot);
    } catch {
      notices.show('warn', text.notKept);
    }
  }

  /** Opening and keeping never overlap, so one run is never kept under another's id. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}
