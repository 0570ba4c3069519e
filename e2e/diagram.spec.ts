import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { chooseFile, savedBy } from './support/files.ts';
import { button, chooseFromMenu, panel, runToEnd, scrubber, visit } from './support/simulate.ts';

const book = readFileSync('public/scenarios/buy-a-book.json', 'utf8');
const MERMAID = fileURLToPath(import.meta.resolve('@mermaid-js/tiny'));

const diagram = (page) => panel(page, 'Sequence diagram');
const messages = (page, name) => diagram(page).getByRole('button', { name });
const scroller = (page) => page.getByTestId('sequence-scroller');

async function openScenario(page, scenario) {
  await visit(page);
  await chooseFile(page, 'run.json', JSON.stringify({ ...scenario, title: 'Opened', expect: undefined }));
  await expect(button(page, /^Scenario/)).toContainText('Opened');
}

async function downloaded(page, format) {
  await page.getByRole('radio', { name: format }).check();
  return savedBy(page, () => button(page, 'Download').click());
}

/** Each label or head that is cut off at the side, or overlaps another, as the browser has really set them. */
function collisions(page) {
  return scroller(page).evaluate((view) => {
    const { left, right } = view.getBoundingClientRect();
    return ['text', '.head'].flatMap((selector) => {
      const boxes = [...view.querySelectorAll(selector)].map((part) => [
        part.textContent,
        part.getBoundingClientRect(),
      ]);
      const overlap = (one, other) =>
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 3;
      return boxes
        .filter(
          ([, box], index) =>
            box.left < left ||
            box.right > right ||
            boxes.slice(0, index).some(([, other]) => overlap(box, other)),
        )
        .map(([text]) => text);
    });
  });
}

test('a message in flight is delayed by a click, and a delivered one dropped by keyboard', async ({
  page,
}) => {
  await visit(page, '#example=buy-a-book&step=5');
  await messages(page, /^PREPARE .* to Orders, in flight/).click();
  await button(page.getByRole('dialog'), 'Delay').click();
  await expect(messages(page, /^PREPARE .* delayed, .* to Orders/)).toBeVisible();

  await runToEnd(page);
  await messages(page, /^COMMIT .* to Customers/).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('go back to when it was sent');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(messages(page, /^COMMIT .* dropped, .* to Products/)).toBeInViewport();
  await expect(button(page, 'Step')).toBeEnabled();
});

test('heads break and unfold their nodes, and filters and the table show the same run', async ({ page }) => {
  await visit(page, '#example=buy-a-book&step=12');
  await button(diagram(page), 'Coordinator 1').click();
  await button(page.getByRole('dialog'), 'Crash').click();
  await expect(button(diagram(page), 'Coordinator 1, crashed')).toBeVisible();
  await button(diagram(page), /show those of Orders/).click();
  await expect(messages(page, /^APPEND .* to Orders 1b/).first()).toBeAttached();

  await page.getByLabel('Filter by node').selectOption({ label: 'Products' });
  await expect(diagram(page).locator('.message')).toHaveCount(2);
  await chooseFromMenu(page, /^Show$/, 'As a table');
  await expect(diagram(page).getByRole('row')).toHaveText([
    /Step/,
    /Coordinator 1 → Products.*PREPARE/s,
    /Products.*IDLE → PREPARED/s,
    /Products → /,
  ]);
  expect((await new AxeBuilder({ page }).include('.sequence').analyze()).violations).toEqual([]);
  await messages(page, /^PREPARE/).click();
  await button(page.getByRole('dialog'), 'Drop').click();
  await expect(messages(page, /^PREPARE .* dropped/)).toBeVisible();
});

test('it opens on the current step, and keeps to it when presenter mode enlarges it', async ({ page }) => {
  await visit(page, '#example=clock-skew&step=25');
  const newest = diagram(page).locator('.message').last();
  await expect(newest).toBeInViewport({ ratio: 1 });
  const { height } = await newest.boundingBox();
  await page.keyboard.press('Shift+P');
  await expect.poll(async () => (await newest.boundingBox()).height).toBeGreaterThan(1.2 * height);
  await expect(newest).toBeInViewport({ ratio: 1 });
  expect(await collisions(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('it opens on the current step, nothing overlaps, and a tap opens the menu', async ({ page }) => {
    await visit(page, '#example=while-prepared&step=30');
    const newest = diagram(page).locator('.message').last();
    await expect(newest).toBeInViewport();
    expect(await collisions(page)).toEqual([]);
    await newest.tap();
    await expect(button(page.getByRole('dialog'), 'Duplicate')).toBeInViewport({ ratio: 1 });
  });
});

test('a long run draws only what is in view, wherever it is scrolled or zoomed', async ({ page }) => {
  await openScenario(page, { ...JSON.parse(book), traffic: 500, trafficUntilMs: 2000 });
  await runToEnd(page);
  expect(Number(await scrubber(page).inputValue())).toBeGreaterThan(3000);
  const elements = () => diagram(page).locator('*').count();
  expect(await elements()).toBeLessThan(1500);

  await scroller(page).evaluate((view) => view.scrollTo(0, 0));
  await expect(messages(page, /^T1 TransactWriteItems/)).toBeInViewport();
  await expect(button(diagram(page), 'Client')).toBeInViewport();
  expect(await elements()).toBeLessThan(1500);
  await button(page, 'Zoom out').click();
  await expect(messages(page, /^T1 TransactWriteItems/)).toBeInViewport();
  expect(await collisions(page)).toEqual([]);
  await button(page, 'Current step').click();
  await expect(diagram(page).locator('.message').last()).toBeInViewport();
});

test('markup, quotes and line breaks stay text on the page and in every export', async ({
  page,
  context,
}) => {
  const id = '<b>"a";#1';
  const value = `<i>'%%{x}\n&lt;$$`;
  const scenario = JSON.parse(book.replaceAll('"SOLD"', () => JSON.stringify(value)));
  scenario.requests = [{ ...scenario.requests[0], id }];
  await openScenario(page, scenario);
  await runToEnd(page);
  await expect(diagram(page).locator('b, i')).toHaveCount(0);
  const labels = await diagram(page).locator('.message text').allTextContents();
  expect(labels.join()).toContain('<b>"a";#1');
  expect(labels.join()).toContain("<i>'%%{x}");

  await button(page, 'Export').click();
  const svg = String(await downloaded(page, /^SVG/));
  const mermaid = String(await downloaded(page, /^Mermaid/));
  expect(String(await downloaded(page, /^Transcript/))).toContain(id);
  const png = await downloaded(page, /^PNG/);
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));

  const reader = await context.newPage();
  await reader.addScriptTag({ path: MERMAID });
  const texts = await reader.evaluate(
    async ([svg, source]) => {
      const textsIn = (root, selector) =>
        [...root.querySelectorAll(selector)].map((text) => text.textContent);
      document.body.innerHTML = (await globalThis.mermaid.render('drawn', source)).svg;
      const file = new DOMParser().parseFromString(svg, 'image/svg+xml');
      return {
        mermaid: textsIn(document, '.messageText'),
        svg: textsIn(file, 'text'),
        faults: textsIn(file, 'parsererror'),
      };
    },
    [svg, mermaid],
  );
  expect(texts.mermaid).toEqual(labels);
  expect(texts).toMatchObject({ svg: expect.arrayContaining(labels), faults: [] });
});

test('the export dialog takes a range, and says what is wrong with a bad one', async ({ page }) => {
  await visit(page, '#example=buy-a-book&step=5');
  await button(page, 'Export').click();
  await page.getByRole('radio', { name: /^Mermaid/ }).check();
  const preview = page.getByRole('group', { name: 'Preview' });
  await expect(preview).toContainText('PREPARE');
  await expect(preview).not.toContainText('commit point');
  await button(page, 'Whole run').click();
  await page.getByLabel('From', { exact: true }).fill('12');
  await expect(preview).toContainText('commit point');
  await expect(preview).not.toContainText(/PREPARE /);
  await page.getByLabel('To', { exact: true }).fill('3');
  await expect(page.getByRole('alert')).toContainText('the earlier one first');
  await expect(button(page, 'Download')).toBeDisabled();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
});

test('a message that the filter leaves out still has its menu in the list', async ({ page }) => {
  await visit(page, '#example=buy-a-book&step=5&lane=Orders/1');
  await button(panel(page, 'Messages in flight'), /^PREPARE check customer-1/).click();
  await expect(page.getByRole('dialog')).toContainText('Coordinator 1 → Customers');
  await button(page.getByRole('dialog'), 'Drop').click();
  await expect(panel(page, 'Faults')).toContainText('Dropped PREPARE to Customers');
});

test('lifelines that take no part come on demand, and all machines show together across a reload', async ({
  page,
}) => {
  await visit(page, '#example=buy-a-book&step=10');
  await expect(button(diagram(page), 'Coordinator 1')).toBeVisible();
  await expect(button(diagram(page), 'Recovery 1')).toHaveCount(0);
  await chooseFromMenu(page, /^Show$/, /Nodes that take no part/);
  await expect(button(diagram(page), 'Recovery 1')).toBeVisible();

  await button(diagram(page), 'Machines').click();
  await expect(panel(diagram(page), 'Item').getByRole('term')).toHaveText(['PREPARED']);
  await page.reload();
  await expect(panel(diagram(page), 'Write transaction')).toContainText('T1 at Coordinator 1');
  await runToEnd(page);
  await expect(panel(diagram(page), 'Write transaction').getByRole('term')).toHaveText(['COMPLETED']);
  await expect(panel(diagram(page), 'Item').getByRole('term')).toHaveText(['IDLE']);
  await expect(panel(page, 'Ledger')).toContainText(/COMPLETED\s*committed/);
  expect((await new AxeBuilder({ page }).include('.sequence').analyze()).violations).toEqual([]);
});

test('the rest of a long list opens, and closes again', async ({ page }) => {
  await openScenario(page, { ...JSON.parse(book), traffic: 200, trafficUntilMs: 200 });
  await runToEnd(page);
  const requests = panel(page, 'Requests');
  const shown = await requests.getByRole('listitem').count();
  const more = button(requests, /^and \d+ more/);
  const hidden = Number(/\d+/.exec(await more.textContent())[0]);
  await more.click();
  await expect(requests.getByRole('listitem')).toHaveCount(shown + hidden);
  await button(requests, 'Show fewer').click();
  await expect(requests.getByRole('listitem')).toHaveCount(shown);
});

test("a program's run has a lifeline for each actor and its failure in red, and the cluster unfolds", async ({
  page,
}) => {
  const scenario = JSON.parse(book);
  await openScenario(page, {
    ...scenario,
    requests: [{ ...scenario.requests[0], id: 'ana-1', actor: 'ana' }],
    program: {
      actors: ['ana'],
      failure: { kind: 'verify', actor: 'verify', message: 'expected <b>2</b> orders' },
    },
  });
  await runToEnd(page);
  await expect(diagram(page).locator('.head')).toHaveText([/ana/, /Cluster/]);
  await expect(messages(page, /^TransactWriteItems .*update book-1: ProductStatus = "SOLD"/)).toBeVisible();
  await expect(panel(page, 'Guarantees').getByText('expected <b>2</b> orders')).toBeInViewport();
  await expect(panel(page, 'Guarantees')).toContainText('These are about single requests');
  await button(diagram(page), /^Cluster/).click();
  await expect(messages(page, /^COMMIT /)).toHaveCount(3);
  await page.reload();
  await expect(messages(page, /^COMMIT /)).toHaveCount(3);
  await chooseFromMenu(page, /^Show$/, /Inside the cluster/);
  await expect(diagram(page).locator('.head')).toHaveCount(2);
});

test('no label of a statechart lies on another, and inner states stay open after a reload', async ({
  page,
}) => {
  await visit(page, '#example=buy-a-book&step=14');
  await button(diagram(page), 'Machines').click();
  await button(panel(diagram(page), 'Write transaction'), 'Inner states').click();
  await page.reload();
  await expect(panel(diagram(page), 'Write transaction').getByRole('img')).toContainText('voting');
  const overlapping = await diagram(page)
    .locator('text.label')
    .evaluateAll((labels) =>
      labels.flatMap((label, index) => {
        const one = label.getBoundingClientRect();
        const meets = (other) =>
          one.left < other.right &&
          other.left < one.right &&
          Math.abs(one.top - other.top) < one.height * 0.7;
        const isCovered = labels.slice(index + 1).some((other) => meets(other.getBoundingClientRect()));
        return isCovered ? [label.textContent] : [];
      }),
    );
  expect(overlapping).toEqual([]);
});
