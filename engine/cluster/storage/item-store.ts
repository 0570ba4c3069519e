import type { Item, ItemKey } from '../../data/index.ts';
import { required } from '../../kernel/index.ts';
import type { Place } from '../catalog.ts';
import type { Routed } from '../messages.ts';
import type { Stamp } from '../stamps.ts';
import { KeyOrder } from './key-order.ts';
import type { Command } from './participant.ts';
import { NO_MARKS, type Mark, type PartitionState, type StoredItem } from './state.ts';

const RECENT_WRITES = 64;
const recent = new Array<StoredItem | undefined>(RECENT_WRITES);

/** Replicas write equal records within moments of each other. Records never change, so memory needs only one of them. */
function shared(stored: StoredItem): StoredItem {
  const { key, item, version, written, used, marks } = stored;
  const known = recent[key.hash % RECENT_WRITES];
  const isSame = known?.key === key && known.item === item && known.marks === marks;
  if (isSame && known.version === version && known.written === written && known.used === used) return known;
  return (recent[key.hash % RECENT_WRITES] = stored);
}

/** A partition's items. An absent key reads as an empty record with the partition's timestamps. */
export class ItemStore {
  readonly state: PartitionState;
  readonly #absentKeysHaveTimestamps: boolean;
  /** The keys in storage order. Built for the first Query or Scan, and kept up from then on. */
  #ordered: KeyOrder | undefined;
  /** Likewise those of the open records, for the scans of recovery. */
  #open: KeyOrder | undefined;

  constructor(state: PartitionState, absentKeysHaveTimestamps: boolean) {
    this.state = state;
    this.#absentKeysHaveTimestamps = absentKeysHaveTimestamps;
  }

  owns({ hash }: Place): boolean {
    return hash >= this.state.range.from && hash < this.state.range.to;
  }

  get(key: ItemKey): StoredItem {
    const { items, lastDeleteLsn, maxDelete, maxAbsentUse } = this.state;
    const stored = items.get(key.id);
    if (stored) return stored;
    const written = this.#absentKeysHaveTimestamps ? maxDelete : 0;
    const used = this.#absentKeysHaveTimestamps ? Math.max(maxDelete, maxAbsentUse) : 0;
    return { key, item: undefined, version: lastDeleteLsn, written, used, marks: NO_MARKS };
  }

  /** Writes or deletes the value, as a new version. `usedAt` is the stamp if the write also relied on the old value. */
  write(
    stored: StoredItem,
    item: Item | undefined,
    stamp: Stamp,
    usedAt: Stamp,
    marks = stored.marks,
  ): StoredItem {
    const version = ++this.state.lsn;
    if (!item) this.state.lastDeleteLsn = version;
    const written = Math.max(stored.written, stamp);
    const used = Math.max(stored.used, usedAt);
    return this.#save(stored, shared({ key: stored.key, item, version, written, used, marks }));
  }

  /** Changes the bookkeeping alone. */
  annotate(stored: StoredItem, marks: readonly Mark[], usedAt: Stamp = stored.used): StoredItem {
    const { key, item, version, written } = stored;
    return this.#save(stored, { key, item, version, written, used: Math.max(stored.used, usedAt), marks });
  }

  /** Sets one action of a command aside, to be served again after the next write command for its item. */
  defer(command: Command, action: Routed & { readonly key: ItemKey }): void {
    const { message } = command;
    const queue = this.state.waiting.get(action.key.id) ?? [];
    if (queue.some((other) => other.message.ticket === message.ticket && other.from === command.from)) return;
    const deferred = { ...command, message: { ...message, actions: [action] }, waited: true } as const;
    this.state.waiting.set(action.key.id, [...queue, deferred]);
  }

  /** Removes a record without a trace, as when it has expired or moved to another partition. */
  evict(id: string): void {
    this.state.items.delete(id);
    this.state.marked.delete(id);
    this.state.waiting.delete(id);
    this.#ordered = undefined;
  }

  /** Call after replacing the state's items wholesale. */
  forgetOrder(): void {
    this.#open = undefined;
    this.#ordered = undefined;
  }

  get orderedKeys(): KeyOrder {
    return (this.#ordered ??= new KeyOrder(Array.from(this.state.items.values(), ({ key }) => key)));
  }

  get openKeys(): KeyOrder {
    const { open, items } = this.state;
    return (this.#open ??= new KeyOrder(
      Array.from(open, (id) => required(items.get(id), 'an open record').key),
    ));
  }

  setOpen(key: ItemKey, isOpen: boolean): void {
    const { open } = this.state;
    if (open.has(key.id) === isOpen) return;
    if (isOpen) open.add(key.id);
    else open.delete(key.id);
    this.#open?.change(key, isOpen);
  }

  #save(old: StoredItem, stored: StoredItem): StoredItem {
    const { state } = this;
    const { key } = stored;
    const sizeBefore = state.items.size;
    if (stored.marks.length > 0) state.marked.add(key.id);
    else if (old.marks.length > 0) state.marked.delete(key.id);
    if (stored.item || stored.marks.length > 0) {
      state.items.set(key.id, stored);
    } else {
      state.items.delete(key.id);
      state.maxDelete = Math.max(state.maxDelete, stored.written);
      state.maxAbsentUse = Math.max(state.maxAbsentUse, stored.used);
    }
    if (state.items.size !== sizeBefore) this.#ordered?.change(key, state.items.size > sizeBefore);
    return stored;
  }
}
