import { countWhile } from '../../kernel/index.ts';

export interface Appointment<Item> {
  readonly at: number;
  /** Breaks ties. Unlike the order of adding, it is the same in a live run and in its replay. */
  readonly rank: number;
  readonly item: Item;
}

function compare(one: Appointment<unknown>, other: Appointment<unknown>): number {
  return one.at - other.at || one.rank - other.rank;
}

/** Things to do, in order. Those known from the start, which may be many, are shared between copies. */
export class Agenda<Item> {
  /** Of the first thing left. A run asks for it at every step. */
  nextAt = Infinity;
  #planned: readonly Appointment<Item>[];
  #taken = 0;
  /** Last first. */
  #added: Appointment<Item>[] = [];

  constructor(planned: readonly Appointment<Item>[] = []) {
    this.#planned = planned.length > 1 ? planned.toSorted(compare) : planned;
    this.#lookAhead();
  }

  /** It goes after its equals. */
  add(appointment: Appointment<Item>): void {
    const later = countWhile(this.#added, (other) => compare(other, appointment) > 0);
    this.#added.splice(later, 0, appointment);
    this.#lookAhead();
  }

  peek(): Appointment<Item> | undefined {
    const planned = this.#planned[this.#taken];
    const added = this.#added.at(-1);
    return added && !(planned && compare(planned, added) <= 0) ? added : planned;
  }

  pop(): Item | undefined {
    const next = this.peek();
    if (next === this.#added.at(-1)) this.#added.pop();
    else this.#taken++;
    this.#lookAhead();
    return next?.item;
  }

  copy(): Agenda<Item> {
    const copy = new Agenda<Item>();
    copy.#planned = this.#planned;
    copy.#taken = this.#taken;
    copy.#added = [...this.#added];
    copy.nextAt = this.nextAt;
    return copy;
  }

  #lookAhead(): void {
    this.nextAt = this.peek()?.at ?? Infinity;
  }
}
