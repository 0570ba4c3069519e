import { expect, test } from '@playwright/test';
import { actOn, arrow, panel, runToEnd, scrubber, sentence, stepUntil, visit } from './support/simulate.ts';

const LOGS = 'Entity groups’ logs';

test('two writers fight over a position, and each replica’s log shows how far it has got', async ({
  page,
}) => {
  await visit(page, '#example=megastore-collision');
  await stepUntil(page, sentence(page).getByText('Photos 1b prepares proposal 12'));
  await expect(arrow(page, /PREPARE ana@1 #12/).first()).toBeVisible();
  await expect(panel(page, LOGS).getByText('@1 T1 #0 ≥#12')).toHaveCount(1);
  await runToEnd(page);
  await expect(panel(page, LOGS).getByText('@2 W1 ✓')).toHaveCount(3);
  await expect(panel(page, 'Cluster').getByRole('button', { name: /no leader/i })).toHaveCount(0);
});

test('a coordinator is invalid until its replica has caught up', async ({ page }) => {
  await visit(page, '#example=megastore-invalidation');
  await stepUntil(page, sentence(page).getByText('notes that it lacks'));
  await expect(panel(page, LOGS).getByText('✗')).toHaveCount(1);
  await runToEnd(page);
  await expect(panel(page, LOGS).getByText('✗')).toHaveCount(0);
});

test('a credit waits in the queue between two groups', async ({ page }) => {
  await visit(page, '#example=megastore-queue');
  await expect(page.getByText('Protocol: Megastore', { exact: true })).toBeVisible();
  await stepUntil(page, sentence(page).getByText('takes up the queue message'));
  await expect(panel(page, 'Queues between groups')).toContainText('beto');
  await runToEnd(page);
  await expect(panel(page, 'Queues between groups')).not.toContainText('beto');
});

test('the lesson opens at its step, with the replicas unfolded', async ({ page }) => {
  await visit(page, '#lesson=megastore');
  await expect(arrow(page, /ACCEPT ana@1 #0 W1/).first()).toBeVisible();
  await expect(scrubber(page)).toHaveValue('12');
});

test('a click on a partition crashes one replica, although none leads', async ({ page }) => {
  await visit(page, '#example=megastore-queue');
  await actOn(page, 'Accounts', 'Crash');
  await expect(panel(page, 'Faults').getByRole('listitem')).toHaveText([/Crashed Accounts 1a/]);
  await runToEnd(page);
  await expect(panel(page, 'Requests')).toContainText(/Transfer\s*succeeded/);
});
