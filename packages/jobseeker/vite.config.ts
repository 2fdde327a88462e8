import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
import { baseConfig, candidateBrowsers } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  plugins: [react()],
  publicDir: '../ui/public',
  // A folder of its own, since the server serves both apps from one root.
  build: { manifest: true, target: candidateBrowsers, assetsDir: 'assets/jobseeker' },
});
