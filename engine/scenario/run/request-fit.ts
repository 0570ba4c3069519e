/** Which faults in the application's terms can strike one attempt at a call. */
import {
  canImpose,
  type ClientRequest,
  type ClusterView,
  type Protocol,
  type Imposed,
} from '../../cluster/index.ts';
import { isRecord, validateRequest, type Action, type Request, type TableSchema } from '../../data/index.ts';
import { REQUEST_VERBS, type RequestFault, type RequestVerb } from '../fault-schema.ts';

/** With what the router is to be told, if anything. */
export interface Fit {
  readonly imposed?: Imposed;
}

/** A read that the protocol's own nodes serve never goes to a follower. */
function isServedFresh(request: Request, { serves, servesRanges = false }: Protocol): boolean {
  if ('range' in request) return servesRanges && !request.index?.index.global;
  return (
    (request.operation === 'GetItem' || request.operation === 'BatchGetItem') && serves?.(request) === true
  );
}

/** `isRetry` says that an earlier attempt may have got through. */
export function fitterFor(
  { call, request }: ClientRequest,
  { catalog, protocol }: ClusterView,
  isRetry: boolean,
): (fault: Pick<RequestFault, 'on' | 'do'> & { readonly action?: number | undefined }) => Fit | undefined {
  const tables: TableSchema[] = [];
  const validation = validateRequest(call.operation, call.input, (name) => {
    const schema = catalog.tables.get(name)?.schema;
    if (schema) tables.push(schema);
    return schema;
  });
  const isRepeat = isRetry && validation.ok && 'token' in validation.request;
  const actions: readonly Action[] =
    validation.ok && 'actions' in validation.request ? validation.request.actions : [];
  return ({ on, do: kind, action: place }) => {
    const eligible = actions.filter(({ key }) => key.table === (on.table ?? key.table));
    const action = place === undefined ? undefined : eligible[place % eligible.length];
    const table = tables.find(({ name }) => name === (action?.key.table ?? on.table ?? name));
    const named = table?.name ?? (isRecord(call.input) ? call.input.TableName : undefined);
    const isMeant =
      (on.operation ?? call.operation) === call.operation &&
      (on.request ?? request) === request &&
      (on.table ?? named) === named;
    if (!isMeant) return undefined;
    if (kind === 'lost-request' || kind === 'lost-response') return {};
    if (kind === 'stale-read' && validation.ok && isServedFresh(validation.request, protocol))
      return undefined;
    const imposed = { kind, table, isRepeat, action: action?.index };
    return validation.ok && canImpose(imposed, validation.request) ? { imposed } : undefined;
  };
}

export function verbsThatFit(message: ClientRequest, view: ClusterView): RequestVerb[] {
  const fit = fitterFor(message, view, message.attempt > 1);
  return REQUEST_VERBS.filter((verb) => fit({ on: { nth: 1 }, do: verb }));
}
