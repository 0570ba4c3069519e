/** The life of one check. It goes on while the user looks at another view. */
import { assign, createActor, fromCallback, setup, type ActorRefFrom } from 'xstate';
import type { Conclusion, PrintedLine, SandboxReport, SourceJob } from '../../engine/worker/sandbox/api.ts';
import { ReactiveActor } from '../ui/actor.svelte.ts';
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

/** Stops any other, which would go on unseen. */
export function startCheck(job: SourceJob, onEnd: (conclusion: Conclusion) => void): Check {
  latest?.send({ type: 'STOP' });
  const actor = createActor(checkLife, { input: job });
  const { unsubscribe } = actor.subscribe(({ context: { conclusion } }) => {
    if (!conclusion) return;
    unsubscribe();
    onEnd(conclusion);
  });
  return (latest = new ReactiveActor(actor));
}
