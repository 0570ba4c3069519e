/** Bugs in locks and leases. */
import assert from 'node:assert/strict';
import { at, both, db, IS_NEW, putting, read, sleep, things, transact, updating } from './store.testing.ts';

async function takeLease(me) {
  const now = Date.now();
  const values = { me, now, expiry: now + 30_000, one: 1 };
  const take = updating(
    'lease',
    'SET holder = :me, expiry = :expiry ADD fence :one',
    values,
    'expiry < :now',
  );
  for (let tries = 0; tries < 5; tries++) {
    const taken = await db.update({ ...take, ReturnValues: 'ALL_NEW' }).catch((error) => assert.ok(error));
    if (taken) return taken.Attributes.fence;
    await sleep(10_000);
    Object.assign(take.ExpressionAttributeValues, { ':now': Date.now(), ':expiry': Date.now() + 30_000 });
  }
  throw new Error('busy');
}

export const LOCKS = {
  'a lease with no fence': {
    faults: ['pause'],
    program: (isFixed) => ({
      tables: things({ lease: { expiry: 0, fence: 0 }, log: { lines: [] } }),
      actors: both(async (me) => {
        const fence = await takeLease(me);
        const { lines } = await read('log');
        const fenced = isFixed ? [{ ConditionCheck: at('lease', 'fence = :fence', { fence }) }] : [];
        await transact({ Put: putting('log', { lines: [...lines, me] }) }, ...fenced);
      }),
      async verify(outcomes) {
        const { lines } = await read('log');
        for (const [name, { status }] of Object.entries(outcomes))
          if (status === 'fulfilled') assert.ok(lines.includes(name), `${name}'s line is lost`);
      },
    }),
  },

  'work outside the database under a lease': {
    faults: ['pause'],
    program: (isFixed) => ({
      tables: things({ lease: { expiry: 0, fence: 0 } }),
      setup: () => ({ newest: 0 }),
      actors: both(async (me, printer) => {
        const fence = await takeLease(me);
        await sleep(100);
        if (isFixed && fence < printer.newest) return;
        assert.ok(fence > printer.newest, 'an old holder has printed over a new one');
        printer.newest = fence;
      }),
    }),
  },

  'a lock that outlives its holder': {
    options: { faults: ['crash'] },
    faults: ['crash'],
    program: (isFixed) => ({
      tables: things(),
      actors: both(async (me) => {
        const take = () => {
          const guard = isFixed ? [`${IS_NEW} OR expiry < :now`, { now: Date.now() }] : [IS_NEW];
          return db.put(putting('lock', { me, expiry: Date.now() + 60_000 }, ...guard)).catch(() => false);
        };
        while (!(await take())) await sleep(30_000);
        await db.delete(at('lock', 'me = :me', { me }));
      }),
    }),
  },
};
