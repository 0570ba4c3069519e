/** What a protocol's folder supplies. Wherever it has nothing to say, the cluster's wording is used. */
import type { Protocol } from '../../cluster/index.ts';
import type { Envelope, NodeEvent } from '../../kernel/index.ts';
import type { Line, Vocabulary } from './catalogue.ts';
import type { Moment } from './moment.ts';
import type { Voice } from './voice.ts';
import type { Checklist, CodeLine, Explanation, Locale, Tone } from './words.ts';

export { line, lookUp, type Line, type Vocabulary } from './catalogue.ts';

export interface Wording {
  readonly vocabulary?: Partial<Vocabulary>;
  label?(envelope: Envelope, voice: Voice): string | undefined;
  tone?(envelope: Envelope): Tone['kind'] | undefined;
  /** Its messages that answer another, besides those whose type ends in `_REPLY`. */
  readonly replies?: readonly string[];
  sentence?(moment: Moment, voice: Voice): Line | undefined;
  /** A remark that follows the sentence, whoever worded that. */
  aside?(moment: Moment, voice: Voice): string | undefined;
  checklist?(moment: Moment, voice: Voice): Checklist | undefined;
}

export interface ProtocolGuide {
  readonly safeguards: Readonly<Record<string, Explanation>>;
  readonly optimizations: Readonly<Record<string, Explanation>>;
  readonly presets: Readonly<Record<string, Explanation>>;
  readonly pseudocode: Readonly<Record<string, readonly CodeLine[]>>;
  readonly name: string;
  readonly summary: string;
}

/** What the `index.ts` of a protocol's `words` folder exports. */
export interface ProtocolWords {
  readonly loadWording?: WordingLoader;
  readonly guide?: () => Promise<{ guideIn(locale: Locale): Promise<ProtocolGuide> }>;
}

export type WordingLoader = (locale: Locale) => Promise<Wording>;

/** A wording before its language is known: whatever speaks also takes the catalogue. */
interface Phrasing<Text> extends Pick<Wording, 'tone' | 'replies'> {
  readonly label: (envelope: Envelope, voice: Voice, text: Text) => string | undefined;
  readonly sentence: (moment: Moment, voice: Voice, text: Text) => Line | undefined;
  readonly aside?: (moment: Moment, voice: Voice, text: Text) => string | undefined;
  readonly checklist?: (moment: Moment, voice: Voice, text: Text) => Checklist | undefined;
}

export function wordingLoader<Text extends Required<Pick<Wording, 'vocabulary'>>>(
  texts: Translated<Text>,
  phrasing: Phrasing<Text>,
): WordingLoader {
  return async (locale) => {
    const { default: text } = await texts[locale]();
    return {
      ...phrasing,
      vocabulary: text.vocabulary,
      label: (envelope, voice) => phrasing.label(envelope, voice, text),
      sentence: (moment, voice) => phrasing.sentence(moment, voice, text),
      aside: (moment, voice) => phrasing.aside?.(moment, voice, text),
      checklist: (moment, voice) => phrasing.checklist?.(moment, voice, text),
    };
  };
}

export async function wordsOf(protocol: Protocol): Promise<ProtocolWords> {
  return (await protocol.words?.()) ?? {};
}

export type Translated<Text> = Record<Locale, () => Promise<{ readonly default: Text }>>;

/** Words for events, by kind. Where a step has several, the kind listed first speaks for it. */
export type Tellers<Event extends NodeEvent> = {
  readonly [Kind in Event['kind']]?: (event: Event & { readonly kind: Kind }) => Line | undefined;
};

export function tell<Event extends NodeEvent>({ events }: Moment, tellers: Tellers<Event>): Line | undefined {
  for (const kind in tellers) {
    const event = events.find((candidate) => candidate.kind === kind);
    const told = event && (tellers as Tellers<NodeEvent>)[kind]?.(event);
    if (told) return told;
  }
  return undefined;
}

/** All of a moment's events that are of one kind, given any of them. */
export function siblings<Event extends NodeEvent>({ events }: Moment, event: Event): Event[] {
  return events.filter((other): other is Event => other.kind === event.kind);
}

export function followedBy([lead, rest]: Line, ...more: readonly (string | undefined)[]): Line {
  return [lead, [rest, ...more].filter(Boolean).join(' ')];
}

/** A lead that is a whole sentence can do without its explanation. */
export function gistOf([lead, rest = '']: Line): string {
  return lead.endsWith('.') ? lead : `${lead} ${rest}`;
}

export function mergeVocabularies(shared: Vocabulary, own: Partial<Vocabulary> = {}): Vocabulary {
  const merged = { ...shared };
  for (const part of Object.keys(own) as (keyof Vocabulary)[])
    merged[part] = { ...shared[part], ...own[part] };
  return merged;
}
