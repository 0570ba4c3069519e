import type { Cast } from '../../../present/words/voice.ts';
import { line } from '../../../present/words/wording.ts';

/** A log position, with its group already named. */
export interface At {
  readonly group: string;
  readonly position: number;
}

const place = ({ group, position }: At) => `position ${String(position)} of ${group}`;

const en = {
  vocabulary: {
    roles: {
      server: 'Application server',
    },
    nodes: {
      server: 'App server',
      '@logs': 'Entity groups’ logs',
      '@queues': 'Queues between groups',
    },
    shortNodes: {
      server: 'Server',
    },
    phases: {
      read: 'Read',
      commit: 'Commit',
    },
    parts: { credit: 'credit', dequeue: 'dequeue' },
    machines: {
      transaction: 'Transaction',
      paxos: 'Paxos for one position',
      'current-read': 'Current read',
    },
    edges: {
      'transaction begin': 'begin',
      'transaction paysAnotherGroup': 'two groups',
      'transaction reply': 'reply',
      'transaction isInLog': 'in the log',
      'transaction cannotCredit': 'not a number',
      'transaction hasWon': 'won',
      'transaction retry': 'retry',
      'transaction give-up': 'too late',
      'paxos write': 'write',
      'paxos catch-up': 'gap',
      'paxos hasAcceptedAnother': 'has a value',
      'paxos isZeroOpen': 'no promise yet',
      'paxos timeout': 'timeout',
      'paxos learned': 'learned',
      'paxos leaderAgreed': 'granted',
      'paxos anyRefused': 'refused',
      'paxos majorityAgreed': 'majority',
      'paxos majorityRefused': 'outbid',
      'paxos noneCanBeStale': 'all know',
      'current-read query': 'ask coordinator',
      'current-read isUpToDate': 'up to date',
      'current-read majorityAnswered': 'majority',
      'current-read isCaughtUp': 'all applied',
    },
    states: {
      'transaction READING.starting': 'starting',
      'transaction READING.payee': 'payee',
      'transaction READING.group': 'own group',
      'paxos CHOSEN.waiting': 'waiting',
      'paxos CHOSEN.invalidating': 'invalidating',
    },
    timers: {
      backoff: 'backoff',
      paxos: 'Paxos timeout',
    },
    marks: {
      chosen: '{group}@{position} = {writer}',
      lost: '{request} loses {group}@{position}',
      invalid: '{group} is out of date',
      invalidating: 'invalidating',
      enqueued: 'credit for {payee} queued',
    },
    columns: {
      group: 'Group',
      replica: 'At',
      log: 'Log',
      upToDate: 'Valid',
      payer: 'From',
      payee: 'To',
      position: 'Position',
    },
  },
  labels: {
    position: (position: number) => `position ${String(position)}`,
    dequeue: 'remove message',
    inLog: 'in the log',
    conflict: 'NO: position taken',
    promised: 'promised',
    promisedWith: (writer: string) => `promised, has ${writer}`,
    accepted: 'accepted',
    outbid: (promised: number) => `NO: promised #${String(promised)}`,
    zeroTaken: 'NO: #0 is taken',
    nothingNewer: 'nothing newer',
    leaseAsked: 'lease?',
    leaseGranted: 'lease',
  },
  server: {
    reading: ({ node, request, to }: Cast, group: string) =>
      line(
        `${node} begins ${request} by reading the entity group ${group} at ${to}.`,
        'It needs the items, and the last position of the group’s log.',
      ),
    readingPayee: ({ node, request }: Cast, group: string) =>
      line(
        `${node} first checks that ${group} can take the credit of ${request}.`,
        'The two accounts are in different entity groups, so no one transaction can write both.',
      ),
    readingPayer: ({ node }: Cast, group: string) => line(`${node} now reads the payer’s group, ${group}.`),
    committing: ({ node, request }: Cast, at: At) =>
      line(
        `${node} gathers the mutations of ${request} and asks for ${place(at)}.`,
        'It holds no lock: whoever gets that position first wins.',
      ),
    debiting: ({ node, request }: Cast, at: At, payee: string) =>
      line(
        `${node} asks for ${place(at)}, for the debit of ${request}.`,
        `The same log entry holds a queue message with the credit for ${payee}.`,
      ),
    refusing: ({ node, request }: Cast, at: At, item: string) =>
      line(
        `${node} finds that ${request} cannot write ${item}.`,
        `It logs that at ${place(at)}, so that no copy of the request can succeed later.`,
      ),
    lost: ({ node, request }: Cast, at: At, rival: string) =>
      line(
        `${request} has lost ${place(at)}, and the log has moved on to ${rival}.`,
        `What it read is out of date, so ${node} aborts it and will start again.`,
      ),
    lostToUnrelated: ({ node, request }: Cast, at: At, rival: string) =>
      line(
        `${request} has lost ${place(at)}, and the log has moved on to ${rival}.`,
        `Its own items have not changed, but a group has only one log. ${node} will start again.`,
      ),
    retrying: ({ node, request }: Cast, group: string) =>
      line(`${node} starts ${request} again, with a new read of ${group}.`),
    won: ({ node, request }: Cast, group: string) =>
      line(`${node} learns that ${request} is in the log of ${group}.`, 'That settles its outcome there.'),
    knownBefore: ({ node, request }: Cast) =>
      line(
        `${node} does not run ${request}.`,
        'The group already has its outcome, or the request is too old to tell.',
      ),
    abandoned: ({ node, request }: Cast) =>
      line(
        `${node} stops working on ${request}.`,
        'What it has proposed may still be chosen, so it cannot say that it failed.',
      ),
    delivering: ({ node, request }: Cast, group: string) =>
      line(
        `${node} takes up the queue message of ${request}, and reads ${group}.`,
        'Until this second transaction commits, the money is in neither account.',
      ),
    credited: ({ node, request }: Cast) =>
      line(
        `The credit of ${request} is in the log, with a receipt.`,
        `${node} reads the payer’s group to remove the message.`,
      ),
    creditedBefore: ({ node, request }: Cast) =>
      line(
        `${node} finds a receipt for ${request}, and does not credit it again.`,
        'Only the message is left to remove.',
      ),
    dequeuing: ({ node, request }: Cast, at: At) =>
      line(`${node} asks for ${place(at)}, to remove the message of ${request}.`),
    dequeued: ({ node, request }: Cast) =>
      line(`${node} sees that the message of ${request} has left its queue.`),
    getting: ({ node, to }: Cast) =>
      line(`${node} asks ${to} for a current read.`, 'It takes no lock and no log position.'),
    got: ({ node, request }: Cast) => line(`${node} has every item of ${request}, and answers.`),
  },
  replica: {
    lastPosition: (position: number) => `the log ends at position ${String(position)}`,
    readLocally: ({ node }: Cast, found: string) =>
      line(
        `${node} reads locally: ${found}.`,
        'Its coordinator says that it is up to date, so it asks no other replica.',
      ),
    readWaits: ({ node, request }: Cast) =>
      line(
        `${node} holds back the read of ${request}.`,
        'It has accepted an entry that it may not apply yet.',
      ),
    majorityRead: ({ node, request }: Cast) =>
      line(
        `${node} cannot read locally for ${request}.`,
        'Its coordinator does not vouch for it, so it asks a majority for the last position.',
      ),
    tellingPosition: ({ node, from }: Cast) =>
      line(`${node} tells ${from} the highest position that it has seen.`),
    readAfterCatchup: ({ node, request }: Cast, found: string) =>
      line(`${node} has caught up, and reads for ${request}: ${found}.`),
    catchingUp: ({ node }: Cast, at: At) =>
      line(`${node} lacks ${place(at)}, and asks the other replicas for it.`),
    sendingEntries: ({ node, from }: Cast, at: At) =>
      line(`${node} has already applied ${place(at)}, and sends ${from} the entry.`),
    noEntries: ({ node }: Cast) => line(`${node} has not applied that position either.`),
    askingLeader: ({ node, request }: Cast, at: At, leader: string) =>
      line(
        `${node} asks ${leader} to accept ${request} as proposal 0.`,
        `That replica leads ${place(at)}, and gives 0 to the first that asks.`,
      ),
    acceptingZero: ({ node }: Cast, at: At, writer: string) =>
      line(
        `${node} has proposal 0 for ${place(at)}, and asks the other replicas to accept ${writer}.`,
        'This is the fast path: there is no prepare phase.',
      ),
    zeroTaken: ({ node, request }: Cast, at: At) =>
      line(`${node} refuses ${request}.`, `Another writer already has proposal 0 for ${place(at)}.`),
    preparing: ({ node }: Cast, at: At, number: number) =>
      line(
        `${node} prepares proposal ${String(number)} for ${place(at)}.`,
        'Without the fast path, it needs promises from a majority first.',
      ),
    promised: ({ node }: Cast, number: number, writer: string | undefined) =>
      line(
        `${node} promises to accept nothing below proposal ${String(number)}.`,
        writer && `It has accepted ${writer} before, and says so.`,
      ),
    outbid: ({ node }: Cast, number: number, promised: number) =>
      line(
        `${node} refuses proposal ${String(number)}.`,
        `It has promised to accept nothing below ${String(promised)}.`,
      ),
    accepting: ({ node }: Cast, at: At, writer: string) =>
      line(`${node} has promises from a majority, and asks them to accept ${writer} for ${place(at)}.`),
    adopting: ({ node }: Cast, at: At, writer: string) =>
      line(
        `${node} has promises from a majority, and proposes ${writer} for ${place(at)}.`,
        'A value that may have been chosen goes before its own. With none, it proposes a no-op.',
      ),
    accepted: ({ node }: Cast, at: At) =>
      line(`${node} accepts the entry for ${place(at)}, and writes it to disk.`),
    counting: ({ node, from }: Cast) => line(`${node} counts the reply from ${from}, and waits for more.`),
    resending: ({ node }: Cast, type: string, peers: string) =>
      line(`${node} sends ${type} to ${peers} again.`),
    backingOff: ({ node }: Cast) =>
      line(`${node} has been outbid.`, 'It waits for a random time before it tries a higher number.'),
    chosen: (_: Cast, at: At, writer: string) =>
      line(
        `${writer} has won ${place(at)}: a majority has accepted it.`,
        'Nobody may see it until the other replicas accept it or are invalidated.',
      ),
    chosenForOther: ({ request }: Cast) =>
      line(`${request} is now durable, though its own round never finished.`),
    invalidating: ({ node }: Cast, at: At, peers: string) =>
      line(
        `${node} tells the coordinator of ${peers} that it lacks ${place(at)}.`,
        'The write waits for an answer, or for that coordinator’s lease to end.',
      ),
    invalidated: ({ node }: Cast, at: At) =>
      line(
        `The coordinator of ${node} notes that it lacks ${place(at)}.`,
        'Until that is applied here, reads of the group must ask a majority.',
      ),
    applied: ({ node }: Cast, at: At, writer: string, changes: string) =>
      line(`${node} applies ${place(at)}, which ${writer} has won.`, changes && `Result: ${changes}.`),
    appliedAfterLease: ({ node }: Cast, at: At, writer: string, changes: string) =>
      line(
        `The silent coordinator’s lease has ended, so ${node} applies ${place(at)}, which ${writer} has won.`,
        changes && `Result: ${changes}.`,
      ),
    learned: ({ node }: Cast, at: At, writer: string) =>
      line(`${node} learns that ${writer} has won ${place(at)}, and applies it.`),
    commitWaits: ({ node, request }: Cast) =>
      line(
        `${node} holds back the commit of ${request}.`,
        'Another entry is already on its way into the group’s log.',
      ),
    commitLost: ({ node, request, to }: Cast) =>
      line(`${node} tells ${to} that another entry has the position of ${request}.`),
    commitKnown: ({ node, request, to }: Cast) =>
      line(`${node} tells ${to} what the log says of ${request}.`),
    movedOn: ({ node, request }: Cast, at: At) =>
      line(
        `${request} has lost its position, but ${node} proposes it for ${place(at)} all the same.`,
        'Its mutations come from a read that is now out of date.',
      ),
    handingOut: ({ node, request, to }: Cast) =>
      line(`${node} still has the message of ${request} in a queue, and hands it to ${to}.`),
    askingForLeases: ({ node }: Cast) =>
      line(`${node} asks the other replicas to renew its coordinator’s lease.`),
    grantingLease: ({ node, from }: Cast) =>
      line(`${node} grants ${from} a lease.`, `With it go the positions that ${from} may lack.`),
    leaseRenewed: ({ node, from }: Cast) => line(`The coordinator of ${node} has a new lease from ${from}.`),
    sealing: ({ node }: Cast) =>
      line(
        `${node} stops serving the entity groups that the split moves.`,
        'Their logs are settled from what every replica has accepted.',
      ),
    installing: ({ node }: Cast) =>
      line(`${node} has the entity groups from the split.`, 'They are served once every replica has them.'),
  },
};

export type MegastoreText = typeof en;
export default en;
