import type { Answer } from '../cluster/index.ts';

interface Output {
  readonly UnprocessedItems?: Readonly<Record<string, readonly unknown[]>>;
  readonly UnprocessedKeys?: Readonly<Record<string, { readonly Keys: readonly unknown[] }>>;
}

/** The parts of a batch that have come back. */
export function unprocessedIn(answer: Answer | undefined): unknown[] {
  const { UnprocessedItems = {}, UnprocessedKeys = {} }: Output = answer?.output ?? {};
  return [
    ...Object.values(UnprocessedItems),
    ...Object.values(UnprocessedKeys).map(({ Keys }) => Keys),
  ].flat();
}
