/** A scenario's cluster and requests as a model for the explorer. */
import { checkHistory, type FinalState, type Finding } from '../../check/index.ts';
import {
  assemble,
  CLIENT,
  ClusterView,
  traitsOf,
  type Fact,
  type Finished,
  type Start,
} from '../../cluster/index.ts';
import { reason } from '../../reasons/index.ts';
import {
  callIdsOf,
  callOf,
  configOf,
  finalStateOf,
  protocolOf,
  ScenarioError,
  tablesOf,
  unfinishedWork,
  type Scenario,
} from '../../scenario/index.ts';
import { mayHaveIndex } from '../blind-spots.ts';
import type { Model, Stimulus } from './model.ts';

const MAX_REQUESTS = 12;
const MOST_REPLICAS = 3;
const CHANGE_THE_NODES = ['CreateTable', 'DeleteTable', 'UpdateTable', 'UpdateTimeToLive'];
const UNORDERED_FACTS = ['invoked', 'answered', 'decided'] as const;

/**
 * One durable node stands for a group that has a leader. A protocol's own replication is part of what is explored,
 * unless a global index would bring in elections too.
 */
export function exploredReplicas(scenario: Scenario): number {
  const isOwn = protocolOf(scenario).replication !== undefined && !mayHaveIndex(scenario);
  return isOwn ? Math.min(MOST_REPLICAS, scenario.cluster.replicas) : 1;
}

/** The search chooses the faults itself. One recovery manager stands for all. */
export function withinBounds(scenario: Scenario): Scenario {
  const { requests } = scenario;
  if (requests.length > MAX_REQUESTS) {
    throw new ScenarioError(reason('manyToExplore', MAX_REQUESTS, requests.length), ['requests'], 'limit');
  }
  const place = requests.findIndex(({ operation }) => CHANGE_THE_NODES.includes(operation));
  if (place >= 0) throw new ScenarioError(reason('tablesInExplore'), ['requests', place]);
  const bounded = {
    ...scenario,
    cluster: {
      ...scenario.cluster,
      replicas: exploredReplicas(scenario),
      recoveryManagers: Math.min(1, scenario.cluster.recoveryManagers),
    },
    faults: [],
    schedule: [],
    chaos: 0,
    traffic: 0,
  };
  delete bounded.expect;
  return bounded;
}

export function clusterModel(scenario: Scenario): Model<Finding> {
  const protocol = protocolOf(scenario);
  const config = configOf(scenario);
  const { tables, initial, keys } = tablesOf(scenario);
  const callIds = callIdsOf(scenario);
  const promises = protocol.promises(config);
  const { storageRoles, storageCoordinates } = traitsOf(protocol);
  const { stalled, results, token } = config.timeouts;
  const publicItem = protocol.publicItem?.bind(protocol);
  const violations = (facts: readonly unknown[], final?: FinalState) =>
    checkHistory({ facts: facts as Fact[], initial, publicItem, callIds, final }, promises).violations;
  const startsAfter = (earlier: string | undefined): Stimulus[] =>
    scenario.requests.flatMap((request, ordinal) => {
      const message: Start = { type: 'START', request: request.id, call: callOf(request, ordinal, scenario) };
      return request.after === earlier ? { node: CLIENT, message } : [];
    });

  return {
    nodes: assemble(protocol, config, tables),
    stimuli: startsAfter(undefined),
    stimuliAfter: (output) => startsAfter((output as Finished).request),
    ageLimits: [...new Set([stalled, results, token])].sort((one, other) => one - other),
    mayCrash: ({ id }) => id !== CLIENT,
    isPassive: ({ role }) => !storageCoordinates && storageRoles.includes(role.name),
    isRelay: ({ role }) => role.name === 'router',
    postpones: true,
    unreadFields: protocol.unreadFields,
    // Real-time order is which answers came before which calls. Two decisions conflict, or do not, in either order.
    groupOf: (fact) => UNORDERED_FACTS.find((kind) => kind === (fact as Fact).kind),
    judge: violations,
    rest: {
      hasLeftovers: (stateOf) => unfinishedWork(new ClusterView(protocol, stateOf)).length > 0,
      judge: (facts, stateOf) => violations(facts, finalStateOf(new ClusterView(protocol, stateOf), keys)),
    },
  };
}
