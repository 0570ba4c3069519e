import { describe, expect, test } from 'vitest';
import { PROTOCOL_IDS } from '../../protocols/index.ts';
import { Run, toScenario } from '../index.ts';
import { builtIn, play, takeRest } from '../scenarios.testing.ts';

const table = {
  TableName: 'Accounts',
  KeySchema: [{ AttributeName: 'id', KeyType: 'HASH' }],
  AttributeDefinitions: [{ AttributeName: 'id', AttributeType: 'S' }],
  Items: ['ana', 'ben'].map((id) => ({ id: { S: id }, balance: { N: '100' } })),
};
const ana = { TableName: 'Accounts', Key: { id: { S: 'ana' } } };
const requests = [
  {
    id: 'W1',
    operation: 'UpdateItem',
    input: {
      ...ana,
      UpdateExpression: 'ADD balance :one',
      ExpressionAttributeValues: { ':one': { N: '1' } },
    },
  },
  { id: 'R1', atMs: 5000, operation: 'GetItem', input: ana },
  {
    id: 'R2',
    atMs: 6000,
    operation: 'BatchGetItem',
    input: {
      RequestItems: { Accounts: { Keys: table.Items.map(({ id }) => ({ id })), ConsistentRead: true } },
    },
  },
];

test.each([
  ['throttle', 1, ['None', 'ThrottlingError']],
  ['conflict', 3, ['None', 'TransactionConflict']],
  ['conflict', undefined, ['TransactionConflict', 'None']],
])('%s with the action %s cancels a transaction with %j', (verb, action, codes) => {
  const TransactItems = table.Items.map((Item) => ({ Put: { TableName: 'Accounts', Item } }));
  const transaction = { id: 'T1', operation: 'TransactWriteItems', input: { TransactItems } };
  const faults = [{ on: {}, do: verb, action }];
  const { T1 } = play(toScenario({ tables: [table], requests: [transaction], faults })).requests;
  expect(T1.error.CancellationReasons.map(({ Code }) => Code)).toEqual(codes);
});

describe.each(PROTOCOL_IDS)('under %s', (protocol) => {
  const under = (...faults) => {
    const result = play(
      toScenario({ protocol, tables: [table], requests, faults, client: { maxAttempts: 1 } }),
    );
    expect([result.violations, result.unmatched]).toEqual([[], []]);
    return result.requests;
  };

  test.each([
    ['lost-request', 'TimeoutError', '100'],
    ['lost-response', 'TimeoutError', '101'],
    ['throttle', 'ThrottlingException', '100'],
    ['conflict', 'TransactionConflictException', '100'],
  ])('%s strikes', (verb, error, balance) => {
    const { W1, R1 } = under({ on: { table: 'Accounts' }, do: verb });
    expect([W1.error?.name, R1.output.Item.balance.N]).toEqual([error, balance]);
  });

  test('stale-read strikes, or says that it could not where no read goes to a follower', () => {
    const faults = [{ on: { table: 'Accounts' }, do: 'stale-read' }];
    const {
      requests: { R1 },
      unmatched,
      violations,
    } = play(toScenario({ protocol, tables: [table], requests, faults }));
    const expected = protocol === 'percolator' ? ['101', ['faults[0]']] : ['100', []];
    expect([R1.output.Item.balance.N, unmatched, violations]).toEqual([...expected, []]);
  });

  test.each([
    ['throttle', 'ThrottlingError'],
    ['conflict', 'TransactionConflict'],
  ])('a batch of statements reports %s for each statement that it strikes', (verb, code) => {
    const batch = (id, atMs, ...texts) => {
      const input = {
        Statements: texts.map((Statement) => ({ Statement })),
        ReturnConsumedCapacity: 'TOTAL',
      };
      return { id, atMs, operation: 'BatchExecuteStatement', input };
    };
    const set = (table, id) => `UPDATE ${table} SET balance = 7 WHERE id = '${id}'`;
    const get = (id) => `SELECT balance FROM Accounts WHERE id = '${id}'`;
    const result = play(
      toScenario({
        protocol,
        tables: [table, { ...table, TableName: 'Savings' }],
        requests: [
          batch('Some', 0, set('Accounts', 'ana'), 'nonsense', set('Accounts', 'ben'), set('Savings', 'ben')),
          batch('Only', 5000, set('Accounts', 'ben')),
          batch('Reads', 10_000, get('ana'), get('ben')),
          batch('Read', 15_000, get('ana')),
        ],
        faults: [{ on: { table: 'Accounts' }, do: verb, times: 4 }],
      }),
    );
    const told = Object.values(result.requests).map(({ output }) =>
      output.Responses.map(({ Error, Item }) => Error?.Code ?? Item?.balance.N),
    );
    const reads = verb === 'throttle' ? [['7', code], [code]] : [['7', '100'], ['7']];
    expect(told).toEqual([[undefined, 'ValidationError', code, undefined], [code], ...reads]);
    const balances = Object.values(result.tables).map((items) => items.map(({ balance }) => balance.N));
    expect(balances).toEqual([
      ['7', '100'],
      ['100', '7'],
    ]);
    expect(result.violations).toEqual([]);
  });

  test('half of a batch is throttled', () => {
    const { R2 } = under({ on: { operation: 'BatchGetItem' }, do: 'throttle' });
    expect([R2.output.Responses.Accounts.length, R2.output.UnprocessedKeys.Accounts.Keys]).toEqual([
      1,
      [{ id: { S: 'ben' } }],
    ]);
  });
});

test('a copy of a throttled request is throttled too', () => {
  const faults = [
    { on: { message: 'REQUEST' }, do: 'duplicate', ms: 50 },
    { on: {}, do: 'throttle' },
  ];
  const { W1 } = play(toScenario({ tables: [table], requests, faults, client: { maxAttempts: 1 } })).requests;
  expect([W1.error.name, W1.applied]).toEqual(['ThrottlingException', false]);
});

test('chaos draws them only where the scenario says so, breaks no guarantee, and is the same in a fork', () => {
  const errorsUnder = (chaosOnRequests) => {
    const names = new Set();
    for (let seed = 1; seed <= 6; seed++) {
      const scenario = builtIn('two-buyers', {
        seed,
        chaos: 1,
        chaosOnRequests,
        traffic: 20,
        client: { maxAttempts: 1 },
      });
      const result = play(scenario);
      expect(result.violations).toEqual([]);
      for (const { error } of Object.values(result.requests)) names.add(error?.name);
      const run = new Run(scenario, { trace: true });
      run.runUntil(1_500_000);
      if (chaosOnRequests && seed === 1) expect(takeRest(run.fork())).toEqual(takeRest(run));
    }
    return names;
  };
  expect(errorsUnder(true)).toContain('ThrottlingException');
  expect(errorsUnder(undefined)).not.toContain('ThrottlingException');
});
