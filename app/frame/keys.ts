import type { Playable } from '../transport/playable.ts';
import { appearance } from './appearance.svelte.ts';
import { dialog } from './dialogs.svelte.ts';

const COMMANDS: Readonly<Record<string, (simulator: Playable) => unknown>> = {
  ArrowRight: (simulator) => simulator.step(),
  ArrowLeft: (simulator) => simulator.back(),
  'Shift+ArrowRight': (simulator) => simulator.seek('decision'),
  ' ': (simulator) => (simulator.playing ? simulator.pause() : simulator.play()),
  Home: (simulator) => simulator.seek(0),
  End: (simulator) => simulator.seek('end'),
  Escape: (simulator) => simulator.select({}),
  'Shift+P': () => (appearance.presenter = !appearance.presenter),
  'Shift+?': () => (dialog.shown = 'shortcuts'),
};

const TAKES_ALL_KEYS = 'input:not([type=range]), select, textarea, [contenteditable], dialog, [popover]';
const TAKES_MOST_KEYS = `${TAKES_ALL_KEYS}, input`;
const TAKERS: Readonly<Record<string, string>> = {
  ' ': `${TAKES_MOST_KEYS}, button, summary, [role=button]`,
  Escape: TAKES_ALL_KEYS,
};

/** A held key repeats no faster than its command is done, or the run would go on after it was let go. */
let isBusy = false;

/** Carries out a key's command, unless the key means something to the control that has the focus. */
export function pressKey(event: KeyboardEvent, simulator: Playable): void {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof Element && target.closest(TAKERS[key] ?? TAKES_MOST_KEYS)) return;
  const command = COMMANDS[event.shiftKey ? `Shift+${key}` : key];
  if (!command) return;
  // Escape must still close a menu that has lost the focus.
  if (key !== 'Escape') event.preventDefault();
  if (event.repeat && isBusy) return;
  isBusy = true;
  void Promise.resolve(command(simulator)).finally(() => (isBusy = false));
}
