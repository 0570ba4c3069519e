/** What the page, the diagram and the command line may ask to have put into words. */
import type { Answer, Call, Stamp } from '../../cluster/index.ts';
import type { Change, Request, WriteAction } from '../../data/index.ts';
import type { Action, Envelope, Micros, NodeId, NodeSpec, Timer } from '../../kernel/index.ts';
import type { ProtocolId } from '../../protocols/index.ts';
import type { Attempt } from '../../scenario/index.ts';
import type { Detail, Step } from '../steps.ts';

export const LOCALES = ['en', 'es', 'pt'] as const;
export type Locale = (typeof LOCALES)[number];

/** Read as `lead + ' ' + rest`, with the lead in bold. The rest may be empty. */
export interface Sentence {
  readonly lead: string;
  readonly rest: string;
}

/** The tests that a storage node went through before it accepted or refused. */
export interface Checklist {
  readonly title: string;
  readonly node: NodeId;
  readonly request: string | undefined;
  readonly accepted: boolean;
  readonly items: readonly { readonly item: string; readonly checks: readonly Check[] }[];
}

export interface Check {
  /** `skipped`: its safeguard is off, or an optimization waives it. */
  readonly result: 'passed' | 'failed' | 'skipped';
  readonly text: string;
}

export interface Tone {
  readonly kind: 'request' | 'prepare' | 'commit' | 'cancel' | 'ledger' | 'recovery' | 'replication';
  readonly reply: boolean;
}

/** The run that is being worded. */
export interface Scene {
  readonly protocol: string;
  /** A node that is alone of its kind needs no number: "Router", "Products". */
  readonly nodes: readonly NodeId[];
  readonly detail: Detail;
  /** How far a clock may be off before the protocol's assumptions are broken. */
  readonly toleratedSkew?: Micros;
  /** Who made a request, in the run of a program. Such a call's label has its values, if it can be parsed. */
  readonly actorOf?: ((request: string | undefined) => string | undefined) | undefined;
  readonly parse?: (call: Call) => Request | undefined;
  /** By request, for those that a real SDK made. */
  readonly attempts?: ReadonlyMap<string, Attempt> | undefined;
  /** If a read's answer is stale, the request whose write it lacks. */
  readonly missedWrite?: ((request: string, answer: Answer) => string | undefined) | undefined;
}

export interface Words {
  readonly locale: Locale;
  /** The same language, for one run. Without this, the protocol is the first that was loaded, and every node has its number. */
  about(scene: Scene): Words;

  /** Takes a node, a partition (`Orders/1`, for a folded group), a table or a role. */
  nodeName(node: NodeSpec | string): string;
  /** For tight places: "Coord. 1". */
  shortNodeName(node: NodeSpec | string): string;
  /** For the panels of global indexes and streams. */
  readonly feeds: {
    indexName(index: string): string;
    streamName(table: string): string;
    readonly labels: { readonly behind: string };
  };
  roleName(role: string): string;
  phaseName(phase: string): string;
  machineName(machine: string): string;
  /** Undefined unless it is one of the protocol's words for a part of a request. */
  partName(part: string): string | undefined;
  edgeLabel(machine: string, event: string): string;
  /** Takes a path, such as `PREPARING.voting`. */
  stateName(machine: string, path: string): string;
  /** With a `{field}` for each of its values. */
  markName(mark: string): string;
  columnName(column: string): string;
  timerName(timer: Timer): string;

  /** A clause for each of its actions: "create order-1". */
  actions(request: Request): string[];
  /** "ana now has balance = 110 (was 100)". */
  change(action: WriteAction, change: Change): string;
  arrowLabel(envelope: Envelope): string;
  tone(envelope: Envelope): Tone;
  /** It answers a read, and lacks a write that was made before that was sent. */
  isStale(envelope: Envelope): boolean;
  /** "Dropped COMMIT to Products". */
  faultLabel(action: Action, others?: readonly Action[]): string;
  sentence(step: Step): Sentence;
  checklist(step: Step): Checklist | undefined;

  /** A moment or a duration: "1.2 ms", "1.014 s". */
  formatTime(time: Micros): string;
  /** `exactly` adds its place within the microsecond: "0 ms #7". */
  formatStamp(stamp: Stamp, exactly?: boolean): string;
}

/** Reference text, which no first screen needs. */
export interface Guide {
  readonly protocols: readonly ProtocolId[];
  protocol(id: string): { readonly name: string; readonly summary: string };
  safeguard(protocol: string, id: string): Explanation;
  optimization(protocol: string, id: string): Explanation;
  preset(protocol: string, id: string): Explanation;
  /** Whose rule a safeguard is. */
  origin(origin: 'published' | 'txscope'): string;
  pseudocode(protocol: string, machine: string): readonly CodeLine[];
}

export interface Explanation {
  readonly name: string;
  readonly line: string;
}

/** A line is lit when its machine has just taken one of `edges` (their events), or its node reported one of `events`. */
export interface CodeLine {
  readonly text: string;
  readonly depth: number;
  readonly edges: readonly string[];
  readonly events: readonly string[];
}
