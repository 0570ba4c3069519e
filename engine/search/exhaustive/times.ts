/**
 * Time in an exhaustive search. Timestamps are logical: each is later than the last. The monotonic clock stands still,
 * except that the search may wait until something has expired, wherever that changes what a node does next.
 */
import { required, type Micros } from '../../kernel/index.ts';

/** Equal ones are the same object. */
export interface Time {
  readonly id: number;
  /** How many timestamps have been taken. */
  readonly stamps: number;
  readonly now: Micros;
  /** The same for all times with this `now`. */
  readonly nowId: number;
}

export class Times {
  readonly #all: Time[] = [];
  readonly #byName = new Map<string, Time>();
  readonly start = this.#time(0, 0);

  numbered(id: number): Time {
    return required(this.#all[id], 'a time');
  }

  afterStamp({ stamps, now }: Time): Time {
    return this.#time(stamps + 1, now);
  }

  afterWait({ stamps, now }: Time, wait: Micros): Time {
    return this.#time(stamps, now + wait);
  }

  #time(stamps: number, now: Micros): Time {
    const name = `${String(stamps)} ${String(now)}`;
    let time = this.#byName.get(name);
    if (!time) {
      const id = this.#all.length;
      time = { id, stamps, now, nowId: this.#all.find((other) => other.now === now)?.id ?? id };
      this.#all.push(time);
      this.#byName.set(name, time);
    }
    return time;
  }
}

/** Whether two values are the same, apart from readings of the clock that are later by `wait` in the second. */
export function isSameButLater(one: unknown, other: unknown, wait: Micros): boolean {
  if (one === other) return true;
  // A reading that is kept in an item is a string of digits.
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other)
    return Number(other) - Number(one) === wait;
  const [first, second] = [partsOf(one), partsOf(other)];
  return (
    first.length === second.length && first.every((part, place) => isSameButLater(part, second[place], wait))
  );
}

function partsOf(value: object): unknown[] {
  return value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
}
