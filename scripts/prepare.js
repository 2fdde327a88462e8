// Builds the product when npm installs this repository as a git dependency.
import { build, install, product } from './lib/set-up.js';

// pnpm runs this too, from within `install()`.
if (!process.env.npm_execpath?.includes('pnpm')) {
  install();
  build(product);
}
