/** The life of one check. It goes on while the user looks at another view. */
import { assign, createActor, fromCallback, setup, type ActorRefFrom } from 'xstate';
import type { Conclusion, PrintedLine, SandboxReport, SourceJob } from '../../engine/worker/sandbox/api.ts';
import { tabStorage } from '../keeping/tab.ts';
import { ReactiveActor } from '../ui/actor.svelte.ts';
import type { ProgramId } from './programs.ts';
import { readReport } from './report.ts';
import { runInSandbox } from './sandbox.ts';

const STUCK_AFTER_MS = 6000;

interface Context {
  readonly job: SourceJob;
  /** How many have been made. */
  readonly runs: number;
  readonly conclusion?: Conclusion;
  readonly printed: readonly PrintedLine[];
}

type CheckEvent = { type: 'REPORT'; report: SandboxReport } | { type: 'STOP' | 'NOT_FETCHED' };

const checkLife = setup({
  types: { context: {} as Context, events: {} as CheckEvent, input: {} as SourceJob },
  actors: {
    sandbox: fromCallback<CheckEvent, SourceJob>(({ input: job, sendBack }) => {
      const ending = new AbortController();
      runInSandbox(job, (report) => sendBack({ type: 'REPORT', report }), ending.signal).catch(() =>
        sendBack({ type: 'NOT_FETCHED' }),
      );
      return () => ending.abort();
    }),
  },
  guards: {
    reports: ({ event }, kind: SandboxReport['kind']) =>
      event.type === 'REPORT' && event.report.kind === kind,
  },
  actions: {
    note: assign(({ event }) => {
      if (event.type !== 'REPORT') return {};
      const { kind, ...news } = event.report;
      return news;
    }),
  },
}).createMachine({
  context: ({ input }) => ({ job: input, runs: 0, printed: [] }),
  initial: 'busy',
  states: {
    busy: {
      invoke: { src: 'sandbox', input: ({ context }) => context.job },
      initial: 'fetching',
      states: {
        fetching: {},
        running: { after: { [STUCK_AFTER_MS]: 'stuck' } },
        shrinking: {},
        stuck: {},
      },
      on: {
        REPORT: [
          { guard: { type: 'reports', params: 'running' }, target: '.running', actions: 'note' },
          { guard: { type: 'reports', params: 'shrinking' }, target: '.shrinking', actions: 'note' },
          { target: 'ended', actions: 'note' },
        ],
        STOP: 'stopped',
        NOT_FETCHED: 'notFetched',
      },
    },
    ended: {},
    stopped: {},
    notFetched: {},
  },
});

export type Check = ReactiveActor<ActorRefFrom<typeof checkLife>>;

let latest: Check | undefined;
const lastEnded = tabStorage<{ program: ProgramId; job: SourceJob; report: string }>('code.result');

/** The check that this tab last finished, if it was of that program. So a reload keeps its result, and runs nothing. */
export function lastCheckOf(id: ProgramId): Check | undefined {
  const stored = lastEnded.read();
  const report = stored?.program === id ? readReport(stored.report) : undefined;
  if (!stored || report?.kind !== 'ended') return undefined;
  const context = { job: stored.job, runs: 0, conclusion: report.conclusion, printed: report.printed };
  const snapshot = checkLife.resolveState({ value: 'ended', context });
  return new ReactiveActor(createActor(checkLife, { input: stored.job, snapshot }));
}

/** Stops any other, which would go on unseen. */
export function startCheck(
  program: ProgramId,
  job: SourceJob,
  onEnd: (conclusion: Conclusion) => void,
): Check {
  latest?.send({ type: 'STOP' });
  const actor = createActor(checkLife, { input: job });
  const subscription = actor.subscribe(({ context: { conclusion, printed } }) => {
    if (!conclusion) return;
    subscription.unsubscribe();
    lastEnded.write({ program, job, report: JSON.stringify({ kind: 'ended', conclusion, printed }) });
    onEnd(conclusion);
  });
  return (latest = new ReactiveActor(actor));
}
