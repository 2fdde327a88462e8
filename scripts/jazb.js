// `npm run jazb -- <command>`, and `npm start`. The command runs in this process, so that a
// signal reaches the server itself.
import { build, install, product } from './lib/set-up.js';

install();
build(product);
await import(new URL('../packages/server/dist/cli.js', import.meta.url).href);
