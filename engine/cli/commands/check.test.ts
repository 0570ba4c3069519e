import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { inflateSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { whyNotLoaded } from '../check/program-file.ts';
import { packageFile } from '../package-file.ts';
import { TXSCOPE, txscope, txscopeFromSource } from '../run-txscope.testing.ts';
import { scratchFolder } from '../scratch-folder.testing.ts';

const folder = scratchFolder();
const races = JSON.stringify(pathToFileURL(packageFile('engine/program/planted/races.testing.ts')).href);

function programFile(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const lostUpdate = (isFixed) =>
  programFile(
    `${isFixed}.mjs`,
    `import { RACES } from ${races}; console.log('noise'); export default RACES['a lost update'].program(${isFixed});`,
  );

test('a failure is saved, runs as a scenario, and opens in the page', async () => {
  const out = join(folder, 'failure.json');
  const { status, stdout } = txscopeFromSource(
    'check',
    lostUpdate(false),
    '--json',
    '--out',
    out,
    '--threads',
    '1',
  );
  const { scenario, ...result } = JSON.parse(stdout);
  expect([status, result]).toMatchObject([1, { outcome: 'failed', pattern: 'lost-update', faults: [] }]);
  expect(txscope('run', out, '--quiet').stdout).toContain(
    'verify threw AssertionError: the balance is only 110',
  );

  const page = spawn(process.execPath, [...TXSCOPE, 'open', out, '--no-open', '--port', '0']);
  onTestFinished(() => void page.kill());
  const [line] = await once(createInterface(page.stdout), 'line');
  const [, packed] = /run=([\w-]+)/.exec(await (await fetch(/http:\S+/.exec(line)[0])).text());
  expect(JSON.parse(inflateSync(Buffer.from(packed, 'base64url')).toString())).toEqual(scenario);
});

test('a shard makes only its own runs', () => {
  const { status, stdout } = txscopeFromSource(
    'check',
    lostUpdate(true),
    '--runs',
    '20',
    '--shard',
    '2/3',
    '--faults',
    'pause',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^7 runs passed.*\n {2}faults: pause \d\n/)]);
});

test.each([
  ['export const program = {};', 2, 'it has no default export'],
  ['await new Promise(() => {});', 2, 'a top-level await never settles'],
  ['export default { actors: { ana: () => process.exit(0) } };', 2, 'it called process.exit()'],
  ['export default { actors: { ana() {} } };', 3, 'The check proved nothing'],
])('%s is no pass', (text, expected, message) => {
  const { status, stdout, stderr } = txscope('check', programFile(`${expected}.mjs`, text), '--runs', '2');
  expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(message)]);
});

test('a program may be in TypeScript, in several files', () => {
  programFile('choice.ts', 'export class Choice { constructor(readonly isFixed: boolean) {} }');
  const file = programFile(
    'typed.ts',
    `import { RACES } from ${races}; import { Choice } from './choice';
     export default RACES['a lost update'].program(new Choice(false).isFixed as boolean);`,
  );
  const { status, stdout } = txscope('check', file, '--threads', '1');
  expect([status, stdout]).toEqual([1, expect.stringContaining('a lost update')]);
});

test.each([
  ['quotes.mjs', '\nconst table = ‘Accounts’;', "Unexpected character '‘' (2:14)"],
  ['wide.mjs', Buffer.from('\ufeffexport default {};', 'utf16le'), 'Node reads only UTF-8'],
  ['program.mjs.txt', 'export default {};', 'name must end in .mjs'],
  ['plain.js', 'export default {};', 'set "type": "module"'],
])('%s is refused with its cause', async (name, text, cause) => {
  const error = new SyntaxError("Unexpected token 'export'");
  expect(await whyNotLoaded(programFile(name, text), error)).toContain(cause);
});
