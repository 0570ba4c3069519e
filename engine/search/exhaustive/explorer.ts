/** Breadth-first search through every order of delivery, timeout and fault within a budget. */
import { allowanceOf } from './allowance.ts';
import type { LocalStep } from './local-steps.ts';
import type { Budget, Model } from './model.ts';
import { PairMap, START } from './pair-map.ts';
import { Places, type Choice } from './places.ts';
import { dueTimers, settle } from './settle.ts';
import { StateSet } from './state-set.ts';
import { Transitions } from './transitions.ts';
import { World } from './world.ts';

export type Ending = 'complete' | 'violation' | 'memory';

const NO_CHOICES: readonly Choice[] = [];

export class Explorer<Finding> {
  ending: Ending | undefined;
  /** The most transitions that it has taken to reach a state. Each is one step or more. */
  depth = 0;
  findings: readonly Finding[] = [];
  /** A run that leads to the findings. It is short, but not always the shortest. */
  path: readonly Choice[] = [];
  /** The fair ending after `path`, if it took one to show the findings. */
  fairEnding: readonly Choice[] = [];
  readonly #model: Model<Finding>;
  readonly #maxBytes: number;
  readonly #places: Places;
  readonly #transitions: Transitions;
  readonly #states: StateSet;
  /** The combinations of the nodes' recorded facts that have been judged, each as a sequence of logs. */
  readonly #histories = new PairMap();
  readonly #world: World;
  #expanded = 0;
  #depthEnd = 1;

  constructor(model: Model<Finding>, budget: Budget, maxBytes: number) {
    const nodes = model.nodes.length;
    this.#model = model;
    this.#maxBytes = maxBytes;
    this.#places = new Places(model, budget);
    this.#transitions = new Transitions(model, budget, this.#places, this.#reach);
    this.#states = new StateSet(nodes + 1);
    this.#world = new World(this.#places, nodes);
    this.#world.row.set(this.#places.initial());
    this.#states.add(this.#world.row, allowanceOf(budget));
  }

  get states(): number {
    return this.#states.size;
  }

  /** The states that have been reached and not yet looked beyond. */
  get frontier(): number {
    return this.#states.size - this.#expanded;
  }

  /** Exact for the states, and an estimate for what the nodes keep. */
  get bytes(): number {
    return this.#states.bytes + this.#histories.bytes + this.#places.bytes + this.#transitions.bytes;
  }

  /** Looks beyond at most that many states, so that a caller can show progress or stop. */
  advance(count = Infinity): Ending | undefined {
    for (let done = 0; done < count && !this.ending; done++) {
      if (this.frontier === 0) this.ending = 'complete';
      else if (done % 16 === 0 && this.bytes + this.#states.bytesToGrow > this.#maxBytes)
        this.ending = 'memory';
      else this.#expand(this.#expanded++);
    }
    return this.ending;
  }

  #expand(state: number): void {
    const world = this.#world;
    const states = this.#states;
    if (state === this.#depthEnd) {
      this.depth++;
      this.#depthEnd = states.size;
    }
    states.read(state, world.row);
    const due = this.#model.rest && world.quiet ? this.#rest(state) : NO_CHOICES;
    this.#transitions.takeAll(world, states.allowanceOf(state), due);
  }

  readonly #reach = (
    next: World,
    allowance: number,
    transition: number,
    last: LocalStep | undefined,
  ): void => {
    if (this.ending || !this.#states.add(next.row, allowance, this.#expanded - 1, transition)) return;
    if (last?.facts.length) this.#judge(this.#states.size - 1, next);
  };

  /** Each node's facts are part of its state, so one judgement serves every state in which all have recorded the same. */
  #judge(state: number, world: World): void {
    const histories = this.#histories;
    const known = histories.size;
    let history = START;
    for (let node = 0; node < world.nodes; node++)
      history = histories.numberOf(history, world.place(node).local.log);
    if (history < known) return;
    const path = this.#pathTo(state);
    this.#report(this.#model.judge(factsOf(path)), path);
  }

  /** Checks that the run would end well if left alone from here. Returns the timers that are due. */
  #rest(state: number): readonly Choice[] {
    const path = this.#pathTo(state);
    const ending = this.#world.copy();
    const choices = settle(ending, this.#model);
    const findings = this.#model.rest?.judge(factsOf([...path, ...choices]), ending.stateOf) ?? [];
    if (this.#report(findings, path)) this.fairEnding = choices;
    return dueTimers(this.#world, this.#model);
  }

  #report(findings: readonly Finding[], path: readonly Choice[]): boolean {
    if (findings.length === 0) return false;
    this.findings = findings;
    this.path = path;
    this.ending = 'violation';
    return true;
  }

  #pathTo(state: number): Choice[] {
    const states = this.#states;
    const world = this.#world.copy();
    const transitions: number[] = [];
    for (let child = state; child > 0; child = states.parentOf(child))
      transitions.push(states.transitionOf(child));
    const path: Choice[] = [];
    states.read(0, world.row);
    for (const transition of transitions.reverse()) this.#transitions.retake(world, transition, path);
    return path;
  }
}

function factsOf(path: readonly Choice[]): unknown[] {
  return path.flatMap(({ step }) => step?.facts ?? []);
}
