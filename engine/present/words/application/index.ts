/** Words for protocols that run in the application. Their messages are plain reads and writes, worded by purpose. */
import type { Locks } from '../../../cluster/application/application.ts';
import type { Remark } from '../../../cluster/application/events.ts';
import { isInternalTable, type ClusterEvent, type ClusterMessage } from '../../../cluster/index.ts';
import type { Envelope } from '../../../kernel/index.ts';
import { groupOf } from '../../steps.ts';
import type { Moment } from '../moment.ts';
import {
  gistOf,
  mergeVocabularies,
  followedBy,
  lookUp,
  siblings,
  tell,
  type Line,
  type Translated,
  type Vocabulary,
  type Wording,
  type WordingLoader,
} from '../wording.ts';
import type { Voice } from '../voice.ts';
import type { Checklist, Tone } from '../words.ts';
import { checklist } from './checklist.ts';
import type { SharedText } from './en.ts';
import { exchangeIn, exchangeServed, operandsOf, type Exchange } from './operands.ts';
import type { Operands, ProtocolText, Say, StepText } from './text.ts';

const TEXTS: Translated<SharedText> = {
  en: () => import('./en.ts'),
  es: () => import('./es.ts'),
  pt: () => import('./pt.ts'),
};

type AnyText = ProtocolText<string, string>;

/** What a protocol's folder supplies. */
interface Folder {
  readonly locks: Locks;
  /** By step. Any other request has the cluster's tone. */
  readonly tones: Readonly<Record<string, Tone['kind']>>;
}

export function applicationWordingLoader(texts: Translated<AnyText>, folder: Folder): WordingLoader {
  return async (locale) => {
    const [shared, own] = await Promise.all([TEXTS[locale](), texts[locale]()]);
    return new ApplicationWording(shared.default, own.default, folder);
  };
}

class ApplicationWording implements Wording {
  readonly vocabulary: Vocabulary;
  readonly #text: SharedText;
  readonly #own: AnyText;
  readonly #steps: Readonly<Record<string, StepText>>;
  readonly #remarks: Readonly<Record<string, Say>>;
  readonly #folder: Folder;

  constructor(text: SharedText, own: AnyText, folder: Folder) {
    this.vocabulary = mergeVocabularies(text.vocabulary, own.vocabulary);
    this.#text = text;
    this.#own = own;
    this.#steps = { ...text.steps, ...own.steps };
    this.#remarks = { ...text.remarks, ...own.remarks };
    this.#folder = folder;
  }

  tone({ message }: Envelope): Tone['kind'] | undefined {
    const exchange = exchangeIn(message);
    if (!exchange) return undefined;
    return exchange.outcome === 'refused' ? 'cancel' : lookUp(this.#folder.tones, exchange.step);
  }

  label({ message, from }: Envelope, voice: Voice): string | undefined {
    const exchange = exchangeIn(message);
    if (!exchange) return undefined;
    const operands = this.#operands(exchange, voice);
    const { outcome, after } = exchange;
    if (!outcome) return this.#askingLabel(exchange, operands, voice);
    const { labels } = this.#text;
    const { state, rival, subject, found } = operands;
    if (isInternalTable(from.id)) {
      if (!after) return outcome === 'written' ? 'OK' : labels.nothing;
      if (!state) return outcome === 'written' ? 'OK' : labels.found;
      const told = outcome === 'refused' ? labels.already(state) : state;
      return subject === message.request ? told : `(${subject}: ${told})`;
    }
    if (outcome === 'written') return 'OK';
    if (rival && rival !== subject) return labels.lockedBy(rival);
    return outcome === 'read' ? found : labels.noMatch;
  }

  sentence(moment: Moment, voice: Voice): Line | undefined {
    const role = moment.node.role.name;
    if (role === 'worker' || role === 'sweeper') return this.#atWorker(moment, voice);
    if (groupOf(moment.node) !== undefined) return this.#atStorage(moment, voice);
    const next = moment.sent[0]?.message as ClusterMessage | undefined;
    return next?.type === 'TRANSACT' ? this.#text.forwarded(voice.cast(moment)) : undefined;
  }

  checklist(moment: Moment, voice: Voice): Checklist | undefined {
    return checklist(moment, voice, this.#text);
  }

  #askingLabel({ step, action }: Exchange, operands: Operands, voice: Voice): string | undefined {
    const label = lookUp(this.#steps, step)?.label(operands);
    if (label === undefined || action?.kind !== 'put' || isInternalTable(action.key.table)) return label;
    return voice.withValues(label, action.key, this.#folder.locks.publicItem(action.item));
  }

  /** What the worker has found out, then what it does. */
  #atWorker(moment: Moment, voice: Voice): Line | undefined {
    const cast = voice.cast(moment);
    const remarks = (moment.events as readonly Remark[]).flatMap(
      ({ kind, key, rival = '', state = '', time = 0 }) => {
        const say = lookUp(this.#remarks, kind);
        const operands = this.#operands({ step: '', subject: cast.request, key }, voice, moment);
        return say ? [say({ ...operands, rival, state, time: voice.time(time) })] : [];
      },
    );
    const deed = this.#deed(moment, voice);
    const [first, ...others] = deed ? [...remarks, deed] : remarks;
    return first && followedBy(first, ...others.map(gistOf));
  }

  #deed(moment: Moment, voice: Voice): Line | undefined {
    const text = this.#text;
    const cast = voice.cast(moment);
    const events = moment.events as readonly ClusterEvent[];
    const isNewStep = events.some(({ kind }) => kind.startsWith('step:'));
    for (const { message } of moment.sent) {
      const exchange = isNewStep ? exchangeIn(message) : undefined;
      if (exchange) return lookUp(this.#steps, exchange.step)?.ask(this.#operands(exchange, voice, moment));
      const reply = message as ClusterMessage;
      if (reply.type !== 'TRANSACT_REPLY') continue;
      const { error } = reply.answer;
      return error ? text.failed(cast, voice.error(error)) : text.succeeded(cast);
    }
    const ends = events.some((event) => event.kind === 'phase' && event.phase === undefined);
    return ends ? text.leaves(cast) : undefined;
  }

  #atStorage(moment: Moment, voice: Voice): Line | undefined {
    const text = this.#text;
    const cast = voice.cast(moment);
    const exchange = exchangeServed(moment);
    if (!exchange) {
      return tell<ClusterEvent>(moment, {
        'commit-point': ({ outcome }) => text.decided[outcome](cast),
        'item-read': (event) => {
          const reads = siblings(moment, event);
          const holder = reads.find(({ heldBy }) => heldBy !== undefined)?.heldBy;
          const seen = reads.map(({ seen: { key, item } }) => `${voice.key(key)} (${voice.item(key, item)})`);
          return holder === undefined
            ? undefined
            : [text.read(cast, voice.list(seen)), this.#own.plainRead(holder)];
        },
      });
    }
    const operands = this.#operands(exchange, voice, moment);
    const step = lookUp(this.#steps, exchange.step);
    if (exchange.outcome !== 'refused')
      return step?.done?.(operands) ?? [text.read(cast, `${operands.item} (${operands.found})`)];
    if (!isInternalTable(moment.node.id)) return step?.refused?.(operands) ?? text.notHeld(operands);
    if (!exchange.after) return text.noRecord(operands);
    return (step?.refused ?? text.recordRefused)(operands);
  }

  #operands(exchange: Exchange, voice: Voice, moment?: Moment): Operands {
    return operandsOf(exchange, this.#folder.locks, voice, moment && voice.cast(moment));
  }
}
