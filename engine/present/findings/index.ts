/** The checker's findings in words. */
import type { Anomaly, Dependency, Finding, Outage } from '../../check/index.ts';
import type { Guarantee } from '../../cluster/index.ts';
import { formatKey, formatValue, itemsEqual, type Item, type ItemKey } from '../../data/index.ts';
import { required, type NodeId } from '../../kernel/index.ts';
import { clip } from '../words/voice.ts';
import { lookUp } from '../words/wording.ts';
import type { Locale } from '../words/words.ts';
import en, { type FindingsText, type Operands } from './en.ts';

const MOST_LISTED = 3;
const MOST_IN_A_CYCLE = 8;
const MICROS_IN_A_SECOND = 1_000_000;

const NO_OPERANDS: Operands = { request: '', other: '', item: '', otherItem: '', found: '', expected: '' };

export class FindingWords {
  readonly #text: FindingsText;

  constructor(text: FindingsText) {
    this.#text = text;
  }

  guarantee(id: Guarantee): { readonly name: string; readonly meaning: string } {
    return this.#text.guarantees[id];
  }

  anomaly(id: Anomaly): string {
    return this.#text.anomalies[id];
  }

  sentence(finding: Finding, nodeName: (node: NodeId) => string = String): string {
    const say = this.#text.findings;
    const operands = this.#operands(finding);
    switch (finding.kind) {
      case 'half-applied':
        return (finding.applied ? say.halfApplied : say.neverApplied)(operands);
      case 'applied-uncommitted':
        return (finding.cancelled ? say.appliedCancelled : say.appliedUndecided)(operands);
      case 'two-decisions':
        return (finding.first === 'commit' ? say.committedThenCancelled : say.cancelledThenCommitted)(
          operands,
        );
      case 'wrong-answer':
        return (finding.told === 'success' ? say.toldSuccess : say.toldRefused)(operands);
      case 'applied-twice': {
        const { key, first, second, between } = finding;
        if (!itemsEqual(first, second) || itemsEqual(second, between)) return say.appliedTwice(operands);
        return say.appliedOver({ ...operands, ...this.#values(key, second, between) });
      }
      case 'cycle':
        return say.cycle(
          this.anomaly(required(finding.anomaly, 'the kind of cycle')),
          `${listed(
            finding.cycle.map(({ from }) => from),
            ' → ',
            MOST_IN_A_CYCLE,
          )} → ${operands.request}`,
        );
      case 'false-condition':
        return (finding.writer === undefined ? say.falseCondition : say.falseConditionAfter)(operands);
      case 'stale-read':
        return (finding.witnessed === 'wrote' ? say.staleAfterWrite : say.staleAfterRead)(operands);
      case 'stuck':
        return say[finding.leftover.kind](operands);
      case 'blocked':
        return say[finding.leftover.kind === 'held' ? 'heldWhileDown' : 'openWhileDown'](
          operands,
          this.#causes(finding.outages, nodeName),
        );
      case 'waiting':
        return say[`${finding.leftover.kind}InOutage`](operands, this.#causes(finding.outages, nodeName));
      case 'cut-short':
        return say.cutShort(String(Math.round(finding.time / MICROS_IN_A_SECOND)));
      case 'no-progress':
        return say.noProgress(listed(finding.keys.map(nameOf)), finding.error);
      case 'partial-read':
        return (finding.witness === finding.request ? say.partialRead : say.partialReads)(
          operands,
          finding.writer,
        );
      case 'wrong-entry':
        if (!finding.found) return say.missingEntry(operands);
        return finding.expected ? say.wrongEntry(operands) : say.strayEntry(operands);
      default:
        return say[ONE_WORDING[finding.kind]](operands);
    }
  }

  /** Why a run ends while some node is still trying. */
  onlyRetries(outages: readonly Outage[], nodeName: (node: NodeId) => string): string {
    const say = this.#text.findings;
    return outages.length === 0 ? say.onlyRetries : say.onlyRetriesInOutage(this.#causes(outages, nodeName));
  }

  /** Why one request of a cycle must come before the next, as a clause. */
  reason(dependency: Dependency): string {
    const about =
      dependency.reason === 'real-time' ? {} : this.#values(dependency.key, dependency.value, undefined);
    return this.#text.reasons[dependency.reason]({
      ...NO_OPERANDS,
      request: dependency.from,
      other: dependency.to,
      ...about,
    });
  }

  #causes(outages: readonly Outage[], nodeName: (node: NodeId) => string): string {
    return listed(
      outages.map((outage) => this.#outage(outage, nodeName)),
      '; ',
    );
  }

  #outage(outage: Outage, nodeName: (node: NodeId) => string): string {
    const { down, noMajority, cut, isolated } = this.#text.outages;
    if (outage.kind === 'cut') return cut(nodeName(outage.nodes[0]), nodeName(outage.nodes[1]));
    const nodes = listed(outage.nodes.map((node) => nodeName(node)));
    if (outage.isolated) return isolated(nodes, outage.nodes.length);
    return outage.kind === 'down' ? down(nodes) : noMajority(clip(outage.partition));
  }

  #operands(finding: Finding): Operands {
    const [request = this.#text.values.someRequest, other = request] = finding.requests;
    const operands = { ...NO_OPERANDS, request, other };
    if ('found' in finding)
      return { ...operands, ...this.#values(finding.key, finding.found, finding.expected) };
    if ('before' in finding) return { ...operands, ...this.#values(finding.key, finding.before, undefined) };
    if ('second' in finding)
      return { ...operands, ...this.#values(finding.key, finding.second, finding.first) };
    if ('key' in finding) return { ...operands, item: nameOf(finding.key) };
    if ('leftover' in finding) return { ...operands, item: clip(finding.leftover.subject) };
    if ('missed' in finding)
      return { ...operands, item: nameOf(finding.missed), otherItem: nameOf(finding.seen) };
    if ('missing' in finding)
      return {
        ...operands,
        item: nameOf(finding.missing),
        otherItem: finding.applied ? nameOf(finding.applied) : '',
      };
    return operands;
  }

  /** Two values of one item, by the attributes in which they differ. */
  #values(key: ItemKey, found: Item | undefined, expected: Item | undefined) {
    const names = Object.keys({ ...found, ...expected }).filter(
      (name) => !Object.hasOwn(key.attributes, name),
    );
    const differing = names.filter((name) => valueIn(found, name) !== valueIn(expected, name));
    const shown = differing.length > 0 ? differing : names;
    return {
      item: nameOf(key),
      found: this.#attributes(found, shown),
      expected: this.#attributes(expected, shown),
    };
  }

  #attributes(item: Item | undefined, names: readonly string[]): string {
    const { noItem, onlyKey, without } = this.#text.values;
    if (!item) return noItem;
    if (names.length === 0) return onlyKey;
    return listed(
      names.map((name) => {
        const value = valueIn(item, name);
        return value === undefined ? without(clip(name)) : `${clip(name)} = ${clip(value)}`;
      }),
    );
  }
}

const ONE_WORDING = {
  'committed-twice': 'committedTwice',
  'delayed-credit': 'delayedCredit',
  'true-condition': 'trueCondition',
  'wrong-write': 'wrongWrite',
  'wrong-read': 'wrongRead',
  'dirty-read': 'dirtyRead',
  'lost-write': 'lostWrite',
  'stray-value': 'strayValue',
  'stream-gap': 'streamGap',
} as const;

function nameOf(key: ItemKey): string {
  return clip(formatKey(key));
}

function valueIn(item: Item | undefined, name: string): string | undefined {
  const value = item && lookUp(item, name);
  return value && formatValue(value);
}

function listed(parts: readonly string[], separator = ', ', most = MOST_LISTED): string {
  return (parts.length > most ? [...parts.slice(0, most), '…'] : parts).join(separator);
}

export const englishFindings = new FindingWords(en);

const TRANSLATIONS = { es: () => import('./es.ts'), pt: () => import('./pt.ts') };

export async function loadFindings(locale: Locale): Promise<FindingWords> {
  return locale === 'en' ? englishFindings : new FindingWords((await TRANSLATIONS[locale]()).default);
}
