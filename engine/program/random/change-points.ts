/** The calls at which a run's switches and faults come. They are drawn before the run, and counted off during it. */
import { drawBelow, drawFraction, drawWeighted, type Stream } from '../../kernel/index.ts';
import type { Opportunity } from '../chooser.ts';
import { mayWrite } from '../cluster-faults.ts';
import type { ChoiceKind } from '../plan.ts';
import type { Profile } from './profile.ts';
import { siteOf, weightOfSite } from './sites.ts';

export interface ChangePoint {
  readonly kind: ChoiceKind;
  readonly suits: (call: Opportunity) => boolean;
  /** How many suitable calls it still lets by. */
  skips: number;
  /** Copies lag from the same call on. */
  isStaleToo?: boolean;
  /** What comes at the first chance after it. */
  next?: ChangePoint;
}

const isWrite = ({ operation }: Opportunity) => mayWrite(operation);
const isAnyCall = () => true;

/** Among all calls or among the writes, within `span` lengths of the plain run. So it also reaches code that that run did not. */
export function pointWithin(stream: Stream, profile: Profile, kind: ChoiceKind, span: number): ChangePoint {
  const { calls, writes } = profile;
  const writesOnly = writes > 0 && (weightOfSite(kind, 'read') === 0 || drawFraction(stream) < 0.5);
  const length = Math.ceil(span * Math.max(1, writesOnly ? writes : calls));
  return { kind, suits: writesOnly ? isWrite : isAnyCall, skips: drawBelow(stream, length) };
}

/** At one of the plain run's sites, so that a line that runs once is tried as often as one in a loop. */
export function pointAtSite(stream: Stream, profile: Profile, kind: ChoiceKind): ChangePoint | undefined {
  const drawn = drawWeighted(stream, profile.sites, (site) => weightOfSite(kind, site.kind));
  if (!drawn) return undefined;
  const { site, calls } = drawn;
  const suits = (call: Opportunity) => site.startsWith(call.operation) && siteOf(call) === site;
  // The first call from a site leaves the most others still to race with it.
  return { kind, suits, skips: drawFraction(stream) < 0.3 ? 0 : drawBelow(stream, calls) };
}

/** Counts a call off, and takes the first point that is due. Any others wait for their next call. */
export function takeDue(points: ChangePoint[], call: Opportunity): ChangePoint | undefined {
  let due: ChangePoint | undefined;
  for (const point of points) if (point.suits(call) && point.skips-- <= 0) due ??= point;
  if (due) points.splice(points.indexOf(due), 1, ...(due.next ? [due.next] : []));
  return due;
}
