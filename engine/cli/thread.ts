import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { Option } from 'commander';
import { wholeNumber } from './options.ts';
import { Progress } from './progress.ts';

const MOST_THREADS = 256;

/** A thread has ended by itself, with its work undone. */
export class ThreadEnded extends Error {}

export function threadsOption(): Option {
  return new Option('--threads <count>', 'how many cores to use')
    .argParser(wholeNumber(1, MOST_THREADS))
    .default(availableParallelism());
}

/** Does some work on threads that each expose an `Api`, and then ends them. Ctrl+C ends the work early. */
export async function onThreads<Api>(
  { name, count, data }: { readonly name: string; readonly count: number; readonly data?: unknown },
  work: (cores: Remote<Api>[], progress: Progress) => Promise<void>,
): Promise<void> {
  const threads = Array.from({ length: count }, () => startThread(name, data));
  const cores = threads.map((thread) => wrap<Api>(nodeEndpoint(thread)));
  const progress = new Progress();
  try {
    await new Promise((resolve, reject) => {
      process.once('SIGINT', resolve);
      for (const thread of threads)
        thread.once('error', reject).once('exit', () => reject(new ThreadEnded()));
      work(cores, progress).then(resolve, reject);
    });
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
    progress.clear();
  }
}

/** Starts threads/NAME.ts in a worker thread. The build makes each file of that folder an entry point. */
function startThread(name: string, workerData?: unknown): Worker {
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL(`threads/${name}.js`, import.meta.url), { workerData });
  }
  // Run from source, a thread has to load the TypeScript loader for itself.
  const source = JSON.stringify(new URL(`threads/${name}.ts`, import.meta.url).href);
  const loader = `import('tsx/esm/api').then((tsx) => { tsx.register(); return import(${source}); })`;
  return new Worker(loader, { eval: true, workerData });
}
