import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/lib/browser.js';

const globalSetup = './e2e/support/global-setup.ts';
const suites = {
  journeys: { testDir: 'e2e', testIgnore: /e2e[\\/](packages|routes)[\\/]/, globalSetup },
  routes: { testDir: 'e2e/routes', globalSetup },
  // Each installation's server has just seeded its demo, and is busy reading the files.
  packages: { testDir: 'e2e/packages', workers: 1, expect: { timeout: 30_000 } },
};

export default defineConfig({
  outputDir: process.env.E2E_OUTPUT_DIR ?? 'test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  ...suites[(process.env.E2E_SUITE ?? 'journeys') as keyof typeof suites],
  use: {
    baseURL: process.env.JAZB_URL,
    locale: 'fa-IR',
    // Far from Tehran, so that a date shown in the browser's own zone is caught.
    timezoneId: 'America/Los_Angeles',
    // Otherwise axe may measure the contrast of something halfway through fading in.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // A partial repaint shades a rounded corner by one level, so equal pages would differ.
      args: ['--disable-background-networking', '--disable-partial-raster'],
    },
  },
});
