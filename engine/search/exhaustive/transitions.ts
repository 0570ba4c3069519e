/** The ways on from a state that the search has to try. Each has a number, by which a path is found again. */
import { required } from '../../kernel/index.ts';
import { covers, priceOf, timesCovered } from './allowance.ts';
import type { LocalStep } from './local-steps.ts';
import type { Budget, Model } from './model.ts';
import { COSTLY, FREE, type Choice, type Place, type Places } from './places.ts';
import { MOST_REQUESTS, Postponement, SPENT, type Emptying, type ListKind } from './postponement.ts';
import { World } from './world.ts';

/** Of a transition's steps, only the `last` can record a fact. `next` is valid only during the call. */
type Reach = (next: World, allowance: number, transition: number, last: LocalStep | undefined) => void;

/** The free choices and then the costly ones, for a state that has budget left. */
const EVERY = 3;
const OFFERS = 4;
/** Which of a node's choices a state is offered. */
type Offer = typeof EVERY | typeof SPENT | typeof COSTLY;

export class Transitions {
  readonly #reach: Reach;
  readonly #postponement: Postponement | undefined;
  readonly #relays: readonly number[];
  readonly #prices: Record<NonNullable<Choice['cost']>, number>;
  readonly #next: World;

  constructor(model: Model<unknown>, budget: Budget, places: Places, reach: Reach) {
    this.#reach = reach;
    this.#postponement = model.postpones ? new Postponement(places, budget.messages) : undefined;
    this.#relays = model.nodes.flatMap((spec, node) => (model.isRelay?.(spec) ? node : []));
    this.#prices = {
      crashes: priceOf(budget, 'crashes'),
      messages: priceOf(budget, 'messages'),
      timeouts: priceOf(budget, 'timeouts'),
    };
    this.#next = new World(places, model.nodes.length);
  }

  get bytes(): number {
    return this.#postponement?.bytes ?? 0;
  }

  /** Takes each transition that the allowance covers. The timers that are `due` cost nothing. */
  takeAll(world: World, allowance: number, due: readonly Choice[]): void {
    const { crashes, messages, timeouts } = this.#prices;
    const mayPay = covers(allowance, crashes) || covers(allowance, messages) || covers(allowance, timeouts);
    for (let node = 0; node < world.nodes; node++) {
      this.#takeChoices(world, node, mayPay ? EVERY : SPENT, allowance, due);
      if (!mayPay && due.length > 0) this.#takeChoices(world, node, COSTLY, allowance, due);
    }
    if (this.#postponement && !world.quiet) this.#takeEmptyings(world, this.#postponement, allowance);
  }

  /** Changes `world`, and adds each step to `path`. */
  retake(world: World, transition: number, path: Choice[]): void {
    if (transition < 0) {
      const emptyings = this.#emptyings(world, required(this.#postponement, 'a reduction'), ~transition);
      for (const { choices, place } of emptyings) {
        path.push(...choices);
        world.row[place.local.node] = place.id;
      }
      return;
    }
    const list = Math.floor(transition / MOST_REQUESTS) % (OFFERS * world.nodes);
    const offer = (list % OFFERS) as Offer;
    const choices = this.#offered(world, Math.floor(list / OFFERS), offer);
    const choice = required(choices[Math.floor(transition / numbersAPosition(world))], 'a choice');
    path.push(...choice.postponed, choice);
    world.follow(world, choice);
    if (this.#awaitsArrival(choice, offer)) path.push(arrive(world, choice, transition % MOST_REQUESTS));
    this.#relay(world, path);
  }

  #offered(world: World, node: number, offer: Offer): readonly Choice[] {
    const place = world.place(node);
    const wanted = OFFERS * world.time + offer;
    if (place.offeredFor !== wanted) {
      place.offeredFor = wanted;
      place.offered =
        offer === EVERY
          ? this.#choicesAt(world, node, FREE).concat(this.#choicesAt(world, node, COSTLY))
          : this.#choicesAt(world, node, offer);
    }
    return place.offered;
  }

  #choicesAt(world: World, node: number, kind: ListKind): readonly Choice[] {
    return (
      this.#postponement?.choicesAt(node, world.row[node] ?? 0, world.time, kind) ??
      world.choicesAt(node, kind === SPENT ? FREE : kind)
    );
  }

  #awaitsArrival(choice: Choice, offer: Offer): boolean {
    return offer === SPENT && this.#postponement?.onlyRequests(choice) === true;
  }

  #takeChoices(world: World, node: number, offer: Offer, allowance: number, due: readonly Choice[]): void {
    const next = this.#next;
    const stride = numbersAPosition(world);
    let transition = (OFFERS * node + offer) * MOST_REQUESTS - stride;
    for (const choice of this.#offered(world, node, offer)) {
      transition += stride;
      const price = this.#priceOf(choice, due);
      if (!covers(allowance, price)) continue;
      if (this.#awaitsArrival(choice, offer))
        this.#takeArrivals(world, choice, allowance - price, transition);
      else {
        next.follow(world, choice);
        this.#relay(next);
        this.#reach(next, allowance - price, transition, choice.step);
      }
    }
  }

  #priceOf(choice: Choice, due: readonly Choice[]): number {
    const isFree = choice.cost === undefined || (due.length > 0 && due.includes(choice));
    return isFree ? 0 : this.#prices[choice.cost];
  }

  /** Takes the choice once for each of its requests, together with that request's arrival. */
  #takeArrivals(world: World, choice: Choice, allowance: number, transition: number): void {
    const next = this.#next;
    for (let request = 0; request < (choice.step?.sent.length ?? 0); request++) {
      next.follow(world, choice);
      const { step } = arrive(next, choice, request);
      this.#relay(next);
      this.#reach(next, allowance, transition + request, step);
    }
  }

  /** To lose or duplicate what a relay is given comes to the same as doing so with what it passes on. */
  #relay(world: World, path?: Choice[]): void {
    for (const node of this.#relays) {
      for (let choice = this.#relayed(world, node); choice; choice = this.#relayed(world, node)) {
        path?.push(choice);
        world.follow(world, choice);
      }
    }
  }

  #relayed(world: World, node: number): Choice | undefined {
    const place = world.place(node);
    if (place.quiet) return undefined;
    return world.choicesAt(node, FREE).find((choice) => passesOn(place, choice));
  }

  /** All nodes at once, since only a wholly empty network lets the timers come due. */
  #takeEmptyings(world: World, postponement: Postponement, allowance: number): void {
    const next = this.#next;
    const { messages } = this.#prices;
    const mostLosses = timesCovered(allowance, messages);
    let combinations = 1;
    for (let node = 0, losses = 0; node < world.nodes; node++) {
      const own = postponement.emptyingsOf(world.place(node), world.time);
      losses += fewestLosses(own);
      combinations *= own.length;
      if (combinations === 0 || losses > mostLosses) return;
    }
    for (let combination = 0; combination < combinations; combination++) {
      let losses = 0;
      next.row.set(world.row);
      for (const emptying of this.#emptyings(world, postponement, combination)) {
        losses += emptying.losses;
        next.row[emptying.place.local.node] = emptying.place.id;
      }
      if (losses <= mostLosses) this.#reach(next, allowance - losses * messages, ~combination, undefined);
    }
  }

  /** One for each node. The combination's digits choose among each node's own. */
  #emptyings(world: World, postponement: Postponement, combination: number): Emptying[] {
    const chosen: Emptying[] = [];
    for (let node = 0, digits = combination; node < world.nodes; node++) {
      const own = postponement.emptyingsOf(world.place(node), world.time);
      chosen.push(required(own[digits % own.length], 'a way to empty the inbox'));
      digits = Math.floor(digits / own.length);
    }
    return chosen;
  }
}

/**
 * A transition's number is made of a choice's position, its node and offer, and which of its requests arrives. The
 * numbers below zero empty the network.
 */
function numbersAPosition({ nodes }: World): number {
  return nodes * OFFERS * MOST_REQUESTS;
}

function fewestLosses(emptyings: readonly Emptying[]): number {
  return emptyings.reduce((fewest, { losses }) => Math.min(fewest, losses), Infinity);
}

function passesOn({ local }: Place, { verb, step }: Choice): boolean {
  return (
    verb === 'deliver' && step?.local === local && step.sent.length === 1 && !step.readClock && !step.readNow
  );
}

/** Delivers one of the requests that a choice has just sent. */
function arrive(world: World, { step }: Choice, position: number): Choice {
  const request = required(step?.sent[position], 'a request');
  const arrival = required(
    world.choicesAt(request.to, FREE).find(({ cause }) => cause === request),
    'a delivery',
  );
  world.follow(world, arrival);
  return arrival;
}
