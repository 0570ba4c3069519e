/** A finding's operands, already in words. Each sentence uses those that its kind of finding has. */
export interface Operands {
  readonly request: string;
  /** The other request involved. */
  readonly other: string;
  readonly item: string;
  readonly otherItem: string;
  readonly found: string;
  readonly expected: string;
}

const en = {
  guarantees: {
    'all-or-nothing': {
      name: 'All or nothing',
      meaning: 'A transaction changes all of its items or none of them.',
    },
    'one-decision': {
      name: 'One decision',
      meaning: 'A transaction commits or is cancelled, never both, and its client is told the truth.',
    },
    'applied-once': {
      name: 'Applied once',
      meaning: 'However often its messages are repeated, a transaction takes effect once.',
    },
    serializable: {
      name: 'Serializable',
      meaning: 'Running the requests one at a time, in some order, would give the same results.',
    },
    'snapshot-isolation': {
      name: 'Snapshot isolation',
      meaning:
        'A transaction reads the committed items as of one moment, and two that overlap never both write the same item.',
    },
    'fresh-reads': {
      name: 'Fresh reads',
      meaning: 'A consistent read never returns a value older than one already acknowledged or read.',
    },
    'nothing-lost': {
      name: 'Nothing lost',
      meaning: 'A write that was acknowledged survives crashes and changes of leader.',
    },
    'index-converges': {
      name: 'Indexes catch up',
      meaning: 'Once faults stop, each global index holds exactly what its table’s items call for.',
    },
    'nothing-stuck': {
      name: 'Nothing stuck',
      meaning: 'Once faults stop, every transaction finishes and releases its items.',
    },
  },
  anomalies: {
    'dirty-read': 'Dirty read',
    'lost-update': 'Lost update',
    'read-skew': 'Read skew',
    'write-skew': 'Write skew',
    'stale-read': 'Stale read',
    'write-cycle': 'Write cycle',
  },
  outages: {
    down: (nodes: string) => `the cluster is without ${nodes}`,
    isolated: (nodes: string, count: number) => `${nodes} ${count === 1 ? 'is' : 'are'} isolated`,
    noMajority: (partition: string) => `partition ${partition} has no working majority`,
    cut: (one: string, other: string) => `the link between ${one} and ${other} is cut`,
  },
  values: {
    noItem: 'no item',
    onlyKey: 'only its key',
    without: (attribute: string) => `no ${attribute}`,
    someRequest: 'a transaction',
  },
  findings: {
    halfApplied: ({ request, item, otherItem }: Operands) =>
      `${request} is half applied: it changed ${otherItem} but never changed ${item}.`,
    neverApplied: ({ request, item }: Operands) =>
      `${request} committed, but its write to ${item} was never applied.`,
    appliedCancelled: ({ request, item }: Operands) => `${request} was cancelled, yet it changed ${item}.`,
    appliedUndecided: ({ request, item }: Operands) =>
      `${request} changed ${item}, yet no decision to commit it was ever recorded.`,
    committedThenCancelled: ({ request }: Operands) =>
      `${request} was decided twice: first to commit, then to cancel.`,
    cancelledThenCommitted: ({ request }: Operands) =>
      `${request} was decided twice: first to cancel, then to commit.`,
    toldSuccess: ({ request }: Operands) =>
      `The client was told that ${request} succeeded, but it had not committed.`,
    toldRefused: ({ request }: Operands) =>
      `The client was told that ${request} was refused, but it committed.`,
    appliedTwice: ({ request, item, expected, found }: Operands) =>
      `${request} was applied to ${item} twice, leaving first ${expected} and then ${found}.`,
    appliedOver: ({ request, item, expected, found }: Operands) =>
      `${request} was applied to ${item} twice. The second time it put ${found} back, wiping out a later write (${expected}).`,
    committedTwice: ({ request }: Operands) =>
      `The client asked for ${request} once, but it ran and committed twice.`,
    cycle: (anomaly: string, requests: string) =>
      `${anomaly}. No serial order explains this run: in ${requests}, each must come before the next.`,
    falseCondition: ({ request, item, found }: Operands) =>
      `${request} went ahead on ${item}, although its condition or update fails on what was there (${found}).`,
    falseConditionAfter: ({ request, other, item, found }: Operands) =>
      `${request} went ahead on ${item}, although its condition or update fails on what ${other} left there (${found}).`,
    trueCondition: ({ request, item, found }: Operands) =>
      `${request} was refused for its condition, which was true of ${item} (${found}).`,
    wrongWrite: ({ request, item, found, expected }: Operands) =>
      `${request} left ${item} with ${found}; after the writes before it, it should have left ${expected}.`,
    wrongRead: ({ request, item, found, expected }: Operands) =>
      `${request} read ${item} and got ${found}, but the committed writes give ${expected}.`,
    dirtyRead: ({ request, item, found, expected }: Operands) =>
      `${request} read ${item} and got ${found} from a transaction that still held it. Unless that one commits, the item goes back to ${expected}.`,
    staleAfterWrite: ({ request, other, item, found, expected }: Operands) =>
      `${request} found ${found} for ${item}, although ${other} had left ${expected} and been acknowledged before ${request} began.`,
    staleAfterRead: ({ request, other, item, found, expected }: Operands) =>
      `${request} found ${found} for ${item}, although ${other} had read a newer version (${expected}) before ${request} began.`,
    lostWrite: ({ request, item, found, expected }: Operands) =>
      `The write of ${request} to ${item} is lost: it left ${expected}, but storage went on with ${found}.`,
    wrongEntry: ({ item, found, expected }: Operands) =>
      `The index ends with ${found} for ${item}, but its table calls for ${expected}.`,
    missingEntry: ({ item }: Operands) =>
      `The index ends without the entry ${item}, which its table calls for.`,
    strayEntry: ({ item }: Operands) =>
      `The index ends with the entry ${item}, which no item of its table calls for.`,
    streamGap: ({ item, found, expected }: Operands) =>
      `The stream’s records for ${item} lead to ${found}, but the item went on with ${expected}.`,
    unindexed: ({ item }: Operands) =>
      `A global index is still behind on ${item}, and nothing will bring it up to date.`,
    unindexedInOutage: ({ item }: Operands, causes: string) =>
      `A global index stays behind on ${item} while ${causes}. It catches up once that ends.`,
    strayValue: ({ item, found, expected }: Operands) =>
      `${item} ends with ${found}, but the committed writes give ${expected}.`,
    held: ({ request, item }: Operands) =>
      `${item} is still held for ${request}, and nothing will release it.`,
    open: ({ request }: Operands) =>
      `The record of ${request} is still unfinished, and nothing will finish it.`,
    heldWhileDown: ({ request, item }: Operands, causes: string) =>
      `${item} stays held for ${request} as long as ${causes}: no other node knows the outcome.`,
    openWhileDown: ({ request }: Operands, causes: string) =>
      `The record of ${request} stays unfinished as long as ${causes}.`,
    heldInOutage: ({ request, item }: Operands, causes: string) =>
      `${item} stays held for ${request} while ${causes}. It is released once that ends.`,
    openInOutage: ({ request }: Operands, causes: string) =>
      `The record of ${request} stays unfinished while ${causes}. It is finished once that ends.`,
    onlyRetries: 'Only retries are left, and they get nowhere.',
    onlyRetriesInOutage: (causes: string) => `Only retries are left, and they get nowhere while ${causes}.`,
    cutShort: (seconds: string) =>
      `The run was stopped at ${seconds} s of simulated time, with work still under way. Its final values were not judged.`,
    delayedCredit: ({ request, item }: Operands) =>
      `${request} committed with its write to ${item} still in a queue. Until that is delivered, the money is in neither account.`,
    noProgress: (items: string, error: string) =>
      `With no faults and no rivals left, a new transaction on ${items} still fails with ${error}.`,
    partialRead: ({ request, item, otherItem }: Operands, writer: string) =>
      `${request} saw half of ${writer}: ${otherItem} after it, and ${item} before it.`,
    partialReads: ({ request, other, item, otherItem }: Operands, writer: string) =>
      `${other} saw what ${writer} did to ${otherItem}, yet ${request}, which began later, saw ${item} as it was before ${writer}.`,
  },
  reasons: {
    'real-time': ({ request, other }: Operands) => `${request} was answered before ${other} began`,
    'write-read': ({ request, other, item, found }: Operands) =>
      `${other} read ${item} as ${request} left it (${found})`,
    'read-write': ({ request, other, item, found }: Operands) =>
      `${request} read ${item} (${found}) before ${other} changed it`,
    'write-write': ({ request, other, item, found }: Operands) =>
      `${other} overwrote what ${request} left in ${item} (${found})`,
  },
};

export type FindingsText = typeof en;
export default en;
