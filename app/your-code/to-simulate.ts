/** Takes a program's failure to Simulate. */
import type { FoundBug } from '../../engine/worker/sandbox/api.ts';
import type { Workbench } from '../frame/workbench.svelte.ts';
import type { Simulator } from '../simulator/index.ts';
import { report } from '../ui/report.ts';
import { address, type OpenProgram } from './open-program.svelte.ts';
import { wordsOf } from './text/index.ts';

/** More than one call takes at its client, where the last is its answer. */
const MOST_STEPS = 20;

/** At its end, or else at the answer to one of its calls. */
export async function openFailure(
  workbench: Workbench,
  program: OpenProgram,
  bug: FoundBug,
  request?: string,
): Promise<void> {
  const opening = { title: wordsOf(program.id).title, program: program.id, step: 'end', keep: true } as const;
  const isOpen = await report(workbench.open({ text: bug.scenario }, opening));
  if (isOpen && request !== undefined) await showCall(workbench.simulator, request);
}

export async function showCall(simulator: Simulator, request: string): Promise<void> {
  const steps = await simulator.find({ request, node: 'client' }, { from: 0 }, MOST_STEPS);
  await simulator.seek(steps.at(-1) ?? 'end');
  await simulator.select({ request });
}

/** A slip that shows with no race and no fault, such as a misspelt name, is best seen at its line. */
function isWorthDrawing({ story, runs, thrown }: FoundBug): boolean {
  const isSlip = runs === 1 && /^(Type|Reference)Error/.test(thrown);
  return !isSlip && story.some(({ line }) => line.kind === 'call');
}

/** Checks a program, and opens its failure unless the user has turned to something else meanwhile. */
export function runAndOpen(workbench: Workbench, program: OpenProgram): void {
  program.run((bug) => {
    const isOnShow = workbench.view === 'code' && address.current.program === program.id;
    const isWaiting = isOnShow && program.isCheckCurrent && !document.querySelector('dialog, [role=menu]');
    if (isWaiting && isWorthDrawing(bug)) void openFailure(workbench, program, bug);
  });
}
