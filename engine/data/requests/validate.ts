import { errors, RequestError, StaleSchema, unsupported, type InputPath } from '../errors.ts';
import type { Span } from '../expression/syntax.ts';
import type { ApiError } from '../model.ts';
import type { FindTable, Request } from '../request.ts';
import { readTransactGet, readTransactWrite, readTransfer } from './transactions.ts';

export type Reader = (input: unknown, findTable: FindTable) => Request;

/** The page's first screen needs no more. scenario/everything.ts adds the rest. */
const READERS = new Map<string, Reader>([
  ['TransactWriteItems', readTransactWrite],
  ['TransactGetItems', readTransactGet],
  ['Transfer', readTransfer],
]);

export const OPERATIONS = [...READERS.keys()];

export function addOperations(readers: Readonly<Record<string, Reader>>): void {
  for (const [operation, read] of Object.entries(readers)) {
    READERS.set(operation, read);
    OPERATIONS.push(operation);
  }
}

export type Validation =
  | { readonly ok: true; readonly request: Request }
  | {
      readonly ok: false;
      readonly error: ApiError;
      readonly path: InputPath;
      readonly span: Span | undefined;
      /** A later version of the tables might accept it. */
      readonly mayBeStale: boolean;
    };

function readerOf(operation: string): Reader {
  const reader = READERS.get(operation);
  if (reader) return reader;
  const { message } = unsupported(`The operation ${operation}`);
  throw new RequestError({ name: 'UnknownOperationException', message });
}

/** Everything that DynamoDB checks before it touches an item, in the same order: shape, values, expressions, tables, keys. */
function validateAfresh(operation: string, input: unknown, findTable: FindTable): Validation {
  try {
    return { ok: true, request: readerOf(operation)(input, findTable) };
  } catch (thrown) {
    if (!(thrown instanceof RequestError)) throw thrown;
    const mayBeStale = thrown instanceof StaleSchema || thrown.error.name === errors.tableNotFound.name;
    return { ok: false, mayBeStale, error: thrown.error, path: thrown.path, span: thrown.span };
  }
}

interface Remembered {
  readonly operation: string;
  /** All that the validation depended on besides the request. */
  readonly tables: readonly (readonly [name: string, schema: ReturnType<FindTable>])[];
  readonly validation: Validation;
}

const remembered = new WeakMap<object, Remembered | undefined>();

/** For an input that will be sent many times and never changed: its last validation is kept for as long as it lives. */
export function expectRepeats(input: object): void {
  remembered.set(input, undefined);
}

export function validateRequest(operation: string, input: unknown, findTable: FindTable): Validation {
  if (typeof input !== 'object' || input === null || !remembered.has(input))
    return validateAfresh(operation, input, findTable);
  const last = remembered.get(input);
  if (last?.operation === operation && last.tables.every(([name, schema]) => findTable(name) === schema))
    return last.validation;
  const tables: Remembered['tables'][number][] = [];
  const validation = validateAfresh(operation, input, (name) => {
    const schema = findTable(name);
    tables.push([name, schema]);
    return schema;
  });
  remembered.set(input, { operation, tables, validation });
  return validation;
}
