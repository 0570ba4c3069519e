/** Reads what comes out of the sandbox. The user's code may have written any of it. */
import * as v from 'valibot';
import { FAULT_KINDS } from '../../engine/program/limits.ts';
import en from '../../engine/reasons/en/index.ts';
import { inWords, type Code, type Reason } from '../../engine/reasons/index.ts';
import { LIMITS } from '../../engine/scenario/limits.ts';
import type { SandboxReport } from '../../engine/worker/sandbox/api.ts';
import { parsed } from '../keeping/drafts.ts';
import words from './text/en.ts';

const LONGEST_TEXT = 2000;
const MOST_ENTRIES = 300;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const short = v.pipe(
  v.string(),
  v.transform((text) => (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text)),
);
const fault = v.picklist(FAULT_KINDS);

function listOf<Entry extends v.GenericSchema>(entry: Entry) {
  return v.pipe(
    v.array(v.unknown()),
    v.transform((entries) => entries.slice(0, MOST_ENTRIES)),
    v.array(entry),
  );
}

function recordOf<Entry extends v.GenericSchema>(entry: Entry) {
  return v.pipe(v.record(short, entry), v.maxEntries(MOST_ENTRIES));
}

/** One of the things that a catalogue has words for. */
function keyOf<Key extends string>(catalogue: Record<Key, unknown>) {
  return v.picklist(Object.keys(catalogue) as Key[]);
}

const byActor = { actor: short, atMs: v.number() };

const storyLine = v.variant('kind', [
  v.object({
    kind: v.literal('call'),
    ...byActor,
    request: short,
    attempt: count,
    operation: short,
    targets: listOf(
      v.object({
        verb: v.optional(short),
        key: short,
        values: v.optional(short),
        condition: v.optional(short),
      }),
    ),
    error: v.optional(short),
    items: v.optional(listOf(short)),
    unprocessed: count,
    isAnswered: v.boolean(),
    isApplied: v.boolean(),
    fault: v.optional(fault),
    overlaps: listOf(short),
  }),
  v.object({ kind: v.picklist(['pause', 'crash', 'rerun']), ...byActor, ms: v.optional(v.number()) }),
  v.object({ kind: v.picklist(['fulfilled', 'rejected']), ...byActor, value: short }),
]);

const bug = v.object({
  kind: keyOf(words.headlines),
  actor: short,
  thrown: short,
  runs: count,
  // The user is invited to paste it into a shell.
  replay: v.pipe(v.string(), v.regex(/^[a-z\d][a-z\d.-]{0,100000}$/)),
  faults: listOf(fault),
  pattern: v.optional(
    v.object({
      name: keyOf(words.patterns),
      actor: short,
      other: v.optional(short),
      keys: listOf(short),
      requests: listOf(short),
    }),
  ),
  story: listOf(v.object({ line: storyLine, skipped: count })),
  // Simulate reads it as it does any file.
  scenario: v.string(),
});

const coverage = v.object({
  withCalls: count,
  verified: count,
  faults: v.record(fault, count),
  errors: recordOf(count),
  outcomes: recordOf(v.object({ fulfilled: count, rejected: count, crashed: count })),
});

const reason: v.GenericSchema<unknown, Reason> = v.object({
  code: keyOf<Code>(en),
  values: listOf(v.union([short, v.number(), listOf(short), v.lazy(() => reason)])),
});

const line = v.optional(count);

const report: v.GenericSchema<unknown, SandboxReport> = v.variant('kind', [
  v.object({ kind: v.picklist(['running', 'shrinking']), runs: count }),
  v.object({
    kind: v.literal('ended'),
    printed: listOf(v.object({ actor: short, text: short })),
    conclusion: v.variant('kind', [
      v.object({ kind: v.literal('passed'), runs: count, coverage }),
      v.object({ kind: v.literal('failed'), line, bug }),
      v.object({ kind: v.literal('refused'), line, reason }),
      v.object({ kind: v.literal('mistake'), line, mistake: keyOf(words.mistakes), detail: short }),
    ]),
  }),
]);

/** Undefined for anything that is not a report. */
export function readReport(json: unknown): SandboxReport | undefined {
  if (typeof json !== 'string' || json.length > LIMITS.bytes) return undefined;
  try {
    const read = parsed(report, json);
    // A reason whose values do not suit its sentence throws here, and so does one that nests without end.
    if (read?.kind === 'ended' && read.conclusion.kind === 'refused') inWords(read.conclusion.reason);
    return read;
  } catch {
    return undefined;
  }
}
