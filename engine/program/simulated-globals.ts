/** Timers, clocks and random values that follow the run in progress. */
import { drawBelow, drawFraction, required, type Micros } from '../kernel/index.ts';
import { EPOCH_MS } from './connection.ts';
import { current } from './current.ts';
import type { Platform, Replacement } from './platform.ts';
import type { Scheduler } from './scheduler.ts';
import type { Timer } from './timers.ts';

/** Not nothing, or a loop of immediates would keep time from passing. */
const IMMEDIATE: Micros = 50;
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** The SDK draws a UUID for each call, and `toString(16)` is slow on large numbers. */
const HEX_DIGITS = '0123456789abcdef';

type Callback = (...values: unknown[]) => void;
type AnyFunction = (...values: never[]) => unknown;

/**
 * Replaces a function while a run lasts. A module that is first loaded during a run may keep the replacement, so
 * outside a run it is the real function again.
 */
export function simulating(
  owner: object,
  key: string,
  simulate: (scheduler: Scheduler, ...values: never[]) => unknown,
): Replacement[] {
  const real: unknown = Reflect.get(owner, key);
  if (typeof real !== 'function') return [];
  const apply = (target: AnyFunction, _self: unknown, values: never[]): unknown =>
    current.scheduler ? simulate(current.scheduler, ...values) : Reflect.apply(target, owner, values);
  return [[owner, key, new Proxy(real as AnyFunction, { apply })]];
}

/** Serves both as Node's timer object and as a browser's number. */
class TimerHandle {
  readonly #timer: Timer;

  constructor(timer: Timer) {
    this.#timer = timer;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  hasRef(): boolean {
    return true;
  }

  refresh(): this {
    current.scheduler?.restartTimer(this.#timer);
    return this;
  }

  [Symbol.toPrimitive](): number {
    return this.#timer.id;
  }
}

/** As Node reads a delay. */
export function delayOf(milliseconds: unknown): Micros {
  const given = Number(milliseconds);
  return 1000 * (given >= 1 && given <= LONGEST_DELAY_MS ? Math.trunc(given) : 1);
}

function start(scheduler: Scheduler, callback: Callback, delay: Micros, repeats: boolean, values: unknown[]) {
  return new TimerHandle(scheduler.setTimer(() => callback(...values), delay, repeats));
}

/** `owner` is the global object, or Node's module of the same functions. */
export function simulatedTimers(owner: object): Replacement[] {
  const clearing = (key: string) => {
    const real = Reflect.get(owner, key) as (handle: unknown) => void;
    return simulating(owner, key, (scheduler, handle: unknown) => {
      if (handle instanceof TimerHandle || typeof handle === 'number') scheduler.clearTimer(Number(handle));
      else real(handle);
    });
  };
  return [
    ...simulating(owner, 'setTimeout', (scheduler, callback: Callback, ms: unknown, ...values: unknown[]) =>
      start(scheduler, callback, delayOf(ms), false, values),
    ),
    ...simulating(owner, 'setInterval', (scheduler, callback: Callback, ms: unknown, ...values: unknown[]) =>
      start(scheduler, callback, delayOf(ms), true, values),
    ),
    ...simulating(owner, 'setImmediate', (scheduler, callback: Callback, ...values: unknown[]) =>
      start(scheduler, callback, IMMEDIATE, false, values),
    ),
    ...['clearTimeout', 'clearInterval', 'clearImmediate'].flatMap(clearing),
  ];
}

function timeoutSignal(scheduler: Scheduler, ms: number): AbortSignal {
  const controller = new AbortController();
  const abort = () => controller.abort(new DOMException('The operation timed out', 'TimeoutError'));
  scheduler.setTimer(abort, delayOf(ms), false);
  return controller.signal;
}

function simulatedClocks(): Replacement[] {
  const RealDate = Date;
  const simulatedDate = new Proxy(RealDate, {
    construct: (target, values, newTarget) =>
      Reflect.construct(target, values.length > 0 ? values : [RealDate.now()], newTarget) as object,
    apply: () => new RealDate(RealDate.now()).toString(),
  });
  return [
    ...simulating(RealDate, 'now', ({ now }) => EPOCH_MS + Math.floor(now / 1000)),
    [globalThis, 'Date', simulatedDate],
    ...simulating(performance, 'now', ({ now }) => now / 1000),
    [performance, 'timeOrigin', EPOCH_MS],
    ...simulating(AbortSignal, 'timeout', timeoutSignal),
  ];
}

/** Each actor has a stream of its own, so that a change of order does not change its values. */
export function fillRandomly<View extends ArrayBufferView>({ awake }: Scheduler, view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let place = 0; place < bytes.length; place++) bytes[place] = drawBelow(awake.random, 256);
  return view;
}

export function randomUuid({ awake }: Scheduler): string {
  const hex = (digits: number) => {
    const bits = drawBelow(awake.random, 2 ** 32);
    let text = '';
    for (let shift = 28; text.length < digits; shift -= 4) text += HEX_DIGITS.charAt((bits >>> shift) & 15);
    return text;
  };
  const variant = '89ab'.charAt(drawBelow(awake.random, 4));
  return `${hex(8)}-${hex(4)}-4${hex(3)}-${variant}${hex(3)}-${hex(6)}${hex(6)}`;
}

function simulatedRandomness(): Replacement[] {
  return [
    ...simulating(Math, 'random', ({ awake }) => drawFraction(awake.random)),
    ...simulating(crypto, 'getRandomValues', fillRandomly),
    ...simulating(crypto, 'randomUUID', randomUuid),
  ];
}

/** Returns what puts the real ones back. */
export function simulateGlobals(platform: Platform): () => void {
  const restore = replaceAll([
    ...simulatedTimers(globalThis),
    ...simulatedClocks(),
    ...simulatedRandomness(),
    ...(platform.replacements?.() ?? []),
  ]);
  platform.onReplaced?.();
  return () => {
    restore();
    platform.onReplaced?.();
  };
}

/** Returns what undoes it. */
export function replaceAll(replacements: readonly Replacement[]): () => void {
  const originals = replacements.map(([owner, key]) => Object.getOwnPropertyDescriptor(owner, key));
  for (const [place, [owner, key, value]] of replacements.entries()) {
    const { configurable = true, enumerable = false } = originals[place] ?? {};
    Reflect.defineProperty(owner, key, { value, configurable, enumerable, writable: true });
  }
  return () => {
    for (const [place, original] of originals.entries()) {
      const [owner, key] = required(replacements[place], 'a replacement');
      if (original) Reflect.defineProperty(owner, key, original);
      else Reflect.deleteProperty(owner, key);
    }
  };
}

/** The marks that Vitest, Jest, Sinon and node:test leave on what they replace. */
export function hasFakeTimers(): boolean {
  return [setTimeout, setInterval, Date].some(
    (global) =>
      ['clock', 'isFake', 'isMock'].some((mark) => mark in global) ||
      global.name.startsWith('bound #') ||
      // Jest's legacy timers are mock functions. So is a spy, which leaves `setInterval` real.
      ('_isMockFunction' in global && '_isMockFunction' in setInterval),
  );
}
