import { locks } from '../accounts.ts';
import type { Step } from '../steps.ts';
import { applicationWordingLoader } from '../../../present/words/application/index.ts';
import type { Tone } from '../../../present/words/words.ts';

const tones = {
  lock: 'prepare',
  read: 'prepare',
  reread: 'prepare',
  'set-balance': 'commit',
  'add-to-balance': 'commit',
  release: 'commit',
  free: 'cancel',
} as const satisfies Partial<Record<Step, Tone['kind']>>;

export const loadWording = applicationWordingLoader(
  { en: () => import('./en.ts'), es: () => import('./es.ts'), pt: () => import('./pt.ts') },
  { locks, tones },
);

export const guide = () => import('./guide/index.ts');
