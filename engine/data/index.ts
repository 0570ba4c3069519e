/** DynamoDB's data model and API as pure functions: values, keys, expressions, validation and responses. */
export {
  checkAction,
  deleteAction,
  evaluateEffect,
  evaluateWrite,
  forgetRecentUpdate,
  getAction,
  putAction,
  updateAction,
} from './actions.ts';
export {
  cancellationReason,
  cancelledError,
  errors,
  reasonOf,
  unserved,
  NO_ANSWER,
  NO_REASON,
  RequestError,
  singleWriteError,
  type InputPath,
} from './errors.ts';
export { compileCondition, compileUpdate } from './expression/compile.ts';
export { holds } from './expression/condition.ts';
export { resolve as resolvePath } from './expression/paths.ts';
export type { Bindings, Condition, Span, Term, Update } from './expression/syntax.ts';
export { formatCondition, formatKey, formatTerm, formatUpdate, formatValue } from './format.ts';
export { indexTableName, isIndexTable } from './index-names.ts';
export { entryKeyOf, entryOf, globalIndexes } from './indexes.ts';
export { compareKeys, compareStorageOrder, keyAttributes, keyOf } from './keys.ts';
export type * from './model.ts';
export { addNumbers, compareNumbers, subtractNumbers } from './numbers.ts';
export { asAsked, sameRequest, type IndexRead, type Request } from './request.ts';
export { readStoredItem } from './requests/attributes.ts';
export { compareWithTests, matchesKeyCondition } from './requests/key-condition.ts';
export { isRecord } from './requests/shape.ts';
export { readTableDefinition } from './requests/tables.ts';
export { payloadProblem } from './requests/transactions.ts';
export { addOperations, expectRepeats, OPERATIONS, validateRequest } from './requests/validate.ts';
export { capacityUnits } from './responses/capacity.ts';
export { readOutput, writeOutput } from './responses/items.ts';
export { heldOf, pageOutput } from './responses/pages.ts';
export { eventName, recordSize, shardOutput, type ShardPage } from './responses/streams.ts';
export {
  accountOutput,
  describeTable,
  missingTableError,
  tableOutput,
  type IndexDescription,
  type TableDescription,
} from './responses/tables.ts';
export { itemSize, PAGE_BYTES } from './sizes.ts';
export { enabledStream, withShardClosed, withStream, type StreamRecord } from './streams.ts';
export { changeTable } from './table-changes.ts';
export type * from './table-requests.ts';
export { attributeOf, itemsEqual, VALUE_TYPES } from './values.ts';
