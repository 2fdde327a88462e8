import { build, mergeConfig, type Plugin, type UserConfig } from 'vite';
import { baseConfig, candidateBrowsers, declarations } from '../vite.ts';
import { packMessages } from './pack-messages.ts';

export interface WidgetBuild {
  root: string;
  /** What `src/script.ts` becomes, in `dist/embed`. */
  script: { fileName: string; plugins: Plugin[] };
  /** The npm modules in `src`, besides `index`. */
  otherModules?: string[];
  /** The files whose types are published. */
  typed: string;
}

const smallI18n: Plugin = {
  name: 'jazb:small-i18n',
  enforce: 'pre',
  resolveId: (id) => (id === '@lingui/core' ? `${import.meta.dirname}/small-i18n.ts` : null),
};

/** Builds a widget's npm modules and its embed script, each as one file with no dependencies. */
export function widgetConfig({ root, script, otherModules = [], typed }: WidgetBuild): UserConfig {
  const selfContained = (config: UserConfig): UserConfig => {
    const shared: UserConfig = {
      root,
      plugins: [packMessages()],
      define: { 'process.env.NODE_ENV': '"production"' },
      build: { target: candidateBrowsers },
    };
    return mergeConfig(mergeConfig(baseConfig(), shared), config);
  };

  const embed = selfContained({
    plugins: [smallI18n, ...script.plugins],
    build: {
      outDir: 'dist/embed',
      lib: {
        entry: 'src/script.ts',
        formats: ['iife'],
        name: 'jazb',
        fileName: () => script.fileName,
      },
      // Plugins merge scripts into one file. The wrapper keeps "use strict" off the neighbours, and
      // its semicolon ends the one in front.
      rolldownOptions: {
        output: { strict: true, postBanner: ';(function(){', postFooter: '})();' },
      },
    },
  });

  const modules = otherModules.map((name) =>
    selfContained({
      build: {
        emptyOutDir: false,
        lib: { entry: `src/${name}.ts`, formats: ['es'], fileName: name },
      },
    }),
  );

  // Messages are packed into one file, so each entry takes a build of its own.
  const thenTheOthers: Plugin = {
    name: 'jazb:other-entries',
    async writeBundle(): Promise<void> {
      for (const config of [embed, ...modules])
        await build({ ...config, configFile: false, logLevel: 'warn' });
    },
  };

  return selfContained({
    plugins: [declarations({ include: [typed] }), thenTheOthers],
    build: { lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' } },
  });
}
