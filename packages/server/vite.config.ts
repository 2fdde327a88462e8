import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mergeConfig, type Plugin } from 'vite';
import { baseConfig } from '../../tooling/vite.ts';
import manifest from './package.json' with { type: 'json' };
import { patchPdfjs } from './patch-pdfjs.ts';
import { precompress } from './precompress.ts';

const carried = {
  migrations: 'migrations',
  '../admin/dist': 'public/admin',
  '../jobseeker/dist': 'public/jobseeker',
  '../jobboard-widget/dist/embed': 'public/embed',
  '../test-widget/dist/embed': 'public/embed',
};

/** For `@jazb/server/assessments`, the only part that is imported. */
function writeTypes(outDir: string): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const project = join(import.meta.dirname, 'tsconfig.assessments.json');
  execFileSync(process.execPath, [tsc, '-p', project, '--outDir', outDir], {
    stdio: ['ignore', 2, 2],
  });
}

/** The server's `dist` is the whole product, so it carries the other packages' builds. */
function carryAssets(): Plugin {
  return {
    name: 'jazb:carry-assets',
    async writeBundle({ dir = 'dist' }) {
      for (const [source, target] of Object.entries(carried)) {
        const from = join(import.meta.dirname, source);
        if (existsSync(from)) cpSync(from, join(dir, target), { recursive: true });
      }
      chmodSync(join(dir, 'cli.js'), 0o755);
      await precompress(join(dir, 'public'));
      writeTypes(join(dir, 'types'));
    },
  };
}

export default mergeConfig(baseConfig(), {
  plugins: [carryAssets(), patchPdfjs()],
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    sourcemap: true,
    // cli.js finds its assets beside itself, so its chunks stay beside it too.
    rolldownOptions: {
      input: {
        cli: 'src/cli.ts',
        reader: 'src/platform/reading/reader.ts',
        assessments: 'src/assessments/big-five/score-big-five.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
