/** The reductions lose nothing: the search reaches the same histories, resting states and violations without them. */
import { expect, test, vi } from 'vitest';
import { PROTOCOL_IDS, PROTOCOLS } from '../../protocols/index.ts';
import { clusterModel, withinBounds } from './cluster-model.ts';
import { Explorer } from './explorer.ts';
import { DEFAULT_BOUNDS } from './index.ts';
import { Interner } from './interner.ts';
import { ONE_REPLICA, SAFEGUARDS, witnessOf } from './witnesses.testing.ts';
import { smallScenario } from './workloads.testing.ts';

const spy = vi.hoisted(() => ({ onRest: undefined }));

vi.mock('./settle.ts', async (original) => {
  const actual = await original();
  return { ...actual, settle: (world, model) => (spy.onRest(world) ? actual.settle(world, model) : []) };
});

const NO_REDUCTION = { isRelay: undefined, postpones: false, groupOf: undefined, unreadFields: undefined };
const REDUCTIONS = Object.keys(NO_REDUCTION);

/** A search that goes on past violations, and notes all that it meets. */
function survey(model, bounds, interner) {
  const met = new Set();
  const broken = new Set();
  let isNewRest = false;
  const note = (findings) => {
    for (const { guarantee } of findings) broken.add(guarantee);
    return [];
  };
  const judge = (facts) => {
    const answered = [];
    const lines = facts.map((fact) => {
      if (fact.kind === 'answered') answered.push(fact.request);
      return `${interner.number(fact, true)} ${fact.kind === 'invoked' ? answered.toSorted() : ''}`;
    });
    met.add(`history ${lines.sort()}`);
    return note(model.judge(facts));
  };
  const rest = { ...model.rest, judge: (...ending) => (isNewRest ? note(model.rest.judge(...ending)) : []) };
  const numbers = new Map();
  const numberOf = ({ local, inbox }) => {
    if (!numbers.has(local)) numbers.set(local, interner.number([local.state, local.timers], false));
    return `${numbers.get(local)}${inbox.map(({ message }) => message.request).sort()}`;
  };
  const explorer = new Explorer({ ...model, judge, rest }, bounds, Infinity);
  const advance = (count) => {
    spy.onRest = (world) => {
      const name = `rest ${model.nodes.map((_, node) => numberOf(world.place(node)))}`;
      isNewRest = !met.has(name);
      met.add(name);
      return isNewRest;
    };
    return explorer.advance(count);
  };
  return { met, broken, explorer, advance };
}

function expectTheSame(reduced, plain) {
  reduced.advance();
  expect(reduced.met).toEqual(plain.met);
  expect(reduced.broken).toEqual(plain.broken);
}

const CASES = [
  ['two writers', 'move 60 A B, move 60 A B', 0],
  ['a writer and a reader', 'move 5 A B, get:A get:B', 0],
  ['a writer and one fault', 'move 5 A B', 1],
  ['a plain write and two faults', 'PutItem A', 2],
];

/** Where the usual case would take seconds without the reductions. */
const SMALLER = {
  'multi-phase a writer and one fault': { bounds: { timeouts: 0, crashes: 0 } },
  'client-library two writers': { requests: 'add:A, PutItem A' },
  'client-library a writer and a reader': { requests: 'add:A add:B, PutItem A' },
  'client-library a writer and one fault': { requests: 'add:A', bounds: { timeouts: 0 } },
  'megastore two writers': { settings: ONE_REPLICA },
  'megastore a writer and one fault': { settings: ONE_REPLICA },
  'megastore a plain write and two faults': {
    settings: { cluster: { replicas: 2 } },
    bounds: { timeouts: 0, crashes: 0 },
  },
  'spanner two writers': { requests: 'add:A, add:A' },
  'spanner a writer and one fault': { bounds: { timeouts: 0 } },
  'percolator two writers': { requests: 'add:A, add:A' },
  'percolator a plain write and two faults': { bounds: { timeouts: 0 } },
};

test.each(PROTOCOL_IDS.flatMap((protocol) => CASES.map((each) => [protocol, ...each])))(
  '%s with %s: each reduction, and all together, change no outcome',
  (protocol, name, usual, faults) => {
    const { requests = usual, bounds: fewer, settings } = SMALLER[`${protocol} ${name}`] ?? {};
    const model = clusterModel(withinBounds(smallScenario(requests, { protocol, ...settings })));
    const bounds = { ...DEFAULT_BOUNDS, faults, ...fewer };
    const interner = new Interner();
    const plain = survey({ ...model, ...NO_REDUCTION }, bounds, interner);
    expect(plain.advance(60_000)).toBe('complete');
    for (const only of REDUCTIONS.filter((reduction) => model[reduction]))
      expectTheSame(survey({ ...model, ...NO_REDUCTION, [only]: model[only] }, bounds, interner), plain);
    const reduced = survey(model, bounds, interner);
    expectTheSame(reduced, plain);
    expect(reduced.explorer.states).toBeLessThanOrEqual(plain.explorer.states);
  },
);

// Past a violation some searches are long, or never end. Then all that the plain one has met must be met at no greater depth.
test.each(SAFEGUARDS.filter(({ needs }) => !needs))(
  '$protocol without $id: the reductions lose no outcome',
  ({ protocol, id }) => {
    const { scenario, bounds } = witnessOf(protocol, id);
    const model = clusterModel(withinBounds(scenario));
    const interner = new Interner();
    const plain = survey({ ...model, ...NO_REDUCTION }, bounds, interner);
    const reduced = survey(model, bounds, interner);
    while (!plain.advance(100) && plain.explorer.bytes < 3 * 2 ** 20);
    if (plain.explorer.ending) return expectTheSame(reduced, plain);
    const missed = () => [...plain.met].filter((outcome) => !reduced.met.has(outcome));
    while (missed().length > 0 && reduced.explorer.depth <= plain.explorer.depth && !reduced.advance(100));
    expect(missed()).toEqual([]);
  },
);

// With the other reductions on both sides, these searches are short enough to compare whole.
test.each(SAFEGUARDS.filter(({ protocol, needs }) => !needs && PROTOCOLS[protocol].unreadFields))(
  '$protocol without $id: leaving out unread fields changes no outcome',
  ({ protocol, id }) => {
    const { scenario, bounds } = witnessOf(protocol, id);
    const model = clusterModel(withinBounds(scenario));
    const interner = new Interner();
    const whole = survey({ ...model, unreadFields: undefined }, bounds, interner);
    expect(whole.advance(60_000)).toBe('complete');
    expect(whole.broken.size).toBeGreaterThan(0);
    expectTheSame(survey(model, bounds, interner), whole);
  },
);
