// `npm run test:routes`: every address, in both languages and at both widths.
import { ensureBrowser } from './lib/browser.js';
import { run } from './lib/run.js';
import { build, install, product } from './lib/set-up.js';

install();
ensureBrowser();
if (!process.env.JAZB_URL) build(product);
run('playwright', ['test', ...process.argv.slice(2)], { env: { E2E_SUITE: 'routes' } });
