import { untrack } from 'svelte';
import { newRunId, shelf, type KeptRun } from '../keeping/shelf.ts';
import { recallTab, rememberTab } from '../keeping/tab.ts';
import { Simulator, type OpenOptions, type Problem, type Source } from '../simulator/index.ts';
import { notices } from '../ui/notices.svelte.ts';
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
}

interface Layout {
  readonly view: ViewId;
  readonly guide: Guide | undefined;
}

type Outcome = Promise<Problem | undefined>;

/** What all views share: the run in Simulate, and the ways to replace it without losing the one before. */
export class Workbench {
  /** Drive it freely, but open scenarios through the workbench. */
  readonly simulator = new Simulator();
  /** In another page's frame: the run alone, with nothing stored. */
  readonly embedded = /[?&]embed\b/.test(location.search);
  view = $state<ViewId>('simulate');
  guide = $state.raw<Guide>();

  #run = $state.raw<KeptRun>();
  #keptEdits = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    $effect.root(() => {
      $effect(() => {
        if (this.simulator.edits > 0) untrack(() => void this.#inTurn(() => this.#keepChanges()));
      });
    });
  }

  get run(): KeptRun | undefined {
    return this.#run;
  }

  /** Shows a scenario in Simulate. After a problem, everything is as it was. */
  async open(source: Source, { step, detail, title = '', guide, keep }: Opening = {}): Outcome {
    const problem = await this.#replace({ view: 'simulate', guide }, async () => ({
      problem: await this.simulator.open(source, { step, detail }),
      run: {
        id: newRunId(),
        title: this.simulator.frame?.settings.title || title,

        keptAt: undefined,
      },
    }));
    if (!problem && keep) await this.#inTurn(() => this.#keep());
    return problem;
  }

  /** Goes back to one of the recent runs. */
  reopen(run: KeptRun): Outcome {
    return this.#replace({ view: 'simulate', guide: undefined }, async () => ({
      run,
      problem: await this.simulator.restore(await shelf.take(run.id)),
    }));
  }

  /** Comes back to what this tab showed before a reload. Resolves to whether there was anything. */
  async resume(): Promise<boolean> {
    const tab = this.embedded ? undefined : recallTab<Layout>();
    if (!tab) return false;
    const { run, layout, snapshot, sight } = tab;
    const shelved = snapshot.scenario ? undefined : await shelf.take(run.id).catch(() => undefined);
    const problem = await this.#replace(layout, async () => ({
      run,
      problem: await this.simulator.restore({ ...shelved, ...snapshot }),
    }));
    if (problem) notices.show('bad', `${text.notResumed} ${problem.message}`);
    else if (sight) {
      this.simulator.display = sight.display;
      await this.simulator.select(sight.selection);
    }
    return !problem;
  }

  /** For when the page is hidden, which may be the last thing that it learns. */
  suspend(): void {
    const { snapshot, selection, display } = this.simulator;
    if (this.embedded || !snapshot || !this.#run) return;
    const layout = { view: this.view, guide: this.guide };
    rememberTab<Layout>({ layout, run: this.#run, snapshot, sight: { selection, display } });
  }

  /** A tab or a guide that the user chooses while the run is loading stays chosen. */
  #replace(layout: Layout, load: () => Promise<{ run: KeptRun; problem: Problem | undefined }>): Outcome {
    const { view, guide } = this;
    return this.#inTurn(async () => {
      if (this.#run?.keptAt !== undefined) await this.#keep();
      const { run, problem } = await load();
      if (problem) return problem;
      this.#run = run;
      this.#keptEdits = 0;
      if (this.guide === guide) this.guide = layout.guide;
      if (this.view === view) this.view = layout.view;
      return undefined;
    });
  }

  async #keepChanges(): Promise<void> {
    if (this.simulator.edits !== this.#keptEdits) await this.#keep();
  }

  async #keep(): Promise<void> {
    const { snapshot } = this.simulator;
    if (this.embedded || !snapshot || !this.#run) return;
    this.#keptEdits = this.simulator.edits;
    try {
      this.#run = await shelf.put(this.#run, snapshot);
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
