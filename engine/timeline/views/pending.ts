/** What is yet to happen: messages in flight and timers that are set. */
import type { ClientRequest } from '../../cluster/index.ts';
import { verbsThatFit } from '../../scenario/index.ts';
import type { Envelope } from '../../kernel/index.ts';
import { isFolded } from '../../present/steps.ts';
import type { Excerpt, MessageRef, MessageView, TimerView } from '../frame.ts';
import type { History } from '../history.ts';
import { liveHosts } from './cluster.ts';
import type { ViewInput } from './view-input.ts';

const ROWS = 40;

export function messageViews(inFlight: readonly Envelope[], viewInput: ViewInput): Excerpt<MessageView> {
  const shown = inFlight.filter((envelope) => !isFolded(envelope, viewInput.detail));
  return {
    rows: shown
      .slice(0, viewInput.lengths.messages ?? ROWS)
      .map((envelope) => messageView(envelope, true, viewInput)),
    total: shown.length,
  };
}

export function selectedMessageView(
  inFlight: readonly Envelope[],
  history: History,
  viewInput: ViewInput,
): MessageView | undefined {
  const selected = viewInput.selection.message;
  if (!selected || selected.step > viewInput.step.index) return undefined;
  const flying = inFlight.find(({ id }) => id === selected.id);
  const envelope = flying ?? envelopeOf(selected, history);
  if (!envelope) return undefined;
  const view = messageView(envelope, flying !== undefined, viewInput);
  if (view.type !== 'REQUEST') return view;
  return {
    ...view,
    requestVerbs: verbsThatFit(envelope.message as ClientRequest, viewInput.run.view),
  };
}

/** As it was sent. */
export function envelopeOf({ id, step }: MessageRef, history: History): Envelope | undefined {
  for (const entry of history.replayer.stepAt(step).entries)
    if ('envelope' in entry && entry.envelope.id === id) return entry.envelope;
  return undefined;
}

function messageView(
  envelope: Envelope,
  inFlight: boolean,
  { journal, words, program }: ViewInput,
): MessageView {
  const { id, message, from, to, sentAt, arrivesAt } = envelope;
  return {
    id,
    step: journal.lastMessage.countUpTo(id - 1),
    type: message.type,
    label: words.arrowLabel(envelope),
    tone: words.tone(envelope).kind,
    request: message.request,
    actor: program?.actorOf(message.request),
    from: from.id,
    to: to.id,
    sentAt,
    arrivesAt,
    inFlight,
  };
}

/** Those that keep the run going come first. All of a selected node's are there. */
export function timerViews(viewInput: ViewInput): Excerpt<TimerView> {
  const { words, selection, lengths } = viewInput;
  const alarms = liveHosts(viewInput)
    .flatMap((host) => [...host.alarms.values()])
    .sort((one, other) => Number(other.awaited) - Number(one.awaited) || one.dueAt - other.dueAt);
  const selected = alarms.filter(({ node }) => node.id === selection.node).slice(0, ROWS);
  const rows = [...new Set([...alarms.slice(0, lengths.timers ?? ROWS), ...selected])].map(
    ({ node, timer, dueAt }) => ({
      node: node.id,
      key: timer.key,
      type: timer.type,
      label: words.timerName(timer),
      request: timer.request,
      dueAt,
      background: timer.background === true,
    }),
  );
  return { rows, total: alarms.length };
}
