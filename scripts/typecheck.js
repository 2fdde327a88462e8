// `npm run typecheck [package]`. The native compiler checks ten times faster than the
// TypeScript 6 that vite-plugin-dts needs, so both are installed.
import { readdirSync } from 'node:fs';
import { root, run } from './lib/run.js';

const named = process.argv.slice(2).map((name) => `packages/${name}`);
const all = ['.', ...readdirSync(`${root}/packages`).map((name) => `packages/${name}`)];

for (const project of named.length > 0 ? named : all) {
  run(process.execPath, ['node_modules/typescript-native/bin/tsc', '--project', project]);
}
