import { readFileSync } from 'node:fs';

/**
 * Every script and style that the browser must have before it can show these lazy modules.
 * @param {string} app
 * @param {string[]} modules
 * @returns {string[]}
 */
function filesNeededFor(app, modules) {
  const dist = `packages/${app}/dist`;
  const chunks = JSON.parse(readFileSync(`${dist}/.vite/manifest.json`, 'utf8'));
  const needed = new Set(['index.html', ...modules.map((path) => `src/${path}`)]);
  for (const name of needed) {
    if (!chunks[name]) throw new Error(`${name} is not a chunk of ${app}.`);
    for (const imported of chunks[name].imports ?? []) needed.add(imported);
  }
  return [...needed]
    .flatMap((name) => [chunks[name].file, ...(chunks[name].css ?? [])])
    .map((file) => `${dist}/${file}`);
}

export default [
  { name: 'Job board widget', limit: '38 kB', path: 'packages/jobboard-widget/dist/embed/*.js' },
  { name: 'Test widget', limit: '32 kB', path: 'packages/test-widget/dist/embed/*.js' },
  {
    name: 'Public board',
    limit: '160 kB',
    path: filesNeededFor('jobseeker', ['features/board/board-page.tsx']),
  },
  {
    name: 'Employer app: login',
    limit: '200 kB',
    path: filesNeededFor('admin', ['features/auth/login-page.tsx']),
  },
  {
    name: 'Employer app: dashboard',
    limit: '200 kB',
    path: filesNeededFor('admin', [
      'app/employer-area.tsx',
      'features/dashboard/dashboard-page.tsx',
    ]),
  },
].map((budget) => ({ ...budget, gzip: true }));
