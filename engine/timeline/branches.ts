import * as v from 'valibot';
import { required } from '../kernel/index.ts';
import type { Filter } from '../present/diagram/index.ts';
import type { Detail } from '../present/steps.ts';
import { readScenario, toScenario, toVariation, type Scenario } from '../scenario/index.ts';

import type { BranchView } from './frame.ts';

/** Past this, the oldest branch other than the first makes way. */
const MAX_BRANCHES = 50;

export interface Branch {
  readonly id: number;
  /** The step at which it left its parent, and the change that made it. */
  readonly step: number;
  readonly label: string;
  /** The fields in which its scenario differs from the one that was opened. `null` takes one away. */
  readonly changes: Readonly<Record<string, unknown>>;
}

/** All the branches and the place in them, fit for JSON. Treat it as opaque: `restore` checks it. */
export interface Snapshot {
  readonly version: 1;
  /** As it was opened. */
  readonly scenario: string;
  readonly branches: readonly Branch[];
  readonly branch: number;
  readonly step: number;
  readonly detail: Detail;
  readonly filter: Filter;
  /** By branch, in kernel steps: the furthest that has been seen. Version 0.1 did not keep it. */
  readonly furthest?: Readonly<Record<string, number>> | undefined;
}

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const snapshotSchema = v.object({
  version: v.literal(1),
  scenario: v.string(),
  branches: v.array(v.object({ id: whole, step: whole, label: v.string(), changes: v.looseObject({}) })),
  branch: whole,
  step: whole,
  detail: v.object({
    replicas: v.union([v.literal('all'), v.array(v.string())]),
    background: v.boolean(),
    cluster: v.optional(v.boolean()),
  }),
  filter: v.object({ request: v.optional(v.string()), lane: v.optional(v.string()) }),
  furthest: v.optional(v.record(v.string(), whole)),
});

export function isSnapshot(value: unknown): value is Snapshot {
  return v.is(snapshotSchema, value) && value.branches.some(({ id }) => id === value.branch);
}

interface Opened {
  readonly text: string;
  readonly scenario: Scenario;
  readonly openAt: Scenario['openAt'];
}

/** The place at which a file opens is no part of the runs that are made from it. */
function toOpened(text: string, scenario: Scenario): Opened {
  const { openAt } = scenario;
  delete scenario.openAt;
  return { text, scenario, openAt };
}

/** A scenario and its variations, of which one is current. Immutable, so a change that fails leaves nothing behind. */
export class Branches {
  readonly current: Branch;
  readonly scenario: Scenario;
  readonly #opened: Opened;
  readonly #all: readonly Branch[];

  private constructor(opened: Opened, all: readonly Branch[], current: Branch) {
    this.#opened = opened;
    this.#all = all;
    this.current = current;
    const fields = Object.entries<unknown>({ ...opened.scenario, ...current.changes }).filter(
      ([, value]) => value !== null,
    );
    this.scenario =
      Object.keys(current.changes).length === 0
        ? opened.scenario
        : toVariation(opened.scenario, Object.fromEntries(fields));
  }

  static open(text: string): Branches {
    const first = { id: 1, step: 0, label: '', changes: {} };
    return new Branches(toOpened(text, readScenario(text)), [first], first);
  }

  static restore({ scenario: text, branches, branch }: Snapshot): Branches {
    const current = required(
      branches.find(({ id }) => id === branch),
      'the current branch',
    );
    // Its faults are not judged again: an earlier release may have let one through.
    return new Branches(toOpened(text, readScenario(text, toScenario)), branches, current);
  }

  get openAt(): Scenario['openAt'] {
    return this.#opened.openAt;
  }

  get saved(): Pick<Snapshot, 'version' | 'scenario' | 'branches' | 'branch'> {
    return { version: 1, scenario: this.#opened.text, branches: this.#all, branch: this.current.id };
  }

  get views(): BranchView[] {
    return this.#all.map(({ id, step, label }) => ({ id, step, label, current: id === this.current.id }));
  }

  switchedTo(id: number): Branches | undefined {
    const branch = this.#all.find((candidate) => candidate.id === id);
    return branch && new Branches(this.#opened, this.#all, branch);
  }

  /** The current branch goes on under another scenario. */
  amended(scenario: Scenario): Branches {
    const amended = { ...this.current, changes: this.#changesIn(scenario) };
    return new Branches(this.#opened, this.#all.with(this.#all.indexOf(this.current), amended), amended);
  }

  /** A new branch, unless one has that scenario already. */
  forked(scenario: Scenario, step: number, label: string): Branches {
    const changes = this.#changesIn(scenario);
    const twin = this.#all.find((branch) => isSame(branch.changes, changes));
    if (twin) return new Branches(this.#opened, this.#all, twin);
    const branch = { id: Math.max(...this.#all.map(({ id }) => id)) + 1, step, label, changes };
    const kept = this.#all.length < MAX_BRANCHES ? this.#all : this.#all.toSpliced(1, 1);
    return new Branches(this.#opened, [...kept, branch], branch);
  }

  #changesIn(scenario: Scenario): Branch['changes'] {
    const before: Record<string, unknown> = this.#opened.scenario;
    const after: Record<string, unknown> = scenario;
    const names = Object.keys({ ...before, ...after }).filter(
      (name) => name !== 'expect' && name !== 'program' && !isSame(before[name], after[name]),
    );
    if (names.length === 0) return {};
    const changes = Object.fromEntries(names.map((name) => [name, after[name] ?? null]));
    // What the file expects, and what its program found wrong, were true of another run.
    const { program } = this.#opened.scenario;
    const unjudged = program && { program: { actors: program.actors, events: program.events } };
    return { ...changes, ...unjudged, expect: null };
  }
}

/** Long lists mostly share their entries, which then need not be written out to be compared. */
function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((entry, index) => isSame(entry, other[index]));
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
