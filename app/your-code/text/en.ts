import bugs from './bugs.en.ts';

interface Cast {
  readonly actor: string;
  readonly other: string;
  readonly key: string;
  readonly otherKey: string;
}

export default {
  ...bugs,
  programs: 'Programs',
  classics: 'Classic bugs',
  challengesHeading: 'Challenges',
  solved: 'solved',
  own: {
    title: 'My program',
    story:
      'Write your own code on the real AWS SDK, in JavaScript or TypeScript. txscope runs it many times, each time with another order of calls and a few faults, and tells you the shortest way in which it goes wrong.',
  },
  keysLabel: 'What the default export holds',
  keys: {
    actors: 'Named functions that run at the same time. Under faults, one may rightly be rejected.',
    verify: 'Runs last, with each actor’s outcome. It throws to fail.',
    tables: 'CreateTable requests, each with its starting Items.',
    setup: 'Optional. Runs first, alone. Its result goes to the actors and to verify.',
  },
  imports: 'It can import',
  sandboxed: 'It runs only when you press Run, with no network and no access to this page.',
  fromOutside: 'This code came with a link, and has not been run.',
  fromEditor:
    'Your text is now the work of two actors, with the tables from Simulate. Have it call through db, say in verify what must hold, and press Run.',

  code: 'Code',
  codeHint: 'export default { tables, actors, verify }',
  showJudge: 'Read the judge',
  judge: 'The judge (read only)',
  run: 'Run',
  stop: 'Stop',
  options: 'Options',
  runs: 'Runs',
  seed: 'Seed',
  notANumber: (least: string, most: string) =>
    `That needs a whole number from ${least} to ${most}, so the last such value stays.`,
  faultsLabel: 'Faults',
  faults: {
    'lost-request': 'lost request',
    'lost-response': 'lost response',
    throttle: 'throttling',
    'stale-read': 'stale read',
    outage: 'outage',
    pause: 'pause',
    crash: 'crash',
    rerun: 'rerun',
  },
  file: 'File',
  share: 'Share',
  shareAbout: 'The link holds this code and its options. Nothing is uploaded, and opening it runs nothing.',
  save: 'Save as a file',
  open: 'Open a file…',
  startOver: 'Start over',
  otherDrafts: 'Other drafts',
  draft: (lines: number) => `A draft of ${lines} ${lines === 1 ? 'line' : 'lines'}`,
  earlierKept: 'Your earlier text is kept in the File menu, under Other drafts.',
  notStored: 'This browser could not store the code, so a reload will lose it. Save it as a file.',
  cutOff: 'It is cut off or damaged. Copy the whole link, or ask for the code as a file.',
  tooLong: 'The code is longer than the limit of 1 MB.',

  showFix: 'Show the fix and check it',
  showBug: 'Put the bug back',
  theFix: 'The fix.',
  rules: 'The rules',
  effort: 'A call may throw, but each actor must succeed in at least half of the runs.',
  broken: 'broken',
  hint: 'A hint',
  challengeSolved: 'Solved.',
  nextChallenge: 'Next challenge',

  result: 'Result',
  idle: 'Press Run, or Ctrl+Enter in the code.',
  loading: 'Fetching the SDK…',
  running: (done: string, all: string) => `${done} of ${all} runs made…`,
  shrinking: (run: string) => `Run ${run} failed. Looking for a shorter way to fail…`,
  stuck: 'No run has ended for some seconds. If the code is in an endless loop, press Stop.',
  stopped: (runs: string) => `Stopped after ${runs} runs. The check did not finish, so this is no pass.`,
  outdated: 'The code or its options have changed since this result.',
  line: (line: number) => `Line ${line}`,
  printed: 'Printed in the last run',

  passed: (runs: number, shown: string) => `No failure in ${shown} ${runs === 1 ? 'run' : 'runs'}.`,
  noProof: 'That is evidence and no proof, since the runs are drawn at random.',
  covered: { faults: 'Fault', errors: 'Error that an actor met', runs: 'Runs', actor: 'Actor' },
  outcomes: { fulfilled: 'Returned', rejected: 'Threw', crashed: 'Crashed' },
  noVerify: 'There is no verify, so only what the actors assert themselves was checked.',
  noFaults: 'No faults were on. Only the order of the calls varied.',
  neverFulfilled: (actor: string) => `${actor} never returned in any run, so little was checked of it.`,

  headlines: {
    verify: (_actor: string): string => 'verify failed.',
    threw: (actor: string) => `${actor} failed.`,
    'never-ended': (actor: string) =>
      `${actor} never ends: it waits for a promise that no call or timer is left to settle.`,
    'too-many-calls': (actor: string) => `${actor} does not stop calling: the run passed its limit of calls.`,
    'too-long': (actor: string) =>
      `${actor} never ends: the run passed its limit of simulated time or of timers.`,
  },
  patterns: {
    'lost-update': ({ actor, other, key }: Cast) =>
      `It looks like a lost update: ${actor} read ${key}, ${other} changed it, and ${actor} wrote over that change.`,
    'write-skew': ({ actor, other, key, otherKey }: Cast) =>
      `It looks like write skew: ${actor} wrote ${key} and ${other} wrote ${otherKey}, each going by a read that missed the other’s write.`,
    'applied-twice': ({ actor, key }: Cast) =>
      `It looks like a retry applied twice: ${actor}’s write to ${key} took effect, and then took effect again.`,
    'stale-read': ({ actor, other, key }: Cast) =>
      `It looks like a stale read: ${actor} read from a copy that did not yet have ${other}’s write to ${key}.`,
    'check-then-act': ({ actor, other, key }: Cast) =>
      `It looks like check-then-act: ${actor} read ${key}, ${other} changed it, and ${actor} went on to write it with no condition.`,
    'unprocessed-items': ({ actor }: Cast) =>
      `It looks like unprocessed items: part of ${actor}’s batch came back, and was not sent again.`,
  },
  foundIn: (run: string) => `Found in run ${run}.`,
  needsNoFault: 'It needs no fault.',
  needs: (faults: string) => `It needs only this to go wrong: ${faults}.`,
  backToCode: 'Back to the code',
  cameFrom: (title: string) => `This run came from checking “${title}”.`,
  openRun: 'Open in Simulate',
  story: 'What happened',
  showCall: 'Show this call in Simulate',
  replay: 'To make just this run on the command line',
  skipped: (count: number) => `… ${count} more ${count === 1 ? 'call' : 'calls'}`,
  again: (attempt: number) => `again (the SDK’s attempt ${attempt})`,
  onCondition: 'if',
  andMore: (count: number) => `and ${count} more`,
  overlapping: (actors: string) => `overlapping with ${actors}`,
  answers: { none: 'no answer yet', nothing: 'nothing', ok: 'ok' },
  unprocessed: (count: number) => `${count} unprocessed`,
  struck: {
    lostRequest: 'The request was lost, so this attempt had no effect.',
    lostResponse: 'The response was lost.',
    throttled: 'The call was throttled.',
    partlyThrottled: 'Part of the batch was throttled.',
    stale: 'A stale read: this copy was behind.',
    outage: 'A node that served the call died.',
    applied: 'The write took effect all the same.',
  },
  events: {
    pause: (time: string) => `Pauses for ${time}: its calls and timers wait.`,
    crash: 'Crashes.',
    rerun: 'Is run again from its start.',
    fulfilled: 'returns',
    rejected: 'throws',
  },

  mistakes: {
    syntax: (detail: string) => `This is not valid JavaScript or TypeScript: ${detail}`,
    'unknown-module': (name: string) =>
      `${name} cannot be imported in the page. To use other packages or files, run txscope check on the command line.`,
    'unknown-export': (name: string) => `${name} is not among that module’s exports. Check its spelling.`,
    'calls-check': (): string =>
      'Here the page calls check itself. Write export default { tables, actors, verify } in its place.',
    'threw-on-load': (thrown: string) => `The module threw while it was loading: ${thrown}`,
    'no-default-export': (): string =>
      'The module has no default export. Expected: export default { tables, actors, verify }',
    'missing-export': (name: string) => `The judge needs your module to export a function called ${name}.`,
    'unhandled-rejection': (thrown: string) =>
      `A promise that nothing awaits was rejected, which would end a real process: ${thrown}`,
    network: (address: string) =>
      `The code tried to reach ${address}. Here it has no network: give each client clientConfig, and stub anything else.`,
    'gives-up': (actor: string) =>
      `No rule was broken, but ${actor} succeeded in fewer than half of the runs. Giving up solves nothing.`,
    crashed: (cause: string) => `The check could not go on. ${cause}`,
  },
};
