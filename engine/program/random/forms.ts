/** The forms that a choice can take, and how likely each is. cluster-faults.ts says what a variant means. */
import { drawFraction, drawFrom, type Stream } from '../../kernel/index.ts';
import type { FaultKind } from '../limits.ts';
import { LONGEST_PAUSE_MS, type Choice, type ChoiceKind } from '../plan.ts';
import type { Profile } from './profile.ts';
import type { SiteKind } from './sites.ts';

const DURATIONS_MS: Partial<Record<ChoiceKind, readonly number[]>> = {
  switch: [0, 0, 0, 0, 0, 20, 150],
  overlap: [0, 10, 40, 80],
  'stale-read': [200, 5000, 5000],
  outage: [3000, 10_000],
  // Mostly the longest, which outlasts any lease that a shorter one would. Shrinking finds the shorter.
  pause: [1000, 3000, 12_000, 35_000, 65_000, ...new Array<number>(10).fill(LONGEST_PAUSE_MS)],
  rerun: [0, 0, 30_000],
};

/** In lengths of a lease. An actor that wakes soon after its lease has run out finds its rivals still at work. */
const OVERRUNS = [1.05, 1.2, 1.4, 2];

/** For `pause` and `crash`, 0 is before the call. The SDK's retry mostly hides an error that strikes only once. */
const VARIANTS: Partial<Record<ChoiceKind, readonly number[]>> = {
  overlap: [0, 0, 1, 2],
  'lost-request': [0, 1, 1],
  'lost-response': [0, 0, 0, 1, 2],
  throttle: [0, 1, 1],
  'stale-read': [0, 0, 0, 1, 2, 3],
  outage: [0, 1, 2],
  pause: [0, 1],
  crash: [0, 1],
};

/** A transaction's token makes the SDK's retry safe, and the SDK retries neither a cancellation nor part of a batch. */
const VARIANTS_AT: Partial<Record<SiteKind, typeof VARIANTS>> = {
  transaction: { 'lost-response': [0, 1, 1, 2, 2], throttle: [0] },
  batch: { throttle: [0, 1, 2, 2] },
};

export function drawVariant(stream: Stream, kind: ChoiceKind, site: SiteKind, allowed: readonly FaultKind[]) {
  const variant = drawFrom(stream, VARIANTS_AT[site]?.[kind] ?? VARIANTS[kind] ?? [0]);
  const losesRequests = kind === 'lost-response' && variant === 2;
  return losesRequests && !allowed.includes('lost-request') ? 1 : variant;
}

function pausesPastLeases({ leasesMs }: Profile): number[] {
  const pauses = leasesMs.flatMap((ms) => OVERRUNS.map((overrun) => 1000 * Math.ceil((overrun * ms) / 1000)));
  return pauses.filter((ms) => ms < LONGEST_PAUSE_MS);
}

export function drawDuration(stream: Stream, kind: ChoiceKind, profile: Profile): number {
  const fitting = kind === 'pause' && drawFraction(stream) < 0.6 ? pausesPastLeases(profile) : [];
  return drawFrom(stream, fitting.length > 0 ? fitting : (DURATIONS_MS[kind] ?? [0]));
}

/** The shorter durations that a choice may have, shortest first. */
export function shorterDurations({ kind, ms }: Choice, profile: Profile): number[] {
  const all = new Set([
    ...(DURATIONS_MS[kind] ?? []),
    ...(kind === 'pause' ? pausesPastLeases(profile) : []),
  ]);
  return [...all].filter((other) => other < ms).sort((one, other) => one - other);
}
