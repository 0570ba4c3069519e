/** What one tab was showing, written as it closes so that a reload comes back to it. */
import type { Simulator, Snapshot } from '../simulator/index.ts';
import type { KeptRun } from './shelf.ts';

const KEY = 'txscope.tab';

export interface TabState<Layout> {
  readonly layout: Layout;
  readonly run: KeptRun;
  readonly sight?: Pick<Simulator, 'selection' | 'display'>;
  /** Only the place in it, for a run too large for the tab's storage. The shelf has the rest. */
  readonly snapshot: Partial<Snapshot>;
}

export function recallTab<Layout>(): TabState<Layout> | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as TabState<Layout> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberTab<Layout>(state: TabState<Layout>): void {
  const { step, detail, filter } = state.snapshot;
  if (!write(state)) write({ ...state, snapshot: { step, detail, filter } });
}

function write(state: TabState<unknown>): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(state));
    return true;
  } catch {
    return false;
  }
}
