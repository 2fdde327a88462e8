// `npm run bench`
import { ensureBrowser } from './lib/browser.js';
import { build, install, product } from './lib/set-up.js';

install();
build(product);
ensureBrowser();
// Only an exit stops the database and the servers, and a signal by itself is none.
process.on('SIGINT', () => process.exit(130));
process.on('SIGTERM', () => process.exit(143));
// Not before now, since it imports what has just been installed.
const { runBenchmark } = await import('../bench/benchmark.js');
await runBenchmark();
