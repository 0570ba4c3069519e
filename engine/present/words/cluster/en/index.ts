import { line } from '../../catalogue.ts';
import { feeds } from './feeds.ts';
import { imposed } from './imposed.ts';
import { outside } from './outside.ts';
import { requests } from './requests.ts';
import { storage } from './storage.ts';

/** A fault's operands, already named: the message, timer or link; the node; and the length of time. */
export interface Deed {
  readonly what: string;
  readonly node: string;
  readonly by: string;
}

const en = {
  vocabulary: {
    roles: {
      client: 'Client',
      router: 'Request router',
      metadata: 'Partition metadata',
      storage: 'Storage node',
      propagator: 'Index propagator',
      expirer: 'Time-to-live sweeper',
    },
    nodes: {
      client: 'Client',
      router: 'Router',
      metadata: 'Metadata',
      storage: 'Storage',
      propagator: 'Propagator',
      expirer: 'Expirer',
    },
    shortNodes: {},
    phases: {},
    columns: {
      entry: 'Entry',
      value: 'Value',
      item: 'Item',
      event: 'Change',
      shard: 'Shard',
      request: 'Txn',
      state: 'State',
      outcome: 'Outcome',
      stamp: 'Stamp',
      owner: 'Owner',
      updatedAt: 'Updated',
      version: 'Version',
      image: 'Image',
      amount: 'Amount',
      fromBalance: 'From balance',
      toBalance: 'To balance',
    },
    machines: { replica: 'Replica' },
    edges: {
      // Of any machine: the edge that is taken when no guard holds.
      else: 'else',
      'replica leader-silent': 'no leader',
      'replica founded': 'first leader',
      'replica vote': 'vote',
      'replica makesMajority': 'majority',
      'replica heartbeat-due': 'heartbeat due',
      'replica leaseHasRunOut': 'lease over',
      'replica newer-term': 'newer term',
      'replica hasLostMajority': 'no majority',
    },
    timers: {
      timeout: 'timeout',
      retry: 'retry',
      resend: 'resend',
      heartbeat: 'heartbeat',
      election: 'election',
    },
  },
  values: {
    decimalMark: '.',
    and: 'and',
    more: (count: number) => `${count} more`,
    someRequest: 'a request',
    noItem: 'no item',
    onlyKey: 'only its key',
    without: (attribute: string) => `no ${attribute}`,
    was: (now: string, old: string) => `${now} (was ${old})`,
    created: (item: string) => `${item} is created`,
    deleted: (item: string) => `${item} is deleted`,
    changed: (item: string, attributes: string) => `${item} now has ${attributes}`,
    unchanged: (item: string) => `${item} stays as it was`,
    onlyChecked: (item: string) => `${item} was only checked and keeps its value`,
    messageTo: (type: string, to: string) => `${type} to ${to}`,
    messageFrom: (type: string, from: string) => `${type} from ${from}`,
  },
  labels: {
    copy: (label: string) => `${label} (copy)`,
    attempt: (request: string, attempt: number) => `${request} · attempt ${attempt}`,
    token: (token: string) => `token ${token}`,
    actions: (count: number) => `${count} ${count === 1 ? 'action' : 'actions'}`,
    items: (count: number) => `${count} ${count === 1 ? 'item' : 'items'}`,
    success: 'succeeded',
    unprocessed: (items: string) => `${items} left unprocessed`,
    lookup: 'which partition?',
    catalog: (version: number) => `partition map v${version}`,
    notLeader: 'not the leader',
    notMine: 'not mine',
    written: 'written',
    expired: 'too old',
    refusals: { conflict: 'conflict', 'condition-failed': 'condition failed', invalid: 'invalid' },
    scan: 'scan',
    unfinished: (count: number) => `${count} unfinished`,
    heartbeat: 'heartbeat',
    gap: 'entries missing',
    stored: (index: number) => `stored #${index}`,
    vote: (term: number) => `VOTE term ${term}`,
    yes: 'yes',
    no: 'no',
  },
  sameFaultFor: (nodes: string) => `The same happens to ${nodes}.`,
  faultLabels: {
    deliver: ({ what }: Deed) => `Delivered ${what}`,
    drop: ({ what }: Deed) => `Dropped ${what}`,
    delay: ({ what, by }: Deed) => `Delayed ${what} by ${by}`,
    duplicate: ({ what }: Deed) => `Duplicated ${what}`,
    fire: ({ what, node }: Deed) => `Fired the ${what} timer of ${node}`,
    crash: ({ node }: Deed) => `Crashed ${node}`,
    restart: ({ node }: Deed) => `Restarted ${node}`,
    pause: ({ node }: Deed) => `Paused ${node}`,
    resume: ({ node }: Deed) => `Resumed ${node}`,
    isolate: ({ node }: Deed) => `Isolated ${node}`,
    reconnect: ({ node }: Deed) => `Reconnected ${node}`,
    slow: ({ node, by }: Deed) => `Slowed ${node} by ${by}`,
    unslow: ({ node }: Deed) => `Restored the speed of ${node}`,
    skew: ({ node, by }: Deed) => `Skewed the clock of ${node} by ${by}`,
    overskew: ({ node, by }: Deed) => `Broken assumption: the clock of ${node} is off by ${by}`,
    unskew: ({ node }: Deed) => `Corrected the clock of ${node}`,
    cut: ({ what }: Deed) => `Cut ${what}`,
    mend: ({ what }: Deed) => `Mended ${what}`,
    wait: ({ by }: Deed) => `Waited ${by}`,
    start: (request: string) => `Sent ${request}`,
    split: (partition: string) => `Split ${partition}`,
  },
  faults: {
    drop: ({ what, node }: Deed) =>
      line(`${what} is dropped.`, `Nobody tells ${node}: a lost message looks just like a slow one.`),
    delay: ({ what, by }: Deed) => line(`${what} is delayed by ${by}.`, 'Later messages can overtake it.'),
    duplicate: ({ what, by }: Deed) =>
      line(`${what} is duplicated.`, `The copy arrives ${by} after the original.`),
    crash: ({ node }: Deed) =>
      line(
        `${node} crashes.`,
        'It loses its memory and timers. Its disk survives, and what it has already sent still travels.',
      ),
    restart: ({ node }: Deed) => line(`${node} restarts,`, 'knowing only what is on its disk.'),
    pause: ({ node }: Deed) =>
      line(`${node} pauses.`, 'It keeps its memory, but to the others it looks just like a crashed node.'),
    resume: ({ node }: Deed) =>
      line(`${node} resumes`, 'where it left off, and turns to whatever came meanwhile.'),
    isolate: ({ node }: Deed) =>
      line(`${node} is isolated.`, 'It keeps running, but every message to or from it is lost.'),
    reconnect: ({ node }: Deed) => line(`${node} is reconnected.`, 'Its messages get through again.'),
    slow: ({ node, by }: Deed) =>
      line(`${node} slows down.`, `Every message to or from it takes ${by} longer.`),
    unslow: ({ node }: Deed) => line(`${node} is back to normal speed.`),
    skew: ({ node, by }: Deed) =>
      line(
        `The clock of ${node} is now off by ${by}.`,
        'That shifts the timestamps it gives, but not its timers.',
      ),
    overskew: ({ node, by }: Deed) =>
      line(
        `The clock of ${node} is now off by ${by}, which breaks an assumption.`,
        'That is more than the uncertainty that this protocol allows for, so its guarantees may fail.',
      ),
    unskew: ({ node }: Deed) => line(`The clock of ${node} is right again.`),
    cut: ({ what }: Deed) =>
      line(`The network is cut: ${what}.`, 'Messages that go that way are lost until it is mended.'),
    mend: ({ what }: Deed) => line(`The network is mended: ${what}.`, 'Messages get through again.'),
  },
  imposed,
  outside,
  ...requests,
  ...storage,
  feeds,
};

export type ClusterText = typeof en;
export default en;
