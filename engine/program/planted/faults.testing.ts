/** Bugs that need something to go wrong. `faults` are those that must be left after shrinking. */
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import {
  adding,
  balanceOf,
  db,
  everything,
  IS_NEW,
  isRefusal,
  putting,
  read,
  sleep,
  things,
  transact,
} from './store.testing.ts';

const account = things({ ana: { balance: 100 } });
const twoAccounts = things({ ana: { balance: 100 }, ben: { balance: 100 } });
const paidAtMostOnce = async () => assert.ok((await balanceOf('ana')) >= 90, 'charged twice');
const moneyIsKept = async () => assert.equal((await balanceOf('ana')) + (await balanceOf('ben')), 200);
const atomicTransfer = () => transact({ Update: adding('ana', -30) }, { Update: adding('ben', 30) });

const MANY_IDS = Array.from({ length: 25 }, (_, place) => `item-${place}`);

export const BY_EMAIL = {
  AttributeDefinitions: ['id', 'email'].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
  GlobalSecondaryIndexes: [
    {
      IndexName: 'ByEmail',
      KeySchema: [{ AttributeName: 'email', KeyType: 'HASH' }],
      Projection: { ProjectionType: 'ALL' },
    },
  ],
};

export const FAULTY = {
  "a counter under the SDK's own retry": {
    faults: ['lost-response'],
    pattern: 'applied-twice',
    program: (isFixed) => ({
      tables: account,
      actors: {
        ana: () => (isFixed ? transact({ Update: adding('ana', -10) }) : db.update(adding('ana', -10))),
      },
      verify: paidAtMostOnce,
    }),
  },

  'a new token on retry, which needs every attempt of a call to fail': {
    faults: ['lost-response'],
    pattern: 'applied-twice',
    program: (isFixed) => ({
      tables: account,
      actors: {
        async ana() {
          const token = randomUUID();
          const pay = () =>
            db.transactWrite({
              ClientRequestToken: isFixed ? token : randomUUID(),
              TransactItems: [{ Update: adding('ana', -10) }],
            });
          await pay().catch(pay);
        },
      },
      verify: paidAtMostOnce,
    }),
  },

  'a refund for a call that timed out but took effect': {
    faults: ['lost-response'],
    program: (isFixed) => ({
      tables: twoAccounts,
      actors: {
        async ana() {
          if (isFixed) return atomicTransfer();
          await transact({ Update: adding('ana', -30) });
          await transact({ Update: adding('ben', 30) }).catch(() => transact({ Update: adding('ana', 30) }));
        },
      },
      verify: async () =>
        assert.ok((await balanceOf('ana')) + (await balanceOf('ben')) <= 200, 'money was made'),
    }),
  },

  'a retry that trips over its own write': {
    faults: ['lost-response'],
    program: (isFixed) => ({
      tables: things(),
      actors: {
        async ana() {
          const guard = isFixed ? [`${IS_NEW} OR holder = :me`, { me: 'ana' }] : [IS_NEW];
          await db.put(putting('seat', { holder: 'ana' }, ...guard)).catch((error) => {
            assert.ok(!isRefusal(error), 'told that somebody else has the seat');
            throw error;
          });
        },
      },
    }),
  },

  'unprocessed items': {
    faults: ['throttle'],
    pattern: 'unprocessed-items',
    program: (isFixed) => ({
      tables: things(),
      actors: {
        async loader() {
          let left = { Things: ['a', 'b', 'c', 'd'].map((id) => ({ PutRequest: { Item: { id } } })) };
          do left = (await db.batchWrite({ RequestItems: left })).UnprocessedItems;
          while (isFixed && left.Things);
        },
      },
      async verify({ loader }) {
        if (loader.status === 'fulfilled') assert.equal((await everything()).length, 4);
      },
    }),
  },

  'unprocessed keys that are asked for five times, and then forgotten': {
    faults: ['throttle'],
    pattern: 'unprocessed-items',
    program: (isFixed) => ({
      tables: things(Object.fromEntries(MANY_IDS.map((id) => [id, {}]))),
      actors: {
        async reader() {
          const found = [];
          let left = { Things: { Keys: MANY_IDS.map((id) => ({ id })) } };
          for (let tries = 0; left.Things && (isFixed || tries < 5); tries++) {
            const { Responses, UnprocessedKeys } = await db.batchGet({ RequestItems: left });
            found.push(...Responses.Things);
            left = UnprocessedKeys;
          }
          assert.equal(found.length, MANY_IDS.length);
        },
      },
    }),
  },

  'a throttled transaction that is taken for a duplicate': {
    faults: ['throttle'],
    program: (isFixed) => ({
      tables: account,
      actors: {
        ana: () =>
          transact({ Put: putting('payment', {}, IS_NEW) }, { Update: adding('ana', -10) }).catch((error) => {
            const code = error.CancellationReasons?.[0].Code;
            if (isFixed ? code !== 'ConditionalCheckFailed' : !/Thrott|Conditional/.test(code)) throw error;
          }),
      },
      async verify({ ana }) {
        if (ana.status === 'fulfilled') assert.equal(await balanceOf('ana'), 90);
      },
    }),
  },

  'a throttled second action that is taken for a lack of funds': {
    faults: ['throttle'],
    program: (isFixed) => ({
      tables: account,
      actors: {
        ana: () =>
          transact({ Put: putting('payment') }, { Update: adding('ana', -10) }).catch((error) => {
            const code = error.CancellationReasons?.[1].Code ?? 'None';
            assert.ok(
              isFixed ? code !== 'ConditionalCheckFailed' : !/Thrott|Conditional/.test(code),
              'no funds',
            );
          }),
      },
    }),
  },

  'reading its own write without ConsistentRead': {
    faults: ['stale-read'],
    pattern: 'stale-read',
    program: (isFixed) => ({
      tables: account,
      actors: {
        async ana() {
          await db.put(putting('ana', { balance: 5 }));
          assert.equal((await read('ana', isFixed)).balance, 5);
        },
      },
    }),
  },

  'a write in doubt that is looked for without ConsistentRead': {
    faults: ['lost-response', 'stale-read'],
    pattern: 'stale-read',
    program: (isFixed) => ({
      tables: things(),
      actors: {
        ana: () =>
          db.put(putting('payment', {}, IS_NEW)).catch(async (error) => {
            if (!isRefusal(error)) throw error;
            assert.ok(await read('payment', isFixed), 'refused, yet not there');
          }),
      },
    }),
  },

  'uniqueness by an index': {
    options: { faults: ['stale-read'] },
    faults: ['stale-read'],
    pattern: 'stale-read',
    program: (isFixed) => {
      const register = async (id) => {
        const query = {
          KeyConditionExpression: 'email = :email',
          ExpressionAttributeValues: { ':email': 'kim@example.com' },
        };
        if ((await db.query({ TableName: 'Things', IndexName: 'ByEmail', ...query })).Count > 0) return;
        const marker = isFixed ? [{ Put: putting('email#kim@example.com', {}, IS_NEW) }] : [];
        await transact({ Put: putting(id, { email: 'kim@example.com' }) }, ...marker);
      };
      return {
        tables: things({}, BY_EMAIL),
        actors: {
          kim: () =>
            register('first')
              .then(() => sleep(100))
              .then(() => register('second')),
        },
        verify: async () =>
          assert.ok((await db.scan({ TableName: 'Things', IndexName: 'ByEmail' })).Count <= 1, 'two users'),
      };
    },
  },

  'a transfer in two writes, and a crash between them': {
    options: { faults: ['crash'] },
    faults: ['crash'],
    program: (isFixed) => ({
      tables: twoAccounts,
      actors: {
        async ana() {
          if (isFixed) return atomicTransfer();
          await db.update(adding('ana', -30));
          await db.update(adding('ben', 30));
        },
      },
      verify: moneyIsKept,
    }),
  },

  'a message that is handled again': {
    options: { faults: ['rerun', 'throttle'] },
    faults: ['rerun'],
    pattern: 'applied-twice',
    program: (isFixed) => ({
      tables: account,
      actors: {
        handler: () =>
          transact(
            { Update: adding('ana', -10) },
            ...(isFixed ? [{ Put: putting('seen#1', {}, IS_NEW) }] : []),
          ),
      },
      verify: paidAtMostOnce,
    }),
  },

  'an idempotency key that is saved before the work': {
    options: { faults: ['crash', 'rerun'] },
    faults: ['crash', 'rerun'],
    program: (isFixed) => ({
      tables: account,
      actors: {
        async handler() {
          if (await read('seen#1')) return;
          const [key, work] = [putting('seen#1', {}, IS_NEW), adding('ana', -10)];
          if (isFixed) return transact({ Put: key }, { Update: work });
          await db.put(key);
          await db.update(work);
        },
      },
      async verify({ handler }) {
        if (handler.status === 'fulfilled') assert.equal(await balanceOf('ana'), 90);
      },
    }),
  },
};
