import { expect, test } from '@playwright/test';
import {
  actOn,
  arrow,
  button,
  chooseFromMenu,
  panel,
  row,
  runToEnd,
  scrubber,
  sentence,
  stepUntil,
  valuesOf,
  visit,
} from './support/simulate.ts';

const inFlight = (page, name) => button(panel(page, 'Messages in flight'), name);
const machine = (page, name) => page.getByRole('img', { name });

async function expectOneSale(page) {
  await expect(valuesOf(page, 'book-1')).toContainText(['SOLD']);
  await expect(row(page, 'Items', 'order-')).toHaveCount(1);
  await expect(row(page, 'Items', 'order-')).not.toContainText('placeholder');
  await expect(panel(page, 'Guarantees')).not.toContainText(/violated|still held/);
}

test('another coordinator finishes the purchase after a lost COMMIT and a crash', async ({ page }) => {
  await visit(page);
  const commit = arrow(page, /^COMMIT.* to Products, in flight/);
  await stepUntil(page, commit);
  await expect(row(page, 'Ledger', 'T1')).toContainText('COMMITTING');

  await commit.click();
  await button(page, 'Drop').click();
  await actOn(page, 'Coordinator 1', 'Crash');
  await expect(button(panel(page, 'Faults'), /^Undo/)).toHaveCount(2);
  await expect(valuesOf(page, 'book-1')).toContainText(['IN_STOCK']);

  await stepUntil(page, machine(page, 'T1 at Coordinator 2: in state COMMITTING'));
  await runToEnd(page);
  await expectOneSale(page);
});

test('the same story can be told with the keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  async function tabTo(target, key = 'Tab') {
    await expect(target).toBeVisible();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(':focus'))); presses++) {
      expect(presses).toBeLessThan(80);
      await keyboard.press(key);
    }
    await keyboard.press('Enter');
  }
  await visit(page);
  const commit = inFlight(page, /^COMMIT.*→ Products/);
  await stepUntil(page, commit, () => keyboard.press('ArrowRight'));
  await tabTo(commit, 'Shift+Tab');
  await tabTo(button(page, 'Drop'));
  await expect(panel(page, 'Faults')).toContainText('COMMIT');
  await tabTo(button(panel(page, 'Cluster'), 'Coordinator 1'));
  await tabTo(button(page, 'Crash'));
  await expect(button(panel(page, 'Cluster'), 'Coordinator 1, crashed')).toBeFocused();

  await keyboard.press('End');
  await expect(machine(page, 'T1 at Coordinator 2: in state COMPLETED')).toBeVisible();
  await expectOneSale(page);
});

test('a failed condition cancels, and the request leads to the step that refused it', async ({ page }) => {
  await visit(page);
  await chooseFromMenu(page, /^Scenario/, 'The second buyer is too late');
  const requests = panel(page, 'Requests');
  for (const outcome of [/T1.*waiting/, /T1.*succeeded/]) {
    await button(page, 'Next decision').click();
    await expect(requests).toContainText(outcome);
  }
  await stepUntil(page, machine(page, /T2 at .*CANCELLING/));
  await runToEnd(page);

  await button(panel(page, 'Requests'), /^T2.*cancelled/).click();
  await expect(panel(page, 'Requests')).toContainText('TransactionCanceledException');
  await button(page, /^Refused at step/).click();
  await expect(panel(page, /Products refused T2/)).toContainText(/Failed: .*Status/);
});

test('a new leader commits what the old one prepared', async ({ page }) => {
  await visit(page);
  await stepUntil(page, row(page, 'Items', 'book-1').filter({ hasText: 'T1' }));
  await actOn(page, 'Products', 'Show replicas and logs');
  const replicas = page.getByRole('group', { name: 'Replicas of Products' });
  await expect(replicas).toContainText('leader · term 1');

  await actOn(page, 'Products', 'Crash');
  await expect(button(panel(page, 'Cluster'), /^Products, no leader/)).toBeVisible();
  await runToEnd(page);
  await expect(replicas).toContainText(/leader · term [2-9]/);
  await expectOneSale(page);
});

test('a cut link cancels the purchase, and undoing the cut brings it back', async ({ page }) => {
  await visit(page);
  const link = page.locator('[data-link="Products/1 coordinator-1"]');
  const { width, height } = await link.boundingBox();
  await link.click({ position: { x: width * 0.76, y: height * 0.76 } });
  await button(page, /^Cut one way Coordinator 1 → Products/).click();
  await expect(panel(page, 'Faults')).toContainText('Products');
  await runToEnd(page);
  await expect(panel(page, 'Requests')).not.toContainText('succeeded');
  await expect(valuesOf(page, 'book-1')).toContainText(['IN_STOCK']);

  await button(page, /^Undo/).click();
  await expect(panel(page, 'Faults')).toHaveCount(0);
  await page.keyboard.press('End');
  await expectOneSale(page);
});

test('acting in the past starts a branch and keeps the old future', async ({ page }) => {
  await visit(page);
  await runToEnd(page);
  const ending = await sentence(page).innerText();
  await scrubber(page).fill('3');
  await actOn(page, 'Coordinator 1', 'Pause');
  await expect(button(panel(page, 'Cluster'), 'Coordinator 1, paused')).toBeVisible();

  await chooseFromMenu(page, /^Branch 2 of 2/, 'Branch 1');
  await expect(panel(page, 'Faults')).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(sentence(page)).toHaveText(ending);
});

test('a prepared partition splits, a clock is skewed and a timer fires early', async ({ page }) => {
  await visit(page);
  await stepUntil(page, row(page, 'Items', 'book-1').filter({ hasText: 'T1' }));
  await actOn(page, 'Products', 'Split');
  await actOn(page, 'Coordinator 2', 'Skew clock');
  await page.getByLabel('Clock error').fill('-20');
  await button(page, 'Apply').click();
  await expect(button(panel(page, 'Cluster'), /^Coordinator 2, clock off by -20/)).toBeVisible();
  await panel(page, 'Timers').getByText('Timers').click();
  await button(page, /^Fire now/)
    .first()
    .click();
  await expect(button(panel(page, 'Faults'), /^Undo/)).toHaveCount(3);

  await runToEnd(page);
  await page.getByText('Partition metadata', { exact: true }).click();
  await expect(row(page, 'Partition metadata', 'Products')).toHaveCount(2);
  await expectOneSale(page);
});

test('with a safeguard off the page says so, and shows the guarantee that breaks', async ({ page }) => {
  await visit(page, '#example=crash-after-commit-point');
  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: / recovery ·/ }).uncheck();
  await button(page, 'Apply').click();
  await expect(page.getByText('Safeguard off: Recovery')).toBeVisible();
  await runToEnd(page);
  await expect(panel(page, 'Guarantees')).toContainText('Violation.');

  await button(page, 'Turn back on').click();
  await expect(page.getByText('Safeguard off')).toHaveCount(0);
  await page.keyboard.press('End');
  await expectOneSale(page);
});

test('Cancel in Settings changes nothing, even after another protocol was chosen', async ({ page }) => {
  await visit(page);
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Cluster' }).click();
  await page.getByLabel('Coordinator nodes').fill('5');
  await page.getByRole('combobox', { name: 'Protocol' }).selectOption('locking-2pc');
  await expect(page.getByLabel('Recovery nodes')).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Protocol' }).selectOption('multi-phase');
  await expect(page.getByLabel('Worker nodes')).toHaveValue('5');
  await page.getByRole('tab', { name: 'Safeguards' }).click();
  await expect(page.getByRole('checkbox', { name: /saved-balances/ })).toBeChecked();
  await button(page, 'Cancel').click();
  await expect(button(panel(page, 'Cluster'), /^Coordinator/)).toHaveCount(2);
  await expect(button(page, /^Branch/)).toHaveCount(0);
});

test('Space and Shift + → work while the scrubber has the focus', async ({ page }) => {
  await visit(page);
  await page.getByRole('slider').focus();
  await page.keyboard.press('Shift+ArrowRight');
  await expect(sentence(page)).toContainText('commit point');
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('a setting out of range is refused by name, and what was typed stays', async ({ page }) => {
  await visit(page);
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Cluster' }).click();
  const replicas = page.getByLabel('Replicas of each partition');
  await replicas.fill('12');
  await button(page, 'Apply').click();
  await expect(page.getByRole('alert')).toContainText('Replicas of each partition: ');
  await expect(replicas).toHaveValue('12');

  await replicas.fill('5');
  await button(page, 'Apply').click();
  await expect(panel(page, 'Sequence diagram')).toContainText('5 replicas');
});

test('a violation is told at its step, marked on the diagram and drawn as a cycle', async ({ page }) => {
  await visit(page, '#example=two-round-read');
  await runToEnd(page);
  const guarantees = panel(page, 'Guarantees');
  await expect(guarantees).toContainText(/Serial order:.*T1 → R2/);
  await button(guarantees, 'Explain').click();
  await expect(guarantees).toContainText('one at a time');

  await button(page, 'Settings').click();
  await page.getByRole('checkbox', { name: /second-read-round/ }).uncheck();
  await button(page, 'Apply').click();
  await expect(page.getByText('Safeguard off')).toBeVisible();
  await page.keyboard.press('End');
  await button(guarantees, /^Go to step/).click();
  await expect(sentence(page)).toContainText('A guarantee is broken. Read skew. No serial order');
  await expect(page.locator('[data-note=violation]')).toBeInViewport();
  await expect(guarantees.getByRole('img', { name: /^A cycle/ })).toContainText(/R1.*T1/);
  await button(page, 'Back').click();
  await expect(guarantees).not.toContainText('Violation');
});

test('a write that an optimization lets through is refused without it', async ({ page }) => {
  const write = (outcome) => button(panel(page, 'Requests'), new RegExp(`^W1.*${outcome}`));
  await visit(page, '#example=jump-ahead');
  await runToEnd(page);
  await expect(write('succeeded')).toBeVisible();
  await button(page, 'Turn off').click();
  await expect(write('failed')).toBeVisible();

  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Optimizations' }).click();
  await page.getByRole('checkbox', { name: /jump-ahead/ }).check();
  await button(page, 'Apply').click();
  await expect(page.getByText('Optimization on: Jump ahead')).toBeVisible();
  await expect(write('succeeded')).toBeVisible();
});

test('chaos and background traffic strike a run, and every guarantee holds', async ({ page }) => {
  await visit(page);
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Chaos and traffic' }).click();
  await page.getByRole('slider', { name: /^Chaos/ }).fill('0.8');
  await page.getByLabel('Background requests a second').fill('20');
  await button(page, 'Apply').click();
  await runToEnd(page);
  expect(await button(panel(page, 'Requests'), /succeeded/).count()).toBeGreaterThan(1);
  await expect(panel(page, 'Playback').locator('.fault').first()).toBeVisible();
  await expect(panel(page, 'Guarantees')).not.toContainText(/violated|too early/);
});

test('a fault of chaos’s is listed, and can be undone', async ({ page }) => {
  await visit(page);
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Chaos and traffic' }).click();
  await page.getByRole('slider', { name: /^Chaos/ }).fill('0.5');
  await button(page, 'Apply').click();
  await runToEnd(page);
  await button(panel(page, 'Faults'), /^Undo/).last().click();
  await button(page, 'Branch 3 of 3').click();
  await expect(page.getByRole('menuitem', { name: /Undone: / })).toBeVisible();
});

test('a run that can go no further says why, and goes on after a repair', async ({ page }) => {
  await visit(page, '#example=buy-a-book&step=13');
  await actOn(page, 'Coordinator 1', 'Crash');
  await actOn(page, 'Coordinator 2', 'Crash');
  await runToEnd(page);
  await expect(sentence(page)).toContainText('while the cluster is without Coordinator 1, Coordinator 2');
  await actOn(page, 'Coordinator 2', 'Restart');
  await runToEnd(page);
  await expect(row(page, 'Ledger', 'T1')).toContainText('COMPLETED');
  await expect(sentence(page)).not.toContainText('repaired');
});

test('the repeats of a held key do not pile up, and Escape works from the scrubber', async ({ page }) => {
  await visit(page);
  await page.evaluate(() => {
    for (let presses = 0; presses < 10; presses++) {
      const press = { key: 'ArrowRight', repeat: presses > 0, bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent('keydown', press));
    }
  });
  const request = button(panel(page, 'Requests'), /^T1/);
  await request.click();
  await expect(request).toHaveAttribute('aria-expanded', 'true');
  await expect(panel(page, 'Requests')).toContainText(/\d messages?/);
  await expect(scrubber(page)).toHaveValue('1');
  await scrubber(page).press('Escape');
  await expect(request).toHaveAttribute('aria-expanded', 'false');
});
