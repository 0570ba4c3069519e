/** What `check` needs of Node: its own timers and random values, and a view of real I/O. */
import { createHook } from 'node:async_hooks';
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers';
import timerPromises from 'node:timers/promises';
import { drawBelow } from '../../kernel/index.ts';
import type { Platform, Replacement } from '../../program/platform.ts';
import type { Scheduler } from '../../program/scheduler.ts';
import {
  delayOf,
  fillRandomly,
  randomUuid,
  simulatedTimers,
  simulating,
} from '../../program/simulated-globals.ts';
import { guardNetwork } from './network-guard.ts';
import { pendingIo } from './pending-io.ts';

interface Abortable {
  readonly signal?: AbortSignal;
}

function sleep(
  scheduler: Scheduler,
  ms?: number,
  value?: unknown,
  { signal }: Abortable = {},
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const { id } = scheduler.setTimer(() => resolve(value), delayOf(ms), false);
    const abort = () => {
      scheduler.clearTimer(id);
      const error = new Error('The operation was aborted', { cause: signal?.reason });
      reject(Object.assign(error, { name: 'AbortError', code: 'ABORT_ERR' }));
    };
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort, { once: true });
  });
}

async function* ticks(
  scheduler: Scheduler,
  ms?: number,
  value?: unknown,
  options?: Abortable,
): AsyncGenerator {
  for (;;) yield await sleep(scheduler, ms, value, options);
}

type Done<Value> = (error: null, value: Value) => void;

/** Node's random functions return their value, or hand it to a callback. */
function deliver<Value>(value: Value, callback: unknown): Value | undefined {
  if (typeof callback !== 'function') return value;
  queueMicrotask(() => (callback as Done<Value>)(null, value));
  return undefined;
}

function randomInt({ awake }: Scheduler, ...values: unknown[]): number | undefined {
  const bounds = values.filter((value) => typeof value === 'number');
  const [least = 0, beyond = 0] = bounds.length > 1 ? bounds : [0, ...bounds];
  return deliver(least + drawBelow(awake.random, beyond - least), values.at(-1));
}

function randomFill(
  scheduler: Scheduler,
  target: NodeJS.TypedArray | ArrayBuffer,
  offset = 0,
  size?: number,
) {
  const view = ArrayBuffer.isView(target) ? target : new Uint8Array(target);
  fillRandomly(scheduler, view.subarray(offset, size === undefined ? undefined : offset + size));
  return target;
}

/** Node's clock in seconds and nanoseconds, or the time since such a reading. */
function hrtime({ now }: Scheduler, [seconds, nanoseconds] = [0, 0]): [number, number] {
  const passed = now * 1000 - seconds * 1e9 - nanoseconds;
  return [Math.floor(passed / 1e9), passed % 1e9];
}

let ticksAdded = 0;
const nextTick = process.nextTick.bind(process);

function replacements(): Replacement[] {
  return [
    ...simulatedTimers(timers),
    ...simulating(timerPromises, 'setTimeout', sleep),
    ...simulating(timerPromises, 'setInterval', ticks),
    ...simulating(timerPromises, 'setImmediate', (scheduler, value: unknown) => sleep(scheduler, 0, value)),
    ...simulating(timerPromises.scheduler, 'wait', (scheduler, ms: number, options?: Abortable) =>
      sleep(scheduler, ms, undefined, options),
    ),
    ...simulating(crypto, 'randomUUID', randomUuid),
    ...simulating(crypto, 'randomInt', randomInt),
    ...simulating(crypto, 'randomFillSync', randomFill),
    ...simulating(crypto, 'randomFill', (scheduler, target: NodeJS.TypedArray, ...rest: unknown[]) =>
      deliver(randomFill(scheduler, target, ...(rest.slice(0, -1) as [number?, number?])), rest.at(-1)),
    ),
    ...simulating(crypto, 'randomBytes', (scheduler, size: number, callback: unknown) =>
      deliver(fillRandomly(scheduler, Buffer.alloc(size)), callback),
    ),
    ...simulating(process.hrtime, 'bigint', ({ now }) => BigInt(now) * 1000n),
    ...simulating(process, 'hrtime', hrtime),
    ...simulating(process, 'nextTick', (_scheduler, callback: () => void, ...values: unknown[]) => {
      ticksAdded++;
      nextTick(callback, ...values);
    }),
  ];
}

/**
 * Node runs a tick only when the microtasks have run out. The event loop never turns, so nothing real can end in the
 * middle of a run, and no other code sees the simulated globals.
 */
async function drain(): Promise<void> {
  for (let before = -1; before !== ticksAdded;) {
    before = ticksAdded;
    await new Promise(nextTick);
  }
}

const MOST_STACKS = 5000;

/** A hook slows every promise down, so it is on only after a run has gone wrong. */
async function seesSdkUntil(end: Promise<void>): Promise<boolean> {
  const stacks: string[] = [];
  const hook = createHook({
    init() {
      if (stacks.length < MOST_STACKS) stacks.push(new Error().stack ?? '');
    },
  }).enable();
  await end;
  hook.disable();
  return stacks.some((stack) => /@(aws-sdk|smithy)[\\/+]/.test(stack));
}

export const nodePlatform: Platform = {
  drain,
  yieldTurn: () => timerPromises.setImmediate(),
  replacements,
  onReplaced: syncBuiltinESMExports,
  pendingIo,
  seesSdkUntil,
  guardNetwork,
};
