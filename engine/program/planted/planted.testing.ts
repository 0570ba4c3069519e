import { FAULTY } from './faults.testing.ts';
import { LOCKS } from './locks.testing.ts';
import { RACES } from './races.testing.ts';

/** Programs that each have one bug, and a fixed form. */
export const PLANTED = Object.entries({ ...RACES, ...FAULTY, ...LOCKS }).map(([name, entry]) => ({
  name,
  ...entry,
}));
