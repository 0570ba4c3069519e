/** What is worth remembering of the steps that have been run, so that a frame never has to look through them. */
import {
  isInternalTable,
  refusalOf,
  type Answer,
  type Call,
  type ClusterEvent,
  type ClusterMessage,
  type Protocol,
} from '../cluster/index.ts';
import { TOKENS } from '../cluster/token-table.ts';
import type { Change, ItemKey } from '../data/index.ts';
import {
  countWhile,
  Numbers,
  type Envelope,
  type Micros,
  type NodeId,
  type NodeSpec,
  type Transition,
} from '../kernel/index.ts';
import { withDecision, type Decision } from '../present/decisions.ts';
import { isWrite, type Step } from '../present/steps.ts';
import { StepTable, type Stepped } from './step-table.ts';

/** An instance of a machine came to a state, by one of the machine's edges unless it started there. */
export interface TransitionRow extends Stepped, Pick<Transition, 'machine' | 'subject' | 'edge'> {
  readonly node: NodeId;
  readonly request: string | undefined;
  /** The path of its innermost state. */
  readonly state: string;
}

/** A request held, wrote or released an item. */
export interface Use extends Stepped {
  readonly key: ItemKey;
  readonly request: string | undefined;
  /** Kept for writes to users' items. */
  readonly change: Change | undefined;
  /** It is an update outside any transaction. */
  readonly isSingleUpdate: boolean;
}

/** `step` is the one at which it started. */
export interface RequestHistory extends Stepped {
  readonly call: Call;
  readonly startedAt: Micros;
  refusal: (Stepped & { readonly rival: string | undefined }) | undefined;
  end: (Stepped & { readonly time: Micros; readonly answer: Answer }) | undefined;
}

export class Journal {
  readonly requests = new Map<string, RequestHistory>();
  readonly started: RequestHistory[] = [];
  /** The messages sent on a request's behalf. */
  readonly sends = new StepTable<Stepped, 'request'>();
  readonly transitions = new StepTable<TransitionRow, 'request' | 'node' | 'machine'>();
  readonly crashes = new StepTable<Stepped, 'node'>();
  readonly uses = new StepTable<Use, 'request' | 'item' | 'table'>();
  /** Where and when a request entered a phase. */
  readonly phases = new StepTable<Stepped & { readonly node: NodeId }, 'request'>();
  readonly commitPoints: number[] = [];
  /** Commit points, answers to clients and elections. */
  readonly decisions: number[] = [];
  /** By step: the id of the last message that had been sent by then. */
  readonly lastMessage = new Numbers();
  /** The step at which a request was first decided or answered. */
  firstOutcome = Infinity;
  /** The step at which a request first turned to the table of tokens. */
  firstTokenUse = Infinity;
  readonly #protocol: Protocol;
  /** Each event spells out its subject afresh. One copy is enough to keep. */
  readonly #subjects = new Map<string, string>();
  /** One for each commit point. */
  readonly #decided: Decision[] = [];
  #latestDecisions: readonly Decision[] = [];

  constructor(protocol: Protocol) {
    this.#protocol = protocol;
  }

  add(step: Step): void {
    let lastMessage = step.index > 0 ? this.lastMessage.at(step.index - 1) : 0;
    for (const entry of step.entries) {
      if (entry.kind !== 'sent' && entry.kind !== 'copied') continue;
      lastMessage = entry.envelope.id;
      if (entry.kind === 'sent') this.#addSend(entry.envelope, step.index);
    }
    this.lastMessage.push(lastMessage);
    for (const entry of step.entries) {
      if (entry.kind === 'event') this.#addEvent(entry.event as ClusterEvent, entry.node, step);
      else if (entry.kind === 'acted' && entry.action.do === 'crash')
        this.crashes.add({ step: step.index }, { node: entry.action.node });
    }
  }

  /** Forgets all that came after a step. */
  rewind(step: number): void {
    for (const table of [this.sends, this.transitions, this.crashes, this.uses, this.phases])
      table.rewind(step);
    for (const steps of [this.commitPoints, this.decisions])
      steps.length = countWhile(steps, (other) => other <= step);
    this.#decided.length = this.commitPoints.length;
    this.#latestDecisions = this.#decided.slice(-this.#latestDecisions.length);
    this.lastMessage.truncate(step + 1);
    if (this.firstOutcome > step) this.firstOutcome = Infinity;
    if (this.firstTokenUse > step) this.firstTokenUse = Infinity;

    this.started.length = countWhile(this.started, (request) => request.step <= step);
    for (const [id, request] of this.requests) {
      if (request.step > step) this.requests.delete(id);
      if (request.refusal && request.refusal.step > step) request.refusal = undefined;
      if (request.end && request.end.step > step) request.end = undefined;
    }
  }

  /** A request's first refusal, once that has come, unless the request has succeeded since. */
  refusalOf(request: string | undefined, step: number): RequestHistory['refusal'] {
    const { refusal, end } = this.requests.get(request ?? '') ?? {};
    const hasSucceeded = end !== undefined && end.step <= step && !end.answer.error;
    return refusal && refusal.step <= step && !hasSucceeded ? refusal : undefined;
  }

  #addSend({ message, sentAt, to }: Envelope, step: number): void {
    if (message.request === undefined) return;
    if (to.group?.startsWith(TOKENS.name)) this.firstTokenUse = Math.min(this.firstTokenUse, step);
    const sent = message as ClusterMessage;
    if (sent.type === 'REQUEST' && !this.requests.has(sent.request)) {
      const history = { step, call: sent.call, startedAt: sentAt, refusal: undefined, end: undefined };
      this.requests.set(sent.request, history);
      this.started.push(history);
    }
    this.sends.add({ step }, { request: message.request });
  }

  #addTransition(
    { machine, subject: spelt, request, edge, toPath: state }: Transition,
    node: NodeId,
    step: number,
  ): void {
    const subject = this.#subjects.get(spelt) ?? spelt;
    this.#subjects.set(subject, subject);
    this.transitions.add({ step, node, machine, subject, request, edge, state }, { request, node, machine });
  }

  #addDecision(event: Extract<ClusterEvent, { kind: 'commit-point' }>, node: NodeSpec, step: number): void {
    const latest = withDecision(this.#latestDecisions, node, event);
    if (!latest) return;
    this.#latestDecisions = latest;
    this.#decided.push(...latest.slice(-1));
    this.commitPoints.push(step);
    this.decisions.push(step);
  }

  #addEvent(event: ClusterEvent, node: NodeSpec, { index: step, time }: Step): void {
    if (event.kind === 'transition') return this.#addTransition(event, node.id, step);
    const { request } = event;
    const history = request === undefined ? undefined : this.requests.get(request);
    if (event.kind === 'phase' && event.phase !== undefined)
      this.phases.add({ step, node: node.id }, { request });
    if (event.kind === 'commit-point') this.#addDecision(event, node, step);
    if (event.kind === 'call-finished' || event.kind === 'elected') this.decisions.push(step);
    if (history && event.kind === 'call-finished') history.end = { step, time, answer: event.answer };
    if (event.kind === 'commit-point' || event.kind === 'call-finished')
      this.firstOutcome = Math.min(this.firstOutcome, step);
    const refusal = refusalOf(event, this.#protocol);
    if (history && refusal) history.refusal ??= { step, rival: refusal.rival };
    const use = useIn(event, step);
    if (use) this.uses.add(use, { request, item: use.key.id, table: use.key.table });
  }
}

function useIn(event: ClusterEvent, step: number): Use | undefined {
  const { request } = event;
  if (event.kind === 'held' || event.kind === 'released')
    return { step, request, key: event.key, change: undefined, isSingleUpdate: false };
  if (event.kind === 'entry-written' && !event.ignored)
    return { step, request, key: event.key, change: undefined, isSingleUpdate: false };
  const isSingleUpdate = event.kind === 'item-written' && event.action.kind === 'update';
  if (!isWrite(event)) return undefined;
  const { key } = event.action;
  return {
    step,
    request,
    key,
    change: isInternalTable(key.table) ? undefined : event.change,
    isSingleUpdate,
  };
}
