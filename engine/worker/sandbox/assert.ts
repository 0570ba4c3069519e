/** The common part of `node:assert`, so that one module runs both in the page and on the command line. */
import { dequal } from 'dequal';
import { describeValue } from '../../program/errors.ts';

class AssertionError extends Error {
  override readonly name = 'AssertionError';
}

/** As in Node, where the line of code follows it. */
export const NOT_TRUE = 'The expression evaluated to a falsy value:';

type Message = string | Error | undefined;
type Comparison = (actual: unknown, expected: unknown) => boolean;

function fail(message: Message = 'Failed'): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function ok(value: unknown, message?: Message): void {
  if (!value) fail(message ?? NOT_TRUE);
}

/** `sign` stands between the two values in the message of a failure. */
function comparing(holds: Comparison, sign: string) {
  return (actual: unknown, expected: unknown, message?: Message): void => {
    if (!holds(actual, expected))
      fail(message ?? `${describeValue(actual)} ${sign} ${describeValue(expected)}`);
  };
}

function not(holds: Comparison): Comparison {
  return (actual, expected) => !holds(actual, expected);
}

// eslint-disable-next-line eqeqeq
const isLooselyEqual: Comparison = (actual, expected) => actual == expected || Object.is(actual, expected);
const matches: Comparison = (actual, expected) =>
  typeof actual === 'string' && (expected as RegExp).test(actual);

/** As Node reads what `throws` and `rejects` expect: a pattern, a class, a test, or some properties. */
function isExpected(thrown: unknown, expected: unknown): boolean {
  if (expected instanceof RegExp) return expected.test(String(thrown));
  if (typeof expected === 'function') {
    const isClass = expected === Error || expected.prototype instanceof Error;
    return isClass ? thrown instanceof expected : (expected as (thrown: unknown) => unknown)(thrown) === true;
  }
  if (typeof expected !== 'object' || expected === null) return true;
  return Object.entries(expected).every(([name, value]) => {
    const actual: unknown = Reflect.get(Object(thrown) as object, name);
    return value instanceof RegExp ? matches(actual, value) : dequal(actual, value);
  });
}

function throws(work: () => unknown, expected?: unknown, message?: Message): void {
  try {
    work();
  } catch (thrown) {
    if (isExpected(thrown, expected)) return;
    fail(message ?? `Unexpected ${String(thrown)}`);
  }
  fail(message ?? 'Missing expected exception');
}

async function rejects(work: unknown, expected?: unknown, message?: Message): Promise<void> {
  const [outcome] = await Promise.allSettled([typeof work === 'function' ? (work as () => unknown)() : work]);
  if (outcome.status === 'fulfilled') fail(message ?? 'Missing expected rejection');
  if (!isExpected(outcome.reason, expected)) fail(message ?? `Unexpected ${String(outcome.reason)}`);
}

const COMMON = {
  AssertionError,
  ok,
  fail,
  throws,
  rejects,
  strictEqual: comparing(Object.is, '!=='),
  notStrictEqual: comparing(not(Object.is), '==='),
  deepStrictEqual: comparing(dequal, '!=='),
  notDeepStrictEqual: comparing(not(dequal), '==='),
  deepEqual: comparing(dequal, '!=='),
  notDeepEqual: comparing(not(dequal), '==='),
  match: (text: unknown, pattern: RegExp, message?: Message) =>
    ok(matches(text, pattern), message ?? `${describeValue(text)} does not match ${String(pattern)}`),
  doesNotMatch: (text: unknown, pattern: RegExp, message?: Message) =>
    ok(!matches(text, pattern), message ?? `${describeValue(text)} matches ${String(pattern)}`),
};

/** Frozen, since a challenge's judge shares it with the code that it judges. */
function assertWith<More extends object>(more: More) {
  return Object.freeze(
    Object.assign((value: unknown, message?: Message) => ok(value, message), COMMON, more),
  );
}

export const strictAssert = assertWith({ equal: COMMON.strictEqual, notEqual: COMMON.notStrictEqual });

export const looseAssert = assertWith({
  equal: comparing(isLooselyEqual, '!='),
  notEqual: comparing(not(isLooselyEqual), '=='),
  strict: strictAssert,
});
