// `npm run jazb -- <command>`, and `npm start`.
import { build, install, product } from './lib/set-up.js';

install();
build(product);

// npm passes a SIGTERM only to its shell, which would leave the server running with no parent.
const parent = process.ppid;
const orphanCheck = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(orphanCheck);
  process.kill(process.pid, 'SIGTERM');
}, 250).unref();

await import(new URL('../packages/server/dist/cli.js', import.meta.url).href);
