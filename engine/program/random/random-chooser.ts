import {
  drawBelow,
  drawFraction,
  drawFrom,
  drawWeighted,
  openStream,
  required,
  type Stream,
} from '../../kernel/index.ts';
import type { Chooser, Opportunity } from '../chooser.ts';
import { canOverlap } from '../cluster-faults.ts';
import type { FaultKind } from '../limits.ts';
import { MOST_PARTITIONS, needsReplicas, type Choice, type ChoiceKind, type Plan } from '../plan.ts';
import { pointAtSite, pointWithin, takeDue, type ChangePoint } from './change-points.ts';
import { drawDuration, drawVariant } from './forms.ts';
import type { Profile } from './profile.ts';
import { kindOfSite } from './sites.ts';

/** Most bugs need few of either. */
const FAULTS_A_RUN = [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4];
const SWITCHES_A_RUN = [0, 1, 1, 1, 2, 2, 3, 4];
/** Retries and compensation make a run longer than the plain one, and need faults too. */
const STRETCHES = [1, 1, 1, 1, 1, 2, 3];
/** Only a call on several items can tell them apart. Keys that no count parts are left to a `split`. */
const PARTITIONS = [1, 1, 1, 1, 3, 5, MOST_PARTITIONS];

/** The share of calls that meet each choice besides. Each run takes one from each list. */
const SWITCH_RATES = [0, 0, 0, 0.25, 0.5];
const OVERLAP_RATES = [0, 0, 0.3, 0.7, 1];
const OVERTAKE_RATES = [0, 0.2, 0.5];

/** Copies that lag from a write whose response is lost must do so until every attempt at it has timed out. */
const LAG_PAST_TIMEOUTS_MS = 12_000;
/** Throttling strikes one of a call's first actions. */
const ACTIONS_STRUCK = 6;

/**
 * Priorities with a few change points (PCT; Burckhardt and others, 2010), and few faults, of a different subset of
 * the kinds in each run.
 */
export class RandomChooser implements Chooser {
  readonly plan: Plan;
  readonly #choices: Choice[] = [];
  readonly #stream: Stream;
  readonly #profile: Profile;
  readonly #allowed: readonly FaultKind[];
  readonly #rates: { readonly switch: number; readonly overlap: number; readonly overtake: number };
  /** The actors that are started again even if they do not crash. */
  readonly #redelivered = new Set<number>();
  readonly #switches: ChangePoint[] = [];
  readonly #faults: ChangePoint[] = [];
  #needsReplicas = false;
  #hasSplit = false;

  constructor(seed: number, run: number, allowed: readonly FaultKind[], profile: Profile) {
    const stream = (this.#stream = openStream(seed, `run ${String(run)}`));
    const order: number[] = [];
    for (let actor = 0; actor < profile.actors; actor++) order.splice(drawBelow(stream, actor + 1), 0, actor);
    const partitions = profile.canOverlap ? drawFrom(stream, PARTITIONS) : 1;
    this.#profile = profile;
    this.#allowed = allowed;
    this.#rates = {
      switch: drawFrom(stream, SWITCH_RATES),
      overlap: drawFrom(stream, OVERLAP_RATES),
      overtake: drawFrom(stream, OVERTAKE_RATES),
    };
    const stretch = drawFrom(stream, STRETCHES);
    for (let left = drawFrom(stream, SWITCHES_A_RUN); left > 0; left--)
      this.#switches.push(this.#drawPoint('switch', stretch));
    if (allowed.length > 0) this.#addFaults(stretch);
    const replicas = this.#needsReplicas ? 3 : 1;
    this.plan = { seed: drawBelow(stream, 2 ** 20), partitions, replicas, order, choices: this.#choices };
  }

  forCall(call: Opportunity): readonly Choice[] {
    const before = this.#choices.length;
    if (takeDue(this.#switches, call) ?? this.#happens(this.#rates.switch)) this.#choose('switch', call);
    const fault = takeDue(this.#faults, call);
    if (fault) this.#choose(fault.kind, call);
    if (fault?.isStaleToo) this.#choose('stale-read', call, LAG_PAST_TIMEOUTS_MS);
    if (call.hasSiblings && this.#happens(this.#rates.overtake)) this.#choose('overtaken', call);
    if (this.#happens(this.#rates.overlap) && canOverlap(call.operation)) {
      this.#choose('overlap', call);
      const splits = !this.#hasSplit && this.#happens(0.6);
      if (splits) this.#choose('split', call);
      this.#hasSplit ||= splits;
    }
    return this.#choices.slice(before);
  }

  forRerun(actor: number, hasCrashed: boolean): Choice | undefined {
    const isRetried = hasCrashed && this.#allowed.includes('rerun') && this.#happens(0.75);
    if (!isRetried && !this.#redelivered.has(actor)) return undefined;
    const ms = drawDuration(this.#stream, 'rerun', this.#profile);
    this.#choices.push({ kind: 'rerun', actor, call: 0, variant: 0, ms, action: 0 });
    return this.#choices.at(-1);
  }

  #addFaults(stretch: number): void {
    const stream = this.#stream;
    const { actors, weights } = this.#profile;
    const drawKind = () =>
      required(
        drawWeighted(stream, this.#allowed, (kind) => weights[kind] ?? 1),
        'a kind',
      );
    const kinds = [drawKind()];
    while (this.#happens(0.45)) kinds.push(drawKind());
    // A fault in the first actor's share of the run leaves all the others still to race with it.
    const span = this.#happens(0.4) ? stretch / actors : stretch;
    let previous: ChangePoint | undefined;
    for (let left = drawFrom(stream, FAULTS_A_RUN); left > 0; left--) {
      const kind = drawFrom(stream, kinds);
      if (kind === 'rerun') {
        this.#redelivered.add(drawBelow(stream, actors));
        continue;
      }
      // The code that handles one fault is the least tested, so the next often comes right after it.
      const follows = this.#happens(0.5) ? previous : undefined;
      previous = follows ? pointWithin(stream, this.#profile, kind, 0) : this.#drawPoint(kind, span);
      if (follows) follows.next = previous;
      else this.#faults.push(previous);
      // Code that is left in doubt often reads to find out, and only then.
      previous.isStaleToo =
        kind === 'lost-response' && this.#allowed.includes('stale-read') && this.#happens(0.3);
      this.#needsReplicas ||= previous.isStaleToo || needsReplicas(previous);
    }
  }

  #drawPoint(kind: ChoiceKind, span: number): ChangePoint {
    const atSite = this.#happens(0.6) ? pointAtSite(this.#stream, this.#profile, kind) : undefined;
    return atSite ?? pointWithin(this.#stream, this.#profile, kind, span);
  }

  #choose(kind: ChoiceKind, opportunity: Opportunity, givenMs?: number): void {
    const stream = this.#stream;
    const { actor, call } = opportunity;
    const site = kindOfSite(opportunity);
    const variant = drawVariant(stream, kind, site, this.#allowed);
    // Switches that come at a rate do not wait, or together they would amount to a pause.
    const mayLast = kind !== 'switch' || this.#rates.switch === 0;
    const ms = givenMs ?? (mayLast ? drawDuration(stream, kind, this.#profile) : 0);
    const hasSeveral = kind === 'throttle' && canOverlap(opportunity.operation);
    const action = hasSeveral ? drawBelow(stream, ACTIONS_STRUCK) : 0;
    this.#choices.push({ kind, actor, call, variant, ms, action });
  }

  #happens(chance: number): boolean {
    return chance > 0 && drawFraction(this.#stream) < chance;
  }
}
