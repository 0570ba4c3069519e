import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import which from 'which';

/** Chromium with no window of its own, which runs the tests in two thirds of the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const CANDIDATES = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const FIREFOXES = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function locate(command: string): string | undefined {
  return which.sync(command, { nothrow: true }) ?? undefined;
}

function installed(): string | undefined {
  return [...CANDIDATES, chromium.executablePath()].map(locate).find((path) => path !== undefined);
}

function run(command: string): boolean {
  console.log(`A browser that the tests need is missing. Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

function installFromDebian(name: string): boolean {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  return run(
    `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name} fonts-dejavu-core`,
  );
}

function fromDebian(): string | undefined {
  return [HEADLESS_SHELL, 'chromium'].some(installFromDebian) ? installed() : undefined;
}

function fromPlaywright(): string | undefined {
  return run('npx playwright install chromium --no-shell') ? installed() : undefined;
}

/** The browser that TXSCOPE_BROWSER names, else one on this machine, else a newly installed one. */
export function findBrowser(): string {
  const named = process.env.TXSCOPE_BROWSER;
  const path = named ? locate(named) : (installed() ?? fromDebian() ?? fromPlaywright());
  if (path !== undefined) return path;
  throw new Error(
    named
      ? `TXSCOPE_BROWSER is "${named}", which is not a program.`
      : 'Could not install Chromium. Install it or Chrome, and put it on PATH or name it in TXSCOPE_BROWSER.',
  );
}

/** The one that TXSCOPE_FIREFOX names, else one on this machine, else Debian's, newly installed. */
export function findFirefox(): string | undefined {
  const named = process.env.TXSCOPE_FIREFOX;
  const find = () => (named ? [named] : FIREFOXES).map(locate).find((path) => path !== undefined);
  return find() ?? (!named && installFromDebian('firefox-esr') ? find() : undefined);
}
