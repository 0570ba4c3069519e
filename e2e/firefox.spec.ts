/** A short walk through the page in Firefox. Playwright can drive only its own build of it, so this goes through BiDi. */
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox } from './support/browser.ts';
import { COMLINK, traceHashes, traceHashesInWorker, variedScenarios } from './support/traces.ts';

test('in Firefox, a run is broken, recovers, outlasts a reload, and gives Node’s traces', async ({
  baseURL,
}) => {
  test.slow(true, 'Firefox may have to be installed first');
  const executablePath = findFirefox();
  const missing = 'Firefox could not be installed. Put it on PATH, or name it in TXSCOPE_FIREFOX.';
  test.skip(!executablePath && !process.env.CI, missing);
  expect(executablePath, missing).toBeDefined();
  const browser = await launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const textOf = (name) =>
      page.evaluate(
        (label) => document.querySelector(label)?.textContent ?? '',
        `section[aria-label="${name}"]`,
      );
    const click = (name) =>
      page.locator(`::-p-xpath(//button[normalize-space()="${name}" or @aria-label="${name}"])`).click();

    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(`${baseURL}#example=buy-a-book`);
    await click('To the end');
    await expect.poll(() => textOf('Requests')).toContain('succeeded');
    await page.keyboard.press('Home');
    await expect.poll(() => textOf('Playback')).toContain('step 0');
    await click('Next decision');
    await expect.poll(() => textOf('Ledger')).toContain('COMMITTING');
    await click('Coordinator 1');
    await click('Crash');
    await expect.poll(() => page.url()).toContain('#kept=');
    await page.reload();
    await expect.poll(() => textOf('Faults')).toContain('Crashed Coordinator 1');
    await expect.poll(() => textOf('Playback')).toContain('Branch 2 of 2');
    await click('To the end');
    await expect.poll(() => textOf('Ledger')).toMatch(/COMPLETED.*Coord. 2/s);

    await click('Your code');
    await click('Run');
    await expect.poll(() => textOf('Guarantees')).toContain('assertion failed');
    await click('Back to the code');
    await expect.poll(() => textOf('Result')).toMatch(/Line \d+.*lost update/s);

    await click('Compare');
    await expect.poll(() => textOf('The whole run')).toContain('decided but blocked');

    const scenarios = await variedScenarios();
    await page.addScriptTag({ path: COMLINK });
    const worker = await page.evaluate(
      () => performance.getEntriesByType('resource').find(({ name }) => /main-.*\.js$/.test(name)).name,
    );
    expect(await page.evaluate(traceHashesInWorker, [worker, scenarios])).toEqual(traceHashes(scenarios));
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
