/** One thread's share of `txscope check`. Each thread loads the program for itself. */
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import { describeThrown } from '../../program/errors.ts';
import {
  ProgramSearch,
  type Batch,
  type BatchResult,
  type CheckOptions,
  type Failure,
} from '../../program/index.ts';
import { BadInput } from '../exit.ts';
import { nodePlatform } from './node-platform.ts';
import { whyNotLoaded } from './program-file.ts';

export interface Job {
  readonly file: string;
  readonly options: CheckOptions;
}

/** Only the port keeps the thread alive if a module awaits what nothing will settle, so it is let go of meanwhile. */
async function importOrGiveUp(file: string): Promise<unknown> {
  const idle = once(process, 'beforeExit').then(() => {
    throw new Error('a top-level await never settles');
  });
  parentPort?.unref();
  return Promise.race([import(pathToFileURL(file).href), idle]).finally(() => parentPort?.ref());
}

async function load({ file, options }: Job): Promise<ProgramSearch> {
  const loaded = (await importOrGiveUp(file).catch(async (error: unknown) => {
    const why = (await whyNotLoaded(file, error)) ?? describeThrown(error);
    throw new BadInput(`${file}: ${why}`);
  })) as { default?: unknown };
  if (loaded.default === undefined)
    throw new BadInput(
      `${file}: it has no default export. Expected: export default { tables, actors, verify }`,
    );
  return new ProgramSearch(loaded.default, options, nodePlatform);
}

export class ProgramThread {
  readonly #job: Job;
  #search: Promise<ProgramSearch> | undefined;
  #unhandled: string | undefined;

  constructor(job: Job) {
    this.#job = job;
    process.on(
      'unhandledRejection',
      (thrown) => (this.#unhandled ??= describeThrown(thrown).replace(/\s+/g, ' ')),
    );
  }

  async tryRuns(batch: Batch): Promise<BatchResult> {
    const result = await (await (this.#search ??= load(this.#job))).tryRuns(batch);
    await nodePlatform.yieldTurn();
    if (this.#unhandled === undefined || result.failedRun !== undefined) return result;
    throw new BadInput(
      `${this.#job.file}: a promise that nothing awaits was rejected, which would end a real process: ${this.#unhandled}`,
    );
  }

  async explain(): Promise<Failure> {
    return (await (await (this.#search ??= load(this.#job))).explain()).failure;
  }
}
