import { defineConfig } from '@playwright/test';

// e2e/support/setup.ts fills in both settings before the test workers read this file.
const { TXSCOPE_URL, TXSCOPE_BROWSER } = process.env;
// .ci/run counts the tests from a report in this folder.
const { TXSCOPE_REPORTS } = process.env;

const DISABLED_FEATURES = [
  // Each new window would load two pages for its address bar, at nearly a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's own, of which these keep the browser steady and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/setup.ts',
  fullyParallel: true,
  // A test spends about a third of its time waiting, so two cores have room for more than two.
  workers: 4,
  forbidOnly: process.env.CI !== undefined,
  reporter: TXSCOPE_REPORTS
    ? [['list'], ['json', { outputFile: `${TXSCOPE_REPORTS}/browser.json` }]]
    : 'list',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: TXSCOPE_URL,
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: TXSCOPE_BROWSER,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
  },
});
