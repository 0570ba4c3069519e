/** What makes a run's choices: a plan that is given, or one that is drawn as the run goes. */
import { drawBelow, drawFraction, drawFrom, openStream, type Stream } from '../kernel/index.ts';
import { canOverlap, mayWrite } from './cluster-faults.ts';
import {
  LONGEST_PAUSE_MS,
  MOST_PARTITIONS,
  needsReplicas,
  type Choice,
  type ChoiceKind,
  type Plan,
} from './plan.ts';
import type { Profile } from './profile.ts';
import type { FaultKind } from './program.ts';

/** A call that is next in line. */
export interface Opportunity {
  readonly actor: number;
  readonly call: number;
  readonly operation: string;
  /** Its actor has other calls waiting to be sent. */
  readonly hasSiblings: boolean;
}

export interface Chooser {
  /** With the choices made so far. */
  readonly plan: Plan;
  forCall(opportunity: Opportunity): readonly Choice[];
  /** Whether an actor that has ended is started again. It is asked once for each actor. */
  forRerun(actor: number, hasCrashed: boolean): Choice | undefined;
}

export function following(plan: Plan): Chooser {
  const at = (actor: number, call: number) =>
    plan.choices.filter((choice) => choice.actor === actor && choice.call === call);
  return { plan, forCall: ({ actor, call }) => at(actor, call), forRerun: (actor) => at(actor, 0)[0] };
}

/** A choice that is made at some call yet to come. */
interface ChangePoint {
  readonly kind: ChoiceKind;
  readonly writesOnly: boolean;
  /** How many suitable calls it still lets by. */
  skips: number;
  /** Copies lag from the same call on. */
  isStaleToo?: boolean;
  /** What comes at the first chance after it. */
  next?: ChangePoint;
}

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

const DURATIONS_MS: Partial<Record<ChoiceKind, readonly number[]>> = {
  switch: [0, 0, 0, 0, 0, 20, 150],
  overlap: [0, 10, 40, 80],
  'stale-read': [200, 5000, 5000],
  outage: [3000, 10_000],
  // Mostly the longest, which outlasts any lease that a shorter one would. Shrinking finds the shorter.
  pause: [1000, 3000, 12_000, 35_000, 65_000, ...new Array<number>(10).fill(LONGEST_PAUSE_MS)],
  rerun: [0, 0, 30_000],
};

/** Copies that lag from a write whose response is lost must do so until every attempt at it has timed out. */
const LAG_PAST_TIMEOUTS_MS = 12_000;

/** What each means is in cluster-faults.ts, but for `pause` and `crash`: 0 is before the call. */
const VARIANTS: Partial<Record<ChoiceKind, readonly number[]>> = {
  overlap: [0, 0, 1, 2],
  'lost-request': [0, 1],
  'lost-response': [0, 0, 1, 2],
  throttle: [0, 1],
  'stale-read': [0, 0, 0, 1, 2, 3],
  outage: [0, 1, 2],
  pause: [0, 1],
  crash: [0, 1],
};

/** Losing the answer to a read is no different from losing the request, and copies can only lag behind a write. */
const ONLY_AT_WRITES: readonly ChoiceKind[] = ['lost-response', 'stale-read'];

/**
 * Priorities with a few change points (PCT; Burckhardt and others, 2010), and few faults, of a different subset of
 * the kinds in each run. Half the change points count only writes, so a race behind many reads is no harder to find.
 */
export class RandomChooser implements Chooser {
  readonly plan: Plan;
  readonly #choices: Choice[] = [];
  readonly #stream: Stream;
  readonly #profile: Profile;
  readonly #rates: { readonly switch: number; readonly overlap: number; readonly overtake: number };
  readonly #mayRerun: boolean;
  /** The actors that are started again even if they do not crash. */
  readonly #redelivered = new Set<number>();
  readonly #switches: ChangePoint[] = [];
  readonly #faults: ChangePoint[] = [];
  #needsReplicas = false;
  #hasSplit = false;

  constructor(seed: number, run: number, faults: readonly FaultKind[], profile: Profile) {
    const stream = (this.#stream = openStream(seed, `run ${String(run)}`));
    const order: number[] = [];
    for (let actor = 0; actor < profile.actors; actor++) order.splice(drawBelow(stream, actor + 1), 0, actor);
    const partitions = profile.canOverlap ? drawFrom(stream, PARTITIONS) : 1;
    this.#profile = profile;
    this.#rates = {
      switch: drawFrom(stream, SWITCH_RATES),
      overlap: drawFrom(stream, OVERLAP_RATES),
      overtake: drawFrom(stream, OVERTAKE_RATES),
    };
    this.#mayRerun = faults.includes('rerun');
    const stretch = drawFrom(stream, STRETCHES);
    for (let left = drawFrom(stream, SWITCHES_A_RUN); left > 0; left--)
      this.#switches.push(this.#pointWithin(stretch, 'switch'));
    if (faults.length > 0) this.#addFaults(faults, stretch);
    const replicas = this.#needsReplicas ? 3 : 1;
    this.plan = { seed: drawBelow(stream, 2 ** 20), partitions, replicas, order, choices: this.#choices };
  }

  forCall({ actor, call, operation, hasSiblings }: Opportunity): readonly Choice[] {
    const isWrite = mayWrite(operation);
    const choices: Choice[] = [];
    const choose = (kind: ChoiceKind, ms?: number) => choices.push(this.#choose(kind, actor, call, ms));
    if (takeDue(this.#switches, isWrite) ?? this.#happens(this.#rates.switch)) choose('switch');
    const fault = takeDue(this.#faults, isWrite);
    if (fault) choose(fault.kind);
    if (fault?.isStaleToo) choose('stale-read', LAG_PAST_TIMEOUTS_MS);
    if (hasSiblings && this.#happens(this.#rates.overtake)) choose('overtaken');
    if (this.#happens(this.#rates.overlap) && canOverlap(operation)) {
      choose('overlap');
      const splits = !this.#hasSplit && this.#happens(0.6);
      if (splits) choose('split');
      this.#hasSplit ||= splits;
    }
    return choices;
  }

  forRerun(actor: number, hasCrashed: boolean): Choice | undefined {
    const isWanted = this.#redelivered.has(actor) || (hasCrashed && this.#mayRerun && this.#happens(0.75));
    return isWanted ? this.#choose('rerun', actor, 0) : undefined;
  }

  #addFaults(faults: readonly FaultKind[], stretch: number): void {
    const stream = this.#stream;
    const { actors } = this.#profile;
    const kinds = [this.#drawKind(faults)];
    while (this.#happens(0.45)) kinds.push(this.#drawKind(faults));
    // A fault in the first actor's share of the run leaves all the others still to race with it.
    const span = this.#happens(0.5) ? stretch / actors : stretch;
    let previous: ChangePoint | undefined;
    for (let left = drawFrom(stream, FAULTS_A_RUN); left > 0; left--) {
      const kind = drawFrom(stream, kinds);
      if (kind === 'rerun') {
        this.#redelivered.add(drawBelow(stream, actors));
        continue;
      }
      // The code that handles one fault is the least tested, so the next often comes right after it.
      const follows = this.#happens(0.6) ? previous : undefined;
      previous = this.#pointWithin(follows ? 0 : span, kind);
      if (follows) follows.next = previous;
      else this.#faults.push(previous);
      // Code that is left in doubt often reads to find out, and only then.
      previous.isStaleToo = kind === 'lost-response' && faults.includes('stale-read') && this.#happens(0.4);
      this.#needsReplicas ||= previous.isStaleToo || needsReplicas(previous);
    }
  }

  #drawKind(faults: readonly FaultKind[]): FaultKind {
    const weightOf = (kind: FaultKind) => this.#profile.weights[kind] ?? 1;
    let left = drawFraction(this.#stream) * faults.reduce((sum, kind) => sum + weightOf(kind), 0);
    return faults.find((kind) => (left -= weightOf(kind)) < 0) ?? drawFrom(this.#stream, faults);
  }

  /** `span` is in lengths of the plain run. */
  #pointWithin(span: number, kind: ChoiceKind): ChangePoint {
    const { calls, writes } = this.#profile;
    const writesOnly = ONLY_AT_WRITES.includes(kind) || (writes > 0 && this.#happens(0.5));
    const length = Math.ceil(span * Math.max(1, writesOnly ? writes : calls));
    return { kind, writesOnly, skips: drawBelow(this.#stream, length) };
  }

  #choose(kind: ChoiceKind, actor: number, call: number, given?: number): Choice {
    const variant = drawFrom(this.#stream, VARIANTS[kind] ?? [0]);
    // Switches that come at a rate do not wait, or together they would amount to a pause.
    const mayLast = kind !== 'switch' || this.#rates.switch === 0;
    const ms = given ?? (mayLast ? drawFrom(this.#stream, DURATIONS_MS[kind] ?? [0]) : 0);
    const choice = { kind, actor, call, variant, ms };
    this.#choices.push(choice);
    return choice;
  }

  #happens(chance: number): boolean {
    return chance > 0 && drawFraction(this.#stream) < chance;
  }
}

/** Counts a call off, and takes the first point that is due. Any others wait for the next call. */
function takeDue(points: ChangePoint[], isWrite: boolean): ChangePoint | undefined {
  let due: ChangePoint | undefined;
  for (const point of points) if ((isWrite || !point.writesOnly) && point.skips-- <= 0) due ??= point;
  if (due) points.splice(points.indexOf(due), 1, ...(due.next ? [due.next] : []));
  return due;
}

/** The shorter durations that a choice of that kind may have. */
export function shorterDurations({ kind, ms }: Choice): number[] {
  return [...new Set(DURATIONS_MS[kind])].filter((other) => other < ms);
}
