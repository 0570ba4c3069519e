/** How the run of a program is narrated and labelled while its cluster is folded. */
import { expect, test } from 'vitest';
import { captionOf, rowsOf } from '../present/diagram/rows.ts';
import { FOLDED, loadWords, LOCALES } from '../present/index.ts';
import { Timeline } from './index.ts';

const TableName = 'Users';
const Key = { id: { S: 'ana' } };
const tables = [
  {
    TableName,
    KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
    AttributeDefinitions: ['id', 'email'].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    GlobalSecondaryIndexes: [
      {
        IndexName: 'ByEmail',
        KeySchema: [{ AttributeName: 'email', KeyType: 'HASH' }],
        Projection: { ProjectionType: 'ALL' },
      },
    ],
    Items: [{ ...Key, visits: { N: '0' } }],
  },
];
const Update = {
  TableName,
  Key,
  UpdateExpression: 'ADD visits :one',
  ExpressionAttributeValues: { ':one': { N: '1' } },
};

const call = (id, atMs, operation, input, callId = id) => ({
  id,
  actor: id.slice(0, 3),
  atMs,
  operation,
  input,
  callId,
});
const transact = (id, atMs, ClientRequestToken, callId = id) =>
  call(id, atMs, 'TransactWriteItems', { TransactItems: [{ Update }], ClientRequestToken }, callId);
const signUp = call('ana-1', 1, 'PutItem', { TableName, Item: { ...Key, email: { S: 'a@x' } } });
const byEmail = (id, atMs, S) =>
  call(id, atMs, 'Query', {
    TableName,
    IndexName: 'ByEmail',
    KeyConditionExpression: 'email = :e',
    ExpressionAttributeValues: { ':e': { S } },
  });
const lagging = [{ on: { nth: 1 }, do: 'stale-read', times: 1000, ms: 1000 }];

async function play(requests, faults = [], { locale = 'en', detail = FOLDED } = {}) {
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ tables, requests, faults, client: { maxAttempts: 1 } }), detail);
  await timeline.look({ locale });
  timeline.seek('end');
  const { viewer } = timeline;
  const all = { from: 0, to: viewer.step };
  const sheet = viewer.sheetOfSteps(all);
  const sentences = [...viewer.steps(all)].map((step) =>
    Object.values(viewer.words.sentence(step)).join(' ').trim(),
  );
  return {
    sentences,
    rows: rowsOf(sheet).map((row) => captionOf(row, sheet)),
    sheet,
    frame: timeline.frame(),
  };
}

const retried = [
  transact('ana-1', 0, '3f9a0000-0000-0000'),
  transact('ana-1-retry1', 2020, '3f9a0000-0000-0000', 'ana-1'),
  transact('ana-2', 4030, '77c10000-0000-0000'),
];
const lostAnswers = ['ana-1', 'ana-1-retry1'].map((request) => ({ on: { request }, do: 'lost-response' }));

test('retries are attempts at one call, and their tokens tell the safe one from the harmful one', async () => {
  const { sentences, rows } = await play(retried, lostAnswers);
  expect(rows.filter((row) => row.includes('token'))).toMatchInlineSnapshot(`
    [
      "ana-1 TransactWriteItems · token 3f9a · update ana: ADD visits 1",
      "ana-1-retry1 TransactWriteItems · token 3f9a · attempt 2",
      "ana-2 TransactWriteItems · token 77c1 · update ana: ADD visits 1",
    ]
  `);
  expect(sentences).toMatchInlineSnapshot(`
    [
      "The cluster is ready. Nothing has been sent yet.",
      "ana sends ana-1 to the cluster: TransactWriteItems update ana: ADD visits 1. Its token is 3f9a.",
      "The cluster decides to commit ana-1: this is the commit point. Whatever fails from now on, ana-1 will take effect in full.",
      "The cluster applies ana-1: ana now has visits = 1 (was 0).",
      "The cluster answers that ana-1 succeeded.",
      "The answer to ana-1 is lost. Nobody tells ana: a lost message looks just like a slow one.",
      "ana gets no answer to attempt 1 of ana-1. It cannot tell whether ana-1 took effect, and will retry in 20 ms.",
      "ana sends ana-1 again. Attempt 2 is the very same request. It has the same token, 3f9a.",
      "The cluster answers that ana-1-retry1 succeeded. It knows token 3f9a from ana-1, so it repeats that answer and changes nothing.",
      "The answer to ana-1-retry1 is lost. Nobody tells ana: a lost message looks just like a slow one.",
      "ana’s SDK gives up on ana-1 at attempt 2. With no answer, it never learns whether ana-1 took effect.",
      "ana sends ana-2 to the cluster: TransactWriteItems update ana: ADD visits 1. These are the items of ana-1 under a new token, 77c1, so it counts as another transaction.",
      "The cluster decides to commit ana-2: this is the commit point. Whatever fails from now on, ana-2 will take effect in full.",
      "The cluster applies ana-2: ana now has visits = 2 (was 1).",
      "The cluster answers that ana-2 succeeded.",
      "ana learns that ana-2 succeeded.",
    ]
  `);
});

test('a token shows only where it tells something, and at a length that tells it apart', async () => {
  const tokensIn = async (...requests) => (await play(requests)).rows.join(' ').match(/token \S+/g);
  expect(
    await tokensIn(transact('ana-1', 0, 'a'.repeat(36)), transact('ben-1', 50, 'b'.repeat(36))),
  ).toBeNull();
  expect(await tokensIn(transact('ana-1', 0, 'order-1'), transact('ben-1', 50, 'order-1'))).toEqual([
    'token order-1',
    'token order-1',
  ]);
  expect(
    await tokensIn(transact('ana-1', 0, 'visit-1-of-today'), transact('ana-2', 50, 'visit-2-of-today')),
  ).toEqual(['token visit-1', 'token visit-2']);
});

test.each(LOCALES)('in %s no sentence names a hidden node, and a timeout is called one', async (locale) => {
  const { sentences, rows } = await play(retried, lostAnswers, { locale });
  const words = await loadWords(locale);
  for (const node of ['router', 'client', 'coordinator', 'ledger', TableName])
    expect(sentences.join()).not.toContain(words.nodeName(node));
  expect(rows).toContain('ana-1 timeout');
});

test('a call lands when it arrives, although the next step comes much later', async () => {
  const faults = [{ on: { atMs: 0 }, do: 'pause', node: 'coordinator-1', ms: 5000 }];
  const { sheet } = await play([transact('ana-1', 1, 'once')], faults);
  expect(sheet.arrows[0].endY).toBeLessThan(sheet.notes.find(({ kind }) => kind === 'idle').y);
});

test('only an answer that lacks an earlier write is stale', async () => {
  const get = (id, atMs, more = {}) => call(id, atMs, 'GetItem', { TableName, Key, ...more });
  const reads = [
    get('ben-1', 0),
    get('ben-2', 50),
    get('ben-3', 60, { ConsistentRead: true }),
    get('ben-4', 2000),
  ];
  const { sheet, sentences, rows } = await play([signUp, ...reads], lagging);
  expect(sheet.arrows.filter(({ remark }) => remark === 'stale').map(({ request }) => request)).toEqual([
    'ben-2',
  ]);
  expect(sentences).toContain(
    'The cluster answers ben-2: visits = 0. This is stale: it comes from a copy that lacks the write of ana-1.',
  );
  expect(rows.filter((row) => /lag|catch/.test(row))).toEqual([
    'Followers of Users lag',
    'Followers of Users catch up',
  ]);
});

test('an index that lacks an item is stale for those who ask for it, and the followers play no part', async () => {
  const queries = [byEmail('ben-1', 500, 'a@x'), byEmail('ben-2', 600, 'b@x'), byEmail('ben-3', 2000, 'a@x')];
  const { rows, sentences } = await play([signUp, ...queries], lagging);
  expect(rows.filter((row) => /lag|catch|\d item/.test(row))).toEqual([
    'ana-1 Index ByEmail lags',
    'ben-1 0 items · stale',
    'ben-2 0 items',
    'ana-1 Index ByEmail catches up',
    'ben-3 1 item',
  ]);
  expect(sentences.join()).not.toMatch(/INDEX_WRITE|followers/);
});

test('an item’s stamp shows that updates have moved it, though by less than a microsecond', async () => {
  const updates = [1, 2, 3].map((number) => call(`ana-${number}`, 10 * number, 'UpdateItem', Update));
  const stampAfter = async (requests) => (await play(requests)).frame.items.rows[0].cells[0].text;
  expect(await stampAfter(updates)).toBe('0 ms #3');
  expect(await stampAfter([...updates, transact('ana-4', 50, 'once')])).toMatch(/^5\d\.\d+ ms$/);
});

test('a message to an isolated node is not said to be lost on a cut link', async () => {
  const faults = [{ on: { atMs: 0 }, do: 'isolate', node: 'router-1' }];
  const { sheet, sentences } = await play([signUp], faults, { detail: { ...FOLDED, cluster: true } });
  expect(sheet.arrows[0].remark).toBe('lost: node isolated');
  expect(sentences).toContain('REQUEST from ana is lost, because Router is isolated.');
});
