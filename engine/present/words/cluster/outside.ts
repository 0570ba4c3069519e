/** A step as it looks with the cluster folded to one lifeline: only the actors and the cluster take part. */
import { CLIENT, ticketOf, type ClusterEvent, type Response } from '../../../cluster/index.ts';
import type { Action, Envelope } from '../../../kernel/index.ts';
import { changesUsersItem, isFolded } from '../../steps.ts';
import { inheritsDecision, type Happening, type Moment } from '../moment.ts';
import type { Voice } from '../voice.ts';
import { followedBy, gistOf, tell, type Line } from '../wording.ts';
import { resultOfCall, staleRemark } from './calls.ts';

/** `usual` is the step's sentence with the cluster unfolded. */
export function outsideSentence({ action, mishap, moments }: Happening, usual: Line, voice: Voice): Line {
  const { outside } = voice.text;
  const inside: Line = [outside.inside, gistOf(usual)];
  if (mishap) {
    const isSeen = mishap.kind === 'lost' && !isFolded(mishap.envelope, voice.scene.detail);
    return isSeen ? outside.lost(...partiesTo(mishap.envelope, voice)) : inside;
  }
  if (action && action.do !== 'deliver' && action.do !== 'fire' && !isStart(action))
    return faultSentence(action, usual, voice) ?? inside;
  if (moments.every(({ node }) => node.id === CLIENT)) return usual;
  const [first, ...others] = moments.flatMap((moment) => linesOf(moment, voice));
  return first ? followedBy(first, ...others.map(gistOf)) : inside;
}

function isStart(action: Action): boolean {
  return action.do === 'tell' && action.node === CLIENT;
}

/** A request or its answer in words, and the actor whose it is. */
function partiesTo({ from, to, message }: Envelope, { text, names }: Voice): [what: string, actor: string] {
  const request = message.request ?? text.values.someRequest;
  return from.id === CLIENT
    ? [text.outside.request(request), names.lane(from, request)]
    : [text.outside.answer(request), names.lane(to, request)];
}

/** Undefined for a fault that strikes a hidden node or message. */
function faultSentence(action: Action, usual: Line, voice: Voice): Line | undefined {
  const { outside } = voice.text;
  if (action.do === 'alter' || (action.do === 'tell' && action.message.type === 'LAG_ORDER')) return usual;
  if (!('envelope' in action)) return 'node' in action && action.node === CLIENT ? usual : undefined;
  if (isFolded(action.envelope, voice.scene.detail)) return undefined;
  const [what, actor] = partiesTo(action.envelope, voice);
  if (!('by' in action)) return outside.lost(what, actor);
  return (action.do === 'delay' ? outside.delayed : outside.duplicated)(what, voice.time(action.by));
}

function linesOf(moment: Moment, voice: Voice): Line[] {
  const { outside, values } = voice.text;
  const request = moment.request ?? values.someRequest;
  const changes = moment.events
    .filter(changesUsersItem)
    .map(({ action, change }) => voice.change(action, change));
  const decision = tell<ClusterEvent>(moment, { 'commit-point': ({ outcome }) => outside[outcome](request) });
  const answers = moment.sent.filter(({ to }) => to.id === CLIENT);
  return [
    inheritsDecision(moment) ? undefined : decision,
    changes.length > 0 ? outside.applies(request, voice.list(changes)) : undefined,
    ...answers.map(({ message }) => answerSentence(message as Response, voice)),
  ].filter((line) => line !== undefined);
}

function answerSentence(response: Response, voice: Voice): Line {
  const { outside } = voice.text;
  const { request, answer } = response;
  const result = resultOfCall(answer, voice);
  const line = result === undefined ? outside.confirms(request) : outside.answers(request, result);
  return followedBy(line, replayRemark(response, voice), staleRemark(request, answer, voice));
}

/** An answer that speaks for another request's transaction was given again because of their token. */
function replayRemark({ request, answer: { executions = [] } }: Response, voice: Voice): string | undefined {
  const token = voice.scene.attempts?.get(request)?.token;
  const ran = token?.requests.find((other) =>
    executions[0]?.startsWith(ticketOf({ request: other, attempt: 1 })),
  );
  return token && ran !== undefined && ran !== request
    ? voice.text.outside.replayed(token.brief, ran)
    : undefined;
}
