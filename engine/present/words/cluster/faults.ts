/** Words for what is done to a run, and for messages that do not get through. */
import type { LagOrder, MarkedRequest, SplitOrder, Start } from '../../../cluster/index.ts';
import { required, type Action, type NodeId } from '../../../kernel/index.ts';
import { foldedLagIn } from '../../lag.ts';
import { groupOf } from '../../steps.ts';
import type { Happening } from '../moment.ts';
import type { Voice } from '../voice.ts';
import { followedBy, type Line } from '../wording.ts';
import type { Deed } from './en/index.ts';

type Links = Extract<Action, { do: 'cut' | 'mend' }>['links'];

function groupIdOf(node: NodeId): string {
  return node.replace(/(\/\d+)[a-z]$/, '$1');
}

/** "Coordinator 1 ↔ Products". Links between one node and several replicas of a group count as one. */
function describeLinks(links: Links, voice: Voice): string {
  const replicas = new Map<string, number>();
  for (const group of [...new Set(links.flat())].map(groupIdOf))
    replicas.set(group, (replicas.get(group) ?? 0) + 1);
  const widened = (node: NodeId) => (replicas.get(groupIdOf(node)) === 1 ? node : groupIdOf(node));
  const described = new Map<string, string>();
  for (const link of links) {
    const ends = groupIdOf(link[0]) === groupIdOf(link[1]) ? link : link.map(widened);
    const [from = '', to = ''] = ends.map((end) => voice.names.full(end));
    if (described.has(`${to} → ${from}`)) described.set(`${to} → ${from}`, `${to} ↔ ${from}`);
    else described.set(`${from} → ${to}`, `${from} → ${to}`);
  }
  return voice.list([...described.values()]);
}

function deedOf(action: Action, voice: Voice): Deed {
  const { names } = voice;
  const deed = { what: '', node: '', by: 'by' in action ? voice.time(action.by) : '' };
  if ('envelope' in action) {
    const { message, from, to } = action.envelope;
    const withinGroup = groupOf(from) === groupOf(to);
    const isReply = message.type.endsWith('_REPLY') && groupOf(from) !== undefined && !withinGroup;
    const what = isReply
      ? voice.text.values.messageFrom(message.type, names.lane(from))
      : voice.text.values.messageTo(
          message.type,
          withinGroup ? names.full(to) : names.lane(to, message.request),
        );
    return { ...deed, what, node: withinGroup ? names.full(from) : names.lane(from, message.request) };
  }
  if ('alarm' in action)
    return { ...deed, what: names.timer(action.alarm.timer), node: names.full(action.alarm.node) };
  if ('links' in action) return { ...deed, what: describeLinks(action.links, voice) };
  return 'node' in action ? { ...deed, node: names.full(action.node) } : deed;
}

/** Slowing or skewing by nothing puts the node right again. */
function verbOf(
  action: Exclude<Action, { do: 'tell' | 'alter' }>,
  { scene }: Voice,
): Exclude<Action['do'], 'tell' | 'alter'> | 'unslow' | 'unskew' | 'overskew' {
  if (action.do === 'slow' && action.by === 0) return 'unslow';
  if (action.do === 'skew' && Math.abs(action.by) > (scene.toleratedSkew ?? Infinity)) return 'overskew';
  return action.do === 'skew' && action.by === 0 ? 'unskew' : action.do;
}

function nodesOf(actions: readonly Action[], voice: Voice): string {
  return voice.list(actions.flatMap((action) => ('node' in action ? voice.names.full(action.node) : [])));
}

/** `others` are the same done to other nodes. */
function imposedOn({ message }: Extract<Action, { do: 'alter' }>) {
  const { imposed, request } = message as MarkedRequest;
  return { kind: required(imposed, 'a request that a fault has marked').kind, request };
}

function lagVerb({ through }: LagOrder): 'lag' | 'catchUp' {
  return through === undefined ? 'catchUp' : 'lag';
}

export function faultLabel(action: Action, others: readonly Action[], voice: Voice): string {
  const { faultLabels, imposed } = voice.text;
  const lag = foldedLagIn(action, voice.scene.detail);
  if (lag?.isIndex)
    return imposed.labels[lag.catchesUp ? 'indexCatchUp' : 'indexLag'](lag.copy.replace(/^.*#/, ''));
  if (action.do === 'alter') {
    const { kind, request } = imposedOn(action);
    return imposed.labels[kind](request);
  }
  if (action.do !== 'tell') {
    const all = others.length > 0 && { node: nodesOf([action, ...others], voice) };
    return faultLabels[verbOf(action, voice)]({ ...deedOf(action, voice), ...all });
  }
  const order = action.message as Start | SplitOrder | LagOrder;
  if (order.type === 'LAG_ORDER') return imposed.labels[lagVerb(order)](order.table);
  return order.type === 'START'
    ? faultLabels.start(order.request)
    : faultLabels.split(voice.names.full(order.partition));
}

/** Undefined for an action that only sets a node going: what the node then does is the news. */
export function faultSentence([action, ...others]: readonly Action[], voice: Voice): Line | undefined {
  if (!action) return undefined;
  if (action.do === 'alter') {
    const { kind, request } = imposedOn(action);
    return voice.text.imposed[kind](request);
  }
  if (action.do === 'tell') {
    const order = action.message as Start | SplitOrder | LagOrder;
    return order.type === 'LAG_ORDER' ? voice.text.imposed[lagVerb(order)](order.table) : undefined;
  }
  const verb = verbOf(action, voice);
  if (verb === 'deliver' || verb === 'fire' || verb === 'wait') return undefined;
  const likewise = others.length > 0 ? voice.text.sameFaultFor(nodesOf(others, voice)) : undefined;
  const line = voice.text.faults[verb](deedOf(action, voice));
  return likewise ? followedBy(line, likewise) : line;
}

export function mishapSentence(mishap: NonNullable<Happening['mishap']>, voice: Voice): Line {
  const { network } = voice.text;
  const input = mishap.kind === 'lost' ? mishap.envelope : mishap.input;
  if (input.kind === 'alarm')
    return network.timerWaits(voice.names.full(input.node), voice.names.timer(input.timer));
  const parties = [
    input.message.type,
    voice.names.lane(input.from, input.message.request),
    voice.names.full(input.to),
  ] as const;
  if (mishap.kind === 'queued') return network.queued(...parties);
  if (mishap.isolated) return network.isolated(parties[0], parties[1], voice.names.full(mishap.isolated));
  if (mishap.cause === 'full') return network.full(...parties);
  return mishap.cause === 'down' ? network.down(...parties) : network.cut(...parties);
}
