/** What can only be judged once nothing more will happen: unfinished work, missing writes and each item's last value. */
import type { Leftover } from '../cluster/index.ts';
import { evaluateEffect, formatKey, itemsEqual, type Item } from '../data/index.ts';
import { feedMistakes } from './feeds.ts';
import type { HistoryIndex } from './history-index.ts';
import { accessTo, NEVER, type Execution, type Version } from './model.ts';
import { lost } from './replay.ts';
import type { Report } from './report.ts';
import type { Evidence, FinalState, Outage } from './verdict.ts';
import type { VersionChain } from './version-chain.ts';

export function checkFinalState(index: HistoryIndex, final: FinalState, at: number, report: Report): void {
  // What such work has yet to do is late rather than lost, and is reported as that.
  const lateRequests = new Set<string | undefined>();
  const heldItems = new Set<string>();
  for (const leftover of final.leftovers) {
    const outages = final.outagesBlocking?.(leftover) ?? [];
    report.add(at, explainLeftover(leftover, outages, report));
    if (leftover.kind === 'unindexed') continue;
    if (leftover.kind === 'held') heldItems.add(leftover.subject);
    if (leftover.kind === 'held' || outages.length > 0) lateRequests.add(leftover.request);
  }
  for (const execution of index.executions.values()) {
    const evidence = lateRequests.has(execution.call.request) ? undefined : missingPart(execution, index);
    if (evidence) report.add(at, evidence);
  }
  for (const table of final.feeds ?? []) for (const evidence of feedMistakes(table)) report.add(at, evidence);
  for (const key of final.keys) index.include(key, final.item(key));
  for (const chain of index.chains) {
    const { key, firstUsedAt } = chain;
    if (index.droppedSince(firstUsedAt, key)) continue;
    if (heldItems.size > 0 && heldItems.has(formatKey(key))) continue;
    const evidence = wrongLastValue(chain, final.item(key), index);
    if (evidence) report.add(at, evidence);
  }
}

function explainLeftover(leftover: Leftover, outages: readonly Outage[], report: Report): Evidence {
  if (outages.length === 0) return { kind: 'stuck', leftover };
  const down = outages.filter(({ kind }) => kind === 'down');
  if (down.length > 0 && leftover.kind !== 'unindexed' && report.admits('blocking'))
    return { kind: 'blocked', leftover, outages: down };
  return { kind: 'waiting', leftover, outages };
}

function missingPart(execution: Execution, index: HistoryIndex): Evidence | undefined {
  const { call, actions, accesses, committedAt, cancelledAt } = execution;
  const { request } = call;
  const applied = accesses.find(({ kind }) => kind === 'write')?.key;
  if (applied && committedAt === NEVER && cancelledAt === NEVER) {
    return { kind: 'applied-uncommitted', request, key: applied, cancelled: false };
  }
  // Cancelled as well as committed, with nothing written, is two decisions but not half a transaction.
  if (accesses.length === actions.length || (!applied && cancelledAt !== NEVER)) return undefined;
  const missing = actions.find(
    ({ kind, key }) =>
      kind !== 'check' && !accessTo(key, execution) && !index.droppedSince(call.invokedAt, key),
  );
  return missing && { kind: 'half-applied', request, applied, missing: missing.key };
}

function wrongLastValue(
  chain: VersionChain,
  found: Item | undefined,
  index: HistoryIndex,
): Evidence | undefined {
  const { key, latest } = chain;
  if (itemsEqual(found, latest.item)) return undefined;
  let version = latest;
  while (version.write && !isReliedOn(version)) {
    version = version.write.met;
    if (itemsEqual(found, version.item)) return undefined;
  }
  const cancelled = index.cancelledWrites.get(key.id)?.find(({ action }) => {
    const effect = evaluateEffect(action, latest.item);
    return effect.outcome === 'ok' && itemsEqual(effect.item, found);
  });
  if (cancelled) return { kind: 'applied-uncommitted', request: cancelled.request, key, cancelled: true };
  return version.write
    ? lost(version.write, found)
    : { kind: 'stray-value', key, found, expected: version.item };
}

/** A single-item write that nobody heard of or saw may as well never have happened. */
function isReliedOn({ write, firstRead }: Version): boolean {
  return firstRead !== undefined || write?.operation.kind !== 'write' || write.operation.answeredAt !== NEVER;
}
