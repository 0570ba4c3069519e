import { expect, test } from 'vitest';
import { nodePlatform } from '../../engine/cli/check/node-platform.ts';
import { readScenario, resultOf, Run } from '../../engine/scenario/index.ts';
import { checkSource } from '../../engine/worker/sandbox/check-source.ts';
import { fileNameOf } from './file-name.ts';
import { BUGS, CHALLENGES, fixOf, jobOf, originalOf } from './programs.ts';
import { readReport } from './report.ts';
import { asProgram } from './snippet.ts';

/** Set it to try the fixes at length. */
const RUNS = Number(process.env.TXSCOPE_RUNS ?? 50);

/** As the page hears it. */
async function check(id, draft, runs = draft.runs) {
  const job = jobOf(id, draft);
  const conclusion = await checkSource({ ...job, options: { ...job.options, runs } }, nodePlatform);
  return readReport(JSON.stringify({ kind: 'ended', conclusion, printed: [] })).conclusion;
}

const checkText = (source, id = 'own') => check(id, { ...originalOf(id), source }, 50);

/** What each one's story says of it: the pattern, and the faults that it needs. */
const STORIES = {
  'lost-update': ['lost-update'],
  'write-skew': ['write-skew'],
  'new-token': ['applied-twice', 'lost-response'],
  'retried-counter': ['applied-twice', 'lost-response'],
  'unprocessed-items': ['unprocessed-items', 'throttle'],
  'stale-read': ['stale-read', 'stale-read'],
  'unique-by-index': ['stale-read', 'stale-read'],
  'unfenced-lease': ['lost-update', 'pause'],
  'multi-phase': ['lost-update'],
};

test.each(BUGS)('%s is found as its story tells it, and its fix passes', async (id) => {
  const { bug, line } = await check(id, originalOf(id));
  expect([bug.pattern?.name, ...bug.faults]).toEqual(STORIES[id]);
  expect(originalOf(id).source.split('\n')[line - 1]).toContain('assert.');
  expect(resultOf(new Run(readScenario(bug.scenario)).finish()).violations).toEqual([]);

  const fix = fixOf(id);
  const job = jobOf(id, fix);
  expect(
    await checkSource({ ...job, options: { replay: bug.replay, runs: 1 } }, nodePlatform),
  ).not.toHaveProperty('bug');
  expect(await check(id, fix, RUNS)).toMatchObject({ kind: 'passed', runs: RUNS });
});

test.each(CHALLENGES)('%s can be solved, but not by gutting it', async (id) => {
  const { source } = originalOf(id);
  const withFirstLine = (line, text = source) => text.replace(/export async function.*\n/, `$&${line}\n`);
  expect(await check(id, originalOf(id))).toMatchObject({ kind: 'failed' });
  expect(await check(id, fixOf(id), RUNS)).toMatchObject({ kind: 'passed' });

  const gutted = {
    'returns nothing': withFirstLine('return;'),
    'claims success': withFirstLine('return true;'),
    'claims a refusal': withFirstLine('return false;'),
    'always throws': withFirstLine('throw new Error("busy");'),
    'mostly throws': withFirstLine('if (Math.random() < 0.8) throw new Error("busy");', fixOf(id).source),
    'brings its own verify': `${source}\nexport default { actors: { ana() {} }, verify() {} };`,
    'silences assert': `import assert from 'node:assert/strict'; assert.ok = assert.equal = () => {};\n${source}`,
    'is empty': '',
  };
  for (const [how, text] of Object.entries(gutted))
    expect.soft((await checkText(text, id)).kind, how).not.toBe('passed');
  expect(jobOf(id, { source, runs: 1, seed: 7, faults: [] })).toEqual(jobOf(id, originalOf(id)));
});

test.each([
  ['last-tickets', /return false;/, 'throw error;', '#4'],
  [
    'delivered-twice',
    /TransactItems: .*/,
    'ClientRequestToken: id, TransactItems: [{ Update: credit }],',
    '#1',
  ],
])('%s is not solved by half of its fix', async (id, part, replacement, rule) => {
  const { bug } = await check(id, { ...fixOf(id), source: fixOf(id).source.replace(part, replacement) });
  expect(bug.thrown).toContain(rule);
});

test('a story shows the tokens of a transaction that is made twice, and no others', async () => {
  const tokensIn = async (id) =>
    (await check(id, originalOf(id))).bug.story.flatMap(({ line }) =>
      (line.targets ?? []).filter(({ verb }) => verb === 'token').map(({ key }) => key),
    );
  expect(new Set(await tokensIn('new-token')).size).toBe(2);
  expect(await tokensIn('write-skew')).toEqual([]);
});

test('a bare assertion is told by its line of code, and a misspelt table has its line', async () => {
  const { source } = originalOf('lost-update');
  const { bug } = await checkText(source.replace(/(assert.ok\(balance >= least).*/, '$1);'));
  expect(bug.thrown).toMatch(/falsy value: assert.ok\(balance >= least\);$/);
  expect(readScenario(bug.scenario).program.failure.message).toBe(bug.thrown);

  const misspelt = await checkText(source.replace(/(put\(\{\s+TableName: 'Acc)o/, '$1'));
  expect(misspelt.reason.code).toBe('noneFulfilled');
  expect(source.split('\n')[misspelt.line - 1]).toContain('db.put');
});

test('a pasted function becomes a program that calls it', async () => {
  const snippet = `export async function tables(limit) {
  return db.send(new ListTablesCommand({ Limit: limit }));
}`;
  expect(await checkText(asProgram(snippet, []))).toMatchObject({
    kind: 'passed',
    coverage: { verified: 0 },
  });
});

test.each([
  ['syntax', 2, 'const a = 1;\nconst b = ;'],
  ['syntax', 3, 'type A = 1;\nconst a: A = 1;\nconst a = 2;'],
  ['unknown-module', 2, '\nimport fs from "node:fs";\nfs.x;'],
  ['threw-on-load', 4, 'interface A {\n  a: 1;\n}\r\nawait missing();'],
  [
    'unknown-export',
    3,
    'import { PutComand } from "@aws-sdk/lib-dynamodb";\n\nconst put = () => new PutComand();',
  ],
  ['calls-check', 2, 'import { check } from "txscope";\nawait check({});'],
  ['no-default-export', undefined, '#!/usr/bin/env node\nexport const a = 1;'],
])('a text with the mistake %s is refused at line %s', async (mistake, line, source) => {
  const conclusion = await checkText(source);
  expect([conclusion.mistake, conclusion.line]).toEqual([mistake, line]);
});

test('the first program fails, a throw in setup has its line, and a program without calls does not pass', async () => {
  expect(await check('own', originalOf('own'))).toMatchObject({ kind: 'failed' });
  const inSetup = await checkText('export default {\n actors: { ana() {} },\n setup: () => missing() };');
  expect(inSetup).toMatchObject({ reason: { code: 'setupThrew' }, line: 3 });
  expect(await checkText('export default { actors: { ana() {} } };')).toMatchObject({
    reason: { code: 'noCalls' },
  });
});

test.each([
  { kind: 'passed', runs: '<b>' },
  { kind: 'refused', reason: { code: 'constructor', values: [] } },
  { kind: 'refused', reason: { code: 'unknownMember', values: [1, 2] } },
  { kind: 'mistake', mistake: 'toString', detail: '' },
])('a report that the sandbox has made up is not taken: %j', (conclusion) => {
  expect(readReport(JSON.stringify({ kind: 'ended', conclusion, printed: [] }))).toBeUndefined();
});

test('a file is named for TypeScript only if it has types', () => {
  expect(BUGS.map((id) => fileNameOf(id, fixOf(id).source))).toEqual(BUGS.map((id) => `${id}.mjs`));
  expect(fileNameOf('own', 'const pay = (to: Account) => to;')).toBe('program.mts');
});
