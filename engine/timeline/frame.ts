/** Everything that the page shows of a run at one step, as plain data that is worded and ready to draw. */
import type { HashRange, Protocol, ReplicaDescription } from '../cluster/index.ts';
import type { Micros, NodeId } from '../kernel/index.ts';
import type { Filter, Sheet, Tone } from '../present/diagram/sheet.ts';
import type { Detail } from '../present/steps.ts';
import type { Checklist } from '../present/words/index.ts';
import type { RequestVerb, Pattern, Scenario } from '../scenario/index.ts';
import type { MachineKindView, MachineView } from './machine-view.ts';

export type { MachineKindView, MachineView };

/** What Settings may change: a scenario without its data and what happens to it. */
export type Settings = Omit<Scenario, 'tables' | 'requests' | 'faults' | 'schedule' | 'expect'>;

/** Shared by all panels. Items, rows and machines that it names are shown even where lists are cut short. */
export interface Selection {
  readonly message?: MessageRef | undefined;
  /** A node's id, or a partition's for a whole group. */
  readonly node?: string | undefined;
  readonly request?: string | undefined;
}

export interface MessageRef {
  /** The envelope's id, and the step at which it was sent. */
  readonly id: number;
  readonly step: number;
}

/** The most relevant part of a list that may be very long. */
export interface Excerpt<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
}

export type ListName = 'requests' | 'items' | 'records' | 'messages' | 'timers' | 'machines';

/** How many rows have been asked for, of the lists that are to be longer than usual. */
export type Lengths = Readonly<Partial<Record<ListName, number | undefined>>>;

export interface Frame {
  /** Changes whenever earlier steps may look different: with the run, branch, detail, filter or language. */
  readonly revision: number;
  readonly step: number;
  readonly time: Micros;
  readonly timeLabel: string;
  /** There is no later step. */
  readonly atEnd: boolean;
  readonly outline: Outline;
  readonly sentence: { readonly lead: string; readonly rest: string };
  /** What nodes reported in this step. */
  readonly events: readonly { readonly kind: string; readonly node: NodeId }[];
  /** The latest decision of a storage node, which may be some steps old. */
  readonly checklist: ChecklistView | undefined;
  readonly settings: Settings;
  readonly defaultProtocol: Settings['protocol'];
  /** What Settings may offer for the run's protocol. */
  readonly protocol: Pick<Protocol, 'id' | 'safeguards' | 'optimizations' | 'presets'>;
  readonly detail: Detail;
  readonly filter: Filter;
  readonly lengths: Lengths;
  /** The newest part of the sequence diagram. Its `height` is that of the whole. */
  readonly sheet: Sheet;
  readonly nodes: readonly NodeView[];
  readonly groups: readonly GroupView[];
  readonly cuts: readonly { readonly from: NodeId; readonly to: NodeId }[];
  /** Those that the diagram shows, soonest first. */
  readonly messages: Excerpt<MessageView>;
  readonly selectedMessage: MessageView | undefined;
  readonly timers: Excerpt<TimerView>;
  readonly requests: Excerpt<RequestView>;
  readonly items: Excerpt<ItemView>;
  /** Any that are deadlocked come first, in the order of their cycle. */
  readonly waits: readonly WaitView[];
  /** The protocol's own tables, such as the ledger. */
  readonly records: readonly RecordsView[];
  /** For the selection, or else for the request that this step serves. Never empty. */
  readonly machines: readonly MachineView[];
  /** Empty unless `lengths.machines` asks for them. */
  readonly allMachines: readonly MachineKindView[];
  readonly verdict: VerdictView;
  readonly faults: readonly FaultView[];
  readonly branches: readonly BranchView[];
}

/** What the scrubber shows. It grows while the worker runs ahead. */
export interface Outline {
  /** Tells the outlines of different runs, branches and levels of detail apart. */
  readonly revision: number;
  /** The last step known so far, and whether the run ends there. */
  readonly lastStep: number;
  readonly complete: boolean;
  /** It goes on past the most events that the page follows. */
  readonly truncated: boolean;
  /** In order, and thinned out on a long run. */
  readonly marks: readonly { readonly step: number; readonly kind: MarkKind }[];
}

export type MarkKind = 'fault' | 'commit-point' | 'violation';

export interface ChecklistView extends Checklist {
  readonly step: number;
}

export interface NodeView {
  readonly id: NodeId;
  readonly name: string;
  readonly shortName: string;
  /** As the engine names it: `client`, `router`, `metadata`, `coordinator`… */
  readonly role: string;
  /** The partition that it is a replica of. */
  readonly group: string | undefined;
  readonly status: 'up' | 'crashed' | 'paused';
  readonly isolated: boolean;
  readonly slowBy: Micros;
  readonly skew: Micros;
  /** Its copy of the partition metadata is out of date. */
  readonly staleCache: boolean;
  /** It did something in this step. */
  readonly active: boolean;
}

/** Something that the protocol keeps with an item or a partition. */
export interface CellView {
  readonly heading: string;
  readonly text: string;
  /** A timestamp that shows its place within the microsecond. */
  readonly isExact?: boolean;
}

export interface GroupView {
  readonly id: string;
  readonly name: string;
  readonly shortName: string;
  readonly table: string;
  /** It belongs to the protocol, as the ledger does. */
  readonly internal: boolean;
  /** It keeps tokens, and no request of the run has a use for it. */
  readonly unused: boolean;
  /** Out of `HASH_SPACE`, 2³². */
  readonly range: HashRange;
  readonly itemCount: number;
  readonly cells: readonly CellView[];
  readonly leader: NodeId | undefined;
  /** False where the replicas have no leader by design. */
  readonly needsLeader: boolean;
  readonly replicas: readonly ReplicaView[];
}

/** Its log is empty while its group is folded, and for a group of one. */
export interface ReplicaView extends ReplicaDescription {
  readonly id: NodeId;
}

export interface MessageView extends MessageRef {
  readonly type: string;
  readonly label: string;
  readonly tone: Tone;
  readonly request: string | undefined;
  /** Whose code made the request, in a run that came from a program. */
  readonly actor: string | undefined;
  readonly from: NodeId;
  readonly to: NodeId;
  readonly sentAt: Micros;
  readonly arrivesAt: Micros;
  readonly inFlight: boolean;
  /** For a selected REQUEST, the faults in the application's terms that can strike it. */
  readonly requestVerbs?: readonly RequestVerb[];
}

export interface TimerView {
  readonly node: NodeId;
  readonly key: string;
  readonly type: string;
  readonly label: string;
  readonly request: string | undefined;
  readonly dueAt: Micros;
  readonly background: boolean;
}

export interface RequestView {
  readonly id: string;
  readonly operation: string;
  /** What it sets out to do, a clause for each action. */
  readonly actions: readonly string[];
  /** `unknown`: the client gave up without learning the outcome. */
  readonly state: 'scheduled' | 'waiting' | 'succeeded' | 'cancelled' | 'failed' | 'unknown';
  readonly startStep: number | undefined;
  readonly endStep: number | undefined;
  readonly latency: Micros | undefined;
  /** Sent on its behalf so far. */
  readonly messages: number;
  /** In capacity units, once it has finished. */
  readonly capacity: { readonly read: number; readonly write: number } | undefined;
  /** DynamoDB's JSON. */
  readonly input: unknown;
  readonly output: object | undefined;
  readonly error: { readonly name: string; readonly message: string } | undefined;
  /** Where it was first refused, and the request in its way if there was one. */
  readonly refusal: { readonly step: number; readonly rival: string | undefined } | undefined;
}

export interface ItemView {
  readonly id: string;
  readonly table: string;
  readonly group: string;
  readonly key: string;
  /** Without the key's. Undefined for a placeholder, and for an item that this step deleted. */
  readonly attributes: readonly AttributeView[] | undefined;
  /** The attributes that the protocol keeps in it for itself. */
  readonly bookkeeping: readonly AttributeView[];
  /** What each request that is prepared on it would change. One without attributes would delete it. */
  readonly pending: readonly {
    readonly request: string;
    readonly attributes: readonly AttributeView[] | undefined;
  }[];
  readonly cells: readonly CellView[];
  readonly version: number;
  /** The requests that are prepared on it, or have it locked. */
  readonly preparedBy: readonly string[];
  /** The last request that used it. */
  readonly request: string | undefined;
  readonly changed: boolean;
}

/** A request is in the queue for an item that another holds. */
export interface WaitView {
  readonly request: string;
  readonly holder: string;
  readonly item: string;
  readonly deadlocked?: boolean;
}

export interface AttributeView {
  readonly name: string;
  /** Undefined if it has been removed. */
  readonly value: string | undefined;
  /** The item's latest change set it to this, and what it was before, if anything. */
  readonly written: boolean;
  readonly was: string | undefined;
}

export interface RecordsView extends Excerpt<RecordView> {
  readonly table: string;
  readonly name: string;
  /** Attribute names, and what each is called. */
  readonly columns: readonly string[];
  readonly headings: readonly string[];
}

export interface RecordView {
  readonly id: string;
  readonly group: string;
  readonly request: string | undefined;
  readonly cells: readonly string[];
  readonly changed: boolean;
}

export interface VerdictView {
  /** `untested`: no request has come to anything yet. `pending`: work is under way, so it is too early to say. */
  readonly guarantees: readonly {
    readonly id: string;
    readonly name: string;
    readonly meaning: string;
    readonly status: 'untested' | 'holds' | 'pending' | 'violated';
  }[];
  /** What the program that made the requests found wrong, when the run was recorded. */
  readonly failure:
    { readonly title: string; readonly message: string; readonly pattern: Pattern | undefined } | undefined;
  /** A program made the requests, but has not seen this run of them. */
  readonly isProgramUnjudged: boolean;
  /** Items still prepared or locked, and transactions' records still open. */
  readonly held: number;
  readonly open: number;
  /** Those found up to this step. */
  readonly violations: readonly FindingView[];
  /** What the protocol never promised to prevent. */
  readonly weaknesses: readonly FindingView[];
  /** At the run's end: why work is unfinished although no guarantee is broken, be it an outage or a limit. */
  readonly unfinished: readonly string[];
  /** Requests in an order that explains the run so far. Undefined if there is none. */
  readonly serialOrder: Excerpt<string> | undefined;
}

export interface FindingView {
  readonly guarantee: string;
  readonly step: number;
  readonly sentence: string;
  readonly requests: readonly string[];
  /** For serializability: each must come before the next, and the last before the first. */
  readonly cycle: readonly { readonly from: string; readonly to: string; readonly reason: string }[];
}

export interface FaultView {
  /** For `undo`. */
  readonly id: string;
  readonly label: string;
  /** Undefined if it has not struck, as far as the run is known. */
  readonly step: number | undefined;
}

export interface BranchView {
  readonly id: number;
  readonly current: boolean;
  /** The step at which it left its parent, and the change that made it. Empty for the first. */
  readonly step: number;
  readonly label: string;
}
