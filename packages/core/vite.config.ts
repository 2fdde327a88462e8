import { readdirSync } from 'node:fs';
import { mergeConfig } from 'vite';
import { baseConfig, libraryConfig } from '../../tooling/vite.ts';
import manifest from './package.json' with { type: 'json' };

const contractAreas = readdirSync(new URL('src/contract', import.meta.url))
  .filter((file) => /^[a-z-]+\.ts$/.test(file))
  .map((file) => `./src/contract/${file}`);
const entries = Object.values(manifest.exports).flatMap(({ '@jazb/source': source }) =>
  source.includes('*') ? contractAreas : [source],
);

export default mergeConfig(baseConfig(), libraryConfig(import.meta.dirname, entries));
