/** The run of a program, as `check` records it. */
import { expect, test } from 'vitest';
import { spread } from '../present/diagram/columns.ts';
import { draw } from '../present/diagram/drawing.ts';
import { toMermaid } from '../present/diagram/mermaid.ts';
import { estimateWidth as measure } from '../present/diagram/svg.ts';
import { FOLDED } from '../present/index.ts';
import { Timeline } from './index.ts';

const Key = { id: { S: 'shared' } };
const read = (actor, atMs) => ({
  id: `${actor}-1`,
  actor,
  atMs,
  operation: 'GetItem',
  input: { TableName: 'Accounts', Key, ConsistentRead: true },
});
const write = (actor, atMs) => ({
  id: `${actor}-2`,
  actor,
  atMs,
  operation: 'TransactWriteItems',
  input: { TransactItems: [{ Put: { TableName: 'Accounts', Item: { ...Key, balance: { N: '110' } } } }] },
});
const lostUpdate = {
  tables: [
    {
      TableName: 'Accounts',
      KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
      AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
      Items: [{ ...Key, balance: { N: '100' } }],
    },
  ],
  requests: [read('ben', 0), read('ana', 5), write('ana', 10), write('ben', 40)],
  program: {
    actors: ['ana', 'ben'],
    events: [{ actor: 'ben', atMs: 4, do: 'pause', ms: 36 }],
    failure: { kind: 'verify', actor: 'verify', message: 'expected 110 to be 120' },
  },
};

async function atEnd(detail = FOLDED) {
  const timeline = new Timeline();
  await timeline.open(JSON.stringify(lostUpdate), detail);
  timeline.seek('end');
  return timeline;
}

const mermaidOf = ({ viewer }) =>
  toMermaid(viewer.sheetOfSteps({ from: 0, to: viewer.step })).replaceAll('#58;', ':');

test('each actor has a lifeline, the cluster has one, and calls carry their values', async () => {
  const timeline = await atEnd();
  expect(mermaidOf(timeline)).toMatchInlineSnapshot(`
    "sequenceDiagram
        participant n1 as ana
        participant n2 as ben
        participant n3 as Cluster
        n2->>n3: ben-1 GetItem shared
        n3-->>n2: ben-1 balance = 100
        Note over n2: pauses for 36 ms
        n1->>n3: ana-1 GetItem shared
        n3-->>n1: ana-1 balance = 100
        n1->>n3: ana-2 TransactWriteItems put shared: balance = 110
        Note over n3: ana-2 commit point
        Note over n3: ana-2 shared now has balance = 110 (was 100)
        n3-->>n1: ana-2 succeeded
        Note over n1,n3: 16.5 ms later
        Note over n2: resumes
        n2->>n3: ben-2 TransactWriteItems put shared: balance = 110
        Note over n3: ben-2 commit point
        Note over n3: ben-2 shared stays as it was
        n3-->>n2: ben-2 succeeded
        Note over n1,n3: The program#8217;s assertion failed: expected 110 to be 120
    "
  `);
  expect(timeline.frame().sentence.lead).toBe('ben learns that ben-2 succeeded.');
  expect(timeline.frame().verdict.failure).toMatchObject({ message: 'expected 110 to be 120' });
});

test('the mark of a failure keeps the values that Node’s assert puts on a later line', async () => {
  const message = 'AssertionError: Expected values to be strictly equal:\n\n110 !== 120';
  const program = { ...lostUpdate.program, failure: { ...lostUpdate.program.failure, message } };
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ ...lostUpdate, program }), FOLDED);
  timeline.seek('end');
  expect(mermaidOf(timeline)).toContain(
    'assertion failed: Expected values to be strictly equal: 110 !== 120',
  );
});

test('a changed run no longer claims the failure, which is back once the change is undone', async () => {
  const timeline = await atEnd();
  timeline.seek(1);
  await timeline.change({ kind: 'intervene', intervention: { do: 'crash', nodes: ['coordinator-1'] } });
  timeline.seek('end');
  expect(mermaidOf(timeline)).not.toContain('assertion failed');
  expect(timeline.frame().verdict).toMatchObject({ failure: undefined, isProgramUnjudged: true });
  expect(timeline.viewer.history.recording().program).toEqual({ ...lostUpdate.program, failure: undefined });

  await timeline.change({ kind: 'undo', fault: timeline.frame().faults[0].id });
  timeline.seek('end');
  expect(mermaidOf(timeline)).toContain('assertion failed');
  expect(timeline.frame().verdict.isProgramUnjudged).toBe(false);
});

test('the cluster unfolds to PREPARE and COMMIT, and stays so when the run is restored', async () => {
  const timeline = await atEnd();
  const { time } = timeline.frame();
  await timeline.look({ detail: { ...FOLDED, cluster: true } });
  await timeline.restore(structuredClone(timeline.snapshot));
  expect(timeline.frame().time).toBe(time);
  expect(mermaidOf(timeline)).toMatch(
    /as ana\n.*as ben\n.*as Router\n[^]*PREPARE put shared[^]*COMMIT ben-2/,
  );
});

test('an index write that is held back and resent is one note on the folded cluster', async () => {
  const index = { IndexName: 'ByBalance', KeySchema: [{ AttributeName: 'balance', KeyType: 'HASH' }] };
  const [table] = lostUpdate.tables;
  const indexed = {
    ...table,
    AttributeDefinitions: [...table.AttributeDefinitions, { AttributeName: 'balance', AttributeType: 'N' }],
    GlobalSecondaryIndexes: [{ ...index, Projection: { ProjectionType: 'ALL' } }],
  };
  const faults = [{ on: { operation: 'Scan' }, do: 'stale-read' }];
  const scan = {
    ...read('ben', 900),
    operation: 'Scan',
    input: { TableName: 'Accounts', IndexName: 'ByBalance' },
  };
  const timeline = new Timeline();
  await timeline.open(
    JSON.stringify({ tables: [indexed], requests: [write('ana', 0), scan], faults }),
    FOLDED,
  );
  timeline.seek('end');
  expect(mermaidOf(timeline).match(/Index ByBalance lags/g)).toHaveLength(1);
});

test('a call whose one attempt is throttled has failed, and has used no capacity', async () => {
  const requests = [{ ...read('ana', 0), maxAttempts: 1 }];
  const faults = [{ on: { operation: 'GetItem' }, do: 'throttle' }];
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ tables: lostUpdate.tables, requests, faults }), FOLDED);
  timeline.seek('end');
  expect(timeline.frame().requests.rows).toMatchObject([{ state: 'failed', capacity: undefined }]);
});

async function sheetOf(changes) {
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ ...lostUpdate, ...changes }), FOLDED);
  timeline.seek('end');
  return timeline.frame().sheet;
}

test('an actor’s lifeline is broken while it is paused or crashed, from just under the answer that it got', async () => {
  const { arrivesAt } = (await sheetOf({})).arrows[1];
  const events = [
    { actor: 'ben', atMs: arrivesAt / 1000, do: 'pause', ms: 30 },
    { actor: 'ana', atMs: 8, do: 'pause', ms: 1.5 },
    { actor: 'ana', atMs: 9, do: 'crash' },
    { actor: 'ana', atMs: 10, do: 'rerun' },
  ];
  const { spans, notes, arrows } = await sheetOf({ program: { actors: ['ana', 'ben'], events } });
  const labelAt = (height) => notes.find(({ y }) => y === height).label;
  expect(spans.map(({ kind, lane, y, bottom }) => [kind, lane, labelAt(y), labelAt(bottom)])).toEqual([
    ['paused', 'actor:ben', 'pauses for 30 ms', 'resumes'],
    ['paused', 'actor:ana', 'pauses for 1.5 ms', 'crashes'],
    ['crashed', 'actor:ana', 'crashes', 'runs again'],
  ]);
  expect(notes.filter(({ label }) => label === 'resumes')).toHaveLength(1);
  expect(arrows[1].endY).toBeLessThan(spans[0].y - 12);
});

test('a batch that is cut short does not pass for a success', async () => {
  const puts = ['a', 'b', 'c', 'd'].map((S) => ({ PutRequest: { Item: { id: { S } } } }));
  const batch = {
    ...read('ana', 0),
    operation: 'BatchWriteItem',
    input: { RequestItems: { Accounts: puts } },
  };
  const faults = [{ on: { operation: 'BatchWriteItem' }, do: 'throttle' }];
  const { arrows } = await sheetOf({ requests: [batch], faults });
  expect(arrows[1]).toMatchObject({ label: '2 items left unprocessed', tone: 'cancel' });
});

test('on a phone, names give way to values', async () => {
  const sheet = await sheetOf({ requests: [read('ben', 0), write('ana', 10)] });
  const canvas = { left: 0, right: 310, top: 0, bottom: sheet.height, measure };
  const { arrows, notes } = draw(sheet, spread(sheet.lanes, 310, measure).columns, canvas);
  const textOf = ({ label }) => label.parts.map(({ text }) => text).join('');
  expect(arrows.map(textOf)).toEqual([
    'ben-1 GetItem shared',
    'balance = 100',
    'TransactWriteItems put shared: balance = 110',
    'succeeded',
  ]);
  expect(textOf(notes.at(-1))).toBe('expected 110 to be 120');
});
