/** What the page asks of the sandbox in which a user's code runs, and what it hears back. */
import type { CheckOptions, Coverage, Failure } from '../../program/index.ts';
import type { ToldLine } from '../../program/message.ts';
import type { Reason } from '../../reasons/index.ts';

export interface SourceJob {
  /** A module in JavaScript or TypeScript. Its default export is the program, unless there is a judge. */
  readonly source: string;
  /** A challenge's own program, which imports the source as `./solution.js`. */
  readonly judge?: string | undefined;
  readonly options: CheckOptions;
}

export type MistakeKind =
  | 'syntax'
  | 'unknown-module'
  | 'unknown-export'
  | 'calls-check'
  | 'threw-on-load'
  | 'no-default-export'
  | 'missing-export'
  | 'unhandled-rejection'
  | 'network'
  | 'gives-up'
  | 'crashed';

export interface FoundBug extends Pick<Failure, 'kind' | 'actor' | 'thrown' | 'runs' | 'replay' | 'faults'> {
  readonly pattern?: Failure['pattern'];
  readonly story: readonly ToldLine[];
  /** The text of a scenario file. */
  readonly scenario: string;
}

/** `line` is in the source, from 1. */
export type Conclusion = { readonly line?: number | undefined } & (
  | { readonly kind: 'passed'; readonly runs: number; readonly coverage: Coverage }
  | { readonly kind: 'failed'; readonly bug: FoundBug }
  | { readonly kind: 'refused'; readonly reason: Reason }
  | { readonly kind: 'mistake'; readonly mistake: MistakeKind; readonly detail: string }
);

export interface PrintedLine {
  /** Empty while the module loads. */
  readonly actor: string;
  readonly text: string;
}

export type SandboxReport =
  | { readonly kind: 'running' | 'shrinking'; readonly runs: number }
  | { readonly kind: 'ended'; readonly conclusion: Conclusion; readonly printed: readonly PrintedLine[] };
