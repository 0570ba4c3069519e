import type { Filter, Sheet, Source } from '../present/diagram/index.ts';
import { CAPTIONS } from '../present/diagram/captions.ts';
import type { FindingWords } from '../present/findings/index.ts';
import { isFolded, type Detail, type Step } from '../present/steps.ts';
import type { Locale, Words } from '../present/words/index.ts';
import { DEFAULT_PROTOCOL } from '../protocols/index.ts';
import {
  attemptsOf,
  protocolOf,
  toleratedSkewOf,
  type Attempt,
  type Run,
  type Scenario,
} from '../scenario/index.ts';
import type { BranchView, ChecklistView, Frame, Lengths, Outline, Selection, Settings } from './frame.ts';
import { History } from './history.ts';
import type { StepRange } from './search.ts';
import { StaleReads } from './stale-reads.ts';
import { cutViews, groupViews, nodeViews } from './views/cluster.ts';
import { feedViews } from './views/feeds.ts';
import { itemViews } from './views/items.ts';
import { allMachineViews, machineViews } from './views/machines.ts';
import type { ViewInput } from './views/view-input.ts';
import { faultViews, outlineOf } from './views/outline.ts';
import { parsedRequest } from './views/parsed.ts';
import { messageViews, selectedMessageView, timerViews } from './views/pending.ts';
import { recordViews } from './views/records.ts';
import { requestViews } from './views/requests.ts';
import { failureLabel, failureView, verdictView } from './views/verdict.ts';
import { waitViews } from './views/waits.ts';

/** How a run is looked at, as opposed to what happens in it. */
export interface Viewpoint {
  readonly detail: Detail;
  readonly filter: Filter;
  readonly locale: Locale;
  readonly selection: Selection;
  readonly lengths: Lengths;
  /** How much of the diagram comes with a frame, at least, in pixels. */
  readonly sheetHeight: number;
}

export interface Wording {
  readonly words: Words;
  readonly findings: FindingWords;
}

/** A frame's sheet starts at a multiple of this, so that most steps leave what is drawn where it is. */
const SHEET_STRIDE = 200;
/** For this many steps a checklist stays in view, and a request stays in focus. */
const MEMORY = 60;

let revisions = 0;

/** A place in a history, and what can be seen from it. */
export class Viewer {
  readonly history: History;
  readonly detail: Detail;
  readonly filter: Filter;
  readonly #wording: Wording;
  readonly #attempts: ReadonlyMap<string, Attempt>;
  #outlineRevision = ++revisions;
  step = 0;
  /** Earlier steps look different once a split has renamed nodes, or the checker has marked more violations. */
  #look: { readonly key: string; readonly revision: number; readonly words: Words } | undefined;

  constructor(
    scenario: Scenario,
    { detail, filter }: Pick<Viewpoint, 'detail' | 'filter'>,
    wording: Wording,
  ) {
    this.filter = filter;
    this.#wording = wording;
    this.#attempts = attemptsOf(scenario);
    const { words, findings } = wording;
    const failure = failureView(scenario, words);
    const unnumbered = words.about({ protocol: scenario.protocol, nodes: [], detail });
    this.history = new History(scenario, {
      detail,
      filter,
      arrowLabel: (envelope) => unnumbered.arrowLabel(envelope),
      violationLabel: ({ guarantee }) => CAPTIONS[words.locale].violated(findings.guarantee(guarantee).name),
      failureLabel: failure && failureLabel(failure),
    });
    this.detail = this.history.detail;
  }

  /** As `History.branchAt`. */
  branchAt(step: number, run: Run): void {
    this.history.branchAt(step, run);
    this.#outlineRevision = ++revisions;
    this.#look = undefined;
  }

  get words(): Words {
    return this.#currentLook().words;
  }

  get outline(): Outline {
    return outlineOf(this.history, this.#outlineRevision);
  }

  frame({ selection, lengths, sheetHeight }: Viewpoint, branches: readonly BranchView[]): Frame {
    const { history, detail, filter } = this;
    history.check();
    const { words, revision } = this.#currentLook();
    const { run, step } = history.replayer.cursorAt(this.step);
    const recent = [...history.replayer.steps(Math.max(0, step.index - MEMORY), step.index)].reverse();
    const focus = selection.request ?? filter.request ?? lastServed(recent, detail);
    const viewInput: ViewInput = {
      run,
      step,
      journal: history.journal,
      program: history.program,
      words,
      detail,
      selection,
      lengths,
      focus,
    };
    const inFlight = run.simulation.network.inFlight();
    const { id, safeguards, optimizations, presets } = protocolOf(history.scenario);
    const height = history.diagram.heightAt(step.index);
    return {
      revision,
      step: step.index,
      time: step.time,
      timeLabel: words.formatTime(step.time),
      atEnd: history.complete && step.index === history.lastStep,
      outline: this.outline,
      sentence: words.sentence(step),
      events: step.entries.flatMap((entry) =>
        entry.kind === 'event' ? { kind: entry.event.kind, node: entry.node.id } : [],
      ),
      checklist: latestChecklist([step, ...this.#refusalOf(selection.request), ...recent], words),
      settings: settingsOf(history.scenario),
      defaultProtocol: DEFAULT_PROTOCOL,
      protocol: { id, safeguards, optimizations, presets },
      detail,
      filter,
      lengths,
      sheet: this.sheet(
        Math.max(0, Math.floor((height - sheetHeight) / SHEET_STRIDE) * SHEET_STRIDE),
        height,
      ),
      nodes: nodeViews(viewInput),
      groups: groupViews(viewInput),
      cuts: cutViews(viewInput),
      messages: messageViews(inFlight, viewInput),
      selectedMessage: selectedMessageView(inFlight, history, viewInput),
      timers: timerViews(viewInput),
      requests: requestViews(viewInput),
      items: itemViews(viewInput),
      waits: waitViews(viewInput),
      records: [...feedViews(viewInput), ...recordViews(viewInput)],
      machines: machineViews(viewInput),
      allMachines: allMachineViews(viewInput),
      verdict: verdictView(history, this.#wording.findings, viewInput),
      faults: faultViews(history, step.index, words),
      branches,
    };
  }

  sheet(top: number, bottom: number): Sheet {
    return this.history.diagram.sheet({ through: this.step, top, bottom }, this.#source());
  }

  sheetOfSteps(range: StepRange): Sheet {
    const { from, to } = this.#within(range);
    return this.history.diagram.sheetOfSteps(from, to, this.#source());
  }

  /** Those that the filter leaves. */
  *steps(range: StepRange): Iterable<Step> {
    const { from, to } = this.#within(range);
    const { replayer, diagram } = this.history;
    for (const step of replayer.steps(from, to)) if (diagram.passesFilter(step)) yield step;
  }

  /** The step at which a request was refused. Whoever selects the request wants to know why. */
  #refusalOf(request: string | undefined): Step[] {
    const { journal, replayer } = this.history;
    const refusal = journal.refusalOf(request, this.step);
    return refusal ? [replayer.stepAt(refusal.step)] : [];
  }

  #within({ from, to }: StepRange): StepRange {
    const last = this.history.reach(Math.floor(to));
    return { from: Math.min(Math.max(0, Math.floor(from)), last), to: last };
  }

  #source(): Source {
    return { words: this.words, steps: (first, last) => this.history.replayer.steps(first, last) };
  }

  #currentLook() {
    const { nodes, violationSteps, scenario, program } = this.history;
    const key = [nodes.length, violationSteps.length].join();
    if (this.#look?.key !== key) {
      const words = this.#wording.words.about({
        protocol: scenario.protocol,
        nodes,
        detail: this.detail,
        toleratedSkew: toleratedSkewOf(scenario),
        actorOf: program?.actorOf,
        attempts: this.#attempts,
        // Where a protocol keeps its own attributes in an item, what is written is not what is read.
        missedWrite:
          program && !protocolOf(scenario).publicItem ? new StaleReads(this.history).missedWrite : undefined,
        parse: (call) => parsedRequest(call, this.history.catalog),
      });
      this.#look = { key, revision: ++revisions, words };
    }
    return this.#look;
  }
}

/** `recent` has the latest step first. */
function lastServed(recent: readonly Step[], detail: Detail): string | undefined {
  for (const { entries } of recent) {
    for (const entry of entries.toReversed()) {
      const request =
        'envelope' in entry && !isFolded(entry.envelope, detail) && entry.envelope.message.request;
      if (request) return request;
    }
  }
  return undefined;
}

function latestChecklist(recent: readonly Step[], words: Words): ChecklistView | undefined {
  for (const step of recent) {
    const checklist = words.checklist(step);
    if (checklist) return { ...checklist, step: step.index };
  }
  return undefined;
}

const NOT_SETTINGS = new Set(['tables', 'requests', 'faults', 'schedule', 'expect']);

function settingsOf(scenario: Scenario): Settings {
  return Object.fromEntries(Object.entries(scenario).filter(([name]) => !NOT_SETTINGS.has(name))) as Settings;
}
