import type { Program } from '../../present/program.ts';
import type { Detail, Step } from '../../present/steps.ts';
import type { Words } from '../../present/words/index.ts';
import type { Run } from '../../scenario/index.ts';
import type { Lengths, Selection } from '../frame.ts';
import type { Journal } from '../journal.ts';

/** What the views are made from: a run that stands just after a step, and how it is being looked at. */
export interface ViewInput {
  readonly run: Run;
  readonly step: Step;
  /** It may know of later steps, which no view must give away. */
  readonly journal: Journal;
  readonly program: Program | undefined;
  readonly words: Words;
  readonly detail: Detail;
  readonly selection: Selection;
  readonly lengths: Lengths;
  /** The selected request, or else the one that was served last. */
  readonly focus: string | undefined;
}
