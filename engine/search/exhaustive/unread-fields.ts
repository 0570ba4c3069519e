/**
 * Some fields of a message are there only to be shown. Messages that differ in nothing else are one to the search. That
 * is not taken on trust: the node gets a copy in which reading such a field throws, so a step that ends has not read it.
 */
import type { Fields, Message } from '../../kernel/index.ts';
import type { Interner } from './interner.ts';

const UNREAD = Symbol('unread');

export function withoutUnread(message: Message, unread: Fields | undefined, interner: Interner): Message {
  const guarded = (value: unknown, fields: Fields): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((element) => guarded(element, fields));
    const copy: Record<string, unknown> = { ...value };
    for (const [name, inner] of Object.entries(fields))
      if (name in copy) copy[name] = inner === true ? UNREAD : guarded(copy[name], inner);
    // Once numbered, it is never looked into again, by the interner or to be copied.
    interner.number(copy, true);
    for (const name of Object.keys(copy)) if (copy[name] === UNREAD) guard(copy, name, message);
    return copy;
  };
  return unread ? (guarded(message, unread) as Message) : message;
}

function guard(holder: object, name: string, { type }: Message): void {
  Object.defineProperty(holder, name, {
    get() {
      throw new Error(`Broken invariant: ${name} of a ${type} is listed as unread, but has been read`);
    },
  });
}
