// `npm run messages [folder]` brings the catalogues up to date with the source.
// `npm run messages -- --check` changes nothing, and fails on a missing or stale entry.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { getCatalogs } from '@lingui/cli/api';
import {
  catalogueFolderOf,
  languages,
  linguiConfig,
  repositoryRoot,
  sourceFiles,
  usesMacros,
} from './catalogues.ts';
import { findWordingFaults } from './terms.ts';

type Catalogue = Awaited<ReturnType<typeof getCatalogs>>[number];

function filesByCatalogue(under: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const file of sourceFiles()) {
    if (!usesMacros(readFileSync(file, 'utf8'))) continue;
    const folder = catalogueFolderOf(file);
    if (folder.startsWith(under)) groups.set(folder, [...(groups.get(folder) ?? []), file]);
  }
  return groups;
}

function placeholdersOf(message: string): string {
  const names = [...message.matchAll(/\{(\w+)[,}]|<(\d+)\/?>/g)].map(
    (match) => match[1] ?? `<${match[2]}>`,
  );
  return [...new Set(names)].sort().join();
}

async function findFaults(catalogues: Catalogue[]): Promise<string[]> {
  const faults: string[] = [];
  // Ids are shared by the whole product, so one English message has one Persian translation.
  const persianById = new Map<string, { translation: string; file: string }>();
  for (const catalogue of catalogues) {
    const wanted = await catalogue.collect();
    if (!wanted) throw new Error(`Could not read the messages of ${catalogue.path}.`);
    for (const locale of languages) {
      const file = relative(repositoryRoot, catalogue.getFilename(locale));
      const stored = (await catalogue.read(locale)) ?? {};
      for (const [id, { message }] of Object.entries(stored)) {
        if (!wanted[id]) faults.push(`${file}: "${message}" is no longer used`);
      }
      for (const [id, { message = '' }] of Object.entries(wanted)) {
        const translation = stored[id]?.translation;
        if (!translation) {
          faults.push(`${file}: "${message}" has no translation`);
          continue;
        }
        if (placeholdersOf(translation) !== placeholdersOf(message)) {
          faults.push(`${file}: the translation of "${message}" has other placeholders`);
        }
        if (locale !== 'fa') continue;
        for (const fault of findWordingFaults(translation)) {
          faults.push(`${file}: the translation of "${message}" ${fault}`);
        }
        const other = persianById.get(id) ?? { translation, file };
        persianById.set(id, other);
        if (other.translation !== translation) {
          faults.push(
            `${file}: "${message}" is "${other.translation}" in ${other.file}; ` +
              'use the same words, or give one of them a context',
          );
        }
      }
    }
  }
  return faults;
}

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' } },
  allowPositionals: true,
});
const catalogues = await getCatalogs(
  linguiConfig(filesByCatalogue(resolve(positionals[0] ?? repositoryRoot))),
);
if (!values.check) {
  for (const catalogue of catalogues) {
    await catalogue.make({
      clean: true,
      overwrite: true,
      locale: [...languages],
      orderBy: 'message',
    });
  }
}
const faults = await findFaults(catalogues);
console.log(faults.join('\n') || `${catalogues.length} catalogues are complete in fa and en.`);
process.exitCode = faults.length > 0 ? 1 : 0;
