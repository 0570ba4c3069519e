import { wordingLoader } from '../../../present/words/wording.ts';
import { label, tone } from './labels.ts';
import { sentence } from './sentences.ts';

export const loadWording = wordingLoader(
  { en: () => import('./en.ts'), es: () => import('./es.ts'), pt: () => import('./pt.ts') },
  { tone, label, sentence, replies: ['ABORTED', 'WAITING', 'TOO_OLD'] },
);

export const guide = () => import('./guide/index.ts');
