/** DynamoDB's JSON protocol. Of a request's headers it reads three, and never the credentials. */
import type { Answer } from '../cluster/index.ts';
import { errors, type ApiError } from '../data/index.ts';
import { LIMITS } from '../scenario/index.ts';

export interface SdkCall {
  readonly operation: string;
  readonly body: string;
  readonly input: unknown;
  /** The SDK gives its retries the id of the call that they repeat. */
  readonly callId: string | undefined;
  /** From 1, where the SDK says which it is. */
  readonly attempt: number;
}

const TARGET = 'DynamoDB_20120810.';
/** One endpoint serves DynamoDB Streams as well. */
const TARGETS = /^DynamoDB(Streams)?_20120810\./;

/** A recording holds an input three levels down. No valid request comes near this. */
const DEEPEST_INPUT = LIMITS.nesting - 3;

/** The operations that need to be told the date, since simulated time starts at 0. */
export const DATED_OPERATIONS: ReadonlySet<string> = new Set([
  'UpdateTimeToLive',
  'DescribeStream',
  'GetShardIterator',
  'GetRecords',
]);

export const TOO_LARGE = 'RequestEntityTooLarge';
export const NOT_JSON: ApiError = {
  name: 'SerializationException',
  message: 'Expected a JSON object in UTF-8',
};

const REFUSALS = {
  noTarget: {
    name: 'UnknownOperationException',
    message: `Expected the header X-Amz-Target: ${TARGET}OPERATION`,
  },
  tooDeep: errors.validation('Nesting Levels have exceeded supported limits'),
} satisfies Record<string, ApiError>;

const STATUSES: Record<string, number> = { [TOO_LARGE]: 413, [errors.internal.name]: 500 };

const NAMESPACES: Record<string, string> = {
  ValidationException: 'com.amazon.coral.validate',
  SerializationException: 'com.amazon.coral.service',
  UnknownOperationException: 'com.amazon.coral.service',
};

/** The API spells their message's key with a capital. */
const CAPITALISED = ['TransactionCanceledException', errors.inProgress.name, errors.tokenMismatch.name];

export function isDynamoDbTarget(header: unknown): header is string {
  return typeof header === 'string' && TARGETS.test(header);
}

export type Decoded = { readonly input: unknown } | ApiError;

export function decodeBody(body: string): Decoded {
  try {
    const input: unknown = JSON.parse(body);
    // Each level takes two characters.
    return body.length > 2 * DEEPEST_INPUT && nestsDeeper(input, DEEPEST_INPUT)
      ? REFUSALS.tooDeep
      : { input };
  } catch {
    return NOT_JSON;
  }
}

/** An error here is one that the request never gets past the door with. */
export function decodeCall(
  headers: Readonly<Record<string, unknown>>,
  body: string,
  decode = decodeBody,
): SdkCall | ApiError {
  const { 'x-amz-target': target = headers['X-Amz-Target'] } = headers;
  const { 'amz-sdk-invocation-id': invocation, 'amz-sdk-request': attempts } = headers;
  if (!isDynamoDbTarget(target)) return REFUSALS.noTarget;
  const decoded = decode(body);
  if (!('input' in decoded)) return decoded;
  const { input } = decoded;
  const callId = typeof invocation === 'string' && invocation !== '' ? invocation : undefined;
  const attempt = Number(/attempt=(\d+)/.exec(String(attempts))?.[1] ?? 1);
  return { operation: target.slice(target.indexOf('.') + 1), body, input, callId, attempt };
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeper(child, levels - 1));
}

export function encodeAnswer({ output = {}, error }: Answer): {
  readonly status: number;
  readonly body: string;
} {
  if (!error) return { status: 200, body: JSON.stringify(output) };
  return { status: STATUSES[error.name] ?? 400, body: JSON.stringify(errorBody(error)) };
}

function errorBody({ name, message, ...details }: ApiError): object {
  return {
    __type: `${NAMESPACES[name] ?? 'com.amazonaws.dynamodb.v20120810'}#${name}`,
    [CAPITALISED.includes(name) ? 'Message' : 'message']: message,
    ...details,
  };
}
