/** A program sends much the same requests in every run, so each is decoded and validated once. */
import { expectRepeats, isRecord } from '../data/index.ts';
import { decodeBody, type Decoded } from '../sdk/index.ts';

/** They keep memory flat where each request has a new id or token. */
const MOST_BODIES = 500;
const LONGEST_BODY = 2000;

const known = new Map<string, Decoded>();

export function decodeOnce(body: string): Decoded {
  if (body.length > LONGEST_BODY) return decodeBody(body);
  let decoded = known.get(body);
  if (decoded) return decoded;
  if (known.size >= MOST_BODIES) known.clear();
  known.set(body, (decoded = decodeBody(body)));
  if ('input' in decoded && isRecord(decoded.input)) expectRepeats(decoded.input);
  return decoded;
}
