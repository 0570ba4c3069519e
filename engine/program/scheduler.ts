/**
 * Runs actors in simulated time. It wakes one thing at a time, an answer or a timer, and lets microtasks drain.
 * Whatever is called or set meanwhile belongs to the actor that was woken.
 */
import type { Answer } from '../cluster/index.ts';
import { required, type Micros } from '../kernel/index.ts';
import { toMicros, toMilliseconds } from '../scenario/index.ts';
import type { ActorEvent, FailureKind } from '../scenario/program-schema.ts';
import type { SdkCall } from '../sdk/index.ts';
import type { Actor, Attempt } from './actor.ts';
import type { Chooser } from './chooser.ts';
import { HEAD_START_MS } from './cluster-faults.ts';
import type { Connection } from './connection.ts';
import { isBug } from './errors.ts';
import type { Choice } from './plan.ts';
import { PROGRAM_LIMITS } from './limits.ts';
import type { Outcome } from './program.ts';
import { Timers, type Timer } from './timers.ts';

export interface RunFailure {
  readonly kind: FailureKind;
  readonly actor: string;
  readonly cause?: unknown;
}

/** What befell an actor, and how many attempts had been sent by then. */
export type Milestone = { readonly after: number } & (
  { readonly event: ActorEvent } | { readonly actor: string; readonly outcome: Outcome; readonly at: Micros }
);

/** The others wait this long for a call's answer, which is ample unless a fault has struck it. */
const EXCLUSIVE_FOR: Micros = 30_000;
/** A call that has waited this long goes first, or an actor that polls without sleeping would starve the rest. */
const STARVED_AFTER: Micros = 200_000;
/** Once the actors have ended, their timers still fire for this long, so that calls nobody awaited can be retried. */
const AFTERMATH: Micros = 5_000_000;
const LONGEST: Micros = PROGRAM_LIMITS.minutes * 60_000_000;

let lastTimerId = 0;

function dueAt({ readyAt, actor }: Attempt): Micros {
  return Math.max(readyAt, actor.pausedUntil);
}

export class Scheduler {
  now: Micros = 0;
  readonly milestones: Milestone[] = [];
  readonly #connection: Connection;
  readonly #chooser: Chooser;
  readonly #drain: () => Promise<void>;
  /** Highest priority first. */
  readonly #actors: Actor[] = [];
  #awake: Actor | undefined;
  #timers = new Timers();
  /** The attempt that the others wait for. */
  #exclusive: { readonly attempt: Attempt; readonly until: Micros } | undefined;
  #used = { calls: 0, timers: 0, since: 0 };
  #endedAt: Micros | undefined;
  #failure: RunFailure | undefined;

  constructor(connection: Connection, chooser: Chooser, drain: () => Promise<void>) {
    this.#connection = connection;
    this.#chooser = chooser;
    this.#drain = drain;
  }

  get awake(): Actor {
    return required(this.#awake, 'an actor that has been woken');
  }

  /** Plays the actors, given highest priority first, until all is quiet. Returns what went wrong, if anything did. */
  async play(actors: readonly Actor[]): Promise<RunFailure | undefined> {
    this.#actors.splice(0, Infinity, ...actors);
    this.#timers = new Timers();
    this.#used = { calls: 0, timers: 0, since: this.now };
    this.#endedAt = undefined;
    for (const actor of actors) this.#startLater(actor, 0);
    while (!this.#failure) {
      if (this.#wakeOne()) await this.#drain();
      else if (!this.#sendOne() && !this.#advance()) break;
    }
    return this.#failure;
  }

  call(call: SdkCall, respond: (answer: Answer) => void): void {
    if (++this.#used.calls > PROGRAM_LIMITS.calls) this.#fail('too-many-calls', this.awake);
    else this.awake.enqueue(call, respond, this.now);
  }

  setTimer(callback: () => void, delay: Micros, repeats: boolean, actor = this.awake): Timer {
    const timer = { id: ++lastTimerId, actor, life: actor.life, callback, delay, repeats };
    this.restartTimer(timer);
    return timer;
  }

  restartTimer(timer: Timer): void {
    this.#timers.set(timer, this.now + timer.delay);
  }

  clearTimer(id: number): void {
    this.#timers.clear(id);
  }

  #startLater(actor: Actor, delay: Micros, onStart?: () => void): void {
    const start = () => {
      const { life } = actor;
      onStart?.();
      void new Promise((resolve) => resolve(actor.body())).then(
        (value) => life === actor.life && this.#end(actor, { status: 'fulfilled', value }),
        (reason: unknown) => life === actor.life && this.#end(actor, { status: 'rejected', reason }),
      );
    };
    this.setTimer(start, delay, false, actor);
  }

  #end(actor: Actor, outcome: Outcome): void {
    const { name, index, hasEndedBefore } = actor;
    actor.outcome = outcome;
    actor.hasEndedBefore = true;
    if (index === undefined) return;
    if (outcome.status === 'crashed') this.#note(actor, 'crash');
    else this.milestones.push({ after: this.#connection.sent.length, actor: name, outcome, at: this.now });
    if (outcome.status === 'rejected' && isBug(outcome.reason))
      return this.#fail('threw', actor, outcome.reason);
    const rerun = hasEndedBefore ? undefined : this.#chooser.forRerun(index, outcome.status === 'crashed');
    if (!rerun) return;
    actor.outcome = undefined;
    this.#startLater(actor, toMicros(rerun.ms), () => this.#note(actor, 'rerun'));
  }

  #note({ name }: Actor, verb: ActorEvent['do'], ms?: number): void {
    const event = { actor: name, atMs: toMilliseconds(this.now), do: verb, ...(ms !== undefined && { ms }) };
    this.milestones.push({ after: this.#connection.sent.length, event });
  }

  #fail(kind: FailureKind, { name }: Actor, cause?: unknown): void {
    this.#failure ??= { kind, actor: name, cause };
  }

  /** Hands over one answer or fires one timer, if any is due. */
  #wakeOne(): boolean {
    const { answered } = this.#connection;
    const place = answered.findIndex((attempt) => dueAt(attempt) <= this.now);
    const [attempt] = place < 0 ? [] : answered.splice(place, 1);
    if (attempt) {
      if (this.#exclusive?.attempt === attempt) this.#exclusive = undefined;
      this.#awake = attempt.actor;
      if (attempt.life === attempt.actor.life) this.#handOver(attempt);
      return true;
    }
    const timer = this.#nextTimerAt() <= this.now ? this.#timers.take() : undefined;
    if (timer) this.#fire(timer);
    return timer !== undefined;
  }

  #handOver({ actor, call, number, answer, respond }: Attempt): void {
    respond(required(answer, 'an answer'));
    // The actor still takes in the answer, and so may stand still believing that it holds a lock.
    const pause = call.choices?.find(({ kind, variant }) => kind === 'pause' && variant > 0);
    if (pause && number === 1) this.#pause(actor, pause.ms);
  }

  #pause(actor: Actor, ms: number): void {
    actor.pausedUntil = this.now + toMicros(ms);
    this.#note(actor, 'pause', ms);
  }

  #fire(timer: Timer): void {
    const { actor } = timer;
    if (actor.pausedUntil > this.now) return this.#timers.set(timer, actor.pausedUntil);
    if (++this.#used.timers > PROGRAM_LIMITS.timers)
      return this.#fail('too-long', this.#unfinished() ?? actor);
    if (timer.repeats) this.restartTimer(timer);
    this.#awake = actor;
    try {
      timer.callback();
    } catch (thrown) {
      this.#fail('threw', actor, thrown);
    }
  }

  #unfinished(): Actor | undefined {
    return this.#actors.find(({ outcome }) => !outcome);
  }

  #nextTimerAt(): Micros {
    if (this.#unfinished()) return this.#timers.nextAt(true);
    const at = this.#timers.nextAt(false);
    return at <= (this.#endedAt ??= this.now) + AFTERMATH ? at : Infinity;
  }

  /** Sends the attempt that is next in line, or first makes its choices, which may put another before it. */
  #sendOne(): boolean {
    if (this.#exclusive && this.#exclusive.until > this.now) return false;
    const attempt = this.#nextInLine();
    if (!attempt) return false;
    const { actor, call, operation, input } = attempt;
    if (!call.choices && actor.index !== undefined) {
      const hasSiblings = actor.waiting.length > 1;
      call.choices = this.#chooser.forCall({
        actor: actor.index,
        call: call.number,
        operation,
        input,
        hasSiblings,
      });
      for (const choice of call.choices) this.#obey(choice, attempt);
      if (call.choices.length > 0) return true;
    }
    actor.waiting.splice(actor.waiting.indexOf(attempt), 1);
    const chosen = (kind: Choice['kind']) =>
      attempt.number === 1 ? call.choices?.find((choice) => choice.kind === kind) : undefined;
    // Variant 0 crashes before the call, and 1 during it.
    const crash = chosen('crash');
    if (crash?.variant !== 0) this.#send(attempt, chosen('overlap'));
    if (crash) this.#crash(actor);
    return true;
  }

  #send(attempt: Attempt, overlap: Choice | undefined): void {
    const headStart = overlap?.ms === 0 ? 0 : toMicros(HEAD_START_MS);
    this.#connection.send(attempt, this.now);
    this.#exclusive = { attempt, until: this.now + (overlap ? headStart : EXCLUSIVE_FOR) };
  }

  #nextInLine(): Attempt | undefined {
    let first: Attempt | undefined;
    for (const actor of this.#actors) {
      for (const attempt of actor.waiting) {
        const readyAt = dueAt(attempt);
        if (readyAt + STARVED_AFTER <= this.now && actor.index !== undefined) {
          this.#rank(actor, 0);
          return attempt;
        }
        if (readyAt <= this.now && (!first || (first.isOvertaken && !attempt.isOvertaken))) first = attempt;
      }
    }
    return first;
  }

  #rank(actor: Actor, place: number): void {
    this.#actors.splice(this.#actors.indexOf(actor), 1);
    this.#actors.splice(place, 0, actor);
  }

  #obey({ kind, variant, ms }: Choice, attempt: Attempt): void {
    const { actor } = attempt;
    if (kind === 'switch') {
      this.#rank(actor, Infinity);
      attempt.readyAt = this.now + toMicros(ms);
    } else if (kind === 'overtaken') {
      attempt.isOvertaken = true;
    } else if (kind === 'split') {
      this.#connection.splitFor(attempt, this.now);
      this.#exclusive = { attempt, until: this.now + toMicros(HEAD_START_MS) };
    } else if (kind === 'pause' && variant === 0) {
      this.#pause(actor, ms);
    }
  }

  #crash(actor: Actor): void {
    actor.life++;
    actor.waiting = [];
    // A call that it left behind when it ended is no reason to change its outcome.
    if (!actor.outcome) this.#end(actor, { status: 'crashed' });
  }

  /** Lets time pass until the next thing that can happen. False if nothing can. */
  #advance(): boolean {
    const connection = this.#connection;
    const blockedUntil = this.#exclusive?.until ?? 0;
    let next = this.#nextTimerAt();
    for (const attempt of connection.answered) next = Math.min(next, dueAt(attempt));
    for (const { waiting } of this.#actors) {
      for (const attempt of waiting) next = Math.min(next, Math.max(dueAt(attempt), blockedUntil));
    }
    const unfinished = this.#unfinished();
    const limit = this.#used.since + LONGEST;
    if (!connection.isBusy && next > limit) {
      if (unfinished) this.#fail(next === Infinity ? 'never-ended' : 'too-long', unfinished);
      return false;
    }
    this.now = Math.max(this.now, connection.advance(next));
    return true;
  }
}
