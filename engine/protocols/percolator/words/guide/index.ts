import { writeOut, type Outline } from '../../../../present/words/guide/pseudocode.ts';
import type { ProtocolGuide, Translated } from '../../../../present/words/wording.ts';
import type { Locale } from '../../../../present/words/words.ts';
import type { PercolatorGuideText } from './en.ts';

const TEXTS: Translated<PercolatorGuideText> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  pt: () => import('./pt.ts'),
};

const TRANSACTION: Outline<PercolatorGuideText['transaction']> = {
  start: { depth: 0, events: ['step:start-timestamp'] },
  get: { depth: 0, edges: ['read-only'], events: ['step:READ', 'step:READ_RANGE'] },
  backOff: { depth: 1, events: ['backing-off'] },
  cleanUp: { depth: 1, events: ['lock-old', 'step:CHECK_PRIMARY'] },
  prewrite: { depth: 0, edges: ['prewrite'], events: ['step:PREWRITE'] },
  abort: { depth: 1, edges: ['abort'], events: ['step:ABORT'] },
  commitTs: { depth: 0, edges: ['locked'] },
  primary: { depth: 0, events: ['step:COMMIT_PRIMARY'] },
  secondaries: { depth: 0, edges: ['commit'] },
};

const LOCK: Outline<PercolatorGuideText['lock']> = {
  written: { depth: 0, events: ['written-since', 'rolled-back'] },
  locked: { depth: 0, events: ['prewrite-blocked'] },
  lock: { depth: 0, edges: ['prewrite'] },
  commit: { depth: 0, edges: ['commit'], events: ['lock-gone'] },
  forward: { depth: 0, edges: ['roll-forward'] },
  back: { depth: 0, edges: ['roll-back'] },
};

export async function guideIn(locale: Locale): Promise<ProtocolGuide> {
  const { transaction, lock, ...explanations } = (await TEXTS[locale]()).default;
  const pseudocode = { transaction: writeOut(TRANSACTION, transaction), lock: writeOut(LOCK, lock) };
  return { ...explanations, optimizations: {}, presets: {}, pseudocode };
}
