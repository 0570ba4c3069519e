/** What the client, routers, metadata and storage nodes do under every protocol. */
import {
  type ClusterEvent,
  type ClusterMessage,
  type FeedMessage,
  type ImposedEvent,
  type ReadDeclined,
} from '../../../cluster/index.ts';
import { formatCondition } from '../../../data/index.ts';
import type { Moment } from '../moment.ts';
import { clip, type Cast, type Voice } from '../voice.ts';
import { siblings, tell, type Line, type Tellers } from '../wording.ts';
import { clientTellers } from './client.ts';
import { feedSentence } from './feeds.ts';
import { isReply } from './labels.ts';
import { plainSentence } from './plain.ts';
import { replicationSentence } from './replication.ts';

const LONGEST_MESSAGE = 160;

export function clusterSentence(moment: Moment, voice: Voice): Line {
  const cast = voice.cast(moment);
  return (
    tell<ClusterEvent>(moment, clientTellers(moment, cast, voice)) ??
    tell<ClusterEvent>(moment, storageTellers(moment, cast, voice)) ??
    tell<ImposedEvent | ReadDeclined>(moment, imposedTellers(cast, voice)) ??
    feedSentence(moment, voice) ??
    tell<ClusterEvent>(moment, routingTellers(moment, cast, voice)) ??
    sentSentence(moment, cast, voice) ??
    replicationSentence(moment, voice) ??
    arrivalSentence(moment, cast, voice) ??
    plainSentence(moment, cast, voice)
  );
}

function imposedTellers(cast: Cast, voice: Voice): Tellers<ImposedEvent | ReadDeclined> {
  const { imposed, labels } = voice.text;
  return {
    'request-throttled': ({ error }) => imposed.throttled(cast, error.name),
    'batch-cut': ({ unprocessed }) => imposed.batchCut(cast, labels.items(unprocessed)),
    'request-conflicted': ({ key }) => imposed.conflicted(cast, voice.key(key)),
    'read-declined': ({ leader }) => imposed.passedOn(cast, voice.names.full(leader)),
  };
}

function routingTellers({ sent }: Moment, cast: Cast, voice: Voice): Tellers<ClusterEvent> {
  const { routing, metadata, network } = voice.text;
  const name = (id: string) => voice.names.full(id);
  return {
    'request-rejected': ({ error, missingTable }) =>
      routing.rejected(
        cast,
        error.name,
        clip(missingTable === undefined ? error.message : routing.noTable(missingTable), LONGEST_MESSAGE),
      ),
    'request-abandoned': () => routing.abandoned(cast),
    resending: ({ type, tries }) => {
      // Naming the replicas shows the sender trying one after another.
      const replicas = sent.filter(({ message }) => message.type === type).map(({ to }) => name(to.id));
      return routing.resending({ ...cast, to: voice.list(replicas) || cast.to }, type, tries);
    },
    'catalog-refreshed': ({ version }) => routing.refreshed(cast, version),
    'table-created': ({ table }) => metadata.created(cast, table),
    'table-deleted': ({ table }) => metadata.deleted(cast, table),
    'split-started': ({ parent, child }) => metadata.splitStarted(cast, name(parent), name(child)),
    'split-finished': ({ parent, child }) => metadata.splitFinished(cast, name(parent), name(child)),
    'split-refused': ({ partition }) => metadata.splitRefused(cast, name(partition)),
    ignored: ({ type }) => {
      if (type === 'RESPONSE') return network.lateResponse(cast);
      return isReply({ type }) ? network.lateReply(cast, type) : network.repeat(cast, type);
    },
  };
}

function storageTellers(moment: Moment, cast: Cast, voice: Voice): Tellers<ClusterEvent> {
  const { storage } = voice.text;
  return {
    'write-refused': ({ action, failure, rival }) => {
      const item = voice.key(action.key);
      if (failure.outcome === 'conflict')
        return storage.conflict(cast, item, rival ?? voice.text.values.someRequest);
      if (failure.outcome === 'invalid')
        return storage.invalid(cast, item, clip(failure.message, LONGEST_MESSAGE));
      return storage.conditionFailed(
        cast,
        item,
        action.condition ? clip(formatCondition(action.condition)) : '',
      );
    },
    'item-written': (event) =>
      storage.written(
        cast,
        voice.list(siblings(moment, event).map(({ action, change }) => voice.change(action, change))),
      ),
    'write-repeated': ({ action }) => storage.repeated(cast, voice.key(action.key)),
    'write-expired': ({ action }) => storage.expired(cast, voice.key(action.key)),
    'item-read': (event) => {
      const reads = siblings(moment, event);
      const seen = reads.map(({ seen: { key, item } }) => `${voice.key(key)} (${voice.item(key, item)})`);
      const heldBy = reads.find((read) => read.heldBy !== undefined)?.heldBy;
      if (heldBy !== undefined) return storage.readHeld(cast, voice.list(seen), heldBy);
      return event.consistent
        ? storage.read(cast, voice.list(seen))
        : storage.readEventually(cast, voice.list(seen));
    },
    'half-handed-over': ({ items, prepared }) =>
      storage.handedOver(cast, voice.text.labels.items(items), prepared),
    'half-adopted': ({ items }) => storage.adopted(cast, voice.text.labels.items(items)),
  };
}

/** A storage node that reports nothing is known by its answer. */
function sentSentence(moment: Moment, cast: Cast, voice: Voice): Line | undefined {
  const { storage, labels } = voice.text;
  for (const envelope of moment.sent) {
    const message = envelope.message as ClusterMessage;
    switch (message.type) {
      case 'NOT_LEADER': {
        const replica = { ...cast, node: voice.names.full(moment.node) };
        return message.leader
          ? storage.notLeader(replica, voice.names.full(message.leader))
          : storage.noLeader(replica);
      }
      case 'NOT_MINE':
        return storage.notMine(cast);
      case 'RANGE_REPLY':
        return storage.range(cast, labels.items(message.results[0]?.items.length ?? 0));
      case 'SCAN_REPLY':
        return storage.scanned(cast, labels.unfinished(message.records.length));
      default:
    }
  }
  return undefined;
}

function arrivalSentence({ node, arrival, timer, sent }: Moment, cast: Cast, voice: Voice): Line | undefined {
  const { client, routing, metadata } = voice.text;
  const next = sent[0]?.message as ClusterMessage | undefined;
  if (timer && next?.type === 'REQUEST') return client.retry(cast, next.attempt);
  const message = arrival?.message as ClusterMessage | FeedMessage | undefined;
  switch (message?.type) {
    case 'REQUEST':
      if (next?.type === 'LOOKUP') return routing.unknownTable(cast);
      if (next?.type === 'TABLE') return routing.tableRequest(cast, message.call.operation);
      return next?.type === 'TRANSACT' ? routing.transaction(cast) : routing.direct(cast);
    case 'TRANSACT_REPLY':
    case 'TABLE_REPLY':
    case 'WRITE_REPLY':
    case 'GET_REPLY':
    case 'RANGE_REPLY':
    case 'READ_SHARD_REPLY':
      if (node.role.name !== 'router') return undefined;
      return next?.type === 'RESPONSE' ? routing.answered(cast) : routing.partial(cast);
    case 'NOT_LEADER':
      return sent[0] ? routing.redirected(cast, voice.names.full(sent[0].to)) : routing.leaderless(cast);
    case 'NOT_MINE':
      return routing.stale(cast);
    case 'CATALOG':
      return routing.noNews(cast);
    case 'LOOKUP':
      return metadata.lookup(cast);
    case 'TABLE':
      return metadata.answered(cast, message.call.operation);
    case 'SPLIT_REPLY':
      return metadata.passedOn(cast);
    default:
      return undefined;
  }
}
