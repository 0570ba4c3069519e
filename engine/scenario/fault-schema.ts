/** How a file says what goes wrong: `faults`, which wait for a message or a time, and the `schedule`. */
import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { notList, only } from './shape.ts';
import { between, duration, name, wholeBetween } from './units.ts';

const nth = v.optional(wholeBetween(1), 1);

/** The nth message sent that fits. A sender or receiver is a node's id, a role, a table or a partition. */
const sent = {
  message: name,
  sender: v.optional(name),
  receiver: v.optional(name),
  request: v.optional(name),
  nth,
};

/** `copy` picks a duplicate that the network made of it. */
const messageName = only({ ...sent, copy: v.optional(wholeBetween(0)) });

/** Only what is sent from `armedAtMs` on is counted. */
const messageTrigger = only({ ...sent, armedAtMs: v.optional(duration) });
const timeTrigger = only({ atMs: duration });

/** The nth attempt at a call that fits, and that the fault can befall. */
const requestTrigger = only({
  operation: v.optional(name),
  table: v.optional(name),
  request: v.optional(name),
  nth,
  armedAtMs: v.optional(duration),
});

/** `times` is how many attempts in a row it strikes. */
const onRequests = { on: notList(requestTrigger), times: v.optional(wholeBetween(1), 1) };

/** One or more of: an id, a role, a table, a partition, or `leader:` and a partition. */
const nodes = v.union([name, v.pipe(v.array(name), v.minLength(1))]);

/** How long it lasts. Without it, it stays. */
const lasting = { ms: v.optional(duration) };

const timer = { timer: name, request: v.optional(name) };

/** What can be done to the cluster, whatever sets it off. */
function interferences<Trigger extends v.ObjectEntries>(trigger: Trigger) {
  const links = { from: nodes, to: nodes, oneWay: v.optional(v.boolean()) };
  const offset = between(-LIMITS.milliseconds, LIMITS.milliseconds);
  return [
    only({ ...trigger, do: v.picklist(['crash', 'pause', 'isolate']), node: nodes, ...lasting }),
    only({ ...trigger, do: v.picklist(['restart', 'resume', 'reconnect']), node: nodes }),
    only({ ...trigger, do: v.literal('slow'), node: nodes, byMs: duration, ...lasting }),
    only({ ...trigger, do: v.literal('skew'), node: nodes, byMs: offset, ...lasting }),
    only({ ...trigger, do: v.literal('cut'), ...links, ...lasting }),
    only({ ...trigger, do: v.literal('mend'), ...links }),
    only({ ...trigger, do: v.literal('split'), partition: name }),
    only({ ...trigger, do: v.literal('fire'), node: nodes, ...timer, key: v.optional(v.string()) }),
  ] as const;
}

/** Choosing by key gives a precise error, where a union could only say that nothing fits. */
const trigger = v.lazy((input) => {
  if (typeof input !== 'object' || input === null) return v.union([messageTrigger, timeTrigger]);
  return 'atMs' in input ? timeTrigger : messageTrigger;
});

const PARTY_VERBS = [
  'crash-sender',
  'crash-receiver',
  'pause-sender',
  'pause-receiver',
  'isolate-sender',
  'isolate-receiver',
] as const;

const FAILURE_VERBS = ['lost-request', 'lost-response', 'throttle', 'conflict'] as const;
export const REQUEST_VERBS = [...FAILURE_VERBS, 'stale-read'] as const;
export type RequestVerb = (typeof REQUEST_VERBS)[number];

export const faultSchema = v.variant('do', [
  only({ on: messageTrigger, do: v.literal('drop') }),
  only({ on: messageTrigger, do: v.literal('delay'), ms: duration }),
  only({ on: messageTrigger, do: v.literal('duplicate'), ms: v.optional(duration, 0) }),
  // Until that request's client has finished, or for `ms` at most.
  only({
    on: messageTrigger,
    do: v.literal('hold'),
    until: name,
    ms: v.optional(duration, 30_000),
  }),
  only({ on: messageTrigger, do: v.picklist(PARTY_VERBS), ...lasting }),
  ...interferences({ on: trigger }),
  // `action` is the one that is throttled or in conflict, from 0. It wraps round.
  only({ ...onRequests, do: v.picklist(FAILURE_VERBS), action: v.optional(wholeBetween(0)) }),
  // Copies lag from when it is armed until its reads are done, or for `ms` at most.
  only({ ...onRequests, do: v.literal('stale-read'), ms: v.optional(duration, 60_000) }),
  // The faults before it in the list no longer strike.
  only({ on: timeTrigger, do: v.literal('disarm') }),
]);

/**
 * A moment in a run: a message has arrived, a timer has fired or a request has started, by itself and not by the
 * schedule; with none of them, the beginning. `plus` counts further steps that the schedule did not order.
 */
const anchor = only({
  arrived: v.optional(messageName),
  fired: v.optional(only({ ...timer, node: name, nth })),
  started: v.optional(name),
  plus: v.optional(wholeBetween(0)),
  /** When that was. It picks no step, but keeps an idle run from ending sooner. */
  aroundMs: v.optional(duration),
});

const anchored = { after: v.optional(notList(anchor)) };

/** Entries for the same moment are carried out in their order, with nothing in between. */
export const moveSchema = v.variant('do', [
  only({ ...anchored, do: v.picklist(['deliver', 'drop']), message: messageName }),
  only({ ...anchored, do: v.picklist(['delay', 'duplicate']), message: messageName, ms: duration }),
  only({ ...anchored, do: v.literal('start'), request: name }),
  only({ ...anchored, do: v.literal('wait'), ms: duration }),
  ...interferences(anchored),
]);

export type Fault = v.InferOutput<typeof faultSchema>;
export type FaultInput = v.InferInput<typeof faultSchema>;
/** A fault in the application's terms. */
export type RequestFault = Extract<Fault, { times: number }>;
export type MessageTrigger = v.InferOutput<typeof messageTrigger>;
export type MessageName = v.InferOutput<typeof messageName>;
export type Anchor = v.InferOutput<typeof anchor>;
/** An entry of the schedule. */
export type Move = v.InferOutput<typeof moveSchema>;
/** What a fault or a move does to nodes, links, partitions or timers. */
export type Interference = Exclude<Move, { message: unknown } | { do: 'start' | 'wait' }>;
