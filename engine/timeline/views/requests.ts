import { CLIENT, leavesOutcomeUnknown, type Answer } from '../../cluster/index.ts';
import { capacityUnits, validateRequest } from '../../data/index.ts';
import { countWhile } from '../../kernel/index.ts';
import type { ScenarioRequest } from '../../scenario/index.ts';
import type { Excerpt, RequestView } from '../frame.ts';
import type { RequestLog } from '../journal.ts';
import type { Moment } from './moment.ts';

/** So many are all listed. Of more, the list shows what is going on. */
const FEW = 16;
const ROWS = { started: 5, scheduled: 1 };
const SHORT_SCENARIO = 500;

/** The latest to have started, the next of the scenario's, and the one in focus. Traffic crowds out none of a few. */
export function requestViews(moment: Moment): Excerpt<RequestView> {
  const { run, journal, step, focus } = moment;
  const { requests } = run.scenario;
  const logOf = (id: string) => {
    const log = journal.requests.get(id);
    return log && log.step <= step.index ? log : undefined;
  };
  const count = countWhile(journal.started, (log) => log.step <= step.index);
  const limit = Math.max(count, requests.length) <= FEW ? { started: FEW, scheduled: FEW } : ROWS;
  const latest = journal.started.slice(Math.max(0, count - limit.started), count);
  const kept = [...(requests.length <= FEW ? requests.map(({ id }) => id) : []), focus ?? ''];
  const started = [...new Set([...kept.flatMap((id) => logOf(id) ?? []), ...latest])];
  started.sort((one, other) => one.step - other.step);

  // Looking through a long scenario would take a frame's whole time, so there the journal says what comes next.
  const upcoming =
    requests.length <= SHORT_SCENARIO
      ? requests.filter(({ id }) => !logOf(id))
      : journal.started
          .slice(count, count + limit.scheduled)
          .map(({ call }) => ({ ...call, id: call.request }));
  const scheduled = upcoming.slice(0, limit.scheduled).map(scheduledView);
  const rows = [...started.map((log) => startedView(log, moment)), ...scheduled];
  return { rows, total: Math.max(requests.length, count + scheduled.length) };
}

function scheduledView({
  id,
  operation,
  input,
}: Pick<ScenarioRequest, 'id' | 'operation' | 'input'>): RequestView {
  return {
    id,
    operation,
    input,
    state: 'scheduled',
    startStep: undefined,
    endStep: undefined,
    latency: undefined,
    messages: 0,
    capacity: undefined,
    output: undefined,
    error: undefined,
    refusal: undefined,
  };
}

function startedView(log: RequestLog, moment: Moment): RequestView {
  const { call, refusal, end } = log;
  const { index } = moment.step;
  const waiting: RequestView = {
    ...scheduledView({ ...call, id: call.request }),
    // A crash takes the client's connections with it.
    state: moment.run.simulation.host(CLIENT).condition.status === 'crashed' ? 'unknown' : 'waiting',
    startStep: log.step,
    messages: moment.journal.sends.latest('request', call.request, index).length,
    refusal: refusal && refusal.step <= index ? refusal : undefined,
  };
  if (!end || end.step > index) return waiting;
  return {
    ...waiting,
    state: stateAfter(end.answer),
    endStep: end.step,
    refusal: end.answer.error && waiting.refusal,
    latency: end.time - log.startedAt,
    capacity: capacityOf(log, end, moment),
    output: end.answer.output,
    error: end.answer.error,
  };
}

function stateAfter({ error }: Answer): RequestView['state'] {
  if (!error) return 'succeeded';
  if (error.CancellationReasons) return 'cancelled';
  return leavesOutcomeUnknown(error) ? 'unknown' : 'failed';
}

const capacities = new WeakMap<RequestLog, RequestView['capacity']>();

function capacityOf(
  log: RequestLog,
  end: NonNullable<RequestLog['end']>,
  { run, journal }: Moment,
): RequestView['capacity'] {
  if (capacities.has(log)) return capacities.get(log);
  const { operation, input } = log.call;
  const validation = validateRequest(operation, input, (name) => run.view.catalog.tables.get(name)?.schema);
  const request = validation.ok ? validation.request : undefined;
  const changes = new Map([
    ...(end.answer.read?.items ?? []).map(
      ({ key, item }) => [key.id, { before: item, after: item }] as const,
    ),
    ...journal.uses
      .latest('request', log.call.request, end.step)
      .flatMap(({ key, change }) => (change ? [[key.id, change] as const] : [])),
  ]);
  const capacity =
    request && 'actions' in request && log.call.authenticated
      ? capacityUnits(
          request,
          request.actions.map(({ key }) => changes.get(key.id)),
        )
      : undefined;
  capacities.set(log, capacity);
  return capacity;
}
