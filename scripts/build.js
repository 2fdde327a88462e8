// `npm run build [package…]`
import { build, install } from './lib/set-up.js';

const named = process.argv.slice(2);
install();
build(named.length > 0 ? named : undefined);
