import type { Catalog } from '../cluster/index.ts';
import type { Finding, Verdict } from '../check/index.ts';
import {
  countWhile,
  Numbers,
  type Action,
  type Envelope,
  type Micros,
  type NodeId,
  type NodeSpec,
} from '../kernel/index.ts';
import { Diagram, type Filter } from '../present/diagram/index.ts';
import { copiesReadIn, programOf, type Program } from '../present/program.ts';
import { detailFor, type Detail, type Step } from '../present/steps.ts';
import { actionsIn } from '../present/words/moment.ts';
import { Run, type Fault, type Move, type Scenario } from '../scenario/index.ts';
import { Checkpoints, USUAL_BUDGET, type CheckpointBudget } from './checkpoints.ts';
import { Cursor, WHOLE, type Course } from './cursor.ts';
import { Journal } from './journal.ts';
import type { Stepped } from './step-table.ts';
import { Replayer } from './replayer.ts';

/** Until a run has this many facts, the checker looks at it whenever it is asked to. */
const CHEAP_TO_CHECK = 2000;

const NO_VERDICT: Verdict = {
  violations: [],
  weaknesses: [],
  waiting: [],
  unfinished: undefined,
  serialOrder: [],
};

export interface Perspective {
  readonly detail: Detail;
  readonly filter: Filter;
  /** The label of a violation's mark on the diagram. */
  readonly violationLabel: (finding: Finding) => string;
  /** That of the program's failure, which is marked at the run's end. */
  readonly failureLabel?: string | undefined;
  /** The label of a message, by which the diagram knows a repeat. */
  readonly arrowLabel?: (envelope: Envelope) => string;
}

export interface Strike extends Stepped {
  /** One of the scenario's faults or moves, or the number of one of chaos's. */
  readonly cause: Fault | Move | number;
  /** Several, if it struck several nodes. */
  readonly actions: readonly Action[];
}

/** One scenario's run, as far as it has been worked out. It keeps indexes and checkpoints, not the steps themselves. */
export class History {
  scenario: Scenario;
  readonly program: Program | undefined;
  readonly detail: Detail;
  readonly journal: Journal;
  readonly diagram: Diagram;
  replayer: Replayer;
  /** The first thing that each fault did. */
  readonly strikes = new Map<Strike['cause'], Strike>();
  /** Chaos's, in order. */
  readonly chaosStrikes: (Strike & { readonly cause: number })[] = [];
  readonly faultSteps: number[] = [];
  complete = false;
  verdict = NO_VERDICT;
  violationSteps: number[] = [];
  /** The verdict speaks for the steps up to this one. */
  checkedThrough = 0;
  #lead: Cursor;
  /** How many facts there were when the checker last looked, or was let off. */
  #factsChecked = 0;
  readonly #course: Course;
  readonly #checkpoints: Checkpoints;
  readonly #failureLabel: string | undefined;
  readonly #violationLabel: Perspective['violationLabel'];
  /** By step. */
  readonly #ticks = new Numbers();
  readonly #times = new Numbers(Float64Array);
  readonly #facts = new Numbers();

  constructor(
    scenario: Scenario,
    { detail, filter, violationLabel, failureLabel, arrowLabel = ({ message }) => message.type }: Perspective,
    budget: CheckpointBudget = USUAL_BUDGET,
  ) {
    this.scenario = scenario;
    this.program = programOf(scenario);
    this.detail = detailFor(detail, this.program !== undefined, copiesReadIn(scenario));
    this.#failureLabel = failureLabel;
    this.#violationLabel = violationLabel;
    this.#course = { detail: this.detail, schedules: new Map() };
    this.#lead = new Cursor(new Run(scenario, WHOLE), this.#course);
    this.#checkpoints = new Checkpoints(this.#lead, budget);
    this.replayer = new Replayer(this.#checkpoints, (step) => this.ticksAt(step));
    this.journal = new Journal(this.#lead.run.view.protocol);
    this.diagram = new Diagram({ detail: this.detail, filter, program: this.program, labelOf: arrowLabel });
    this.#record(this.#lead.step);
  }

  get lastStep(): number {
    return this.#lead.step.index;
  }

  get truncated(): boolean {
    return this.complete && !this.#lead.run.finished;
  }

  /** It has ended although some node is still trying, since that got nowhere for as long as a run waits. */
  get endsInRetries(): boolean {
    const { run } = this.#lead;
    return this.complete && run.finished && !run.simulation.quiet;
  }

  /** Of the run so far. */
  get traceHash(): string {
    return this.#lead.run.simulation.tally.traceHash;
  }

  /** All that have been launched so far. */
  get nodes(): NodeId[] {
    return [...this.#lead.run.simulation.hosts.keys()];
  }

  get catalog(): Catalog {
    return this.#lead.run.view.catalog;
  }

  /** The scenario as it should be saved, with the messages that its faults strike named in full. */
  recording(): Scenario {
    const hasTriggers = this.scenario.faults.some(({ on }) => 'message' in on);
    if (hasTriggers) this.reach(Infinity);
    return this.#lead.run.recording();
  }

  /** A run of its own, which can name its messages and be given moves and requests. */
  namingRunAt(step: number): Run {
    return this.#checkpoints.before(step).leapTo(step, this.ticksAt(step), WHOLE).run;
  }

  /**
   * Forgets all after a step, and goes on with `run`: a `namingRunAt` that step whose future has been changed, by
   * moves or new requests. It comes to just what a new history of that run's scenario would, without replaying the past.
   */
  branchAt(step: number, run: Run): void {
    const ticks = this.ticksAt(step);
    this.#lead = new Cursor(run, this.#course, this.replayer.stepAt(step), ticks);
    const submitted = run.scenario.requests.slice(this.scenario.requests.length);
    this.scenario = run.scenario;
    this.diagram.rewind(step, (first, last) => this.replayer.steps(first, last));
    this.journal.rewind(step);
    this.#checkpoints.rewind(step);
    for (const request of submitted) this.#checkpoints.submit(request);
    // The replayer's own runs know nothing of new requests.
    if (submitted.length > 0) this.replayer = new Replayer(this.#checkpoints, (other) => this.ticksAt(other));
    else this.replayer.rewind(step);
    for (const column of [this.#ticks, this.#times, this.#facts]) column.truncate(step + 1);

    const { schedules } = this.#course;
    for (const later of schedules.keys()) if (later > ticks) schedules.delete(later);
    schedules.set(ticks, run.copySchedule());

    for (const [cause, strike] of this.strikes) if (strike.step > step) this.strikes.delete(cause);
    this.faultSteps.length = countWhile(this.faultSteps, (struck) => struck <= step);
    this.chaosStrikes.length = countWhile(this.chaosStrikes, (strike) => strike.step <= step);

    this.complete = false;
    this.verdict = NO_VERDICT;
    this.violationSteps = [];
    this.checkedThrough = 0;
    // A long run shows the change first, and is judged once it has been worked out.
    this.#factsChecked = this.#facts.at(step);
  }

  readonly specOf = (node: string): NodeSpec => this.#lead.run.simulation.host(node).spec;

  /** Works out further steps for as long as they are wanted. */
  runWhile(wanted: () => boolean): void {
    while (!this.complete && wanted()) {
      const step = this.#lead.advance();
      if (step) this.#record(step);
      else this.#finish();
    }
  }

  /** The step itself, or the last if there are fewer. It also finds out whether another follows. */
  reach(step: number): number {
    this.runWhile(() => this.lastStep <= step);
    return Math.max(0, Math.min(step, this.lastStep));
  }

  /** The last step that had been taken after so many kernel steps. */
  stepAtTick(ticks: number): number {
    this.runWhile(() => this.#lead.ticks <= ticks);
    return this.#ticks.countUpTo(ticks) - 1;
  }

  stepAtTime(time: Micros): number {
    this.runWhile(() => this.#lead.step.time <= time);
    return this.#times.countUpTo(time) - 1;
  }

  ticksAt(step: number): number {
    return this.#ticks.at(step);
  }

  stepOf(finding: Finding): number {
    return Math.min(this.#facts.countUpTo(finding.at), this.lastStep);
  }

  /** Each check takes in the whole run, so a long one is checked again only once it has doubled. */
  check(): void {
    const facts = this.#facts.at(this.lastStep);
    if (this.checkedThrough < this.lastStep && (facts < CHEAP_TO_CHECK || facts >= 2 * this.#factsChecked))
      this.#judge();
  }

  #finish(): void {
    this.complete = true;
    this.#judge();
    if (this.#failureLabel !== undefined) this.diagram.markViolation(this.lastStep, this.#failureLabel);
  }

  #judge(): void {
    this.verdict = this.#lead.run.verdict();
    this.checkedThrough = this.lastStep;
    this.#factsChecked = this.#facts.at(this.lastStep);
    this.violationSteps = this.verdict.violations.map((finding) => this.stepOf(finding));
    for (const finding of this.verdict.violations) {
      this.diagram.markViolation(this.stepOf(finding), this.#violationLabel(finding), finding.requests[0]);
    }
  }

  #record(step: Step): void {
    const { run, ticks } = this.#lead;
    this.#ticks.push(ticks);
    this.#times.push(step.time);
    this.#facts.push(run.factCount);
    this.journal.add(step);
    this.diagram.add(step);
    this.#checkpoints.consider(this.#lead);
    if (run.cause) this.#recordStrike(run.cause, step);
  }

  #recordStrike(cause: Strike['cause'], { index: step, entries }: Step): void {
    if (this.strikes.has(cause) || (typeof cause !== 'number' && !isFault(cause))) return;
    const strike = { cause, step, actions: actionsIn(entries) };
    if (strike.actions.length === 0) return;
    this.faultSteps.push(step);
    this.strikes.set(cause, strike);
    if (typeof cause === 'number') this.chaosStrikes.push({ ...strike, cause });
  }
}

export function isFault(entry: Fault | Move): boolean {
  return entry.do !== 'start' && entry.do !== 'wait';
}
