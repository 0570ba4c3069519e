/** Reference text. Whatever a protocol does not explain itself is the cluster's: its replicas, and their safeguard. */
import '../../../scenario/everything.ts';
import { PROTOCOL_IDS, PROTOCOLS } from '../../../protocols/index.ts';
import { lookUp, wordsOf, type Translated } from '../wording.ts';
import type { Guide, Locale } from '../words.ts';
import type { GuideText } from './en.ts';
import { writeOut, type Outline } from './pseudocode.ts';

const TEXTS: Translated<GuideText> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  pt: () => import('./pt.ts'),
};

const REPLICA: Outline<GuideText['replica']> = {
  lead: { depth: 0, events: ['entry-appended'] },
  commit: { depth: 1, events: ['entry-committed'] },
  follow: { depth: 0, events: ['entries-stored', 'append-refused', 'snapshot-installed'] },
  stand: { depth: 0, edges: ['leader-silent'] },
  vote: { depth: 1, events: ['vote-granted', 'vote-refused'] },
  win: { depth: 1, edges: ['makesMajority', 'founded'] },
  newer: { depth: 0, edges: ['newer-term'] },
  alone: { depth: 0, edges: ['hasLostMajority'] },
};

export async function guideIn(locale: Locale): Promise<Guide> {
  const loading = Object.values(PROTOCOLS).map(async (protocol) => {
    const own = await (await wordsOf(protocol)).guide?.();
    return [protocol.id, await own?.guideIn(locale)] as const;
  });
  const [{ default: shared }, ...loaded] = await Promise.all([TEXTS[locale](), ...loading]);
  const guides = new Map(loaded);
  const explain = (protocol: string, part: 'safeguards' | 'optimizations' | 'presets', id: string) =>
    lookUp(guides.get(protocol)?.[part] ?? {}, id) ?? lookUp(shared.safeguards, id) ?? { name: id, line: '' };
  return {
    protocols: PROTOCOL_IDS,
    protocol: (id) => ({ name: guides.get(id)?.name ?? id, summary: guides.get(id)?.summary ?? '' }),
    safeguard: (protocol, id) => explain(protocol, 'safeguards', id),
    optimization: (protocol, id) => explain(protocol, 'optimizations', id),
    preset: (protocol, id) => explain(protocol, 'presets', id),
    origin: (origin) => shared.origins[origin],
    pseudocode: (protocol, machine) =>
      machine === 'replica'
        ? writeOut(REPLICA, shared.replica)
        : (lookUp(guides.get(protocol)?.pseudocode ?? {}, machine) ?? []),
  };
}
