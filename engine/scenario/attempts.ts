/** A real SDK's attempts at one call are requests of their own. This is what ties them together, and their tokens. */
import { group } from 'd3';
import { isRecord } from '../data/index.ts';
import type { Micros } from '../kernel/index.ts';
import type { Scenario, ScenarioRequest } from './schema.ts';
import { toMicros } from './units.ts';

export interface Attempt {
  /** The request that was its call's first attempt. */
  readonly first: string;
  /** From 1. */
  readonly number: number;
  /** When the next attempt is sent, if one is. */
  readonly nextAt: Micros | undefined;
  readonly token: Token | undefined;
}

/** The SDK gives every transaction one. It is kept only where it, or the same items, are sent more than once. */
interface Token {
  /** Enough of its start to tell it from the run's others. */
  readonly brief: string;
  /** All the requests that carry it. */
  readonly requests: readonly string[];
  /** The request with which the same actor first sent the same items. */
  readonly original: string;
}

const BRIEF_LENGTH = 4;
/** One as short as this was chosen by a person, and is shown whole. */
const WHOLE_LENGTH = 12;

export function attemptsOf({ requests }: Scenario): ReadonlyMap<string, Attempt> {
  const ofSdk = requests.filter(({ actor, callId }) => (actor ?? callId) !== undefined);
  const tokens = tokensOf(ofSdk);
  const attempts = new Map<string, Attempt>();
  for (const call of group(ofSdk, (request) => request.callId ?? request).values()) {
    for (const [place, { id }] of call.entries()) {
      const next = call[place + 1];
      const nextAt = next && toMicros(next.atMs ?? 0);
      attempts.set(id, { first: call[0]?.id ?? id, number: place + 1, nextAt, token: tokens.get(id) });
    }
  }
  return attempts;
}

function tokensOf(requests: readonly ScenarioRequest[]): Map<string, Token> {
  const uses = requests.flatMap(({ id, actor, input }) => {
    const { ClientRequestToken: token, ...rest } = isRecord(input) ? input : {};
    return typeof token === 'string' ? { id, token, gist: JSON.stringify([actor, rest]) } : [];
  });
  const byGist = group(uses, ({ gist }) => gist);
  const carriers = new Map(
    Array.from(
      group(uses, ({ token }) => token),
      ([token, alike]) => [token, alike.map(({ id }) => id)],
    ),
  );
  const telling = uses
    .map((use) => ({
      ...use,
      sameItems: byGist.get(use.gist) ?? [],
      requests: carriers.get(use.token) ?? [],
    }))
    .filter(({ sameItems, requests }) => sameItems.length > 1 || requests.length > 1);
  const length = distinguishingLength([...new Set(telling.map(({ token }) => token))]);
  return new Map(
    telling.map(({ id, token, sameItems, requests }) => {
      const brief = token.length <= WHOLE_LENGTH ? token : token.slice(0, length);
      return [id, { brief, requests, original: sameItems[0]?.id ?? id }];
    }),
  );
}

function distinguishingLength(tokens: readonly string[]): number {
  let length = BRIEF_LENGTH;
  while (new Set(tokens.map((token) => token.slice(0, length))).size < tokens.length) length++;
  return length;
}
