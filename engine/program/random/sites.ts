/** A site is a place in a program's code that makes calls, as far as the calls themselves can tell. */
import { isRecord } from '../../data/index.ts';
import type { Opportunity } from '../chooser.ts';
import { mayWrite } from '../cluster-faults.ts';
import type { ChoiceKind } from '../plan.ts';

type Call = Pick<Opportunity, 'operation' | 'input'>;

/** `guarded` and `update` are the single writes that do something else when they are made twice. */
export type SiteKind = 'read' | 'write' | 'guarded' | 'update' | 'transaction' | 'batch';

const TEXTS = ['TableName', 'IndexName', 'UpdateExpression', 'ConditionExpression', 'Statement'];

function textsOf(request: unknown): string {
  if (!isRecord(request)) return '';
  const { TransactItems: items } = request;
  if (Array.isArray(items)) return items.filter(isRecord).flatMap(Object.values).map(textsOf).join();
  let texts = '';
  for (const name of TEXTS) if (typeof request[name] === 'string') texts += ` ${request[name]}`;
  return texts;
}

/** Calls with the same tables and expressions most likely come from one line, whatever their keys and values. */
export function siteOf({ operation, input }: Call): string {
  return operation + textsOf(input);
}

export function kindOfSite({ operation, input }: Call): SiteKind {
  if (operation.startsWith('Batch')) return 'batch';
  if (!mayWrite(operation)) return 'read';
  if (operation.includes('Transact')) return 'transaction';
  if (operation === 'UpdateItem' || operation === 'ExecuteStatement') return 'update';
  return isRecord(input) && (input.ConditionExpression ?? input.Expected) ? 'guarded' : 'write';
}

/** Where each kind of choice is likeliest to show a bug. What is not listed has a weight of 1. */
const WEIGHTS: Partial<Record<ChoiceKind, Partial<Record<SiteKind, number>>>> = {
  'lost-request': { read: 0.3 },
  'lost-response': { read: 0, write: 0.5, batch: 0.5, guarded: 2, transaction: 2, update: 3 },
  throttle: { read: 0.3, transaction: 3, batch: 4 },
  // Copies can only lag behind a write.
  'stale-read': { read: 0 },
  outage: { read: 0.3, transaction: 3 },
};

export function weightOfSite(choice: ChoiceKind, site: SiteKind): number {
  return WEIGHTS[choice]?.[site] ?? 1;
}
