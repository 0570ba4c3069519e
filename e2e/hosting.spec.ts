import { expect, test } from '@playwright/test';
import { listen } from '../engine/cli/loopback.ts';
import { pageFiles } from '../engine/cli/page-files.ts';
import { button, runToEnd, valuesOf } from './support/simulate.ts';

const FOLDER = '/courses/databases/';

test('the page works as static files under a sub-path', async ({ page }) => {
  const files = pageFiles(process.env.TXSCOPE_PAGE);
  const strays = [];
  const server = await listen(0, (request, response) => {
    if (!request.url.startsWith(FOLDER)) strays.push(request.url);
    request.url = request.url.replace(FOLDER, '/');
    files(request, response);
  });
  try {
    await page.goto(server.url + FOLDER);
    await runToEnd(page);
    await expect(valuesOf(page, 'book-1')).toContainText(['SOLD']);
    await button(page, 'Your code').click();
    await button(page, 'Run').click();
    await expect(button(page, 'Back to the code')).toBeVisible();
    expect(strays).toEqual([]);
  } finally {
    await server.close();
  }
});
