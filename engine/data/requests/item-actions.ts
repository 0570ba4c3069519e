/**
 * Reading one action on one item. DynamoDB checks all that it can before it looks for the table, so each reader
 * does that much and returns the rest of the work.
 */
import { checkAction, deleteAction, putAction, updateAction } from '../actions.ts';
import { errors, invalidParameter, RequestError, within, type InputPath } from '../errors.ts';
import { givenValue } from '../expression/operations.ts';
import { rootOf } from '../expression/paths.ts';
import type { Projection, Update } from '../expression/syntax.ts';
import { checkIndexKeys, exactKey } from '../keys.ts';
import type { Action, GetAction, TableSchema, WriteAction } from '../model.ts';
import type { FindTable, Report } from '../request.ts';
import { itemSize } from '../sizes.ts';
import { setOwn, type Draft } from '../values.ts';
import { keyToPut, readAttributes, readItem } from './attributes.ts';
import { Expressions, PLACEHOLDERS, type ExpressionInput } from './expressions.ts';
import { nameIn, object, oneOf, string, tableReference, type JsonObject } from './shape.ts';

export const KEYED = { TableName: tableReference, Key: object };
export const PROJECTED = { ProjectionExpression: string, ExpressionAttributeNames: object };
export const CONDITIONAL = {
  ConditionExpression: string,
  ...PLACEHOLDERS,
  ReturnValuesOnConditionCheckFailure: oneOf('ALL_OLD', 'NONE'),
};
export const READ_REPORT = { ReturnConsumedCapacity: oneOf('INDEXES', 'TOTAL', 'NONE') };
export const WRITE_REPORT = { ...READ_REPORT, ReturnItemCollectionMetrics: oneOf('SIZE', 'NONE') };

/** An action that waits for its table's schema. */
export type Unplaced<Kind extends Action> = (schema: TableSchema, index: number) => Kind;

export interface WriteInput extends ExpressionInput {
  readonly Key?: JsonObject;
  readonly Item?: JsonObject;
  readonly ReturnValuesOnConditionCheckFailure?: string;
}

/** UpdateItem needs no expression: it then just makes sure that the item exists. */
const NO_UPDATE: Update = { text: '', tree: [], names: {}, values: {} };

export function readWrite(kind: WriteAction['kind'], input: WriteInput): Unplaced<WriteAction> {
  const { item, bytes } =
    kind === 'put' ? within('Item', () => readItem(input.Item)) : within('Key', () => readKey(input.Key));
  const expressions = new Expressions(input);
  const update = expressions.read('Update', 'UpdateExpression') ?? NO_UPDATE;
  const condition = expressions.read('Condition', 'ConditionExpression');
  expressions.refuseUnused();
  const returnItemOnFailure = input.ReturnValuesOnConditionCheckFailure === 'ALL_OLD';
  return (schema, index) => {
    const options = { index, returnItemOnFailure, bytes: bytes + expressions.bytes };
    if (kind === 'put')
      return putAction(
        within('Item', () => keyToPut(schema, item)),
        item,
        condition,
        options,
      );
    const key = within('Key', () => exactKey(schema, item));
    if (kind === 'delete') return deleteAction(key, condition, options);
    if (kind === 'check') return checkAction(key, condition, options);
    checkTargets(schema, update);
    return updateAction(key, update, condition, options, schema);
  };
}

function readKey(input: unknown): ReturnType<typeof readItem> {
  const item = readAttributes(input);
  return { item, bytes: itemSize(item) };
}

export function refuseKeyChange({ partitionKey, sortKey }: TableSchema, name: string, member: string): void {
  if (name !== partitionKey.name && name !== sortKey?.name) return;
  throw invalidParameter(`Cannot update attribute ${name}. This attribute is part of the key`, member);
}

function checkTargets(schema: TableSchema, update: Update): void {
  const assigned: Draft = {};
  for (const { verb, path, operand } of update.tree) {
    const name = rootOf(path, update);
    refuseKeyChange(schema, name, 'UpdateExpression');
    const value =
      schema.indexes?.length && verb === 'SET' && path.steps.length === 1 && givenValue(operand, update);
    if (value) setOwn(assigned, name, value);
  }
  within('UpdateExpression', () => {
    checkIndexKeys(schema, assigned, 'update');
  });
}

export function readProjection(input: ExpressionInput): Projection | undefined {
  const expressions = new Expressions(input);
  const projection = expressions.read('Projection', 'ProjectionExpression');
  expressions.refuseUnused();
  return projection;
}

/** `place` leads from the action to its key. */
export function readGet(
  input: unknown,
  projection: Projection | undefined,
  place: InputPath = ['Key'],
): Unplaced<GetAction> {
  const { item, bytes } = within(place, () => readKey(input));
  return (schema, index) => ({
    kind: 'get',
    index,
    key: within(place, () => exactKey(schema, item)),
    bytes,
    projection,
  });
}

export function schemaOf(
  findTable: FindTable,
  nameOrArn: string,
  place: InputPath = ['TableName'],
): TableSchema {
  const schema = findTable(nameIn(nameOrArn));
  if (!schema) throw new RequestError(errors.tableNotFound, place);
  return nameOrArn === schema.name ? schema : { ...schema, arn: nameOrArn };
}

/** The place of the first action on an item that an earlier one has too, or -1. */
export function firstRepeat(actions: readonly Action[]): number {
  const seen = new Set<string>();
  return actions.findIndex(({ key }, index) => seen.add(key.id).size === index);
}

interface ReportInput {
  readonly ReturnConsumedCapacity?: Report['capacity'];
  readonly ReturnItemCollectionMetrics?: string;
}

export function reportOf(input: ReportInput, schemas: readonly TableSchema[]): Report | undefined {
  const capacity = input.ReturnConsumedCapacity ?? 'NONE';
  const itemCollections = input.ReturnItemCollectionMetrics === 'SIZE';
  const needed = capacity !== 'NONE' || itemCollections || schemas.some(({ arn }) => arn);
  return needed ? { capacity, itemCollections, schemas } : undefined;
}
