/** One of the view's programs: its text as the user has left it, and its latest check. */
import * as v from 'valibot';
import { FAULT_KINDS, MOST_RUNS } from '../../engine/program/limits.ts';
import type { FoundBug } from '../../engine/worker/sandbox/api.ts';
import { inAddress } from '../keeping/address.svelte.ts';
import { DraftStore } from '../keeping/drafts.ts';
import { notices } from '../ui/notices.svelte.ts';
import { preference } from '../ui/preference.ts';
import { lastCheckOf, startCheck, type Check } from './check.ts';
import {
  fixOf,
  isBug,
  isChallenge,
  jobOf,
  originalOf,
  PROGRAM_IDS,
  type Draft,
  type ProgramId,
} from './programs.ts';
import { text } from './text/index.ts';

export const MOST_SOURCE = 2 ** 20;

/** `draft` is packed. Only a shared link has it, and only until it has been read. */
export const address = inAddress('code', {
  program: v.fallback(v.picklist(PROGRAM_IDS), 'lost-update'),
  draft: v.fallback(v.optional(v.string()), undefined),
});

export const draftSchema: v.GenericSchema<unknown, Draft> = v.object({
  source: v.string(),
  runs: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_RUNS)),
  seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  faults: v.array(v.picklist(FAULT_KINDS)),
});

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export class OpenProgram {
  readonly id: ProgramId;
  check = $state.raw<Check>();
  isStored = $state(true);
  isSolved = $state(false);
  /** Where the text came from, until it is first run. */
  origin = $state<'link' | 'editor'>();
  /** The user's own text has just been replaced, and is among the other drafts. */
  hasKeptEarlier = $state(false);
  #draft: Draft;
  /** An embedded page stores nothing. */
  readonly #store: DraftStore<Draft> | undefined;
  readonly #solved: ReturnType<typeof preference> | undefined;

  constructor(id: ProgramId, isEmbedded: boolean) {
    this.id = id;
    const blank = () => originalOf(id);
    const isBlank = (draft: Draft) => this.#isBuiltIn(draft);
    if (!isEmbedded) {
      this.#store = new DraftStore({ name: `code.${id}.draft`, schema: draftSchema, blank, isBlank });
      this.#solved = preference(`code.${id}.solved`);
    }
    this.#draft = $state.raw(this.#store?.recall() ?? blank());
    this.isSolved = this.#solved?.read() !== undefined;
    if (!isEmbedded) this.check = lastCheckOf(id);
  }

  get draft(): Draft {
    return this.#draft;
  }

  get showsFix(): boolean {
    return isBug(this.id) && this.#draft.source === fixOf(this.id).source;
  }

  get isBusy(): boolean {
    return this.check?.snapshot.matches('busy') ?? false;
  }

  /** Whether the latest check is of this very text, with these options. */
  get isCheckCurrent(): boolean {
    return isSame(this.check?.snapshot.context.job, jobOf(this.id, this.#draft));
  }

  edit(change: Partial<Draft>): void {
    const edited = { ...this.#draft, ...change };
    if (!v.is(draftSchema, edited)) return;
    this.#draft = edited;
    this.hasKeptEarlier = false;
    this.isStored = this.#store?.keep(edited) ?? true;
  }

  /** What the user had written stays among the other drafts. */
  replace(draft: Draft, origin?: 'link' | 'editor'): void {
    const isAtStake = !this.#isBuiltIn(this.#draft) && draft.source !== this.#draft.source;
    this.stop();
    [this.check, this.origin] = [undefined, origin];
    this.#store?.list(this.#draft);
    this.#store?.adopt(draft);
    this.#draft = draft;
    this.hasKeptEarlier = isAtStake && this.otherDrafts().length > 0;
  }

  otherDrafts(): Draft[] {
    return this.#store?.others() ?? [];
  }

  run(onFailure: (bug: FoundBug) => void): void {
    notices.closeBad();
    if (this.#draft.source.length > MOST_SOURCE) return notices.show('bad', text.tooLong);
    this.origin = undefined;
    this.check = startCheck(this.id, jobOf(this.id, this.#draft), (conclusion) => {
      if (conclusion.kind === 'failed') onFailure(conclusion.bug);
      if (conclusion.kind !== 'passed' || !isChallenge(this.id)) return;
      this.isSolved = true;
      this.#solved?.write('yes');
    });
  }

  stop(): void {
    this.check?.send({ type: 'STOP' });
  }

  #isBuiltIn(draft: Draft): boolean {
    return isSame(draft, originalOf(this.id)) || (isBug(this.id) && isSame(draft, fixOf(this.id)));
  }
}

let programs: Record<ProgramId, OpenProgram> | undefined;

/** They outlive the view, so that a result is still there after a visit to Simulate. */
export function openPrograms(isEmbedded: boolean): Record<ProgramId, OpenProgram> {
  const open = (id: ProgramId) => [id, new OpenProgram(id, isEmbedded)];
  return (programs ??= Object.fromEntries(PROGRAM_IDS.map(open)) as Record<ProgramId, OpenProgram>);
}
