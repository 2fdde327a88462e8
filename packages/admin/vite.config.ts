import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
import { baseConfig } from '../../tooling/vite.ts';
import { pdfAssets } from './pdf-assets.ts';

const server = process.env.JAZB_URL ?? 'http://127.0.0.1:3000';
const serverPaths = ['/api', '/verify', '/embed', '/healthz', '/jobOpportunity'];

export default mergeConfig(baseConfig(), {
  plugins: [react(), pdfAssets()],
  // pnpm installs Lingui once for each set of peers, and two copies do not share a context.
  resolve: { dedupe: ['@lingui/core', '@lingui/react'] },
  build: { manifest: true },
  server: { proxy: Object.fromEntries(serverPaths.map((path) => [path, server])) },
});
