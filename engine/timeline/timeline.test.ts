import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FOLDED } from '../present/index.ts';
import { readScenario, Run, writeScenario } from '../scenario/index.ts';
import type { Change } from './change.ts';
import type { Frame } from './frame.ts';
import { History } from './history.ts';
import { findSteps, Timeline } from './index.ts';

function example(name: string) {
  return JSON.parse(readFileSync(`public/scenarios/${name}.json`, 'utf8'));
}

async function opened(name = 'buy-a-book', changes = {}) {
  const timeline = new Timeline();
  await timeline.open(JSON.stringify({ ...example(name), ...changes }));
  return timeline;
}

function hashOf({ viewer: { history } }: Timeline) {
  history.reach(Infinity);
  return history.traceHash;
}

/** Without what depends on how far the run has been worked out. */
function picture(timeline: Timeline) {
  const { revision, outline, ...frame } = timeline.frame();
  return frame;
}

const crash = (node: string): Change => ({ kind: 'intervene', intervention: { do: 'crash', nodes: [node] } });
const { operation, input } = example('buy-a-book').requests[0];

test('a fault on several nodes names them all', async () => {
  const timeline = await opened();
  await timeline.change({
    kind: 'intervene',
    intervention: { do: 'crash', nodes: ['Products/1a', 'Products/1c'] },
  });
  const { faults, sentence } = timeline.frame();
  expect(faults.map(({ label }) => label)).toEqual(['Crashed Products 1a and Products 1c']);
  expect(`${sentence.lead} ${sentence.rest}`).toMatch(/^Products 1a crashes.*same happens to Products 1c/);
});

test('a run that ends in fruitless retries says why, at its last step only', async () => {
  const timeline = await opened();
  timeline.seek('end');
  expect(timeline.frame().verdict.unfinished).toEqual([]);
  timeline.seek(12);
  const to = ['Orders/1a', 'Orders/1b', 'Orders/1c'];
  await timeline.change({
    kind: 'intervene',
    intervention: { do: 'cut', from: ['coordinator-1'], to, bothWays: true },
  });
  expect(timeline.frame().verdict.unfinished).toEqual([]);
  timeline.seek('end');
  expect(timeline.frame().verdict.unfinished).toEqual([
    expect.stringMatching(
      /^Only retries are left.* while the link between Orders 1a and Coordinator 1 is cut/,
    ),
  ]);
});

test.each([
  [['coordinator-1'], 'Only retries are left, and they get nowhere while Coordinator 1 is isolated.'],
  [['coordinator-1', 'coordinator-2'], 'stays unfinished while Coordinator 1, Coordinator 2 are isolated.'],
  [['Orders/1a', 'Orders/1b'], 'stays unfinished while Orders 1a, Orders 1b are isolated.'],
])('a run that ends with %j isolated names that as the cause', async (nodes, ending) => {
  const timeline = await opened();
  timeline.seek(12);
  await timeline.change({ kind: 'intervene', intervention: { do: 'isolate', nodes } });
  timeline.seek('end');
  expect(timeline.frame().verdict.unfinished[0]).toContain(ending);
});

test('each of chaos’s faults can be undone, which leaves all before it as it was', async () => {
  const timeline = await opened('buy-a-book', { chaos: 0.8, seed: 3 });
  timeline.seek('end');
  const { snapshot } = timeline;
  const { faults } = timeline.frame();
  expect(faults).toHaveLength(10);
  for (const { id, step } of faults) {
    await timeline.restore(snapshot);
    const past = [...timeline.viewer.steps({ from: 0, to: step - 1 })].map(({ time }) => time);
    await timeline.change({ kind: 'undo', fault: id });
    expect([...timeline.viewer.steps({ from: 0, to: step - 1 })].map(({ time }) => time)).toEqual(past);
    const { history } = timeline.viewer;
    const hash = hashOf(timeline);
    expect(history.chaosStrikes.map(({ cause }) => `chaos[${cause}]`)).not.toContain(id);
    expect(
      new Run(readScenario(writeScenario(history.recording()))).finish().simulation.tally.traceHash,
    ).toBe(hash);
  }
});

describe('what has been seen of a run', () => {
  async function restored(snapshot) {
    const timeline = new Timeline();
    await timeline.restore(JSON.parse(JSON.stringify(snapshot)));
    return timeline;
  }

  test('is still the past after a restore, and each branch reopens where it had got to', async () => {
    const before = await opened();
    before.seek('end');
    before.seek(10);
    // The first release kept no record of it.
    for (const snapshot of [before.snapshot, { ...before.snapshot, furthest: undefined }]) {
      const branched = await restored(snapshot);
      await branched.change(crash('coordinator-1'));
      expect(branched.frame().branches).toHaveLength(2);
      const later = await restored(branched.snapshot);
      await later.change({ kind: 'switch', branch: 1 });
      expect(later.frame().atEnd).toBe(true);
    }
  });

  test('does not grow by a restore', async () => {
    const before = await opened();
    before.seek(10);
    const after = await restored(before.snapshot);
    await after.change(crash('coordinator-1'));
    expect(after.frame().branches).toHaveLength(1);
  });
});

/** Any click that the page offers in this frame. */
function clickIn(frame: Frame, choice: number, target: number): Change | undefined {
  const pick = <Row>(rows: readonly Row[]) => rows[target % rows.length];
  const node = pick(frame.nodes)!.id;
  const message = pick(frame.sheet.arrows);
  const timer = pick(frame.timers.rows);
  const fault = pick(frame.faults);
  const interventions = [
    ...['deliver', 'drop', 'delay', 'duplicate'].map((verb) => message && { do: verb, message }),
    ...['crash', 'restart', 'pause', 'resume', 'isolate', 'slow', 'skew'].map((verb) => ({
      do: verb,
      nodes: [node],
    })),
    {
      do: 'cut',
      from: ['coordinator-1'],
      to: frame.groups[target % 4]!.replicas.map(({ id }) => id),
      bothWays: target % 2 === 0,
    },
    { do: 'split', partition: pick(frame.groups)!.id },
    timer && { do: 'fire', node: timer.node, timer: timer.key },
  ];
  const changes = [
    ...interventions.map((intervention) => intervention && { kind: 'intervene', intervention }),
    { kind: 'send', requests: [{ operation, input }] },
    fault && { kind: 'undo', fault: fault.id },
  ];
  return changes[choice % changes.length];
}

describe('seeking', () => {
  test.each([
    ['that have been thinned out', { spacing: 20, nodes: 200 }],
    ['so far apart that it leaps', { spacing: 1e6, nodes: 200 }],
  ])('gives what running to the step gives, with checkpoints %s', (_, budget) => {
    const scenario = readScenario(
      JSON.stringify({ ...example('buy-a-book'), chaos: 0.5, traffic: 100, trafficUntilMs: 2500 }),
    );
    const perspective = { detail: FOLDED, filter: {}, violationLabel: String };
    const words = ({ index, time, entries }) => [index, time, ...entries.map(({ kind }) => kind)].join();
    const walked = new History(scenario, perspective);
    const states = Array.from({ length: walked.reach(Infinity) + 1 }, (_, index) => {
      const { run, step } = walked.replayer.cursorAt(index);
      return { hash: run.simulation.tally.traceHash, step: words(step) };
    });
    const sought = new History(scenario, perspective, budget);
    expect(sought.reach(Infinity)).toBeGreaterThan(1500);
    const anyStep = fc.nat(states.length - 1);
    fc.assert(
      fc.property(anyStep, anyStep, (viewed, read) => {
        const { run, step } = sought.replayer.cursorAt(viewed);
        expect({ hash: run.simulation.tally.traceHash, step: words(step) }).toEqual(states[viewed]);
        expect(words(sought.replayer.stepAt(read))).toBe(states[read].step);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test('shows the same frame whichever way a step was reached', async () => {
    const settings = { chaos: 0.4, traffic: 60, trafficUntilMs: 1000 };
    const [walker, jumper] = await Promise.all([
      opened('buy-a-book', settings),
      opened('buy-a-book', settings),
    ]);
    const last = walker.viewer.history.reach(Infinity);
    jumper.seek('end');
    const steps = fc.sample(fc.nat(last), { seed: 2, numRuns: 15 });
    const pictures = new Map();
    for (const step of steps.toSorted((one, other) => one - other)) {
      walker.seek(step);
      pictures.set(step, picture(walker));
    }
    for (const step of steps) {
      jumper.seek(step);
      expect(picture(jumper)).toEqual(pictures.get(step));
    }
  });

  test('stops at the commit point, then at the answer, and stays within the run', async () => {
    const timeline = await opened();
    timeline.seek('decision');
    expect(
      findSteps(timeline.viewer.history, { event: 'commit-point', fields: { outcome: 'commit' } }, {}, 5),
    ).toEqual([timeline.frame().step]);
    expect(timeline.frame().items.rows.map((item) => item.preparedBy)).toEqual([['T1'], ['T1'], ['T1']]);
    timeline.seek('decision');
    expect(timeline.frame().requests.rows).toMatchObject([
      { id: 'T1', state: 'succeeded', capacity: { write: 6 } },
    ]);
    timeline.seek(1e9);
    expect(timeline.frame().atEnd).toBe(true);
    timeline.seek(-1);
    expect(timeline.frame().requests.rows).toMatchObject([{ state: 'scheduled' }]);
  });

  test('gives way when time runs out, and arrives in the end', async () => {
    const timeline = await opened('buy-a-book', { traffic: 100 });
    let calls = 0;
    let turns = 0;
    while (!timeline.seek('end', () => ++turns % 300 !== 0)) calls++;
    expect(calls).toBeGreaterThan(1);
    expect(timeline.frame().atEnd).toBe(true);
  });
});

describe('clicks', () => {
  test('selecting a refused request brings back the checks that it failed, but not before they happen', async () => {
    const timeline = await opened('two-buyers');
    timeline.seek('end');
    const { id, refusal } = timeline.frame().requests.rows.find(({ state }) => state === 'cancelled');
    await timeline.look({ selection: { request: id } });
    expect(timeline.frame().checklist).toMatchObject({ request: id, accepted: false, step: refusal.step });
    timeline.seek(refusal.step - 1);
    expect(timeline.frame().checklist?.step ?? 0).toBeLessThan(refusal.step);
  });

  test('a crashed client waits for nothing', async () => {
    const timeline = await opened();
    timeline.seek(5);
    expect(timeline.frame().requests.rows).toMatchObject([{ state: 'waiting' }]);
    await timeline.change(crash('client'));
    expect(timeline.frame().requests.rows).toMatchObject([{ state: 'unknown' }]);
    timeline.seek('end');
    expect(timeline.frame().verdict.serialOrder.rows).toEqual(['T1']);
  });

  test('leave the past as it was, and are saved as a file that replays to the same hash', async () => {
    const click = fc.record({ step: fc.nat(40), choice: fc.nat(15), target: fc.nat(50) });
    await fc.assert(
      fc.asyncProperty(fc.array(click, { minLength: 1, maxLength: 4 }), async (clicks) => {
        const timeline = await opened('buy-a-book', {
          timeouts: { heartbeatMs: 1000, leaseMs: 3000, resendMs: 1000 },
        });
        for (const { step, choice, target } of clicks) {
          timeline.seek(step);
          const before = timeline.frame();
          const change = clickIn(before, choice, target);
          if (!change) continue;
          await timeline.change(change);
          const { history, step: landed } = timeline.viewer;
          if (change.kind !== 'intervene') continue;
          expect(history.replayer.stepAt(landed).entries[0]).toMatchObject({ kind: 'acted' });
          if (!('message' in change.intervention)) expect(landed).toBe(before.step + 1);
        }
        const hash = hashOf(timeline);
        const saved = readScenario(writeScenario(timeline.viewer.history.recording()));
        expect(new Run(saved).finish().simulation.tally.traceHash).toBe(hash);

        const twin = new Timeline();
        await twin.restore(JSON.parse(JSON.stringify(timeline.snapshot)));
        hashOf(twin);
        expect(picture(twin)).toEqual(picture(timeline));
      }),
      { seed: 3, numRuns: 25 },
    );
  });

  test('on a delivered message go back to when it was sent, and keep the old future', async () => {
    const timeline = await opened();
    const original = hashOf(timeline);
    timeline.seek('end');
    const commit = timeline.frame().sheet.arrows.find(({ type }) => type === 'COMMIT')!;
    await timeline.change({ kind: 'intervene', intervention: { do: 'drop', message: commit } });
    expect(timeline.frame()).toMatchObject({
      step: commit.step + 1,
      branches: [{ current: false }, { current: true }],
    });
    expect(hashOf(timeline)).not.toBe(original);
    await timeline.change({ kind: 'switch', branch: 1 });
    expect(hashOf(timeline)).toBe(original);
    expect(timeline.frame().atEnd).toBe(true);
  });

  test('can be undone one by one, in any order', async () => {
    const timeline = await opened();
    const original = hashOf(timeline);
    timeline.seek({ sent: 'COMMIT' });
    await timeline.change({
      kind: 'intervene',
      intervention: { do: 'drop', message: timeline.frame().messages.rows[0] },
    });
    await timeline.change(crash('coordinator-1'));
    expect(timeline.frame().branches).toHaveLength(1);
    timeline.seek('end');
    expect(timeline.frame().machines.map(({ node, state }) => [node, state])).toEqual([
      ['coordinator-1', 'COMMITTING'],
      ['coordinator-2', 'COMPLETED'],
    ]);

    await timeline.change({ kind: 'undo', fault: timeline.frame().faults[0].id });
    expect(timeline.frame().faults).toMatchObject([
      { label: 'Crashed Coordinator 1', step: expect.any(Number) },
    ]);
    await timeline.change({ kind: 'undo', fault: timeline.frame().faults[0].id });
    expect(hashOf(timeline)).toBe(original);
  });
});

describe('the list of requests', () => {
  test('keeps the few of the scenario among any amount of traffic', async () => {
    const timeline = await opened('buy-a-book', { traffic: 20 });
    timeline.seek('end');
    const ids = timeline.frame().requests.rows.map(({ id }) => id);
    expect(ids).toEqual(['T1', '~56', '~57', '~58', '~59', '~60']);
  });

  test('does not take a known token for a refusal', async () => {
    const timeline = await opened('lost-response');
    for (let step = 1; !timeline.frame().atEnd; timeline.seek(step++))
      expect(timeline.frame().requests.rows[0].refusal).toBeUndefined();
    expect(timeline.frame().requests.rows).toMatchObject([{ state: 'succeeded', refusal: undefined }]);
  });
});

describe('other changes', () => {
  test.each([
    ['undoing an earlier fault', (frame) => ({ kind: 'undo', fault: frame.faults[0].id })],
    ['changing the protocol', () => ({ kind: 'configure', settings: { protocol: 'locking-2pc' } })],
  ])('a pause is still followed by its resume after %s', async (_, changeIn) => {
    const timeline = await opened();
    for (const [steps, verb, node] of [
      [5, 'crash', 'Orders/1a'],
      [5, 'pause', 'coordinator-1'],
      [6, 'resume', 'coordinator-1'],
    ]) {
      timeline.seek(timeline.frame().step + steps);
      await timeline.change({ kind: 'intervene', intervention: { do: verb, nodes: [node] } });
    }
    await timeline.change(changeIn(timeline.frame()));
    timeline.seek('end');
    const { faults, nodes } = timeline.frame();
    expect(faults.slice(-2)).toMatchObject([
      { label: 'Paused Coordinator 1', step: expect.any(Number) },
      { label: 'Resumed Coordinator 1', step: expect.any(Number) },
    ]);
    expect(nodes.find(({ id }) => id === 'coordinator-1').status).toBe('up');
  });

  test('racing requests start together, and a loser points at its rival', async () => {
    const timeline = await opened('buy-a-book', { requests: [] });
    const { ClientRequestToken, ...purchase } = input;
    await timeline.change({
      kind: 'send',
      requests: [
        { operation, input: purchase },
        { operation, input: purchase },
      ],
    });
    expect(timeline.frame().requests.rows).toMatchObject([
      { id: 'T1', state: 'waiting' },
      { id: 'T2', state: 'waiting' },
    ]);
    timeline.seek('end');
    const loser = timeline.frame().requests.rows.find(({ state }) => state === 'cancelled');
    expect(loser.refusal.rival).toBe(loser.id === 'T1' ? 'T2' : 'T1');
  });

  test('unfolding replicas keeps the moment', async () => {
    const timeline = await opened();
    timeline.seek('decision');
    const folded = timeline.frame();
    await timeline.look({ detail: { replicas: 'all', background: false } });
    expect(timeline.frame()).toMatchObject({
      time: folded.time,
      records: [{ rows: folded.records[0].rows }],
    });
    expect(timeline.frame().step).toBeGreaterThan(folded.step);
  });

  test.each([
    ['a text that is no scenario', (timeline) => timeline.open('{"tables": ['), /./],
    ['a damaged snapshot', (timeline) => timeline.restore({ ...timeline.snapshot, branch: 9 }), /damaged/],
    [
      'settings out of range',
      (timeline) => timeline.change({ kind: 'configure', settings: { chaos: 2 } }),
      /at most 1/,
    ],
    [
      'an item without its key',
      (timeline) => timeline.change({ kind: 'add-tables', tables: [{ TableName: 'Products', Items: [{}] }] }),
      /key/,
    ],
    [
      'an id that is taken',
      (timeline) => timeline.change({ kind: 'send', requests: [{ id: 'T1', operation, input }] }),
      /already/,
    ],
    ['a node that is not there', (timeline) => timeline.change(crash('coordinator-9')), /no longer/],
  ])('%s is refused, and leaves the run as it was', async (_, attempt, cause) => {
    const timeline = await opened();
    timeline.seek(7);
    const before = timeline.frame();
    await expect(attempt(timeline)).rejects.toThrow(cause);
    expect(timeline.frame()).toEqual(before);
  });
});
