import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  defaultClientConditions,
  defaultServerConditions,
  type PluginOption,
  type UserConfig,
} from 'vite';
import dts from 'vite-plugin-dts';
import { messages } from './messages/vite-plugin.ts';

/** Candidates' phones are old, and a widget must run on them. */
export const candidateBrowsers: string[] = ['chrome87', 'safari15'];

// Vitest hands these to Node, which cannot load what packages offer to bundlers as `module`.
const nodeConditions = defaultServerConditions.filter((condition) => condition !== 'module');

/** What every build and test run shares: messages, and sibling packages read from their source. */
export function baseConfig(): UserConfig {
  return {
    plugins: [messages()],
    resolve: {
      conditions: ['@jazb/source', ...defaultClientConditions],
      // pnpm installs Lingui once for each set of peers, and two copies do not share a context.
      dedupe: ['@lingui/core', '@lingui/react'],
    },
    build: { rolldownOptions: { checks: { bundlerTimings: false, moduleLevelDirective: false } } },
    ssr: { resolve: { conditions: ['@jazb/source', ...nodeConditions] } },
  };
}

/** Node's resolution, unlike a bundler's, needs a module's whole file name. */
function withFileNames(declarationFile: string, content: string): string {
  const sourceFolder = dirname(declarationFile.replace(/(.*[\\/])dist([\\/])/, '$1src$2'));
  return content.replace(/(?<=(?:from |import\(?) ?['"])\.[^'"]*(?=['"])/g, (path) => {
    if (/\.(js|css)$/.test(path)) return path;
    const exists = (suffix: string): boolean => existsSync(join(sourceFolder, path + suffix));
    const isFolder = exists('/index.ts') && !exists('.ts') && !exists('.tsx');
    return isFolder ? `${path.replace(/\/$/, '')}/index.js` : `${path}.js`;
  });
}

/** Writes a package's types. Left alone, the plugin reports a type it cannot write and goes on. */
export function declarations(files: { include?: string[]; exclude?: string[] }): PluginOption {
  return dts({
    ...files,
    entryRoot: 'src',
    beforeWriteFile: (file, content) => ({ content: withFileNames(file, content) }),
    afterDiagnostic(diagnostics) {
      if (diagnostics.length > 0) throw new Error('The type declarations have errors.');
    },
  });
}

/** Builds a package for npm: a module and its types for each source file. */
export function libraryConfig(root: string, entries: string[]): UserConfig {
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(join(root, 'package.json'), 'utf8'),
  );
  const externals = Object.keys({ ...dependencies, ...peerDependencies });
  return {
    plugins: [declarations({ exclude: ['**/*.{test,test-d,stories}.*', 'src/testing'] })],
    build: {
      minify: false,
      lib: { entry: entries, formats: ['es'] },
      rolldownOptions: {
        external: (id) => externals.some((name) => id === name || id.startsWith(`${name}/`)),
        output: { preserveModules: true, preserveModulesRoot: 'src', entryFileNames: '[name].js' },
      },
    },
  };
}
