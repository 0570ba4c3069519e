import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { savedBy } from './support/files.ts';
import { actOn, arrow, button, chooseFromMenu, panel, sentence, visit } from './support/simulate.ts';
import { code, result, run, write } from './support/your-code.ts';

async function useRuns(page, runs) {
  await button(page, 'Options').click();
  await page.getByRole('spinbutton', { name: 'Runs' }).fill(String(runs));
}

test('a classic bug is found, told, drawn and fixed, and nothing is fetched before it is needed', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await visit(page);
  expect(fetched.join()).not.toMatch(/YourCode|sandbox/);
  await button(page, 'Your code').click();
  await button(page, 'Write skew').click();
  expect(fetched.join()).not.toContain('sandbox');

  await button(page, 'Run').click();
  await expect(panel(page, 'Guarantees')).toContainText(/assertion failed.*onCall: 0 < 1.*single requests/s);
  await expect(result(page)).toContainText('It looks like write skew');
  await expectAccessible(page);
  for (const actor of ['ana', 'ben']) await expect(arrow(page, new RegExp(`^${actor}(,|$)`))).toBeVisible();
  await button(page, 'Back').click();
  await expect(panel(page, 'Messages in flight')).toContainText('→ verify');
  await button(page, 'Step').click();
  await expect(panel(page, 'Sequence diagram')).not.toContainText('COMMIT');
  await panel(page, 'Sequence diagram').getByText('look inside').click();
  await expect(panel(page, 'Sequence diagram')).toContainText('COMMIT');

  await page.goBack();
  await expect(result(page).getByRole('alert')).toContainText(/onCall: 0 < 1.*write skew/s);
  await expect(page.getByRole('list', { name: 'What happened' })).toContainText(/GetItem\s*Doctors\[ana\]/);
  await expectAccessible(page);
  await button(page, 'Show the fix and check it').click();
  await expect(page.locator('.marked-good').filter({ hasText: 'ConditionCheck' })).toBeVisible();
  await expect(result(page)).toContainText('No failure in 1,000 runs.', { timeout: 80_000 });
  await expect(result(page).getByRole('row', { name: /^lost response [1-9]/ })).toBeVisible();
  await expectAccessible(page);
});

test('the way back keeps Undo, and failures push out no run that the user has changed', async ({ page }) => {
  const runAndReturn = async (meanwhile) => {
    await button(page, 'Run').click();
    await expect(button(page, 'Back to the code')).toBeVisible();
    await meanwhile?.();
    await button(page, 'Back to the code').click();
  };
  await page.goto('./#view=code');
  await code(page).click();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText('// mine');
  await runAndReturn();
  await expect(page.locator('.cm-line').filter({ hasText: '// mine' })).toBeInViewport();
  await code(page).press('ControlOrMeta+Z');
  await expect(code(page)).not.toContainText('// mine');

  await runAndReturn(async () => {
    await actOn(page, 'Coordinator 1', 'Crash');
    await expect(panel(page, 'Guarantees')).toContainText('whether it would still fail is not known');
    await expect(page.getByText('assertion failed')).toHaveCount(0);
    await expect(result(page)).toContainText('came from checking “Lost update”');
  });
  await runAndReturn();
  await runAndReturn(async () => {
    await page.reload();
    await button(result(page), 'ben-1').click();
    await expect(sentence(page)).toContainText('ben-1');
    await button(page, /^Scenario/).click();
    await page.getByText(/^Recent runs/).click();
    await expect(button(page, 'Rename: Lost update')).toHaveCount(2);
    await page.keyboard.press('Escape');
  });
  await expect(result(page).getByRole('alert')).toContainText('lost update');
  await expect(button(page, 'Run')).toBeFocused();
  await expect(page.locator('iframe')).toHaveCount(0);
});

test('a failure that comes after the user has turned to something else waits for them', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/sandbox/, (route) => held.then(() => route.continue()));
  await page.goto('./#view=code');
  await button(page, 'Run').click();
  await code(page).pressSequentially('// typing');
  release();
  await expect(result(page)).toContainText(/changed since this result.*lost update/s);
  await button(page, 'Open in Simulate').click();
  await expect(panel(page, 'Guarantees')).toContainText('assertion failed');
});

test('TypeScript runs on the low-level client, and each error has its line', async ({ page }) => {
  await page.goto('./#view=code&program=own');
  const program = (last) => `import { DynamoDBClient, ListTablesCommand } from '@aws-sdk/client-dynamodb';
import { clientConfig, type Program } from 'txscope';
const client: DynamoDBClient = new DynamoDBClient(clientConfig);
export default { actors: { async ana(): Promise<void> {
  console.log((await client.send(new ListTablesCommand({}))).TableNames);
  ${last}
} } } satisfies Program;`;
  await run(page, program('const = 1;'));
  await expect(result(page).getByRole('alert')).toContainText(/not valid.*Line 6/s);
  await run(page, program('missing();'));
  await expect(result(page).getByRole('alert')).toContainText(/ana failed. Line 6.*ReferenceError/s);
  await expect(result(page)).toContainText('ana: []');
  await button(page, 'Line 6').click();
  await expect(code(page)).toBeFocused();
  await expect(page.locator('.marked-bad')).toContainText('missing()');

  await run(
    page,
    program(
      `await new DynamoDBClient({ region: 'local', endpoint: 'http://127.0.0.1:1' }).send(new ListTablesCommand({}));`,
    ),
  );
  await expect(result(page).getByRole('alert')).toContainText(
    'ana uses an AWS SDK client that was not given clientConfig',
  );

  await useRuns(page, 0);
  await expect(page.getByText('needs a whole number from 1 to')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Runs' }).fill('20');
  await expect(result(page)).toContainText('changed since this result');
  await run(page, program('Promise.reject(new Error("forgotten"));'));
  await expect(result(page).getByRole('alert')).toContainText(/nothing awaits.*forgotten.*Line 6/s);
  await run(page, program('queueMicrotask(() => missing());'));
  await expect(result(page).getByRole('alert')).toContainText(/could not go on.*missing.*Line 6/s);
  await write(page, program(''));
  await page.keyboard.press('Control+Enter');
  await expect(result(page)).toContainText(/No failure in 20 runs.*There is no verify/s);
});

test('the text outlasts a reload and a second tab, and is saved and opened', async ({ page, context }) => {
  await page.goto('./#view=code&program=own');
  await write(page, '// first');
  const other = await context.newPage();
  await other.goto('./#view=code&program=own');
  await expect(code(other)).toHaveText('// first');
  await write(other, '// second');
  for (const tab of [page, other]) await tab.reload();
  await expect(code(page)).toHaveText('// first');
  await expect(code(other)).toHaveText('// second');
  await other.close();

  expect(String(await savedBy(page, () => chooseFromMenu(page, /^File/, 'Save as a file')))).toBe('// first');
  const buffer = Buffer.from('\ufeff// from\r\n// Windows');
  await page.locator('main input[type=file]').setInputFiles({ name: 'a.mjs', mimeType: '', buffer });
  await expect(code(page).locator('.cm-line')).toHaveText(['// from', '// Windows']);
  await chooseFromMenu(page, /^File/, 'Start over');
  for (const draft of ['// second', '// from', '// first']) {
    await chooseFromMenu(page, /^File/, draft);
    await expect(code(page)).toContainText(draft);
  }
});

test('a link brings the code and its options, runs nothing, and loses nothing', async ({ page }) => {
  await page.goto('./#view=code&program=own');
  await write(page, 'for (;;); // añadido');
  await useRuns(page, 7);
  await chooseFromMenu(page, /^File/, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await write(page, '// mine');
  await page.getByRole('spinbutton', { name: 'Runs' }).fill('9');

  await page.goto(link.slice(0, -5));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(code(page)).toHaveText('// mine');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(code(page)).toHaveText('for (;;); // añadido');
  await expect(page.getByText('has not been run')).toBeVisible();
  await expect(result(page)).toContainText('Press Run');
  await expect(page.locator('iframe')).toHaveCount(0);
  await button(page, 'Options').click();
  await expect(page.getByRole('spinbutton', { name: 'Runs' })).toHaveValue('7');
  await chooseFromMenu(page, /^File/, '// mine');
  await expect(code(page)).toHaveText('// mine');
});

test('a challenge names the rule that is broken, and is solved only by mending it', async ({ page }) => {
  await page.goto('./#view=code&program=delivered-twice');
  await button(page, 'Run').click();
  await button(page, 'Back to the code').click();
  await expect(page.getByRole('listitem').filter({ hasText: '(broken)' })).toContainText('more than once');
  await run(page, 'export async function handle() {}');
  await expect(result(page).getByRole('alert')).toContainText('proved nothing');
  await run(
    page,
    `import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { clientConfig } from 'txscope';
const db = new DynamoDB(clientConfig);
export const handle = ({ id, account, amount }) => db.transactWriteItems({ TransactItems: [
  { Put: { TableName: 'Handled', Item: { id: { S: id } }, ConditionExpression: 'attribute_not_exists(id)' } },
  { Update: { TableName: 'Accounts', Key: { id: { S: account } }, UpdateExpression: 'ADD balance :n',
    ExpressionAttributeValues: { ':n': { N: String(amount) } } } },
] }).catch((error) => { if (error.CancellationReasons?.[0].Code !== 'ConditionalCheckFailed') throw error; });`,
  );
  await expect(result(page)).toContainText('Solved.', { timeout: 80_000 });
  await page.reload();
  await expect(button(page, 'Delivered twice solved')).toBeVisible();
});

test('the story is told in the page’s language, on a phone too', async ({ browser }) => {
  const page = await browser.newPage({ locale: 'es', viewport: { width: 375, height: 667 } });
  await page.goto('./#view=code');
  await page.getByRole('combobox', { name: 'Programas' }).selectOption('retried-counter');
  await button(page, 'Ejecutar').click();
  await expect(panel(page, 'Resultado')).toContainText('Parece un reintento aplicado dos veces');
  await button(page, 'Volver al código').click();
  await expect(panel(page, 'Resultado').getByRole('alert')).toBeInViewport();
  await expect(panel(page, 'Resultado')).toContainText(
    'La respuesta se perdió. Aun así, la escritura tuvo efecto.',
  );
  await chooseFromMenu(page, /^Idioma/, 'Português');
  await expect(panel(page, 'Resultado')).toContainText('A resposta se perdeu.');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.close();
});

test('the request editor passes on code that it cannot read', async ({ page }) => {
  await visit(page);
  await button(page, 'New request').click();
  await page.getByRole('textbox', { name: 'Request text' }).click();
  await page.keyboard.insertText(`import { PutCommand } from '@aws-sdk/lib-dynamodb';
await db.send(new PutCommand({ TableName: 'Products', Item: { ProductId: crypto.randomUUID().slice(Math.random()) } }));`);
  await button(page, 'Open it in Your code').click();
  await expect(code(page)).toContainText('new PutCommand');
  await expect(result(page)).toContainText('Press Run');
  await useRuns(page, 10);
  await button(page, 'Run').click();
  await expect(result(page)).toContainText('No failure in 10 runs.');
});
