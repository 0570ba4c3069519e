import assert from 'node:assert/strict';
import { randomBytes, randomFill, randomInt, randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as wait } from 'node:timers/promises';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument } from '@aws-sdk/lib-dynamodb';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { check, clientConfig } from '../cli/library.ts';
import { checkProgram, webPlatform } from './index.ts';
import { BY_EMAIL, FAULTY } from './planted/faults.testing.ts';
import { RACES } from './planted/races.testing.ts';
import { adding, at, db, IS_NEW, putting, read, sleep, things } from './planted/store.testing.ts';

const tables = things({ ana: { balance: 100 } });
const alone = (ana, rest = {}) => ({ tables, actors: { ana }, ...rest });
const errorOf = (checking) =>
  checking.then(
    () => expect.fail('The check passed'),
    (error) => error,
  );
const lostUpdate = RACES['a lost update'].program;
const ONCE = { runs: 1 };

describe('a check', () => {
  test('counts the runs that met each fault, error and outcome, the same for the same seed', async () => {
    const options = { runs: 150, faults: ['lost-request', 'throttle', 'outage', 'pause', 'crash', 'rerun'] };
    const { runs, coverage } = await check(lostUpdate(true), options);
    expect(Object.keys(coverage.faults).filter((kind) => coverage.faults[kind] > 0)).toEqual(options.faults);
    expect(Object.keys(coverage.errors).sort()).toEqual([
      'ConditionalCheckFailedException',
      'ThrottlingException',
      'TimeoutError',
    ]);
    const { fulfilled, rejected, crashed } = coverage.outcomes.ana;
    expect([fulfilled + rejected + crashed, Math.min(fulfilled, rejected, crashed) > 0]).toEqual([
      runs,
      true,
    ]);
    expect((await check(lostUpdate(true), options)).coverage).toEqual(coverage);
  });

  test('meets only the kinds of fault that were asked for, on reads too', async () => {
    for (const ana of [() => read('ana'), () => db.put(putting('ben'))]) {
      const { coverage } = await check(alone(ana), { runs: 60, faults: ['lost-response'] });
      expect(coverage.faults).toEqual({ 'lost-response': coverage.errors.TimeoutError });
    }
  });

  test('counts every run that reads an index which is behind', async () => {
    let behind = 0;
    const ana = async () => {
      await db.put(putting('kim', { email: 'kim@example.com' }));
      if ((await db.scan({ TableName: 'Things', IndexName: 'ByEmail' })).Count === 0) behind++;
    };
    const program = { tables: things({}, BY_EMAIL), actors: { ana } };
    const { coverage } = await check(program, { runs: 60, faults: ['stale-read'] });
    expect([behind > 0, coverage.faults['stale-read']]).toEqual([true, behind]);
  });

  test('starts from its own tables, whatever an earlier check began with or the caller has changed since', async () => {
    const startsAt = (balance, given) =>
      check(
        { tables: given, actors: { ana: async () => assert.equal((await read('ana')).balance, balance) } },
        { runs: 20 },
      );
    const changing = things({ ana: { balance: 1 } });
    await check({ tables: changing, actors: { ana: () => read('ana') } }, ONCE);
    changing[0].Items[0].balance.N = '2';
    await startsAt(1, things({ ana: { balance: 1 } }));
    await startsAt(2, changing);
  });

  test('hands what setup returns to the actors and to verify', async () => {
    const verify = vi.fn();
    const setup = async () => (await db.put(putting('key', { opens: 'door' })), 'key');
    await check(
      alone(async (id) => (await read(id)).opens, { setup, verify }),
      ONCE,
    );
    expect(verify).toHaveBeenCalledExactlyOnceWith({ ana: { status: 'fulfilled', value: 'door' } }, 'key');
  });

  test("keeps to the client's own number of attempts, however many runs have used up its retry quota", async () => {
    const twice = DynamoDBDocument.from(new DynamoDBClient({ ...clientConfig, maxAttempts: 2 }));
    const attempts = new Set();
    const get = () => twice.get(at('ana')).catch((error) => void attempts.add(error.$metadata.attempts));
    await check(
      alone(() => Promise.all([get(), get()])),
      { runs: 200, faults: ['lost-request'] },
    );
    expect([...attempts]).toEqual([2]);
  });

  test('waits for a call that nobody awaits, but not for an interval that nobody clears', async () => {
    const ana = () => {
      setInterval(() => undefined, 10);
      setTimeout(() => void db.update(adding('ana', 1)), 100);
    };
    const verify = async () => assert.equal((await read('ana')).balance, 101);
    await check(alone(ana, { verify }), { runs: 5, faults: [] });
  });

  test('lets an actor that polls without sleeping not starve the one it waits for', async () => {
    const poll = async () => {
      while (!(await read('flag')));
    };
    await check({ tables, actors: { poll, raise: () => db.put(putting('flag')) } }, { runs: 3, faults: [] });
  });

  test('does not blame a quick polling loop for the calls that it makes while another actor pauses', async () => {
    const poll = async () => {
      while (!(await read('flag'))) await sleep(5);
    };
    const program = { tables, actors: { poll, raise: () => db.put(putting('flag')) } };
    const { coverage } = await check(program, { replay: '1.1.1-1.0-p1.1.0.120000' });
    expect(coverage.faults).toEqual({ pause: 1 });
  });

  test('runs with nothing of Node, as in a worker of the page', async () => {
    expect(await errorOf(checkProgram(lostUpdate(false), {}, webPlatform()))).toMatchObject({
      failure: { kind: 'verify' },
    });
  });
});

describe('the globals', () => {
  const globals = () => [
    setTimeout,
    Date,
    Date.now,
    Math.random,
    performance.now,
    crypto.randomUUID,
    wait,
    randomUUID,
    process.nextTick,
  ];

  test('give simulated time and the same random values for the same seed', async () => {
    const seen = [];
    const ana = async () => {
      const start = [Date.now(), new Date().getTime(), performance.now()];
      assert.equal(performance.timeOrigin + performance.now(), Date.now());
      await sleep(60_000);
      await wait(60_000);
      await new Promise((resolve) => AbortSignal.timeout(1000).addEventListener('abort', resolve));
      const passed = [Date.now(), new Date().getTime(), performance.now()].map((now, place) =>
        Math.round(now - start[place]),
      );
      const random = [
        Math.random(),
        crypto.randomUUID(),
        randomUUID(),
        randomInt(1e9),
        randomBytes(8).toString('hex'),
        await new Promise((resolve) =>
          randomFill(Buffer.alloc(8), (_, bytes) => resolve(bytes.toString('hex'))),
        ),
      ];
      seen.push({ passed, random });
      await read('ana');
    };
    for (const seed of [1, 1, 2]) await check(alone(ana), { ...ONCE, seed });
    expect(seen[0].passed).toEqual([121_000, 121_000, 121_000]);
    expect(seen[1]).toEqual(seen[0]);
    expect(seen[2].random.filter((value) => seen[0].random.includes(value))).toEqual([]);
  });

  test.each([
    ['a pass', lostUpdate(true)],
    ['a failure', lostUpdate(false)],
    ['an error', alone(() => read('ana'), { setup: () => assert.fail('no') })],
  ])('are put back after %s', async (_name, program) => {
    const before = globals();
    await check(program, { runs: 10 }).catch(() => undefined);
    expect(globals()).toEqual(before);
  });
});

describe('a failure', () => {
  test.each([
    ['ana threw AssertionError', () => read('ana').then(({ balance }) => expect(balance).toBe(1))],
    ['ana threw TypeError', () => read('nobody').then(({ balance }) => balance)],
    ['ana threw Error: late', () => read('ana').then(() => void setTimeout(raise, 5))],
    ['ana never ends: it waits for a promise', () => read('ana').then(() => new Promise(() => undefined))],
    ['limit of 60 simulated minutes', () => read('ana').then(() => sleep(3_600_000))],
  ])('says "%s"', async (headline, ana) => {
    expect(await errorOf(check(alone(ana)))).toMatchObject({
      name: 'CheckFailure',
      runs: 1,
      message: expect.stringContaining(headline),
    });
  });

  function raise() {
    throw new Error('late');
  }

  test('of endless calls is told in a few lines', async () => {
    const endless = async () => {
      for (;;) await read('ana');
    };
    const { message } = await errorOf(check(alone(endless)));
    expect(message).toMatch(/limit of 2000 calls[^]*… 1997 more calls/);
  });

  test('says which call a retry repeats if another has come between', async () => {
    const set = (step) => Promise.race([db.put(putting('job', { step })), sleep(1000)]);
    const verify = async () => assert.equal((await read('job')).step, 2);
    const program = alone(() => set(1).then(() => set(2)), { verify });
    const { message } = await errorOf(check(program, { replay: '1.1.1-0-q0.1' }));
    expect(message).toContain("PutItem Things[job] {step: 1} again (the SDK's attempt 2) → ok");
  });

  test('can come of a leader’s death alone, and is then not told as a fault that was not asked for', async () => {
    const { program } = FAULTY["a counter under the SDK's own retry"];
    const { faults } = await errorOf(check(program(false), { faults: ['outage'] }));
    expect(faults).toEqual(['outage']);
  });

  test("carries the program's error, and a scenario with its actors, pauses and assertion", async () => {
    const thrown = new assert.AssertionError({ message: 'too slow' });
    const ana = async () => {
      const start = Date.now();
      await read('ana');
      if (Date.now() - start > 2000) throw thrown;
    };
    const { cause, scenario, message } = await errorOf(check(alone(ana), { faults: ['pause'] }));
    expect(cause).toBe(thrown);
    expect(scenario).toMatchObject({
      requests: [{ id: 'ana-1', actor: 'ana', atMs: expect.closeTo(3000, 1) }],
      program: {
        actors: ['ana'],
        events: [{ actor: 'ana', do: 'pause', atMs: 0, ms: 3000 }],
        failure: { kind: 'threw', actor: 'ana', message: 'AssertionError: too slow' },
      },
    });
    expect(JSON.parse(await readFile(/txscope open (\S+)/.exec(message)[1], 'utf8')).program).toEqual(
      scenario.program,
    );
  });
});

describe('bad input', () => {
  const refuses = async (checking, message) =>
    expect(await errorOf(checking)).toMatchObject({
      name: 'CheckError',
      message: expect.stringContaining(message),
    });
  const reader = () => read('ana');

  test.each([
    [undefined, {}, 'program: '],
    [{ actor: { reader } }, {}, 'program.actor: unknown key'],
    [{ actors: {} }, {}, 'program.actors: expected from 1 to 100 actors'],
    [{ actors: [reader] }, {}, 'program.actors: expected an object'],
    [{ actors: { ana: Promise.resolve() } }, {}, 'program.actors.ana: expected a function'],
    [{ actors: { verify: reader } }, {}, "an actor's name cannot be"],
    [{ tables: [{ TableName: 'Things' }], actors: { reader } }, {}, 'program.tables[0]'],
    [alone(reader), { runs: 0 }, 'options.runs: expected at least 1'],
    [alone(reader), { faults: ['lost'] }, 'options.faults[0]: expected one of'],
    [alone(reader), { replay: 'nonsense' }, '"nonsense" is not the replay string'],
    [alone(reader), { replay: '1.1.1-0.1' }, 'for a program with 2 actors'],
    [alone(() => 1), ONCE, 'no actor made a call'],
    [alone(() => 1, { verify: () => assert.fail('nothing was written') }), {}, 'no actor made a call'],
    [
      { actors: { reader } },
      ONCE,
      'no actor was ever fulfilled. reader GetItem Things: ResourceNotFoundException',
    ],
    [
      alone(reader, { setup: () => db.get({ TableName: 'Missing', Key: {} }) }),
      {},
      'setup threw ResourceNotFound',
    ],
    [alone(reader, { verify: () => false }), ONCE, 'verify returned false'],
    [
      { tables, actors: { reader, ben: () => db.get({ ...at('ana'), TableName: 'Thigns' }) } },
      { runs: 10 },
      'nothing about ben, which was rejected in every run. ben GetItem Thigns',
    ],
    [{ tables, actors: { reader, ben: () => JSON.parse('{') } }, ONCE, 'every run. ben: SyntaxError'],
    [
      { tables, actors: { reader, ben: () => reader().then(() => JSON.parse('{')) } },
      ONCE,
      'every run. ben: SyntaxError',
    ],
    [
      {
        tables,
        actors: { reader, ben: () => reader().then(() => db.put(putting('a', { b: [undefined, NaN] }))) },
      },
      { runs: 10 },
      'nothing about ben, which was rejected in every run',
    ],
    [alone(reader, { setup: () => new Promise(() => undefined) }), {}, 'setup did not end'],
    [alone(() => readFile(import.meta.filename).then(reader)), {}, 'ana waits for real I/O (a real file'],
  ])('case %# is refused with its cause', (program, options, message) =>
    refuses(check(program, options), message),
  );

  test('a call outside any run', () => refuses(reader(), 'GetItem was called outside any run'));

  test('two checks at once', async () => {
    const first = check(alone(reader), ONCE);
    await refuses(check(alone(reader), ONCE), 'Two checks cannot run at once');
    await expect(first).resolves.toMatchObject(ONCE);
  });

  test("the runner's fake timers", async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    await refuses(check(alone(reader)), 'fake timers are on');
  });

  test('a timer from before the check', async () => {
    const real = setTimeout;
    await refuses(
      check(alone(() => new Promise((resolve) => real(resolve, 20)).then(reader))),
      'a real timer',
    );
  });

  test('a list that grows from run to run is not told as a race', async () => {
    const emails = [];
    const ana = () => reader().then(() => emails.push('sent'));
    await refuses(
      check(alone(ana, { verify: () => assert.ok(emails.length <= 1) })),
      'The first run passed, but fails when it is made again',
    );
  });

  test('a set of ids already seen that keeps every later run from calling is no pass', async () => {
    const seen = new Set();
    const ben = async () => seen.has('message') || seen.add('message', await reader());
    await refuses(
      check({ tables, actors: { reader, ben } }, { runs: 30 }),
      'nothing about ben, which made calls only in the first run',
    );
  });

  test.each([
    ['refuses what it has read', () => reader().then(() => Promise.reject(new RangeError('too poor')))],
    ['is refused, and then cleans up', () => db.put(putting('ana', {}, IS_NEW)).finally(reader)],
  ])('an actor that rightly always %s is no mistake', async (_name, ben) => {
    const { coverage } = await check({ tables, actors: { reader, ben } }, { runs: 30 });
    expect(coverage.outcomes.ben.rejected).toBe(30);
  });

  test('an actor whose condition rightly always fails is no mistake', async () => {
    const ben = () => db.put({ ...putting('ana'), ConditionExpression: 'attribute_not_exists(id)' });
    const { coverage } = await check({ tables, actors: { reader, ben } }, { runs: 5 });
    expect(coverage.outcomes.ben.rejected).toBe(5);
  });

  test('state that outlives a run', async () => {
    let calls = 0;
    const ana = async () => assert.equal(await read(`key-${++calls}`).then(() => calls === 3), false);
    await refuses(
      check(alone(ana), { faults: [] }),
      'differed is ana-1: first ana GetItem Things[key-3], then ana GetItem Things[key-4]',
    );
  });
});
