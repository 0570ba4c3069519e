/** What makes a run's choices: a plan that is given, or one that is drawn as the run goes (random/). */
import type { Choice, Plan } from './plan.ts';

/** A call that is next in line. */
export interface Opportunity {
  readonly actor: number;
  readonly call: number;
  readonly operation: string;
  readonly input: unknown;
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
