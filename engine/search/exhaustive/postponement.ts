/**
 * A partial-order reduction. Some steps cannot be noticed when they happen, so the search puts them off until they make
 * a difference. A state then stands for all those that it could become by such steps.
 *
 * - A silent delivery waits until it changes what its node does next, or until the network is to be empty.
 * - A loss waits until the network is to be empty.
 * - Once the budget is spent, a delivery that only sends requests to passive nodes waits until it changes what its node
 *   does next, or until one of those requests is to arrive. No time can pass meanwhile, since waiting has a cost.
 *
 * It assumes nothing about a protocol. What a step does, and whether two orders agree, it learns by running the node.
 */
import type { Delivery } from './local-steps.ts';
import { PairCache } from './pair-map.ts';
import { FREE, isSilent, type Choice, type ChoiceKind, type Place, type Places } from './places.ts';

/** A way for a place to be left with nothing on its way, unnoticed by the others. */
export interface Emptying {
  readonly choices: readonly Choice[];
  readonly losses: number;
  readonly place: Place;
}

/** The free choices, for a state whose budget is spent. */
export const SPENT = 2;
export type ListKind = ChoiceKind | typeof SPENT;
const LIST_KINDS = 3;

/** So that a request's position fits into a transition's number. */
export const MOST_REQUESTS = 16;

const CHOICE_BYTES = 130;
const LIST_BYTES = 90;

export class Postponement {
  readonly #places: Places;
  readonly #mostLosses: number;
  /** By place, and by time and kind. */
  readonly #choices = new PairCache<readonly Choice[]>();
  #listBytes = 0;

  constructor(places: Places, mostLosses: number) {
    this.#places = places;
    this.#mostLosses = mostLosses;
  }

  get bytes(): number {
    return this.#choices.bytes + this.#listBytes;
  }

  /** The choices that are not silent, each after no more postponed deliveries than it needs. */
  choicesAt(node: number, place: number, time: number, kind: ListKind): readonly Choice[] {
    const list = (LIST_KINDS * time + kind) * this.#places.nodes + node;
    return (
      this.#choices.get(place, list) ??
      this.#choices.add(place, list, this.#listChoices(this.#places.numbered(node, place), time, kind))
    );
  }

  /** In a `SPENT` list, such a choice is taken only together with the arrival of one of its requests. */
  onlyRequests({ verb, cause, step }: Choice): boolean {
    if (verb !== 'deliver' || !step?.sendsOnlyToPassive || (cause as Delivery).from === undefined)
      return false;
    return step.sent.length <= MOST_REQUESTS && step.facts.length === 0 && !step.readClock;
  }

  emptyingsOf(place: Place, time: number): readonly Emptying[] {
    return (place.emptyings ??= this.#listEmptyings(place, time));
  }

  #listChoices(place: Place, time: number, kind: ListKind): readonly Choice[] {
    const all = this.#places.choicesAt(place.local.node, place.id, time, kind === SPENT ? FREE : kind);
    // A request's arrival is what postponed steps wait for, so it cannot wait itself.
    if (kind === SPENT && this.#places.steps.isPassive(place.local.node)) return all;
    const postponable = this.#postponable(place, time, kind);
    if (postponable.length === 0 && !all.some(isLoss)) return all;
    const choices = all.filter((choice) => !isLoss(choice) && !isSilent(choice));
    for (const first of postponable) {
      for (const later of this.choicesAt(place.local.node, first.place.id, time, kind)) {
        const longer = { ...later, postponed: [first, ...later.postponed] };
        if (choices.some((kept) => this.#standsFor(kept, longer, kind))) continue;
        choices.push(longer);
        this.#listBytes += CHOICE_BYTES;
      }
    }
    this.#listBytes += LIST_BYTES;
    return choices.slice();
  }

  #postponable(place: Place, time: number, kind: ListKind): readonly Choice[] {
    if (kind !== SPENT) return this.#places.silentAt(place, time);
    return this.#places
      .choicesAt(place.local.node, place.id, time, FREE)
      .filter((choice) => isSilent(choice) || this.onlyRequests(choice));
  }

  /** Whether their last steps look the same from outside, and postponed steps can make up the rest afterwards. */
  #standsFor(one: Choice, other: Choice, kind: ListKind): boolean {
    if (one.cost !== other.cost || one.time !== other.time) return false;
    if (without(sentBy(other), sentBy(one))?.length !== 0) return false;
    const unsent = without(other.postponed.flatMap(sentBy), one.postponed.flatMap(sentBy));
    const becomes = (place: Place, missing: readonly Delivery[] | undefined): boolean => {
      if (!missing || !without(place.inbox, other.place.inbox)) return false;
      if (place === other.place) return missing.length === 0;
      return this.#postponable(place, one.time, kind).some((next) =>
        becomes(next.place, without(missing, sentBy(next))),
      );
    };
    return becomes(one.place, unsent);
  }

  #listEmptyings(place: Place, time: number): Emptying[] {
    const cheapest = new Map<Place, Emptying>();
    const consider = (first: Choice) => {
      for (const rest of this.emptyingsOf(first.place, time)) {
        const losses = rest.losses + (isLoss(first) ? 1 : 0);
        if (losses > this.#mostLosses || losses >= (cheapest.get(rest.place)?.losses ?? Infinity)) continue;
        cheapest.set(rest.place, { choices: [first, ...rest.choices], losses, place: rest.place });
      }
    };
    const messages = place.inbox.filter(({ from }) => from !== undefined);
    if (!messages[0]) cheapest.set(place, { choices: [], losses: 0, place });
    this.#places.silentAt(place, time).forEach(consider);
    // Losses can come last, and in any order, so it is enough to lose all that is left, from the first.
    if (messages[0] && messages.length <= this.#mostLosses)
      consider(this.#places.loss(place, messages[0], time));
    this.#listBytes += LIST_BYTES + cheapest.size * CHOICE_BYTES;
    return [...cheapest.values()];
  }
}

function isLoss({ verb }: Choice): boolean {
  return verb === 'drop';
}

function sentBy({ step }: Choice): readonly Delivery[] {
  return step?.sent ?? [];
}

/** Counting repeats. Undefined unless all of `part` is there. */
function without(whole: readonly Delivery[], part: readonly Delivery[]): Delivery[] | undefined {
  const rest = [...whole];
  for (const delivery of part) {
    const position = rest.indexOf(delivery);
    if (position < 0) return undefined;
    rest.splice(position, 1);
  }
  return rest;
}
