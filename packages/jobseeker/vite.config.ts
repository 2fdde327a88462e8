import react from '@vitejs/plugin-react';
import { mergeConfig } from 'vite';
import { baseConfig, candidateBrowsers } from '../../tooling/vite.ts';

export default mergeConfig(baseConfig(), {
  plugins: [react()],
  publicDir: '../ui/public',
  build: {
    manifest: true,
    target: candidateBrowsers,
    // A folder of its own, since the server serves both apps from one root.
    assetsDir: 'assets/jobseeker',
    rolldownOptions: {
      output: {
        // What a job's card is made of serves most pages, and would otherwise be a dozen tiny files.
        codeSplitting: {
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: 'parts', test: /jobseeker\/src\/(shared\/|features\/board\/list\/job-card)/ },
          ],
        },
      },
    },
  },
});
