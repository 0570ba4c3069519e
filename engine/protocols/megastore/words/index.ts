import { wordingLoader } from '../../../present/words/wording.ts';
import { label, tone } from './labels.ts';
import { replicaSentence } from './replica-sentences.ts';
import { serverSentence } from './server-sentences.ts';

export const loadWording = wordingLoader(
  { en: () => import('./en.ts'), es: () => import('./es.ts'), pt: () => import('./pt.ts') },
  {
    tone,
    label,
    sentence: (moment, voice, text) =>
      serverSentence(moment, voice, text) ?? replicaSentence(moment, voice, text),
  },
);

export const guide = () => import('./guide/index.ts');
