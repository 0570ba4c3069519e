import { replicaMachine, type ReplicaState } from '../../cluster/index.ts';
import { answersTo, required, type Machine } from '../../kernel/index.ts';
import { groupOf } from '../../present/steps.ts';
import type { Charts } from '../charts/chart.ts';
import type { MachineView } from '../frame.ts';
import type { Move } from '../journal.ts';
import { liveHosts } from './cluster.ts';
import type { Moment } from './moment.ts';

const MACHINES = 3;
/** How far back to look for a node's or a request's machines. */
const MOVES = 200;

/** One instance, and the last move that it made. */
interface Instance extends Pick<MachineView, 'node' | 'subject' | 'request' | 'state'> {
  readonly machine: Machine;
  readonly move: Move | undefined;
}

export function machineViews(charts: Charts, moment: Moment): MachineView[] {
  const ofNode = instancesAtSelection(moment);
  const instances = ofNode.length > 0 ? ofNode : instancesOfFocus(moment);
  return instances.slice(0, MACHINES).map((instance) => machineView(instance, charts, moment));
}

/** The machine that leads the request, at each node that has run it. Before any has, the protocol's first. */
function instancesOfFocus(moment: Moment): Instance[] {
  const { run, journal, step, focus } = moment;
  const { machines } = run.view.protocol;
  const phases = journal.phases.latest('request', focus, step.index, MOVES);
  // A retry that only learns of the first attempt starts a machine, and drops it without a move.
  const isAtWork = ({ move }: Instance) =>
    move?.event !== '' || phases.some((phase) => phase.node === move.node && phase.step >= move.step);
  const all = instancesIn(journal.moves.latest('request', focus, step.index), moment);
  const instances = all.filter((instance) => instance.subject === all[0]?.subject || isAtWork(instance));
  const leading = machines.find((machine) => instances.some((instance) => instance.machine === machine));
  if (leading) return instances.filter(({ machine }) => machine === leading).slice(-MACHINES);
  const machine = machines[0] ?? replicaMachine;
  return [
    { machine, node: undefined, subject: '', request: undefined, state: machine.initial, move: undefined },
  ];
}

/** The latest of each kind of machine at the selected node, or at a selected group's leader. */
function instancesAtSelection(moment: Moment): Instance[] {
  const { run, journal, step, selection, focus } = moment;
  const hosts = liveHosts(moment).filter(({ spec }) => answersTo(spec, selection.node ?? ''));
  const moves = hosts.flatMap(({ self }) => journal.moves.latest('node', self, step.index, MOVES));
  const all = instancesIn(
    moves.sort((one, other) => one.step - other.step),
    moment,
  )
    .filter(({ machine }) => machine !== replicaMachine)
    .sort((one, other) => (other.move?.step ?? 0) - (one.move?.step ?? 0));
  const focused = all.filter(({ request }) => request === focus);
  const instances = focused.length > 0 ? focused : all.slice(0, 1);

  const replicas = run.config.replicas > 1 ? hosts.filter(({ spec }) => groupOf(spec) !== undefined) : [];
  const roles = replicas.map(({ self, state }) => ({
    machine: replicaMachine,
    node: self,
    subject: '',
    request: undefined,
    state: (state as ReplicaState).volatile.role,
    move: moves.findLast(({ node, machine }) => node === self && machine === replicaMachine.id),
  }));
  const role = roles.find(({ state }) => state !== replicaMachine.initial) ?? roles[0];
  return role ? [...instances.slice(0, MACHINES - 1), role] : instances;
}

/** In order of first appearance. */
function instancesIn(moves: readonly Move[], { run }: Moment): Instance[] {
  const instances = new Map<string, Instance>();
  for (const move of moves) {
    const { machine: id, subject, request, to } = move;
    const machine = run.view.protocol.machines.find((candidate) => candidate.id === id) ?? replicaMachine;
    // A group's replicas all run one instance, whichever of them leads.
    const place = groupOf(run.simulation.host(move.node).spec) ?? move.node;
    instances.set([id, place, subject].join(), {
      machine,
      node: move.node,
      subject,
      request,
      state: to,
      move,
    });
  }
  return [...instances.values()];
}

function machineView(
  { machine, move, node, subject, request, state }: Instance,
  charts: Charts,
  { run, words, step }: Moment,
): MachineView {
  const chart = required(charts[run.view.protocol.id]?.[machine.id], 'a chart of the machine');
  const edge = chart.edges.findIndex(
    ({ from, to, events }) => from === move?.from && to === state && events.includes(move.event),
  );
  return {
    key: [machine.id, node, subject].join(),
    machine: machine.id,
    title: words.machineName(machine.id),
    node,
    // A transaction's id is its request's, with an attempt and a stamp that nobody needs to read.
    subject: request !== undefined && subject.startsWith(`${request}#`) ? request : subject,
    request,
    state,
    edge: edge < 0 ? undefined : edge,
    changed: move?.step === step.index,
    event: move?.event,
    chart,
  };
}
