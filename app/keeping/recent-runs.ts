/** The runs that this browser keeps, shared by all its tabs. */
import { createStore, del, delMany, get, set, update } from 'idb-keyval';
import type { Frame, Snapshot } from '../simulator/index.ts';

const MAX_KEPT = 50;
const FAULTS_NAMED = 3;
const INDEX = 'index';

/** What tells a run from others of the same title. */
export interface RunSummary {
  readonly protocol: string;
  readonly requests: number;
  readonly branches: number;
  /** The labels of the last few. */
  readonly faults: readonly string[];
  readonly faultCount: number;
}

export interface KeptRun {
  readonly id: string;
  readonly title: string;
  /** What the user has called it, in place of its title. */
  readonly name?: string | undefined;
  readonly summary?: RunSummary | undefined;
  /** Where it has been taken since it was kept. */
  readonly place?: ReturnType<typeof placeIn> | undefined;
  /** The built-in example that it began as. */
  readonly example?: string | undefined;
  /** The program in Your code whose failure it began as. */
  readonly program?: string | undefined;
  /** The user has changed it since it was opened. */
  readonly isChanged?: boolean | undefined;
  /** When it was last kept, if ever. */
  readonly keptAt: number | undefined;
}

const store = createStore('txscope', 'runs');

export function summaryOf({ settings, requests, branches, faults }: Frame): RunSummary {
  return {
    protocol: settings.protocol,
    requests: requests.total,
    branches: branches.length,
    faults: faults.slice(-FAULTS_NAMED).map(({ label }) => label),
    faultCount: faults.length,
  };
}

/** The small part of a snapshot that changes from step to step. */
export function placeIn({ step, detail, filter, furthest }: Snapshot) {
  return { step, detail, filter, furthest };
}

export function newRunId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** In one transaction, since other tabs write to it too. */
function updateIndex(change: (index: KeptRun[]) => KeptRun[]): Promise<void> {
  return update<KeptRun[]>(INDEX, (index = []) => change(index), store);
}

export const recentRuns = {
  /** Newest first. */
  async list(): Promise<KeptRun[]> {
    return (await get<KeptRun[]>(INDEX, store)) ?? [];
  },

  /** Undefined also where the browser refuses its storage. */
  async find(id: string): Promise<KeptRun | undefined> {
    const runs = await recentRuns.list().catch(() => []);
    return runs.find((run) => run.id === id);
  },

  /** A failure of that program, which the user has neither changed nor named. */
  async findFailureOf(program: string): Promise<KeptRun | undefined> {
    const runs = await recentRuns.list().catch(() => []);
    return runs.find((run) => run.program === program && !run.isChanged && !run.name);
  },

  async take(id: string): Promise<Snapshot | undefined> {
    const [snapshot, run] = await Promise.all([get<Snapshot>(id, store), recentRuns.find(id)]);
    return snapshot && { ...snapshot, ...run?.place };
  },

  /** Notes how far a run has been followed, without writing all of it again. Another tab's newer version is left alone. */
  async setPlace({ id, keptAt }: KeptRun, snapshot: Snapshot): Promise<void> {
    const place = placeIn(snapshot);
    await updateIndex((index) =>
      index.map((run) => (run.id === id && run.keptAt === keptAt ? { ...run, place } : run)),
    );
  },

  /** If another tab has kept the same run in the meantime, both versions stay, and this one gets a new id. */
  async put(run: KeptRun, snapshot: Snapshot): Promise<KeptRun> {
    let kept: KeptRun = { ...run, keptAt: Date.now(), place: undefined };
    let oldest: KeptRun[] = [];
    await updateIndex((index) => {
      const known = index.find(({ id }) => id === run.id);
      if (known) kept = { ...kept, name: known.name, id: known.keptAt === run.keptAt ? run.id : newRunId() };
      const runs = [kept, ...index.filter(({ id }) => id !== kept.id)];
      oldest = runs.splice(MAX_KEPT);
      return runs;
    });
    await set(kept.id, snapshot, store);
    await delMany(
      oldest.map(({ id }) => id),
      store,
    );
    return kept;
  },

  async rename(id: string, name: string): Promise<void> {
    await updateIndex((index) => index.map((run) => (run.id === id ? { ...run, name } : run)));
  },

  /** Resolves to a function that puts it back. */
  async delete(run: KeptRun): Promise<() => Promise<void>> {
    const snapshot = await recentRuns.take(run.id);
    const others = (index: KeptRun[]) => index.filter(({ id }) => id !== run.id);
    await updateIndex(others);
    await del(run.id, store);
    return async () => {
      await set(run.id, snapshot, store);
      await updateIndex((index) =>
        [...others(index), run].sort((one, other) => (other.keptAt ?? 0) - (one.keptAt ?? 0)),
      );
    };
  },
};
