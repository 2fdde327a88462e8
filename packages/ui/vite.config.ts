import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix, resolve } from 'node:path';
import { mergeConfig, normalizePath, type Plugin } from 'vite';
import { baseConfig, libraryConfig } from '../../tooling/vite.ts';

const stitches = join(import.meta.dirname, 'node_modules/@stitches/react');

/**
 * Stitches does not export the types that `styled` returns, so our declarations could not name
 * them. tsconfig.json maps them for the compiler, and this ships a copy for whoever installs us.
 */
function shipStitchesTypes(): Plugin {
  let outDir = '';
  return {
    name: 'jazb:ship-stitches-types',
    apply: 'build',
    configResolved(config) {
      outDir = resolve(config.root, config.build.outDir);
    },
    writeBundle: {
      order: 'post',
      sequential: true,
      handler() {
        for (const file of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
          if (!file.endsWith('.d.ts')) continue;
          const copy = `./${posix.relative(normalizePath(dirname(file)), 'stitches-types')}/`;
          const declarations = readFileSync(join(outDir, file), 'utf8');
          writeFileSync(
            join(outDir, file),
            declarations.replace(/[\w./]*@stitches\/react\/types\//g, copy),
          );
        }
        cpSync(join(stitches, 'types'), join(outDir, 'stitches-types'), { recursive: true });
        // The package's only notice of its authors and licence.
        cpSync(join(stitches, 'README.md'), join(outDir, 'stitches-types/README.md'));
      },
    },
  };
}

export default mergeConfig(
  mergeConfig(
    baseConfig(),
    libraryConfig(import.meta.dirname, [
      'src/index.ts',
      'src/app/index.ts',
      'src/embed/index.ts',
      'src/test-report/index.ts',
    ]),
  ),
  { plugins: [shipStitchesTypes()] },
);
