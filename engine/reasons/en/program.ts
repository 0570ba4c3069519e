import { quote } from '../quote.ts';

const IO: Record<string, string> = {
  network: 'the real network',
  file: 'a real file or a dynamic import()',
  process: 'another process',
  timer: 'a real timer, from a setTimeout that was copied or promisified before check() began',
};

/** Why `check` could not be made, or proved nothing. */
export default {
  inProgram: (place: string, why: string) => `${place}: ${why}`,
  notAFunction: () => 'expected a function that check() can call in each run, such as () => deposit(db, 10)',
  keptActorName: () => 'an actor\'s name cannot be empty, "setup" or "verify", or start with ~',
  actorCount: (most: number) => `expected from 1 to ${String(most)} actors`,
  notAReplay: (text: string) => `${quote(text)} is not the replay string of a failure`,
  otherActors: (then: number, now: number) =>
    `that replay string is for a program with ${String(then)} actors, and this one has ${String(now)}`,
  twoChecks: () =>
    'Two checks cannot run at once, because each takes over the timers. Await each check(), and do not use it in concurrent tests. If an earlier test timed out, its check is still running',
  fakeTimers: () =>
    "The test runner's fake timers are on. check() simulates time by itself, so turn them off for this test",
  outsideRun: (operation: string) =>
    `${operation} was called outside any run of check(). A client with clientConfig works only inside setup, an actor or verify`,
  otherClient: (actor: string) =>
    `${actor || 'The program'} uses an AWS SDK client that was not given clientConfig, so its calls do not reach the simulated cluster. Make it with new DynamoDBClient(clientConfig)`,
  realIo: (actor: string, kind: string) =>
    `${actor || 'The program'} waits for real I/O (${IO[kind] ?? 'something outside the simulation'}), which check() cannot order or replay. Do it before check(), or stub it. If it is a call to DynamoDB, give its client clientConfig`,
  setupThrew: (thrown: string) => `setup threw ${thrown}`,
  setupNeverEnded: () => 'setup did not end: it waits for ever, or passes the limits of a run',
  noCalls: (rejection: string) =>
    `The check proved nothing: no actor made a call to DynamoDB, or none through a client with clientConfig${rejection && `. ${rejection}`}`,
  noneFulfilled: (rejection: string) =>
    `The check proved nothing: no actor was ever fulfilled${rejection && `. ${rejection}`}`,
  neverFulfilled: (actor: string, rejection: string) =>
    `The check proved nothing about ${actor}, which was rejected in every run. ${rejection}`,
  fellSilent: (actor: string) =>
    `The check proved nothing about ${actor}, which made calls only in the first run. State probably outlives a run, such as a cache or a set of ids already seen: create it in setup`,
  verifyReturnedFalse: () =>
    'verify returned false. To fail a run it must throw, as assert does. To pass, return nothing',
  firstRunNowFails: () =>
    'The first run passed, but fails when it is made again. State probably outlives a run, such as a list or a counter outside the actors: create it in setup',
  otherCall: (id: string, first: string, again: string) =>
    `A run failed, but the program did something else when it was replayed. The first call that differed is ${id}: first ${first}, then ${again}. State probably outlives a run: create it in setup`,
  otherEnd: () =>
    'A run failed, but passed when it was replayed with the very same calls. State probably outlives a run: create it in setup',
};
