import { line, type Cast } from '../../catalogue.ts';

export const requests = {
  network: {
    ready: line('The cluster is ready.', 'Nothing has been sent yet.'),
    nothing: line('Time passes,', 'and nothing changes.'),
    inherited: 'This comes from the old leader’s log, so it may be old news.',
    inheritedDecision: ({ node, request }: Cast) =>
      line(
        `${node} applies the decision on ${request} from the old leader’s log.`,
        'The new leader decides nothing anew.',
      ),
    writeLost: 'Its last write had not reached the disk yet, and is lost.',
    wasCopy: 'This message was a copy made by the network.',
    firedEarly: 'The timer was fired early.',
    down: (type: string, from: string, to: string) =>
      line(`${type} from ${from} is lost,`, `because ${to} is down.`),
    full: (type: string, from: string, to: string) =>
      line(`${type} from ${from} is lost,`, `because the queue of ${to} is full.`),
    cut: (type: string, from: string, to: string) =>
      line(`${type} from ${from} is lost,`, `because the way to ${to} is cut.`),
    isolated: (type: string, from: string, node: string) =>
      line(`${type} from ${from} is lost,`, `because ${node} is isolated.`),
    queued: (type: string, from: string, to: string) =>
      line(`${type} from ${from} has to wait,`, `because ${to} is paused.`),
    timerWaits: (node: string, timer: string) =>
      line(`The ${timer} timer of ${node} has to wait,`, 'because the node is paused.'),
    untold: (count: number) => `The same step deals with ${count} more.`,
    repeat: ({ node }: Cast, type: string) =>
      line(`${node} ignores a repeated ${type}.`, 'It has already taken that in hand, so nothing changes.'),
    lateReply: ({ node, from }: Cast, type: string) =>
      line(
        `${node} ignores ${type} from ${from}.`,
        'It is no longer waiting for that answer, which is a duplicate or comes too late.',
      ),
    lateResponse: ({ node, request }: Cast) =>
      line(
        `${node} ignores this answer to ${request}.`,
        'The attempt that it belongs to has already been answered or has timed out.',
      ),
    received: ({ node, message, from }: Cast) => line(`${node} receives ${message} from ${from}.`),
    timer: ({ node }: Cast, timer: string) => line(`The ${timer} timer of ${node} goes off.`),
  },
  client: {
    started: ({ node, request, to }: Cast, operation: string) =>
      line(`${node} sends ${request} to ${to}:`, `one ${operation} call.`),
    timedOut: ({ node, request }: Cast, attempt: number, wait: string) =>
      line(
        `${node} gets no answer to attempt ${attempt} of ${request}.`,
        `It cannot tell whether ${request} took effect, and will retry in ${wait}.`,
      ),
    retrying: ({ node, request }: Cast, error: string, wait: string) =>
      line(
        `${node} gets ${error} for ${request}.`,
        `The outcome is still unknown, so it will retry in ${wait}.`,
      ),
    retry: ({ node, request }: Cast, attempt: number) =>
      line(`${node} sends ${request} again.`, `Attempt ${attempt} is the very same request.`),
    token: (token: string) => `Its token is ${token}.`,
    sameToken: (token: string) => `It has the same token, ${token}.`,
    newToken: (token: string, original: string) =>
      `These are the items of ${original} under a new token, ${token}, so it counts as another transaction.`,
    sdkOf: (node: string) => `${node}’s SDK`,
    gaveUp: ({ node, request }: Cast, attempt: number) =>
      line(
        `${node} gives up on ${request} at attempt ${attempt}.`,
        `With no answer, it never learns whether ${request} took effect.`,
      ),
    unsure: ({ node, request }: Cast, error: string) =>
      line(
        `${node} gives up on ${request} with ${error}.`,
        `It has no attempts left, and ${request} may still take effect.`,
      ),
    failed: ({ node, request }: Cast, error: string) =>
      line(`${node} learns that ${request} failed:`, `${error}.`),
    succeeded: ({ node, request }: Cast) => line(`${node} learns that ${request} succeeded.`),
    read: ({ node, request }: Cast, items: string) =>
      line(`${node} gets the result of ${request}:`, `${items}.`),
  },
  routing: {
    transaction: ({ node, request, to }: Cast) =>
      line(
        `${node} passes ${request} to ${to}.`,
        'The request is authenticated and valid, and needs a node to see it through.',
      ),
    direct: ({ node, request, to }: Cast) =>
      line(
        `${node} sends ${request} straight to ${to}.`,
        'It is not a transaction, so it needs no coordinator.',
      ),
    tableRequest: ({ node, to }: Cast, operation: string) =>
      line(`${node} passes ${operation} to ${to},`, 'which keeps the list of tables.'),
    unknownTable: ({ node, request, to }: Cast) =>
      line(`${node} does not know a table that ${request} names.`, `Its cache may be old, so it asks ${to}.`),
    rejected: ({ node, request }: Cast, error: string, why: string) =>
      line(`${node} rejects ${request} with ${error}:`, why),
    noTable: (table: string) => `there is no table called ${table}.`,
    answered: ({ node, request, to }: Cast) => line(`${node} passes the answer to ${request} back to ${to}.`),
    partial: ({ node, request, from }: Cast) =>
      line(`${node} has the answer of ${from} for ${request},`, 'and still needs more.'),
    abandoned: ({ node, request }: Cast) =>
      line(`${node} stops trying ${request},`, 'because the client is no longer waiting for this attempt.'),
    resending: ({ node, to }: Cast, type: string, tries: number) =>
      line(`${node} sends ${type} to ${to} again,`, `because no answer came in time. This is try ${tries}.`),
    redirected: ({ node }: Cast, leader: string) =>
      line(`${node} tries ${leader},`, 'which it has just been told is the leader.'),
    leaderless: ({ node, from }: Cast) =>
      line(`${node} finds no leader at ${from}.`, 'It will try again when its resend timer goes off.'),
    stale: ({ node, from }: Cast) =>
      line(
        `${node} learns that ${from} does not hold the key.`,
        'Its partition map is out of date, so it needs a new one.',
      ),
    refreshed: ({ node, to }: Cast, version: number) =>
      line(`${node} updates its partition map to version ${version}.`, to && `It can now go on to ${to}.`),
    noNews: ({ node }: Cast) => line(`${node} gets the partition map,`, 'which is no newer than its own.'),
  },
  metadata: {
    lookup: ({ node, from }: Cast) =>
      line(`${node} sends ${from} the partition map,`, 'which says where each range of keys lives.'),
    answered: ({ node }: Cast, operation: string) =>
      line(`${node} answers ${operation}`, 'from its list of tables.'),
    created: ({ node }: Cast, table: string) =>
      line(
        `${node} creates the table ${table},`,
        'starts its storage nodes and announces the new partition map.',
      ),
    deleted: ({ node }: Cast, table: string) =>
      line(
        `${node} deletes the table ${table},`,
        'stops its storage nodes and announces the new partition map.',
      ),
    splitStarted: ({ node }: Cast, parent: string, child: string) =>
      line(
        `${node} starts to split ${parent}.`,
        `The new partition, ${child}, will take the upper part of its keys.`,
      ),
    passedOn: ({ node, from, to }: Cast) =>
      line(
        `${node} passes the items from ${from} on to ${to}.`,
        'Until they arrive, no partition answers for them.',
      ),
    splitFinished: ({ node }: Cast, parent: string, child: string) =>
      line(
        `${node} records the split into ${parent} and ${child}.`,
        'Other nodes find out when they are told "not mine".',
      ),
    splitRefused: ({ node }: Cast, partition: string) =>
      line(
        `${node} cannot split ${partition}.`,
        'It must be a partition of a user’s table, and the cluster must have room for more nodes.',
      ),
  },
};
