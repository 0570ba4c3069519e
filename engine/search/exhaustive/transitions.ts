/** The ways on from a state that the search has to try. Each has a number, by which a path is found again. */
import { required } from '../../kernel/index.ts';
import { covers, priceOf } from './allowance.ts';
import type { Budget, Model } from './model.ts';
import { COSTLY, FREE, type Choice, type Place, type Places } from './places.ts';
import {
  LIST_KINDS,
  MOST_REQUESTS,
  Postponement,
  SPENT,
  type Emptying,
  type ListKind,
} from './postponement.ts';
import { World } from './world.ts';

/** `recorded` says that a node has recorded a fact on the way. `next` is valid only during the call. */
type Reach = (next: World, allowance: number, transition: number, recorded: boolean) => void;

/**
 * A transition's number is made of a list of choices, a position in it, and which of that choice's requests arrives.
 * The numbers below zero empty the network.
 */
const NUMBERS_A_LIST = MOST_REQUESTS << 15;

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
    const free = mayPay ? FREE : SPENT;
    for (let node = 0; node < world.nodes; node++) {
      this.#takeChoices(world, node, free, allowance, due);
      if (mayPay || due.length > 0) this.#takeChoices(world, node, COSTLY, allowance, due);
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
    const list = Math.floor(transition / NUMBERS_A_LIST);
    const kind = (list % LIST_KINDS) as ListKind;
    const choices = this.#choicesAt(world, Math.floor(list / LIST_KINDS), kind);
    const choice = required(choices[Math.floor((transition % NUMBERS_A_LIST) / MOST_REQUESTS)], 'a choice');
    path.push(...choice.postponed, choice);
    world.follow(world, choice);
    if (this.#awaitsArrival(choice, kind)) path.push(arrive(world, choice, transition % MOST_REQUESTS));
    this.#relay(world, path);
  }

  #choicesAt(world: World, node: number, kind: ListKind): readonly Choice[] {
    return (
      this.#postponement?.choicesAt(world.row[node] ?? 0, world.time, kind) ??
      world.choicesAt(node, kind === SPENT ? FREE : kind)
    );
  }

  #awaitsArrival(choice: Choice, kind: ListKind): boolean {
    return kind === SPENT && this.#postponement?.onlyRequests(choice) === true;
  }

  #takeChoices(world: World, node: number, kind: ListKind, allowance: number, due: readonly Choice[]): void {
    const next = this.#next;
    let transition = (LIST_KINDS * node + kind) * NUMBERS_A_LIST - MOST_REQUESTS;
    for (const choice of this.#choicesAt(world, node, kind)) {
      transition += MOST_REQUESTS;
      const price = choice.cost === undefined || due.includes(choice) ? 0 : this.#prices[choice.cost];
      if (!covers(allowance, price)) continue;
      const requests = this.#awaitsArrival(choice, kind) ? (choice.step?.sent.length ?? 0) : 0;
      for (let request = 0; request < Math.max(1, requests); request++) {
        next.follow(world, choice);
        const { step } = requests > 0 ? arrive(next, choice, request) : choice;
        this.#relay(next);
        this.#reach(next, allowance - price, transition + request, (step?.facts.length ?? 0) > 0);
      }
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
    let combinations = 1;
    for (let node = 0; node < world.nodes && combinations > 0; node++)
      combinations *= postponement.emptyingsOf(world.place(node), world.time).length;
    for (let combination = 0; combination < combinations; combination++) {
      let losses = 0;
      next.row.set(world.row);
      for (const emptying of this.#emptyings(world, postponement, combination)) {
        losses += emptying.losses;
        next.row[emptying.place.local.node] = emptying.place.id;
      }
      const { messages } = this.#prices;
      let left = allowance;
      for (; losses > 0 && covers(left, messages); losses--) left -= messages;
      if (losses === 0) this.#reach(next, left, ~combination, false);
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
