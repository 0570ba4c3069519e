/** What a router does with a request that a fault has marked. None of it depends on the protocol. */
import {
  cancellationReason,
  cancelledError,
  errors,
  NO_REASON,
  type Action,
  type ApiError,
  type ItemKey,
  type Request,
  type TableSchema,
} from '../../data/index.ts';
import type { NodeEvent } from '../../kernel/index.ts';
import { throttling } from '../../data/throttling.ts';
import type { Answer, ClientRequest } from '../messages.ts';

/** It travels with the request, so a copy made by the network meets the same fate. */
export interface Imposed {
  readonly kind: 'throttle' | 'conflict' | 'stale-read';
  /** The table that it bears on, if the request names any. */
  readonly table: TableSchema | undefined;
  /** The index of the action that it strikes, if not the table's first. */
  readonly action?: number | undefined;
  /** An earlier attempt with this token may have committed, so the answer must not say "cancelled". */
  readonly isRepeat: boolean;
}

export interface MarkedRequest extends ClientRequest {
  readonly imposed?: Imposed | undefined;
}

export type ImposedEvent = NodeEvent &
  (
    | { readonly kind: 'request-throttled'; readonly error: ApiError }
    | { readonly kind: 'batch-cut'; readonly unprocessed: number }
    /** A transaction from outside the run holds the item. */
    | { readonly kind: 'request-conflicted'; readonly key: ItemKey }
  );

const CAN_CONFLICT: ReadonlySet<string> = new Set([
  'PutItem',
  'UpdateItem',
  'DeleteItem',
  'BatchWriteItem',
  'TransactWriteItems',
  'TransactGetItems',
  'Transfer',
]);
const CAN_BE_STALE: ReadonlySet<string> = new Set(['GetItem', 'BatchGetItem', 'Query', 'Scan']);

/** Whether some request of this operation could meet that fate. A statement may read or write. */
export function canBefall(kind: string, operation: string): boolean {
  if (operation.includes('Execute')) return true;
  if (kind === 'conflict') return CAN_CONFLICT.has(operation);
  return kind !== 'stale-read' || CAN_BE_STALE.has(operation);
}

export function canImpose({ kind, isRepeat }: Imposed, request: Request): boolean {
  if (!canBefall(kind, request.operation)) return false;
  if (kind === 'conflict') return !isRepeat;
  if (kind === 'throttle') return true;
  if ('consistentTables' in request) return request.consistentTables.length === 0;
  return 'consistent' in request && !request.consistent;
}

/** The action that is throttled, or whose item another transaction holds. */
export function struckAction({ table, action }: Imposed, request: Request): Action | undefined {
  const actions: readonly Action[] = 'actions' in request ? request.actions : [];
  return actions.find(({ key, index }) => key.table === table?.name && index === (action ?? index));
}

/** The error for a request that is refused whole. */
export function imposedError(imposed: Imposed, request: Request): ApiError {
  const isConflict = imposed.kind === 'conflict';
  const throttled = throttling(imposed.table);
  const struck = struckAction(imposed, request);
  const isTransaction = request.operation.startsWith('Trans') && 'actions' in request;
  if (!isTransaction || !struck || imposed.isRepeat) return isConflict ? errors.conflict : throttled.error;
  const cause = isConflict ? cancellationReason(struck, 'conflict') : throttled.reason;
  return cancelledError(request.actions.map((action) => (action === struck ? cause : NO_REASON)));
}

type BatchEntry = readonly unknown[] | { readonly Keys: readonly unknown[] };
type RequestItems = Readonly<Record<string, BatchEntry>>;

/** The part of a batch that is handed back unprocessed, in the form in which it came. */
export interface Unprocessed {
  readonly field: 'UnprocessedItems' | 'UnprocessedKeys';
  readonly items: RequestItems;
  readonly count: number;
}

function elementsOf(entry: BatchEntry): readonly unknown[] {
  return 'Keys' in entry ? entry.Keys : entry;
}

function withElements(entry: BatchEntry, elements: readonly unknown[]): BatchEntry {
  return 'Keys' in entry ? { ...entry, Keys: elements } : elements;
}

/**
 * Holds back the later half of what a valid batch asks of one table. Undefined if nothing would be left: DynamoDB
 * then fails the whole call.
 */
export function splitBatch(
  operation: string,
  input: unknown,
  { table }: Imposed,
): { readonly input: object; readonly unprocessed: Unprocessed } | undefined {
  if (operation !== 'BatchWriteItem' && operation !== 'BatchGetItem') return undefined;
  const batch = input as { readonly RequestItems: RequestItems };
  const entries = Object.entries(batch.RequestItems);
  const struck = entries.find(([name]) => name === (table?.arn ?? table?.name)) ?? entries[0];
  if (!struck) return undefined;
  const [name, entry] = struck;
  const elements = elementsOf(entry);
  const half = elements.length >> 1;
  const kept = entries.filter((other) => other !== struck);
  if (half > 0) kept.push([name, withElements(entry, elements.slice(0, half))]);
  if (kept.length === 0) return undefined;
  return {
    input: { ...batch, RequestItems: Object.fromEntries(kept) },
    unprocessed: {
      field: operation === 'BatchWriteItem' ? 'UnprocessedItems' : 'UnprocessedKeys',
      items: { [name]: withElements(entry, elements.slice(half)) },
      count: elements.length - half,
    },
  };
}

/**
 * A batch of statements is never refused whole: the later half of one table's statements get the error as their
 * responses. Undefined for any other request.
 */
export function refuseStatements(
  imposed: Imposed,
  request: Request,
): { readonly rest: Request; readonly count: number } | undefined {
  if (!('statements' in request) || request.statements?.operation !== 'BatchExecuteStatement')
    return undefined;
  const actions: readonly Action[] = request.actions;
  const ofTable = actions.filter(({ key }) => key.table === imposed.table?.name);
  const refused = ofTable.slice(ofTable.length >> 1).map(({ index }) => index);
  const kept = actions.filter(({ index }) => !refused.includes(index));
  const error = imposedError(imposed, request);
  const each = request.statements.each.map((statement) => {
    const { action, table } = statement;
    if (action === undefined) return statement;
    if (refused.includes(action)) return { table, error };
    return { ...statement, action: kept.findIndex(({ index }) => index === action) };
  });
  const { report } = request;
  const rest = {
    ...request,
    // As for a batch in which no statement is valid.
    ...(kept.length === 0 && { operation: 'BatchWriteItem' }),
    actions: kept.map((action, index) => ({ ...action, index })),
    report: report && { ...report, schemas: report.schemas.filter((_, index) => !refused.includes(index)) },
    statements: { ...request.statements, each },
  };
  return { rest: rest as Request, count: refused.length };
}

/** Adds what was held back to whatever storage has left unprocessed. */
export function withUnprocessed(answer: Answer, { field, items }: Unprocessed): Answer {
  if (!answer.output) return answer;
  const output: Partial<Record<Unprocessed['field'], RequestItems>> = answer.output;
  const merged = Object.entries(items).map(([name, entry]): [string, BatchEntry] => {
    const earlier = Object.entries(output[field] ?? {}).find(([table]) => table === name)?.[1] ?? [];
    return [name, withElements(entry, [...elementsOf(earlier), ...elementsOf(entry)])];
  });
  return { ...answer, output: { ...output, [field]: { ...output[field], ...Object.fromEntries(merged) } } };
}
