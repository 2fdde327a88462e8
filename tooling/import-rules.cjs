/** Forbids `from` to import any workspace package but itself and `allowed`. */
const mayOnlyImport = (from, allowed) => ({
  name: `${from}-imports`,
  comment: `${from} may import only: ${allowed.join(', ') || 'itself'}`,
  severity: 'error',
  from: { path: `^packages/${from}/` },
  to: { path: '^packages/', pathNot: `^packages/(${[from, ...allowed].join('|')})/` },
});

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const tests = '\\.test\\.tsx?$|/testing/';

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true }),
    mayOnlyImport('core', []),
    mayOnlyImport('ui', ['core']),
    mayOnlyImport('server', ['core']),
    mayOnlyImport('jobboard-widget', ['ui', 'core']),
    mayOnlyImport('test-widget', ['ui', 'core']),
    mayOnlyImport('admin', ['jobboard-widget', 'test-widget', 'ui', 'core']),
    mayOnlyImport('jobseeker', ['jobboard-widget', 'test-widget', 'ui', 'core']),
    forbid(
      'no-node-in-the-browser',
      { path: '^packages/(?!server/)', pathNot: tests },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'widgets-use-only-ui-embed',
      { path: '^packages/[^/]+-widget/' },
      { path: '^packages/ui/src/', pathNot: '^packages/ui/src/embed/' },
    ),
    forbid(
      'features-meet-through-index',
      { path: '^packages/(?:admin|jobseeker)/src/features/([^/]+)/' },
      {
        path: '^packages/(?:admin|jobseeker)/src/features/',
        pathNot: ['/features/$1/', '/index\\.ts$'],
      },
    ),
    forbid(
      'features-do-not-import-the-app',
      { path: '^packages/(?:admin|jobseeker)/src/(features|shared)/' },
      { path: '^packages/(?:admin|jobseeker)/src/app/' },
    ),
    forbid(
      'shared-code-imports-no-feature',
      { path: '^packages/(?:admin|jobseeker)/src/shared/' },
      { path: '^packages/(?:admin|jobseeker)/src/features/' },
    ),
    forbid(
      'platform-imports-no-module',
      { path: '^packages/server/src/(platform|providers)/', pathNot: tests },
      { path: '^packages/server/src/(modules|demo)/' },
    ),
    forbid('source-imports-no-test-code', { pathNot: tests }, { path: tests }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@jazb/source', 'import', 'types', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
