/** Decides when each entry of a scenario's `schedule` is due, and where a new one belongs. */
import { appendTo, type Alarm, type Envelope, type Micros } from '../../kernel/index.ts';
import type { Anchor, MessageName, Move } from '../fault-schema.ts';
import { toMicros } from '../units.ts';
import { Agenda, type Appointment } from './agenda.ts';
import { firing, sending } from './occurrences.ts';
import { Watches } from './watches.ts';

interface Entry {
  readonly move: Move;
  readonly rank: number;
}

/** An entry waits to learn which message it follows, or which it acts on. */
interface Watcher extends Entry {
  readonly role: 'anchor' | 'target';
}

export class Schedule {
  moves: readonly Move[];
  /** Those that have come up, and whether they found something to act on. */
  done = new Map<Move, boolean>();
  /** The run does not end before this. */
  horizon: Micros;
  /** Steps that the schedule did not order. Its agenda counts in these. */
  #steps = 0;
  #due = new Agenda<Move>();
  /** Added while the run goes on, and so due at once. */
  #fresh: Move[] = [];
  #messages = new Watches<Watcher>();
  #timers = new Watches<Entry>();
  #afterStart = new Map<string, Entry[]>();
  #afterArrival = new Map<number, readonly Entry[]>();
  /** The `origin` of the message that a move acts on, once that has been sent. */
  #targets = new Map<Move, number>();

  constructor(moves: readonly Move[]) {
    this.moves = moves;
    this.horizon = horizonOf(moves);
    if (moves.length > 0) this.#watch(moves);
  }

  get steps(): number {
    return this.#steps;
  }

  get isDue(): boolean {
    return this.#fresh.length > 0 || this.#due.nextAt <= this.#steps;
  }

  takeDue(): Move | undefined {
    return this.isDue ? (this.#fresh.shift() ?? this.#due.pop()) : undefined;
  }

  targetOf(move: Move): number | undefined {
    return this.#targets.get(move);
  }

  /** In the file it goes before the entries that are due at this moment and after those that have been done. */
  insert(move: Move, target: number | undefined): void {
    const next = this.#due.peek();
    const place = next && next.at <= this.#steps ? this.moves.indexOf(next.item) : this.moves.length;
    this.moves = this.moves.toSpliced(place, 0, move);
    this.horizon = Math.max(this.horizon, horizonOf([move]));
    this.#fresh.push(move);
    if (target !== undefined) this.#targets.set(move, target);
  }

  /** The same past, with nothing more to come but what has just been inserted. */
  withoutFuture(): Schedule {
    const past = new Schedule([]);
    past.#steps = this.#steps;
    if (this.moves.length === 0) return past;
    past.moves = this.moves.filter((move) => this.done.has(move) || this.#fresh.includes(move));
    past.horizon = horizonOf(past.moves);
    past.done = new Map(this.done);
    past.#fresh = [...this.#fresh];
    past.#targets = new Map(this.#targets);
    return past;
  }

  noticeStep(): void {
    this.#steps++;
  }

  noticeSent(envelope: Envelope): void {
    if (!this.#messages.isWatching(envelope.message.type, envelope.sentAt)) return;
    const { origin } = envelope;
    for (const watcher of this.#messages.notice(sending(envelope), envelope.sentAt)) {
      if (watcher.role === 'target') this.#targets.set(watcher.move, origin);
      else this.#afterArrival.set(origin, [...(this.#afterArrival.get(origin) ?? []), watcher]);
    }
  }

  noticeArrived({ origin, copy }: Envelope): void {
    if (this.#afterArrival.size === 0) return;
    this.#release(
      this.#afterArrival.get(origin)?.filter(({ move }) => (move.after?.arrived?.copy ?? 0) === copy),
    );
  }

  noticeFired(alarm: Alarm): void {
    if (this.#timers.isWatching(alarm.timer.type, alarm.dueAt))
      this.#release(this.#timers.notice(firing(alarm), alarm.dueAt));
  }

  noticeStarted(request: string): void {
    if (this.#afterStart.size > 0) this.#release(this.#afterStart.get(request));
  }

  copy(): Schedule {
    const copy = this.withoutFuture();
    if (this.moves.length === 0) return copy;
    copy.moves = this.moves;
    copy.horizon = this.horizon;
    copy.#due = this.#due.copy();
    copy.#messages = this.#messages.copy();
    copy.#timers = this.#timers.copy();
    copy.#afterStart = this.#afterStart;
    copy.#afterArrival = new Map(this.#afterArrival);
    return copy;
  }

  #watch(moves: readonly Move[]): void {
    const messages: [MessageName, Watcher][] = [];
    const timers: [MessageName, Entry][] = [];
    const atOnce: Appointment<Move>[] = [];
    for (const [rank, move] of moves.entries()) {
      const { arrived, fired, started } = move.after ?? {};
      if ('message' in move) messages.push([move.message, { move, rank, role: 'target' }]);
      if (arrived) messages.push([arrived, { move, rank, role: 'anchor' }]);
      else if (fired) timers.push([asMessage(fired), { move, rank }]);
      else if (started !== undefined) appendTo(this.#afterStart, started, { move, rank });
      else atOnce.push(this.#appointment({ move, rank }));
    }
    this.#messages.add(messages);
    this.#timers.add(timers);
    this.#due = new Agenda(atOnce);
  }

  #release(entries: readonly Entry[] = []): void {
    for (const entry of entries.toReversed()) this.#due.add(this.#appointment(entry));
  }

  #appointment({ move, rank }: Entry): Appointment<Move> {
    return { at: this.#steps + (move.after?.plus ?? 0), rank, item: move };
  }
}

function asMessage({ timer, node, request, nth }: NonNullable<Anchor['fired']>): MessageName {
  return { message: timer, sender: node, request, nth };
}

function horizonOf(moves: readonly Move[]): Micros {
  return moves.reduce(
    (latest, { after }) => Math.max(latest, after?.aroundMs === undefined ? -1 : toMicros(after.aroundMs)),
    -1,
  );
}
