/** The calls of a program's actors, labelled with the values that go each way. */
import type { Answer, Call } from '../../../cluster/index.ts';
import { formatCondition, formatUpdate, type Action } from '../../../data/index.ts';
import { clip, type Voice } from '../voice.ts';

const MOST_ATTRIBUTES = 8;

/** The token comes before the values, as a label loses its end. A retry has the values of its first attempt. */
export function callLabel(call: Call, voice: Voice): string {
  const { labels } = voice.text;
  const { number = 1, token } = voice.scene.attempts?.get(call.request) ?? {};
  const head = token ? `${call.operation} · ${labels.token(token.brief)}` : call.operation;
  if (number > 1) return labels.attempt(head, number);
  return [head, operandsOf(call, voice)].filter(Boolean).join(token ? ' · ' : ' ');
}

/** "ana: balance = 110 [version = 3]". */
export function operandsOf(call: Call, voice: Voice): string {
  const request = voice.scene.parse?.(call);
  if (request && 'keyCondition' in request) {
    const { table, index, keyCondition } = request;
    const head = clip(index?.index.name ?? table, 32);
    return keyCondition ? `${head}: ${clip(formatCondition(keyCondition))}` : head;
  }
  if (!request || !('actions' in request)) return '';
  const actions: readonly Action[] = request.actions;
  const isNamedByCall = /^(Get|Put|Update|Delete)Item$/.test(call.operation);
  const describe = (action: Action) => {
    if (action.kind === 'get') return voice.key(action.key);
    const values = valuesOf(action, voice);
    const deed = (isNamedByCall ? '' : `${action.kind} `) + voice.key(action.key) + (values && `: ${values}`);
    return action.condition ? `${deed} [${clip(formatCondition(action.condition))}]` : deed;
  };
  return voice.list(actions.map(describe));
}

function valuesOf(action: Action, voice: Voice): string {
  if (action.kind === 'update') return clip(formatUpdate(action.update).replace(/^SET /, ''));
  if (action.kind !== 'put' || voice.hasOnlyKey(action.key, action.item)) return '';
  return clip(voice.item(action.key, action.item, MOST_ATTRIBUTES));
}

/** What was left undone, and else what was read, if anything was. */
export function resultOfCall(answer: Answer, voice: Voice): string | undefined {
  const { read, output, error } = answer;
  const { labels } = voice.text;
  if (error) return voice.error(error).replace(/Exception\b/, '');
  const unprocessed = countUnprocessed(answer);
  if (unprocessed > 0) return labels.unprocessed(labels.items(unprocessed));
  if (output && 'Count' in output && typeof output.Count === 'number') return labels.items(output.Count);
  const items = read?.items ?? [];
  const describe = ({ key, item }: (typeof items)[number]) =>
    items.length > 1
      ? `${voice.key(key)}: ${clip(voice.item(key, item), 48)}`
      : clip(voice.item(key, item, MOST_ATTRIBUTES));
  return items.length > 0 ? voice.list(items.map(describe)) : undefined;
}

export function staleRemark(request: string, answer: Answer, { scene, text }: Voice): string | undefined {
  const writer = scene.missedWrite?.(request, answer);
  return writer === undefined ? undefined : text.imposed.stale(writer);
}

type Batch = Readonly<Record<string, readonly unknown[] | { readonly Keys: readonly unknown[] }>>;

export function countUnprocessed({ output = {} }: Answer): number {
  const { UnprocessedItems, UnprocessedKeys }: { UnprocessedItems?: Batch; UnprocessedKeys?: Batch } = output;
  return Object.values(UnprocessedItems ?? UnprocessedKeys ?? {}).flatMap((entry) =>
    'Keys' in entry ? entry.Keys : entry,
  ).length;
}
