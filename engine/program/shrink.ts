/** Makes a failing run as simple as it can be: the fewest faults first, then the fewest switches between actors. */
import { following, type Chooser } from './chooser.ts';
import { isFault, needsReplicas, plainPlan, type Choice, type Plan } from './plan.ts';
import type { FaultKind } from './program.ts';
import { profileOf, RandomChooser, shorterDurations, type Profile } from './random/index.ts';
import type { Runner } from './runner.ts';
import type { Trial } from './trial.ts';

/** Shrinking stops after this many calls and timers' worth of runs. It counts no real time, so it always ends alike. */
const BUDGET = 40_000;
/** A run that ends at a limit of time or timers costs about as much as this many calls. */
const COST_OF_OVERRUN = 1500;
/** A run may fail for a reason that needs fewer faults, or none. This many fresh runs look for that. */
const FRESH_RUNS = 120;

function faultsOf({ choices }: Plan): FaultKind[] {
  return choices.filter(isFault).map(({ kind }) => kind);
}

/** How often the next call is another actor's. */
function switchesIn({ connection: { sent } }: Trial): number {
  return sent.filter(({ actor }, place) => place > 0 && sent[place - 1]?.actor !== actor).length;
}

/** Less is simpler, and an earlier figure matters more than any later one. */
function sizeOf(trial: Trial): number[] {
  const { plan } = trial;
  const total = (figure: (choice: Choice) => number) =>
    plan.choices.reduce((sum, choice) => sum + figure(choice), 0);
  return [
    faultsOf(plan).length,
    plan.choices.length,
    plan.choices.filter(({ kind }) => kind !== 'switch').length,
    faultsOf(plan).filter((kind) => kind === 'outage').length,
    switchesIn(trial),
    trial.connection.sent.length,
    plan.partitions + plan.replicas,
    total(({ variant, action }) => variant + action),
    total(({ ms }) => ms),
    plan.order.filter((actor, place) => actor !== place).length,
    total(({ actor }) => actor),
  ];
}

function isSimpler(one: Trial, other: Trial): boolean {
  const others = sizeOf(other);
  const differences = sizeOf(one).map((figure, place) => figure - (others[place] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 0) < 0;
}

/** The list less a stretch of it, long stretches first. */
function* shortened<Entry>(list: readonly Entry[]): Generator<Entry[]> {
  for (let length = list.length; length > 0; length = length > 2 ? Math.max(2, length >> 1) : length - 1) {
    const step = length > 2 ? length : 1;
    for (let start = 0; start + length <= list.length; start += step) yield list.toSpliced(start, length);
  }
}

/** An outage works on a program through one of these, which says more plainly what the code has to allow for. */
const EFFECTS_OF_OUTAGE = [
  { kind: 'lost-response', variant: 0, ms: 0 },
  { kind: 'lost-response', variant: 1, ms: 0 },
  { kind: 'lost-request', variant: 1, ms: 0 },
  { kind: 'stale-read', variant: 0, ms: 5000 },
] as const;

function* simplerForms(choice: Choice, allowed: readonly FaultKind[], profile: Profile): Generator<Choice> {
  for (const effect of choice.kind === 'outage' ? EFFECTS_OF_OUTAGE : [])
    if (allowed.includes(effect.kind)) yield { ...choice, ...effect };
  // A fault may matter only because it holds its actor up.
  if (choice.kind !== 'switch' && choice.call > 0)
    yield { ...choice, kind: 'switch', variant: 0, ms: 0, action: 0 };
  for (let variant = 0; variant < choice.variant; variant++) yield { ...choice, variant };
  // Actors often run the same code, and a story reads best if it happens to the first.
  if (choice.actor > 0) yield { ...choice, actor: 0 };
  for (let action = 0; action < choice.action; action++) yield { ...choice, action };
  for (const ms of shorterDurations(choice, profile)) yield { ...choice, ms };
}

function* candidates(plan: Plan, allowed: readonly FaultKind[], profile: Profile): Generator<Plan> {
  const { order, choices } = plan;
  const orderings = choices.filter((choice) => !isFault(choice));
  if (orderings.length < choices.length) yield { ...plan, choices: orderings };
  if (orderings.length > 0) yield { ...plan, choices: choices.filter(isFault) };
  for (const fewer of shortened(choices)) yield { ...plan, choices: fewer };
  for (const [place, choice] of choices.entries()) {
    for (const simpler of simplerForms(choice, allowed, profile))
      yield { ...plan, choices: choices.with(place, simpler) };
    // A switch may do no more than a different order from the start would.
    if (choice.kind === 'switch') {
      const last = [...order.filter((actor) => actor !== choice.actor), choice.actor];
      yield { ...plan, order: last, choices: choices.toSpliced(place, 1) };
    }
  }
  // Several faults may only do together what one would in another form, as when two long pauses end close together.
  for (const fault of choices.length - orderings.length > 1 ? choices.filter(isFault) : [])
    for (const simpler of simplerForms(fault, allowed, profile))
      yield { ...plan, choices: [...orderings, simpler] };
  if (plan.replicas > 1 && !choices.some(needsReplicas)) yield { ...plan, replicas: 1 };
  if (plan.partitions > 1) yield { ...plan, partitions: 1 };
  yield { ...plan, order: plainPlan(order.length, 0).order };
  for (const first of order.slice(1))
    yield { ...plan, order: [first, ...order.filter((actor) => actor !== first)] };
}

/** For a fresh run that might do with fewer faults, or, every other time, with the same fault and fewer switches. */
function kindsToTry(plan: Plan, allowed: readonly FaultKind[], run: number): readonly FaultKind[] {
  const faults = faultsOf(plan);
  if (faults.length > 1) return allowed;
  return faults.length < plan.choices.length && run % 2 === 1 ? faults : [];
}

export async function shrink(failed: Trial, runner: Runner, allowed: readonly FaultKind[]): Promise<Plan> {
  const profile = profileOf(failed);
  let budget = BUDGET;
  const attempt = async (chooser: Chooser) => {
    const trial = await runner.run(chooser);
    budget -= 1 + trial.connection.sent.length + (trial.failure?.kind === 'too-long' ? COST_OF_OVERRUN : 0);
    return trial.failsLike(failed) ? trial : undefined;
  };

  const simplify = async (trial: Trial): Promise<Trial> => {
    for (const plan of candidates(trial.plan, allowed, profile)) {
      if (budget <= 0) break;
      const other = await attempt(following(plan));
      if (other && isSimpler(other, trial)) return simplify(other);
    }
    return trial;
  };

  let best = await simplify(failed);
  // A third of the budget is left for simplifying the last fresh run to its end.
  for (let run = 0; run < FRESH_RUNS && budget > BUDGET / 3 && best.plan.choices.length > 0; run++) {
    const [only, other] = best.plan.choices;
    if (only?.kind === 'switch' && !other) break;
    const kinds = kindsToTry(best.plan, allowed, run);
    const fresh = await attempt(new RandomChooser(best.plan.seed, run, kinds, profile));
    const simplified = fresh && (await simplify(fresh));
    if (simplified && isSimpler(simplified, best)) best = simplified;
  }
  return best.plan;
}
