import { checkHistory, type FinalState, type History, type Verdict } from '../../check/index.ts';
import type { Fact, Finished } from '../../cluster/index.ts';
import { required, type Action, type Micros } from '../../kernel/index.ts';
import type { Fault, MessageName, Move } from '../fault-schema.ts';
import { requestSchema, type Scenario, type ScenarioRequest } from '../schema.ts';
import { checkId } from '../sense.ts';
import { callIdsOf, withEndsFixed } from '../setup.ts';
import { conform } from '../shape.ts';
import { tablesOf } from '../tables.ts';
import { toMicros, toMilliseconds } from '../units.ts';
import { Driver, type RunOptions } from './driver.ts';
import { finalStateOf } from './final-state.ts';
import type { Namer } from './namer.ts';
import { blameOutages, outagesIn } from './outages.ts';
import { unfinishedWork } from './rest.ts';
import type { Schedule } from './schedule.ts';

/**
 * A scenario being played. Whatever is done to it on the way becomes part of `scenario`, and a new run of that
 * takes exactly the same steps.
 */
export class Run extends Driver {
  readonly #opened: Scenario;
  #armed: Fault[];
  /** Undefined once something has been added, until it is asked for. */
  #scenario: Scenario | undefined;

  constructor(scenario: Scenario, options: RunOptions = {}, twin?: Run) {
    super(scenario, options, twin);
    this.#opened = scenario;
    this.#armed = twin ? [...twin.#armed] : [];
    this.#scenario = twin ? twin.#scenario : scenario;
  }

  /** An independent copy that goes on exactly as this one would. It can name things only if this one can. */
  fork(options = this.options): Run {
    return new Run(this.#opened, options, this);
  }

  /** With all that has been added. The file's `expect` was written for another run then, and is left out. */
  get scenario(): Scenario {
    if (this.#scenario) return this.#scenario;
    const opened = withEndsFixed(this.#opened);
    delete opened.expect;
    return (this.#scenario = {
      ...opened,
      requests: [...opened.requests, ...this.callers.submitted],
      faults: [...opened.faults, ...this.#armed],
      schedule: [...this.moves.moves],
    });
  }

  /** The scenario's, then the background traffic. */
  get requests(): ScenarioRequest[] {
    return [...this.scenario.requests, ...this.callers.traffic];
  }

  /** A fresh list each time. */
  get facts(): Fact[] {
    return this.factJournal.toArray();
  }

  get factCount(): number {
    return this.factJournal.length;
  }

  /** What the client was told, for each request that has finished. A fresh map each time. */
  get outcomes(): Map<string, Finished> {
    return new Map(this.outcomeJournal.toArray().map((finished) => [finished.request, finished]));
  }

  /** Whether a `stale-read` is keeping followers or indexes behind. */
  get isLagging(): boolean {
    return this.injector.isLagging;
  }

  hasRequest(id: string): boolean {
    return this.callers.has(id);
  }

  /** Adds a request that starts as soon as it can, or at a later time. Throws a `ScenarioError` if its id is taken. */
  submit(request: Omit<ScenarioRequest, 'atMs' | 'after'>, at: Micros = 0): void {
    // Only a request that is kept has to be fit for a file.
    const fit = this.#remembers ? conform(requestSchema, request) : request;
    // Node 20 gives an object a shape of its own if a key is added after a spread, which slows all that reads it.
    const timed = Object.assign({}, fit, { atMs: this.#soonest(at) });
    checkId(timed.id, ['id']);
    this.callers.submit(timed, this.#remembers);
    this.#scenario = undefined;
  }

  /** Adds a fault that counts from now, or from a later time: both its `nth` and its `atMs`. Returns it as saved. */
  arm(fault: Fault, at: Micros = 0): Fault {
    const armedAtMs = this.#soonest(at);
    const on =
      'atMs' in fault.on
        ? { atMs: toMilliseconds(toMicros(armedAtMs + fault.on.atMs)) }
        : { ...fault.on, armedAtMs };
    const armed = { ...fault, on } as Fault;
    this.injector.arm(armed, (request) => this.outcomes.has(request));
    if (this.#remembers) this.#armed.push(armed);
    else this.injector.struck.clear();
    this.#scenario = undefined;
    return armed;
  }

  /** Ties a move to this very moment, so that the next `step` carries it out. Returns it as saved. Needs naming. */
  schedule(move: Move): Move {
    const after = this.#namer.moment(this.moves.steps, this.now);
    const anchored = { ...(after && { after }), ...move };
    this.moves.insert(anchored, 'message' in move ? this.#originOf(move.message) : undefined);
    this.#scenario = undefined;
    return anchored;
  }

  /** Drops the entries of the schedule that have not come up yet, as a branch from the past may want to. */
  forgetLaterMoves(): void {
    this.moves = this.moves.withoutFuture();
    this.#scenario = undefined;
  }

  /** Goes on under the schedule of a fork that was given a move at this very step. */
  adoptSchedule(schedule: Schedule): void {
    this.moves = schedule.copy();
    this.#scenario = undefined;
  }

  copySchedule(): Schedule {
    return this.moves.copy();
  }

  nameAction(action: Action): Move {
    return this.#namer.action(action);
  }

  /** The scenario as it should be saved: where the run can name them, faults that have struck name their message fully. */
  recording(): Scenario {
    const { struck } = this.injector;
    const names = this.namer?.messages(new Set(struck.values()));
    const faults = this.scenario.faults.map((fault) => {
      const on = names?.get(struck.get(fault));
      return on ? ({ ...fault, on } as Fault) : fault;
    });
    return { ...withEndsFixed(this.scenario), faults };
  }

  /** The faults and moves that have found nothing to act on so far, by their paths in the file. */
  unmatched(): string[] {
    const { faults, schedule } = this.scenario;
    return [
      ...faults.flatMap((fault, index) =>
        this.injector.struck.has(fault) ? [] : `faults[${String(index)}]`,
      ),
      ...schedule.flatMap((move, index) => (this.moves.done.get(move) ? [] : `schedule[${String(index)}]`)),
    ];
  }

  /** What the checker is given. It has a final state only once the run has finished by itself. */
  history(): History {
    const { protocol } = this.view;
    const { finished, isCutShort } = this;
    return {
      facts: this.facts,
      initial: tablesOf(this.#opened).initial,
      publicItem: protocol.publicItem?.bind(protocol),
      callIds: callIdsOf(this.scenario),
      final: finished && !isCutShort ? this.#finalState() : undefined,
      cutShort: isCutShort ? { time: this.now } : undefined,
    };
  }

  verdict(): Verdict {
    return checkHistory(this.history(), this.view.protocol.promises(this.config));
  }

  #finalState(): FinalState {
    const { keys, tables } = tablesOf(this.#opened);
    const final = finalStateOf(this.view, keys, tables);
    if (final.leftovers.length === 0) return final;
    const outagesBlocking = blameOutages(outagesIn(this, this.config), (cures) => {
      const cured = this.fork({ history: false });
      cured.cure(cures);
      return unfinishedWork(cured.finish().view);
    });
    return { ...final, outagesBlocking };
  }

  get #remembers(): boolean {
    return this.options.history ?? true;
  }

  get #namer(): Namer {
    return required(this.namer, 'a run that names its messages');
  }

  /** Anything planned for the present microsecond would, in a replay, go before steps that are already past. */
  #soonest(time: Micros): number {
    const hasBegun = this.moves.steps > 0 || this.moves.done.size > 0;
    return toMilliseconds(Math.max(Math.ceil(time), hasBegun ? this.now + 1 : 0));
  }

  #originOf({ message, sender, receiver, request, nth }: MessageName): number | undefined {
    const origins = new Set(this.simulation.network.inFlight().map(({ origin }) => origin));
    const wanted = JSON.stringify([message, sender, receiver, request, nth]);
    return [...this.#namer.messages(origins)].find(
      ([, name]) =>
        JSON.stringify([name.message, name.sender, name.receiver, name.request, name.nth]) === wanted,
    )?.[0];
  }
}
