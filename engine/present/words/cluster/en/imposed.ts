import { line, type Cast } from '../../catalogue.ts';

/** Faults in the application's terms. */
export const imposed = {
  labels: {
    throttle: (request: string) => `Throttled ${request}`,
    conflict: (request: string) => `Conflict for ${request}`,
    'stale-read': (request: string) => `Stale read for ${request}`,
    lag: (table: string) => `Followers of ${table} lag`,
    catchUp: (table: string) => `Followers of ${table} catch up`,
    indexLag: (index: string) => `Index ${index} lags`,
    indexCatchUp: (index: string) => `Index ${index} catches up`,
  },
  stale: (writer: string) => `This is stale: it comes from a copy that lacks the write of ${writer}.`,
  throttle: (request: string) =>
    line(`${request} is about to be throttled.`, 'Other traffic has used up the capacity that it needs.'),
  conflict: (request: string) =>
    line(
      `${request} is about to meet a conflict.`,
      'A transaction from outside this run holds an item that it needs.',
    ),
  'stale-read': (request: string) =>
    line(
      `${request} will go to a copy that is behind.`,
      'An eventually consistent read may be served by any copy.',
    ),
  lag: (table: string) =>
    line(`The followers of ${table} start to lag.`, 'They still store each write, but do not apply it yet.'),
  catchUp: (table: string) =>
    line(`The followers of ${table} catch up,`, 'and apply the writes that they have stored.'),
  throttled: ({ node, request }: Cast, error: string) =>
    line(
      `${node} throttles ${request} with ${error}.`,
      'This attempt never reaches storage, so it changes nothing.',
    ),
  batchCut: ({ node, request }: Cast, items: string) =>
    line(
      `${node} lets only part of ${request} through.`,
      `The call will succeed, with ${items} left unprocessed.`,
    ),
  conflicted: ({ node, request }: Cast, item: string) =>
    line(
      `${node} refuses ${request} with a conflict,`,
      `because a transaction from outside this run holds ${item}.`,
    ),
  backingOff: ({ node, request }: Cast, wait: string) =>
    line(`${node} learns that ${request} was throttled.`, `It backs off, and will retry in ${wait}.`),
  passedOn: ({ node }: Cast, leader: string) =>
    line(`${node} is behind,`, `so it points this read to ${leader}.`),
};
