import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
import { baseConfig } from '../../tooling/vite.ts';
import { pdfAssets } from './pdf-assets.ts';

const server = process.env.JAZB_URL ?? 'http://127.0.0.1:3000';
const serverPaths = [
  '/api',
  '/verify',
  '/password',
  '/embed',
  '/healthz',
  '/jobOpportunity',
  '/assets/jobseeker',
  '^/(feeds/|sitemap.xml|robots.txt)',
  // The job seeker app's pages.
  '^/(job|job-ad|jobseeker[\\w-]*|shahrak-isfahan|eccim|nano|personality-test-answer-public|s|i)([/?]|$)',
  '^/[pc]t/',
  '^/(personality|custom)-test/\\d',
];

export default mergeConfig(baseConfig(), {
  plugins: [react(), pdfAssets()],
  publicDir: '../ui/public',
  // The budgets in .size-limit.js watch the sizes that matter; the large chunks are lazy.
  build: { manifest: true, chunkSizeWarningLimit: Number.POSITIVE_INFINITY },
  server: { proxy: Object.fromEntries(serverPaths.map((path) => [path, server])) },
});
