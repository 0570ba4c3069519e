/** TransactWriteItems, TransactGetItems, and txscope's own Transfer. */
import { updateAction } from '../actions.ts';
import {
  cancelledError,
  NO_REASON,
  RequestError,
  SchemaMismatch,
  within,
  type InputPath,
} from '../errors.ts';
import { compileCondition, compileUpdate } from '../expression/compile.ts';
import { exactKey } from '../keys.ts';
import type { Action, CancellationReason, TableSchema, WriteAction } from '../model.ts';
import { compareNumbers, readNumber } from '../numbers.ts';
import type { FindTable, Request } from '../request.ts';
import { sum } from '../sizes.ts';
import { readAttributes } from './attributes.ts';
import {
  CONDITIONAL,
  firstRepeat,
  KEYED,
  PROJECTED,
  READ_REPORT,
  readGet,
  readProjection,
  readWrite,
  refuseKeyChange,
  reportOf,
  schemaOf,
  WRITE_REPORT,
  type Unplaced,
} from './item-actions.ts';
import { list, object, readShape, string, structure, tableReference, text, type Read } from './shape.ts';

const MAX_ACTIONS = 100;
const MAX_TRANSACTION_BYTES = 4 * 1024 * 1024;
const SAME_ITEM = 'Transaction request cannot include multiple operations on one item';

const WRITE_ITEM = structure(
  {},
  {
    ConditionCheck: structure({ ...KEYED, ConditionExpression: string }, CONDITIONAL),
    Put: structure({ TableName: tableReference, Item: object }, CONDITIONAL),
    Delete: structure(KEYED, CONDITIONAL),
    Update: structure({ ...KEYED, UpdateExpression: string }, CONDITIONAL),
  },
);

const KINDS = [
  ['ConditionCheck', 'check'],
  ['Put', 'put'],
  ['Delete', 'delete'],
  ['Update', 'update'],
] as const;

const TRANSACT_WRITE = structure(
  { TransactItems: list(WRITE_ITEM, 1, MAX_ACTIONS) },
  { ...WRITE_REPORT, ClientRequestToken: text(1, 36) },
);

const TRANSACT_GET = structure(
  { TransactItems: list(structure({ Get: structure(KEYED, PROJECTED) }, {}), 1, MAX_ACTIONS) },
  READ_REPORT,
);

const TRANSFER = structure(
  { TableName: tableReference, From: object, To: object, Attribute: text(1, 255), Amount: string },
  {},
);

interface Entry<Kind extends Action> {
  readonly path: InputPath;
  readonly table: string;
  readonly place: Unplaced<Kind>;
}

/** Every table is looked for before any key is judged. The first key that does not fit cancels the transaction. */
function placeAll<Kind extends Action>(entries: readonly Entry<Kind>[], findTable: FindTable) {
  const schemas: TableSchema[] = [];
  const found = entries.map((entry) => ({
    entry,
    schema: within(entry.path, () => schemaOf(findTable, entry.table)),
  }));
  const actions = found.map(({ entry, schema }, index) => {
    schemas.push(schema);
    try {
      return within(entry.path, () => entry.place(schema, index));
    } catch (error) {
      if (!(error instanceof SchemaMismatch)) throw error;
      const reason: CancellationReason = { Code: 'ValidationError', Message: error.message };
      throw new RequestError(
        cancelledError(entries.map((other) => (other === entry ? reason : NO_REASON))),
        error.path,
      );
    }
  });
  const repeat = firstRepeat(actions);
  if (repeat >= 0) throw new RequestError(SAME_ITEM, ['TransactItems', repeat]);
  return { actions, schemas };
}

function readWriteItem(members: Read<typeof WRITE_ITEM>, index: number): Entry<WriteAction> {
  for (const [member, kind] of KINDS) {
    const input = members[member];
    if (!input || Object.keys(members).length > 1) continue;
    const path = ['TransactItems', index, member];
    return { path, table: input.TableName, place: within(path, () => readWrite(kind, input)) };
  }
  throw new RequestError('TransactItems can only contain one of Check, Put, Update or Delete', [
    'TransactItems',
    index,
  ]);
}

/** A write is held to the limit by what it sends, and a read by the items that it finds. */
export function payloadProblem(bytes: number): string | undefined {
  return bytes > MAX_TRANSACTION_BYTES
    ? `Transaction payload size cannot exceed 4MB. Payload Size: ${bytes}`
    : undefined;
}

export function readTransactWrite(json: unknown, findTable: FindTable): Request {
  const input = readShape(TRANSACT_WRITE, json);
  const { actions, schemas } = placeAll(input.TransactItems.map(readWriteItem), findTable);
  const excess = payloadProblem(sum(actions, (action) => action.bytes));
  if (excess) throw new RequestError(excess, ['TransactItems']);
  return {
    operation: 'TransactWriteItems',
    actions,
    report: reportOf(input, schemas),
    token: input.ClientRequestToken,
  };
}

export function readTransactGet(json: unknown, findTable: FindTable): Request {
  const input = readShape(TRANSACT_GET, json);
  const entries = input.TransactItems.map(({ Get: get }, index) => {
    const path = ['TransactItems', index, 'Get'];
    return { path, table: get.TableName, place: within(path, () => readGet(get.Key, readProjection(get))) };
  });
  const { actions, schemas } = placeAll(entries, findTable);
  return { operation: 'TransactGetItems', actions, report: reportOf(input, schemas) };
}

const SIDES = [
  { member: 'From', condition: '#balance >= :amount', update: 'SET #balance = #balance - :amount' },
  { member: 'To', condition: 'attribute_exists(#balance)', update: 'SET #balance = #balance + :amount' },
] as const;

export function readTransfer(json: unknown, findTable: FindTable): Request {
  const input = readShape(TRANSFER, json);
  const amount = within('Amount', () => readNumber(input.Amount));
  if (compareNumbers(amount, '0') <= 0)
    throw new RequestError('Amount must be greater than zero', ['Amount']);
  const schema = schemaOf(findTable, input.TableName);
  const attribute = input.Attribute;
  refuseKeyChange(schema, attribute, 'Attribute');
  const names = { '#balance': attribute };
  const values = { ':amount': { N: amount } };
  const actions = SIDES.map(({ member, condition, update }, index) => {
    const key = within(member, () => exactKey(schema, readAttributes(input[member])));
    return updateAction(
      key,
      compileUpdate(update, names)(values),
      compileCondition(condition, names)(values),
      { index },
      schema,
    );
  });
  if (firstRepeat(actions) >= 0) throw new RequestError(SAME_ITEM, ['To']);
  return { operation: 'Transfer', actions, report: undefined, token: undefined, attribute, amount };
}
