/** A global state is a row of small integers: a place for each node, then the time. */
import type { Micros } from '../../kernel/index.ts';
import type { StateOf } from './model.ts';
import type { Choice, ChoiceKind, Place, Places } from './places.ts';

export class World {
  readonly row: Int32Array;
  readonly nodes: number;
  readonly #places: Places;

  constructor(places: Places, nodes: number) {
    this.#places = places;
    this.nodes = nodes;
    this.row = new Int32Array(nodes + 1);
  }

  place(node: number): Place {
    return this.#places.numbered(node, this.row[node] ?? 0);
  }

  /** The id of the time. */
  get time(): number {
    return this.row[this.nodes] ?? 0;
  }

  choicesAt(node: number, kind: ChoiceKind): readonly Choice[] {
    return this.#places.choicesAt(node, this.row[node] ?? 0, this.time, kind);
  }

  /** No message is on its way anywhere. */
  get quiet(): boolean {
    for (let node = 0; node < this.nodes; node++) if (!this.place(node).quiet) return false;
    return true;
  }

  readonly stateOf: StateOf = (node) => this.place(this.#places.steps.placeOf(node)).local.state;

  /** Becomes what `before` would be after the choice. */
  follow(before: World, { place, step, time, postponed }: Choice): void {
    const { row, nodes } = this;
    // Quicker than `set` for so few numbers.
    if (before !== this) for (let column = 0; column < nodes; column++) row[column] = before.row[column] ?? 0;
    row[place.local.node] = place.id;
    row[nodes] = time;
    for (const earlier of postponed) this.#post(earlier.step);
    this.#post(step);
  }

  #post(step: Choice['step']): void {
    if (!step) return;
    for (const delivery of step.sent)
      this.row[delivery.to] = this.#places.post(this.row[delivery.to] ?? 0, delivery);
  }

  wait(wait: Micros): void {
    const { times } = this.#places.steps;
    this.row[this.nodes] = times.afterWait(times.numbered(this.time), wait).id;
  }

  copy(): World {
    const copy = new World(this.#places, this.nodes);
    copy.row.set(this.row);
    return copy;
  }
}
