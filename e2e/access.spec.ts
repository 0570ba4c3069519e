import { expect, test } from '@playwright/test';
import { sum } from 'd3';
import { expectAccessible } from './support/access.ts';
import { actOn, button, chooseFromMenu, panel, row, runToEnd, valuesOf, visit } from './support/simulate.ts';
import { weighFirstScreen } from './support/weight.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await visit(page, '#example=crash-after-commit-point&step=22');
    await button(page, 'Pseudocode').click();
    await actOn(page, 'Products', 'Show replicas and logs');
    await button(panel(page, 'Requests'), /^T1/).click();
    await expect(button(page, 'Request and response')).toBeVisible();
    await expectAccessible(page);

    await actOn(page, 'Orders', 'Slow down');
    await expectAccessible(page, '.floating');
    await page.keyboard.press('Escape');
    for (const dialog of ['Settings', 'Share']) {
      await button(page, dialog).click();
      await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
      await expectAccessible(page, 'dialog');
      await page.keyboard.press('Escape');
    }

    await visit(page, '#example=stamped-reads');
    await expect(page.getByText('Safeguard off')).toBeVisible();
    await runToEnd(page);
    await button(page, /^Go to step/).click();
    await button(page, 'Explain').click();
    await expectAccessible(page);
    await button(page, /^Scenario/).click();
    await expect(button(page, 'Start a blank run')).toBeVisible();
    await expectAccessible(page, 'dialog');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Shift+?');
    await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Presenter mode');
    await expectAccessible(page, 'dialog');
  });
}

test('the first screen takes at most 300 KB gzipped, all from its own host', async ({ page }) => {
  const sizes = await weighFirstScreen(page);
  expect([...sizes.keys()]).toContain(page.workers()[0].url());
  expect(sum(sizes.values())).toBeLessThanOrEqual(300_000);
});

for (const locale of ['en', 'es', 'pt']) {
  test(`every tab of the header shows whole on a small phone, in ${locale}`, async ({ browser }) => {
    const page = await browser.newPage({ locale });
    await page.goto('./');
    const tabs = page.locator('header nav button');
    await expect(tabs).toHaveCount(6);
    for (const width of [360, 320]) {
      await page.setViewportSize({ width, height: 640 });
      for (const tab of await tabs.all()) await expect(tab).toBeInViewport({ ratio: 1 });
      const overflows = (all) => all.filter((tab) => tab.scrollHeight > tab.clientHeight).length;
      expect(await tabs.evaluateAll(overflows)).toBe(0);
    }
    await page.close();
  });
}

test('it follows the language of the browser until another is chosen', async ({ browser }) => {
  const page = await browser.newPage({ locale: 'pt-BR' });
  await visit(page, '#example=buy-a-book&step=2');
  await expect(panel(page, 'O que acabou de acontecer')).toContainText('oordenador');
  await chooseFromMenu(page, /^Idioma/, 'Español');
  await expect(panel(page, 'Qué acaba de pasar')).toContainText('oordinador');
  await page.reload();
  await expect(button(page, 'Atrás')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.close();
});

test('the first screen says what txscope and T1 are for, and offers lesson 1 once', async ({ page }) => {
  await visit(page);
  await expect(page.getByText('txscope runs DynamoDB’s distributed transactions')).toBeVisible();
  await expect(page.getByText('T1 buys a book for Ana')).toBeVisible();
  await button(page, /Start lesson 1/).click();
  await expect(panel(page, 'Lesson')).toContainText('One put against one transaction');
  await page.goBack();
  await expect(page.getByText('T1 buys a book for Ana')).toBeVisible();
  await expect(button(page, /Start lesson 1/)).toHaveCount(0);
});

test('columns are dragged and folded, panels folded, and the map enlarged', async ({ page }) => {
  const map = panel(page, 'Cluster');
  const widthOf = async (part) => (await part.boundingBox()).width;
  const labelSize = () =>
    button(map, 'Customers').evaluate((box) => parseFloat(getComputedStyle(box).fontSize));
  await visit(page);
  expect(await labelSize()).toBeGreaterThanOrEqual(11);
  await button(map, 'Enlarge').click();
  await expect.poll(labelSize).toBeGreaterThan(16);
  await button(map, 'Shrink').click();

  const usual = await widthOf(map);
  const { x, y } = await page.getByRole('separator', { name: 'Width of the left column' }).boundingBox();
  await page.mouse.move(x + 3, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 103, y + 200);
  await page.mouse.up();
  await expect.poll(() => widthOf(map)).toBeCloseTo(usual + 100, -1);
  await page.getByRole('heading', { name: 'Items' }).click();
  await expect(row(page, 'Items', 'book-1')).toHaveCount(0);
  await button(page, 'Hide the right column').click();
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain(',0]');
  const dragged = await widthOf(map);
  await page.reload();
  await expect.poll(() => widthOf(map)).toBeCloseTo(dragged, 0);
  await expect(panel(page, 'Items')).toHaveCount(0);
  await button(page, 'Show the right column').click();
  await expect(panel(page, 'Items')).toBeVisible();
});

test('on a phone the panels are tabs, and a tap breaks a node', async ({ browser }) => {
  const page = await browser.newPage({
    viewport: { width: 390, height: 780 },
    hasTouch: true,
    isMobile: true,
  });
  await visit(page);
  await page.getByRole('tab', { name: 'Cluster' }).tap();
  await button(panel(page, 'Cluster'), 'Coordinator 1').tap();
  await button(page, 'Crash').tap();
  await expect(panel(page, 'Faults')).toContainText('Coordinator 1');
  await button(page, 'To the end').tap();
  await page.getByRole('tab', { name: 'State' }).tap();
  await expect(valuesOf(page, 'book-1')).toContainText(['SOLD']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.close();
});
