/** Settings for an AWS SDK client whose calls stay in this process. txscope itself does not depend on the SDK. */
import { TIMEOUT_ERROR, type Answer } from '../cluster/index.ts';
import { decodeCall, encodeAnswer, type Decoded, type SdkCall } from './wire.ts';

interface HttpRequest {
  readonly headers: Record<string, string>;
  readonly body?: unknown;
}

interface HttpResponse {
  readonly statusCode: number;
  readonly headers: Record<string, string>;
  readonly body: Uint8Array;
}

/** As much of it as old and new versions of the SDK share. */
interface Cancellation {
  readonly aborted: boolean;
  addEventListener?(type: 'abort', listener: () => void, options: { once: boolean }): void;
  removeEventListener?(type: 'abort', listener: () => void): void;
}

/** Spread it into the settings of a `DynamoDBClient`, before any of your own. */
export interface ClientConfig {
  readonly endpoint: string;
  readonly region: string;
  readonly credentials: { readonly accessKeyId: string; readonly secretAccessKey: string };
  readonly maxAttempts: number;
  // The SDK's own type for it cannot be named without depending on the SDK.
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly requestHandler: any;
}

/** What lies behind a client. */
export interface Backend {
  /** Makes one attempt at a call. */
  call(call: SdkCall, respond: (answer: Answer) => void): void;
  /** In place of `decodeBody`. */
  readonly decode?: (body: string) => Decoded;
  /** Sees a client's retry strategy before each of its calls. */
  noticeRetryStrategy(strategy: object): void;
}

interface Extensible {
  retryStrategy(): unknown;
  setRetryStrategy(provider: () => Promise<object>): void;
}

const ENCODER = new TextEncoder();
const NO_BYTES = new Uint8Array();
const DECODER = new TextDecoder();

function named(name: string, message: string): Error {
  return Object.assign(new Error(message), { name });
}

function attempt(backend: Backend, { headers, body }: HttpRequest, signal?: Cancellation): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(named('AbortError', 'Request aborted'));
    if (signal?.aborted) return abort();
    const text = typeof body === 'string' ? body : DECODER.decode(body as Uint8Array);
    const call = decodeCall(headers, text, backend.decode);
    if (!('operation' in call)) return resolve({ error: call });
    // As on a real network, a request that has left takes effect even if its caller stops waiting.
    backend.call(call, (answer) => {
      signal?.removeEventListener?.('abort', abort);
      resolve(answer);
    });
    signal?.addEventListener?.('abort', abort, { once: true });
  });
}

function toResponse(answer: Answer): { response: HttpResponse } {
  if (answer.error?.name === TIMEOUT_ERROR.name) throw named(TIMEOUT_ERROR.name, TIMEOUT_ERROR.message);
  const { status, body } = encodeAnswer(answer);
  // The SDK needs no header, and takes no body for an empty object, which is what most writes answer with.
  const bytes = body === '{}' ? NO_BYTES : ENCODER.encode(body);
  return { response: { statusCode: status, headers: {}, body: bytes } };
}

/** Every setting that the SDK would otherwise look up in the environment, in files or on the network. */
const FIXED_SETTINGS = {
  // Nothing listens on port 1, should a caller replace the request handler.
  endpoint: 'http://127.0.0.1:1',
  region: 'local',
  defaultsMode: 'legacy',
  retryMode: 'standard',
  maxAttempts: 4,
  useDualstackEndpoint: false,
  useFipsEndpoint: false,
  accountIdEndpointMode: 'disabled',
  endpointDiscoveryEnabled: false,
  disableClockSkewCorrection: true,
  authSchemePreference: [],
};

const NOTHING = Promise.resolve(undefined);
const NO_USER_AGENT = Promise.resolve([]);
const NO_AUTH = 'smithy.api#noAuth';
const signer = { sign: (request: HttpRequest) => Promise.resolve(request) };

const URLS = new Map<string, URL>();

/** In place of the rules by which the SDK picks one of AWS's hosts. */
function endpointProvider({ Endpoint: address = FIXED_SETTINGS.endpoint }: { readonly Endpoint?: string }) {
  if (!URLS.has(address)) URLS.set(address, new URL(address));
  return { url: URLS.get(address) };
}

/** Work that only a real server needs of each call. An SDK ignores the settings that it is too old for. */
const SAVINGS = {
  endpointProvider,
  userAgentAppId: () => NOTHING,
  defaultUserAgentProvider: () => NO_USER_AGENT,
  bodyLengthChecker: () => undefined,
  signer,
  httpAuthSchemeProvider: () => [{ schemeId: NO_AUTH }],
  httpAuthSchemes: [{ schemeId: NO_AUTH, identityProvider: () => () => Promise.resolve({}), signer }],
};

export function clientConfigFor(backend: Backend): ClientConfig {
  const requestHandler = {
    handle: (request: HttpRequest, options?: { readonly abortSignal?: Cancellation }) =>
      attempt(backend, request, options?.abortSignal).then(toResponse),
    updateHttpClientConfig: () => undefined,
    httpHandlerConfigs: () => ({}),
  };
  const configure = (client: Extensible) => {
    const given = client.retryStrategy();
    client.setRetryStrategy(async () => {
      const strategy = (await (typeof given === 'function' ? (given as () => unknown)() : given)) as object;
      backend.noticeRetryStrategy(strategy);
      return strategy;
    });
  };
  const credentials = { accessKeyId: 'txscope', secretAccessKey: 'txscope' };
  const config = { ...FIXED_SETTINGS, ...SAVINGS, credentials, requestHandler, extensions: [{ configure }] };
  return config;
}
