import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformAsync } from '@babel/core';
import linguiMacro from '@lingui/babel-plugin-lingui-macro';
import { createCompiledCatalog } from '@lingui/cli/api';
import type { Plugin } from 'vite';
import { catalogueFolderOf, languages, linguiConfig, poFormat, usesMacros } from './catalogues.ts';

async function compileUsedMessages(file: string, locale: string, code: string): Promise<string> {
  const catalogue = existsSync(file)
    ? await poFormat.parse(readFileSync(file, 'utf8'), {
        locale,
        sourceLocale: 'en',
        filename: file,
      })
    : {};
  const used = Object.entries(catalogue)
    .filter(([id]) => code.includes(`"${id}"`))
    .map(([id, { translation, message }]) => [id, translation || message]);
  const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(used), {
    namespace: 'json',
  });
  if (errors[0]) throw new Error(`${file}: "${errors[0].source}": ${errors[0].error.message}`);
  return `${locale}:${JSON.stringify(JSON.parse(source).messages)}`;
}

/**
 * Expands Lingui's macros and appends to each module the translations that it uses. Text then
 * travels in the same chunk as its screen, and no code has to load a catalogue.
 */
export function messages(): Plugin {
  const macroOptions = { linguiConfig: linguiConfig(new Map()) };
  return {
    name: 'jazb:messages',
    enforce: 'pre',
    async transform(source, id) {
      if (!/\.tsx?$/.test(id) || !usesMacros(source)) return null;
      const expanded = await transformAsync(source, {
        filename: id,
        babelrc: false,
        configFile: false,
        sourceMaps: true,
        parserOpts: { plugins: id.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: [[linguiMacro, macroOptions]],
      });
      const code = expanded?.code ?? source;
      const compiled = await Promise.all(
        languages.map((locale) => {
          const file = join(catalogueFolderOf(id), `${locale}.po`);
          if (existsSync(file)) this.addWatchFile(file);
          return compileUsedMessages(file, locale, code);
        }),
      );
      const registration = `import { addMessages as _addMessages } from '@jazb/core/i18n';
        _addMessages({${compiled.join(',')}});`;
      return { code: `${code}\n${registration}`, map: JSON.stringify(expanded?.map) };
    },
  };
}
