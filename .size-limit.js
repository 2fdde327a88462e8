import { readFileSync } from 'node:fs';

const admin = 'packages/admin/dist';
const chunks = JSON.parse(readFileSync(`${admin}/.vite/manifest.json`, 'utf8'));

/**
 * Every script and style that the browser must have before it can show these lazy modules.
 * @param {string[]} modules
 * @returns {string[]}
 */
function filesNeededFor(modules) {
  const needed = new Set(['index.html', ...modules.map((path) => `src/${path}`)]);
  for (const name of needed) {
    if (!chunks[name]) throw new Error(`${name} is not a chunk of the employer app.`);
    for (const imported of chunks[name].imports ?? []) needed.add(imported);
  }
  return [...needed]
    .flatMap((name) => [chunks[name].file, ...(chunks[name].css ?? [])])
    .map((file) => `${admin}/${file}`);
}

export default [
  { name: 'Job board widget', limit: '38 kB', path: 'packages/jobboard-widget/dist/embed/*.js' },
  { name: 'Test widget', limit: '32 kB', path: 'packages/test-widget/dist/embed/*.js' },
  {
    name: 'Employer app: login',
    limit: '200 kB',
    path: filesNeededFor(['features/auth/login-page.tsx']),
  },
  {
    name: 'Employer app: dashboard',
    limit: '200 kB',
    path: filesNeededFor(['app/employer-area.tsx', 'features/dashboard/dashboard-page.tsx']),
  },
].map((budget) => ({ ...budget, gzip: true }));
