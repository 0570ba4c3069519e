import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { chooseFile, savedBy } from './support/files.ts';
import {
  button,
  panel,
  runToEnd,
  scrubber,
  sentence,
  stepUntil,
  valuesOf,
  visit,
} from './support/simulate.ts';

const SEARCHING = { timeout: 30_000 };

const result = (page) => panel(page, '3. See what goes wrong');
const start = (page) => button(page, 'Start the search').click();
const safeguard = (page, name) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

async function visitSearch(page, address = '') {
  await visit(page, address);
  await button(page, 'Find a bug').click();
}

test('without conditional ledger writes, search finds a run that steps to two decisions', async ({
  page,
}) => {
  await visitSearch(page);
  await safeguard(page, 'Conditional ledger writes').uncheck();
  await start(page);
  await expect(result(page)).toContainText('Broken: One decision', SEARCHING);
  await expect(result(page)).toContainText('Another node took a transaction over');
  await expect(result(page)).toContainText('Off: “Conditional ledger writes”.');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }

  const saved = JSON.parse(String(await savedBy(page, () => button(page, 'Save as a file').click())));
  expect(saved.disabledSafeguards).toEqual(['conditional-ledger-writes']);

  await button(page, 'Step through it').click();
  await expect(scrubber(page)).toHaveValue('0');
  const violation = panel(page, 'Guarantees').getByText('was decided twice');
  await stepUntil(page, panel(page, 'Guarantees').getByText(': violated'), () =>
    page.keyboard.press('Shift+ArrowRight'),
  );
  await expect(violation).toBeVisible();
  const step = await scrubber(page).inputValue();

  await button(page, 'Find a bug').click();
  await button(page, 'Go to the violation').click();
  await expect(scrubber(page)).toHaveValue(step);
  await expect(sentence(page)).toContainText('Ledger overwrites');
});

test('a search and its settings survive a reload and Back, and its last line says what went wrong', async ({
  page,
}) => {
  await visitSearch(page);
  await safeguard(page, 'Majority replication').uncheck();
  await page.getByRole('combobox', { name: 'Look for' }).selectOption('nothing-lost');
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('');
  await page.keyboard.type('7');
  await button(page, 'Start the search').dblclick();
  const last = result(page).getByRole('list', { name: 'How it happens' }).getByRole('listitem').last();
  await expect(last).toContainText(/violation.*(lost|gone)/s, SEARCHING);
  const told = await last.textContent();

  await button(page, 'Step through it').click();
  await expect(scrubber(page)).toHaveValue('0');
  await page.reload();
  await expect(scrubber(page)).toHaveValue('0');
  await page.goBack();
  await expect(safeguard(page, 'Majority replication')).not.toBeChecked();
  await expect(page.getByRole('spinbutton', { name: 'Seed' })).toHaveValue('7');
  await expect(last).toHaveText(told, SEARCHING);

  await page.goto('./#view=search&protocol=nonsense&runs=-1');
  await expect(page.getByRole('combobox', { name: 'Protocol' })).toHaveValue('dynamodb');
  await expect(page.getByText('Every safeguard is on.')).toBeVisible();
});

test('as published, search shows money being lost, and a search that can find little says so', async ({
  page,
}) => {
  await visitSearch(page);
  await page.getByRole('combobox', { name: 'Protocol' }).selectOption('multi-phase');
  await button(page, 'As published').click();
  await start(page);
  await expect(result(page)).toContainText('Money is lost. The accounts start with 200', SEARCHING);

  await safeguard(page, 'Majority replication').uncheck();
  await page.getByRole('radio', { name: /^Exhaustive/ }).check();
  await expect(page.getByText('matters only with replicas')).toBeVisible();
  await expect(page.getByText('This protocol rejects 1 of 1 request')).toBeVisible();
  await expect(page.getByLabel('Faults in all')).toHaveValue('1');
});

test('a search goes on behind another view, and cancelling it ends its workers', async ({ page }) => {
  await visitSearch(page);
  await page.getByRole('spinbutton', { name: 'Runs' }).fill('1000000');
  await start(page);
  await expect(result(page)).toContainText(/[1-9]\d* of 1,000,000 runs/, SEARCHING);
  await page.getByRole('spinbutton', { name: 'Seed' }).press('Enter');
  await button(page, 'Simulate').click();
  await button(page, 'Find a bug').click();
  await button(page, 'Cancel').click();
  await expect(result(page)).toContainText(/Cancelled\. No guarantee was broken in [\d,]+ runs/);
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByRole('combobox', { name: 'Requests' }).selectOption('current');
  await page.getByRole('spinbutton', { name: 'Runs' }).fill('20');
  await start(page);
  await expect(result(page)).toContainText('Nothing found. No guarantee was broken in 20 runs', SEARCHING);
});

test('a search that cannot find anything does not end as a success', async ({ page }) => {
  await visitSearch(page);
  await page.getByRole('combobox', { name: 'Requests' }).selectOption('current');
  await page.getByRole('combobox', { name: 'Look for' }).selectOption('no-money-lost');
  await page.getByRole('spinbutton', { name: 'Runs' }).fill('5');
  await start(page);
  await expect(result(page)).toContainText('This search proves nothing. There is no Transfer', SEARCHING);
});

test('an exhaustive search finishes, stops at its memory cap, or finds a run that goes wrong', async ({
  page,
}) => {
  await visitSearch(page);
  await page.getByRole('radio', { name: /^Exhaustive/ }).check();
  await page.getByLabel('Memory cap').fill('1');
  await start(page);
  await expect(result(page)).toContainText('Not finished: stopped at the cap of 1 MB', SEARCHING);

  await page.getByLabel('Memory cap').fill('100');
  await page.getByLabel('Faults in all').fill('0');
  await start(page);
  await expect(result(page)).toContainText('Finished, and nothing found', SEARCHING);
  await expect(result(page)).toContainText('At most 0 faults a run');

  await page.getByLabel('Faults in all').fill('1');
  await safeguard(page, 'Recovery').uncheck();
  await start(page);
  await expect(result(page)).toContainText('Broken: Nothing stuck', SEARCHING);
  await expectAccessible(page, 'form');
  await button(page, 'Go to the violation').click();
  await expect(panel(page, 'Guarantees')).toContainText('Violation.');
});

test('a scenario that is too large to explore is refused with the reason', async ({ page }) => {
  await visit(page);
  const { tables, requests } = JSON.parse(readFileSync('public/scenarios/buy-a-book.json', 'utf8'));
  const many = Array.from({ length: 13 }, (_, index) => ({ ...requests[0], id: `T${String(index)}` }));
  await chooseFile(page, 'many.json', JSON.stringify({ tables, requests: many }));
  await expect(button(page, /many/)).toBeVisible();
  await button(page, 'Find a bug').click();
  await page.getByRole('radio', { name: /^Exhaustive/ }).check();
  await start(page);
  await expect(page.getByRole('alert')).toContainText('takes at most 12 requests, and this has 13');
});

test('switching an optimization off in Settings gets the request refused', async ({ page }) => {
  await visit(page, '#example=jump-ahead');
  await runToEnd(page);
  await expect(valuesOf(page, 'ana\\s+Savings')).toContainText(['112']);

  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Optimizations' }).click();
  await page.getByRole('checkbox', { name: /^Jump ahead/ }).uncheck();
  await button(page, 'Apply').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(panel(page, 'Requests')).toContainText(/W1\s*UpdateItem\s*failed/);
  await expect(valuesOf(page, 'ana\\s+Savings')).toContainText(['107']);
});
