/** One thread of a program, and the calls that it makes. */
import type { Answer } from '../cluster/index.ts';
import { openStream, type Micros, type Stream } from '../kernel/index.ts';
import type { SdkCall } from '../sdk/index.ts';
import type { Choice } from './plan.ts';
import { Polling } from './polling.ts';
import type { FaultKind, Outcome } from './program.ts';

/** One call to the SDK, which may take several attempts. */
export interface ActorCall {
  /** Such as `ana-2`. */
  readonly id: string;
  readonly number: number;
  attempts: number;
  /** Undefined until it has first been next in line. */
  choices: readonly Choice[] | undefined;
}

export interface Attempt {
  /** Its request's id in the scenario. */
  readonly id: string;
  readonly actor: Actor;
  readonly call: ActorCall;
  /** From 1. */
  readonly number: number;
  readonly operation: string;
  readonly input: unknown;
  readonly respond: (answer: Answer) => void;
  /** Which life of its actor made it. */
  readonly life: number;
  readonly madeAt: Micros;
  /** When it may be sent, and later when its answer may be handed over. */
  readyAt: Micros;
  /** It goes only when nothing else can. */
  isOvertaken: boolean;
  sentAt?: Micros;
  answer?: Answer;
  endedAt?: Micros;
  /** The type of the message at which an outage is to strike. */
  outageAt?: string;
  fault?: FaultKind;
}

export class Actor {
  readonly name: string;
  /** Its place in the program's `actors`. `setup` and `verify` have none, and meet no choices. */
  readonly index: number | undefined;
  readonly body: () => unknown;
  readonly random: Stream;
  readonly polling = new Polling();
  /** Its attempts that have not been sent yet, oldest first. */
  waiting: Attempt[] = [];
  /** Goes up at a crash, which ends the timers and the answers of the life before. */
  life = 0;
  pausedUntil: Micros = 0;
  outcome: Outcome | undefined;
  hasEndedBefore = false;
  readonly #calls = new Map<unknown, ActorCall>();

  constructor(name: string, index: number | undefined, body: () => unknown, seed: number) {
    this.name = name;
    this.index = index;
    this.body = body;
    this.random = openStream(seed, name);
  }

  enqueue({ operation, input, callId, attempt }: SdkCall, respond: Attempt['respond'], now: Micros): void {
    const call = (attempt > 1 ? this.#calls.get(callId) : undefined) ?? this.#newCall(callId);
    const number = ++call.attempts;
    const id = number === 1 ? call.id : `${call.id}-retry${String(number - 1)}`;
    const { life } = this;
    this.waiting.push({
      id,
      actor: this,
      call,
      number,
      operation,
      input,
      respond,
      life,
      madeAt: now,
      readyAt: now,
      isOvertaken: false,
    });
  }

  #newCall(sdkId: string | undefined): ActorCall {
    const number = this.#calls.size + 1;
    const call = { id: `${this.name}-${String(number)}`, number, attempts: 0, choices: undefined };
    // A program that stubs random ids gives many calls the same one.
    const earlier = this.#calls.get(sdkId);
    if (earlier) this.#calls.set(earlier, earlier);
    this.#calls.set(sdkId, call);
    return call;
  }
}
