/** What the client, or an actor, sends and learns. */
import { TIMEOUT_ERROR, type Answer, type ClientRequest, type ClusterEvent } from '../../../cluster/index.ts';
import { formatKey, type ApiError } from '../../../data/index.ts';
import { THROTTLING_ERRORS } from '../../../data/throttling.ts';
import type { Micros } from '../../../kernel/index.ts';
import type { Attempt } from '../../../scenario/index.ts';
import type { Moment } from '../moment.ts';
import { clip, type Cast, type Voice } from '../voice.ts';
import { followedBy, type Line, type Tellers } from '../wording.ts';
import { countUnprocessed, operandsOf, staleRemark } from './calls.ts';
import { streamRecord } from './feeds.ts';

export function clientTellers(moment: Moment, cast: Cast, voice: Voice): Tellers<ClusterEvent> {
  const { client } = voice.text;
  const ofSdk = voice.scene.attempts?.get(cast.request);
  // A real SDK's attempts are told as attempts at one call, as the simulated client's are.
  const ofCall = { ...cast, request: ofSdk?.first ?? cast.request };
  return {
    'call-started': ({ operation }) => {
      const isRetry = ofSdk !== undefined && ofSdk.number > 1;
      const line = isRetry
        ? client.retry(ofCall, ofSdk.number)
        : startSentence(operation, moment, cast, voice);
      return followedBy(line, ofSdk && tokenRemark(cast.request, ofSdk, voice));
    },
    'call-retrying': (event) => retrySentence(event, cast, voice),
    'call-finished': ({ answer, attempt: ownAttempt }) => {
      const { error } = answer;
      if (!error)
        return followedBy(resultSentence(answer, cast, voice), staleRemark(cast.request, answer, voice));
      const attempt = Math.max(ownAttempt, ofSdk?.number ?? 1);
      if (ofSdk?.nextAt !== undefined)
        return retrySentence(
          { error, attempt, wait: Math.max(0, ofSdk.nextAt - moment.time) },
          ofCall,
          voice,
        );
      // The program may well go on to make the call again.
      const quitter = ofSdk ? { ...ofCall, node: client.sdkOf(cast.node) } : cast;
      if (error.name === TIMEOUT_ERROR.name) return client.gaveUp(quitter, attempt);
      if (error.name === 'InternalServerError' || error.name === 'TransactionInProgressException')
        return client.unsure(quitter, error.name);
      return client.failed(cast, voice.error(error));
    },
  };
}

function startSentence(operation: string, { sent }: Moment, cast: Cast, voice: Voice): Line {
  const message = sent[0]?.message as ClientRequest | undefined;
  if (!voice.scene.detail.callsOnly || !message) return voice.text.client.started(cast, clip(operation));
  return voice.text.outside.calls(cast, `${clip(operation)} ${operandsOf(message.call, voice)}`.trimEnd());
}

function tokenRemark(request: string, { token }: Attempt, { text: { client } }: Voice): string | undefined {
  if (!token) return undefined;
  const { brief, requests, original } = token;
  if (requests[0] !== request) return client.sameToken(brief);
  return original === request ? client.token(brief) : client.newToken(brief, original);
}

function retrySentence(
  { error, attempt, wait }: { readonly error: ApiError; readonly attempt: number; readonly wait: Micros },
  cast: Cast,
  voice: Voice,
): Line {
  const { client, imposed } = voice.text;
  if (THROTTLING_ERRORS.includes(error.name)) return imposed.backingOff(cast, voice.time(wait));
  return error.name === TIMEOUT_ERROR.name
    ? client.timedOut(cast, attempt, voice.time(wait))
    : client.retrying(cast, error.name, voice.time(wait));
}

function resultSentence(answer: Answer, cast: Cast, voice: Voice): Line {
  const { client, feeds, labels } = voice.text;
  const { read, entries, records } = answer;
  if (records)
    return client.read(
      cast,
      voice.list(records.map((record) => streamRecord(record, voice))) || feeds.records(0),
    );
  const seen = [
    ...(read?.items ?? []).map(({ key, item }) => `${formatKey(key)} (${voice.item(key, item)})`),
    ...(entries ?? []).map(({ key, item }) => `${voice.key(key)} (${voice.item(key, item)})`),
  ];
  const unprocessed = countUnprocessed(answer);
  if (unprocessed > 0) seen.unshift(labels.unprocessed(labels.items(unprocessed)));
  return seen.length > 0 || read || entries
    ? client.read(cast, voice.list(seen) || labels.items(0))
    : client.succeeded(cast);
}
