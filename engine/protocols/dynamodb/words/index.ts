import { wordingLoader } from '../../../present/words/wording.ts';
import { checklist } from './checklist.ts';
import en from './en/index.ts';
import { label, tone } from './labels.ts';
import { ledgerLabel } from './ledger.ts';
import { aside, sentence } from './sentences.ts';

export const loadWording = wordingLoader(
  {
    // The first screen needs it, so it is not fetched apart.
    en: () => Promise.resolve({ default: en }),
    es: () => import('./es/index.ts'),
    pt: () => import('./pt/index.ts'),
  },
  {
    tone,
    label: (envelope, voice, text) => ledgerLabel(envelope, text) ?? label(envelope, voice, text),
    sentence,
    aside,
    checklist,
  },
);

export const guide = () => import('./guide/index.ts');
