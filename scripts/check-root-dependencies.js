// An install from git ships only the root's manifest, so that must name what the server needs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './lib/run.js';

/** @type {(path: string) => string} */
const read = (path) => readFileSync(join(root, path), 'utf8');
/** @type {(folder: string) => Record<string, string>} */
const dependenciesOf = (folder) => JSON.parse(read(`${folder}/package.json`)).dependencies ?? {};

const catalogue = new Map(
  [...read('pnpm-workspace.yaml').matchAll(/^ {2}"?([^":]+)"?: (\S+)$/gm)].map(
    ([, name, version]) => [name, version],
  ),
);
const [needed, named] = [dependenciesOf('packages/server'), dependenciesOf('.')];
for (const name of Object.keys({ ...needed, ...named })) {
  const version = needed[name] === 'catalog:' ? catalogue.get(name) : needed[name];
  if (named[name] === version) continue;
  console.error(
    `The root's package.json must have ${version ? `${name} ${version}` : `no ${name}`}.`,
  );
  process.exitCode = 1;
}
