import { describe, expect, test } from 'vitest';
import { builtIn } from '../../scenario/scenarios.testing.ts';
import { clusterModel, withinBounds } from './cluster-model.ts';
import { Explorer } from './explorer.ts';
import { DEFAULT_BOUNDS, defaultFaults, Exploration } from './index.ts';
import { exploreTwoPhase } from './two-phase.testing.ts';
import { smallScenario } from './workloads.testing.ts';

const explore = (scenario, bounds = {}) =>
  new Exploration(scenario, { ...DEFAULT_BOUNDS, ...bounds }).advance();

describe("Lamport's TwoPhase", () => {
  test.each([
    [3, 288],
    [5, 8832],
    [7, 296_448],
  ])('with %i participants has %i states', (participants, states) => {
    expect(exploreTwoPhase(participants)).toMatchObject({ ending: 'complete', states });
  });

  test('goes wrong in seven moves if the manager does not wait for the third participant', () => {
    // Two prepare and are noted, the third aborts, the manager commits, and one obeys.
    const { findings, path } = exploreTwoPhase(3, 2);
    expect(findings).toEqual(['inconsistent']);
    expect(path).toHaveLength(7);
  });
});

test('no single fault, in any order of delivery, breaks the book purchase', () => {
  const explored = explore(builtIn('buy-a-book'), { faults: 1 });
  expect(explored).toMatchObject({ complete: true, frontier: 0, violations: [] });
  expect(explored.states).toBeGreaterThan(100 * explore(builtIn('buy-a-book'), { faults: 0 }).states);
});

test('two conflicting writes take a few hundred states, where every order would take thousands', () => {
  const scenario = builtIn('two-buyers');
  const explored = explore({ ...scenario, requests: scenario.requests.slice(0, 2) }, { faults: 0 });
  expect(explored.complete).toBe(true);
  expect(explored.states).toBeLessThan(1000);
});

test('it stops at the memory cap and does not claim to have finished', () => {
  const explored = explore(builtIn('two-buyers'), { faults: 1, memoryMb: 8 });
  expect(explored).toMatchObject({ ending: 'memory', complete: false, violations: [] });
  expect(explored.memoryMb).toBeLessThanOrEqual(8);
  expect(explored.frontier).toBeGreaterThan(0);
});

test('the default budget shrinks with the requests that can be under way at once', () => {
  const { requests, ...rest } = builtIn('two-buyers');
  const inTurn = requests.map((request, place) => ({ ...request, after: requests[place - 1]?.id }));
  const budgets = [inTurn, requests.slice(0, 2), requests].map((some) =>
    defaultFaults({ ...rest, requests: some }),
  );
  expect(budgets).toEqual([2, 1, 0]);
});

test('a transfer among Megastore’s replicas is explored to the end within the default budget', () => {
  const scenario = builtIn('megastore-queue');
  const faults = defaultFaults(scenario);
  const explored = new Exploration(scenario, { ...DEFAULT_BOUNDS, faults }).advance(20_000);
  expect(explored).toMatchObject({ complete: true, violations: [] });
});

function exploreTransfer(changes) {
  const model = clusterModel(withinBounds(smallScenario('move 5 A B', {})));
  const explorer = new Explorer({ ...model, ...changes }, { ...DEFAULT_BOUNDS, faults: 1 }, Infinity);
  expect(explorer.advance()).toBe('complete');
  return explorer;
}

test('leaving out unread fields merges states', () => {
  expect(exploreTransfer({}).states).toBeLessThan(exploreTransfer({ unreadFields: undefined }).states);
});

test('a field that is listed as unread, but is read, stops the search', () => {
  const unreadFields = { PREPARE_REPLY: { results: { accepted: true } } };
  expect(() => exploreTransfer({ unreadFields })).toThrow('accepted of a PREPARE_REPLY is listed as unread');
});
