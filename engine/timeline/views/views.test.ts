import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { transcript } from '../../present/index.ts';
import { Timeline } from '../index.ts';

async function opened(name, changes = {}) {
  const scenario = JSON.parse(readFileSync(`public/scenarios/${name}.json`, 'utf8'));
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ ...scenario, ...changes }));
  return timeline;
}

describe('before anything is sent', () => {
  test.each([
    [
      'en',
      'check that customer-1 exists',
      'in book-1, set ProductStatus to "SOLD", if ProductStatus = "IN_STOCK"',
      'create order-1 with',
    ],
    [
      'es',
      'comprobar que customer-1 existe',
      'en book-1, cambiar ProductStatus a "SOLD", si',
      'crear order-1 con',
    ],
    [
      'pt',
      'verificar que customer-1 existe',
      'em book-1, mudar ProductStatus para "SOLD", se',
      'criar order-1 com',
    ],
  ])('a request says in %s what it will do', async (locale, ...clauses) => {
    const timeline = await opened('buy-a-book');
    await timeline.look({ locale });
    expect(timeline.frame().requests.rows[0].actions).toEqual(
      clauses.map((clause) => expect.stringContaining(clause)),
    );
  });

  test('no guarantee holds, until a request has come to something', async () => {
    const timeline = await opened('buy-a-book');
    const statuses = () => [...new Set(timeline.frame().verdict.guarantees.map(({ status }) => status))];
    expect(statuses()).toEqual(['untested']);
    timeline.seek('end');
    expect(statuses()).toEqual(['holds']);
  });
});

test("a decision that the ledger's new leader applies again is one commit point, marked and told once", async () => {
  const faults = [{ on: { message: 'LEDGER_WRITE_REPLY', nth: 2 }, do: 'crash-sender' }];
  const { viewer } = await opened('buy-a-book', { faults });
  const story = transcript(viewer.steps({ from: 0, to: 1000 }), viewer.words);
  expect(viewer.outline.marks.filter(({ kind }) => kind === 'commit-point')).toHaveLength(1);
  expect(story.match(/this is the commit point/g)).toHaveLength(1);
  expect(story).toContain('applies the decision on T1 from the old leader’s log');
});

test('a transcript keeps the filter', async () => {
  const timeline = await opened('put-and-transaction');
  const story = async (filter) => {
    await timeline.look({ filter });
    return transcript(timeline.viewer.steps({ from: 0, to: 1000 }), timeline.viewer.words);
  };
  expect(await story({})).toMatch(/W1.*T1/s);
  expect(await story({ request: 'W1' })).toMatch(/^(?!.*T1).*W1 succeeded/s);
  expect((await story({ lane: 'client' })).trimEnd().split('\n')).toHaveLength(8);
});

test('a long list grows to the length that is asked for', async () => {
  const timeline = await opened('buy-a-book', { traffic: 300, trafficUntilMs: 300 });
  timeline.seek('end');
  const { rows, total } = timeline.frame().requests;
  expect(rows.length).toBeLessThan(total);
  await timeline.look({ lengths: { requests: total } });
  expect(timeline.frame().requests.rows).toHaveLength(total);
});

test('all live machines are listed together, and a crash stops those of its node', async () => {
  const timeline = await opened('crash-after-commit-point');
  await timeline.look({ lengths: { machines: 50 } });
  timeline.seek({ sent: 'TAKE_OVER' });
  timeline.seek({ sent: 'COMMIT' });
  const rowsOf = (id) => timeline.frame().allMachines.find(({ machine }) => machine === id).rows;
  expect(rowsOf('write').map(({ node, state, stopped }) => [node, state, stopped])).toEqual([
    ['coordinator-1', 'COMMITTING', true],
    ['coordinator-2', 'COMMITTING', false],
  ]);
  expect(
    rowsOf('item')
      .filter(({ state }) => state === 'PREPARED')
      .map(({ subject }) => ({ subject })),
  ).toEqual([{ subject: 'Orders[order-1]' }, { subject: 'Products[book-1]' }]);
  expect(rowsOf('recovery')).toHaveLength(2);
  expect(rowsOf('replica').filter(({ state }) => state === 'LEADER')).toHaveLength(4);
});

test('an item shows what a prepared transaction would make of it, and then what changed', async () => {
  const timeline = await opened('two-coordinators');
  const checking = () => timeline.frame().items.rows.find(({ table }) => table === 'Checking');
  timeline.seek({ event: 'commit-point' });
  expect(checking()).toMatchObject({
    attributes: [{ name: 'balance', value: '300', was: undefined }],
    pending: [{ request: 'T1', attributes: [{ name: 'balance', was: '300', value: '200' }] }],
  });
  timeline.seek('end');
  expect(checking()).toMatchObject({
    attributes: [{ name: 'balance', was: '300', value: '200' }],
    pending: [],
  });
});

test.each([
  ['megastore-queue', 'transaction', ['T1', 'T1 (credit)', 'T1 (dequeue)']],
  ['spanner-wound-wait', 'leader', ['T2', 'T2 (2)']],
])('in %s, the transactions of one request at one node are told apart', async (name, machine, subjects) => {
  const timeline = await opened(name);
  await timeline.look({ lengths: { machines: 24 } });
  timeline.seek('end');
  const { rows } = timeline.frame().allMachines.find((kind) => kind.machine === machine);
  expect(rows.map(({ subject }) => subject)).toEqual(expect.arrayContaining(subjects));
});

test.each(['spanner', 'percolator'])(
  'under %s, the tokens matter only if a request has one',
  async (protocol) => {
    const [request] = JSON.parse(readFileSync('public/scenarios/buy-a-book.json', 'utf8')).requests;
    for (const ClientRequestToken of [undefined, 'once']) {
      const requests = [{ ...request, input: { ...request.input, ClientRequestToken } }];
      const timeline = await opened('buy-a-book', { protocol, requests });
      timeline.seek('end');
      const unused = timeline.frame().groups.filter((group) => group.unused);
      expect(unused.map(({ name }) => name)).toEqual(ClientRequestToken ? [] : ['Tokens']);
    }
  },
);
