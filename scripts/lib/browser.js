import { existsSync } from 'node:fs';
import { installDebianPackages } from './debian.js';
import { findOnPath, run } from './run.js';

// The headless shell comes first: it is a smaller download, and runs the journeys faster.
const commandNames = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/**
 * The browser that CHROMIUM_PATH names, or one on PATH. Without either, Playwright uses its own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const named = process.env.CHROMIUM_PATH;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM_PATH names no file: ${named}`);
  return named || commandNames.map(findOnPath).find(Boolean);
}

/** @returns {void} */
export function ensureBrowser() {
  if (findBrowser()) return;
  for (const name of ['chromium-headless-shell', 'chromium']) {
    if (installDebianPackages([name]) && findBrowser()) return;
  }
  run('playwright', ['install', 'chromium']);
}
