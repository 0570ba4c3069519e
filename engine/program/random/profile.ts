/** What the first, plain run shows of a program. It guides where the other runs look. */
import { groups } from 'd3';
import { canImpose } from '../../cluster/index.ts';
import type { Attempt } from '../actor.ts';
import { canOverlap, mayWrite } from '../cluster-faults.ts';
import { EPOCH_MS } from '../connection.ts';
import type { FaultKind } from '../limits.ts';
import { LONGEST_PAUSE_MS } from '../plan.ts';
import type { Trial } from '../trial.ts';
import { kindOfSite, siteOf, type SiteKind } from './sites.ts';

export interface Profile {
  readonly actors: number;
  /** How many calls the actors made, and how many of those may have written. */
  readonly calls: number;
  readonly writes: number;
  readonly sites: readonly { readonly site: string; readonly kind: SiteKind; readonly calls: number }[];
  /** Whether some call takes several messages, between which others can get in. */
  readonly canOverlap: boolean;
  /** How long its leases seem to last, of those that a pause can outlast. */
  readonly leasesMs: readonly number[];
  /** How likely each kind of fault is to be drawn, if not 1. None is 0: it may matter to code that was not reached. */
  readonly weights: Readonly<Partial<Record<FaultKind, number>>>;
}

/** A time within months of a run's own: a Unix time in seconds or milliseconds, or an ISO date. */
const TIME = /\b(179\d{7})(\d{3})?\b|\b2027-0[\d-]+T[\d:.]+Z/g;
const SHORTEST_LEASE_MS = 500;

/** How far from the present are the times in a conditional write. One that has any most likely takes a lease. */
function timesIn({ input, madeAt }: Attempt): number[] {
  const text = JSON.stringify(input);
  if (!/"(ConditionExpression|Expected|Statement)"/.test(text)) return [];
  return Array.from(text.matchAll(TIME), ([date, seconds, milliseconds = '000']) => {
    const time = seconds === undefined ? Date.parse(date) : Number(seconds + milliseconds);
    return Math.round(Math.abs(time - EPOCH_MS - madeAt / 1000));
  });
}

export function profileOf({ actors, connection }: Trial): Profile {
  const calls = connection.sent.filter(({ actor, number }) => actor.index !== undefined && number === 1);
  const writes = calls.filter(({ operation }) => mayWrite(operation));
  const times = writes.flatMap(timesIn);
  const leasesMs = times.filter((ms) => ms > SHORTEST_LEASE_MS && ms < LONGEST_PAUSE_MS);
  const mayBeStale = (attempt: Attempt) => {
    const request = connection.requestOf(attempt);
    return request && canImpose({ kind: 'stale-read', table: undefined, isRepeat: false }, request);
  };
  const sites = groups(calls, siteOf).flatMap(([site, [first, ...others]]) =>
    first ? { site, kind: kindOfSite(first), calls: 1 + others.length } : [],
  );
  return {
    actors: actors.length,
    calls: calls.length,
    writes: writes.length,
    sites,
    canOverlap: calls.some(({ operation }) => canOverlap(operation)),
    leasesMs,
    weights: {
      'lost-response': writes.length > 0 ? 2 : 1,
      'stale-read': calls.some(mayBeStale) ? 1 : 0.3,
      throttle: sites.some(({ kind }) => kind === 'batch') ? 3 : 1,
      pause: leasesMs.length > 0 ? 5 : times.length > 0 ? 3 : 1,
    },
  };
}
