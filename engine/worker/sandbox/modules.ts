/** Turns the text of a module into its exports, with the few packages that it may import. */
import * as client from '@aws-sdk/client-dynamodb';
import * as documents from '@aws-sdk/lib-dynamodb';
import * as marshalling from '@aws-sdk/util-dynamodb';
import { parse } from 'acorn';
import { transform } from 'sucrase';
import { describeThrown } from '../../program/errors.ts';
import { clientConfig } from '../../program/index.ts';
import type { MistakeKind } from './api.ts';
import { looseAssert, strictAssert } from './assert.ts';

/** The name that the user's text has in stack traces. */
export const SOURCE_FILE = 'your-code.js';

export type Exports = Record<string, unknown>;

/** Something wrong with the text itself, which kept it from being checked. */
export class Mistake extends Error {
  readonly kind: MistakeKind;
  readonly line: number | undefined;

  constructor(kind: MistakeKind, detail = '', line?: number) {
    super(detail);
    this.kind = kind;
    this.line = line;
  }
}

/** They look the globals up at each call, since a run replaces those. */
const NODE_MODULES = {
  assert: looseAssert,
  'assert/strict': strictAssert,
  crypto: { randomUUID: () => crypto.randomUUID() },
  'timers/promises': {
    setTimeout: (ms?: number, value?: unknown) => new Promise((resolve) => setTimeout(resolve, ms, value)),
  },
};

function refuseCheck(): never {
  throw new Mistake('calls-check', '', lineOf(new Error()));
}

const PACKAGES = new Map<string, object>([
  ['@aws-sdk/client-dynamodb', client],
  ['@aws-sdk/lib-dynamodb', documents],
  ['@aws-sdk/util-dynamodb', marshalling],
  ['txscope', { clientConfig, check: refuseCheck }],
  ...Object.entries(NODE_MODULES).flatMap(([name, module]) => [
    [name, module] as const,
    [`node:${name}`, module] as const,
  ]),
]);

/** The innermost line of the user's text that an error, or its cause, came through. */
export function lineOf(thrown: unknown): number | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const [, line] = new RegExp(`${SOURCE_FILE}:(\\d+)`).exec(thrown.stack ?? '') ?? [];
  return line === undefined ? lineOf(thrown.cause) : Number(line);
}

function syntaxMistake(error: unknown): Mistake {
  const { message, loc } = error as Error & { loc?: { line: number } };
  return new Mistake('syntax', message.replace(/ \(\d+:\d+\)$/, ''), loc?.line);
}

type Body = (exports: Exports, require: (name: string) => unknown) => Promise<void>;

/** Sucrase turns an imported name into a property of its module, which would be missed only when it is used. */
function requireExports(code: string): void {
  for (const [, variable = '', specifier = ''] of code.matchAll(/var (_\w+) = require\(['"](.+?)['"]\)/g)) {
    const module = PACKAGES.get(specifier);
    for (const { 1: name = '', index } of code.matchAll(new RegExp(`\\b${variable}\\.(\\w+)`, 'g'))) {
      if (module && !(name in module))
        throw new Mistake('unknown-export', name, code.slice(0, index).split('\n').length);
    }
  }
}

/** Sucrase keeps every line where it was, and so does the wrapping. */
function compile(source: string, file: string): Body {
  try {
    const { code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true });
    requireExports(code);
    const wrapped = `(async function (exports, require) {${code.replace(/^#!/, '//')}\n})`;
    // Sucrase lets some errors by, such as a name that is declared twice, and the browser gives those no line.
    parse(wrapped, { ecmaVersion: 'latest' });
    return (0, eval)(`${wrapped}\n//# sourceURL=${file}`) as Body;
  } catch (error) {
    throw error instanceof Mistake ? error : syntaxMistake(error);
  }
}

/** `siblings` are more modules that it may import. Throws a `Mistake`. */
export async function evaluate(
  source: string,
  file: string,
  siblings: ReadonlyMap<string, Exports> = new Map(),
): Promise<Exports> {
  const body = compile(source, file);
  const exports: Exports = {};
  const require = (name: string) => {
    const module = siblings.get(name) ?? PACKAGES.get(name);
    if (!module) throw new Mistake('unknown-module', name, lineOf(new Error(name)));
    return module;
  };
  await body(exports, require).catch((thrown: unknown) => {
    throw thrown instanceof Mistake
      ? thrown
      : new Mistake('threw-on-load', describeThrown(thrown), lineOf(thrown));
  });
  return exports;
}
