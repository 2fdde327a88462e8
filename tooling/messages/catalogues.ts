import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { type LinguiConfigNormalized, makeConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';

export const repositoryRoot: string = resolve(import.meta.dirname, '../..');
export const languages = ['fa', 'en'] as const;
export const poFormat: ReturnType<typeof formatter> = formatter({ origins: false });

/** A source file's messages live in the nearest `locales` folder at or above it. */
export function catalogueFolderOf(file: string): string {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'locales'))) return join(folder, 'locales');
  }
  throw new Error(`${file} has messages, but there is no "locales" folder at or above it.`);
}

export function sourceFiles(): string[] {
  const packages = join(repositoryRoot, 'packages');
  return readdirSync(packages).flatMap((name) =>
    readdirSync(join(packages, name, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.tsx?$/.test(path) && !/\.test\.tsx?$/.test(path))
      .map((path) => join(packages, name, 'src', path)),
  );
}

export function usesMacros(code: string): boolean {
  return /from '@lingui\/(core|react)\/macro'/.test(code);
}

export function linguiConfig(filesByFolder: Map<string, string[]>): LinguiConfigNormalized {
  return makeConfig({
    rootDir: repositoryRoot,
    locales: [...languages],
    sourceLocale: 'en',
    format: poFormat,
    catalogs: [...filesByFolder].map(([folder, include]) => ({
      path: join(folder, '{locale}'),
      include,
    })),
  });
}
