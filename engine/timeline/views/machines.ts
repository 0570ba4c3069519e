import { outerState, type Machine } from '../../kernel/index.ts';
import { groupOf } from '../../present/steps.ts';
import { causeOf } from '../../present/charts/arrows.ts';
import type { MachineKindView, MachineView } from '../machine-view.ts';
import {
  instancesAtSelection,
  instancesOf,
  instancesOfFocus,
  lastStepOf,
  machinesOf,
  type Instance,
} from './machine-instances.ts';
import type { ViewInput } from './view-input.ts';

const BESIDE_THE_DIAGRAM = 3;
/** Among all the machines, this many of a kind stay after they have finished. */
const FINISHED = 3;

export function machineViews(viewInput: ViewInput): MachineView[] {
  const ofNode = instancesAtSelection(viewInput);
  const instances = ofNode.length > 0 ? ofNode : instancesOfFocus(viewInput);
  return numbered(instances.slice(-BESIDE_THE_DIAGRAM).map((instance) => machineView(instance, viewInput)));
}

/** Of too many instances, those away from their initial state, and then those that moved last. */
export function allMachineViews(viewInput: ViewInput): MachineKindView[] {
  const { words, lengths } = viewInput;
  if (lengths.machines === undefined) return [];
  return machinesOf(viewInput).map((machine) => {
    const all = instancesOf(machine, viewInput);
    const over = new Set(
      all.filter((instance) => hasFinished(instance) || isStopped(instance, viewInput)).slice(0, -FINISHED),
    );
    const instances = machine.nodes.some(({ final }) => final)
      ? all.filter((instance) => !over.has(instance))
      : all;
    const isAtRest = ({ state }: Instance) => Number(outerState(state) === machine.initial);
    const ranked = instances.toSorted(
      (one, other) => isAtRest(one) - isAtRest(other) || lastStepOf(other) - lastStepOf(one),
    );
    const shown = new Set(ranked.slice(0, lengths.machines));
    return {
      machine: machine.id,
      title: words.machineName(machine.id),
      rows: numbered(
        instances
          .filter((instance) => shown.has(instance))
          .map((instance) => machineView(instance, viewInput)),
      ),
      total: instances.length,
    };
  });
}

function hasFinished({ machine, state }: Instance): boolean {
  return machine.nodes.some(({ path, final }) => final && path === state);
}

/** A crash takes a node's instances with it. Those of a partition are on its replicas' disks. */
function isStopped(instance: Instance, { run, journal, step }: ViewInput): boolean {
  const host = run.simulation.hosts.get(instance.node ?? '');
  if (!host) return false;
  if (groupOf(host.spec) !== undefined) return instance.subject === '' && host.condition.status === 'crashed';
  const [crash] = journal.crashes.latest('node', host.self, step.index, 1);
  return crash !== undefined && crash.step > lastStepOf(instance) && !hasFinished(instance);
}

function machineView(instance: Instance, viewInput: ViewInput): MachineView {
  const { machine, node, subject, request, state, transitions } = instance;
  const { words, step } = viewInput;
  const lastStep = lastStepOf(instance);
  const taken = transitions.flatMap(({ edge }) => edge ?? []);
  const latest = transitions.flatMap((row) => (row.step === lastStep ? (row.edge ?? []) : []));
  const lastOuter = taken.findLast((edge) => machine.edges[edge]?.inner === false);
  const isStillIn = lastOuter !== undefined && machine.edges[lastOuter]?.to === outerState(state);
  const changed = transitions.length > 0 && lastStep === step.index;
  return {
    key: [machine.id, node, subject].join(),
    machine: machine.id,
    title: words.machineName(machine.id),
    node,
    subject: subjectOf(instance, viewInput),
    request,
    state: outerState(state),
    path: state,
    innerState: state === outerState(state) ? undefined : words.stateName(machine.id, state),
    edges: isStillIn ? [lastOuter, ...latest] : latest,
    cause: lastCause(machine, latest, viewInput),
    triggers: changed ? latest.flatMap((edge) => triggersOf(machine, edge)) : [],
    changed,
    stopped: isStopped(instance, viewInput),
  };
}

/** A transaction's id is its request's, with an attempt and a stamp that nobody needs to read. */
function subjectOf({ subject, request }: Instance, { words }: ViewInput): string {
  if (request === undefined || !subject.startsWith(`${request}#`)) return subject;
  const part = words.partName(subject.slice(subject.lastIndexOf(' ') + 1));
  return part === undefined ? request : `${request} (${part})`;
}

/** Tells apart those that would read alike, such as two tries of one request at one node. */
function numbered(views: readonly MachineView[]): MachineView[] {
  const counts = new Map<string, number>();
  return views.map((view) => {
    const name = [view.machine, view.node, view.subject].join();
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? view : { ...view, subject: `${view.subject} (${String(count)})` };
  });
}

function lastCause(machine: Machine, edges: readonly number[], { words }: ViewInput): string {
  return edges
    .flatMap((index) => machine.edges[index] ?? [])
    .flatMap((edge) => causeOf(machine, edge, words))
    .join(' ');
}

function triggersOf(machine: Machine, edge: number): string[] {
  const { event, guard } = machine.edges[edge] ?? {};
  return [event, guard].filter((name) => name !== undefined);
}
