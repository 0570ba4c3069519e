/** What the shared messages carry, in a few words for their arrows. */
import {
  isInternalTable,
  type Answer,
  type ClusterMessage,
  type ReplicationMessage,
  type WriteResult,
} from '../../../cluster/index.ts';
import type { Envelope, Message } from '../../../kernel/index.ts';
import { groupOf } from '../../steps.ts';
import { clip, type Voice } from '../voice.ts';
import type { Tone } from '../words.ts';
import { callLabel, countUnprocessed, resultOfCall } from './calls.ts';
import { feedLabel } from './feeds.ts';
import { plainLabel } from './plain.ts';

const OTHER_REPLIES = new Set(['RESPONSE', 'CATALOG', 'NOT_LEADER', 'NOT_MINE']);

export function isReply({ type }: Message): boolean {
  return type.endsWith('_REPLY') || OTHER_REPLIES.has(type);
}

/** Whether a message goes to or from one of the protocol's own tables. */
export function touchesOwnTable({ from, to }: Envelope): boolean {
  return isInternalTable(from.id) || isInternalTable(to.id);
}

function isWithinGroup({ from, to }: Envelope): boolean {
  return groupOf(from) !== undefined && groupOf(from) === groupOf(to);
}

export function clusterTone(envelope: Envelope, { scene }: Voice): Tone['kind'] {
  const message = envelope.message as ClusterMessage;
  const isToActor = message.type === 'RESPONSE' && scene.actorOf?.(message.request) !== undefined;
  if (isToActor && (message.answer.error || countUnprocessed(message.answer) > 0)) return 'cancel';
  if (isWithinGroup(envelope)) return 'replication';
  if (message.type.startsWith('SCAN')) return 'recovery';
  return touchesOwnTable(envelope) ? 'ledger' : 'request';
}

export function clusterLabel(envelope: Envelope, voice: Voice): string {
  const label = isWithinGroup(envelope)
    ? replicationLabel(envelope.message as ReplicationMessage, voice)
    : (requestLabel(envelope.message as ClusterMessage, voice) ??
      storageLabel(envelope.message as ClusterMessage, voice));
  return label ?? feedLabel(envelope, voice) ?? plainLabel(envelope.message, voice);
}

function answerLabel({ error }: Answer, voice: Voice): string {
  return error ? error.name.replace(/Exception$/, '') : voice.text.labels.success;
}

function requestLabel(message: ClusterMessage, voice: Voice): string | undefined {
  const { labels } = voice.text;
  const isOfActor = (request: string) => voice.scene.actorOf?.(request) !== undefined;
  switch (message.type) {
    case 'REQUEST': {
      const { request, attempt, call } = message;
      if (attempt > 1) return labels.attempt(request, attempt);
      return isOfActor(request) ? callLabel(call, voice) : clip(`${request} ${call.operation}`, 40);
    }
    case 'TRANSACT':
      if (!('actions' in message.transaction)) return `${message.request} · ${message.transaction.operation}`;
      return `${message.request} · ${labels.actions(message.transaction.actions.length)}`;
    case 'TABLE':
      return message.call.operation;
    case 'RESPONSE':
      if (!isOfActor(message.request)) return `${message.request} ${answerLabel(message.answer, voice)}`;
      return resultOfCall(message.answer, voice) ?? labels.success;
    case 'TRANSACT_REPLY':
    case 'TABLE_REPLY':
      return `${message.request} ${answerLabel(message.answer, voice)}`;
    case 'LOOKUP':
      return labels.lookup;
    case 'CATALOG':
      return labels.catalog(message.catalog.version);
    case 'NOT_LEADER':
      return labels.notLeader;
    case 'NOT_MINE':
      return labels.notMine;
    default:
      return undefined;
  }
}

function resultLabel(result: WriteResult, { text: { labels } }: Voice): string {
  if (result.status === 'refused') return labels.refusals[result.failure.outcome];
  return result.status === 'written' ? labels.written : labels.expired;
}

function storageLabel(message: ClusterMessage, voice: Voice): string | undefined {
  const { labels } = voice.text;
  switch (message.type) {
    case 'WRITE':
    case 'LEDGER_WRITE':
      return voice.firstOf(message.actions, (action) => voice.action(action));
    case 'WRITE_REPLY':
    case 'LEDGER_WRITE_REPLY':
      return voice.firstOf(message.results, (result) => resultLabel(result, voice));
    case 'GET':
      return `get ${voice.firstOf(message.actions, ({ key }) => voice.key(key))}`;
    case 'GET_REPLY':
      return voice.firstOf(message.results, ({ key, item }) => clip(voice.item(key, item), 32));
    case 'RANGE':
      return `${message.query.operation} ${clip(message.query.index?.index.name ?? message.query.table, 32)}`;
    case 'RANGE_REPLY':
      return labels.items(message.results[0]?.items.length ?? 0);
    case 'SCAN':
      return labels.scan;
    case 'SCAN_REPLY':
      return labels.unfinished(message.records.length);
    case 'SPLIT_REPLY':
      return labels.items(message.half.items);
    case 'ADOPT':
      return `ADOPT ${labels.items(message.half.items)}`;
    case 'ADOPT_REPLY':
      return 'OK';
    default:
      return undefined;
  }
}

function replicationLabel(message: ReplicationMessage, { text: { labels } }: Voice): string {
  switch (message.type) {
    case 'APPEND': {
      const carried = message.entries.at(-1)?.command?.message.type ?? '';
      return `APPEND #${String(message.previousIndex + message.entries.length)} ${carried}`.trimEnd();
    }
    case 'HEARTBEAT':
      return labels.heartbeat;
    case 'APPEND_REPLY':
      return message.resumeAfter ? labels.gap : labels.stored(message.matched);
    case 'HEARTBEAT_REPLY':
      return message.resumeAfter ? labels.gap : 'OK';
    case 'APPLY':
      return `APPLY #${String(message.committed.index)}`;
    case 'SNAPSHOT':
      return `SNAPSHOT #${String(message.at.index)}`;
    case 'VOTE':
      return labels.vote(message.term);
    case 'VOTE_REPLY':
      return message.granted ? labels.yes : labels.no;
  }
}
