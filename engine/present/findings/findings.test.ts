import { describe, expect, it } from 'vitest';
import { noProgress } from '../../check/index.ts';
import { itemNamed, keyNamed } from '../../check/recorder.testing.ts';
import { englishFindings, loadFindings } from './index.ts';

const [key, otherKey] = ['A', 'B'].map(keyNamed);
const [expected, found] = [1, 2].map((amount) => ({ ...itemNamed('A', amount), same: { S: 'unchanged' } }));
const leftover = (kind, request) => ({ kind, subject: 'A', node: 'Items/1a', request });
const cycle = ['real-time', 'write-read', 'read-write', 'write-write'].map((reason, index) => ({
  from: `T${index + 1}`,
  to: `T${((index + 1) % 4) + 1}`,
  reason,
  key,
  value: itemNamed('A', index),
}));

const FINDINGS = [
  ...[otherKey, undefined].map((applied) => ({ kind: 'half-applied', applied, missing: key })),
  ...[true, false].map((cancelled) => ({ kind: 'applied-uncommitted', key, cancelled })),
  ...['commit', 'cancel'].map((first) => ({ kind: 'two-decisions', first })),
  ...['success', 'refused'].map((told) => ({ kind: 'wrong-answer', told })),
  { kind: 'applied-twice', key, first: expected, second: found, between: expected },
  { kind: 'applied-twice', key, first: found, second: found, between: expected },
  { kind: 'committed-twice' },
  { kind: 'cycle', cycle, anomaly: 'stale-read' },
  ...['T2', undefined].map((writer) => ({ kind: 'false-condition', key, before: itemNamed('A', 1), writer })),
  { kind: 'true-condition', key, before: undefined },
  ...['wrong-write', 'wrong-read', 'dirty-read', 'lost-write', 'stray-value'].map((kind) => ({
    kind,
    key,
    found,
    expected,
  })),
  ...['wrote', 'read'].map((witnessed) => ({
    kind: 'stale-read',
    key,
    found: undefined,
    expected,
    witnessed,
  })),
  ...['held', 'open'].map((kind) => ({ kind: 'stuck', leftover: leftover(kind, 'T1') })),
  ...['held', 'open'].map((kind) => ({
    kind: 'blocked',
    leftover: leftover(kind, 'T1'),
    outages: [{ kind: 'down', nodes: ['coordinator-1'], isolated: kind === 'open' }],
  })),
  ...['T1', 'T2'].map((witness) => ({
    kind: 'partial-read',
    witness,
    writer: 'T3',
    seen: otherKey,
    missed: key,
  })),
  ...['held', 'open'].map((kind) => ({
    kind: 'waiting',
    leftover: leftover(kind, 'T1'),
    outages: [
      { kind: 'down', nodes: ['coordinator-1'] },
      { kind: 'no-majority', partition: 'Items/1', nodes: ['Items/1a'] },
      { kind: 'cut', nodes: ['router-1', 'Items/2a'] },
    ],
  })),
  { kind: 'cut-short', time: 3_600_000_000 },
  { kind: 'delayed-credit', key },
  noProgress([key, otherKey], 'TransactionCanceledException', 0),
].map((finding) => ({ request: 'T1', requests: ['T1', 'T2'], ...finding }));

const transcript = (words) => [
  ...FINDINGS.map((finding) => words.sentence(finding)),
  ...cycle.map((dependency) => words.reason(dependency)),
];

describe('findings in words', () => {
  it('reads well in English', async () => {
    await expect(`${transcript(englishFindings).join('\n')}\n`).toMatchFileSnapshot('findings.expected.txt');
  });

  it.each(['es', 'pt'])('names the same requests, items and values in %s', async (locale) => {
    const operandsIn = (sentence) =>
      new Set(sentence.match(/\bT\d|amount = \d|coordinator-1|\w+Exception|(?<=.)\b[AB]\b/g));
    const english = transcript(englishFindings);
    transcript(await loadFindings(locale)).forEach((sentence, index) => {
      expect(sentence).not.toBe(english[index]);
      expect(operandsIn(sentence), sentence).toEqual(operandsIn(english[index]));
    });
  });

  it('keeps a sentence short however large the item', () => {
    const large = Object.fromEntries(
      Array.from({ length: 100 }, (_, index) => [`a${index}`, { S: 'x'.repeat(4000) }]),
    );
    const sentence = englishFindings.sentence({
      kind: 'lost-write',
      requests: ['T1'],
      key,
      found: undefined,
      expected: large,
    });
    expect(sentence.length).toBeLessThan(350);
  });
});
