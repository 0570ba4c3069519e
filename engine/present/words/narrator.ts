import type { ClusterMessage, Stamp } from '../../cluster/index.ts';
import type { Change, Request, WriteAction } from '../../data/index.ts';
import { type Action, type Envelope, type Micros, type NodeSpec, type Timer } from '../../kernel/index.ts';
import { isQuietLag } from '../lag.ts';
import { FOLDED, type Step } from '../steps.ts';
import { describeRequest } from './actions/index.ts';
import { ACTION_TEXT } from './actions/text.ts';
import type { ClusterText } from './cluster/en/index.ts';
import { faultLabel, faultSentence, mishapSentence } from './cluster/faults.ts';
import { feedAside } from './cluster/feeds.ts';
import { clusterLabel, clusterTone, isReply } from './cluster/labels.ts';
import { outsideSentence } from './cluster/outside.ts';
import { clusterSentence } from './cluster/sentences.ts';
import { happeningOf, inheritsDecision, isInherited, type Happening, type Moment } from './moment.ts';
import { Namer } from './namer.ts';
import { Voice } from './voice.ts';
import {
  followedBy,
  gistOf,
  lookUp,
  mergeVocabularies,
  type Line,
  type Vocabulary,
  type Wording,
} from './wording.ts';
import type { Checklist, Locale, Scene, Sentence, Tone, Words } from './words.ts';

/** Everything that has been loaded for one language. */
export interface Language {
  readonly locale: Locale;
  readonly text: ClusterText;
  readonly protocols: ReadonlyMap<string, Wording>;
}

const MOST_MOMENTS = 3;

/** Asks the run's protocol for words first, and the shared cluster second. */
export class Narrator implements Words {
  readonly locale: Locale;
  readonly #language: Language;
  readonly #wording: Wording;
  readonly #vocabulary: Vocabulary;
  readonly #voice: Voice;
  #latest: { readonly step: Step; readonly happening: Happening } | undefined;

  constructor(language: Language, about?: Scene) {
    const { locale, text, protocols } = language;
    const [first = ''] = protocols.keys();
    const scene = about ?? { protocol: first, nodes: [], detail: FOLDED };
    this.locale = locale;
    this.#language = language;
    this.#wording = protocols.get(scene.protocol) ?? {};
    this.#vocabulary = mergeVocabularies(text.vocabulary, this.#wording.vocabulary);
    this.#voice = new Voice(text, new Namer(this.#vocabulary, scene), scene);
  }

  about(scene: Scene): Words {
    return new Narrator(this.#language, scene);
  }

  nodeName(node: NodeSpec | string): string {
    return this.#voice.names.full(node);
  }

  shortNodeName(node: NodeSpec | string): string {
    return this.#voice.names.short(node);
  }

  roleName(role: string): string {
    return lookUp(this.#vocabulary.roles, role) ?? role;
  }

  phaseName(phase: string): string {
    return lookUp(this.#vocabulary.phases, phase) ?? phase;
  }

  machineName(machine: string): string {
    return lookUp(this.#vocabulary.machines, machine) ?? machine;
  }

  partName(part: string): string | undefined {
    return lookUp(this.#vocabulary.parts ?? {}, part);
  }

  edgeLabel(machine: string, event: string): string {
    const { edges } = this.#vocabulary;
    return lookUp(edges, `${machine} ${event}`) ?? lookUp(edges, event) ?? event;
  }

  stateName(machine: string, path: string): string {
    return (
      lookUp(this.#vocabulary.states ?? {}, `${machine} ${path}`) ?? path.slice(path.lastIndexOf('.') + 1)
    );
  }

  get feeds(): Words['feeds'] {
    return this.#language.text.feeds;
  }

  columnName(column: string): string {
    return lookUp(this.#vocabulary.columns ?? {}, column) ?? column;
  }

  markName(mark: string): string {
    return lookUp(this.#vocabulary.marks ?? {}, mark) ?? mark;
  }

  timerName(timer: Timer): string {
    return this.#voice.names.timer(timer);
  }

  actions(request: Request): string[] {
    return describeRequest(request, this.#voice, ACTION_TEXT[this.locale]);
  }

  change(action: WriteAction, change: Change): string {
    return this.#voice.change(action, change);
  }

  arrowLabel(envelope: Envelope): string {
    const label = this.#wording.label?.(envelope, this.#voice) ?? clusterLabel(envelope, this.#voice);
    return envelope.copy > 0 ? this.#language.text.labels.copy(label) : label;
  }

  tone(envelope: Envelope): Tone {
    const reply =
      isReply(envelope.message) || this.#wording.replies?.includes(envelope.message.type) === true;
    return { kind: this.#wording.tone?.(envelope) ?? clusterTone(envelope, this.#voice), reply };
  }

  isStale(envelope: Envelope): boolean {
    const message = envelope.message as ClusterMessage;
    const { missedWrite } = this.#voice.scene;
    return message.type === 'RESPONSE' && missedWrite?.(message.request, message.answer) !== undefined;
  }

  faultLabel(action: Action, others: readonly Action[] = []): string {
    return faultLabel(action, others, this.#voice);
  }

  sentence(step: Step): Sentence {
    const line = this.#line(step);
    const isFolded = this.#voice.scene.detail.callsOnly === true;
    const [lead, rest = ''] = isFolded ? outsideSentence(this.#happeningOf(step), line, this.#voice) : line;
    return { lead, rest };
  }

  checklist(step: Step): Checklist | undefined {
    const lists = this.#happeningOf(step).moments.map((moment) =>
      this.#wording.checklist?.(moment, this.#voice),
    );
    return lists.find((list) => list !== undefined);
  }

  formatTime(time: Micros): string {
    return this.#voice.time(time);
  }

  formatStamp(stamp: Stamp, exactly = false): string {
    return exactly ? this.#voice.exactStamp(stamp) : this.#voice.stamp(stamp);
  }

  /** A step's sentence and its checklist are asked for one after the other. */
  #happeningOf(step: Step): Happening {
    if (this.#latest?.step !== step) {
      const { detail } = this.#voice.scene;
      const entries = step.entries.filter(
        (entry) => entry.kind !== 'acted' || !isQuietLag(entry.action, detail),
      );
      this.#latest = { step, happening: happeningOf({ ...step, entries }) };
    }
    return this.#latest.happening;
  }

  #line(step: Step): Line {
    const { network } = this.#language.text;
    const { action, actions, mishap, moments } = this.#happeningOf(step);
    const fault = action && faultSentence(actions, this.#voice);
    const isLost = moments.some(({ events }) => events.some(({ kind }) => kind === 'write-lost'));
    if (fault) return followedBy(fault, isLost ? network.writeLost : undefined);
    if (mishap) return mishapSentence(mishap, this.#voice);
    const [first, ...others] = moments.slice(0, MOST_MOMENTS).map((moment) => this.#tell(moment));
    if (!first) return step.index === 0 ? network.ready : network.nothing;
    const copy = moments[0]?.arrival?.copy ? network.wasCopy : undefined;
    const forced = action?.do === 'fire' ? network.firedEarly : undefined;
    const untold = moments.length > MOST_MOMENTS ? network.untold(moments.length - MOST_MOMENTS) : undefined;
    const inherited = moments.some((moment) => isInherited(moment) && !inheritsDecision(moment))
      ? network.inherited
      : undefined;
    return followedBy(first, ...others.map(gistOf), untold, copy, forced, inherited);
  }

  #tell(moment: Moment): Line {
    const voice = this.#voice;
    if (inheritsDecision(moment)) return this.#language.text.network.inheritedDecision(voice.cast(moment));
    const line = this.#wording.sentence?.(moment, voice) ?? clusterSentence(moment, voice);
    return followedBy(line, this.#wording.aside?.(moment, voice), feedAside(moment, voice));
  }
}
