/** Bugs that need only an unlucky order. Each entry makes its program with the bug, or with the bug fixed. */
import assert from 'node:assert/strict';
import {
  adding,
  at,
  balanceOf,
  both,
  db,
  everything,
  fulfilled,
  IS_NEW,
  putting,
  read,
  sleep,
  things,
  transact,
  updating,
} from './store.testing.ts';

async function deposit(isFixed) {
  const { balance } = await read('shared');
  const guard = isFixed ? ['balance = :balance', { balance }] : [];
  await db.put(putting('shared', { balance: balance + 10 }, ...guard));
}

async function everyDepositCounts(outcomes) {
  const balance = await balanceOf('shared');
  assert.ok(balance >= 100 + 10 * fulfilled(outcomes).length, `the balance is only ${balance}`);
}

const account = things({ shared: { balance: 100 } });
const twoAccounts = things({ ana: { balance: 100 }, ben: { balance: 100 } });
const transfer = () => transact({ Update: adding('ana', -30) }, { Update: adding('ben', 30) });
const Keys = [{ id: 'ana' }, { id: 'ben' }];

async function snapshot() {
  const { Responses } = await db.transactGet({ TransactItems: Keys.map(({ id }) => ({ Get: at(id) })) });
  return Responses.map(({ Item }) => Item);
}

const audit = (readBoth) => async () => {
  const [one, other] = await readBoth();
  assert.equal(one.balance + other.balance, 200);
};

export const RACES = {
  'a lost update': {
    faults: [],
    pattern: 'lost-update',
    program: (isFixed) => ({
      tables: account,
      actors: both(() => deposit(isFixed)),
      verify: everyDepositCounts,
    }),
  },

  'a race behind eight reads': {
    faults: [],
    pattern: 'lost-update',
    program: (isFixed) => ({
      tables: account,
      actors: both(async () => {
        for (let setting = 0; setting < 8; setting++) await read(`setting-${setting}`);
        await deposit(isFixed);
      }),
      verify: everyDepositCounts,
    }),
  },

  'stock that is looked at and then taken': {
    faults: [],
    pattern: 'check-then-act',
    program: (isFixed) => ({
      tables: things({ stock: { balance: 1 } }),
      actors: both(async () => {
        if ((await balanceOf('stock')) < 1) return;
        await db.update(
          updating(
            'stock',
            'ADD balance :less',
            { less: -1, ...(isFixed && { none: 0 }) },
            isFixed ? 'balance > :none' : undefined,
          ),
        );
      }),
      verify: async () => assert.ok((await balanceOf('stock')) >= 0, 'oversold'),
    }),
  },

  'a race within one actor': {
    faults: [],
    pattern: 'lost-update',
    program: (isFixed) => ({
      tables: account,
      actors: { ana: () => Promise.all([deposit(isFixed), deposit(isFixed)]) },
      async verify({ ana }) {
        if (ana.status === 'fulfilled') assert.equal(await balanceOf('shared'), 120);
      },
    }),
  },

  'write skew': {
    faults: [],
    pattern: 'write-skew',
    program: (isFixed) => ({
      tables: things({ ana: { onCall: true }, ben: { onCall: true } }),
      actors: both(async (me) => {
        const other = me === 'ana' ? 'ben' : 'ana';
        if (!(await read(other)).onCall) return;
        const leave = { Update: updating(me, 'SET onCall = :no', { no: false }) };
        await transact(
          leave,
          ...(isFixed ? [{ ConditionCheck: at(other, 'onCall = :yes', { yes: true }) }] : []),
        );
      }),
      verify: async () =>
        assert.ok(
          (await everything()).some(({ onCall }) => onCall),
          'nobody is on call',
        ),
    }),
  },

  'a name that is checked and then taken': {
    faults: [],
    program: (isFixed) => ({
      tables: things(),
      actors: both(async (me) => {
        if (await read('name#kim')) throw new Error('taken');
        await db.put(putting('name#kim', { holder: me }, isFixed ? IS_NEW : undefined));
      }),
      verify: (outcomes) => assert.ok(fulfilled(outcomes).length <= 1, 'both have the name'),
    }),
  },

  'a limit that is counted by a scan': {
    faults: [],
    pattern: 'write-skew',
    program: (isFixed) => ({
      tables: things(),
      actors: both(async (me) => {
        if ((await everything()).some(({ isSeat }) => isSeat)) return;
        const counter = { Put: putting('seats', {}, IS_NEW) };
        await transact({ Put: putting(me, { isSeat: true }) }, ...(isFixed ? [counter] : []));
      }),
      verify: async () =>
        assert.ok((await everything()).filter(({ isSeat }) => isSeat).length <= 1, 'overbooked'),
    }),
  },

  'an update that brings a deleted item back': {
    faults: [],
    program: (isFixed) => ({
      tables: things({ user: { email: 'kim@example.com' } }),
      actors: {
        async login() {
          if (!(await read('user'))) return;
          await db.update(
            updating(
              'user',
              'SET seenAt = :now',
              { now: Date.now() },
              isFixed ? 'attribute_exists(id)' : undefined,
            ),
          );
        },
        erase: () => db.delete(at('user')),
      },
      async verify({ erase }) {
        if (erase.status === 'fulfilled') assert.equal(await read('user'), undefined);
      },
    }),
  },

  'a total from two reads': {
    faults: [],
    program: (isFixed) => ({
      tables: twoAccounts,
      actors: {
        transfer,
        audit: audit(isFixed ? snapshot : async () => [await read('ana'), await read('ben')]),
      },
    }),
  },

  'a batch that sees half a transaction': {
    faults: [],
    program: (isFixed) => {
      const batch = async () => {
        const { Responses } = await db.batchGet({ RequestItems: { Things: { Keys, ConsistentRead: true } } });
        if (Responses.Things.length < 2) throw new Error('throttled');
        return Responses.Things;
      };
      return { tables: twoAccounts, actors: { transfer, audit: audit(isFixed ? snapshot : batch) } };
    },
  },

  'a conflict that is taken for a failed condition': {
    faults: [],
    program: (isFixed) => ({
      tables: things({ book: { stock: 5 } }),
      actors: both(async (me) => {
        const take = updating('book', 'ADD stock :less', { less: -1, none: 0 }, 'stock > :none');
        await transact({ Update: take }, { Put: putting(`order#${me}`) }).catch((error) => {
          const isSoldOut = isFixed
            ? error.CancellationReasons?.[0].Code === 'ConditionalCheckFailed'
            : error.message.includes('Conflict');
          assert.ok(!isSoldOut, 'told that it is sold out');
          throw error;
        });
      }),
    }),
  },

  'calls that are assumed to arrive in order': {
    faults: [],
    program: (isFixed) => ({
      tables: things(),
      actors: {
        async ana() {
          const report = (step) =>
            db.put(putting('job', { step }, ...(isFixed ? [`${IS_NEW} OR step < :step`, { step }] : [])));
          await Promise.all([report(1), report(2)]);
        },
      },
      async verify({ ana }) {
        if (ana.status === 'fulfilled') assert.equal((await read('job')).step, 2);
      },
    }),
  },

  'a value that changes and changes back, among three actors': {
    faults: [],
    program: (isFixed) => {
      const move = async (from, to, note) => {
        const order = await read('order');
        if (order.phase !== from) throw new Error('wrong phase');
        const next = { phase: to, revision: order.revision + 1, notes: [...order.notes, note] };
        const guard = isFixed
          ? ['revision = :seen', { seen: order.revision }]
          : ['phase = :seen', { seen: from }];
        await db.put(putting('order', next, ...guard));
        return note;
      };
      return {
        tables: things({ order: { phase: 'open', revision: 0, notes: [] } }),
        actors: {
          ship: () => move('open', 'shipped', 'shipped'),
          hold: () => move('open', 'held', 'held'),
          release: () => move('held', 'open', 'released'),
        },
        async verify(outcomes) {
          const { notes } = await read('order');
          for (const { value } of fulfilled(outcomes))
            assert.ok(notes.includes(value), `"${value}" is missing`);
        },
      };
    },
  },

  'a sleep in place of a check': {
    faults: [],
    program: (isFixed) => ({
      tables: things(),
      actors: {
        create: () => db.put(putting('profile', { plan: 'free' })),
        async greet() {
          await sleep(10);
          const profile = await read('profile');
          return isFixed ? profile?.plan : profile.plan;
        },
      },
    }),
  },
};
