/** Known kinds of bug that a run's calls can show. They are a hint: only the program's own checks decide a failure. */
import { leavesOutcomeUnknown } from '../cluster/index.ts';
import { formatKey, itemsEqual, resolvePath, type Item } from '../data/index.ts';
import type { Pattern } from '../scenario/program-schema.ts';
import { hasChanged, misses, type Accesses, type Read, type Write } from './accesses.ts';
import type { Attempt } from './actor.ts';
import type { Trial } from './trial.ts';
import { unprocessedIn } from './unprocessed.ts';

function pattern(name: Pattern['name'], attempts: readonly Attempt[], writes: readonly Write[]): Pattern {
  const [actor = '', other] = new Set(attempts.map((attempt) => attempt.actor.name));
  const keys = writes.map(({ key }) => formatKey(key));
  return { name, actor, ...(other !== undefined && { other }), keys, requests: attempts.map(({ id }) => id) };
}

function isRival(one: { readonly attempt: Attempt }, other: { readonly attempt: Attempt }): boolean {
  return one.attempt.actor !== other.attempt.actor;
}

/** A write that had been made before a read was sent, and that the read did not see. */
export function staleWriteOf(read: Read, { writes }: Accesses): Write | undefined {
  return writes.find((write) => write.order < read.from && misses(read, write));
}

/** Copies lag for a while, so earlier reads may have been stale to no effect. */
function staleRead(accesses: Accesses): Pattern | undefined {
  for (const read of accesses.reads.toReversed()) {
    const write = staleWriteOf(read, accesses);
    if (write) return pattern('stale-read', [read.attempt, write.attempt], [write]);
  }
  return undefined;
}

function appliedTwice({ writes }: Accesses, { scheduler }: Trial): Pattern | undefined {
  const reruns = scheduler.milestones.flatMap((entry) =>
    'event' in entry && entry.event.do === 'rerun' ? entry.event : [],
  );
  const isRetryOf = (first: Attempt, second: Attempt) => {
    const isBetween = (atMs: number) =>
      (first.sentAt ?? 0) <= atMs * 1000 && atMs * 1000 <= (second.sentAt ?? 0) + 1;
    const wasInDoubt = first.answer?.error !== undefined && leavesOutcomeUnknown(first.answer.error);
    const wasRerun = reruns.some(({ actor, atMs }) => actor === first.actor.name && isBetween(atMs));
    return (
      first !== second &&
      first.actor === second.actor &&
      first.operation === second.operation &&
      (wasInDoubt || wasRerun)
    );
  };
  const textOf = ({ action }: Write) => (action?.kind === 'update' ? action.update.text : action?.kind);
  for (const second of writes.filter(hasChanged)) {
    const first = writes.find(
      (write) =>
        write.order < second.order &&
        write.key.id === second.key.id &&
        textOf(write) === textOf(second) &&
        isRetryOf(write.attempt, second.attempt),
    );
    if (first) return pattern('applied-twice', [first.attempt, second.attempt], [second]);
  }
  return undefined;
}

/** Whether a write sets outright, whatever it held, an attribute that another write had changed. */
function overwrites({ action }: Write, { before = {}, after = {} }: Write): boolean {
  if (action?.kind !== 'update') return action?.kind === 'put';
  const only = (item: Item, name: string): Item => (item[name] ? { [name]: item[name] } : {});
  return action.update.tree.some(({ verb, path, operand }) => {
    const name = String(resolvePath(path, action.update)[0]);
    return verb === 'SET' && operand?.kind === 'value' && !itemsEqual(only(before, name), only(after, name));
  });
}

/** The last read by a write's actor that went before it, of each item. */
function readsBefore(write: Write, { reads }: Accesses): Read[] {
  return reads.filter((read) => !isRival(read, write) && read.to < write.order);
}

/** Another actor's, or one that the same actor had not yet heard the end of. */
function isConcurrent({ attempt: earlier }: Write, { attempt: later }: Write): boolean {
  const isUnderWay = earlier.call !== later.call && later.madeAt < (earlier.endedAt ?? Infinity);
  return earlier.actor !== later.actor || isUnderWay;
}

/** A write to an item that has changed since its actor read it, where the two writes are of a kind that `fits`. */
function outdatedWrite(name: Pattern['name'], fits: (write: Write, missed: Write) => boolean) {
  return (accesses: Accesses): Pattern | undefined => {
    for (const write of accesses.writes) {
      const read = readsBefore(write, accesses).findLast(({ versions }) => versions.has(write.key.id));
      const missed = accesses.writes.findLast(
        (other) => other.key.id === write.key.id && other.order < write.order,
      );
      if (!read || !missed || !isConcurrent(missed, write) || !misses(read, missed)) continue;
      if (hasChanged(missed) && fits(write, missed))
        return pattern(name, [read.attempt, missed.attempt, write.attempt], [write]);
    }
    return undefined;
  };
}

const lostUpdate = outdatedWrite('lost-update', overwrites);
const checkThenAct = outdatedWrite(
  'check-then-act',
  ({ action }) => action !== undefined && !action.condition,
);

function writeSkew(accesses: Accesses): Pattern | undefined {
  const { writes } = accesses;
  const blindRead = (own: Write, other: Write) => {
    const covers = (read: Read) => read.versions.has(other.key.id) || read.range?.table === other.key.table;
    const read = readsBefore(own, accesses).findLast(covers);
    return read && misses(read, other) ? read : undefined;
  };
  const alsoWrites = (own: Write, other: Write) =>
    writes.some((write) => !isRival(write, own) && write.key.id === other.key.id);
  for (const one of writes) {
    for (const other of writes) {
      if (other.order <= one.order || !isRival(one, other)) continue;
      const first = blindRead(one, other);
      const second = first && blindRead(other, one);
      if (second && !alsoWrites(one, other) && !alsoWrites(other, one))
        return pattern(
          'write-skew',
          [first.attempt, second.attempt, one.attempt, other.attempt],
          [one, other],
        );
    }
  }
  return undefined;
}

function unprocessedItems(_accesses: Accesses, { connection: { sent } }: Trial): Pattern | undefined {
  const forgotten = sent.find((attempt, place) => {
    const isSentAgain = (part: unknown) =>
      sent.slice(place + 1).some(({ input }) => JSON.stringify(input).includes(JSON.stringify(part)));
    return !unprocessedIn(attempt.answer).every(isSentAgain);
  });
  return forgotten && pattern('unprocessed-items', [forgotten], []);
}

/** Past this many reads and writes, comparing each with the others would take too long. */
const MOST_ACCESSES = 400;

/** Those that need a fault come first: in a shrunk run, a fault that is left is part of the cause. */
export function patternIn(all: Accesses, trial: Trial): Pattern | undefined {
  const isActors = ({ attempt }: { readonly attempt: Attempt }) => attempt.actor.index !== undefined;
  const accesses = { reads: all.reads.filter(isActors), writes: all.writes.filter(isActors) };
  if (accesses.reads.length + accesses.writes.length > MOST_ACCESSES) return undefined;
  for (const find of [appliedTwice, unprocessedItems, staleRead, lostUpdate, writeSkew, checkThenAct]) {
    const found = find(accesses, trial);
    if (found) return found;
  }
  return undefined;
}
